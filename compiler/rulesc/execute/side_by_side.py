"""Runs two rulesets side by side, to see which examples, odds and grids have moved."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction

from ..diff.difference import Difference, MovedExample, MovedGrid, MovedOdds
from ..diff.fingerprint import as_text, fingerprint
from ..diff.rules import compare
from ..model.expressions import Call, Expr, Field, Literal, Variable
from ..model.results import LEAST_MOVE, Outcome, Tabulated, Worked, differ
from ..model.rules import OUTCOME, Datum, Example, Function, Grid, Table
from ..model.types import BOOL
from ..model.uses import rules_in
from ..model.values import RowValue, matches
from ..runtime.answers import Replay
from ..runtime.choices.choice import Choice
from ..runtime.errors import RuleError
from ..runtime.odds.distribution import Distribution
from .examples import Evaluated, answers_of, parts_at_paths, paths_in
from .executor import odds_of_part


class _LenientReplay(Replay):
    """A changed rule may need only the first of an example's dice."""

    def finish(self) -> None:
        pass


def _lenient_answers(example: Example) -> Callable[[Choice], object] | None:
    """Likewise of its answers."""
    answers = answers_of(example)
    if answers is None:
        return None

    def next_answer(choice: Choice) -> object:
        if not answers:
            raise RuleError(f"{choice.rule}: this choice needs an answer: {choice.in_words()}")
        return answers.pop(0)

    return next_answer


def difference(old: Evaluated, new: Evaluated, with_all_odds: bool = False) -> Difference:
    """The odds that examples state are always compared. `with_all_odds` also computes those of the other rules."""
    found = compare(old.ruleset, new.ruleset)
    examples: list[MovedExample] = []
    odds: list[MovedOdds] = []
    grids: list[MovedGrid] = []
    for name in found.affected:
        before, after = old.ruleset.rules[name], new.ruleset.rules[name]
        if not isinstance(before, Function) or not isinstance(after, Function):
            continue
        old_examples = old.results.examples.get(name, ())
        for worked in old_examples:
            if moved := _moved_example(new, after, worked):
                examples.append(moved)
        stated = list(_stated_odds(name, old_examples, new.results.examples.get(name, ())))
        if stated:
            odds += stated
        elif with_all_odds:
            odds += _all_odds(old, new, before, after)
        grids += _moved_grids(name, old.results.grids.get(name, ()), new.results.grids.get(name, ()))
    return found._replace(examples=tuple(examples), odds=tuple(odds), grids=tuple(grids))


def _question(asked: object, given: Mapping[str, Datum]) -> str:
    """What a grid or a chance asks, and of which inputs, to find it by in the other ruleset."""
    return as_text(fingerprint([asked, {name: datum.value for name, datum in given.items()}]))


def _grid_question(grid: Grid) -> str:
    axes = [axis.part.name if axis else None for axis in (grid.down, grid.across)]
    return _question([grid.show, axes], grid.given)


def _moved_grids(rule: str, old: tuple[Tabulated, ...], new: tuple[Tabulated, ...]) -> Iterator[MovedGrid]:
    old_by_question = {_grid_question(table.grid): table for table in old}
    for table in new:
        before = old_by_question.get(_grid_question(table.grid))
        if before and _has_moved(before, table):
            yield MovedGrid(rule, before, table)


def _has_moved(old: Tabulated, new: Tabulated) -> bool:
    before = old.by_place()
    return old.kind == new.kind and any(
        differ(before[place], cell) for place, cell in new.by_place().items() if place in before
    )


def _moved_example(new: Evaluated, function: Function, worked: Worked) -> MovedExample | None:
    example, before = worked.example, worked.outcome
    if before is None or not worked.holds:
        return None
    executor = new.executor
    try:
        if not _takes(function, example.given):
            raise RuleError(f"{function.id}: it takes other inputs")
        replay = _LenientReplay if example.expect else Replay
        dice = replay(example.dice or (), ("", function.id))
        result = executor.call(function, example.given, dice, _lenient_answers(example))
        probes = executor.probes([(function, part) for part in paths_in(example) if _reads_what_is_there(new, part)])
        known = example._replace(expect=tuple(each for each in example.expect if each.part in probes))
        after = Outcome(executor.to_model(result, function.type), parts=parts_at_paths(executor, probes, known, result))
    except RuleError as problem:
        after = executor.refusal(problem)
    if example.refused:
        has_moved = after.refusal is None
    else:
        has_moved = bool(after.refusal) or not all(
            matches(value, after.part(output)) for output, value, *_ in example.expect
        )
    return MovedExample(function.id, example, before, after) if has_moved else None


