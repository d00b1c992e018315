"""Puts phrases in words, in one language.

- A figure is its label and value, with where it came from in brackets: "Penalty −2 (Light)".
- Working reads from left to right, with a total wherever it turns: "8 + 6 = 14, × 2 = 28".
- Working that stands inside other working gives its value first: "5 (Stun 50 ÷ 10)".
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .binding import Binding
from .clauses import Clauses, label_of
from .dice import Dice
from .notes import Trace
from .phrases import (
    Arithmetic,
    Crossed,
    Found,
    Input,
    Item,
    Listed,
    LookedUp,
    Note,
    Part,
    Phrase,
    Picked,
    Place,
    Remarked,
    Rolled,
    Words,
    WorkedRecord,
    is_bare_number,
    measured_in,
    places_around,
)
from .rolls import said_of_roll
from .rows import Row
from .showing import Label, Values, bracketed, fill_in, is_number
from .text import Text
from .values import Record
from .vocabulary import Layout, Said

# A list that takes more characters than this is written out once, and after that goes by its name.
_LONGEST_REPEATED = 40


class PhraseWriter:
    def __init__(self, trace: Trace, clauses: Clauses, values: Values, layout: Layout, is_terse: bool) -> None:
        self._trace = trace
        self._clauses = clauses
        self._values = values
        self._layout = layout
        self._is_terse = is_terse
        # What the last two clauses have worked out or cited.
        self._just_said: set[Phrase] = set()
        self._long_lists: set[Phrase] = set()
        # Of the clause being worded: its place, its label, and what it has cited, in order.
        self._place: Place | None = None
        self._own_name = ""
        self._cited: list[Phrase] = []

    def _fill(self, template: Text, *parts: str) -> str:
        return fill_in(self._values.text(template), *parts)

    def _value(self, phrase: Phrase) -> str:
        """Inside working a plus sign would be taken for an addition."""
        label = label_of(phrase, self._values)
        return self._values.value(phrase.value, label and label._replace(signed=False))

    def title(self, place: Place) -> str:
        title, values = place.title, self._values
        if not isinstance(title, Phrase):
            number = f" {place.namesakes.index(place) + 1}" if len(place.namesakes) > 1 else ""
            return values.text(title) + number
        if title.label and not title.label.is_inlined:
            return values.labelled(title.label, title.value)
        return self._fill(self._layout.position, self._value(title)) if is_number(title.value) else self._value(title)

    def _stated(self, said: Said, phrase: Phrase) -> Said:
        """A figure that stands alone: "Load: Light", where inside working it would be "Light (Load)"."""
        shown = self._shown_for(phrase)
        label = label_of(shown, self._values)
        if not label or label.is_inlined or is_number(shown.value) or isinstance(shown.value, bool):
            return said
        remarks = [remark for remark in said.remarks if remark not in (said.name, self._value(shown))]
        return Said(self._values.labelled(label, shown.value)).noting(*remarks)

    def _facts(self, phrase: Phrase) -> Said:
        """Two thresholds for one number share it: "Total 8 is less than 10 and is at least 7"."""
        said: list[Said] = []
        subject = None
        for fact in self._clauses.facts.get(phrase, ()):
            measured = measured_in(fact)
            if isinstance(fact, Words) and measured and measured is subject and self._starts_with_subject(fact):
                said.append(Said(self._fill(fact.form.wording, "", self._operand(fact.printed[1])).strip()))
            else:
                said.append(self._stated(self._said(fact), fact))
            subject = measured
        return said[0] if len(said) == 1 else Said(self._and([part.whole for part in said]))

    def _starts_with_subject(self, fact: Words) -> bool:
        return self._values.text(fact.form.wording).startswith("{0}")

    def _and(self, parts: Sequence[str]) -> str:
        if len(parts) < 2:
            return "".join(parts)
        return self._fill(self._layout.both, ", ".join(parts[:-1]), parts[-1])

    # Phrases.

    def _shown_for(self, phrase: Phrase) -> Phrase:
        """The phrase whose words stand for this one."""
        phrase = self._clauses.cited(phrase.core)
        if isinstance(phrase, Note) and phrase in self._clauses.inlined and phrase.body:
            return self._shown_for(phrase.body)
        return phrase

    def _said(self, phrase: Phrase) -> Said:
        phrase = self._clauses.cited(phrase)
        match phrase:
            case Remarked():
                return self._with_facts(phrase.core, phrase)
            case Note() if phrase in self._clauses.inlined and phrase.body:
                if is_bare_number(self._shown_for(phrase)) and not phrase.is_unnamed:
                    return self._figure(phrase).noting(*self._facts(phrase).as_remarks)
                return self._with_facts(phrase.body, phrase)
            case Arithmetic():
                return self._arithmetic(phrase)
            case Words():
                return self._words(phrase)
            case Rolled():
                return self._rolled(phrase)
            case LookedUp():
                return Said(self._value(phrase)).noting(*self._keys(phrase))
            case Crossed():
                return self._figure(phrase).noting(*self._keys(phrase))
            case Listed():
                return Said(self._values.listed(map(self._operand, phrase.printed)), Binding.WORDS)
            case WorkedRecord():
                return self._worked_record(phrase)
            case Found() if phrase.printed:
                return Said(self._and([self._said(fact).whole for fact in phrase.printed]), Binding.WORDS)
        return self._figure(phrase)

    def _keys(self, phrase: Phrase) -> list[str]:
        """What something was looked up by. Where there are several, each is kept together."""
        if len(phrase.printed) == 1:
            return list(self._as_remarks(phrase.printed[0]))
        texts = []
        for key in phrase.printed:
            first, *others = self._as_remarks(key)
            texts.append(Said(first).noting(*others).whole)
        return ["; ".join(texts)]

    def _worked_record(self, record: WorkedRecord) -> Said:
        assert isinstance(record.value, Record)
        labels, clause_name, workings = self._values.labels_in(record.value), self._own_name, {}
        for name, part in record.sums.items():
            self._own_name = self._values.text(labels[name].name)
            workings[name] = ", ".join(self._as_remarks(part))
        self._own_name = clause_name
        return Said(bracketed(self._values.record(record.value, workings)))

    def _with_facts(self, phrase: Phrase, chosen: Phrase) -> Said:
        said, facts = self._said(phrase), self._facts(chosen)
        if not facts.text:
            return said
        if said.binding < Binding.SIGN and not self._shows_its_value(phrase):
            said = Said(self._value(phrase)).noting(*said.as_remarks)
        return said.noting(*facts.as_remarks)

    def _shows_its_value(self, phrase: Phrase) -> bool:
        """One die does, and so do the faces of a pool."""
        roll = self._shown_for(phrase)
        if not isinstance(roll, Rolled):
            return False
        return roll.dice is None or list(roll.faces) == [roll.value] or isinstance(roll.value, tuple)

    def _term(self, phrase: Phrase) -> Said:
        """A part of a sum or a comparison. In terse wording, a number that was just named goes by its value."""
        figure = self._clauses.cited(phrase)
        is_repeated = figure in self._just_said or figure in self._cited
        if (
            self._is_terse
            and is_repeated
            and is_number(figure.value)
            and figure.value
            and not self._is_from_elsewhere(figure)
        ):
            self._cited.append(figure)
            return Said(self._value(figure))
        return self._said(phrase)

    def _is_from_elsewhere(self, figure: Phrase) -> bool:
        return isinstance(figure, Note) and bool(self._which_place(figure))

    def _operand(self, phrase: Phrase) -> str:
        """Words that can stand inside any others."""
        said = self._term(phrase)
        if said.binding >= Binding.SIGN or self._shows_its_value(phrase) or isinstance(phrase.value, bool | tuple):
            return said.whole
        return Said(self._value(phrase)).noting(said.whole).whole

    def _as_remarks(self, phrase: Phrase) -> tuple[str, ...]:
        said = self._said(phrase)
        if said.binding >= Binding.SIGN or self._shows_its_value(phrase) or not is_number(phrase.value):
            return said.as_remarks
        if said.binding <= Binding.WORDS:
            return self._value(phrase), said.whole
        return (f"{said.whole} = {self._value(phrase)}",)

    def _so_far(self, phrase: Phrase, binding: Binding) -> str:
        """The left of an operation. A comma ends it if the operation is on its total and not on its last term."""
        said = self._term(phrase)
        if said.binding >= binding or self._shows_its_value(phrase):
            return said.whole
        if said.binding <= Binding.WORDS:
            return Said(self._value(phrase)).noting(said.whole).whole
        if binding == Binding.SUM and isinstance(self._shown_for(phrase), Rolled):
            return f"{said.whole},"
        return f"{said.whole} = {self._value(phrase)},"

    def _arithmetic(self, phrase: Arithmetic) -> Said:
        left, right = phrase.printed
        binding = Binding.PRODUCT if phrase.sign in "×÷" else Binding.SUM
        first, second = self._so_far(left, binding), self._term(right)
        sign, value = phrase.sign, self._value(self._shown_for(right))
        is_negative = value.startswith("−")
        if second.binding < Binding.SUM and not self._shows_its_value(right):
            second = Said(value).noting(second.whole)
        if second.binding >= Binding.SIGN and is_negative and sign == "+":
            sign, text = "−", Said(value[1:]).noting(second.name, *second.remarks).whole
        elif second.binding >= Binding.SIGN:
            text = bracketed(second.whole) if is_negative and (sign == "−" or not second.name) else second.whole
        elif self._shows_its_value(right) and not is_negative:
            text = second.whole
        else:
            needs_no_brackets = second.binding > binding or (sign == "+" and second.binding == binding)
            text = second.whole if needs_no_brackets and second.text[0] != "−" else bracketed(second.whole)
        # Once a total has been taken, the whole can be read only from its start.
        has_total = first.endswith(f" = {self._value(left)},")
        return Said(f"{first} {sign} {text}", Binding.TAIL if has_total else binding)

    def _words(self, words: Words) -> Said:
        form, (first, *others) = words.form, words.printed
        if form.name == "equal" and is_bare_number(others[0]) and label_of(self._shown_for(first), self._values):
            return self._said(first)  # "Die 10" says that it is 10
        if form.name == "equal" and isinstance(first.value, Row):
            return self._said(first).noting(*self._said(others[0]).as_remarks)
        if form.name in ("min_of", "max_of") and first.value == (words.value,):
            return Said(self._value(words)).noting(*self._as_remarks(first))  # there was nothing to choose from
        if form.binding == Binding.TAIL:
            # What changes nothing needs no total before it.
            needs = Binding.TAIL if first.value == words.value else Binding.SIGN
            parts = [self._so_far(first, needs).removesuffix(",")]
        elif form.binding == Binding.SIGN:
            return Said(self._fill(form.wording, bracketed(self._said(first).whole)), Binding.PRODUCT)
        else:
            parts = [self._operand(first)]
        parts += map(self._operand, others)
        if "{1}" not in form.wording:
            parts = [self._and(parts)]
        return Said(self._fill(form.wording, *parts), form.binding if form.binding == Binding.TAIL else Binding.WORDS)

    def _rolled(self, roll: Rolled) -> Said:
        self._cited.append(roll)
        if roll.dice is None:
            source = self._said(roll.printed[0])
            drawn = self._fill(
                self._layout.drawn, self._values.value(roll.value), source.name or bracketed(source.whole)
            )
            return Said(drawn, Binding.WORDS)
        sources = (remark for source in roll.printed for remark in self._source_of_dice(source))
        return said_of_roll(roll, self._values, self._layout).noting(*sources)

    def _source_of_dice(self, source: Phrase) -> tuple[str, ...]:
        shown = self._shown_for(source)
        if isinstance(shown, Listed):
            return tuple(remark for part in shown.printed for remark in self._as_remarks(part))
        said = self._said(source)
        if said.binding < Binding.SIGN:
            return said.as_remarks
        return said.remarks or (said.name,)

    # Figures, and where they came from.

    def _figure(self, phrase: Phrase) -> Said:
        self._cited.append(phrase)
        if isinstance(phrase, Picked) and _is_entry_in_turn(phrase):
            row = self._value(phrase.key)
            return Said(f"{row} {self._value(phrase)}", name=row)
        label, value = label_of(phrase, self._values), phrase.value
        name = self._values.text(label.name) if label and not label.is_inlined else ""
        text = self._value(phrase)
        if label and name and isinstance(value, bool):
            said = Said(self._values.labelled(label, value), name=name)
        elif not name or (name == self._own_name and not isinstance(value, tuple | dict)):
            said = Said(bracketed(text) if isinstance(value, tuple | dict | Record) and "," in text else text)
        elif is_number(value) or isinstance(value, Dice):
            said = Said(f"{name} {text}", name=name)
        elif isinstance(value, tuple | dict | Record):
            is_known = phrase in self._long_lists or (isinstance(phrase, Note) and phrase in self._just_said)
            said = Said(name, name=name).noting("" if is_known else text)
            if len(text) > _LONGEST_REPEATED:
                self._long_lists.add(phrase)
        else:
            said = Said(text, name=name).noting(name)
        return said.noting(*self._sources(phrase, label))

    def _sources(self, phrase: Phrase, label: Label | None) -> Iterable[str]:
        """Where a figure comes from, if its label does not say."""
        if label and label.usual_name and label.usual == phrase.value and not isinstance(phrase, Note):
            yield self._values.text(label.usual_name)
        if isinstance(phrase, Picked):
            yield from self._origin(phrase.key) if isinstance(phrase.key.value, Row) else self._position(phrase.key)
            if isinstance(phrase.whole, Part) and isinstance(phrase.whole.owner.value, Row):
                yield self._value(phrase.whole.owner)
            elif isinstance(phrase.whole, Part) and phrase.whole.address:
                yield self._whose(phrase.whole, label)
        elif isinstance(phrase, Part) and isinstance(phrase.owner.value, Row):
            yield from self._origin(phrase.owner)
        elif isinstance(phrase, Part):
            yield self._whose(phrase, label)
            yield from self._sources(phrase.owner, None) if isinstance(phrase.owner, Part | Picked) else ()
        elif isinstance(phrase, Note):
            yield self._key(phrase.key) if phrase.key else ""
            yield self._which_place(phrase)

    def _key(self, key: Phrase) -> str:
        return self._value(key) if isinstance(key.value, Row) else self._fill(self._layout.position, self._value(key))

    def _position(self, key: Phrase) -> list[str]:
        return [self._key(key), *(self._as_remarks(key) if key.varies else ())]

    def _origin(self, row: Phrase) -> list[str]:
        """A row by its name alone, unless another input is a row of its table, and then where it came from."""
        said, shown = self._said(row), self._shown_for(row)
        remarks = [remark for remark in said.remarks if remark != said.name]
        if said.binding < Binding.SIGN:
            return [self._value(row), *said.as_remarks]
        if isinstance(shown, LookedUp) and not has_name(self._value(shown)):
            return remarks  # it goes by its range, which the key says as well
        rivals = [other for other in self._trace.inputs if other is not shown and type(other.value) is type(row.value)]
        needs_label = said.name and (not has_name(said.text) or (isinstance(shown, Input) and rivals))
        return [self._values.named(said.name, said.text) if needs_label else said.text, *remarks]

    def _whose(self, part: Part, label: Label | None) -> str:
        """The record that a field is of, where anything else in the rule has a label like it."""
        owner = part.owner
        if isinstance(owner, Item) and owner.label is None:
            names = [value for value in vars(owner.value).values() if isinstance(value, Row | Text)]
            return self._values.value(names[0]) if names and names[0] is not part.value else ""
        owner_label = label_of(owner, self._values)
        is_of_round = isinstance(owner, Input | Item) and owner not in self._trace.inputs
        if owner_label is None or owner_label.is_inlined or is_of_round:
            return ""
        others = [other.label for other in (*self._trace.inputs, *self._clauses.notes) if other.label]
        for other in self._trace.inputs:
            if other is not owner and isinstance(other.value, Record):
                others += self._values.labels_in(other.value).values()
        is_alone = isinstance(owner, Input) and label and all(other.name != label.name for other in others)
        return "" if is_alone else self._values.text(owner_label.name)

    def _which_place(self, note: Note) -> str:
        """The call or the round that a note is from, where there are others like it. A running total needs none."""
        here = places_around(self._place)
        is_running_total = note.label is not None and self._values.text(note.label.name) == self._own_name
        for place in places_around(note.at.place):
            is_round = isinstance(place.title, Phrase)
            if place not in here and (place.is_one_of_alike or len(place.namesakes) > 1 or is_round):
                return "" if is_round and is_running_total else self.title(place)
        return ""


def _is_entry_in_turn(entry: Picked) -> bool:
    """Where a list is made of a map's entries, each is just its key and its number: "Business 2"."""
    key = entry.key
    return isinstance(key, Item) and not key.label and isinstance(key.value, Row) and is_number(entry.value)


def has_name(row: str) -> bool:
    """A row with no name of its own goes by its range."""
    return any(letter.isalpha() for letter in row)
