"""The range of numbers that each row of a table covers."""

from __future__ import annotations

from ..diagnostics import Fault, did_you_mean
from ..model.types import INT, UNKNOWN
from ..source.tree import Node, Scalar
from ..syntax.numbers import Range, read_range, write_number
from ..syntax.tokens import is_id
from .coverage import whole_numbers
from .faults import Faults
from .shapes import DeclaredRow, TableShape

_RANGE_FORMS = "a range is `5`, `2-6`, `-3..-1`, `11+`, `over 600`, `up to 400` or `under 0`"


def read_ranges(shape: TableShape, faults: Faults) -> list[Range | None]:
    """None stands for a row with `range: none`. If any row has a fault, all are reported and `Fault` is raised."""
    if shape.key_type == UNKNOWN:
        raise Fault
    ranges: list[Range | None] = []
    above: Range | None = None
    for row in shape.rows:
        try:
            covered = _read_range(shape, row, above)
        except Fault as fault:
            faults.add(fault)
            above = None
        else:
            ranges.append(covered)
            above = covered or above
    if len(ranges) < len(shape.rows):
        raise Fault
    return ranges


def written_range(row: DeclaredRow) -> Node:
    return row.body.get("range") or row.key


def _read_range(shape: TableShape, row: DeclaredRow, above: Range | None) -> Range | None:
    key, node = row.key, written_range(row)
    if node is not key and not is_id(key.text):
        hint: str | None = "give it an id, or drop the `range`"
        raise Fault.at("bad-id", "a row with a `range` needs an id as its key", key.span, hint)
    if node is key and is_id(key.text):
        if did_you_mean("range", row.body.keys):
            raise Fault  # the misspelt key is reported
        hint = "add `range: ...`, or make the range its key"
        raise Fault.at("missing-value", f"the row `{key.text}` has no `range`", key.span, hint)
    if isinstance(node, Scalar) and node.text == "none":
        return None
    covered = read_range(node.text, shape.is_percentile) if isinstance(node, Scalar) else None
    if covered is None:
        raise Fault.at("bad-range", f"`{node.span.text}` is not a range", node.span, _RANGE_FORMS)
    is_whole = shape.key_type == INT
    if is_whole and any(end is not None and end.denominator != 1 for end in (covered.low, covered.high)):
        raise Fault.at(
            "bad-range", "this table is looked up by whole numbers, and this range has a fraction", node.span
        )
    if covered.follows and above:
        if above.high is None:
            raise Fault.at("bad-range", "this starts where the row above ends, and that row has no end", node.span)
        covered = covered._replace(low=above.high, low_included=not above.high_included)
    if is_whole:
        covered = whole_numbers(covered)
    if covered.is_empty:
        assert covered.low is not None and covered.high is not None
        hint = "`00` is 100 only under `roll: d100`" if node.span.text.endswith("00") and not covered.high else None
        message = f"this range would run backwards, from {write_number(covered.low)} to {write_number(covered.high)}"
        raise Fault.at("bad-range", message, node.span, hint)
    return covered
