"""Whether a table's ranges cover what can be looked up: no overlap, no gap, and no row out of reach."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ...diagnostics import Note, Report, Span
from ...runtime.dice import Dice
from ...runtime.errors import LimitError
from ...runtime.numbers import absolute
from ...syntax.numbers import Range, write_number
from .dice_totals import totals

_MOST_NAMED = 8


class RowRange(NamedTuple):
    covered: Range
    span: Span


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


class Coverage(NamedTuple):
    """The checks of one rule's ranges. `noun` is what has a range: a row, a column or a result."""

    rule: str
    span: Span
    rows: Sequence[RowRange]
    report: Report
    noun: str = "row"

    def check_overlaps(self) -> None:
        furthest = None
        for row in sorted(self.rows, key=lambda row: _low(row.covered)):
            if furthest and not (shared := _common(furthest.covered, row.covered)).is_empty:
                earlier, later = sorted([furthest.span, row.span], key=lambda span: span.start)
                message = f"two {self.noun}s both cover {in_words(shared)}"
                self.report.error("overlap", message, later, None, Note("this is the other", earlier))
            furthest = max(furthest or row, row, key=lambda row: _high(row.covered))

    def check_lookup(self, limits: Range, is_whole: bool) -> None:
        gaps = []
        for gap in self._gaps(is_whole):
            # Beyond the first and last rows, only the key's own `min` and `max` must be covered.
            if (gap.low is None and limits.low is None) or (gap.high is None and limits.high is None):
                continue
            if gap.low is None or gap.high is None:
                gap = _common(gap, limits)
            if not gap.is_empty:
                gaps.append(gap)
        if gaps:
            self._report_gaps(gaps, "")

    def check_roll(self, dice: Dice, looked_up: Range | None = None) -> None:
        """`looked_up` holds the limits of the table's `by`, which may reach rows that the dice do not."""
        ends = [absolute(end) for covered, _ in self.rows for end in (covered.low, covered.high) if end is not None]
        try:
            runs = totals(dice, int(max(ends, default=0)))
        except LimitError:
            self.report.error("limit", f"{dice} has too many totals to check", self.span, "use fewer dice or sides")
            return
        highs = [high for _, high in runs]
        possible = [Range(None if low == -math.inf else low, None if high == math.inf else high) for low, high in runs]

        def within(covered: Range) -> Iterator[Range]:
            """The parts of a range that the dice can give."""
            for index in range(bisect_left(highs, _low(covered)[0]), len(possible)):
                if (shared := _common(possible[index], covered)).is_empty:
                    return
                yield shared

        if gaps := [missed for gap in self._gaps(True) for missed in within(gap)]:
            self._report_gaps(gaps, f", which {dice} can give")
        for covered, span in self.rows:
            if next(within(covered), None) is None and (not looked_up or _common(covered, looked_up).is_empty):
                hint = f"{dice} gives {_named(possible)}; {self._advice_on_unreached(dice, looked_up)}"
                self.report.error("unreachable-row", f"{dice} never gives {in_words(covered)}", span, hint)

    def _advice_on_unreached(self, dice: Dice, looked_up: Range | None) -> str:
        if self.noun == "result":
            return f"if a bonus is added, put it in the `roll`, as in `roll: {dice} + bonus`"
        if looked_up:
            return f"`by` allows {in_words(looked_up)}, so widen its `min` or `max`"
        example = "by: {total: int}"
        return (
            f"if a bonus can reach this row, keep the `roll`, add `{example}`, and look it up as "
            f"`{self.rule}[{dice} + bonus]`; `range: none` is only for a row that no number leads to"
        )

    def _gaps(self, is_whole: bool) -> list[Range]:
        gaps = _uncovered(sorted(self.rows, key=lambda row: _low(row.covered)))
        if is_whole:
            gaps = map(whole_numbers, gaps)
        return [gap for gap in gaps if not gap.is_empty]

    def _report_gaps(self, gaps: Sequence[Range], why: str) -> None:
        """Points at the row after the first gap, or else at the last row."""
        first, noun = gaps[0], self.noun
        beside: RowRange | None
        if later := [row for row in self.rows if _low(row.covered) > _low(first)]:
            beside = min(later, key=lambda row: _low(row.covered))
        else:
            beside = max(self.rows, key=lambda row: _high(row.covered), default=None)
        hint = f"widen a {noun}, or add one"
        is_of_fractions = first.low is not None and first.high is not None and not first.low_included
        if is_of_fractions and beside and beside.covered.high is not None:
            end, before = write_number(beside.covered.high), "above" if noun == "row" else "before"
            hint = f"fractions fall between the {noun}s; write `up to {end}` to start where the {noun} {before} ends"
        message = f"`{self.rule}` has no {noun} for {_named(gaps)}{why}"
        self.report.error("gap", message, beside.span if beside else self.span, hint)
