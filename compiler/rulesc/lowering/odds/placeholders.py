"""A value of any type, for a place that needs one and whose value is never used."""

from __future__ import annotations

from math import ceil, floor

from ...model.expressions import Literal
from ...model.rules import Ruleset, Slot
from ...model.types import Type
from ...model.values import RecordValue, RowValue, Value, Wording
from ...runtime.dice import flat_dice
from ...runtime.values import FrozenMap


def placeholder(ruleset: Ruleset, kind: Type, slot: Slot | None = None) -> Literal:
    """Within the limits of `slot`."""
    return Literal(kind, _value(ruleset, kind, slot))


def _value(ruleset: Ruleset, kind: Type, slot: Slot | None) -> Value:
    if kind.optional:
        return None
    match kind.kind:
        case "int" | "number":
            if slot and slot.min is not None:
                return ceil(slot.min) if kind.kind == "int" else slot.min
            if slot and slot.max is not None:
                return floor(slot.max) if kind.kind == "int" else slot.max
            return 0
        case "text":
            return Wording(dict.fromkeys(ruleset.languages, ""))
        case "dice":
            return flat_dice(0)
        case "row":
            # Nothing can reach a place that needs a row of an empty table.
            return next((RowValue(0, kind.name, row.id) for row in ruleset.table(kind.name).rows), None)
        case "record":
            fields = ((part.id, _value(ruleset, part.type, part)) for part in ruleset.parts_of(kind))
            return RecordValue(kind.name, FrozenMap(fields))
        case "map":
            return FrozenMap()
    return False if kind.kind == "bool" else ()
