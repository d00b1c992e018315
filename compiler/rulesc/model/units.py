"""Units."""

from __future__ import annotations

from collections.abc import Mapping

from ..runtime.format import scalars
from .values import Wording


class Unit(Wording):
    """A unit that has plural forms, or is also given in another. As wording it is its plain label, as any unit is."""

    __slots__ = ("id", "in_language")

    def __init__(self, unit_id: str, in_language: Mapping[str, scalars.Unit]) -> None:
        super().__init__({language: unit.label for language, unit in in_language.items()})
        self.id = unit_id
        self.in_language = in_language
