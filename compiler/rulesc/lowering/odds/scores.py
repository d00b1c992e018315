"""Takes a running score out of the rounds of a loop that chooses, so that no answer is tried at each score.

The round becomes a part that gives what it has gained. The solver finds out whether the score so far matters.
"""

from __future__ import annotations

from itertools import takewhile
from typing import Self

from ...model.effects import CHOOSES, ROLLS, Effects
from ...model.expressions import Apply, Expr, Literal, Variable, substituted
from ...model.types import INT, NONE
from .. import flat
from .liveness import Liveness


class Round(Apply):
    """The values of `outputs` after some steps. The operands are the variables that they read."""

    __slots__ = ("outputs", "steps")

    def __init__(self, steps: flat.Steps, outputs: tuple[Variable, ...], *args: Expr) -> None:
        super().__init__(NONE, "#round", *args)
        self.steps, self.outputs, self.effects = steps, outputs, self.own_effects

    def _rebuilt(self, args: tuple[Expr, ...]) -> Self:
        return type(self)(self.steps, self.outputs, *args)

    @property
    def own_effects(self) -> Effects:
        return ROLLS | CHOOSES


def with_scores_apart(body: flat.Body, place: str) -> flat.Body:
    live = Liveness(body.steps, {output.name for output in body.outputs})

    def rewritten(step: flat.Step) -> flat.Step:
        if isinstance(step, flat.Repeat) and any(value.chooses for value in flat.every_expression(step.steps)):
            tests = tuple(takewhile(lambda inner: isinstance(inner, flat.LeaveUnless), step.steps))
            steps = step.steps[len(tests) :]
            if scores := _scores_in(steps):
                return step._replace(
                    steps=(*tests, *_as_part(body.variables, steps, scores, live.at_head(step), place))
                )
        return flat.with_blocks(step, lambda block: tuple(map(rewritten, block)))

    return body._replace(steps=tuple(map(rewritten, body.steps)))


def _scores_in(steps: flat.Steps) -> list[str]:
    """The variables that these only add to. There are none if they may stop the rule, which a part cannot do."""
    added, others = set(), set()
    for step in flat.every_step(steps):
        match step:
            case flat.Stop() | flat.Flag():
                return []
            case flat.Set(target, Apply(name="add" | "subtract", args=[Variable() as old, gain])) if (
                old.name == target.name and target.type == INT
            ):
                added.add(target.name)
                others |= flat.reads(flat.Set(target, gain))
            case _:
                others |= {*flat.reads(step), *flat.writes(step)}
    return sorted(added - others)


def _as_part(variables: flat.Variables, steps: flat.Steps, scores: list[str], live: set[str], place: str) -> flat.Steps:
    gains = {name: variables.fresh(f"{name}_gained", INT) for name in scores}

    def counting(step: flat.Step) -> flat.Step:
        if isinstance(step, flat.Set) and step.target.name in gains:
            return flat.Set(gains[step.target.name], substituted(step.value, gains))
        return flat.with_blocks(step, lambda block: tuple(map(counting, block)))

    inside = (*(flat.Set(gain, Literal(INT, 0)) for gain in gains.values()), *map(counting, steps))
    outputs = (*gains.values(), *map(variables.get, sorted(flat.written_by(inside) & live)))
    read = Liveness(inside, {output.name for output in outputs}).before(inside[0])
    draw = flat.Draw(outputs[0], Round(inside, outputs, *map(variables.get, sorted(read))), place, outputs)
    totals = (variables.get(name) for name in scores)
    return draw, *(flat.Set(total, Apply(INT, "add", total, gains[total.name])) for total in totals)
