"""Expressions, with every name resolved and every type known. Each node holds its operands in `args`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self, TypeAlias, cast

from ..runtime.dice import Pool
from .types import Type
from .values import Value


class _Node:
    """A node is never changed once analysis has made it.

    These are plain classes because a large ruleset makes a great many of them, and a frozen dataclass is several
    times slower both to define and to fill.
    """

    __slots__ = ("args", "rolls", "type")

    def __init__(self, type: Type, *args: Expr) -> None:
        self.type = type
        self.args = args
        self.rolls: bool = True in [arg.rolls for arg in args] if args else False

    def with_args(self, *args: Expr) -> Self:
        twin = object.__new__(self.__class__)
        for owner in self.__class__.__mro__[:-2]:
            for name in owner.__dict__["__slots__"]:
                setattr(twin, name, getattr(self, name))
        _Node.__init__(twin, self.type, *args)
        twin.rolls |= self.is_roll
        return twin

    @property
    def is_roll(self) -> bool:
        """Whether this node itself, whatever its operands, needs dice."""
        return False

    def walk(self) -> Iterator[Expr]:
        """This node and all below it, in the order in which they are written."""
        stack = [cast("Expr", self)]
        while stack:
            node = stack.pop()
            yield node
            stack += node.args[::-1]


class Literal(_Node):
    __slots__ = ("value",)

    def __init__(self, type: Type, value: Value) -> None:
        super().__init__(type)
        self.value = value


class _Named(_Node):
    __slots__ = ("name",)

    def __init__(self, type: Type, name: str, *args: Expr) -> None:
        super().__init__(type, *args)
        self.name = name


class Variable(_Named):
    __slots__ = ()


class Constant(_Named):
    __slots__ = ()


class Rows(_Named):
    """The table `name` as the list of its rows."""

    __slots__ = ()


class Field(_Named):
    """The field, output or cell `name` of the one operand. A row also has `name` and `text`."""

    __slots__ = ()


class Lookup(_Named):
    """The row of the table `name` for a number."""

    __slots__ = ()


class Apply(_Named):
    """The operation `name`: an operator or a built-in function."""

    __slots__ = ()


class Each(_Named):
    """A list made from another, with the variable `name`. The operands are the list, the item and any filter."""

    __slots__ = ()

    @property
    def source(self) -> Expr:
        return self.args[0]

    @property
    def item(self) -> Expr:
        return self.args[1]

    @property
    def condition(self) -> Expr | None:
        return self.args[2] if len(self.args) > 2 else None


class Known(_Node):
    """An optional value where a guard has shown that it is not `none`."""

    __slots__ = ()


class Conditional(_Node):
    """The operands are the condition and the two values."""

    __slots__ = ()


class _Labelled(_Node):
    __slots__ = ("labels",)

    def __init__(self, type: Type, labels: tuple[Any, ...], *args: Expr) -> None:
        super().__init__(type, *args)
        self.labels = labels


class Compare(_Labelled):
    """`labels` names the operation between each operand and the next."""

    __slots__ = ()


class PerRow(_Labelled):
    """A formula column's value: one operand for each row, whose values are `labels`."""

    __slots__ = ()


class Build(_Labelled):
    """A record, with the fields `labels` given in the order written."""

    __slots__ = ()


class Call(_Labelled):
    """The function `name`, with the inputs `labels` given in the order written; the last `handed_down` are shared."""

    __slots__ = ("callee_rolls", "handed_down", "name")

    def __init__(
        self, type: Type, name: str, callee_rolls: bool, labels: tuple[str, ...], handed_down: int, *args: Expr
    ) -> None:
        super().__init__(type, labels, *args)
        self.name = name
        self.callee_rolls = callee_rolls
        self.handed_down = handed_down
        self.rolls |= callee_rolls

    @property
    def is_roll(self) -> bool:
        return self.callee_rolls

    @property
    def shared_labels(self) -> tuple[str, ...]:
        return self.labels[len(self.labels) - self.handed_down :]


class Throw(_Node):
    """Dice whose count or sides, the two operands, are worked out. `pool` gives all else."""

    __slots__ = ("pool",)

    def __init__(self, type: Type, pool: Pool, *args: Expr) -> None:
        super().__init__(type, *args)
        self.pool = pool


class _Rolling(_Node):
    __slots__ = ()

    def __init__(self, type: Type, dice: Expr) -> None:
        super().__init__(type, dice)
        self.rolls = True

    @property
    def is_roll(self) -> bool:
        return True


class Roll(_Rolling):
    """The total of a dice value."""

    __slots__ = ()


class Faces(_Rolling):
    """The kept dice of a pool, highest first."""

    __slots__ = ()


Expr: TypeAlias = (
    Literal
    | Variable
    | Constant
    | Rows
    | Field
    | Lookup
    | Apply
    | Each
    | Known
    | Conditional
    | Compare
    | PerRow
    | Build
    | Call
    | Throw
    | Roll
    | Faces
)


def variables_in(expression: Expr) -> set[str]:
    """The variables that an expression reads from outside itself."""
    if isinstance(expression, Variable):
        return {expression.name}
    found: set[str] = set()
    for arg in expression.args[isinstance(expression, Each) :]:
        found |= variables_in(arg)
    if isinstance(expression, Each):
        found = found - {expression.name} | variables_in(expression.source)
    return found


def substituted(expression: Expr, values: Mapping[str, Expr]) -> Expr:
    """`expression` with other expressions in place of some of its variables."""
    if isinstance(expression, Variable):
        return values.get(expression.name, expression)
    if isinstance(expression, Each):
        inner = {name: value for name, value in values.items() if name != expression.name}
        return expression.with_args(
            substituted(expression.source, values), *(substituted(arg, inner) for arg in expression.args[1:])
        )
    return (
        expression.with_args(*(substituted(arg, values) for arg in expression.args)) if expression.args else expression
    )


def read_whole(expressions: Iterable[Expr]) -> set[str]:
    """The variables that are used in some other way than by taking a field of them."""
    nodes = [node for expression in expressions for node in expression.walk()]
    uses = Counter(node.name for node in nodes if isinstance(node, Variable | Each))
    uses.subtract(node.args[0].name for node in nodes if isinstance(node, Field) and isinstance(node.args[0], Variable))
    return {name for name, count in uses.items() if count}


def unguarded(expression: Expr) -> Expr:
    return expression.args[0] if isinstance(expression, Known) else expression
