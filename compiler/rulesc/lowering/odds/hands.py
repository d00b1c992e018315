"""Finds hands, of dice or of things drawn, that are only summed, counted or searched, so that odds need not list them.

Twenty d10 have ten million hands. If a rule only counts the sevens and up, 21 hands can stand for them all. To find
those, the odds need a *summary* at the roll: what one face adds to each thing that the rule will read of the hand.

A summary is worked out at the roll, and the hand is read later. So this follows the hand along every path from its
roll, and gives up if a reading depends on a variable that may have changed on the way.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias, assert_never

from ...model.expressions import (
    Apply,
    Compare,
    Conditional,
    Deal,
    Each,
    Expr,
    Known,
    Literal,
    Variable,
    substituted,
    variables_in,
)
from ...model.types import BOOL, INT, list_of
from ...operations.logic import negated
from ...program.expressions import Merge
from .. import flat
from ..hoist_rolls import one_for

# Each branch of a loop over the hand repeats all the conditions in its part of the summary.
_MOST_CASES = 40
_ZERO, _ONE = Literal(INT, 0), Literal(INT, 1)


class Part(NamedTuple):
    """What one face adds to something that the rule reads, and how such amounts are put together."""

    amount: Expr
    merge: Merge


class _View(NamedTuple):
    """The hand, or a list made from it: an `item` for each face that meets the `condition`."""

    item: Expr
    condition: Expr | None = None

    def where(self, amount: Expr, otherwise: Expr = _ZERO) -> Expr:
        return Conditional(amount.type, self.condition, amount, otherwise) if self.condition else amount


# The variables that may hold a view of the hand, each with the variables that may have changed since the roll.
_Holders: TypeAlias = dict[str, frozenset[str]]


class _NeedsWholeHand(Exception):
    pass


def summary_of(draw: flat.Draw, body: flat.Body, face: Variable) -> list[Part]:
    """All that the rule reads of a drawn hand, in terms of `face`. Nothing, if it cannot be told face by face."""
    if draw.target.name in body.signature:
        return []
    follower = _Follower(draw, body, face)
    try:
        follower.follow(body.steps, {})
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
    def __init__(self, draw: flat.Draw, body: flat.Body, face: Variable) -> None:
        self._draw = draw
        self._views = {draw.target.name: _View(face)}
        self._times_set = Counter(name for step in flat.every_step(body.steps) for name in flat.writes(step))
        self._times_set.update(body.signature)
        # What holds the hand wherever the loop being followed is left early.
        self._on_leaving: _Holders = {}
        # By the node or step that they are for, since a loop is followed more than once.
        self.parts: dict[tuple[int, int], Part] = {}

    def follow(self, steps: flat.Steps, holders: _Holders) -> _Holders:
        for step in steps:
            holders = self._step(step, holders)
        return holders

    def _step(self, step: flat.Step, holders: _Holders) -> _Holders:
        if isinstance(step, flat.Repeat):
            return self._loop(step, holders)
        if isinstance(step, flat.Set) and (after := self._after_making_list(step, holders)):
            return after
        for node in flat.expressions_in(step):
            self._read(node, holders)
        match step:
            case flat.Stop():
                return {}
            case flat.LeaveUnless():
                self._on_leaving = _joined(self._on_leaving, holders)
                return holders
            case flat.Branch():
                return _joined(*(self.follow(block, holders) for block in flat.blocks_in(step)))
            case flat.Draw() if step is self._draw:
                return _after_setting(holders, {step.target.name}) | {step.target.name: frozenset()}
            case flat.Set() | flat.SetPart() | flat.Draw() | flat.Require() | flat.Flag() | flat.Instruct():
                return _after_setting(holders, set(flat.writes(step)))
        assert_never(step)

    def _after_making_list(self, step: flat.Set, holders: _Holders) -> _Holders | None:
        """A variable that is only ever set to a list made from the hand is followed like the hand itself."""
        name = step.target.name
        found = self._view_of(step.value, holders) if self._times_set[name] == 1 else None
        if not found:
            return None
        view, changed = found
        self._views[name] = view
        # Making the list may refuse the call, whether or not anything then reads it.
        self._keep(step, [Part(view.where(_only_worked_out(view.item)), "add")], changed)
        return _after_setting(holders, {name}) | {name: changed}

    def _loop(self, loop: flat.Repeat, holders: _Holders) -> _Holders:
        name = loop.item.name
        if found := self._view_of(loop.items, holders):
            if self._times_set[name] > 1:
                raise _NeedsWholeHand
            view, changed = found
            written = flat.written_by(loop.steps)
            amounts = [substituted(amount, {name: view.item}) for amount in _additions(loop.steps)]
            amounts.append(_only_worked_out(view.item))
            self._keep(loop, [Part(view.where(amount), "add") for amount in amounts], changed | written)
            return _after_setting(holders, written | {name})
        self._read(loop.items, holders)
        outer, self._on_leaving = self._on_leaving, {}
        while (again := _joined(holders, self.follow(loop.steps, _after_setting(holders, {name})))) != holders:
            holders = again
        holders = _joined(holders, self._on_leaving)
        self._on_leaving = outer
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
        if self._read_in_any_order(node, holders):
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

    def _read_in_any_order(self, node: Expr, holders: _Holders) -> bool:
        """For what sees every item and not their order, as counting the ranks does. A pool's dice have no order."""
        match node:
            case Apply(name="count", args=[Apply(name="unique", args=[items])]):
                others: Sequence[Expr] = ()
            case Apply(name="highest" | "lowest", args=[items, *others]):
                pass
            case Apply(name="min_of" | "max_of", args=[items, *others]) if node.type.kind == "row":
                pass
            case _:
                return False
        found = self._view_of(items, holders) if isinstance(self._draw.source, Deal) else None
        if not found or items.type.inner.optional or items.type.inner.kind not in ("int", "number", "bool", "row"):
            return False
        view, changed = found
        alone = view.where(Apply(items.type, "list", view.item), Literal(items.type, ()))
        self._keep(node, [Part(alone, "gather")], changed)
        for other in others:
            self._read(other, holders)
        return True

    def _keep(self, reader: object, parts: Sequence[Part], changed: frozenset[str]) -> None:
        for index, part in enumerate(parts):
            if part.amount is _ZERO:
                continue
            reads = variables_in(part.amount)
            if part.amount.effects or not reads.isdisjoint(changed) or not reads.isdisjoint(self._views):
                raise _NeedsWholeHand
            # A guard that holds where the hand is read may not hold at the roll.
            if any(isinstance(node, Known) for node in part.amount.walk()):
                raise _NeedsWholeHand
            self.parts[id(reader), index] = part


