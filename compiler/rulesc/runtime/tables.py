"""A table as it stands in a game's `explain`."""

from __future__ import annotations

from typing import Generic, TypeVar

from .explaining import Explanation
from .games import description_of, game_of
from .rolling import DiceSource

T = TypeVar("T")


class ExplainedTable(Generic[T]):
    """It has the table's own `lookup` and `roll`, with their working."""

    def __init__(self, module: str, table: str) -> None:
        self._game = game_of(module)
        self._table = table

    def lookup(self, *keys: object, lang: str | None = None, **named: object) -> Explanation[T]:
        rule = description_of(self._game).rules[self._table]
        if not 0 < len(keys) + len(named) <= len(rule.inputs):
            raise TypeError(f"{self._table}.lookup takes {' and '.join(rule.inputs)}")
        told: Explanation[T] = rule.explain({**dict(zip(rule.inputs, keys)), **named}, lang=lang)
        return told

    def roll(self, *, dice: DiceSource = None, lang: str | None = None) -> Explanation[T]:
        told: Explanation[T] = description_of(self._game).rules[self._table].explain(dice=dice, lang=lang)
        return told
