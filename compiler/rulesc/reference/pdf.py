"""The document tree as a PDF. Typst is given it as data, so no wording can ever be taken for markup."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias, assert_never

from ..resources import PACKAGE
from ..wording.words import Link, Words, merged, plain, words
from .document import Aside, Book, Chart, Form, Listing, Page, PageBlock, Paragraph, Section, Tabular, sections_in

MOST_SCREEN_SIDES = 4
# The screen is set in the largest of these sizes, in points, that fits.
_SCREEN_SIZES = (10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)
_BOOK_SIZE = 9.5
_PAPERS = {"a4": "a4", "letter": "us-letter"}
_PAGE = re.compile(rb"/Type\s*/Page\b")
# How many characters of a table fit across a column of the book, and of the screen.
_COLUMN_WIDTHS = {"book": 62, "handout": 62, "screen": 86}
_BEFORE_UNIT = re.compile(r"(?<=\d) (?=[^\W\d]{1,3}\b)")
# The most rows of a table that spans both columns. Typst cannot break such a table between pages.
_TALLEST_FLOAT = 32
# A heading's word that is longer than this may be hyphenated.
_LONGEST_UNBROKEN = 10

# One block, as `templates/book.typ` reads it.
_Element: TypeAlias = dict[str, object]


class Printed(NamedTuple):
    data: bytes
    pages: int


def print_book(book: Book, paper: str, only: str | None = None) -> Printed:
    """`only` names the one page to print, "screen" or "changes"."""
    import typst

    if only is None:
        layout = "book"
        pages = [page for page in book.pages[1:] if page.stem != "screen" and not page.is_empty]
    else:
        layout = "screen" if only == "screen" else "handout"
        pages = [book.page(only)]
    writer = _Writer(pages, layout)
    content = {
        "title": book.title,
        "language": re.split("[-_]", book.language)[0],
        "layout": layout,
        "paper": _PAPERS[paper],
        "contents": book.phrases["page.contents"],
        "front": writer.blocks(book.front, 2),
        "pages": [
            {"title": page.title, "label": writer.labels[page.link], "blocks": writer.blocks(page.blocks, 2)}
            for page in pages
        ],
    }
    template = (PACKAGE / "reference" / "templates" / "book.typ").read_bytes()
    sizes = _SCREEN_SIZES if layout == "screen" else (_BOOK_SIZE,)
    for size in sizes:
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
    longest = max(map(_text_width, body), default=0)
    if not is_numeric:
        longest = min(longest, 6 + longest // 4, 46)  # text may wrap, to about four lines
    word = max((len(word) for text in body for word in text.split()), default=0)
    heading = max((min(len(word), _LONGEST_UNBROKEN) for word in head.split()), default=0)
    return 2 + max(min(word, 20), heading, longest)


def _text_width(text: str) -> int:
    """An arrow is as wide as three letters."""
    return len(text) + 2 if "→" in text else len(text)


def _longest_word(table: Tabular, column: int) -> str:
    """Of those that may not be hyphenated."""
    found = [word for row in table.rows for word in plain(row[column]).split()]
    found += [word for word in plain(table.header[column]).split() if len(word) <= _LONGEST_UNBROKEN]
    return max(found, key=len, default="")


def _column_groups(widths: list[int], room: int) -> list[list[int]]:
    """Shares the columns out among tables that fit in `room`. Each repeats the first column, which names the rows."""
    groups = [[0]]
    for index in range(1, len(widths)):
        if len(groups[-1]) > 1 and sum(widths[column] for column in (*groups[-1], index)) > room:
            groups.append([0])
        groups[-1].append(index)
    return groups


class _Writer:
    def __init__(self, pages: Sequence[Page], layout: str) -> None:
        self._layout = layout
        links: list[Link] = [page.link for page in pages]
        links += [section.rule for page in pages for section in sections_in(page.blocks) if section.is_home]
        self.labels = {link: f"place-{number}" for number, link in enumerate(links)}
        # Of the section being written: its title, and whether a wide table in it may move to where there is room.
        self._title: Words = []
        self._may_float = False

    def _inline(self, text: Words) -> list[list[str]]:
        return [
            [_BEFORE_UNIT.sub("\u00a0", piece.text), piece.mark, self.labels.get(piece.link, "")]
            for piece in merged(text)
        ]

    def blocks(self, blocks: Sequence[PageBlock], level: int, is_nested: bool = False) -> list[_Element]:
        return [element for block in blocks for element in self._block(block, level, is_nested)]

    def _block(self, block: PageBlock, level: int, is_nested: bool) -> list[_Element]:
        match block:
            case Paragraph():
                return [{"kind": "paragraph", "role": block.role, "text": self._inline(block.text)}]
            case Section():
                return [self._section(block, level)]
            case Form():
                blanks = [{**blank._asdict(), "label": self._inline(blank.label)} for blank in block.blanks]
                return [{"kind": "form", "blanks": blanks}]
            case Aside():
                inside = self.blocks(block.blocks, level, is_nested=True)
                return [{"kind": "aside", "role": block.role, "blocks": inside}]
            case Listing():
                items = [self.blocks(item, level, is_nested=True) for item in block.items]
                return [{"kind": "list", "numbered": block.numbered, "items": items}]
            case Chart():
                bars = [[bar.label, float(bar.share), bar.figure] for bar in block.bars]
                return [{"kind": "chart", "caption": self._inline(block.caption), "bars": bars}]
            case Tabular():
                return self._tables(block, is_nested)
            case _:
                assert_never(block)

    def _section(self, section: Section, level: int) -> _Element:
        self._title, self._may_float = section.title, section.is_home
        return {
            "kind": "section",
            "level": level,
            "title": self._inline(section.title),
            "is_run_in": section.is_run_in,
            "label": self.labels[section.rule] if section.is_home else "",
            "blocks": self.blocks(section.as_running_text() if section.is_run_in else section.blocks, level + 1),
        }

    def _tables(self, table: Tabular, is_nested: bool) -> list[_Element]:
        """A table too wide for its column spans the page. One too wide or long even for that is cut into several."""
        widths = [
            _least_width(cells, is_numeric) for cells, is_numeric in zip(zip(table.header, *table.rows), table.numeric)
        ]
        room = _COLUMN_WIDTHS[self._layout]
        spans = room < sum(widths) and len(table.rows) <= _TALLEST_FLOAT and not is_nested and self._may_float
        if spans:
            room = room * 2 + 4  # both columns, and the gap between them
        groups = [list(range(len(widths)))] if is_nested else _column_groups(widths, room)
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
                "words": [_longest_word(table, column) for column in group],
            }
            for group in groups
        ]
