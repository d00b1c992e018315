"""A few short effects are clearer said at the step that applies them than looked up on their rows."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.expressions import Compare, Literal
from ...model.rules import Ruleset
from ...model.steps import Adjust, ApplyEffects, Arm, Assign, Case, Cases, On, Perform, Step, says_of, with_blocks
from ...model.types import BOOL
from ...wording.voice import Voice
from .hoisting import is_printed_by_compiler

_MOST_SPELT_OUT = 3


def with_effects_spelt_out(voice: Voice, steps: Sequence[Step]) -> tuple[Step, ...]:
    found: list[Step] = []
    for step in steps:
        if not is_printed_by_compiler(step):
            found.append(step)
        elif isinstance(step, ApplyEffects) and _are_short(voice.ruleset, step):
            found += _spelt_out(voice, step) or [step]
        else:
            found.append(with_blocks(step, lambda block: with_effects_spelt_out(voice, block)))
    return tuple(found)


def _are_short(ruleset: Ruleset, step: ApplyEffects) -> bool:
    inside = [inner for effect in step.effects for inner in effect.steps]
    is_plain = all(
        isinstance(inner, Assign | Adjust | Perform) and not (inner.about.hidden or says_of(inner)) for inner in inside
    )
    tables = [ruleset.table(effect.row.table) for effect in step.effects]
    are_named = all(
        not table.header.hidden and table.rows[effect.row.position].has_id
        for table, effect in zip(tables, step.effects)
    )
    is_one_each = len(inside) == len({effect.row for effect in step.effects}) == len(step.effects)
    return is_plain and are_named and is_one_each and 0 < len(inside) <= _MOST_SPELT_OUT


def _spelt_out(voice: Voice, step: ApplyEffects) -> list[Step]:
    """Nothing, if a row could count twice, or one effect could change which others apply."""
    first = step.sources[0]
    if len(step.sources) == 1 and first.type.kind == "row" and not first.type.optional and not first.effects:
        return [On(first, tuple(Arm((effect.row,), effect.steps) for effect in step.effects), ())]
    if not all((slot := voice.slot_of(source)) and slot.distinct and not source.effects for source in step.sources):
        return []
    tests: list[Step] = [
        Cases((Case(Compare(BOOL, ("in",), Literal(source.type.inner, effect.row), source), effect.steps),), ())
        for source in step.sources
        for effect in step.effects
        if effect.row.table == source.type.inner.name
    ]
    inside = (effect.steps[0] for effect in step.effects)
    only_move_figures = all(isinstance(inner, Assign | Adjust) and inner.target.type.is_numeric for inner in inside)
    return tests if len(tests) == 1 or only_move_figures else []
