"""Goes through a rule's steps, and holds each list that comes of a hand as an expression until something reads it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import assert_never

from ....model.expressions import Apply, Build, Deal, Each, Expr, Field, Literal, Variable, substituted, variables_in
from ....model.rules import Record
from ....model.types import BOOL, INT, list_of
from ....operations.logic import negated
from ....program.primitives import Primitive
from ... import flat
from ..paths import Paths
from ..placeholders import placeholder
from .bodies import Lifter, amounts_added, without_leaving, without_locals, without_stops
from .emitter import Emitter, NeedsListing, Unsafe
from .lists import as_hand, is_hand, listed
from .loops import Loop, Unfoldable
from .nodes import FALSE, ZERO, Order, Unseen, has_hands, key_of, really_rolls, renamed, rewritten, up_to
from .readings import Readings
from .schedule import scheduled
from .seeds import Seeds

# Up to so many hands are listed more quickly than a fold is set up.
FEW_HANDS = 60


def with_hands_deferred(paths: Paths, body: flat.Body, place: str) -> flat.Body | None:
    """None if it has no hands that gain by it."""
    seeds = Seeds(paths)
    in_any_order: set[Hashable] = set()
    while True:
        if seeds.hands_of(body.steps) <= FEW_HANDS:
            return _with_order_ignored(body, in_any_order) if in_any_order else None
        emitter = Emitter(paths.ruleset, body.variables.copy())
        emitter.place = place
        deferrer = _Deferrer(body._replace(variables=emitter.variables), emitter, seeds)
        try:
            deferred = scheduled(emitter, deferrer.hoisted())
        except NeedsListing as needs:
            if needs.seeds <= seeds.listed:
                return None
            (seeds.listed if needs.in_order or needs.seeds <= seeds.sorted else seeds.sorted).update(needs.seeds)
            continue
        if not deferrer.weighted:
            return _with_order_ignored(deferred, in_any_order)
        in_any_order |= deferrer.weighted
        seeds.listed |= deferrer.weighted


def _with_order_ignored(body: flat.Body, deals: set[Hashable]) -> flat.Body:
    """A fourth operand tells the odds of a draw by weight that one order of its items can stand for all."""

    def marked(node: Expr) -> Expr:
        if not node.effects:
            return node
        args = list(map(marked, node.args))
        return node.with_args(*args, *([FALSE] if isinstance(node, Deal) and key_of(node) in deals else []))

    return body._replace(steps=rewritten(body.steps, marked)) if deals else body


class _Deferrer(Readings):
    def __init__(self, body: flat.Body, emitter: Emitter, seeds: Seeds) -> None:
        super().__init__(body, emitter, seeds)
        times_set = Counter(
            name for step in flat.every_step((*body.defaults, *body.steps)) for name in flat.writes(step)
        )
        times_set.update(self.scope.keys())
        self._set_once = {name for name, times in times_set.items() if times == 1}
        self._has_stopped = False
        for step in body.defaults:
            self.step(step, [])

    def hoisted(self) -> flat.Body:
        out: list[flat.Step] = []
        for number, step in enumerate(self.body.steps, 1):
            self.emitter.place = self.place_of(number)
            self.step(step, out)
        if not self._has_stopped:
            self._work_out([output.name for output in self.body.outputs], out)
        # The steps are no longer those that the editor counts.
        return self.body._replace(steps=tuple(out), function=self.body.function._replace(steps=()))

    def step(self, step: flat.Step, out: list[flat.Step]) -> None:
        if self._has_stopped:
            return
        match step:
            case flat.Set():
                self._set(step.target, step.value, out)
            case flat.Branch():
                self._cases(step, out)
            case flat.Repeat():
                self._loop(step, out)
            case flat.Stop():
                self._work_out([output.name for output in self.body.outputs], out)
                self.emitter.emit(step, out)
                self._has_stopped = True
            case flat.SetPart() if any(map(self.has_to_do, flat.expressions_in(step))) and (
                record := self._with_part(step.target, step.path, step.value)
            ):
                self._set(step.target, record, out)
            case flat.Require():
                self._require(step, out)
            case flat.SetPart() | flat.LeaveUnless() | flat.Flag() | flat.Instruct() | flat.Draw():
                shown = flat.shown_by(step) if isinstance(step, flat.Flag) else []
                self._work_out([*flat.writes(step), *(name for each in shown for name in variables_in(each))], out)
                self.emitter.emit(flat.with_expressions(step, lambda node: self._value(node, out)), out)
                self._forget(flat.writes(step))
            case _:
                assert_never(step)

    def _with_part(self, owner: Expr, path: Sequence[str | Expr], part: Expr) -> Expr | None:
        """A record with one field changed, as a new record. It can then hold a hand."""
        if not path:
            return part
        if not isinstance(path[0], str) or owner.type.optional:
            return None
        if isinstance(record := self.emitter.ruleset.rules[owner.type.name], Record) and record.limits:
            return None  # a new one would be refused before its tracks have followed
        fields: dict[str, Expr] = {
            slot.id: Field(slot.type, slot.id, owner) for slot in self.emitter.ruleset.parts_of(owner.type)
        }
        changed = self._with_part(fields[path[0]], path[1:], part)
        return changed and Build(owner.type, tuple(fields), *(fields | {path[0]: changed}).values())

    def _require(self, step: flat.Require, out: list[flat.Step]) -> None:
        """A hand that the message shows is looked at only where the call is refused."""
        condition, shown = self._value(step.condition, out), list(map(self.expanded, flat.shown_by(step)))
        refusing: list[flat.Step] = []
        values = [self.in_any_order(each, refusing) if is_hand(each) else each for each in shown]
        step = step._replace(condition=condition, values=tuple(self._value(each, refusing) for each in values))
        self.emitter.emit(
            flat.when(negated(condition), *refusing, step._replace(condition=FALSE)) if refusing else step, out
        )

    def _value(self, node: Expr, out: list[flat.Step]) -> Expr:
        return self.without_draws(self.expanded(node), out) if self.has_to_do(node) else node

    def _forget(self, names: Sequence[str]) -> None:
        self.scope.update({name: self.variables.get(name) for name in names})

    def _work_out(self, names: Sequence[str], out: list[flat.Step]) -> None:
        for name in names:
            if name in self.scope and has_hands(self.scope[name]):
                self.emitter.emit(flat.Set(self.variables.get(name), self._concrete(self.scope[name], out)), out)
                self._forget([name])

    def _set(self, target: Variable, value: Expr, out: list[flat.Step]) -> None:
        emitter = self.emitter
        if self.has_to_do(value):
            grows = isinstance(value, Apply) and value.name == "join" and target.name in variables_in(value)
            is_sorted = grows and any(key_of(seed) in self.seeds.sorted for seed in self.seeds.within(value))
            value = self.held(self.expanded(value), out)
            value = self.in_any_order(value, out) if is_sorted else value
        if has_hands(value) and target.type.optional:
            value = self._concrete(value, out)
        if not has_hands(value):
            emitter.emit(flat.Set(target, value), out)
            self.scope[target.name] = value if isinstance(value, Literal) else target
            return
        value = self._as_it_is_now(value, out)
        if isinstance(value, Each) and is_hand(value):
            value = as_hand(emitter, value, out)
        elif not isinstance(value, Build) and emitter.is_risky(value):
            # The list may refuse the call, whether or not anything reads it.
            emitter.kept("checked", self.without_draws(Apply(INT, "count", value), out), out)
        self.scope[target.name] = value

    def _as_it_is_now(self, value: Expr, out: list[flat.Step]) -> Expr:
        """With a copy of each variable that may have changed by the time that it is worked out."""
        changing = sorted(variables_in(value) - self._set_once - self.emitter.temporaries - self.emitter.kin.keys())
        return substituted(value, {name: self.emitter.kept(name, self._now(name), out) for name in changing})

    def _now(self, name: str) -> Expr:
        value = self.scope.get(name)
        return value if isinstance(value, Literal) else self.variables.get(name)

    # Where paths meet.

    def _cases(self, step: flat.Branch, out: list[flat.Step]) -> None:
        if self.emitter.is_ahead:
            raise Unsafe
        conditions = [self._value(step.cases[0].condition, out)]
        for case in step.cases[1:]:
            try:
                with self.emitter.ahead(out) as early:
                    conditions.append(self._value(case.condition, early))
            except Unsafe:
                later = flat.Branch(step.cases[len(conditions) :], step.otherwise)
                step = flat.Branch(step.cases[: len(conditions)], (later,))
                break
        before, blocks, going_on = self.scope, [], []
        for steps in flat.blocks_in(step):
            self.scope, self._has_stopped = dict(before), False
            blocks.append(list(self.block(steps)))
            if not self._has_stopped:
                going_on.append((self.scope, blocks[-1]))
        self.scope, self._has_stopped = self._merged(going_on), not going_on
        cases = tuple(flat.Case(condition, tuple(block)) for condition, block in zip(conditions, blocks))
        out.append(flat.Branch(cases, tuple(blocks[-1])))

    def _merged(self, paths: Sequence[tuple[dict[str, Expr], list[flat.Step]]]) -> dict[str, Expr]:
        merged = {}
        for name, first in list(paths[0][0].items()) if paths else ():
            values = [scope[name] for scope, _ in paths if name in scope]
            if len(values) < len(paths):
                continue
            if all(value is first for value in values):
                merged[name] = first
                continue
            variable = self.variables.get(name)
            merged[name] = self._shared_hand(variable, values) or variable
            for scope, out in paths:
                self.scope = scope
                self._hand_over({name: merged[name]}, out)
        return merged

    def _shared_hand(self, variable: Variable, values: Sequence[Expr]) -> Unseen | None:
        """A hand that can hold each of these values, if one of them is a hand."""
        if not any(map(is_hand, values)):
            return None
        hands = [self._any_as_hand(value, []) for value in values]
        order = Order.EMPTY
        for hand in hands:
            order = order.either(hand.order)
        shared = self.emitter.hand(variable.type, order, all(hand.is_whole for hand in hands), *hands)
        self.emitter.temporaries.discard(shared.name)
        return shared

    def _any_as_hand(self, value: Expr, out: list[flat.Step]) -> Unseen:
        if is_hand(value):
            return as_hand(self.emitter, value, out)
        is_highest = isinstance(value, Apply) and value.name == "highest"
        return listed(self.emitter, self._concrete(value, out), Order.HIGHEST_FIRST if is_highest else Order.DEALT, out)

    def _hand_over(self, holders: dict[str, Expr], out: list[flat.Step]) -> None:
        """Puts each variable's value in its holder: a hand, or else the variable itself. One may read another's."""
        self._work_out([name for name, holder in holders.items() if not isinstance(holder, Unseen)], out)
        moves = []
        for name, holder in holders.items():
            if isinstance(holder, Unseen) and self.scope[name] is not holder:
                hand = self._any_as_hand(self.scope[name], out)
                self.emitter.relate(holder, hand)
                is_shared = hand.name not in self.emitter.temporaries
                moves.append(
                    flat.Set(holder.number, self.emitter.kept("moved", hand.number, out) if is_shared else hand.number)
                )
        out += moves

    # Loops.

    def _loop(self, loop: flat.Repeat, out: list[flat.Step]) -> None:
        if self.emitter.is_ahead:
            raise Unsafe
        if dealing := self._card_by_card(loop, out):
            self.round_by_round(dealing, out)
            return
        if self.has_to_do(loop.items):
            loop = loop._replace(items=self.held(self.expanded(loop.items), out))
        trial: list[flat.Step] = []
        before = dict(self.scope)
        try:
            self._fold(loop, trial)
        except (Unfoldable, Unsafe):
            self.scope = before
            self.round_by_round(loop, out)
        else:
            out += trial

    def _card_by_card(self, loop: flat.Repeat, out: list[flat.Step]) -> flat.Repeat | None:
        """A loop that depends on the order of a draw deals one card in each round, and holds those that are left."""
        emitter, deal, item, written = self.emitter, loop.items, loop.item, flat.written_by(loop.steps)
        if not isinstance(deal, Deal) or not deal.count or deal.weights or item.name in written | self.scope.keys():
            return None
        if amounts_added(without_locals(emitter, loop.steps, self.scope.keys())):
            return None
        lifter = Lifter(emitter, [item.name], lambda node: not node.effects)
        changing = written | {name for name, value in self.scope.items() if has_hands(value)}
        for value in flat.every_expression(loop.steps):
            lifter.lifted(value, changing, lambda variable, _: variable)
        cards = self.without_draws(self.expanded(deal.args[0]), out)
        count = emitter.kept("cards", self._value(deal.count, out), out)
        left = self.variables.fresh("left", deal.type)
        stock = Apply(deal.type, Primitive.ODDS_OF_STOCK, cards, count, lifter.view([item]))
        self.step(flat.Draw(left, stock, emitter.place, (left,)), out)
        dealt = flat.Draw(item, Apply(item.type, Primitive.ODDS_OF_NEXT, left), emitter.place, (item, left))
        first = loop.steps[0] if loop.steps else None
        tested = int(isinstance(first, flat.LeaveUnless) and item.name not in flat.reads(first))
        steps = (*loop.steps[:tested], dealt, *loop.steps[tested:])
        return flat.Repeat(self.variables.fresh("card", INT), up_to(count), steps)

    def _fold(self, loop: flat.Repeat, out: list[flat.Step]) -> None:
        emitter, written = self.emitter, flat.written_by(loop.steps)
        inner = list(flat.every_step(loop.steps))
        if any(has_hands(self.scope[name]) for name in written & self.scope.keys()):
            raise Unfoldable
        # A fold leaves no value in the item's variable.
        if loop.item.name in written or loop.item.name in self.scope:
            raise Unfoldable
        if any(isinstance(step, flat.Flag) for step in inner) or really_rolls(loop.items):
            raise Unfoldable
        steps = rewritten(loop.steps, lambda node: self.expanded(renamed(node, {}, self.variables)))
        if not has_hands(loop.items) and not any(map(has_hands, flat.every_expression(steps))):
            raise Unfoldable
        has_stopped = None
        if any(isinstance(step, flat.Stop) for step in inner):
            has_stopped = self.variables.fresh("has_stopped", BOOL)
            (steps,) = flat.blocks_in(without_stops((loop._replace(steps=steps),), has_stopped)[0])
            written.add(has_stopped.name)
            unset = [output for output in self.body.outputs if output.name in written - self.scope.keys()]
            for variable in (has_stopped, *unset):
                self._set(variable, placeholder(emitter.ruleset, variable.type), out)
        if any(isinstance(step, flat.LeaveUnless) for step in steps):
            has_left = self.variables.fresh("has_left", BOOL)
            steps, written = without_leaving(steps, has_left), written | {has_left.name}
            self._set(has_left, FALSE, out)
        carried = sorted(written & self.scope.keys())
        steps = rewritten(without_locals(emitter, steps, carried), self._simplified)
        amounts = amounts_added(steps)
        rolls = any(map(really_rolls, flat.every_expression(steps)))
        if amounts and (len(amounts) == 1 or (is_hand(loop.items) and not rolls)):
            self._add_up(loop, amounts, out)
            return
        if rolls:
            raise Unfoldable
        changing = flat.written_by(steps) | {loop.item.name}
        steps = rewritten(steps, lambda node: self.without_steady_readings(node, changing, out))
        variables = list(map(self.variables.get, carried))
        before = [emitter.kept(each.name, self._now(each.name), out) for each in variables if amounts]
        # What is only added to is counted from zero, so that one count serves whatever it has been so far.
        starts = [ZERO if amounts else self._now(name) for name in carried]
        found = self.folder.folded(Loop(loop.item, loop.items, steps, variables, starts, is_ordered=not amounts), out)
        if amounts:
            found = [Apply(old.type, "add", old, added) for old, added in zip(before, found)]
        for variable, value in zip(variables, found):
            self._set(variable, value, out)
        if has_stopped:
            self.step(flat.when(has_stopped, flat.Stop()), out)

    def _add_up(self, loop: flat.Repeat, amounts: dict[str, Expr], out: list[flat.Step]) -> None:
        """A loop that only adds to variables is a sum for each, and so needs no order."""
        items = self._as_it_is_now(loop.items, out) if variables_in(loop.items) & amounts.keys() else loop.items
        for name, amount in amounts.items():
            each = Each(list_of(amount.type), loop.item.name, items, amount)
            # Any roll in it is a seed that stands for the loop.
            each.find_span = next((node.find_span for node in amount.walk() if node.own_effects), None)
            variable = self.variables.get(name)
            self._set(variable, Apply(variable.type, "add", variable, Apply(amount.type, "sum", each)), out)

    def round_by_round(self, loop: flat.Repeat, out: list[flat.Step]) -> None:
        loop = loop._replace(items=self._concrete(loop.items, out))
        before, written = self.scope, flat.written_by([loop])
        values = {name: [value] for name, value in before.items() if name in written}
        holders = self._holders(values)
        # What a variable holds at the start of a round depends on what it can hold at the end of one.
        while True:
            self.scope = before | holders | {loop.item.name: loop.item}
            inside = list(self.block(loop.steps))
            if self._has_stopped:
                break
            for name, earlier in values.items():
                earlier.append(self.scope[name])
            wider = self._holders(values)
            if all(_is_alike(holders[name], wider[name]) for name in values):
                self._hand_over(holders, inside)
                break
            holders = wider
        self.scope, self._has_stopped = dict(before), False
        self._hand_over(holders, out)
        self.scope = before | holders
        out.append(loop._replace(steps=tuple(inside)))

    def _holders(self, values: dict[str, list[Expr]]) -> dict[str, Expr]:
        variables = map(self.variables.get, values)
        return {each.name: self._shared_hand(each, values[each.name]) or each for each in variables}


def _is_alike(first: Expr, second: Expr) -> bool:
    if isinstance(first, Unseen) and isinstance(second, Unseen):
        return (first.order, first.is_whole) == (second.order, second.is_whole)
    return type(first) is type(second)
