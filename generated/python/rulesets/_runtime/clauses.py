"""Picks the notes that explain a result: those that it rests on, and any that show a die or an input not yet seen."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from .notes import Trace
from .phrases import (
    Arithmetic,
    Built,
    Described,
    Figure,
    Found,
    Label,
    LookedUp,
    Moment,
    Note,
    Part,
    Phrase,
    Picked,
    Reason,
    Remarked,
    Rolled,
    Words,
    cited,
    is_number,
)
from .rows import Row

_START = Moment(0, None, None)


class Use(Enum):
    """How one phrase bears on another."""

    PRINTED = 1
    # It is needed, and is not printed there. Its own clause shows it, or else it is brought in as an aside.
    BEHIND = 2
    # Only a part of it is printed, so the rest is of no interest.
    OWNER = 3
    UNSAID = 4


class Clause(NamedTuple):
    """A note's own working if it `is_working`. Any other phrase is stated as it would be cited."""

    at: Moment
    phrase: Phrase
    is_working: bool


def parts_of(phrase: Phrase) -> list[tuple[Phrase, Use]]:
    """The phrases that this one was made from. A note's are found through its working."""
    printed: Sequence[Phrase] = ()
    behind: Sequence[Phrase] = ()
    match phrase:
        case Remarked():
            return [(phrase.phrase, Use.PRINTED), *_remarks(phrase, Use.PRINTED)]
        case Part():
            return [(phrase.owner, Use.PRINTED if isinstance(phrase.owner.value, Row) else Use.OWNER)]
        case Picked():
            return [(phrase.whole, Use.OWNER), (phrase.key, Use.PRINTED)]
        case Rolled():
            return [(phrase.source, Use.BEHIND)] if phrase.source else []
        case Arithmetic():
            printed = phrase.left, phrase.right
        case Words():
            printed = phrase.parts
        case Found():
            printed = phrase.facts
        case LookedUp():
            printed = [phrase.key]
        case Figure() | Built() | Described():
            behind = phrase.behind
    return [*((part, Use.PRINTED) for part in printed), *((part, Use.BEHIND) for part in behind)]


def _remarks(phrase: Remarked, use_of_fact: Use) -> list[tuple[Phrase, Use]]:
    remarks = [(other, Use.UNSAID) for other in phrase.unsaid]
    if phrase.fact:
        remarks.append((phrase.fact, use_of_fact))
    if phrase.copy:
        remarks.append((phrase.copy, Use.OWNER))
    return remarks


def is_nothing(value: object) -> bool:
    """Zero, no, none, or an empty list: what goes without saying."""
    return value is None or value is False or (isinstance(value, tuple | dict) and not value) or _is_zero(value)


def _is_zero(value: object) -> bool:
    return is_number(value) and value == 0


def _is_input(phrase: Phrase) -> bool:
    if isinstance(phrase, Part) and not isinstance(phrase.owner.value, Row):
        return _is_input(cited(phrase.owner))
    return isinstance(phrase, Figure) and phrase.is_input


