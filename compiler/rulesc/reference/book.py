"""The whole reference in one language: contents, chapters, and the pages at the back."""

from __future__ import annotations

from ..compare.difference import Difference
from ..filenames import Stems
from ..model.results import Results
from ..model.rules import Chapter, Function, Guidance, Rule, Ruleset, Slot, Table, reachable, users_of
from ..wording.voice import Voice
from ..wording.words import Piece, Words, after, bracketed, marked, separated, words
from .blocks import led_by
from .changes import change_blocks
from .document import Block, Book, Listing, Page, Paragraph, Section
from .rules import RuleWriter

_BACK_PAGES = ("changes", "screen", "glossary", "rulings")
_PHRASES = ("page.contents", "page.filter", "page.no_match")


def build_book(ruleset: Ruleset, language: str, results: Results, difference: Difference | None) -> Book:
    voice = Voice(ruleset, language)
    writer = RuleWriter(voice, results)
    stems = Stems(["README", *_BACK_PAGES])
    pages = [_chapter(writer, chapter, stems) for chapter in ruleset.chapters]
    pages = [page for page in pages if page.blocks]
    back = {"screen": _screen(writer), "glossary": _glossary(writer), "rulings": _rulings(writer)}
    if difference:
        for_print = tuple(moved for moved in difference.examples if not moved.example.hidden)
        back = {"changes": change_blocks(difference._replace(examples=for_print), language)} | back
    pages += [
        Page(name, voice.locale[f"page.{name}"], blocks or [Paragraph(voice.say("page.nothing"))], not blocks)
        for name, blocks in back.items()
    ]
    front = writer.prose(ruleset.text)
    if ruleset.base:
        front.append(Paragraph(voice.say("page.extends", voice.text(ruleset.base.title), writer.page_link("changes"))))
    small = [block.text for block in voice.prose(ruleset.credits)] + [
        voice.say("page.version", ruleset.version or "")
    ] * bool(ruleset.version)
    front += [Paragraph(text, "small") for text in small]
    contents = Page(
        "README",
        voice.text(ruleset.title),
        [*front, Section(voice.say("page.contents"), [_contents(pages)])],
    )
    return Book(contents.title, language, front, [contents, *pages], {key: voice.locale[key] for key in _PHRASES})


def _chapter(writer: RuleWriter, chapter: Chapter, stems: Stems) -> Page:
    voice = writer.voice
    rules = [voice.ruleset.rules[name] for name in chapter.rules]
    blocks = [*writer.prose(chapter.text), *(writer.section(rule) for rule in rules if not rule.header.hidden)]
    title = voice.text(chapter.title) if chapter.id else voice.locale["page.rules"]
    stem = stems.claim(chapter.id or "rules")
    return Page(stem, title, blocks)


def _contents(pages: list[Page]) -> Listing:
    items: list[list[Block]] = []
    for page in pages:
        rules = [
            [Piece(block.title[0].text, link=block.rule)]
            for block in page.blocks
            if isinstance(block, Section) and block.is_home
        ]
        link = [Piece(page.title, "strong", page.link)]
        items.append([Paragraph(words(link, ": ", separated(rules, " · ")) if rules else link)])
    return Listing(items)


def _printed(ruleset: Ruleset) -> list[Rule]:
    rules = (ruleset.rules[name] for chapter in ruleset.chapters for name in chapter.rules)
    return [rule for rule in rules if not rule.header.hidden]


def _screen(writer: RuleWriter) -> list[Block]:
    """What the editor has marked for it; failing any mark, the tables, formulas and grids."""
    rules = _printed(writer.voice.ruleset)
    any_marked = any(
        rule.header.screen or (isinstance(rule, Function) and any(grid.screen for grid in rule.grids)) for rule in rules
    )
    sections: list[Block] = []
    for rule in rules:
        is_wanted = (
            rule.header.screen
            if any_marked
            else isinstance(rule, Table) or (isinstance(rule, Function) and bool(rule.value))
        )
        blocks = (
            (writer.prose(rule.header.text) if isinstance(rule, Guidance) else writer.body(rule, brief=True))
            if is_wanted
            else []
        )
        blocks += writer.grids(rule, any_marked, is_alone=not blocks) if isinstance(rule, Function) else []
        if blocks or is_wanted:
            sections.append(Section(writer.title(rule), blocks, rule.id))
    return sections


def _glossary(writer: RuleWriter) -> list[Block]:
    voice = writer.voice
    terms = list(voice.ruleset.terms.values())
    terms = [term for term in terms if term.text or term.abbreviation] or [term for term in terms if term.is_named]

    def entry(term: Slot) -> Block:
        label, short = voice.label(term), voice.text(term.abbreviation)
        has_limits = term.min is not None and term.max is not None
        details = [words(short)] * (short not in ("", label)) + [writer.holds(term)] * (
            has_limits or not term.text and not short
        )
        name = words(marked(label, "strong"), bracketed(separated(details, "; ")))
        return Paragraph(words(name, after(" — ", voice.line(term.text))))

    return [entry(term) for term in sorted(terms, key=lambda term: voice.label(term).casefold().replace("ё", "е"))]


def _rulings(writer: RuleWriter) -> list[Block]:
    voice = writer.voice
    rules = voice.ruleset.rules
    users = users_of(rules.values())
    order = {rule.id: index for index, rule in enumerate(_printed(voice.ruleset))}

    def resting_on(name: str) -> Words:
        found = sorted((user for user in reachable(users, [name])[1:] if user in order), key=order.__getitem__)
        return voice.say("rulings.rests", separated(map(voice.link, found), ", ")) if found else []

    sections: list[Block] = []
    for key, title in (("provisional", "rulings.provisional"), ("ruling", "rulings.rulings"), ("gap", "rulings.gaps")):
        blocks: list[Block] = []
        for rule in rules.values():
            if prose := getattr(rule.header, key):
                blocks += led_by(words(voice.link(rule.id), "."), writer.prose(prose))
                if key == "provisional" and (rests := resting_on(rule.id)):
                    blocks.append(Paragraph(rests, "small"))
        sections += [Section(voice.say(title), blocks)] * bool(blocks)
    return sections
