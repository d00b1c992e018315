"""What all the routines of a ruleset must agree on: how each function is called, and how cells are held."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from ..model.expressions import Call, Compare, Expr, Field, Variable
from ..model.rules import Function, Rule, Ruleset, Slot, Table
from ..model.types import INT, NUMBER
from ..model.uses import beside_the_steps
from ..program.expressions import EXACT
from ..program.routines import Signature
from ..wording.voice import Voice
from . import flat
from .costs import Costs, Estimate
from .scaled import common_scale


class Conventions:
    def __init__(self, ruleset: Ruleset, rules: Sequence[Rule]) -> None:
        self.ruleset = ruleset
        self.costs = Costs(ruleset)
        self.cell_scales = {
            (table.id, column.id): _cell_scale(table, column)
            for table in rules
            if isinstance(table, Table) and not table.across
            for column in table.columns
            if column.type.kind == "number" and column.id not in table.formulas
        }
        wanted = {rule.id for rule in rules}
        bodies = [flat.flattened(function) for function in ruleset.functions.values() if function.rule in wanted]
        self.estimates: dict[str, Estimate] = {}
        for body in bodies:
            self.costs.add(body)
            self.estimates[body.function.id] = Estimate(self.costs, body, self.costs.is_metered(body.function.id))
        unproven = self._unproven_inputs(bodies)
        self.signatures = {body.function.id: self._signature(body, unproven) for body in bodies}

    @cached_property
    def voices(self) -> list[Voice]:
        return [Voice(self.ruleset, language) for language in self.ruleset.languages]

    def _unproven_inputs(self, bodies: Sequence[flat.Body]) -> dict[str, set[str]]:
        """For each function that another calls, the inputs that may be given a value outside their limits."""
        unproven: dict[str, set[str]] = defaultdict(set)
        for function in (body.function for body in bodies):
            estimate = self.estimates[function.id]
            for expression in (*function.expressions(), *beside_the_steps(function)):
                for call in (node for node in expression.walk() if isinstance(node, Call)):
                    callee = self.ruleset.functions[call.name]
                    unproven[callee.id].update(
                        name
                        for name, value in zip(call.labels, call.args)
                        if not _is_within(callee.input(name), *estimate.limits(value))
                    )
        return dict(unproven)

    def _signature(self, body: flat.Body, unproven: dict[str, set[str]]) -> Signature:
        function = body.function
        changed = flat.written_by(body.steps)
        is_called = function.id in unproven
        # A result holds its numbers as a caller gets them, so it is quicker made at once than from exact ones.
        has_numbers = any(slot.type.leaf.kind == "number" for slot in function.outputs)
        return Signature(
            function,
            is_metered=self.costs.is_metered(function.id),
            is_called=is_called,
            changes_inputs=any(slot.id in changed for slot in function.inputs),
            gives_outputs=is_called and not function.is_bare and bool(function.outputs) and not has_numbers,
            unproven=frozenset(unproven.get(function.id, ())),
            only_compared=frozenset(self._only_compared(function) - changed),
        )

    def _only_compared(self, function: Function) -> set[str]:
        inputs = {slot.id for slot in function.inputs if slot.type == NUMBER} - {slot.id for slot in function.outputs}
        if not inputs:
            return set()
        other_uses = Counter(node.name for node in function.nodes() if isinstance(node, Variable))
        for node in function.nodes():
            if isinstance(node, Compare):
                others = [arg for arg in node.args if not self._is_whole(arg)]
                if len(others) == 1 and isinstance(others[0], Variable):
                    other_uses[others[0].name] -= 1
        return {name for name in inputs if not other_uses[name]}

    def _is_whole(self, node: Expr) -> bool:
        if isinstance(node, Field) and node.type == NUMBER:
            return self.cell_scales.get((node.args[0].type.name, node.name)) == 1
        return node.type == INT


def _is_within(slot: Slot, low: int | None, high: int | None) -> bool:
    may_be_under = slot.min is not None and (low is None or low < slot.min)
    may_be_over = slot.max is not None and (high is None or high > slot.max)
    return not may_be_under and not may_be_over


def _cell_scale(table: Table, column: Slot) -> int:
    if column.type.optional:
        return EXACT
    cells = (row.cells[column.id].value for row in table.rows)
    return common_scale({cell.denominator for cell in cells if isinstance(cell, Fraction)})
