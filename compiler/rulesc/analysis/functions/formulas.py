"""Formulas, constants and formula columns."""

from __future__ import annotations

from ...diagnostics import Fault
from ...model.expressions import Expr, Literal, PerRow
from ...model.rules import ROW, ColumnId, Datum, Function, Header, Slot
from ...model.steps import RESULT
from ...model.types import UNKNOWN, row_of
from ..expressions.environment import Environment
from ..expressions.scope import Scope
from ..expressions.type_checker import check_expression
from ..expressions.type_rules import FAULTY
from ..faults import FaultTracker
from ..prose_queue import ProseQueue
from ..values.slots import SlotReader
from ..values.types import read_type


def read_formula(
    header: Header, environment: Environment, slots: SlotReader, prose: ProseQueue, faults: FaultTracker
) -> Function:
    body = environment.declarations.bodies[header.id]
    faults_before = faults.count
    inputs = environment.variables.parameters(body.items("inputs"), "an input", {})
    scope = Scope(inputs)
    written_type = body.scalar("type")
    declared = read_type(environment.declarations, written_type) if written_type else None
    value = check_expression(environment, faults, body.values["value"], scope, declared, f"`{header.id}`")
    type = declared or value.type
    if declared and value.type == UNKNOWN and not inputs:
        raise Fault  # there is no telling whether it is a constant
    result = Slot(RESULT, header.name, header.span, type, unit=slots.unit(body), signed=body.flag("signed"))
    result = result._replace(negative=slots.negative(body, header.id, type))
    function = Function(
        header,
        tuple(inputs.values()),
        (result,),
        type,
        scope.list_variables | inputs,
        value,
        say=prose.add(body.get("say"), scope),
        effects=value.effects,
        reads=prose.add(body.get("reads"), scope),
    )
    if not inputs and not value.effects and not environment.call_graph.needs_procedure(value):
        if faults.count != faults_before or environment.call_graph.calls_faulty(value):
            raise Fault
        origin = None if isinstance(value, Literal) else value
        constant = environment.definitions.fold(value, body.values["value"].span)
        return function._replace(constant=Datum(constant, origin))
    if type.leaf == UNKNOWN and not inputs:
        raise Fault
    return function


def read_column(table: Header, column_id: str, environment: Environment, faults: FaultTracker) -> Function:
    shape = environment.shapes.table(table.id)
    declared = shape.columns[column_id]
    column = environment.definitions.slot(declared.without_formulas())
    inputs = {ROW: Slot(ROW, table.name, table.span, row_of(table.id))}
    inputs |= environment.variables.parameters(declared.details.items("inputs"), "an input", {})
    scope = Scope(inputs)
    scope.aliases = environment.cells_by_name(table.id)
    cells: list[Expr] = []
    for row in shape.rows:
        if written := row.body.get(column_id) or declared.details.get("default"):
            cells.append(
                check_expression(environment, faults, written, scope, column.type, f"the column `{column_id}`")
            )
        elif column.type.optional:
            cells.append(Literal(column.type, None))
        else:
            faults.add(shape.missing_cell(row, declared))
            cells.append(FAULTY)
    value = PerRow(column.type, shape.values, *cells)
    place = ColumnId(table.id, column_id)
    return Function(
        Header(place.function_id, column.name, column.span, column.text, hidden=column.hidden or table.hidden),
        tuple(inputs.values()),
        (column._replace(id=RESULT),),
        column.type,
        scope.list_variables | inputs,
        value,
        effects=value.effects,
        column=place,
    )
