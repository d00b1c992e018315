"""Steps as states that move from one tally to the next. Between two tallies, a state runs plain statements.

A *state* is the values of the variables that are still to be read, and its weight is the number of ways in which the
dice can lead to it. Equal states merge in a tally, so the cost follows the number of distinct states and not of paths.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...model.expressions import (
    Apply,
    Call,
    Deal,
    Expr,
    Faces,
    Literal,
    Roll,
    variables_in,
)
from ...model.steps import RESULT
from ...model.types import BOOL, INT, list_of
from ...operations.logic import negated
from ...program.expressions import (
    Arguments,
    Choice,
    Datum,
    Expression,
    IsWaiting,
    Local,
    OddsOfCall,
    Outputs,
    RoutineId,
    Tally,
    Whole,
    operation,
)
from ...program.primitives import Primitive
from ...program.routines import Routine
from ...program.statements import (
    Arm,
    Block,
    Break,
    Do,
    EachOutcome,
    EachState,
    For,
    If,
    NextState,
    Pattern,
    ReturnOdds,
    Send,
    Statement,
    Sweep,
    Unpack,
    when,
)
from .. import flat
from ..conventions import Conventions
from ..costs import Estimate
from ..statements import Statements
from .hands.nodes import Closure
from .liveness import Liveness
from .outline import Outlined
from .parts import part_body
from .rounds import needs_tally

_RESULTS = Tally(0)
# Putting a state in a tally hashes it, which goes through this many values for one unit of work.
_HASHED_PER_UNIT = 16


class Part(NamedTuple):
    """A routine that is still to be written. `place` names it in a refusal. One of a fold has its `closure`."""

    body: flat.Body
    place: str
    closure: Closure | None = None


class _Exits(NamedTuple):
    """Where the states go at the end of a block, and on leaving a loop early."""

    onward: Tally
    out_of_loop: Tally | None = None


@dataclass
class _Sweeping:
    """What is learnt while writing the statements that one state runs, from one tally to the next."""

    exits: _Exits
    # Before the first roll there is only one state, held in plain variables.
    is_only_state: bool = False
    cost: int = 0
    assigned: set[str] = field(default_factory=set)
    into: dict[Tally, None] = field(default_factory=dict)
    # What must be written afterwards, to take on the states that were left in tallies.
    later: list[_Later] = field(default_factory=list)


class _Written(NamedTuple):
    statements: Block
    later: list[_Later]


_Later = Callable[[], _Written]


def _with_all_later(write: _Later) -> Block:
    """A stack, and not recursion, since a rule may have thousands of rolls one after another."""
    statements: list[Statement] = []
    waiting = [write]
    while waiting:
        written = waiting.pop()()
        statements += written.statements
        waiting += reversed(written.later)
    return tuple(statements)


class Tallies(Statements):
    STARTS_WITHOUT_TALLY = True

    def __init__(
        self,
        conventions: Conventions,
        body: flat.Body,
        estimate: Estimate,
        certain: set[str],
        place: str,
        parts: list[Part],
        starts: Mapping[str, int],
    ) -> None:
        super().__init__(conventions, body, estimate)
        self._certain = certain
        self._place = place
        self._parts = parts
        self._starts = starts
        self._steps = (*body.defaults, *body.steps)
        self._live = Liveness(self._steps, {output.name for output in body.outputs})
        self._tallies: list[Tally] = []
        self._sweeping = _Sweeping(_Exits(_RESULTS), is_only_state=True)
        self._plain_loops = 0

    def whole_routine(self, part: int) -> Routine:
        block = _with_all_later(self._start)
        return self.routine((*block, ReturnOdds()), part, tuple(self._tallies))

    def _start(self) -> _Written:
        first, rest = self._plain_steps(self._steps)
        if rest and isinstance(rest[0], flat.Draw) and self.STARTS_WITHOUT_TALLY:
            written = self._sweep(None, rest, self._sweeping.exits)
            return written._replace(statements=(*first, *written.statements))
        onward = self._onward(rest, has_stopped=flat.always_stops(self._steps))
        return _Written((*first, *onward), self._sweeping.later)

    # What one state does, as far as the next tally.

    def _plain_steps(self, steps: flat.Steps) -> tuple[Block, flat.Steps]:
        """The statements of the steps up to the first that needs a tally, and the rest of the steps."""
        count = next((index for index, step in enumerate(steps) if needs_tally(step)), len(steps))
        self._sweeping.assigned |= flat.written_by(steps[:count])
        self._sweeping.cost += self.estimate.of_steps(steps[:count])
        return self.block(steps[:count]), steps[count:]

    def _one_state(self, steps: flat.Steps, exits: _Exits) -> Block:
        outer, self._sweeping.exits = self._sweeping.exits, exits
        first, rest = self._plain_steps(steps)
        onward = self._onward(rest, has_stopped=not rest and flat.always_stops(steps))
        self._sweeping.exits = outer
        return (*first, *onward)

    def _onward(self, steps: flat.Steps, has_stopped: bool) -> Block:
        """Sends the state to the tally that the first of these steps needs, or to the block's end."""
        sweeping = self._sweeping
        exits = sweeping.exits
        if not steps:
            return () if has_stopped else self._send(exits.onward)
        step, rest = steps[0], steps[1:]
        if isinstance(step, flat.Branch):
            return self._branches(step, rest, exits)
        if isinstance(step, flat.Repeat):
            head = self._new_tally(self._live.at_head(step))
            sweeping.later.append(lambda: self._rounds(head, step, rest, exits))
            return self._send(head)
        assert isinstance(step, flat.Draw)
        waiting = self._new_tally(self._live.before(step))
        sweeping.later.append(lambda: self._sweep(waiting, steps, exits))
        return self._send(waiting)

    def _branches(self, step: flat.Branch, rest: flat.Steps, exits: _Exits) -> Block:
        joined = self._new_tally(self._live.after(step)) if rest else exits.onward
        inside = exits._replace(onward=joined)
        self._sweeping.cost += sum(self.estimate.of_expression(case.condition) for case in step.cases)
        arms = [Arm(self.expressions.value(case.condition), self._one_state(case.steps, inside)) for case in step.cases]
        otherwise = self._one_state(step.otherwise, inside)
        if rest:
            self._sweeping.later.append(lambda: self._sweep(joined, rest, exits))
        return (If(tuple(arms), otherwise),)

    def _new_tally(self, live: set[str]) -> Tally:
        self._tallies.append(Tally(len(self._tallies) + 1, tuple(map(self.local, sorted(live - self._certain)))))
        return self._tallies[-1]

    def _send(self, tally: Tally) -> Block:
        if tally == _RESULTS:
            held = [self.local(output.name) for output in self.body.outputs]
            state = self.result(as_outputs=True)
        else:
            held, state = list(tally.variables), Outputs(tally.variables)
        sizes = [self.estimate.costs.size(variable.type) for variable in held]
        self._sweeping.into[tally] = None
        self._sweeping.cost += 1 + len(held) // 3 + sum(size or 0 for size in sizes) // _HASHED_PER_UNIT
        return (*self._paying([variable for variable, size in zip(held, sizes) if size is None]), Send(tally, state))

    def _paying(self, unbounded: Sequence[Local]) -> Block:
        return tuple(Do(operation(Primitive.PAY_FOR_WHOLE, each, Whole(_HASHED_PER_UNIT))) for each in unbounded)

    def _leave(self, tally: Tally) -> Block:
        return (*self._send(tally), ReturnOdds() if self._sweeping.is_only_state else NextState())

    def stop(self) -> Block:
        return self._leave(_RESULTS)

    def draw(self, step: flat.Draw) -> Block:
        """One that has only one result."""
        variables = tuple(self.local(output.name) if output.name in self.read else None for output in step.targets)
        return (Unpack(variables, self.expressions.value(self._with_parts(step.source, step.place))),)

    def repeat(self, step: flat.Repeat) -> Block:
        self._plain_loops += 1
        block = super().repeat(step)
        self._plain_loops -= 1
        return block

    def leave_unless(self, step: flat.LeaveUnless) -> Block:
        if self._plain_loops:
            return super().leave_unless(step)
        assert self._sweeping.exits.out_of_loop
        leaving = self._leave(self._sweeping.exits.out_of_loop)
        return (when(self.expressions.value(negated(step.condition)), *leaving),)

    # Going through the states of a tally.

    def _rounds(self, head: Tally, loop: flat.Repeat, rest: flat.Steps, exits: _Exits) -> _Written:
        """Each round takes the states from `head` and brings them back to it, until none is left or the list ends."""
        may_leave = any(isinstance(step, flat.LeaveUnless) for step in loop.steps)
        after = head
        if may_leave:
            after = self._new_tally(self._live.after(loop)) if rest else exits.onward
        self.loops += 1
        one_round = _with_all_later(lambda: self._sweep(head, loop.steps, _Exits(head, after)))
        self.loops -= 1
        # If no state has come this way, what the list is made from may never have been set.
        items: Expression = Choice(
            IsWaiting(head), self.expressions.items(loop.items), Datum((), list_of(loop.item.type))
        )
        # Nothing can be foreseen of one that may end early, or that may do something else in its later rounds.
        if not any(
            isinstance(step, flat.Branch | flat.LeaveUnless | flat.Stop) for step in flat.every_step(loop.steps)
        ):
            items = operation(Primitive.ODDS_OF_ROUNDS, items)
        item = self.local(loop.item.name) if loop.item.name in self.read else None
        rounds = For(item, items, (*one_round, when(operation("not", IsWaiting(head)), Break())))
        later: list[_Later] = []
        if may_leave:
            later.append(lambda: self._sweep(head, (), _Exits(after)))
        if rest or not may_leave:
            later.append(lambda: self._sweep(after, rest, exits))
        return _Written((rounds,), later)

    def _sweep(self, tally: Tally | None, steps: flat.Steps, exits: _Exits) -> _Written:
        """One loop over the states of a tally, and over what a roll can give if `steps` start with one."""
        draw = steps[0] if steps and isinstance(steps[0], flat.Draw) and needs_tally(steps[0]) else None
        sweeping = self._sweeping = _Sweeping(exits)
        body = self._one_state(steps[1:] if draw else steps, exits)
        if draw:
            self._place = draw.place
        sweep = Sweep(self._place, sweeping.cost, tuple(sweeping.into))
        if draw:
            return _Written((self._each_outcome(tally, draw, sweep, body),), sweeping.later)
        assert tally
        variables = _pattern(tally, self._live.before(steps[0])) if steps else tally.variables
        return _Written((EachState(tally, variables, sweep, body),), sweeping.later)

    def _each_outcome(self, tally: Tally | None, draw: flat.Draw, sweep: Sweep, body: Block) -> EachOutcome:
        live = self._live.after(draw)
        gives_all = isinstance(draw.source, Apply) and draw.source.name in (
            Primitive.HAND_ANY_POOL,
            Primitive.ODDS_OF_NEXT,
        )
        wanted = tuple(index for index, target in enumerate(draw.targets) if target.name in live or gives_all)
        targets = [draw.targets[index].name for index in wanted]
        kept = live - set(targets) - self._certain
        source, read = self._source(draw, wanted)
        places = list(enumerate(tally.variables)) if tally else []
        return EachOutcome(
            tally,
            _pattern(tally, kept) if tally else (),
            tuple(map(self.local, sorted(kept & self._sweeping.assigned))),
            source,
            tuple(place for place, variable in places if variable.name in read),
            tuple(map(self.local, targets)),
            sweep,
            body,
        )

    def _source(self, draw: flat.Draw, wanted: tuple[int, ...]) -> tuple[Expression, set[str]]:
        """What a draw can give, and the variables that this depends on."""
        source, value = draw.source, self.expressions.value
        read = variables_in(source)
        if draw.is_part or isinstance(source, Outlined):
            return self._part(draw, sorted(read)), read
        if isinstance(source, Call):
            outputs = None if draw.outputs is None else wanted
            return OddsOfCall(
                RoutineId(source.name, self._starts.get(source.name, 0)), self.expressions.arguments(source), outputs
            ), read
        if isinstance(source, Roll):
            return operation(Primitive.ODDS_OF_ROLL, value(source.args[0])), read
        if isinstance(source, Faces):
            return operation(Primitive.ODDS_OF_FACES, value(source.args[0])), read
        if isinstance(source, Deal):
            operands = list(map(value, source.args))
            if not source.weights:
                return operation(Primitive.ODDS_OF_DEAL if source.count else Primitive.ODDS_OF_DRAW, *operands), read
            return operation(Primitive.ODDS_BY_WEIGHT, *[*operands, Datum(True, BOOL)][:4]), read
        if isinstance(source, Apply) and source.name == Primitive.HAND_READ:
            places = Apply(list_of(INT), "list", *(Literal(INT, place) for place in wanted))
            source = source.with_args(source.args[0], places, *source.args[1:])
        return value(self._with_parts(source, draw.place)), read

    def _with_parts(self, node: Expr, place: str) -> Expr:
        """Each closure becomes a part, and is named by its number."""
        if not isinstance(node, Closure):
            return node.with_args(*[self._with_parts(arg, place) for arg in node.args]) if node.args else node
        rolls = any(value.effects for value in flat.every_expression(node.steps))
        body = part_body(self.function, self.body.variables.copy(), node.inputs, node.steps)
        number = self._numbered(Part(body, place, None if rolls else node))
        return Apply(INT, Primitive.PART, Literal(INT, number), *node.args)

    def _numbered(self, part: Part) -> int:
        self._parts.append(part)
        return self._starts.get(self.function.id, 0) + len(self._parts) - 1

    def _part(self, draw: flat.Draw, names: list[str]) -> OddsOfCall:
        """Makes a formula of the draw's expression, whose inputs are the variables that it reads."""
        source = draw.source
        own = flat.written_by(source.steps) if isinstance(source, Outlined) else ()
        variables = self.body.variables.for_part([*names, *own])
        inputs = list(map(variables.get, names))
        if isinstance(source, Outlined):
            body = part_body(self.function, variables, inputs, source.steps, source.result)
        else:
            body = part_body(
                self.function, variables, inputs, (flat.Set(variables.fresh(RESULT, source.type), source),)
            )
        routine = RoutineId(self.function.id, self._numbered(Part(body, draw.place)))
        return OddsOfCall(routine, Arguments(tuple(names), tuple(map(self.expressions.value, inputs))))


def _pattern(tally: Tally, live: set[str]) -> Pattern:
    return tuple(variable if variable.name in live else None for variable in tally.variables)
