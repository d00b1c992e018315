"""Steps as the statements of a plain call. Odds and explanations build on this."""

from __future__ import annotations

from collections.abc import Iterable
from typing import assert_never

from ..model.expressions import Apply, Call, Conditional, Expr, Variable
from ..model.steps import PROBLEMS
from ..model.types import NUMBER, Type
from ..operations.logic import negated
from ..program.expressions import (
    EXACT,
    Expression,
    Invocation,
    Local,
    NewRecord,
    Operation,
    Outputs,
    PartName,
    RoutineId,
    Tally,
    Whole,
    WithPart,
    operation,
)
from ..program.primitives import Primitive
from ..program.routines import Routine
from ..program.statements import Arm, Bind, Block, Break, Do, For, If, Refuse, Return, Statement, Unpack, when
from . import flat
from .conventions import Conventions
from .costs import Estimate, copies_a_list
from .expressions import Expressions
from .messages import message_of
from .odds.split_results import with_calls_drawn, with_outputs_apart
from .scaled import common_scale, rescaled

_MOST_SCALE_ROUNDS = 6


def plain_routine(conventions: Conventions, function_id: str) -> Routine:
    def gives_outputs(node: Expr) -> bool:
        return isinstance(node, Call) and conventions.signatures[node.name].gives_outputs

    body = flat.flattened(conventions.ruleset.functions[function_id])
    if body.function.value and not body.function.has_results:
        statements = Statements(conventions, body)
        return statements.routine((*statements.entry_fee(), *statements.formula(body.steps)), has_locals=False)
    body = body._replace(steps=with_calls_drawn(body.steps, gives_outputs))
    statements = Statements(conventions, with_outputs_apart(conventions.ruleset, body, gives_outputs))
    return statements.routine(statements.whole_body())


