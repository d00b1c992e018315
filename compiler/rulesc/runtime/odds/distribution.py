"""Exact chances, as a caller sees them."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any, TypeVar

from ..format.scalars import show_chance
from ..inputs import as_number
from ..numbers import to_exact
from ..rows import Row
from ..text import Text
from ..values import Record

T = TypeVar("T")
U = TypeVar("U", bound=Hashable)

_BAR_WIDTH = 30
_MOST_DIGITS_SHOWN = 40


def _order(value: object) -> tuple[Any, ...]:
    """A key that sorts the results of any one rule. It starts with a rank, so that unlike things are not compared."""
    if value is None:
        return (0,)
    if isinstance(value, Row):
        return 1, value._position
    if isinstance(value, Record):
        value = tuple(value.__dict__.values())
    elif isinstance(value, Mapping):
        value = tuple(value.items())
    if isinstance(value, tuple):
        return 2, tuple(map(_order, value))
    if isinstance(value, int | float | Fraction):
        return 1, value
    return 3, str(value)


def _exact(value: Any) -> Any:
    return to_exact(value) if isinstance(value, float) and math.isfinite(value) else value


def fraction_text(value: Fraction) -> str:
    """`str(value)`, which Python itself refuses past some thousands of digits."""
    top, bottom = (format(Decimal(part), "f") for part in value.as_integer_ratio())
    return top if bottom == "1" else f"{top}/{bottom}"


class Distribution(Mapping[T, Fraction]):
    """Each possible result, lowest first, with its exact chance."""

    def __init__(self, weights: Mapping[T, int], total: int) -> None:
        """Each result comes up in `weights[result]` ways out of `total`."""
        # Two exact numbers may have one float. They stay apart here, and are one key only in `_weights`.
        self._outcomes: list[tuple[T, int]] = list(weights.items())
        self._total = total

    @cached_property
    def _weights(self) -> dict[T, int]:
        weights: dict[T, int] = {}
        for result, ways in self._outcomes:
            weights[result] = weights.get(result, 0) + ways
        return weights

    @cached_property
    def _by_first_language(self) -> dict[Any, int]:
        """A plain string stands for each text that reads so in the first language."""
        return self.map(lambda result: str(result) if isinstance(result, Text) else result)._weights

    @cached_property
    def _resolved(self) -> int:
        return sum([ways for _, ways in self._outcomes])

    def __getitem__(self, result: T) -> Fraction:
        key: Any = result
        if isinstance(result, Fraction | Decimal) and result not in self._weights:
            key = float(result)
        if key not in self._weights:
            raise KeyError(result)
        return Fraction((self._by_first_language if type(key) is str else self._weights)[key], self._total)

    def __iter__(self) -> Iterator[T]:
        return iter(sorted(self._weights, key=_order))

    def __len__(self) -> int:
        return len(self._weights)

    @property
    def unresolved(self) -> Fraction:
        """The chance, below 1e-12, that dice explode further than they were followed."""
        return Fraction(self._total - self._resolved, self._total)

    def chance(self, holds: Callable[[T], object] = bool) -> Fraction:
        """The chance of a result for which `holds` is true; by default, of a true result."""
        return Fraction(sum([ways for result, ways in self._outcomes if holds(result)]), self._total)

    def at_least(self, value: Any) -> Fraction:
        """The chance of `value` or more, among numbers or rows."""
        bound = _exact(value)
        return self.chance(lambda result: result is not None and _exact(result) >= bound)

    def at_most(self, value: Any) -> Fraction:
        """The chance of `value` or less, among numbers or rows."""
        bound = _exact(value)
        return self.chance(lambda result: result is not None and _exact(result) <= bound)

    def map(self, function: Callable[[T], U]) -> Distribution[U]:
        """The distribution of `function(result)`."""
        mapped: Distribution[U] = Distribution({}, self._total)
        mapped._outcomes = [(function(result), ways) for result, ways in self._outcomes]
        return mapped

    def mean(self) -> Fraction:
        """The exact mean of numeric results. The unresolved rest adds nothing to it."""
        weighted: int | Fraction = 0
        for result, ways in self._outcomes:
            if not isinstance(result, int | float | Fraction | Decimal):
                raise TypeError(f"{result!r} is not a number; pick one first, as in .map(lambda result: result.total)")
            weighted += ways * (result if isinstance(result, int) else as_number(result, ("", "mean", "a result")))
        return Fraction(weighted, self._total)

    def __str__(self) -> str:
        labels = [str(result) for result in self]
        width = max(map(len, labels), default=0)
        largest = max(self._weights.values(), default=1)
        lines = []
        for label, (result, chance) in zip(labels, self.items()):
            bar = "#" * round(Fraction(_BAR_WIDTH * self._weights[result], largest))
            exact = chance if chance.denominator < 10**_MOST_DIGITS_SHOWN else ""
            lines.append(f"{label:>{width}}  {bar:<{_BAR_WIDTH}}  {show_chance(chance, 1):>6}  {exact}".rstrip())
        if self.unresolved:
            lines.append(f"unresolved: {float(self.unresolved):.1e}")
        return "\n".join(lines)

    def __repr__(self) -> str:
        chances = ", ".join(f"{result!r}: {fraction_text(chance)}" for result, chance in self.items())
        return f"Distribution({{{chances}}})"
