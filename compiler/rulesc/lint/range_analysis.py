"""Range analysis: the interval of each value in a rule, narrowed by the conditions on the way."""

from __future__ import annotations

import math
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple, TypeAlias, assert_never

from ..diagnostics import Report, Span
from ..model import expressions as nodes
from ..model.expressions import Expr, structure_of, variables_in
from ..model.rules import Function, Record, Ruleset, Slot, Table
from ..model.steps import (
    Adjust,
    ApplyEffects,
    Assign,
    Cases,
    Choose,
    Flag,
    Loop,
    May,
    On,
    Perform,
    Require,
    Say,
    Select,
    Step,
    Stop,
    all_steps,
    assigned_in,
)
from ..model.types import UNKNOWN, Type
from ..operations.logic import OPPOSITES
from ..program.primitives import Primitive
from ..runtime.dice import Dice
from ..syntax.numbers import Range
from .intervals import ANYTHING, Interval, compared, either, exactly, of_operation, of_value

_MIRRORED = {"less": "greater", "greater": "less", "at_most": "at_least", "at_least": "at_most"}
# Past this many, the oldest facts are forgotten, so that a rule of thousands of steps is still checked quickly.
_MOST_FACTS = 200


class Fact(NamedTuple):
    interval: Interval
    variables: frozenset[str]


# What is known at one point of a rule, by the structure of each expression. None where the point is never reached.
Facts: TypeAlias = Mapping[Hashable, Fact]


class Suspect(NamedTuple):
    """A look-up in `table`, or a rule of results, whose `key` may be outside what is `covered`."""

    span: Span
    table: str
    key: Interval
    covered: Interval


def follow(ruleset: Ruleset, function: Function, report: Report) -> list[Suspect]:
    """Warns of each case that is never taken."""
    analysis = RangeAnalysis(ruleset, function, report)
    facts: Facts = {}
    for slot in function.inputs:
        facts = with_fact(facts, nodes.Variable(slot.type, slot.id), declared(slot))
    if function.value:
        analysis.interval(function.value, facts)
    analysis.steps(function.steps, facts)
    return list(analysis.suspects.values())


