"""A record as a form to fill in, and what each of its entries may hold."""

from __future__ import annotations

from ...model.rules import Record, Slot
from ...model.types import Type
from ...wording.phrases import Phraser
from ...wording.voice import Voice
from ...wording.words import Words, sentence, separated, words
from ..blocks import NOTHING
from ..document import PageBlock, Paragraph
from ..sheets.parts import Sheet
from .steps import StepWriter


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


def record_blocks(voice: Voice, record: Record, brief: bool) -> list[PageBlock]:
    summary = separated([voice.label(slot) for slot in record.fields if not slot.hidden], " · ")
    return [Sheet(record.id, voice.text(record.header.name), summary), *workings_of(voice, record)]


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
