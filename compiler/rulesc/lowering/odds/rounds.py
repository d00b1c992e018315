"""Prepares steps for odds: rolls apart, and loops in which all states go through each round together."""

from __future__ import annotations

from collections import Counter
from itertools import takewhile
from typing import assert_never

from ...model.expressions import Apply, Compare, Expr, Literal, Variable, structure_of, variables_in
from ...model.types import BOOL, INT, list_of
from ...program.primitives import ON_HANDS_AT_ONCE
from ...runtime.limits import MOST_ITEMS
from .. import flat
from ..hoist_rolls import RollHoister
from .outline import FEW_RESULTS

_ONE = Literal(INT, 1)


def needs_tally(step: flat.Step) -> bool:
    """Whether states must be gathered before or inside a step, so that it is more than a few plain statements."""
    match step:
        case flat.Draw():
            return not isinstance(step.source, Apply) or step.source.name not in ON_HANDS_AT_ONCE
        case flat.Repeat():
            stops = any(isinstance(inner, flat.Stop) for inner in flat.every_step(step.steps))
            return stops or any(map(needs_tally, step.steps))
        case flat.Branch():
            return any(needs_tally(inner) for block in flat.blocks_in(step) for inner in block)
        case flat.Set() | flat.SetPart() | flat.Require() | flat.Flag():
            return False
        case flat.LeaveUnless() | flat.Instruct() | flat.Stop():
            return False
    assert_never(step)


def _will_need_tally(step: flat.Step) -> bool:
    return needs_tally(step) or any(expression.effects for expression in flat.every_expression([step]))


class RoundHoister(RollHoister):
    """`certain` holds the variables that are the same in every state, which no tally need hold."""

    def __init__(self, body: flat.Body, place: str) -> None:
        super().__init__(body, place)
        steps = (*body.defaults, *body.steps)
        before_dice = list(takewhile(lambda step: not _will_need_tally(step), steps))
        self.certain = {slot.id for slot in body.function.inputs} | flat.written_by(before_dice)
        self.certain -= flat.written_by(steps[len(before_dice) :])
        self._times_set = Counter(name for step in flat.every_step(steps) for name in flat.writes(step))
        self._times_set.update(body.signature)
        self._loops = 0
        last = body.steps[-1] if body.function.value else None
        self._whole_value = last.value if isinstance(last, flat.Set) else None
        first_with_dice = steps[len(before_dice)] if steps[len(before_dice) :] else flat.Stop()
        rolls = [node for value in flat.expressions_in(first_with_dice) for node in value.walk() if node.own_effects]
        # There is only one state before the first roll, so nothing is saved by working that out apart.
        self._lone_first_roll = rolls[0] if len(rolls) == 1 else None

    def repeat(self, loop: flat.Repeat, out: list[flat.Step]) -> None:
        """What all states go through must be the same list, with an item that is certain."""
        if not _will_need_tally(loop):
            out.append(loop)
            return
        if not variables_in(loop.items) <= self.certain:
            loop = self._counted(loop, out)
        elif self._times_set[loop.item.name] > 1:
            item = self.variables.fresh("each", loop.items.type.inner, *self.variables.meaning(loop.item.name))
            loop = flat.Repeat(item, loop.items, (flat.Set(loop.item, item), *loop.steps))
        self.certain.add(loop.item.name)
        self._loops += 1
        super().repeat(loop, out)
        self._loops -= 1

    def _counted(self, loop: flat.Repeat, out: list[flat.Step]) -> flat.Repeat:
        """Where states differ in what they go through, count the rounds, and let each leave when its own list ends."""
        items = loop.items
        is_item = (
            isinstance(items, Apply) and items.name == "range" and structure_of(items.args[0]) == structure_of(_ONE)
        )
        position = self.variables.fresh("position", INT, *(self.variables.meaning(loop.item.name) if is_item else ()))
        length = self.variables.fresh("length", INT)
        if isinstance(items, Apply) and items.name == "range":
            first = self._kept(items.args[0], out)
            item = Apply(INT, "subtract", Apply(INT, "add", first, position), _ONE)
        else:
            items = self._kept(items, out)
            item = Apply(items.type.inner, "item", items, position)
        out.append(flat.Set(length, Apply(INT, "count", items)))
        start = flat.LeaveUnless(Compare(BOOL, ("at_most",), position, length)), flat.Set(loop.item, item)
        return flat.Repeat(
            position, Apply(list_of(INT), "range", _ONE, Literal(INT, MOST_ITEMS)), (*start, *loop.steps)
        )

    def _kept(self, value: Expr, out: list[flat.Step]) -> Expr:
        if isinstance(value, Literal):
            return value
        variable = self.variables.fresh("kept", value.type)
        out.append(flat.Set(variable, value))
        return variable

    def without_draws(self, node: Expr, out: list[flat.Step]) -> Expr:
        if not node.effects or node.own_effects or not self._is_worth_a_part(node):
            return super().without_draws(node, out)
        rolled: Variable = self.variables.fresh("rolled", node.type)
        out.append(flat.Draw(rolled, node, self.place, is_part=True))
        return rolled

    def _is_worth_a_part(self, node: Expr) -> bool:
        """Where many states give an expression the same values, its rolls are boiled down to its results only once."""
        if node is self._whole_value or node.type.kind not in FEW_RESULTS:
            return False
        if any(inner is self._lone_first_roll for inner in node.walk()):
            return False
        varying = variables_in(node) - self.certain
        most_varying = 1 if self._loops else 0
        return len(varying) <= most_varying and all(self.variables.types[name].kind != "record" for name in varying)