class RangeAnalysis:
    def __init__(self, ruleset: Ruleset, function: Function, report: Report) -> None:
        self._ruleset = ruleset
        self._function = function
        self._report = report
        self.suspects: dict[tuple[Span, Interval], Suspect] = {}
        # As they were written. Each has become cases that keep its place.
        written = all_steps(ruleset.functions[function.id].steps)
        self._choices = {step.about.span: step for step in written if isinstance(step, May | Choose)}

    def steps(self, steps: Sequence[Step], facts: Facts | None) -> Facts | None:
        for step in steps:
            if facts is not None:
                facts = self._step(step, facts)
        return facts

    def _step(self, step: Step, facts: Facts) -> Facts | None:
        match step:
            case Assign():
                interval = self.interval(step.value, facts)
                facts = _forgetting(facts, {step.name})
                return facts if step.path else with_fact(facts, nodes.Variable(UNKNOWN, step.name), interval)
            case Cases():
                return self._cases(step, facts)
            case Loop():
                items = self._items(step.items, facts)
                facts = _forgetting(facts, {step.name, *assigned_in(step.steps)})
                inside: Facts | None = with_fact(facts, nodes.Variable(UNKNOWN, step.name), items)
                if step.condition:
                    inside = self._assuming(step.condition, True, inside)
                self.steps(step.steps, inside)
                return facts
            case Require():
                return self._assuming(step.condition, True, facts)
            case Flag():
                self.interval(step.condition, facts)
                return _forgetting(facts, assigned_in([step]))
            case Stop():
                return None
            case Say():
                return facts
            case Adjust() | Perform() | On() | ApplyEffects() | May() | Choose() | Select():
                raise AssertionError("shorthand is expanded by now")
            case _:
                assert_never(step)

    def _cases(self, step: Cases, facts: Facts) -> Facts | None:
        left: Facts | None = facts
        ends = []
        if choice := self._choices.get(step.about.span):
            self._check_offered(choice, facts)
        for case in step.cases:
            taken = self._assuming(case.condition, True, left)
            if taken is None:
                if self._assuming(case.condition, True, facts) is None:
                    why, hint = "its condition cannot hold here", "correct the condition, or the limits of its values"
                else:
                    why, hint = "the cases above it take all that it would", "put the narrowest case first"
                self._warn(f"this case is never taken: {why}", case.condition.span or case.span, hint)
            ends.append(self.steps(case.steps, taken))
            left = self._assuming(case.condition, False, left)
        return merged([*ends, self.steps(step.otherwise, left)])

    def _check_offered(self, choice: May | Choose, facts: Facts) -> None:
        what = "choice" if isinstance(choice, May) else "option"
        for condition in [choice.condition] if isinstance(choice, May) else [each.condition for each in choice.options]:
            if condition and self._assuming(condition, True, facts) is None:
                message = f"this {what} is never offered: its condition cannot hold here"
                self._warn(message, condition.span, "correct the condition, or the limits of its values")

    def _warn(self, message: str, span: Span | None, hint: str) -> None:
        # What a base says is reported with the base. House rules are free to leave a part of it unused.
        if span and span.file in self._ruleset.files:
            self._report.warn("unreachable-case", message, span, hint)

    def _assuming(self, condition: Expr, holds: bool, facts: Facts | None) -> Facts | None:
        """What is known once the condition has come out so."""
        # A condition on constants alone is a switch, which an editor may have turned off on purpose.
        if facts is None or not (condition.effects or variables_in(condition)):
            return facts
        if isinstance(condition, nodes.Apply) and condition.name == "not":
            return self._assuming(condition.args[0], not holds, facts)
        if isinstance(condition, nodes.Apply) and condition.name in ("and", "or"):
            return self._assuming_parts(condition.args, condition.name == "and", holds, facts)
        if isinstance(condition, nodes.Compare):
            facts = self._assuming_comparison(condition, holds, facts)
        if facts is None:
            return None
        return self._narrowed(facts, condition, self.interval(condition, facts).within(exactly(int(holds))))

    def _assuming_parts(self, parts: Sequence[Expr], goes_on_if: bool, holds: bool, facts: Facts) -> Facts | None:
        """`and` goes on while its parts hold, and `or` while they do not."""
        undecided: Facts | None = facts
        decided = []
        for part in parts:
            if holds != goes_on_if:
                decided.append(self._assuming(part, holds, undecided))
            undecided = self._assuming(part, goes_on_if, undecided)
        return undecided if holds == goes_on_if else merged(decided)

    def _assuming_comparison(self, node: nodes.Compare, holds: bool, facts: Facts) -> Facts | None:
        if not holds and len(node.labels) > 1:
            return facts  # any link of the chain may be the one that failed
        known: Facts | None = facts
        for label, left, right in zip(node.labels, node.args, node.args[1:]):
            if known is None or not (is_ordered(left.type) and is_ordered(right.type)):
                continue
            label = label if holds else OPPOSITES[label]
            first, second = self.interval(left, known), self.interval(right, known)
            known = self._narrowed(known, left, compared(first, label, second))
            if known is not None:
                known = self._narrowed(known, right, compared(second, _MIRRORED.get(label, label), first))
        return known

    def _narrowed(self, facts: Facts, node: Expr, interval: Interval) -> Facts | None:
        interval = interval if node.type.kind == "number" else interval.whole()
        if interval.is_empty:
            return None
        return facts if node.effects or not variables_in(node) else with_fact(facts, node, interval)

    def interval(self, node: Expr, facts: Facts) -> Interval:
        """Also notes the suspects in it."""
        interval = self._worked_out(node, facts).within(self._of_type(node.type))
        if not node.effects and (fact := facts.get(structure_of(node))):
            interval = interval.within(fact.interval)
        return interval.whole() if node.type.kind in ("int", "row", "bool") else interval

    def _of_type(self, type: Type) -> Interval:
        if type.kind == "row":
            return Interval(0, len(self._ruleset.table(type.name).rows) - 1)
        return Interval(0, 1) if type.kind == "bool" else ANYTHING

    def _items(self, node: Expr, facts: Facts) -> Interval:
        """Going through a map gives its keys, of which its interval says nothing."""
        interval = self.interval(node, facts)
        return interval if node.type.kind == "list" else ANYTHING

    def _worked_out(self, node: Expr, facts: Facts) -> Interval:
        match node:
            case nodes.Conditional():
                ways = [
                    (way, self._assuming(node.args[0], holds, facts))
                    for way, holds in zip(node.args[1:], (True, False))
                ]
                return either(self.interval(way, known) for way, known in ways if known is not None)
            case nodes.Apply() if node.name in ("and", "or"):
                self._assuming_parts(node.args, node.name == "and", node.name == "and", facts)
                return ANYTHING
            case nodes.Each():
                items = self._items(node.source, facts)
                inside: Facts | None = with_fact(
                    _forgetting(facts, {node.name}), nodes.Variable(UNKNOWN, node.name), items
                )
                if node.condition:
                    inside = self._assuming(node.condition, True, inside)
                return ANYTHING if inside is None else self.interval(node.item, inside)
        return self._from_operands(node, [self.interval(arg, facts) for arg in node.args])

    def _from_operands(self, node: Expr, operands: Sequence[Interval]) -> Interval:
        match node:
            case nodes.Literal():
                return of_value(node.value)
            case nodes.Constant():
                constant = self._ruleset.functions[node.name].constant
                return of_value(constant.value) if constant else ANYTHING
            case nodes.Field():
                return self._of_field(node, operands[0])
            case nodes.Lookup():
                table = self._ruleset.table(node.name)
                self._suspect(node.args[0], node.name, operands[0], [row.range for row in table.rows])
                return ANYTHING
            case nodes.Crossing():
                return self._of_crossing(node, operands)
            case nodes.Pick():
                self._check_results(node, operands[0])
                return ANYTHING
            case nodes.Apply(name=Primitive.ASK):
                return operands[0]
            case nodes.Apply():
                return of_operation(node.name, operands)
            case nodes.Known() | nodes.Roll() | nodes.Deal():
                return operands[0]
            case nodes.PerRow():
                return either(operands)
            case nodes.Faces():
                return _of_faces(node.args[0])
            case nodes.Variable() | nodes.Rows() | nodes.Compare() | nodes.Build() | nodes.Call():
                return ANYTHING
            case nodes.Throw() | nodes.Sentence() | nodes.Conditional() | nodes.Each():
                return ANYTHING
            case _:
                assert_never(node)

    def _of_field(self, node: nodes.Field, owner: Interval) -> Interval:
        rule = self._ruleset.rules[node.args[0].type.name]
        if isinstance(rule, Table):
            rows = [row for position, row in enumerate(rule.rows) if owner.holds(position) and node.name in row.cells]
            return either(of_value(row.cells[node.name].value) for row in rows)
        slot = self._ruleset.part(node.args[0].type, node.name)
        return declared(slot) if slot and isinstance(rule, Record) else ANYTHING

    def _of_crossing(self, node: nodes.Crossing, keys: Sequence[Interval]) -> Interval:
        table = self._ruleset.table(node.name)
        assert table.across
        self._suspect(node.args[0], node.name, keys[0], [row.range for row in table.rows])
        self._suspect(node.args[1], node.name, keys[1], table.across.ranges)
        return either(of_value(cell.value) for row in table.rows for cell in row.cells.values())

    def _check_results(self, node: nodes.Pick, key: Interval) -> None:
        self._suspect(node.key, self._function.id, key, node.ranges)
        for limits, result in zip(node.ranges, node.results):
            if limits and key.within(of_range(limits)).whole().is_empty:
                message = f"this result is never chosen: the roll cannot come to {limits}"
                self._warn(message, result.span, "correct its range, or the `roll`")

    def _suspect(self, key: Expr, table: str, interval: Interval, ranges: Sequence[Range | None]) -> None:
        """An end that nothing declares is no ground for suspicion."""
        covered = either(of_range(limits) for limits in ranges if limits)
        misses = any(not isinstance(end, float) and not covered.holds(end) for end in (interval.low, interval.high))
        if misses and key.span and key.span.file in self._ruleset.files:
            self.suspects[key.span, interval] = Suspect(key.span, table, interval, covered)


