"""How much work a function can take. One with a small bound runs as it is; any other counts its work as it goes."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil, floor

from ..model.expressions import (
    Apply,
    Call,
    Compare,
    Constant,
    Each,
    Expr,
    Faces,
    Field,
    Known,
    Literal,
    PerRow,
    Roll,
    Rows,
    Throw,
    Variable,
)
from ..model.rules import Function, Ruleset
from ..model.steps import Cases, Flag, Loop, Step, assigned_in, blocks_in, expressions_in
from ..operations import OPERATIONS
from ..runtime.dice import Pool, parts_of
from ..runtime.limits import MOST_DICE, MOST_ITEMS

SMALL = 5_000
_CALL = 4
_DIE = 2
_FRACTION = 12
_MESSAGE = 400
_RECORD = 10
_COPY = 20


class Costs:
    def __init__(self, ruleset: Ruleset, functions: Iterable[Function]) -> None:
        self._ruleset = ruleset
        self._bounds: dict[str, int] = {}
        self.metered: set[str] = set()
        for function in functions:
            bound = Estimate(self, function, whole=True).body()
            self._bounds[function.id] = min(bound, SMALL + 1)
            if bound > SMALL:
                self.metered.add(function.id)

    def estimate(self, function: Function) -> Estimate:
        return Estimate(self, function, whole=function.id not in self.metered)


class Estimate:
    """With `whole`, the most that code can cost. Without, what loops and metered calls do not pay for themselves."""

    def __init__(self, costs: Costs, function: Function, whole: bool) -> None:
        self._costs = costs
        self._ruleset = costs._ruleset
        self._function = function
        self._whole = whole
        assigned = assigned_in(function.steps)
        lists = {node.name for node in function.nodes() if isinstance(node, Each)}
        self.steady_inputs = {
            slot.id: slot for slot in function.inputs if slot.id not in assigned and slot.id not in lists
        }

    def body(self) -> int:
        function = self._function
        return (
            _CALL
            + len(function.outputs)
            + (self.expression(function.value) if function.value else self.steps(function.steps))
        )

    def steps(self, steps: Iterable[Step]) -> int:
        total = 0
        for step in steps:
            if isinstance(step, Loop):
                total += self.expression(step.items) + self._whole * self.length(step.items) * self.round(step)
                continue
            total += 1 + sum(map(self.expression, expressions_in(step))) + _MESSAGE * isinstance(step, Flag)
            total += _COPY * len(getattr(step, "path", ()))
            if isinstance(step, Cases):
                total += max(map(self.steps, blocks_in(step)))
        return total

    def round(self, loop: Loop) -> int:
        return _CALL + (self.expression(loop.condition) if loop.condition else 0) + self.steps(loop.steps)

    def each(self, node: Each) -> int:
        return 1 + sum(map(self.expression, node.args[1:]))

    def expression(self, node: Expr) -> int:
        if not node.args and not isinstance(node, Call):
            return 1
        if isinstance(node, Each):
            return self.expression(node.source) + self._whole * self.length(node.source) * self.each(node)
        if isinstance(node, PerRow):
            return len(node.args) + max(map(self.expression, node.args))
        cost = 1 + sum(map(self.expression, node.args))
        if isinstance(node, Call):
            cost += self._costs._bounds[node.name] if self._whole or node.name not in self._costs.metered else 0
        elif isinstance(node, Roll | Faces):
            cost += _DIE * self._dice(node.args[0])
        elif isinstance(node, Apply | Compare):
            cost += _FRACTION * (node.args[0].type.kind == "number" or node.type.kind == "number")
            cost += self._whole * sum(self.length(arg) for arg in walked_lists(node))
            cost += self._whole * self.length(node) * (isinstance(node, Apply) and node.name == "range")
        return cost + _RECORD * (node.type.kind == "record")

    def _dice(self, dice: Expr) -> int:
        if isinstance(dice, Literal):
            return sum(part.size for part in parts_of(dice.value) if isinstance(part, Pool))
        most = self.limits(dice.args[0])[1] if isinstance(dice, Throw) else None
        return MOST_DICE // 4 if most is None else int(min(max(most, 0), MOST_DICE))

    def limits(self, node: Expr) -> tuple[int | None, int | None]:
        """Whole numbers that a number cannot be outside of, where that is plain to see."""
        if isinstance(node, Literal | Constant):
            constant = node if isinstance(node, Literal) else self._ruleset.functions[node.name].constant
            value = constant and constant.value
            return (value, value) if type(value) is int else (None, None)
        slot = self.steady_inputs.get(node.name) if isinstance(node, Variable) else None
        if isinstance(node, Field) and not isinstance(self._ruleset.rules[node.args[0].type.name], Function):
            slot = self._ruleset.part(node.args[0].type, node.name)
        if slot and slot.type.is_numeric:
            return slot.min if slot.min is None else floor(slot.min), slot.max if slot.max is None else ceil(slot.max)
        return None, None

    def length(self, node: Expr) -> int:
        """The most items that a list or a map can have."""
        if isinstance(node, Rows) or node.type.kind == "map":
            return len(self._ruleset.table(node.name if isinstance(node, Rows) else node.type.name).rows)
        if isinstance(node, Each | Known):
            return self.length(node.args[0])
        if isinstance(node, Faces):
            return self._dice(node.args[0])
        if not isinstance(node, Apply) or node.name not in (
            "list",
            "range",
            "join",
            "keys",
            "unique",
            "highest",
            "lowest",
        ):
            return MOST_ITEMS
        if node.name == "list":
            return len(node.args)
        if node.name == "range":
            low, high = self.limits(node.args[0])[0], self.limits(node.args[1])[1]
            return MOST_ITEMS if low is None or high is None else max(0, min(high - low + 1, MOST_ITEMS))
        return sum(self.length(arg) for arg in node.args if arg.type.item)


def walked_lists(node: Apply | Compare) -> list[Expr]:
    """The operands whose every item an operation goes through."""
    if isinstance(node, Apply) and not OPERATIONS[node.name].walks_lists:
        return []
    return [arg for arg in node.args if arg.type.kind == "list" and not arg.type.optional]
