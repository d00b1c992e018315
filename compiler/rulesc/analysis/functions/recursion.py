"""Mutually recursive random results. They are read together, since each needs the others."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from ...diagnostics import Note, Report, listing
from ...model.expressions import Apply, Call, Compare, Conditional, Each, Expr, Pick
from ...model.rules import Function
from ...model.uses import reachable
from ...source.yaml.tree import Entries, Items, Node, Scalar, named
from ..declarations import Declarations

_EXPRESSION = re.compile(r"\{\{|\{([^{}]*)\}")
# A name that is not after a dot, with the bracket of a call if it has one.
_NAME = re.compile(r"(?<![\w.])([^\s+\-*/%()\[\],.<>=!]+)\s*(\(?)")


class RecursiveGroups:
    """Found from the text of the rules, before any is read."""

    def __init__(self, declarations: Declarations) -> None:
        self._declarations = declarations

    def members(self, name: str) -> Sequence[str]:
        """The rules that may both lead to this one and be led to by it, itself among them, in the order written."""
        return self._groups[name]

    @cached_property
    def _groups(self) -> dict[str, list[str]]:
        """Kosaraju's algorithm: order the rules by when a search has done with each, then search backwards."""
        names = [name for name in self._declarations.bodies if self._declarations.has_results(name)]
        leads_to = {name: sorted(self._mentioned_by(name)) for name in names}
        users: dict[str, list[str]] = {name: [] for name in names}
        for name in names:
            for other in leads_to[name]:
                users[other].append(name)
        order = {name: position for position, name in enumerate(names)}
        groups: dict[str, list[str]] = {}

        def unplaced_users(member: str) -> list[str]:
            return [user for user in users[member] if user not in groups]

        for name in reversed(_in_order_of_finishing(leads_to)):
            if name not in groups:
                found = reachable(unplaced_users, [name])
                groups |= dict.fromkeys(found, sorted(found, key=order.__getitem__))
        return groups

    def _mentioned_by(self, name: str) -> set[str]:
        body = self._declarations.bodies[name]
        inputs = {named(slot)[0].text for slot in body.items("inputs")}
        expressions = [inside for text in _texts_in(body.values["results"]) for inside in _EXPRESSION.findall(text)]
        words = (found for expression in (body.text("roll"), *expressions) for found in _NAME.findall(expression))
        return {word for word, call in words if self._declarations.has_results(word) and (call or word not in inputs)}


def _in_order_of_finishing(leads_to: Mapping[str, Sequence[str]]) -> list[str]:
    finished, seen = [], set()
    for start in leads_to:
        stack = [] if start in seen else [(start, iter(leads_to[start]))]
        seen.add(start)
        while stack:
            _, others = stack[-1]
            if (other := next((other for other in others if other not in seen), None)) is None:
                finished.append(stack.pop()[0])
            else:
                seen.add(other)
                stack.append((other, iter(leads_to[other])))
    return finished


def _texts_in(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield node.text
    elif isinstance(node, Items | Entries):
        for part in node.items if isinstance(node, Items) else node.values.values():
            yield from _texts_in(part)


def with_recursion_marked(functions: Mapping[str, Function], report: Report) -> list[Function]:
    """The members of one recursive group, now that their calls are known. Reports those that can never end."""
    callees = {
        name: {node.name for node in function.nodes() if isinstance(node, Call)} & functions.keys()
        for name, function in functions.items()
    }
    endless = set(functions)
    while ending := {name for name in endless if _can_end(functions[name], endless)}:
        endless -= ending
    if endless:
        first, *others = (function for name, function in functions.items() if name in endless)
        message = f"`{first.id}` can never end: each of its results rolls {listing(sorted(endless), 'or')} again"
        notes = [Note(f"`{other.id}` is defined here", other.header.span) for other in others[:2]]
        report.error("cycle", message, first.header.span, "add a result that does not", *notes)
    return [
        function._replace(in_circle=name in reachable(callees.__getitem__, callees[name]))
        for name, function in functions.items()
    ]


def _can_end(function: Function, endless: set[str]) -> bool:
    value = function.value
    assert value
    if not isinstance(value, Pick):
        return not _always_calls(value, endless)
    possible = (result for result, covered in zip(value.results, value.ranges) if covered)
    return not _always_calls(value.key, endless) and not all(_always_calls(result, endless) for result in possible)


def _always_calls(node: Expr, rules: set[str]) -> bool:
    if isinstance(node, Call) and node.name in rules:
        return True
    if isinstance(node, Conditional) and all(_always_calls(branch, rules) for branch in node.args[1:]):
        return True
    operands = node.args
    if isinstance(node, Conditional | Each) or (isinstance(node, Apply) and node.name in ("and", "or")):
        operands = node.args[:1]
    elif isinstance(node, Compare):
        operands = node.args[:2]
    return any(_always_calls(operand, rules) for operand in operands)
