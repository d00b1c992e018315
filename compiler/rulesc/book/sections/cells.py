"""What a table's cell holds, in words: whole, or as the parts of a record, a map or a numbered list."""

from __future__ import annotations

from typing import NamedTuple

from ...model.expressions import Field, Literal, PerRow
from ...model.rules import ColumnId, Slot, Table
from ...model.values import RecordValue, RowValue, Value, Wording, is_list, is_map
from ...wording.phrases import Phraser
from ...wording.voice import Voice
from ...wording.words import Words, marked, plain, words
from ..blocks import NOTHING
from .order import orders_used


class Part(NamedTuple):
    """`place` is where it stands among all the parts that cells of its column may have."""

    place: int
    title: str
    text: Words
    says_nothing: bool = False


def cell_of(voice: Voice, table: Table, position: int, column: Slot) -> Words:
    formula = table.formulas.get(column.id)
    if formula and isinstance(formula.value, PerRow):
        written = formula.value.args[position]
        return words(NOTHING) if written.type.kind == "none" else Phraser(voice, formula).text(written, column)
    value, origin = table.rows[position].cells[column.id]
    if is_list(value) and (parts := parts_of(voice, table, position, column)):
        return _labelled(voice, parts)
    # A step of a scale, such as a difficulty, goes by both its name and its number.
    if isinstance(value, RowValue):
        scale = voice.ruleset.table(value.table).columns
        is_scale = len(scale) == 1 and scale[0].type.is_numeric and not scale[0].hidden
        if is_scale and scale[0].id in voice.ruleset.row(value).cells:
            origin = Field(scale[0].type, scale[0].id, Literal(column.type.required, value))
    if isinstance(origin, Field) and origin.type.is_numeric and len(voice.ruleset.parts_of(origin.args[0].type)) == 1:
        return Phraser(voice).text(origin, column)
    return _text(voice, value, column)


def parts_of(voice: Voice, table: Table, position: int, column: Slot) -> list[Part]:
    """None, unless the cell is a record, a map, or a list that some rule reads by place."""
    cell = table.rows[position].cells.get(column.id)
    value = cell.value if cell else None
    if isinstance(value, RecordValue):
        fields = ((slot, value.fields[slot.id]) for slot in voice.ruleset.parts_of(column.type) if not slot.hidden)
        return [
            Part(place, voice.label(slot), _text(voice, field, slot), says_nothing(field, slot))
            for place, (slot, field) in enumerate(fields)
        ]
    if is_list(value) and ColumnId(table.id, column.id) in orders_used(voice).columns:
        return [Part(place, str(place), _text(voice, item, column)) for place, item in enumerate(value, 1)]
    return _entries(voice, value, column)


def says_nothing(value: Value, slot: Slot) -> bool:
    """Whether a reader would assume it if it were left out. A zero is assumed only where it is the default."""
    if isinstance(value, Wording):
        return not value.first
    if isinstance(value, bool):
        return not value and not slot.negative and not (slot.default and slot.default.value)
    if value == 0:
        return slot.default is not None and slot.default.value == 0
    return _is_empty(value)


def _is_empty(value: Value) -> bool:
    return value is None or ((is_list(value) or is_map(value)) and not value)


def _entries(voice: Voice, value: Value, slot: Slot) -> list[Part]:
    entries = value.items() if is_map(value) else ()
    return [Part(key.position, voice.row_name(key), _text(voice, entry, slot)) for key, entry in entries]


def _text(voice: Voice, value: Value, slot: Slot) -> Words:
    if _is_empty(value):
        return words(NOTHING)
    if is_map(value) and slot.type.leaf.kind in ("text", "row", "bool"):
        return _labelled(voice, _entries(voice, value, slot))
    return voice.worded(value, slot)


def _labelled(voice: Voice, parts: list[Part]) -> Words:
    line: Words = []
    for part in parts:
        separator = " " if plain(line[-2:]).endswith((".", "!", "?", "…")) else "; "
        line += words(separator if line else [], voice.say("expression.named", marked(part.title, "strong"), part.text))
    return line
