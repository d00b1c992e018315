"""Prepares a function for exact odds: each roll becomes a step of its own, which leaves no dice in expressions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple, TypeAlias

from ..model.expressions import (
    Apply,
    Build,
    Call,
    Compare,
    Conditional,
    Each,
    Expr,
    Field,
    Literal,
    Variable,
    read_whole,
    substituted,
    variables_in,
)
from ..model.rules import Function, Ruleset, Slot
from ..model.steps import (
    RESULT,
    About,
    Assign,
    Case,
    Cases,
    Flag,
    Loop,
    Require,
    Say,
    Step,
    Stop,
    all_steps,
    assigned_in,
    blocks_in,
    expressions_in,
)
from ..model.types import BOOL, INT, Type, list_of
from ..runtime.limits import MOST_ITEMS
from .statements import assignment, negated, output_variables, steps_of


class _DrawFields(NamedTuple):
    """Sets variables from a roll or a call: one variable, or one for each of a procedure's outputs."""

    targets: tuple[Variable, ...]
    source: Expr
    # Where the roll is written, for a refusal.
    place: str
    by_outputs: bool = False
    about: About = About()


class Draw(_DrawFields, Say):  # type: ignore[misc]
    """To the model's passes over steps it is a `Say`, which holds no other step."""


class Outlined(Call):
    """A part of an expression that is worked out by itself, once for each set of the values that it reads."""

    __slots__ = ("function",)

    def __init__(self, function: Function, *args: Expr) -> None:
        super().__init__(function.type, function.id, True, tuple(slot.id for slot in function.inputs), 0, *args)
        self.function = function

    def _rebuilt(self, args: tuple[Expr, ...]) -> Outlined:
        return Outlined(self.function, *args)


class Break(Say):
    """Leaves a loop. To the model's passes over steps it is a `Say` too."""


# A model `Step` whose blocks may hold the two above as well.
Lowered: TypeAlias = Any


def flows(step: Lowered) -> bool:
    """Whether states must be gathered before or inside a step, so that it is more than a few plain statements."""
    if isinstance(step, Loop):
        return any(isinstance(inner, Draw | Stop | Break) for inner in every_step(step.steps))
    return isinstance(step, Draw) or any(flows(inner) for block in blocks_in(step) for inner in block)


def reads_of(step: Lowered) -> list[Expr]:
    return [step.source] if isinstance(step, Draw) else expressions_in(step)


def written_by(steps: Iterable[Lowered]) -> set[str]:
    steps = list(steps)
    return assigned_in(steps) | {
        target.name for step in every_step(steps) if isinstance(step, Draw) for target in step.targets
    }


def every_step(steps: Iterable[Lowered]) -> Iterator[Lowered]:
    return all_steps(steps)


def _rolls(step: Step) -> bool:
    return any(expression.rolls for inner in all_steps([step]) for expression in expressions_in(inner))


def _when(condition: Expr, *steps: Lowered, otherwise: Iterable[Lowered] = ()) -> Cases:
    return Cases((Case(condition, steps),), tuple(otherwise))


def _whole(value: int) -> Literal:
    return Literal(INT, value)


