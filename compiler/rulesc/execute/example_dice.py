"""Finds which dice of each printed example were which roll, by having the example explained."""

from __future__ import annotations

from ..model.results import Cast, Results
from ..model.rules import Example, Function
from ..runtime.dice import Dice
from ..runtime.errors import RuleError
from .executor import Executor


def with_example_dice(executor: Executor, results: Results) -> Results:
    examples = {}
    for name, cases in results.examples.items():
        function = executor.ruleset.functions[name]
        examples[name] = tuple(
            case._replace(casts=_casts(executor, function, case.example)) if case.holds else case for case in cases
        )
    return results._replace(examples=examples)


def _casts(executor: Executor, function: Function, example: Example) -> tuple[Cast, ...]:
    if not example.dice or example.hidden or function.header.hidden:
        return ()
    try:
        explanation = executor.explain(function, example.given, example.dice, executor.ruleset.languages[0])
    except RuleError:
        return ()  # it is refused, or too long to explain, and the page then just lists its dice
    return tuple(
        Cast(
            dice if isinstance(dice, Dice) else executor.wording(executor.in_words(dice)),
            faces,
            executor.wording(purpose),
        )
        for dice, faces, purpose in explanation._rolls
        if faces
    )
