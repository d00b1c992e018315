"""A routine that comes to a choice, for best play. It moves the same states between the same tallies as odds do.

But it gives a state no weight, which depends on answers that are not yet known. It only notes where each one leads.
"""

from __future__ import annotations

from collections.abc import Sequence

from ...model.expressions import Call, Deal, Expr, Faces, variables_in
from ...model.rules import Ruleset, Slot
from ...program.expressions import Arguments, Expression, Local, OddsOfCall, Outputs, RoutineId, Tally
from ...program.routines import Routine
from ...program.statements import Block, EachOutcome, Held, Site, Sweep
from .. import flat
from ..questions import question_of
from ..risks import Risks
from ..shorthand.ask import Ask
from .outline import FEW_RESULTS
from .parts import part_body
from .rounds import RoundHoister
from .stretches import Stretch
from .tallies import Part, Tallies


class GraphHoister(RoundHoister):
    def __init__(self, ruleset: Ruleset, body: flat.Body, place: str) -> None:
        super().__init__(body, place)
        self._risks = Risks(ruleset)

    def repeat(self, loop: flat.Repeat, out: list[flat.Step]) -> None:
        """All states may share one list. If making it refuses the call, that must befall only those that come to it."""
        if not loop.items.effects and self._risks.parts_of(loop.items):
            out.append(flat.Set(self.variables.fresh("tried", loop.items.type), loop.items))
        super().repeat(loop, out)

    def _is_worth_a_part(self, node: Expr) -> bool:
        """In a part, a hand is looked at only as far as it is read."""
        has_hand = any(isinstance(inner, Faces | Deal) for inner in node.walk())
        return not node.chooses and ((has_hand and node.type.kind in FEW_RESULTS) or super()._is_worth_a_part(node))


class Graphs(Tallies):
    STARTS_WITHOUT_TALLY = False

    def whole_routine(self, part: int) -> Routine:
        # Advice may go by the round, even where no step reads it.
        self.read |= {step.item.name for step in flat.every_step(self._steps) if isinstance(step, flat.Repeat)}
        return super().whole_routine(part)._replace(is_graph=True)

    def _paying(self, unbounded: Sequence[Local]) -> Block:
        """A graph pays for the size of its states when it takes them up."""
        return ()

    def _source(self, draw: flat.Draw, wanted: tuple[int, ...]) -> tuple[Expression, set[str]]:
        if isinstance(draw.source, Stretch):
            return self._stretch(draw, draw.source, wanted), variables_in(draw.source)
        if not isinstance(ask := draw.source, Ask):
            return super()._source(draw, wanted)
        return Outputs(tuple(map(self.expressions.value, ask.offer))), set[str]().union(*map(variables_in, ask.offer))

    def _each_outcome(self, tally: Tally | None, draw: flat.Draw, sweep: Sweep, body: Block) -> EachOutcome:
        statement, source = super()._each_outcome(tally, draw, sweep, body), draw.source
        if not source.chooses:
            return statement
        assert tally
        live, variables = self._live.before(draw), self.body.variables
        loops = [step for step in flat.every_step(self._steps) if isinstance(step, flat.Repeat) and _holds(step, draw)]
        rounds = {loop.item.name for loop in loops}
        certain = self._certain & (live | rounds | {slot.id for slot in self.function.inputs})

        def held(local: Local) -> Held:
            return Held(local, self._meaning(local.name), local.name in live | rounds, local.name in rounds)

        site = Site(tuple(map(held, (*tally.variables, *map(self.local, sorted(certain))))), self.function)
        if isinstance(source, Ask):
            habit = self.expressions.value(source.habit) if source.habit else None
            site = site._replace(question=question_of(self.conventions, source), habit=habit)
            return statement._replace(site=site._replace(owner=source.owner, step=source.step))
        callee = self.conventions.ruleset.functions[source.name] if isinstance(source, Call) else self.function
        meaning = variables.meaning(draw.target.name)
        return statement._replace(site=site._replace(name=meaning[-1].name if meaning else callee.header.name))

    def _meaning(self, name: str) -> tuple[Slot, ...]:
        """What a call has given, and no step has named, goes by the rule that gave it."""
        if meaning := self.body.variables.meaning(name):
            return meaning
        for step in flat.every_step(self._steps):
            if isinstance(step, flat.Draw) and step.target.name == name and isinstance(step.source, Call):
                header = self.conventions.ruleset.functions[step.source.name].header
                return (Slot(header.id, header.name, header.span, step.target.type, is_named=True),)
        return ()

    def _stretch(self, draw: flat.Draw, source: Stretch, wanted: tuple[int, ...]) -> OddsOfCall:
        names, header = sorted(variables_in(source)), self.function.header
        variables = self.body.variables.for_part([*names, *flat.written_by(source.steps)])
        inputs = list(map(variables.get, names))
        body = part_body(self.function, variables, inputs, source.steps)
        # No output has the id `result`, which would make it a bare value.
        slots = tuple(Slot(f"#{output.name}", header.name, header.span, output.type) for output in source.outputs)
        body = body._replace(function=body.function._replace(outputs=slots), outputs=source.outputs)
        routine = RoutineId(self.function.id, self._numbered(Part(body, draw.place)))
        return OddsOfCall(routine, Arguments(tuple(names), tuple(map(self.expressions.value, inputs))), wanted)


def _holds(loop: flat.Repeat, draw: flat.Draw) -> bool:
    return any(step is draw for step in flat.every_step(loop.steps))
