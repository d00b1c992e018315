"""Puts branches in the form that needs the fewest words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from ...model.expressions import Apply, Call, Compare, Conditional, Expr, Field, Literal, Variable, structure_of
from ...model.rules import Ruleset
from ...model.steps import Arm, Assign, Case, Cases, On, Step, always_stops, with_blocks
from ...model.types import BOOL
from ...model.values import RowValue, Value
from .hoisting import is_printed_by_compiler


def straightened(ruleset: Ruleset, steps: Sequence[Step]) -> tuple[Step, ...]:
    found: list[Step] = []
    for step in steps:
        if is_printed_by_compiler(step):
            step = with_blocks(step, partial(straightened, ruleset))
            if isinstance(step, On) and step.subject.type == BOOL:
                step = _as_cases(step)
            if isinstance(step, Cases) and _is_plain(step):
                step = _flattened(step)
                if found and (merged := _with_its_test(found[-1], step) or _as_exception(found[-1], step)):
                    found[-1] = merged
                    continue
                step = _as_limit(step) or _as_on(ruleset, step) or step
            if isinstance(step, On) and (last := _shared_ending(step)):
                found.append(with_blocks(step, lambda block: tuple(block[:-1])))
                step = last
        found.append(step)
    return tuple(found)


def _shared_ending(step: On) -> Assign | None:
    """What every arm ends with, which can be said once after them all."""
    blocks = [arm.steps for arm in step.arms] + ([] if step.is_complete else [step.otherwise])
    if len(blocks) < 3 or any(len(block) < 2 for block in blocks):
        return None
    endings = [block[-1] for block in blocks]
    settings = [last for last in endings if isinstance(last, Assign) and is_printed_by_compiler(last)]
    shapes = {(structure_of(last.target), structure_of(last.value)) for last in settings}
    return settings[0] if len(settings) == len(blocks) and len(shapes) == 1 else None


def _is_plain(step: Cases) -> bool:
    return is_printed_by_compiler(step) and not step.otherwise_say and not any(case.say for case in step.cases)


def _as_cases(step: On) -> Step:
    if not step.arms or len(step.arms[0].values) != 1:
        return step
    first, *others = step.arms
    condition = step.subject if first.values[0] else Apply(BOOL, "not", step.subject)
    return Cases((Case(condition, first.steps),), others[0].steps if others else step.otherwise, step.about)


def _only_branch_in(steps: Sequence[Step]) -> Cases | None:
    return steps[0] if len(steps) == 1 and isinstance(steps[0], Cases) and _is_plain(steps[0]) else None


def _flattened(step: Cases) -> Cases:
    """A test that is all of an `otherwise` is one more case, and one that is all of a lone `when` is an "and"."""
    if inner := _only_branch_in(step.otherwise):
        return step._replace(cases=(*step.cases, *inner.cases), otherwise=inner.otherwise)
    outer, *others = step.cases
    inner = _only_branch_in(outer.steps)
    if (
        inner
        and len(inner.cases) == 1
        and not (others or step.otherwise or inner.otherwise or inner.cases[0].condition.effects)
    ):
        case = inner.cases[0]
        return step._replace(cases=(case._replace(condition=Apply(BOOL, "and", outer.condition, case.condition)),))
    return step


def _with_its_test(earlier: Step, step: Cases) -> Cases | None:
    """`hit: success` and then a stop if there is no hit: "On a Failure, it is a Miss: stop here"."""
    if not isinstance(earlier, Assign) or earlier.path or not is_printed_by_compiler(earlier):
        return None
    (case, *others), test, holds = step.cases, step.cases[0].condition, True
    if isinstance(test, Apply) and test.name == "not":
        test, holds = test.args[0], False
    is_tested = isinstance(test, Variable) and test.name == earlier.name and not isinstance(earlier.value, Literal)
    # So does a name that is given to two tests at once, and is only wanted for the next step's heading.
    is_compound = holds and isinstance(earlier.value, Apply) and earlier.value.name == "and" and len(case.steps) > 1
    if (
        not is_tested
        or others
        or step.otherwise
        or not (always_stops(case.steps) or is_compound)
        or earlier.value.type != BOOL
    ):
        return None
    condition = earlier.value if holds else Apply(BOOL, "not", earlier.value)
    so, other = (earlier._replace(value=Literal(BOOL, value)) for value in (holds, not holds))
    return step._replace(cases=(Case(condition, (so, *case.steps)),), otherwise=(other,))


def lone_setting(step: Cases) -> Assign | None:
    """The step under a `when` that has no other step, case or `otherwise`, if it sets something."""
    case, *others = step.cases
    only = case.steps[0] if len(case.steps) == 1 and not others and not step.otherwise else None
    return only if isinstance(only, Assign) else None


def _as_exception(earlier: Step, step: Cases) -> Assign | None:
    """A field is set to a row, and then to another if a test holds that does not read it."""
    later, test = lone_setting(step), step.cases[0].condition
    if not isinstance(earlier, Assign) or not later or not earlier.path or test.effects:
        return None
    are_rows = all(
        isinstance(each.value, Literal) and each.value.type.kind == "row" and is_printed_by_compiler(each)
        for each in (earlier, later)
    )
    place = structure_of(earlier.target)
    fields = {node.name for node in test.walk() if isinstance(node, Field)}
    is_apart = isinstance(earlier.target, Field) and earlier.target.name not in fields
    is_apart &= not any(isinstance(node, Call) for node in test.walk())
    if not (are_rows and is_apart and structure_of(later.target) == place):
        return None
    return earlier._replace(value=Conditional(earlier.value.type, test, later.value, earlier.value))


def _as_limit(step: Cases) -> Assign | None:
    """`when: roll > score`, and then `score: roll`, raises the score to the roll."""
    only, test = lone_setting(step), step.cases[0].condition
    if not only or not is_printed_by_compiler(only) or not only.value.type.is_numeric:
        return None
    if not isinstance(test, Compare) or test.labels not in (("greater",), ("less",)) or test.effects:
        return None
    higher, lower = map(structure_of, test.args if test.labels == ("greater",) else test.args[::-1])
    name = {(higher, lower): "max", (lower, higher): "min"}.get((structure_of(only.value), structure_of(only.target)))
    return only._replace(value=Apply(only.value.type, name, only.target, only.value)) if name else None


def rows_tested(condition: Expr) -> tuple[Expr, tuple[Value, ...]] | None:
    """What a condition asks about and the rows that it looks for, if that is all that it does."""
    if not isinstance(condition, Compare) or len(condition.args) != 2:
        return None
    subject, other = condition.args
    is_list = isinstance(other, Apply) and other.name == "list"
    wanted = (
        (other,) if condition.labels == ("equal",) else other.args if condition.labels == ("in",) and is_list else ()
    )
    rows = tuple(row.value for row in wanted if isinstance(row, Literal) and isinstance(row.value, RowValue))
    return (subject, rows) if rows and len(rows) == len(wanted) and not subject.type.optional else None


def _split(condition: Expr) -> tuple[Expr, tuple[Value, ...], Expr | None] | None:
    """The same for a condition that starts so, with what more it asks."""
    if isinstance(condition, Apply) and condition.name == "and":
        first, *rest = condition.args
        found = _split(first)
        more = [part for part in (found and found[2], *rest) if part]
        return found and (found[0], found[1], more[0] if len(more) == 1 else Apply(BOOL, "and", *more))
    tested = rows_tested(condition)
    return tested and (*tested, None)


def _as_on(ruleset: Ruleset, step: Cases) -> On | None:
    """Cases that start by asking which row one value is are told row by row, unless one would be told twice."""
    tests = [_split(case.condition) for case in step.cases]
    subjects = [test[0] for test in tests if test]
    if len(subjects) < 2 or not tests[0] or len(set(map(structure_of, subjects))) > 1 or subjects[0].effects:
        return None
    table = ruleset.table(subjects[0].type.name)
    # The rows for which the same cases are tried. The `otherwise` counts as one more.
    groups: dict[tuple[int, ...], list[Value]] = {}
    for row in map(table.value_of, range(len(table.rows))):
        tried = []
        for place, test in enumerate([*tests, None]):
            if not test or row in test[1]:
                tried.append(place)
                if test and not test[2]:
                    break
        groups.setdefault(tuple(tried), []).append(row)
    places = [place for tried in groups for place in tried if place < len(tests) or step.otherwise]
    if len(set(places)) < len(places):
        return None
    arms: list[Arm] = []
    otherwise: tuple[Step, ...] = ()
    for group, rows in sorted(groups.items()):
        steps = _tried_in_turn(step, tests, group)
        if any(tests[place] for place in group if place < len(tests)):
            arms.append(Arm(tuple(rows), steps))
        else:
            otherwise = steps
    return On(subjects[0], tuple(arms), otherwise, about=step.about)


def _tried_in_turn(
    step: Cases, tests: Sequence[tuple[Expr, tuple[Value, ...], Expr | None] | None], tried: Sequence[int]
) -> tuple[Step, ...]:
    *first, last = tried
    cases = []
    for place in first:
        case, test = step.cases[place], tests[place]
        cases.append(case._replace(condition=test[2]) if test and test[2] else case)
    ending = step.cases[last].steps if last < len(tests) else step.otherwise
    return (Cases(tuple(cases), ending),) if cases else ending
