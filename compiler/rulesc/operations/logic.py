"""Conditions: comparisons, and `and`, `or` and `not`."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import Any

from ..model.types import BOOL, NONE, NOTHING, Type, join, row_of
from .arithmetic import Python, ordered
from .code import AND, COMPARISON, NOT, OR, Code, aligned, exact, stored
from .operation import Operation, Site, need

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
_IDENTITY = {"equal": "is", "unequal": "is not"}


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


def comparison(names: Sequence[str], args: Sequence[Code], types: Sequence[Type]) -> Code:
    """A chain such as `1 <= x <= 5`."""
    if all(operand.is_numeric and not operand.optional for operand in types):
        codes = aligned(args)[0]
    else:
        codes = [stored(args[0])]
        for name, code, is_last in zip(names, args[1:], [False] * (len(names) - 1) + [True]):
            codes.append(exact(code) if name in ("in", "not_in") and is_last else stored(code))
    text = codes[0].at(COMPARISON + 1)
    for index, name in enumerate(names):
        pair = types[index : index + 2]
        identical = name in _IDENTITY and (pair[0].kind == "row" or (NONE in pair and all(t.optional for t in pair)))
        text += f" {(_IDENTITY if identical else SIGNS)[name]} {codes[index + 1].at(COMPARISON + 1)}"
    return Code(text, COMPARISON)


def _comparing(name: str, typing: Callable[[Sequence[Type]], Type], value: Callable[[Any, Any], bool]) -> Operation:
    takes_none = None if typing is _equality else (0,) if typing is _membership else ()
    python: Python = lambda args, site: comparison([name], args, site.types)  # noqa: E731
    return Operation(name, (2, 2), typing, value, python, "compare", takes_none, typing is not _order)


def _order(types: Sequence[Type]) -> Type:
    return ordered(types) and BOOL


def _joining(word: str, binding: int) -> Python:
    return lambda args, site: Code(f" {word} ".join(arg.at(NOT) for arg in args), binding)


def _not(args: Sequence[Code], site: Site) -> Code:
    return Code(f"not {args[0].at(COMPARISON + 1)}", NOT)


OPERATIONS = [
    _comparing("equal", _equality, operator.eq),
    _comparing("unequal", _equality, operator.ne),
    _comparing("less", _order, operator.lt),
    _comparing("at_most", _order, operator.le),
    _comparing("greater", _order, operator.gt),
    _comparing("at_least", _order, operator.ge),
    _comparing("in", _membership, lambda item, items: item in items),
    _comparing("not_in", _membership, lambda item, items: item not in items),
    # Whoever evaluates these two stops at the first operand that decides.
    Operation("and", (2, None), _all_bool, lambda *args: all(args), _joining("and", AND), "and"),
    Operation("or", (2, None), _all_bool, lambda *args: any(args), _joining("or", OR), "or"),
    Operation("not", (1, 1), _all_bool, operator.not_, _not, "compare"),
]
