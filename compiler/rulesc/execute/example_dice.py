"""Finds which dice of each printed example were which roll, by having the example explained."""

from __future__ import annotations

from ..model.results import Cast, Results
from ..model.rules import Example, Function
from ..runtime.errors import RuleError
from ..runtime.text import Text
from .executor import Live


def with_casts(live: Live, results: Results) -> Results:
    examples = {}
    for name, cases in results.examples.items():
        function = live.ruleset.functions[name]
        examples[name] = tuple(
            case._replace(casts=_casts(live, function, case.example)) if case.holds else case for case in cases
        )
    return results._replace(examples=examples)


def _casts(live: Live, function: Function, example: Example) -> tuple[Cast, ...]:
    if not example.dice or example.hidden or function.header.hidden:
        return ()
    try:
        explanation = live.explain(function, example.given, example.dice, live.ruleset.languages[0])
    except RuleError:
        return ()  # it is refused, or too long to explain, and the page then just lists its dice
    return tuple(
        Cast(live.wording(dice) if isinstance(dice, Text) else dice, faces, live.wording(purpose) if purpose else None)
        for dice, faces, purpose in explanation._rolls
    )
