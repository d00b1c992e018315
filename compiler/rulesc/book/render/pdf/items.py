"""Flattens the document tree into items, which are the smallest things that are placed on a page."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, TypeAlias, assert_never

from ....wording.words import Link, Piece, WebLink, Words, merged, plain
from ...document import (
    Aside,
    Chart,
    Listing,
    Page,
    PageBlock,
    Paragraph,
    Picture,
    Section,
    Tabular,
    sections_in,
    target_of,
)
from ...sheets.parts import Sheet
from .sheets import sheet_pointer

# What `templates/book.typ` draws.
Element: TypeAlias = dict[str, Any]
_BEFORE_UNIT = re.compile(r"(?<=\d) (?=[^\W\d]{1,3}\b)")
# In characters. A longer paragraph is cut between sentences, so that it can run on into the next column.
_LONGEST_PARAGRAPH = 900
_MOST_BARS = 30
# In ems.
_INDENT = 1.35
_SPACE_ABOVE_HEADING = {1: 2.4, 2: 1.5}


@dataclass
class Item:
    """Lengths are in ems until the item is measured, and `height` is in points.

    A table's rows are items of their own, which share one `element`. `row` says which of them this is.
    """

    element: Element
    space_above: float = 0.7
    keeps_with_next: bool = False
    indent: float = 0
    # The list markers that stand before it, each with its indent.
    markers: list[tuple[float, str]] = field(default_factory=list)
    frame: str = ""
    # How many columns it is set across.
    span: int = 1
    row: int | None = None
    height: float = 0
    # What it needs as well if it starts a column: the repeated header of its table.
    header_height: float = 0


class Flattener:
    def __init__(self, pages: Sequence[Page]) -> None:
        links: list[Link] = [page.link for page in pages]
        links += [section.link for page in pages for section in sections_in(page.blocks) if section.link]
        self.labels = {link: f"place-{number}" for number, link in enumerate(links)}

    def inline(self, text: Words) -> list[list[str]]:
        """Each piece as its text, its mark, the label that it links to, and the address that it links to."""
        return [
            [
                _BEFORE_UNIT.sub("\u00a0", piece.text),
                piece.mark,
                target_of(piece.link, self.labels) or "",
                piece.link.address if isinstance(piece.link, WebLink) else "",
            ]
            for piece in merged(text)
        ]

    def page(self, page: Page) -> list[Item]:
        title = {"kind": "heading", "level": 1, "text": self.inline([Piece(page.title)]), "name": page.title}
        items = self.blocks(page.blocks)
        if items:
            items[0].space_above = 0.9
        return [Item(title | {"label": self.labels[page.link]}, _SPACE_ABOVE_HEADING[1], bool(items)), *items]

    def blocks(self, blocks: Sequence[PageBlock], level: int = 2, depth: int = 0) -> list[Item]:
        items: list[Item] = []
        for index, block in enumerate(blocks):
            found = self._block(block, level, depth)
            after = blocks[index + 1] if index + 1 < len(blocks) else None
            if found and after and _leads_into(block, after):
                found[-1].keeps_with_next = True
            items += found
        return items

    def _block(self, block: PageBlock, level: int, depth: int) -> list[Item]:
        match block:
            case Paragraph():
                parts = _in_parts(block.text)
                return [Item({"kind": "paragraph", "role": block.role, "text": self.inline(part)}) for part in parts]
            case Section():
                return self._section(block, level)
            case Picture():
                picture = {"kind": "picture", "file": f"{block.file.digest}.{block.file.kind}"}
                return [Item(picture | {"caption": self.inline(block.caption), "alt": plain(block.caption)}, 0.9)]
            case Sheet():
                return [Item(sheet_pointer(block, self.inline))]
            case Aside():
                return _framed(self.blocks(block.blocks, 4, depth), block.role)
            case Listing():
                return self._listing(block, level, depth)
            case Chart():
                bars = [[bar.label, float(bar.share), bar.figure] for bar in block.bars]
                caption = self.inline(block.caption)
                return [
                    Item(
                        {
                            "kind": "chart",
                            "caption": [] if start else caption,
                            "bars": bars[start : start + _MOST_BARS],
                        },
                        0.9,
                    )
                    for start in range(0, len(bars), _MOST_BARS)
                ]
            case Tabular():
                table = {
                    "kind": "table",
                    "role": block.role,
                    "caption": self.inline(block.caption or []),
                    "header": [self.inline(cell) for cell in block.header],
                    "rows": [[self.inline(cell) for cell in row] for row in block.rows],
                    "numeric": list(block.numeric),
                }
                return [Item(table, 0.5 if block.role else 0.85)]
            case _:
                assert_never(block)

    def _section(self, section: Section, level: int) -> list[Item]:
        label = self.labels.get(section.link, "")
        if section.is_run_in:
            items = self.blocks(section.as_running_text(), level + 1)
            items[0].element["label"], items[0].space_above = label, 1.1
            return items
        level = max(level, 3) if section.role == "subheading" else level
        heading = {"kind": "heading", "level": level, "text": self.inline(section.title), "label": label}
        heading |= {"name": section.name if section.is_home else "", "role": section.role}
        body = self.blocks(section.blocks, level + 1)
        if body and body[0].element["kind"] != "heading":
            body[0].space_above = 0.55
        leads_on = bool(body) or section.role == "subheading"
        items = [Item(heading, _SPACE_ABOVE_HEADING.get(level, 1.1), leads_on), *body]
        return _framed(items, "entry") if section.role == "entry" else items

    def _listing(self, listing: Listing, level: int, depth: int) -> list[Item]:
        items: list[Item] = []
        numbering = ("{}.", "{})", "({})")[min(depth, 2)]
        width = _INDENT + 0.5 * (len(str(listing.start + len(listing.items) - 1)) - 1) if listing.numbered else 1
        for number, blocks in enumerate(listing.items, listing.start):
            inside = self.blocks(blocks, level, depth + 1)
            for item in inside:
                item.indent += width
                item.markers = [(indent + width, marker) for indent, marker in item.markers]
                item.space_above = min(item.space_above, 0.6)
            if inside:
                inside[0].markers.append((0, numbering.format(number) if listing.numbered else "–"))
            items += inside
        return items


def _framed(items: list[Item], frame: str) -> list[Item]:
    """An entry or an editor's aside is kept in one column if it can be. Examples may part."""
    for item in items:
        item.frame = item.frame or frame
        if frame in ("entry", "box") and item is not items[-1]:
            item.keeps_with_next = True
    for above, below in pairwise(items):
        above.element["ends"], below.element["joins"] = False, True
    if items:
        items[0].space_above = max(items[0].space_above, 0.9)
    return items


def _leads_into(block: PageBlock, after: PageBlock) -> bool:
    if not isinstance(block, Paragraph):
        return False
    return isinstance(after, Tabular | Listing | Chart) or block.role == "needs" or plain(block.text).endswith(":")


def _in_parts(text: Words) -> Iterator[Words]:
    if len(plain(text)) <= _LONGEST_PARAGRAPH:
        yield text
        return
    part: Words = []
    length = 0
    for piece in text:
        for word in re.findall(r"\S{1,60}\s*|\s+", piece.text):
            part.append(piece._replace(text=word))
            length += len(word)
            if length > _LONGEST_PARAGRAPH or (length > _LONGEST_PARAGRAPH // 2 and word.endswith((". ", "! ", "? "))):
                yield part
                part, length = [], 0
    if part:
        yield part
