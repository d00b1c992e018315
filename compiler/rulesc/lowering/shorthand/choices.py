"""Each choice as an `Ask`, with the simple steps that act on its answer."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ...model.expressions import Apply, Compare, Conditional, Expr, Literal, Variable
from ...model.places import Place
from ...model.rules import Function
from ...model.steps import (
    About,
    Case,
    Cases,
    ChoiceStep,
    Choose,
    May,
    Select,
    Step,
    count_limits,
    has_habit,
    message_values,
    takes_just_one,
)
from ...model.types import BOOL, INT, Type, list_of
from ...program.primitives import Primitive
from .ask import Ask
from .stores import Stores, is_steady

_YES_OR_NO = Literal(list_of(BOOL), (True, False))
_POSITIONS = list_of(INT)
_ZERO = Literal(INT, 0)


class ChoiceExpander:
    """Each method adds its steps to `out`. `block` expands the steps inside a choice."""

    def __init__(self, owner: Function, stores: Stores, block: Callable[[Iterable[Step]], tuple[Step, ...]]) -> None:
        self._owner = owner
        self._stores = stores
        self._block = block

    def may(self, step: May, out: list[Step]) -> None:
        taken = self._ask(BOOL, step, _YES_OR_NO, step.habit, out)
        if step.condition:
            parts = (
                step.condition.args
                if isinstance(step.condition, Apply) and step.condition.name == "and"
                else [step.condition]
            )
            taken = Apply(BOOL, "and", *parts, taken)
        out.append(Cases((Case(taken, self._block(step.steps)),), self._block(step.otherwise), _about(step)))

    def select(self, step: Select, out: list[Step]) -> None:
        offered = self._steady("offered", step.items, out)
        answer = self._ask(offered.type if step.how_many else offered.type.inner, step, offered, step.habit, out)
        target = Variable(self._stores.variables[step.name].type, step.name)
        out += self._stores.store(Place(step.name, (), target), answer, _about(step))

    def choose(self, step: Choose, out: list[Step]) -> None:
        options = list(enumerate(step.options, 1))
        offered: Expr = Literal(_POSITIONS, tuple(position for position, _ in options))
        if any(option.condition for option in step.options):
            offered = _positions([option.condition or Literal(BOOL, True) for option in step.options])
            offered = self._stores.kept("offered", offered, out)
        answer = self._ask(_POSITIONS if step.how_many else INT, step, offered, _habit_of(step, offered), out)
        if not step.how_many and not takes_just_one(step):
            answer = Conditional(INT, Compare(BOOL, ("greater",), Apply(INT, "count", offered), _ZERO), answer, _ZERO)
        chosen = self._stores.kept("chosen", answer, out)
        about = _about(step)._replace(is_answered=True)
        if step.how_many:
            for position, option in options:
                if option.steps:
                    case = Case(Compare(BOOL, ("in",), Literal(INT, position), chosen), self._block(option.steps))
                    out.append(Cases((case,), (), about))
                    about = about._replace(span=None)
            return
        cases = [
            Case(Compare(BOOL, ("equal",), chosen, Literal(INT, at)), self._block(each.steps)) for at, each in options
        ]
        otherwise = cases.pop().steps if takes_just_one(step) else ()
        out += [Cases(tuple(cases), otherwise, about)] if cases else otherwise

    def _ask(self, kind: Type, step: ChoiceStep, offered: Expr, habit: Expr | None, out: list[Step]) -> Expr:
        count = None if isinstance(step, May) else step.how_many
        limits = [self._steady("count", end, out) for end in count_limits(count)] if count else []
        operands = [offered, *limits[:1], *limits[-1:], *([habit] if habit else []), *message_values(step)]
        return Ask(kind, Primitive.ASK, self._owner, step, *operands)

    def _steady(self, hint: str, value: Expr, out: list[Step]) -> Expr:
        return value if is_steady(value, ()) else self._stores.kept(hint, value, out)


def _about(step: ChoiceStep) -> About:
    """Its `say` is the question by now."""
    return step.about._replace(say=None)


def _positions(conditions: list[Expr]) -> Expr:
    return Apply(_POSITIONS, Primitive.POSITIONS, *conditions)


def _habit_of(step: Choose, offered: Expr) -> Expr | None:
    """With a `count` it is those that are wanted, which the runtime makes up to the least and cuts to the most."""
    if not has_habit(step):
        return None
    wishes = []
    for position, option in enumerate(step.options, 1):
        wish = option.habit or Literal(BOOL, False)
        if option.habit and option.condition:
            wish = Apply(BOOL, "and", Compare(BOOL, ("in",), Literal(INT, position), offered), wish)
        wishes.append(wish)
    if step.how_many:
        return _positions(wishes)
    return Apply(INT, "item", Apply(_POSITIONS, "join", _positions(wishes), offered), Literal(INT, 1))
