"""Two-way tables."""

from __future__ import annotations

from ...diagnostics import Fault, did_you_mean
from ...model.rules import Across, Header, Row, Slot, Table
from ...model.types import INT
from ...syntax.numbers import Range
from ..expressions.environment import Environment
from ..faults import FaultTracker
from ..values.bounds import check_bounds
from . import coverage
from .axes import DeclaredAxis


def read_two_way_table(header: Header, environment: Environment, faults: FaultTracker) -> Table:
    definitions = environment.definitions
    axes, shape = environment.shapes.two_way(header.id), environment.shapes.table(header.id)
    down, across, cell = (definitions.slot(slot) for slot in (axes.down.by, axes.across.by, axes.cell))
    if not cell.is_named and cell.id == "cell":
        cell = cell._replace(name=header.name)
    _check_coverage(header, axes.down, down, "row", faults)
    _check_coverage(header, axes.across, across, "column", faults)
    rows = []
    for (value, key, body), covered in zip(shape.rows, axes.down.ranges):
        for name, stray in body.keys.items():
            if name not in shape.columns:
                hint = did_you_mean(name, shape.columns, "its headings are")
                faults.report.error("unknown-key", f"`{header.id}` has no heading `{name}`", stray.span, hint)
        cells = {}
        for name in shape.columns:
            try:
                cells[name] = definitions.cell(value, name)
                check_bounds(definitions, cell, cells[name].value, body.get(name) or key)
            except Fault as fault:
                faults.add(fault)
        rows.append(Row(value.id, key.text.isidentifier(), key.span, None, None, covered, cells))
    columns = tuple(cell._replace(id=name, span=column.key.span) for name, column in shape.columns.items())
    second = Across(across, tuple(axes.across.ranges), cell)
    return Table(header, columns, tuple(rows), {}, down, None, (), across=second)


def _check_coverage(header: Header, axis: DeclaredAxis, by: Slot, noun: str, faults: FaultTracker) -> None:
    if by.type.is_numeric:
        placed = zip(axis.ranges, axis.headings)
        ranges = [coverage.RowRange(covered, heading.span) for covered, heading in placed if covered]
        checker = coverage.Coverage(header.id, header.span, ranges, faults.report, noun)
        checker.check_overlaps()
        checker.check_lookup(Range(by.min, by.max), by.type == INT)
