"""Makes parts of some stretches of steps in a rule that chooses, so that best play has fewer states to go through.

- The round of a loop that keeps a running score gives what it has gained, so that no answer is tried at each score. The
  solver finds out whether the score so far matters.
- The steps that roll a hand and sum it up give those sums, so that the hand is looked at only as far as it is read.
"""

from __future__ import annotations

from itertools import takewhile
from typing import Self

from ...model.effects import PURE, Effects
from ...model.expressions import Apply, Deal, Expr, Faces, Literal, Variable, substituted
from ...model.types import INT, NONE
from .. import flat
from .liveness import Liveness


class Stretch(Apply):
    """The values of `outputs` after some steps. The operands are the variables that they read."""

    __slots__ = ("outputs", "steps")

    def __init__(self, steps: flat.Steps, outputs: tuple[Variable, ...], *args: Expr) -> None:
        super().__init__(NONE, "#stretch", *args)
        self.steps, self.outputs = steps, outputs
        self.effects = self.own_effects

    def _rebuilt(self, args: tuple[Expr, ...]) -> Self:
        return type(self)(self.steps, self.outputs, *args)

    @property
    def own_effects(self) -> Effects:
        return PURE.union(*(value.effects for value in flat.every_expression(self.steps)))


def with_stretches_apart(body: flat.Body, place: str) -> flat.Body:
    variables, live = body.variables, Liveness(body.steps, {output.name for output in body.outputs})

    def block(steps: flat.Steps) -> flat.Steps:
        found: list[flat.Step] = []
        while steps:
            if length := _hand_summed_up(steps, live, variables):
                kept = flat.written_by(steps[:length]) & live.after(steps[length - 1])
                found += [_as_draw(variables, steps[:length], sorted(kept), place), *[flat.NO_STEP] * (length - 1)]
            else:
                found.append(with_score_apart(steps[0]) or flat.with_blocks(steps[0], block))
            steps = steps[length or 1 :]
        return tuple(found)

    def with_score_apart(step: flat.Step) -> flat.Step | None:
        if not isinstance(step, flat.Repeat) or not _chooses(step.steps):
            return None
        tests = tuple(takewhile(lambda inner: isinstance(inner, flat.LeaveUnless), step.steps))
        steps = step.steps[len(tests) :]
        if not (scores := _scores_in(steps)):
            return None
        return step._replace(steps=(*tests, *_with_gains(variables, steps, scores, live.at_head(step), place)))

    return body._replace(steps=block(body.steps))


def _chooses(steps: flat.Steps) -> bool:
    return any(value.chooses for value in flat.every_expression(steps))


def _as_draw(variables: flat.Variables, steps: flat.Steps, names: list[str], place: str) -> flat.Draw:
    outputs, read = tuple(map(variables.get, names)), Liveness(steps, set(names)).before(steps[0])
    return flat.Draw(outputs[0], Stretch(steps, outputs, *map(variables.get, sorted(read))), place, outputs)


def _hand_summed_up(steps: flat.Steps, live: Liveness, variables: flat.Variables) -> int:
    """How many steps it takes until no list is left of a hand that the first one rolls. It is 0 if one stays."""
    first = steps[0]
    if not isinstance(first, flat.Set) or not any(isinstance(node, Faces | Deal) for node in first.value.walk()):
        return 0
    for length, step in enumerate(steps, 1):
        inner = flat.every_step([step])
        if _chooses((step,)) or any(isinstance(each, flat.Stop | flat.LeaveUnless | flat.Flag) for each in inner):
            break
        kept = flat.written_by(steps[:length]) & live.after(step)
        if not any(variables.types[name].item for name in kept):
            return length if kept else 0
    return 0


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


def _with_gains(
    variables: flat.Variables, steps: flat.Steps, scores: list[str], live: set[str], place: str
) -> flat.Steps:
    gains = {name: variables.fresh(f"{name}_gained", INT) for name in scores}

    def counting(step: flat.Step) -> flat.Step:
        if isinstance(step, flat.Set) and step.target.name in gains:
            return flat.Set(gains[step.target.name], substituted(step.value, gains))
        return flat.with_blocks(step, lambda block: tuple(map(counting, block)))

    inside = (*(flat.Set(gain, Literal(INT, 0)) for gain in gains.values()), *map(counting, steps))
    outputs = [*(gain.name for gain in gains.values()), *sorted(flat.written_by(inside) & live)]
    draw = _as_draw(variables, inside, outputs, place)
    totals = (variables.get(name) for name in scores)
    return draw, *(flat.Set(total, Apply(INT, "add", total, gains[total.name])) for total in totals)
