"""Rules and rulesets."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias, assert_never

from ..diagnostics import SourceFile, Span
from ..runtime.dice import Dice
from ..runtime.numbers import Exact
from ..syntax.numbers import Range
from .effects import PURE, Effect, Effects
from .expressions import Call, Expr, Pick, Sentence
from .looks import Looks
from .parts import Part
from .prose import Prose
from .steps import RESULT, RowEffect, Step, all_steps, expressions_in
from .types import INT, UNKNOWN, Type
from .units import Unit
from .values import RowValue, Value, Wording

# Variables that no id can clash with: the row or the record that a formula is about, and the result that a test reads.
ROW = "#row"
OUTCOME = "#outcome"


class Datum(NamedTuple):
    """A value as an editor gave it. `origin` is the path that it was taken from, if it was."""

    value: Value
    origin: Expr | None = None


class Slot(NamedTuple):
    """An input, output, column, field, variable or term. A `gained` input is a shared one, taken on from a callee."""

    id: str
    name: Wording
    span: Span
    type: Type = UNKNOWN
    text: Prose | None = None
    abbreviation: Wording | None = None
    unit: Wording | None = None
    signed: bool = False
    min: Exact | None = None
    max: Exact | None = None
    default: Datum | None = None
    shared: bool = False
    gained: bool = False
    hidden: bool = False
    is_named: bool = False
    by_name: bool = False
    # What a yes-or-no value is called when it is no.
    negative: Wording | None = None
    # Of a field. A track's `min` and `max` are here if they are fixed, and else among its record's formulas.
    track: bool = False
    distinct: bool = False
    # A variable of one effect, or one that the compiler has made up. It may share its label with another.
    is_local: bool = False

    @property
    def has_position(self) -> bool:
        """Whether a call may give it without its name."""
        return not (self.by_name or self.gained)

    @property
    def is_limited(self) -> bool:
        return self.min is not None or self.max is not None


class Header(NamedTuple):
    """What every rule has."""

    id: str
    name: Wording
    span: Span
    text: Prose | None = None
    source: Wording | None = None
    ruling: Prose | None = None
    provisional: Prose | None = None
    gap: Prose | None = None
    hidden: bool = False
    # None where the editor has not said, and the GM screen goes by the kind of rule.
    screen: bool | None = None


class Expectation(NamedTuple):
    """`output` is "" for the whole result. For a path such as `hero.health`, `part` reads it from OUTCOME."""

    output: str
    value: Value
    span: Span
    part: Expr | None = None


class ExpectedChance(NamedTuple):
    """`condition` reads the variable OUTCOME."""

    condition: Expr
    chance: Exact
    span: Span


class Example(NamedTuple):
    span: Span
    given: Mapping[str, Datum]
    dice: tuple[int, ...] | None
    expect: tuple[Expectation, ...]
    odds: tuple[ExpectedChance, ...]
    refused: bool
    name: Wording | None
    hidden: bool
    inherited: bool
    text: Prose | None = None
    # As plain data, since only the call can tell what each is an answer to.
    choices: tuple[object, ...] | None = None


class Axis(NamedTuple):
    """Where the values are cells, `rows` holds the row of each, whose name is printed with it."""

    part: Part
    values: tuple[Value, ...]
    rows: tuple[RowValue, ...]


class Grid(NamedTuple):
    """`show` reads the variable OUTCOME.

    `calls` has the inputs of each cell, row by row. `given` is for printing: it lacks the parts that are varied.
    """

    span: Span
    show: Expr
    down: Axis | None
    across: Axis | None
    given: Mapping[str, Datum]
    name: Wording | None
    screen: bool | None
    calls: tuple[Mapping[str, Datum], ...] = ()


class ColumnId(NamedTuple):
    """A formula of a table or of a record. The id of a track's limit is as `momentum.max`."""

    table: str
    id: str

    @property
    def function_id(self) -> str:
        """The id of a formula column's function. It is only a name: `Function.column` has the parts."""
        return f"{self.table}.{self.id}"

    @property
    def is_limit(self) -> bool:
        return "." in self.id


