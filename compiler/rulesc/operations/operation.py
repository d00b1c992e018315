"""What an operation is made of."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..model.types import Type
from ..model.values import Value
from .code import Code


class Mismatch(Exception):
    """Operand `index` is not `expected`."""

    def __init__(self, index: int, expected: str) -> None:
        self.index = index
        self.expected = expected


class Site(NamedTuple):
    """Where an operation is used: the rule's id as a Python literal, for refusals, and the operands' types."""

    rule: str
    types: Sequence[Type]


class Operation(NamedTuple):
    """`reads` is how tightly its wording binds: "or", "and", "compare", "tail", "words", "sum", "product", "sign" or
    "whole". `arity` is the least and the most operands; `takes_none` lists those that may be optional, or is None if
    all may.
    """

    name: str
    arity: tuple[int, int | None]
    typing: Callable[[Sequence[Type]], Type]
    value: Callable[..., Value]
    python: Callable[[Sequence[Code], Site], Code]
    reads: str
    takes_none: tuple[int, ...] | None = ()
    walks_lists: bool = False


def need(types: Sequence[Type], index: int, holds: bool, expected: str) -> None:
    if not holds and types[index].kind not in ("unknown", "nothing"):
        raise Mismatch(index, expected)
