"""Finds which dice of each printed example were which roll, and what for, by tracing the example."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self, TypeVar

from ..model.results import Cast, Results, Worked
from ..model.rules import Example, Function
from ..model.values import Wording
from ..runtime.answers import Recorder, Replay
from ..runtime.choices.chooser import Chooser
from ..runtime.dice import Dice
from ..runtime.rows import Row
from .examples import answers_of
from .executor import Executor

T = TypeVar("T")


def with_example_dice(executor: Executor, results: Results) -> Results:
    functions = executor.ruleset.functions
    wanted = [
        name for name, cases in results.examples.items() if any(_is_rolled(functions[name], each) for each in cases)
    ]
    tracers = executor.tracers(wanted)

    def with_casts(name: str, case: Worked) -> Worked:
        if not _is_rolled(functions[name], case):
            return case
        trace = _CastFinder(executor, case.example)
        tracers[name](case.example.given, trace)
        return case._replace(casts=tuple(trace.casts))

    traced = {name: tuple(with_casts(name, case) for case in results.examples[name]) for name in wanted}
    return results._replace(examples={**results.examples, **traced})


def _is_rolled(function: Function, case: Worked) -> bool:
    """The page just lists the dice of an example that is refused."""
    example = case.example
    return bool(example.dice and case.holds and not (example.refused or example.hidden or function.header.hidden))


class _Dice(Recorder):
    """Also keeps the dice that it was last asked to roll."""

    last: Dice | None = None

    def roll(self, dice: Dice) -> int:
        self.last = dice
        return super().roll(dice)

    def faces(self, dice: Dice, rule: str) -> tuple[int, ...]:
        self.last = dice
        return super().faces(dice, rule)


class _Scope(NamedTuple):
    """A call, or a loop in one. `purpose` is what the dice inside it are for, if it or a scope around it says."""

    function: str
    purpose: Wording | None
    is_loop: bool = False


class _CastFinder:
    """Stands in for an explanation's `Trace`, and heeds only the rolls, and the calls and loops that they are in."""

    def __init__(self, executor: Executor, example: Example) -> None:
        self.casts: list[Cast] = []
        self.dice = _Dice(Replay(example.dice or (), ("", "")))
        self.dice.chooser = Chooser(answers_of(example), [], ("", ""))
        self._executor = executor
        self._plans: Mapping[str, Any] = executor.lowered.explanations.functions
        self._scopes: list[_Scope] = []
        # For the call that is about to begin.
        self._purpose: Wording | None = None

    def enter(self, function: str, *inputs: object) -> None:
        self._scopes.append(_Scope(function, self._purpose))

    def call(self, number: int) -> Self:
        """A call that goes by a variable says what its dice are for. One that goes by its rule does if no other has."""
        _, _, _, form, name = (*self._step(number), "", "")[:5]
        self._purpose = self._scopes[-1].purpose
        if form == "variable":
            self._purpose = self._name(name)
        elif form == "rule":
            self._purpose = self._purpose or self._executor.ruleset.functions[name].header.name
        return self

    def step(self, number: int, value: T) -> T:
        kind = self._step(number)[0]
        if kind == "loop":
            self._scopes.append(self._scopes[-1]._replace(is_loop=True))
        elif kind == "round" and isinstance(value, Row):
            self._scopes[-1] = self._scopes[-1]._replace(purpose=self._executor.wording(value.label))
        elif kind == "end":
            self._scopes.pop()
        elif kind == "leave":
            while self._scopes.pop().is_loop:
                pass
        return value

    def roll(self, number: int, value: T) -> T:
        executor, dice, variable = self._executor, self.dice.last, self._step(number)[2]
        if faces := tuple(self.dice.thrown):
            rolled = dice or executor.wording(executor.in_words(value))
            self.casts.append(Cast(rolled, faces, self._scopes[-1].purpose or self._name(variable)))
        self.dice.last, self.dice.thrown = None, []
        return value

    def log(self, number: int, value: T) -> T:
        return value

    choice = close_list = log

    def open_list(self, source: T) -> T:
        return source

    def _step(self, number: int) -> Sequence[Any]:
        step: Sequence[Any] = self._plans[self._scopes[-1].function].steps[number - 1]
        return step

    def _name(self, variable: str) -> Wording:
        """As an explanation has it. With no variable, it is the rule's."""
        traced = self._plans[self._scopes[-1].function]
        slots = (*traced.function.inputs, *traced.function.outputs)
        label = traced.labels.get(variable) or next((slot for slot in slots if slot.id == variable), None)
        name: Wording = (label or traced.function.header).name
        return name
