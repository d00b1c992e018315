"""Taking notes as a rule runs. `choosing` then picks those that explain the result."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from .dice import Dice
from .errors import LimitError
from .phrases import (
    Built,
    Changed,
    Figure,
    Found,
    Input,
    Item,
    Moment,
    Note,
    Phrase,
    Place,
    Rolled,
    WhyRolled,
    facts_in,
    measured_in,
    remarks_on,
)
from .rolling import Recorder, Roller
from .showing import Label, is_number
from .text import Text
from .values import Record

T = TypeVar("T")
_MOST_NOTES = 50_000
# So many faces, or items of a list, take the time or the memory of one note.
_FACES_PER_NOTE = 20
_ITEMS_PER_NOTE = 200
# An `otherwise` is put down to at most this many of the conditions that failed before it.
_MOST_FAILED_CITED = 2


class Trace:
    """All that is noted in one call, and in the calls that it makes."""

    def __init__(self, rule: str, source: Roller) -> None:
        self.rule = rule
        self.dice = Recorder(source)
        self.rolls: list[Note] = []
        # What must be stated, such as an instruction to the GM, and what may be, such as a condition that failed.
        self.statements: list[Note] = []
        self.asides: list[Note] = []
        # Those of the rule that was asked for.
        self.inputs: list[Input] = []
        # What the last rule to end gave, and its label if that is one value.
        self.returned: Phrase = Figure(None)
        self.returned_label: Label | None = None
        self.calls: dict[tuple[Place | None, str], list[Place]] = {}
        self.faces_noted = 0
        self._count = 0

    def next_order(self, notes: int = 1) -> int:
        self._count += notes
        if self._count > _MOST_NOTES:
            raise LimitError(f"{self.rule}: the explanation would have more than {_MOST_NOTES:,} steps")
        return self._count


@dataclass
class _Loop:
    items: Phrase
    start: Moment
    rounds: int = 0


class _Branch(NamedTuple):
    start: Moment
    rolls_before: int


class Notes:
    """One rule's notes. `notes["total"]` is the phrase of that variable as it now stands."""

    def __init__(self, trace: Trace) -> None:
        self.dice: Roller = trace.dice
        self._trace = trace
        self._labels: Mapping[str, Label] = {}
        self._values: dict[str, Phrase] = {}
        self._place: Place | None = None
        # The reasons outside all branches, and then inside each that the rule is in.
        self._reasons: list[tuple[Phrase, ...]] = [()]
        self._branches: list[_Branch] = []
        # The phrase of each input that a caller gave. The rule that was asked for has no caller.
        self._given: tuple[Phrase | None, ...] | None = None
        self._failed: list[Phrase] = []
        self._loops: list[_Loop] = []
        # The orders of the notes that were made in the last call, or from its start while it runs.
        self._last_call = range(0)

    def __getitem__(self, variable: str) -> Phrase:
        return self._values[variable]

    def _now(self) -> Moment:
        return Moment(self._trace.next_order(), self._place, self._reasons[-1])

    def _state(self, phrase: Phrase) -> None:
        self._trace.statements.append(Note(None, phrase.value, phrase, self._now()))

    def _set_aside(self, *phrases: Phrase) -> None:
        for phrase in phrases:
            self._trace.asides.append(Note(None, phrase.value, phrase, self._now()._replace(reasons=())))

    # Variables.

    def inputs(self, labels: Mapping[str, Label], *values: object) -> None:
        """Starts the rule. `labels` has all its variables, with the inputs first."""
        self._labels = labels
        for position, (name, value) in enumerate(zip(labels, values)):
            at = Moment(self._trace.next_order(), self._place)
            if self._given is None:
                self._values[name] = figure = Input(value, labels[name]._replace(is_inlined=False), at)
                self._trace.inputs.append(figure)
            elif given := self._given[position]:
                self._values[name] = self._noted(labels[name], value, given, at)
            else:
                self._values[name] = Figure(value, labels[name])

    def _noted(self, label: Label, value: object, working: Phrase, at: Moment) -> Phrase:
        """A list, a map or a record that is only handed on stays what it was, so that its parts can be followed."""
        core = working.core
        is_handed_on = core.address or isinstance(core, Built | Changed | Note | Item)
        gets_a_name = isinstance(core, Note) and core.is_unnamed and not label.is_inlined
        if isinstance(value, Record | tuple | dict) and is_handed_on and not gets_a_name:
            self._set_aside(*remarks_on(working))
            return core
        return Note(label, value, working, at)

    def set(self, variable: str, value: T, working: Phrase | None = None) -> T:
        self._set(variable, value, working or Figure(value), self._now())
        return value

    def set_operand(self, variable: str, value: T, working: Phrase) -> T:
        """Sets a roll or a call that stands inside an expression. The reasons wait for the step that uses it."""
        self._set(variable, value, working, self._now()._replace(reasons=()))
        return value

    def _set(self, variable: str, value: object, working: Phrase, at: Moment) -> None:
        self._keep(value)
        if isinstance(working, Rolled):
            working.value = value
        note = self._values[variable] = self._noted(self._labels[variable], value, working, at)
        if isinstance(working, Rolled) and isinstance(note, Note):
            self._trace.rolls.append(note)
        if isinstance(value, bool) and working.by_chance:
            self._state_why_rolled()

    def _keep(self, value: object) -> None:
        """A note holds on to a list that the rule itself would have let go."""
        if isinstance(value, tuple):
            self._trace.next_order(len(value) // _ITEMS_PER_NOTE)

    def _state_why_rolled(self) -> None:
        """A branch's reasons are why its roll was made, and not why that came out as it did. So they go before it."""
        if self._branches and self._branches[-1].rolls_before < len(self._trace.rolls):
            self._trace.statements.append(WhyRolled(self._branches[-1].start))

    def leave(self, variable: str) -> None:
        """Notes why a variable was not set by any case, if that came of comparing numbers."""
        facts = [fact for fact in self._reasons[-1] if fact not in self._reasons[-2]]
        if any(measured_in(fact) for fact in facts):
            self.set(variable, self[variable].value, self[variable])

    def flag(self, variable: str, problems: T, text: Text) -> T:
        self._keep(problems)
        note = Note(None, text, Figure(text), self._now())
        self._values[variable] = Figure(problems, self._labels[variable], self[variable], note)
        return problems

    def change(self, variable: str, whole: T, label: Label, working: Phrase, *path: str | Phrase) -> T:
        """Sets the part of a variable that is at the end of `path`, a chain of field names and keys."""
        self._keep(whole)
        old, last = self._values[variable], path[-1]
        self._set_aside(*(key for key in path if isinstance(key, Phrase)))
        if whole == old.value:
            self._set_aside(working)
            return whole
        note = self._renamed(working, label) or Note(label, working.value, working, self._now())
        if isinstance(last, Phrase):
            note.key = last
        if len(path) > 1:
            self._values[variable] = Figure(whole, self._labels[variable], old, note)
        else:
            key = last.value if isinstance(last, Phrase) else last
            self._values[variable] = Changed(whole, self._labels[variable], old, key, note)
        return whole

    def rolled(self, dice: Dice, source: Phrase | None = None) -> Phrase:
        """The roll that has just been made."""
        return Rolled(dice, self._new_faces(), source)

    def drawn(self, source: Phrase, *count: Phrase) -> Phrase:
        """The draw that has just been made."""
        return Rolled(None, self._new_faces(), source, *count)

    def _new_faces(self) -> list[int]:
        trace = self._trace
        faces = trace.dice.thrown[trace.faces_noted :]
        trace.faces_noted += len(faces)
        trace.next_order(len(faces) // _FACES_PER_NOTE)
        return faces

    # Branches.

    def holds(self, case: int, condition: Phrase) -> bool:
        """Tests a branch's case, counted from 1. If it holds, it is the reason for all up to `end_branch`."""
        self._set_aside(condition)
        if not condition.value:
            self._failed = [*self._failed[1 - _MOST_FAILED_CITED :], condition]
            return False
        # On a ladder of thresholds, the rung that was missed decided it as much as the one that was reached.
        if case > 1 and measured_in(condition) and measured_in(condition) is measured_in(self._failed[-1]):
            condition = Found(True, self._failed[-1], condition)
        self._start_branch(condition)
        return True

    def otherwise(self, cases: int) -> None:
        """Starts the branch that is taken when so many cases have all failed."""
        self._start_branch(Found(True, *self._failed[-cases:]))

    def _start_branch(self, condition: Phrase) -> None:
        self._reasons.append((*facts_in(condition), *self._reasons[-1]))
        self._branches.append(_Branch(self._now(), len(self._trace.rolls)))

    def end_branch(self) -> None:
        self._reasons.pop()
        self._branches.pop()

    def passed(self, requirement: Phrase) -> None:
        """A limit that was kept may be all that a number was given for."""
        limits = (fact for fact in facts_in(requirement) if measured_in(fact) and is_number(fact.printed[0].value))
        self._set_aside(*limits)

    def instruction(self, text: Text) -> None:
        self._state(Figure(text))

    # Loops.

    def start_loop(self, items: Phrase) -> None:
        self._loops.append(_Loop(items, self._now()))

    def round(self, variable: str, item: object) -> None:
        """A round goes by its item or, where that is too long for a heading, by its number."""
        loop, label = self._loops[-1], self._labels[variable]
        loop.rounds += 1
        phrase: Phrase = Item(item, label, loop.items)
        is_long = isinstance(item, Record | tuple | dict)
        self._place = Place(Figure(loop.rounds, Label(label.name)) if is_long else phrase, loop.start.place)
        if isinstance(item, Record) and loop.items.address:
            phrase = Input(item, label, self._now()._replace(reasons=()), loop.items.address)
        self._values[variable] = phrase

    def goes_on(self, condition: Phrase) -> bool:
        """Tests a loop's `while`."""
        if condition.value:
            self._set_aside(condition)
        else:
            self._place = self._loops[-1].start.place
            self._state(Found(False, condition))
        return bool(condition.value)

    def end_loop(self) -> None:
        loop = self._loops.pop()
        self._place = loop.start.place
        # The rounds themselves show an input's records, one field at a time.
        items = loop.items.value
        if not (loop.items.address and isinstance(items, tuple) and items and isinstance(items[0], Record)):
            self._trace.asides.append(Note(None, items, loop.items, loop.start._replace(reasons=())))

    # Calls.

    def call(self, title: Text | None, is_one_of_alike: bool, *given: Phrase | None) -> Notes:
        """The notes of a rule that this one calls, given a phrase for each input that is not left to its default."""
        notes = Notes(self._trace)
        notes._place = self._place
        if title:
            notes._place = place = Place(title, self._place, is_one_of_alike)
            place.namesakes = self._trace.calls.setdefault((self._place, title), [])
            place.namesakes.append(place)
        notes._given = given
        self._last_call = range(self._trace.next_order(), _MOST_NOTES)
        return notes

    def returned(self, variable: str) -> Phrase:
        """What the call that has just ended gave. One value that it worked out takes the name of this variable."""
        self._last_call = range(self._last_call.start, self._trace.next_order())
        return self._renamed(self._trace.returned, self._labels[variable]) or self._trace.returned

    def _renamed(self, phrase: Phrase, label: Label) -> Note | None:
        """The note with a new label, if it was made in the last call and nothing has named it since."""
        if not isinstance(phrase, Note) or phrase.at.order not in self._last_call or label.is_inlined:
            return None
        phrase.label, phrase.is_unnamed = label, False
        self._last_call = range(0)
        return phrase

    def give(self, result: T, variable: str) -> T:
        self._trace.returned_label = self._labels[variable]
        return self._end(result, self._values[variable])

    def give_outputs(self, result: T, *variables: str) -> T:
        self._trace.returned_label = None
        pairs = zip(vars(result), (self._values[variable] for variable in variables))
        return self._end(result, Built(result, *(part for pair in pairs for part in pair)))

    def _end(self, result: T, phrase: Phrase) -> T:
        if len(self._reasons) > 1:
            self._state(Found(True))  # it stops early, and the reason for that must be given
        self._trace.returned = phrase
        return result
