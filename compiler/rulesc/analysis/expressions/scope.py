"""The variables at one point of a rule: their types, which are set, and which are known not to be `none`."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from copy import copy
from typing import NamedTuple

from ...diagnostics import Span
from ...model.expressions import Apply, Compare, Expr, Known, Literal, structure_of, variables_in
from ...model.places import place_of
from ...model.rules import Slot
from ...model.types import NONE, Type
from ..values.terms import LocalTerms


class Guard(NamedTuple):
    """An expression that is not `none` for as long as these variables keep their values."""

    structure: Hashable
    variables: frozenset[str]
    # The one field of the one variable that it is in, if it is so simple.
    field: str | None = None


class Scope:
    """`inner_types`, `loop_items`, `ready` and `guards` belong to one point of the rule. Its copies share all else."""

    def __init__(self, inputs: dict[str, Slot] | None = None, terms: LocalTerms | None = None) -> None:
        # A function's inputs, which grow by the shared inputs of what it calls. None outside a function.
        self.inputs = inputs
        self.terms = terms or {}
        self.types: dict[str, Type] = {name: slot.type for name, slot in (inputs or {}).items()}
        # Where each variable that the steps set is first set.
        self.set_at: dict[str, Span] = {}
        # Names that stand for a part of something: a row's cells, or a result's outputs.
        self.aliases: dict[str, Callable[[], Expr]] = {}
        # Rows that may be named without their table.
        self.rows: dict[str, Expr] = {}
        self.read: set[str] = set()
        self.list_variables: dict[str, Slot] = {}
        # The variables of the lists being made around this point, as `x` in `[x for x in items]`.
        self.inner_types: dict[str, Type] = {}
        # The items of the `for` steps around this point.
        self.loop_items: frozenset[str] = frozenset()
        # The variables that have a value on every path to this point.
        self.ready = frozenset(self.types)
        self.guards: frozenset[Guard] = frozenset()
        # In a random result, naming other results rolls them.
        self.is_in_result = False
        # Inside an effect: the ids that its own variables have in the procedure, by the ids that it writes.
        self.own_ids: Mapping[str, str] = {}
        self.applied_at: Span | None = None
        # Whether the expression is one that may start with a call which updates.
        self.may_update = False
        # Only for prose, and not inside a list or a branch of it that has guards of its own.
        self._assumes_all_guards = False

    def copy(self) -> Scope:
        return copy(self)

    def for_prose(self) -> Scope:
        """Prose may name any variable, even one that may have no value here, which is then given by its label."""
        scope = self.copy()
        scope.inputs = None
        scope.ready = frozenset(self.types) | frozenset(self.set_at)
        scope._assumes_all_guards = True
        return scope

    def assuming(self, condition: Expr, holds: bool = True) -> Scope:
        guards = guards_from(condition, holds)
        if not guards:
            return self
        scope = self.copy()
        scope.guards = self.guards | guards
        scope._assumes_all_guards = False
        return scope

    def variable(self, name: str) -> str:
        """The id of the variable that is written so."""
        return name if name in self.inner_types else self.own_ids.get(name, name)

    def after_setting(self, name: str, field: str | None = None) -> Scope:
        """With a `field`, the variable's others are as they were."""
        scope = self.copy()
        scope.ready = self.ready | {name}
        scope.guards = frozenset(
            guard
            for guard in self.guards
            if name not in guard.variables or (field and guard.field not in (None, field))
        )
        scope._assumes_all_guards = False
        return scope

    def meeting(self, other: Scope) -> Scope:
        """What holds whichever of two paths was taken."""
        scope = self.copy()
        scope.ready, scope.guards = self.ready & other.ready, self.guards & other.guards
        return scope

    def narrowed(self, expression: Expr) -> Expr:
        """The expression, marked as `Known` if it is optional and a guard shows that it has a value."""
        if not expression.type.optional or expression.type == NONE:
            return expression
        if self._assumes_all_guards or (self.guards and guard_of(expression) in self.guards):
            return Known(expression.type.required, expression)
        return expression


def guard_of(expression: Expr) -> Guard:
    place = place_of(expression)
    is_simple = place and all(isinstance(key, str | Literal) for key in place.path)
    return Guard(
        structure_of(expression), frozenset(variables_in(expression)), place.field if place and is_simple else None
    )


def guards_from(condition: Expr, holds: bool) -> frozenset[Guard]:
    """What cannot be `none`, given that the condition is true, or given that it is false."""
    if isinstance(condition, Compare) and len(condition.args) == 2:
        others = [side for side in condition.args if not (isinstance(side, Literal) and side.type == NONE)]
        if len(others) == 1 and not others[0].effects and condition.labels[0] == ("unequal" if holds else "equal"):
            return frozenset([guard_of(others[0])])
    if isinstance(condition, Apply):
        if condition.name == "not":
            return guards_from(condition.args[0], not holds)
        if condition.name in ("and", "or"):
            found = [guards_from(arg, holds) for arg in condition.args]
            every_one_counts = (condition.name == "and") == holds
            return frozenset.union(*found) if every_one_counts else frozenset.intersection(*found)
    return frozenset()


def meeting_of(ends: Iterable[Scope | None]) -> Scope | None:
    """After whichever of some paths was taken. One that stops has no end."""
    met = None
    for end in filter(None, ends):
        met = end.meeting(met) if met else end
    return met
