"""Finds pools whose faces are only summed, counted or searched, so that their odds need not list every hand.

Twenty d10 have ten million hands. If a rule only counts the sevens and up, 21 hands can stand for them all. To find
those, the odds need a *summary* at the roll: what one face adds to each thing that the rule will read of the hand.

A summary is worked out at the roll, and the hand is read later. So this follows the hand along every path from its
roll, and gives up if a reading depends on a variable that may have changed on the way.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Literal as OneOf
from typing import NamedTuple, TypeAlias

from ..model.expressions import (
    Apply,
    Compare,
    Conditional,
    Each,
    Expr,
    Faces,
    Known,
    Literal,
    Variable,
    substituted,
    variables_in,
)
from ..model.steps import Assign, Cases, Loop, Say, Stop, blocks_in
from ..model.types import BOOL, INT, list_of
from .lowering import Break, Draw, Lowered, every_step, reads_of, written_by
from .statements import negated

FACE = Variable(INT, "#face")
_ZERO, _ONE = Literal(INT, 0), Literal(INT, 1)


class Part(NamedTuple):
    """What one FACE adds to something that the rule reads, and how such amounts are put together."""

    amount: Expr
    merge: OneOf["add", "min", "max"]


class _View(NamedTuple):
    """The hand, or a list made from it: an `item` for each FACE that meets the `condition`."""

    item: Expr
    condition: Expr | None = None

    def where(self, amount: Expr, otherwise: Expr = _ZERO) -> Expr:
        return Conditional(amount.type, self.condition, amount, otherwise) if self.condition else amount


# The variables that may hold a view of the hand, each with the variables that may have changed since the roll.
_Holders: TypeAlias = dict[str, frozenset[str]]


class _NeedsWholeHand(Exception):
    pass


def summary_of(draw: Draw, steps: Sequence[Lowered], signature: set[str]) -> list[Part]:
    """All that the rule reads of a drawn hand, or nothing if that cannot be told face by face.

    `signature` holds the function's inputs and outputs.
    """
    if not isinstance(draw.source, Faces) or draw.targets[0].name in signature:
        return []
    follower = _Follower(draw, steps, signature)
    try:
        follower.follow(steps, {})
    except _NeedsWholeHand:
        return []
    return list(follower.parts.values()) or [Part(_ZERO, "add")]


def _joined(*paths: _Holders) -> _Holders:
    joined: _Holders = {}
    for holders in paths:
        for name, changed in holders.items():
            joined[name] = joined.get(name, frozenset()) | changed
    return joined


def _after_setting(holders: _Holders, names: set[str]) -> _Holders:
    return {name: changed | names for name, changed in holders.items() if name not in names}


class _Follower:
    def __init__(self, draw: Draw, steps: Sequence[Lowered], signature: set[str]) -> None:
        self._draw = draw
        self._views = {draw.targets[0].name: _View(FACE)}
        self._times_set = Counter(signature)
        for step in every_step(steps):
            if isinstance(step, Assign | Loop):
                self._times_set[step.name] += 1
            elif isinstance(step, Draw):
                self._times_set.update(target.name for target in step.targets)
        # What holds the hand wherever the loop being followed is left early.
        self._at_breaks: _Holders = {}
        # By the node that they are for, since a loop is followed more than once.
        self.parts: dict[tuple[int, int], Part] = {}

    def follow(self, steps: Sequence[Lowered], holders: _Holders) -> _Holders:
        for step in steps:
            holders = self._step(step, holders)
        return holders

    def _step(self, step: Lowered, holders: _Holders) -> _Holders:
        if isinstance(step, Break):
            self._at_breaks = _joined(self._at_breaks, holders)
            return {}
        if isinstance(step, Stop):
            return {}
        if isinstance(step, Loop):
            return self._loop(step, holders)
        if isinstance(step, Assign) and not step.path and self._times_set[step.name] == 1:
            found = self._view_of(step.value, holders)
            if found:
                view, changed = found
                self._views[step.name] = view
                # Making the list may refuse the call, whether or not anything then reads it.
                self._keep(step, [Part(view.where(_only_worked_out(view.item)), "add")], changed)
                return _after_setting(holders, {step.name}) | {step.name: changed}
        for node in reads_of(step):
            self._read(node, holders)
        if isinstance(step, Cases):
            return _joined(*(self.follow(block, holders) for block in blocks_in(step)))
        holders = _after_setting(holders, written_by([step]))
        if step is self._draw:
            holders[self._draw.targets[0].name] = frozenset()
        return holders

    def _loop(self, loop: Loop, holders: _Holders) -> _Holders:
        found = self._view_of(loop.items, holders)
        if found:
            if loop.condition or self._times_set[loop.name] > 1:
                raise _NeedsWholeHand
            view, changed = found
            written = written_by(loop.steps)
            amounts = [substituted(amount, {loop.name: view.item}) for amount in _additions(loop.steps)]
            amounts.append(_only_worked_out(view.item))
            self._keep(loop, [Part(view.where(amount), "add") for amount in amounts], changed | written)
            return _after_setting(holders, written | {loop.name})
        self._read(loop.items, holders)
        outer_breaks, self._at_breaks = self._at_breaks, {}
        while True:
            inside = _after_setting(holders, {loop.name})
            if loop.condition:
                self._read(loop.condition, inside)
            again = _joined(holders, inside, self.follow(loop.steps, inside))
            if again == holders:
                break
            holders = again
        holders, self._at_breaks = _joined(holders, self._at_breaks), outer_breaks
        return holders

    def _view_of(self, node: Expr, holders: _Holders) -> tuple[_View, frozenset[str]] | None:
        """`node` as a view of the hand, if it is one, and the variables that may have changed since the roll."""
        if isinstance(node, Variable) and node.name in holders:
            return self._views[node.name], holders[node.name]
        if not isinstance(node, Each) or not (found := self._view_of(node.source, holders)):
            return None
        outer, changed = found
        condition = outer.condition
        if node.condition:
            own = substituted(node.condition, {node.name: outer.item})
            condition = Apply(BOOL, "and", condition, own) if condition else own
        # The new list may not need an item of the old one, which was worked out all the same.
        self._keep(node, [Part(outer.where(_only_worked_out(outer.item)), "add")], changed)
        return _View(substituted(node.item, {node.name: outer.item}), condition), changed

    def _read(self, node: Expr, holders: _Holders) -> None:
        if isinstance(node, Variable) and node.name in holders:
            raise _NeedsWholeHand
        if isinstance(node, Compare) and node.labels in (("in",), ("not_in",)):
            found = self._view_of(node.args[1], holders)
            if found:
                view, changed = found
                is_match = Compare(BOOL, ("equal",), view.item, node.args[0])
                self._keep(node, [_part("any", _View(is_match, view.condition))], changed)
                return
        if isinstance(node, Apply) and len(node.args) == 1 and (found := self._view_of(node.args[0], holders)):
            view, changed = found
            self._keep(node, [_part(node.name, view)], changed)
            return
        for arg in node.args:
            if isinstance(node, Each) and arg is not node.source:
                self._read(arg, _after_setting(holders, {node.name}))
            else:
                self._read(arg, holders)

    def _keep(self, reader: object, parts: Sequence[Part], changed: frozenset[str]) -> None:
        for index, part in enumerate(parts):
            if part.amount is _ZERO:
                continue
            reads = variables_in(part.amount)
            if not reads.isdisjoint(changed) or not reads.isdisjoint(self._views):
                raise _NeedsWholeHand
            # A guard that holds where the hand is read may not hold at the roll.
            if any(isinstance(node, Known) for node in part.amount.walk()):
                raise _NeedsWholeHand
            self.parts[id(reader), index] = part


def _only_worked_out(value: Expr) -> Expr:
    """Zero, once `value` has been worked out and has had its chance to refuse the call."""
    if value is FACE:
        return _ZERO
    return Apply(INT, "subtract", _one_for(value), _ONE)


def _one_for(value: Expr) -> Expr:
    return _ONE if value is FACE else Apply(INT, "count", Apply(list_of(value.type), "list", value))


def _part(operation: str, view: _View) -> Part:
    item = view.item
    if operation == "sum":
        return Part(view.where(item), "add")
    if operation == "count":
        return Part(view.where(_one_for(item)), "add")
    if operation in ("any", "all"):
        decides = item if operation == "any" else negated(item)
        return Part(view.where(Conditional(INT, decides, _ONE, _ZERO)), "max")
    # A face that is filtered out must lose to any that is not, so each goes with a rank.
    if operation == "max_of" and item.type.is_numeric:
        return Part(view.where(_ranked(1, item), _ranked(0, _ZERO)), "max")
    if operation == "min_of" and item.type.is_numeric:
        return Part(view.where(_ranked(0, item), _ranked(1, _ZERO)), "min")
    raise _NeedsWholeHand


def _ranked(rank: int, value: Expr) -> Expr:
    return Apply(list_of(value.type), "list", Literal(INT, rank), value)


def _additions(steps: Sequence[Lowered]) -> list[Expr]:
    """What each of these steps adds to its variable in one round of a loop. They may do nothing else."""
    amounts: list[Expr] = []
    for step in steps:
        if isinstance(step, Cases):
            # The conditions are worked out even if no branch adds anything.
            amounts.append(_in_branch(step, len(step.cases), _ZERO))
            for index, block in enumerate(blocks_in(step)):
                amounts += [_in_branch(step, index, amount) for amount in _additions(block)]
        elif isinstance(step, Assign) and _adds_to_itself(step):
            amounts.append(step.value.args[1])
        elif type(step) is not Say:
            raise _NeedsWholeHand
    return amounts


def _adds_to_itself(step: Assign) -> bool:
    value = step.value
    if step.path or not isinstance(value, Apply) or value.name not in ("add", "subtract"):
        return False
    return isinstance(value.args[0], Variable) and value.args[0].name == step.name


def _in_branch(step: Cases, index: int, amount: Expr) -> Expr:
    """`amount` if the branch `index` is taken, and else zero."""
    chosen = amount if index == len(step.cases) else _ZERO
    for position, case in reversed(list(enumerate(step.cases))):
        chosen = Conditional(amount.type, case.condition, amount if position == index else _ZERO, chosen)
    return chosen
