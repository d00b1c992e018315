"""Finds the parts of an expression that could refuse a call. Where in doubt, a part could."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from math import inf
from typing import assert_never

from ..model import expressions as nodes
from ..model.effects import CHOOSES
from ..model.expressions import Expr
from ..model.rules import Function, Record, Ruleset, Slot
from ..model.steps import Assign, Require, all_steps, variable_set_by
from ..model.types import BOOL
from ..model.uses import reachable
from ..program.primitives import Primitive
from ..runtime.dice import Dice, parts_of
from ..runtime.errors import LimitError
from ..runtime.measures import ends_of
from ..runtime.pool import Pool

_NEVER_REFUSE = {
    *("add", "subtract", "multiply", "negate", "abs", "min", "max", "round", "floor", "ceil", "trunc"),
    *("list", "get", "keys", "count", "join", "sum", "any", "all", "unique", "in", "not_in", "and", "or", "not"),
    *("highest", "lowest", "range", "shift", "map", "without", Primitive.DISTINCT, Primitive.POSITIONS),
}
_JOINS: dict[str, Callable[[Iterable[float]], float]] = {"add": sum, "min": min, "max": max}
# Up to here a float holds any whole number.
_LARGEST = 2**53


class Risks:
    """Passing one of the limits on work or on size does not count, since a narrower rule may well stay within them."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._may_refuse: dict[str, bool] = {}
        # The ends of each variable that is set only once, and, last first, the values of those not yet looked at.
        self._known: dict[str, tuple[float, float]] = {}
        self._values: list[tuple[str, Expr]] = []

    def within(self, function: Function) -> Risks:
        """For the expressions of one function, of whose variables more is known."""
        risks, steps = copy(self), list(all_steps(function.steps))
        times = Counter(map(variable_set_by, steps))
        times.update(slot.id for slot in (*function.inputs, *(each for each in function.outputs if each.default)))
        times.update(node.name for node in function.nodes() if isinstance(node, nodes.Each))
        risks._known = {}
        risks._values = [
            (each.name, each.value) for each in steps[::-1] if isinstance(each, Assign) and times[each.name] == 1
        ]
        return risks

    def fits(self, slot: Slot, value: Expr) -> bool:
        """Whether the value is sure to be within the slot's limits."""
        if not slot.is_limited:
            return True
        if isinstance(value, nodes.Field) and self._ruleset.part(value.args[0].type, value.name) is slot:
            return True
        while self._values:
            name, each = self._values.pop()
            self._known[name] = self._ends(each)
        low, high = self._ends(value)
        return (slot.min is None or low >= slot.min) and (slot.max is None or high <= slot.max)

    def _ends(self, node: Expr) -> tuple[float, float]:
        match node:
            case nodes.Literal(value=int(value)) if abs(value) < _LARGEST:
                return value, value
            case nodes.Variable():
                return self._known.get(node.name, (-inf, inf))
            case nodes.Roll(args=[nodes.Literal(value=Dice() as dice)]):
                try:
                    low, high = ends_of(dice, "")
                except LimitError:
                    return -inf, inf
                if low is not None and high is not None and max(-low, high) < _LARGEST:
                    return low, high
            case nodes.Apply(name="add" | "subtract" | "min" | "max"):
                lows, highs = zip(*map(self._ends, node.args))
                if node.name == "subtract":
                    return lows[0] - highs[1], highs[0] - lows[1]
                return _JOINS[node.name](lows), _JOINS[node.name](highs)
        return -inf, inf

    def parts_of(self, node: Expr) -> list[Expr]:
        """A part that is worked out only on a condition comes with that condition."""
        inner = [part for operand in node.args for part in self.parts_of(operand)]
        return [node] if self._is_risky(node) or (inner and _may_skip_operands(node)) else inner

    def _is_risky(self, node: Expr) -> bool:
        match node:
            case nodes.Apply():
                if node.name == Primitive.ASK:
                    # A yes or no with a habit always has an answer.
                    return node.own_effects != CHOOSES or not _is_yes_or_no(node.args[0])
                if node.name in ("divide", "modulo"):
                    return not (isinstance(node.args[1], nodes.Literal) and node.args[1].value)
                return node.name not in _NEVER_REFUSE
            case nodes.Lookup():
                return not self._is_on_its_own_roll(node)
            case nodes.Call():
                callee = self._ruleset.functions[node.name]
                return self._function_may_refuse(callee) or not self._all_fit(callee.inputs, node)
            case nodes.Build():
                record = self._ruleset.rules[node.type.name]
                has_limits = isinstance(record, Record) and bool(record.limits)
                return has_limits or not self._all_fit(self._ruleset.parts_of(node.type), node)
            case nodes.Pick():
                # The compiler has checked that the results cover all that plain dice can give.
                return not isinstance(node.key, nodes.Roll) or not isinstance(node.key.args[0], nodes.Literal)
            case nodes.Faces():
                dice = node.args[0].value if isinstance(node.args[0], nodes.Literal) else None
                return not isinstance(dice, Dice) or [type(part) for part in parts_of(dice)] != [Pool]
            case nodes.Deal():
                return bool(node.count) or not self._has_items(node.args[0])
            case nodes.Crossing() | nodes.Throw():
                return True
            case nodes.Literal() | nodes.Variable() | nodes.Constant() | nodes.Rows() | nodes.Field() | nodes.Known():
                return False
            case (
                nodes.Each() | nodes.Conditional() | nodes.Compare() | nodes.PerRow() | nodes.Roll() | nodes.Sentence()
            ):
                return False
            case _:
                assert_never(node)

    def _all_fit(self, slots: Sequence[Slot], node: nodes.Call | nodes.Build) -> bool:
        values = dict(zip(node.labels, node.args))
        return all(self.fits(slot, values[slot.id]) for slot in slots if slot.id in values)

    def _has_items(self, items: Expr) -> bool:
        is_written_out = isinstance(items, nodes.Apply) and items.name == "list" and bool(items.args)
        return is_written_out or (isinstance(items, nodes.Rows) and bool(self._ruleset.table(items.name).rows))

    def _is_on_its_own_roll(self, node: nodes.Lookup) -> bool:
        """The compiler has checked that a table's rows cover its dice."""
        key = node.args[0]
        if not isinstance(key, nodes.Roll) or not isinstance(key.args[0], nodes.Literal):
            return False
        return key.args[0].value == self._ruleset.table(node.name).roll

    def _function_may_refuse(self, function: Function) -> bool:
        if function.id not in self._may_refuse:
            # Rules that lead back to one another may refuse only if one of them does so of itself.
            circle = self._circle_of(function)
            self._may_refuse.update({each.id: False for each in circle})
            may_refuse = any(self.within(each)._has_risks(each) for each in circle)
            self._may_refuse.update({each.id: may_refuse for each in circle})
        return self._may_refuse[function.id]

    def _circle_of(self, function: Function) -> list[Function]:
        functions = self._ruleset.functions

        def callees(name: str) -> list[str]:
            calls = (node.name for node in functions[name].nodes() if isinstance(node, nodes.Call))
            return [callee for callee in calls if functions[callee].in_circle]

        return [functions[name] for name in reachable(callees, [function.id])] if function.in_circle else [function]

    def _has_risks(self, function: Function) -> bool:
        steps = all_steps(function.steps)
        has_checks = any(isinstance(step, Require) for step in steps)
        return has_checks or any(map(self.parts_of, function.expressions()))


def _may_skip_operands(node: Expr) -> bool:
    if isinstance(node, nodes.Apply):
        return node.name in ("and", "or", Primitive.ASK)
    return isinstance(node, nodes.Conditional | nodes.Each | nodes.Compare | nodes.PerRow | nodes.Pick)


def _is_yes_or_no(offered: Expr) -> bool:
    return isinstance(offered, nodes.Literal) and offered.type.inner == BOOL and offered.value == (True, False)
