"""What one call, roll or look-up of `rulesc run` gives, in words."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..book.sections.tables import cell_of
from ..execute.executor import Executor
from ..execute.table_rolls import RolledCell, TableRoll, column_for, keys_given, roll_cell, roll_cells, row_for
from ..model.rules import Datum, Function, Slot, Table
from ..model.types import row_of
from ..model.values import RecordValue, RowValue, Value, as_a, as_list
from ..runtime.explaining import Explanation, Step
from ..runtime.rolling import Recorder
from ..wording.voice import Voice
from ..wording.words import plain

Cells = Mapping[str, RolledCell]


class RunOutput(NamedTuple):
    """`explanation` and `cells` are None unless they were asked for."""

    result: Value
    lines: Sequence[str]
    explanation: Explanation[object] | None
    cells: Cells | None


class RuleRunner:
    """Each method takes its faces from a `roller` that has thrown none yet."""

    def __init__(self, executor: Executor, voice: Voice, explains: bool, rolls_cells: bool) -> None:
        self._executor = executor
        self._voice = voice
        self._explains = explains
        self._rolls_cells = rolls_cells

    def call(self, function: Function, given: Mapping[str, Datum], roller: Recorder) -> RunOutput:
        executor, explanation = self._executor, None
        if self._explains:
            explanation = executor.explain(function, given, roller, self._voice.language)
            result = executor.to_model(explanation.result, function.type)
        else:
            result = executor.to_model(executor.call(function, given, roller), function.type)
        if not self._rolls_cells:
            return RunOutput(result, self._result_lines(function, result), explanation, None)
        if not isinstance(result, RowValue):
            return RunOutput(result, self._result_lines(function, result), explanation, {})
        cells = roll_cells(executor, result, roller)
        lines = self._cell_lines(result, cells)
        if explanation is not None:
            explanation = replace(explanation, steps=(*explanation.steps, *_steps(lines)))
        title = self._named(self._voice.label(function.outputs[0]), self._voice.row_name(result))
        return RunOutput(result, [title, *lines], explanation, cells)

    def roll(self, table: Table, roller: Recorder) -> RunOutput:
        row = as_a(RowValue, self._executor.to_model(self._executor.table(table).roll(dice=roller), row_of(table.id)))
        how = self._thrown(TableRoll(table.roll, tuple(roller.thrown)))
        return self._row(row, roller, how, has_formulas=self._rolls_cells)

    def named_row(self, row: RowValue, roller: Recorder) -> RunOutput:
        return self._row(row, roller, "", has_formulas=True)

    def look_up(self, table: Table, given: Mapping[str, Datum], roller: Recorder) -> RunOutput:
        keys = keys_given(table, given)
        row = row_for(table, keys[0][1])
        if table.across:
            return self._crossing(table, row, keys, roller)
        slot, key = keys[0]
        if table.roll and not table.by:
            how = plain(self._voice.say("told.rolled", self._voice.value(key), self._voice.dice(table.roll)))
        else:
            how = self._voice.stated(slot, key)
        return self._row(row, roller, how, has_formulas=True)

    def _row(self, row: RowValue, roller: Recorder, how: str, has_formulas: bool) -> RunOutput:
        """`how` says what chose the row."""
        voice = self._voice
        cells = roll_cells(self._executor, row, roller) if self._rolls_cells else None
        title = f"{voice.text(voice.ruleset.table(row.table).header.name)}: {voice.row_name(row)}"
        lines = self._cell_lines(row, cells or {}, has_formulas)
        return RunOutput(row, [title, *lines], self._explanation(row, title, how, lines, cells, roller), cells)

    def _crossing(self, table: Table, row: RowValue, keys: Sequence[tuple[Slot, Value]], roller: Recorder) -> RunOutput:
        """The cell of a two-way table."""
        assert table.across
        voice, slot, column = self._voice, table.across.cell, column_for(table, keys[1][1])
        result = table.rows[row.position].cells[column.id].value
        title, lines = voice.labelled(slot, result), []
        cells: Cells | None = None
        if self._rolls_cells and isinstance(result, RowValue):
            cells = roll_cells(self._executor, result, roller)
            title, lines = self._named(voice.label(slot), voice.row_name(result)), self._cell_lines(result, cells)
        elif self._rolls_cells:
            cells = {slot.id: roll_cell(result, roller)}
            title = self._rolled_line(voice.label(slot), slot, cells[slot.id])
        stated = [voice.stated(axis, key) for axis, key in keys]
        headings = (voice.row_name(row), voice.column_label(table, column))
        # A heading is worth a line where it is a range, and not just the key again.
        working = [
            plain(voice.say("told.sets", said, heading))
            for said, heading, (axis, key) in zip(stated, headings, keys)
            if axis.type.is_numeric and heading != voice.value(key, axis._replace(signed=False))
        ]
        explanation = self._explanation(result, title, "; ".join(stated), [*working, *lines], None, roller)
        return RunOutput(result, [title, *lines], explanation, cells)

    def _explanation(
        self, result: Value, title: str, how: str, lines: Sequence[str], cells: Cells | None, roller: Recorder
    ) -> Explanation[object] | None:
        if not self._explains:
            return None
        summary = Step(0, _one_line(f"{title} ({how})" if how else title))
        # The one line of the brief form would otherwise lose what was rolled.
        rolled = []
        if cells and isinstance(result, RowValue):
            table = self._voice.ruleset.table(result.table)
            columns = [column for column in table.columns if column.id in cells and cells[column.id].throws]
            rolled = [self._rolled_line(self._label(table, column), column, cells[column.id]) for column in columns]
        return Explanation(result, (summary, *_steps(lines)), tuple(roller.thrown), _one_line("; ".join(rolled)))

    def _cell_lines(self, value: RowValue, rolled: Cells, has_formulas: bool = True) -> list[str]:
        """With `has_formulas`, one that was not worked out is given in words."""
        voice = self._voice
        table, row = voice.ruleset.table(value.table), voice.ruleset.row(value)
        lines = []
        for column in table.columns:
            label = self._label(table, column)
            if column.hidden:
                continue
            if column.id in rolled:
                lines.append(self._rolled_line(label, column, rolled[column.id]))
            elif column.id in row.cells:
                lines.append(self._named(label, voice.value(row.cells[column.id].value, column)))
            elif has_formulas:
                lines.append(self._named(label, plain(cell_of(voice, table, value.position, column))))
        return lines + [plain(block.text) for block in voice.prose(row.text)]

    def _label(self, table: Table, column: Slot) -> str:
        label = self._voice.column_label(table, column)
        if table.across and table.across.by.type.is_numeric:
            return f"{self._voice.label(table.across.by)} {label}"
        return label

    def _rolled_line(self, label: str, slot: Slot, cell: RolledCell) -> str:
        line = self._named(label, self._voice.value(cell.value, slot))
        if self._explains:
            rolls = [self._thrown(throw) for throw in cell.throws]
        else:
            rolls = [self._voice.dice(throw.dice) for throw in cell.throws if throw.dice]
        return f"{line} ({'; '.join(rolls)})" if rolls else line

    def _thrown(self, throw: TableRoll) -> str:
        voice, faces = self._voice, ", ".join(map(str, throw.faces))
        if throw.dice is None:
            return plain(voice.say("example.dice", faces))
        return plain(voice.say("told.rolled", faces, voice.dice(throw.dice)))

    def _named(self, label: str, text: str) -> str:
        return plain(self._voice.say("expression.named", label, text))

    def _result_lines(self, function: Function, result: Value) -> list[str]:
        voice = self._voice
        if isinstance(result, RecordValue):
            parts = [(slot, result.fields[slot.id]) for slot in voice.ruleset.parts_of(function.type)]
        else:
            parts = [(function.outputs[0], result)]
        lines = []
        for slot, value in parts:
            if slot.type.kind == "list" and slot.type.inner.kind in ("text", "record") and value:
                lines += [f"{voice.label(slot)}:", *(f"  - {voice.value(item)}" for item in as_list(value))]
            else:
                lines.append(voice.labelled(slot, value))
        return lines


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _steps(lines: Sequence[str]) -> list[Step]:
    return [Step(1, _one_line(line)) for line in lines]
