"""Gives the warnings of `lint` for one sound ruleset."""

from __future__ import annotations

from collections.abc import Collection

from ..diagnostics import Report
from ..lint.braces import check_braces
from ..lint.idle import check_idle, check_idle_cells
from ..lint.reach import follow
from ..lint.units import check_units, check_units_of_cells
from ..model.rules import Table
from ..wording.voice import Voice
from .live import Live
from .misses import check_misses


def lint(live: Live, only: Collection[str], report: Report) -> set[str]:
    """Gives those of the rules in `only` that it has warned of."""
    ruleset = live.ruleset
    voice = Voice(ruleset, ruleset.languages[0])
    reports = {name: Report() for name in ruleset.rules if name in only}
    for name, own in reports.items():
        if isinstance(table := ruleset.rules[name], Table):
            check_braces(ruleset, table, own)
            check_idle_cells(ruleset, table, own)
            check_units_of_cells(voice, table, own)
    for function in ruleset.functions.values():
        if function.rule in reports:
            check_units(voice, function, reports[function.rule])
            check_idle(ruleset, function, reports[function.rule])
            suspects = follow(ruleset, function, reports[function.rule])
            if not function.is_column:
                check_misses(live, function, suspects, reports[function.rule])
    for own in reports.values():
        report.extend(own)
    return {name for name, own in reports.items() if own.diagnostics}
