"""The language has no `break`, so editors end a loop with a variable. The page says when the rounds end instead."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.expressions import Apply, Expr, Literal, Variable, substituted, variables_in
from ...model.rules import Function
from ...model.steps import (
    Assign,
    Case,
    Cases,
    Loop,
    May,
    Perform,
    Step,
    all_steps,
    assigned_in,
    blocks_in,
    expressions_in,
    read_in,
    says_of,
    with_blocks,
    with_expressions,
)
from ...model.types import BOOL
from ...wording.labels import GOING_ON
from .hoisting import is_printed_by_compiler

# An operation that only the page has.
BREAK = "break"
_FLAG = Variable(BOOL, GOING_ON)


def without_loop_flags(function: Function, steps: Sequence[Step]) -> tuple[Step, ...]:
    found = list(steps)
    for loop in steps:
        flag = _flag_of(loop)
        if (
            flag is None
            or not isinstance(loop, Loop)
            or any(slot.id == flag[0] for slot in (*function.inputs, *function.outputs))
        ):
            continue
        name, goes_on = flag
        inside = [step for step in all_steps(loop.steps) if _uses(step, name)]
        outside = [step for other in steps if other is not loop for step in all_steps([other]) if _uses(step, name)]
        is_plain = all(map(is_printed_by_compiler, (*inside, *outside))) and not any(
            name in variables_in(value)
            for step in all_steps(steps)
            for say in says_of(step)
            for value in say.variables()
        )
        if is_plain and _only_starts(outside, goes_on, steps) and _only_ends(inside, name, goes_on):
            found = [
                _retold(loop, name, goes_on) if step is loop else step
                for step in found
                if all(step is not start for start in outside)
            ]
    return tuple(found)


def _flag_of(loop: Step) -> tuple[str, bool] | None:
    """The variable that is its `while`, and the value with which it goes on."""
    if not isinstance(loop, Loop) or not loop.condition or not is_printed_by_compiler(loop):
        return None
    is_negated = isinstance(loop.condition, Apply) and loop.condition.name == "not"
    flag = loop.condition.args[0] if is_negated else loop.condition
    return (flag.name, not is_negated) if isinstance(flag, Variable) else None


def _uses(step: Step, name: str) -> bool:
    return (isinstance(step, Assign) and step.name == name) or any(
        name in variables_in(node) for node in expressions_in(step)
    )


def _is_set_to(step: Step, value: bool) -> bool:
    return isinstance(step, Assign) and isinstance(step.value, Literal) and step.value.value is value


def _only_starts(outside: Sequence[Step], goes_on: bool, steps: Sequence[Step]) -> bool:
    """A first no has been left out already."""
    is_at_top = all(any(start is step for step in steps) for start in outside)
    return is_at_top and len(outside) <= 1 and all(_is_set_to(start, goes_on) for start in outside)


def _only_ends(inside: Sequence[Step], name: str, goes_on: bool) -> bool:
    """Whether no step can undo an earlier one's ending of the rounds."""
    sets = [step for step in inside if isinstance(step, Assign) and step.name == name]
    return all(_is_set_to(step, not goes_on) for step in sets[1:])


def _retold(loop: Loop, name: str, goes_on: bool) -> Loop:
    def turned(node: Expr) -> Expr:
        if goes_on:
            return node
        return Literal(BOOL, not node.value) if isinstance(node, Literal) else Apply(BOOL, "not", node)

    def renamed(steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return tuple(
            step._replace(name=GOING_ON, target=_FLAG, value=turned(step.value))
            if isinstance(step, Assign) and step.name == name
            else with_blocks(step, renamed)
            for step in steps
        )

    steps = with_expressions(renamed(loop.steps), lambda node: substituted(node, {name: turned(_FLAG)}))
    steps = _with_breaks(steps) or steps
    return loop._replace(condition=_FLAG, steps=steps)


def _with_breaks(steps: Sequence[Step]) -> tuple[Step, ...] | None:
    """If all that follows an ending waits on the flag, the ending is at once, and those tests are needless."""
    found: list[Step] = []
    has_ended = False
    for written in steps:
        step = _unguarded(written) if has_ended else written
        if step is None:
            return None
        if GOING_ON in read_in([step]):
            return None
        has_ended |= GOING_ON in assigned_in([step])
        if not _ends_last(step):
            return None
        found.append(_broken(step))
    return tuple(found)


def _unguarded(step: Step) -> Step | None:
    """Without its test of the flag, or None if it has none."""
    is_lone = isinstance(step, Cases) and len(step.cases) == 1
    test = (
        step.cases[0].condition
        if isinstance(step, Cases) and is_lone
        else step.condition
        if isinstance(step, May)
        else None
    )
    if not isinstance(step, Cases | May) or step.otherwise or not isinstance(test, Apply) or test.name != "and":
        return None
    first, *rest = test.args
    if not isinstance(first, Variable) or first.name != GOING_ON:
        return None
    left = rest[0] if len(rest) == 1 else test.with_args(*rest)
    return (
        step._replace(condition=left)
        if isinstance(step, May)
        else step._replace(cases=(step.cases[0]._replace(condition=left),))
    )


def _ends_last(step: Step) -> bool:
    """Whether nothing inside it comes after an ending."""
    if GOING_ON not in assigned_in([step]):
        return True
    blocks = [block for block in blocks_in(step) if block]
    return not isinstance(step, Loop) and all(
        GOING_ON not in assigned_in(block[:-1]) and _ends_last(block[-1]) for block in blocks
    )


def _broken(step: Step) -> Step:
    if not isinstance(step, Assign) or step.name != GOING_ON:
        return with_blocks(step, lambda block: tuple(map(_broken, block)))
    leave = Perform(Apply(BOOL, BREAK))
    if isinstance(step.value, Literal):
        return step if step.value.value else leave
    return Cases((Case(Apply(BOOL, "not", step.value), (leave,)),), ())
