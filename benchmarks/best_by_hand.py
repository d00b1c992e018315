"""Memoised solvers with `Fraction`, as a careful programmer would write each. They give only the best mean."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod


def five_alike() -> Fraction:
    @cache
    def throws(dice: int) -> list[tuple[tuple[int, ...], Fraction]]:
        hands = combinations_with_replacement(range(1, 7), dice)
        return [
            (hand, Fraction(factorial(dice) // prod(map(factorial, Counter(hand).values())), 6**dice)) for hand in hands
        ]

    @cache
    def before(kept: tuple[int, ...], left: int) -> Fraction:
        worths = (chance * after(tuple(sorted(kept + new)), left - 1) for new, chance in throws(5 - len(kept)))
        return sum(worths, Fraction(0))

    @cache
    def after(hand: tuple[int, ...], left: int) -> Fraction:
        if not left:
            return Fraction(hand[0] == hand[-1])
        return max(before(kept, left) for kept in {kept for size in range(6) for kept in combinations(hand, size)})

    return before((), 3)


def pig(throws: int) -> Fraction:
    @cache
    def worth(score: int, left: int) -> Fraction:
        if not left:
            return Fraction(score)
        return max(Fraction(score), sum((worth(score + face, left - 1) for face in range(2, 7)), Fraction(0)) / 6)

    return worth(0, throws)


def checks(luck: int, times: int) -> Fraction:
    chances = {total + 1: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}

    @cache
    def worth(luck: int, left: int) -> Fraction:
        if not left:
            return Fraction(0)
        worths = (
            chance * max((total + spent >= 9) + worth(luck - spent, left - 1) for spent in range(luck + 1))
            for total, chance in chances.items()
        )
        return sum(worths, Fraction(0))

    return worth(luck, times)
