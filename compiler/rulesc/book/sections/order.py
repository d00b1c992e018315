"""Where the rules rely on an order, which the page then has to show."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ...model.expressions import Apply, Call, Compare, Conditional, Expr, Field, Rows, Variable, unguarded
from ...model.rules import ColumnId, Function, Ruleset
from ...model.steps import Assign, all_steps
from ...wording.voice import Voice

_ORDERINGS = {"less", "at_most", "greater", "at_least"}
_BY_ORDER = ("shift", "min", "max", "clamp", "min_of", "max_of", "highest", "lowest")


class Orders(NamedTuple):
    # Their rows are compared, stepped through or taken by place.
    tables: set[str]
    # Their cells are lists, whose items are taken by place.
    columns: set[ColumnId]


_KNOWN: WeakKeyDictionary[Voice, Orders] = WeakKeyDictionary()


def orders_used(voice: Voice) -> Orders:
    if voice not in _KNOWN:
        _KNOWN[voice] = _orders_in(voice.ruleset)
    return _KNOWN[voice]


def _orders_in(ruleset: Ruleset) -> Orders:
    found = Orders(set(), set())
    nodes = [(function, node) for function in ruleset.functions.values() for node in function.nodes()]
    calls = [(function, node) for function, node in nodes if isinstance(node, Call)]
    waiting: list[tuple[Function, Expr]] = []
    for function, node in nodes:
        is_ordering = isinstance(node, Compare) and not _ORDERINGS.isdisjoint(node.labels)
        if is_ordering or (isinstance(node, Apply) and node.name in _BY_ORDER):
            found.tables.update(each.type.leaf.name for each in node.args if each.type.leaf.kind == "row")
        elif isinstance(node, Apply) and node.name == "item":
            waiting.append((function, node.args[0]))
    seen: set[Expr] = set()
    while waiting:
        function, items = waiting.pop()
        items = unguarded(items)
        if isinstance(items, Rows):
            found.tables.add(items.name)
        elif isinstance(items, Field) and items.args[0].type.kind == "row":
            found.columns.add(ColumnId(items.args[0].type.name, items.name))
        elif items not in seen:
            seen.add(items)
            waiting += _sources(ruleset, function, items, calls)
    return found


def _sources(
    ruleset: Ruleset, function: Function, items: Expr, calls: list[tuple[Function, Call]]
) -> Iterator[tuple[Function, Expr]]:
    """What a list may have been handed on from."""
    if isinstance(items, Conditional):
        yield from ((function, each) for each in items.args[1:])
    elif isinstance(items, Call) and (callee := ruleset.functions[items.name]).value:
        yield callee, callee.value
    elif isinstance(items, Variable):
        for step in all_steps(function.steps):
            if isinstance(step, Assign) and step.name == items.name and not step.path:
                yield function, step.value
        for caller, call in calls:
            if call.name == function.id and items.name in call.labels:
                yield caller, call.args[call.labels.index(items.name)]
