"""Reads the ranges of a table's rows, of its headings, or of random results."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from ...diagnostics import Fault
from ...runtime.dice import Dice, pool_of
from ...runtime.limits import MOST_SIDES
from ...source.yaml.tree import Node, Scalar
from ...syntax.numbers import Range, read_range, write_number
from ..faults import FaultTracker
from .coverage import whole_numbers

_RANGE_FORMS = "a range is `5`, `2-6`, `-3..-1`, `11+`, `over 600`, `up to 400` or `under 0`"


def read_ranges(
    written: Sequence[Node | None], is_whole: bool, is_percentile: bool, faults: FaultTracker
) -> list[Range | None]:
    """Gives None for a range that is `none`. If any has a fault, all are reported and `Fault` is raised.

    None in `written` stands for one whose fault is reported already.
    """
    ranges: list[Range | None] = []
    above: Range | None = None
    for node in written:
        try:
            if node is None:
                raise Fault
            covered = _read_range(node, above, is_whole, is_percentile)
        except Fault as fault:
            faults.add(fault)
            above = None
        else:
            ranges.append(covered)
            above = covered or above
    if len(ranges) < len(written):
        raise Fault
    return ranges


def _read_range(node: Node, above: Range | None, is_whole: bool, is_percentile: bool) -> Range | None:
    if isinstance(node, Scalar) and node.text == "none":
        return None
    covered = read_range(node.text, is_percentile) if isinstance(node, Scalar) else None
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
    if is_whole:
        covered = whole_numbers(covered)
    if covered.is_empty:
        assert covered.low is not None and covered.high is not None
        hint = "`00` is 100 only under `roll: d100`" if node.span.text.endswith("00") and not covered.high else None
        message = f"this range would run backwards, from {write_number(covered.low)} to {write_number(covered.high)}"
        raise Fault.at("bad-range", message, node.span, hint)
    return covered


def ranges_by_weight(weights: Sequence[int], written: Node) -> tuple[Dice, list[Range | None]]:
    """One die, and the faces that each weight takes of it, in order. A weight of 0 takes none."""
    if not 1 <= sum(weights) <= MOST_SIDES:
        message = (
            f"the weights add up to {write_number(sum(weights))}, and their die must have 1 to {MOST_SIDES:,} sides"
        )
        raise Fault.at("bad-dice", message, written.span)
    ends = list(accumulate(weights))
    ranges = [Range(end - weight + 1, end) if weight else None for weight, end in zip(weights, ends)]
    return pool_of("", 1, ends[-1]), ranges


def check_weight(weight: int, written: Node) -> int:
    if weight < 0:
        raise Fault.at("out-of-range", f"a weight is 0 or more, not {weight}", written.span)
    return weight
