"""Takes the dice of hidden steps out of an example."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...model.expressions import Call, Deal, Expr, Faces, Literal, Roll
from ...model.results import Cast, Worked
from ...model.rules import Function, Ruleset
from ...model.steps import Adjust, ApplyEffects, Assign, Step, blocks_in, expressions_in
from ...model.uses import reachable
from ...model.values import Value
from ...runtime.dice import Dice

# Stands for any draw, and for dice that are known only when they are rolled.
_DRAW, _ANY = "draw", "any"


def without_hidden_dice(ruleset: Ruleset, function: Function, case: Worked) -> Worked:
    """A roll is known only by its dice, so a printed roll of the same dice as a hidden one is left out with it."""
    secret = hidden_dice(ruleset, function, case)
    if not secret:
        return case
    is_kept = [not {_ANY, _kind_of(cast)} & secret for cast in case.casts]
    casts = tuple(cast for cast, keep in zip(case.casts, is_kept) if keep)
    return case._replace(
        example=case.example._replace(dice=tuple(face for cast in casts for face in cast.faces)),
        casts=casts,
        decisions=tuple(each._replace(casts_before=sum(is_kept[: each.casts_before])) for each in case.decisions),
    )


def hidden_dice(ruleset: Ruleset, function: Function, case: Worked | None = None) -> set[Value | str]:
    """Those that its hidden steps roll: in one case, or in any."""
    return {kind for node in _hidden_expressions(ruleset, function, case) for kind in _dice_in(ruleset, node)}


def _kind_of(cast: Cast) -> Value | str:
    return cast.dice if isinstance(cast.dice, Dice) else _DRAW


def _called_from(ruleset: Ruleset, names: Sequence[str]) -> list[Function]:
    def callees(name: str) -> set[str]:
        return {node.name for node in ruleset.functions[name].nodes() if isinstance(node, Call)}

    return [ruleset.functions[name] for name in reachable(callees, names)]


def _hidden_expressions(ruleset: Ruleset, function: Function, case: Worked | None) -> Iterator[Expr]:
    """Those of the hidden steps that it may have come to."""
    for each in _called_from(ruleset, [function.id]):
        reached = case.reached.get(each.id) if case else None
        if case and case.reached and reached is None:
            continue
        for step in _hidden_steps(each.steps):
            spans = {node.span for whole in expressions_in(step) for node in whole.walk() if node.span}
            # Only settings and tests are traced.
            is_skipped = isinstance(step, Assign | Adjust) and reached is not None and spans and not spans & reached
            if not is_skipped:
                yield from expressions_in(step)


def _hidden_steps(steps: Sequence[Step], is_hidden: bool = False) -> Iterator[Step]:
    for step in steps:
        if is_hidden or step.about.hidden:
            yield step
        for block in [each.steps for each in step.effects] if isinstance(step, ApplyEffects) else blocks_in(step):
            yield from _hidden_steps(block, is_hidden or step.about.hidden)


def _dice_in(ruleset: Ruleset, expression: Expr) -> Iterator[Value | str]:
    callees = _called_from(ruleset, [node.name for node in expression.walk() if isinstance(node, Call)])
    for node in (*expression.walk(), *(node for each in callees for node in each.nodes())):
        if isinstance(node, Deal):
            yield _DRAW
        elif isinstance(node, Roll | Faces):
            yield node.args[0].value if isinstance(node.args[0], Literal) else _ANY
