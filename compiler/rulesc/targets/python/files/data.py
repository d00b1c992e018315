"""Tables as enums, records and results as dataclasses, and constants."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from ....model.rules import Function, Record, Slot, Table
from ....model.types import DICE, INT, Type
from ....program.expressions import EXACT
from ....syntax.numbers import Range
from ....wording.voice import Voice
from ....wording.words import plain
from ...pretty import Brackets, Code, call
from ..code import String, dict_of, keyword, lambda_of, subscript, tuple_of
from ..docstrings import Docstrings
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
    _write_dataclass(module, record.id, docstring, record.fields, fields, is_checked=True)


def write_result(module: Module, docstrings: Docstrings, function: Function) -> None:
    docstring = [f"What `{module.names.rules[function.id]}` gives."]
    docstring += docstrings.of_slots("Attributes", function.outputs, field_name)
    fields = []
    for slot in function.outputs:
        default = (
            literal(module, slot.default.value, slot.type, Representation.PUBLIC)
            if slot.by_name and slot.default
            else None
        )
        kind = annotation(module, slot.type, Representation.GIVEN if is_converted(slot.type) else Representation.PUBLIC)
        fields.append(typed(field_name(slot.id), kind, default))
    _write_dataclass(module, function.id, docstring, function.outputs, fields, is_checked=False)


def _write_dataclass(
    module: Module, rule: str, docstring: list[str], slots: Sequence[Slot], arguments: list[Code], is_checked: bool
) -> None:
    out, own, fields = module.body, module.names.own("self"), module.names.own("fields")
    out.blank(2)
    out.line(f"@{module.imported('dataclass')}(frozen=True, init=False, eq=False, repr=False)")
    with out.block("class ", call(module.names.class_of(rule), module.imported("Record"))):
        out.docstring(docstring)
        if not slots:
            return
        out.blank()
        _write_fields(module, slots, is_checked)
        out.blank()
        for way in overloads(module, slots, field_name) if is_checked else ():
            out.line(f"@{module.imported('overload')}")
            out.line("def ", Brackets("__init__(", [Code(own), *way], ")"), " -> None: ...")
        names = [field_name(slot.id) for slot in slots]
        # The one that `dataclass` writes for a frozen class would be most of the cost of a simple rule.
        with function_block(out, "__init__", [own, *arguments], "None"):
            if is_checked:
                check_inputs(module, out, rule, slots, field_name)
                values = [(name, to_public(module, Code(name), slot.type)) for name, slot in zip(names, slots)]
                given = dict_of((String(name), value) for name, value in values)
                out.line(call(module.imported("set_fields"), own, given))
            else:
                convert_outputs(module, out, rule, slots)
                out.line(f"{fields} = {own}.__dict__")
                for name in names:
                    out.line(subscript(fields, String(name)), f" = {name}")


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
