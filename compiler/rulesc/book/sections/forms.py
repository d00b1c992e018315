"""A record as it is printed, and what each of its entries may hold."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.rules import Record, Slot
from ...model.types import Type
from ...model.values import RecordValue, Value, is_list
from ...wording.voice import Voice
from ...wording.words import Piece, Words, bracketed, plain, sentence, separated, words
from ..blocks import NOTHING
from ..document import PageBlock, Paragraph
from ..sheets.cells import Held, WorkedOut
from ..sheets.parts import Sheet
from ..sheets.writer import SheetWriter
from .record_notes import record_notes, with_unsaid_limits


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
    """A character is a sheet. Any other record is a line, and so is a character where room is short."""
    if record.character and not brief:
        return [sheet_of(voice, record)]
    return [Paragraph(_summary(voice, record)), *record_notes(voice, record)]


def sheet_of(voice: Voice, record: Record, value: RecordValue | None = None, worked: WorkedOut | None = None) -> Sheet:
    """Blank, or filled in with `value`."""
    tiers = SheetWriter(voice, worked or {}).tiers(record, Held(value, is_default=value is None))
    has_defaults = value is None and any(_tells(voice, slot) for slot in record.fields)
    notes = [*([voice.say("sheet.start")] if has_defaults else []), *_about_tracks(voice, record)]
    phrases = {"notes": voice.locale["sheet.notes"], "page": plain(voice.say("sheet.page", "{page}"))}
    summary = separated([voice.label(slot) for slot in record.fields if not slot.hidden], " · ")
    credits = [block.text for block in voice.prose(voice.ruleset.credits)]
    return Sheet(record.id, voice.text(record.header.name), summary, tiers, notes, credits, phrases)


def _tells(voice: Voice, slot: Slot) -> bool:
    """Whether its default is worth showing."""
    source = voice.ruleset.rules.get(slot.type.leaf.name)
    if not slot.default or slot.id == "name" or (source and source.header.hidden):
        return False
    return slot.track or bool(slot.default.value)


def _summary(voice: Voice, record: Record) -> Words:
    """Its fields, each with the limits and the default that a step may rely on."""
    fields = []
    for field in record.fields:
        slot = with_unsaid_limits(record, field)
        hints = [_limits(voice, slot)] if slot.max is not None or (slot.track and slot.min is not None) else []
        if slot.default and _tells(voice, slot) and (usual := in_brief(voice, slot.default.value, slot)):
            hints.append(voice.say("form.if_blank", usual))
        if slot.unit and not hints:
            hints.append(words(voice.text(slot.unit)))
        home = voice.link(slot.type.leaf.name)[0].link if slot.type.leaf.name else ""
        if not slot.hidden:
            fields.append(words([Piece(voice.label(slot), link=home)], bracketed(separated(hints, "; "))))
    return separated(fields, " · ")


def in_brief(voice: Voice, value: Value, slot: Slot, only: Sequence[Slot] | None = None) -> str:
    """With no brackets, since it stands in a pair. A record gives its name, and what sets it apart from a new one."""
    if is_list(value) and slot.type.leaf.kind == "record":
        items = [in_brief(voice, item, slot._replace(type=slot.type.inner)) for item in value]
        return plain(voice.locale.listed(items)) if items and all(items) else ""
    if not isinstance(value, RecordValue):
        return voice.value(value, slot) if value else ""
    facts = []
    for field in voice.ruleset.parts_of(slot.type) if only is None else only:
        own = value.fields.get(field.id)
        if field.hidden or own is None:
            continue
        if field.id == "name":
            facts.append(voice.value(own))
        elif not field.default or own != field.default.value:
            inner = in_brief(voice, own, field) if field.type.leaf.kind == "record" else ""
            facts.append(voice.values.named(voice.label(field), inner) if inner else voice.stated(field, own))
    return ", ".join(facts)


def _about_tracks(voice: Voice, record: Record) -> list[Words]:
    tracks = [voice.label(field) for field in record.fields if field.track and not field.hidden]
    return [sentence(voice.say("form.tracks", voice.locale.listed(tracks)))] if tracks else []
