"""Decides where each chosen note is printed.

- A fact is given once, with the first note that it is a reason for.
- A copy with no facts gives way to what it copies, wherever it is cited.
- A copy or an unnamed value that is cited just once is spelt out there. So is a roll, if the working starts with it.
- Any other note is a clause of its own, and is cited by its label and value.
- An input that had a say, and that none of those shows, is a clause too.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence

from .choosing import (
    chosen_notes,
    input_to_list,
    inputs_behind,
    inputs_in_summary,
    is_among,
    is_worth_telling,
    reasons_for,
)
from .notes import Trace
from .phrases import Figure, Note, Part, Phrase, Picked, Remarked, Rolled, Words
from .rows import Row
from .showing import Label, Values, goes_without_saying, is_nothing, is_number


def label_of(phrase: Phrase, values: Values) -> Label | None:
    if isinstance(phrase, Part):
        return values.labels_in(phrase.owner.value).get(phrase.name)
    if isinstance(phrase, Picked):
        return label_of(phrase.whole, values)
    return phrase.label


class Clauses:
    """`notes` are the clauses in their order. `facts` has what is to be said of each note or remark."""

    def __init__(self, trace: Trace, shown: Sequence[Phrase], other_outputs: Sequence[Phrase], values: Values) -> None:
        self.notes: list[Note] = []
        self.facts: dict[Phrase, list[Phrase]] = {}
        self.inlined: set[Note] = set()
        # For each copy that gives way, what is printed for it.
        self.stand_ins: dict[Phrase, Phrase] = {}
        self._told: set[Hashable] = set()
        self._citations: Counter[Phrase] = Counter()
        # Each note that the working of another in the same place starts with.
        self._openers: set[Phrase] = set()
        self._inputs_shown = inputs_in_summary(shown)
        self.outputs = set(shown)
        self._values = values
        chosen = chosen_notes(trace, shown, other_outputs)
        for note in chosen:
            self._give_facts(note)
        # A note is cited only by later ones, so going backwards it is known by then how often.
        for note in reversed(chosen):
            self._place(note)
        self.notes.reverse()
        self.notes = sorted([*self._unshown_inputs(trace), *self.notes], key=lambda note: note.at.order)

    def cited(self, phrase: Phrase) -> Phrase:
        return self.stand_ins.get(phrase, phrase)

    def _give_facts(self, note: Note) -> None:
        if note.body:
            self._give_facts_in(note.body)
        facts = reasons_for(note)
        self.facts[note] = self._untold([fact for fact in facts if self._adds_to(note, fact, facts)])
        if note.is_copy and note.body and not self.facts[note] and not note.key:
            source = self.cited(note.body)
            # A number written in the rule has no name but this note's.
            if not isinstance(source, Figure) or source.label or (note.is_unnamed and note.label):
                self.stand_ins[note] = source

    def _give_facts_in(self, phrase: Phrase) -> None:
        if isinstance(phrase, Note) or phrase in self.facts:
            return
        parts = phrase.printed
        if isinstance(phrase, Remarked):
            self.facts[phrase] = self._untold(list(filter(is_worth_telling, phrase.facts)))
            parts = [phrase.core]
        for part in parts:
            self._give_facts_in(part)

    def _adds_to(self, note: Note, fact: Phrase, facts: Sequence[Phrase]) -> bool:
        """A named value speaks for itself in its own clause. It is a reason only for what has no other to give."""
        if note.body and fact.original is note.body.original:
            return False  # nothing is its own reason
        named = self.cited(fact)
        if not isinstance(named, Note) or named.is_unnamed:
            return True
        if note.label is None or (named.label and named.label.name == note.label.name):
            return False
        if note.is_condition:
            return fact in note.own_facts
        if note.own_facts and fact not in note.own_facts:
            return False  # it only led to the step, and would be taken for what decided it
        return isinstance(note.original, Figure) and not any(isinstance(other, Words) for other in facts)

    def _untold(self, facts: Sequence[Phrase]) -> list[Phrase]:
        untold = []
        for fact in facts:
            key: Hashable = self.cited(fact)
            if isinstance(fact, Words):
                key = fact.form.name, *(self._identity(part) for part in fact.printed)
            if key not in self._told:
                self._told.add(key)
                self._give_facts_in(fact)
                untold.append(fact)
        return untold

    def _identity(self, phrase: Phrase) -> Hashable:
        return self.cited(phrase) if phrase.varies else phrase.value

    def _place(self, note: Note) -> None:
        times, facts = self._citations[note], self.facts[note]
        if note in self.stand_ins:
            if not self._needs_its_origin(note):
                return
        elif times == 1 and not note.key and not note.is_condition and self._reads_well_inline(note):
            self.inlined.add(note)
        elif not facts and not note.key and not self._says_something(note):
            return
        if note not in self.inlined:
            self.notes.append(note)
        for part in (*note.printed, *facts):
            self._cite(part)
        opener = self._first_in(note.body) if note.body else None
        if isinstance(opener, Note) and opener.at.place is note.at.place:
            self._openers.add(opener)

    def _says_something(self, note: Note) -> bool:
        """Even with no facts to give."""
        if note.body is None:
            return note.label is not None and note.varies and self._citations[note] > 0
        return not isinstance(note.body, Figure) or (note.label is None and isinstance(note.value, str))

    def _first_in(self, phrase: Phrase) -> Phrase:
        phrase = self.cited(phrase)
        return self._first_in(phrase.printed[0]) if phrase.printed and not isinstance(phrase, Note) else phrase

    def _needs_its_origin(self, copy: Note) -> bool:
        """Whether nothing else would say where its value came from."""
        source = self.stand_ins[copy]
        if copy in self.outputs and copy.label and is_number(copy.value) and copy.value:
            label = label_of(source, self._values)
            if not isinstance(source, Note) and label and label.name != copy.label.name:
                return True
        if not isinstance(source, Part | Picked) or not source.printed or self._citations[source]:
            return False
        return copy.label is None or copy in self.outputs or not is_nothing(source.value)

    def _reads_well_inline(self, note: Note) -> bool:
        if note.is_unnamed:
            return True
        if note in self.outputs or isinstance(note.value, bool | Row):
            return False
        if isinstance(note.body, Rolled):
            return note in self._openers
        return note.is_copy and not any(isinstance(fact, Words) for fact in self.facts[note])

    def _cite(self, phrase: Phrase) -> None:
        phrase = self.cited(phrase)
        self._citations[phrase] += 1
        self._inputs_shown.add(phrase.address)
        if isinstance(phrase, Remarked):
            parts: Sequence[Phrase] = [phrase.core, *self.facts.get(phrase, ())]
        else:
            parts = () if isinstance(phrase, Note) else phrase.printed
        for part in parts:
            self._cite(part)

    def _unshown_inputs(self, trace: Trace) -> list[Note]:
        unshown = [
            input_to_list(phrase)
            for phrase in inputs_behind(trace)
            if not is_among(phrase, self._inputs_shown)
            and not goes_without_saying(phrase.value, label_of(phrase, self._values))
        ]
        notes = []
        # A whole comes before its parts, which then need no clause.
        for phrase, at in sorted(unshown, key=lambda pair: len(pair[0].address)):
            if not is_among(phrase, self._inputs_shown):
                self._inputs_shown.add(phrase.address)
                notes.append(Note(None, phrase.value, phrase, at))
        return notes
