"""What is said about a rule and is no part of it: its source, rulings and gaps. Each is a mark at the rule."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from ...model.prose import Prose
from ...model.rules import Rule
from ...model.uses import reachable, users_of
from ...wording.voice import Voice
from ...wording.words import RAISED, Link, PageLink, Piece, Words, marked, plain, sentence, separated, unstopped, words
from ..blocks import led_by, prose_blocks
from ..document import Aside, PageBlock, Paragraph, Section

# By the key of the words that explain it: each mark, and the page that it leads to.
_MARKS = {
    "mark.provisional": ("†", "rulings"),
    "mark.house": ("‡", "changes"),
    "mark.ruling": ("§", "rulings"),
    "mark.source": ("*", "rulings"),
}
# By its kind: the page that a note is on, and the key of the words that name it.
_NOTES = {
    "provisional": ("rulings", "rule.provisional"),
    "change": ("changes", "rule.house"),
    "ruling": ("rulings", "rule.ruling"),
    "gap": ("rulings", "rule.gap"),
    "source": ("rulings", "rule.source"),
}
# A longer list of the rules that depend on one is cut short.
_MOST_DEPENDENTS, _MOST_NEAREST = 8, 6


def note_link(kind: str, rule: str) -> PageLink:
    return PageLink(_NOTES[kind][0], kind, rule)


def _marked_notes(voice: Voice, rule: Rule) -> dict[str, PageLink]:
    """The note that each mark of a rule leads to, by the mark's key."""
    header = rule.header
    marks = (
        ("mark.provisional", "provisional", header.provisional),
        ("mark.house", "change", rule.id in voice.ruleset.house_rules),
        ("mark.ruling", "ruling" if header.ruling else "gap", header.ruling or header.gap),
        ("mark.source", "source", header.source),
    )
    return {key: note_link(kind, rule.id) for key, kind, applies in marks if applies}


def marks_of(voice: Voice, rule: Rule) -> Words:
    return [Piece(_MARKS[key][0], RAISED, link) for key, link in _marked_notes(voice, rule).items()]


def mark_names(voice: Voice, rules: Iterable[Rule]) -> dict[Link, str]:
    """As in "Ruling: Climbing"."""
    return {
        link: plain(voice.say("expression.named", unstopped(voice.say(_NOTES[link.kind][1])), voice.link(rule.id)))
        for rule in rules
        for link in _marked_notes(voice, rule).values()
    }


def screen_marks(voice: Voice, rule: Rule) -> Words:
    """Only those that bear on the figures."""
    return [piece for piece in marks_of(voice, rule) if piece.text in "†‡"]


def screen_legend(voice: Voice, rules: Iterable[Rule]) -> list[PageBlock]:
    """It says what they mean, since the screen has no page to send its reader to."""
    used = {piece.text for rule in rules for piece in screen_marks(voice, rule)}
    keys = {"†": "screen.provisional", "‡": "screen.house"}
    entries = [words(f"{sign} ", voice.say(key)) for sign, key in keys.items() if sign in used]
    return [Paragraph(separated(entries, " "), "small")] if entries else []


def legend(voice: Voice, rules: Iterable[Rule]) -> list[PageBlock]:
    """What the marks on these rules mean."""
    used = {key for rule in rules for key in _marked_notes(voice, rule)}
    entries = [
        words(f"{sign} ", voice.say(key, page_link(voice, page))) for key, (sign, page) in _MARKS.items() if key in used
    ]
    return [Paragraph(separated(entries, " "), "small")] if entries else []


def credit_blocks(voice: Voice) -> list[PageBlock]:
    return [Paragraph(credit.text, "small") for credit in voice.prose(voice.ruleset.credits)]


def page_link(voice: Voice, page: str) -> Words:
    return [Piece(voice.locale[f"page.{page}"], link=PageLink(page))]


