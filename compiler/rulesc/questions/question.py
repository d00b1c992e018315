"""A question about a rule's results, and its exact answer."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

from ..build.compiler import Compiled
from ..diagnostics import Fault, Report
from ..execute.executor import Executor
from ..lint.intervals import Interval
from ..lint.possible import intervals_of
from ..lowering.odds.cut_short import Bounded, bounded_loops, without_cases_cut_short
from ..lowering.odds.measured import with_measures
from ..model.effects import ROLLS
from ..model.expressions import Expr, Field, Variable
from ..model.rules import OUTCOME, Datum, Function, Slot, Table
from ..model.steps import RESULT
from ..model.types import row_of
from ..model.uses import rules_in
from ..model.values import Value
from ..runtime.answers import AnswerSource
from ..runtime.errors import RuleError
from ..runtime.odds.distribution import Distribution
from ..runtime.text import Text
from ..source.text import checked_source
from ..source.yaml.tree import Scalar
from .answer import CutShort

# The odds may lack this much for dice that were not followed to their end.
_ONLY_EXPLOSIONS = Fraction(1, 10**10)
# One value for each of a question's measures.
Results = Distribution[tuple[Value, ...]]


def as_function(rule: Function | Table) -> Function:
    """A table is asked about as a formula that takes nothing and gives a row."""
    if isinstance(rule, Function):
        return rule
    result = Slot(RESULT, rule.header.name, rule.header.span, row_of(rule.id))
    return Function(rule.header, (), (result,), result.type, {}, effects=ROLLS)


def split_list(text: str) -> list[str]:
    """At the commas that stand outside brackets and quotes."""
    parts, depth, quote = [""], 0, ""
    for sign in text:
        if quote or sign in "'\"":
            quote = "" if sign == quote else quote or sign
        elif sign in "([{":
            depth += 1
        elif sign in ")]}":
            depth -= 1
        elif sign == "," and not depth:
            parts.append("")
            continue
        parts[-1] += sign
    return [part.strip() for part in parts]


def read_measures(
    compiled: Compiled, function: Function, written: str, report: Report, option: str = "--of"
) -> list[Expr]:
    """The expressions of `--of`, or of another option."""
    measures = []
    for text in split_list(written):
        try:
            file = checked_source(option, text)
            if text == RESULT and not any(slot.id == RESULT for slot in function.outputs):
                measures.append(whole_result(function))
            else:
                node = Scalar(file.text, "", file, 0, len(file.text))
                measures += compiled.analysed.read_measure(function, node, report)
        except Fault as fault:
            report.add(fault.diagnostic)
    return measures


def whole_result(function: Function) -> Expr:
    return Variable(function.type, OUTCOME)


def each_output(compiled: Compiled, function: Function) -> list[Expr]:
    whole = whole_result(function)
    if function.type.kind != "record" or function.type.optional:
        return [whole]
    return [Field(slot.type, slot.id, whole) for slot in compiled.ruleset.parts_of(function.type)]


class Question:
    """`measures` are expressions over the rule's result. Only what they need is computed."""

    def __init__(self, compiled: Compiled, rule: Function | Table, measures: Sequence[Expr]) -> None:
        self.rule = rule
        self.measures = tuple(measures)
        # The measures, as they read the result of the rule that is run.
        self._read: Sequence[Expr] = measures
        if isinstance(rule, Function):
            function, self._read = with_measures(rule, measures)
            self._executor = Executor.for_question(compiled.ruleset, function, self._read)
        else:
            self._executor = Executor.for_rule(compiled.ruleset, rule.id, *rules_in(measures))
        self._function = self._executor.ruleset.functions.get(rule.id) or as_function(rule)

    def reason(self, problem: RuleError) -> Text:
        return self._executor.reason(problem)

    def exact(self, given: Mapping[str, Datum]) -> Results:
        if isinstance(self.rule, Table):
            return self._executor.table_odds(self.rule.id).map(self.measurer())
        return self._executor.odds(self._function, given).map(self.measurer())

    @cached_property
    def _loops(self) -> list[tuple[Bounded, Executor]]:
        """Each loop that the measures depend on, with the rules that lack the cases in which it is cut short."""
        found, ruleset = [], self._executor.ruleset
        for loop in bounded_loops(self._executor.functions):
            changed = {loop.function.id: without_cases_cut_short(loop)}
            own = ruleset._replace(rules={**ruleset.rules, **changed}, functions={**ruleset.functions, **changed})
            found.append((loop, Executor.for_question(own, own.functions[self.rule.id], [])))
        return found

    def cut_short(self, given: Mapping[str, Datum]) -> tuple[CutShort, ...]:
        """The loops that may run out of rounds while their `while` still holds."""
        found = []
        for loop, executor in self._loops if isinstance(self.rule, Function) else ():
            try:
                chance = executor.odds(executor.ruleset.functions[self.rule.id], given).unresolved
            except RuleError:
                # A `while` that refuses to be tested once more did not hold. The rule itself has had its odds.
                continue
            if chance > _ONLY_EXPLOSIONS:
                found.append(CutShort(loop.function.header, loop.loop.name, loop.rounds, chance))
        return tuple(found)

    def bounds(self, given: Mapping[str, Datum]) -> tuple[Interval, ...]:
        """What each measure can be."""
        return intervals_of(self._executor.ruleset, self._function, given, self._read)

    def caller(self, given: Mapping[str, Datum]) -> Callable[[AnswerSource], Any]:
        if isinstance(self.rule, Table):
            roll = self._executor.table(self.rule).roll
            return lambda dice: roll(dice=dice)
        return self._executor.caller(self._function, given)

    @property
    def has_simple_outputs(self) -> bool:
        """Whether two results are equal just when their outputs are. Two exact numbers may have one float."""
        return not self._function.is_bare and all(slot.type.leaf.kind != "number" for slot in self._function.outputs)

    def measurer(self) -> Callable[[Any], tuple[Value, ...]]:
        """From a result as the generated module gives it, to the value of each measure."""
        probes = self._executor.probes([(self._function, measure) for measure in self._read])
        return lambda result: tuple(self._executor.to_model(probes[each](result), each.type) for each in self._read)
