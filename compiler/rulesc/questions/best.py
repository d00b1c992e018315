"""`--best`: a question about a rule that is played for the highest mean of one measure, its *aim*."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property
from typing import Any

from ..best.decisions import Decisions, decisions_of
from ..best.solver import Solution, best_play
from ..build.compiler import Compiled
from ..lint.intervals import Interval
from ..model.expressions import Expr
from ..model.rules import Datum, Function, Table
from ..model.values import Value
from ..runtime.choices.choice import NoHabitError
from ..runtime.errors import LimitError, RuleError
from ..runtime.numbers import Exact
from ..runtime.odds.outcomes import Outcomes
from ..runtime.odds.solver import Odds, solve
from ..wording.voice import Voice
from .advice.advisor import Advisor
from .answer import Best
from .question import Question, Results


class BestQuestion(Question):
    def __init__(self, compiled: Compiled, rule: Function | Table, measures: Sequence[Expr], aim: Expr) -> None:
        super().__init__(compiled, rule, [*measures, aim])
        self._start, self._sites = self._executor.best_play(self._function)

    def advisor(self, voice: Voice) -> Advisor:
        return Advisor(voice, self._sites, self._executor.to_model)

    @cached_property
    def _measure(self) -> Any:
        return self.measurer()

    def solved(self, given: Mapping[str, Datum]) -> tuple[Results, Solution | None]:
        """The aim is the last value of each result. There is no solution where the player has no choice."""
        if self._start is None:
            return self.exact(given), None
        routine, inputs, public = self._start(given)
        measured = cache(lambda result: self._measure(public(result)))
        solutions = []

        def aim(result: object) -> Exact:
            value: Exact = measured(result)[-1]
            return value

        def attempt(odds: Odds) -> Outcomes[tuple[Value, ...]]:
            outcomes, solution = best_play(odds, routine, inputs, aim)
            solutions.append(solution)
            return outcomes.map(measured)

        return solve(self.rule.id, attempt).distribution(), solutions[-1]

    def best(self, given: Mapping[str, Datum]) -> tuple[Results, Best]:
        results, solution = self.solved(given)
        decisions = decisions_of(solution) if solution else Decisions({}, 1)
        return results.map(lambda result: result[:-1]), Best(_mean_of_aim(results), self._by_habits(given), decisions)

    def bounds(self, given: Mapping[str, Datum]) -> tuple[Interval, ...]:
        return super().bounds(given)[:-1]

    def _by_habits(self, given: Mapping[str, Datum]) -> Fraction | str:
        try:
            return _mean_of_aim(self.exact(given))
        except NoHabitError:
            return "best.no_habits"
        except LimitError:
            return "best.habits_too_large"
        except RuleError:
            return "best.habits_refused"


def _mean_of_aim(results: Results) -> Fraction:
    return results.map(lambda result: result[-1]).mean()