class Selection:
    def __init__(self, label_of: Callable[[Phrase], Label | None]) -> None:
        self._label_of = label_of
        self._clauses: list[Clause] = []
        # How often each phrase is printed, and the notes whose working is followed.
        self.citations: Counter[Phrase] = Counter()
        self._followed: set[Phrase] = set()
        self._owners: set[Phrase] = set()
        self._unprinted_cells: set[Phrase] = set()
        self._reasons: set[int] = set()
        self._asides: list[tuple[Moment, Phrase]] = []
        # What has been searched and holds nothing new, and the notes that a printed threshold is about.
        self._searched: set[Phrase] = set()
        self._compared: set[Phrase] = set()

    def clauses(self, trace: Trace, needed: Sequence[Phrase], unsaid: Sequence[Phrase]) -> list[Clause]:
        """`needed` are the outputs that the summary shows, and `unsaid` the others."""
        end = Moment(trace.next_order(), None, None)
        for output in needed:
            self._follow(output, Use.BEHIND, end)
        for remark in trace.remarks:
            if remark.is_needed:
                self._state(remark.at, remark.phrase)
            else:
                self._asides.append((remark.at._replace(reason=None), remark.phrase))
        self._asides += [(end, output) for output in unsaid]
        self._bring_in_asides()
        for roll in trace.rolls:
            self._follow(roll, Use.BEHIND, roll.at)
        self._bring_in_asides()
        return sorted(self._clauses, key=lambda clause: clause.at.order)

    def _bring_in_asides(self) -> None:
        while self._asides:
            asides, self._asides = sorted(self._asides, key=lambda aside: aside[0].order), []
            for at, phrase in asides:
                if self._is_missed_threshold(phrase) or self._shows_something_new(phrase):
                    self._state(at, phrase)

    def _state(self, at: Moment, phrase: Phrase) -> None:
        if isinstance(note := cited(phrase), Note) and not note.is_inlined:
            self._follow(phrase, Use.BEHIND, at)  # its own clause says it all
        else:
            self._clauses.append(Clause(at, phrase, is_working=False))
            self._follow(phrase, Use.PRINTED, at)
        for fact in self._new_facts(at.reason):
            self._follow(fact, Use.PRINTED, at)

    def _new_facts(self, reason: Reason | None) -> Iterator[Phrase]:
        while reason and id(reason) not in self._reasons:
            self._reasons.add(id(reason))
            yield reason.fact
            reason = reason.outer

    def _follow(self, start: Phrase, start_use: Use, start_at: Moment) -> None:
        """With a stack, since a loop may make a chain of notes of any length."""
        waiting = [(start, start_use, start_at)]
        while waiting:
            phrase, use, at = waiting.pop()
            if use is Use.UNSAID:
                self._asides.append((at._replace(reason=None), phrase))
            elif isinstance(phrase, Note):
                waiting += self._of_note(phrase, use, at)
            elif use is Use.PRINTED:
                self.citations[phrase] += 1
                if isinstance(phrase, Words) and phrase.form.is_threshold:
                    self._compared.update(cited(part) for part in phrase.parts)
                if self.citations[phrase] == 1:
                    waiting += [(part, part_use, at) for part, part_use in parts_of(phrase)]
            elif isinstance(phrase, Remarked):
                waiting.append((phrase.phrase, use, at))
                waiting += [(other, other_use, at) for other, other_use in _remarks(phrase, Use.UNSAID)]
            elif phrase not in self._followed:
                waiting += self._of_unprinted(phrase, use, at)

    def _of_unprinted(self, phrase: Phrase, use: Use, at: Moment) -> list[tuple[Phrase, Use, Moment]]:
        if use is Use.OWNER and (isinstance(phrase, Built) or phrase in self._owners):
            return []
        self._owners.add(phrase)
        if use is Use.BEHIND:
            self._followed.add(phrase)
            if _is_input(phrase):
                self._asides.append((_START if at.place is None else at._replace(reason=None), phrase))
            elif isinstance(phrase, Part | Picked | LookedUp) and not is_nothing(phrase.value):
                self._unprinted_cells.add(phrase)
                self._asides.append((at._replace(reason=None), phrase))
        return [(part, Use.BEHIND if part_use is Use.PRINTED else part_use, at) for part, part_use in parts_of(phrase)]

    def _of_note(self, note: Note, use: Use, at: Moment) -> list[tuple[Phrase, Use, Moment]]:
        found: list[tuple[Phrase, Use, Moment]] = []
        if use is Use.PRINTED:
            self.citations[note] += 1
        if note.origin:
            found.append((note.origin, use, at))
        if note not in self._followed:
            self._followed.add(note)
            self._clauses.append(Clause(note.at, note, is_working=True))
            found += [(fact, Use.PRINTED, note.at) for fact in self._new_facts(note.at.reason)]
            if note.key:
                found.append((note.key, Use.PRINTED, note.at))
            if note.working and not note.origin:
                found.append((note.working, Use.PRINTED, note.at))
            elif note.working:
                found += _remarks_on_copy(note.working, note.at)
        return found

    def _is_missed_threshold(self, phrase: Phrase) -> bool:
        """Whether it says what a roll fell short of, where nothing else measures that roll against anything."""
        facts = phrase.facts if isinstance(phrase, Found) else [phrase]
        for fact in facts:
            if isinstance(fact, Words) and fact.form.is_threshold and fact not in self.citations:
                rolled = [cited(part) for part in fact.parts if part.by_chance and not is_nothing(part.value)]
                if any(note not in self._compared for note in rolled):
                    return True
        return False

    def _shows_something_new(self, start: Phrase) -> bool:
        if start in self._unprinted_cells:
            return start not in self.citations
        waiting, seen = [start], {start}
        while waiting:
            phrase = waiting.pop()
            if phrase in self._searched or phrase in self.citations:
                continue
            if isinstance(phrase, Rolled) or (_is_input(phrase) and self._is_worth_showing(phrase)):
                return True
            if isinstance(phrase, Note):
                below = [phrase.working] if phrase.working else []
            else:
                below = [
                    part for part, use in parts_of(phrase) if use is not Use.UNSAID and not _is_copy_of(part, phrase)
                ]
                if isinstance(phrase, Part) and _is_input(phrase):
                    below = []
            waiting += [part for part in below if part not in seen]
            seen.update(below)
        self._searched |= seen
        return False

    def _is_worth_showing(self, phrase: Phrase) -> bool:
        """A number is unless it is zero, and anything else unless it is the usual one."""
        value, label = phrase.value, self._label_of(phrase)
        if is_number(value):
            return value != 0
        is_usual = label is not None and type(label.usual) is type(value) and label.usual == value
        return not is_usual and not (isinstance(value, tuple | dict) and not value)


def _is_copy_of(part: Phrase, phrase: Phrase) -> bool:
    return isinstance(phrase, Remarked) and part is phrase.copy


def _remarks_on_copy(working: Phrase, at: Moment) -> list[tuple[Phrase, Use, Moment]]:
    """A copy prints only why it was made. What it copies is followed through its origin."""
    found: list[tuple[Phrase, Use, Moment]] = []
    while isinstance(working, Remarked):
        found += [(other, use, at) for other, use in _remarks(working, Use.PRINTED)]
        working = working.phrase
    if isinstance(working, Note):
        found.append((working, Use.OWNER, at))
    return found
