"""Whether a table's ranges cover what can be looked up: no overlap, no gap, and no row out of reach."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ..diagnostics import Note, Report, Span
from ..runtime.dice import Dice, Pool, fold
from ..runtime.numbers import absolute
from ..syntax.numbers import Range, write_number

# Runs of whole numbers, lowest first. An end is an int, or an infinity.
Runs = list[tuple[Any, Any]]
# Past this many pairs of runs or of numbers, gaps inside the result are no longer looked for.
_MOST_PAIRS = 200_000
_MOST_NAMED = 8
_MOST_EXPLOSIONS = 400


class RowRange(NamedTuple):
    covered: Range
    span: Span


def _merged(runs: Iterable[tuple[Any, Any]]) -> Runs:
    merged: Runs = []
    for low, high in sorted(runs):
        if merged and low <= merged[-1][1] + 1:
            merged[-1] = merged[-1][0], max(high, merged[-1][1])
        else:
            merged.append((low, high))
    return merged


def _hull(runs: Runs) -> Runs:
    return [(runs[0][0], runs[-1][1])]


def _joined(left: Runs, sign: str, right: Runs) -> Runs:
    if sign == "*":
        return _product(left, right)
    if len(left) * len(right) > _MOST_PAIRS:
        left, right = _hull(left), _hull(right)
    if sign == "-":
        right = [(-high, -low) for low, high in right]
    return _merged((a + c, b + d) for a, b in left for c, d in right)


def _product(left: Runs, right: Runs) -> Runs:
    if math.prod(sum(high - low + 1 for low, high in runs) for runs in (left, right)) <= _MOST_PAIRS:
        first, second = ([value for low, high in runs for value in range(low, high + 1)] for runs in (left, right))
        return _merged((a * b, a * b) for a in first for b in second)
    # The test keeps 0 times infinity from being no number.
    corners = [a * b if a and b else 0 for a in _hull(left)[0] for b in _hull(right)[0]]
    return [(min(corners), max(corners))]


def totals(dice: Dice, horizon: int) -> Runs:
    """All that dice can give. Past `horizon`, an exploding die is taken to give every number."""

    def of_pool(pool: Pool) -> Runs:
        faces = pool.faces[:-1] if pool.explodes else pool.faces
        die = [(faces[0], faces[-1])] if isinstance(pool.sides, int) else _merged((face, face) for face in faces)
        if pool.explodes:
            step = pool.faces[-1]
            levels = min(horizon // step + 2, _MOST_EXPLOSIONS)
            shifted = [(low + level * step, high + level * step) for level in range(levels) for low, high in die]
            die = _merged([*shifted, (levels * step + faces[0], math.inf)])
        total: Runs = [(0, 0)]
        count = pool.kept
        # Adds the dice by doubling, so that a thousand of them take ten rounds.
        while count:
            if count % 2:
                total = _joined(total, "+", die)
            count //= 2
            if count:
                die = _joined(die, "+", die)
        return total

    return fold(dice, of_pool, lambda whole: [(whole, whole)], _joined)


def _low(covered: Range) -> tuple[Any, bool]:
    """A key that sorts ranges by where they start."""
    return -math.inf if covered.low is None else covered.low, not covered.low_included


def _high(covered: Range) -> tuple[Any, bool]:
    """A key that sorts ranges by where they end."""
    return math.inf if covered.high is None else covered.high, covered.high_included


def _common(first: Range, second: Range) -> Range:
    lower, upper = max(first, second, key=_low), min(first, second, key=_high)
    return Range(lower.low, upper.high, lower.low_included, upper.high_included)


def in_words(covered: Range) -> str:
    low, high = (None if end is None else write_number(end) for end in (covered.low, covered.high))
    if low is None:
        if high is None:
            return "any number"
        return f"{high} or less" if covered.high_included else f"under {high}"
    if high is None:
        return f"{low} or more" if covered.low_included else f"over {low}"
    if covered.low_included and covered.high_included:
        return low if low == high else f"{low} to {high}"
    start = "from" if covered.low_included else "over"
    end = "up to" if covered.high_included else "under"
    return f"{start} {low} and {end} {high}"


def _named(ranges: Sequence[Range]) -> str:
    words = ", ".join(map(in_words, ranges[:_MOST_NAMED]))
    return f"{words}, and more" if len(ranges) > _MOST_NAMED else words


def whole_numbers(covered: Range) -> Range:
    """The same whole numbers, with both ends included."""
    low, high = covered.low, covered.high
    if low is not None and not covered.low_included:
        low += 1
    if high is not None and not covered.high_included:
        high -= 1
    return Range(low, high)


def _uncovered(rows: Sequence[RowRange]) -> Iterator[Range]:
    """What lies below, between and above the rows, which are sorted."""
    reached: Range | None = None
    for covered, _ in rows:
        if reached is None and covered.low is not None:
            yield Range(None, covered.low, True, not covered.low_included)
        elif reached and reached.high is not None and covered.low is not None:
            yield Range(reached.high, covered.low, not reached.high_included, not covered.low_included)
        reached = max(reached or covered, covered, key=_high)
    if reached is None:
        yield Range(None, None)
    elif reached.high is not None:
        yield Range(reached.high, None, not reached.high_included)


def check_overlaps(rows: Sequence[RowRange], report: Report) -> None:
    furthest = None
    for row in sorted(rows, key=lambda row: _low(row.covered)):
        if furthest and not (shared := _common(furthest.covered, row.covered)).is_empty:
            earlier, later = sorted([furthest.span, row.span], key=lambda span: span.start)
            report.error(
                "overlap", f"two rows both cover {in_words(shared)}", later, None, Note("this is the other", earlier)
            )
        furthest = max(furthest or row, row, key=lambda row: _high(row.covered))


def _gaps(rows: Sequence[RowRange], is_whole: bool) -> list[Range]:
    gaps = _uncovered(sorted(rows, key=lambda row: _low(row.covered)))
    if is_whole:
        gaps = map(whole_numbers, gaps)
    return [gap for gap in gaps if not gap.is_empty]


def _report_gaps(
    table: str, gaps: Sequence[Range], rows: Sequence[RowRange], span: Span, why: str, report: Report
) -> None:
    """Points at the row after the first gap, or else at the last row."""
    first = gaps[0]
    beside: RowRange | None
    if later := [row for row in rows if _low(row.covered) > _low(first)]:
        beside = min(later, key=lambda row: _low(row.covered))
    else:
        beside = max(rows, key=lambda row: _high(row.covered), default=None)
    hint = "widen a row, or add one"
    is_of_fractions = first.low is not None and first.high is not None and not first.low_included
    if is_of_fractions and beside and beside.covered.high is not None:
        end = write_number(beside.covered.high)
        hint = f"fractions fall between the rows; write `up to {end}` to start where the row above ends"
    report.error("gap", f"`{table}` has no row for {_named(gaps)}{why}", beside.span if beside else span, hint)


def check_lookup(
    table: str,
    rows: Sequence[RowRange],
    limits: Range,
    is_whole: bool,
    span: Span,
    report: Report,
) -> None:
    gaps = []
    for gap in _gaps(rows, is_whole):
        # Beyond the first and last rows, only the key's own `min` and `max` must be covered.
        if (gap.low is None and limits.low is None) or (gap.high is None and limits.high is None):
            continue
        if gap.low is None or gap.high is None:
            gap = _common(gap, limits)
        if not gap.is_empty:
            gaps.append(gap)
    if gaps:
        _report_gaps(table, gaps, rows, span, "", report)


def check_roll(table: str, rows: Sequence[RowRange], dice: Dice, span: Span, report: Report) -> None:
    ends = [absolute(end) for covered, _ in rows for end in (covered.low, covered.high) if end is not None]
    runs = totals(dice, int(max(ends, default=0)))
    highs = [high for _, high in runs]
    possible = [Range(None if low == -math.inf else low, None if high == math.inf else high) for low, high in runs]

    def within(covered: Range) -> Iterator[Range]:
        """The parts of a range that the dice can give."""
        for index in range(bisect_left(highs, _low(covered)[0]), len(possible)):
            if (shared := _common(possible[index], covered)).is_empty:
                return
            yield shared

    if gaps := [missed for gap in _gaps(rows, True) for missed in within(gap)]:
        _report_gaps(table, gaps, rows, span, f", which {dice} can give", report)
    for covered, row_span in rows:
        if next(within(covered), None) is None:
            hint = f"{dice} gives {_named(possible)}; to list a row that is never chosen, give it `range: none`"
            report.error("unreachable-row", f"{dice} never gives {in_words(covered)}", row_span, hint)
