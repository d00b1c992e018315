"""How much work a function can take. One with a small bound runs as it is; any other counts its work as it goes."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from math import ceil, floor
from typing import assert_never

from ..model.expressions import (
    Apply,
    Build,
    Call,
    Compare,
    Conditional,
    Constant,
    Crossing,
    Deal,
    Each,
    Expr,
    Faces,
    Field,
    Known,
    Literal,
    Lookup,
    PerRow,
    Pick,
    Roll,
    Rows,
    Sentence,
    Throw,
    Variable,
)
from ..model.rules import Function, Ruleset
from ..model.types import Type
from ..model.values import is_list
from ..operations import OPERATIONS
from ..program.primitives import Primitive
from ..runtime.dice import Dice, parts_of
from ..runtime.limits import MOST_DICE, MOST_ITEMS, PER_PLAIN_DIE, PER_THROW
from ..runtime.pool import Pool
from . import flat
from .shorthand.ask import Asking

SMALL = 25_000
# What things cost, in units of about one addition. The prices are such that the whole budget takes about a second.
_CALL = 8
_ITEM = 3
_FUNCTION = 12
_FRACTION = 80
_MESSAGE = 1_000
_RECORD = 10
_NEW_RECORD = 100
_COPY = 150
_MEASURE = 100
_DRAWN = 60
_CHOICE = 100
_SORTED = 8
# Dice that are not written in the rule. A metered rule also pays for each of those as it is thrown.
_OPEN_DICE = 500
# A value that is kept in a list of lists pays for its memory, so that the whole budget fills a few hundred MB.
KEPT = 16
# The operations that Python does in place, and not by calling a function.
_OPERATORS = ("add", "subtract", "negate", "and", "or", "not")
# The operations that give a list no longer than those that they are given, put together.
_NEVER_LONGER = ("join", "without", "keys", "unique", "highest", "lowest", Primitive.DISTINCT)
_SORTING = ("unique", "without", "highest", "lowest", Primitive.DISTINCT)


class Costs:
    """The bound of each function. They must be added with each after all those that it calls, circles apart."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.bounds = {name: SMALL + 1 for name, function in ruleset.functions.items() if function.in_circle}
        # The most items that each function can give, where its result is a list.
        self.lengths: dict[str, int] = {}
        # Those that deal hands or roll dice which are not written in them, or call one that does.
        self.with_open_dice: set[str] = set()
        self._sizes: dict[Type, int | None] = {}

    def add(self, body: flat.Body) -> None:
        function, estimate = body.function, Estimate(self, body, is_metered=False)
        self.bounds.setdefault(function.id, min(estimate.of_body(), SMALL + 1))
        for node in function.nodes():
            is_open = isinstance(node, Roll | Faces) and not isinstance(node.args[0], Literal)
            is_open |= isinstance(node, Deal) and node.count is not None
            if is_open or (isinstance(node, Call) and node.name in self.with_open_dice):
                self.with_open_dice.add(function.id)
        if function.type.kind == "list":
            self.lengths[function.id] = estimate.length(body.outputs[0])

    def is_metered(self, function: str) -> bool:
        return self.bounds[function] > SMALL

    def size(self, kind: Type) -> int | None:
        """The most values that one of this type can hold, itself included. None if there is a list in it."""
        if kind.kind == "list":
            return None
        if kind.kind not in ("map", "record"):
            return 1
        if kind not in self._sizes:
            if kind.kind == "map":
                parts = [self.size(kind.inner)] * len(self.ruleset.table(kind.name).rows)
            else:
                parts = [self.size(slot.type) for slot in self.ruleset.parts_of(kind)]
            self._sizes[kind] = None if None in parts else 1 + sum(part or 0 for part in parts)
        return self._sizes[kind]

    def holds_lists(self, kind: Type) -> bool:
        """Whether there are lists inside such a value, so that it may be far larger than it is long."""
        return self.size(kind.inner if kind.kind == "list" else kind) is None