class Statements:
    """Lowers the steps of one function."""

    def __init__(self, conventions: Conventions, body: flat.Body, estimate: Estimate | None = None) -> None:
        self.conventions = conventions
        self.body = body
        self.function = body.function
        self.estimate = estimate or conventions.estimates[body.function.id]
        self.expressions = Expressions(conventions, body.variables, self.estimate)
        self.read = flat.read_by(body.steps) | body.signature
        # How many loops the steps being lowered stand in.
        self.loops = 0
        self.choose_scales()

    def choose_scales(self) -> None:
        """Hold each number variable over the least denominator that suits all that it is set to."""
        steps = list(flat.every_step((*self.body.defaults, *self.body.steps)))
        set_otherwise = {name for step in steps if not isinstance(step, flat.Set) for name in flat.writes(step)}
        set_otherwise |= {slot.id for slot in self.function.inputs}
        settings = [
            step
            for step in steps
            if isinstance(step, flat.Set) and step.target.type == NUMBER and step.target.name not in set_otherwise
        ]
        self.expressions.scales = {step.target.name: 1 for step in settings}
        rounds, has_grown = 0, bool(settings)
        while has_grown:
            rounds, has_grown = rounds + 1, False
            for step in settings:
                before = self.expressions.scales[step.target.name]
                scale = common_scale([before, self.expressions.scaled(step.value).scale])
                if scale != before:
                    # A scale that keeps growing belongs to a number that is divided again and again.
                    self.expressions.scales[step.target.name] = EXACT if rounds > _MOST_SCALE_ROUNDS else scale
                    has_grown = True

    def local(self, name: str) -> Local:
        return self.expressions.local(self.body.variables.get(name))

    def routine(self, block: Block, part: int = 0, tallies: tuple[Tally, ...] = (), has_locals: bool = True) -> Routine:
        inputs = [slot.id for slot in self.function.inputs]
        names = flat.written_by((*self.body.defaults, *self.body.steps)) & self.read if has_locals else set()
        return Routine(
            RoutineId(self.function.id, part),
            tuple(map(self.local, inputs)),
            tuple(map(self.local, sorted(names - set(inputs)))),
            self.function.type,
            block,
            tallies,
        )

    def entry_fee(self) -> Block:
        fee = self._spending(self.estimate.of_body()) if self.estimate.is_metered else ()
        if fee and self.function.id in self.estimate.costs.with_open_dice:
            fee += (Do(operation(Primitive.METER_DICE)),)
        return (*fee, Do(operation(Primitive.ENTER))) if self.function.in_circle else fee

    def leaving(self) -> Block:
        """What comes just before the result is given."""
        return (Do(operation(Primitive.LEAVE)),) if self.function.in_circle else ()

    def _spending(self, units: int) -> Block:
        return (Do(operation(Primitive.SPEND, Whole(units))),)

    def whole_body(self) -> Block:
        end = () if flat.always_stops(self.body.steps) else self.stop()
        return (*self.entry_fee(), *self.block(self.body.defaults), *self.block(self.body.steps), *end)

    def formula(self, steps: flat.Steps) -> Block:
        """A formula's steps only choose what to set its result to, so that is returned at once."""
        statements: list[Statement] = []
        for step in steps:
            if isinstance(step, flat.Branch):
                (case,) = step.cases
                statements.append(when(self.expressions.value(case.condition), *self.formula(case.steps)))
            elif isinstance(step, flat.Set):
                value = step.value
                # A chain of choices reads better as a line for each.
                while isinstance(value, Conditional) and isinstance(value.args[2], Conditional):
                    condition, chosen = map(self.expressions.value, value.args[:2])
                    statements.append(when(condition, Return(chosen)))
                    value = value.args[2]
                statements.append(Return(self.expressions.value(value)))
            else:
                assert isinstance(step, flat.Stop)
        return tuple(statements)

    def block(self, steps: Iterable[flat.Step]) -> Block:
        return tuple(statement for step in steps for statement in self.step(step))

    def step(self, step: flat.Step) -> Block:
        match step:
            case flat.Set():
                return self.set(step)
            case flat.SetPart():
                return self.set_part(step)
            case flat.Draw():
                return self.draw(step)
            case flat.Branch():
                return self.branch(step)
            case flat.Repeat():
                return self.repeat(step)
            case flat.LeaveUnless():
                return self.leave_unless(step)
            case flat.Require():
                return self.require(step)
            case flat.Flag():
                return self.flag(step)
            case flat.Instruct():
                return self.instruct(step)
            case flat.Stop():
                return self.stop()
        assert_never(step)

    def set(self, step: flat.Set) -> Block:
        return (Bind(self.local(step.target.name), self.new_value(step)),)

    def new_value(self, step: flat.Set) -> Expression:
        """At the scale of its variable."""
        kind = step.target.type
        if not kind.is_numeric or kind.optional:
            value = self.expressions.value(step.value)
        else:
            value = rescaled(self.expressions.scaled(step.value), self.local(step.target.name).scale).expression
        is_checked = isinstance(value, Operation) and value.name == Primitive.BOUNDED
        if self.loops and kind.is_numeric and not is_checked and _can_run_away(step.value):
            return operation(Primitive.BOUNDED, value)
        return value

    def set_part(self, step: flat.SetPart) -> Block:
        return (Bind(self.local(step.target.name), self.changed_copy(step)),)

    def changed_copy(self, step: flat.SetPart) -> Expression:
        expressions = self.expressions
        path: list[Expression] = []
        owner: Type = step.target.type
        for key in step.path:
            if isinstance(key, str):
                field = self.conventions.ruleset.part(owner, key)
                assert field
                path.append(PartName(owner, key))
                owner = field.type
            else:
                path.append(expressions.value(key))
                owner = owner.inner
        whole: Expression = self.local(step.target.name)
        if copies_a_list(step):
            whole = expressions.paid_for(whole, step.target)
        return WithPart(whole, tuple(path), expressions.handed_on(step.value), step.written.type)

    def draw(self, step: flat.Draw) -> Block:
        """A plain call draws only a procedure's outputs; its dice stay where they are written."""
        assert isinstance(step.source, Call)
        variables = tuple(self.local(output.name) if output.name in self.read else None for output in step.targets)
        return (Unpack(variables, Invocation(step.source.name, self.expressions.arguments(step.source))),)

    def branch(self, step: flat.Branch) -> Block:
        arms = tuple(Arm(self.expressions.value(case.condition), self.block(case.steps)) for case in step.cases)
        return (If(arms, self.block(step.otherwise)),)

    def repeat(self, step: flat.Repeat) -> Block:
        items = self.expressions.items(step.items)
        self.loops += 1
        fee = self._spending(self.estimate.of_round(step)) if self.estimate.is_metered else ()
        inside = (*fee, *self.round(step))
        self.loops -= 1
        return (For(self.local(step.item.name) if step.item.name in self.read else None, items, inside),)

    def round(self, step: flat.Repeat) -> Block:
        return self.block(step.steps)

    def leave_unless(self, step: flat.LeaveUnless) -> Block:
        return (when(self.expressions.value(negated(step.condition)), Break()),)

    def require(self, step: flat.Require) -> Block:
        message = message_of(self.expressions, step.owner or self.function, step.written, step.values)
        return (when(self.expressions.value(negated(step.condition)), Refuse(message)),)

    def flag(self, step: flat.Flag) -> Block:
        return (when(self.expressions.value(step.condition), Bind(self.local(PROBLEMS), self.more_problems(step))),)

    def more_problems(self, step: flat.Flag) -> Expression:
        so_far = self.expressions.paid_for(self.local(PROBLEMS), self.body.variables.get(PROBLEMS))
        return operation("join", so_far, operation("list", message_of(self.expressions, self.function, step.written)))

    def instruct(self, step: flat.Instruct) -> Block:
        return ()

    def stop(self) -> Block:
        return (*self.leaving(), Return(self.result(self.conventions.signatures[self.function.id].gives_outputs)))

    def result(self, as_outputs: bool) -> Expression:
        values = tuple(map(self.expressions.value, self.body.outputs))
        if self.function.is_bare:
            return values[0]
        if as_outputs:
            return Outputs(values)
        return NewRecord(self.function.id, tuple(zip((slot.id for slot in self.function.outputs), values)))


def _can_run_away(value: Expr) -> bool:
    """Whether setting a variable to this can add digits at every round, as adding 1 to it cannot."""
    if value.type.optional:
        return False
    operations = [node for node in value.walk() if isinstance(node, Apply)]
    numbers = [node for node in value.walk() if isinstance(node, Variable) and node.type.is_numeric]
    grows = any(node.name in ("multiply", "divide", "sum") or node.type == NUMBER for node in operations)
    return grows or (bool(operations) and len(numbers) > 1)
