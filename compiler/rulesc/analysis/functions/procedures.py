"""Procedures: their variables, and whether each is set and used."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...diagnostics import Fault, Note, Report, did_you_mean
from ...model.effects import PURE
from ...model.expressions import Variable
from ...model.rules import Datum, Function, Header, Slot
from ...model.steps import PROBLEMS, RESULT, Step
from ...model.types import TEXT, UNKNOWN, Type, fits, list_of, record_of
from ...source.layers.patches.steps import written_steps
from ...source.yaml.tree import Entries, Node, Scalar
from ..expressions.environment import Environment
from ..expressions.scope import Guard, Scope, guard_of
from ..faults import FaultTracker
from ..prose_queue import ProseQueue
from ..wordings import Wordings
from .steps import StepChecker, targets_of

_MOST_PASSES = 60
# The variable that a step's key starts with, as `sheet` in `sheet.hp`.
_VARIABLE = re.compile(r"[^.\[\s]*")


class _Usage(NamedTuple):
    """Which of a procedure's variables are read. Those that are `exempt` need not be."""

    body: Entries
    scope: Scope
    exempt: set[str]


class ProcedureReader:
    def __init__(self, environment: Environment, wordings: Wordings, prose: ProseQueue, faults: FaultTracker) -> None:
        self._environment = environment
        self._declarations = environment.declarations
        self._wordings = wordings
        self._prose = prose
        self._faults = faults
        self._usages: list[_Usage] = []

    def read(self, header: Header) -> Function:
        body = self._declarations.bodies[header.id]
        terms = {key.text: (key, term) for key, term in body.entries("terms").pairs()}
        inputs = self._environment.variables.parameters(body.items("inputs"), "an input", terms)
        outputs = self._environment.variables.parameters(body.items("outputs"), "an output", terms)
        scope = Scope(inputs, terms)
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
        steps = self._check_steps(body, scope, widest, outputs)
        variables = {name: slot._replace(type=scope.types.get(name, UNKNOWN)) for name, slot in variables.items()}
        for slot in variables.values():
            self._environment.variables.check_negative(slot, terms)
        self._usages.append(_Usage(body, scope, {*outputs, *loop_variables}))
        function = Function(
            header,
            tuple(inputs.values()),
            tuple(outputs.values()),
            record_of(header.id),
            scope.list_variables | variables | inputs | outputs,
            steps=steps,
        )
        function = function._replace(effects=PURE.union(*(expression.effects for expression in function.expressions())))
        if not function.is_bare:
            return function
        result = outputs[RESULT] if outputs[RESULT].is_named else outputs[RESULT]._replace(name=header.name)
        return function._replace(type=result.type, outputs=(result,), variables={**function.variables, RESULT: result})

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
                keys = [loop_variable]
            else:
                keys = [key for key in targets_of(step) if "." not in key.text and "[" not in key.text]
            for key in keys:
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

    def _check_steps(
        self, body: Entries, scope: Scope, declared: dict[str, Type], outputs: dict[str, Slot]
    ) -> tuple[Step, ...]:
        for name, slot in outputs.items():
            if slot.default:
                scope.ready |= {name}
                is_input = name in (scope.inputs or {})
                if slot.type.optional and slot.default.value is not None and not is_input:
                    scope.guards |= {guard_of(Variable(slot.type, name))}
        lost_guards: dict[Entries, set[Guard]] = {}
        for _ in range(_MOST_PASSES):
            # Only the last pass knows all the types, so the faults and the prose of the others are dropped.
            faults, prose = FaultTracker(Report()), ProseQueue()
            checker = StepChecker(self._environment, declared, lost_guards, prose, faults)
            steps, end = checker.block(body.items("steps"), scope)
            if not checker.needs_another_pass:
                break
        else:
            raise Fault.at("limit", "too many variables take their types from one another", body.keys["steps"].span)
        self._faults.extend(faults)
        self._prose.extend(prose)
        ends: list[tuple[Scope, Node | None]] = [*checker.stops]
        if end:
            ends.append((end, None))
        if not faults.report.errors:
            for name, slot in outputs.items():
                stops = [stop for at_end, stop in ends if name not in at_end.ready]
                if stops:
                    self._faults.add(_unset_output(slot, scope, stops[0], outputs))
        return steps

    def report_unread_variables(self) -> None:
        """For when all prose is read, since a `say` that shows a variable is a use of it."""
        for usage in self._usages:
            try:
                for step in written_steps(usage.body.items("steps")):
                    for key in targets_of(step):
                        self._check_is_read(key, usage.scope, usage.exempt)
            except Fault as fault:
                self._faults.add(fault)

    def _check_is_read(self, key: Scalar, scope: Scope, exempt: set[str]) -> None:
        variable = _VARIABLE.match(key.text)
        assert variable
        name = variable[0]
        if name in scope.read or name in exempt or name not in scope.types or self._declarations.source.inherits(key):
            return
        callee = scope.types[name].name
        if (
            self._declarations.kinds.get(callee) == "procedure"
            and not self._environment.definitions.function(callee).outputs
        ):
            return  # a procedure with no outputs is called only for what it requires
        scope.read.add(name)  # so that it is reported once
        hint = did_you_mean(name, sorted(exempt | scope.read - {name}))
        hint = hint or "use it, list it under `outputs`, or delete the step"
        self._faults.report.error("unread-variable", f"`{name}` is set and never used", key.span, hint)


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
