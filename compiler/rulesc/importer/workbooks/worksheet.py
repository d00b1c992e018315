"""One sheet of a workbook, as any of the formats holds it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

# A row and a column, counted from 1.
Place: TypeAlias = tuple[int, int]


class Content(NamedTuple):
    """`shown` is the cell as it looks, and `stored` the same with no number format."""

    shown: str
    stored: str
    is_date: bool = False
    is_error: bool = False


@dataclass
class Worksheet:
    cells: dict[Place, Content] = field(default_factory=dict)
    # The first and the last place of each.
    merged: list[tuple[Place, Place]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    # Each formula's saved result, or None if it has none.
    formulas: dict[Place, str | None] = field(default_factory=dict)
    # Whether its writer asks for every formula to be worked out on opening, as those that cannot do so themselves do.
    awaits_calculation: bool = False


class Tab(NamedTuple):
    name: str
    is_visible: bool
    read: Callable[[], Worksheet]
