"""Cases that only set values, as a table."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ...model.expressions import Literal, variables_in
from ...model.steps import Assign, Cases, Step, blocks_in
from ...wording.phrases import Phraser
from ...wording.words import Words, capitalised, marked, plain, words
from ..blocks import tabular
from ..document import Tabular

_FEWEST_ROWS = 3
_MOST_COLUMNS = 3
_LONGEST_CELL = 48


def columns_of(step: Cases) -> list[str]:
    """The variables that the cases set, or none if a table would mislead or be too wide."""
    branches = blocks_in(step)
    has_own_words = step.otherwise_say or any(case.say for case in step.cases)
    if has_own_words or len(step.cases) + bool(step.otherwise) < _FEWEST_ROWS or not all(map(_fits_a_row, branches)):
        return []
    names = list(dict.fromkeys(inner.name for branch in branches for inner in branch if isinstance(inner, Assign)))
    return names if len(names) <= _MOST_COLUMNS else []


def _fits_a_row(branch: Sequence[Step]) -> bool:
    """A row's cells have no order. So none may read what another sets, and only one may roll."""
    sets = [step for step in branch if isinstance(step, Assign)]
    names = {step.name for step in sets}
    if len(names) < len(branch) or sum(1 for step in sets if step.value.effects) > 1:
        return False
    return not any(
        step.path
        or step.about.say
        or step.about.hidden
        or step.value.type.kind == "record"
        or variables_in(step.value) & (names - {step.name})
        for step in sets
    )


def outcome_table(phraser: Phraser, step: Cases, untouched: Collection[str]) -> Tabular | None:
    """`untouched` are the outputs that still hold their defaults, which the table then shows."""
    voice, columns = phraser.voice, columns_of(step)
    if not columns:
        return None
    leads = [*(capitalised(phraser.text(case.condition)) for case in step.cases), voice.say("outcome.otherwise")]
    rows = []
    for lead, branch in zip(leads, blocks_in(step)):
        sets = {inner.name: inner for inner in branch if isinstance(inner, Assign)}
        rows.append([lead, *(_cell(phraser, name, sets.get(name), name in untouched) for name in columns)])
    if not step.otherwise and not any(name in untouched for name in columns):
        rows.pop()
    if any(len(plain(cell)) > _LONGEST_CELL for row in rows for cell in row[1:]):
        return None
    return tabular([voice.say("outcome.if"), *map(phraser.labels.variable, columns)], rows)


def _cell(phraser: Phraser, name: str, step: Assign | None, is_untouched: bool) -> Words:
    voice, slot = phraser.voice, phraser.labels.slot(name)
    if step is None:
        if slot and slot.default and is_untouched:
            return words(voice.value(slot.default.value, slot))
        return voice.say("outcome.same")
    text = phraser.text(step.value, slot)
    return marked(text, "strong") if isinstance(step.value, Literal) and step.value.value is True else text
