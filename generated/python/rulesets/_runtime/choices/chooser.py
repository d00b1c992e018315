"""Who answers the choices of one call: its habits, a list of answers, or a function."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple, TypeAlias, TypeVar, TypeVarTuple

from ..answers import AnswerSource, DiceSource, Recorder, answers_for
from ..errors import InputError, InputFault, InputPath, spelt
from ..inputs import refusal
from ..text import Text
from .choice import Choice, ChoiceNeeded
from .question import Offer

T = TypeVar("T")
Inputs = TypeVarTuple("Inputs")
ChoiceSource: TypeAlias = Iterable[Any] | Callable[[Choice], Any] | None
_MOST_ANSWERS = 1_000_000


class Typed(NamedTuple):
    """An answer for `Choice.parse` to read, once the call has come to its choice."""

    written: object


class Made(NamedTuple):
    """A choice that has been asked and answered."""

    offer: Offer
    text: Text
    taken: Any


class Chooser:
    """`thrown` is the list of faces that the call's dice keep. `answers` are those given so far, as plain data."""

    def __init__(self, choices: ChoiceSource, thrown: list[int], path: InputPath) -> None:
        self.by_habit = choices is None
        self.answers: list[Any] = []
        self.last: Made | None = None
        self._thrown = thrown
        self._path = path
        self._decide = choices if callable(choices) else None
        self._given: list[Any] = []
        if choices is not None and not callable(choices):
            if not isinstance(choices, Iterable) or isinstance(choices, str | bytes | Mapping | set | frozenset):
                raise refusal(choices, (*path, "choices"), "a list of answers, or a function that gives each")
            self._given = list(islice(choices, _MOST_ANSWERS + 1))
            if len(self._given) > _MOST_ANSWERS:
                raise InputError(f"{spelt(path)}: choices may list at most {_MOST_ANSWERS:,} answers")

    def note(self, offer: Offer, taken: Any) -> None:
        self.answers.append(offer.as_data(taken))

    def answer(self, offer: Offer, text: Text) -> Any:
        game = self._path[0]
        if len(self.answers) < len(self._given):
            answer = self._given[len(self.answers)]
        elif self._decide:
            answer = self._decide(offer.choice(text, game))
        else:
            raise self.pause(offer.choice(text, game))
        if isinstance(answer, Typed):
            answer = offer.choice(text, game).parse(answer.written)
        taken = offer.of_answer(answer, text, game)
        self.note(offer, taken)
        self.last = Made(offer, text, taken)
        return taken

    def pause(self, choice: Choice) -> ChoiceNeeded:
        paused = ChoiceNeeded(f"{choice.rule}: this choice needs an answer: {choice.in_words()}")
        paused.choice, paused.dice, paused.choices = choice, list(self._thrown), list(self.answers)
        return paused

    def finish(self) -> None:
        check_all_used(len(self._given), len(self.answers), self._path)


def check_all_used(given: int, used: int, path: InputPath) -> None:
    if used < given:
        message = f"{spelt(path)}: too many answers in choices: {given} given, and {used} needed"
        raise InputError.of(message, InputFault("too_many_answers", path, details=(given, used)))


def recording(dice: DiceSource | AnswerSource, choices: ChoiceSource, path: InputPath) -> Recorder:
    """A source that keeps each face and each answer, so that the call can be made again."""
    if isinstance(dice, Recorder) and choices is None:
        # One part of a recorded call is answered as the whole is.
        dice.chooser = dice.chooser or dice.source.chooser
        if dice.chooser:
            return dice
    answers = Recorder(answers_for(dice, path))
    answers.chooser = Chooser(choices, answers.thrown, path)
    return answers


def with_choices(
    dice: DiceSource,
    choices: ChoiceSource,
    path: InputPath,
    function: Callable[[AnswerSource, *Inputs], T],
    *inputs: *Inputs,
) -> T:
    """Call a rule with the caller's dice and answers, all of which it must use."""
    answers = recording(dice, choices, path)
    result = function(answers, *inputs)
    answers.finish()
    return result
