"""The document tree as a PDF. Typst is given it as data, so no wording can ever be taken for markup."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..resources import PACKAGE
from ..wording.words import Words, merged, plain, words
from .document import Aside, Block, Book, Chart, Listing, Page, Paragraph, Section, Tabular, sections_in

MOST_SCREEN_SIDES = 4
# The screen is set in the largest of these sizes, in points, that fits.
_SCREEN_SIZES = (10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)
_BOOK_SIZE = 9.5
_PAPERS = {"a4": "a4", "letter": "us-letter"}
_PAGE = re.compile(rb"/Type\s*/Page\b")
# How many characters of a table fit across a column of the book, and of the screen.
_COLUMN_WIDTHS = {"book": 62, "handout": 62, "screen": 86}
_BEFORE_UNIT = re.compile(r"(?<=\d) (?=[^\W\d]{1,3}\b)")
_TALLEST_FLOAT = 32
_LONGEST_UNBROKEN = 10


class Printed(NamedTuple):
    data: bytes
    pages: int


def print_book(book: Book, paper: str, only: str | None = None) -> Printed:
    """`only` names the one page to print, "screen" or "changes"."""
    import typst

    layout = "book" if only is None else "screen" if only == "screen" else "handout"
    pages = (
        [book.page(only)] if only else [page for page in book.pages[1:] if page.id != "screen" and not page.is_empty]
    )
    writer = _Writer(pages, layout)
    content = {
        "title": book.title,
        "language": re.split("[-_]", book.language)[0],
        "layout": layout,
        "paper": _PAPERS[paper],
        "contents": book.phrases["page.contents"],
        "front": writer.blocks(book.front, 2),
        "pages": [
            {"title": page.title, "label": writer.labels[f"page:{page.id}"], "blocks": writer.blocks(page.blocks, 2)}
            for page in pages
        ],
    }
    template = (PACKAGE / "reference" / "templates" / "book.typ").read_bytes()
    for size in _SCREEN_SIZES if layout == "screen" else (_BOOK_SIZE,):
        data = typst.compile(
            template, sys_inputs={"book": json.dumps(content | {"size": size})}, ignore_system_fonts=True
        )
        assert isinstance(data, bytes)
        printed = Printed(data, len(_PAGE.findall(data)))
        if printed.pages <= MOST_SCREEN_SIDES:
            break
    return printed


def _least_width(cells: Sequence[Words], is_numeric: bool) -> int:
    """The characters that a column needs. Only a heading's long words are hyphenated, and long text wants room."""
    head, *body = map(plain, cells)
    longest = max((len(text) + 2 * ("→" in text) for text in body), default=0)
    word = max((len(word) for text in body for word in text.split()), default=0)
    heading = max((min(len(word), _LONGEST_UNBROKEN) for word in head.split()), default=0)
    return 2 + max(min(word, 20), heading, longest if is_numeric else min(longest, 6 + longest // 4, 46))


class _Writer:
    def __init__(self, pages: Sequence[Page], layout: str) -> None:
        self._layout = layout
        links = [f"page:{page.id}" for page in pages]
        links += [section.rule for page in pages for section in sections_in(page.blocks) if section.is_home]
        self.labels = {link: f"place-{number}" for number, link in enumerate(links)}
        self._title: Words = []
        self._may_float = False

    def _inline(self, text: Words) -> list[list[str]]:
        return [
            [_BEFORE_UNIT.sub("\u00a0", piece.text), piece.mark, self.labels.get(piece.link, "")]
            for piece in merged(text)
        ]

    def blocks(self, blocks: Sequence[Block], level: int, is_nested: bool = False) -> list[dict[str, Any]]:
        found = []
        for block in blocks:
            found += self._tables(block, is_nested) if isinstance(block, Tabular) else [self._block(block, level)]
        return found

    def _block(self, block: Block, level: int) -> dict[str, Any]:
        match block:
            case Paragraph():
                return {"kind": "paragraph", "role": block.role, "text": self._inline(block.text)}
            case Section():
                self._title, self._may_float = block.title, block.is_home
                heading = {
                    "level": level,
                    "title": self._inline(block.title),
                    "label": self.labels[block.rule] if block.is_home else "",
                }
                return {"kind": "section", **heading, "blocks": self.blocks(block.blocks, level + 1)}
            case Aside():
                return {"kind": "aside", "role": block.role, "blocks": self.blocks(block.blocks, level, True)}
            case Listing():
                return {
                    "kind": "list",
                    "numbered": block.numbered,
                    "items": [self.blocks(item, level, True) for item in block.items],
                }
        assert isinstance(block, Chart)
        return {
            "kind": "chart",
            "caption": self._inline(block.caption),
            "bars": [[bar.label, float(bar.share), bar.figure] for bar in block.bars],
        }

    def _tables(self, table: Tabular, is_nested: bool) -> list[dict[str, Any]]:
        """A table too wide for its column spans the page. One too wide or long even for that is cut into several."""
        widths = [
            _least_width(cells, is_numeric) for cells, is_numeric in zip(zip(table.header, *table.rows), table.numeric)
        ]
        room = _COLUMN_WIDTHS[self._layout]
        spans = room < sum(widths) and len(table.rows) <= _TALLEST_FLOAT and not is_nested and self._may_float
        room = room * 2 + 4 if spans else room
        groups: list[list[int]] = [[0]]
        for index in range(1, len(widths)):
            if len(groups[-1]) > 1 and sum(widths[column] for column in (*groups[-1], index)) > room and not is_nested:
                groups.append([0])
            groups[-1].append(index)
        caption = table.caption or []
        if spans:
            # It may float away from its rule, so it carries the rule's name.
            caption = words(self._title, ". ", caption) if caption else self._title
        return [
            {
                "kind": "table",
                "spans": spans,
                "caption": self._inline(caption if group is groups[0] or spans else []),
                "header": [self._inline(table.header[column]) for column in group],
                "rows": [[self._inline(row[column]) for column in group] for row in table.rows],
                "numeric": [table.numeric[column] for column in group],
                "widths": [widths[column] for column in group],
                "words": [
                    max(
                        (
                            word
                            for row in (*table.rows, table.header)
                            for word in plain(row[column]).split()
                            if row is not table.header or len(word) <= _LONGEST_UNBROKEN
                        ),
                        key=len,
                        default="",
                    )
                    for column in group
                ],
            }
            for group in groups
        ]
