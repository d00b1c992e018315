"""How likely each row of a table with `roll` is, for `draw`."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from itertools import accumulate
from math import gcd

from ...diagnostics import Fault, Span
from ...runtime.errors import LimitError
from ...runtime.odds.solver import solve
from ..definitions import Definitions

# Each draw is one die with so many sides at most.
_MOST_WAYS = 10**9


def ways_of_rows(definitions: Definitions, table: str) -> list[int] | None:
    """In how many ways its dice give each row. None if they explode, or are too many to count."""
    dice = definitions.dice(table)
    try:
        outcomes = solve(table, lambda odds: odds.roll(dice))
    except LimitError:
        return None
    totals = sorted(outcomes.ways)
    below = [0, *accumulate(map(outcomes.ways.__getitem__, totals))]
    if below[-1] != outcomes.total:
        return None
    found = []
    for covered in definitions.ranges(table):
        first, end = 0, len(totals) if covered else 0
        if covered and covered.low is not None:
            first = (bisect_left if covered.low_included else bisect_right)(totals, covered.low)
        if covered and covered.high is not None:
            end = (bisect_right if covered.high_included else bisect_left)(totals, covered.high)
        found.append(below[max(first, end)] - below[first])
    return found


def weights_for_one_die(ways: list[int] | None, table: str, span: Span) -> tuple[int, ...]:
    """They stay as they are if they can, so that the first die of a draw is the table's own."""
    if ways and sum(ways) > _MOST_WAYS:
        common = gcd(*ways)
        ways = [each // common for each in ways]
    if ways is None or sum(ways) > _MOST_WAYS:
        message = f"the dice of `{table}` explode or are too many, so several rows cannot be drawn by their chances"
        hint = f"give it `weights`; or, to make all its rows equally likely, draw from `[row for row in {table}]`"
        raise Fault.at("limit", message, span, hint)
    return tuple(ways)
