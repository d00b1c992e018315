"""Puts phrases and notes in words, in one language."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from .binding import Binding
from .clauses import Clause, is_nothing
from .dice import Pool, parts_of
from .notes import Trace
from .phrases import (
    UNKNOWN,
    Arithmetic,
    Described,
    Figure,
    Found,
    Label,
    LookedUp,
    Note,
    Part,
    Phrase,
    Picked,
    Place,
    Reason,
    Remarked,
    Rolled,
    Words,
    cited,
    is_number,
)
from .rows import Row
from .showing import Style, fill_in, listed, show
from .text import Text
from .values import Record


class Layout(NamedTuple):
    """The phrases that an explanation is put together with."""

    # "{0} on {1}", for faces and their dice; "{0}: {1}", for a label and its value; "{0} and {1}".
    rolled: Text
    named: Text
    both: Text


class Vocabulary(NamedTuple):
    """What a ruleset's explanations share. `parts` holds the labels of each class's columns, fields or outputs."""

    styles: Sequence[Style]
    layout: Layout
    parts: Mapping[type, Mapping[str, Label]]


class _Said(NamedTuple):
    text: str
    binding: Binding = Binding.WHOLE

    def at(self, binding: Binding) -> str:
        return self.text if self.binding >= binding else f"({self.text})"


def _with_remarks(text: str, *remarks: str) -> str:
    said = "; ".join(dict.fromkeys(filter(None, remarks)))
    return f"{text} ({said})" if text and said else text or said


class ClauseWriter:
    """Words the clauses of one explanation, in their order, since a reason or a roll is spelt out only once."""

    def __init__(self, trace: Trace, vocabulary: Vocabulary, style: Style) -> None:
        self._trace = trace
        self._vocabulary = vocabulary
        self._style = style
        # How often each phrase is printed.
        self.citations: Mapping[Phrase, int] = {}
        self._spelt_out: set[Phrase] = set()
        self._reasons_given: set[int] = set()
        # The clause being worded: its place, its label, and the notes that it has cited.
        self._place: Place | None = None
        self._own_label = ""
        self.notes_cited: set[Phrase] = set()

    def text(self, text: Text | None) -> str:
        return text.to(self._style.lang) if text else ""

    def _fill(self, template: Text, *parts: str) -> str:
        return fill_in(self.text(template), parts, self._style)

    def named(self, label: str, value: str) -> str:
        return self._fill(self._vocabulary.layout.named, label, value)

    def label_of(self, phrase: Phrase) -> Label | None:
        if isinstance(phrase, Part):
            return self.labels_in(phrase.owner.value).get(phrase.name)
        if isinstance(phrase, Picked):
            return self.label_of(cited(phrase.whole))
        return phrase.label if isinstance(phrase, Figure | Note) else None

    def labels_in(self, owner: object) -> Mapping[str, Label]:
        return self._vocabulary.parts.get(type(owner), {})

    # Values.

    def value(self, value: object, label: Label | None = None) -> str:
        style = self._style
        if isinstance(value, Record):
            return self._record(value)
        if isinstance(value, Mapping):
            return listed(list(value), lambda key: f"{show(key, style)} {self.value(value[key], label)}", style)
        if isinstance(value, tuple):
            return listed(value, lambda item: self.value(item, label), style)
        if label is None or not is_number(value):
            return show(value, style)
        unit = self.text(label.unit)
        return show(value, style, label.signed) + (unit if unit in "%°" else f" {unit}")

    def _record(self, record: Record) -> str:
        labels = self.labels_in(record)
        fields = [(labels[name], value) for name, value in vars(record).items()]
        telling = [(label, value) for label, value in fields if not is_nothing(value) and value != label.usual]
        return ", ".join(self.labelled(label, value) for label, value in telling or fields[:1])

    def labelled(self, label: Label, value: object) -> str:
        """A value with its name: "Move 5 m", "Load: Light", "Success"."""
        name = self.text(label.name)
        if value is True:
            return name
        if value is False and label.negative:
            return self.text(label.negative)
        if is_number(value):
            return f"{name} {self.value(value, label)}"
        return self.named(name, self.value(value, label))

    # Clauses.

    def is_inlined(self, note: Note) -> bool:
        """A roll that is used once stands where it is used, as does whatever has no name of its own."""
        times = self.citations.get(note, 0)
        return (note.is_inlined and times > 0) or (isinstance(note.working, Rolled) and times == 1)

    def clause(self, clause: Clause) -> tuple[str, str]:
        """Its label, if it has one, and the text to follow that. The text is empty if it has nothing to add."""
        self._place, self._own_label, self.notes_cited = clause.at.place, "", set()
        note = clause.phrase
        if not clause.is_working or not isinstance(note, Note):
            return "", _with_remarks(self._phrase(note).text, *self._reasons(clause.at.reason))
        if self.is_inlined(note) or note.label is None:
            return "", ""
        label = _with_remarks(self.text(note.label.name), self._origin(note.key) if note.key else "")
        working, facts = _without_facts(note.working)
        is_copy = note.origin is not None or working is None
        self._own_label = label
        text = "" if is_copy or working is None else self._working(working, note)
        remarks = [*(self._fact(fact) for fact in facts), *self._reasons(note.at.reason)]
        if is_copy and not any(remarks) and not note.key:
            return "", ""
        if isinstance(note.value, bool):
            return "", _with_remarks(self.labelled(note.label, note.value), text, *remarks)
        return label, _with_remarks(text or self.value(note.value, note.label), *remarks)

    def _working(self, working: Phrase, note: Note) -> str:
        """How a note's value came about, and the value."""
        core = working.core
        text = self._phrase(working).text
        if isinstance(note.value, bool):
            return text
        value = self.value(note.value, note.label)
        if isinstance(core, Note) and self.is_inlined(core) and core.working:
            core = core.working.core
        is_one_die = isinstance(core, Rolled) and (len(core.faces) == 1 or not self._adds_up(core))
        if is_one_die or isinstance(core, LookedUp) or text in (value, self.value(note.value)):
            return text
        return f"{text} = {value}"

    def _reasons(self, reason: Reason | None) -> Iterator[str]:
        while reason and id(reason) not in self._reasons_given:
            self._reasons_given.add(id(reason))
            yield self._fact(reason.fact)
            reason = reason.outer

    def _fact(self, fact: Phrase) -> str:
        """A yes-or-no value that has a clause of its own is not repeated as a reason."""
        note = cited(fact)
        if isinstance(note, Note) and not self.is_inlined(note):
            self.notes_cited.add(note)
            return ""
        return self._phrase(fact).text

    def title(self, place: Place) -> str:
        if isinstance(place.title, Figure) and place.title.label and not place.title.label.is_inlined:
            return self.labelled(place.title.label, place.title.value)
        return self.value(place.title.value) if isinstance(place.title, Phrase) else self.text(place.title)

    # Phrases.

    def _phrase(self, phrase: Phrase) -> _Said:
        match phrase:
            case Remarked():
                inner, fact = self._phrase(phrase.phrase), self._fact(phrase.fact) if phrase.fact else ""
                return _Said(_with_remarks(inner.at(Binding.SIGN), fact)) if fact else inner
            case Note():
                return self._note(phrase)
            case Arithmetic():
                return self._arithmetic(phrase)
            case Words():
                return self._words(phrase)
            case Found():
                facts = dict.fromkeys(filter(None, (self._phrase(fact).text for fact in phrase.facts)))
                return _Said(", ".join(facts), Binding.AND)
            case Rolled():
                return self._rolled(phrase)
            case LookedUp():
                return _Said(_with_remarks(self.value(phrase.value), self._totalled(phrase.key).text))
            case Described() if phrase.words:
                return _Said(self.text(phrase.words), Binding.LOOSE)
        return self._figure(phrase, self.label_of(phrase))

    def _totalled(self, phrase: Phrase) -> _Said:
        """A phrase, and what it comes to if that takes any arithmetic."""
        said, core = self._phrase(phrase), phrase.core
        if said.binding >= Binding.SIGN or not is_number(core.value) or said.text == self.value(core.value):
            return said
        if isinstance(core, Note) and isinstance(core.working, Rolled) and len(core.working.faces) == 1:
            return said
        return _Said(f"{said.text} = {self.value(core.value)}", Binding.COMPARE)

    def _note(self, note: Note) -> _Said:
        self.notes_cited.add(note)
        if self.is_inlined(note) and note not in self._spelt_out:
            self._spelt_out.add(note)
            working, facts = _without_facts(note.working)
            said = self._phrase(note.origin or working or note)
            remarks = [*(self._fact(fact) for fact in facts), *self._reasons(note.at.reason)]
            return _Said(_with_remarks(said.at(Binding.SIGN), *remarks)) if any(remarks) and said.text else said
        if note.origin and self.label_of(note.origin):
            return self._phrase(note.origin)
        return self._figure(note, note.label)

    def _figure(self, phrase: Phrase, label: Label | None) -> _Said:
        value = phrase.value
        if value is UNKNOWN:
            return _Said("")
        is_bare = label is None or label.is_inlined or self.text(label.name) == self._own_label
        if label is None or (is_bare and not isinstance(value, bool)):
            is_several = isinstance(value, tuple | dict) and len(value) > 1
            binding = Binding.SIGN if is_number(value) and self.value(value)[0] == "−" else Binding.WHOLE
            text = self.value(value, label and label._replace(signed=False))
            return _Said(_with_remarks(text, *self._sources(phrase, label)), Binding.WORDS if is_several else binding)
        if is_number(value) or isinstance(value, bool):
            return _Said(_with_remarks(self.labelled(label, value), *self._sources(phrase, label)))
        return _Said(_with_remarks(self.text(label.name), self.value(value, label), *self._sources(phrase, label)))

    def _sources(self, phrase: Phrase, label: Label | None) -> list[str]:
        """Where a figure comes from, if its label does not say."""
        if isinstance(phrase, Picked):
            return [self._origin(phrase.key)]
        if isinstance(phrase, Part):
            return [self._origin(phrase.owner) if isinstance(phrase.owner.value, Row) else self._whose(phrase, label)]
        if isinstance(phrase, Note):
            return [self._which_call(phrase)]
        is_usual = label is not None and label.usual_name is not None and label.usual == phrase.value
        return [self.text(label.usual_name)] if label and is_usual else []

    def _origin(self, row: Phrase) -> str:
        """A row or a key, by its value alone, and with what it was looked up by."""
        core = cited(row)
        if isinstance(core, Note) and self.is_inlined(core) and core.working:
            return self._phrase(row).text
        facts = [self._fact(fact) for fact in _without_facts(row)[1]]
        if isinstance(core, Note):
            self.notes_cited.add(core)
        if not isinstance(core, LookedUp):
            return "; ".join(filter(None, [self.value(row.value), *facts]))
        key = self._totalled(core.key).text
        # A row with no name of its own goes by its range, which the key says as well.
        has_name = any(letter.isalpha() for letter in self.value(core.value))
        return "; ".join(filter(None, [self.named(self.value(core.value), key) if has_name else key, *facts]))

    def _whose(self, part: Part, label: Label | None) -> str:
        """The record that a field is of, where another input has a field or a label like it."""
        owner = cited(part.owner)
        owner_label = self.label_of(owner)
        if label is None or owner_label is None or owner not in self._trace.inputs:
            return ""
        others = list(self._trace.labels.values())
        for other in self._trace.inputs:
            if other is not owner and isinstance(other.value, Record):
                others += self.labels_in(other.value).values()
        return self.text(owner_label.name) if any(other.name == label.name for other in others) else ""

    def _which_call(self, note: Note) -> str:
        here = set(places_around(self._place))
        alike = [place for place in places_around(note.at.place) if place.is_one_of_alike and place not in here]
        return self.title(alike[0]) if alike else ""

    def _arithmetic(self, phrase: Arithmetic) -> _Said:
        left = self._phrase(phrase.left)
        if phrase.sign in "×÷":
            right = self._phrase(phrase.right).at(Binding.WHOLE)
            return _Said(f"{left.at(Binding.PRODUCT)} {phrase.sign} {right}", Binding.PRODUCT)
        # "Move 5 ÷ 2, rounded, + 1" reads rightly from left to right.
        first = f"{left.text}," if left.binding == Binding.TAIL else left.at(Binding.SUM)
        if phrase.sign == "+" and (taken := self._as_taken_away(phrase.right)):
            return _Said(f"{first} − {taken}", Binding.SUM)
        second = self._phrase(phrase.right)
        needs = Binding.SUM if phrase.sign == "+" else Binding.PRODUCT
        right = f"({second.text})" if second.text.startswith("−") else second.at(needs)
        return _Said(f"{first} {phrase.sign} {right}", Binding.SUM)

    def _as_taken_away(self, term: Phrase) -> str:
        """A figure below zero, without its sign: "3 (Penalty; Strong)". Empty for anything else."""
        figure = cited(term)
        is_figure = isinstance(figure, Figure | Part | Picked | Note) and is_number(figure.value)
        if not is_figure or self.value(figure.value)[0] != "−":
            return ""
        if any(isinstance(note, Note) and self.is_inlined(note) for note in (figure, term.core)):
            return ""
        self.notes_cited.add(figure)
        label = self.label_of(figure) or self.label_of(term.core)
        name = self.text(label.name) if label and not label.is_inlined else ""
        facts = [self._fact(fact) for fact in _without_facts(term)[1]]
        return _with_remarks(self.value(figure.value, label)[1:], name, *self._sources(figure, label), *facts)

    def _words(self, words: Words) -> _Said:
        form = words.form
        needs = [*form.needs, *[form.needs[-1]] * len(words.parts)]
        word = self._phrase if form.binding == Binding.TAIL else self._totalled
        parts = [word(part).at(binding) for part, binding in zip(words.parts, needs)]
        if len(parts) > len(form.needs):
            parts = [self._fill(self._vocabulary.layout.both, ", ".join(parts[:-1]), parts[-1])]
        return _Said(self._fill(form.wording, *parts), form.binding)

    def _adds_up(self, roll: Rolled) -> bool:
        """Whether the total is simply that of the faces, and of any whole number added to them."""
        pool = parts_of(roll.dice)[0]
        is_one_pool = len(parts_of(roll.dice)) == 1 and isinstance(pool, Pool)
        is_plain = isinstance(pool, Pool) and pool.keep is None and isinstance(pool.sides, int)
        return is_number(roll.value) and bool(roll.faces) and bool(roll.dice._plain or (is_one_pool and is_plain))

    def _rolled(self, roll: Rolled) -> _Said:
        style = self._style
        dice = show(roll.dice, style)
        if dice.startswith(f"1{style.die}"):
            dice = dice[1:]
        if not roll.faces:
            return _Said(self.value(roll.value))
        if not self._adds_up(roll):
            faces = self._fill(
                self._vocabulary.layout.rolled, ", ".join(show(face, style) for face in roll.faces), dice
            )
            if is_number(roll.value) or len(roll.faces) != len(self.value(roll.value).split(",")):
                return _Said(_with_remarks(self.value(roll.value), faces))
            return _Said(faces, Binding.WORDS)
        terms = " + ".join(show(face, style) for face in roll.faces)
        if bonus := roll.dice._plain[2] if roll.dice._plain else 0:
            terms += f" {'+' if bonus > 0 else '−'} {abs(bonus)}"
        is_one_die = len(roll.faces) == 1 and not bonus
        return _Said(
            self._fill(self._vocabulary.layout.rolled, terms, dice), Binding.SUM if is_one_die else Binding.TAIL
        )


def _without_facts(phrase: Phrase | None) -> tuple[Phrase | None, list[Phrase]]:
    """A phrase, and the facts for which it was chosen."""
    facts = []
    while isinstance(phrase, Remarked):
        if phrase.fact:
            facts.append(phrase.fact)
        phrase = phrase.phrase
    return phrase, facts


def places_around(place: Place | None) -> list[Place]:
    """From the outermost to `place` itself."""
    places = []
    while place:
        places.append(place)
        place = place.outer
    return places[::-1]
