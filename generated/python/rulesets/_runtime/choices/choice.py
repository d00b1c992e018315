"""A choice as a program or a player meets it."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ..errors import InputError, InputFault, RuleError
from ..inputs import _LONGEST_QUOTE, quoted
from ..text import Text
from ..typed_text import NO, YES, folded, guessed, items_in, unquoted
from .matching import Offered, as_answer

if TYPE_CHECKING:
    from ..explain.explanation import Working

_MOST_LISTED = 30


@dataclass(frozen=True)
class Option:
    """`value` is the answer that takes it."""

    value: Any
    name: Text


@dataclass(frozen=True)
class Choice:
    """`id` is that of its step, if it has one. With `takes_list`, the answer is a list of `least` to `most` values."""

    rule: str
    id: str | None
    text: Text
    who: Text | None
    least: int
    most: int
    options: tuple[Option, ...]
    takes_list: bool
    # Whose words tell a player of a wrong answer.
    _game: str = field(default="", repr=False, compare=False)

    def parse(self, typed: object) -> Any:
        """The answer that a player has typed: by values, by names in any language, or by places in the list."""
        if not self.takes_list:
            items = [typed]
        elif isinstance(typed, str):
            is_empty = folded(typed) in ("none", "-") and not any(option.value is None for option in self.options)
            items = [] if is_empty else list(items_in(typed.strip(), "[]"))
        else:
            items = list(typed) if isinstance(typed, list | tuple) else [typed]
        if not self.least <= len(items) <= self.most:
            raise self.refusal(typed)
        offered = Offered([option.value for option in self.options])
        found = offered.positions([self._meant(item, offered) for item in items])
        if found is None:
            raise self.refusal(typed)
        answer = [as_answer(self.options[position].value) for position in found]
        return answer if self.takes_list else answer[0]

    def _meant(self, typed: object, offered: Offered) -> object:
        data = _data_in(typed.strip()) if isinstance(typed, str) else typed
        if len(offered.meant_by(data)) == 1 or not isinstance(typed, str | int):
            return data
        word = folded(unquoted(quoted(typed) if isinstance(typed, int) else typed.strip()))
        named = {option.value for option in self.options if word in map(folded, _spellings(option))}
        if len(named) == 1:
            return named.pop()
        values = offered.values
        if isinstance(typed, str) and type(data) is int and 1 <= data <= len(values):
            return data if any(isinstance(value, int | float) for value in values) else values[data - 1]
        return data

    def refusal(self, answer: object) -> InputError:
        """For a wrong answer. It lists the right ones."""
        right = _listed([repr(as_answer(option.value)) for option in self.options])
        many = self.least if self.least == self.most else f"{self.least} to {self.most}"
        allowed = f"a list of {many} of {right}" if self.takes_list else f"one of {right}"
        message = f"{self.rule}: the answer to {str(self.text)!r} must be {allowed}, not {quoted(answer)}"
        typed = answer[:_LONGEST_QUOTE] if type(answer) is str else ""
        return InputError.of(message, InputFault("answer", (self._game, self.rule), quoted(answer), typed, (self,)))

    def heading(self, lang: str) -> str:
        """Who chooses, the question and how many, with signs that need no translation."""
        who = f"{self.who.to(lang)} — " if self.who else ""
        many = str(self.least) if self.least == self.most else f"{self.least}–{self.most}"
        return f"{who}{self.text.to(lang).rstrip('.:')}{f' ({many})' if self.takes_list else ''}"

    def in_words(self) -> Text:
        """The question and its options on one line."""

        def line(lang: str) -> str:
            return f"{self.heading(lang)}: {_listed([option.name.to(lang) for option in self.options], ' / ')}"

        texts = [self.text, self.who or self.text, *(option.name for option in self.options)]
        return Text(line(""), **{lang: line(lang) for lang in {lang for text in texts for lang in text._others}})


def _data_in(text: str) -> object:
    """A program may send an answer back as JSON has it, with more digits than a player would type."""
    for read in (json.loads, guessed):
        with suppress(ValueError, RecursionError):
            return read(text)
    return text


def _spellings(option: Option) -> list[str]:
    words = (YES if option.value else NO) if isinstance(option.value, bool) else ()
    own = [option.value] if isinstance(option.value, str) else []
    return [*words, *own, option.name, *option.name._others.values()]


def _listed(words: list[str], sign: str = ", ") -> str:
    return sign.join(words if len(words) <= _MOST_LISTED else [*words[: _MOST_LISTED - 1], "…", words[-1]])


class ChoiceNeeded(RuleError):
    """The call has come to a choice that nothing answers. It goes on when it is made again with `dice` and `choices`.

    Those are the faces thrown and the answers given so far. From `explain`, `working` tells what has happened.
    """

    choice: Choice
    dice: list[int]
    choices: list[Any]
    working: Working | None = None

    @property
    def text(self) -> Text:
        return self.choice.in_words()


class NoHabitError(RuleError):
    """Odds or a simulation have come to a choice that has no habit."""
