"""How a value came about, before it is put in words.

Generated code builds a phrase beside each value that it works out. A phrase points at the phrases that it was made
from, so an explanation can follow them back from the result, and leave out all that did not bear on it.
"""

from __future__ import annotations

import operator
from collections.abc import Hashable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from .binding import Binding
from .dice import Dice
from .numbers import to_exact
from .rows import Row
from .showing import Label, is_number
from .text import Text

# A phrase with more parts than this is not printed inside another.
LARGEST_INLINED = 30
_FLOORS, _CEILINGS = ("greater", "at_least"), ("less", "at_most")
_ARITHMETIC = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": Fraction}


class Phrase:
    """A value, and the phrases that it was made from. Those are of three kinds.

    - `printed` ones are a part of its own words.
    - Those `behind` it are needed too, and are printed elsewhere.
    - `unsaid` ones made no difference this time, like a zero that was added.
    """

    label: Label | None = None
    # For an input, or a part of one: the input, and then each field or key on the way to the part.
    address: tuple[Hashable, ...] = ()

    def __init__(
        self,
        value: object,
        printed: Sequence[Phrase] = (),
        behind: Sequence[Phrase] = (),
        unsaid: Sequence[Phrase] = (),
    ) -> None:
        self.value = value
        self.printed = printed
        self.behind = behind
        self.unsaid = unsaid
        self.size: int = 1 + sum(part.size for part in printed)
        # Whether it depends on dice, and whether on either dice or inputs.
        self.by_chance: bool = any(part.by_chance for part in (*printed, *behind))
        self.varies: bool = any(part.varies for part in (*printed, *behind, *unsaid))
        # Those of its fields or cells that have been asked for, or that it was built from.
        self.fields: dict[str, Phrase] = {}
        # The phrase without any remarks on it and, if that is a copy, what it is a copy of.
        self.core: Phrase = self
        self.original: Phrase = self

    def __getitem__(self, name: str) -> Phrase:
        if name not in self.fields:
            self.fields[name] = Part(self, name)
        return self.fields[name]

    # A zero that is added goes without saying, unless it is a roll, or the dice made it the total so far or the
    # number to take away. So does a factor of one, unless it was given or worked out.

    def _is_idle_term(self) -> bool:
        return self.value == 0 and not any(isinstance(part, Rolled) for part in self.original.printed)

    def _came_of_dice(self) -> bool:
        return isinstance(self.original, Note) and self.by_chance

    def _is_idle_factor(self) -> bool:
        return self.value == 1 and isinstance(self.original, Figure | Part) and not self.original.address

    def __add__(self, other: Phrase) -> Phrase:
        if other._is_idle_term():
            return Remarked(self, unsaid=[other])
        if self._is_idle_term() and not self._came_of_dice():
            return Remarked(other, unsaid=[self])
        return Arithmetic(self, "+", other)

    def __sub__(self, other: Phrase) -> Phrase:
        if other._is_idle_term() and not other._came_of_dice():
            return Remarked(self, unsaid=[other])
        return Arithmetic(self, "−", other)

    def __mul__(self, other: Phrase) -> Phrase:
        if other._is_idle_factor():
            return Remarked(self, unsaid=[other])
        return Remarked(other, unsaid=[self]) if self._is_idle_factor() else Arithmetic(self, "×", other)

    def __truediv__(self, other: Phrase) -> Phrase:
        return Remarked(self, unsaid=[other]) if other._is_idle_factor() else Arithmetic(self, "÷", other)


class Figure(Phrase):
    """A value with no working of its own: a number in the rule, a constant, or what is not followed part by part."""

    def __init__(self, value: object, label: Label | None = None, *behind: Phrase) -> None:
        super().__init__(value, behind=behind)
        self.label = label


class Item(Phrase):
    """An item of a list, as a loop or a comprehension goes through it."""

    def __init__(self, value: object, label: Label | None = None, *behind: Phrase) -> None:
        super().__init__(value, behind=behind)
        self.label = label
        self.varies = True


