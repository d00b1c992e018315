"""Finds steps that roll for one value, whatever the state is. Their odds are worked out once, and count as one roll.

So a roll that is spelt out over several variables costs what it would as one expression.
"""

from __future__ import annotations

from typing import Self

from ...model.effects import ROLLS, Effects
from ...model.expressions import Apply, Expr, Variable
from ...model.types import Type
from .. import flat
from .liveness import Liveness

# The kinds of value that many different rolls tend to come to the same one of.
FEW_RESULTS = ("int", "number", "bool", "row")
_LONGEST_RUN = 20


class Outlined(Apply):
    """The value of the variable `name` after some steps. The operands are the variables that they read."""

    __slots__ = ("steps",)

    def __init__(self, type: Type, name: str, steps: flat.Steps, *args: Expr) -> None:
        super().__init__(type, f"#{name}", *args)
        self.steps, self.effects = steps, ROLLS

    def _rebuilt(self, args: tuple[Expr, ...]) -> Self:
        return type(self)(self.type, self.result.name, self.steps, *args)

    @property
    def result(self) -> Variable:
        return Variable(self.type, self.name.removeprefix("#"))

    @property
    def own_effects(self) -> Effects:
        return ROLLS


def _rolls(step: flat.Step) -> bool:
    return any(value.effects for value in flat.every_expression([step]))


def with_rolls_outlined(body: flat.Body) -> flat.Body:
    first = next((place for place, step in enumerate(body.steps) if _rolls(step)), len(body.steps))
    later = list(flat.every_step(body.steps[first:]))
    if not any(isinstance(step, flat.Set) and step.value.effects for step in later[1:]):
        return body
    live = Liveness(body.steps, {output.name for output in body.outputs})
    varying = flat.written_by(body.steps[first:])

    def run_from(steps: flat.Steps) -> tuple[int, str]:
        """The most steps that read nothing which varies, and leave only one value. Then that value's variable."""
        found = 0, ""
        for length, step in enumerate(steps[:_LONGEST_RUN], 1):
            inner = list(flat.every_step([step]))
            if any(isinstance(each, flat.Stop | flat.LeaveUnless | flat.Flag) for each in inner):
                break
            if any(value.chooses for value in flat.every_expression([step])):
                break
            written = flat.written_by(steps[:length])
            left = written & live.after(step)
            if not varying.isdisjoint(Liveness(steps[:length], left).before(steps[0])):
                break
            is_few = len(left) == 1 < len(written) and body.variables.types[min(left)].kind in FEW_RESULTS
            if is_few and step is not flat.NO_STEP:
                found = length, min(left)
        return found

    def block(steps: flat.Steps, start: int = 0) -> flat.Steps:
        found = list(steps[:start])
        while steps[start:]:
            step = steps[start]
            # Before the first roll there is only one state, so nothing would be saved.
            is_worth_it = isinstance(step, flat.Set) and step.value.effects and step is not later[0]
            # A procedure's odds are cut down to the outputs that are read, as it is.
            is_result = isinstance(step, flat.Set) and step.target.type.kind == "record"
            length, name = run_from(steps[start:]) if is_worth_it and not is_result else (0, "")
            if length:
                run, result = steps[start : start + length], body.variables.get(name)
                inputs = map(body.variables.get, sorted(Liveness(run, {name}).before(step)))
                found += [flat.Set(result, Outlined(result.type, name, run, *inputs)), *[flat.NO_STEP] * (length - 1)]
            else:
                found.append(flat.with_blocks(step, block))
            start += length or 1
        return tuple(found)

    return body._replace(steps=block(body.steps, first))
