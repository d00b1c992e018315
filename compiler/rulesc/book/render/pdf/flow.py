"""Fills the pages of a book. Columns are balanced above whatever is set across them.

Each flaw of a page has a cost: a break inside what belongs together, an empty stretch, a chapter that starts low.
Several ways of filling the pages are carried along, so that a slightly short page may spare the next one a hole.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from heapq import nsmallest
from itertools import accumulate, pairwise
from typing import NamedTuple

from .items import Item, Whole

# As shares of a page's height: what is short, what is middling, the most of a column that may be empty, the lowest
# place for a chapter's title, and the least part of anything that a break should cut off.
_SHORT, _MIDDLING = 0.26, 0.45
_LARGEST_HOLE = 0.295
_LOWEST_TITLE = 0.745
_LEAST_PART = 0.14
# The cost of a break inside a whole that is short, middling or long.
_SPLITS = {
    "steps": (1000, 45, 2),
    "frame": (250, 60, 8),
    "table": (120, 30, 8),
    "part": (12, 3, 1),
    "rule": (5, 2, 1),
    "index": (0, 0, 18),
}
_STRANDED_HEADING, _STRANDED_LEAD = 3000, 180
_BAD_HOLE, _LOW_TITLE, _STRAY_END, _SCRAP = 350, 800, 25, 8
# A page costs more than a low title with all its chapter under it. A title that is nearly low costs a part of that.
_PAGE, _LOW_SHORT_CHAPTER = 60, 50
# A break that takes the turn of a page costs so many times more.
_TURN = 1.5
# How many ways are tried: of ending one column, and of filling the pages so far.
_ENDS_TRIED, _WAYS_KEPT = 6, 8
# In ems, the most that is added to a gap: to level a column, to close a hole, and for that above a chapter's title.
_MOST_LEVELLING, _MOST_STRETCH, _MOST_DROP = 0.25, 0.45, 5
# A hole of a third of a column is worse than loose spacing. So much may be added to a gap to bring one down to so much.
_UTMOST_STRETCH, _UTMOST_HOLE = 1.5, 0.325


class PageGrid(NamedTuple):
    """The part of a page that is printed on, and the size of its type, in points."""

    width: float
    height: float
    columns: int
    gutter: float
    em: float

    def across(self, span: float) -> float:
        return (self.width + self.gutter) * span / self.columns - self.gutter

    def start_of(self, column: float) -> float:
        return (self.width + self.gutter) * column / self.columns


class Box(NamedTuple):
    """Items one under another. `stretch` is added to each gap between them, as often as it has `give`."""

    x: float
    y: float
    width: float
    items: Sequence[Item]
    stretch: float = 0


def height_of(items: Sequence[Item], grid: PageGrid) -> float:
    if not items:
        return 0
    return (
        items[0].header_height
        + sum(item.height for item in items)
        + sum(item.space_above for item in items[1:]) * grid.em
    )


def extent_of(items: Sequence[Item], grid: PageGrid) -> float:
    """In pages, if no room were lost."""
    return sum((item.height + item.space_above * grid.em) * item.span for item in items) / grid.columns / grid.height


def running_heads(pages: Sequence[Sequence[Box]], grid: PageGrid) -> list[str]:
    """For each page, the chapter that covers most of it."""
    heads, chapter = [], ""
    for page in pages:
        covered: dict[str, float] = {}
        for box in page:
            chapter = box.items[0].chapter or chapter
            covered[chapter] = covered.get(chapter, 0) + box.width * height_of(box.items, grid)
        heads.append(max(covered, key=covered.__getitem__))
    return heads


def flowed(items: Sequence[Item], grid: PageGrid) -> list[list[Box]]:
    return _Flow(items, grid).pages() if items else []


class _Band(NamedTuple):
    """Columns side by side. `bounds` has the first item of each, and then the item that follows the last."""

    top: float
    height: float
    bounds: tuple[int, ...]


class _Way(NamedTuple):
    """One way of filling pages with the items before `end`."""

    cost: float
    end: int
    pages: tuple[tuple[_Band, ...], ...]


class _Flow:
    def __init__(self, items: Sequence[Item], grid: PageGrid) -> None:
        self._items = items
        self._grid = grid
        self._depths = [0.0, *accumulate(item.space_above * grid.em + item.height for item in items)]
        self._extents = [0.0, *accumulate(extent_of([item], grid) for item in items)]
        self._titles = [index for index, item in enumerate(items) if item.chapter]
        # A band holds items of one width, or a chapter's title.
        self._band_ends = [
            index
            for index in range(1, len(items) + 1)
            if index == len(items)
            or items[index].span != items[index - 1].span
            or items[index].chapter
            or items[index - 1].chapter
        ]
        self._breaks = self._break_costs()

    def pages(self) -> list[list[Box]]:
        ways = [_Way(0, 0, ())]
        best: _Way | None = None
        while ways:
            longer: dict[int, _Way] = {}
            for way in ways:
                for cost, bands in self._fillings_of_page(way.end):
                    end, total = bands[-1].bounds[-1], way.cost + cost + _PAGE
                    if (end not in longer or total < longer[end].cost) and (best is None or total < best.cost):
                        longer[end] = _Way(total, end, (*way.pages, bands))
            best = longer.pop(len(self._items), best)
            ways = nsmallest(_WAYS_KEPT, longer.values(), lambda way: way.cost - _PAGE * self._extents[way.end])
        assert best
        return [list(self._boxes(bands)) for bands in best.pages]

    def _break_costs(self) -> list[float]:
        """For a break before each item, and after the last."""
        items, grid = self._items, self._grid
        starts = {whole: index for index, item in reversed(list(enumerate(items))) for whole in item.wholes}
        ends = {whole: index for index, item in enumerate(items, 1) for whole in item.wholes}

        def of_split(whole: Whole, index: int) -> float:
            share = self._height(starts[whole], ends[whole]) / grid.height
            smaller = min(self._height(starts[whole], index), self._height(index, ends[whole])) / grid.height
            is_scrap = whole.kind in ("steps", "table") and smaller < _LEAST_PART
            return _SPLITS[whole.kind][bisect_right((_SHORT, _MIDDLING), share)] + (_SCRAP if is_scrap else 0)

        costs = [0.0]
        for index, (above, below) in enumerate(pairwise(items), 1):
            cost = sum(of_split(whole, index) for whole in above.wholes if whole in below.wholes)
            if above.keeps_with_next:
                cost += _STRANDED_HEADING if above.element["kind"] == "heading" else _STRANDED_LEAD
            costs.append(cost)
        return [*costs, 0.0]

    def _height(self, start: int, end: int) -> float:
        first = self._items[start]
        return self._depths[end] - self._depths[start] + first.header_height - first.space_above * self._grid.em

    def _fillings_of_page(self, start: int) -> Iterator[tuple[float, tuple[_Band, ...]]]:
        """Each band may be the last on the page, or else is balanced to make room for the next."""
        grid, top, cost = self._grid, 0.0, 0.0
        above: tuple[_Band, ...] = ()
        # Where the chapter ends whose title is too low, if one is.
        low_until = 0
        while start < len(self._items):
            item, end = self._items[start], self._band_ends[bisect_right(self._band_ends, start)]
            top += item.space_above * grid.em if above else 0
            room, count = grid.height - top, round(grid.columns / item.span)
            if item.chapter:
                lowness = top / grid.height / _LOWEST_TITLE
                cost += _LOW_SHORT_CHAPTER * min(lowness, 1) ** 12
                low_until = self._chapter_around(start)[1] if lowness > 1 else 0
            for own, bounds in self._columns(start, end, count, room, is_balanced=False):
                if start < bounds[-1] < end:
                    turn = self._turn_cost(bounds[-1], low_until)
                    yield cost + own + turn, (*above, _Band(top, room, bounds))
            balanced = [
                (own, bounds, self._unevenness(bounds, count))
                for own, bounds in self._columns(start, end, count, room, is_balanced=True)
                if bounds[-1] == end
            ]
            if not balanced:
                return
            own, bounds, unevenness = min(balanced, key=lambda each: each[0] + each[2])
            heights = self._heights(bounds, count)
            band = _Band(top, max(heights), bounds)
            if end < len(self._items):
                holes = sum(self._hole_cost(room - height) for height in heights) * 2 / count
                turn = self._breaks[end] + self._turn_cost(end, low_until)
                yield cost + own + holes + turn, (*above, band)
            start, top, cost, above = end, top + band.height, cost + own + unevenness, (*above, band)
        yield cost, above

    def _columns(
        self, start: int, end: int, count: int, room: float, is_balanced: bool
    ) -> Iterator[tuple[float, tuple[int, ...]]]:
        """The better ways of filling `count` columns from `start`, each with its cost. They may stop short of `end`."""
        weight = self._items[min(start, end - 1)].span * 2 / self._grid.columns
        fitting = start
        if start < end:
            limit = room - self._height(start, start)
            fitting = min(bisect_right(self._depths, self._depths[start] + limit, start) - 1, end)
            # What is taller than a page has to go somewhere.
            fitting = max(fitting, start + 1) if room >= self._grid.height else fitting
        if not count or fitting == start:
            yield (0 if is_balanced else count * weight * self._hole_cost(room)), (start,)
            return
        aim = self._height(start, end) / count if is_balanced else room

        def costs(stop: int) -> tuple[float, float]:
            """Of the break, and of missing the aim."""
            miss = abs(aim - self._height(start, stop))
            if is_balanced:
                return self._breaks[stop] if stop < end else 0, self._hole_cost(2 * miss)
            return self._breaks[stop], weight * self._hole_cost(miss)

        stops = range(fitting if is_balanced and count == 1 else start + 1, fitting + 1)
        for stop in nsmallest(_ENDS_TRIED if count <= 2 else 3, stops, lambda stop: sum(costs(stop))):
            broken, missed = costs(stop)
            for rest, bounds in self._columns(stop, end, count - 1, room, is_balanced):
                yield broken + rest + (0 if is_balanced else missed), (start, *bounds)

    def _heights(self, bounds: Sequence[int], count: int) -> list[float]:
        return [*(self._height(start, end) for start, end in pairwise(bounds)), *[0.0] * (count + 1 - len(bounds))]

    def _hole_cost(self, height: float) -> float:
        share = height / self._grid.height
        return 350 * share**2 + (_BAD_HOLE if share > _LARGEST_HOLE else 0)

    def _unevenness(self, bounds: Sequence[int], count: int) -> float:
        """The room that a band takes counts too, and it looks best if its first column is the tallest."""
        heights = self._heights(bounds, count)
        tallest = max(heights)
        lost = (_PAGE / 2 * (tallest - sum(heights) / count) + 10 * (tallest - heights[0])) / self._grid.height
        return lost + sum(self._hole_cost(tallest - height) for height in heights)

    def _chapter_around(self, index: int) -> tuple[int, int]:
        after = bisect_right(self._titles, index)
        return self._titles[after - 1] if after else 0, (*self._titles, len(self._items))[after]

    def _turn_cost(self, index: int, low_until: int) -> float:
        """What a break before that item costs besides, if it ends a page."""
        title, end = self._chapter_around(index)
        if title == index:
            return 0
        cost = self._breaks[index] * (_TURN - 1)
        if index < low_until or self._extents[index] - self._extents[title + 1] < _LEAST_PART:
            cost += _LOW_TITLE
        if self._extents[end] - self._extents[index] < _LEAST_PART:
            cost += _STRAY_END
        return cost

    def _boxes(self, bands: Sequence[_Band]) -> Iterator[Box]:
        """Where no way of breaking avoids a hole under a column, the gaps above it take up some of it."""
        grid, last = self._grid, bands[-1]
        heights = self._heights(last.bounds, len(last.bounds) - 1)
        floor = grid.height * (1 - _LARGEST_HOLE) if last.bounds[-1] < len(self._items) else 0
        lack = max(0, min(floor - min(heights), grid.height - max(heights)) - last.top)
        titles = [band for band in bands[1:] if self._items[band.bounds[0]].chapter]
        drops = accumulate(min(lack / len(titles), _MOST_DROP * grid.em) if band in titles else 0 for band in bands)
        tops = [band.top + drop for band, drop in zip(bands, drops)]
        floors = [*(top - grid.height * _LARGEST_HOLE for top in tops[1:]), floor]
        for band, top, own_floor in zip(bands, tops, floors):
            room, least = min(band.height, grid.height - top), own_floor - top
            for column, (start, end) in enumerate(pairwise(band.bounds)):
                items, span = self._items[start:end], self._items[start].span
                yield Box(
                    grid.start_of(column * span), top, grid.across(span), items, _stretch(items, room, least, grid)
                )


def _stretch(column: Sequence[Item], room: float, least: float, grid: PageGrid) -> float:
    """What levels a column with its neighbours, if that would not be seen, or else brings it nearer to `least`."""
    give, height = sum(item.give for item in column[1:]), height_of(column, grid)
    if not give:
        return 0
    if least <= room and 0 < (room - height) / give <= _MOST_LEVELLING * grid.em:
        return (room - height) / give
    needed = (least - height - (_UTMOST_HOLE - _LARGEST_HOLE) * grid.height) / give
    most = min(max(_MOST_STRETCH * grid.em, needed), _UTMOST_STRETCH * grid.em)
    return min(max(0, least - height) / give, most)
