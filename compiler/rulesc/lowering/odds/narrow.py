"""Cuts a ruleset down to what a question about some outputs, or some fields of them, needs.

Whatever could refuse the call stays too, so that the narrow rule refuses exactly when the whole one does. Every rule
keeps its inputs and outputs. An output or a field that nothing reads gets a placeholder, and its dice are left out.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import assert_never

from ...model.expressions import (
    Apply,
    Build,
    Call,
    Compare,
    Conditional,
    Expr,
    Field,
    Literal,
    Sentence,
    Variable,
    variables_in,
)
from ...model.rules import ROW, Function, Record, Ruleset, Slot
from ...model.steps import (
    PROBLEMS,
    RESULT,
    About,
    Adjust,
    ApplyEffects,
    Assign,
    Case,
    Cases,
    Choose,
    Flag,
    Loop,
    May,
    On,
    Perform,
    Require,
    Say,
    Select,
    Step,
    Stop,
    always_stops,
    expressions_in,
    message_values,
    with_expressions,
)
from ...model.types import BOOL, INT, Type
from ...operations.folds import one_for
from ...program.primitives import Primitive
from ..risks import Risks
from ..shorthand import with_all_expanded
from ..shorthand.ask import Asking
from .placeholders import placeholder

_FILLER = Literal(BOOL, True)


def narrowed(ruleset: Ruleset, asked: Function, questions: Sequence[Expr]) -> Ruleset:
    """`asked` takes the place of the function with its id. The questions read its result."""
    whole = ruleset._replace(rules={**ruleset.rules, asked.id: asked}, functions={**ruleset.functions, asked.id: asked})
    whole = with_all_expanded(whole)
    changed = narrowed_functions(whole, asked.id, questions)
    rules = {name: function for name, function in changed.items() if not function.is_column}
    return whole._replace(rules={**whole.rules, **rules}, functions={**whole.functions, **changed})


def narrowed_functions(ruleset: Ruleset, asked: str, questions: Sequence[Expr]) -> dict[str, Function]:
    """Each function that is still called."""
    needs, risks = _Needs(ruleset), Risks(ruleset)
    needs.called.add(asked)
    # A record works its limits out whenever one is made, even by a caller.
    for record in (rule for rule in ruleset.rules.values() if isinstance(rule, Record)):
        for limit in (limit for limits in record.limits.values() for limit in limits if limit):
            needs.note(limit.called_on(Variable(limit.inputs[0].type, ROW)))
    for question in questions:
        if ruleset.functions[asked].is_bare:
            needs.parts.add((asked, RESULT))
        needs.note_whole(question.type)
        needs.note(question)
    # A caller's field may be read by its callee, so this goes round until no more is found.
    while True:
        before, found = len(needs.parts), {}
        for function in reversed(list(ruleset.functions.values())):
            if function.id in needs.called:
                found[function.id] = _Slicer(function, needs, risks.within(function)).sliced()
        if len(needs.parts) == before and len(found) == len(needs.called):
            return found


class _Needs:
    """`parts` has each field of a record, and each output of a rule, that is read anywhere."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.called: set[str] = set()
        self.parts: set[tuple[str, str]] = set()

    def note_whole(self, kind: Type) -> None:
        for slot in self.ruleset.parts_of(kind.leaf) if kind.leaf.kind == "record" else ():
            self.parts.add((kind.leaf.name, slot.id))
            self.note_whole(slot.type)

    def note(self, expression: Expr, is_read: bool = True) -> None:
        """One that is not read is worked out only to see whether it refuses."""
        for node in expression.walk():
            if isinstance(node, Field):
                self.parts.add((node.args[0].type.name, node.name))
            elif isinstance(node, Call):
                self.called.add(node.name)
                if self.ruleset.functions[node.name].is_bare and (is_read or node is not expression):
                    self.parts.add((node.name, RESULT))
            elif isinstance(node, Build) and isinstance(record := self.ruleset.rules[node.type.name], Record):
                # Making it checks its tracks, and it is never pruned, so each field must be as in the whole rule.
                self.parts.update((record.id, track) for track in record.limits)
            elif _reads_whole(node):
                for operand in node.args:
                    self.note_whole(operand.type)


def _reads_whole(node: Expr) -> bool:
    if isinstance(node, Compare):
        return not any(operand.type.kind == "none" for operand in node.args)
    return isinstance(node, Sentence | Asking) or (
        isinstance(node, Apply) and node.name in ("unique", "without", Primitive.DISTINCT)
    )