class Function(NamedTuple):
    """A formula, whose `value` is set, or a procedure. A constant is a formula whose `constant` is set.

    A formula column is one too: `column` says which, its id is `Table.column`, and its first input is ROW.
    So are a record's derived fields and the limits of its tracks, whose only input is ROW, the record.
    So is a rule with `results`. Only one of those can be `in_circle`, and so lead back to itself.
    The inputs that a procedure `updates` are also the last of its outputs.
    """

    header: Header
    inputs: tuple[Slot, ...]
    outputs: tuple[Slot, ...]
    type: Type
    variables: Mapping[str, Slot]
    value: Expr | None = None
    steps: tuple[Step, ...] = ()
    say: Prose | None = None
    effects: Effects = PURE
    constant: Datum | None = None
    examples: tuple[Example, ...] = ()
    grids: tuple[Grid, ...] = ()
    column: ColumnId | None = None
    in_circle: bool = False
    updates: tuple[str, ...] = ()
    reads: Prose | None = None
    # Set by `lowering/shorthand`.
    is_expanded: bool = False

    @property
    def id(self) -> str:
        return self.header.id

    @property
    def rolls(self) -> bool:
        return Effect.ROLL in self.effects

    @property
    def chooses(self) -> bool:
        """Whether a caller may give it `choices`."""
        return Effect.CHOOSE in self.effects

    @property
    def may_pause(self) -> bool:
        return Effect.PAUSE in self.effects

    @property
    def takes_answers(self) -> bool:
        """Whether its routine is handed the call's source of answers, and so whether a caller may give it `dice`."""
        return bool(self.effects)

    @property
    def has_odds(self) -> bool:
        """Whether the same inputs can give more than one result."""
        return bool(self.effects)

    @property
    def is_bare(self) -> bool:
        """Whether the result is one value, and not a record of outputs."""
        return len(self.outputs) == 1 and self.outputs[0].id == RESULT

    @property
    def has_results(self) -> bool:
        return isinstance(self.value, Pick | Sentence)

    @property
    def is_column(self) -> bool:
        return self.column is not None

    @property
    def rule(self) -> str:
        """The id of the rule that it is written in."""
        return self.column.table if self.column else self.id

    @property
    def is_of_record(self) -> bool:
        return self.is_column and self.inputs[0].type.kind == "record"

    def called_on(self, record: Expr) -> Call:
        """For one of a record's formulas."""
        return Call(self.type, self.id, self.effects, (ROW,), 0, record, rule=self.rule)

    def input(self, name: str) -> Slot:
        return next(slot for slot in self.inputs if slot.id == name)

    def expressions(self) -> list[Expr]:
        if self.value:
            return [self.value]
        return [expression for step in all_steps(self.steps) for expression in expressions_in(step)]

    def nodes(self) -> Iterator[Expr]:
        return (node for expression in self.expressions() for node in expression.walk())


class Row(NamedTuple):
    """`id` is the range, as `1-5`, where the row has no id of its own."""

    id: str
    has_id: bool
    span: Span
    name: Wording | None
    text: Prose | None
    range: Range | None
    cells: Mapping[str, Datum]
    effects: tuple[RowEffect, ...] = ()


class Across(NamedTuple):
    """The second axis of a two-way table, which has a column for each heading. Each is a copy of `cell`.

    On either axis, a heading's id is its range, or else the id of the row of another table that it stands for.
    """

    by: Slot
    ranges: tuple[Range | None, ...]
    cell: Slot


class Table(NamedTuple):
    """`formulas` holds the formula columns by their id; they are among `columns` too, and have no cells.

    `weights` is the column that `roll` and the ranges were worked out from, if they were.
    """

    header: Header
    columns: tuple[Slot, ...]
    rows: tuple[Row, ...]
    formulas: Mapping[str, Function]
    by: Slot | None
    roll: Dice | None
    conditions: tuple[Expr, ...]
    weights: str | None = None
    layout: str = "table"
    across: Across | None = None

    @property
    def id(self) -> str:
        return self.header.id

    @property
    def is_ranged(self) -> bool:
        return bool(self.roll or (self.by and self.by.type.is_numeric))

    def value_of(self, position: int) -> RowValue:
        return RowValue(position, self.id, self.rows[position].id)


class Record(NamedTuple):
    """`fields` are those that are stored. `formulas` has the derived ones by their ids, and then the limits that
    move, as `momentum.max`. Those of each track come after those of any track that they read.
    """

    header: Header
    fields: tuple[Slot, ...]
    formulas: Mapping[str, Function]
    character: bool

    @property
    def id(self) -> str:
        return self.header.id

    @property
    def derived(self) -> dict[str, Function]:
        return {name: formula for name, formula in self.formulas.items() if "." not in name}

    @property
    def limits(self) -> dict[str, tuple[Function | None, Function | None]]:
        """The lower and the upper, of each track that has one that moves."""
        tracks = (name.partition(".")[0] for name in self.formulas if "." in name)
        return {name: (self.formulas.get(f"{name}.min"), self.formulas.get(f"{name}.max")) for name in tracks}


