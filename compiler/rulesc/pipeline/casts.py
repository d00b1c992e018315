"""Finds which dice of each printed example were which roll, by having the example explained."""

from __future__ import annotations

from collections.abc import Collection

from ..model.results import Cast, Results
from ..model.rules import Example, Function
from ..runtime.dice import Dice
from ..runtime.errors import RuleError
from .live import Live

# By a function's id, those of each of its examples.
Casts = dict[str, list[tuple[Cast, ...]]]


def casts_in(live: Live, only: Collection[str] | None = None) -> Casts:
    functions = [function for function in live.functions if only is None or function.id in only]
    return {function.id: [_casts(live, function, each) for each in function.examples] for function in functions}


def with_casts(results: Results, casts: Casts) -> Results:
    examples = {
        name: tuple(case._replace(casts=own) if case.holds else case for case, own in zip(cases, casts[name]))
        for name, cases in results.examples.items()
        if name in casts
    }
    return results._replace(examples={**results.examples, **examples})


def _casts(live: Live, function: Function, example: Example) -> tuple[Cast, ...]:
    if not example.dice or example.hidden or function.header.hidden:
        return ()
    try:
        explanation = live.explain(function, example.given, example.dice, live.ruleset.languages[0])
    except RuleError:
        return ()  # it is refused, or too long to explain, and the page then just lists its dice
    return tuple(
        Cast(dice if isinstance(dice, Dice) else live.wording(live.in_words(dice)), faces, live.wording(purpose))
        for dice, faces, purpose in explanation._rolls
        if faces
    )
