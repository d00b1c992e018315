"""Fits each table to the page: how many columns it spans, its type size, its cells' widths, and its folds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from .items import Element, Item

# A table's type, as a share of the text's: the usual size, and the least before its columns are shared out.
_USUAL_SIZE, _LEAST_SIZE = 0.9, 0.66
# In ems of the table's own type. Text is cramped in a cell that is narrower than this, or than a quarter of itself.
_LEAST_FOR_TEXT = 9
_FOLD_GAP = 0.8
_LEAST_ROWS_FOLDED = 10
_LEAST_ROWS_FOLDED_WIDE = 60
_MOST_RUNS = 6
# A table that is broken has at least so many rows on either side.
_LEAST_ROWS = 3
# In characters. A rule with a wide table is all as wide, if it has no more text than this.
_MOST_WIDE_TEXT = 800


class TableColumn(NamedTuple):
    """The widths, in ems, of its longest word, its longest cell and its heading."""

    word: float
    body: float
    heading: float

    @property
    def natural(self) -> float:
        return max(self.body, self.heading)

    @property
    def comfortable(self) -> float:
        return max(self.word, min(self.body, max(_LEAST_FOR_TEXT, min(self.body / 4, 2 * _LEAST_FOR_TEXT))))


def fitted(item: Item, columns: Sequence[TableColumn], rooms: Sequence[float]) -> list[Item]:
    """`rooms` has the width in ems of one column of the page, of two together, and so on."""
    rooms = [room - item.indent - (1.3 if item.frame else 0) for room in rooms]
    if item.element["role"] == "scores" or item.frame == "entry":
        rooms = rooms[:1]
    if folds := _folded(item, columns, rooms):
        return folds
    needed = sum(column.comfortable for column in columns)
    # Slightly smaller type is better than breaking out of the column.
    span = next((span for span, room in enumerate(rooms, 1) if needed * _USUAL_SIZE * 0.93 <= room), len(rooms))
    room = rooms[span - 1]
    return [
        replace(
            item, span=span, element=_sized(_with_columns(item.element, group), [columns[at] for at in group], room)
        )
        for group in _groups(columns, room / _LEAST_SIZE)
    ]


def _groups(columns: Sequence[TableColumn], room: float) -> list[list[int]]:
    """All of them, unless even small type will not do. Each further table repeats the column that names the rows."""
    groups = [[0]]
    for index in range(1, len(columns)):
        if len(groups[-1]) > 1 and sum(columns[at].word for at in (*groups[-1], index)) > room:
            groups.append([0])
        groups[-1].append(index)
    return groups


def _with_columns(table: Element, wanted: Sequence[int]) -> Element:
    return table | {
        "header": [table["header"][at] for at in wanted],
        "rows": [[row[at] for at in wanted] for row in table["rows"]],
        "numeric": [table["numeric"][at] for at in wanted],
        "over": [table["over"][at] for at in wanted],
        "notes": table["notes"] if wanted[-1] == len(table["header"]) - 1 else [],
    }


def _sized(table: Element, columns: Sequence[TableColumn], room: float, is_full: bool = False) -> Element:
    """Each cell first gets its longest word, so that none is broken. What is left goes where it saves most lines."""
    size = min(_USUAL_SIZE, max(_LEAST_SIZE + 0.1, room / sum(column.comfortable for column in columns)))
    size = min(size, room / sum(column.word for column in columns))
    widths = [column.word for column in columns]
    for name in ("comfortable", "body", "natural"):
        lack = [max(0.0, getattr(column, name) - width) for column, width in zip(columns, widths)]
        spare = min(room / size - sum(widths), sum(lack))
        if spare > 0:
            widths = [width + spare * each / sum(lack) for width, each in zip(widths, lack)]
    spare = room / size - sum(widths)
    if table["notes"]:
        # The notes want the whole width, and the cells can do without it.
        widths = [widths[0], *(width + min(spare / len(widths), 2.5) for width in widths[1:])]
        widths[max(range(len(widths)), key=lambda at: (not table["numeric"][at], at))] += room / size - sum(widths)
        spare = 0
    elif table["role"] != "scores" and not is_full:
        # Figures that stand far from their names are hard to follow, so a narrow table is not spread out.
        spare = spare if spare < 2.5 * len(widths) + 6 else 1.5 * len(widths)
    return table | {"size": size, "widths": [width + spare / len(widths) for width in widths]}


def _folded(item: Item, columns: Sequence[TableColumn], rooms: Sequence[float]) -> list[Item]:
    """A long, narrow table as runs side by side. Nothing for any other."""
    table, rows = item.element, item.element["rows"]
    columns = [column._replace(word=max(column.word, column.body)) for column in columns]
    width = (sum(column.word for column in columns) + _FOLD_GAP) * _USUAL_SIZE
    span = min(len(rooms), 2) if len(rows) >= _LEAST_ROWS_FOLDED_WIDE else 1
    room = rooms[span - 1]
    runs = min(int((room + _FOLD_GAP * _USUAL_SIZE) // width), _MOST_RUNS, len(rows) // 5)
    if runs < 2 or len(rows) < _LEAST_ROWS_FOLDED or table["notes"]:
        return []
    widths = _sized(table, columns, (room - _FOLD_GAP * _USUAL_SIZE * (runs - 1)) / runs, is_full=True)["widths"]
    element = table | {
        "header": _side_by_side([table["header"]] * runs, []),
        "numeric": _side_by_side([table["numeric"]] * runs, None),
        "over": _side_by_side([table["over"]] * runs, ""),
        "widths": _side_by_side([widths] * runs, _FOLD_GAP),
        "size": _USUAL_SIZE,
        "runs": runs,
    }
    return [replace(item, span=span, element=element)]


def in_lines(table: Element, first: int = 0, end: int | None = None) -> Element:
    """Those lines of it, as the template takes them. A line is a row, a row of each run, or a paragraph of a note.

    A folded table is read down each run, so each part of one is folded by itself.
    """
    runs, lines = table.get("runs", 1), []
    if runs > 1:
        rows = table["rows"][first * runs : None if end is None else end * runs]
        length = -(-len(rows) // runs)
        blank: list[list[str]] = [[] for _ in table["rows"][0]]
        for line in range(length):
            cells = [rows[at] if at < len(rows) else blank for at in range(line, runs * length, length)]
            lines.append({"cells": _side_by_side(cells, []), "row": line})
    else:
        for row, cells in enumerate(table["rows"]):
            lines.append({"cells": cells, "row": row})
            lines += [{"note": part, "row": row} for part in (table["notes"][row] if table["notes"] else ())]
        lines = lines[first:end]
    kept = {key: value for key, value in table.items() if key not in ("rows", "notes")}
    return kept | {"lines": lines, "caption": [] if first else table["caption"]}


def in_rows(table: Item, top: float, header: float, heights: Sequence[float]) -> list[Item]:
    """An item for each line. `top` is the height of the table with no lines, and `header` that without its caption."""
    rows = [line["row"] for line in in_lines(table.element)["lines"]]
    items = [replace(table, row=0, height=top + sum(heights[:1]))]
    items += [
        replace(table, row=line, height=height, header_height=header, space_above=0, markers=[])
        for line, height in enumerate(heights[1:], 1)
    ]
    # Rows with notes are tall, so fewer will do.
    least = 1 if table.element["notes"] else _LEAST_ROWS
    for item, (row, following) in zip(items, pairwise(rows)):
        item.keeps_with_next = row == following or not least <= following <= rows[-1] + 1 - least
    return items


def _side_by_side(runs: Sequence[Sequence[object]], gap: object) -> list[object]:
    return [cell for run in runs for cell in (gap, *run)][1:]


def widen_lead_ins(items: Sequence[Item]) -> None:
    """A heading and the words that lead into a wide table are set as wide, so that it stays under them.

    So is all the text of a short rule, which would else be scattered over the columns above and below its table.
    """
    for _, group in groupby(items, lambda item: item.wholes[-1:] or id(item)):
        rule = list(group)
        span = max(item.span for item in rule)
        text = [item for item in rule if item.element["kind"] in ("heading", "paragraph")]
        if span > 1 and sum(len(piece[0]) for item in text for piece in item.element["text"]) <= _MOST_WIDE_TEXT:
            last = max(index for index, item in enumerate(rule) if item.span > 1)
            for part in (rule[:last], rule[last + 1 :]):
                if all(item.span > 1 or item.element["kind"] in ("heading", "paragraph") for item in part):
                    for item in part:
                        item.span = span
    for item, after in reversed(list(pairwise(items))):
        if item.keeps_with_next and not after.chapter:
            item.span = max(item.span, after.span)
