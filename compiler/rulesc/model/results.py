"""What running the examples and grids gave, for the outputs that print it."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from ..diagnostics import Span
from ..runtime.dice import Dice
from ..runtime.values import FrozenMap
from .rules import Axis, Example, Grid
from .steps import ChoiceStep
from .values import Value, Wording, as_written, matches, part_of

# Less than this may be only a difference in how far explosions were followed.
LEAST_MOVE = Fraction(1, 10**9)


class Outcome(NamedTuple):
    """The result of a call, or the reason for its refusal, which `is_worded` if it is the editor's own."""

    result: Value = None
    refusal: Wording | None = None
    is_worded: bool = False
    # Of an example: the value at each path that it expects, such as `hero.health`.
    parts: Mapping[str, Value] = FrozenMap()

    def part(self, output: str) -> Value:
        """What an example's expectation is about."""
        return self.parts[output] if output in self.parts else part_of(self.result, output)


class Cast(NamedTuple):
    """One roll of an example, with its dice, or one draw, with what was drawn.

    `purpose` is what it was made for, if that is not simply the rule itself.
    """

    dice: Dice | Wording
    faces: tuple[int, ...]
    purpose: Wording | None


class Decision(NamedTuple):
    """A printed choice that an example came to in the function `rule`, when it had made `casts_before` rolls.

    `answer` is yes or no for a `may`, and else the names of what was taken.
    """

    rule: str
    step: ChoiceStep
    answer: bool | tuple[Wording, ...]
    casts_before: int


class Worked(NamedTuple):
    """An example as it ran. `chances` has one for each of its `odds`.

    `reached` has, for each function that it was traced through, the places of the settings and tests that it came to.
    """

    example: Example
    outcome: Outcome | None
    chances: tuple[Fraction, ...]
    holds: bool
    casts: tuple[Cast, ...] = ()
    decisions: tuple[Decision, ...] = ()
    reached: Mapping[str, frozenset[Span]] = FrozenMap()


class Tabulated(NamedTuple):
    """`kind` is "value", "chance", "mean", "outcomes" or "distribution".

    `cells` has a row for each value down and a cell for each value across.
    For "outcomes", it has a row for each value of the one axis, with the chance of each of `outcomes`.
    A distribution has a row for each result instead: the result and its chance.
    """

    grid: Grid
    kind: str
    cells: tuple[tuple[Outcome, ...], ...]
    outcomes: tuple[Value, ...] = ()

    def places(self) -> list[list[tuple[str, str]]]:
        """Each cell's two axis values as written, which stay the same from one ruleset to the next."""
        down, across = _headings(self.grid.down), _headings(self.grid.across)
        if self.kind == "outcomes":
            down, across = _headings(self.grid.down or self.grid.across), list(map(as_written, self.outcomes))
        return [[(row, column) for column in across] for row in down]

    def by_place(self) -> dict[tuple[str, str], Outcome]:
        if self.kind == "distribution":
            return {(as_written(result.result), ""): chance for result, chance in self.cells}
        return {place: cell for places, cells in zip(self.places(), self.cells) for place, cell in zip(places, cells)}


def _headings(axis: Axis | None) -> list[str]:
    if axis is None:
        return [""]
    return [as_written(value) for value in axis.rows or axis.values]


def differ(old: Outcome, new: Outcome) -> bool:
    if isinstance(old.result, Fraction) and isinstance(new.result, Fraction):
        return abs(old.result - new.result) > LEAST_MOVE
    return bool(old.refusal) != bool(new.refusal) or not matches(old.result, new.result)


class Results(NamedTuple):
    """By the id of their rule."""

    examples: Mapping[str, tuple[Worked, ...]]
    grids: Mapping[str, tuple[Tabulated, ...]]
