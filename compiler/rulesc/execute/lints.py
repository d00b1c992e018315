"""Gives the warnings of `lint` for one sound ruleset."""

from __future__ import annotations

from ..diagnostics import Report
from ..lint.braces import check_braces
from ..lint.copies import check_copies
from ..lint.no_effect import check_idle, check_idle_cells
from ..lint.range_analysis import follow
from ..lint.units import check_units, check_units_of_cells
from ..lowering.shorthand import expanded
from ..model.rules import Table
from ..wording.voice import Voice
from .counterexamples import check_misses
from .executor import Executor


def lint(executor: Executor, report: Report) -> None:
    ruleset = executor.ruleset
    voice = Voice(ruleset, ruleset.languages[0])
    for table in ruleset.rules.values():
        if isinstance(table, Table):
            check_braces(ruleset, table, report)
            check_idle_cells(ruleset, table, report)
            check_units_of_cells(voice, table, report)
    for function in ruleset.functions.values():
        simple = expanded(ruleset, function)
        check_units(voice, simple, report)
        check_copies(ruleset, function, report)
        check_idle(ruleset, simple, report)
        suspects = follow(ruleset, simple, report)
        if not function.is_column:
            check_misses(executor, function, suspects, report)
