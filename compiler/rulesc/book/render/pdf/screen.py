"""Packs the sides of a GM screen. Its rules need not stay in order, so each goes where it leaves the least waste."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .flow import Box, PageGrid, height_of
from .items import Item

# In ems, between one rule and the next.
_GAP = 1.15


def packed(rules: Sequence[Sequence[Item]], grid: PageGrid) -> list[list[Box]]:
    """The wide ones go first, since narrow ones can fill any hole that they leave."""
    sides: list[list[Box]] = []
    # For each side and column, the stretches that are taken.
    taken: list[list[list[tuple[float, float]]]] = []
    parts = [part for rule in rules for part in _parts(rule, grid)]
    for part in sorted(parts, key=lambda part: -part[0].span):
        span, height = round(part[0].span), min(height_of(part, grid), grid.height)
        places = (
            (side, first, top)
            for side, columns in enumerate(taken)
            for first in range(grid.columns - span + 1)
            if (top := _room_in(columns[first : first + span], height, grid)) is not None
        )
        side, first, top = next(places, (len(sides), 0, 0.0))
        if side == len(sides):
            sides.append([])
            taken.append([[] for _ in range(grid.columns)])
        sides[side].append(Box(grid.start_of(first), top, grid.across(span), part))
        for column in taken[side][first : first + span]:
            column.append((top, top + height + _GAP * grid.em))
    return [sorted(side, key=lambda box: (box.x, box.y)) for side in sides]


def _parts(rule: Sequence[Item], grid: PageGrid) -> Iterator[Sequence[Item]]:
    """All of it, unless it is taller than a side."""
    while rule:
        count = _how_many_fit(rule, grid)
        yield rule[:count]
        rule = rule[count:]


def _how_many_fit(items: Sequence[Item], grid: PageGrid) -> int:
    """As far as the last place where a column may end. What would not fit any column whole is broken anywhere."""
    used, best, fitting = items[0].header_height - items[0].space_above * grid.em, 0, 1
    for count, (item, after) in enumerate(zip(items, [*items[1:], None]), 1):
        used += item.space_above * grid.em + item.height
        if used > grid.height:
            break
        fitting = count
        if after is None or not (item.keeps_with_next or after.element.get("joins")):
            best = count
    return best or fitting


def _room_in(columns: Sequence[Sequence[tuple[float, float]]], height: float, grid: PageGrid) -> float | None:
    """The highest place that is free in all of them."""
    top = 0.0
    for start, end in sorted(stretch for column in columns for stretch in column):
        if top + height + _GAP * grid.em <= start:
            break
        top = max(top, end)
    return top if top + height <= grid.height else None
