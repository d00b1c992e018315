"""Any function as a list of simple steps, which is what the other passes work on.

These steps still hold the model's expressions. They have no `say`, and each does one thing.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias, assert_never

from ..model import steps as model
from ..model.expressions import Compare, Expr, Literal, PerRow, Pick, Variable, variables_in
from ..model.rules import ROW, Function, Slot
from ..model.steps import PROBLEMS, RESULT
from ..model.types import BOOL, INT, NOTHING, Type, row_of
from ..model.values import RowValue
from .random_results import as_value, is_up_to, options_of


class Set(NamedTuple):
    target: Variable
    value: Expr
    is_hidden: bool = False
    is_made_up: bool = False


class SetPart(NamedTuple):
    """Sets a variable to a copy with one part changed. `written` is that part as the editor named it."""

    target: Variable
    path: tuple[str | Expr, ...]
    written: Expr
    value: Expr
    is_hidden: bool = False
    is_made_up: bool = False


class Case(NamedTuple):
    condition: Expr
    steps: Steps


class Branch(NamedTuple):
    """One that is the `effect_of` a row only asks whether that is there."""

    cases: tuple[Case, ...]
    otherwise: Steps = ()
    effect_of: RowValue | None = None
    is_made_up: bool = False
    is_answered: bool = False


class Repeat(NamedTuple):
    item: Variable
    items: Expr
    steps: Steps
    is_made_up: bool = False


class LeaveUnless(NamedTuple):
    """Leaves the loop that it stands in, at the top level of its steps."""

    condition: Expr


class Require(NamedTuple):
    """`written` is the editor's step, for its message. One from another rule has an `owner`, and `values` to show."""

    condition: Expr
    written: model.Require
    owner: Function | None = None
    values: tuple[Expr, ...] | None = None


class Flag(NamedTuple):
    condition: Expr
    written: model.Flag


class Instruct(NamedTuple):
    """An instruction to the GM. Only an explanation does anything with it."""

    written: model.Say


class Stop(NamedTuple):
    pass


class Draw(NamedTuple):
    """Sets a variable from one roll or call, which has no other inside it.

    With `outputs`, it sets a variable for each output of a procedure instead. `place` names the step, for a refusal.
    With `is_part`, the source may instead be a whole expression with rolls inside it, such as `max(d6, d8)`. Its odds
    are worked out apart from the rule's, and it then counts as one roll.
    """

    target: Variable
    source: Expr
    place: str
    outputs: tuple[Variable, ...] | None = None
    is_part: bool = False

    @property
    def targets(self) -> tuple[Variable, ...]:
        return (self.target,) if self.outputs is None else self.outputs


Step: TypeAlias = Set | SetPart | Branch | Repeat | LeaveUnless | Require | Flag | Instruct | Stop | Draw
Steps: TypeAlias = tuple[Step, ...]
# In the place of a step that was moved, so that the others keep their numbers.
NO_STEP = Instruct(model.Say())


