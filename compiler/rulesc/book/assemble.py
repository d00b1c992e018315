"""The whole reference in one language: contents, chapters, and the pages at the back."""

from __future__ import annotations

import re
import unicodedata

from ..diff.difference import Difference
from ..filenames import Stems
from ..languages import base_language
from ..model.results import Results
from ..model.rules import Chapter, Ruleset, Slot, Table
from ..model.visibility import printed_rules, printed_terms
from ..wording.locale import printed_phrases
from ..wording.voice import Voice
from ..wording.words import PageLink, Piece, Words, after, bracketed, capitalised, marked, plain, separated, words
from .changes.handout import change_blocks
from .document import Book, Listing, Page, PageBlock, Paragraph, Section, sections_in
from .screen import screen_sections
from .sections.forms import holds
from .sections.notes import credit_blocks, legend, mark_names, page_link, rulings_chapter, screen_legend
from .sections.rules import RuleWriter
from .typography import typeset

_BACK_PAGES = ("changes", "screen", "glossary", "rulings")
_PHRASES = (
    "contents",
    "index",
    "filter",
    "no_match",
    "matches",
    "all_rows",
    "endings",
    "skip",
    "only_screen",
    "scrolls",
)
_FOR_SCRIPTS = ("live.", "rolls.", "holds.", "odds.mean", "odds.others", "told.position", "told.changed", "sheet.max")
# The "A" of "A or B" and "A to Z" is no article.
_ARTICLE = re.compile(r"(An?|The) (?!(?:and|or|to) )(\w.*)")


def build_book(ruleset: Ruleset, language: str, results: Results, difference: Difference | None) -> Book:
    voice = Voice(ruleset, language)
    writer = RuleWriter(voice, results)
    stems = Stems(["README", *_BACK_PAGES])
    chapters = [_chapter(writer, chapter, stems) for chapter in ruleset.chapters]
    pages = [*(page for page in chapters if page.blocks), *_back_pages(writer, difference)]
    front = _front_matter(writer, any(page.stem == "changes" and not page.is_empty for page in pages))
    contents = Page(
        "README", voice.text(ruleset.title), [*front, Section(voice.say("page.contents"), [_contents(pages)])]
    )
    phrases = {f"page.{key}": voice.locale[f"page.{key}"] for key in _PHRASES}
    phrases |= {key: voice.locale[key] for key in printed_phrases() if key.startswith(_FOR_SCRIPTS)}
    book = Book(
        title=contents.title,
        language=language,
        front=front,
        pages=[contents, *pages],
        phrases=phrases,
        looks=ruleset.looks,
        index_entries=_index(voice, pages),
        dice_finder=voice.dice_finder,
        texts=_texts(voice, difference),
        mark_names=mark_names(voice, printed_rules(ruleset)),
    )
    return typeset(book, language)


def _texts(voice: Voice, difference: Difference | None) -> dict[str, set[str]]:
    """A list of changes also quotes what the rules were."""
    old, own = difference.old if difference else voice.ruleset, voice.language
    texts = {**(old.texts.get(own) or old.texts[old.languages[0]]), **voice.ruleset.texts[own]}
    found: dict[str, set[str]] = {}
    for text, language in (*texts.items(), *voice.locale.texts().items()):
        found.setdefault(own if base_language(language) == base_language(own) else language, set()).add(text)
    return found


def _index(voice: Voice, pages: list[Page]) -> list[Piece]:
    """Rules, entries, the glossary's terms, and the rows that have something said about them."""
    homes = [section for page in pages for section in sections_in(page.blocks) if section.is_home]
    found = [Piece(section.name, link=section.rule) for section in homes]
    for table in printed_rules(voice.ruleset):
        if isinstance(table, Table) and table.layout != "entries":
            described = (place for place, row in enumerate(table.rows) if row.text and (row.name or row.has_id))
            found += [Piece(voice.row_name(table.value_of(place)), link=table.id) for place in described]
    found += [Piece(voice.label(term), link=_term_link(term)) for term in voice.ruleset.terms.values() if term.text]
    filed = (piece._replace(text=_as_filed(voice, piece.text)) for piece in found)
    return sorted(dict.fromkeys(filed), key=lambda piece: _alphabetical(piece.text))


def _as_filed(voice: Voice, name: str) -> str:
    """With its article last, as in "Nine stats, The"."""
    found = _ARTICLE.fullmatch(name) if voice.locale.is_english else None
    return f"{plain(capitalised(words(found[2])))}, {found[1]}" if found else name


