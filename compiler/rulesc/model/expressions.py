"""Expressions, with every name resolved and every type known. Each node holds its operands in `args`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Self, TypeAlias, assert_never, cast, get_args

from ..diagnostics import Span
from ..runtime.numbers import Exact
from ..runtime.pool import Pool
from ..syntax.numbers import Range, TypedFraction, typed_ratio
from .effects import PURE, ROLLS, Effect, Effects
from .types import Type
from .values import RowValue, Value, Wording


class _Node:
    """A node is never changed once analysis has made it.

    These are plain classes because a large ruleset makes a great many of them, and a frozen dataclass is several
    times slower both to define and to fill.
    """

    __slots__ = ("args", "effects", "find_span", "type")

    def __init__(self, type: Type, *args: Expr) -> None:
        self.type = type
        self.args = args
        # Its own, and those of all below it.
        self.effects: Effects = PURE
        for arg in args:
            if arg.effects:
                self.effects |= arg.effects
        # Finding a place in quoted or folded YAML is slow, so it waits until `span` is asked for.
        self.find_span: Callable[[], Span] | None = None

    @property
    def span(self) -> Span | None:
        """Where it is written. None for a node that the compiler made up."""
        return self.find_span() if self.find_span else None

    def with_args(self, *args: Expr) -> Self:
        """The same node, from the same place, with other operands."""
        node = self._rebuilt(args)
        node.find_span = self.find_span
        return node

    def _rebuilt(self, args: tuple[Expr, ...]) -> Self:
        """A class whose constructor takes more than a type and operands overrides this."""
        return type(self)(self.type, *args)

    @property
    def own_effects(self) -> Effects:
        """Those of this node itself, whatever its operands."""
        return PURE

    @property
    def rolls(self) -> bool:
        return Effect.ROLL in self.effects

    @property
    def chooses(self) -> bool:
        return Effect.CHOOSE in self.effects

    def walk(self) -> Iterator[Expr]:
        """This node and all below it, in the order in which they are written."""
        stack = [cast("Expr", self)]
        while stack:
            node = stack.pop()
            yield node
            if node.args:
                stack += node.args[::-1]


class Literal(_Node):
    __slots__ = ("value",)

    def __init__(self, type: Type, value: Value) -> None:
        super().__init__(type)
        self.value = value

    def _rebuilt(self, args: tuple[Expr, ...]) -> Self:
        return type(self)(self.type, self.value)


class _Named(_Node):
    __slots__ = ("name",)

    def __init__(self, type: Type, name: str, *args: Expr) -> None:
        super().__init__(type, *args)
        self.name = name

    def _rebuilt(self, args: tuple[Expr, ...]) -> Self:
        return type(self)(self.type, self.name, *args)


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


class Crossing(_Named):
    """The cell of the two-way table `name` for its operands: down, and then across."""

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

    def __init__(self, type: Type, labels: tuple[str, ...], *args: Expr) -> None:
        super().__init__(type, *args)
        self.labels = labels

    def _rebuilt(self, args: tuple[Expr, ...]) -> Self:
        return type(self)(self.type, self.labels, *args)


class Compare(_Labelled):
    """`labels` names the operation between each operand and the next."""

    __slots__ = ()


class PerRow(_Node):
    """A formula column's value: one operand for each row, whose values are `labels`."""

    __slots__ = ("labels",)

    def __init__(self, type: Type, labels: tuple[RowValue, ...], *args: Expr) -> None:
        super().__init__(type, *args)
        self.labels = labels

    def _rebuilt(self, args: tuple[Expr, ...]) -> Self:
        return type(self)(self.type, self.labels, *args)


class Build(_Labelled):
    """A record, with the fields `labels` given in the order written."""

    __slots__ = ()


