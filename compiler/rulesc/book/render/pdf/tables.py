"""Fits each table to the page: how many columns it spans, its type size, its cells' widths, and its folds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from .items import Element, Item

# A table's type, as a share of the text's: the usual size, and the least before its columns are shared out.
_USUAL_SIZE, _LEAST_SIZE = 0.9, 0.66
# In ems of the table's own type. Text is cramped in a cell that is narrower than this, or than a quarter of itself.
_LEAST_FOR_TEXT = 9
_FOLD_GAP = 0.8
_LEAST_ROWS_FOLDED = 12
_LEAST_ROWS_FOLDED_WIDE = 60
_MOST_RUNS = 6
# A folded table is read down each run, so it is never broken between pages. A longer one is folded in parts.
_MOST_ROWS_IN_RUN = 34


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
    }


def _sized(table: Element, columns: Sequence[TableColumn], room: float) -> Element:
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
    if table["role"] != "scores":
        # Figures that stand far from their names are hard to follow, so a narrow table is not spread out.
        spare = spare if table["role"] == "blank" or spare < 2.5 * len(widths) + 6 else 1.5 * len(widths)
    return table | {"size": size, "widths": [width + spare / len(widths) for width in widths]}


def _folded(item: Item, columns: Sequence[TableColumn], rooms: Sequence[float]) -> list[Item]:
    """A long, narrow table as runs side by side. Nothing for any other."""
    table, rows = item.element, item.element["rows"]
    columns = [column._replace(word=max(column.word, column.body)) for column in columns]
    width = (sum(column.word for column in columns) + _FOLD_GAP) * _USUAL_SIZE
    span = min(len(rooms), 2) if len(rows) >= _LEAST_ROWS_FOLDED_WIDE else 1
    room = rooms[span - 1]
    runs = min(int((room + _FOLD_GAP * _USUAL_SIZE) // width), _MOST_RUNS, len(rows) // 6)
    if runs < 2 or len(rows) < _LEAST_ROWS_FOLDED:
        return []
    parts = -(-len(rows) // (runs * _MOST_ROWS_IN_RUN))
    length = -(-len(rows) // (runs * parts))
    spare = (room / _USUAL_SIZE - sum(column.word for column in columns) * runs - _FOLD_GAP * (runs - 1)) / runs
    widths = _sized(table | {"role": "blank"}, columns, (sum(column.word for column in columns) + spare) * _USUAL_SIZE)[
        "widths"
    ]
    items = []
    for start in range(0, len(rows), runs * length):
        part = rows[start : start + runs * length]
        blank: list[list[str]] = [[] for _ in columns]
        lines = [
            _side_by_side([part[at] if at < len(part) else blank for at in range(line, runs * length, length)], [])
            for line in range(min(length, len(part)))
        ]
        element = table | {
            "caption": [] if start else table["caption"],
            "header": _side_by_side([table["header"]] * runs, []),
            "rows": lines,
            "numeric": _side_by_side([table["numeric"]] * runs, None),
            "widths": _side_by_side([widths] * runs, _FOLD_GAP),
            "size": _USUAL_SIZE,
            "is_folded": True,
        }
        items.append(replace(item, span=span, element=element, markers=[] if start else item.markers))
    return items


def _side_by_side(runs: Sequence[Sequence[object]], gap: object) -> list[object]:
    return [cell for run in runs for cell in (gap, *run)][1:]


def widen_lead_ins(items: Sequence[Item]) -> None:
    """A heading and the words that lead into a wide table are set as wide, so that it stays under them."""
    for item, after in reversed(list(pairwise(items))):
        if item.keeps_with_next and after.element.get("level") != 1:
            item.span = max(item.span, after.span)
