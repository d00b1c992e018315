"""A choice as an expression, whose value is the answer."""

from __future__ import annotations

from typing import Self

from ...model.effects import PURE, Effects
from ...model.expressions import Apply, Expr
from ...model.rules import Function
from ...model.steps import ChoiceStep, May, has_habit, own_effects_of
from ...model.types import Type
from ...program.primitives import Primitive


class Ask(Apply):
    """One of a list, or a list of several. Options are offered by their positions, and a `may` as true and false.

    The operands are the list, any least and most, any habit, and the values that the wording shows. All are read more
    than once or not at all, so they roll nothing. One that `is_settled` is put to nobody, and goes by its habit.
    """

    __slots__ = ("is_settled", "owner", "step")

    def __init__(self, type: Type, owner: Function, step: ChoiceStep, *args: Expr, is_settled: bool = False) -> None:
        super().__init__(type, Primitive.ASK, *args)
        self.owner, self.step, self.is_settled = owner, step, is_settled
        self.effects |= self.own_effects

    def _rebuilt(self, args: tuple[Expr, ...]) -> Self:
        return type(self)(self.type, self.owner, self.step, *args, is_settled=self.is_settled)

    @property
    def own_effects(self) -> Effects:
        return PURE if self.is_settled else own_effects_of(self.step)

    @property
    def offer(self) -> tuple[Expr, ...]:
        """The list, with the least and the most if it takes several."""
        return self.args[: 1 if isinstance(self.step, May) or self.step.how_many is None else 3]

    @property
    def habit(self) -> Expr | None:
        return self.args[len(self.offer)] if has_habit(self.step) else None

    @property
    def shown(self) -> tuple[Expr, ...]:
        return self.args[len(self.offer) + has_habit(self.step) :]

    def unworded(self, is_settled: bool) -> Expr:
        """For odds, whose states should not hold what only the wording reads."""
        if is_settled and isinstance(self.step, May) and self.habit:
            return self.habit
        args = self.args[: len(self.args) - len(self.shown)]
        return Ask(self.type, self.owner, self.step, *args, is_settled=is_settled)
