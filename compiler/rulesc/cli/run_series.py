"""The rolls of one `rulesc run`: their faces, who answers their choices, and how a roll goes on after a pause."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ..execute.table_rolls import Unfinished
from ..runtime.answers import AnswerSource, Recorder, Replay
from ..runtime.choices.choice import Choice, ChoiceNeeded
from ..runtime.choices.chooser import Chooser, Typed, check_all_used
from ..runtime.errors import InputPath, LimitError
from ..runtime.explain.explanation import Working
from .run_output import RunOutput

Resolver = Callable[[Recorder], RunOutput]
# Answers a pause in the roll of that number, or raises an exception.
Player = Callable[[ChoiceNeeded, int], Any]


class Roll(NamedTuple):
    """With the faces and the answers that replay it."""

    output: RunOutput
    dice: list[int]
    choices: list[Any]


class _Queued(Chooser):
    """Takes the answers that are `waiting`. After them a choice goes by its habit, unless it `asks` them all."""

    def __init__(self, waiting: deque[Any], asks: bool, thrown: list[int], path: InputPath) -> None:
        super().__init__(self._next, thrown, path)
        self._waiting = waiting
        self._asks = asks
        self.by_habit = not (waiting or asks)

    def _next(self, choice: Choice) -> Any:
        if not self._waiting:
            raise self.pause(choice)
        answer = self._waiting.popleft()
        self.by_habit = not (self._waiting or self._asks)
        return answer


class Series:
    """`dice` and `choices` are those of all its rolls, as far as the last pause or the last result."""

    def __init__(self, source: AnswerSource, typed: Sequence[str], asks: bool, path: InputPath) -> None:
        self.dice: list[int] = []
        self.choices: list[Any] = []
        self.done = 0
        self._source = source
        self._waiting: deque[Any] = deque(map(Typed, typed))
        self._given = len(typed)
        self._asks = asks
        self._path = path

    def rolls(self, times: int, resolve: Resolver, explain: Resolver, player: Player) -> Iterator[Roll]:
        """`explain` does what `resolve` does, with the working."""
        for _ in range(times):
            yield self._roll(resolve, explain, player)
            self.done += 1
        self._source.finish()
        check_all_used(self._given, self._given - len(self._waiting), self._path)

    def _roll(self, resolve: Resolver, explain: Resolver, player: Player) -> Roll:
        source, first_face, first_answer = self._source, len(self.dice), len(self.choices)
        while True:
            answers = self._answers(source, self._waiting)
            try:
                roll = Roll(resolve(answers), answers.thrown, answers.chooser.answers)
            except ChoiceNeeded as paused:
                self.dice[first_face:], self.choices[first_answer:] = paused.dice, paused.choices
                paused.working = paused.working or self._working(explain, paused)
                self.choices.append(player(paused, self.done))
                source = Replay(paused.dice, self._path, self._source)
                self._waiting.extend(self.choices[first_answer:])
            else:
                self.dice[first_face:], self.choices[first_answer:] = roll.dice, roll.choices
                return roll

    def _answers(self, source: AnswerSource, waiting: deque[Any]) -> Recorder:
        answers = Unfinished(source)
        answers.chooser = _Queued(waiting, self._asks, answers.thrown, self._path)
        return answers

    def _working(self, explain: Resolver, paused: ChoiceNeeded) -> Working | None:
        """None if it is too long to tell, or the choice is in a cell."""
        with suppress(LimitError):
            try:
                explain(self._answers(Replay(paused.dice, self._path), deque(paused.choices)))
            except ChoiceNeeded as again:
                return again.working
        return None