class Estimate:
    """What the parts of one function cost.

    If it is not metered, this is the most that they can cost. If it is, loops, lists and metered calls pay for
    themselves as they run, and this is the rest.
    """

    def __init__(self, costs: Costs, body: flat.Body, is_metered: bool) -> None:
        self.costs = costs
        self.is_metered = is_metered
        self._ruleset = costs.ruleset
        self._body = body
        function = body.function
        items = {node.name for node in function.nodes() if isinstance(node, Each)}
        hidden = flat.written_by(body.steps) | items
        # The inputs that keep their values, and so stay within their limits.
        self.steady_inputs = {slot.id: slot for slot in function.inputs if slot.id not in hidden}
        # The most items that each list variable ever holds.
        self._lengths = dict.fromkeys([*items, *(slot.id for slot in function.inputs)], MOST_ITEMS)
        self._measure_lists((*body.defaults, *body.steps), is_in_loop=False)

    def _measure_lists(self, steps: flat.Steps, is_in_loop: bool) -> None:
        for step in steps:
            if isinstance(step, flat.Set) and step.target.type.kind == "list":
                # In a loop, what is made from a list variable may be longer at each round.
                reads_list = any(isinstance(node, Variable) and node.type.item for node in step.value.walk())
                length = MOST_ITEMS if is_in_loop and reads_list else self.length(step.value)
                self._lengths[step.target.name] = max(self._lengths.get(step.target.name, 0), length)
            else:
                self._lengths.update(dict.fromkeys(flat.writes(step), MOST_ITEMS))
            for block in flat.blocks_in(step):
                self._measure_lists(block, is_in_loop or isinstance(step, flat.Repeat))

    def with_draws(self, steps: flat.Steps) -> Estimate:
        """For the same steps with their rolls apart. A hand's new variable would else count as the longest list."""
        found = copy(self)
        found._lengths = dict(self._lengths)
        for step in flat.every_step(steps):
            if isinstance(step, flat.Draw) and step.target.type.kind == "list":
                found._lengths.setdefault(step.target.name, found.length(step.source))
        return found

    def of_body(self) -> int:
        function = self._body.function
        work = self.of_expression(function.value) if function.value else self.of_steps(self._body.steps)
        return _CALL + len(function.outputs) + work

    def of_steps(self, steps: Iterable[flat.Step]) -> int:
        return sum(map(self._of_step, steps))

    def _of_step(self, step: flat.Step) -> int:
        own = 1 + sum(map(self.of_expression, flat.expressions_in(step)))
        match step:
            case flat.Repeat():
                return own + self._unless_metered(self.length(step.items) * self.of_round(step))
            case flat.Branch():
                return own + max(map(self.of_steps, flat.blocks_in(step)))
            case flat.SetPart():
                keys = [key.type.name for key in step.path if not isinstance(key, str) and key.type.kind == "row"]
                maps = sum(len(self._ruleset.table(name).rows) for name in keys)
                return own + _COPY * len(step.path) + (self._of_walking(step.target) if copies_a_list(step) else maps)
            case flat.Flag():
                return own + _MESSAGE
            case flat.Set() | flat.LeaveUnless() | flat.Require() | flat.Instruct() | flat.Stop() | flat.Draw():
                return own
        assert_never(step)

    def of_round(self, loop: flat.Repeat) -> int:
        return _CALL + self.of_steps(loop.steps)

    def of_item(self, node: Each) -> int:
        return _ITEM + sum(map(self.of_expression, node.args[1:]))

    def of_expression(self, node: Expr) -> int:
        match node:
            case Literal() | Variable() | Constant() | Rows():
                return 1
            case Each():
                items = self._unless_metered(self.length(node.source) * self.of_item(node))
                return self.of_expression(node.source) + items + self._of_making(node)
            case PerRow():
                return len(node.args) + max(map(self.of_expression, node.args))
            case Pick():
                return len(node.args) + self.of_expression(node.key) + max(map(self.of_expression, node.results))
            case Call():
                is_paid_for = self.is_metered and self.costs.is_metered(node.name)
                own = 0 if is_paid_for else self.costs.bounds[node.name]
            case Roll() | Faces():
                own = self._of_roll(node)
            case Deal():
                own = _DRAWN + (self._of_walking(node.args[0]) if node.count else 0)
                if node.weights:
                    own += self.length(node) * (_DRAWN + _ITEM * self.length(node.weights))
                elif node.count:
                    own += self._unless_metered(_DRAWN * self.length(node))
            case Sentence():
                own = _MESSAGE + sum(map(self._of_walking, node.args)) if node.args else 0
            case Apply() | Compare():
                own = self._of_operation(node)
            case Build():
                own = _NEW_RECORD + self._of_walking(node)
            case Field() | Lookup() | Crossing() | Known() | Conditional() | Throw():
                own = 0
            case _:
                assert_never(node)
        if node.type.kind == "record":
            own += _RECORD
        return 1 + own + sum(map(self.of_expression, node.args))

    def _of_operation(self, node: Apply | Compare) -> int:
        cost = price_of_walking(node) * sum(map(self._of_walking, walked_by(node)))
        if isinstance(node, Apply) and node.name not in _OPERATORS:
            cost += _FUNCTION
        if "number" in (node.type.kind, *(arg.type.kind for arg in node.args[:1])):
            cost += _FRACTION
        if isinstance(node, Apply) and node.name in ("least", "most", "average"):
            cost += _MEASURE
        if isinstance(node, Asking):
            cost += _CHOICE
        if isinstance(node, Apply) and node.name == "range":
            cost += self._unless_metered(self.length(node))
        if isinstance(node, Apply) and node.name == "list":
            cost += self._of_making(node)
        return cost

    def _of_walking(self, node: Expr) -> int:
        """What it costs to go through all of a value, as comparing, checking or copying it does."""
        if self.costs.holds_lists(node.type):
            return self._unless_metered(MOST_ITEMS)
        if node.type.kind == "list":
            return self._unless_metered(self.length(node) * (self.costs.size(node.type.inner) or 1))
        return self.costs.size(node.type) or 1

    def _of_making(self, node: Expr) -> int:
        """A list of lists is cheap to make however large it is, so it pays in advance for being gone through."""
        return self._of_walking(node) if self.costs.holds_lists(node.type) else 0

    def _unless_metered(self, cost: int) -> int:
        return 0 if self.is_metered else cost

    def _of_roll(self, node: Roll | Faces) -> int:
        dice = node.args[0]
        if not isinstance(dice, Literal) or not isinstance(dice.value, Dice):
            return _OPEN_DICE
        is_plain = isinstance(node, Roll) and all(
            part.is_plain for part in parts_of(dice.value) if isinstance(part, Pool)
        )
        return self._most_dice(dice) * (PER_PLAIN_DIE if is_plain else PER_THROW)

    def _most_dice(self, dice: Expr) -> int:
        if isinstance(dice, Literal) and isinstance(dice.value, Dice):
            return ceil(sum(part.throws for part in parts_of(dice.value) if isinstance(part, Pool)))
        most = self.limits(dice.args[0])[1] if isinstance(dice, Throw) else None
        if most is None or (isinstance(dice, Throw) and (dice.pool.rerolls_again or dice.pool.adds)):
            return MOST_DICE // 4
        return min(max(most, 0), MOST_DICE)

    def limits(self, node: Expr) -> tuple[int | None, int | None]:
        """Whole numbers that a number cannot be outside of, where that is plain to see."""
        if isinstance(node, Literal | Constant):
            constant = node if isinstance(node, Literal) else self._ruleset.functions[node.name].constant
            if constant and type(constant.value) is int:
                return constant.value, constant.value
        slot = None
        if isinstance(node, Variable):
            slot = self.steady_inputs.get(node.name)
        elif isinstance(node, Field) and not isinstance(self._ruleset.rules[node.args[0].type.name], Function):
            slot = self._ruleset.part(node.args[0].type, node.name)
        if slot is None or not slot.type.is_numeric:
            return None, None
        return (None if slot.min is None else floor(slot.min)), (None if slot.max is None else ceil(slot.max))

    def length(self, node: Expr) -> int:
        """The most items that a list or a map can have."""
        if isinstance(node, Rows):
            return len(self._ruleset.table(node.name).rows)
        if node.type.kind == "map":
            return len(self._ruleset.table(node.type.name).rows)
        if isinstance(node, Variable):
            return self._lengths.get(node.name, MOST_ITEMS)
        if isinstance(node, Call):
            return self.costs.lengths.get(node.name, MOST_ITEMS)
        if isinstance(node, Literal | Constant):
            constant = node if isinstance(node, Literal) else self._ruleset.functions[node.name].constant
            return len(constant.value) if constant and is_list(constant.value) else 0
        if isinstance(node, Conditional):
            return max(map(self.length, node.args[1:]))
        if isinstance(node, Field) and node.type.leaf.kind == "row" and node.type.depth == 2:
            slot = self._ruleset.part(node.args[0].type, node.name)
            return len(self._ruleset.table(node.type.leaf.name).rows) if slot and slot.distinct else MOST_ITEMS
        if isinstance(node, Each | Known):
            return self.length(node.args[0])
        if isinstance(node, Faces):
            return self._most_dice(node.args[0])
        if isinstance(node, Deal) and node.count:
            most = self.limits(node.count)[1]
            return min(self.length(node.args[0]), MOST_ITEMS if most is None else max(most, 0))
        if isinstance(node, Apply) and node.name in ("list", Primitive.POSITIONS):
            return len(node.args)
        if isinstance(node, Asking) and len(node.offer) > 1:
            return self.length(node.offer[0])
        if isinstance(node, Apply) and node.name in _NEVER_LONGER:
            return min(sum(self.length(arg) for arg in node.args if arg.type.item), MOST_ITEMS)
        if isinstance(node, Apply) and node.name == "range":
            low, high = self.limits(node.args[0])[0], self.limits(node.args[1])[1]
            if low is not None and high is not None:
                return max(0, min(high - low + 1, MOST_ITEMS))
        return MOST_ITEMS


def copies_a_list(step: flat.SetPart) -> bool:
    """Only what is on the way to the part is copied."""
    return any(not isinstance(key, str) and key.type.kind == "int" for key in step.path)


def price_of_walking(node: Apply | Compare) -> int:
    """For each value that the operation goes through."""
    return _SORTED if isinstance(node, Asking) or (isinstance(node, Apply) and node.name in _SORTING) else 1


def walked_by(node: Apply | Compare) -> list[Expr]:
    """The operands that an operation goes through from end to end."""
    if isinstance(node, Asking):
        return [node.offer[0]]
    if isinstance(node, Apply):
        walks = node.name in OPERATIONS and OPERATIONS[node.name].walks_lists
        walks |= node.name in (Primitive.DISTINCT, Primitive.CHECKED)
    else:
        is_test_for_none = len(node.args) == 2 and any(arg.type.kind == "none" for arg in node.args)
        is_test_for_key = node.labels in (("in",), ("not_in",)) and node.args[1].type.kind == "map"
        walks = not is_test_for_key and not (is_test_for_none and node.labels[0] in ("equal", "unequal"))
    return [arg for arg in node.args if walks and arg.type.kind in ("list", "map", "record")]
