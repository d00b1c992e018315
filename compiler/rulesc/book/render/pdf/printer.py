"""A book, a handout or a GM screen, from the document tree to the finished file."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from ....languages import is_right_to_left
from ...document import Book, Page, Paragraph, Section, pictures_in
from .flow import Box, PageGrid, extent_of, flowed, running_heads
from .items import Element, Flattener, Item
from .matter import contents, front_matter, index, masthead
from .screen import packed
from .sheets import sheets_on
from .tables import TableColumn, fitted, in_lines, in_rows, widen_lead_ins
from .typesetter import Typesetter

MOST_SCREEN_SIDES = 4
_MM = 72 / 25.4
# The size of the paper, its margins at the side, top and bottom, all in millimetres, and its usual type and columns.
PAPERS = {
    "a4": (210, 297, 17, 22, 18, 9.8, 2),
    "letter": (215.9, 279.4, 18, 21, 17, 9.8, 2),
    "a5": (148, 210, 14, 18, 14, 9.5, 1),
}
# The screen has as few sides as its usual size of type allows, and then the largest type that fills no more.
_SCREEN_SIZE = 8
_SCREEN_SIZES = (11, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5)
_SCREEN_MARGINS = (9, 15, 12)
# In full pages of chapters: a book with less has no contents, and no title page unless it has a picture for that.
_LEAST_FOR_CONTENTS, _LEAST_FOR_TITLE_PAGE = 2, 8
# In ems, about, of a column of the contents or the index.
_REFERENCE_WIDTH = 17
_PAGE = re.compile(rb"/Type\s*/Page\b")


class Printed(NamedTuple):
    data: bytes
    pages: int
    missing_signs: list[str]


def print_book(book: Book, paper: str, only: Page | None = None) -> Printed:
    """`only` is the one page to print: the screen or the changes."""
    pages = [only] if only else [page for page in book.pages[1:] if page.stem != "screen" and not page.is_empty]
    pictures = [*pictures_in(book.front), *(picture for page in pages for picture in pictures_in(page.blocks))]
    with TemporaryDirectory() as folder:
        typesetter = Typesetter(Path(folder), book.looks, filter(None, [book.looks.cover, *pictures]))
        printer = _Printer(book, pages, typesetter)
        content = (
            printer.screen(paper) if only and only.stem == "screen" else printer.book(paper, is_whole=only is None)
        )
        return printed(typesetter, content)


def printed(typesetter: Typesetter, content: dict[str, Any]) -> Printed:
    data = typesetter.draw(content)
    return Printed(data, len(_PAGE.findall(data)), typesetter.missing_signs(json.dumps(content, ensure_ascii=False)))


class _Printer:
    def __init__(self, book: Book, pages: Sequence[Page], typesetter: Typesetter) -> None:
        self._book = book
        self._pages = pages
        self._typesetter = typesetter
        self._flattener = Flattener(pages)
        self._sheets = sheets_on(pages, self._flattener.inline)
        self._settings: dict[str, Any] = {
            "title": book.title,
            "language": re.split("[-_]", book.language)[0],
            "is_right_to_left": is_right_to_left(book.language),
            "accent": book.looks.accent,
        }

    def book(self, paper: str, is_whole: bool) -> dict[str, Any]:
        width, height, side, top, bottom, size, columns = PAPERS[paper]
        columns = self._book.looks.columns or columns
        if columns == 1 and paper != "a5":
            side, size = side + 14, 10.5  # a line as wide as the sheet would be hard to read
        grid = PageGrid((width - 2 * side) * _MM, (height - top - bottom) * _MM, columns, 7 * _MM, size)
        chapters = self._chapters(grid)
        has_title_page = is_whole and (
            bool(self._book.looks.cover) or extent_of(chapters, grid) >= _LEAST_FOR_TITLE_PAGE
        )
        pages = self._with_matter(chapters, grid, has_title_page) if is_whole else flowed(chapters, grid)
        content = self._content("book", (width, height, side, top, bottom), grid, pages)
        return content | {"title_page": self._title_page() if has_title_page else None}

    def _chapters(self, grid: PageGrid) -> list[Item]:
        return self._in_book([item for page in self._pages for item in self._flattener.page(page)], grid)

    def _in_book(self, items: list[Item], grid: PageGrid) -> list[Item]:
        for item in items:
            item.span = grid.columns if item.chapter else item.span
        return self._measured([items], grid, self._columns_of([items]), is_screen=False)[0]

    def _with_matter(self, chapters: list[Item], grid: PageGrid, has_title_page: bool) -> list[list[Box]]:
        """The smaller the book, the less of it. A small one has an index only if that takes no further page."""
        book, flattener, extent = self._book, self._flattener, extent_of(chapters, grid)
        front = [] if has_title_page else masthead(book, flattener, grid.columns)
        if extent < _LEAST_FOR_CONTENTS:
            return flowed([*self._in_book(front, grid), *chapters], grid)
        span = grid.columns / round(grid.width / grid.em / _REFERENCE_WIDTH)
        back = index(book, flattener, span)
        headings = [item.element for item in chapters if item.element["kind"] == "heading"]
        is_large = extent >= _LEAST_FOR_TITLE_PAGE
        headings += [item.element for item in back[:1] if is_large]
        headings += [
            {"level": 1, "name": each["title"], "label": each["label"]} for each in self._sheets if "label" in each
        ]
        front += contents(book, flattener, headings, span)
        matter = self._in_book([*front, *back], grid)
        front, back = matter[: len(front)], matter[len(front) :]
        pages = flowed([*front, *chapters, *back], grid)
        return pages if is_large else min(pages, flowed([*front, *chapters], grid), key=len)

    def _title_page(self) -> dict[str, Any]:
        cover = self._book.looks.cover
        front, small_print = front_matter(self._book, self._flattener)
        return {
            "cover": f"{cover.digest}.{cover.kind}" if cover else None,
            "front": _drawn(front),
            "small_print": _drawn(small_print),
        }

    def screen(self, paper: str) -> dict[str, Any]:
        height, width = PAPERS[paper][:2]
        side, top, bottom = _SCREEN_MARGINS
        page = self._pages[0]
        rules = [self._flattener.blocks([block]) for block in page.blocks if isinstance(block, Section)]
        rules.append(self._flattener.blocks([block for block in page.blocks if not isinstance(block, Section)]))
        tables = self._columns_of(rules)
        tried: dict[float, tuple[PageGrid, list[list[Box]]]] = {}

        def sides(size: float) -> int:
            if size not in tried:
                room = (width - 2 * side) * _MM
                grid = PageGrid(room, (height - top - bottom) * _MM, round(room / size / 23.5), 4.5 * _MM, size)
                tried[size] = grid, packed(self._measured(rules, grid, tables, is_screen=True), grid)
            return len(tried[size][1])

        fewest = min(sides(_SCREEN_SIZE), MOST_SCREEN_SIDES)
        size = next((size for size in _SCREEN_SIZES if sides(size) <= fewest), _SCREEN_SIZES[-1])
        content = self._content("screen", (width, height, side, top, bottom), *tried[size])
        legend = [piece for block in page.legend if isinstance(block, Paragraph) for piece in block.text]
        return content | {"legend": self._flattener.inline(legend), "label": self._flattener.labels[page.link]}

    def _content(self, layout: str, paper: Sequence[float], grid: PageGrid, pages: list[list[Box]]) -> dict[str, Any]:
        return self._settings | {
            "layout": layout,
            "paper": paper,
            "size": grid.em,
            "tallest": grid.height,
            "sheets": self._sheets,
            "heads": [self._pages[0].title for _ in pages] if layout == "screen" else running_heads(pages, grid),
            "pages": [
                [
                    {"x": box.x, "y": box.y, "width": box.width, "items": _drawn(box.items, box.stretch / grid.em)}
                    for box in page
                ]
                for page in pages
            ],
        }

    def _columns_of(self, groups: Sequence[Sequence[Item]]) -> dict[int, list[TableColumn]]:
        """For each table, by the identity of its item."""
        tables = [item for items in groups for item in items if item.element["kind"] == "table"]
        asked = {"layout": "widths", "size": 10, "tables": [table.element for table in tables]}
        found = self._typesetter.measure(self._settings | asked) if tables else []
        return {id(table): [TableColumn(*column) for column in columns] for table, columns in zip(tables, found)}

    def _measured(
        self, groups: Sequence[Sequence[Item]], grid: PageGrid, tables: dict[int, list[TableColumn]], is_screen: bool
    ) -> list[list[Item]]:
        """On the screen each group is one rule, all of which is as wide as its widest table."""
        rooms = [grid.across(span) / grid.em for span in range(1, grid.columns + 1)]
        laid_out = []
        for items in groups:
            parts = [part for item in items for part in _fitted(item, tables, rooms)]
            widen_lead_ins(parts)
            if is_screen and (span := max((part.span for part in parts), default=1)) > 1:
                parts = [
                    replace(part, span=span)
                    for item in items
                    for part in _fitted(item, tables, [rooms[round(span) - 1]])
                ]
            laid_out.append(parts)
        asked = [{"width": grid.across(item.span), **_whole(item)} for items in laid_out for item in items]
        settings = {"layout": "heights", "is_screen": is_screen, "size": grid.em, "tallest": grid.height}
        heights = iter(self._typesetter.measure(self._settings | settings | {"items": asked}))
        return [[part for item in items for part in _with_height(item, next(heights))] for items in laid_out]


def _fitted(item: Item, tables: dict[int, list[TableColumn]], rooms: Sequence[float]) -> list[Item]:
    return fitted(item, tables[id(item)], rooms) if id(item) in tables else [replace(item)]


def _with_height(item: Item, measures: list[float]) -> list[Item]:
    if item.element["kind"] != "table":
        return [replace(item, height=measures[0])]
    return in_rows(item, measures[0], measures[1], measures[2:])


def _whole(item: Item) -> Element:
    return in_lines(item.drawn()) if item.element["kind"] == "table" else item.drawn()


def _drawn(items: Sequence[Item], stretch: float = 0) -> list[Element]:
    """As the template takes them. The parts of a table or a paragraph that are in one box become one again."""
    found: list[Element] = []
    for _, group in groupby(items, lambda item: id(item.element) if item.row is not None else id(item)):
        first, *others = group
        element = first.drawn(stretch)
        if first.runs_on and found:
            found[-1] |= {"text": found[-1]["text"] + element["text"], "ends": element.get("ends", True)}
        else:
            found.append(element if first.row is None else in_lines(element, first.row, first.row + len(others) + 1))
    return found
