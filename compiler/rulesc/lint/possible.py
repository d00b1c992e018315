"""Which results a call can have at all.

Exploding dice are followed only so far, so their odds cannot tell a very rare result from one that never comes.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from ..diagnostics import Report
from ..model.expressions import Apply, Compare, Expr, Field, Lookup, Variable
from ..model.rules import OUTCOME, Datum, Function, Ruleset
from ..model.steps import Step, Stop
from ..model.values import RowValue, Value
from ..operations.logic import OPPOSITES
from .intervals import ANYTHING, Interval, compared, either, exactly, of_operation, of_value
from .range_analysis import Facts, RangeAnalysis, declared, is_ordered, merged, of_range, with_fact

# Of 0 and 1, `and` gives the least and `or` the most.
_AS_ARITHMETIC = {"and": "min", "or": "max"}


def intervals_of(
    ruleset: Ruleset, function: Function, given: Mapping[str, Datum], measures: Sequence[Expr]
) -> tuple[Interval, ...]:
    """For each of some expressions over the result of one call."""
    analysis = _ToTheEnd(ruleset, function)
    facts: Facts = {}
    for slot in function.inputs:
        datum = given.get(slot.id, slot.default)
        facts = with_fact(facts, Variable(slot.type, slot.id), of_value(datum.value) if datum else declared(slot))
    last = analysis.steps(function.steps, facts)
    facts = merged([last, *analysis.stops]) or {}
    whole = Variable(function.type, OUTCOME)
    of_result: Facts = {}
    for slot in function.outputs:
        interval = analysis.interval(function.value or Variable(slot.type, slot.id), facts)
        of_result = with_fact(of_result, whole if function.is_bare else Field(slot.type, slot.id, whole), interval)
    return tuple(analysis.interval(each, of_result) if is_ordered(each.type) else ANYTHING for each in measures)


def settled(
    chance: Fraction,
    unresolved: Fraction,
    bounds: Callable[[], Sequence[Interval]],
    result: Sequence[Value],
    or_more: bool = False,
) -> Fraction:
    """The chance to print for a result. It is 0 or 1 only where that is so.

    `bounds` gives an interval for each of the result's values. That takes an analysis, so it is asked only at need.
    """
    if not unresolved or 0 < chance < 1 - unresolved:
        return chance
    if not all(isinstance(value, int | Fraction | RowValue) for value in result) or (or_more and len(result) > 1):
        return chance or unresolved
    intervals = bounds()
    asked = [Interval(low=each.low) if or_more else each for each in map(of_value, result)]
    if all(wanted.low <= interval.low and interval.high <= wanted.high for interval, wanted in zip(intervals, asked)):
        return Fraction(1)
    if any(interval.within(wanted).is_empty for interval, wanted in zip(intervals, asked)):
        return chance
    return chance or unresolved


class _ToTheEnd(RangeAnalysis):
    """Also keeps what is known at each `stop`, and evaluates conditions and look-ups."""

    def __init__(self, ruleset: Ruleset, function: Function) -> None:
        super().__init__(ruleset, function, Report())
        self.stops: list[Facts] = []

    def _step(self, step: Step, facts: Facts) -> Facts | None:
        if isinstance(step, Stop):
            self.stops.append(facts)
        return super()._step(step, facts)

    def _worked_out(self, node: Expr, facts: Facts) -> Interval:
        if isinstance(node, Apply) and node.name in _AS_ARITHMETIC:
            return of_operation(_AS_ARITHMETIC[node.name], [self.interval(arg, facts) for arg in node.args])
        return super()._worked_out(node, facts)

    def _from_operands(self, node: Expr, operands: Sequence[Interval]) -> Interval:
        if isinstance(node, Apply) and node.name == "not":
            return of_operation("subtract", [exactly(1), *operands])
        if isinstance(node, Compare) and all(is_ordered(arg.type) for arg in node.args):
            links = list(zip(operands, node.labels, operands[1:]))
            can_hold = not any(compared(left, label, right).is_empty for left, label, right in links)
            can_fail = not all(compared(left, OPPOSITES[label], right).is_empty for left, label, right in links)
            return Interval(int(not can_fail), int(can_hold))
        if isinstance(node, Lookup):
            rows = enumerate(self._ruleset.table(node.name).rows)
            return either(
                exactly(place)
                for place, row in rows
                if row.range and not operands[0].within(of_range(row.range)).is_empty
            )
        return super()._from_operands(node, operands)
