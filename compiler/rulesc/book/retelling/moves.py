"""Runs of steps that are one move at the table: taking an item out, swapping two values, making up a deck."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.expressions import Apply, Compare, Each, Expr, Literal, Rows, Variable, structure_of, variables_in
from ...model.steps import Adjust, Assign, Loop, Perform, Select, Step, all_steps
from ...model.types import BOOL, INT
from ...wording.idioms.items import first_place, without_place
from .hoisting import is_printed_by_compiler

# Operations that only the page has.
SWAP, REPLACE, STOCK, PAIR = "swap", "replace", "stock", "pair"


def in_one_move(first: Assign, rest: Sequence[Step], is_scratch: bool) -> tuple[Step, int] | None:
    """The move, and how many further steps it stands for. `is_scratch` if `first` sets a variable that is read once."""
    if rest and (stock := _stocking(first, rest[0])):
        return stock, 1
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


def as_pair(first: Select, second: Step) -> Expr | None:
    """Choosing one item, and then any other from the same list, is choosing two."""
    if not isinstance(second, Select) or not isinstance(others := second.items, Each) or not others.condition:
        return None
    is_plain = all(
        not (
            step.how_many
            or step.who
            or step.about.say
            or step.about.hidden
            or (step.habit and variables_in(step.habit))
        )
        for step in (first, second)
    )
    kind = first.items.type.inner
    one, item = Variable(kind, first.name), Variable(kind, others.name)
    is_other = _is_same(others.item, item) and _is_same(others.condition, Compare(BOOL, ("unequal",), item, one))
    if not (is_plain and is_other and _is_same(others.source, first.items)):
        return None
    return Apply(BOOL, PAIR, first.items, one, Variable(kind, second.name))


def is_empty(value: Expr) -> bool:
    is_bare_list = isinstance(value, Apply) and value.name == "list" and not value.args
    return is_bare_list or (isinstance(value, Literal) and value.value in ((), {}))


def _is_same(first: Expr, second: Expr) -> bool:
    return structure_of(first) == structure_of(second) and not first.effects


def _is_swap(keep: Assign, one: Assign, other: Assign) -> bool:
    is_put_back = isinstance(other.value, Variable) and other.value.name == keep.name
    return is_put_back and _is_same(keep.value, one.target) and _is_same(one.value, other.target)


def _stocking(first: Assign, second: Step) -> Step | None:
    """Emptying a list, and then adding each row of a table so many times, makes up a deck."""
    inside = list(all_steps([second]))
    if not is_empty(first.value) or len(inside) != 3 or not all(map(is_printed_by_compiler, inside)):
        return None
    rows, copies, adding = inside
    if not (isinstance(rows, Loop) and isinstance(copies, Loop) and isinstance(adding, Adjust) and copies.steps):
        return None
    row, numbers = Variable(rows.items.type.inner, rows.name), copies.items
    is_counted = (
        isinstance(numbers, Apply)
        and numbers.name == "range"
        and structure_of(numbers.args[0]) == structure_of(Literal(INT, 1))
    )
    is_added = adding.operation == "add" and _is_same(adding.target, first.target) and _is_same(adding.value, row)
    if (
        not isinstance(rows.items, Rows)
        or rows.condition
        or copies.condition
        or numbers.effects
        or not (is_counted and is_added)
    ):
        return None
    return Perform(Apply(first.target.type, STOCK, first.target, row, numbers.args[1]))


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
