"""Makes a long list of results short enough for a screen."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, count

from ..model.values import RowValue, Value, Wording, as_number
from ..runtime.distribution import Distribution
from ..wording.words import plain
from .answer import Side

MANY_RESULTS = 40
_MOST_BANDS = 25
_RARE = Fraction(1, 2_000)
# A label, and its chance on each side.
Line = tuple[str, list[Fraction]]
_Results = dict[tuple[Value, ...], list[Fraction]]


def every_line(sides: Sequence[Side], at_least: bool) -> list[Line]:
    """For the first answer of each side."""
    return _labelled(sides, side_by_side(sides, at_least))


def side_by_side(sides: Sequence[Side], at_least: bool) -> _Results:
    """Every result that any side has, in order, with its chance on each."""
    results = all_results(sides)
    columns = [chances_of(side, 0, results, at_least) for side in sides]
    return {result: [column[place] for column in columns] for place, result in enumerate(results)}


def all_results(sides: Sequence[Side]) -> list[tuple[Value, ...]]:
    found = {
        same_in_any_ruleset(result): result for side in reversed(sides) for each in side.answers for result in each.odds
    }
    return list(Distribution(dict.fromkeys(found.values(), 1), len(found) or 1))


def chances_of(side: Side, case: int, results: Sequence[tuple[Value, ...]], at_least: bool) -> list[Fraction]:
    own = {same_in_any_ruleset(result): chance for result, chance in side.answers[case].odds.items()}
    found = [own.get(same_in_any_ruleset(result), Fraction(0)) for result in results]
    return list(accumulate(reversed(found)))[::-1] if at_least else found


def same_in_any_ruleset(value: object) -> object:
    """House rules may move a row, or have fewer languages."""
    if isinstance(value, RowValue):
        return value.id
    if isinstance(value, Wording):
        return value.first
    if isinstance(value, Mapping):
        value = tuple(value.items())
    return tuple(map(same_in_any_ruleset, value)) if isinstance(value, tuple) else value


def label_of(sides: Sequence[Side], result: tuple[Value, ...]) -> str:
    """In the words of the first side that has the result."""
    return next(side for side in sides if any(result in each.odds for each in side.answers)).label(result)


def _labelled(sides: Sequence[Side], results: _Results) -> list[Line]:
    return [(label_of(sides, result), found) for result, found in results.items()]


def few_lines(sides: Sequence[Side], at_least: bool) -> list[Line]:
    """Numbers go in bands, and of other results the rarest share a line. A table's rows are all listed."""
    results = side_by_side(sides, at_least)
    if len(results) <= MANY_RESULTS or (sides[0].is_one("row") and at_least):
        return _labelled(sides, results)
    common = {result: found for result, found in results.items() if max(found) >= _RARE}
    rare_share = max(map(sum, zip(*(found for result, found in results.items() if result not in common))), default=0)
    if rare_share >= Fraction(1, 20):
        common = results
    if all(side.is_numeric for side in sides) and (len(common) > MANY_RESULTS or at_least):
        return _in_bands(sides[0], side_by_side(sides, False), at_least)
    if len(common) > MANY_RESULTS and not sides[0].is_one("row"):
        likeliest = set(sorted(common, key=lambda result: -max(common[result]))[:MANY_RESULTS])
        common = {result: found for result, found in common.items() if result in likeliest}
    lines = _labelled(sides, common)
    rest = [found for result, found in results.items() if result not in common]
    if rest and not at_least:
        label = plain(sides[0].voice.say("odds.others", str(len(rest))))
        lines.append((label, [sum(column, Fraction(0)) for column in zip(*rest)]))
    return lines


def _in_bands(side: Side, results: _Results, at_least: bool) -> list[Line]:
    """Bands of a round width. A long thin tail joins the first or the last, so that it does not widen them all."""
    numbers = [as_number(number) for (number,) in results]
    shares = list(accumulate(sum(found, Fraction(0)) / len(found) for found in results.values()))
    low, high = (numbers[min(bisect_left(shares, edge), len(numbers) - 1)] for edge in (_RARE, shares[-1] - _RARE))
    width = _round_width(Fraction((high - low) or numbers[-1] - numbers[0]) / _MOST_BANDS)
    bands: dict[int, list[int]] = {}
    for place, number in enumerate(numbers):
        bands.setdefault(math.floor(min(max(number, low), high) / width), []).append(place)
    found = list(results.values())
    lines: list[Line] = []
    for first, *others in bands.values():
        last = others[-1] if others else first
        label = side.label((numbers[first],))
        if others and not at_least:
            label = f"{side.voice.number(numbers[first])} … {side.label((numbers[last],))}"
        within = found[first:] if at_least else found[first : last + 1]
        lines.append((label, [sum(column, Fraction(0)) for column in zip(*within)]))
    return lines


def _round_width(least: Fraction) -> Fraction:
    """1, 2 or 5, times a power of ten."""
    start = math.floor(math.log10(least.numerator) - math.log10(least.denominator))
    widths = (Fraction(10) ** power * digit for power in count(start) for digit in (1, 2, 5))
    return next(width for width in widths if width >= least)
