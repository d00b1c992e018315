"""The expressions of a lowered program."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from ..model.label import Label
from ..model.rules import Slot
from ..model.types import Type
from ..model.values import Value, Wording
from ..runtime.pool import Pool

# The scale of a number that is held as itself: a whole number or a fraction.
EXACT = 0


class Local(NamedTuple):
    """A variable. A number is held as its value times `scale`, which is then a whole number, or else EXACT.

    One that `is_made_up` by a pass has a name that no variable of its rule has, and which a target may change.
    """

    name: str
    type: Type
    scale: int = 1
    is_made_up: bool = False


class Whole(NamedTuple):
    value: int


class Datum(NamedTuple):
    """Any other value that is known at compile time."""

    value: Value
    type: Type


class NamedConstant(NamedTuple):
    """A constant that has no `number` in it, so that the rules can use the very value that a caller sees."""

    rule: str


class AllRows(NamedTuple):
    table: str


class RowFor(NamedTuple):
    table: str
    key: Expression


class CellAt(NamedTuple):
    """Of a two-way table. A number comes as itself."""

    table: str
    down: Expression
    across: Expression


class Cell(NamedTuple):
    """It comes at the column's scale in `Program.cell_scales`."""

    row: Expression
    table: str
    column: str


class FieldOf(NamedTuple):
    """A field of a record, or an output of a result."""

    owner: Expression
    name: str
    type: Type


class NewRecord(NamedTuple):
    """A record, which checks its fields' limits and gives defaults to the rest, or the result of a procedure."""

    rule: str
    fields: tuple[tuple[str, Expression], ...]


class Outputs(NamedTuple):
    """A procedure's outputs in their order, with no record around them."""

    values: tuple[Expression, ...]


class ResultFrom(NamedTuple):
    """The result of the procedure `rule`, made from its `Outputs`."""

    rule: str
    outputs: Expression


class OutputAt(NamedTuple):
    """One of a procedure's `Outputs`."""

    outputs: Expression
    position: int


class PartName(NamedTuple):
    """What a field or column of `owner` is called, as a value."""

    owner: Type
    name: str


class ForField(NamedTuple):
    """`value`, unless it is outside the limits of a field of the record `rule`. `field` has the type of the value."""

    value: Expression
    rule: str
    field: Slot


class WithPart(NamedTuple):
    """A copy of `whole` with another value, unchecked, at the end of a path of `PartName`s, keys and positions."""

    whole: Expression
    path: tuple[Expression, ...]
    part: Expression
    type: Type


class Operation(NamedTuple):
    """One of the language's operations on exact values, or a `Primitive`."""

    name: str
    operands: tuple[Expression, ...] = ()


class Comparison(NamedTuple):
    """A chain such as `1 <= x <= 5`, with the type of each operand."""

    operations: tuple[str, ...]
    operands: tuple[Expression, ...]
    types: tuple[Type, ...]


class Choice(NamedTuple):
    condition: Expression
    then: Expression
    otherwise: Expression


class Comprehension(NamedTuple):
    variable: Local
    source: Expression
    item: Expression
    condition: Expression | None


class NewPool(NamedTuple):
    """Dice like `pool`, but for how many there are, and for their sides if those are given."""

    pool: Pool
    size: Expression
    sides: Expression | None


class Arguments(NamedTuple):
    """A value for every input, by its id, in the order in which they must be worked out."""

    ids: tuple[str, ...]
    values: tuple[Expression, ...]


class Invocation(NamedTuple):
    """A call of a function's plain routine or, if it is given a `trace`, of its traced one."""

    function: str
    arguments: Arguments
    trace: Expression | None = None


class Message(NamedTuple):
    """Text in every language. Where it has `values`, `{0}` is the place of the first, and `{0+}` adds its sign.

    One that `is_result` is refused if it is too long, where any other is cut short.
    """

    wording: Wording
    values: tuple[Expression, ...] = ()
    # For each record that the values may hold, by its id: the id and the label of each field.
    parts: tuple[tuple[str, tuple[tuple[str, Label], ...]], ...] = ()
    is_result: bool = False


class Question(NamedTuple):
    """What never varies about a choice. Options have `keys`, each with its name. Any other `item` is called `name`."""

    rule: str
    id: str | None
    who: Wording | None
    keys: tuple[tuple[str, Wording], ...]
    item: Local
    name: Message


class RoutineId(NamedTuple):
    """A function's own routine or, from 1 up, a `part` of it that is worked out by itself."""

    function: str
    part: int = 0


class OddsOfCall(NamedTuple):
    """What a routine can give. With `outputs`, only those at these positions."""

    routine: RoutineId
    arguments: Arguments
    outputs: tuple[int, ...] | None = None


class Tally(NamedTuple):
    """A point where a rule's states are gathered, and the variables that a state holds there.

    The one numbered 0 gathers the results.
    """

    number: int
    variables: tuple[Local, ...] = ()


class IsWaiting(NamedTuple):
    """Whether any state is in a tally."""

    tally: Tally


Expression: TypeAlias = (
    Local
    | Whole
    | Datum
    | NamedConstant
    | AllRows
    | RowFor
    | Cell
    | CellAt
    | FieldOf
    | NewRecord
    | Outputs
    | ResultFrom
    | OutputAt
    | PartName
    | ForField
    | WithPart
    | Operation
    | Comparison
    | Choice
    | Comprehension
    | NewPool
    | Invocation
    | Message
    | Question
    | OddsOfCall
    | IsWaiting
)


def operation(name: str, *operands: Expression) -> Operation:
    return Operation(name, operands)
