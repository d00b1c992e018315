"""The parts of an example's inputs that matter to it, in words."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from ...model.parts import Key, Part
from ...model.rules import Function, Slot, slots_of
from ...model.values import RecordValue, RowValue, Value, Wording, humanised, is_list, is_map
from ...runtime.dice import Dice
from ...runtime.format.formatter import is_number
from ...wording import english
from ...wording.labels import TARGETS, Labels
from ...wording.voice import Voice
from ...wording.words import Words, plain, separated, words
from .reading import Reading, holders, inside, parts_in

NAME = "name"
# A map that is called one of these goes by its keys, if it is the only map over their table.
_SCORES = ("scores", "ratings", "stats", "levels", "ranks")
_TARGETS = {*(label.casefold() for label in TARGETS), "цель", "жертва"}


class Named(NamedTuple):
    """A part with its slot, its value, and what it is called within the record that holds it."""

    part: Part
    slot: Slot
    value: Value
    label: str


class Portrait(NamedTuple):
    """A character, or a record with a name. `who` adds its part in the rule, and its yes-or-no fields, to `name`.

    Only a character who is alone in the example is taken for the one who `rolls`, and never its target.
    """

    name: str
    who: str
    facts: list[str]
    rolls: bool


class Names:
    """What the inputs of one example, and their parts, are called."""

    def __init__(self, voice: Voice, function: Function, inputs: Mapping[str, Value]) -> None:
        self.voice = voice
        labels = Labels(voice, function)
        slots = (slot for slot in function.inputs if slot.id in inputs)
        self.inputs = [Named(Part(slot.id), slot, inputs[slot.id], labels.variable(slot.id)) for slot in slots]
        # Each is spoken of in sentences of its own.
        self.subjects = [each for whole in self.inputs for each in self._subjects_in(whole)]

    def _subjects_in(self, whole: Named) -> list[Named]:
        kind = whole.slot.type
        is_character = self.voice.ruleset.is_character(kind.leaf)
        if isinstance(whole.value, RecordValue):
            # Brackets inside brackets are hard to read.
            has_depth = any(map(parts_in, parts_in(whole.value).values()))
            return [whole] if is_character or has_depth or self.name(whole.value) else []
        return self.parts(whole) if is_character and kind.kind == "list" and kind.inner.kind == "record" else []

    def name(self, value: Value) -> str:
        name = value.fields.get(NAME) if isinstance(value, RecordValue) else None
        return self.voice.text(name) if isinstance(name, Wording) else ""

    def who(self, subject: Named) -> str:
        """By its name, unless another has that too."""
        name = self.name(subject.value)
        if name and sum(self.name(each.value) == name for each in self.subjects) == 1:
            return name
        return subject.label if subject.part.path else with_the(self.voice, subject.label)

    def parts(self, whole: Named) -> list[Named]:
        return [self.part(whole, key, value) for key, value in parts_in(whole.value).items()]

    def part(self, whole: Named, key: Key, value: Value) -> Named:
        voice, slot = self.voice, whole.slot
        if slot.type.kind == "record" and (field := voice.ruleset.part(slot.type, str(key))):
            return Named(inside(whole.part, key), field, value, voice.label(field))
        if not isinstance(key, RowValue):
            label = f"{whole.label} {voice.values.say('told.position', key)}"
        elif self._goes_by_keys(whole):
            label = voice.row_name(key)
        else:
            label = voice.values.say("expression.by_row", whole.label, voice.row_name(key))
        default = parts_in(slot.default.value).get(key) if slot.default and isinstance(key, RowValue) else None
        usual = slot.default._replace(value=default) if slot.default and default is not None else None
        return Named(inside(whole.part, key), slot._replace(type=slot.type.inner, default=usual), value, label)

    def _goes_by_keys(self, whole: Named) -> bool:
        """ "Iron 2" says enough of `stats`, a map of Stat, but "Head 2" does not of `armour`."""
        table = self.voice.ruleset.table(whole.slot.type.name)
        label = whole.slot.name.first.casefold().removesuffix(" scores")
        names = f"{table.header.name.first} {humanised(table.id)}".casefold()
        if label in _SCORES and label not in names:
            slots = (slot for rule in self.voice.ruleset.rules.values() for slot in slots_of(rule))
            rivals = {slot.name.first for slot in slots if slot.type.kind == "map" and slot.type.name == table.id}
            return rivals == {whole.slot.name.first}
        is_theirs = label in names or all(english.share_a_word(word, names) for word in label.split())
        return is_theirs or whole.slot.type.inner.kind == "record"


class Facts:
    """`told` are the parts whose values are given elsewhere, as by the end of the example."""

    def __init__(self, names: Names, reading: Reading, told: Collection[Part], has_result: bool) -> None:
        self._names = names
        self._voice = names.voice
        self._told = told
        self._singled_out = reading.singled_out
        # A result tells what a `+=` did, and a chance or a refusal depends on where it began.
        self._read = reading.read if has_result else reading.read | reading.adjusted
        self._positions = reading.positions - self._read
        needed = self._read | reading.counted | reading.positions
        self._entered = {holder for part in needed for holder in holders(part)}

    def portraits(self) -> list[Portrait]:
        found, subjects = [], self._names.subjects
        characters = [each for each in subjects if self._voice.ruleset.is_character(each.slot.type)]
        for subject in subjects:
            who, parts = self._names.who(subject), self._telling(subject)
            is_alone = characters == [subject] and not _is_target(subject.slot)
            notes = [self._fact(each) for each in parts if isinstance(each.value, bool)]
            if parts and not (is_alone or subject.part.path or who != self._names.name(subject.value)):
                notes.insert(0, subject.label)
            # One with a colon in it would seem to take in those that follow.
            facts = sorted((self._fact(each) for each in parts if not isinstance(each.value, bool)), key=has_colon)
            if notes:
                who = self._voice.values.say("expression.by_row", who, ", ".join(notes))
            if parts or is_alone:
                found.append(Portrait(self._names.who(subject), who, facts, is_alone))
        return found

    def others(self) -> list[str]:
        """The inputs that are no subjects."""
        subjects = self._names.subjects
        spoken_of = {subject.part.input for subject in subjects}
        keys = [each.part.path[-1] for subject in subjects for each in self._telling(subject)]
        rows = [key for key in keys if isinstance(key, RowValue)]
        inputs = [each for each in self._names.inputs if each.part.input not in spoken_of]
        kinds = [each.slot.type.name for each in inputs]

        def is_plain_to_see(each: Named) -> bool:
            """ "With Iron 2" has said which Stat it is."""
            kind = each.slot.type.name
            return [row for row in rows if row.table == kind] == [each.value] and kinds.count(kind) == 1

        shown = (found for each in inputs if not is_plain_to_see(each) for found in self._shown(each))
        return sorted(map(self._circumstance, shown), key=has_colon)

    def _circumstance(self, named: Named) -> str:
        """It follows "with", which "In danger" cannot do without quotation marks."""
        fact, voice = self._fact(named), self._voice
        is_phrase = english.kind_of(fact) in (english.Kind.CLAUSE, english.Kind.VERB, english.Kind.STATE)
        is_quoted = voice.locale.is_english and isinstance(named.value, bool) and is_phrase
        return plain(voice.say("name.quoted", fact)) if is_quoted else fact

    def _telling(self, whole: Named) -> list[Named]:
        parts = (each for each in self._names.parts(whole) if each.part.path[-1] != NAME or not self._is_named(whole))
        return [found for each in parts for found in self._shown(each)]

    def _is_named(self, whole: Named) -> bool:
        return isinstance(whole.value, RecordValue) and isinstance(whole.value.fields.get(NAME), Wording)

    def _shown(self, named: Named) -> Iterator[Named]:
        """A map is shown entry by entry."""
        part, slot, value, _ = named
        is_read = not self._read.isdisjoint(holders(part))
        if part in self._told or not (is_read or part in self._entered):
            return
        usual = slot.default.value if slot.default else None
        if is_map(value):
            yield from self._telling(named)
        elif isinstance(value, RecordValue):
            if value != usual or self._telling(named):
                yield named
        elif is_number(value) or isinstance(value, Dice):
            # A default is a figure like any other to one who follows with a pencil, unless it is nought or a position.
            if (value or usual != 0 or part in self._singled_out) and (value != usual or part not in self._positions):
                yield named
        elif value != usual or not slot.default or (part.path and (part in self._singled_out or _is_something(value))):
            yield named

    def _fact(self, named: Named) -> str:
        voice, (part, slot, value, label) = self._voice, named
        if isinstance(value, RowValue):
            return as_the(voice, voice.value(value), label, is_entry=bool(part.path) and part.path[-1] != slot.id)
        if isinstance(value, RecordValue):
            return voice.values.say("expression.by_row", label, inner) if (inner := self._inner(named)) else label
        if is_list(value) and value and all(isinstance(item, RecordValue) for item in value):
            items = [each for each in self._names.parts(named) if any(self._shown(each))]
            inners = [self._inner(each) or each.label for each in items]
            inside = ("; " if any(map(_is_knotty, inners)) else ", ").join(inners)
            return voice.values.say("expression.by_row", label, inside) if inside else label
        if is_list(value) or isinstance(value, Wording):
            return voice.values.say("expression.by_row", label, voice.value(value, slot))
        return voice.stated(slot, value, label)

    def _inner(self, record: Named) -> str:
        facts = [self._names.name(record.value), *map(self._fact, self._telling(record))]
        return ("; " if any(map(_is_knotty, facts)) else ", ").join(filter(None, facts))


def _is_target(slot: Slot) -> bool:
    """By its id or its first label, so that every language tells the same story."""
    return not _TARGETS.isdisjoint(f"{humanised(slot.id)} {slot.name.first}".casefold().split())


def with_the(voice: Voice, label: str) -> str:
    return plain(english.the(words(label))) if voice.locale.is_english and english.is_quantity(label) else label


def with_a(voice: Voice, name: str) -> str:
    """For something that happens: "a Weak hit"."""
    return plain(english.a(words(name))) if is_event(voice, name) else name


def is_event(voice: Voice, name: str) -> bool:
    return voice.locale.is_english and english.is_event(name)


def as_the(voice: Voice, row: str, label: str, is_entry: bool = False) -> str:
    """A row in its part: "Marine as the Career". "Half cover" has said that it is the Cover."""
    if voice.locale.is_english and row.casefold().endswith(f" {label.casefold()}"):
        return row
    return plain(voice.say("call.as", label if is_entry else with_the(voice, label), row))


def _is_something(value: Value) -> bool:
    return value is True or (is_list(value) and bool(value))


def has_colon(fact: str) -> bool:
    return ": " in _outside_brackets(fact)


def _is_knotty(fact: str) -> bool:
    return ", " in _outside_brackets(fact)


def _outside_brackets(text: str) -> str:
    depth, kept = 0, []
    for letter in text:
        depth += {"(": 1, ")": -1}.get(letter, 0)
        if not depth:
            kept.append(letter)
    return "".join(kept)


def listed(voice: Voice, facts: list[str], separator: str = "") -> str:
    """With "and", unless one of them has commas of its own."""
    if separator or any(map(_is_knotty, facts[:-1])):
        return (separator or "; ").join(facts)
    return plain(voice.locale.listed(facts))


def clauses(voice: Voice, parts: list[Words]) -> Words:
    if len(parts) < 2:
        return words(*parts)
    if any(_is_knotty(plain(part)) for part in parts):
        return separated(parts, "; ")
    return voice.say("example.and", separated(parts[:-1], ", "), parts[-1])
