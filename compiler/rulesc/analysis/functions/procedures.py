"""Procedures: their variables, and whether each is set and used."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...diagnostics import Fault, Note, did_you_mean
from ...model.effects import PURE
from ...model.expressions import Variable
from ...model.rules import Datum, Function, Header, Slot
from ...model.steps import PROBLEMS, RESULT, Step, all_steps, own_effects_of
from ...model.types import TEXT, UNKNOWN, Type, fits, list_of, record_of
from ...source.layers.patches.steps import line_of, written_nodes, written_steps
from ...source.yaml.tree import Entries, Node, Scalar
from ...syntax.lines import adjustment_in
from ..expressions.environment import Environment
from ..expressions.scope import Scope, guard_of
from ..faults import FaultTracker
from ..prose_queue import ProseQueue
from ..wordings import Wordings
from .effects import EffectIndex
from .passes import Learnt, Pass
from .steps import StepChecker, targets_of, variables_named_by
from .unseen_changes import unseen_changes

_MOST_PASSES = 60
# The variable that a step's key starts with, as `sheet` in `sheet.hp`.
_VARIABLE = re.compile(r"\w*")


class _Usage(NamedTuple):
    """Which of a procedure's variables are read. Those that are `exempt` need not be."""

    body: Entries
    scope: Scope
    exempt: set[str]
    learnt: Learnt


