"""Tables as enums, records and results as dataclasses, and constants."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from ....model.rules import Function, Record, Slot, Table
from ....model.types import DICE, INT, Type
from ....program.expressions import EXACT, RoutineId
from ....syntax.numbers import Range
from ....wording.voice import Voice
from ....wording.words import plain
from ...pretty import Brackets, Code, call
from ..code import String, dict_of, keyword, lambda_of, subscript, tuple_of
from ..docstrings import Docstrings
from ..imports import import_lines
from ..layout import Part
from ..module import Module
from ..names import column_name, field_name, input_name
from ..signatures import (
    check_inputs,
    convert_outputs,
    dice_parameter,
    function_block,
    input_path,
    is_converted,
    overloads,
    parameters,
    typed,
)
from ..values import Representation, annotation, literal, member, text_literal, to_public


def _plain_columns(table: Table) -> list[Slot]:
    return [column for column in table.columns if column.id not in table.formulas]


def _cell_scale(module: Module, table: Table, column: Slot) -> int:
    return module.layout.program.cell_scales.get((table.id, column.id), EXACT)


def write_table_members(module: Module, docstrings: Docstrings, table: Table) -> None:
    """All of the class but its formula columns."""
    out, names, columns = module.body, module.names, _plain_columns(table)
    out.docstring([*docstrings.of_rule(table), *docstrings.of_slots("Attributes", columns, column_name)])
    out.blank()
    for name, row in zip(names.members(table.id), table.rows):
        out.line(f"{name} = ", String(row.id))
    out.blank()
    for column in columns:
        out.line(typed(column_name(column.id), annotation(module, column.type, Representation.PUBLIC)))
        if column.type.leaf.kind == "number":
            kind: Type = column.type if _cell_scale(module, table, column) == EXACT else INT
            out.line(typed(names.exact_cell(column), annotation(module, kind)))
    if table.is_ranged:
        _write_lookups(module, table)


def _write_lookups(module: Module, table: Table) -> None:
    out, names = module.body, module.names
    own, ranges, row = names.own("cls"), module.of_table(table.id, "ranges_of"), module.class_of(table.id)
    # A number outside the key's own limits may still have a row.
    key = Slot(
        table.by.id if table.by else "total", table.header.name, table.header.span, table.by.type if table.by else INT
    )
    name = input_name(key.id) if table.by else names.own("rolled")
    out.blank()
    out.line(f"@{module.imported('classmethod')}")
    with function_block(out, "lookup", [own, typed(name, annotation(module, key.type, Representation.GIVEN))], row):
        out.docstring([f"The row that covers `{name}`."])
        check_inputs(module, out, table.id, [key], lambda _: name)
        out.line("return ", subscript(ranges, name))
    if table.roll:
        answers = names.own("answers")
        rolling = lambda_of([answers], call(f"{answers}.roll", literal(module, table.roll, DICE)))
        out.blank()
        out.line(f"@{module.imported('classmethod')}")
        with function_block(out, "roll", [own, "*", dice_parameter(module)], row):
            out.docstring([f"The row for a roll of {table.roll}."])
            out.line(
                "return ",
                subscript(ranges, call(module.imported("with_dice"), "dice", input_path(module, table.id), rolling)),
            )


def write_cells(module: Module, voices: Sequence[Voice], table: Table) -> None:
    """This follows all the classes, since a cell may be a row of any table."""
    out, columns = module.last, _plain_columns(table)
    out.blank()
    for position, row in enumerate(table.rows):
        value = table.value_of(position)
        name = {voice.language: voice.row_name(value) for voice in voices}
        parts = [member(module, value), Code(str(position)), text_literal(module, name)]
        if row.text:
            text = {voice.language: "\n".join(plain(block.text) for block in voice.prose(row.text)) for voice in voices}
            parts.append(text_literal(module, text))
        for column in columns:
            cell = row.cells[column.id].value
            parts.append(keyword(column_name(column.id), literal(module, cell, column.type, Representation.PUBLIC)))
            if column.type.leaf.kind == "number":
                scale = _cell_scale(module, table, column)
                held = cell * scale if scale != EXACT and isinstance(cell, int | Fraction) else cell
                parts.append(keyword(module.names.exact_cell(column), literal(module, held, column.type)))
        out.line(call(module.imported("fill"), *parts))
    if table.is_ranged:
        _write_ranges(module, table)
    if table.id in module.layout.program.listed_tables:
        out.line(
            f"{module.of_table(table.id, 'rows_of')} = ", call(module.imported("tuple"), module.class_of(table.id))
        )


def _write_ranges(module: Module, table: Table) -> None:
    rows = [member(module, table.value_of(position)) for position in range(len(table.rows))]
    value = ranges_literal(module, table.id, [row.range for row in table.rows], rows)
    kind = subscript(module.imported("Ranges"), module.class_of(table.id))
    module.last.line(typed(module.of_table(table.id, "ranges_of"), kind, value))


def ranges_literal(
    module: Module, table: str, ranges: Sequence[Range | None], values: Sequence[Code], *more: Code
) -> Code:
    """What gives the value for a number in each range."""
    placed = [(covered, value) for covered, value in zip(ranges, values) if covered]
    placed.sort(key=lambda pair: (pair[0].low is not None, pair[0].low or 0, not pair[0].low_included))
    entries = []
    for covered, value in placed:
        low, high = (literal(module, end, INT) for end in (covered.low, covered.high))
        entries.append(tuple_of([low, str(covered.low_included), high, str(covered.high_included), value]))
    return call(module.imported("Ranges"), String(table), Brackets("[", entries, "]"), *more)


def write_constant(module: Module, docstrings: Docstrings, function: Function) -> None:
    assert function.constant
    kind = subscript(module.imported("Final"), annotation(module, function.type, Representation.PUBLIC))
    value = literal(module, function.constant.value, function.type, Representation.PUBLIC)
    module.last.blank()
    module.last.line(typed(module.names.rules[function.id], kind, value))
    module.last.docstring(docstrings.of_rule(function))


def write_record(module: Module, docstrings: Docstrings, record: Record) -> None:
    docstring = [*docstrings.of_rule(record), *docstrings.of_slots("Attributes", record.fields, field_name)]
    fields = parameters(module, record.fields, is_method=True, name_of=field_name)
    _write_dataclass(module, record.id, docstring, record.fields, fields, record)


def import_routines(module: Module, functions: Sequence[Function]) -> None:
    """Inside a method. The functions import the classes, so they cannot be imported until it is called."""
    path = module.relative(module.layout.file(Part.RULES, functions[0].rule))
    names = ((name := module.names.routine(RoutineId(function.id)), name) for function in functions)
    for line in import_lines(path, names):
        module.body.line(line)
    module.body.blank()


def _worked_out(module: Module, formula: Function) -> Code:
    """One of a record's formulas, inside a method."""
    is_metered = module.layout.program.signatures[formula.id].is_metered
    work = [call(module.imported("Work"), String(formula.id))] if is_metered else []
    return call(module.names.routine(RoutineId(formula.id)), *work, module.names.own("self"))