class Lowering:
    """`certain` holds the variables that are the same in every state, which stay plain Python variables."""

    def __init__(self, ruleset: Ruleset, function: Function, place: str) -> None:
        self._ruleset = ruleset
        self._function = function
        self._count = 0
        self._loops = 0
        self._place = place
        steps = steps_of(function)
        before_dice = list(takewhile(lambda step: not _rolls(step) and not flows(step), steps))
        self.certain = ({slot.id for slot in function.inputs} | assigned_in(before_dice)) - assigned_in(
            steps[len(before_dice) :]
        )
        self._times_set = Counter(step.name for step in all_steps(steps) if isinstance(step, Assign | Loop))
        self._times_set.update(slot.id for slot in (*function.inputs, *function.outputs))
        self._numbers = {id(step): number for number, step in enumerate(function.steps, 1)}
        self.steps = self._split_results(self._block(steps))

    def _fresh(self, kind: Type, name: str) -> Variable:
        self._count += 1
        name = f"#{name}_{self._count}"
        return self._fresh(kind, "value") if name in self._function.variables else Variable(kind, name)

    def _block(self, steps: Iterable[Step]) -> tuple[Lowered, ...]:
        out: list[Lowered] = []
        for step in steps:
            if id(step) in self._numbers:
                self._place = f"step {self._numbers[id(step)]} of `{self._function.id}`"
            self._step(step, out)
        return tuple(out)

    def _step(self, step: Step, out: list[Lowered]) -> None:
        match step:
            case Assign(path=()) if step.value.is_roll and step.value.type == step.target.type:
                self._draw(step.value, out, Variable(step.target.type, step.name))
            case Assign():
                path = tuple(part if isinstance(part, str) else self._plain(part, out) for part in step.path)
                whole = Variable(self._function.variables[step.name].type, step.name) if path else None
                # What the step reads of the old value is the variable and the keys, now without their dice.
                target = (
                    Apply(step.target.type, "list", whole, *(part for part in path if isinstance(part, Expr)))
                    if whole
                    else step.target
                )
                out.append(step._replace(path=path, target=target, value=self._plain(step.value, out)))
            case Cases():
                self._cases(step.cases, step.otherwise, out)
            case Loop():
                in_step = flows(step) or any(map(_rolls, step.steps)) or bool(step.condition and step.condition.rolls)
                self._loop(
                    step.name,
                    step.items,
                    step.condition,
                    lambda: self._block(step.steps),
                    in_step,
                    out,
                )
            case Require() | Flag():
                about = step.about._replace(written=step.condition)
                out.append(step._replace(condition=self._plain(step.condition, out), about=about))
            case Stop():
                out.append(step)

    def _cases(self, cases: tuple[Case, ...], otherwise: tuple[Step, ...], out: list[Lowered]) -> None:
        first = self._plain(cases[0].condition, out)
        plain = [cases[0]._replace(condition=first), *takewhile(lambda case: not case.condition.rolls, cases[1:])]
        lowered = tuple(Case(case.condition, self._block(case.steps)) for case in plain)
        rest: list[Lowered] = []
        if cases[len(plain) :]:
            self._cases(cases[len(plain) :], otherwise, rest)
        out.append(Cases(lowered, tuple(rest) or self._block(otherwise)))

    def _loop(
        self,
        name: str,
        items: Expr,
        condition: Expr | None,
        body: Callable[[], tuple[Lowered, ...]],
        in_step: bool,
        out: list[Lowered],
    ) -> None:
        """A loop that rolls or stops takes all its states through each round together, `in_step`."""
        items = self._plain(items, out)
        if not in_step:
            out.append(Loop(name, items, condition, body()))
            return
        item = Variable(items.type.inner, name)
        start: list[Lowered] = []
        if not variables_in(items) <= self.certain:
            counter, items = self._counted(item, items, start, out)
        elif self._times_set[name] > 1:
            counter = self._fresh(item.type, "item")
            start.append(assignment(name, self._type_of(item), counter))
        else:
            counter = item
        self.certain.add(counter.name)
        self._loops += 1
        if condition:
            start.append(_when(negated(self._plain(condition, start)), Break()))
        out.append(Loop(counter.name, items, None, (*start, *body())))
        self._loops -= 1

    def _type_of(self, variable: Variable) -> Type:
        slot = self._function.variables.get(variable.name)
        return slot.type if slot else variable.type

    def _counted(self, item: Variable, items: Expr, start: list[Lowered], out: list[Lowered]) -> tuple[Variable, Expr]:
        """Where states differ in what they go through, count the rounds, and let each leave when its own list ends."""
        position, length = self._fresh(INT, "position"), self._fresh(INT, "length")
        if isinstance(items, Apply) and items.name == "range":
            first = self._kept(items.args[0], out)
            value = Apply(INT, "subtract", Apply(INT, "add", first, position), _whole(1))
        else:
            items = self._kept(items, out)
            value = Apply(item.type, "item", items, position)
        out.append(assignment(length.name, INT, Apply(INT, "count", items)))
        start += [
            _when(Compare(BOOL, ("greater",), position, length), Break()),
            assignment(item.name, self._type_of(item), value),
        ]
        return position, Apply(list_of(INT), "range", _whole(1), _whole(MOST_ITEMS))

    def _kept(self, value: Expr, out: list[Lowered]) -> Expr:
        if isinstance(value, Literal):
            return value
        variable = self._fresh(value.type, "value")
        out.append(assignment(variable.name, value.type, value))
        return variable

    def _draw(self, node: Expr, out: list[Lowered], target: Variable | None = None) -> Variable:
        source = node.with_args(*(self._plain(arg, out) for arg in node.args))
        target = target or self._fresh(node.type, "rolled")
        out.append(Draw((target,), source, self._place))
        return target

    def _plain(self, node: Expr, out: list[Lowered]) -> Expr:
        """`node` without dice. Its rolls are added to `out`, each on the paths that would reach it."""
        if not node.rolls:
            return node
        if node.is_roll:
            return self._draw(node, out)
        if outlined := self._outlined(node):
            return self._draw(outlined, out)
        if isinstance(node, Compare) and any(arg.rolls for arg in node.args[2:]):
            left = self._plain(node.args[0], out)
            middle = self._plain(node.args[1], out)
            rest = Compare(BOOL, node.labels[1:], middle, *node.args[2:])
            return self._plain(Apply(BOOL, "and", Compare(BOOL, node.labels[:1], left, middle), rest), out)
        if isinstance(node, Apply) and node.name in ("and", "or") and any(arg.rolls for arg in node.args[1:]):
            return self._short_circuit(node, out)
        if isinstance(node, Conditional) and any(arg.rolls for arg in node.args[1:]):
            result, condition = self._fresh(node.type, "chosen"), self._plain(node.args[0], out)
            first, second = (self._block([assignment(result.name, node.type, arg)]) for arg in node.args[1:])
            out.append(_when(condition, *first, otherwise=second))
            return result
        each = node.args[0] if isinstance(node, Apply) and node.name in _FOLDS else node
        if isinstance(each, Each) and any(arg.rolls for arg in each.args[1:]):
            return self._gathered(each, node, out)
        return node.with_args(*(self._plain(arg, out) for arg in node.args))

    def _outlined(self, node: Expr) -> Outlined | None:
        """Where many states give an expression the same values, its rolls are boiled down to its results only once."""
        varying = variables_in(node) - self.certain
        if (
            node is self._function.value
            or node.type.kind not in ("int", "number", "bool", "row")
            or len(varying) > min(self._loops, 1)
        ):
            return None
        given = {variable.name: variable for variable in node.walk() if isinstance(variable, Variable)}
        names = sorted(variables_in(node))
        if any(given[name].type.kind == "record" for name in varying) or any(
            isinstance(inner, Each) and inner.name in names for inner in node.walk()
        ):
            return None
        header = self._function.header
        inputs = {name: Slot(name, header.name, header.span, given[name].type) for name in names}
        outputs = (Slot(RESULT, header.name, header.span, node.type),)
        function = Function(header, tuple(inputs.values()), outputs, node.type, inputs, node, rolls=True)
        return Outlined(function, *(given[name] for name in names))

    def _short_circuit(self, node: Apply, out: list[Lowered]) -> Expr:
        result = self._fresh(BOOL, "holds")
        self._step(assignment(result.name, BOOL, node.args[0]), out)
        for operand in node.args[1:]:
            undecided = result if node.name == "and" else negated(result)
            out.append(_when(undecided, *self._block([assignment(result.name, BOOL, operand)])))
        return result

    def _gathered(self, each: Each, whole: Expr, out: list[Lowered]) -> Expr:
        """A list that rolls for each item, as a loop. A sum or a count of it keeps only the running total."""
        result, item = self._fresh(whole.type, "so_far"), self._fresh(each.source.type.inner, "item")
        value = substituted(each.item, {each.name: item})

        def body() -> tuple[Lowered, ...]:
            steps: list[Lowered] = []
            condition = each.condition and self._plain(substituted(each.condition, {each.name: item}), steps)
            adding: list[Lowered] = []
            adding.append(assignment(result.name, whole.type, add(result, self._plain(value, adding))))
            return (*steps, _when(condition, *adding)) if condition else tuple(adding)

        start, add = _FOLDS[whole.name] if isinstance(whole, Apply) else ((), _appended)
        out.append(assignment(result.name, whole.type, Literal(whole.type, start)))
        self._loop(item.name, each.source, None, body, True, out)
        return result

    def _split_results(self, steps: tuple[Lowered, ...]) -> tuple[Lowered, ...]:
        """Draw a procedure's outputs one by one, so that a state holds only those that are still to be read."""
        draws = [step for step in every_step(steps) if isinstance(step, Draw) and self._gives_outputs(step)]
        if not draws:
            return steps
        whole = read_whole(expression for step in every_step(steps) for expression in reads_of(step))
        whole |= assigned_in(steps) | {variable.name for variable in output_variables(self._function)}
        whole |= {
            step.targets[0].name
            for step in every_step(steps)
            if isinstance(step, Draw) and not self._gives_outputs(step)
        }
        whole |= {
            name
            for step in every_step(steps)
            if isinstance(step, Require | Flag)
            for value in expressions_in(step)[1:]
            for name in variables_in(value)
        }
        split = {draw.targets[0].name for draw in draws} - whole

        def by_output(node: Expr) -> Expr:
            if isinstance(node, Field) and isinstance(owner := node.args[0], Variable) and owner.name in split:
                return Variable(node.type, f"{owner.name}.{node.name}")
            return node.with_args(*map(by_output, node.args)) if node.args else node

        return self._rewritten(steps, by_output, split)

    def _gives_outputs(self, draw: Draw) -> bool:
        return type(draw.source) is Call and not self._ruleset.functions[draw.source.name].is_bare

    def _rewritten(
        self, steps: Iterable[Lowered], change: Callable[[Expr], Expr], split: set[str]
    ) -> tuple[Lowered, ...]:
        out: list[Lowered] = []
        for step in steps:
            if isinstance(step, Draw):
                out.append(step := step._replace(source=change(step.source)))  # type: ignore[misc]
                if self._gives_outputs(step):
                    (result,) = step.targets
                    parts = tuple(
                        Variable(slot.type, f"{result.name}.{slot.id}") for slot in self._ruleset.parts_of(result.type)
                    )
                    out[-1] = step._replace(targets=parts, by_outputs=True)  # type: ignore[misc]
                    out += [assignment(result.name, result.type, Build(result.type, (), *parts))] * (
                        result.name not in split
                    )
            elif isinstance(step, Assign):
                path = tuple(part if isinstance(part, str) else change(part) for part in step.path)
                out.append(step._replace(path=path, target=change(step.target), value=change(step.value)))
            elif isinstance(step, Cases):
                cases = tuple(
                    Case(change(case.condition), self._rewritten(case.steps, change, split)) for case in step.cases
                )
                out.append(Cases(cases, self._rewritten(step.otherwise, change, split)))
            elif isinstance(step, Loop):
                out.append(
                    Loop(
                        step.name,
                        change(step.items),
                        step.condition and change(step.condition),
                        self._rewritten(step.steps, change, split),
                    )
                )
            elif isinstance(step, Require | Flag):
                out.append(step._replace(condition=change(step.condition)))
            else:
                out.append(step)
        return tuple(out)


def _appended(items: Expr, item: Expr) -> Expr:
    return Apply(items.type, "join", items, Apply(list_of(item.type), "list", item))


# How each of these functions starts, and takes in one more item.
_FOLDS: dict[str, tuple[object, Callable[[Expr, Expr], Expr]]] = {
    "sum": (0, lambda total, item: Apply(total.type, "add", total, item)),
    "count": (
        0,
        lambda total, item: Apply(INT, "add", total, Apply(INT, "count", Apply(list_of(item.type), "list", item))),
    ),
    "any": (False, lambda so_far, item: Apply(BOOL, "or", item, so_far)),
    "all": (True, lambda so_far, item: Apply(BOOL, "and", item, so_far)),
}
