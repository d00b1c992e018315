"""Tables as enums, and records and results as dataclasses."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..model.rules import Function, Record, Slot, Table
from ..model.types import INT
from ..operations.code import Code, call, imported
from ..wording.words import plain
from .naming import column_name, field_name
from .program import Module, Program
from .signatures import check_inputs, dice_parameter, parameters, slot_section, summary
from .values import to_public
from .writer import Writer, string, text_literal


def write_table(module: Module, out: Writer, table: Table, write_column: Callable[[Function], None]) -> None:
    program, spelling = module.program, module.program.spelling
    plain_columns = [column for column in table.columns if column.id not in table.formulas]
    with out.block(f"class {program.names.rules[table.id]}({imported('Row')})"):
        out.docstring(
            [*summary(program, table.header), *slot_section(program, "Attributes", plain_columns, column_name)]
        )
        out.blank()
        for name, row in zip(program.names.members(table.id), table.rows):
            out.line(f"{name} = {string(row.id)}")
        out.blank(bool(plain_columns))
        for column in plain_columns:
            out.line(f"{column_name(column.id)}: {spelling.annotation(column.type, 'float')}")
            attribute, scale = program.exact_cell(table, column)
            if attribute != column_name(column.id):
                out.line(f"{attribute}: {spelling.annotation(INT if scale and not column.type.item else column.type)}")
        if table.is_ranged:
            _write_lookups(module, out, table)
        for formula in table.formulas.values():
            out.blank()
            write_column(formula)


def _write_lookups(module: Module, out: Writer, table: Table) -> None:
    program = module.program
    own, ranges, row = program.names.own("cls"), program.ranges(table.id), program.spelling.class_of(table.id)
    key = (table.by or Slot("total", table.header.name, table.header.span, INT))._replace(
        min=None, max=None, default=None
    )
    name = program.names.variable(key.id) if table.by else program.names.own("rolled")
    out.blank()
    out.line(f"@{imported('classmethod')}")
    with out.block(f"def lookup({own}, {name}: {program.spelling.accepted(key.type)}) -> {row}"):
        out.docstring([f"The row that covers `{name}`."])
        check_inputs(program, out, table.id, [key], lambda _: name)
        out.line(f"return {ranges}[{name}]")
    if table.roll:
        dice, roller = module.hoist("DICE", program.spelling.literal(table.roll, INT)), program.names.own("roller")
        out.blank()
        out.line(f"@{imported('classmethod')}")
        with out.block(f"def roll({own}, *, {dice_parameter()}) -> {row}"):
            out.docstring([f"The row for a roll of {table.roll}."])
            total = call("with_dice", "dice", string(table.id), f"lambda {roller}: {roller}.roll({dice})")
            out.line(f"return {ranges}[{total.text}]")


def write_cells(program: Program, out: Writer, table: Table, lists_rows: bool) -> None:
    spelling = program.spelling
    columns = [
        (column, *program.exact_cell(table, column)) for column in table.columns if column.id not in table.formulas
    ]
    for position, row in enumerate(table.rows):
        value = table.value_of(position)
        parts = [
            spelling.member(value),
            str(position),
            text_literal({voice.language: voice.row_name(value) for voice in program.voices}),
        ]
        if row.text:
            texts = {
                voice.language: "\n".join(plain(block.text) for block in voice.prose(row.text))
                for voice in program.voices
            }
            parts.append(text_literal(texts))
        for column, attribute, scale in columns:
            cell = row.cells[column.id].value
            parts.append(f"{column_name(column.id)}={spelling.literal(cell, column.type, 'public')}")
            if attribute != column_name(column.id):
                parts.append(f"{attribute}={spelling.literal(cell * scale if scale > 1 else cell, column.type)}")
        out.line(f"{imported('fill')}({', '.join(parts)})")
    if table.is_ranged:
        placed = [(row.range, table.value_of(position)) for position, row in enumerate(table.rows) if row.range]
        placed.sort(key=lambda pair: (pair[0].low is not None, pair[0].low or 0, not pair[0].low_included))
        ranges = imported("Ranges")
        out.line(
            f"{program.ranges(table.id)}: {ranges}[{spelling.class_of(table.id)}] = {ranges}({string(table.id)}, ["
        )
        for covered, value in placed:
            low, high = (spelling.literal(end, INT) for end in (covered.low, covered.high))
            out.line(f"    ({low}, {covered.low_included}, {high}, {covered.high_included}, {spelling.member(value)}),")
        out.line("])")
    if lists_rows:
        out.line(f"{program.rows(table.id)} = {imported('tuple')}({spelling.class_of(table.id)})")


def _write_dataclass(
    program: Program,
    out: Writer,
    rule: str,
    docstring: list[str],
    slots: Sequence[Slot],
    inputs: list[str],
    is_checked: bool,
) -> None:
    own, fields = program.names.own("self"), program.names.own("fields")
    out.line(f"@{imported('dataclass')}(frozen=True, init=False, eq=False, repr=False)")
    with out.block(f"class {program.names.class_of(rule)}({imported('Record')})"):
        out.docstring([*docstring, *slot_section(program, "Attributes", slots, field_name)])
        if not slots:
            return
        out.blank()
        for slot in slots:
            out.line(f"{field_name(slot.id)}: {program.spelling.annotation(slot.type, 'float')}")
        out.blank()
        # The one that `dataclass` writes for a frozen class is most of the cost of a simple rule.
        with out.block(f"def __init__({', '.join([own, *inputs])}) -> None"):
            if is_checked:
                check_inputs(program, out, rule, slots, field_name)
            out.line(f"{fields} = {own}.__dict__")
            for slot in slots:
                name = field_name(slot.id)
                out.line(
                    f"{fields}[{string(name)}] = {to_public(Code(name, scale=0), slot.type) if is_checked else name}"
                )


def write_record(module: Module, out: Writer, record: Record) -> None:
    inputs = parameters(module, record.fields, early=True, name_of=field_name)
    _write_dataclass(
        module.program, out, record.id, summary(module.program, record.header), record.fields, inputs, True
    )


def write_result(program: Program, out: Writer, function: Function) -> None:
    inputs = []
    for slot in function.outputs:
        text = f"{field_name(slot.id)}: {program.spelling.annotation(slot.type, 'float')}"
        if slot.by_name and slot.default:
            text += f" = {program.spelling.literal(slot.default.value, slot.type, 'public')}"
        inputs.append(text)
    _write_dataclass(
        program,
        out,
        function.id,
        [f"What `{program.names.rules[function.id]}` gives."],
        function.outputs,
        inputs,
        False,
    )
