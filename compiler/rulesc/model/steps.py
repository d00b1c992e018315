"""The steps of a procedure."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias, assert_never

from ..diagnostics import Span
from .expressions import Expr
from .prose import Prose


class About(NamedTuple):
    """What any step may carry."""

    id: str | None = None
    say: Prose | None = None
    hidden: bool = False
    # None for a step that the compiler made up.
    span: Span | None = None


class Assign(NamedTuple):
    """With a `path` of fields and keys, sets the variable to a copy with that part, `target`, changed."""

    name: str
    path: tuple[str | Expr, ...]
    target: Expr
    value: Expr
    about: About = About()


class Case(NamedTuple):
    """A `say` stands for the condition and the steps. It shows variables by their labels, never by their values."""

    condition: Expr
    steps: tuple[Step, ...]
    span: Span | None = None
    say: Prose | None = None


class Cases(NamedTuple):
    cases: tuple[Case, ...]
    otherwise: tuple[Step, ...]
    about: About = About()
    otherwise_say: Prose | None = None


class Loop(NamedTuple):
    name: str
    items: Expr
    condition: Expr | None
    steps: tuple[Step, ...]
    about: About = About()


class Require(NamedTuple):
    condition: Expr
    about: About = About()


class Flag(NamedTuple):
    condition: Expr
    about: About = About()


class Stop(NamedTuple):
    about: About = About()


class Say(NamedTuple):
    about: About = About()


Step: TypeAlias = Assign | Cases | Loop | Require | Flag | Stop | Say
PROBLEMS = "problems"
RESULT = "result"


def blocks_in(step: Step) -> list[tuple[Step, ...]]:
    """The lists of steps that stand directly inside a step."""
    match step:
        case Cases():
            return [*(case.steps for case in step.cases), step.otherwise]
        case Loop():
            return [step.steps]
        case Assign() | Require() | Flag() | Stop() | Say():
            return []
        case _:
            assert_never(step)


def with_blocks(step: Step, change: Callable[[tuple[Step, ...]], tuple[Step, ...]]) -> Step:
    """The step with `change` made to each of its own lists of steps."""
    match step:
        case Cases():
            cases = tuple(case._replace(steps=change(case.steps)) for case in step.cases)
            return step._replace(cases=cases, otherwise=change(step.otherwise))
        case Loop():
            return step._replace(steps=change(step.steps))
        case Assign() | Require() | Flag() | Stop() | Say():
            return step
        case _:
            assert_never(step)


def says_of(step: Step) -> list[Prose]:
    """Its own sentence, and those of its cases."""
    of_cases = [*(case.say for case in step.cases), step.otherwise_say] if isinstance(step, Cases) else []
    return [say for say in (step.about.say, *of_cases) if say]


def all_steps(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        for block in blocks_in(step):
            yield from all_steps(block)


def message_values(step: Step) -> list[Expr]:
    """The values that a step's `say` shows at run time."""
    return step.about.say.variables() if step.about.say else []


def expressions_in(step: Step) -> list[Expr]:
    """What the step itself evaluates, apart from the steps inside it."""
    match step:
        case Assign():
            # Setting a part reads the whole, and any keys on the way to the part.
            return [step.target, step.value] if step.path else [step.value]
        case Cases():
            return [case.condition for case in step.cases]
        case Loop():
            return [step.items, step.condition] if step.condition else [step.items]
        case Require() | Flag():
            return [step.condition, *message_values(step)]
        case Stop() | Say():
            return []
        case _:
            assert_never(step)


def with_expressions(steps: Iterable[Step], change: Callable[[Expr], Expr]) -> tuple[Step, ...]:
    """The steps with `change` made to each expression that they evaluate, at any depth."""
    return tuple(_with_expressions(step, change) for step in steps)


def _with_expressions(step: Step, change: Callable[[Expr], Expr]) -> Step:
    match step:
        case Assign():
            path = tuple(part if isinstance(part, str) else change(part) for part in step.path)
            return step._replace(path=path, target=change(step.target), value=change(step.value))
        case Cases():
            cases = tuple(
                case._replace(condition=change(case.condition), steps=with_expressions(case.steps, change))
                for case in step.cases
            )
            return step._replace(cases=cases, otherwise=with_expressions(step.otherwise, change))
        case Loop():
            condition = change(step.condition) if step.condition else None
            return step._replace(
                items=change(step.items), condition=condition, steps=with_expressions(step.steps, change)
            )
        case Require() | Flag():
            return step._replace(condition=change(step.condition))
        case Stop() | Say():
            return step
        case _:
            assert_never(step)


def variable_set_by(step: Step) -> str | None:
    """The variable that the step itself names and sets."""
    match step:
        case Assign() | Loop():
            return step.name
        case Cases() | Require() | Flag() | Stop() | Say():
            return None
        case _:
            assert_never(step)


def assigned_in(steps: Iterable[Step]) -> set[str]:
    names = (PROBLEMS if isinstance(step, Flag) else variable_set_by(step) for step in all_steps(steps))
    return {name for name in names if name}


def always_stops(steps: Iterable[Step]) -> bool:
    """Whether every path through the steps ends at a `stop`."""
    return any(map(_always_stops, steps))


def _always_stops(step: Step) -> bool:
    match step:
        case Stop():
            return True
        case Cases():
            return all(map(always_stops, blocks_in(step)))
        case Assign() | Loop() | Require() | Flag() | Say():
            return False  # a loop may go round no times
        case _:
            assert_never(step)
