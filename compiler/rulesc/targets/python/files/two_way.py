"""A two-way table as a class with `lookup`."""

from __future__ import annotations

from collections.abc import Sequence

from ....model.rules import Across, Slot, Table
from ....syntax.numbers import Range
from ...pretty import Brackets, Code, call
from ..code import String, dict_of, subscript, tuple_of
from ..docstrings import Docstrings
from ..module import Module
from ..names import input_name
from ..signatures import check_inputs, function_block, typed
from ..values import Representation, annotation, literal, to_public
from .data import ranges_literal


def write_two_way(module: Module, docstrings: Docstrings, table: Table, across: Across) -> None:
    assert table.by
    out, cells, kind = module.body, module.of_table(table.id, "cells_of"), across.cell.type
    # A number outside an axis's own limits may still have a cell.
    keys = [slot._replace(min=None, max=None, default=None) for slot in (table.by, across.by)]
    names = [input_name(slot.id) for slot in keys]
    inputs = [typed(name, annotation(module, slot.type, Representation.GIVEN)) for name, slot in zip(names, keys)]
    out.blank(2)
    with out.block("class ", module.names.class_of(table.id)):
        out.docstring(docstrings.of_rule(table))
        out.blank()
        out.line(f"@{module.imported('classmethod')}")
        with function_block(
            out, "lookup", [module.names.own("cls"), *inputs], annotation(module, kind, Representation.PUBLIC)
        ):
            out.docstring([f"The cell for `{names[0]}` down and `{names[1]}` across."])
            check_inputs(module, out, table.id, keys)
            out.line("return ", to_public(module, subscript(cells, *names), kind))
    down = _axis(module, table, table.by, [(row.id, row.range) for row in table.rows])
    headings = [(column.id, covered) for column, covered in zip(table.columns, across.ranges)]
    rows = [tuple_of(literal(module, cell.value, kind) for cell in row.cells.values()) for row in table.rows]
    second = _axis(module, table, across.by, headings, String("column"))
    value = call(module.imported("TwoWay"), down, second, Brackets("[", rows, "]"))
    module.last.blank()
    module.last.line(typed(cells, subscript(module.imported("TwoWay"), annotation(module, kind)), value))


def _axis(module: Module, table: Table, by: Slot, headings: Sequence[tuple[str, Range | None]], *noun: Code) -> Code:
    positions = [Code(str(position)) for position in range(len(headings))]
    if by.type.is_numeric:
        return ranges_literal(module, table.id, [covered for _, covered in headings], positions, *noun)
    # A row equals its id. These need no other table to be ready, as the rows themselves would.
    return dict_of((String(name), position) for (name, _), position in zip(headings, positions))
