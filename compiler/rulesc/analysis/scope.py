"""The variables at one point of a rule: their types, which are set, and which are known not to be `none`."""

from __future__ import annotations

from collections.abc import Hashable
from copy import copy
from typing import NamedTuple

from ..diagnostics import Span
from ..model.expressions import Apply, Compare, Expr, Known, Literal, variables_in
from ..model.rules import Slot
from ..model.types import NONE, Type
from .slots import Terms


class Guard(NamedTuple):
    """An expression that is not `none` for as long as these variables keep their values."""

    structure: Hashable
    variables: frozenset[str]


class Scope:
    """`inner_types`, `ready` and `guards` belong to one point of the rule. All else is shared by its copies."""

    def __init__(self, inputs: dict[str, Slot] | None = None, terms: Terms | None = None) -> None:
        # A function's inputs, which grow by the shared inputs of what it calls. None outside a function.
        self.inputs = inputs
        self.terms = terms or {}
        self.types: dict[str, Type] = {name: slot.type for name, slot in (inputs or {}).items()}
        # Where each variable that the steps set is first set.
        self.set_at: dict[str, Span] = {}
        # Names that stand for a part of something: a row's cells, or a result's outputs.
        self.aliases: dict[str, Expr] = {}
        self.read: set[str] = set()
        self.list_variables: dict[str, Slot] = {}
        # The variables of the lists being made around this point, as `x` in `[x for x in items]`.
        self.inner_types: dict[str, Type] = {}
        self.ready = frozenset(self.types)
        self.guards: frozenset[Guard] = frozenset()

    def copy(self) -> Scope:
        return copy(self)

    def assuming(self, condition: Expr, holds: bool = True) -> Scope:
        guards = guards_from(condition, holds)
        if not guards:
            return self
        twin = self.copy()
        twin.guards = self.guards | guards
        return twin

    def after_setting(self, name: str) -> Scope:
        twin = self.copy()
        twin.ready = self.ready | {name}
        twin.guards = frozenset(guard for guard in self.guards if name not in guard.variables)
        return twin

    def meeting(self, other: Scope) -> Scope:
        """What holds whichever of two paths was taken."""
        twin = self.copy()
        twin.ready, twin.guards = self.ready & other.ready, self.guards & other.guards
        return twin

    def narrowed(self, expression: Expr) -> Expr:
        if expression.type.optional and expression.type != NONE and self.guards and guard_of(expression) in self.guards:
            return Known(expression.type.required, expression)
        return expression


def _structure(node: Expr) -> Hashable:
    if isinstance(node, Known):
        return _structure(node.args[0])
    details = [getattr(node, name, None) for name in ("name", "labels", "value", "pool")]
    return type(node).__name__, *details, *map(_structure, node.args)


def guard_of(expression: Expr) -> Guard:
    return Guard(_structure(expression), frozenset(variables_in(expression)))


def guards_from(condition: Expr, holds: bool) -> frozenset[Guard]:
    if isinstance(condition, Compare) and len(condition.args) == 2:
        others = [side for side in condition.args if not (isinstance(side, Literal) and side.type == NONE)]
        if len(others) == 1 and not others[0].rolls and condition.labels[0] == ("unequal" if holds else "equal"):
            return frozenset([guard_of(others[0])])
    if isinstance(condition, Apply):
        if condition.name == "not":
            return guards_from(condition.args[0], not holds)
        if condition.name in ("and", "or"):
            found = [guards_from(arg, holds) for arg in condition.args]
            every_one_counts = (condition.name == "and") == holds
            return frozenset.union(*found) if every_one_counts else frozenset.intersection(*found)
    return frozenset()
