"""A function's plain statements, each with the event that logs it, and the plan of those events.

The call has been run once already, so a traced routine counts no work and checks no `require`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from itertools import takewhile, zip_longest
from typing import TypeGuard

from ...model.expressions import (
    Apply,
    Call,
    Compare,
    Expr,
    Field,
    Literal,
    Lookup,
    Sentence,
    Variable,
    structure_of,
    unguarded,
)
from ...model.label import Label
from ...model.rules import ROW, Function
from ...model.steps import PROBLEMS, Loop, all_steps
from ...model.types import BOOL, NONE, row_of
from ...model.values import RowValue, Wording
from ...program.expressions import Datum, Expression, Invocation, Whole, operation
from ...program.primitives import Primitive
from ...program.routines import Traced
from ...program.statements import Arm, Bind, Block, Break, Do, For, If, Return, when
from ...wording.plan import Event, Operand, Planner
from ...wording.runtime_labels import label_of, names_of_variables
from ...wording.voice import Voice
from .. import flat
from ..conventions import Conventions
from ..costs import Estimate
from ..expressions import Expressions
from ..messages import message_of
from ..scaled import Scaled, natural_scale
from ..shorthand.checked import unchecked
from ..statements import Statements

# An `otherwise` is put down to at most this many of the conditions that failed before it.
_MOST_FAILED_CITED = 3
_IDLE_TERMS = (("add", 0), ("subtract", 0), ("multiply", 1), ("divide", 1))
_NOTHING = Datum(None, NONE)


class Quiet(Enum):
    """When a variable that only copies a value has no clause of its own. The renderers go by these numbers."""

    NEVER = 0
    ALWAYS = 1
    IN_CALLS = 2
    UNLESS_WORKED_OUT = 3


def traced(conventions: Conventions, function: Function, use: str = "") -> Traced:
    """For a table's function, `use` is what it does with the table."""
    planner = Planner(conventions.voices, function)
    statements = _TracedStatements(conventions, flat.flattened(function), planner, bool(use))
    routine = statements.routine(statements.whole_body())
    name = (use, "on", function.id) if use else tuple(function.id.split("."))
    labels = _own_labels(conventions.voices, statements.body, planner.unnamed, bool(use))
    return Traced(name, function, routine, planner.steps, labels, planner.phrases, statements.worked_out)


def _own_labels(voices: Sequence[Voice], body: flat.Body, unnamed: set[str], is_table: bool) -> dict[str, Label]:
    """Of the variables that the game's description lacks, or calls something else than the page does."""
    function = body.function
    described = {slot.id: label_of(voices, slot) for slot in (*function.outputs, *function.inputs) if slot.id != ROW}
    names, labels = names_of_variables(voices, function), {}
    for name in sorted(flat.written_by((*body.defaults, *body.steps)) | {slot.id for slot in function.inputs}):
        slot = function.variables.get(name) or function.outputs[0]
        label = label_of(voices, slot)._replace(name=names.get(name, slot.name))
        if name in unnamed:
            label = Label(Wording({voices[0].language: ""}))
        is_unused = body.total is not None and name == body.total.name
        if (label != described.get(name) or is_table) and not is_unused:
            labels[name] = label
    return labels


class _TracedExpressions(Expressions):
    def scaled(self, node: Expr) -> Scaled:
        if not isinstance(node, Apply) or not isinstance(node.name, Event):
            return super().scaled(node)
        *number, logged = node.args
        event = operation(Primitive(node.name), *map(self.value, number if node.name == Event.CALL else node.args))
        if isinstance(logged, Call) and node.name == Event.CALL:
            return Scaled(Invocation(logged.name, self.arguments(logged), event), natural_scale(node.type))
        return Scaled(event, natural_scale(node.type))