def _alphabetical(text: str) -> str:
    """Accents make no difference, but й is a letter of its own."""
    letters = (letter if letter == "й" else unicodedata.normalize("NFD", letter)[0] for letter in text.casefold())
    return "".join(letters).lstrip("«“\"'(")


def _front_matter(writer: RuleWriter, has_changes: bool) -> list[PageBlock]:
    voice, ruleset = writer.voice, writer.voice.ruleset
    blocks = writer.prose(ruleset.text)
    bases = [voice.text(base.title) for base in ruleset.bases if base.title.first != ruleset.title.first]
    if bases and has_changes:
        blocks.append(Paragraph(voice.say("page.extends", voice.locale.listed(bases), page_link(voice, "changes"))))
    elif bases:
        blocks.append(Paragraph(voice.say("page.builds_on", voice.locale.listed(bases))))
    blocks += legend(voice, printed_rules(ruleset))
    blocks += credit_blocks(voice)
    if ruleset.version:
        blocks.append(Paragraph(voice.say("page.version", ruleset.version), "small"))
    return blocks


def _back_pages(writer: RuleWriter, difference: Difference | None) -> list[Page]:
    voice = writer.voice
    parts: dict[str, list[PageBlock]] = {}
    if difference:
        parts["changes"] = change_blocks(difference, voice.language)
    parts["screen"] = screen_sections(writer)
    parts["glossary"] = _glossary(voice)
    parts["rulings"] = rulings_chapter(voice, printed_rules(voice.ruleset))
    on_screen = [voice.ruleset.rules[section.rule] for section in parts["screen"] if isinstance(section, Section)]
    legends = {"screen": screen_legend(voice, on_screen)}
    # These two are handed out by themselves.
    for name in ("changes", "screen"):
        if parts.get(name):
            parts[name] += credit_blocks(voice)
    nothing: list[PageBlock] = [Paragraph(voice.say("page.nothing"))]
    stand_ins: dict[str, list[PageBlock]] = {"changes": [Paragraph(voice.say("changes.none"))]}
    return [
        Page(
            name,
            voice.locale[f"page.{name}"],
            blocks or stand_ins.get(name, nothing),
            not blocks,
            legends.get(name, ()),
        )
        for name, blocks in parts.items()
    ]


def _chapter(writer: RuleWriter, chapter: Chapter, stems: Stems) -> Page:
    voice = writer.voice
    rules = [voice.ruleset.rules[name] for name in chapter.rules]
    blocks = [*writer.prose(chapter.text), *(writer.section(rule) for rule in rules if not rule.header.hidden)]
    title = voice.text(chapter.title) if chapter.id else voice.locale["page.rules"]
    return Page(stems.claim(chapter.id or "rules"), title, blocks)


def _contents(pages: list[Page]) -> Listing:
    items: list[list[PageBlock]] = []
    for page in pages:
        if page.stem == "changes" and page.is_empty:
            continue
        sections = [section for section in sections_in(page.blocks) if section.is_home]
        rules = [[Piece(section.name, link=section.rule)] for section in sections]
        link = [Piece(page.title, "strong", page.link)]
        items.append([Paragraph(words(link, after(": ", separated(rules, " · "))))])
    return Listing(items)


def _glossary(voice: Voice) -> list[PageBlock]:
    terms = [term for term in printed_terms(voice.ruleset) if term.text or term.abbreviation]
    terms.sort(key=lambda term: _alphabetical(_as_filed(voice, voice.label(term))))
    return [block for term in terms for block in _glossary_entry(voice, term)]


def _glossary_entry(voice: Voice, term: Slot) -> list[PageBlock]:
    """None, if it would only repeat the label, as "Body (BODY)" does."""
    label, short = voice.label(term), voice.text(term.abbreviation)
    details: list[Words] = []
    if short.casefold() not in ("", label.casefold()):
        details.append(words(short))
    if term.min is not None and term.max is not None:
        details.append(holds(voice, term))
    rest = words(bracketed(separated(details, "; ")), after(" — ", voice.line(term.text)))
    entry = Section(words(marked(label, "strong"), rest), [], is_run_in=True, places=[_term_link(term)])
    return [entry] if rest else []


def _term_link(term: Slot) -> PageLink:
    return PageLink("glossary", "term", term.id)
