"""Which rules need which others."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from .expressions import Call, Expr, Field, Variable, rule_named_by
from .rules import ROW, Function, Rule, Table, formulas_of, slots_of
from .steps import all_steps, message_values
from .types import Type

# Whatever can be followed from one to the next, and sorted.
Place = TypeVar("Place", str, tuple[str, ...])


def rules_in(expressions: Iterable[Expr]) -> set[str]:
    """The rules that expressions name, or whose rows or records they handle."""
    used = set()
    for expression in expressions:
        for node in expression.walk():
            if named := rule_named_by(node):
                used.add(named)
            if node.type.name or node.type.item:
                used |= rules_in_type(node.type)
    return used


def rules_in_type(type: Type) -> set[str]:
    rules = rules_in_type(type.item) if type.item else set()
    if type.name:
        rules.add(type.name)
    return rules


def uses(rule: Rule) -> set[str]:
    """The other rules that a rule's results depend on directly."""
    slots = slots_of(rule)
    data = [slot.default for slot in slots if slot.default]
    expressions = [expression for formula in formulas_of(rule).values() for expression in formula.expressions()]
    if isinstance(rule, Table):
        data += [cell for row in rule.rows for cell in row.cells.values() if cell.origin]
    elif isinstance(rule, Function):
        expressions += rule.expressions()
    used = rules_in([*expressions, *(datum.origin for datum in data if datum.origin)])
    return used.union(*(rules_in_type(slot.type) for slot in slots)) - {rule.id}


def fields_behind(formulas: Iterable[Function], functions: Mapping[str, Function]) -> set[str]:
    """The stored fields that some of a record's formulas read, directly or through its derived fields."""

    def parts(name: str) -> list[Field | Call]:
        nodes = (node for node in functions[name].nodes() if isinstance(node, Field | Call) and node.args)
        return [node for node in nodes if isinstance(owner := node.args[0], Variable) and owner.name == ROW]

    def derived(name: str) -> list[str]:
        return [node.name for node in parts(name) if isinstance(node, Call)]

    used = reachable(derived, [formula.id for formula in formulas])
    return {node.name for name in used for node in parts(name) if isinstance(node, Field)}


def beside_the_steps(function: Function) -> list[Expr]:
    """What is evaluated about a function without changing its result: in its wording, examples and grids."""
    said = [value for step in all_steps(function.steps) for value in message_values(step)]
    if function.say:
        said += function.say.variables()
    return [
        *said,
        *(grid.show for grid in function.grids),
        *(chance.condition for case in function.examples for chance in case.odds),
        *(expected.part for case in function.examples for expected in case.expect if expected.part),
    ]


def mentions(rule: Rule) -> set[str]:
    """The other rules that a rule's generated code needs."""
    if isinstance(rule, Function):
        return uses(rule) | rules_in(beside_the_steps(rule))
    return uses(rule)


def users_of(rules: Iterable[Rule], needs: Callable[[Rule], set[str]] = uses) -> Callable[[str], Iterable[str]]:
    """A function from a rule's id to the ids of the rules that need it directly."""
    users: dict[str, list[str]] = {}
    for rule in rules:
        for used in needs(rule):
            users.setdefault(used, []).append(rule.id)
    return lambda name: users.get(name, ())


def reachable(leads_to: Callable[[Place], Iterable[Place]], starts: Iterable[Place]) -> list[Place]:
    """`starts` and all that they lead to, nearest first."""
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for name in found:
        fresh = sorted(set(leads_to(name)) - seen)
        found += fresh
        seen.update(fresh)
    return found
