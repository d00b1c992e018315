"""Answers as plain data, and which of the offered values one stands for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from ..errors import InputError
from ..inputs import as_number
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
        return float(exact) if to_exact(float(exact)) == exact else str(exact)
    return value


def stands_for(answer: Any, value: Any) -> bool:
    """A record may be given by only some of its fields."""
    if value is None or isinstance(value, bool):
        return answer is value
    if isinstance(value, Record):
        if not isinstance(answer, Mapping):
            return type(answer) is type(value) and answer == value
        fields = {name.removesuffix("_"): part for name, part in vars(value).items()} | vars(value)
        return all(name in fields and stands_for(part, fields[name]) for name, part in answer.items())
    if isinstance(value, Mapping):
        is_alike = isinstance(answer, Mapping) and answer.keys() == value.keys()
        return is_alike and all(stands_for(answer[key], part) for key, part in value.items())
    if isinstance(value, tuple):
        return isinstance(answer, list | tuple) and len(answer) == len(value) and all(map(stands_for, answer, value))
    if isinstance(value, str):
        texts = answer.values() if isinstance(answer, Mapping) else [answer]
        return any(isinstance(text, str) and str.__eq__(text, value) for text in texts)
    try:
        return as_number(answer, ("", "")) == as_number(value, ("", ""))
    except InputError:
        return False


def positions_for(answers: Sequence[Any], values: Sequence[Any]) -> list[int] | None:
    """Of the values that they stand for, in order and none twice. None unless each stands for just one value."""
    unused: dict[Any, list[int]] = {}
    for position in reversed(range(len(values))):
        unused.setdefault(values[position], []).append(position)
    found = []
    for answer in answers:
        # Most answers are simple, and a long list need not be searched for those.
        is_known = isinstance(answer, int | str) and answer in unused and unused[answer]
        candidates = [values[unused[answer][-1]]] if is_known else unused
        meant = [value for value in candidates if stands_for(answer, value)]
        if len(meant) != 1 or not unused[meant[0]]:
            return None
        found.append(unused[meant[0]].pop())
    return sorted(found)
