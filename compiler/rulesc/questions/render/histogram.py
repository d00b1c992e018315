"""Makes a long list of results short enough for a screen. The page's `live/histogram.js` does the same."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, count, groupby

from ...model.values import as_number
from ...wording.words import plain
from ..alignment import Paired, are_numeric
from ..answer import Side

MANY_RESULTS = 40
_MOST_BANDS = 25
_RARE = Fraction(1, 2_000)
_NOTABLE = Fraction(1, 20)
_FAR_LIKELIER = 3
# A label, and its chance on each side.
Line = tuple[str, list[Fraction]]
# The chances on each side, by the place of their result.
_Chances = dict[int, list[Fraction]]


def every_line(sides: Sequence[Side], at_least: bool) -> list[Line]:
    """For the first answer of each side."""
    paired = Paired(sides)
    return _labelled(paired, _side_by_side(paired, at_least))


def _side_by_side(paired: Paired, at_least: bool) -> _Chances:
    columns = [paired.chances(which, 0, at_least) for which in range(len(paired.sides))]
    return dict(enumerate(map(list, zip(*columns))))


def _labelled(paired: Paired, results: _Chances) -> list[Line]:
    return [(paired.label(place), found) for place, found in results.items()]


def few_lines(sides: Sequence[Side], at_least: bool) -> list[Line]:
    """Numbers go in bands, and of other results the rarest share a line. A table's rows are all listed."""
    paired = Paired(sides)
    results = _side_by_side(paired, at_least)
    if len(results) <= MANY_RESULTS or (sides[0].is_one("row") and at_least):
        return _labelled(paired, results)
    zeros = {place for place, (_, result) in enumerate(paired.results) if result == (0,) and not at_least}
    common = {place: found for place, found in results.items() if max(found) >= _RARE or place in zeros}
    rare_share = max(map(sum, zip(*(found for place, found in results.items() if place not in common))), default=0)
    if rare_share >= _NOTABLE:
        common = results
    if are_numeric(sides) and (len(common) > MANY_RESULTS or at_least):
        return _in_bands(paired, results, at_least)
    if len(common) > MANY_RESULTS and not sides[0].is_one("row"):
        likeliest = set(sorted(common, key=lambda place: -max(common[place]))[:MANY_RESULTS])
        common = {place: found for place, found in common.items() if place in likeliest}
    lines = _labelled(paired, common)
    rest = [found for place, found in results.items() if place not in common]
    if rest and not at_least:
        label = plain(sides[0].voice.say("odds.others", str(len(rest))))
        lines.append((label, [sum(column, Fraction(0)) for column in zip(*rest)]))
    return lines


def _in_bands(paired: Paired, results: _Chances, at_least: bool) -> list[Line]:
    """Bands of a round width. A long thin tail joins the first or the last, so that it does not widen them all."""
    side, numbers = paired.sides[0], [as_number(number) for _, (number,) in paired.results]
    each_alone = _side_by_side(paired, False) if at_least else results
    shares = list(accumulate(sum(found, Fraction(0)) / len(found) for found in each_alone.values()))
    low, high = (numbers[min(bisect_left(shares, edge), len(numbers) - 1)] for edge in (_RARE, shares[-1] - _RARE))
    # "At least" shows only where each band starts, so it has as many as there is room for.
    width = _round_width(
        Fraction((high - low) or numbers[-1] - numbers[0]) / (MANY_RESULTS if at_least else _MOST_BANDS)
    )

    def band_of(place: int) -> tuple[str, int]:
        if not at_least and (numbers[place] == 0 or _stands_out(results, place)):
            return "alone", place
        return "band", math.floor(min(max(numbers[place], low), high) / width)

    lines: list[Line] = []
    for _, (first, *others) in groupby(range(len(numbers)), band_of):
        if at_least or not others:
            lines.append((side.label((numbers[first],)), results[first]))
        else:
            label = f"{side.voice.value(numbers[first])} … {side.label((numbers[others[-1]],))}"
            within = (results[place] for place in (first, *others))
            lines.append((label, [sum(column, Fraction(0)) for column in zip(*within)]))
    return lines


def _stands_out(results: _Chances, place: int) -> bool:
    """Whether a result is far likelier than its neighbours, as a limit or a miss may be."""
    neighbours = [results[other] for other in (place - 1, place + 1) if other in results]
    return any(
        chance >= _NOTABLE and all(chance >= other[side] * _FAR_LIKELIER for other in neighbours)
        for side, chance in enumerate(results[place])
    )


def _round_width(least: Fraction) -> Fraction:
    """1, 2 or 5, times a power of ten."""
    start = math.floor(math.log10(least.numerator) - math.log10(least.denominator))
    widths = (Fraction(10) ** power * digit for power in count(start) for digit in (1, 2, 5))
    return next(width for width in widths if width >= least)
