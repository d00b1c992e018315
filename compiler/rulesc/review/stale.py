"""Takes out each `say` whose logic has changed, so that a page gives the compiler's own wording of its steps."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from typing import TypeAlias

from ..diagnostics import Span
from ..model.prose import Prose
from ..model.rules import Function, Ruleset, Table
from ..model.steps import Cases, RowEffect, Step, effects_in, with_blocks
from ..model.values import RowValue

# Whether a sentence is stale, by its rule and the place of its words.
Verdicts: TypeAlias = dict[tuple[str, Span], bool]


def without_stale_sentences(ruleset: Ruleset, verdicts: Verdicts) -> Ruleset:
    stale: dict[str, set[Span]] = {}
    for (rule, place), is_stale in verdicts.items():
        if is_stale and rule in ruleset.functions:
            stale.setdefault(rule, set()).add(place)
    if not stale:
        return ruleset
    mended = {name: _without(ruleset.functions[name], places) for name, places in stale.items()}
    # A row's effects are steps of the procedure that runs them, and the row has them too.
    effects = {(each.row, each.span): each for function in mended.values() for each in effects_in(function.steps)}
    tables = {row.table: _with_effects(ruleset.table(row.table), effects) for row, _ in effects}
    return ruleset._replace(rules={**ruleset.rules, **mended, **tables}, functions={**ruleset.functions, **mended})


def _with_effects(table: Table, effects: Mapping[tuple[RowValue, Span], RowEffect]) -> Table:
    rows = (
        row._replace(effects=tuple(effects.get((each.row, each.span), each) for each in row.effects))
        for row in table.rows
    )
    return table._replace(rows=tuple(rows))


def _without(function: Function, places: Container[Span | None]) -> Function:
    def kept(say: Prose | None) -> Prose | None:
        return None if say is None or say.span in places else say

    def block(steps: Sequence[Step]) -> tuple[Step, ...]:
        return tuple(with_blocks(step(each), block) for each in steps)

    def step(written: Step) -> Step:
        if isinstance(written, Cases):
            cases = tuple(case._replace(say=kept(case.say)) for case in written.cases)
            written = written._replace(cases=cases, otherwise_say=kept(written.otherwise_say))
        return written._replace(about=written.about._replace(say=kept(written.about.say)))

    return function._replace(say=kept(function.say), reads=kept(function.reads), steps=block(function.steps))