class _TracedStatements(Statements):
    def __init__(self, conventions: Conventions, body: flat.Body, planner: Planner, is_table: bool) -> None:
        super().__init__(conventions, body, Estimate(conventions.costs, body, is_metered=False))
        self.expressions = _TracedExpressions(conventions, body.variables, self.estimate)
        self.read = set(body.variables.types)
        self._planner = planner
        # The tests that are the reasons for the steps being lowered, outermost first.
        self._tests: list[int] = []
        # The step of the number that picks a random result.
        self._picked_by: list[Operand] = []
        self._roles = _roles(body, is_table)
        # A change to one of these is news in itself, as one to any character is.
        loops = (step for step in all_steps(body.function.steps) if isinstance(step, Loop) and step.in_place)
        self._updated = {*body.function.updates, *(loop.name for loop in loops)}
        self._is_in_effect = False
        self.worked_out: dict[int, Sequence[Expr]] = {}

    def step(self, step: flat.Step) -> Block:
        block = super().step(step)
        if isinstance(step, flat.Set | flat.SetPart):
            self.worked_out[len(self._planner.steps)] = flat.expressions_in(step)
        return block

    def choose_scales(self) -> None:
        """The log holds each number itself."""

    def _step(self, value: Expression, kind: str, operands: Sequence[Operand], *details: Operand) -> Expression:
        return operation(Primitive.TRACE_STEP, Whole(self._planner.add(kind, operands, *details)), value)

    def entry_fee(self) -> Block:
        return (Do(operation(Primitive.TRACE_ENTER, *(self.local(slot.id) for slot in self.function.inputs))),)

    def set(self, step: flat.Set) -> Block:
        name, planner = step.target.name, self._planner
        planner.subject = name
        if self.function.has_results:
            return self._random_result(step)
        if name in self._updated and not step.is_made_up:
            return self.set_part(flat.SetPart(step.target, (), step.target, step.value, step.is_hidden))
        operands: list[Operand] = []
        node = step.value
        if not isinstance(node, Literal):
            operand, node = planner.for_same_value(node)
            operands = [["alone", [operand, name]] if name == PROBLEMS else operand]
        planner.subject = ""
        if step.is_made_up:
            return (Bind(self.local(name), self._step(self.expressions.value(node), "copy", operands, name)),)
        quiet = self._quiet(step).value
        details = [quiet, *self._tests] if quiet or self._tests else []
        return (Bind(self.local(name), self._step(self.expressions.value(node), "set", operands, name, *details)),)

    def _random_result(self, step: flat.Set) -> Block:
        """It is explained by the number that picked it, and by what is worked out inside it."""
        name, node = step.target.name, step.value
        if self.body.total and name == self.body.total.name:
            total = self._planner.lazy(node)
            self._picked_by = [total.operand]
            return (Bind(self.local(name), self.expressions.value(total.node)),)
        parts = [self._planner.plan(arg) for arg in node.args] if isinstance(node, Sentence) else []
        value = self.expressions.value(node.with_args(*(part.node for part in parts)) if parts else node)
        found = ["found", [*self._picked_by, *(part.operand for part in parts)]]
        return (Bind(self.local(name), self._step(value, "set", [found], name)),)

    def _quiet(self, step: flat.Set) -> Quiet:
        name, source = step.target.name, unguarded(step.value)
        if self._is_in_effect and not step.is_hidden:
            return Quiet.NEVER
        if isinstance(source, Literal):
            return Quiet.NEVER if self._tests or self.loops else Quiet.ALWAYS
        is_output, is_from_rule = name in self._roles, isinstance(source, Call) and source.name == source.rule
        # Two calls of one rule can be told apart only by the caller's names for what they give.
        if is_from_rule and not is_output and not self._tests and name not in self._planner.unnamed:
            return Quiet.UNLESS_WORKED_OUT
        if name == PROBLEMS or (step.is_hidden and not is_output):
            return Quiet.ALWAYS
        if self._tests:
            return Quiet.NEVER
        is_passed_on = isinstance(source.args[0] if isinstance(source, Field) else source, Call | Lookup)
        return Quiet.ALWAYS if is_passed_on and not is_output else Quiet.IN_CALLS

    def set_part(self, step: flat.SetPart) -> Block:
        planner, written = self._planner, unguarded(step.written)
        planner.subject = ""
        is_news = step.target.name in self._updated
        # What comes into a list or leaves it is plain from the change itself.
        is_plain = is_news and isinstance(step.value, Apply) and step.value.type.kind == "list"
        new = (planner.by_value if is_plain else planner.plan)(unchecked(step.value))
        path: list[str | Expr] = []
        links: list[Operand] = []
        keys: list[Operand] = []
        for key in reversed(step.path):
            written = unguarded(written.args[0])
            is_news |= self.conventions.ruleset.is_character(written.type)
            planned = None if isinstance(key, str) else planner.plan(key)
            path.insert(0, planned.node if planned else key)
            links.insert(0, [written.type.name, key] if isinstance(key, str) else [])
            keys[:0] = [planned.operand] if planned else []
        name, planned_step = step.target.name, step._replace(path=tuple(path), value=new.node)
        changed = self.changed_copy(planned_step) if path else self.expressions.value(new.node)
        form = "copy" if step.is_made_up else "" if not is_news else "hidden" if step.is_hidden else "news"
        logged = self._step(changed, "change", [new.operand, *keys], name, links, form, *self._tests)
        return (Bind(self.local(name), logged),)

    def _test(self, condition: Expr, *unset: Sequence[str]) -> tuple[int, Expression]:
        planned = self._planner.condition(condition)
        test = self._step(
            self.expressions.value(planned.node), "test", [planned.operand], *(unset if any(unset) else ())
        )
        self.worked_out[len(self._planner.steps)] = [condition]
        return len(self._planner.steps), test

    @contextmanager
    def _because_of(self, tests: Sequence[int]) -> Iterator[None]:
        outer, self._tests = self._tests, [*self._tests, *tests]
        yield
        self._tests = outer

    def branch(self, step: flat.Branch) -> Block:
        if self.function.value or step.is_made_up:
            return super().branch(step)  # it only picks a row or a result, or checks a limit, which needs no reasons
        if step.is_answered:
            return self._answered(step)
        if step.effect_of:
            return self._effect(step.cases[0], step.effect_of)
        leads = {name for name, role in self._roles.items() if role in ("lead", "result")}
        written = [flat.written_by(block) & leads for block in flat.blocks_in(step)]
        arms, tests = [], list[int]()
        for place, case in enumerate(step.cases):
            later = set[str]().union(*written[place + 1 :])
            number, test = self._test(case.condition, sorted(written[place] - later), sorted(later - written[place]))
            # On a ladder of thresholds, the rung that was missed decided it as much as the one that was reached.
            is_rung = place > 0 and _measure_alike(step.cases[place - 1].condition, case.condition)
            reasons = [*tests[-1:], number] if is_rung else [number]
            with self._because_of([] if _only_skips(step) else reasons):
                arms.append(Arm(test, self.block(case.steps)))
            tests.append(number)
        failed = [tests[place] for place in _worth_citing([case.condition for case in step.cases])]
        with self._because_of(failed[-_MOST_FAILED_CITED:]):
            return (If(tuple(arms), self.block(step.otherwise)),)

    def _answered(self, step: flat.Branch) -> Block:
        """The answer has been told, so it is no reason worth a word. What follows from it is still news."""
        test = Do(self._step(Datum(True, BOOL), "test", [["alone", []]]))
        with self._because_of([len(self._planner.steps)]):
            return test, *super().branch(step)

    def _effect(self, case: flat.Case, row: RowValue) -> Block:
        """That the row is there is no reason worth a word: each thing that it does is put down to it."""
        start = Do(self._step(Datum(row, row_of(row.table)), "effect", [], row.table))
        self._is_in_effect = True
        inside = self.block(case.steps)
        self._is_in_effect = False
        return (when(self.expressions.value(case.condition), start, *inside, Do(self._step(_NOTHING, "effect", []))),)

    def repeat(self, step: flat.Repeat) -> Block:
        if step.is_made_up:
            return (For(None, self.expressions.value(step.items), self.block(step.steps)),)
        planned, item = self._planner.for_same_value(step.items), self.local(step.item.name)
        items = self._step(self.expressions.value(planned.node), "loop", [planned.operand])
        start = Do(self._step(item, "round", [], item.name))
        self.loops += 1
        inside = self.block(step.steps)
        self.loops -= 1
        return For(item, items, (start, *inside)), Do(self._step(_NOTHING, "end", []))

    def leave_unless(self, step: flat.LeaveUnless) -> Block:
        number, test = self._test(step.condition)
        return (when(operation("not", test), Do(self._step(_NOTHING, "cut_short", [], number)), Break()),)

    def require(self, step: flat.Require) -> Block:
        return (Do(self._test(step.condition)[1]),)

    def flag(self, step: flat.Flag) -> Block:
        number, test = self._test(step.condition)
        text = self._step(
            message_of(self.expressions, self.function, step.written), "say", [], "problem", *self._tests, number
        )
        more = operation("join", self.local(PROBLEMS), operation("list", text))
        problems = self._step(
            more, "set", [["alone", [PROBLEMS, len(self._planner.steps)]]], PROBLEMS, Quiet.ALWAYS.value
        )
        return (when(test, Bind(self.local(PROBLEMS), problems)),)

    def instruct(self, step: flat.Instruct) -> Block:
        """One that every call reaches only recites the rule. One inside a branch is a part of this result."""
        if not (self._tests or self._is_in_effect) or step.written.about.hidden or not step.written.about.say:
            return ()
        text = message_of(self.expressions, self.function, step.written)
        return (Do(self._step(text, "say", [], "instruction", *self._tests)),)

    def stop(self) -> Block:
        # The live page marks the result that came up by this number.
        total = [Do(self._step(self.local(self.body.total.name), "alone", []))] if self.body.total else []
        outputs = ([name, role] for name, role in self._roles.items())
        return (
            *total,
            Return(self._step(self.result(as_outputs=False), "leave", [], self._tests[:], *outputs)),
        )


