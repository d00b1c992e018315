"""Formulas, procedures and formula columns."""

from __future__ import annotations

import re
from functools import partial

from ..diagnostics import Fault, Note, did_you_mean
from ..model.expressions import Expr, Literal, PerRow, Variable
from ..model.rules import ROW, ColumnId, Datum, Function, Header, Slot
from ..model.steps import PROBLEMS, RESULT, Step
from ..model.types import TEXT, UNKNOWN, Type, fits, list_of, record_of, row_of
from ..source.tree import Entries, Node, Scalar
from .checker import FAULTY, check_expression
from .context import Context, Spec
from .names import cells_by_name, check_variable_id, variable_slot
from .scope import Guard, Scope, guard_of
from .slots import Terms, read_specs, read_type, read_unit
from .steps import StepChecker, targets_of, written_steps

_MOST_PASSES = 60
_ROOT = re.compile(r"[^.\[\s]*")


def read_header(context: Context, name: str) -> Header:
    body, wordings = context.bodies[name], context.wordings
    return Header(
        name,
        wordings.name(body, name),
        context.source.rules[name].key.span,
        context.prose(body.get("text")),
        wordings.literal(body.get("source")),
        context.prose(body.get("ruling")),
        context.prose(body.get("provisional")),
        context.prose(body.get("gap")),
        hidden=body.flag("hidden"),
        screen=body.flag("screen"),
    )


def _variables(context: Context, owner: Entries, key: str, role: str, terms: Terms) -> dict[str, Slot]:
    specs = read_specs(context, owner, key, role, terms)
    for spec in specs.values():
        try:
            if spec.type != UNKNOWN:
                check_variable_id(context, spec.key)
        except Fault as fault:
            context.excuse(fault)
    return {name: context.slot(spec) for name, spec in specs.items()}


def read_formula(context: Context, name: str) -> Function:
    body, header = context.bodies[name], read_header(context, name)
    faults = context.faults
    inputs = _variables(context, body, "inputs", "an input", {})
    scope = Scope(inputs)
    declared = read_type(context, written) if (written := body.scalar("type")) else None
    value = check_expression(context, body.values["value"], scope, declared, f"`{name}`")
    kind = declared or value.type
    if declared and value.type == UNKNOWN and not inputs:
        raise Fault  # there is no telling whether it is a constant
    result = Slot(RESULT, header.name, header.span, kind, unit=read_unit(context, body), signed=body.flag("signed"))
    function = Function(
        header,
        tuple(inputs.values()),
        (result,),
        kind,
        scope.list_variables | inputs,
        value,
        say=context.prose(body.get("say"), scope),
        rolls=value.rolls,
    )
    if context.needs_procedure(value):
        context.procedural.add(name)
    elif not inputs and not value.rolls:
        if context.faults != faults or context.calls_faulty(value):
            raise Fault
        origin = None if isinstance(value, Literal) else value
        return function._replace(constant=Datum(context.fold(value, body.values["value"].span), origin))
    if kind.leaf == UNKNOWN and not inputs:
        raise Fault
    return function


def read_column(context: Context, table: str, spec: Spec) -> Function:
    shape, name = context.shape(table), f"{table}.{spec.id}"
    column = context.slot(formula_column(spec))
    owner = read_header(context, table)
    inputs = {ROW: Slot(ROW, owner.name, owner.span, row_of(table))} | _variables(
        context, spec.details, "inputs", "an input", {}
    )
    scope = Scope(inputs)
    scope.aliases = cells_by_name(context, table)
    cells: list[Expr] = []
    for key, row in shape.rows.values():
        if written := row.get(spec.id) or spec.details.get("default"):
            cells.append(check_expression(context, written, scope, spec.type, f"the column `{spec.id}`"))
        elif spec.type.optional:
            cells.append(Literal(spec.type, None))
        else:
            context.excuse(missing_cell(key, row, spec, shape.columns))
            cells.append(FAULTY)
    value = PerRow(spec.type, tuple(shape.values.values()), *cells)
    if context.needs_procedure(value):
        context.procedural.add(name)
    header = Header(name, column.name, column.span, column.text, hidden=column.hidden or owner.hidden)
    outputs = (column._replace(id=RESULT),)
    return Function(
        header,
        tuple(inputs.values()),
        outputs,
        spec.type,
        scope.list_variables | inputs,
        value,
        rolls=value.rolls,
        column=ColumnId(table, spec.id),
    )


