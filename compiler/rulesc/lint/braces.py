"""`unrolled-braces`: a roll in braces in a table's row, where it is printed as typed."""

from __future__ import annotations

import re

from ..diagnostics import Report
from ..model.rules import Function, Ruleset, Table
from ..model.values import Wording

_BRACES = re.compile(r"\{([^{}]+)\}")
_DICE = re.compile(r"(?<!\w)\d*[dDкК](\d+|%|F\b)")


def check_braces(ruleset: Ruleset, table: Table, report: Report) -> None:
    for row in table.rows:
        if row.span.file not in ruleset.files:
            continue
        wordings = [value for value in (row.name, *(cell.value for cell in row.cells.values())) if value]
        texts = [text for wording in wordings if isinstance(wording, Wording) for text in wording.values()]
        rolls = [found[0] for text in texts for found in _BRACES.finditer(text) if _is_roll(ruleset, found[1])]
        if rolls:
            report.warn(
                "unrolled-braces",
                f"`{rolls[0]}` is printed as typed, since nothing is rolled in a row's name or text cell",
                row.span,
                f'to have it rolled, write `results` in place of `rows`, as in `results: ["{rolls[0]} goblins", ...]`',
            )


def _is_roll(ruleset: Ruleset, written: str) -> bool:
    rule = ruleset.rules.get(written.strip())
    if isinstance(rule, Function):
        return rule.has_results
    if isinstance(rule, Table):
        return rule.roll is not None
    return bool(_DICE.search(written))
