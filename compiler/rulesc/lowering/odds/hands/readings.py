"""Expressions that read hands, as steps that do the reading and an ordinary expression of what they find."""

from __future__ import annotations

from collections.abc import Hashable
from functools import reduce

from ....model.expressions import (
    Apply,
    Build,
    Call,
    Compare,
    Conditional,
    Deal,
    Each,
    Expr,
    Faces,
    Field,
    Literal,
    Variable,
    structure_of,
    substituted,
    variables_in,
)
from ....model.types import BOOL, INT, Type, list_of
from ....operations.folds import GATHERING, Fold, fold_of
from ....operations.logic import negated
from ....program.primitives import Primitive
from ....runtime.limits import MOST_ITEMS
from ... import flat
from ...hoist_rolls import RollHoister
from ..sink import always_worked_out, may_skip
from .emitter import Emitter, NeedsListing, Unsafe
from .inline import as_expression, as_steps, may_inline
from .lists import ITEM, Sorted, amount_of, as_hand, as_sorted, is_hand, is_sorted, item_of, mapped, matches_of, size_of
from .loops import Folder, Loop, Unfoldable, places_ahead
from .nodes import (
    FALSE,
    ONE,
    TRUE,
    ZERO,
    Order,
    Unseen,
    after,
    compared,
    has_hands,
    is_list,
    key_of,
    really_rolls,
    renamed,
    whole,
)
from .seeds import Seeds, deck_hand, is_seed, pool_hand, thrown_hand

# Calls inside calls, and loops inside loops, multiply what there is to go through.
_MOST_WORK = 200_000
_OF_LISTS = ("join", "highest", "lowest", "unique")


