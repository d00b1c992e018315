"""Interval arithmetic: the least and the most that a value can be. An interval may be too wide, never too narrow.

A row counts as its position, `false` and `true` as 0 and 1, and a list or a map as any one of its items.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import reduce
from itertools import product
from typing import NamedTuple, TypeAlias

from ..model.values import RowValue, Value, is_list, is_map
from ..runtime.dice import Dice
from ..runtime.errors import RuleError
from ..runtime.measures import ends_of

# The only floats are the two infinities, which mean that nothing is declared.
End: TypeAlias = int | Fraction | float
# Ends past this are given up, so that a long product does not make the check slow.
_HUGE = 10**30
# Exploding dice have no end either, but that is declared, and so is not written as an infinity.
_EXPLODED = 10**20


class Interval(NamedTuple):
    """From `low` to `high`, except for the values in `without`."""

    low: End = -math.inf
    high: End = math.inf
    without: frozenset[End] = frozenset()

    @property
    def is_empty(self) -> bool:
        return self.low > self.high or (self.low == self.high and self.low in self.without)

    def holds(self, value: End) -> bool:
        return self.low <= value <= self.high and value not in self.without

    def within(self, other: Interval) -> Interval:
        return Interval(max(self.low, other.low), min(self.high, other.high), self.without | other.without)

    def whole(self) -> Interval:
        """The same for a value that can only be a whole number."""
        low, high = _rounded(math.ceil, self.low), _rounded(math.floor, self.high)
        without = self.without - {-math.inf, math.inf}
        while low in without:
            low += 1
        while high in without:
            high -= 1
        # A long list of cases leaves out thousands of values, which are mostly all inside.
        if without and not low < min(without) <= max(without) < high:
            without = frozenset(value for value in without if low < value < high)
        return Interval(low, high, without)


ANYTHING = Interval()


def exactly(value: End) -> Interval:
    return Interval(value, value)


def either(intervals: Iterable[Interval]) -> Interval:
    """What may be any of them. Of none, nothing is known."""
    possible = [interval for interval in intervals if not interval.is_empty]
    if not possible:
        return ANYTHING
    left_out = frozenset().union(*(interval.without for interval in possible))
    without = frozenset(value for value in left_out if not any(interval.holds(value) for interval in possible))
    return Interval(min(interval.low for interval in possible), max(interval.high for interval in possible), without)


def of_value(value: Value) -> Interval:
    """Dice count as their total."""
    if isinstance(value, int | Fraction):
        return exactly(value + 0)  # a bool becomes its number
    if isinstance(value, RowValue):
        return exactly(value.position)
    if isinstance(value, Dice):
        return _of_dice(value)
    if is_list(value):
        return either(map(of_value, value))
    if is_map(value):
        return either(map(of_value, value.values()))
    return ANYTHING


def _of_dice(dice: Dice) -> Interval:
    try:
        low, high = ends_of(dice, "")
    except RuleError:
        return ANYTHING
    return Interval(-_EXPLODED if low is None else low, _EXPLODED if high is None else high)


def compared(left: Interval, operation: str, right: Interval) -> Interval:
    """What is left of `left` where the comparison holds."""
    match operation:
        case "equal":
            return left.within(right)
        case "unequal" if right.low == right.high:
            return left.within(Interval(without=frozenset([right.low])))
        case "less":
            return left.within(Interval(high=right.high, without=frozenset([right.high])))
        case "at_most":
            return left.within(Interval(high=right.high))
        case "greater":
            return left.within(Interval(low=right.low, without=frozenset([right.low])))
        case "at_least":
            return left.within(Interval(low=right.low))
    return left


def of_operation(name: str, operands: Sequence[Interval]) -> Interval:
    """Nothing is known of an operation that is not listed here."""
    if any(operand.is_empty for operand in operands):
        return ANYTHING
    low, high, _ = _worked_out(name, operands)
    return Interval(-math.inf if _is_huge(low) else low, math.inf if _is_huge(high) else high)


def _is_huge(end: End) -> bool:
    return not isinstance(end, float) and not -_HUGE < end < _HUGE


def _worked_out(name: str, operands: Sequence[Interval]) -> Interval:
    # An exact end that is too large for a float could not even be added to an infinite one.
    if any(_is_huge(end) for operand in operands for end in (operand.low, operand.high)):
        return ANYTHING
    match name, operands:
        case "add", [first, second]:
            return Interval(first.low + second.low, first.high + second.high)
        case "subtract", [first, second]:
            return Interval(first.low - second.high, first.high - second.low)
        case "multiply", _:
            return reduce(_product, operands)
        case "divide", [first, second] if second.low > 0 or second.high < 0:
            return _product(first, Interval(_inverse(second.high), _inverse(second.low)))
        case "modulo", [_, second] if second.low > 0:
            return Interval(0, second.high)
        case "negate", [only]:
            return Interval(-only.high, -only.low)
        case "abs", [only]:
            return Interval(max(0, only.low, -only.high), max(only.high, -only.low))
        case "min", _:
            return Interval(min(each.low for each in operands), min(each.high for each in operands))
        case "max", _:
            return Interval(max(each.low for each in operands), max(each.high for each in operands))
        case "clamp", [value, least, most]:
            return _worked_out("min", [_worked_out("max", [value, least]), most])
        case "floor", [only]:
            return Interval(_rounded(math.floor, only.low), _rounded(math.floor, only.high))
        case "ceil", [only]:
            return Interval(_rounded(math.ceil, only.low), _rounded(math.ceil, only.high))
        case "round" | "trunc", [only]:
            return Interval(_rounded(math.floor, only.low), _rounded(math.ceil, only.high))
        case "range", [first, last]:
            return Interval(min(first.low, last.high), last.high)
        case "list" | "join", _:
            return either(operands)
        case "get", [items, _, otherwise]:
            return either([items, otherwise])
        case "item" | "entry" | "min_of" | "max_of" | "unique" | "highest" | "lowest", [items, *_]:
            return items
        case "count", _:
            return Interval(low=0)
    return ANYTHING


def _product(first: Interval, second: Interval) -> Interval:
    # Nought times an open end is nought, where floats would say "not a number".
    ends = [a * b if a and b else 0 for a, b in product((first.low, first.high), (second.low, second.high))]
    return Interval(min(ends), max(ends))


def _inverse(end: End) -> End:
    return 0 if isinstance(end, float) else 1 / Fraction(end)


def _rounded(rounding: Callable[[End], int], end: End) -> End:
    return end if isinstance(end, float) else rounding(end)
