"""The steps of a procedure."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

from .expressions import Expr
from .prose import Prose


class About(NamedTuple):
    """What any step may carry."""

    id: str | None = None
    say: Prose | None = None
    hidden: bool = False
    # A condition as the editor wrote it, where a generator has rewritten the step's own.
    written: Expr | None = None


class Assign(NamedTuple):
    """With a `path` of fields and keys, sets the variable to a copy with that part, `target`, changed."""

    name: str
    path: tuple[str | Expr, ...]
    target: Expr
    value: Expr
    about: About = About()


class Case(NamedTuple):
    condition: Expr
    steps: tuple[Step, ...]


class Cases(NamedTuple):
    cases: tuple[Case, ...]
    otherwise: tuple[Step, ...]
    about: About = About()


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
    if isinstance(step, Cases):
        return [*(case.steps for case in step.cases), step.otherwise]
    return [step.steps] if isinstance(step, Loop) else []


def all_steps(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        for block in blocks_in(step):
            yield from all_steps(block)


def message_values(step: Step) -> list[Expr]:
    """The values that a step's `say` shows at run time."""
    runs = step.about.say.runs() if step.about.say else ()
    return list(
        {id(run.expression): run.expression for run in runs if run.kind == "variable" and run.expression}.values()
    )


def expressions_in(step: Step) -> list[Expr]:
    """What the step itself works out, apart from the steps inside it."""
    match step:
        case Assign():
            old = [step.target] if step.path else []
            return [*old, step.value]
        case Cases():
            return [case.condition for case in step.cases]
        case Loop():
            return [step.items, step.condition] if step.condition else [step.items]
        case Require() | Flag():
            return [step.condition, *message_values(step)]
    return []


def with_expressions(steps: Iterable[Step], change: Callable[[Expr], Expr]) -> tuple[Step, ...]:
    """The steps with `change` made to each expression that they work out, at any depth."""
    return tuple(_with_expressions(step, change) for step in steps)


def _with_expressions(step: Step, change: Callable[[Expr], Expr]) -> Step:
    match step:
        case Assign():
            path = tuple(part if isinstance(part, str) else change(part) for part in step.path)
            return step._replace(path=path, target=change(step.target), value=change(step.value))
        case Cases():
            cases = tuple(Case(change(case.condition), with_expressions(case.steps, change)) for case in step.cases)
            return step._replace(cases=cases, otherwise=with_expressions(step.otherwise, change))
        case Loop():
            condition = step.condition and change(step.condition)
            return step._replace(
                items=change(step.items), condition=condition, steps=with_expressions(step.steps, change)
            )
        case Require() | Flag():
            return step._replace(condition=change(step.condition))
    return step


def assigned_in(steps: Iterable[Step]) -> set[str]:
    names = set()
    for step in all_steps(steps):
        if isinstance(step, Assign | Loop):
            names.add(step.name)
        elif isinstance(step, Flag):
            names.add(PROBLEMS)
    return names


def always_stops(steps: Iterable[Step]) -> bool:
    return any(
        isinstance(step, Stop) or (isinstance(step, Cases) and all(map(always_stops, blocks_in(step))))
        for step in steps
    )
