"""What one call, roll or look-up of `rulesc run` gives, in words."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..book.sections.cells import cell_of
from ..execute.executor import Executor
from ..execute.table_rolls import RolledCell, TableRoll, column_for, keys_given, roll_cell, roll_cells, row_for
from ..model.rules import Datum, Function, Slot, Table
from ..model.types import row_of
from ..model.values import RecordValue, RowValue, Value, as_a
from ..runtime.answers import Recorder
from ..runtime.explain.explanation import Explanation, Step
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
    """Each method takes its faces from `answers`, which has thrown none yet."""

    def __init__(self, executor: Executor, voice: Voice, explains: bool, rolls_cells: bool) -> None:
        self._executor = executor
        self._voice = voice
        self._explains = explains
        self._rolls_cells = rolls_cells

    def call(self, function: Function, given: Mapping[str, Datum], answers: Recorder) -> RunOutput:
        executor, explanation = self._executor, None
        if self._explains:
            explanation = executor.explain(function, given, answers, self._voice.language)
            result = executor.to_model(explanation.result, function.type)
        else:
            result = executor.to_model(executor.call(function, given, answers), function.type)
        if not self._rolls_cells:
            return RunOutput(result, self._result_lines(function, result), explanation, None)
        if not isinstance(result, RowValue):
            return RunOutput(result, self._result_lines(function, result), explanation, {})
        cells = roll_cells(executor, result, answers)
        lines = self._cell_lines(result, cells)
        if explanation is not None:
            explanation = replace(explanation, steps=(*explanation.steps, *_steps(lines)))
        title = self._named(self._voice.label(function.outputs[0]), self._voice.row_name(result))
        return RunOutput(result, [title, *lines], explanation, cells)

    def roll(self, table: Table, answers: Recorder) -> RunOutput:
        told = self._executor.explain_table(table, (), answers, self._voice.language) if self._explains else None
        rolled = told.result if told is not None else self._executor.table(table).roll(dice=answers)
        return self._row(
            as_a(RowValue, self._executor.to_model(rolled, row_of(table.id))), answers, told, self._rolls_cells
        )

    def named_row(self, row: RowValue, answers: Recorder) -> RunOutput:
        answer = self._row(row, answers, None, has_formulas=True)
        if not self._explains:
            return answer
        title, *lines = answer.lines
        steps = (Step(0, _one_line(title)), *_steps(lines))
        return answer._replace(explanation=Explanation(row, steps, (), "", (), row.id))

    def look_up(self, table: Table, given: Mapping[str, Datum], answers: Recorder) -> RunOutput:
        voice, keys = self._voice, [key for _, key in keys_given(table, given)]
        row = row_for(table, keys[0])
        column = column_for(table, keys[1]) if table.across else None
        told = self._executor.explain_table(table, keys, answers, voice.language) if self._explains else None
        if not table.across or not column:
            return self._row(row, answers, told, has_formulas=True)
        slot, result = table.across.cell, table.rows[row.position].cells[column.id].value
        if not self._rolls_cells:
            return RunOutput(result, [voice.labelled(slot, result)], told, None)
        if isinstance(result, RowValue):
            return self._row(result, answers, told, has_formulas=True, label=voice.label(slot))
        cells = {slot.id: roll_cell(result, answers)}
        line = self._rolled_line(voice.label(slot), slot, cells[slot.id])
        return RunOutput(result, [line], self._with_cells(told, [line]), cells)

    def _row(
        self, row: RowValue, answers: Recorder, told: Explanation[object] | None, has_formulas: bool, label: str = ""
    ) -> RunOutput:
        voice = self._voice
        cells = roll_cells(self._executor, row, answers) if self._rolls_cells else None
        title = self._named(label or voice.text(voice.ruleset.table(row.table).header.name), voice.row_name(row))
        lines = self._cell_lines(row, cells or {}, has_formulas)
        return RunOutput(row, [title, *lines], self._with_cells(told, lines) if cells else told, cells)

    def _with_cells(self, told: Explanation[object] | None, lines: Sequence[str]) -> Explanation[object] | None:
        """With the cells as they were rolled, in place of the cells as they are written."""
        if told is None:
            return None
        return replace(told, steps=(told.steps[0], *_steps(lines)), _main_roll=_one_line("; ".join(lines)))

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
            rolls = [self._voice.value(throw.dice) for throw in cell.throws if throw.dice]
        return f"{line} ({'; '.join(rolls)})" if rolls else line

    def _thrown(self, throw: TableRoll) -> str:
        voice, faces = self._voice, ", ".join(map(str, throw.faces))
        if throw.dice is None:
            return plain(voice.say("example.dice", faces))
        return plain(voice.say("told.rolled", faces, voice.value(throw.dice)))

    def _named(self, label: str, text: str) -> str:
        return self._voice.values.named(label, text)

    def _result_lines(self, function: Function, result: Value) -> list[str]:
        voice = self._voice
        if isinstance(result, RecordValue):
            parts = [(slot, result.fields[slot.id]) for slot in voice.ruleset.parts_of(function.type)]
        else:
            parts = [(function.outputs[0], result)]
        return voice.values.lines((voice.values.label(slot), value) for slot, value in parts)


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _steps(lines: Sequence[str]) -> list[Step]:
    return [Step(1, _one_line(line)) for line in lines]
