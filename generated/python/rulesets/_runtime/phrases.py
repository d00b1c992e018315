"""How a value came about, before it is put in words.

Generated code builds a phrase beside each value that it works out. A phrase points at the phrases that it was made
from, so an explanation can follow them back from the result, and leave out all that did not bear on it.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from .binding import Binding
from .dice import Dice
from .text import Text

# The value of a phrase that was not given one.
UNKNOWN = object()
# A phrase with more parts than this gets a line of its own, even if it has no name.
_LARGEST_INLINED = 30


class Label(NamedTuple):
    name: Text
    unit: Text | None = None
    signed: bool = False
    # What a yes-or-no value is called when it is no.
    negative: Text | None = None
    # The default, and the name of the row or constant that it comes from.
    usual: object = UNKNOWN
    usual_name: Text | None = None
    # The editor gave it no name of its own, so its working stands wherever it is used.
    is_inlined: bool = False
    is_hidden: bool = False


def is_number(value: object) -> bool:
    return isinstance(value, int | float | Fraction) and not isinstance(value, bool)


class Phrase:
    """`by_chance` is whether it depends on dice. `size` counts the phrases that are printed with it."""

    def __init__(self, value: object = UNKNOWN, *printed: Phrase) -> None:
        self.value = value
        self.by_chance: bool = any(part.by_chance for part in printed)
        self.size: int = 1 + sum(part.size for part in printed)
        # Those of its fields or cells that have been asked for, or that it was built from.
        self.fields: dict[str, Phrase] = {}

    @property
    def core(self) -> Phrase:
        """The phrase without any remarks on it."""
        return self

    def __getitem__(self, name: str) -> Phrase:
        if name not in self.fields:
            self.fields[name] = Part(self, name)
        return self.fields[name]

    def comes_to(self, number: int) -> bool:
        return is_number(self.value) and self.value == number and not isinstance(self.core, Rolled)

    # A zero that is added, and a one that is multiplied by, go without saying.

    def __add__(self, other: Phrase) -> Phrase:
        if other.comes_to(0):
            return Remarked(self, unsaid=[other])
        return Remarked(other, unsaid=[self]) if self.comes_to(0) else Arithmetic(self, "+", other)

    def __sub__(self, other: Phrase) -> Phrase:
        return Remarked(self, unsaid=[other]) if other.comes_to(0) else Arithmetic(self, "−", other)

    def __mul__(self, other: Phrase) -> Phrase:
        if other.comes_to(1):
            return Remarked(self, unsaid=[other])
        if self.comes_to(1) and not self.by_chance:
            return Remarked(other, unsaid=[self])
        product = Arithmetic(self, "×", other)
        if self.comes_to(0) or other.comes_to(0):
            product.value = 0
        return product

    def __truediv__(self, other: Phrase) -> Phrase:
        return Remarked(self, unsaid=[other]) if other.comes_to(1) else Arithmetic(self, "÷", other)


class Figure(Phrase):
    """A value that needs no working: a number in the rule, a constant, or an input. `behind` is what it rests on."""

    def __init__(
        self, value: object, label: Label | None = None, is_input: bool = False, behind: Sequence[Phrase] = ()
    ) -> None:
        super().__init__(value)
        self.label = label
        self.is_input = is_input
        self.behind = behind
        self.by_chance = any(phrase.by_chance for phrase in behind)


class Part(Phrase):
    """A cell of a row, or a field of a record."""

    def __init__(self, owner: Phrase, name: str) -> None:
        super().__init__(getattr(owner.value, name), owner)
        self.owner = owner
        self.name = name


class LookedUp(Phrase):
    """The row of a table for a number."""

    def __init__(self, row: object, key: Phrase) -> None:
        super().__init__(row, key)
        self.key = key


class Picked(Phrase):
    """An item of a list, or an entry of a map."""

    def __init__(self, value: object, whole: Phrase, key: Phrase) -> None:
        super().__init__(value, whole, key)
        self.whole = whole
        self.key = key


class Built(Phrase):
    """A record, or a procedure's result, from the phrase of each field that it was given."""

    def __init__(self, value: object, *names_and_phrases: str | Phrase) -> None:
        super().__init__(value)
        for name, phrase in zip(names_and_phrases[::2], names_and_phrases[1::2]):
            assert isinstance(name, str) and isinstance(phrase, Phrase)
            self.fields[name] = phrase
        self.behind = list(self.fields.values())
        self.by_chance = any(phrase.by_chance for phrase in self.behind)


class Described(Phrase):
    """Something too involved to follow part by part, in the page's own words. `behind` is what it reads."""

    def __init__(self, value: object, words: Text | None, *behind: Phrase) -> None:
        super().__init__(value)
        self.words = words
        self.behind = behind
        self.by_chance = any(phrase.by_chance for phrase in behind)


class Rolled(Phrase):
    """`source` is where the dice came from, unless they are written in the rule."""

    def __init__(self, dice: Dice, faces: Sequence[int], source: Phrase | None) -> None:
        super().__init__()
        self.dice = dice
        self.faces = faces
        self.source = source
        self.by_chance = True


