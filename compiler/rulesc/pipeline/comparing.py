"""Runs two rulesets side by side, to see which examples, odds and grids have moved."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction
from operator import attrgetter
from typing import Any

from ..compare.difference import Difference, MovedExample, MovedGrid, MovedOdds
from ..compare.rules import compare
from ..export.trees import expression_tree
from ..export.values import exact_value
from ..model.expressions import Expr, Field, Variable
from ..model.results import LEAST_MOVE, Outcome, Tabulated, Worked, differ
from ..model.rules import OUTCOME, Datum, Example, Function, Grid
from ..model.types import BOOL
from ..model.values import matches, part_of
from ..python.naming import field_name
from ..runtime.distribution import Distribution
from ..runtime.errors import RuleError
from ..runtime.rolling import Replay
from .evaluating import Checked


class _SpareDice(Replay):
    """A changed rule may need only the first of an example's dice."""

    def finish(self) -> None:
        pass


def difference(old: Checked, new: Checked, with_all_odds: bool = False) -> Difference:
    """The odds that examples state are always compared. `with_all_odds` also works out those of the other rules."""
    found = compare(old.ruleset, new.ruleset)
    examples: list[MovedExample] = []
    odds: list[MovedOdds] = []
    grids: list[MovedGrid] = []
    for name in found.affected:
        before, after = old.ruleset.rules[name], new.ruleset.rules[name]
        if not isinstance(before, Function) or not isinstance(after, Function):
            continue
        worked = old.results.examples.get(name, ())
        examples += filter(None, (_moved_example(new, after, case) for case in worked))
        stated = list(_stated_odds(name, worked, new.results.examples.get(name, ())))
        odds += stated or (_all_odds(old, new, before, after) if with_all_odds else ())
        tabulated = {_grid_key(grid.grid): grid for grid in old.results.grids.get(name, ())}
        pairs = ((tabulated.get(_grid_key(grid.grid)), grid) for grid in new.results.grids.get(name, ()))
        grids += [MovedGrid(name, first, second) for first, second in pairs if first and _has_moved(first, second)]
    return found._replace(examples=tuple(examples), odds=tuple(odds), grids=tuple(grids))


def _data_key(given: Mapping[str, Datum]) -> str:
    return repr(sorted((name, repr(exact_value(datum.value))) for name, datum in given.items()))


def _grid_key(grid: Grid) -> tuple[object, ...]:
    return (
        repr(expression_tree(grid.show)),
        grid.down and grid.down.input,
        grid.across and grid.across.input,
        _data_key(grid.given),
    )


def _has_moved(old: Tabulated, new: Tabulated) -> bool:
    before = old.by_place()
    return old.kind == new.kind and any(
        differ(before[place], cell) for place, cell in new.by_place().items() if place in before
    )


def _moved_example(new: Checked, function: Function, worked: Worked) -> MovedExample | None:
    example, before = worked.example, worked.outcome
    if before is None or not worked.holds:
        return None
    live = new.live
    try:
        if not _takes(function, example.given):
            raise RuleError(f"{function.id}: it takes other inputs")
        dice = (
            _SpareDice(example.dice or (), function.id) if example.expect else Replay(example.dice or (), function.id)
        )
        after = Outcome(live.to_model(live.call(function, example.given, dice), function.type))
    except RuleError as problem:
        after = live.refusal(problem)
    if example.refused:
        has_moved = after.refusal is None
    else:
        has_moved = bool(after.refusal) or not all(
            matches(value, part_of(after.result, output)) for output, value, _ in example.expect
        )
    return MovedExample(function.id, example, before, after) if has_moved else None


def _stated_odds(rule: str, old: tuple[Worked, ...], new: tuple[Worked, ...]) -> Iterator[MovedOdds]:
    def chances(examples: tuple[Worked, ...]) -> dict[tuple[str, str], tuple[Example, Expr, Fraction]]:
        return {
            (_data_key(case.example.given), repr(expression_tree(stated.condition))): (
                case.example,
                stated.condition,
                chance,
            )
            for case in examples
            for stated, chance in zip(case.example.odds, case.chances)
        }

    before = chances(old)
    for key, (_, condition, chance) in chances(new).items():
        if key in before and abs(before[key][2] - chance) > LEAST_MOVE:
            yield MovedOdds(rule, before[key][0], condition, before[key][2], chance)


def _all_odds(old: Checked, new: Checked, before: Function, after: Function) -> Iterator[MovedOdds]:
    """The chance or the mean of each output, with the inputs of the first example that both rules take."""
    if not before.rolls and not after.rolls:
        return
    for example in (*(example for example in before.examples if not example.refused), None):
        given = example.given if example else {}
        if all(_takes(function, given) for function in (before, after)):
            break
    else:
        return
    try:
        first, second = old.live.odds(before, given), new.live.odds(after, given)
    except RuleError:
        return
    result = Variable(after.type, OUTCOME)
    measures: list[Expr] = [result] if after.is_bare and before.type == after.type else []
    if after.type.kind == before.type.kind == "record" and not after.type.optional and not before.type.optional:
        shared = [
            slot
            for slot in new.ruleset.parts_of(after.type)
            if (other := old.ruleset.part(before.type, slot.id)) and other.type == slot.type
        ]
        measures = [Field(slot.type, slot.id, result) for slot in shared]
    for measure in measures:
        if (measure.type == BOOL or measure.type.is_numeric) and not measure.type.optional:
            was, now = _mean(first, measure), _mean(second, measure)
            if abs(was - now) > LEAST_MOVE:
                yield MovedOdds(after.id, example, measure, was, now)


def _takes(function: Function, given: Mapping[str, Datum]) -> bool:
    return given.keys() <= {slot.id for slot in function.inputs} and all(
        slot.default or slot.id in given for slot in function.inputs
    )


def _mean(odds: Distribution[Any], measure: Expr) -> Fraction:
    return (odds.map(attrgetter(field_name(measure.name))) if isinstance(measure, Field) else odds).mean()
