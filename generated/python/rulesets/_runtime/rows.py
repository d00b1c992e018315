"""Tables: their rows, and finding a row by a number."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any, Generic, TypeVar

from .errors import RuleError
from .numbers import Exact
from .text import Text


class Row(StrEnum):
    """A table's row. It equals its id, orders as in its table, and has its cells as read-only attributes."""

    label: Text
    text: Text
    _position: int

    def __setattr__(self, name: str, value: object) -> None:
        if "_position" in self.__dict__:
            raise AttributeError(f"{self!r} is read-only")
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{self!r} is read-only")

    def _ahead_of(self, other: str) -> int:
        table = type(self)
        if type(other) is table:
            return self._position - other._position
        if type(other) is not str:
            raise TypeError(f"{self!r} can be ordered only among the rows of {table.__name__}, not with {other!r}")
        return self._position - table(other)._position

    def __lt__(self, other: str) -> bool:
        return self._ahead_of(other) < 0

    def __le__(self, other: str) -> bool:
        return self._ahead_of(other) <= 0

    def __gt__(self, other: str) -> bool:
        return self._ahead_of(other) > 0

    def __ge__(self, other: str) -> bool:
        return self._ahead_of(other) >= 0


R = TypeVar("R", bound=Row)
T = TypeVar("T")
_NO_TEXT = Text("")


def fill(row: Row, position: int, label: Text, text: Text = _NO_TEXT, /, **cells: object) -> None:
    """Give a row its cells. It is called once every table is defined, since a cell may be a row of any table."""
    row.__dict__.update(cells, label=label, text=text, _position=position)


class Ranges(dict[Exact, T]):
    """The row for a number. Short whole ranges are listed, which makes the usual look-up a plain dict's."""

    # The widest range that is listed, and how many numbers are listed of one that is open at an end.
    _LISTED_WIDTH = 100
    _LISTED_BEYOND = 32

    def __init__(
        self, table: str, ranges: Iterable[tuple[Exact | None, bool, Exact | None, bool, T]], noun: str = "row"
    ) -> None:
        """Each range is its low end, whether that is included, its high end, likewise, and its row; lowest first."""
        self._table = table
        self._noun = noun
        self._ranges = list(ranges)
        # Only the last range can lack a high end.
        self._highs = [(high, closed) for _, _, high, closed, _ in self._ranges if high is not None]
        for low, low_closed, high, high_closed, row in self._ranges:
            if low is None and type(high) is int:
                low = high - self._LISTED_BEYOND
            elif high is None and type(low) is int:
                high = low + self._LISTED_BEYOND
            if type(low) is int and type(high) is int and high - low < self._LISTED_WIDTH:
                first = low if low_closed else low + 1
                last = high if high_closed else high - 1
                self.update(dict.fromkeys(range(first, last + 1), row))

    def __missing__(self, value: Exact) -> T:
        index = bisect_left(self._highs, (value, True))
        if index < len(self._ranges):
            low, closed, _, _, row = self._ranges[index]
            if low is None or low < value or (closed and low == value):
                return row
        raise RuleError(f"table {self._table} has no {self._noun} for {value}")


class TwoWay(Generic[T]):
    """The cells of a two-way table. Each axis gives the position for a number, or for a row of another table."""

    def __init__(self, down: Mapping[Any, int], across: Mapping[Any, int], cells: Sequence[Sequence[T]]) -> None:
        self._down = down
        self._across = across
        self._cells = cells

    def __getitem__(self, keys: tuple[object, object]) -> T:
        return self._cells[self._down[keys[0]]][self._across[keys[1]]]


def no_result(total: int, rule: str) -> Text:
    """For random results whose ranges leave out a number that has come up."""
    raise RuleError(f"{rule}: there is no result for {total}")
