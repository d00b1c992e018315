"""What an operation is made of."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..model.types import Type
from ..model.values import Value

# What the runtime's refusals call the rule when a value is worked out at compile time.
FOLDING = "this value"

# The shape of an operation's wording, which says where it needs brackets. "same" is worded as its one operand.
Shape: TypeAlias = Literal["or", "and", "compare", "words", "tail", "sum", "product", "sign", "whole", "same"]


class Mismatch(Exception):
    """Operand `index` is not `expected`."""

    def __init__(self, index: int, expected: str) -> None:
        self.index = index
        self.expected = expected


class Operation(NamedTuple):
    name: str
    # The least and the most operands.
    arity: tuple[int, int | None]
    # Gives the result's type from those of the operands, or raises `Mismatch`.
    typing: Callable[[Sequence[Type]], Type]
    # Works it out at compile time.
    value: Callable[..., Value]
    reads: Shape
    # Whether an editor calls it by its name, as `sum(...)`.
    is_function: bool = False
    # The operands that may be `none`, or None if all may.
    takes_none: tuple[int, ...] | None = ()
    # Whether it goes through every item of the lists that it is given, and so costs as much as they are long.
    walks_lists: bool = False


def need(types: Sequence[Type], index: int, holds: bool, expected: str) -> None:
    if not holds and types[index].kind not in ("unknown", "nothing"):
        raise Mismatch(index, expected)
