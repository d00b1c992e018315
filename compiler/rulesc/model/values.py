"""Values that are known at compile time.

A value is an `int`, a `Fraction`, a `bool`, None, a `Wording`, `Dice`, a `RowValue`, a `RecordValue`, a tuple for a
list, or a `FrozenMap`.
"""

from __future__ import annotations

from typing import Any, NamedTuple, TypeAlias

from ..runtime.values import FrozenMap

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
        f" {letter.lower()}" if letter.isupper() and before.islower() else letter for before, letter in zip(f" {name}", name)
    )
    words = spaced.replace("_", " ").strip() or name
    return words[0].upper() + words[1:]
