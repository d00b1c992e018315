"""Holds values to the `min` and `max` of their slots."""

from __future__ import annotations

from typing import NamedTuple

from ...diagnostics import Fault, Note
from ...model.rules import Slot
from ...model.values import RecordValue, Value, as_a, as_list, as_number
from ...runtime.inputs import describe_range
from ...runtime.numbers import Exact
from ...runtime.values import FrozenMap
from ...source.yaml.tree import Entries, Items, Node
from ...syntax.numbers import write_number
from ..definitions import Definitions


class OutOfBounds(NamedTuple):
    """`path` holds the positions, rows and fields that lead to the number, which belongs in `slot`."""

    slot: Slot
    path: tuple[object, ...]
    message: str


def check_bounds(definitions: Definitions, slot: Slot, value: Value, written: Node) -> None:
    found = first_out_of_bounds(definitions, slot, value)
    if found is None:
        return
    for key in found.path:
        if isinstance(written, Items) and isinstance(key, int):
            written = written.items[key]
        elif isinstance(written, Entries):
            written = written.get(str(key)) or written
    note = Note(f"`{found.slot.id}` is declared here", found.slot.span)
    raise Fault.at("out-of-range", found.message, written.span, None, note)


def first_out_of_bounds(definitions: Definitions, slot: Slot, value: Value) -> OutOfBounds | None:
    """Looks through lists, maps and records too."""
    if value is None or slot.type.leaf.kind not in ("int", "number", "record"):
        return None
    parts: list[tuple[object, Slot, Value]] = []
    if slot.type.item:
        item_slot = slot._replace(type=slot.type.item)
        items = as_a(FrozenMap, value).items() if slot.type.kind == "map" else enumerate(as_list(value))
        parts = [(key, item_slot, item) for key, item in items]
    elif isinstance(value, RecordValue):
        parts = [(field.id, field, value.fields[field.id]) for field in definitions.fields(slot.type.name)]
    elif not _is_within(slot, as_number(value)):
        allowed = describe_range("a whole number" if slot.type.kind == "int" else "a number", slot.min, slot.max)
        return OutOfBounds(slot, (), f"`{slot.id}` must be {allowed}, not {write_number(as_number(value))}")
    for key, part_slot, part in parts:
        if found := first_out_of_bounds(definitions, part_slot, part):
            return found._replace(path=(key, *found.path))
    return first_past_its_limit(definitions, value) if isinstance(value, RecordValue) else None


def first_past_its_limit(definitions: Definitions, record: RecordValue) -> OutOfBounds | None:
    """Of the tracks whose limits move."""
    fields = {field.id: field for field in definitions.fields(record.record)}
    for name, (low, high) in definitions.limits_of(record).items():
        lows, highs = (
            [end for end in ends if end is not None] for ends in ((low, fields[name].min), (high, fields[name].max))
        )
        least = max(lows, default=None)
        # Where the limits cross, the lower one holds.
        most = max([min(highs), *lows]) if highs else None
        if found := first_out_of_bounds(definitions, fields[name]._replace(min=least, max=most), record.fields[name]):
            return found._replace(path=(name,))
    return None


def _is_within(slot: Slot, number: Exact) -> bool:
    return (slot.min is None or number >= slot.min) and (slot.max is None or number <= slot.max)
