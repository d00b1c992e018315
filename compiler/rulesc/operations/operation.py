"""What an operation is made of."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..model.types import Type
from ..model.values import Value

# The runtime's helpers take the name of the rule that calls them, to start a refusal with. At compile time there is
# no such rule, so they are given this: "this value: cannot divide by zero".
FOLDING = "this value"

# The shape of an operation's wording, which says where it needs brackets:
#   or, and, compare, sum, product   between its operands, like the operator of that kind
#   sign     a sign before its one operand, as in "−A"
#   words    led by words, as in "the sum of A". Most functions are this
#   tail     words after a value that they then round or limit, as in "A, rounded". Explanations show the value before
#            and after, and leave the operation out where it changed nothing
#   whole    needs no brackets, because it has its own
#   same     has no words, and reads as its one operand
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
    # Evaluates it at compile time.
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
