"""A table used by itself: looking a row up, and rolling the dice in its cells."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..model.rules import Datum, Function, Slot, Table, look_up_keys
from ..model.types import row_of
from ..model.values import RecordValue, RowValue, Value, as_number, as_written, is_list, is_map
from ..runtime.answers import AnswerSource, Recorder
from ..runtime.dice import Dice
from ..runtime.errors import RuleError
from ..runtime.values import FrozenMap
from ..syntax.numbers import Range
from .executor import Executor

_MOST_RANGES_LISTED = 12


class TableRoll(NamedTuple):
    """`dice` is None for all that a formula rolled."""

    dice: Dice | None
    faces: tuple[int, ...]


class RolledCell(NamedTuple):
    """A cell with a total in place of each roll that it held."""

    value: Value
    throws: tuple[TableRoll, ...]


class Unfinished(Recorder):
    """Keeps the faces of one part of a replay, and leaves the rest for the parts that follow."""

    def finish(self) -> None:
        pass


def look_up_call(table: Table) -> Function:
    """A look-up as a function of the table's keys, so that they are read and described as any inputs are."""
    return Function(table.header, tuple(look_up_keys(table)), (), row_of(table.id), {})


def keys_given(table: Table, given: Mapping[str, Datum]) -> list[tuple[Slot, Value]]:
    """Down, and then across. A key that is left out has its default."""
    return [(slot, (given.get(slot.id) or slot.default or Datum(None)).value) for slot in look_up_call(table).inputs]


def row_for(table: Table, key: Value) -> RowValue:
    return table.value_of(_position(table, "row", [(row.id, row.range) for row in table.rows], key))


def column_for(table: Table, key: Value) -> Slot:
    """Of a two-way table."""
    assert table.across
    headings = [(column.id, covered) for column, covered in zip(table.columns, table.across.ranges)]
    return table.columns[_position(table, "column", headings, key)]


def _position(table: Table, noun: str, headings: Sequence[tuple[str, Range | None]], key: Value) -> int:
    if isinstance(key, RowValue):
        return [name for name, _ in headings].index(key.id)
    for position, (_, covered) in enumerate(headings):
        if covered and key is not None and covered.holds(as_number(key)):
            return position
    ranges = [str(covered) for _, covered in headings if covered]
    if len(ranges) > _MOST_RANGES_LISTED:
        ranges = [*ranges[:2], "...", *ranges[-2:]]
    raise RuleError(f"`{table.id}` has no {noun} for {as_written(key)}; its {noun}s are for {', '.join(ranges)}")


def roll_cells(executor: Executor, row: RowValue, answers: AnswerSource) -> dict[str, RolledCell]:
    """By column, in order. Hidden ones are left out, and so are formulas that need an input."""
    table, cells = executor.ruleset.table(row.table), {}
    for column in table.columns:
        if column.hidden:
            continue
        formula = table.formulas.get(column.id)
        if formula is None:
            cells[column.id] = roll_cell(table.rows[row.position].cells[column.id].value, answers)
        elif all(slot.default for slot in formula.inputs[1:]):
            own = Unfinished(answers)
            value, throws = roll_cell(
                executor.to_model(executor.formula_cell(formula, row, own), formula.type), answers
            )
            cells[column.id] = RolledCell(
                value, (TableRoll(None, tuple(own.thrown)), *throws) if own.thrown else throws
            )
    return cells


def roll_cell(cell: Value, answers: AnswerSource) -> RolledCell:
    """Dice inside lists, maps and records are rolled too."""
    throws = []

    def rolled(value: Value) -> Value:
        if isinstance(value, Dice):
            own = Recorder(answers)
            total = own.roll(value)
            if own.thrown:
                throws.append(TableRoll(value, tuple(own.thrown)))
            return total
        if isinstance(value, RecordValue):
            return value._replace(fields=FrozenMap((name, rolled(part)) for name, part in value.fields.items()))
        if is_map(value):
            return FrozenMap((row, rolled(part)) for row, part in value.items())
        return tuple(map(rolled, value)) if is_list(value) else value

    result = rolled(cell)
    return RolledCell(result, tuple(throws))
