"""Gives the warnings of `lint` for one sound ruleset."""

from __future__ import annotations

from ..diagnostics import Report
from ..lint.braces import check_braces
from ..lint.reach import follow
from ..lint.units import check_units
from ..model.rules import Table
from ..wording.voice import Voice
from .live import Live
from .misses import check_misses


def lint(live: Live, report: Report) -> None:
    ruleset = live.ruleset
    voice = Voice(ruleset, ruleset.languages[0])
    for rule in ruleset.rules.values():
        if isinstance(rule, Table):
            check_braces(ruleset, rule, report)
    for function in ruleset.functions.values():
        check_units(voice, function, report)
        suspects = follow(ruleset, function, report)
        if suspects and not function.is_column:
            check_misses(live, function, suspects, report)