def _only_worked_out(value: Expr) -> Expr:
    """Zero, once `value` has been worked out and has had its chance to refuse the call."""
    one = one_for(value)
    return _ZERO if isinstance(one, Literal) else Apply(INT, "subtract", one, _ONE)


def _part(operation: str, view: _View) -> Part:
    item = view.item
    if operation == "sum":
        return Part(view.where(item), "add")
    if operation == "count":
        return Part(view.where(one_for(item)), "add")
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


def _additions(steps: flat.Steps) -> list[Expr]:
    """What each of these steps adds to its variable in one round of a loop. They may do nothing else."""
    amounts: list[Expr] = []
    for step in steps:
        if isinstance(step, flat.Branch) and len(step.cases) <= _MOST_CASES:
            # The conditions are worked out even if no branch adds anything.
            amounts.append(_in_branch(step, len(step.cases), _ZERO))
            for index, block in enumerate(flat.blocks_in(step)):
                amounts += [_in_branch(step, index, amount) for amount in _additions(block)]
        elif isinstance(step, flat.Set) and _adds_to_itself(step):
            amounts.append(step.value.args[1])
        elif not isinstance(step, flat.Instruct):
            raise _NeedsWholeHand
    return amounts


def _adds_to_itself(step: flat.Set) -> bool:
    value = step.value
    if not isinstance(value, Apply) or value.name not in ("add", "subtract"):
        return False
    return isinstance(value.args[0], Variable) and value.args[0].name == step.target.name


def _in_branch(step: flat.Branch, index: int, amount: Expr) -> Expr:
    """`amount` if the branch `index` is taken, and else zero."""
    chosen = amount if index == len(step.cases) else _ZERO
    for position, case in reversed(list(enumerate(step.cases))):
        chosen = Conditional(amount.type, case.condition, amount if position == index else _ZERO, chosen)
    return chosen
