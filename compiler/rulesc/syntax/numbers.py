"""Numbers and ranges, read from the characters as typed."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import NamedTuple

from ..runtime.limits import MOST_DIGITS
from ..runtime.numbers import Exact, ratio

_DASHES = str.maketrans("−–—‑‒―", "------")
_NUMBER = r"[-+]?(?:[0-9]+/0*[1-9][0-9]*|[0-9]+(?:\.[0-9]+)?|\.[0-9]+)"
_BETWEEN = re.compile(rf"({_NUMBER})\s*(?:-|\.\.\.?|…)\s*({_NUMBER})")
_OR_MORE = re.compile(rf"({_NUMBER})\s*\+")
_WORDED = re.compile(rf"(over|up\s+to|under)\s+({_NUMBER})", re.IGNORECASE)
_ONE_NUMBER = re.compile(_NUMBER)


class TypedFraction(Fraction):
    """A number that was typed as `top/bottom`, and so is printed that way. Arithmetic on it gives plain fractions."""

    __slots__ = ("bottom", "top")

    def __init__(self, top: int, bottom: int) -> None:
        self.top, self.bottom = top, bottom

    def __reduce__(self) -> tuple[type[TypedFraction], tuple[int, int]]:
        return TypedFraction, (self.top, self.bottom)

    def __repr__(self) -> str:
        """Logic is compared by this, and how a number is typed is no part of that."""
        return repr(Fraction(self))


def typed_ratio(top: int, bottom: int) -> Exact:
    return TypedFraction(top, bottom) if top % bottom else top // bottom


def read_number(text: str) -> Exact | None:
    text = text.strip().translate(_DASHES)
    if len(text) > MOST_DIGITS or not _ONE_NUMBER.fullmatch(text):
        return None
    if "/" in text:
        return typed_ratio(*map(int, text.split("/")))
    if "." in text:
        return ratio(*Fraction(text).as_integer_ratio())
    return int(text)


def write_number(value: Exact) -> str:
    """A number as an editor would type it: a decimal where one is exact."""
    for places in range(13):
        if (scaled := value * 10**places).denominator == 1:
            digits = str(abs(scaled.numerator)).rjust(places + 1, "0")
            if places:
                digits = f"{digits[:-places]}.{digits[-places:]}"
            return f"-{digits}" if value < 0 else digits
    return str(value)


class Range(NamedTuple):
    """An end that is None is open. `follows` marks `up to` and `under`, which start where the row above ends."""

    low: Exact | None
    high: Exact | None
    low_included: bool = True
    high_included: bool = True
    follows: bool = False

    def __str__(self) -> str:
        if self.high is None:
            low = write_number(self.low or 0)
            return f"{low}+" if self.low_included else f"over {low}"
        high = write_number(self.high)
        if self.follows or self.low is None:
            return f"up to {high}" if self.high_included else f"under {high}"
        if self.low == self.high:
            return high
        separator = ".." if self.low < 0 else "-"
        return f"{write_number(self.low)}{separator}{high}"

    @property
    def is_empty(self) -> bool:
        if self.low is None or self.high is None:
            return False
        return self.low >= self.high and not self.holds(self.high)

    def holds(self, value: Exact) -> bool:
        above = self.low is None or value > self.low or (self.low_included and value == self.low)
        below = self.high is None or value < self.high or (self.high_included and value == self.high)
        return above and below


def read_range(text: str, percentile: bool = False) -> Range | None:
    """`percentile` makes `00` a hundred."""

    def end(written: str) -> Exact:
        if percentile and written == "00":
            return 100
        return read_number(written) or 0

    text = text.strip().translate(_DASHES)
    if len(text) > MOST_DIGITS:
        return None
    if _ONE_NUMBER.fullmatch(text):
        return Range(end(text), end(text))
    if between := _BETWEEN.fullmatch(text):
        # A range such as `00-49` can only start from nought.
        low = 0 if between[1] == "00" and end(between[2]) < 100 else end(between[1])
        return Range(low, end(between[2]))
    if or_more := _OR_MORE.fullmatch(text):
        return Range(end(or_more[1]), None)
    if worded := _WORDED.fullmatch(text):
        word, number = worded[1].lower(), end(worded[2])
        if word == "over":
            return Range(number, None, low_included=False)
        return Range(None, number, high_included=word != "under", follows=True)
    return None
