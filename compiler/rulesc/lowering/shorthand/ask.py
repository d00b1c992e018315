"""A choice as an expression, whose value is the answer."""

from __future__ import annotations

from typing import Self

from ...model.effects import Effects
from ...model.expressions import Apply, Conditional, Expr
from ...model.rules import Function
from ...model.steps import ChoiceStep, May, has_habit, own_effects_of
from ...model.types import BOOL, Type
from ...program.primitives import Primitive


class Asking(Apply):
    """Some operation on the choice `step` of `owner`. Options are offered by position, a `may` as true and false.

    The first operands are the list, with any least and most.
    """

    __slots__ = ("owner", "step")

    def __init__(self, type: Type, name: str, owner: Function, step: ChoiceStep, *args: Expr) -> None:
        super().__init__(type, name, *args)
        self.owner, self.step = owner, step
        self.effects |= self.own_effects

    def _rebuilt(self, args: tuple[Expr, ...]) -> Self:
        return type(self)(self.type, self.name, self.owner, self.step, *args)

    @property
    def offer(self) -> tuple[Expr, ...]:
        return self.args[: 1 if isinstance(self.step, May) or self.step.how_many is None else 3]


class Ask(Asking):
    """The answer. After the offer come any habit, and then the values that the wording shows.

    Each operand is read more than once or not at all, so none of them rolls.
    """

    __slots__ = ()

    @property
    def own_effects(self) -> Effects:
        return own_effects_of(self.step)

    @property
    def habit(self) -> Expr | None:
        return self.args[len(self.offer)] if has_habit(self.step) else None

    @property
    def shown(self) -> tuple[Expr, ...]:
        return self.args[len(self.offer) + has_habit(self.step) :]

    def unworded(self) -> Expr:
        """For odds, whose states should not hold what only the wording reads."""
        return self.with_args(*self.args[: len(self.args) - len(self.shown)])

    def settled(self) -> Expr:
        """The answer where nobody is asked. It has no effects, and no operand that is skipped but by a condition."""
        if isinstance(self.step, May) and self.habit:
            return self.habit

        def asking(kind: Type, name: str, *habit: Expr) -> Expr:
            return Asking(kind, name, self.owner, self.step, *self.offer, *habit)

        unasked = asking(self.type, Primitive.ASK)
        if self.habit is None:
            return unasked
        return Conditional(
            self.type, asking(BOOL, Primitive.BY_HABIT), asking(self.type, Primitive.USUAL, self.habit), unasked
        )