def _check_tracks(module: Module, record: Record) -> None:
    import_routines(module, [limit for limits in record.limits.values() for limit in limits if limit])
    for name, limits in record.limits.items():
        low, high = (_worked_out(module, limit) if limit else "None" for limit in limits)
        fixed = next(field.min for field in record.fields if field.id == name)
        given = field_name(name), input_path(module, record.id, name), low, high, literal(module, fixed, INT)
        module.body.line(call(module.imported("check_track"), *given))


def _write_derived(module: Module, name: str, formula: Function) -> None:
    out, kind = module.body, annotation(module, formula.type, Representation.PUBLIC)
    out.blank()
    out.line(f"@{module.imported('property')}")
    with function_block(out, field_name(name), [module.names.own("self")], kind):
        out.docstring([f"{formula.header.name.first.rstrip('.')}."])
        import_routines(module, [formula])
        out.line("return ", to_public(module, _worked_out(module, formula), formula.type))


def write_result(module: Module, docstrings: Docstrings, function: Function) -> None:
    docstring = [f"What `{module.names.rules[function.id]}` gives."]
    docstring += docstrings.of_slots("Attributes", function.outputs, field_name)
    fields = []
    default: Code | None = None
    for slot in function.outputs:
        if slot.by_name and slot.default:
            default = literal(module, slot.default.value, slot.type, Representation.PUBLIC)
        elif default:
            default = Code(module.imported("REQUIRED"))  # an updated input comes after those
        kind = annotation(module, slot.type, Representation.GIVEN if is_converted(slot.type) else Representation.PUBLIC)
        fields.append(typed(field_name(slot.id), kind, default))
    _write_dataclass(module, function.id, docstring, function.outputs, fields)


