"""Finds what differs between two tables."""

from __future__ import annotations

from collections.abc import Iterator

from ..model.expressions import Expr, Literal, PerRow
from ..model.rules import ROW, Datum, Row, Table
from .difference import Detail
from .functions import input_details
from .parts import PartComparer, action_of, order_details, paired_by_id

_COMPARED_APART = ("header", "columns", "rows", "formulas", "by", "roll", "conditions", "across")


def table_details(parts: PartComparer, old: Table, new: Table) -> Iterator[Detail]:
    if old.by and new.by:
        yield from parts.slot(Detail("key", id=new.by.id), old.by, new.by)
    if (old.by and old.roll) or (new.by and new.roll):
        if bool(old.by) != bool(new.by):
            yield Detail("key", action_of(old.by, new.by), old=old.by, new=new.by)
        if parts.differ(old.roll, new.roll):
            yield Detail("key", action_of(old.roll, new.roll), old=old.roll, new=new.roll)
    elif not (old.by and new.by) and parts.differ(old.by or old.roll, new.by or new.roll):
        yield Detail("key", old=old.by or old.roll, new=new.by or new.roll)
    if old.across and new.across:
        yield from _across_details(parts, old, new)
    else:
        yield from parts.slots("column", old.columns, new.columns)
    for column in _shared_columns(old, new):
        yield from _formula_column_details(parts, old, new, column)
    yield from _rows_details(parts, old, new)
    yield from parts.items("require", old.conditions, new.conditions)
    yield from parts.fields(Detail("rule"), old, new, _COMPARED_APART)


def _across_details(parts: PartComparer, old: Table, new: Table) -> Iterator[Detail]:
    """What the cells hold is compared once, and not at each heading."""
    assert old.across and new.across
    yield from parts.slot(Detail("across", id=new.across.by.id), old.across.by, new.across.by)
    yield from parts.slot(Detail("cells", id=new.across.cell.id), old.across.cell, new.across.cell)
    before, after = ({column.id: column for column in table.columns} for table in (old, new))
    for name, was, now in paired_by_id(before, after):
        if not was or not now:
            yield Detail("heading", action_of(was, now), name, old=was, new=now)
    yield from order_details("heading", before, after)


def _shared_columns(old: Table, new: Table) -> list[str]:
    old_columns = {column.id for column in old.columns}
    return [column.id for column in new.columns if column.id in old_columns]


def _formula_column_details(parts: PartComparer, old: Table, new: Table, column: str) -> Iterator[Detail]:
    was, now = old.formulas.get(column), new.formulas.get(column)
    if was and now:
        for detail in input_details(parts, was, now):
            # The row is an input only to the compiler.
            if detail.id != ROW:
                yield detail._replace(column=column)
    elif was or now:
        yield Detail("column", id=column, key="formula", old=bool(was), new=bool(now))


def _rows_details(parts: PartComparer, old: Table, new: Table) -> Iterator[Detail]:
    before = {row.id: position for position, row in enumerate(old.rows)}
    after = {row.id: position for position, row in enumerate(new.rows)}
    columns = _shared_columns(old, new)
    for name, old_position, new_position in paired_by_id(before, after):
        was = None if old_position is None else old.rows[old_position]
        now = None if new_position is None else new.rows[new_position]
        if old_position is None or new_position is None:
            yield Detail("row", action_of(was, now), name, old=was, new=now)
            continue
        yield from _row_details(parts, old.rows[old_position], new.rows[new_position], new.is_ranged)
        for column in columns:
            old_cell, new_cell = _cell(old, old_position, column), _cell(new, new_position, column)
            if parts.differ(_with_value(old_cell), _with_value(new_cell)):
                yield Detail("cell", id=name, column=column, old=old_cell, new=new_cell)
    yield from order_details("row", before, after)


def _row_details(parts: PartComparer, old: Row, new: Row, is_ranged: bool) -> Iterator[Detail]:
    # In a ranged table, a row's name is the result. Its translations are still only wording.
    is_new_result = is_ranged and (old.name and old.name.first) != (new.name and new.name.first)
    for detail in parts.fields(Detail("row", id=new.id), old, new, ["cells"]):
        if detail.key == "effects":
            detail = detail._replace(is_logic=parts.logic(old.effects) != parts.logic(new.effects))
        yield detail._replace(is_logic=True) if detail.key == "name" and is_new_result else detail


def _cell(table: Table, position: int, column: str) -> Datum | Expr:
    formula = table.formulas.get(column)
    if formula and isinstance(formula.value, PerRow):
        return formula.value.args[position]
    return table.rows[position].cells[column]


def _with_value(cell: Datum | Expr) -> object:
    """A table prints its cells' values, so a cell differs also when the value that it takes from elsewhere does."""
    if isinstance(cell, Datum):
        return [cell.value, cell.origin]
    return [cell.value, None] if isinstance(cell, Literal) else cell