class Guidance(NamedTuple):
    header: Header

    @property
    def id(self) -> str:
        return self.header.id


Rule: TypeAlias = Function | Table | Record | Guidance


class Chapter(NamedTuple):
    """The manifest's own rules are the chapter whose id is ""."""

    id: str
    title: Wording
    text: Prose | None
    rules: tuple[str, ...]


class Change(NamedTuple):
    """What a layer did to a rule: "added", "changed" or "removed". `layer` is its id, and `author` its title."""

    kind: str
    why: Prose | None
    layer: str
    author: Wording


class Ruleset(NamedTuple):
    """`functions` holds each formula, procedure and formula column after all those that it calls, cycles apart.

    `changes` are this layer's own. `house_rules` has those of every layer that is no supplement, in order.
    `labels` has the translations of ids that stand in for names.
    `texts` has, for each language, the texts that its readers get, each with the language that it is written in.
    """

    id: str
    title: Wording
    span: Span
    languages: tuple[str, ...]
    rounding: str
    version: str | None
    text: Prose | None
    credits: Prose | None
    phrases: Mapping[str, Mapping[str, str]]
    terms: Mapping[str, Slot]
    chapters: tuple[Chapter, ...]
    rules: Mapping[str, Rule]
    functions: Mapping[str, Function]
    bases: tuple[Ruleset, ...]
    changes: Mapping[str, Change]
    house_rules: Mapping[str, tuple[Change, ...]]
    units: tuple[Unit, ...]
    labels: Mapping[str, Wording]
    looks: Looks
    texts: Mapping[str, Mapping[str, str]]
    # These three are of this layer alone, and not of what it extends.
    is_supplement: bool = False
    format: int = 1
    files: tuple[SourceFile, ...] = ()

    def layers(self) -> list[Ruleset]:
        """All that it extends, each once and in the order in which they are applied, and then itself."""
        found: list[Ruleset] = []

        def visit(layer: Ruleset) -> None:
            if all(layer is not other for other in found):
                for base in layer.bases:
                    visit(base)
                found.append(layer)

        visit(self)
        return found

    def table(self, name: str) -> Table:
        table = self.rules[name]
        assert isinstance(table, Table)
        return table

    def row(self, value: RowValue) -> Row:
        return self.table(value.table).rows[value.position]

    def parts_of(self, owner: Type) -> tuple[Slot, ...]:
        """The columns of a row, the fields of a record, or the outputs of a result."""
        rule = self.rules[owner.name]
        match rule:
            case Table():
                return rule.columns
            case Record():
                return rule.fields
            case Function():
                return rule.outputs
            case Guidance():
                return ()
            case _:
                assert_never(rule)

    def is_character(self, kind: Type) -> bool:
        return isinstance(rule := self.rules.get(kind.name), Record) and rule.character

    def part(self, owner: Type, name: str) -> Slot | None:
        return next((slot for slot in self.parts_of(owner) if slot.id == name), None)


def slots_of(rule: Rule) -> list[Slot]:
    match rule:
        case Table():
            slots = list(rule.columns)
            for formula in rule.formulas.values():
                slots += formula.inputs[1:]  # the first is the row
            if rule.by:
                slots.append(rule.by)
            if rule.across:
                slots.append(rule.across.by)
            return slots
        case Function():
            return [*rule.inputs, *rule.outputs]
        case Record():
            return list(rule.fields)
        case Guidance():
            return []
        case _:
            assert_never(rule)


def formulas_of(rule: Rule) -> Mapping[str, Function]:
    return rule.formulas if isinstance(rule, Table | Record) else {}


def look_up_keys(table: Table) -> list[Slot]:
    """What a table is looked up by: down, and then across. One with only a `roll` takes its total."""
    keys = [table.by] if table.by else []
    if table.across:
        keys.append(table.across.by)
    elif table.roll and not table.by:
        keys.append(Slot("total", table.header.name, table.header.span, INT))
    return keys


def kind_of(rule: Rule) -> str:
    match rule:
        case Function():
            if rule.constant:
                return "constant"
            return "formula" if rule.value else "procedure"
        case Table():
            return "table"
        case Record():
            return "record"
        case Guidance():
            return "guidance"
        case _:
            assert_never(rule)