def formula_column(spec: Spec) -> Spec:
    """The column as a slot. Its default is a formula, and not data."""
    details = spec.details.copy()
    details.drop("default")
    return spec._replace(details=details)


def missing_cell(key: Scalar, row: Entries, column: Spec, columns: dict[str, Spec]) -> Fault:
    strays = [name for name in row.keys if name not in columns]
    if did_you_mean(column.id, strays):
        return Fault()  # the misspelt key is reported
    note = Note("the column is declared here", column.key.span)
    hint = f"add `{column.id}: ...`, or give the column a `default`"
    return Fault.at("missing-value", f"the row `{key.text}` has no `{column.id}`", key.span, hint, note)


def read_procedure(context: Context, name: str) -> Function:
    body, header = context.bodies[name], read_header(context, name)
    terms = {key.text: (key, term) for key, term in body.entries("terms").pairs()}
    inputs = _variables(context, body, "inputs", "an input", terms)
    outputs = _variables(context, body, "outputs", "an output", terms)
    scope = Scope(inputs, terms)
    variables, loop_variables = _collect_variables(context, body, header, scope, outputs)
    # Those marked `by_name` go last, so that they move no other in the constructor of the result's class.
    outputs = dict(sorted(outputs.items(), key=lambda pair: pair[1].by_name))
    declared = _declared_types(context, inputs, outputs)
    from_terms = {
        key: slot.type for key, slot in variables.items() if slot.type != UNKNOWN and key not in loop_variables
    }
    scope.types = from_terms | declared
    # A term cannot say `optional`, so a variable that starts from one may become so.
    steps = _check_steps(
        context, body, scope, {key: kind.or_none for key, kind in from_terms.items()} | declared, outputs
    )
    variables = {key: slot._replace(type=scope.types.get(key, UNKNOWN)) for key, slot in variables.items()}
    context.pending.append(partial(_check_reads, context, body, scope, {*outputs, *loop_variables}))
    context.procedural.add(name)
    function = Function(
        header,
        tuple(inputs.values()),
        tuple(outputs.values()),
        record_of(name),
        scope.list_variables | variables | inputs | outputs,
        steps=steps,
    )
    function = function._replace(rolls=any(expression.rolls for expression in function.expressions()))
    if not function.is_bare:
        return function
    result = outputs[RESULT] if outputs[RESULT].is_named else outputs[RESULT]._replace(name=header.name)
    return function._replace(type=result.type, outputs=(result,), variables={**function.variables, RESULT: result})


def _collect_variables(
    context: Context, body: Entries, header: Header, scope: Scope, outputs: dict[str, Slot]
) -> tuple[dict[str, Slot], set[str]]:
    """The variables that are neither inputs nor outputs, and those of loops. Adds `problems` where it is implied."""
    variables: dict[str, Slot] = {}
    loop_variables = set()
    for step in written_steps(body.items("steps")):
        loop_variable = step.scalar("for")
        keys = [loop_variable] if loop_variable else [key for key in targets_of(step) if not set(key.text) & set(".[")]
        flag = step.keys.get("flag") or step.keys.get(PROBLEMS)
        if (
            flag
            and PROBLEMS not in outputs
            and ("flag" in step or PROBLEMS not in (*scope.terms, *context.source.terms))
        ):
            outputs[PROBLEMS] = Slot(PROBLEMS, context.wordings.same(""), flag.span, list_of(TEXT), default=Datum(()))
        elif "flag" in step and outputs[PROBLEMS].type != list_of(TEXT):
            context.excuse(
                Fault.at("type-mismatch", "`flag` needs `problems` to be a `list of text`", outputs[PROBLEMS].span)
            )
        elif "flag" in step and not outputs[PROBLEMS].default:
            outputs[PROBLEMS] = outputs[PROBLEMS]._replace(default=Datum(()))
        for key in keys:
            scope.set_at.setdefault(key.text, key.span)
            if key.text not in variables and key.text not in scope.types and key.text not in outputs:
                try:
                    check_variable_id(context, key)
                except Fault as fault:
                    context.excuse(fault)
                    scope.read.add(key.text)
                variables[key.text] = variable_slot(context, key, scope)
        if loop_variable:
            loop_variables.add(loop_variable.text)
    for slot in outputs.values():
        scope.set_at.setdefault(slot.id, slot.span)
    return variables, loop_variables


