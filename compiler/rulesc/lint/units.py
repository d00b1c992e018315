"""`mixed-units`: adding or comparing values of two different units."""

from __future__ import annotations

from ..diagnostics import Note, Report
from ..model.expressions import Apply, Compare, Conditional, Expr
from ..model.rules import Function, Slot
from ..wording.voice import Voice

# The operations whose operands and result are all of one unit. A product or a quotient has a unit that is not known.
_OF_ONE_UNIT = ("add", "subtract", "min", "max", "clamp", "negate", "abs", "round", "floor", "ceil", "trunc")
_VERBS = {"add": "added to", "subtract": "taken from"}


def check_units(voice: Voice, function: Function, report: Report) -> None:
    for node in function.nodes():
        is_compared = isinstance(node, Compare) and not {"in", "not_in"} & set(node.labels)
        if not is_compared and not (isinstance(node, Apply) and node.name in _OF_ONE_UNIT):
            continue
        slots = [slot for arg in node.args if (slot := _slot_with_unit(voice, function, arg))]
        other = next((slot for slot in slots if slot.unit != slots[0].unit), None)
        if other and other.unit and slots[0].unit and node.span and node.span.file in voice.ruleset.files:
            verb = _VERBS.get(node.name if isinstance(node, Apply) else "", "compared with")
            report.warn(
                "mixed-units",
                f"a value in `{other.unit.first}` is {verb} one in `{slots[0].unit.first}`",
                node.span,
                "multiply or divide one of them to convert it, or correct a `unit`",
                *(Note(f"this is in `{slot.unit.first}`", slot.span) for slot in (slots[0], other) if slot.unit),
            )


def _slot_with_unit(voice: Voice, function: Function, node: Expr) -> Slot | None:
    """The slot whose unit the value is in. None if it has none, or is itself a mixture."""
    if isinstance(node, Conditional):
        parts = node.args[1:]
    elif isinstance(node, Apply) and node.name in _OF_ONE_UNIT:
        parts = node.args
    else:
        slot = voice.slot_of(node, function)
        return slot if slot and slot.unit and node.type.is_numeric else None
    slots = [slot for part in parts if (slot := _slot_with_unit(voice, function, part))]
    return slots[0] if slots and all(slot.unit == slots[0].unit for slot in slots) else None
