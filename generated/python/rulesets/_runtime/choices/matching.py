"""Answers as plain data, and which of the offered values one stands for."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from numbers import Number
from typing import Any

from ..dice import Dice
from ..errors import InputError, RuleError
from ..games import is_of_another_load
from ..inputs import as_dice, as_number
from ..limits import MOST_DIGITS
from ..numbers import to_exact, to_float
from ..values import FrozenMap, Record


def public(value: Any) -> Any:
    """As a caller gets it, whose numbers are floats."""
    if isinstance(value, Fraction):
        return to_float(value)
    if isinstance(value, Mapping):
        return FrozenMap((key, public(part)) for key, part in value.items())
    return tuple(map(public, value)) if type(value) is tuple else value


def as_answer(value: Any) -> Any:
    """As JSON can hold it. A number that cannot be found again from its float is a string, as "1/3"."""
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, Record | Mapping):
        return {
            str(key): as_answer(part) for key, part in (vars(value) if isinstance(value, Record) else value).items()
        }
    if isinstance(value, tuple | list):
        return [as_answer(item) for item in value]
    if isinstance(value, float | Fraction):
        exact = to_exact(value) if isinstance(value, float) else value
        return float(exact) if to_exact(float(exact)) == exact else f"{exact.numerator}/{exact.denominator}"
    return value


def stands_for(answer: Any, value: Any) -> bool:
    """A record may be given by only some of its fields."""
    if value is None or isinstance(value, bool):
        return answer is value
    if isinstance(value, Record):
        if is_of_another_load(answer, type(value)):
            answer = vars(answer)
        if not isinstance(answer, Mapping):
            return type(answer) is type(value) and answer == value
        fields = {name.removesuffix("_"): part for name, part in vars(value).items()} | vars(value)
        return all(name in fields and stands_for(part, fields[name]) for name, part in answer.items())
    if isinstance(value, Mapping):
        is_alike = isinstance(answer, Mapping) and answer.keys() == value.keys()
        return is_alike and all(stands_for(answer[key], part) for key, part in value.items())
    if isinstance(value, tuple):
        return isinstance(answer, list | tuple) and len(answer) == len(value) and all(map(stands_for, answer, value))
    if isinstance(value, Dice):
        with suppress(RuleError):
            return as_dice(answer, ("", "")) == value
        return False
    if isinstance(value, str):
        texts = answer.values() if isinstance(answer, Mapping) else [answer]
        return any(isinstance(text, str) and str.__eq__(text, value) for text in texts)
    # Refusing what is no number would quote it, for each value in turn.
    if not isinstance(answer, Number) and not (isinstance(answer, str) and "/" in answer[: MOST_DIGITS + 3]):
        return False
    try:
        return as_number(answer, ("", "")) == as_number(value, ("", ""))
    except InputError:
        return False


def _key(data: Any) -> str:
    """The same for plain data that is alike, however its numbers are held."""
    return json.dumps(json.loads(json.dumps(data, default=float), parse_int=float), sort_keys=True)


class Offered:
    """The values of one choice, to look answers up in."""

    def __init__(self, values: Sequence[Any]) -> None:
        self.values = values

    @cached_property
    def _places(self) -> dict[Any, list[int]]:
        found: dict[Any, list[int]] = {}
        for position, value in enumerate(self.values):
            found.setdefault(value, []).append(position)
        return found

    @cached_property
    def _by_data(self) -> dict[str, list[Any]]:
        found: dict[str, list[Any]] = {}
        for value in self._places:
            found.setdefault(_key(as_answer(value)), []).append(value)
        return found

    def meant_by(self, answer: Any) -> list[Any]:
        """The different values that it stands for. A long list is searched only for an answer in an unusual form."""
        candidates: Iterable[Any] = self._places
        with suppress(KeyError, TypeError, ValueError, OverflowError, RecursionError):
            if isinstance(answer, int | str | Record):
                candidates = [self.values[self._places[answer][0]]]
            else:
                candidates = self._by_data[_key(answer)]
        return [value for value in candidates if stands_for(answer, value)]

    def positions(self, answers: Sequence[Any]) -> list[int] | None:
        """Of the values that they stand for, in order and none twice. None unless each stands for just one value."""
        if len(answers) == 1 and isinstance(answer := answers[0], int | str) and answer in self.values:
            position = self.values.index(answer)
            return [position] if stands_for(answer, self.values[position]) else None
        found, used = [], Counter[Any]()
        for answer in answers:
            meant = self.meant_by(answer)
            if len(meant) != 1 or used[meant[0]] == len(places := self._places[meant[0]]):
                return None
            found.append(places[used[meant[0]]])
            used[meant[0]] += 1
        return sorted(found)