def _reads_what_is_there(new: Evaluated, path: Expr) -> bool:
    """Whether a path that was written for the old rules means the same in the new."""
    ruleset = new.ruleset
    for node in path.walk():
        if isinstance(node, Field):
            slot = ruleset.part(node.args[0].type, node.name) if node.args[0].type.name in ruleset.rules else None
            if slot is None or slot.type != node.type:
                return False
        elif isinstance(node, Literal) and isinstance(row := node.value, RowValue):
            table = ruleset.rules.get(row.table)
            if not isinstance(table, Table) or row.id not in [each.id for each in table.rows[row.position :][:1]]:
                return False
        elif (
            isinstance(node, Call)
            and (node.name not in ruleset.functions or len(node.args) > 1)
            or not rules_in([node]) <= ruleset.rules.keys()
        ):
            return False
    return True


def _stated_odds(rule: str, old: tuple[Worked, ...], new: tuple[Worked, ...]) -> Iterator[MovedOdds]:
    before = _chances(old)
    for question, (_, condition, chance) in _chances(new).items():
        if question in before:
            example, _, old_chance = before[question]
            if abs(old_chance - chance) > LEAST_MOVE:
                yield MovedOdds(rule, example, condition, old_chance, chance)


def _chances(examples: tuple[Worked, ...]) -> dict[str, tuple[Example, Expr, Fraction]]:
    """The chances that examples ask for, as they came out."""
    found = {}
    for worked in examples:
        for stated, chance in zip(worked.example.odds, worked.chances):
            found[_question(stated.condition, worked.example.given)] = worked.example, stated.condition, chance
    return found


def _all_odds(old: Evaluated, new: Evaluated, before: Function, after: Function) -> Iterator[MovedOdds]:
    """The chance or the mean of each output, with the inputs of the first example that both rules take."""
    if not before.has_odds and not after.has_odds:
        return
    for example in before.examples:
        if not example.refused and _takes(before, example.given) and _takes(after, example.given):
            yield from _moved_means(old, new, before, after, example)
            return
    if _takes(before, {}) and _takes(after, {}):
        yield from _moved_means(old, new, before, after, None)


def _moved_means(
    old: Evaluated, new: Evaluated, before: Function, after: Function, example: Example | None
) -> Iterator[MovedOdds]:
    given = example.given if example else {}
    try:
        first, second = old.executor.odds(before, given), new.executor.odds(after, given)
    except RuleError:
        return
    for measure in _shared_outputs(old, new, before, after):
        if (measure.type == BOOL or measure.type.is_numeric) and not measure.type.optional:
            was, now = _mean(first, measure), _mean(second, measure)
            if abs(was - now) > LEAST_MOVE:
                yield MovedOdds(after.id, example, measure, was, now)


def _shared_outputs(old: Evaluated, new: Evaluated, before: Function, after: Function) -> list[Expr]:
    """An expression for each output that both rules give, with one type."""
    result = Variable(after.type, OUTCOME)
    if after.type.kind == before.type.kind == "record" and not after.type.optional and not before.type.optional:
        fields: list[Expr] = []
        for slot in new.ruleset.parts_of(after.type):
            old_slot = old.ruleset.part(before.type, slot.id)
            if old_slot and old_slot.type == slot.type:
                fields.append(Field(slot.type, slot.id, result))
        return fields
    if after.is_bare and before.type == after.type:
        return [result]
    return []


def _takes(function: Function, given: Mapping[str, Datum]) -> bool:
    return given.keys() <= {slot.id for slot in function.inputs} and all(
        slot.default or slot.id in given for slot in function.inputs
    )


def _mean(odds: Distribution[object], measure: Expr) -> Fraction:
    """The mean of a yes or no is the chance of a yes."""
    if isinstance(measure, Field):
        odds = odds_of_part(odds, measure.name)
    return odds.mean()
