"""Exact arithmetic inside the rules, and floats at their edge."""

from __future__ import annotations

import math
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import Self, TypeAlias, TypeVar

from .errors import LimitError, RuleError
from .limits import MOST_DIGITS, TOO_LARGE

Exact: TypeAlias = int | Fraction
N = TypeVar("N", bound=Exact)

# While its numerator times its denominator is below this, a fraction can be found again from its float.
_RECOVERABLE = 2**52


class _Precise(float):
    """The float of a fraction too fine to be found again from the float alone."""

    exact: Exact

    @classmethod
    def of(cls, value: Exact) -> Self:
        try:
            number = cls(value)
        except OverflowError:
            raise LimitError("a result is too large to be given as a `number`") from None
        number.exact = value
        return number


def to_float(value: Exact, denominator: int = 1) -> float:
    """The float nearest to `value / denominator`; `to_exact` undoes it without loss."""
    if type(value) is int:
        if abs(value * denominator) < _RECOVERABLE:
            return value / denominator
    elif denominator == 1 and abs(value.numerator) * value.denominator < _RECOVERABLE:
        return value.numerator / value.denominator
    return _Precise.of(ratio(value, denominator))


def to_exact(number: float) -> Exact:
    """The simplest fraction that `number` is the nearest float to."""
    if isinstance(number, _Precise):
        return number.exact
    whole = int(number)
    return whole if whole == number else _simplest(number)


@lru_cache(maxsize=1024)
def _simplest(number: float) -> Fraction:
    if number < 0:
        return -_simplest(-number)
    low = (Fraction(number) + Fraction(math.nextafter(number, 0))) / 2
    high = (Fraction(number) + Fraction(math.nextafter(number, math.inf))) / 2
    # Follow the continued fractions of both ends until they part.
    top, bottom, last_top, last_bottom = 1, 0, 0, 1
    while True:
        whole = math.floor(low)
        if whole == low or whole + 1 < high:
            break
        top, bottom, last_top, last_bottom = whole * top + last_top, whole * bottom + last_bottom, top, bottom
        low, high = 1 / (high - whole), 1 / (low - whole)
    whole = math.ceil(low)
    return Fraction(whole * top + last_top, whole * bottom + last_bottom)


def ratio(numerator: Exact, denominator: Exact) -> Exact:
    """The exact quotient, as an `int` where it is whole, since those are much quicker."""
    whole, rest = divmod(numerator, denominator)
    return Fraction(numerator, denominator) if rest else whole


def divisor(value: N, rule: str) -> N:
    if not value:
        raise RuleError(f"{rule}: cannot divide by zero")
    return value


def nearest(numerator: Exact, denominator: int = 1) -> int:
    """The quotient, rounded with halves away from zero."""
    if denominator < 0:
        numerator, denominator = -numerator, -denominator
    if numerator >= 0:
        return (2 * numerator + denominator) // (2 * denominator)
    return -((denominator - 2 * numerator) // (2 * denominator))


def toward_zero(numerator: Exact, denominator: int = 1) -> int:
    if (numerator < 0) == (denominator < 0):
        return numerator // denominator
    return -(-numerator // denominator)


def to_multiple(rounded: Callable[[Exact], int], value: Exact, step: N, rule: str) -> N:
    if step <= 0:
        raise RuleError(f"{rule}: a rounding step must be above zero")
    return rounded(ratio(value, step)) * step  # type: ignore[return-value]


def clamp(value: N, low: N, high: N, rule: str) -> N:
    if max(low, high) != high:
        raise RuleError(f"{rule}: the lower limit of a `clamp` is above its upper limit")
    return min(max(value, low), high)


def bounded(value: N, rule: str) -> N:
    """`value`, unless it has grown past the digits that a number may have."""
    if abs(value.numerator) < TOO_LARGE and value.denominator < TOO_LARGE:
        return value
    raise LimitError(f"{rule}: a number grew past {MOST_DIGITS:,} digits")


def lesser(first: int, second: int) -> int:
    """`min` of two whole numbers, in half its time."""
    return second if second < first else first  # noqa: FURB136


def greater(first: int, second: int) -> int:
    return second if second > first else first  # noqa: FURB136


def absolute(value: Exact) -> Exact:
    """`abs`, which a type checker cannot follow through a union."""
    return -value if value < 0 else value
