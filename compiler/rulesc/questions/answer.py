"""What a question's answers hold, and the figures that are taken from them."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from ..lint.intervals import Interval
from ..lint.possible import settled
from ..model.rules import Header, Slot
from ..model.values import Value, as_number
from ..runtime.format.scalars import roughly
from ..runtime.numbers import Exact
from ..runtime.odds.distribution import Distribution
from ..wording.voice import Voice

if TYPE_CHECKING:
    from ..best.decisions import Decisions
    from .advice.advisor import Advisor

# So many standard errors on each side of an estimate hold the true value 95 times in 100.
_ERRORS = 1.959964
PERCENTILES = (5, 25, 50, 75, 95)
# With fewer calls than this, the spread among them says too little for an interval around their mean.
_FEWEST_FOR_INTERVAL = 30
# A value for each measure.
Result = tuple[Value, ...]
Odds = Distribution[Result]


class Held(NamedTuple):
    """The chance that a condition holds. With exploding dice, the one to print is 0 or 1 only where that is so."""

    chance: Fraction
    printed: Fraction


class CutShort(NamedTuple):
    """The chance that a loop of a rule runs out of rounds while its `while` still holds. `item` is its `for`."""

    rule: Header
    item: str
    rounds: int | None
    chance: Fraction


class Best(NamedTuple):
    """The mean of the aim under best play. `by_habits` is that by the habits, or the key of why there is none."""

    mean: Fraction
    by_habits: Fraction | str
    decisions: Decisions


class Aim(NamedTuple):
    """What `--best` makes highest."""

    slot: Slot
    advisor: Advisor


class Answer(NamedTuple):
    """For one set of inputs, of which `given` holds those that are varied.

    Exact odds that are refused have a `reason` and no results. A sample has `times`, and its chances are among the
    calls that were not refused. Odds of exploding dice have `bounds`: what each measure can be.

    With a condition, the chances are among the results for which it `held`, and there are none if it never did.
    """

    given: Mapping[str, Value]
    odds: Odds
    reason: str | None = None
    times: int | None = None
    refused: int = 0
    bounds: tuple[Interval, ...] = ()
    held: Held | None = None
    cut_short: tuple[CutShort, ...] = ()
    best: Best | None = None

    def printed(self, chance: Fraction, result: Result, at_least: bool) -> Fraction:
        return settled(chance, self.odds.unresolved, lambda: self.bounds, result, at_least) if self.bounds else chance

    @property
    def counted(self) -> int:
        """The calls that the chances are among."""
        calls = (self.times or 0) - self.refused
        return int(calls * self.held.chance) if self.held else calls


class Side(NamedTuple):
    """One ruleset's answers. `measures` has a name and a type for each value of a result.

    `foreign` names the varied inputs that only the other ruleset has. `condition` is that of `--given`, in words.
    """

    title: str
    voice: Voice
    measures: tuple[Slot, ...]
    varied: tuple[Slot, ...]
    answers: tuple[Answer, ...]
    foreign: frozenset[str] = frozenset()
    condition: str = ""
    aim: Aim | None = None

    def mapped(self, change: Callable[[Result], Result]) -> Side:
        return self._replace(answers=tuple(each._replace(odds=each.odds.map(change)) for each in self.answers))

    def only(self, position: int) -> Side:
        """The same answers, for one of the measures."""
        answers = (
            each._replace(bounds=each.bounds[position : position + 1])
            for each in self.mapped(lambda result: (result[position],)).answers
        )
        return self._replace(measures=(self.measures[position],), answers=tuple(answers))

    @property
    def heading(self) -> str:
        return "; ".join(map(self.voice.label, self.measures))

    def label(self, result: tuple[Value, ...]) -> str:
        return " ".join("; ".join(map(self.voice.value, result, self.measures)).split())

    def is_one(self, *kinds: str) -> bool:
        """Whether there is one measure, of one of these kinds, and it is never `none`."""
        if len(self.measures) != 1 or self.measures[0].type.kind not in kinds:
            return False
        return not any((None,) in answer.odds for answer in self.answers)

    @property
    def is_numeric(self) -> bool:
        return self.is_one("int", "number")


def chances(odds: Odds, at_least: bool) -> dict[tuple[Value, ...], Fraction]:
    """Lowest first. With `at_least`, each is the chance of that result or a later one."""
    found = dict(odds.items())
    if at_least:
        rest = Fraction(0)
        for result in reversed(found):
            rest = found[result] = rest + found[result]
    return found


def mean(odds: Odds) -> Fraction:
    return odds.map(lambda result: result[0]).mean()


def rough(value: Fraction) -> Exact:
    """Two decimals, unless that would make nothing of it. Past the ninth, it may be only explosions not followed."""
    value = round(value, 9)
    return round(value, 2) or roughly(value)


def percentiles(odds: Odds) -> dict[int, Value]:
    """For each, the lowest result that so many in a hundred do not exceed."""
    found: dict[int, Value] = {}
    so_far = Fraction(0)
    for (result,), chance in odds.items():
        so_far += chance
        for percent in PERCENTILES:
            if percent not in found and so_far * 100 >= percent:
                found[percent] = result
    return found


def chance_interval(chance: Fraction, count: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sound for a result that came up never or always."""
    share, weight = float(chance), _ERRORS**2 / count
    middle = (share + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return max(middle - reach, 0), min(middle + reach, 1)


def mean_interval(odds: Odds, count: int) -> tuple[Fraction, Fraction] | None:
    if count < _FEWEST_FOR_INTERVAL:
        return None
    middle = mean(odds)
    variance = sum((chance * (as_number(result) - middle) ** 2 for (result,), chance in odds.items()), Fraction(0))
    # A root of whole numbers, since a result may be too large for a float.
    error = Fraction(math.isqrt(int(variance * 10**12 / (count - 1))), 10**6)
    return middle - Fraction(_ERRORS) * error, middle + Fraction(_ERRORS) * error
