"""Shared inputs that a rule gains from the rules that it calls.

A rule may call several that share one id. What it gains must not depend on the order of those calls, so it is settled
here, once they are all known.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...diagnostics import Fault, Note
from ...model.expressions import Call, Compare, Conditional, Expr, Known, Literal, Variable
from ...model.rules import Datum, Function, Slot
from ...model.steps import with_expressions
from ...model.types import BOOL, NONE, fits


def with_gained_inputs(function: Function, callees: Mapping[str, Function]) -> Function:
    """`function` with one input for each shared id that it hands down, and each call given the right value."""
    gained = {slot.id for slot in function.inputs if slot.gained}
    sharers: dict[str, list[Slot]] = {name: [] for name in gained}
    for node in function.nodes():
        if isinstance(node, Call):
            for name in gained.intersection(node.shared_labels):
                sharers[name].append(callees[node.name].input(name))
    merged = {name: _merged(slots) for name, slots in sharers.items() if slots}
    if not merged:
        return function

    def handing_down(node: Expr) -> Expr:
        args = [handing_down(arg) for arg in node.args]
        if isinstance(node, Call):
            for name in merged.keys() & node.shared_labels:
                args[node.labels.index(name)] = _value_for(callees[node.name].input(name), merged[name])
        return node.with_args(*args) if args else node

    return function._replace(
        inputs=tuple(merged.get(slot.id, slot) for slot in function.inputs),
        variables={**function.variables, **merged},
        value=handing_down(function.value) if function.value else None,
        steps=with_expressions(function.steps, handing_down),
    )


def _merged(slots: Sequence[Slot]) -> Slot:
    """It takes what suits every callee's type. Each callee still holds it to its own limits."""
    narrowest = slots[0]
    for slot in slots[1:]:
        if not fits(narrowest.type.required, slot.type.required):
            if not fits(slot.type.required, narrowest.type.required):
                raise _mismatch(narrowest, slot)
            narrowest = slot
    lows = [slot.min for slot in slots if slot.min is not None]
    highs = [slot.max for slot in slots if slot.max is not None]
    merged = narrowest._replace(
        type=narrowest.type._replace(optional=all(slot.type.optional for slot in slots)),
        min=min(lows) if len(lows) == len(slots) else None,
        max=max(highs) if len(highs) == len(slots) else None,
        gained=True,
    )
    if all(_default(slot) == _default(merged) for slot in slots):
        return merged
    # No one default suits them all, so `none` stands for "not given".
    return merged._replace(type=merged.type.or_none, default=Datum(None))


def _default(slot: Slot) -> object:
    return slot.default.value if slot.default else None


def _mismatch(first: Slot, second: Slot) -> Fault:
    message = (
        f"one rule calls two that share `{first.id}`: here it is {second.type.described()}, "
        f"and in the other {first.type.described()}"
    )
    hint = "give them one type, or rename one"
    return Fault.at("type-mismatch", message, second.span, hint, Note("this is the other", first.span))


def _value_for(wanted: Slot, gained: Slot) -> Expr:
    """What a callee is handed: the gained input, or the callee's own default where that was not given."""
    given = Variable(gained.type, gained.id)
    if _default(wanted) == _default(gained):
        return given
    assert wanted.default
    is_given = Compare(BOOL, ("unequal",), given, Literal(NONE, None))
    default = Literal(wanted.type.required, wanted.default.value)
    return Conditional(wanted.type, is_given, Known(gained.type.required, given), default)
