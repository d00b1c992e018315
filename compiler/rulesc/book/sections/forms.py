"""A record as a form to fill in, and what each of its entries may hold."""

from __future__ import annotations

from ...model.rules import Record, Slot
from ...model.types import Type
from ...wording.phrases import Phraser
from ...wording.voice import Voice
from ...wording.words import Words, bracketed, sentence, separated, words
from ..blocks import NOTHING
from ..document import Blank, PageBlock, Paragraph, RecordForm, Section, Tabular
from .steps import StepWriter

# A choice among more rows than this is written in, not ticked.
_MOST_BOXES = 6
# A map over more rows than this gets a few free lines, not a line for every row.
_MOST_ROWS_LISTED = 12
_FREE_LINES = 3
_MOST_ROWS_ON_SHEET = 120
_LINES_ON_SHEET = 6


def holds(voice: Voice, slot: Slot, kind: Type | None = None) -> Words:
    """What a slot may hold."""
    kind = kind or slot.type
    if kind.item:
        item = holds(voice, slot, kind.item)
        return (
            voice.say("holds.map", voice.link(kind.name), item) if kind.kind == "map" else voice.say("holds.list", item)
        )
    if kind.name:
        return voice.link(kind.name)
    if limits := _limits(voice, slot):
        return limits
    key = f"holds.{kind.kind}"
    if key not in voice.locale:
        return words(NOTHING)
    return words(voice.say(key), f" ({voice.text(slot.unit)})") if slot.unit else voice.say(key)


def _limits(voice: Voice, slot: Slot) -> Words:
    ends = [voice.value(end, slot) for end in (slot.min, slot.max) if end is not None]
    if len(ends) == 2:
        return voice.say("holds.between", *ends)
    return voice.say("holds.at_least" if slot.max is None else "holds.at_most", *ends) if ends else []


def form_of(voice: Voice, record: Record) -> RecordForm:
    slots = [*record.fields, *(formula.outputs[0] for formula in record.derived.values())]
    return RecordForm([blank for slot in slots if not slot.hidden for blank in _blanks(voice, slot)])


def workings_of(voice: Voice, record: Record) -> list[PageBlock]:
    """How its derived fields are worked out, and where its tracks stop."""
    shown = (formula for formula in record.derived.values() if not formula.outputs[0].hidden)
    blocks = [block for formula in shown for block in StepWriter(voice, formula).formula()]
    tracks, lines = [field for field in record.fields if field.track and not field.hidden], []
    for track in tracks:
        for key, limit in zip(("form.at_least", "form.at_most"), record.limits.get(track.id, ())):
            if limit and limit.value:
                lines.append(voice.say(key, voice.label(track), Phraser(voice, limit).text(limit.value, track)))
    if tracks:
        lines.append(voice.say("form.tracks", voice.locale.listed([voice.label(track) for track in tracks])))
    return [*blocks, Paragraph(separated(map(sentence, lines), " "))] if lines else blocks


def _blanks(voice: Voice, slot: Slot) -> list[Blank]:
    kind, label = slot.type.required, voice.label(slot)
    if kind.kind == "bool":
        return [Blank(_with_hints(voice, slot, label, []), boxes=[""])]
    rows = _row_names(voice, kind)
    if kind.kind == "row" and len(rows) <= _MOST_BOXES:
        return [Blank(_with_hints(voice, slot, label, []), boxes=rows)]
    if kind.kind == "map" and kind.inner.is_numeric and len(rows) <= _MOST_ROWS_LISTED:
        return [Blank(_with_hints(voice, slot, label, _span(voice, slot)), parts=rows)]
    if kind.item or kind.name:
        lines = 1 if kind.kind == "row" else _FREE_LINES
        source = voice.link(kind.name or kind.leaf.name) if kind.name or kind.leaf.name else _span(voice, slot)
        return [Blank(_with_hints(voice, slot, label, source), lines=lines)]
    return [Blank(_with_hints(voice, slot, label, _span(voice, slot) or words(voice.text(slot.unit))))]


def _span(voice: Voice, slot: Slot) -> Words:
    """ "0 or more" tells nobody anything, so a form gives limits only where there are two."""
    return _limits(voice, slot) if slot.track or (slot.min is not None and slot.max is not None) else []


def _row_names(voice: Voice, kind: Type) -> list[str]:
    if kind.kind not in ("row", "map"):
        return []
    table = voice.ruleset.table(kind.name)
    return [voice.row_name(table.value_of(position)) for position in range(len(table.rows))]


def _with_hints(voice: Voice, slot: Slot, label: str, hint: Words) -> Words:
    if [piece.text for piece in hint] == [label]:
        label_words, hint = hint, []
    else:
        label_words = words(label)
    hints = [hint] if any(piece.text for piece in hint) else []
    if slot.default and slot.default.value:
        hints.append(voice.say("form.if_blank", voice.value(slot.default.value, slot)))
    return words(label_words, bracketed(separated(hints, "; ")))


def sheet_of(voice: Voice, record: Record) -> list[PageBlock]:
    """A record as a sheet of its own, which has room for every row of a map, and a table for a list of records."""
    short: list[Blank] = []
    parts: list[PageBlock] = []
    for slot in record.fields:
        kind, title = slot.type.required, words(voice.label(slot))
        inner = voice.ruleset.rules.get(kind.leaf.name)
        if kind.kind == "map" and len(rows := _row_names(voice, kind)) <= _MOST_ROWS_ON_SHEET:
            parts.append(Section(title, [RecordForm([Blank(words(name)) for name in rows], is_compact=True)]))
        elif kind.kind == "list" and isinstance(inner, Record):
            header = [words(voice.label(field)) for field in inner.fields]
            empty = [[words("") for _ in header] for _ in range(_LINES_ON_SHEET)]
            parts.append(Section(title, [Tabular(header, empty, [False for _ in header], role="blank")]))
        elif kind.kind == "record" and isinstance(inner, Record):
            parts.append(Section(title, [form_of(voice, inner)]))
        else:
            short += _blanks(voice, slot)
    derived = (formula.outputs[0] for formula in record.derived.values())
    short += [blank for slot in derived if not slot.hidden for blank in _blanks(voice, slot)]
    return [*([RecordForm(short)] if short else []), *parts, *workings_of(voice, record)]
