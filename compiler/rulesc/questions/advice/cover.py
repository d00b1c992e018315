"""Finds a few conditions that tell which recipe is right, by sequential covering.

A set of decisions is a whole number with a bit for each, the likeliest lowest. A clause grows by the test that gains
the most information, until its recipe is right wherever it holds. Then it is made as wide as it can be.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial, reduce
from itertools import accumulate, compress
from math import log
from operator import and_, or_
from typing import Any, Literal, NamedTuple

from .factors import Factor

_MOST_CLAUSES = 8
_MOST_TESTS = 5
_MOST_THRESHOLDS = 150
_MOST_KINDS = 24
_RECIPES_TRIED = 3
# A clause is grown for the likeliest decisions that make up this much of those left, and only then widened.
_FOCUS = 0.98


class Test(NamedTuple):
    factor: Factor
    relation: Literal["at_least", "at_most", "is", "is_not"]
    value: Any
    holds: int


class Clause(NamedTuple):
    recipe: int
    tests: tuple[Test, ...]
    holds: int


class Cover(NamedTuple):
    """Any clause that holds may be followed, and if none does, the recipe `otherwise`."""

    clauses: Sequence[Clause]
    otherwise: int

    @property
    def effort(self) -> float:
        return sum(map(_effort_of, self.clauses))


def _effort_of(clause: Clause) -> float:
    """To follow it at the table. Arithmetic is far more than comparing, and may make no sense to a player."""
    return 1 + sum(1 if not test.factor.is_compound else 1.25 if is_comparison(test) else 4 for test in clause.tests)


def is_comparison(test: Test) -> bool:
    around_zero = ("at_least", 0), ("at_least", 1), ("at_most", 0), ("at_most", -1)
    return bool(test.factor.terms) and (test.relation, test.value) in around_zero


def set_of(flags: Iterable[object]) -> int:
    return int("".join(["1" if flag else "0" for flag in flags])[::-1] or "0", 2)


def tests_of(factors: Iterable[Factor]) -> Iterator[Test]:
    for factor in factors:
        places: dict[Any, list[int]] = defaultdict(list)
        for place, value in enumerate(factor.values):
            places[value].append(place)
        size, everything = len(factor.values), (1 << len(factor.values)) - 1
        ordered = sorted(value for value in places if value is not None) if factor.type.is_numeric else []
        step = len(ordered) // _MOST_THRESHOLDS + 1
        runs = [ordered[start : start + step] for start in range(0, len(ordered), step)]
        sets = [_at((place for value in run for place in places[value]), size) for run in runs]
        yield from (Test(factor, "at_most", run[-1], holds) for run, holds in zip(runs, accumulate(sets, or_)))
        yield from (
            Test(factor, "at_least", run[0], holds) for run, holds in zip(runs[::-1], accumulate(sets[::-1], or_))
        )
        kinds = places.keys() & {None} if ordered else places if len(places) <= _MOST_KINDS else ()
        for value in kinds:
            yield Test(factor, "is", value, holds := _at(places[value], size))
            if len(places) > 2:
                yield Test(factor, "is_not", value, everything & ~holds)


def _at(places: Iterable[int], size: int) -> int:
    bits = bytearray(size // 8 + 1)
    for place in places:
        bits[place >> 3] |= 1 << (place & 7)
    return int.from_bytes(bits, "little")


class Coverer:
    """`chances` has that of each decision, highest first."""

    def __init__(self, tests: Iterable[Test], chances: Sequence[float]) -> None:
        self._tests = list(tests)
        self._chances = chances
        self.everything = (1 << len(chances)) - 1

    def chance_of(self, decisions: int) -> float:
        return sum(compress(self._chances, map(int, f"{decisions:b}"[::-1])))

    def right_in(self, cover: Cover, right: Sequence[int]) -> int:
        """The decisions that it gets right. `right` has those of each recipe."""
        found, left = 0, self.everything
        for recipe, _, holds in cover.clauses:
            found, left = found | (left & holds & right[recipe]), left & ~holds
        return found | (left & right[cover.otherwise])

    def cover(self, right: Sequence[int], otherwise: int) -> Cover:
        clauses: list[Clause] = []
        left = wanted = self.everything & ~right[otherwise]
        while left and len(clauses) < _MOST_CLAUSES:
            focus = self._likeliest(left)
            likely = sorted(range(len(right)), key=lambda recipe: -(right[recipe] & focus).bit_count())
            grown = (self._grown(recipe, right[recipe], focus, wanted) for recipe in likely[:_RECIPES_TRIED])
            if not (found := [clause for clause in grown if clause]):
                break
            clauses.append(max(found, key=partial(self._merit, left, {clause.recipe for clause in clauses})))
            left &= ~clauses[-1].holds
        for clause in clauses[::-1]:
            others = [other for other in clauses if other is not clause]
            if not clause.holds & ~reduce(or_, (other.holds for other in others), right[otherwise]):
                clauses = others
        firsts = [clause.recipe for clause in clauses]
        return Cover(sorted(clauses, key=lambda clause: (firsts.index(clause.recipe), len(clause.tests))), otherwise)

    def _merit(self, left: int, recipes: set[int], clause: Clause) -> tuple[float, ...]:
        return (clause.holds & left).bit_count(), -_effort_of(clause), clause.recipe in recipes

    def _likeliest(self, decisions: int) -> int:
        flags = map(int, f"{decisions:b}"[::-1])
        so_far = list(accumulate(chance * flag for chance, flag in zip(self._chances, flags)))
        return decisions & ((2 << bisect_left(so_far, so_far[-1] * _FOCUS)) - 1) or decisions

    def _grown(self, recipe: int, right: int, focus: int, wanted: int) -> Clause | None:
        tests: list[Test] = []
        good, bad = focus & right, self.everything & ~right
        while bad:
            test = _most_telling(self._tests, good, bad) if good and len(tests) < 2 * _MOST_TESTS else None
            if test is None:
                return None
            tests.append(test)
            good, bad = good & test.holds, bad & test.holds
        tests = self._widened(tests, right, wanted)
        return Clause(recipe, tuple(tests), self._all_hold(tests)) if len(tests) <= _MOST_TESTS else None

    def _all_hold(self, tests: Iterable[Test]) -> int:
        return reduce(and_, (test.holds for test in tests), self.everything)

    def _widened(self, tests: list[Test], right: int, wanted: int) -> list[Test]:
        """Each test is left out or, failing that, moved just so far as takes in the most of those wanted."""
        for test in list(tests):
            others = [other for other in tests if other is not test]
            tests = tests if self._all_hold(others) & ~right else others
        for place, test in enumerate(tests):
            rest = self._all_hold(tests[:place] + tests[place + 1 :])
            alike = (each for each in self._tests if each.factor is test.factor and each.relation == test.relation)
            sound = [each for each in alike if not rest & each.holds & ~right]
            tests[place] = max(
                sound, key=lambda each: ((rest & each.holds & wanted).bit_count(), -each.holds.bit_count())
            )
        return tests


def _most_telling(tests: Sequence[Test], good: int, bad: int) -> Test | None:
    count, others = good.bit_count(), bad.bit_count()
    before, best, most = log(count / (count + others)), None, float("-inf")
    for test in tests:
        kept, wrong = (good & test.holds).bit_count(), (bad & test.holds).bit_count()
        if kept and wrong < others and (gain := kept * (log(kept / (kept + wrong)) - before)) > most:
            best, most = test, gain
    return best
