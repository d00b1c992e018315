"""Checking what a caller passes in."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import Any, TypeAlias, TypeVar

from .dice import Dice, dice_of
from .errors import Aside, InputError, InputFault, InputPath, RuleError, spelt
from .games import is_of_another_load
from .limits import MOST_DIGITS, MOST_ITEMS, TOO_LARGE
from .numbers import Exact, ratio, to_exact
from .rows import R
from .text import Text, Untranslated
from .values import FrozenMap, frozen_map

T = TypeVar("T")
Number: TypeAlias = int | float | Fraction | Decimal

_LONGEST_QUOTE = 60
_LONGEST_REASON = 300
_MOST_LISTED = 30
_EACH_ITEM, _EACH_KEY = Aside(": each item"), Aside(": each key")
# As `to_data` gives a number that no float stands for.
_FRACTION = re.compile(r"-?[0-9]{1,1001}/[1-9][0-9]{0,1000}")


def quoted(value: object) -> str:
    try:
        shown = str(value) if isinstance(value, Fraction) else repr(value)
    except ValueError:  # Python refuses to write out a huge number
        return "a huge number"
    return shown[:_LONGEST_QUOTE] + "..." if len(shown) > _LONGEST_QUOTE else shown


def refusal(value: object, where: InputPath, allowed: str, kind: str = "", *details: object) -> InputError:
    """`kind` and `details` say the same as `allowed`, for an `InputFault`."""
    if value is REQUIRED:
        return InputError.of(f"{spelt(where)} must be {allowed}, not left out", InputFault("missing", where))
    shown = quoted(value)
    typed = value[:_LONGEST_QUOTE] if type(value) is str else ""
    fault = InputFault(kind, where, shown, typed, details) if kind else None
    return InputError.of(f"{spelt(where)} must be {allowed}, not {shown}", fault)


def _refuse_foreign(value: object, where: InputPath, wanted: type, kind: str) -> None:
    """Two games may each have a `Weapon`, and "must be a Weapon, not Weapon(...)" would tell nothing."""
    given = type(value)
    is_of_a_game = hasattr(given, "_ahead_of") or hasattr(given, "__dataclass_fields__")
    if is_of_a_game and given.__module__ != wanted.__module__:
        ours, theirs = (f"{each.__module__}.{each.__name__}" for each in (wanted, given))
        fault = InputFault(kind, where, theirs, details=(wanted,))
        raise InputError.of(f"{spelt(where)} must be a {ours}, not a {theirs}", fault)


def describe_range(kind: str, low: Exact | None, high: Exact | None) -> str:
    if low is not None and high is not None:
        return f"{kind} from {low} to {high}"
    if low is not None:
        return f"{kind} of at least {low}"
    if high is not None:
        return f"{kind} of at most {high}"
    return kind


def as_int(value: Any, where: InputPath, low: int | None = None, high: int | None = None) -> int:
    if not isinstance(value, bool) and hasattr(value, "__index__"):
        whole = operator.index(value)
        if (low is None or whole >= low) and (high is None or whole <= high):
            return whole
    raise refusal(value, where, describe_range("a whole number", low, high), "int", low, high)


def check_track(value: Any, where: InputPath, low: int | None, high: int | None, fixed_low: int | None) -> None:
    """Against the limits that move. Where they cross, the lower one holds."""
    if high is not None:
        high = max(end for end in (low, high, fixed_low) if end is not None)
    as_int(value, where, low, high)


def as_number(value: Any, where: InputPath, low: Exact | None = None, high: Exact | None = None) -> Exact:
    exact: Exact | None = None
    # The quick way: against whole limits, a float compares just as the fraction that it stands for would.
    is_plain = (
        type(value) is float and math.isfinite(value) and type(low) is not Fraction and type(high) is not Fraction
    )
    if is_plain and (low is None or low <= value) and (high is None or value <= high):
        return to_exact(value)
    if isinstance(value, float):
        exact = to_exact(value) if math.isfinite(value) else None
    elif isinstance(value, Fraction):
        exact = value.numerator if value.denominator == 1 else value
    elif isinstance(value, Decimal):
        if value.is_finite() and abs(value.adjusted()) < MOST_DIGITS:
            exact = ratio(*value.as_integer_ratio())
    elif type(value) is str and _FRACTION.fullmatch(value):
        exact = ratio(*map(int, value.split("/")))
    elif not isinstance(value, bool) and hasattr(value, "__index__"):
        exact = operator.index(value)
    if exact is None or (low is not None and exact < low) or (high is not None and exact > high):
        raise refusal(value, where, describe_range("a number", low, high), "number", low, high)
    if abs(exact.numerator) >= TOO_LARGE or exact.denominator >= TOO_LARGE:
        raise refusal(value, where, f"a number of at most {MOST_DIGITS:,} digits", "number", low, high)
    return exact


def as_bool(value: object, where: InputPath) -> bool:
    if isinstance(value, bool):
        return value
    raise refusal(value, where, "True or False", "bool")


def as_text(value: object, where: InputPath, first: str = "") -> Text:
    """A dict gives it by language. `first` is the game's first."""
    if isinstance(value, str):
        return value if isinstance(value, Text) else Untranslated(value)
    if isinstance(value, Mapping) and value and all(isinstance(part, str) for pair in value.items() for part in pair):
        return Text(value[first] if first in value else next(iter(value.values())), **value)
    raise refusal(value, where, "text", "text")


