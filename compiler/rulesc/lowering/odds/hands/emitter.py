"""Writes the steps that make and read hands, and keeps track of which hands have to do with each other."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager

from ....model.expressions import Apply, Expr, Field, Known, Variable, variables_in
from ....model.rules import Ruleset
from ....model.types import INT, Type
from ....program.primitives import Primitive
from ... import flat
from ...risks import Risks
from ...shorthand.ask import Asking
from ...shorthand.checked import Checked
from .nodes import Closure, Order, Sure, Unseen, really_rolls, rewritten

_MAY_REFUSE = (
    *(
        Primitive.HAND_POOL,
        Primitive.HAND_ANY_POOL,
        Primitive.HAND_DECK,
        Primitive.ODDS_OF_STOCK,
        Primitive.ODDS_OF_NOTHING,
    ),
    *(Primitive.HAND_SLICED, Primitive.HAND_PRESENT, Primitive.HAND_ONLY),
)


class NeedsListing(Exception):
    """The hands that come of these rolls are needed whole, and perhaps `in_order`."""

    def __init__(self, seeds: set[Hashable], in_order: bool = True) -> None:
        self.seeds, self.in_order = seeds, in_order


class Unsafe(Exception):
    """A step that could refuse the call, or that rolls, was to be put where the rule might not have reached it."""


class _Risks(Risks):
    """For work that is done ahead of its place, where a guard may not hold."""

    def _is_risky(self, node: Expr) -> bool:
        if isinstance(node, Closure):
            return not all(map(self.is_safe, flat.every_step(node.steps)))
        if isinstance(node, Apply) and isinstance(node.name, Primitive) and not isinstance(node, Asking | Checked):
            return node.name in _MAY_REFUSE
        return isinstance(node, Known) or (not isinstance(node, Sure) and super()._is_risky(node))

    def is_safe(self, step: flat.Step) -> bool:
        if isinstance(step, flat.Require | flat.SetPart | flat.Flag | flat.Stop):
            return False
        return not any(map(self.parts_of, flat.expressions_in(step)))


class Emitter:
    """A *seed* is a roll that makes a hand. Hands are *kin* if one is made from another, or they are read together."""

    def __init__(self, ruleset: Ruleset, variables: flat.Variables) -> None:
        self.ruleset = ruleset
        self.variables = variables
        self.risks = _Risks(ruleset)
        self.place = ""
        self.is_ahead = False
        # The made-up variables that only one step sets.
        self.temporaries: set[str] = set()
        # By the variable of each hand: those of all its kin.
        self.kin: dict[str, set[str]] = {}
        # The hands whose places matter, in one that they are cut from or joined into.
        self.in_place: set[str] = set()
        self._seeds: dict[str, Hashable] = {}

    def is_risky(self, node: Expr) -> bool:
        return bool(self.risks.parts_of(node))

    def temporary(self, hint: str, kind: Type) -> Variable:
        variable = self.variables.fresh(hint, kind)
        self.temporaries.add(variable.name)
        return variable

    def emit(self, step: flat.Step, out: list[flat.Step]) -> None:
        if self.is_ahead and not self.may_go_ahead(step):
            raise Unsafe
        out.append(step)

    def may_go_ahead(self, step: flat.Step) -> bool:
        rolls = any(map(really_rolls, flat.every_expression([step])))
        return not rolls and all(map(self.risks.is_safe, flat.every_step([step])))

    @contextmanager
    def ahead(self, out: list[flat.Step]) -> Iterator[list[flat.Step]]:
        """For steps that the rule may not need. Either all of them are added to `out`, or it raises `Unsafe`."""
        was_ahead, self.is_ahead = self.is_ahead, True
        trial: list[flat.Step] = []
        try:
            yield trial
        finally:
            self.is_ahead = was_ahead
        out += trial

    def kept(self, hint: str, value: Expr, out: list[flat.Step]) -> Variable:
        variable = self.temporary(hint, value.type)
        self.emit(flat.Set(variable, value), out)
        return variable

    def hand(
        self, kind: Type, order: Order, is_whole: bool, *kin: Unseen, seed: Hashable = None, origin: Expr | None = None
    ) -> Unseen:
        hand = Unseen(kind, self.temporary("hand", INT).name, order, is_whole, origin)
        self.kin[hand.name] = {hand.name}
        if seed:
            self._seeds[hand.name] = seed
        self.relate(hand, *kin)
        return hand

    def relate(self, *hands: Unseen) -> None:
        together = set[str]().union(*(self.kin[hand.name] for hand in hands))
        self.kin.update(dict.fromkeys(together, together))

    def seeds_of(self, name: str) -> set[Hashable]:
        return {self._seeds[other] for other in self.kin[name] if other in self._seeds}

    def needs_listing(self, hand: Variable) -> NeedsListing:
        return NeedsListing(self.seeds_of(hand.name))

    def make(self, hand: Unseen, method: Primitive, *operands: Expr, out: list[flat.Step]) -> Unseen:
        """`schedule` adds what is known to the operands and to the outputs."""
        self.emit(flat.Draw(hand.number, Apply(INT, method, *operands), self.place, (hand.number,)), out)
        return hand

    def read(
        self, fold: Primitive, operands: Sequence[Expr], kinds: Sequence[Type], out: list[flat.Step]
    ) -> list[Expr]:
        """Gives the values that the fold comes to."""
        found = tuple(self.temporary("found", kind) for kind in kinds)
        source = Apply(INT, Primitive.HAND_READ, Apply(INT, fold, *operands))
        self.emit(flat.Draw(Variable(INT, ""), source, self.place, found), out)
        return list(found)

    def closure(self, own: Sequence[Variable], steps: flat.Steps, outputs: Sequence[Variable] | None) -> Closure:
        """A routine of `own`, which is first given whatever else its steps read.

        A field is given by itself, so that states which differ only in the rest of the record share one count.
        """
        inner = flat.written_by(steps) | {variable.name for variable in own}
        outer = flat.read_by(steps) - inner
        fields: dict[tuple[str, str], tuple[Variable, Expr]] = {}

        def apart(node: Expr) -> Expr:
            owner = node.args[0] if isinstance(node, Field) else None
            if isinstance(node, Field) and isinstance(owner, Variable) and owner.name in outer:
                if (owner.name, node.name) not in fields:
                    fields[owner.name, node.name] = self.temporary(node.name, node.type), node
                return fields[owner.name, node.name][0]
            return node.with_args(*map(apart, node.args)) if node.args else node

        steps = rewritten(steps, apart)
        given = [(self.variables.get(name),) * 2 for name in sorted(outer & flat.read_by(steps))] + [*fields.values()]
        return Closure([*(name for name, _ in given), *own], steps, outputs, *(value for _, value in given))

    def formula(self, own: Sequence[Variable], value: Expr) -> Closure:
        return self.closure(own, (flat.Set(self.temporary("value", value.type), value),), None)

    def hands_in(self, node: Expr) -> list[str]:
        return sorted(variables_in(node) & self.kin.keys())
