"""Holds generated Python to the interpreter where a call comes to choices."""

import json
import random
import re
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import NamedTuple

import pytest

from interpreter import Fields, Map, Row
from interpreter_choices import Paused, by_habit
from interpreter_dice import Refused
from opinion import REFUSED, Opinion, from_interpreter, from_python, python_name
from support import every_replay

PAUSED = "paused"


def as_data(value):
    """An answer of the interpreter's, as a program would keep it in JSON."""
    if isinstance(value, Row):
        return value.id
    if isinstance(value, Fields):
        return {name: as_data(part) for name, part in value.pairs}
    if isinstance(value, Map):
        return {row.id: as_data(part) for row, part in value}
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    return list(map(as_data, value)) if isinstance(value, tuple | list) else value


def through_json(value):
    return json.loads(json.dumps(value))


class Turn(NamedTuple):
    """A choice that was asked, when `thrown` faces had been seen."""

    asked: object
    thrown: int
    answer: object


class History(NamedTuple):
    """One call of the interpreter. It ends in a result, `REFUSED` or `PAUSED`."""

    faces: list
    turns: list
    end: object

    @property
    def answers(self):
        return [as_data(turn.answer) for turn in self.turns]


def at_random(rng):
    def answer(asked):
        if not asked.takes_list:
            return rng.choice(asked.values)
        return rng.sample(asked.values, rng.randint(asked.least, asked.most))

    return answer


def check_choice(choice, asked):
    values = asked.values if asked.takes_list else tuple(dict.fromkeys(asked.values))
    assert (choice.rule, choice.id) == (asked.rule, asked.step.get("id"))
    assert (choice.least, choice.most, choice.takes_list) == (asked.least, asked.most, asked.takes_list)
    assert choice.who == asked.step.get("who", {}).get("en")
    assert from_python(tuple(option.value for option in choice.options)) == from_interpreter(values)
    assert choice.text and not re.search(r"[{}]", choice.text) and all(option.name for option in choice.options)


class ChoiceOpinion(Opinion):
    def choosers(self):
        return [rule for rule in self.functions() if rule.get("chooses")]

    def history(self, rule, given, rng, answer):
        faces, turns = [], []

        def die(sides, lowest=1):
            faces.append(lowest + rng.randrange(sides))
            return faces[-1]

        def noted(asked):
            turns.append(Turn(asked, len(faces), None))
            turns[-1] = turns[-1]._replace(answer=answer(asked))
            return turns[-1].answer

        try:
            end = from_interpreter(self.caller(rule, given)(die, noted))
        except Refused as problem:
            end = PAUSED if isinstance(problem, Paused) else REFUSED
        return History(faces, turns, end)

    def _callers(self, rule, given):
        """The plain call and the explanation, each waiting for its dice and answers."""
        inputs, name = self.for_python(rule, given), python_name(rule["id"])
        return [partial(getattr(module, name), **inputs) for module in (self.rules, self.explain)]

    def _check_refusal(self, call, history, **choices):
        """Either may find the fault a few dice later than the other, but before any other choice."""
        with pytest.raises(self.package.RuleError) as refusal:
            call(dice=self.package.roll_on(history.faces, random.Random(0)), **choices)
        assert not isinstance(refusal.value, self.package.ChoiceNeeded), history
        assert not re.search("too many (dice|answers)|the answer to", str(refusal.value)), history

    def _check_pause(self, call, history, at, **source):
        with pytest.raises(self.package.ChoiceNeeded) as raised:
            call(**source)
        paused, turn = raised.value, history.turns[at]
        check_choice(paused.choice, turn.asked)
        assert (paused.dice, len(paused.choices)) == (history.faces[: turn.thrown], at), history
        return paused

    def _check_end(self, plain, told, history, **source):
        """The explanation holds all that is needed to make the call again."""
        result = plain(**source)
        assert from_python(result) == history.end, history
        for language in self.export["languages"]:
            explanation = told(**source, lang=language)
            assert (explanation.result, list(explanation.dice)) == (result, history.faces), history
            assert len(explanation.choices) == len(history.turns), history
            assert explanation.steps and not re.search(r"[{}]", str(explanation)), str(explanation)
        kept = {"dice": through_json(explanation.dice), "choices": through_json(explanation.choices)}
        assert plain(**kept) == told(**kept).result == result, history

    def check_habits(self, rule, given, rng):
        history, callers = self.history(rule, given, rng, by_habit), self._callers(rule, given)
        if history.end not in (PAUSED, REFUSED):
            self._check_end(*callers, history, dice=history.faces)
        for call in callers:
            if history.end == PAUSED:
                self._check_pause(call, history, len(history.turns) - 1, dice=history.faces)
            elif history.end == REFUSED:
                self._check_refusal(call, history)
        return history

    def check_answers(self, rule, given, rng):
        """Random ones: as a list, from a function, and one at a time."""
        history, callers = self.history(rule, given, rng, at_random(rng)), self._callers(rule, given)
        if history.end == REFUSED:
            for call in callers:
                self._check_refusal(call, history, choices=history.answers)
            return history
        self._check_end(*callers, history, dice=history.faces, choices=history.answers)
        call = rng.choice(callers)
        with pytest.raises(self.package.InputError, match="too many answers"):
            call(dice=history.faces, choices=[*history.answers, True])
        self._check_function(rng.choice(callers), history)
        self._check_going_on(callers, history, rng)
        return history

    def _check_function(self, call, history):
        """It answers with the very values that it is offered."""
        turns = iter(history.turns)

        def decide(choice):
            asked, _, answer = next(turns)
            check_choice(choice, asked)
            values = asked.values if asked.takes_list else dict.fromkeys(asked.values)
            theirs = {value: option.value for value, option in zip(values, choice.options)}
            return [theirs[item] for item in answer] if asked.takes_list else theirs[answer]

        result = call(dice=history.faces, choices=decide)
        assert from_python(getattr(result, "result", result)) == history.end and not list(turns), history

    def _check_going_on(self, callers, history, rng):
        """Between two calls, only what the pause gave is kept. Each is given just the fresh faces that it needs."""
        dice, choices = [], []
        for at, turn in enumerate(history.turns[:12]):
            source = self.package.roll_on(dice, history.faces[len(dice) : turn.thrown])
            paused = self._check_pause(rng.choice(callers), history, at, dice=source, choices=choices)
            assert paused.working is None or not re.search(r"[{}]", paused.working)
            dice, choices = through_json([paused.dice, [*paused.choices, history.answers[at]]])
        rest = history.answers[len(choices) :]
        result = callers[0](dice=self.package.roll_on(dice, history.faces[len(dice) :]), choices=choices + rest)
        assert from_python(result) == history.end, history

    def caller(self, rule, given):
        """The interpreter's call, waiting for its `die` and its `answer`."""
        return partial(self.interpreter.run, rule["id"], self._both_forms(rule, given)[0])

    def samples(self, rule, given, rng):
        """Some results of the interpreter's, from random play."""
        found, call = [], self.caller(rule, given)
        for _ in range(12):
            with suppress(Refused):
                found.append(call(lambda sides, lowest=1: lowest + rng.randrange(sides), at_random(rng)))
        return found

    def chances_by_habit(self, rule, given, most):
        """Of the interpreter's results, `REFUSED` and `PAUSED`. None if there are too many ways to try."""
        call = self.caller(rule, given)

        def end(die):
            try:
                return call(die)
            except Refused as problem:
                return PAUSED if isinstance(problem, Paused) else REFUSED

        return every_replay(end, most)
