"""Values that are known at compile time.

A value is an `int`, a `Fraction`, a `bool`, None, a `Wording`, `Dice`, a `RowValue`, a `RecordValue`, a tuple for a
list, or a `FrozenMap`.
"""

from __future__ import annotations

from typing import Any, NamedTuple, TypeAlias

from ..runtime.values import FrozenMap
from ..syntax.numbers import write_number

Value: TypeAlias = Any


class Wording(FrozenMap[str, str]):
    """Literal text in each language of the ruleset, the first language first."""

    __slots__ = ()

    @property
    def first(self) -> str:
        return next(iter(self.values()))


class RowValue(NamedTuple):
    position: int
    table: str
    id: str

    @property
    def _position(self) -> int:  # what the runtime orders a map's keys by
        return self.position

    def __str__(self) -> str:
        return self.id


class RecordValue(NamedTuple):
    record: str
    fields: FrozenMap[str, Value]


def humanised(name: str) -> str:
    """A label for what has no `name`: `run_up` and `RunUp` both read "Run up"."""
    if not name.isidentifier():
        return name
    spaced = "".join(
        f" {letter.lower()}" if letter.isupper() and before.islower() else letter
        for before, letter in zip(f" {name}", name)
    )
    words = spaced.replace("_", " ").strip() or name
    return words[0].upper() + words[1:]


def as_written(value: Value) -> str:
    """A value as an editor would type it."""
    if value is None or isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Wording):
        return f'"{value.first}"'
    if isinstance(value, RowValue | str):
        return str(value)
    if isinstance(value, RecordValue | dict):
        parts = value.fields if isinstance(value, RecordValue) else value
        pairs = [f"{key}: {as_written(part)}" for key, part in parts.items()]
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, tuple):
        return "[" + ", ".join(map(as_written, value)) + "]"
    return write_number(value)


def matches(expected: Value, found: Value) -> bool:
    """Wording is compared in its first language, and in any other that was expected to differ from that."""
    if isinstance(expected, Wording) and isinstance(found, Wording):
        languages = [
            language for index, language in enumerate(expected) if not index or expected[language] != expected.first
        ]
        return all(
            expected[language].replace("−", "-") == found.get(language, "").replace("−", "-") for language in languages
        )
    if isinstance(expected, RowValue) and isinstance(found, RowValue):
        return expected.id == found.id
    if isinstance(expected, RecordValue) and isinstance(found, RecordValue):
        return all(name in found.fields and matches(part, found.fields[name]) for name, part in expected.fields.items())
    if isinstance(expected, dict) and isinstance(found, dict):
        return matches(tuple(expected.items()), tuple(found.items()))
    if type(expected) is tuple and type(found) is tuple:
        return len(expected) == len(found) and all(map(matches, expected, found))
    return bool(expected == found)


def part_of(result: Value, output: str) -> Value:
    """One output of a result, or all of it if `output` is ""."""
    if output and isinstance(result, RecordValue):
        return result.fields.get(output)
    return result
