"""Tables: their rows, cells and conditions."""

from __future__ import annotations

from ...diagnostics import Fault, Note, did_you_mean
from ...model.expressions import Expr, Field, Variable
from ...model.rules import ROW, ColumnId, Header, Row, Slot, Table
from ...model.types import BOOL, INT
from ...model.values import as_written
from ...runtime.dice import Dice, parts_of
from ...runtime.pool import Pool
from ...source.yaml.tree import Node, expression_of
from ...syntax.numbers import Range
from ..expressions.constant_folder import ConstantFolder
from ..expressions.environment import Environment
from ..expressions.scope import Scope
from ..expressions.type_checker import check_expression
from ..faults import FaultTracker
from ..prose_queue import ProseQueue
from ..values.bounds import check_bounds
from ..wordings import Wordings
from . import coverage
from .row_ranges import written_range
from .shapes import DeclaredRow


class TableReader:
    """Reads one table."""

    def __init__(
        self,
        header: Header,
        environment: Environment,
        folder: ConstantFolder,
        wordings: Wordings,
        prose: ProseQueue,
        faults: FaultTracker,
    ) -> None:
        self._header = header
        self._body = environment.declarations.bodies[header.id]
        self._shape = environment.shapes.table(header.id)
        self._environment = environment
        self._definitions = environment.definitions
        self._folder = folder
        self._wordings = wordings
        self._prose = prose
        self._faults = faults

    def read(self) -> Table:
        table, shape, definitions = self._header.id, self._shape, self._definitions
        columns = tuple(definitions.slot(column.without_formulas()) for column in shape.columns.values())
        by = definitions.slot(self._environment.shapes.lookup_key(table)) if "by" in self._body else None
        roll = None
        ranges: list[Range | None] = [None for _ in shape.rows]
        try:
            if "roll" in self._body:
                roll = self._read_roll()
            if shape.key_type:
                ranges = definitions.ranges(table)
                self._check_coverage(ranges, roll, by)
        except Fault as fault:
            self._faults.add(fault)
        formula_ids = [name for name, column in shape.columns.items() if column.holds_formulas]
        plain = [column for column in columns if column.id not in formula_ids]
        rows = tuple(self._read_row(row, covered, plain) for row, covered in zip(shape.rows, ranges))
        formulas = {name: definitions.column(ColumnId(table, name)) for name in formula_ids}
        conditions, layout = self._check_conditions(rows), self._body.text("layout", "table")
        weights = shape.weights.text if shape.weights else None
        return Table(self._header, columns, rows, formulas, by, roll, conditions, weights, layout)

    def _read_roll(self) -> Dice:
        dice = self._definitions.dice(self._header.id)
        if not any(isinstance(part, Pool) for part in parts_of(dice)):
            span = self._body.values["roll"].span
            raise Fault.at("bad-dice", f"`{dice}` has no dice in it", span, f"did you mean `d{dice}`?")
        return dice

    def _check_coverage(self, ranges: list[Range | None], roll: Dice | None, by: Slot | None) -> None:
        table, span, report = self._header.id, self._header.span, self._faults.report
        rows = [
            coverage.RowRange(covered, written_range(row).span)
            for covered, row in zip(ranges, self._shape.rows)
            if covered
        ]
        checker, errors_before = coverage.Coverage(table, span, rows, report), report.errors
        checker.check_overlaps()
        if by:
            checker.check_lookup(Range(by.min, by.max), by.type == INT)
        # What the dice miss has most often just been reported as what `by` does.
        if roll and not (by and report.errors != errors_before):
            checker.check_roll(roll, Range(by.min, by.max) if by else None)

    def _read_row(self, row: DeclaredRow, covered: Range | None, columns: list[Slot]) -> Row:
        value, key, body = row
        row_keys = [*self._shape.row_keys, "effects"]
        for name, stray in body.keys.items():
            if name not in self._shape.columns and name not in row_keys:
                message = f"`{value.table}` has no column `{name}`"
                self._faults.report.error("unknown-key", message, stray.span, self._advice_on_stray(row, name))
        if self._shape.weights and "range" in body:
            message = "this table's ranges are worked out from its weights"
            self._faults.report.error("unknown-key", message, body.keys["range"].span, "delete the `range`")
        cells = {}
        for column in columns:
            try:
                cells[column.id] = cell = self._definitions.cell(value, column.id)
                check_bounds(self._definitions, column, cell.value, body.get(column.id) or key)
            except Fault as fault:
                self._faults.add(fault)
        label, text = self._wordings.literal(body.get("name")), self._prose.add(body.get("text"))
        if label is None and key.text.isidentifier():
            self._wordings.of_id(key.text)  # so that it is known to need a translation
        return Row(value.id, key.text.isidentifier(), key.span, label, text, covered, cells)

    def _advice_on_stray(self, row: DeclaredRow, name: str) -> str:
        unused = [key for key in (*self._shape.row_keys, "effects", *self._shape.columns) if key not in row.body]
        if suggestion := did_you_mean(name, unused):
            return suggestion
        return "`range` is for tables with `by` or `roll`" if name == "range" else "add it to the table's `columns`"

    def _check_conditions(self, rows: tuple[Row, ...]) -> tuple[Expr, ...]:
        call_graph = self._environment.call_graph
        scope = Scope()
        scope.aliases = self._environment.cells_by_name(self._header.id)
        conditions = []
        for written in self._body.items("require"):
            faults_before = self._faults.count
            condition = check_expression(self._environment, self._faults, written, scope, BOOL, "`require`")
            if condition.effects or call_graph.needs_procedure(condition):
                message = "a condition on rows cannot roll dice or run a procedure"
                self._faults.report.error("wrong-use", message, written.span)
            if self._faults.count == faults_before and not call_graph.calls_faulty(condition):
                conditions.append(condition)
                self._check_rows_meet(condition, written, rows)
        return tuple(conditions)

    def _check_rows_meet(self, condition: Expr, written: Node, rows: tuple[Row, ...]) -> None:
        columns = _columns_read_by(condition)
        for value, row in zip(self._shape.values, rows):
            if not all(name in row.cells for name in columns):
                continue  # the faulty cell is reported
            try:
                if not self._folder.fold(condition, row.span, {ROW: value}):
                    raise _broken_condition(row, columns, written)
            except Fault as fault:
                self._faults.add(fault)


def _columns_read_by(condition: Expr) -> list[str]:
    columns: list[str] = []
    for node in condition.walk():
        match node:
            case Field(args=(Variable(name=owner),)) if owner == ROW and node.name not in columns:
                columns.append(node.name)
    return columns


def _broken_condition(row: Row, columns: list[str], condition: Node) -> Fault:
    message = f"the row `{row.id}` breaks `{expression_of(condition).text}`"
    hint = ", ".join(f"`{name}` is {as_written(row.cells[name].value)}" for name in columns)
    return Fault.at(
        "row-condition", message, row.span, hint or None, Note("the table requires it here", condition.span)
    )
