"""The range of numbers that each row of a table covers, as written or from its weight."""

from __future__ import annotations

from ...diagnostics import Fault, did_you_mean
from ...model.types import INT, UNKNOWN
from ...model.values import as_a
from ...runtime.dice import Dice
from ...source.yaml.tree import Node, Scalar
from ...syntax.numbers import Range
from ...syntax.tokens import is_id
from ..definitions import Definitions
from ..faults import FaultTracker
from .ranges import check_weight, ranges_by_weight, read_ranges
from .shapes import DeclaredRow, TableShape


def written_ranges(shape: TableShape, faults: FaultTracker) -> list[Range | None]:
    """None stands for a row with `range: none`."""
    if shape.key_type == UNKNOWN:
        raise Fault
    written: list[Node | None] = []
    for row in shape.rows:
        try:
            _check_key(row)
            written.append(written_range(row))
        except Fault as fault:
            faults.add(fault)
            written.append(None)
    return read_ranges(written, shape.key_type == INT, shape.is_percentile, faults)


def written_range(row: DeclaredRow) -> Node:
    return row.body.get("range") or row.key


def _check_key(row: DeclaredRow) -> None:
    key, has_range = row.key, "range" in row.body
    if has_range and not is_id(key.text):
        hint = "give it an id, or drop the `range`"
        raise Fault.at("bad-id", "a row with a `range` needs an id as its key", key.span, hint)
    if not has_range and is_id(key.text):
        if did_you_mean("range", row.body.keys):
            raise Fault  # the misspelt key is reported
        hint = "add `range: ...`, or make the range its key"
        raise Fault.at("missing-value", f"the row `{key.text}` has no `range`", key.span, hint)


def weighted_ranges(shape: TableShape, weights: Scalar, definitions: Definitions) -> tuple[Dice, list[Range | None]]:
    """`weights` names the column."""
    column = shape.columns.get(weights.text)
    if column is None:
        hint = did_you_mean(weights.text, shape.columns, "its columns are")
        hint = hint or f"add `columns: [{{{weights.text}: int}}]`"
        raise Fault.at("unknown-name", f"this table has no column `{weights.text}`", weights.span, hint)
    if column.type == UNKNOWN:
        raise Fault
    if column.type != INT or column.holds_formulas:
        found = "a formula" if column.holds_formulas else column.type.described()
        message = f"a weight is a whole number, and `{column.id}` is {found}"
        raise Fault.at("type-mismatch", message, weights.span, "for fractions, multiply all the weights by one number")
    found_weights = [
        check_weight(as_a(int, definitions.cell(row.value, column.id).value), row.body.get(column.id) or row.key)
        for row in shape.rows
    ]
    return ranges_by_weight(found_weights, weights)
