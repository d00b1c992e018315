"""A phrase, and the one place that decides where it needs brackets."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from ..model.expressions import Each, Expr
from ..model.rules import Function, Slot
from .labels import Labels
from .locale import Locale
from .precedence import Binding
from .voice import Voice
from .words import AnyWords, Words, words


class Phrase(NamedTuple):
    text: Words
    binding: Binding = Binding.WHOLE
    # Whether words after it could be taken for more of it, as after "the higher of A and B".
    is_open: bool = False
    # Whether it is open because it ends in a condition, which even a comparison could be taken to continue.
    ends_in_condition: bool = False
    # Whether its first word says where it starts, as "the higher of" does.
    has_lead: bool = False

    def bracketed(self) -> Phrase:
        return Phrase(words("(", self.text, ")"))

    def at(self, binding: Binding) -> Phrase:
        """For a place with nothing after it."""
        is_clear = self.binding >= binding or (self.has_lead and self.binding == Binding.WORDS)
        return self if is_clear else self.bracketed()

    def closed(self, binding: Binding) -> Phrase:
        """For a place that other words follow."""
        return self if self.binding >= binding and not self.is_open else self.bracketed()


class Operand(NamedTuple):
    """A phrase for a place, which it fills without brackets only if it binds at least as tightly as it `needs`.

    Where the words after it cannot be taken for more of a value, it `may_be_open`.
    """

    phrase: Phrase
    needs: Binding
    may_be_open: bool = False


def composed(locale: Locale, key: str, binding: Binding, *operands: Operand | AnyWords) -> Phrase:
    """The locale's phrase `key`. Which places need brackets depends on the words around them in that language."""
    template = locale[key]
    parts: list[AnyWords] = []
    last: Phrase | None = None
    for number, operand in enumerate(operands):
        if not isinstance(operand, Operand):
            parts.append(operand)
            continue
        phrase, following = operand.phrase, template.partition(f"{{{number}}}")[2]
        if not following:
            phrase = last = phrase.at(operand.needs)
        elif following[0] not in ")»”":
            is_safe = operand.may_be_open and not phrase.ends_in_condition
            phrase = phrase.at(operand.needs) if is_safe else phrase.closed(operand.needs)
        parts.append(phrase.text)
    text, has_lead = locale.say(key, *parts), not template.startswith("{")
    if binding == Binding.WORDS and has_lead and template.endswith(")"):
        return Phrase(text)
    is_open = binding in (Binding.LOOSE, Binding.WORDS, Binding.TAIL) or bool(last and last.is_open)
    ends_in_condition = bool(last and (last.ends_in_condition or last.binding <= Binding.COMPARE))
    return Phrase(text, binding, is_open, is_open and ends_in_condition, has_lead)


class Speaker(Protocol):
    """What the wording of conditions, lists, calls and results asks of `phrases.Phraser`."""

    voice: Voice
    labels: Labels
    it: str

    def phrase(self, node: Expr, slot: Slot | None = None) -> Phrase: ...

    def whole(self, node: Expr, slot: Slot | None = None, holds: bool = True) -> Phrase: ...

    def condition(self, node: Expr, holds: bool = True) -> Phrase: ...

    def part(self, label: str, owner: Expr, node: Expr | None = None) -> Phrase: ...

    def part_in(self, node: Expr) -> tuple[Slot, str, Expr] | None: ...

    def owner_of(self, label: str, owner: Expr, may_go_unsaid: bool = True) -> Words | None: ...

    def noun(self, node: Expr, slot: Slot | None = None) -> Phrase: ...

    def link(self, callee: Function, alone: bool = False) -> Words: ...

    def about_item(self, condition: Expr, each: Each) -> Phrase | None: ...

    def revealed(self, node: Expr) -> Expr: ...

    def slot_of(self, node: Expr) -> Slot | None: ...

    def table_rolled_on(self, node: Expr) -> Words | None: ...

    def results_rolled_on(self, node: Expr) -> Words | None: ...

    def compose(self, key: str, binding: Binding, *operands: Operand | AnyWords) -> Phrase: ...


def listed(speaker: Speaker, items: list[Phrase], key: str = "list.and") -> Phrase:
    """Values with "and" or "or" before the last. That one has brackets around any sum, which might seem to go on."""
    if len(items) == 1:
        return items[0]
    texts = [item.closed(Binding.SUM).text for item in items[:-1]]
    texts.append(items[-1].closed(Binding.SIGN).text)
    return Phrase(speaker.voice.locale.listed(texts, key), Binding.WORDS, is_open=True, has_lead=True)
