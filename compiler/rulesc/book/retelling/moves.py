"""Runs of steps that are one move at the table: taking an item out, swapping two values, turning a pile over."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.expressions import Apply, Expr, Literal, Variable, structure_of
from ...model.steps import Adjust, Assign, Perform, Step
from ...wording.idioms.items import first_place, without_place
from .hoisting import is_printed_by_compiler

# Operations that only the page has.
SWAP, REPLACE = "swap", "replace"


def in_one_move(first: Assign, rest: Sequence[Step], is_scratch: bool) -> tuple[Step, int] | None:
    """The move, and how many further steps it stands for. `is_scratch` if `first` sets a variable that is read once."""
    others = [step for step in rest[:2] if isinstance(step, Assign) and is_printed_by_compiler(step)]
    if not others or others[0] is not rest[0] or first.value.effects or first.target.effects:
        return None
    if is_scratch and (removal := _removal(first, others[0])):
        return removal, 1
    if is_scratch and len(others) == 2 and _is_swap(first, *others):
        return Perform(Apply(first.value.type, SWAP, others[0].target, others[1].target)), 2
    if first.value.type.kind == "list" and _is_same(first.value, others[0].target) and is_empty(others[0].value):
        return Perform(Apply(first.value.type, REPLACE, first.target, first.value)), 1
    return None


def is_empty(value: Expr) -> bool:
    is_bare_list = isinstance(value, Apply) and value.name == "list" and not value.args
    return is_bare_list or (isinstance(value, Literal) and value.value in ((), {}))


def _is_same(first: Expr, second: Expr) -> bool:
    return structure_of(first) == structure_of(second) and not first.effects


def _is_swap(keep: Assign, one: Assign, other: Assign) -> bool:
    is_put_back = isinstance(other.value, Variable) and other.value.name == keep.name
    return is_put_back and _is_same(keep.value, one.target) and _is_same(one.value, other.target)


def _removal(first: Assign, second: Step) -> Step | None:
    """Finding an item's place, and then copying the list without that place, takes the item out."""
    found = first_place(first.value)
    if not found or not isinstance(second, Assign) or not is_printed_by_compiler(second):
        return None
    things, place = without_place(second.value) or (None, None)
    shapes = {structure_of(node) for node in (found[0], things, second.target) if node}
    if not isinstance(place, Variable) or place.name != first.name or len(shapes) != 1:
        return None
    return Adjust(second.name, second.path, second.target, "subtract", found[1], is_item=True)