class Call(_Labelled):
    """The function `name`, with the inputs `labels` given in the order written; the last `handed_down` are shared.

    `rule` is the rule that the function is written in: itself, or the table or the record of a formula.
    `updated` are the inputs whose new values go back to the places that are given for them.
    """

    __slots__ = ("callee_effects", "handed_down", "name", "rule", "updated")

    def __init__(
        self,
        type: Type,
        name: str,
        callee_effects: Effects,
        labels: tuple[str, ...],
        handed_down: int,
        *args: Expr,
        rule: str | None = None,
        updated: tuple[str, ...] = (),
    ) -> None:
        super().__init__(type, labels, *args)
        self.name = name
        self.rule = rule or name
        self.updated = updated
        self.callee_effects = callee_effects
        self.handed_down = handed_down
        self.effects |= callee_effects

    def _rebuilt(self, args: tuple[Expr, ...]) -> Self:
        details = self.name, self.callee_effects, self.labels, self.handed_down
        return type(self)(self.type, *details, *args, rule=self.rule, updated=self.updated)

    @property
    def own_effects(self) -> Effects:
        return self.callee_effects

    @property
    def shared_labels(self) -> tuple[str, ...]:
        return self.labels[len(self.labels) - self.handed_down :]


class Throw(_Node):
    """Dice whose count or sides, the two operands, are computed. `pool` gives all else."""

    __slots__ = ("pool",)

    def __init__(self, type: Type, pool: Pool, *args: Expr) -> None:
        super().__init__(type, *args)
        self.pool = pool

    def _rebuilt(self, args: tuple[Expr, ...]) -> Self:
        return type(self)(self.type, self.pool, *args)


class _Rolling(_Node):
    __slots__ = ()

    def __init__(self, type: Type, *args: Expr) -> None:
        super().__init__(type, *args)
        self.effects |= ROLLS

    @property
    def own_effects(self) -> Effects:
        return ROLLS


class Roll(_Rolling):
    """The total of a dice value."""

    __slots__ = ()


class Faces(_Rolling):
    """The kept dice of a pool, highest first."""

    __slots__ = ()


class Deal(_Rolling):
    """One item of a list at random or, with a second operand, a list of so many, in the order drawn.

    A third operand is a literal list, with a weight for each item.
    """

    __slots__ = ()

    @property
    def count(self) -> Expr | None:
        return self.args[1] if len(self.args) > 1 else None

    @property
    def weights(self) -> Expr | None:
        return self.args[2] if len(self.args) > 2 else None


class Sentence(_Node):
    """One random result. In `wording`, `{0}` is the place of the first operand, and `{{` is a brace."""

    __slots__ = ("wording",)

    def __init__(self, type: Type, wording: Wording, *args: Expr) -> None:
        super().__init__(type, *args)
        self.wording = wording

    def _rebuilt(self, args: tuple[Expr, ...]) -> Self:
        return type(self)(self.type, self.wording, *args)


class Pick(_Node):
    """The value of a rule with several `results`: the one of them whose range holds `key`.

    A range is None for a result that is never chosen.
    """

    __slots__ = ("ranges",)

    def __init__(self, type: Type, ranges: tuple[Range | None, ...], *args: Expr) -> None:
        super().__init__(type, *args)
        self.ranges = ranges

    def _rebuilt(self, args: tuple[Expr, ...]) -> Self:
        return type(self)(self.type, self.ranges, *args)

    @property
    def key(self) -> Expr:
        return self.args[0]

    @property
    def results(self) -> tuple[Expr, ...]:
        return self.args[1:]


Expr: TypeAlias = (
    Literal
    | Variable
    | Constant
    | Rows
    | Field
    | Lookup
    | Crossing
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
    | Deal
    | Sentence
    | Pick
)


# For `type(value) in EXPRESSIONS`, which is much quicker than `isinstance` with so many classes.
EXPRESSIONS = frozenset(get_args(Expr))


def variables_in(expression: Expr) -> set[str]:
    """The variables that an expression reads from outside itself."""
    if isinstance(expression, Variable):
        return {expression.name}
    found: set[str] = set()
    if isinstance(expression, Each):
        # Its own variable hides any of that name, except in the list that it goes through.
        for arg in expression.args[1:]:
            found |= variables_in(arg)
        return (found - {expression.name}) | variables_in(expression.source)
    for arg in expression.args:
        found |= variables_in(arg)
    return found