def is_ordered(type: Type) -> bool:
    return type.kind in ("int", "number", "row", "bool") and not type.optional


def declared(slot: Slot) -> Interval:
    return Interval(-math.inf if slot.min is None else slot.min, math.inf if slot.max is None else slot.max)


def of_range(limits: Range) -> Interval:
    low = -math.inf if limits.low is None else limits.low
    high = math.inf if limits.high is None else limits.high
    ends = ((low, limits.low_included), (high, limits.high_included))
    return Interval(low, high, frozenset(end for end, is_included in ends if not is_included))


def _of_faces(pool: Expr) -> Interval:
    if isinstance(pool, nodes.Literal) and isinstance(pool.value, Dice) and (plain := pool.value._plain):
        _, sides, _ = plain
        return Interval(1, sides)
    return ANYTHING


def with_fact(facts: Facts, node: Expr, interval: Interval) -> Facts:
    kept = dict(list(facts.items())[-_MOST_FACTS:])
    return kept | {structure_of(node): Fact(interval, frozenset(variables_in(node)))}


def _forgetting(facts: Facts, variables: set[str]) -> Facts:
    return {key: fact for key, fact in facts.items() if not fact.variables & variables}


def merged(ways: Sequence[Facts | None]) -> Facts | None:
    """What holds whichever way was taken."""
    reached = [facts for facts in ways if facts is not None]
    if not reached:
        return None
    return {
        key: fact._replace(interval=either(facts[key].interval for facts in reached))
        for key, fact in reached[0].items()
        if all(key in facts for facts in reached)
    }
