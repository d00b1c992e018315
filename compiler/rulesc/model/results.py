"""What running the examples and grids gave, for the outputs that print it."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from .rules import Example, Grid
from .values import Value, Wording


class Outcome(NamedTuple):
    """The result of a call, or the reason for its refusal."""

    result: Value = None
    refusal: Wording | None = None


class Worked(NamedTuple):
    """An example as it ran. `chances` has one for each of its `odds`."""

    example: Example
    outcome: Outcome | None
    chances: tuple[Fraction, ...]
    holds: bool


class Tabulated(NamedTuple):
    """`kind` is "value", "chance", "mean" or "distribution".

    `cells` has a row for each value down and a cell for each value across.
    A distribution has a row for each result instead: the result and its chance.
    """

    grid: Grid
    kind: str
    cells: tuple[tuple[Outcome, ...], ...]


class Results(NamedTuple):
    """By the id of their rule."""

    examples: Mapping[str, tuple[Worked, ...]]
    grids: Mapping[str, tuple[Tabulated, ...]]