class Input(Phrase):
    """An input of the rule that was asked for, or a record in a list that is one. `at` is where to list it."""

    def __init__(self, value: object, label: Label, at: Moment, within: tuple[Hashable, ...] = ()) -> None:
        super().__init__(value)
        self.label = label
        self.at = at
        self.address = (*within, self)
        self.varies = True


class Part(Phrase):
    """A cell of a row, which is printed with that row, or a field of a record."""

    def __init__(self, owner: Phrase, name: str) -> None:
        value = getattr(owner.value, name)
        if isinstance(owner.value, Row):
            super().__init__(value, printed=[owner])
        elif isinstance(owner, Input | Item | Part | Picked):
            super().__init__(value, owner.printed, owner.behind, owner.unsaid)
            self.address = (*owner.address, name) if owner.address else ()
            self.varies = owner.varies
        else:
            super().__init__(value, behind=[owner])
        self.owner = owner
        self.name = name


class Picked(Phrase):
    """An item of a list, or an entry of a map."""

    def __init__(self, value: object, whole: Phrase, key: Phrase, unsaid: Sequence[Phrase]) -> None:
        if whole.address:
            super().__init__(value, [key], [*whole.printed, *whole.behind], [*unsaid, *whole.unsaid])
            self.address = (*whole.address, key.value)
            self.varies = True
        else:
            super().__init__(value, [key], [whole], unsaid)
        self.whole = whole
        self.key = key


class LookedUp(Phrase):
    """The row of a table for a number, or a random result with its number and all that was worked out inside it.

    Text inside a result has a clause of its own, and is not repeated.
    """

    def __init__(self, value: object, *keys: Phrase) -> None:
        texts = [key for key in keys if isinstance(key.value, Text)]
        super().__init__(value, [key for key in keys if key not in texts], texts)


class Crossed(Phrase):
    """A cell of a two-way table."""

    def __init__(self, value: object, label: Label, down: Phrase, across: Phrase) -> None:
        super().__init__(value, [down, across])
        self.label = label


class Listed(Phrase):
    """A list, from the phrase of each item. `behind` is what chose the items."""

    def __init__(self, value: object, items: Sequence[Phrase], *behind: Phrase) -> None:
        super().__init__(value, [WorkedRecord.of(item) for item in items], behind)


class Built(Phrase):
    """A record, or a procedure's result, from the phrase of each field that it was given."""

    def __init__(self, value: object, *names_and_phrases: Any) -> None:
        super().__init__(value, behind=names_and_phrases[1::2])
        self.fields = dict(zip(names_and_phrases[::2], names_and_phrases[1::2]))

    def __getitem__(self, name: str) -> Phrase:
        if name not in self.fields:
            self.fields[name] = Part(Figure(self.value), name)
        return self.fields[name]


class WorkedRecord(Phrase):
    """A record in a list, printed with the sums for its fields, which have no clause of their own."""

    def __init__(self, record: Built, sums: dict[str, Phrase]) -> None:
        super().__init__(record.value, list(sums.values()), [record])
        self.sums = sums

    @staticmethod
    def of(item: Phrase) -> Phrase:
        if not isinstance(item, Built):
            return item
        worked = {name: part for name, part in item.fields.items() if isinstance(part.core, Arithmetic | Words)}
        sums = {name: part for name, part in worked.items() if is_number(part.value)}
        return WorkedRecord(item, sums) if sums else item


class Changed(Phrase):
    """A list, map or record that was `first`, and has since had the `entries` set, by their keys or names."""

    def __init__(self, value: object, label: Label, old: Phrase, key: Hashable, entry: Phrase) -> None:
        self.first: Phrase = old.first if isinstance(old, Changed) else old
        self.entries: dict[Hashable, Phrase] = dict(old.entries) if isinstance(old, Changed) else {}
        self.entries[key] = entry
        super().__init__(value, behind=[self.first, *self.entries.values()])
        self.label = label

    def __getitem__(self, name: str) -> Phrase:
        return self.entries[name] if name in self.entries else self.first[name]


