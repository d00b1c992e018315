"""Tables: their rows, ranges, cells and conditions."""

from __future__ import annotations

from ..diagnostics import Fault, Note, Span, did_you_mean
from ..model.expressions import Expr, Field
from ..model.rules import ROW, Datum, Row, Slot, Table
from ..model.types import BOOL, DICE, INT, UNKNOWN
from ..model.values import RowValue, as_written
from ..runtime.dice import Dice, Pool, parts_of
from ..source.percentile import is_percentile
from ..source.tree import Entries, Node, Scalar, expression_of
from ..syntax.numbers import Range, read_range, write_number
from ..syntax.tokens import is_id
from . import coverage
from .checker import check_expression
from .context import Context, Spec, TableShape
from .data import read_datum
from .functions import formula_column, missing_cell, read_header
from .names import cells_by_name
from .scope import Scope
from .slots import check_bounds, read_spec, read_specs

_RANGE_FORMS = "a range is `5`, `2-6`, `-3..-1`, `11+`, `over 600`, `up to 400` or `under 0`"


def read_shape(context: Context, table: str) -> TableShape:
    body, faults = context.bodies[table], context.faults
    key_type = INT if "roll" in body else _key_spec(context, body).type if "by" in body else None
    columns = read_specs(context, body, "columns", "a column")
    for name in ("id", "name", "text", *(["range"] if key_type else [])):
        if spec := columns.pop(name, None):
            hint = f"every row may have a `{name}` without it" if name != "id" else "choose another id"
            context.excuse(Fault.at("bad-id", f"a column cannot be called `{name}`", spec.key.span, hint))
    rows: dict[str, tuple[Scalar, Entries]] = {}
    percentile = is_percentile(body, context.source.rules)
    for key, row in body.entries("rows").pairs():
        covered = read_range(key.text, percentile) if key_type and not key.text.isidentifier() else None
        try:
            if covered is None and not key_type:
                _check_plain_row_id(context, table, key)
        except Fault as fault:
            context.excuse(fault)
        name = str(covered or key.text)
        # Rows with one range are reported as an overlap, so both are kept.
        rows[key.text + " " * len(rows) if name in rows else name] = key, _long_row(context, row, columns)
    if context.faults != faults:
        context.faulty.add(table)
    return TableShape(columns, rows, {name: RowValue(index, table, name) for index, name in enumerate(rows)}, key_type)


def _check_plain_row_id(context: Context, table: str, key: Scalar) -> None:
    if not key.text.isidentifier() and read_range(key.text):
        hint = "add `roll:` with its dice, or `by:` with what it is looked up by"
        raise Fault.at(
            "missing-key",
            "this table's rows are ranges, and it does not say of what",
            context.source.rules[table].key.span,
            hint,
        )
    context.check_id(key, "a row", is_word=False)


def _key_spec(context: Context, body: Entries) -> Spec:
    spec = read_spec(context, body.values["by"], "a table's key", {})
    if spec.type != UNKNOWN and (not spec.type.is_numeric or spec.type.optional):
        context.excuse(
            Fault.at(
                "type-mismatch", f"a table is looked up by a number, not by {spec.type.described()}", spec.key.span
            )
        )
        return spec._replace(type=UNKNOWN)
    return spec


def _long_row(context: Context, row: Node, columns: dict[str, Spec]) -> Entries:
    """A row that is only a wording is its name."""
    if isinstance(row, Entries) and not (
        row.keys and all(key in context.wordings.languages and key not in columns for key in row.keys)
    ):
        return row
    long = Entries(True, row.file, row.start, row.end)
    long.put(Scalar("name", "", row.file, row.start, row.end), row)
    return long


def read_ranges(context: Context, table: str) -> list[Range | None]:
    shape, body = context.shape(table), context.bodies[table]
    if shape.key_type == UNKNOWN:
        raise Fault
    ranges: list[Range | None] = []
    above: Range | None = None
    percentile, faults = is_percentile(body, context.source.rules), context.faults
    for key, row in shape.rows.values():
        try:
            ranges.append(_read_range(key, row, above, shape.key_type == INT, percentile))
            above = ranges[-1] or above
        except Fault as fault:
            context.excuse(fault)
            above = None
    if context.faults != faults:
        raise Fault
    return ranges


def _range_node(key: Scalar, row: Entries) -> Node:
    return row.get("range") or key


def _read_range(key: Scalar, row: Entries, above: Range | None, is_whole: bool, percentile: bool) -> Range | None:
    node = _range_node(key, row)
    if node is not key and not is_id(key.text):
        raise Fault.at(
            "bad-id", "a row with a `range` needs an id as its key", key.span, "give it an id, or drop the `range`"
        )
    if node is key and is_id(key.text):
        hint: str | None = "add `range: ...`, or make the range its key"
        raise (
            Fault()
            if did_you_mean("range", row.keys)
            else Fault.at("missing-value", f"the row `{key.text}` has no `range`", key.span, hint)
        )
    if isinstance(node, Scalar) and node.text == "none":
        return None
    covered = read_range(node.text, percentile) if isinstance(node, Scalar) else None
    if covered is None:
        raise Fault.at("bad-range", f"`{node.span.text}` is not a range", node.span, _RANGE_FORMS)
    if is_whole and any(end is not None and end.denominator != 1 for end in (covered.low, covered.high)):
        raise Fault.at(
            "bad-range", "this table is looked up by whole numbers, and this range has a fraction", node.span
        )
    if covered.follows and above:
        if above.high is None:
            raise Fault.at("bad-range", "this starts where the row above ends, and that row has no end", node.span)
        covered = covered._replace(low=above.high, low_included=not above.high_included)
    covered = coverage.whole_numbers(covered) if is_whole else covered
    if covered.is_empty:
        assert covered.low is not None and covered.high is not None
        hint = "`00` is 100 only under `roll: d100`" if node.span.text.endswith("00") and not covered.high else None
        message = f"this range would run backwards, from {write_number(covered.low)} to {write_number(covered.high)}"
        raise Fault.at("bad-range", message, node.span, hint)
    return covered


