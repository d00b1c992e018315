"""Runs a ruleset's examples and evaluates its grids, on the generated code."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from fractions import Fraction
from functools import cache, partial
from typing import Any, NamedTuple

from ..diagnostics import Diagnostic, Fault, Note, Report, error
from ..lint.possible import intervals_of, settled
from ..lowering.odds.measured import with_measures
from ..model.expressions import Expr
from ..model.results import Outcome, Results, Tabulated, Worked
from ..model.rules import Datum, Example, Function, Grid, Ruleset
from ..model.types import BOOL
from ..model.values import RowValue, Value, as_list, as_written, matches
from ..runtime.choices.choice import ChoiceNeeded, NoHabitError
from ..runtime.choices.chooser import Typed
from ..runtime.errors import InputError, LimitError, OutOfDiceError, RuleError
from ..runtime.limits import BUDGET, LEDGER, Work
from ..runtime.odds.distribution import Distribution, fraction_text
from ..runtime.values import FrozenMap
from .executor import Executor

_MOST_BARS = 2_500
_MOST_OUTCOMES = 100
# An exploding die's long tail is left off a chart.
_LEAST_DRAWN = Fraction(1, 2_000)


class Evaluated(NamedTuple):
    executor: Executor
    results: Results

    @property
    def ruleset(self) -> Ruleset:
        return self.executor.ruleset


def evaluate(executor: Executor, report: Report, only: Collection[str] | None = None) -> Results:
    functions = [function for function in executor.functions if function.examples or function.grids]
    functions = [function for function in functions if only is None or function.id in only]
    wanted = [(function, grid.show) for function in functions for grid in function.grids]
    wanted += [
        (function, chance.condition) for function in functions for case in function.examples for chance in case.odds
    ]
    wanted += [(function, part) for function in functions for case in function.examples for part in paths_in(case)]
    examples: dict[str, tuple[Worked, ...]] = {}
    grids: dict[str, tuple[Tabulated, ...]] = {}
    try:
        if executor.functions:
            executor.load()
        evaluator = _Evaluator(executor, executor.probes(wanted), report)
        for function in functions:
            examples[function.id] = tuple(evaluator.example(function, example) for example in function.examples)
            grids[function.id] = tuple(filter(None, (evaluator.grid(function, grid) for grid in function.grids)))
    except Fault as fault:
        report.add(fault.diagnostic)
    return Results(examples, grids)


def answers_of(example: Example) -> list[Typed] | None:
    return None if example.choices is None else list(map(Typed, example.choices))


def paths_in(example: Example) -> list[Expr]:
    return [expected.part for expected in example.expect if expected.part]


def parts_at_paths(
    executor: Executor, probes: Mapping[Expr, Callable[[Any], Any]], example: Example, result: object
) -> Mapping[str, Value]:
    found = ((output, part) for output, _, _, part in example.expect if part)
    return FrozenMap((output, executor.to_model(probes[part](result), part.type)) for output, part in found)


class _Evaluator:
    def __init__(self, executor: Executor, probes: Mapping[Expr, Callable[[Any], Any]], report: Report) -> None:
        self._executor = executor
        self._probes = probes
        self._report = report
        # For each measure of a rule whose whole result has been too large: its own rules, and its probe.
        self._narrow: dict[Expr, tuple[Executor, Callable[[Any], Any]]] = {}

    def _odds(self, function: Function, given: Mapping[str, Datum], measures: list[Expr]) -> list[Distribution[Any]]:
        """Code is written for a measure alone only when it is needed, since that takes longer than most odds do."""
        if measures[0] not in self._narrow:
            try:
                odds = self._executor.odds(function, given)
                return [odds.map(self._probes[measure]) for measure in measures]
            except LimitError:
                (LEDGER.get() or []).clear()
        for measure in (measure for measure in measures if measure not in self._narrow):
            asked, (read,) = with_measures(function, [measure])
            executor = Executor.for_question(self._executor.ruleset, asked, [read])
            self._narrow[measure] = executor, executor.probes([(asked, read)])[read]
        return [own.odds(function, given).map(probe) for own, probe in map(self._narrow.__getitem__, measures)]

    def example(self, function: Function, example: Example) -> Worked:
        faults: list[Diagnostic] = []
        outcome = None
        chances: tuple[Fraction, ...] = ()
        try:
            if example.expect or example.refused or not example.odds:
                outcome = self._run(function, example, faults)
            if example.odds:
                chances = self._chances(function, example, faults)
        except RuleError as problem:
            outcome = self._executor.refusal(problem)
            faults += _refusal_faults(problem, example, self._executor.ruleset.format)
        for fault in faults if not example.inherited else ():
            self._report.add(fault)
        return Worked(example, outcome, chances, not faults)

    def _run(self, function: Function, example: Example, faults: list[Diagnostic]) -> Outcome:
        given_back = self._executor.call(function, example.given, example.dice or (), answers_of(example))
        result = self._executor.to_model(given_back, function.type)
        if example.refused:
            faults.append(
                error(
                    "failing-example", f"this call should be refused, but it gives {as_written(result)}", example.span
                )
            )
        outcome = Outcome(result, parts=parts_at_paths(self._executor, self._probes, example, given_back))
        for output, expected, span, _ in example.expect:
            if not matches(expected, found := outcome.part(output)):
                subject = f"`{output}` is" if output else f"`{function.id}` gives"
                message = f"{subject} {as_written(found)}, and the example expects {as_written(expected)}"
                faults.append(error("failing-example", message, span, "correct the rule, or the example"))
        return outcome

    def _chances(self, function: Function, example: Example, faults: list[Diagnostic]) -> tuple[Fraction, ...]:
        found_odds = self._odds(function, example.given, [expected.condition for expected in example.odds])
        chances = tuple(odds.chance() for odds in found_odds)
        rest = max(odds.unresolved for odds in found_odds)
        for expected, chance in zip(example.odds, chances):
            if not chance <= expected.chance <= chance + rest:
                found = f"about {chance.limit_denominator(10**6)}" if rest else fraction_text(chance)
                message = f"the chance is {found}, and the example expects {Fraction(expected.chance)}"
                faults.append(error("failing-example", message, expected.span, "correct the rule, or the example"))
        return chances

    def grid(self, function: Function, grid: Grid) -> Tabulated | None:
        ledger: list[Work] = []
        token = LEDGER.set(ledger)
        try:
            return self._tabulate(function, grid, ledger)
        except RuleError as problem:
            code = "limit" if isinstance(problem, LimitError) else "failing-grid"
            self._report.error(
                code,
                f"this grid cannot be worked out: {problem}",
                grid.span,
                None,
                Note("of this rule", function.header.span),
            )
            return None
        finally:
            LEDGER.reset(token)

    def _tabulate(self, function: Function, grid: Grid, ledger: list[Work]) -> Tabulated:
        probe, shown = self._probes[grid.show], grid.show.type
        if function.has_odds and not grid.down and not grid.across:
            return Tabulated(grid, "distribution", self._bars(self._odds(function, grid.given, [grid.show])[0], grid))
        kind = "value" if not function.has_odds else "chance" if shown == BOOL else "mean"
        if kind == "mean" and shown.kind in ("row", "text") and not (grid.down and grid.across):
            kind = "outcomes"
        if kind == "mean" and (not shown.is_numeric or shown.optional):
            advice = "compare it with a value"
            if shown.kind in ("row", "text"):
                advice += ", or keep one axis to get a column for each outcome"
            raise RuleError(f"with dice, a cell is a chance or a mean, and `show` is {shown.described()}; {advice}")
        spent, problems = 0, []
        lines: list[Callable[[Value], Fraction]] = []

        def cell(given: Mapping[str, Datum]) -> Outcome:
            nonlocal spent
            try:
                if kind == "value":
                    return Outcome(self._executor.to_model(probe(self._executor.call(function, given, None)), shown))
                (odds,) = self._odds(function, given, [grid.show])
                if kind == "mean":
                    return Outcome(odds.mean())
                rest = odds.unresolved
                intervals = cache(partial(intervals_of, self._executor.ruleset, function, given, [grid.show]))
                if kind == "chance":
                    return Outcome(settled(odds.chance(), rest, intervals, [True]))
                chances = {self._executor.to_model(result, shown): chance for result, chance in odds.items()}
                lines.append(lambda value: settled(chances.get(value, Fraction(0)), rest, intervals, [value]))
                return Outcome(tuple(chances))
            except (InputError, LimitError, NoHabitError):
                raise
            except RuleError as problem:
                problems.append(problem)
                return self._executor.refusal(problem)
            finally:
                spent += sum(BUDGET - work.left for work in ledger)
                ledger.clear()
                if spent > BUDGET:
                    raise LimitError(f"its cells take more than {BUDGET:,} units of work in all; list fewer values")

        found = tuple(map(cell, grid.calls))
        if len(problems) == len(found):
            raise problems[0]
        if kind == "outcomes":
            return _with_a_column_for_each(grid, list(found), iter(lines))
        width = len(grid.across.values) if grid.across else 1
        return Tabulated(grid, kind, tuple(found[start : start + width] for start in range(0, len(found), width)))

    def _bars(self, odds: Distribution[Any], grid: Grid) -> tuple[tuple[Outcome, ...], ...]:
        least = _LEAST_DRAWN if odds.unresolved else 0
        drawn = [(result, chance) for result, chance in odds.items() if chance >= least]
        if len(drawn) > _MOST_BARS:
            raise LimitError(f"it has {len(drawn):,} results, and a grid may have {_MOST_BARS:,}")
        return tuple(
            (Outcome(self._executor.to_model(result, grid.show.type)), Outcome(chance)) for result, chance in drawn
        )


def _with_a_column_for_each(
    grid: Grid, lines: list[Outcome], chances: Iterator[Callable[[Value], Fraction]]
) -> Tabulated:
    """Each of `lines` that is not refused lists its outcomes, and the next of `chances` gives the chance of any."""
    outcomes = list(dict.fromkeys(outcome for line in lines for outcome in as_list(line.result or ())))
    # Rows keep their table's order, and `none` goes last.
    outcomes.sort(key=lambda outcome: (outcome is None, outcome.position if isinstance(outcome, RowValue) else 0))
    if len(outcomes) > _MOST_OUTCOMES or len(outcomes) * len(lines) > _MOST_BARS:
        raise LimitError(
            f"it has {len(outcomes):,} outcomes for each of {len(lines):,} values, "
            f"and a grid may have {_MOST_OUTCOMES} columns of them and {_MOST_BARS:,} cells"
        )
    cells = tuple(
        (line,) * len(outcomes) if line.refusal else tuple(map(Outcome, map(next(chances), outcomes))) for line in lines
    )
    return Tabulated(grid, "outcomes", cells, tuple(outcomes))


def _refusal_faults(problem: RuleError, example: Example, format: int) -> list[Diagnostic]:
    if isinstance(problem, LimitError):
        return [error("limit", str(problem), example.span)]
    if isinstance(problem, OutOfDiceError) and example.dice is None:
        message = (
            "this call is not refused before it needs a die"
            if example.refused
            else "this rule rolls dice, and the example gives none"
        )
        return [error("failing-example", message, example.span, "list the faces, as in `dice: [3, 4]`")]
    hint: str | None
    if isinstance(problem, ChoiceNeeded):
        message = f"this example comes to a choice that it has no answer for: {problem.text}"
        hint = "give it a habit with `usually`, or list the answers, as in `choices: [true]`"
        return [
            error("failing-example", message, example.span, hint if example.choices is None else "add one to `choices`")
        ]
    if isinstance(problem, NoHabitError) or (isinstance(problem, InputError) and problem.is_about_choices):
        hint = "correct its `choices`" if isinstance(problem, InputError) else None
        return [error("failing-example", f"this example does not run: {problem}", example.span, hint)]
    has_wrong_dice = isinstance(problem, InputError) and problem.is_about_dice
    if example.refused and (not has_wrong_dice or format == 1):
        return []
    hint = "correct its `dice`" if has_wrong_dice else None
    return [error("failing-example", f"this example does not run: {problem}", example.span, hint)]