class Rolled(Phrase):
    """`source` is where the dice came from, unless they are written in the rule.

    A draw has no `dice`, and its `source` is the list. `behind` is how many were drawn.
    """

    def __init__(self, dice: Dice | None, faces: Sequence[int], source: Phrase | None, *behind: Phrase) -> None:
        super().__init__(None, [source] if source else [], behind)
        self.dice = dice
        self.faces = faces
        self.by_chance = self.varies = True


class Arithmetic(Phrase):
    def __init__(self, left: Phrase, sign: str, right: Phrase) -> None:
        numbers: list[Any] = [to_exact(x) if isinstance(x, float) else x for x in (left.value, right.value)]
        super().__init__(_ARITHMETIC[sign](*numbers), [left, right])
        self.sign = sign


class Form(NamedTuple):
    """How the operation `name` reads. If it is given more parts than it has places, they are listed in the one place.

    A comparison has an `opposite`, which is used where it turned out not to hold.
    """

    name: str
    wording: Text
    binding: Binding
    opposite: Form | None = None

    def __call__(self, value: object, *parts: Phrase) -> Words:
        return Words(self.opposite if self.opposite and not value else self, value, parts)


class Words(Phrase):
    def __init__(self, form: Form, value: object, parts: Sequence[Phrase]) -> None:
        super().__init__(value, parts)
        self.form = form
        self.is_threshold = form.name in (*_FLOORS, *_CEILINGS)
        # That a number is not some particular other is seldom worth saying.
        self.is_slight = form.name == "unequal" and not all(part.varies for part in parts)


class Found(Phrase):
    """What was found in testing a condition: a list of single facts, each put as it turned out."""

    def __init__(self, value: object, *conditions: Phrase) -> None:
        facts: list[Phrase] = []
        unsaid: list[Phrase] = []
        for condition in conditions:
            facts += facts_in(condition)
            unsaid += unsaid_in(condition)
        facts = list(dict.fromkeys(facts))
        weighty = [fact for fact in facts if not is_slight(fact) and not _is_implied(fact, facts)] or facts
        super().__init__(value, weighty, unsaid=[*unsaid, *(fact for fact in facts if fact not in weighty)])


class Remarked(Phrase):
    """A phrase with remarks: the `facts` for which it was chosen, and what bore on it and is left unsaid."""

    def __init__(self, phrase: Phrase, facts: Sequence[Phrase] = (), unsaid: Sequence[Phrase] = ()) -> None:
        if isinstance(phrase, Remarked):
            facts, unsaid = [*phrase.facts, *facts], [*phrase.unsaid, *unsaid]
            phrase = phrase.core
        super().__init__(phrase.value, [phrase, *facts], unsaid=unsaid)
        self.facts: Sequence[Phrase] = facts
        self.core, self.original = phrase, phrase.original

    def __getitem__(self, name: str) -> Phrase:
        return Remarked(self.core[name], self.facts, self.unsaid)


class Place:
    """A call or a round of a loop, which lines stand under. A round is titled by its item."""

    def __init__(self, title: Text | Phrase, outer: Place | None, is_one_of_alike: bool = False) -> None:
        self.title = title
        self.outer = outer
        # Whether its title is there to tell it from other calls of the same rule.
        self.is_one_of_alike = is_one_of_alike
        # The calls beside it that have its title, itself included.
        self.namesakes: list[Place] = [self]


def places_around(place: Place | None) -> list[Place]:
    """From the outermost to `place` itself."""
    places = []
    while place:
        places.append(place)
        place = place.outer
    return places[::-1]


class Moment(NamedTuple):
    """When and where a note was made, and the facts for which the branches around it were taken."""

    order: int
    place: Place | None
    reasons: tuple[Phrase, ...] = ()


