"""Keeps a name bound to what it meant in the layer that wrote it, whatever later layers add.

Each layer is analysed whole before any that extends it. So the first analysis to meet a name is that of its writer.
"""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import TypeAlias

from ...diagnostics import SourceFile
from ...source.yaml.tree import Scalar


class Meaning(StrEnum):
    # As `x` in `[x for x in items]`, and as the item of a `for` step.
    LIST_ITEM = auto()
    LOOP_ITEM = auto()
    VARIABLE = auto()
    # A cell of the row, or an output of the result, that the expression is about.
    PART = auto()
    RULE = auto()
    BUILT_IN = auto()
    # A row that is named without its table, or dice in data.
    LITERAL = auto()


# A scalar's file and start, and an offset in its text.
Place: TypeAlias = tuple[SourceFile, int, int]
# All that a place could have meant, the nearest first. For an argument with no name, the id of its input.
Candidates: TypeAlias = tuple[str, ...]
# None where a YAML alias gives one place several meanings.
Bound: TypeAlias = Mapping[Place, Candidates | None]


class Bindings:
    def __init__(self, inherited: Bound) -> None:
        self._inherited = inherited
        self.own: dict[Place, Candidates | None] = {}

    def as_written(self, scalar: Scalar, offset: int, candidates: Candidates) -> Candidates:
        """The candidates that its writer had, which are these if it is not inherited."""
        place = scalar.file, scalar.start, offset
        if place in self._inherited:
            written = self._inherited[place]
            return candidates if written is None else written
        first = self.own.setdefault(place, candidates)
        if first is not None and first[:1] != candidates[:1]:
            self.own[place] = None
        return candidates

    def bind(self, scalar: Scalar, offset: int, candidates: Candidates) -> str | None:
        """What its writer meant. If a layer has removed that, it may put something new in its place.

        What the removed thing only hid never takes over.
        """
        written = self.as_written(scalar, offset, candidates)
        if not written:
            return None
        if written[0] in candidates:
            return written[0]
        return next((candidate for candidate in candidates if candidate not in written), None)
