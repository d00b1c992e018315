"""Sets clauses out as lines, under the headings of their calls and rounds.

An explanation is meant to be taken in at a glance, and to fit in a chat. So it is set out in the airiest `Spacing`
that keeps it to five lines, if it has one roll, or else to fourteen. One that nothing can keep so short, or that rolls
in round after round, is set out to be read at length.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from .phrases import Phrase, Place, places_around
from .sentences import Worded

WIDTH = 140
_WIDEST = 160
_MOST_FOR_ONE_ROLL = 5
_MOST_FOR_ANY = 14
# Where to break a line that is too long, best first. What is before the space stays on the line.
_BREAKS = (" · ", "; ", ", ", " + ", " − ", " ")


class Line(NamedTuple):
    depth: int
    text: str


class Spacing(IntEnum):
    # A clause shares the line of one that it follows from.
    AIRY = 1
    # It shares the line before whenever there is room, under one heading.
    CLOSE = 2
    # The same, with the terse wording.
    TERSE = 3
    # Headings run on too, after a dot.
    RUN_ON = 4
    # Every line is filled, even if that breaks a clause.
    FILLED = 5
    # The same, on wider lines.
    WIDE = 6


@dataclass
class _Run:
    """Clauses that share a line."""

    depth: int
    heading: str
    text: str
    clauses: list[Worded] = field(default_factory=list)

    def take(self, clause: Worded, heading: str, spacing: Spacing) -> bool:
        """Adds the clause, if it belongs here and there is room."""
        last = self.clauses[-1]
        if last.note.at.place is not clause.note.at.place:
            if spacing < Spacing.RUN_ON:
                return False
            text = f"{self.text} · {heading}{clause.text}"
        elif spacing == Spacing.AIRY and not self._leads_to(clause):
            return False
        elif clause.carries_on is last.note and last.ends_in_value:
            text = f"{self.text}, {clause.sequel}"
        else:
            text = f"{self.text}; {clause.text}"
        if spacing < Spacing.FILLED and len(broken(self.depth, self.heading + text)) > len(self.lines()):
            return False
        self.text = text
        self.clauses.append(clause)
        return True

    def _leads_to(self, clause: Worded) -> bool:
        last = self.clauses[-1]
        if clause.note.label is None and not clause.has_dice:
            return last.is_input or not clause.is_input
        on_line: set[Phrase] = {earlier.note for earlier in self.clauses}
        return not on_line.isdisjoint(clause.cites)

    def lines(self, spacing: Spacing = Spacing.AIRY) -> list[Line]:
        return broken(self.depth, _capitalised(self.heading + self.text), spacing)


def _runs(clauses: Sequence[Worded], title: Callable[[Place], str], spacing: Spacing) -> list[_Run]:
    """A heading starts the line of the first clause under it, and the lines that follow are indented."""
    runs: list[_Run] = []
    depths: dict[Place | None, int] = {None: 1}
    for clause in clauses:
        place = clause.note.at.place
        new = [outer for outer in places_around(place) if outer not in depths]
        depth = depths[new[0].outer if new else place]
        depths |= dict.fromkeys(new, depth + 1)
        heading = "".join(f"{title(outer)} — " for outer in new)
        if not runs or not runs[-1].take(clause, heading, spacing):
            runs.append(_Run(depth, heading, clause.text, [clause]))
    return runs


def broken(depth: int, text: str, spacing: Spacing = Spacing.AIRY) -> list[Line]:
    """One line, or several if it is too long. An editor's text may hold line breaks of its own."""
    text = " ".join(text.split())
    is_filled, width = spacing >= Spacing.FILLED, _WIDEST if spacing == Spacing.WIDE else WIDTH
    lines: list[Line] = []
    while len(text) > (room := max(width - 2 * depth, width // 2)):
        shortest = room * 7 // 8 if is_filled else room // 3
        ends = [end for mark in _BREAKS if (end := text.rfind(mark, shortest, room)) > 0]
        if not ends:
            break
        end = text.index(" ", ends[0])
        lines.append(Line(depth, text[:end]))
        text = text[end + 1 :]
        if len(lines) == 1 and not is_filled:
            depth += 1
    return [*lines, Line(depth, text)]


def _capitalised(text: str) -> str:
    """Not a die, such as d6."""
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]


def lines_of(
    clauses: Sequence[Worded], terse: Callable[[], list[Worded]], title: Callable[[Place], str], used: int
) -> list[Line]:
    """`terse` words the clauses again more briefly. `used` is how many lines the summary has taken."""
    # At eight clauses to a line, nothing would help.
    can_be_short = len(clauses) <= 8 * _MOST_FOR_ANY
    # Rounds that ran on into one another could not be told apart.
    spacings = [spacing for spacing in Spacing if spacing < Spacing.RUN_ON or not _rolls_in_rounds(clauses)]
    is_one_roll = sum(clause.has_dice for clause in clauses) == 1
    settings: dict[Spacing, list[Line]] = {}

    def set_out(spacing: Spacing) -> list[Line]:
        if spacing not in settings:
            runs = _runs(terse() if spacing >= Spacing.TERSE else clauses, title, spacing)
            settings[spacing] = [line for run in runs for line in run.lines(spacing)]
        return settings[spacing]

    for most in (_MOST_FOR_ONE_ROLL, _MOST_FOR_ANY) if is_one_roll else (_MOST_FOR_ANY,):
        for spacing in spacings if can_be_short else ():
            if used + len(set_out(spacing)) <= most:
                return set_out(spacing)
    return set_out(Spacing.CLOSE)


def _rolls_in_rounds(clauses: Sequence[Worded]) -> bool:
    places = (place for clause in clauses if clause.has_dice for place in places_around(clause.note.at.place))
    return any(isinstance(place.title, Phrase) for place in places)


def main_roll(clauses: Sequence[Worded], title: Callable[[Place], str]) -> str:
    """The first line with dice in it. If that is one side of a contest, the other side's comes too."""
    first = next((index for index, clause in enumerate(clauses) if clause.has_dice), len(clauses))
    runs = _runs(clauses[first : first + _MOST_FOR_ANY], title, Spacing.AIRY)
    rolls = [run for run in runs if any(clause.has_dice for clause in run.clauses)]
    if not rolls:
        return ""
    side = rolls[0].clauses[0].note.at.place
    for run in rolls:
        other = run.clauses[0].note.at.place
        if side and other and other is not side and other.outer is side.outer and _is_side(side) and _is_side(other):
            return f"{title(side)} — {rolls[0].text}; {title(other)} — {run.text}"
    return rolls[0].text


def _is_side(place: Place) -> bool:
    return place.is_one_of_alike or len(place.namesakes) > 1
