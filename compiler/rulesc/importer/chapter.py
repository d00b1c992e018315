"""Writes imported tables as a chapter of YAML."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from .columns import as_dice
from .ids import Ids, yaml_text
from .rolls import KeyColumn
from .sheet import Cell
from .table import ImportedSlot, ImportedTable

_WIDTH = 120
_DICE_IN_TEXT = re.compile(
    r"(?<![\w.])\d*[dDкК](?:\d+|%)(?:\s*[-+−]\s*\d+(?![\w%]))?(?:\s*[x×*]\s*\d+(?![\w,]))?(?!\w)"
)


class ImportedChapter(NamedTuple):
    """`rows` has the first cell of the row that each line stands for, by the line's number."""

    text: str
    rows: dict[int, Cell]


def chapter_of(title: str, tables: Sequence[ImportedTable], as_results: bool) -> ImportedChapter:
    lines, rows = [f"title: {yaml_text(title)}", "", "rules:"], {}
    for table in tables:
        lines += [""] if table is not tables[0] else []
        lines += [f"  {table.id}:", f"    name: {yaml_text(table.title)}"]
        if table.notes:
            lines.append("    text: " + yaml_text("\n".join(map(_as_prose, table.notes))))
        head, body = _results(table) if as_results else _table(table)
        lines += head
        for cell, row in zip(table.first_cells, body):
            rows.update(dict.fromkeys(range(len(lines) + 1, len(lines) + len(row) + 1), cell))
            lines += row
    return ImportedChapter("\n".join(lines) + "\n", rows)


def _unbraced(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _as_prose(text: str) -> str:
    """Nothing in a note is to be taken for a link or a picture."""
    return _unbraced(text).replace("](", "] (")


def _table(table: ImportedTable) -> tuple[list[str], list[list[str]]]:
    head = _key_lines(table.key, table.key_heading) if table.key else []
    if table.weights:
        head.append(f"    roll: {{weights: {table.weights}}}")
    if table.slots:
        head += ["    columns:", *map(_column_line, table.slots)]
    # Generated code names a row in capitals, which would clash with a column whose id has no small letters.
    ids = Ids(*(slot.id for slot in table.slots if slot.id == slot.id.upper()))
    body = []
    for position, name in enumerate(table.names):
        cells = [
            f"{slot.id}: {yaml_text(value) if slot.column.type == 'text' else value}"
            for slot in table.slots
            if (value := slot.column.values[position]) is not None
        ]
        if table.key and not table.keeps_ids:
            row_id = str(table.key.ranges[position])
        else:
            row_id = ids.claim(name, "row" if name else f"row_{position + 1}")
            cells += [f"range: {table.key.ranges[position]}"] if table.key else []
        body.append(_row_lines(row_id, name, cells))
    return [*head, "    rows:"], body


def _results(table: ImportedTable) -> tuple[list[str], list[list[str]]]:
    """Each row as one sentence, with its dice in braces."""
    weights = next((slot for slot in table.slots if slot.id == table.weights), None)
    body = []
    for position, name in enumerate(table.names):
        cells = [(slot.heading, slot.column.values[position]) for slot in table.slots if slot is not weights]
        parts = [name, *(f"{heading}: {value}" if heading else value for heading, value in cells if value)]
        text = _DICE_IN_TEXT.sub(_braced_dice, _unbraced("; ".join(filter(None, parts)) or "—"))
        if weights:
            body.append([f"      - {{weight: {weights.column.values[position]}, result: {yaml_text(text)}}}"])
        else:
            body.append([f"      {f'{table.key.ranges[position]}:' if table.key else '-'} {yaml_text(text)}"])
    roll = [f"    roll: {_short(table.key.dice)}"] if table.key and table.key.dice else []
    return [*roll, "    results:"], body


def _braced_dice(found: re.Match[str]) -> str:
    dice = as_dice(found[0])
    return f"{{{_short(dice)}}}" if dice else found[0]


def _short(dice: str) -> str:
    return re.sub(r"(?<!\d)1d", "d", dice)


def _details(name: str, *others: str) -> list[str]:
    """The entries of a slot or a row, led by its name if it has one."""
    if name:
        return [f"name: {yaml_text(name)}", *others]
    return list(others)


def _braced(entries: list[str]) -> str:
    return "{" + ", ".join(entries) + "}"


def _column_line(slot: ImportedSlot) -> str:
    details = _details(slot.heading, f"type: {slot.column.type}")
    if None in slot.column.values:
        details.append("optional: true")
    return f"      - {slot.id}: {_braced(details)}"


def _key_lines(key: KeyColumn, heading: str) -> list[str]:
    lines = [f"    roll: {_short(key.dice)}"] if key.dice else []
    if key.has_lookup:
        is_whole = all(end is None or end.denominator == 1 for each in key.ranges for end in (each.low, each.high))
        heading = "" if key.dice and re.search(r"[dDкК][\d%]", heading) else heading
        details = _details(heading, "type: int" if is_whole else "type: number")
        lines.append(f"    by: {{{Ids().claim(heading, 'roll')}: {_braced(details)}}}")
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
