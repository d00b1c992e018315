"""Editors add up a modifier and then roll with it. At the table the dice come first, and the modifiers are added on."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.expressions import Apply, Expr, Variable, variables_in
from ...model.rules import Function
from ...model.steps import (
    Adjust,
    Assign,
    Cases,
    Perform,
    Step,
    all_steps,
    expressions_in,
    read_in,
    says_of,
    with_blocks,
)
from ...model.types import INT
from ...wording.idioms.comparisons import is_operation
from ...wording.idioms.quantities import within_limits
from ...wording.labels import TOTAL
from .hoisting import is_printed_by_compiler, starts_with_roll

_TOTAL = Variable(INT, TOTAL)


def with_rolls_first(function: Function, steps: Sequence[Step]) -> tuple[Step, ...]:
    for start, first in enumerate(steps):
        if not isinstance(first, Assign) or first.path or first.value.type != INT or first.value.effects:
            continue
        end = next((at for at in range(start + 1, len(steps)) if not _only_moves(steps[at], first.name)), start)
        last, others = steps[end], [*steps[:start], *steps[end + 1 :]]
        is_plain = all(map(_is_plain, (first, last))) and isinstance(last, Assign) and not last.path
        is_private = first.name not in {slot.id for slot in (*function.inputs, *function.outputs)} | _named_in(others)
        if end < start + 2 or not (is_plain and is_private) or not isinstance(last, Assign):
            continue
        if found := _without_roll(last.value, first.name):
            roll, rest = found
            added = [Adjust(TOTAL, (), _TOTAL, "add", first.value), *map(_of_the_total, steps[start + 1 : end])]
            return (*steps[:start], Perform(roll), *added, last._replace(value=rest), *steps[end + 1 :])
    return tuple(steps)


def _is_plain(step: Step) -> bool:
    return is_printed_by_compiler(step) and not says_of(step)


def _named_in(steps: Sequence[Step]) -> set[str]:
    said = (node for step in all_steps(steps) for say in says_of(step) for node in say.variables())
    return read_in(steps).union(*map(variables_in, said))


def _only_moves(step: Step, name: str) -> bool:
    """Whether all it does is add to the modifier or take from it, by what does not depend on it."""
    for inner in all_steps([step]):
        is_a_move = isinstance(inner, Adjust) and inner.name == name and inner.operation in ("add", "subtract")
        nodes = [inner.value] if isinstance(inner, Adjust) else expressions_in(inner)
        is_independent = not any(node.effects or name in variables_in(node) for node in nodes)
        if not ((is_a_move or isinstance(inner, Cases)) and is_independent and _is_plain(inner)):
            return False
    return True


def _of_the_total(step: Step) -> Step:
    if isinstance(step, Adjust):
        return step._replace(name=TOTAL, target=_TOTAL)
    return with_blocks(step, lambda block: tuple(map(_of_the_total, block)))


def _without_roll(value: Expr, name: str) -> tuple[Expr, Expr] | None:
    """For `2d6 + modifier - 8`, with or without limits: the roll, and the value with the total in their place."""
    inner = within_limits(value)[0]
    while is_operation(inner, "add", "subtract") and name in variables_in(inner.args[0]):
        inner = inner.args[0]
    is_added = is_operation(inner, "add") and isinstance(inner.args[1], Variable) and inner.args[1].name == name
    if not is_added or not starts_with_roll(inner) or sum(bool(node.own_effects) for node in value.walk()) != 1:
        return None
    rest = _with_total(value, inner)
    return None if name in variables_in(rest) else (inner.args[0], rest)


def _with_total(node: Expr, roll: Expr) -> Expr:
    if node is roll:
        return _TOTAL
    return node.with_args(*(_with_total(arg, roll) for arg in node.args)) if isinstance(node, Apply) else node
