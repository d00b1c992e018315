"""Writes a sheet's table as a chapter of YAML."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from ..diagnostics import Fault, did_you_mean
from ..model.values import humanised
from ..source.decoding import nowhere, read_bytes
from .columns import Column, decimal_mark, read_column, refuse_damaged
from .delimited import read_delimited
from .layout import Key, Layout, dice_in, find_key, find_layout
from .sheet import Cell, Choices, tidied
from .spelling import Ids, table_id, words_in, yaml_text

_WIDTH = 120
_ZIP_SIGNATURE = b"PK\x03\x04"


class Imported(NamedTuple):
    text: str
    table: str
    rows: int
    assumed: list[str]


class _Slot(NamedTuple):
    """A column of the sheet that becomes a column of the table."""

    id: str
    heading: str
    column: Column


def import_sheet(path: Path, choices: Choices) -> Imported:
    assumed: list[str] = []
    cells, sheet_name = _read_cells(path, choices, assumed)
    layout = find_layout(cells, choices, nowhere(path), assumed)
    preamble = [line.lstrip("# ") for line in layout.preamble]
    title = tidied(choices.title or _likely_title(preamble, sheet_name, path))
    table = choices.id or table_id(title)
    if not choices.id:
        assumed.append(f"the table's id is `{table}` (--id)")
    lines = [f"title: {yaml_text(title)}", "", "rules:", f"  {table}:", f"    name: {yaml_text(title)}"]
    if notes := [line for line in preamble if line and line != title]:
        lines.append(f"    text: {yaml_text(' '.join(notes).replace('{', '{{').replace('}', '}}'))}")

    mark: str | None
    if choices.decimal:
        mark = choices.decimal
    elif sheet_name:
        mark = "."  # a workbook holds numbers, which were written out with a point
    else:
        mark = decimal_mark(cell for column in layout.columns for cell in column)
        if mark == ",":
            assumed.append("a comma is the decimal mark (--decimal)")
    lines += _table_lines(layout, choices, mark, path, assumed)
    return Imported("\n".join(lines) + "\n", table, len(layout.columns[0]), assumed)


def _read_cells(path: Path, choices: Choices, assumed: list[str]) -> tuple[list[list[Cell]], str]:
    """The cells, and the sheet's name if it is in a workbook."""
    data = read_bytes(path)
    if data.startswith(_ZIP_SIGNATURE):
        from .workbook import read_workbook  # slow to import, and seldom needed

        return read_workbook(path, data, choices, assumed)
    if choices.sheet is not None:
        raise Fault.at("bad-sheet", "`--sheet` is for xlsx workbooks, and this is not one", nowhere(path))
    return read_delimited(path, data, choices, assumed), ""


def _likely_title(preamble: list[str], sheet_name: str, path: Path) -> str:
    if preamble and preamble[0]:
        return preamble[0]
    if sheet_name and not re.fullmatch(r"(?:Sheet|Лист) ?\d*", sheet_name):
        return sheet_name
    return humanised("_".join(words_in(path.stem))) or "Table"


def _letter(cells: list[Cell]) -> str:
    return cells[0].name.rstrip("0123456789")


def _column_index(layout: Layout, wanted: str, path: Path) -> int:
    for names in (
        [heading.casefold() for heading in layout.headings],
        [_letter(cells).casefold() for cells in layout.columns],
    ):
        if wanted.casefold() in names:
            return names.index(wanted.casefold())
    choices = [heading or _letter(cells) for heading, cells in zip(layout.headings, layout.columns)]
    raise Fault.at(
        "bad-sheet", f"there is no column `{wanted}`", nowhere(path), did_you_mean(wanted, choices, "the columns are")
    )