class ProcedureReader:
    def __init__(
        self,
        environment: Environment,
        effects: EffectIndex,
        wordings: Wordings,
        prose: ProseQueue,
        faults: FaultTracker,
    ) -> None:
        self._effects = effects
        self._environment = environment
        self._declarations = environment.declarations
        self._wordings = wordings
        self._prose = prose
        self._faults = faults
        self._usages: list[_Usage] = []

    def read(self, header: Header) -> Function:
        body, faults_before = self._declarations.bodies[header.id], self._faults.count
        terms = {key.text: (key, term) for key, term in body.entries("terms").pairs()}
        inputs = self._environment.variables.parameters(body.items("inputs"), "an input", terms)
        outputs = self._environment.variables.parameters(body.items("outputs"), "an output", terms)
        scope = Scope(inputs, terms)
        updates = self._updates(body, inputs, outputs)
        for effect in self._effects.of_rule(header.id):
            for step in written_steps(effect.steps):
                if "flag" in step:
                    self._imply_problems(step, scope, outputs)
        variables, loop_variables = self._collect_variables(body, scope, outputs)
        # Those marked `by_name` go last, so that they move no other in the constructor of the result's class.
        outputs = dict(sorted(outputs.items(), key=lambda pair: pair[1].by_name))
        declared = self._declared_types(inputs, outputs)
        from_terms = {
            name: slot.type for name, slot in variables.items() if slot.type != UNKNOWN and name not in loop_variables
        }
        scope.types = from_terms | declared
        # A term cannot say `optional`, so a variable that starts from one may become so.
        widest = {name: type.or_none for name, type in from_terms.items()} | declared
        learnt = Learnt(header.id, updates, widest)
        steps = self._check_steps(body, scope, learnt, outputs)
        variables |= {slot.id: slot for slot in learnt.own_variables.values()}
        variables = {name: slot._replace(type=scope.types.get(name, UNKNOWN)) for name, slot in variables.items()}
        for slot in variables.values():
            self._environment.variables.check_negative(slot, terms)
        self._usages.append(_Usage(body, scope, {*outputs, *updates, *loop_variables}, learnt))
        given_back = (inputs[name]._replace(default=None, by_name=False) for name in updates)
        function = Function(
            header,
            tuple(inputs.values()),
            (*outputs.values(), *given_back),
            record_of(header.id),
            scope.list_variables | variables | inputs | outputs,
            steps=steps,
            updates=updates,
            reads=self._prose.add(body.get("reads"), Scope(dict(inputs), terms)),
        )
        of_steps = map(own_effects_of, all_steps(steps))
        function = function._replace(effects=PURE.union(*of_steps, *(each.effects for each in function.expressions())))
        if self._faults.count == faults_before:
            for name, fault in unseen_changes(function, self._environment).items():
                self._faults.add(fault)
                scope.read.add(name)  # so that it is reported once
        if not function.is_bare:
            return function
        result = outputs[RESULT] if outputs[RESULT].is_named else outputs[RESULT]._replace(name=header.name)
        return function._replace(type=result.type, outputs=(result,), variables={**function.variables, RESULT: result})

    def _updates(self, body: Entries, inputs: dict[str, Slot], outputs: dict[str, Slot]) -> tuple[str, ...]:
        updates: list[str] = []
        for key in body.items("updates"):
            assert isinstance(key, Scalar)
            name = key.text
            if name not in inputs:
                hint = did_you_mean(name, inputs) or "list it under `inputs` too"
                raise Fault.at("unknown-name", f"only an input can be updated, and `{name}` is none", key.span, hint)
            if name in outputs or name in updates:
                advice = "take it out of `outputs`" if name in outputs else None
                raise Fault.at("duplicate-id", f"`{name}` is given back twice", key.span, advice)
            if inputs[name].shared or name == RESULT:
                reason = "a shared input is given no place" if inputs[name].shared else "that id is for a rule's value"
                raise Fault.at("wrong-use", f"`{name}` cannot be updated, since {reason}", key.span)
            updates.append(name)
        return tuple(updates)

    def _collect_variables(
        self, body: Entries, scope: Scope, outputs: dict[str, Slot]
    ) -> tuple[dict[str, Slot], set[str]]:
        """The variables that are neither inputs nor outputs, and the names of those that loops set."""
        variables: dict[str, Slot] = {}
        loop_variables = set()
        for step in written_steps(body.items("steps")):
            self._imply_problems(step, scope, outputs)
            if loop_variable := step.scalar("for"):
                loop_variables.add(loop_variable.text)
            for key in variables_named_by(step):
                scope.set_at.setdefault(key.text, key.span)
                if key.text not in variables and key.text not in scope.types and key.text not in outputs:
                    variables[key.text] = self._new_variable(key, scope)
        for slot in outputs.values():
            scope.set_at.setdefault(slot.id, slot.span)
        return variables, loop_variables

    def _new_variable(self, key: Scalar, scope: Scope) -> Slot:
        try:
            self._environment.variables.check_id(key)
        except Fault as fault:
            self._faults.add(fault)
            scope.read.add(key.text)
        return self._environment.variables.slot(key, scope.terms)

    def _imply_problems(self, step: Entries, scope: Scope, outputs: dict[str, Slot]) -> None:
        """A `flag` implies the output `problems`. So does setting that variable, unless it is a term."""
        if PROBLEMS not in outputs:
            is_term = PROBLEMS in scope.terms or PROBLEMS in self._declarations.source.writer_of(step.file).terms
            key = step.keys.get("flag")
            if key is None and not is_term:
                key = step.keys.get(PROBLEMS)
            if key:
                outputs[PROBLEMS] = Slot(PROBLEMS, self._wordings.same(""), key.span, list_of(TEXT), default=Datum(()))
        elif "flag" in step:
            problems = outputs[PROBLEMS]
            if problems.type != list_of(TEXT):
                message = "`flag` needs `problems` to be a `list of text`"
                self._faults.add(Fault.at("type-mismatch", message, problems.span))
            elif not problems.default:
                outputs[PROBLEMS] = problems._replace(default=Datum(()))

    def _declared_types(self, inputs: dict[str, Slot], outputs: dict[str, Slot]) -> dict[str, Type]:
        for name in inputs.keys() & outputs.keys():
            taken, given = inputs[name], outputs[name]
            if not fits(taken.type, given.type):
                message = f"`{name}` is {taken.type.described()} as an input, and {given.type.described()} as an output"
                note = Note("the input is here", taken.span)
                self._faults.add(Fault.at("type-mismatch", message, given.span, "a variable has one type", note))
        return {name: slot.type for name, slot in (inputs | outputs).items()}

    def _check_steps(self, body: Entries, scope: Scope, learnt: Learnt, outputs: dict[str, Slot]) -> tuple[Step, ...]:
        for name, slot in outputs.items():
            if slot.default:
                scope.ready |= {name}
                is_input = name in (scope.inputs or {})
                if slot.type.optional and slot.default.value is not None and not is_input:
                    scope.guards |= {guard_of(Variable(slot.type, name))}
        for _ in range(_MOST_PASSES):
            last = Pass(self._environment, learnt)
            checker = StepChecker(last, self._effects, self._wordings)
            steps, end = checker.block(body.items("steps"), scope)
            if not last.needs_another:
                break
        else:
            raise Fault.at("limit", "too many variables take their types from one another", body.keys["steps"].span)
        self._faults.extend(last.faults)
        self._prose.extend(last.prose)
        ends: list[tuple[Scope, Node | None]] = [*checker.stops]
        if end:
            ends.append((end, None))
        if not last.faults.report.errors:
            for name, slot in outputs.items():
                stops = [stop for at_end, stop in ends if name not in at_end.ready]
                if stops:
                    self._faults.add(_unset_output(slot, scope, stops[0], outputs))
        return steps

    def report_unread_variables(self) -> None:
        """For when all prose is read, since a `say` that shows a variable is a use of it."""
        for usage in self._usages:
            try:
                for step in written_nodes(usage.body.items("steps")):
                    for key in _changed_by(step):
                        variable = _VARIABLE.match(key.text)
                        assert variable
                        self._check_is_read(key, variable[0], usage)
                for effect in self._effects.of_rule(usage.learnt.rule):
                    for key in (key for step in written_steps(effect.steps) for key in targets_of(step)):
                        if own := usage.learnt.own_variables.get((effect.key, key)):
                            self._check_is_read(key, own.id, usage)
            except Fault as fault:
                self._faults.add(fault)

    def _check_is_read(self, key: Scalar, name: str, usage: _Usage) -> None:
        scope, exempt = usage.scope, usage.exempt
        if name in scope.read or name in exempt or name not in scope.types or self._declarations.source.inherits(key):
            return
        callee = scope.types[name].name
        if (
            self._declarations.kinds.get(callee) == "procedure"
            and not self._environment.definitions.function(callee).outputs
        ):
            return  # a procedure with no outputs is called only for what it requires
        scope.read.add(name)  # so that it is reported once
        if name in (scope.inputs or ()):
            hint = f"to give it back to the caller, write `updates: [{', '.join([*usage.learnt.updates, name])}]`"
        elif not key.text.startswith(name):
            name = key.text
            hint = "it has no value where this effect is applied, so it is the effect's own"
            hint = did_you_mean(name, sorted(exempt | scope.read)) or hint
        else:
            hint = "use it, list it under `outputs`, or delete the step"
            hint = did_you_mean(name, sorted(exempt | scope.read - {name})) or hint
        self._faults.report.error("unread-variable", f"`{name}` is set and never used", key.span, hint)


def _changed_by(step: Node) -> list[Scalar]:
    """The keys or the line that start with a variable which the step changes."""
    if line := line_of(step):
        return [line] if adjustment_in(line.text) else []
    return targets_of(step) if isinstance(step, Entries) else []


def _unset_output(slot: Slot, scope: Scope, stop: Node | None, outputs: dict[str, Slot]) -> Fault:
    """`stop` is the step that ends the procedure without it, or None if the steps just run out."""
    if did_you_mean(slot.id, [name for name in scope.set_at if name not in scope.read and name not in outputs]):
        return Fault()  # the misspelling is reported as a variable that nothing reads
    is_ever_set = scope.set_at[slot.id] != slot.span
    notes = []
    if stop:
        notes.append(Note("the procedure stops here without it", stop.span))
    elif is_ever_set:
        notes.append(Note("it is set here, on some paths only", scope.set_at[slot.id]))
    how_often = "not always" if is_ever_set else "never"
    message = f"the output `{slot.id}` is {how_often} set"
    return Fault.at("unset-output", message, slot.span, "set it on every path, or give it a `default`", *notes)
