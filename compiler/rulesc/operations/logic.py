"""Conditions: comparisons, and `and`, `or` and `not`."""

from __future__ import annotations

import operator
from collections.abc import Container, Sequence

from ..model.expressions import Apply, Compare, Expr
from ..model.types import BOOL, NONE, NOTHING, Type, join, row_of
from ..model.values import Value
from .arithmetic import ordered
from .operation import Operation, need

SIGNS = {
    "equal": "==",
    "unequal": "!=",
    "less": "<",
    "at_most": "<=",
    "greater": ">",
    "at_least": ">=",
    "in": "in",
    "not_in": "not in",
}
_OPPOSITE_PAIRS = [("equal", "unequal"), ("less", "at_least"), ("greater", "at_most"), ("in", "not_in")]
OPPOSITES = dict(_OPPOSITE_PAIRS) | {second: first for first, second in _OPPOSITE_PAIRS}


def _all_bool(types: Sequence[Type]) -> Type:
    for index, operand in enumerate(types):
        need(types, index, operand == BOOL, "a condition, which is `true` or `false`")
    return BOOL


def _equality(types: Sequence[Type]) -> Type:
    if NONE not in types and NOTHING not in (types[0].leaf, types[1].leaf):
        need(types, 0, types[0].leaf.kind != "text", "something other than text, which rules cannot compare")
    need(types, 1, join(*types) is not None, f"{types[0].required.described()}, like the other side")
    return BOOL


def _membership(types: Sequence[Type]) -> Type:
    need(types, 1, types[1].kind in ("list", "map"), "a list, a range or a map")
    member = row_of(types[1].name) if types[1].kind == "map" else types[1].inner
    need(types, 0, join(types[0], member) is not None, f"{member.described()}, like what it is looked for among")
    need(types, 0, types[0].leaf.kind != "text", "something other than text, which rules cannot compare")
    return BOOL


def _order(types: Sequence[Type]) -> Type:
    ordered(types)
    return BOOL


def _is_in(item: Value, items: Container[Value]) -> bool:
    return item in items


def _is_not_in(item: Value, items: Container[Value]) -> bool:
    return item not in items


OPERATIONS = [
    Operation("equal", (2, 2), _equality, operator.eq, "compare", takes_none=None, walks_lists=True),
    Operation("unequal", (2, 2), _equality, operator.ne, "compare", takes_none=None, walks_lists=True),
    Operation("less", (2, 2), _order, operator.lt, "compare"),
    Operation("at_most", (2, 2), _order, operator.le, "compare"),
    Operation("greater", (2, 2), _order, operator.gt, "compare"),
    Operation("at_least", (2, 2), _order, operator.ge, "compare"),
    Operation("in", (2, 2), _membership, _is_in, "compare", takes_none=(0,), walks_lists=True),
    Operation("not_in", (2, 2), _membership, _is_not_in, "compare", takes_none=(0,), walks_lists=True),
    # Whoever evaluates these two stops at the first operand that decides.
    Operation("and", (2, None), _all_bool, lambda *args: all(args), "and"),
    Operation("or", (2, None), _all_bool, lambda *args: any(args), "or"),
    Operation("not", (1, 1), _all_bool, operator.not_, "compare"),
]


def negated(condition: Expr) -> Expr:
    if isinstance(condition, Apply) and condition.name == "not":
        return condition.args[0]
    if isinstance(condition, Compare) and len(condition.labels) == 1:
        return Compare(BOOL, (OPPOSITES[condition.labels[0]],), *condition.args)
    return Apply(BOOL, "not", condition)
