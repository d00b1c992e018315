"""Whether any rule depends on the order of rows that two layers add at one place. Where in doubt, it does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...diagnostics import Report, Span
from ...model.expressions import Apply, Compare, Each, Expr, Literal, Rows, Variable, unguarded, variables_in
from ...model.rules import Function, Ruleset
from ...model.steps import (
    Adjust,
    ApplyEffects,
    Assign,
    Cases,
    Loop,
    On,
    Say,
    Select,
    Step,
    all_steps,
    assigned_in,
    expressions_in,
)
from ...model.types import row_of
from ...model.values import RowValue
from ...source.layers.conflicts import conflict_of_tie
from ...source.list_rows import heading_id
from ...source.ruleset import RulesetSource, Tie

_ORDERINGS = ("less", "at_most", "greater", "at_least")
_PICK_BY_SIZE = ("min_of", "max_of", "highest", "lowest")
_IGNORE_ORDER = ("sum", "count", "any", "all", *_PICK_BY_SIZE)


def check_row_order(source: RulesetSource, ruleset: Ruleset, report: Report) -> None:
    for tie in source.ties:
        if tie.part == "rows":
            finder = _Finder(tie)
            places = (place for function in ruleset.functions.values() for place in finder.in_function(function))
            if place := next(places, None):
                report.add(conflict_of_tie(source, tie, place))


class _Finder:
    def __init__(self, tie: Tie) -> None:
        self._row = row_of(tie.rule)
        self._tied = {heading_id(key.text) for key in tie.keys}

    def in_function(self, function: Function) -> Iterator[Span]:
        unordered = {
            step.items
            for step in all_steps(function.steps)
            if isinstance(step, Loop) and not step.condition and _only_adds(step.steps)
        }
        # An answer names its item. Only a list of them comes in the order offered.
        unordered |= {
            step.items for step in all_steps(function.steps) if isinstance(step, Select) and not step.how_many
        }
        for step in all_steps(function.steps):
            effects = step.effects if isinstance(step, ApplyEffects) else ()
            tied = [each for each in effects if each.row.table == self._row.name and each.row.id in self._tied]
            if len(tied) > 1 and not _only_adds([inner for each in tied for inner in each.steps]):
                yield step.about.span or function.header.span
        for expression in function.expressions():
            for node in self._depending(expression, expression in unordered):
                yield node.span or expression.span or function.header.span

    def _depending(self, node: Expr, in_any_order: bool) -> Iterator[Expr]:
        """With `in_any_order`, the node is a list, and what it is used for does not depend on its order."""
        lists_the_table = isinstance(node, Rows) or (isinstance(node, Apply) and node.name == "keys")
        if (lists_the_table and node.type.inner == self._row and not in_any_order) or self._compares_tied(node):
            yield node
        for place, operand in enumerate(node.args):
            yield from self._depending(operand, _ignores_order(node, place, in_any_order))

    def _compares_tied(self, node: Expr) -> bool:
        if isinstance(node, Compare):
            pairs = zip(node.labels, pairwise(node.args))
            return any(label in _ORDERINGS and all(map(self._may_be_tied, pair)) for label, pair in pairs)
        if isinstance(node, Apply) and node.name in ("min", "max", "clamp"):
            return sum(map(self._may_be_tied, node.args)) > 1
        return isinstance(node, Apply) and node.name in _PICK_BY_SIZE and node.args[0].type.item == self._row

    def _may_be_tied(self, node: Expr) -> bool:
        if isinstance(node, Literal) and isinstance(node.value, RowValue) and node.value.id not in self._tied:
            return False
        return node.type.required == self._row


def _ignores_order(node: Expr, place: int, in_any_order: bool) -> bool:
    """Whether the order of that operand's items makes no difference."""
    if isinstance(node, Each):
        return in_any_order and place == 0 and not any(part.effects for part in node.args[1:])
    if isinstance(node, Compare):
        return place > 0 and node.labels[place - 1] in ("in", "not_in") and place == len(node.labels)
    if isinstance(node, Apply):
        return node.name in _IGNORE_ORDER or (in_any_order and node.name in ("unique", "join"))
    return False


def _only_adds(steps: Sequence[Step]) -> bool:
    """Whether they only add to totals that they do not otherwise read."""
    totals, read = assigned_in(steps), []
    for step in all_steps(steps):
        if isinstance(step, Assign) and (amount := _amount_added(step)):
            read.append(amount)
        elif isinstance(step, Adjust) and not step.path and step.target.type.is_numeric:
            read.append(step.value)
        elif isinstance(step, Cases | On | Say):
            read += expressions_in(step)
        else:
            return False
    return not any(node.effects or variables_in(node) & totals for node in read)


def _amount_added(step: Assign) -> Expr | None:
    value = step.value
    if step.path or not isinstance(value, Apply) or value.name not in ("add", "subtract"):
        return None
    total = unguarded(value.args[0])
    return value.args[1] if isinstance(total, Variable) and total.name == step.name else None