def read_cell(context: Context, row: RowValue, column: str) -> Datum:
    shape = context.shape(row.table)
    (key, body), spec = shape.rows[row.id], shape.columns[column]
    node = body.get(column) or spec.details.get("default")
    if node is None:
        if spec.has_default:
            return Datum(None)
        raise missing_cell(key, body, spec, shape.columns)
    # Only a cell that names a rule can be part of a circle.
    if isinstance(node, Scalar) and (spec.type.kind == "text" or not node.text[:1].isalpha()):
        return read_datum(context, node, spec.type)
    return context.resolver.resolve(
        f"{row.table}.{row.id}.{column}", node.span, lambda: read_datum(context, node, spec.type)
    )


def read_table(context: Context, table: str) -> Table:
    shape, body, header = context.shape(table), context.bodies[table], read_header(context, table)
    formula_ids = [name for name, spec in shape.columns.items() if "inputs" in spec.details]
    columns = {
        name: context.slot(formula_column(spec) if name in formula_ids else spec)
        for name, spec in shape.columns.items()
    }
    by = context.slot(_key_spec(context, body)) if "by" in body else None
    roll = None
    ranges: list[Range | None] = [None] * len(shape.rows)
    try:
        if "roll" in body:
            roll = _read_roll(context, body)
        if shape.key_type:
            ranges = context.ranges(table)
            placed = [(covered, _range_node(*row).span) for covered, row in zip(ranges, shape.rows.values()) if covered]
            coverage.check_overlaps(placed, context.report)
            if roll:
                coverage.check_roll(table, placed, roll, header.span, context.report)
            elif by:
                coverage.check_lookup(table, placed, by.min, by.max, by.type == INT, header.span, context.report)
    except Fault as fault:
        context.excuse(fault)
    plain = [slot for name, slot in columns.items() if name not in formula_ids]
    known = ["name", "text", *columns, *(["range"] if shape.key_type else [])]
    rows = tuple(
        _read_row(context, value, covered, plain, known) for value, covered in zip(shape.values.values(), ranges)
    )
    formulas = {name: context.function(f"{table}.{name}") for name in formula_ids}
    return Table(header, tuple(columns.values()), rows, formulas, by, roll, _check_conditions(context, table, rows))


def _read_roll(context: Context, body: Entries) -> Dice:
    if "by" in body:
        raise Fault.at(
            "wrong-shape",
            "a table has `by` or `roll`, not both",
            body.keys["roll"].span,
            "a `roll` table can be looked up too",
        )
    dice: Dice = read_datum(context, body.values["roll"], DICE).value
    if not any(isinstance(part, Pool) for part in parts_of(dice)):
        raise Fault.at("bad-dice", f"`{dice}` has no dice in it", body.values["roll"].span, f"did you mean `d{dice}`?")
    return dice


def _read_row(context: Context, value: RowValue, covered: Range | None, columns: list[Slot], known: list[str]) -> Row:
    key, body = context.shape(value.table).rows[value.id]
    for name, stray in body.keys.items():
        if name not in known:
            hint = did_you_mean(name, [other for other in known if other not in body])
            hint = hint or (
                "`range` is for tables with `by` or `roll`" if name == "range" else "add it to the table's `columns`"
            )
            context.report.error("unknown-key", f"`{value.table}` has no column `{name}`", stray.span, hint)
    cells = {}
    for column in columns:
        try:
            cells[column.id] = cell = context.cell(value, column.id)
            check_bounds(context, column, cell.value, body.get(column.id) or key)
        except Fault as fault:
            context.excuse(fault)
    label, text = context.wordings.literal(body.get("name")), context.prose(body.get("text"))
    return Row(value.id, key.text.isidentifier(), key.span, label, text, covered, cells)


def _check_conditions(context: Context, table: str, rows: tuple[Row, ...]) -> tuple[Expr, ...]:
    shape = context.shape(table)
    scope = Scope()
    scope.aliases = cells_by_name(context, table)
    conditions = []
    for node in context.bodies[table].items("require"):
        faults = context.faults
        condition = check_expression(context, node, scope, BOOL, "`require`")
        if condition.rolls or context.needs_procedure(condition):
            context.report.error("wrong-use", "a condition on rows cannot roll dice or run a procedure", node.span)
        if context.faults != faults or context.calls_faulty(condition):
            continue
        conditions.append(condition)
        read = list(
            dict.fromkeys(
                part.name for part in condition.walk() if part in scope.aliases.values() and isinstance(part, Field)
            )
        )
        for value, row in zip(shape.values.values(), rows):
            try:
                if all(name in row.cells for name in read) and not context.fold(condition, row.span, {ROW: value}):
                    raise _broken_condition(row, read, expression_of(node).text, node.span)
            except Fault as fault:
                context.excuse(fault)
    return tuple(conditions)


def _broken_condition(row: Row, read: list[str], condition: str, span: Span) -> Fault:
    cells = ((name, row.cells[name].value) for name in read)
    hint = ", ".join(f"`{name}` is {as_written(value)}" for name, value in cells)
    return Fault.at(
        "row-condition",
        f"the row `{row.id}` breaks `{condition}`",
        row.span,
        hint or None,
        Note("the table requires it here", span),
    )
