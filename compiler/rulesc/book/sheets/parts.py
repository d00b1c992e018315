"""What a sheet is made of."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from ...wording.words import Words


class Space(NamedTuple):
    """Room to write one value in: a box for a figure, or else a line.

    `text` is what is filled in. `start` is the default, which a blank sheet has instead.
    """

    label: str
    text: str = ""
    start: str = ""
    limits: str = ""
    is_figure: bool = True
    formula: Words | None = None


class Mark(NamedTuple):
    """One box of a row. "start" is a blank sheet's default, and "out" is past a limit that has moved."""

    name: str
    state: Literal["", "start", "on", "out"] = ""


class Ticks(NamedTuple):
    """A yes-or-no value has one mark, with no name. Only one mark can be on in a row that `is_single`."""

    label: str
    marks: Sequence[Mark]
    is_single: bool = False
    formula: Words | None = None


class Track(NamedTuple):
    """`spaces` are for a value that has no numbered box, and for the limits that move."""

    label: str
    marks: Sequence[Mark]
    spaces: Sequence[Space]


Cell: TypeAlias = Space | Ticks | Track


class Panel(NamedTuple):
    """Cells side by side. "head" says who it is, "scores" are a map's, and "fields" and "derived" are in columns."""

    label: str
    style: Literal["head", "scores", "fields", "derived"]
    cells: Sequence[Space | Ticks]


class Roster(NamedTuple):
    """Maps over one long table. Each line is a row's name, and a space for each of `columns`."""

    label: str
    columns: Sequence[str]
    lines: Sequence[tuple[str, Sequence[Space]]]


class Ruled(NamedTuple):
    """A table to write in. The labels of `blank` are its header, and after `rows` come at least `spare` copies of it.

    One with no `spare` has all the rows that it can have.
    """

    label: str
    blank: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]
    spare: int


class Group(NamedTuple):
    """A record inside another."""

    label: str
    tiers: Sequence[Sequence[Part]]


Part: TypeAlias = Panel | Ticks | Track | Roster | Ruled | Group


class Sheet(NamedTuple):
    """`rule` is the id of its record, and `summary` a line that names its fields.

    The parts of one tier may stand side by side. `phrases` are for what only some outputs have, such as room for notes.
    """

    rule: str
    title: str
    summary: Words
    tiers: Sequence[Sequence[Part]]
    notes: Sequence[Words]
    credits: Sequence[Words]
    phrases: dict[str, str]


def formulas_in(cells: Sequence[Cell]) -> list[tuple[str, Words]]:
    """With their labels, for where they cannot stand beside their boxes."""
    found = []
    for cell in cells:
        if isinstance(cell, Track):
            found += [(f"{cell.label}, {label}", formula) for label, formula in formulas_in(cell.spaces)]
        elif cell.formula:
            found.append((cell.label, cell.formula))
    return found