def structure_of(node: Expr) -> Hashable:
    """Equal for two expressions that are written alike, whatever is known about their being `none`."""
    details: Hashable
    match node:
        case Known():
            return structure_of(node.args[0])
        case Literal():
            details = node.value
        case Variable() | Constant() | Rows() | Field() | Lookup() | Crossing() | Apply() | Each():
            details = node.name
        case Compare() | PerRow() | Build():
            details = node.labels
        case Call():
            details = (node.name, node.labels)
        case Throw():
            details = node.pool
        case Sentence():
            details = node.wording
        case Pick():
            details = node.ranges
        case Conditional() | Roll() | Faces() | Deal():
            details = None
        case _:
            assert_never(node)
    return type(node).__name__, details, tuple(map(structure_of, node.args))


def rule_named_by(node: Expr) -> str | None:
    match node:
        case Call():
            return node.rule
        case Constant() | Lookup() | Crossing() | Rows():
            return node.name
        case Build():
            return node.type.name
        case Literal() | Variable() | Field() | Known() | Apply() | Compare() | Conditional() | Each() | PerRow():
            return None
        case Throw() | Roll() | Faces() | Deal() | Sentence() | Pick():
            return None
        case _:
            assert_never(node)


def substituted(expression: Expr, values: Mapping[str, Expr]) -> Expr:
    """`expression` with other expressions in place of some of its variables."""
    if isinstance(expression, Variable):
        return values.get(expression.name, expression)
    if isinstance(expression, Each):
        inner = {name: value for name, value in values.items() if name != expression.name}
        return expression.with_args(
            substituted(expression.source, values), *(substituted(arg, inner) for arg in expression.args[1:])
        )
    if not expression.args:
        return expression
    return expression.with_args(*(substituted(arg, values) for arg in expression.args))


def read_whole(expressions: Iterable[Expr]) -> set[str]:
    """The variables that are used in some other way than by taking a field of them."""
    nodes = [node for expression in expressions for node in expression.walk()]
    uses = Counter(node.name for node in nodes if isinstance(node, Variable | Each))
    uses.subtract(node.args[0].name for node in nodes if isinstance(node, Field) and isinstance(node.args[0], Variable))
    return {name for name, count in uses.items() if count}


def fields_read(expression: Expr) -> set[tuple[str, str | None]]:
    """Each variable that it reads, with the field that it takes of it, or with None if it uses the whole."""
    if isinstance(expression, Field) and isinstance(owner := unguarded(expression.args[0]), Variable):
        return {(owner.name, expression.name)}
    if isinstance(expression, Variable):
        return {(expression.name, None)}
    found = [fields_read(arg) for arg in expression.args]
    if isinstance(expression, Each):
        found[1:] = [{pair for pair in each if pair[0] != expression.name} for each in found[1:]]
    return set[tuple[str, str | None]]().union(*found)


def is_fixed(node: Expr) -> bool:
    """Whether it is a value as written: a literal, a constant, or a cell of a row that it names."""
    return isinstance(node, Literal | Constant) or (isinstance(node, Field) and is_fixed(node.args[0]))


def typed_fraction(node: Expr) -> Exact | None:
    """The number that it spells, if it is one whole number over another, as `1/4` and `-1/4` are."""
    if not isinstance(node, Apply) or node.name != "divide":
        return None
    top, bottom = map(_whole_number, node.args)
    return typed_ratio(top, bottom) if top is not None and bottom is not None and bottom > 0 else None


def with_typed_fraction(node: Expr) -> Expr:
    """For wording: `1/4` as one number, also in `x * 1/4`, which is read as `(x * 1) / 4`."""
    if isinstance(number := typed_fraction(node), TypedFraction):
        return Literal(node.type, number)
    if isinstance(node, Apply) and node.name == "divide":
        product, bottom = node.args
        if isinstance(product, Apply) and product.name == "multiply":
            number = typed_fraction(node.with_args(product.args[1], bottom))
            if isinstance(number, TypedFraction):
                return Apply(node.type, "multiply", product.args[0], Literal(node.type, number))
    return node


def _whole_number(node: Expr) -> int | None:
    if isinstance(node, Apply) and node.name == "negate" and (size := _whole_number(node.args[0])):
        return -size
    return node.value if isinstance(node, Literal) and isinstance(node.value, int) else None


def unguarded(expression: Expr) -> Expr:
    return expression.args[0] if isinstance(expression, Known) else expression
