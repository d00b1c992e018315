"""Operations on numbers."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence

from ..model.types import INT, NUMBER, Type
from ..runtime import numbers
from ..runtime.numbers import Exact, bounded, divisor, ratio
from .operation import FOLDING, Operation, need


def numeric(types: Sequence[Type]) -> Type:
    for index, operand in enumerate(types):
        need(types, index, operand.is_numeric, "a number")
    return NUMBER if NUMBER in types else INT


def _giving_fraction(types: Sequence[Type]) -> Type:
    numeric(types)
    return NUMBER


def _giving_whole(types: Sequence[Type]) -> Type:
    numeric(types)
    return INT


def _like_the_step(types: Sequence[Type]) -> Type:
    numeric(types)
    return types[1]


def ordered(types: Sequence[Type]) -> Type:
    """Numbers, or rows of one table."""
    if types[0].kind != "row":
        return numeric(types)
    for index, operand in enumerate(types):
        need(types, index, operand == types[0], types[0].described())
    return types[0]


def _rounding(name: str, to_whole: Callable[[Exact], int]) -> list[Operation]:
    """One way of rounding: to a whole number, and to a multiple of a step."""

    def to_step(number: Exact, step: Exact) -> Exact:
        return numbers.to_multiple(to_whole, number, step, FOLDING)

    return [
        Operation(name, (1, 1), _giving_whole, to_whole, "tail", is_function=True),
        Operation(f"{name}_to", (2, 2), _like_the_step, to_step, "tail"),
    ]


OPERATIONS = [
    Operation("add", (2, 2), numeric, operator.add, "sum"),
    Operation("subtract", (2, 2), numeric, operator.sub, "sum"),
    Operation("multiply", (2, 2), numeric, lambda a, b: bounded(a * b, FOLDING), "product"),
    Operation(
        "divide", (2, 2), _giving_fraction, lambda a, b: bounded(ratio(a, divisor(b, FOLDING)), FOLDING), "product"
    ),
    Operation("modulo", (2, 2), numeric, lambda a, b: a % divisor(b, FOLDING), "words"),
    Operation("negate", (1, 1), numeric, operator.neg, "sign"),
    Operation("abs", (1, 1), numeric, abs, "tail", is_function=True),
    Operation("min", (2, None), ordered, min, "words", is_function=True),
    Operation("max", (2, None), ordered, max, "words", is_function=True),
    Operation("clamp", (3, 3), numeric, lambda x, a, b: numbers.clamp(x, a, b, FOLDING), "tail", is_function=True),
    *_rounding("round", numbers.nearest),
    *_rounding("floor", math.floor),
    *_rounding("ceil", math.ceil),
    *_rounding("trunc", numbers.toward_zero),
]
