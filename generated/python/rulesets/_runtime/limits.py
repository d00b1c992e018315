"""The bounds that make every call end quickly."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sized
from contextvars import ContextVar
from fractions import Fraction
from typing import TypeVar

from .errors import LimitError

MOST_DICE = 1_000
MOST_SIDES = 1_000_000
# With rerolls and added dice, on average.
MOST_THROWS = 5_000
MOST_CALLS = 100
MOST_ITEMS = 100_000
MOST_DIGITS = 1_000
MOST_CHARACTERS = 4_000
TOO_LARGE = 10**MOST_DIGITS
# A unit is about one addition of whole numbers.
BUDGET = 100_000_000
# For a die that is only added up, and for each throw of any other.
PER_PLAIN_DIE = 25
PER_THROW = 120
_PER_FRACTION_ADDED = 100
_BITS_PER_VALUE = 256

T = TypeVar("T")
S = TypeVar("S", bound=Sized)
# While this is set, each budget that is opened is listed in it, so that many calls can be held to one.
LEDGER: ContextVar[list[Work] | None] = ContextVar("ledger", default=None)


class Work:
    """What is left of one call's budget. Only rules whose cost is not known to be small carry one."""

    __slots__ = ("depth", "left", "rule")

    def __init__(self, rule: str) -> None:
        self.rule = rule
        self.left = BUDGET
        self.depth = 0
        if (ledger := LEDGER.get()) is not None:
            ledger.append(self)

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise LimitError(
                f"{self.rule}: this needs more than the {BUDGET:,} units of work that one call may take; "
                "use shorter loops or lists, or fewer calls"
            )

    def enter(self) -> None:
        """Starts a rule of random results that may lead back to itself. Other calls have a depth that is known."""
        self.depth += 1
        if self.depth > MOST_CALLS:
            raise LimitError(
                f"{self.rule}: its results led to more than {MOST_CALLS} rolls inside one another; "
                "make those that roll again less likely"
            )

    def leave(self) -> None:
        self.depth -= 1

    def each(self, items: S, units: int) -> S:
        """`items`, once `units` are paid for each of them."""
        self.spend(len(items) * units)
        return items

    def sum(self, items: Iterable[int | Fraction]) -> int | Fraction:
        """Of fractions. Each that is added takes longer, as the common denominator grows."""
        total: int | Fraction = 0
        for item in items:
            total += item
            self.spend(_PER_FRACTION_ADDED + total.denominator.bit_length() // 8)
        return total

    def whole(self, value: T, values_per_unit: int, units: int = 1) -> T:
        """`value`, once going through all that is inside it is paid for. It pays as it goes, so it ends in time."""
        parts: Collection[object]
        if isinstance(value, tuple | list | range):
            parts = value
        elif isinstance(value, dict):
            parts = value.values()
        else:
            parts = vars(value).values() if hasattr(value, "__dataclass_fields__") else ()
        self.spend(units * (1 + len(parts) // values_per_unit))
        # All the items of a list are of one kind, so the first says whether there is more inside them.
        if not (
            isinstance(value, tuple | list | range) and value and isinstance(value[0], int | float | Fraction | str)
        ):
            for part in parts:
                self.whole(part, values_per_unit, units)
        elif isinstance(last := value[-1], int):
            self.spend(units * (len(parts) // values_per_unit) * (last.bit_length() // _BITS_PER_VALUE))
        return value
