"""Cuts a ruleset down to what a question about some outputs needs.

Whatever could refuse the call stays too, so that the narrow rule refuses exactly when the whole one does.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import assert_never

from ...model.expressions import Call, Expr, Field, Literal, Variable, variables_in
from ...model.rules import Datum, Function, Ruleset, Slot, slots_of
from ...model.steps import (
    PROBLEMS,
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
    expressions_in,
    message_values,
)
from ...model.types import BOOL
from ...model.uses import mentions, reachable
from ..risks import Risks


def narrowed(ruleset: Ruleset, asked: Function, questions: Sequence[Expr]) -> Ruleset:
    """`asked` takes the place of the function with its id. The questions read its result."""
    rules, functions = {**ruleset.rules, asked.id: asked}, {**ruleset.functions, asked.id: asked}
    used = reachable(lambda name: mentions(rules[name]), [asked.id])
    needs = _Needs()
    # A result that is passed on or stored may be read anywhere.
    needs.whole |= {slot.type.leaf.name for name in used for slot in slots_of(rules[name])}
    for question in questions:
        needs.note(question)
    risks = Risks(ruleset)
    # Callers come first, so all that is needed of a function is known by its turn.
    for function in reversed(list(functions.values())):
        if function.rule not in used:
            continue
        if function.steps and not function.is_bare and function.id not in needs.whole:
            function = _Slicer(function, needs.outputs.get(function.id, set()), risks).sliced()
            rules[function.id] = functions[function.id] = function
        needs.note_all(function)
    return ruleset._replace(rules=rules, functions=functions)


class _Needs:
    """The outputs that are read of each procedure, and the procedures whose results are used whole."""

    def __init__(self) -> None:
        self.outputs: dict[str, set[str]] = {}
        self.whole: set[str] = set()

    def note_all(self, function: Function) -> None:
        if function.value:
            self.note(function.value)
        for value in function.say.variables() if function.say else ():
            self.note(value)
        for step in all_steps(function.steps):
            if isinstance(step, Assign) and not step.path and isinstance(step.value, Call):
                # What is needed of a result in a variable shows where the variable is read.
                expressions = list(step.value.args)
            else:
                expressions = expressions_in(step)
            if isinstance(step, Assign) and step.path:
                self.whole.add(function.variables[step.name].type.leaf.name)
            for expression in (*expressions, *message_values(step)):
                self.note(expression)

    def note(self, node: Expr) -> None:
        if node.type.leaf.kind == "record":
            self.whole.add(node.type.leaf.name)
        operands = node.args
        if isinstance(node, Field) and isinstance(owner := node.args[0], Variable | Call):
            self.outputs.setdefault(owner.type.name, set()).add(node.name)
            operands = owner.args
        for operand in operands:
            self.note(operand)


class _Slicer:
    """Goes through a procedure backwards. `live` holds the variables that a later step may read."""

    def __init__(self, function: Function, wanted: set[str], risks: Risks) -> None:
        self._function = function
        self._risks = risks
        self._variables = dict(function.variables)
        self._kept = [slot for slot in function.outputs if slot.id in wanted]
        self._limited = {slot.id for slot in function.outputs if slot.is_limited}
        self._spares: dict[Expr, str] = {}
        # A procedure needs an output, and a block needs a step, even if nothing is wanted of it.
        self._filler = Literal(BOOL, True)
        self._marker = self._spare(self._filler)

    def sliced(self) -> Function:
        function = self._function
        inputs = {slot.id for slot in function.inputs}
        starts = [
            self._set(slot.id, Literal(slot.type, slot.default.value))
            for slot in function.outputs
            if slot.default and slot not in self._kept and slot.id not in inputs
        ]
        steps = self._block((*starts, *function.steps), self._at_the_end())
        # It comes last, and so may follow outputs that go by name.
        outputs = (*self._kept, self._variables[self._marker]._replace(default=Datum(True), by_name=True))
        return function._replace(
            steps=self._filled(steps), outputs=outputs, variables=self._variables, say=None, examples=()
        )

    def _at_the_end(self) -> set[str]:
        return {slot.id for slot in self._kept}

    def _spare(self, value: Expr) -> str:
        """A new variable, to hold a value that is worked out only to see whether it refuses."""
        if value not in self._spares:
            name = "spare"
            while name in self._variables:
                name += "_1"
            header = self._function.header
            self._variables[name] = Slot(name, header.name, header.span, value.type)
            self._spares[value] = name
        return self._spares[value]

    def _set(self, name: str, value: Expr) -> Assign:
        return Assign(name, (), Variable(self._variables[name].type, name), value)

    def _filled(self, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return steps or (self._set(self._marker, self._filler),)

    def _block(self, steps: Sequence[Step], live: set[str]) -> tuple[Step, ...]:
        """Changes `live` from what it is after the steps to what it is before them."""
        kept: list[Step] = []
        for step in reversed(steps):
            kept[:0] = self._step(step, live)
        return tuple(kept)

    def _step(self, step: Step, live: set[str]) -> list[Step]:
        match step:
            case Assign():
                if step.name not in live | self._limited and not step.path:
                    return list(self._checks(step.value, live))
                if not step.path:
                    live.discard(step.name)
                return [_reading(step._replace(about=About(span=step.about.span)), live)]
            case Cases():
                return self._cases(step, live)
            case Loop():
                return self._loop(step, live)
            case Require():
                return [_reading(step, live)]
            case Flag():
                return [_reading(step, live)] if PROBLEMS in live else list(self._checks(step.condition, live))
            case Stop():
                live.clear()
                live |= self._at_the_end()
                return [Stop()]
            case Say():
                return []
            case _:
                assert_never(step)

    def _checks(self, unwanted: Expr, live: set[str]) -> Iterator[Step]:
        for part in self._risks.parts_of(unwanted):
            yield _reading(self._set(self._spare(part), part), live)

    def _cases(self, step: Cases, live: set[str]) -> list[Step]:
        after = set(live)
        otherwise = self._block(step.otherwise, live)
        blocks = []
        for case in step.cases:
            own = set(after)
            blocks.append(self._block(case.steps, own))
            live |= own
        if not otherwise and not any(blocks) and not any(map(self._risks.parts_of, expressions_in(step))):
            return []
        cases = tuple(Case(case.condition, self._filled(block), case.span) for case, block in zip(step.cases, blocks))
        return [_reading(Cases(cases, otherwise, About(span=step.about.span)), live)]

    def _loop(self, step: Loop, live: set[str]) -> list[Step]:
        # What one round reads, the round before it must work out. So go round until nothing more is found.
        while True:
            before = set(live)
            steps = self._block(step.steps, before)
            if not steps and not any(map(self._risks.parts_of, expressions_in(step))):
                return []
            if step.condition:
                before |= variables_in(step.condition)
            before.discard(step.name)
            if before <= live:
                break
            live |= before
        live |= variables_in(step.items)
        return [step._replace(steps=self._filled(steps), about=About(span=step.about.span))]


def _reading(step: Step, live: set[str]) -> Step:
    for expression in expressions_in(step):
        live |= variables_in(expression)
    return step