def _roles(body: flat.Body, is_table: bool) -> dict[str, str]:
    """When the summary has each output: a "lead" always, a "guard" only if it fails, and most only if they are news.

    An input that is "updated" is given by its changes.
    """
    function = body.function
    if function.is_bare:
        is_procedure = (
            isinstance(function.value, Call)
            and not function.value.type.item
            and function.type.name == function.value.name
        )
        return {body.outputs[0].name: "row" if is_table else "outputs" if is_procedure else "result"}
    guards = set()
    for step in takewhile(lambda step: not any(node.effects for node in flat.every_expression([step])), body.steps):
        match step:
            case flat.Branch(cases=[flat.Case(Apply(name="not", args=[Variable() as guard]), steps)]) if (
                function.rolls and flat.always_stops(steps)
            ):
                guards.add(guard.name)
    printed = [slot for slot in function.outputs if not slot.hidden and slot.id not in (*guards, *function.updates)]
    # "Miss" is the answer to the rule's main question. "No fumble" answers one that nobody asked.
    verdicts = [slot for slot in printed if slot.type == BOOL][:1]
    leads = {slot.id for slot in (*printed[:1], *(slot for slot in verdicts if slot.negative))}
    roles = dict.fromkeys(guards, "guard") | dict.fromkeys(leads, "lead") | dict.fromkeys(function.updates, "updated")
    return {slot.id: "hidden" if slot.hidden else roles.get(slot.id, "") for slot in function.outputs}


