"""Puts branches in the form that needs the fewest words."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.expressions import Apply, Compare, Expr, Literal, Variable, structure_of
from ...model.steps import Arm, Assign, Case, Cases, On, Step, always_stops, with_blocks
from ...model.types import BOOL
from ...model.values import RowValue, Value
from .hoisting import is_printed_by_compiler


def straightened(steps: Sequence[Step]) -> tuple[Step, ...]:
    found: list[Step] = []
    for step in steps:
        if is_printed_by_compiler(step):
            step = with_blocks(step, straightened)
            if isinstance(step, On) and step.subject.type == BOOL:
                step = _as_cases(step)
            if isinstance(step, Cases) and _is_plain(step):
                step = _flattened(step)
                if found and (merged := _with_its_test(found[-1], step)):
                    found[-1] = merged
                    continue
                step = _as_on(step) or step
        found.append(step)
    return tuple(found)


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
    """`hit: success` and then a stop if there is no hit: "On a Failure, it is a Miss, and stop here"."""
    if not isinstance(earlier, Assign) or earlier.path or not is_printed_by_compiler(earlier):
        return None
    (case, *others), test, holds = step.cases, step.cases[0].condition, True
    if isinstance(test, Apply) and test.name == "not":
        test, holds = test.args[0], False
    is_tested = isinstance(test, Variable) and test.name == earlier.name and not isinstance(earlier.value, Literal)
    if not is_tested or others or step.otherwise or not always_stops(case.steps) or earlier.value.type != BOOL:
        return None
    condition = earlier.value if holds else Apply(BOOL, "not", earlier.value)
    so, other = (earlier._replace(value=Literal(BOOL, value)) for value in (holds, not holds))
    return step._replace(cases=(Case(condition, (so, *case.steps)),), otherwise=(other,))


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


def _as_on(step: Cases) -> On | None:
    """Cases that ask which row one value is need no order."""
    tests = [test for case in step.cases if (test := rows_tested(case.condition))]
    rows = [row for _, wanted in tests for row in wanted]
    subjects = {structure_of(subject) for subject, _ in tests}
    if (
        len(tests) != len(step.cases)
        or len(tests) < 2
        or len(subjects) > 1
        or len(set(rows)) < len(rows)
        or tests[0][0].effects
    ):
        return None
    arms = tuple(Arm(wanted, case.steps) for (_, wanted), case in zip(tests, step.cases))
    return On(tests[0][0], arms, step.otherwise, about=step.about)
