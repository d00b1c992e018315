"""A record's formulas: its derived fields, and those limits of its tracks that move."""

from collections.abc import Mapping
from functools import partial
from graphlib import CycleError, TopologicalSorter

from ...diagnostics import Fault, listing
from ...model.expressions import Variable
from ...model.rules import ROW, ColumnId, Function, Header, Slot
from ...model.steps import RESULT
from ...model.types import INT, UNKNOWN, record_of
from ...model.uses import fields_behind
from ...model.values import Wording
from ..expressions.environment import Environment
from ..expressions.scope import Scope
from ..expressions.type_checker import check_expression
from ..faults import FaultTracker
from ..values.slots import fixed_limit


def read_record_formula(record: Header, place: ColumnId, environment: Environment, faults: FaultTracker) -> Function:
    name, _, end = place.id.partition(".")
    if end:
        declared = environment.shapes.fields(record.id)[name]
        written, wanted = declared.details.entries("track").values[end], INT
    else:
        declared = environment.shapes.derived(record.id)[name]
        written, wanted = declared.details.values["value"], declared.type

    own = Slot(ROW, record.name, record.span, record_of(record.id))
    scope = Scope({ROW: own})
    # It is read like a field, so it can gain no shared input.
    scope.inputs = None
    for part in environment.names_of_parts(own.type):
        scope.aliases[part] = partial(environment.part_of, Variable(own.type, ROW), part)
    what = f"the `{end}` of a track" if end else f"`{name}`"
    value = check_expression(environment, faults, written, scope, None if wanted == UNKNOWN else wanted, what)
    if value.effects:
        hint = "roll it in a procedure, and keep the result in an ordinary field"
        raise Fault.at("wrong-use", f"{what} is worked out whenever it is read, so it cannot roll", written.span, hint)
    kind = value.type if wanted == UNKNOWN else wanted
    if kind.leaf.kind in ("unknown", "nothing", "none"):
        raise Fault() if kind.leaf == UNKNOWN else Fault.at("missing-type", f"`{name}` has no type", declared.key.span)

    field = environment.definitions.slot(declared)
    label = Wording({language: f"{text} ({end})" for language, text in field.name.items()}) if end else field.name
    result = field._replace(id=RESULT, type=kind, min=None, max=None, default=None, track=False)
    header = Header(place.function_id, label, field.span, None if end else field.text, hidden=record.hidden)
    return Function(header, (own,), (result,), kind, scope.list_variables | {ROW: own}, value, column=place)


def read_limits(record: str, environment: Environment, functions: Mapping[str, Function]) -> dict[str, Function]:
    """In an order in which the tracks can follow them."""
    fields = environment.shapes.fields(record)
    by_track = {
        name: [
            environment.definitions.column(ColumnId(record, f"{name}.{end}"))
            for end, written in field.details.entries("track").values.items()
            if fixed_limit(written) is None
        ]
        for name, field in fields.items()
    }
    needs = {name: fields_behind(limits, functions) for name, limits in by_track.items() if limits}
    try:
        order = list(TopologicalSorter({name: sorted(read) for name, read in needs.items()}).static_order())
    except CycleError as cycle:
        names = list(dict.fromkeys(cycle.args[1]))
        others = "one another" if len(names) > 1 else "itself"
        message = f"the limits of {listing(names)} depend on {others}"
        hint = "a track's limits are worked out from the other fields"
        raise Fault.at("cycle", message, fields[names[0]].details.keys["track"].span, hint) from None
    return {limit.column.id: limit for name in order for limit in by_track[name] if limit.column}
