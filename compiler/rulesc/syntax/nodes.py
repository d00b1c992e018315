"""An expression as written, before any name is looked up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeAlias, assert_never

from ..runtime.pool import Pool
from .tokens import Token


@dataclass(slots=True, eq=False)
class _Node:
    """The node is written at `text[start:end]`, with any brackets around it."""

    start: int
    end: int


@dataclass(slots=True, eq=False)
class Literal(_Node):
    value: int | Fraction | bool | None


@dataclass(slots=True, eq=False)
class Name(_Node):
    name: str


@dataclass(slots=True, eq=False)
class Field(_Node):
    """`owner.name`"""

    owner: Syntax
    name: str


@dataclass(slots=True, eq=False)
class Index(_Node):
    """`owner[key]`, or `owner[down, across]`"""

    owner: Syntax
    keys: Sequence[Syntax]


class Argument(NamedTuple):
    """`value`, or `label=value`."""

    label: Token | None
    value: Syntax


@dataclass(slots=True, eq=False)
class Call(_Node):
    callee: Name | Field
    arguments: Sequence[Argument]


@dataclass(slots=True, eq=False)
class Unary(_Node):
    """`sign` is `+`, `-` or `not`."""

    sign: str
    operand: Syntax


@dataclass(slots=True, eq=False)
class Binary(_Node):
    left: Syntax
    sign: str
    right: Syntax


@dataclass(slots=True, eq=False)
class Logical(_Node):
    """Two or more operands joined by `word`, which is `and` or `or`."""

    word: str
    operands: Sequence[Syntax]


@dataclass(slots=True, eq=False)
class Compare(_Node):
    """There is a sign between each operand and the next, as in `1 <= x < 5`."""

    signs: Sequence[str]
    operands: Sequence[Syntax]


@dataclass(slots=True, eq=False)
class Conditional(_Node):
    """`then if condition else otherwise`"""

    then: Syntax
    condition: Syntax
    otherwise: Syntax


@dataclass(slots=True, eq=False)
class List(_Node):
    items: Sequence[Syntax]


@dataclass(slots=True, eq=False)
class Map(_Node):
    """`{key: value, ...}`"""

    keys: Sequence[Syntax]
    values: Sequence[Syntax]


@dataclass(slots=True, eq=False)
class Each(_Node):
    """`[item for variable in source if condition]`"""

    item: Syntax
    variable: Token
    source: Syntax
    condition: Syntax | None


@dataclass(slots=True, eq=False)
class Dice(_Node):
    """`count` and `sides` are literals, unless they are computed as in `(n)d(n + 2)`. `pool` gives all else."""

    pool: Pool
    count: Syntax
    sides: Syntax


Syntax: TypeAlias = (
    Literal | Name | Field | Index | Call | Unary | Binary | Logical | Compare | Conditional | List | Map | Each | Dice
)


def children(tree: Syntax) -> Sequence[Syntax]:
    match tree:
        case Literal() | Name():
            return []
        case Field():
            return [tree.owner]
        case Index():
            return [tree.owner, *tree.keys]
        case Call():
            return [tree.callee, *(argument.value for argument in tree.arguments)]
        case Unary():
            return [tree.operand]
        case Binary():
            return [tree.left, tree.right]
        case Logical() | Compare():
            return tree.operands
        case Conditional():
            return [tree.then, tree.condition, tree.otherwise]
        case List():
            return tree.items
        case Map():
            return [part for pair in zip(tree.keys, tree.values) for part in pair]
        case Each():
            if tree.condition:
                return [tree.item, tree.source, tree.condition]
            return [tree.item, tree.source]
        case Dice():
            return [tree.count, tree.sides]
        case _:
            assert_never(tree)


def depth_of(tree: Syntax) -> int:
    """Counted level by level, since the tree may be too deep for recursion."""
    depth = 0
    level = [tree]
    while level:
        depth += 1
        level = [child for node in level for child in children(node)]
    return depth
