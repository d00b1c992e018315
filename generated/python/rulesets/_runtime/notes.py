"""Taking notes as a rule runs. `clauses` then picks those that explain the result, and `working` words them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from .dice import Dice
from .errors import LimitError
from .phrases import (
    Built,
    Figure,
    Found,
    Label,
    Moment,
    Note,
    Phrase,
    Place,
    Reason,
    Remarked,
    Rolled,
    turned_out,
)
from .rolling import Recorder, Roller
from .text import Text
from .values import Record

T = TypeVar("T")
_MOST_NOTES = 500_000
# An `otherwise` is put down to at most this many of the conditions that failed before it.
_MOST_FAILED_CITED = 2


class Remark(NamedTuple):
    """Something that sets no variable: a condition that failed, an early stop, or an instruction to the GM."""

    at: Moment
    phrase: Phrase
    # If not, it is printed only for a number or a die that nothing else shows.
    is_needed: bool


class Trace:
    """All that is noted in one call, and in the calls that it makes."""

    def __init__(self, rule: str, source: Roller) -> None:
        self.rule = rule
        self.dice = Recorder(source)
        self.rolls: list[Note] = []
        self.remarks: list[Remark] = []
        # The labels of the rule that was asked for, and its inputs.
        self.labels: Mapping[str, Label] = {}
        self.inputs: list[Figure] = []
        # What the last rule to end gave, and its label if that is one value.
        self.returned: Phrase = Found()
        self.returned_label: Label | None = None
        self.faces_noted = 0
        self._count = 0

    def next_order(self) -> int:
        self._count += 1
        if self._count > _MOST_NOTES:
            raise LimitError(f"{self.rule}: the explanation would have more than {_MOST_NOTES:,} steps")
        return self._count


class _Loop(NamedTuple):
    items: Phrase
    outer: Place | None


class Notes:
    """One rule's notes. `notes["total"]` is the phrase of that variable as it now stands."""

    def __init__(self, trace: Trace) -> None:
        self.dice = trace.dice
        self._trace = trace
        self._labels: Mapping[str, Label] = {}
        self._values: dict[str, Phrase] = {}
        self._place: Place | None = None
        self._reason: Reason | None = None
        # The phrase of each input that a caller gave. The rule that was asked for has no caller.
        self._given: tuple[Phrase | None, ...] | None = None
        self._reason_for_call: Reason | None = None
        self._failed: list[Remark] = []
        self._loops: list[_Loop] = []
        self._rounds: list[int] = []

    def __getitem__(self, variable: str) -> Phrase:
        return self._values[variable]

    def _now(self) -> Moment:
        return Moment(self._trace.next_order(), self._place, self._reason)

    def _remark(self, phrase: Phrase, is_needed: bool) -> Remark:
        self._trace.remarks.append(Remark(self._now(), phrase, is_needed))
        return self._trace.remarks[-1]

    def inputs(self, labels: Mapping[str, Label], *values: object) -> None:
        """Starts the rule. `labels` has all its variables, with the inputs first."""
        self._labels = labels
        for position, (name, value) in enumerate(zip(labels, values)):
            if self._given is None:
                self._values[name] = figure = Figure(value, labels[name], is_input=True)
                self._trace.inputs.append(figure)
            elif given := self._given[position]:
                at = Moment(self._trace.next_order(), self._place, None)
                self._values[name] = Note(labels[name], value, turned_out(value, given), at)
            else:
                self._values[name] = Figure(value, labels[name])
        if self._given is None:
            self._trace.labels = labels

    def set(self, variable: str, value: T, working: Phrase | None = None) -> T:
        note = Note(self._labels[variable], value, working and turned_out(value, working), self._now())
        if isinstance(working, Rolled):
            working.value = value
            self._trace.rolls.append(note)
        self._values[variable] = note
        return value

    def change(self, variable: str, whole: T, label: Label, key: str | Phrase, part: object, working: Phrase) -> T:
        """Sets one part of a variable: the field `key`, or the entry or item at it."""
        note = Note(label, part, turned_out(part, working), self._now())
        old = self._values[variable]
        new = Figure(whole, self._labels[variable], behind=[old, note])
        if isinstance(key, Phrase):
            note.key = key
        if isinstance(whole, Record):
            # The fields that have not changed still come from where they did.
            new.fields = {name: old[name] for name, value in vars(whole).items() if old[name].value == value}
            if isinstance(key, str) and vars(whole).get(key) == part:
                new.fields[key] = note
        self._values[variable] = new
        return whole

    def rolled(self, dice: Dice, source: Phrase | None = None) -> Phrase:
        """The roll that has just been made."""
        trace = self._trace
        faces = trace.dice.thrown[trace.faces_noted :]
        trace.faces_noted += len(faces)
        return Rolled(dice, faces, source)

    def holds(self, condition: bool, fact: Phrase) -> bool:
        """Tests a case. If it holds, what is noted up to `end_branch` has it as its reason."""
        fact = turned_out(condition, fact)
        if condition:
            self._reason = Reason(fact, self._reason)
        else:
            self._failed = [*self._failed[1 - _MOST_FAILED_CITED :], self._remark(fact, is_needed=False)]
        return condition

    def otherwise(self, cases: int) -> None:
        """Starts the branch that is taken when so many cases have all failed."""
        self._reason = Reason(Found(*(remark.phrase for remark in self._failed[-cases:])), self._reason)

    def end_branch(self) -> None:
        assert self._reason
        self._reason = self._reason.outer

    def start_loop(self, items: Phrase) -> None:
        self._loops.append(_Loop(items, self._place))
        self._rounds.append(0)

    def round(self, variable: str, item: object) -> None:
        """A round goes by its item or, where that is too long for a heading, by its number."""
        loop, label = self._loops[-1], self._labels[variable]
        self._rounds[-1] += 1
        is_long = isinstance(item, Record | tuple | dict)
        figure = Figure(item, label, is_input=is_long, behind=[] if is_long else [loop.items])
        figure.by_chance = loop.items.by_chance
        self._values[variable] = figure
        self._place = Place(Figure(self._rounds[-1], Label(label.name)) if is_long else figure, loop.outer)

    def goes_on(self, condition: bool, fact: Phrase) -> bool:
        """Tests a loop's `while`."""
        if not condition:
            self._place = self._loops[-1].outer
        self._remark(turned_out(condition, fact), is_needed=not condition)
        return condition

    def end_loop(self) -> None:
        loop = self._loops.pop()
        self._place = loop.outer
        rounds = self._rounds.pop()
        # The rounds themselves show a list of records, one field at a time.
        holds_records = isinstance(loop.items.value, tuple) and any(isinstance(x, Record) for x in loop.items.value)
        self._remark(Remarked(Found(), unsaid=[] if rounds and holds_records else [loop.items]), is_needed=False)

    def instruction(self, text: Text | None) -> None:
        self._remark(Figure(text) if text else Found(), is_needed=True)

    def call(self, title: Text | None, is_one_of_alike: bool, *given: Phrase | None) -> Notes:
        """The notes of a rule that this one calls, given a phrase for each input that is not left to its default."""
        notes = Notes(self._trace)
        notes._place = Place(title, self._place, is_one_of_alike) if title else self._place
        notes._given = given
        # A call that is made only in some cases has those as its reason too.
        notes._reason = notes._reason_for_call = self._reason
        return notes

    def returned(self) -> Phrase:
        """What the call that has just ended gave."""
        return self._trace.returned

    def give(self, result: T, variable: str) -> T:
        self._trace.returned_label = self._labels[variable]
        return self._end(result, self._values[variable])

    def give_outputs(self, result: T, *variables: str) -> T:
        self._trace.returned_label = None
        pairs = zip(vars(result), (self._values[variable] for variable in variables))
        return self._end(result, Built(result, *(part for pair in pairs for part in pair)))

    def _end(self, result: T, phrase: Phrase) -> T:
        if self._reason is not self._reason_for_call:
            self._remark(Found(), is_needed=True)  # it stops early, and the reason for that must be given
        self._trace.returned = phrase
        return result