def _table_lines(layout: Layout, choices: Choices, mark: str | None, path: Path, assumed: list[str]) -> list[str]:
    types = {_column_index(layout, name, path): kind for name, kind in choices.types}
    for index, cells in enumerate(layout.columns):
        if types.get(index) != "text":
            refuse_damaged(cells, holds_ranges=index == 0 and bool(dice_in(layout.headings[0])))
    key = None if 0 in types else _key_column(layout, choices, assumed)
    first = 1 if key else 0
    columns = {
        index: read_column(layout.columns[index], mark, types.get(index)) for index in range(first, len(layout.columns))
    }

    names = [""] * len(layout.columns[0])
    names_at = _names_column(layout, columns, choices, path, assumed)
    if names_at is not None:
        names = [cell.text for cell in layout.columns[names_at]]

    ids = Ids("id", "name", "text", "range", "en")
    slots = []
    for index, column in columns.items():
        if index == names_at:
            continue
        heading = layout.headings[index]
        slot = _Slot(ids.claim(heading, f"column_{_letter(layout.columns[index]).lower()}"), heading, column)
        slots.append(slot)
        if index not in types:
            assumed.append(_assumed_type(slot))

    lines = []
    if key:
        lines.append(_key_line(key, layout.headings[0]))
    if slots:
        lines += ["    columns:", *map(_column_line, slots)]
    return [*lines, "    rows:", *_all_row_lines(key, names, slots)]


def _key_column(layout: Layout, choices: Choices, assumed: list[str]) -> Key | None:
    key = find_key(layout.headings[0], layout.columns[0], len(layout.columns), choices.key)
    if key and not choices.key:
        holds = f"rolls of {key.dice}" if key.dice else "ranges to look a row up by"
        assumed.append(f"the first column holds {holds} (--key)")
    return key


def _names_column(
    layout: Layout, columns: dict[int, Column], choices: Choices, path: Path, assumed: list[str]
) -> int | None:
    if choices.names == "none":
        return None
    if choices.names:
        return _column_index(layout, choices.names, path)
    for index, column in columns.items():
        if column.type == "text" and any(column.values):
            label = layout.headings[index] or _letter(layout.columns[index])
            assumed.append(f"column `{label}` holds the rows' names (--names)")
            return index
    return None


def _assumed_type(slot: _Slot) -> str:
    column = slot.column
    kind = f"optional {column.type}" if None in column.values else column.type
    if column.odd_cell:
        kind += f", since cell {column.odd_cell.name} holds `{column.odd_cell.text}`"
    return f"column `{slot.heading or slot.id}` is {kind} (--type)"


def _details(name: str, *others: str) -> list[str]:
    """The entries of a slot or a row, led by its name if it has one."""
    if name:
        return [f"name: {yaml_text(name)}", *others]
    return list(others)


def _braced(entries: list[str]) -> str:
    return "{" + ", ".join(entries) + "}"


def _column_line(slot: _Slot) -> str:
    details = _details(slot.heading, f"type: {slot.column.type}")
    if None in slot.column.values:
        details.append("optional: true")
    return f"      - {slot.id}: {_braced(details)}"


def _key_line(key: Key, heading: str) -> str:
    if key.dice:
        return f"    roll: {re.sub('^1d', 'd', key.dice)}"
    is_whole = all(end is None or end.denominator == 1 for covered in key.ranges for end in (covered.low, covered.high))
    details = _details(heading, "type: int" if is_whole else "type: number")
    return f"    by: {{{Ids().claim(heading, 'roll')}: {_braced(details)}}}"


def _all_row_lines(key: Key | None, names: list[str], slots: list[_Slot]) -> list[str]:
    # Generated code names a row in capitals, which would clash with a column whose id has no small letters.
    ids = Ids(*(slot.id for slot in slots if slot.id == slot.id.upper()))
    lines = []
    for position, name in enumerate(names):
        cells = []
        for slot in slots:
            value = slot.column.values[position]
            if value is not None:
                cells.append(f"{slot.id}: {yaml_text(value) if slot.column.type == 'text' else value}")
        if key:
            row_id = str(key.ranges[position])
        else:
            row_id = ids.claim(name, "row" if name else f"row_{position + 1}")
        lines += _row_lines(row_id, name, cells)
    return lines


def _row_lines(key: str, name: str, cells: list[str]) -> list[str]:
    key = yaml_text(key) if key.isidentifier() else key
    if name and not cells:
        return [f"      {key}: {yaml_text(name)}"]
    parts = _details(name, *cells)
    line = f"      {key}: {_braced(parts)}"
    if len(line) <= _WIDTH:
        return [line]
    return [f"      {key}:", *(f"        {part}" for part in parts)]
