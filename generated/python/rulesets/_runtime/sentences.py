"""Words each clause: its label, its working, and the facts that it is so for."""

from __future__ import annotations

import re
from typing import NamedTuple

from .binding import Binding
from .phrases import Listed, Note, Phrase, Place, Rolled, WhyRolled
from .vocabulary import Said
from .working import PhraseWriter


class Worded(NamedTuple):
    """A clause in words. `sequel` is how it reads right after the value of the note that it `carries_on`."""

    note: Note
    text: str
    cites: set[Phrase]
    has_dice: bool
    ends_in_value: bool
    sequel: str = ""
    carries_on: Phrase | None = None

    @property
    def is_input(self) -> bool:
        return self.note.label is None and self.note.body is not None and bool(self.note.body.address)


class ClauseWriter(PhraseWriter):
    def clauses(self) -> list[Worded]:
        """What would be said twice in one place is said once, unless it is a roll or the next step of a sum."""
        found = []
        said: set[tuple[Place | None, str]] = set()
        for note in self._clauses.notes:
            if self._is_terse and self._only_repeats_the_summary(note):
                continue
            worded = self._clause(note)
            if worded.text and (worded.has_dice or worded.carries_on or (note.at.place, worded.text) not in said):
                said.add((note.at.place, worded.text))
                found.append(worded)
                self._just_said = {phrase for last in found[-2:] for phrase in (last.note, *last.cites)}
        return found

    def _only_repeats_the_summary(self, note: Note) -> bool:
        """As "Hit, since Success" does, after the clause on that success."""
        if note not in self._clauses.outputs or not isinstance(note.value, bool) or note.body and note.body.varies:
            return False
        facts = map(self._clauses.cited, self._clauses.facts.get(note, ()))
        return all(isinstance(fact, Note) and fact not in self._clauses.inlined for fact in facts)

    def _clause(self, note: Note) -> Worded:
        label = note.label if note.label and not note.label.is_inlined else None
        self._place, self._cited = note.at.place, []
        self._own_name = self._values.text(label.name) if label else ""
        working = self._working(note, note.body) if note.body else ""
        if label and isinstance(note.value, bool):
            text = Said(self._values.labelled(label, note.value)).noting(*self._origins_of_yes_or_no(note)).whole
        elif label:
            name = Said(self._own_name).noting(self._key(note.key) if note.key else "").whole
            text = self._values.named(name, working)
        else:
            text = working
        first = self._cited[0] if self._cited else None
        self._own_name = ""
        facts = self._facts(note).whole
        if facts and isinstance(note, WhyRolled):
            text = self._values.text(self._layout.why_rolled)
        has_dice = any(isinstance(phrase, Rolled) for phrase in self._cited)
        ends_in_value = not facts and working.endswith(f" = {self._values.value(note.value, note.label)}")
        worded = Worded(note, self._because(text, facts), set(self._cited), has_dice, ends_in_value)
        if isinstance(first, Note) and label and first.label and first.label.name == label.name and not note.key:
            rest = working.removeprefix(self._value(first))
            if rest != working and rest[:2] in (" +", " −", " ×", " ÷", ", "):
                return worded._replace(sequel=self._because(rest.lstrip(", "), facts), carries_on=first)
        return worded

    def _because(self, text: str, facts: str) -> str:
        # An instruction to the GM is a sentence, which its reason then goes on from.
        if text and facts:
            is_sentence = text.endswith(".") and not re.search(r"\d \S+$", text)
            return self._fill(self._layout.because, text[:-1] if is_sentence else text, facts)
        return text or facts

    def _origins_of_yes_or_no(self, note: Note) -> tuple[str, ...]:
        if note.body is None or not note.body.varies:
            return ()
        said = self._said(note.body)
        return said.remarks if said.name in ("", self._own_name) else said.as_remarks

    def _working(self, note: Note, body: Phrase) -> str:
        """How a note's value came about, and that value."""
        said, value = self._said(body), self._values.value(note.value, note.label)
        if said.binding >= Binding.SIGN:
            if not self._own_name:
                return self._stated(said, body).whole
            # The value is the note's own now, so the name that it had is only where it came from.
            name = said.name if said.name != self._own_name else ""
            return Said(value).noting(name, *said.remarks).whole
        if isinstance(self._shown_for(body), Listed) or self._shows_its_value(body):
            return said.whole
        if said.binding <= Binding.WORDS:
            return Said(value).noting(*said.as_remarks).whole
        return f"{said.whole} = {value}"