def _write_dataclass(
    module: Module,
    rule: str,
    docstring: list[str],
    slots: Sequence[Slot],
    arguments: list[Code],
    record: Record | None = None,
) -> None:
    """Only a record checks its fields."""
    out = module.body
    out.blank(2)
    out.line(f"@{module.imported('dataclass')}(frozen=True, init=False, eq=False, repr=False)")
    with out.block("class ", call(module.names.class_of(rule), module.imported("Record"))):
        out.docstring(docstring)
        if record and record.character:
            out.blank()
            out.line("__character__ = True")
        if slots:
            _write_members(module, rule, slots, arguments, record)
        for name, formula in record.derived.items() if record else ():
            _write_derived(module, name, formula)


def _write_members(
    module: Module, rule: str, slots: Sequence[Slot], arguments: list[Code], record: Record | None
) -> None:
    is_checked = record is not None
    out, own, fields = module.body, module.names.own("self"), module.names.own("fields")
    out.blank()
    _write_fields(module, slots, is_checked)
    out.blank()
    for way in overloads(module, slots, field_name) if is_checked else ():
        out.line(f"@{module.imported('overload')}")
        out.line("def ", Brackets("__init__(", [Code(own), *way], ")"), " -> None: ...")
    names = [field_name(slot.id) for slot in slots]
    # The one that `dataclass` writes for a frozen class would be most of the cost of a simple rule.
    with function_block(out, "__init__", [own, *arguments], "None"):
        if record:
            check_inputs(module, out, rule, slots, field_name)
            given = dict_of((String(name), _as_stored(module, name, slot)) for name, slot in zip(names, slots))
            out.line(call(module.imported("set_fields"), own, given))
            if record.limits:
                _check_tracks(module, record)
        else:
            convert_outputs(module, out, rule, slots)
            out.line(f"{fields} = {own}.__dict__")
            for name in names:
                out.line(subscript(fields, String(name)), f" = {name}")


def _as_stored(module: Module, name: str, field: Slot) -> Code:
    return to_public(module, call(module.imported("distinct"), name) if field.distinct else Code(name), field.type)


def _write_fields(module: Module, slots: Sequence[Slot], is_checked: bool) -> None:
    held = [annotation(module, slot.type, Representation.PUBLIC) for slot in slots]
    given = [
        annotation(module, slot.type, Representation.GIVEN) if is_checked or is_converted(slot.type) else own
        for slot, own in zip(slots, held)
    ]
    has_wider = any(own.text != wider.text for own, wider in zip(held, given))
    for slot, own, wider in zip(slots, held, given):
        kind = own if own.text == wider.text else subscript(module.imported("Given"), own, wider)
        module.body.line(typed(field_name(slot.id), kind, call(module.imported("stored")) if has_wider else None))