class _Slicer:
    """Goes through a function backwards. `live` holds the variables that a later step may read."""

    def __init__(self, function: Function, needs: _Needs, risks: Risks) -> None:
        self._function = function
        self._needs = needs
        self._ruleset = needs.ruleset
        self._risks = risks
        self._variables = dict(function.variables)
        self._wanted = {slot.id for slot in function.outputs if (function.id, slot.id) in needs.parts}
        self._spares: dict[Expr, str] = {}

    def sliced(self) -> Function:
        function = self._function._replace(say=None, examples=())
        if function.value:
            is_idle = not self._wanted and not function.has_results and not function.is_column
            value = self._pruned(function.value)
            value = self._discarded(value) if is_idle and function.effects else value
            self._needs.note(value)
            return function._replace(value=value)
        ending = () if always_stops(function.steps) else self._ending()
        live = set(self._wanted)
        steps: list[Step] = []
        for step in reversed(with_expressions(function.steps, self._pruned)):
            # A step that does nothing keeps the numbers of the others, which a refusal names.
            kept = self._step(step, live)
            steps[:0] = kept if any(each.about.span for each in kept) else [Say(About(span=step.about.span)), *kept]
        return function._replace(steps=(*steps, *ending), variables=self._variables)

    def _ending(self) -> list[Step]:
        unwanted = (slot for slot in self._function.outputs if slot.id not in self._wanted)
        return [self._set(slot.id, placeholder(self._ruleset, slot.type)) for slot in unwanted]

    # Expressions.

    def _pruned(self, node: Expr) -> Expr:
        """With a placeholder for each field that nothing reads."""
        if not node.args:
            return node
        node = node.with_args(*map(self._pruned, node.args))
        record = self._ruleset.rules[node.type.name] if isinstance(node, Build) else None
        if not isinstance(node, Build) or (isinstance(record, Record) and record.limits):
            return node
        slots = {slot.id: slot for slot in self._ruleset.parts_of(node.type)}
        fillers = [placeholder(self._ruleset, slots[name].type, slots[name]) for name in node.labels]
        values = list(node.args)
        for place, (name, value) in enumerate(zip(node.labels, node.args)):
            if (node.type.name, name) not in self._needs.parts:
                # The record checks a field's limits, so one of only that field stands for the check.
                alone = node.with_args(*fillers[:place], value, *fillers[place + 1 :])
                values[place] = self._discarded(
                    value if self._risks.fits(slots[name], value) else alone, fillers[place]
                )
        return node.with_args(*values)

    def _discarded(self, unwanted: Expr, filler: Expr | None = None) -> Expr:
        """A placeholder, once all that could refuse the call in `unwanted` has been worked out."""
        value = filler = filler or placeholder(self._ruleset, unwanted.type)
        for part in reversed(self._risks.parts_of(unwanted)):
            value = Conditional(filler.type, Compare(BOOL, ("equal",), one_for(part), Literal(INT, 1)), value, filler)
        return value

    # Steps.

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
        """A block needs a step, even if nothing is wanted of it."""
        return steps or (self._set(self._spare(_FILLER), _FILLER),)

    def _block(self, steps: Sequence[Step], live: set[str]) -> tuple[Step, ...]:
        """Changes `live` from what it is after the steps to what it is before them."""
        kept: list[Step] = []
        for step in reversed(steps):
            kept[:0] = self._step(step, live)
        return tuple(kept)

    def _step(self, step: Step, live: set[str]) -> list[Step]:
        match step:
            case Assign():
                if not self._is_needed(step, live):
                    return list(self._checks(step.value, live))
                if not step.path:
                    live.discard(step.name)
                return [self._reading(step._replace(about=About(span=step.about.span)), live)]
            case Cases():
                return self._cases(step, live)
            case Loop():
                return self._loop(step, live)
            case Require():
                return [self._reading(step, live)]
            case Flag():
                return [self._reading(step, live)] if PROBLEMS in live else list(self._checks(step.condition, live))
            case Stop():
                live.clear()
                live |= self._wanted
                return [*self._ending(), Stop()]
            case Say():
                return []
            case Adjust() | Perform() | On() | ApplyEffects() | May() | Choose() | Select():
                raise AssertionError("shorthand is expanded by now")
            case _:
                assert_never(step)

    def _is_needed(self, step: Assign, live: set[str]) -> bool:
        is_read, kind = step.name in live, self._variables[step.name].type
        for key in step.path:
            slot = self._ruleset.part(kind, key) if isinstance(key, str) else None
            if not slot:
                return True
            is_read &= (kind.name, slot.id) in self._needs.parts
            kind = slot.type
        return is_read

    def _checks(self, unwanted: Expr, live: set[str]) -> Iterator[Step]:
        for part in self._risks.parts_of(unwanted):
            live |= variables_in(part)
            self._needs.note(part, is_read=False)
            yield self._set(self._spare(part), part)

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
        return [self._reading(Cases(cases, otherwise, About(span=step.about.span)), live)]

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
        return [self._reading(step._replace(steps=self._filled(steps), about=About(span=step.about.span)), set())]

    def _reading(self, step: Step, live: set[str]) -> Step:
        for expression in expressions_in(step):
            live |= variables_in(expression)
            self._needs.note(expression)
        for value in message_values(step):
            self._needs.note_whole(value.type)
        return step
