"""Picks the notes that explain a result.

1. All that the summary rests on is needed, and so is each statement.
2. An aside, such as a condition that failed, is brought in if it would show a die or an input number that nothing
   else does, or if it says what a roll fell short of. The latest is tried first, since it shows the most.
3. Any roll that is still not shown is brought in by itself.

`inputs_behind` finds every input that had a say, so that those which no note shows can be listed.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count

from .notes import Trace
from .phrases import (
    Changed,
    Figure,
    Input,
    Item,
    Moment,
    Note,
    Part,
    Phrase,
    Picked,
    Rolled,
    Words,
    is_bare_number,
    is_slight,
    measured_in,
)
from .showing import is_nothing, is_number


def is_worth_telling(reason: Phrase) -> bool:
    """Not if it is the same in every call, nor that an input is no, nor what the heading of a round says."""
    about = reason.original
    if (about.address and is_nothing(about.value)) or (isinstance(about, Item) and about.label):
        return False
    return reason.varies and not is_slight(reason)


def reasons_for(note: Note) -> list[Phrase]:
    """A condition has all its own facts. Nor is "2 is more than 0" worth telling as the reason for adding that 2."""
    terms = {part.original for part in printed_in(note.body)} if note.body else set()

    def is_about_a_term(fact: Phrase) -> bool:
        return measured_in(fact) in terms and is_bare_number(fact.printed[1]) and fact.printed[1].value == 0

    own = note.own_facts if note.is_condition and note.label else ()
    own = [fact for fact in own if fact.varies or not note.varies]
    if note.label is None:
        own = [fact for fact in note.facts if is_slight(fact) and fact.varies]
    return [fact for fact in note.facts if fact in own or (is_worth_telling(fact) and not is_about_a_term(fact))]


def printed_in(phrase: Phrase) -> Iterator[Phrase]:
    """The phrase and all that is printed with it, as far as the notes that it cites."""
    yield phrase
    if not isinstance(phrase, Note):
        for part in phrase.printed:
            yield from printed_in(part)


def is_among(phrase: Phrase, addresses: set[tuple[Hashable, ...]]) -> bool:
    """Whether an input is one of these, or a part of one."""
    return any(phrase.address[:length] in addresses for length in range(1, len(phrase.address) + 1))


class _Choice:
    def __init__(self, asides: Sequence[Note]) -> None:
        self.notes: dict[Note, None] = {}
        # A heap, with the latest on top. The second number keeps those of one moment in their order.
        self._asides: list[tuple[int, int, Note]] = []
        self._serial = count()
        self._followed: set[Phrase] = set()
        # The originals of all that is printed so far, and the addresses of the inputs among them.
        self._cited: set[Phrase] = set()
        self._inputs: set[tuple[Hashable, ...]] = set()
        self._holds_nothing_new: set[Phrase] = set()
        for aside in asides:
            heappush(self._asides, (-aside.at.order, next(self._serial), aside))

    def need(self, start: Phrase, at: Moment) -> None:
        """With a stack, since a loop may make a chain of notes of any length."""
        waiting = [(start, at)]
        while waiting:
            phrase, at = waiting.pop()
            if phrase in self._followed:
                continue
            self._followed.add(phrase)
            needed = [*phrase.printed, *phrase.behind]
            if isinstance(phrase, Note):
                self.notes[phrase] = None
                at, needed = phrase.at, [*phrase.printed, *reasons_for(phrase)]
                self._cite(needed[1:] if phrase.is_copy else needed)
            waiting += [(part, at) for part in needed]
            self._set_aside(phrase.unsaid, at)

    def _cite(self, phrases: Iterable[Phrase]) -> None:
        for phrase in phrases:
            for part in printed_in(phrase):
                self._cited.add(part.original)
                self._inputs.add(part.original.address)
                if part.original is not part and not isinstance(part.original, Note):
                    self._cite(part.original.printed)

    def _set_aside(self, phrases: Iterable[Phrase], at: Moment) -> None:
        for phrase in phrases:
            aside = Note(None, phrase.value, phrase, at._replace(reasons=()))
            heappush(self._asides, (-at.order, next(self._serial), aside))

    def bring_in_asides(self) -> None:
        while self._asides:
            self._consider(heappop(self._asides)[-1])

    def _consider(self, aside: Note) -> None:
        if aside.is_condition and len(aside.facts) > 1:
            self._set_aside([*aside.facts, *aside.unsaid], aside.at)  # each on its own merits
            return
        subjects = [part for fact in aside.facts if is_slight(fact) for part in fact.printed if part.varies]
        if subjects and all(isinstance(part, Note) and not part.is_unnamed or part.address for part in subjects):
            self._set_aside(subjects, aside.at)  # they are better shown under their own names
        elif self._is_missed_threshold(aside) or self._shows_something_new(aside):
            self.need(aside, aside.at)
            self._cite(aside.printed)
        else:
            self._set_aside(aside.unsaid, aside.at)

    def _is_missed_threshold(self, aside: Note) -> bool:
        """Whether it measures what came of a roll, where nothing else is made of that."""
        measured = [
            part for fact in aside.facts if isinstance(fact, Words) and fact.is_threshold for part in fact.printed
        ]
        return any(
            part.by_chance and not is_nothing(part.value) and part.original not in self._cited for part in measured
        )

    def _shows_something_new(self, aside: Note) -> bool:
        """An input by itself, and the entries of one that is a list or a map, are left to the list of inputs."""
        if aside.body and aside.body.original.address:
            return False
        waiting: list[Phrase] = [aside]
        seen = set(waiting)
        while waiting:
            phrase = waiting.pop()
            if phrase in self._holds_nothing_new or (phrase in self._followed and not phrase.original.address):
                continue
            if isinstance(phrase, Item):
                continue  # its list is an aside of its own
            if isinstance(phrase, Rolled):
                return True
            is_input_number = phrase.address and is_number(phrase.value) and not isinstance(phrase, Picked)
            if is_input_number and phrase.value and not is_among(phrase, self._inputs):
                return True
            # A note that is simply set to something rests on its reasons. Any other has them only by the way.
            is_worked_out = isinstance(phrase, Note) and not isinstance(phrase.original, Figure)
            behind = phrase.own_facts if isinstance(phrase, Note) and is_worked_out else phrase.behind
            parts = [part for part in (*phrase.printed, *behind) if part not in seen]
            seen.update(parts)
            waiting += parts
        self._holds_nothing_new |= seen
        return False


def chosen_notes(trace: Trace, shown: Sequence[Phrase], other_outputs: Sequence[Phrase]) -> list[Note]:
    """In the order in which they were made. `shown` are the outputs that the summary has."""
    end = Moment(trace.next_order(), None)
    choice = _Choice([*trace.asides, *(Note(None, output.value, output, end) for output in other_outputs)])
    for phrase in (*shown, *trace.statements):
        choice.need(phrase, end)
    choice.bring_in_asides()
    for roll in trace.rolls:
        choice.need(roll, end)
    choice.bring_in_asides()
    # An aside on a note has that note's order, and comes before it.
    return sorted(choice.notes, key=lambda note: (note.at.order, note.label is not None))


def inputs_behind(trace: Trace) -> list[Phrase]:
    """Each input, or field of one, that bore on an output, a condition or a roll. An entry stands for its whole."""
    waiting: list[Phrase] = [trace.returned, *trace.statements, *trace.asides, *trace.rolls]
    seen = set(waiting)
    found = []
    while waiting:
        phrase = waiting.pop()
        if phrase.address:
            found.append(phrase)
        parts = [part for part in dict.fromkeys((*phrase.printed, *phrase.behind, *phrase.unsaid)) if part not in seen]
        seen.update(parts)
        waiting += parts
    return found


def input_to_list(phrase: Phrase) -> tuple[Phrase, Moment]:
    """What to list so that this input is shown, and where: an entry is listed with the whole of its list or map."""
    listed = phrase
    while isinstance(phrase, Part | Picked):
        if isinstance(phrase, Picked):
            listed = phrase = phrase.whole
        else:
            phrase = phrase.owner
    assert isinstance(phrase, Input)
    return listed, phrase.at


def inputs_in_summary(shown: Iterable[Phrase]) -> set[tuple[Hashable, ...]]:
    """The lists and maps that are given back, changed or not, and so need not be listed as they were given too."""
    wholes = (output.first if isinstance(output, Changed) else output for output in shown)
    return {whole.address for whole in wholes if isinstance(whole.value, tuple | dict)}