class Arithmetic(Phrase):
    def __init__(self, left: Phrase, sign: str, right: Phrase) -> None:
        super().__init__(UNKNOWN, left, right)
        self.left = left
        self.sign = sign
        self.right = right


class Form(NamedTuple):
    """How an operation reads. `needs` says how tightly each part must hold together to go without brackets.

    If it is given more parts than it has places, they are listed in the one place. A comparison has an `opposite`,
    which is used where it turned out not to hold.
    """

    wording: Text
    binding: Binding
    needs: tuple[Binding, ...]
    opposite: Text | None = None
    # Whether it asks if a number has reached another.
    is_threshold: bool = False

    def __call__(self, *parts: Phrase) -> Words:
        return Words(self, parts)


class Words(Phrase):
    def __init__(self, form: Form, parts: Sequence[Phrase]) -> None:
        super().__init__(UNKNOWN, *parts)
        self.form = form
        self.parts = parts


class Found(Phrase):
    """What was found in testing a condition: facts, each put as it turned out. With none, it says nothing."""

    def __init__(self, *facts: Phrase) -> None:
        super().__init__(UNKNOWN, *facts)
        self.facts = facts


class Remarked(Phrase):
    """A phrase with a remark: the `fact` for which it was chosen, or what bore on it and is left `unsaid`.

    A field may be read from a `copy` of its record. The reasons for making that copy then bear on it too.
    """

    def __init__(
        self, phrase: Phrase, fact: Phrase | None = None, unsaid: Sequence[Phrase] = (), copy: Note | None = None
    ) -> None:
        super().__init__(phrase.value, phrase)
        self.phrase = phrase
        self.fact = fact
        self.unsaid = unsaid
        self.copy = copy
        self.by_chance |= bool(fact and fact.by_chance)

    @property
    def core(self) -> Phrase:
        return self.phrase.core

    def __getitem__(self, name: str) -> Phrase:
        return Remarked(self.phrase[name], self.fact, self.unsaid, self.copy)


class Reason(NamedTuple):
    """Why a branch was taken, and the branch around that."""

    fact: Phrase
    outer: Reason | None


class Place:
    """A call or a round of a loop, which lines stand under. One of several `alike` is named wherever it is cited."""

    def __init__(self, title: Text | Phrase, outer: Place | None, is_one_of_alike: bool = False) -> None:
        self.title = title
        self.outer = outer
        self.is_one_of_alike = is_one_of_alike


class Note(Phrase):
    """One setting of a variable, which may become a clause of the explanation. Cited, it is its label and value.

    A note that only copies another value has that as its `origin`, and is cited by the origin's name.
    """

    def __init__(self, label: Label | None, value: object, working: Phrase | None, at: Moment) -> None:
        super().__init__(value)
        self.label = label
        self.working = working
        self.at = at
        # Which part of a list or a map it is, if it is one.
        self.key: Phrase | None = None
        self.by_chance = bool(working and working.by_chance) or bool(at.reason and at.reason.fact.by_chance)
        self.origin: Phrase | None = None
        core = working.core if working else Figure(value)
        if isinstance(core, Figure | Part | Picked | Built) or (isinstance(core, Note) and not core.is_inlined):
            self.origin = cited(core)
        self.is_inlined: bool = bool(label and label.is_inlined and (not working or working.size < _LARGEST_INLINED))
        if working and self.is_inlined:
            self.size = working.size

    def __getitem__(self, name: str) -> Phrase:
        if self.working and self.origin and name not in self.fields:
            self.fields[name] = Remarked(self.origin[name], copy=self)
        return super().__getitem__(name)


class Moment(NamedTuple):
    """When and where a note was made."""

    order: int
    place: Place | None
    reason: Reason | None


def cited(phrase: Phrase) -> Phrase:
    """What a phrase is printed as: itself without any remarks or, for a copy, its origin."""
    core = phrase.core
    return core.origin if isinstance(core, Note) and core.origin else core


def giving(value: object, phrase: Phrase) -> Phrase:
    """`phrase`, with what it comes to, which is then printed after it."""
    phrase = turned_out(value, phrase)
    phrase.value = phrase.core.value = value
    return phrase


def because(phrase: Phrase, fact: Phrase) -> Phrase:
    return Remarked(phrase, fact)


def limited(changes_it: bool, words: Words) -> Phrase:
    """A limit or a rounding, which is left unsaid if it changed nothing."""
    return words if changes_it else Remarked(words.parts[0], unsaid=words.parts[1:])


def unsaid(*phrases: Phrase) -> Phrase:
    """A fact that is not worth stating, though what it is about may be."""
    return Remarked(Found(), unsaid=phrases)


def turned_out(holds: object, fact: Phrase) -> Phrase:
    """A bare comparison is worded before it is known whether it holds."""
    if isinstance(fact, Words) and fact.form.opposite and not holds:
        return Words(fact.form._replace(wording=fact.form.opposite, opposite=None), fact.parts)
    return fact
