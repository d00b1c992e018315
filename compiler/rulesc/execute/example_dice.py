"""Traces each printed example, to find which dice were which roll, what for, what was chosen, and which way it went."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext, suppress
from typing import Any, NamedTuple, Self, TypeVar

from ..diagnostics import Span
from ..model.results import Cast, Decision, Results, Worked
from ..model.rules import Example, Function, Ruleset
from ..model.steps import ChoiceStep, Choose, May, all_steps
from ..model.values import Wording
from ..model.visibility import printed_steps
from ..runtime.answers import Recorder, Replay
from ..runtime.choices.chooser import ChoiceSource, Chooser
from ..runtime.choices.question import Offer, Question
from ..runtime.dice import Dice
from ..runtime.errors import RuleError
from ..runtime.rows import Row
from ..runtime.text import Text
from ..wording.messages import question
from ..wording.voice import Voice
from ..wording.words import HOLE
from .examples import answers_of
from .executor import Executor

T = TypeVar("T")


def with_example_dice(executor: Executor, results: Results) -> Results:
    functions = executor.ruleset.functions
    wanted = [
        name for name, cases in results.examples.items() if any(_has_story(functions[name], each) for each in cases)
    ]
    tracers = executor.tracers(wanted)

    def with_casts(name: str, case: Worked) -> Worked:
        if not _has_story(functions[name], case):
            return case
        example = case.example
        trace = _traced(executor, tracers[name], example, answers_of(example))
        if example.choices is None and trace.chooser.answers:
            # A habit is not told the question, so its answers are given again.
            trace = _traced(executor, tracers[name], example, trace.chooser.answers)
        case = case._replace(decisions=tuple(trace.chooser.made))
        return case if example.refused else case._replace(casts=tuple(trace.casts), reached=trace.reached())

    traced = {name: tuple(with_casts(name, case) for case in results.examples[name]) for name in wanted}
    return results._replace(examples={**results.examples, **traced})


def _has_story(function: Function, case: Worked) -> bool:
    """The page just lists the dice of an example that is refused."""
    example = case.example
    has_records = example.expect and function.steps and any(slot.type.leaf.kind == "record" for slot in function.inputs)
    is_told = (function.chooses and case.outcome) or (example.dice and not example.refused) or has_records
    return bool(is_told and case.holds and not (example.hidden or function.header.hidden))


def _traced(executor: Executor, tracer: Callable[..., object], example: Example, answers: ChoiceSource) -> _CastFinder:
    trace = _CastFinder(executor, example, answers)
    with suppress(RuleError) if example.refused else nullcontext():
        tracer(example.given, trace)
    return trace


class _Chooser(Chooser):
    """Also keeps each printed choice, with its place among `casts`."""

    def __init__(self, executor: Executor, answers: ChoiceSource, casts: Sequence[Cast]) -> None:
        super().__init__(answers, [], ("", ""))
        self.made: list[Decision] = []
        self._executor = executor
        self._casts = casts

    def answer(self, offer: Offer, text: Text) -> Any:
        taken, wording = super().answer(offer, text), self._executor.wording
        if step := _printed_step(self._executor.ruleset, offer.question, wording(text)):
            answer = taken if isinstance(step, May) else tuple(map(wording, offer.names_in(taken)))
            self.made.append(Decision(offer.question.rule, step, answer, len(self._casts)))
        return taken


def _printed_step(ruleset: Ruleset, asked: Question, text: Wording) -> ChoiceStep | None:
    """Generated code keeps no more of a step than its id, its options and its words, so it is known by those."""
    function, voice = ruleset.functions[asked.rule], Voice(ruleset, ruleset.languages[0])
    for step in all_steps(() if function.header.hidden else printed_steps(function.steps)):
        if isinstance(step, ChoiceStep) and step.about.id == asked.id:
            keys = tuple(option.key for option in step.options) if isinstance(step, Choose) else ()
            pieces = question(voice, function, step, has_values=True)
            pattern = "".join(".*" if piece.mark == HOLE else re.escape(piece.text) for piece in pieces)
            if keys == asked.keys and re.fullmatch(pattern, voice.text(text), re.DOTALL):
                return step
    return None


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
    """Stands in for an explanation's `Trace`, and heeds only the rolls, the calls and loops, and the steps taken."""

    def __init__(self, executor: Executor, example: Example, answers: ChoiceSource) -> None:
        self.casts: list[Cast] = []
        self.dice = _Dice(Replay(example.dice or (), ("", "")))
        self.dice.chooser = self.chooser = _Chooser(executor, answers, self.casts)
        self._executor = executor
        self._plans: Mapping[str, Any] = executor.lowered.explanations.functions
        self._scopes: list[_Scope] = []
        # The numbers of the steps that were logged, by function.
        self._logged: dict[str, set[int]] = {}
        # For the call that is about to begin.
        self._purpose: Wording | None = None

    def reached(self) -> dict[str, frozenset[Span]]:
        found = {}
        for function, numbers in self._logged.items():
            worked_out = self._plans[function].worked_out
            nodes = (node for number in numbers for whole in worked_out.get(number, ()) for node in whole.walk())
            found[function] = frozenset(span for node in nodes if (span := node.span))
        return found

    def enter(self, function: str, *inputs: object) -> None:
        self._logged.setdefault(function, set())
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
        self._logged[self._scopes[-1].function].add(number)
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
