"""Writes a sheet's table as a chapter of YAML."""

from __future__ import annotations

import json
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from ..diagnostics import Fault, did_you_mean
from ..model.values import humanised
from ..source.decoding import nowhere, read_bytes
from ..syntax.tokens import is_id, is_reserved
from .columns import Column, decimal_mark, read_column, refuse_spoilt
from .delimited import read_delimited
from .layout import Key, Layout, dice_in, find_key, find_layout
from .sheet import Cell, Choices, tidied

_LONGEST_ID = 40
_WIDTH = 120
_SAFE_PLAIN = re.compile(r"[^\W_][^,:#\[\]{}\"\\]*(?<! )")
# Other YAML readers, such as an editor's, would take these for something other than text.
_LOOKS_TYPED = re.compile(r"none|null|true|false|yes|no|on|off|remove|[\d.e_+-]+", re.IGNORECASE)


class Imported(NamedTuple):
    text: str
    table: str
    rows: int
    assumed: list[str]


class _Ids:
    def __init__(self, *taken: str) -> None:
        self._taken = {name.upper() for name in taken}
        self._counts: dict[str, int] = {}

    def claim(self, label: str, fallback: str) -> str:
        name = first = "_".join(_words(label)).lower()[:_LONGEST_ID].strip("_") or fallback
        if not is_id(name):
            name = first = f"{fallback}_{name}" if is_id(f"_{name}") else fallback
        while name.upper() in self._taken:
            self._counts[first] = self._counts.get(first, 1) + 1
            name = f"{first}_{self._counts[first]}"
        self._taken.add(name.upper())
        return name


def _words(label: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", re.sub("['’]", "", label))
    return "".join(letter if f"a{letter}".isidentifier() and letter not in "_·" else " " for letter in plain).split()


def _scalar(text: str) -> str:
    return (
        text
        if _SAFE_PLAIN.fullmatch(text) and not _LOOKS_TYPED.fullmatch(text)
        else json.dumps(text, ensure_ascii=False)
    )


def import_sheet(path: Path, choices: Choices) -> Imported:
    data = read_bytes(path)
    assumed: list[str] = []
    sheet_name = ""
    if data.startswith(b"PK\x03\x04"):
        from .workbook import read_workbook

        cells, sheet_name = read_workbook(path, data, choices, assumed)
    elif choices.sheet is not None:
        raise Fault.at("bad-sheet", "`--sheet` is for xlsx workbooks, and this is not one", nowhere(path))
    else:
        cells = read_delimited(path, data, choices, assumed)
    layout = find_layout(cells, choices, nowhere(path), assumed)
    named_sheet = "" if re.fullmatch(r"(?:Sheet|Лист) ?\d*", sheet_name) else sheet_name
    preamble = [line.lstrip("# ") for line in layout.preamble]
    title = tidied(
        choices.title or next(iter(preamble), "") or named_sheet or humanised("_".join(_words(path.stem))) or "Table"
    )
    table = choices.id or _table_id(title)
    assumed += [f"the table's id is `{table}` (--id)"] * (not choices.id)
    lines = [f"title: {_scalar(title)}", "", "rules:", f"  {table}:", f"    name: {_scalar(title)}"]
    if notes := [line for line in preamble if line and line != title]:
        lines.append(f"    text: {_scalar(' '.join(notes).replace('{', '{{').replace('}', '}}'))}")
    mark = choices.decimal or (
        "." if sheet_name else decimal_mark(cell for column in layout.columns for cell in column)
    )
    assumed += ["a comma is the decimal mark (--decimal)"] * (mark == "," and not choices.decimal)
    lines += _table_lines(layout, choices, mark, path, assumed)
    return Imported("\n".join(lines) + "\n", table, len(layout.columns[0]), assumed)


def _table_id(title: str) -> str:
    name = "".join(word[0].upper() + word[1:] for word in _words(title))[:_LONGEST_ID]
    return name if is_id(name) and not is_reserved(name) else f"Table{name}" if is_id(f"Table{name}") else "Table"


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
            refuse_spoilt(cells, holds_ranges=index == 0 and bool(dice_in(layout.headings[0])))
    key = None if 0 in types else find_key(layout.headings[0], layout.columns[0], len(layout.columns), choices.key)
    if key and not choices.key:
        assumed.append(
            f"the first column holds {f'rolls of {key.dice}' if key.dice else 'ranges to look a row up by'} (--key)"
        )
    columns: dict[int, Column] = {}
    odd_cells: dict[int, Cell | None] = {}
    for index in range(bool(key), len(layout.columns)):
        columns[index], odd_cells[index] = read_column(layout.columns[index], mark, types.get(index))
    names_at = next((index for index, column in columns.items() if column.type == "text" and any(column.values)), None)
    if choices.names:
        names_at = None if choices.names == "none" else _column_index(layout, choices.names, path)
    elif names_at is not None:
        assumed.append(
            f"column `{layout.headings[names_at] or _letter(layout.columns[names_at])}` holds the rows' names (--names)"
        )
    names = [cell.text for cell in layout.columns[names_at]] if names_at is not None else [""] * len(layout.columns[0])
    column_ids = _Ids("id", "name", "text", "range", "en")
    ids = {
        index: column_ids.claim(layout.headings[index], f"column_{_letter(layout.columns[index]).lower()}")
        for index in columns
        if index != names_at
    }
    lines = _key_lines(key, layout.headings[0]) + ["    columns:"] * bool(ids)
    for index, name in ids.items():
        column, heading, odd = columns[index], layout.headings[index], odd_cells[index]
        details = (
            [f"name: {_scalar(heading)}"] * bool(heading)
            + [f"type: {column.type}"]
            + ["optional: true"] * (None in column.values)
        )
        lines.append(f"      - {name}: {{{', '.join(details)}}}")
        reason = f", since cell {odd.name} holds `{odd.text}`" if odd else ""
        assumed += [
            f"column `{heading or name}` is {'optional ' * (None in column.values)}{column.type}{reason} (--type)"
        ] * (index not in types)
    lines.append("    rows:")
    row_ids = _Ids(*(name for name in ids.values() if name == name.upper()))
    for position, name in enumerate(names):
        written = [
            f"{ids[index]}: {_scalar(value) if column.type == 'text' else value}"
            for index, column in columns.items()
            if index in ids and (value := column.values[position]) is not None
        ]
        lines += _row_lines(
            str(key.ranges[position]) if key else row_ids.claim(name, "row" if name else f"row_{position + 1}"),
            name,
            written,
        )
    return lines


def _key_lines(key: Key | None, heading: str) -> list[str]:
    if key is None or key.dice:
        return (
            [f"    roll: {key.dice.removeprefix('1') if key.dice.startswith('1d') else key.dice}"]
            if key and key.dice
            else []
        )
    is_whole = all(end is None or end.denominator == 1 for covered in key.ranges for end in covered[:2])
    details = [f"name: {_scalar(heading)}"] * bool(heading) + [f"type: {'int' if is_whole else 'number'}"]
    return [f"    by: {{{_Ids().claim(heading, 'roll')}: {{{', '.join(details)}}}}}"]


def _row_lines(key: str, name: str, cells: list[str]) -> list[str]:
    key = _scalar(key) if key.isidentifier() else key
    if name and not cells:
        return [f"      {key}: {_scalar(name)}"]
    parts = [f"name: {_scalar(name)}"] * bool(name) + cells
    line = f"      {key}: {{{', '.join(parts)}}}"
    return [line] if len(line) <= _WIDTH else [f"      {key}:", *(f"        {part}" for part in parts)]
