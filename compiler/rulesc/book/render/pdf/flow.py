"""Fills the pages of a book. Columns are balanced above whatever is set across them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from .items import Item

# A table that is taller than this share of a column may be broken, with at least so many rows on either side.
_LONG_TABLE = 0.6
_LEAST_ROWS = 4
# In ems: the room that a chapter needs under its title, and the most that is added to a gap to level a column.
_ROOM_FOR_CHAPTER = 9
_MOST_STRETCH = 0.35


class PageGrid(NamedTuple):
    """The part of a page that is printed on, and the size of its type, in points."""

    width: float
    height: float
    columns: int
    gutter: float
    em: float

    def across(self, span: int) -> float:
        return (self.width + self.gutter) * span / self.columns - self.gutter

    def start_of(self, column: int) -> float:
        return (self.width + self.gutter) * column / self.columns


class Box(NamedTuple):
    """Items one under another. `stretch` is added to each gap between them."""

    x: float
    y: float
    width: float
    items: Sequence[Item]
    stretch: float = 0


def in_rows(table: Item, top: float, header: float, rows: Sequence[float], grid: PageGrid) -> list[Item]:
    """`top` is the height of the table with no rows, and `header` that without its caption."""
    whole = top + sum(rows)
    is_long = whole > grid.height * _LONG_TABLE and not table.element.get("is_folded")
    if not is_long or not rows:
        return [replace(table, height=whole)]
    items = [replace(table, row=0, height=top + rows[0], keeps_with_next=True)]
    for row, height in enumerate(rows[1:], 1):
        keeps = row < _LEAST_ROWS - 1 or row >= len(rows) - _LEAST_ROWS
        items.append(
            replace(
                table, row=row, height=height, header_height=header, space_above=0, keeps_with_next=keeps, markers=[]
            )
        )
    items[-1].keeps_with_next = table.keeps_with_next
    return items


def height_of(items: Sequence[Item], grid: PageGrid) -> float:
    if not items:
        return 0
    return (
        items[0].header_height
        + sum(item.height for item in items)
        + sum(item.space_above for item in items[1:]) * grid.em
    )


def how_many_fit(items: Sequence[Item], room: float, grid: PageGrid) -> int:
    """As far as the last place where a column may end. What would not fit any column whole is broken anywhere."""
    used, best, fitting = items[0].header_height - items[0].space_above * grid.em, 0, 0
    for count, item in enumerate(items, 1):
        used += item.space_above * grid.em + item.height
        if used > room:
            break
        fitting = count
        if not item.keeps_with_next or count == len(items):
            best = count
    return best or (max(fitting, 1) if room >= grid.height else 0)


def _columns(items: Sequence[Item], count: int, room: float, grid: PageGrid) -> list[Sequence[Item]]:
    columns: list[Sequence[Item]] = []
    while items and len(columns) < count and (taken := how_many_fit(items, room, grid)):
        columns.append(items[:taken])
        items = items[taken:]
    return columns


def _balanced(items: Sequence[Item], count: int, room: float, grid: PageGrid) -> list[Sequence[Item]]:
    """For items that fit in `room`."""
    low, high = 0.0, room
    while high - low > 2:
        middle = (low + high) / 2
        if sum(map(len, _columns(items, count, middle, grid))) == len(items):
            high = middle
        else:
            low = middle
    return _columns(items, count, high, grid)


def _first_group(items: Sequence[Item]) -> Sequence[Item]:
    """What a chapter must start with: its opening words, and as much of its first rule as cannot be parted."""
    first_rule = next((index for index, item in enumerate(items[:3]) if item.element["kind"] == "heading"), 0)
    ends = (index + 1 for index, item in enumerate(items) if index >= first_rule and not item.keeps_with_next)
    return items[: next(ends, len(items))]


def _opening_height(items: Sequence[Item], grid: PageGrid) -> float:
    group = _first_group(items)
    return max(height_of(column, grid) for column in _balanced(group, grid.columns, grid.height, grid))


def flowed(items: Sequence[Item], grid: PageGrid) -> list[list[Box]]:
    pages: list[list[Box]] = [[]]
    top = 0.0
    runs = [list(run) for _, run in groupby(items, lambda item: item.span > 1)]
    for run, following in zip(runs, [*runs[1:], []]):
        left: Sequence[Item] = run
        count, span = (1, grid.columns) if run[0].span > 1 else (grid.columns, 1)
        # A chapter's title keeps room for what follows it in the columns.
        reserved = 0.0
        if run[-1].keeps_with_next and following:
            first = _opening_height(following, grid) + following[0].space_above * grid.em
            reserved = (
                max(first, _ROOM_FOR_CHAPTER * grid.em) if first < grid.height * 0.8 else _ROOM_FOR_CHAPTER * grid.em
            )
            left = [*run, Item({}, 0, height=reserved)]
        while left:
            top += left[0].space_above * grid.em if top else 0
            room = grid.height - top
            columns = _columns(left[:2000], count, room, grid)
            is_last = sum(map(len, columns)) == len(left)
            if is_last:
                columns = _balanced(left, count, room, grid) if count > 1 else columns
                room = max(height_of(column, grid) for column in columns) - reserved
            for index, column in enumerate(columns):
                left = left[len(column) :]
                shown = [item for item in column if item.element]
                pages[-1].append(Box(grid.start_of(index), top, grid.across(span), shown, _stretch(shown, room, grid)))
            top += room
            if not is_last:
                pages.append([])
                top = 0
    return [page for page in pages if any(box.items for box in page)]


def _stretch(column: Sequence[Item], room: float, grid: PageGrid) -> float:
    """What levels a column with its neighbours, if that is little enough not to be seen."""
    gaps = sum(1 for item in column[1:] if item.space_above and not item.element.get("joins"))
    stretch = (room - height_of(column, grid)) / gaps if gaps else 0
    return stretch if 0 < stretch <= _MOST_STRETCH * grid.em else 0