class Readings(RollHoister):
    """`scope` has each variable that is surely set, as itself, a literal, or an expression with hands in it."""

    def __init__(self, body: flat.Body, emitter: Emitter, seeds: Seeds) -> None:
        super().__init__(body, emitter.place)
        self.emitter = emitter
        self.seeds = seeds
        self.folder = Folder(emitter, self._concrete)
        self.scope: dict[str, Expr] = {slot.id: self.variables.get(slot.id) for slot in body.function.inputs}
        # The seeds that are drawn from lists, and of those the ones that are drawn by weight.
        self.decks: set[Hashable] = set()
        self.weighted: set[Hashable] = set()
        self._work = 0
        self._gathering: set[Expr] = set()

    def has_to_do(self, node: Expr) -> bool:
        """Whether it makes or reads a hand."""
        held = (self.scope.get(name) for name in variables_in(node))
        return any(self.seeds.within(node)) or has_hands(node) or any(each and has_hands(each) for each in held)

    def expanded(self, node: Expr) -> Expr:
        """With the hands in the places of their variables, and of the inputs of the formulas that they are given to."""
        if not self.has_to_do(node):
            return node
        held = {name: value for name in variables_in(node) if (value := self.scope.get(name)) and has_hands(value)}
        return self._simplified(renamed(node, held, self.variables))

    def _simplified(self, node: Expr) -> Expr:
        self._work += 1
        if self._work > _MOST_WORK:
            raise NeedsListing(set())
        if not node.args or not node.effects:
            return node
        node = node.with_args(*map(self._simplified, node.args))
        match node:
            case Field(args=[Build() as record]) if node.name in record.labels and self._is_at_rest(record):
                return record.args[record.labels.index(node.name)]
            case Apply(name="count", args=[Each() as each]) if (
                not self.emitter.is_risky(each.item) and not each.item.effects
            ):
                # So the items need not be read.
                ones = Each(list_of(INT), each.name, each.source, ONE, *each.args[2:])
                ones.find_span = each.find_span
                return node.with_args(ones)
            case Call() if (
                has_hands(node) and not really_rolls(node) and not any(map(self.emitter.is_risky, node.args))
            ):
                callee = self.emitter.ruleset.functions[node.name]
                if callee.value and may_inline(node, callee) and (value := as_expression(self.emitter, node, callee)):
                    return self._simplified(value)
            case Apply(name="item", args=[items, place]):
                return self._item_of_list(items, place) or node
        return node

    def _is_at_rest(self, record: Build) -> bool:
        """Whether it holds hands, and making it would neither roll nor refuse."""
        return has_hands(record) and not really_rolls(record) and not self.emitter.is_risky(record)

    def _item_of_list(self, items: Expr, place: Expr) -> Expr | None:
        """One item of a list that is made from another needs only that item of the other."""
        each = items.origin if isinstance(items, Unseen) and items.order is Order.MIXED else items
        if not isinstance(each, Each) or not has_hands(each) or each.condition:
            return None
        if any(really_rolls(part) or self.emitter.is_risky(part) for part in (each, place)):
            return None
        source = each.source
        old = Apply(source.type.inner, "item", source, place)
        if isinstance(source, Apply) and source.name == "range":
            key = whole("add", place, whole("subtract", source.args[0], ONE))
            return after(old, substituted(each.item, {each.name: key}))
        is_read = any(isinstance(n, Variable) and n.name == each.name for n in always_worked_out(each.item))
        value = substituted(each.item, {each.name: self._simplified(old)})
        return value if is_read else after(old, value)

    # Values.

    def without_draws(self, node: Expr, out: list[flat.Step]) -> Expr:
        """An ordinary expression. A roll that makes no hand only gets a variable, and is hoisted later."""
        if not self.has_to_do(node):
            return self._made(node, out)
        return self._concrete(self.held(node, out), out)

    def _concrete(self, node: Expr, out: list[flat.Step]) -> Expr:
        """For what `held` gives."""
        if not has_hands(node):
            return node
        if isinstance(node, Build):
            return node.with_args(*[self._concrete(arg, out) for arg in node.args])
        if isinstance(node, Unseen) and (node.is_whole or not is_sorted(node)) and not node.origin:
            raise self.emitter.needs_listing(node)
        if isinstance(node, Apply) and not is_sorted(node) and not (node.name == "unique" and is_hand(node.args[0])):
            if fold := fold_of(node):
                return self._folded(node, fold, out)
            self.emitter.in_place.update(self.emitter.hands_in(node))
            return node.with_args(*[self._concrete(arg, out) for arg in node.args])
        if node in self._gathering:
            raise NeedsListing(set())  # no fold goes through it, and so its loop has asked for the list itself
        self._gathering.add(node)
        try:
            return self._gathered_by(GATHERING, node, Apply(node.type, "list"), out)
        finally:
            self._gathering.remove(node)

    def held(self, node: Expr, out: list[flat.Step]) -> Expr:
        """A list, or a procedure's result, may still have hands in it. Nothing in it rolls."""
        if not self.has_to_do(node):
            return self.without_draws(node, out)
        found = self._held(node, out)
        return self.in_any_order(found, out) if is_seed(node) and key_of(node) in self.seeds.sorted else found

    def in_any_order(self, items: Expr, out: list[flat.Step]) -> Expr:
        """Sorted if it can be, so that one order stands for all."""
        if items.type.inner.kind not in ("int", "number", "row") or items.type.inner.optional:
            return items
        return self._concrete(Apply(items.type, "highest", items, Literal(INT, MOST_ITEMS)), out)

    def _held(self, node: Expr, out: list[flat.Step]) -> Expr:
        is_new = is_seed(node) and key_of(node) not in self.seeds.listed
        match node:
            case Unseen():
                return node
            case Variable():
                return self.expanded(node)
            case Each():
                return self._each(node, is_new, out)
            case Faces() if is_new:
                return pool_hand(self.emitter, self._of_operands(node, out), out)
            case Deal() if is_new:
                self.decks.add(key_of(node))
                self.weighted |= {key_of(node)} if node.weights else set()
                return deck_hand(self.emitter, node.with_args(*self._of_operands(node, out).args), out)
            case Apply(name="list") if is_new:
                items = [self._as_list(node, arg, out) for arg in node.args]
                return reduce(lambda first, second: Apply(node.type, "join", first, second), items)
            case Apply(args=[items, *others]) if node.name in _OF_LISTS:
                rest = [(self.held if node.name == "join" else self.without_draws)(arg, out) for arg in others]
                return node.with_args(self.held(items, out), *rest)
            case Build():
                return self._record(node, out)
            case Field(args=[owner]):
                owner = self.held(owner, out)
                return self._simplified(
                    node.with_args(owner if isinstance(owner, Build) else self._concrete(owner, out))
                )
            case Call():
                return self._call(node, out)
        return self._reading(node, out)

    def _record(self, node: Build, out: list[flat.Step]) -> Expr:
        """With all its fields, so that each can be read without making it."""
        slots = self.emitter.ruleset.parts_of(node.type)
        values = {name: self.held(value, out) for name, value in zip(node.labels, node.args)}
        values = {name: value if has_hands(value) else self._steady(value, out) for name, value in values.items()}
        defaults = {slot.id: Literal(slot.type, slot.default.value) for slot in slots if slot.default}
        record = Build(node.type, tuple(defaults | values), *(defaults | values).values())
        return record if self._is_at_rest(record) else self._concrete(record, out)

    def _as_list(self, node: Expr, item: Expr, out: list[flat.Step]) -> Expr:
        if really_rolls(item) and not has_hands(item):
            return thrown_hand(self.emitter, node, item, out=out)
        return Apply(node.type, "list", self.without_draws(item, out))

    def _call(self, call: Call, out: list[flat.Step]) -> Expr:
        callee, emitter = self.emitter.ruleset.functions[call.name], self.emitter
        call = call.with_args(*[self.held(arg, out) for arg in call.args])
        gives_hand = any(key_of(seed) not in self.seeds.listed for seed in self.seeds.given_by(call))
        if not may_inline(call, callee) or not (gives_hand or has_hands(call)):
            return self._made(call.with_args(*[self._concrete(arg, out) for arg in call.args]), out)
        if not isinstance(simple := self._simplified(call), Call):
            return self.held(simple, out)
        steps, result = as_steps(emitter, call, callee)
        for step in steps:
            self.step(step, out)
        return self.expanded(result)

    def _made(self, node: Expr, out: list[flat.Step]) -> Expr:
        return self.emitter.kept("rolled", node, out) if node.effects else node

    def _each(self, node: Each, is_new: bool, out: list[flat.Step]) -> Expr:
        emitter = self.emitter
        source = self.held(node.source, out)
        try:
            parts = [self.without_steady_readings(arg, {node.name}, out) for arg in node.args[1:]]
        except Unsafe:
            if emitter.is_ahead:
                raise
            return self._as_loop(node.with_args(source, *node.args[1:]), out)
        each = node.with_args(source, *parts)
        if source.type.inner.kind == "nothing":
            return source
        if not any(map(really_rolls, parts)):
            return self._of_places(each, out) or each
        if any(map(has_hands, parts)):
            return self._as_loop(each, out)
        if not is_new:
            return self._made(each.with_args(self._concrete(source, out), *parts), out)
        if not is_hand(source):
            source = self._concrete(source, out)
            if not each.condition and each.name not in variables_in(each.item):
                return thrown_hand(emitter, each, each.item, Apply(INT, "count", source), out=out)
        hand = as_hand(emitter, source, out)
        if emitter.seeds_of(hand.name) & self.decks:
            # The copies of a card would no longer be alike.
            raise emitter.needs_listing(hand)
        return mapped(emitter, each, hand, out)

    def _as_loop(self, each: Each, out: list[flat.Step]) -> Expr:
        return self.expanded(self._gathered(each, each, out))

    def without_steady_readings(self, node: Expr, changing: set[str], out: list[flat.Step]) -> Expr:
        """What is the same in every round of a loop is read once, before it."""
        if not has_hands(node):
            return node
        if not node.type.item and variables_in(node).isdisjoint(changing) and not really_rolls(node):
            with self.emitter.ahead(out) as early:
                return self.without_draws(node, early)
        inner = changing | {node.name} if isinstance(node, Each) else changing
        parts = [self.without_steady_readings(arg, inner, out) for arg in node.args]
        return node.with_args(*parts) if parts else node

    def _of_places(self, each: Each, out: list[flat.Step]) -> Expr | None:
        """A list of a range, which only picks places of a hand that is in the order dealt, as one of those places."""
        first_part, source = each.condition or each.item, each.source
        picks = (node for node in always_worked_out(first_part) if isinstance(node, Apply) and node.name == "item")
        pick = next((node for node in picks if _is_dealt(node.args[0])), None)
        ahead = pick and places_ahead(pick.args[1], item_of(each))
        if not pick or not ahead or not isinstance(source, Apply) or source.name != "range":
            return None
        item = self.emitter.temporary("each", pick.type)

        def replaced(node: Expr) -> Expr:
            if structure_of(node) == structure_of(pick):
                return item
            return node.with_args(*map(replaced, node.args)) if node.args else node

        parts = list(map(replaced, each.args[1:]))
        if any(each.name in variables_in(part) for part in parts):
            return None
        places = self._sliced(pick.args[0], *(whole("add", end, ahead) for end in source.args), out=out)
        return Each(each.type, item.name, places, *parts)

    def _sliced(self, hand: Expr, *ends: Expr, out: list[flat.Step]) -> Unseen:
        assert isinstance(hand, Unseen)
        part = self.emitter.hand(hand.type, Order.DEALT, True, hand)
        self.emitter.in_place.add(part.name)
        self.emitter.emit(flat.Set(part.number, Apply(INT, Primitive.HAND_SLICED, hand.number, *ends)), out)
        return part

    # Readings.

    def _reading(self, node: Expr, out: list[flat.Step]) -> Expr:
        if may_skip(node) and any(map(self.has_to_do, node.args[1:])):
            return self._guarded(node, out)
        match node:
            case Apply(name="item", args=[items, place]):
                return self._item(node.type, self.held(items, out), self._steady(place, out), out)
            case Apply(name="add" | "subtract") if node.type == INT:
                return self._sum_of_sums(node, out)
            case Apply(args=[items]) if fold_of(node):
                return self._read_whole(node.with_args(self.held(items, out)), out)
            case Compare(args=[Apply(name="item", args=[items, place]), other]) if (
                _is_dealt(items) and not other.effects
            ):
                # What is asked of a card tells fewer of them apart than the card itself would.
                each = self.emitter.temporary("each", items.type.inner)
                answers = Each(list_of(BOOL), each.name, items, node.with_args(each, self._steady(other, out)))
                return self._item(BOOL, as_hand(self.emitter, answers, out), self._steady(place, out), out)
            case Compare(labels=["in" | "not_in"], args=[wanted, items]) if is_list(items.type):
                wanted, items = self._steady(wanted, out), self.held(items, out)
                if not has_hands(items):
                    return node.with_args(wanted, items)
                is_in = self._read_whole(Apply(BOOL, "any", matches_of(self.emitter, wanted, items)), out)
                return is_in if node.labels == ("in",) else negated(is_in)
        if may_skip(node):
            return self._made(node.with_args(self.without_draws(node.args[0], out), *node.args[1:]), out)
        return self._made(self._of_operands(node, out), out)

    def _steady(self, node: Expr, out: list[flat.Step]) -> Expr:
        """A value that may be worked out any number of times, or never."""
        value = self.without_draws(node, out)
        return self.emitter.kept("value", value, out) if self.emitter.is_risky(value) else value

    def _guarded(self, node: Expr, out: list[flat.Step]) -> Expr:
        """Operands that may be skipped are read anyway if that is safe, since their readings can then be joined."""
        node = node.with_args(self.without_draws(node.args[0], out), *node.args[1:])
        if not is_list(node.type) or self.emitter.is_ahead:
            try:
                with self.emitter.ahead(out) as early:
                    return self._of_operands(node, early)
            except Unsafe:
                if self.emitter.is_ahead:
                    raise
        if isinstance(node, Conditional):
            return self.expanded(self._conditional(node, out))
        if isinstance(node, Apply):
            return self._short_circuit(node, out)
        assert isinstance(node, Compare)
        second = self.without_draws(node.args[1], out)
        rest = Compare(BOOL, node.labels[1:], second, *node.args[2:])
        return self.without_draws(Apply(BOOL, "and", compared(node.args[0], node.labels[0], second), rest), out)

    def _read_whole(self, node: Apply, out: list[flat.Step]) -> Expr:
        (items,), fold = node.args, fold_of(node)
        assert fold
        if not has_hands(items):
            return node
        if node.name == "count" and isinstance(items, Unseen):
            return size_of(self.emitter, items, out)
        if node.name in ("any", "all") and (test := amount_of(self.emitter, node.name, items)):
            base, amount = test
            if is_hand(base) and not (isinstance(base, Apply) and not all(map(is_hand, base.args))):
                found = self._summed(base, amount, TRUE, out)
                return compared(found, "greater" if node.name == "any" else "equal", ZERO)
        if fold.sorting and (is_hand(items) or is_sorted(items)):
            best = Apply(items.type, fold.sorting, items, ONE)
            return node.with_args(self._gathered_by(GATHERING, best, Apply(items.type, "list"), out))
        return self._folded(node, fold, out)

    def _summed(self, items: Expr, amount: Expr, is_test: Expr, out: list[flat.Step]) -> Expr:
        emitter = self.emitter
        each = emitter.temporary("each", items.type.inner)
        view = emitter.formula([each], substituted(amount, {ITEM: each}))
        return emitter.read(Primitive.FOLD_SUM, [as_hand(emitter, items, out).number, view, is_test], [INT], out)[0]

    def _sum_of_sums(self, node: Apply, out: list[flat.Step]) -> Expr:
        """Counts of one hand that are added together are one count, which has fewer results than they have."""
        total: Expr = ZERO
        amounts: dict[Hashable, tuple[Expr, Expr]] = {}
        for sign, term in _terms(node, "add"):
            if isinstance(term, Apply) and term.name in ("sum", "count") and self.has_to_do(term):
                term = term.with_args(self.held(term.args[0], out))
                found = amount_of(self.emitter, term.name, term.args[0]) if isinstance(term.args[0], Each) else None
                if found and isinstance(found[0], Unseen):
                    _, earlier = amounts.get(found[0].name, (None, ZERO))
                    amounts[found[0].name] = found[0], whole(sign, earlier, found[1])
                    continue
            total = whole(sign, total, self.without_draws(term, out))
        for hand, amount in amounts.values():
            total = whole("add", total, self._summed(hand, amount, FALSE, out))
        return total

    def _folded(self, node: Apply, fold: Fold, out: list[flat.Step]) -> Expr:
        found = self._gathered_by(fold, node.args[0], node, out)
        return node.with_args(found, *node.args[1:]) if fold.keeps_items else found

    def _loop_of(self, fold: Fold, items: Expr, node: Apply) -> Loop:
        kind = items.type if fold.keeps_items else node.type
        item, so_far = self.variables.fresh("each", items.type.inner), self.variables.fresh("so_far", kind)
        step = flat.Set(so_far, fold.step(so_far, item, *node.args[1:]))
        final = None if fold.final is None else [Literal(kind, fold.final)]
        starts = [Literal(kind, fold.start)]
        return Loop(item, items, (step,), [so_far], starts, fold is GATHERING, fold.is_idempotent, final)

    def _gathered_by(self, fold: Fold, items: Expr, node: Apply, out: list[flat.Step]) -> Expr:
        loop = self._loop_of(fold, items, node)
        trial: list[flat.Step] = []
        try:
            (found,) = self.folder.folded(loop, trial)
        except (Unfoldable, Unsafe):
            if self.emitter.is_ahead:
                raise Unsafe from None
            self.emitter.in_place.update(self.emitter.hands_in(items) if fold is GATHERING else ())
            if isinstance(items, Apply):
                items = items.with_args(*[self._concrete(arg, out) for arg in items.args])
            while isinstance(items, Each) and has_hands(items):
                loop = self.folder.through(items, loop)
                items = loop.items
            self.step(flat.Set(loop.variables[0], loop.starts[0]), out)
            self.round_by_round(flat.Repeat(loop.item, items, loop.steps), out)
            return self.emitter.kept("folded", self.without_draws(loop.variables[0], out), out)
        out += trial
        return found

    def round_by_round(self, loop: flat.Repeat, out: list[flat.Step]) -> None:
        """A loop that stays one, and makes its readings in each round."""
        raise NotImplementedError

    def _item(self, kind: Type, items: Expr, place: Expr, out: list[flat.Step]) -> Expr:
        emitter = self.emitter
        if simple := self._item_of_list(items, place):
            return self.without_draws(simple, out)
        loop = self._loop_of(GATHERING, items, Apply(items.type, "list"))
        if is_hand(items) and not is_sorted(items):
            hand = as_hand(emitter, items, out)
            if not _is_dealt(hand):
                raise emitter.needs_listing(hand)
            found, _ = self.folder.in_order(loop, Sorted(self._sliced(hand, place, place, out=out), 0), out)
            return Apply(kind, "item", found, ONE)
        if not is_sorted(items):
            return Apply(kind, "item", self._concrete(items, out), place)
        hand, direction, first, last = as_sorted(emitter, items, out)
        before = whole("subtract", first, ONE)
        at = whole("add", place, before)
        found, seen = self.folder.in_order(
            loop, Sorted(hand, direction, at, whole("min", at, last) if last else at), out
        )
        return Apply(kind, Primitive.HAND_ONLY, found, whole("subtract", seen, before), place)


def _terms(node: Expr, sign: str) -> list[tuple[str, Expr]]:
    """Each with the operation that takes it into the sum."""
    if not isinstance(node, Apply) or node.name not in ("add", "subtract"):
        return [(sign, node)]
    return [*_terms(node.args[0], sign), *_terms(node.args[1], "add" if node.name == sign else "subtract")]


def _is_dealt(node: Expr) -> bool:
    return isinstance(node, Unseen) and node.order is Order.DEALT and node.is_whole
