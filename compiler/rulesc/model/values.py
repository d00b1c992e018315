"""Values that are known at compile time."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from fractions import Fraction
from typing import NamedTuple, TypeAlias, TypeGuard, TypeVar

from ..runtime.dice import Dice
from ..runtime.values import FrozenMap
from ..syntax.numbers import write_number


class Wording(FrozenMap[str, str]):
    """Literal text in each language of the ruleset, the first language first."""

    __slots__ = ()

    def __reduce__(self) -> tuple[type[Wording], tuple[dict[str, str]]]:
        return Wording, (dict(self),)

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


Items: TypeAlias = tuple["Value", ...]
Map: TypeAlias = FrozenMap[RowValue, "Value"]
Value: TypeAlias = int | Fraction | bool | Wording | Dice | RowValue | RecordValue | Items | Map | None
V = TypeVar("V")


def is_list(value: Value) -> TypeGuard[Items]:
    """`isinstance` would not do: rows and records are tuples too."""
    return type(value) is tuple


def is_map(value: Value) -> TypeGuard[Map]:
    return isinstance(value, FrozenMap) and not isinstance(value, Wording)


def as_a(kind: type[V], value: Value) -> V:
    """`value`, which analysis has found to be of this kind. The next two are for kinds that are no single class."""
    assert isinstance(value, kind), value
    return value


def as_number(value: Value) -> int | Fraction:
    assert isinstance(value, int | Fraction), value
    return value


def as_list(value: Value) -> Items:
    assert is_list(value), value
    return value


def parts_by_id(value: Value) -> Mapping[str, Value]:
    """The fields of a record, or the entries of a map."""
    if is_map(value):
        return {row.id: part for row, part in value.items()}
    return as_a(RecordValue, value).fields


def untranslated(value: Value) -> Hashable:
    """What a rule compares of a value, so that no translation changes a result."""
    if isinstance(value, Wording):
        return value.first
    if isinstance(value, RecordValue) or is_map(value):
        return tuple((name, untranslated(part)) for name, part in parts_by_id(value).items())
    return tuple(map(untranslated, value)) if is_list(value) else value


def without_repeats(items: Value) -> Value:
    """As a `distinct` field holds them."""
    if items is None:
        return None
    first: dict[Hashable, Value] = {}
    for item in as_list(items):
        first.setdefault(untranslated(item), item)
    return tuple(sorted(first.values(), key=lambda item: item.position if isinstance(item, RowValue) else 0))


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
    if isinstance(value, RecordValue) or is_map(value):
        pairs = [f"{key}: {as_written(part)}" for key, part in parts_by_id(value).items()]
        return "{" + ", ".join(pairs) + "}"
    if is_list(value):
        return "[" + ", ".join(map(as_written, value)) + "]"
    return write_number(as_number(value))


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
    if is_map(expected) and is_map(found):
        return matches(tuple(expected.items()), tuple(found.items()))
    if is_list(expected) and is_list(found):
        return len(expected) == len(found) and all(map(matches, expected, found))
    return bool(expected == found)


def part_of(result: Value, output: str) -> Value:
    """One output of a result, or all of it if `output` is ""."""
    if output and isinstance(result, RecordValue):
        return result.fields.get(output)
    return result