def _declared_types(context: Context, inputs: dict[str, Slot], outputs: dict[str, Slot]) -> dict[str, Type]:
    for name in inputs.keys() & outputs.keys():
        if not fits(inputs[name].type, outputs[name].type):
            given, gives = inputs[name].type.described(), outputs[name].type.described()
            message = f"`{name}` is {given} as an input, and {gives} as an output"
            note = Note("the input is here", inputs[name].span)
            context.excuse(Fault.at("type-mismatch", message, outputs[name].span, "a variable has one type", note))
    return {name: slot.type for name, slot in (inputs | outputs).items()}


def _check_steps(
    context: Context, body: Entries, scope: Scope, declared: dict[str, Type], outputs: dict[str, Slot]
) -> tuple[Step, ...]:
    scope.ready |= {name for name, slot in outputs.items() if slot.default}
    starts_plain = [
        slot
        for slot in outputs.values()
        if slot.default and slot.default.value is not None and slot.id not in (scope.inputs or ())
    ]
    scope.guards = frozenset(guard_of(Variable(slot.type, slot.id)) for slot in starts_plain if slot.type.optional)
    lost: dict[Entries, set[Guard]] = {}
    for _ in range(_MOST_PASSES):
        checker = StepChecker(context, declared, lost)
        excused = context.excused
        steps, end = checker.block(body.items("steps"), scope)
        if not checker.learnt:
            break
        context.excused = excused
    else:
        raise Fault.at("limit", "too many variables take their types from one another", body.keys["steps"].span)
    context.report.extend(checker.report)
    context.pending += checker.pending
    ends: list[tuple[Scope, Node | None]] = [*checker.ends, *([(end, None)] if end else [])]
    for name, slot in outputs.items():
        stops = [stop for at_end, stop in ends if name not in at_end.ready]
        if stops and not checker.report.errors:
            context.excuse(_unset_output(slot, scope, stops[0], outputs))
    return steps


def _unset_output(slot: Slot, scope: Scope, stop: Node | None, outputs: dict[str, Slot]) -> Fault:
    is_set = scope.set_at[slot.id] != slot.span
    if did_you_mean(slot.id, [name for name in scope.set_at if name not in scope.read and name not in outputs]):
        return Fault()  # the misspelling is reported as a variable that nothing reads
    notes = [Note("the procedure stops here without it", stop.span)] if stop else []
    notes += [Note("it is set here, on some paths only", scope.set_at[slot.id])] * (is_set and not stop)
    message = f"the output `{slot.id}` is {'not always' if is_set else 'never'} set"
    return Fault.at("unset-output", message, slot.span, "set it on every path, or give it a `default`", *notes)


def _check_reads(context: Context, body: Entries, scope: Scope, exempt: set[str]) -> None:
    for step in written_steps(body.items("steps")):
        for key in targets_of(step):
            name = match[0] if (match := _ROOT.match(key.text)) else ""
            kind = scope.types.get(name, UNKNOWN)
            # A procedure with no outputs is called only for what it requires.
            gives_nothing = context.kinds.get(kind.name) == "procedure" and not context.function(kind.name).outputs
            if (
                name in scope.read
                or name in exempt
                or context.source.inherits(key)
                or gives_nothing
                or name not in scope.types
            ):
                continue
            scope.read.add(name)
            hint = (
                did_you_mean(name, sorted(exempt | scope.read - {name}))
                or "use it, list it under `outputs`, or delete the step"
            )
            context.report.error("unread-variable", f"`{name}` is set and never used", key.span, hint)