def _only_skips(branch: flat.Branch) -> bool:
    """Whether it only spares a sum or a product a term that changes nothing, as `when: bonus != 0` does."""
    match branch.cases, branch.otherwise:
        case [flat.Case(Compare(labels=("unequal",), args=[term, Literal() as idle]), [step])], []:
            value = step.value if isinstance(step, flat.Set | flat.SetPart) else None
            if isinstance(value, Apply) and (value.name, idle.value) in _IDLE_TERMS:
                return structure_of(term) == structure_of(value.args[1])
    return False


def _is_threshold(node: Expr) -> TypeGuard[Compare]:
    return isinstance(node, Compare) and not {"equal", "unequal", "in", "not_in"} & set(node.labels)


def _measure_alike(first: Expr, second: Expr) -> bool:
    return (
        _is_threshold(first) and _is_threshold(second) and structure_of(first.args[0]) == structure_of(second.args[0])
    )


def _worth_citing(conditions: Sequence[Expr]) -> Iterator[int]:
    """For an `otherwise`: of a ladder only the last rung, and no single number where there is a threshold too."""
    measures = {structure_of(part) for each in conditions if _is_threshold(each) for part in each.args[0].walk()}
    for place, (own, after) in enumerate(zip_longest(conditions, conditions[1:])):
        if not isinstance(own, Compare):
            yield place
        elif own.labels == ("equal",):
            if structure_of(own.args[0]) not in measures:
                yield place
        elif not (_is_threshold(after) and own.labels == after.labels and _measure_alike(own, after)):
            yield place
