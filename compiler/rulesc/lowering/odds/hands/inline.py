"""A called rule, such as one that takes or gives a hand, as steps or as an expression of the rule that calls it."""

from __future__ import annotations

from collections.abc import Mapping

from ....model.expressions import Apply, Build, Call, Compare, Conditional, Each, Expr, Literal, Variable
from ....model.rules import Function, Slot
from ....model.steps import Flag, all_steps
from ....model.types import BOOL, INT, NUMBER
from ....operations.logic import negated
from ... import flat
from ..placeholders import placeholder
from .bodies import without_stops
from .emitter import Emitter
from .nodes import FALSE, ONE, ZERO, compared, is_list, renamed, rewritten


class Refusing(Call):
    """A call that is made only when an input is outside its limits, to refuse in the callee's own words."""

    __slots__ = ()


def may_inline(call: Call, callee: Function) -> bool:
    if (
        isinstance(call, Refusing)
        or call.chooses
        or callee.has_results
        or (callee.is_column and not callee.is_of_record)
    ):
        return False
    limited = [slot.type.inner if is_list(slot.type) else slot.type for slot in callee.inputs if slot.is_limited]
    has_flags = any(isinstance(step, Flag) for step in all_steps(callee.steps))
    return not has_flags and all(kind in (INT, NUMBER) for kind in limited)


def _arguments(call: Call, callee: Function) -> dict[str, Expr]:
    defaults = {slot.id: Literal(slot.type, slot.default.value) for slot in callee.inputs if slot.default}
    return {**defaults, **dict(zip(call.labels, call.args))}


def _is_within(slot: Slot, value: Expr) -> Expr:
    low, high = (
        [] if end is None else [Literal(INT if isinstance(end, int) else NUMBER, end)] for end in (slot.min, slot.max)
    )
    chain = [*low, value, *high]
    return Compare(BOOL, ("at_most",) * (len(chain) - 1), *chain)


def _check(emitter: Emitter, call: Call, callee: Function, values: Mapping[str, Expr]) -> tuple[Expr, Expr] | None:
    """Whether the inputs are within their limits, and the call to make if they are not. That is given no whole hand."""
    tests: list[Expr] = []
    given = dict(values)
    for slot in callee.inputs:
        value = values[slot.id]
        if is_list(slot.type):
            given[slot.id] = Literal(slot.type, ())
        if slot.is_limited and is_list(slot.type):
            each = emitter.temporary("each", slot.type.inner)
            outside = Each(slot.type, each.name, value, each, negated(_is_within(slot, each)))
            given[slot.id] = Apply(slot.type, "highest", outside, ONE)
            tests.append(compared(Apply(INT, "count", outside), "equal", ZERO))
        elif slot.is_limited:
            tests.append(_is_within(slot, value))
    if not tests:
        return None
    refusing = Refusing(call.type, call.name, call.callee_effects, tuple(given), 0, *given.values(), rule=call.rule)
    return Apply(BOOL, "and", *tests) if len(tests) > 1 else tests[0], refusing


def as_expression(emitter: Emitter, call: Call, callee: Function) -> Expr | None:
    """For a formula that rolls nothing, with arguments that may be worked out any number of times, or never."""
    assert callee.value
    values = _arguments(call, callee)
    value = renamed(callee.value, values, emitter.variables)
    check = _check(emitter, call, callee, values)
    if check and call.type.item:
        return None
    return Conditional(call.type, check[0], value, check[1]) if check else value


def as_steps(emitter: Emitter, call: Call, callee: Function) -> tuple[flat.Steps, Expr]:
    """The steps, and then the result."""
    body, variables = flat.flattened(callee), emitter.variables
    # A record's formula calls it `#row`, of which no other name can be made.
    names = {
        name: variables.fresh(name.removeprefix("#"), kind, *body.variables.meaning(name))
        for name, kind in body.variables.types.items()
    }
    given = _arguments(call, callee)
    first: list[flat.Step] = [flat.Set(names[name], value) for name, value in given.items()]
    if check := _check(emitter, call, callee, {name: names[name] for name in given}):
        first.append(flat.when(negated(check[0]), flat.Set(variables.fresh("refused", call.type), check[1])))
    steps = _retargeted(
        rewritten((*body.defaults, *body.steps), lambda node: renamed(node, names, variables)), names, callee
    )
    if any(isinstance(step, flat.Stop) for step in flat.every_step(steps)):
        has_stopped = variables.fresh("has_stopped", BOOL)
        # With the stops gone, it is no longer plain to see that each variable is set before it is read.
        unset = sorted(flat.written_by(body.steps) - given.keys())
        first += [flat.Set(names[name], placeholder(emitter.ruleset, names[name].type)) for name in unset]
        steps = (flat.Set(has_stopped, FALSE), *without_stops(steps, has_stopped))
    outputs = [names[output.name] for output in body.outputs]
    result = outputs[0] if callee.is_bare else Build(call.type, tuple(slot.id for slot in callee.outputs), *outputs)
    return (*first, *steps), result


def _retargeted(steps: flat.Steps, names: Mapping[str, Variable], callee: Function) -> flat.Steps:
    found: list[flat.Step] = []
    for written in steps:
        step = flat.with_blocks(written, lambda block: _retargeted(block, names, callee))
        if isinstance(step, flat.Set | flat.SetPart):
            step = step._replace(target=names[step.target.name])
        elif isinstance(step, flat.Repeat):
            step = step._replace(item=names[step.item.name])
        elif isinstance(step, flat.Require):
            step = step._replace(owner=callee)
        found.append(step)
    return tuple(found)
