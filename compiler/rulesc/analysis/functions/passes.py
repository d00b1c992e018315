"""What the passes over one procedure's steps share. Some things are learnt late, so passes repeat until none is."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...diagnostics import Fault, Note, Report
from ...model.expressions import Expr
from ...model.rules import Slot
from ...model.types import UNKNOWN, Type, fits, join
from ...source.yaml.tree import Node, Scalar
from ..expressions.environment import Environment
from ..expressions.excerpt import Excerpt
from ..expressions.scope import Guard, Scope
from ..expressions.type_checker import TypeChecker, check_expression
from ..expressions.type_rules import FAULTY
from ..faults import FaultTracker
from ..prose_queue import ProseQueue


@dataclass
class Learnt:
    """What each pass hands on to the next."""

    rule: str
    updates: tuple[str, ...]
    # The widest type that each variable may take, where one is declared.
    declared: dict[str, Type]
    # The guards that hold on coming to a loop or to effects, and not on coming round again.
    lost_guards: dict[Node, set[Guard]] = field(default_factory=dict)
    loops_in_place: set[Node] = field(default_factory=set)
    # The variables of the effects, each by the key of its effect and the key that first sets it.
    own_variables: dict[tuple[Scalar, Scalar], Slot] = field(default_factory=dict)


class Pass:
    """Only the last knows all the types, so each has its own faults and prose, and those of the others are dropped."""

    def __init__(self, environment: Environment, learnt: Learnt) -> None:
        self.environment = environment
        self.learnt = learnt
        self.faults = FaultTracker(Report())
        self.prose = ProseQueue()
        self.needs_another = False

    def expression(self, node: Node, scope: Scope, wanted: Type | None, what: str | None) -> Expr:
        expression = check_expression(self.environment, self.faults, node, scope, wanted, what)
        if expression is FAULTY:
            note_as_read(node, scope)
        return expression

    def items(self, node: Node, scope: Scope, what: str) -> Expr:
        """The list to go through, or to choose from."""
        try:
            excerpt = Excerpt.of(node)
            tree = excerpt.parse(self.environment.declarations)
            return TypeChecker(self.environment, excerpt, self.faults).items(tree, scope, what)
        except Fault as fault:
            self.faults.add(fault)
            return FAULTY

    def widen(self, written: Node, name: str, assigned: Type, scope: Scope) -> None:
        """Makes a variable's type wide enough for a value that it is set to."""
        if assigned.leaf == UNKNOWN:
            return
        before, declared = scope.types.get(name), self.learnt.declared.get(name)
        if before is None:
            scope.types[name] = assigned
            return
        both = join(before, assigned)
        if both is None or (declared and not fits(assigned, declared)):
            shown = next((key for key, own in scope.own_ids.items() if own == name), name)
            message = f"`{shown}` is {before.described()} elsewhere, and here it would be {assigned.described()}"
            note = Note(f"`{shown}` is first set here", scope.set_at.get(name, written.span))
            hint = "a variable has one type; use another variable"
            self.faults.add(Fault.at("type-mismatch", message, written.span, hint, note))
        elif both != before:
            scope.types[name] = both
            self.needs_another = True  # earlier steps were checked with the narrower type

    def lose_guards(self, step: Node, head: Scope, after: Scope | None) -> None:
        """For steps that start from `head`, and may be gone through again."""
        if after and (gone := head.guards - after.guards):
            self.learnt.lost_guards.setdefault(step, set()).update(gone)
            self.needs_another = True

    def without_lost_guards(self, step: Node, scope: Scope) -> Scope:
        head = scope.copy()
        head.guards = scope.guards.difference(self.learnt.lost_guards.get(step, ()))
        return head


def note_as_read(faulty: Node, scope: Scope) -> None:
    """It may not even have parsed, so whatever it mentions counts as read."""
    scope.read.update(
        scope.variable(name) for name in (*scope.types, *scope.set_at, *scope.own_ids) if name in faulty.span.text
    )