def as_dice(value: object, where: InputPath) -> Dice:
    if isinstance(value, Dice):
        return value
    if type(value) is str or (type(value) is int and abs(value) < TOO_LARGE):
        try:
            return dice_of(str(value))
        except RuleError as error:
            reason = str(error) if len(str(error)) <= _LONGEST_REASON else f"{str(error)[:_LONGEST_REASON]}..."
            raise refusal(value, where, f"dice such as '2d6+1' ({reason})", "dice") from None
    raise refusal(value, where, "dice such as '2d6+1'", "dice")


def as_row(value: object, where: InputPath, table: type[R]) -> R:
    if type(value) is table:
        return value
    # Another table's row is a `str` too, and may have the same id.
    if type(value) is str and (row := table._value2member_map_.get(value)) is not None:
        return row  # type: ignore[return-value]
    if is_of_another_load(value, table):
        return as_row(str(value), where, table)
    _refuse_foreign(value, where, table, "row")
    ids = [row.value for row in islice(table, _MOST_LISTED)]
    if len(table) > _MOST_LISTED:
        ids.append("...")
    raise refusal(value, where, f"a row of {table.__name__} ({', '.join(ids)})", "row", table)


def as_record(value: object, where: InputPath, record: type[T]) -> T:
    if type(value) is record:
        return value
    if is_of_another_load(value, record):
        value = vars(value)
    fields: dict[str, Any] = record.__dataclass_fields__  # type: ignore[attr-defined]
    expected = f"a {record.__name__}, or a dict of its fields ({', '.join(fields)})"
    if not isinstance(value, Mapping):
        _refuse_foreign(value, where, record, "record")
        raise refusal(value, where, expected, "record", record)
    # A field such as `class` is `class_` in Python. Data from JSON has the first spelling, so both are accepted.
    given = {f"{key}_" if f"{key}_" in fields and key not in fields else key: part for key, part in value.items()}
    for key in given:
        if key not in fields:
            fault = InputFault("unknown", where, repr(key), str(key), (record,))
            raise InputError.of(f"{spelt(where)} has the unknown field {key!r}; it must be {expected}", fault)
    for name in fields:
        if name not in given and name not in _defaulted(record):
            fault = InputFault("missing", (*where, name))
            raise InputError.of(f"{spelt(where)} lacks the field {name!r}; it must be {expected}", fault)
    try:
        return record(**given)
    except InputError as error:
        raise error.inside(where) from None


def _defaulted(record: type) -> set[str]:
    """The fields that may be left out, which are the arguments of the constructor that have a default."""
    create = record.__init__  # type: ignore[misc]
    positional = create.__code__.co_varnames[: create.__code__.co_argcount]
    return {*positional[len(positional) - len(create.__defaults__ or ()) :], *(create.__kwdefaults__ or ())}


def as_list(value: object, where: InputPath, accept: Callable[[Any, InputPath], T]) -> tuple[T, ...]:
    if not isinstance(value, list | tuple):
        if not isinstance(value, Iterable) or isinstance(value, str | bytes | Mapping):
            raise refusal(value, where, "a list", "list")
        value = list(islice(value, MOST_ITEMS + 1))
    if len(value) > MOST_ITEMS:
        fault = InputFault("too_long", where, details=(MOST_ITEMS,))
        raise InputError.of(f"{spelt(where)} may have at most {MOST_ITEMS:,} items", fault)
    where = (*where, _EACH_ITEM)
    return tuple([accept(item, where) for item in value])


def as_map(value: object, where: InputPath, table: type[R], accept: Callable[[Any, InputPath], T]) -> FrozenMap[R, T]:
    if not isinstance(value, Mapping):
        raise refusal(value, where, f"a dict keyed by rows of {table.__name__}", "map", table)
    keys = (*where, _EACH_KEY)
    return frozen_map(
        [(as_row(key, keys, table), accept(item, (*where, Aside(f"[{key}]")))) for key, item in value.items()]
    )


class _Required:
    def __repr__(self) -> str:
        return "left out"


# The default of an input that has none and follows one that has, which Python does not allow.
REQUIRED: Any = _Required()