class Note(Phrase):
    """What may become a clause: one setting of a variable or, with no label, something that is only stated.

    It is its `body`, which is how the value was worked out, because of its `facts`. A condition has only facts.
    """

    def __init__(self, label: Label | None, value: object, working: Phrase, at: Moment) -> None:
        working = _taken_over(working)
        core = working.core
        self.is_condition = isinstance(core, Found) or (isinstance(core, Words) and isinstance(value, bool))
        self.body = None if self.is_condition else core
        self.own_facts = facts_in(working) if self.is_condition else facts_for(working)
        self.facts = list(dict.fromkeys([*self.own_facts, *at.reasons]))
        super().__init__(value, [core] if self.body else [], self.facts, unsaid_in(working))
        self.label = label
        self.at = at
        # Which entry of a list or a map it is, if it is one.
        self.key: Phrase | None = None
        is_small = self.size + len(self.facts) < LARGEST_INLINED
        self.is_unnamed: bool = is_small and (label is None or label.is_inlined)
        self.is_copy = is_small and isinstance(self.body, Figure | Input | Item | Part | Picked | Note)
        if isinstance(core.original, Note) and core.original.is_unnamed and not self.is_unnamed:
            self.is_copy = False  # it is the first to give that roll a name
        if self.is_copy:
            self.original = core.original
        elif not self.is_unnamed:
            self.size = 1


class WhyRolled(Note):
    """States the reasons for a branch, ahead of the roll that is made in it."""

    def __init__(self, at: Moment) -> None:
        super().__init__(None, True, Found(True), at)


def _taken_over(working: Phrase) -> Phrase:
    """A note that is only an unnamed one over again takes over its working. A roll stays one note, to be shown once."""
    core = working.core
    if not isinstance(core, Note) or not core.is_unnamed or isinstance(core.body, Rolled):
        return working
    if core.body is None:
        return Found(core.value, working)
    return Remarked(core.body, [*core.facts, *facts_for(working)], [*core.unsaid, *unsaid_in(working)])


def facts_for(phrase: Phrase) -> list[Phrase]:
    """Those for which it was chosen."""
    return list(phrase.facts) if isinstance(phrase, Remarked) else []


def _is_unnamed_condition(phrase: Phrase) -> bool:
    return isinstance(phrase, Note) and phrase.is_condition and phrase.is_unnamed


def facts_in(condition: Phrase) -> list[Phrase]:
    """The single facts that a condition comes down to. One with no name of its own gives way to its facts."""
    if isinstance(condition, Remarked):
        return [*facts_in(condition.core), *condition.facts]
    if isinstance(condition, Found):
        return list(condition.printed)
    if isinstance(condition, Note) and _is_unnamed_condition(condition):
        return list(condition.facts)
    return [condition]


def unsaid_in(phrase: Phrase) -> list[Phrase]:
    """What would be lost if the phrase gave way to its core, or to its facts."""
    if isinstance(phrase, Remarked):
        return [*phrase.unsaid, *unsaid_in(phrase.core)]
    return list(phrase.unsaid) if isinstance(phrase, Found) or _is_unnamed_condition(phrase) else []


def remarks_on(phrase: Phrase) -> list[Phrase]:
    return [*phrase.facts, *phrase.unsaid] if isinstance(phrase, Remarked) else []


def is_slight(fact: Phrase) -> bool:
    return isinstance(fact, Words) and fact.is_slight


def measured_in(fact: Phrase) -> Phrase | None:
    """What a fact holds against a threshold, if it does."""
    return fact.printed[0].original if isinstance(fact, Words) and fact.is_threshold else None


def _is_implied(fact: Phrase, facts: Sequence[Phrase]) -> bool:
    """As "8 is more than 0" is by "8 is more than 5"."""
    if not isinstance(fact, Words) or not fact.is_threshold:
        return False
    is_floor = fact.form.name in _FLOORS
    for other in facts:
        if isinstance(other, Words) and measured_in(other) is measured_in(fact):
            bounds: list[Any] = [fact.printed[1].value, other.printed[1].value]
            is_tighter = bounds[1] > bounds[0] if is_floor else bounds[1] < bounds[0]
            if is_tighter and (other.form.name in _FLOORS) == is_floor:
                return True
    return False


def is_bare_number(phrase: Phrase) -> bool:
    """One that is written in the rule, with no name."""
    return isinstance(phrase, Figure) and not phrase.label and not phrase.varies and is_number(phrase.value)