class Variables:
    """The variables of one function, and those that the passes make up for it."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.types: dict[str, Type] = {name: slot.type for name, slot in function.variables.items()}
        self.made_up: set[str] = set()
        self._counts: dict[str, int] = {}
        self._meanings: dict[str, tuple[Slot, ...]] = {}

    def meaning(self, name: str) -> tuple[Slot, ...]:
        """What an editor would call it: a variable, and then any fields. It is empty if there is no such."""
        slot = self.function.variables.get(name)
        return self._meanings.get(name, (slot,) if slot and slot.name.first else ())

    def get(self, name: str) -> Variable:
        return Variable(self.types[name], name)

    def copy(self) -> Variables:
        other = Variables(self.function)
        other.types, other.made_up, other._counts = dict(self.types), set(self.made_up), dict(self._counts)
        other._meanings = dict(self._meanings)
        return other

    def for_part(self, used: Iterable[str]) -> Variables:
        """For a routine that is split off. Of the made-up variables, it has only those that it uses."""
        part = Variables(self.function)
        for name in sorted(self.made_up.intersection(used)):
            part.fresh(name, self.types[name], *self.meaning(name))
        return part

    def fresh(self, hint: str, kind: Type, *meaning: Slot) -> Variable:
        name = hint
        while name in self.types:
            self._counts[hint] = self._counts.get(hint, 1) + 1
            name = f"{hint}_{self._counts[hint]}"
        self.types[name] = kind
        self.made_up.add(name)
        self._meanings[name] = meaning
        return Variable(kind, name)


class Body(NamedTuple):
    """`defaults` give the outputs their first values. `total` holds the number that picks one of several results."""

    function: Function
    variables: Variables
    defaults: Steps
    steps: Steps
    outputs: tuple[Variable, ...]
    total: Variable | None = None

    @property
    def signature(self) -> set[str]:
        """The inputs and outputs."""
        return {slot.id for slot in self.function.inputs} | {output.name for output in self.outputs}


def flattened(function: Function) -> Body:
    variables = Variables(function)
    if function.value:
        result = variables.fresh(RESULT, function.type)
        if isinstance(function.value, Pick):
            total = variables.fresh("total", INT)
            return Body(function, variables, (), _picking(function.value, total, result), (result,), total)
        return Body(function, variables, (), _formula(as_value(function.value), result), (result,))
    inputs = {slot.id for slot in function.inputs}
    defaults = tuple(
        Set(variables.get(slot.id), Literal(slot.type, slot.default.value))
        for slot in function.outputs
        if slot.default and slot.id not in inputs
    )
    outputs = tuple(variables.get(slot.id) for slot in function.outputs)
    return Body(function, variables, defaults, _steps(function.steps, variables), outputs)


def _picking(pick: Pick, total: Variable, result: Variable) -> Steps:
    *earlier, last = options_of(pick, total)
    cases = tuple(Case(is_up_to(total, high), (Set(result, value),)) for high, value in earlier if high is not None)
    otherwise = Set(result, last.value)
    return Set(total, pick.key), Branch(cases, (otherwise,)) if cases else otherwise


def _formula(value: Expr, result: Variable) -> Steps:
    if not isinstance(value, PerRow):
        return (Set(result, value),)
    steps: list[Step] = []
    for row, cell in zip(value.labels[:-1], value.args):
        kind = row_of(row.table)
        is_this_row = Compare(BOOL, ("equal",), Variable(kind, ROW), Literal(kind, row))
        steps.append(when(is_this_row, Set(result, cell), Stop()))
    return (*steps, Set(result, value.args[-1]))


def _steps(steps: Iterable[model.Step], variables: Variables, is_hidden: bool = False) -> Steps:
    return tuple(_step(step, variables, is_hidden or step.about.hidden) for step in steps)


def _step(step: model.Step, variables: Variables, is_hidden: bool) -> Step:
    match step:
        case model.Assign():
            if step.path:
                return SetPart(
                    variables.get(step.name), step.path, step.target, step.value, is_hidden, step.about.is_made_up
                )
            return Set(variables.get(step.name), step.value, is_hidden, step.about.is_made_up)
        case model.Cases():
            cases = tuple(Case(case.condition, _steps(case.steps, variables, is_hidden)) for case in step.cases)
            otherwise, about = _steps(step.otherwise, variables, is_hidden), step.about
            return Branch(cases, otherwise, about.effect_of, about.is_made_up, about.is_answered)
        case model.Loop():
            if step.items.type.inner == NOTHING:
                # The list is always empty, so its item would have no type.
                return Set(variables.fresh("nothing", step.items.type), step.items)
            inside = _steps(step.steps, variables, is_hidden)
            if step.condition:
                inside = (LeaveUnless(step.condition), *inside)
            return Repeat(variables.get(step.name), step.items, inside, step.about.is_made_up)
        case model.Require():
            return Require(step.condition, step)
        case model.Flag():
            return Flag(step.condition, step)
        case model.Say():
            return Instruct(step)
        case model.Stop():
            return Stop()
        case model.Adjust() | model.Perform() | model.On() | model.ApplyEffects():
            raise AssertionError("shorthand is expanded by now")
        case model.May() | model.Choose() | model.Select():
            raise AssertionError("a choice is an `Ask` by now")
    assert_never(step)


def when(condition: Expr, *steps: Step) -> Branch:
    return Branch((Case(condition, steps),))


def blocks_in(step: Step) -> list[Steps]:
    match step:
        case Branch():
            return [*(case.steps for case in step.cases), step.otherwise]
        case Repeat():
            return [step.steps]
        case Set() | SetPart() | LeaveUnless() | Require() | Flag() | Instruct() | Stop() | Draw():
            return []
    assert_never(step)


def every_step(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        for block in blocks_in(step):
            yield from every_step(block)


def shown_by(step: Require | Flag) -> list[Expr]:
    """The values in its message."""
    if isinstance(step, Require) and step.values is not None:
        return list(step.values)
    return list(model.message_values(step.written))


def expressions_in(step: Step) -> list[Expr]:
    """What the step itself works out, apart from the steps inside it."""
    match step:
        case Set():
            return [step.value]
        case SetPart():
            return [step.target, *(key for key in step.path if not isinstance(key, str)), step.value]
        case Branch():
            return [case.condition for case in step.cases]
        case Repeat():
            return [step.items]
        case LeaveUnless():
            return [step.condition]
        case Require() | Flag():
            return [step.condition, *shown_by(step)]
        case Draw():
            return [step.source]
        case Instruct() | Stop():
            return []
    assert_never(step)


def every_expression(steps: Iterable[Step]) -> list[Expr]:
    return [expression for step in every_step(steps) for expression in expressions_in(step)]


def reads(step: Step) -> set[str]:
    """The variables that the step itself reads."""
    names = {name for expression in expressions_in(step) for name in variables_in(expression)}
    return names | {PROBLEMS} if isinstance(step, Flag) else names


def writes(step: Step) -> list[str]:
    """The variables that the step itself sets."""
    match step:
        case Set() | SetPart():
            return [step.target.name]
        case Repeat():
            return [step.item.name]
        case Flag():
            return [PROBLEMS]
        case Draw():
            return [target.name for target in step.targets]
        case Branch() | LeaveUnless() | Require() | Instruct() | Stop():
            return []
    assert_never(step)


def read_by(steps: Iterable[Step]) -> set[str]:
    return {name for step in every_step(steps) for name in reads(step)}


def written_by(steps: Iterable[Step]) -> set[str]:
    return {name for step in every_step(steps) for name in writes(step)}


def always_stops(steps: Iterable[Step]) -> bool:
    return any(
        isinstance(step, Stop) or (isinstance(step, Branch) and all(map(always_stops, blocks_in(step))))
        for step in steps
    )


def with_blocks(step: Step, change: Callable[[Steps], Steps]) -> Step:
    """The step with `change` made to each list of steps right inside it."""
    match step:
        case Branch():
            cases = tuple(Case(case.condition, change(case.steps)) for case in step.cases)
            return Branch(cases, change(step.otherwise))
        case Repeat():
            return step._replace(steps=change(step.steps))
        case Set() | SetPart() | LeaveUnless() | Require() | Flag() | Instruct() | Stop() | Draw():
            return step
    assert_never(step)


def with_expressions(step: Step, change: Callable[[Expr], Expr]) -> Step:
    """The step with `change` made to what it works out itself, in that order. A message is left as it is."""
    match step:
        case Set():
            return Set(step.target, change(step.value))
        case SetPart():
            path = tuple(key if isinstance(key, str) else change(key) for key in step.path)
            return step._replace(path=path, value=change(step.value))
        case Branch():
            return step._replace(cases=tuple(Case(change(case.condition), case.steps) for case in step.cases))
        case Repeat():
            return step._replace(items=change(step.items))
        case LeaveUnless() | Require() | Flag():
            return step._replace(condition=change(step.condition))
        case Draw():
            return step._replace(source=change(step.source))
        case Instruct() | Stop():
            return step
    assert_never(step)
