"""Values as JSON, in the two forms that it has: plain for reading, and exact for running the rules."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from ..model.values import RecordValue, RowValue, Value, Wording, is_list, is_map, parts_by_id

JsonValue: TypeAlias = "None | bool | int | float | str | Sequence[JsonValue] | Mapping[str, JsonValue]"


def _converted(value: Value, exact: bool, language: str | None) -> JsonValue:
    if isinstance(value, Wording):
        return value[language] if language else dict(value)
    if isinstance(value, RowValue | str):
        return str(value)
    if isinstance(value, RecordValue) or is_map(value):
        return {key: _converted(part, exact, language) for key, part in parts_by_id(value).items()}
    if is_list(value):
        return [_converted(part, exact, language) for part in value]
    if value is None or isinstance(value, int):
        return value
    assert isinstance(value, Fraction)
    if value.denominator == 1 or (not exact and abs(value) > sys.float_info.max):
        return int(value)
    return str(value) if exact else float(value)


def plain_value(value: Value, language: str | None = None) -> JsonValue:
    """A fraction is the nearest JSON number. With `language`, wording is a string in it."""
    return _converted(value, False, language)


def exact_value(value: Value) -> JsonValue:
    """A fraction is a string such as "1/3"."""
    return _converted(value, True, None)


def answer_value(answer: object) -> JsonValue:
    """An example's answer, which has no type until a call comes to its choice."""
    if isinstance(answer, Mapping):
        return {key: answer_value(part) for key, part in answer.items()}
    if isinstance(answer, list | tuple):
        return [answer_value(part) for part in answer]
    if isinstance(answer, float):
        return exact_value(Fraction(repr(answer)))
    assert answer is None or isinstance(answer, int | str)
    return answer