def notes_of(voice: Voice, rule: Rule) -> list[PageBlock]:
    """All of them in full, for a rule that is shown without its book."""
    header, blocks = rule.header, []
    for key, prose in (
        ("rule.ruling", header.ruling),
        ("rule.gap", header.gap),
        ("rule.provisional", header.provisional),
    ):
        if prose:
            blocks += led_by(voice.say(key), prose_blocks(voice.prose(prose)))
    for change in voice.ruleset.house_rules.get(rule.id, ()):
        blocks += led_by(voice.say("rule.house"), prose_blocks(voice.prose(change.why)))
    if header.source:
        blocks += led_by(voice.say("rule.source"), [Paragraph(sentence(words(voice.text(header.source))))])
    return [Aside("note", blocks)] if blocks else []


def rulings_chapter(voice: Voice, printed: list[Rule]) -> list[PageBlock]:
    rules = voice.ruleset.rules
    users = users_of(rules.values())
    order = {rule.id: index for index, rule in enumerate(printed)}
    provisional: list[PageBlock] = []
    rulings: list[PageBlock] = []
    gaps: list[PageBlock] = []
    for rule in (rule for rule in rules.values() if rule.id in order):
        header = rule.header
        if header.provisional:
            resting = sorted((user for user in reachable(users, [rule.id])[1:] if user in order), key=order.__getitem__)
            rests = voice.say("rulings.rests", dependents(voice, rule.id, resting, users)) if resting else []
            provisional.append(_note(voice, "provisional", rule, header.provisional, rests))
        if header.ruling:
            # One mark stands for both, so the ruling leads on to the gap.
            gap = [Piece(voice.locale["rulings.gaps"], link=note_link("gap", rule.id))]
            onward = voice.say("rulings.also", gap) if header.gap else []
            rulings.append(_note(voice, "ruling", rule, header.ruling, onward))
        if header.gap:
            gaps.append(_note(voice, "gap", rule, header.gap, []))
    parts = {"provisional": provisional, "rulings": rulings, "gaps": gaps, "sources": _sources(voice, printed)}
    return [Section(voice.say(f"rulings.{name}"), blocks) for name, blocks in parts.items() if blocks]


def _note(voice: Voice, kind: str, rule: Rule, prose: Prose, small_print: Words) -> Section:
    """It is led by the link back to its rule."""
    blocks = prose_blocks(voice.prose(prose))
    if small_print:
        blocks.append(Paragraph(small_print, "small"))
    title = marked(words(voice.link(rule.id), "."), "strong")
    return Section(title, blocks, is_run_in=True, places=[note_link(kind, rule.id)])


def dependents(voice: Voice, rule: str, reached: Sequence[str], users: Callable[[str], Iterable[str]]) -> Words:
    """Links to the printed rules that it has `reached`. Of many, those that use it directly are named, and the rest
    are counted: through a character, a rule reaches most of the book.
    """
    if len(reached) <= _MOST_DEPENDENTS:
        return separated(map(voice.link, reached), ", ")
    rules = voice.ruleset.rules
    nearest = reachable(lambda name: users(name) if name == rule or rules[name].header.hidden else (), [rule])
    named = ([name for name in reached if name in nearest] or reached)[:_MOST_NEAREST]
    return voice.say("rulings.others", separated(map(voice.link, named), ", "), voice.value(len(reached) - len(named)))


def _sources(voice: Voice, printed: list[Rule]) -> list[PageBlock]:
    """Each source once, with the rules that come from it."""
    by_source: dict[str, list[str]] = {}
    for rule in printed:
        if rule.header.source:
            by_source.setdefault(voice.text(rule.header.source).rstrip("."), []).append(rule.id)
    return [
        Section(
            sentence(voice.say("expression.named", source, separated(map(voice.link, rules), ", "))),
            [],
            is_run_in=True,
            role="small",
            places=[note_link("source", rule) for rule in rules],
        )
        for source, rules in by_source.items()
    ]
