"""Flattens the document tree into items, which are the smallest things that are placed on a page."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise, takewhile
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
_UNBROKEN_SPACE = re.compile(
    r"""(?<=\d)[ ](?=[^\W\d]{1,3}\b)          # before a unit
    | [ ](?=\([−+]?\d{1,3}\))                 # before a figure in brackets
    | [ ](?=[−+]?\d{1,3}[.)]+$)               # before a figure that ends the text
    | [ ](?=·)                                # before a separator
    | [ ](?=↓|→$)                             # before the arrow of a grid's axis
    | (?<=[†‡§+−×÷=])[ ]                      # after a sign
    """,
    re.VERBOSE,
)
# In characters. A longer paragraph is cut, so that it can run on into the next column.
_LONGEST_PARAGRAPH, _LEAST_LAST_PART = 900, 150
# What a cut had best follow, the best first.
_PAUSES = (r"[.!?] ", r"[;:] ", r", ", r"\s")
_MOST_BARS = 20
# In ems.
_INDENT = 1.35
_SPACE_ABOVE_HEADING = {1: 2.4, 2: 1.5}


@dataclass(eq=False)
class Whole:
    """Items that had better stay in one column.

    `kind` is "rule" for all of one, "steps" for its steps with or without its heading and text, "frame", "table",
    "index", or "part" for anything smaller.
    """

    kind: str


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
    # Those that it belongs to, the innermost first.
    wholes: tuple[Whole, ...] = ()
    # Set on a chapter's title.
    chapter: str = ""
    # How many of the page's columns it is set across. For narrower columns than those, it is less than one.
    span: float = 1
    row: int | None = None
    # Whether it is a later part of a long paragraph. Parts that come to stand in one column are joined again.
    runs_on: bool = False
    height: float = 0
    # What it needs as well if it starts a column: the repeated header of its table.
    header_height: float = 0

    @property
    def give(self) -> int:
        """How many times a column's stretch is added to the gap above it."""
        if not self.space_above or self.runs_on or self.element.get("joins") or self.element["kind"] == "reference":
            return 0
        return 4 if self.element["kind"] == "heading" else 1

    def drawn(self, stretch: float = 0) -> Element:
        above = self.space_above + stretch * self.give
        return self.element | {"above": above, "indent": self.indent, "markers": self.markers, "frame": self.frame}


class Flattener:
    def __init__(self, pages: Sequence[Page]) -> None:
        places: list[Sequence[Link]] = [[page.link] for page in pages]
        places += [section.links for page in pages for section in sections_in(page.blocks) if section.links]
        self.labels = {link: f"place-{number}" for number, links in enumerate(places) for link in links}

    def inline(self, text: Words) -> list[list[str]]:
        """Each piece as its text, its mark, the label that it links to, and the address that it links to."""
        return [
            [
                _UNBROKEN_SPACE.sub("\u00a0", piece.text),
                piece.mark,
                target_of(piece.link, self.labels) or "",
                piece.link.address if isinstance(piece.link, WebLink) else "",
            ]
            for piece in merged(text)
        ]

    def page(self, page: Page) -> list[Item]:
        return self.chapter(page.title, self.blocks(page.blocks), self.labels[page.link])

    def chapter(self, name: str, items: list[Item], label: str) -> list[Item]:
        title = {"kind": "heading", "level": 1, "text": self.inline([Piece(name)]), "name": name, "label": label}
        if items:
            items[0].space_above = 0.9
        return [Item(title, _SPACE_ABOVE_HEADING[1], bool(items), chapter=name or " "), *items]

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
                parts = [
                    Item({"kind": "paragraph", "role": block.role, "text": self.inline(part)}, runs_on=index > 0)
                    for index, part in enumerate(_in_parts(block.text))
                ]
                return bound(parts, "part") if len(parts) > 1 else parts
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
                    "over": list(block.over) or ["" for _ in block.header],
                    "notes": [[item.drawn() for item in self.blocks(note, 4, depth)] for note in block.notes],
                }
                return bound([Item(table, 0.5 if block.role else 0.85)], "table")
            case _:
                assert_never(block)

    def _section(self, section: Section, level: int) -> list[Item]:
        label = self.labels[section.links[0]] if section.links else ""
        if section.is_run_in:
            items = self.blocks(section.as_running_text(), level + 1)
            items[0].element["label"] = label
            if section.places:
                return items  # a note or a term is set as any paragraph is
            items[0].space_above = 1.1
            return bound(items, "rule")
        level = max(level, 3) if section.role == "subheading" else level
        heading = {"kind": "heading", "level": level, "text": self.inline(section.title), "label": label}
        heading |= {"name": section.name if section.is_home else "", "role": section.role}
        count = next((index for index, block in enumerate(section.blocks) if _is_extra(block)), len(section.blocks))
        core, extras = self.blocks(section.blocks[:count], level + 1), self.blocks(section.blocks[count:], level + 1)
        body = [*core, *extras]
        if core and extras and _leads_into(section.blocks[count - 1], section.blocks[count]):
            core[-1].keeps_with_next = True
        if body and body[0].element["kind"] != "heading":
            body[0].space_above = 0.55
        leads_on = bool(body) or section.role == "subheading"
        items = [Item(heading, _SPACE_ABOVE_HEADING.get(level, 1.1), leads_on), *body]
        if section.role == "entry":
            return _framed(items, "entry")
        bound(items[: len(core) + 1], "steps")
        return bound(items, "rule")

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
            if inside and listing.role == "options" and inside[0].element["kind"] == "paragraph":
                for piece in takewhile(lambda piece: piece[1] == "emphasis", inside[0].element["text"]):
                    piece[1] = "option"
            items += bound(inside, "part")
        return bound(items, "steps" if listing.numbered and not depth else "part")


def bound(items: list[Item], kind: str) -> list[Item]:
    """Makes a whole of them."""
    whole = Whole(kind)
    for item in items:
        item.wholes += (whole,)
    return items


def _is_extra(block: PageBlock) -> bool:
    """What follows a rule's own words and steps: its grids, examples and entries."""
    if isinstance(block, Aside):
        return block.role == "example"
    if isinstance(block, Section):
        return block.role != "subheading"
    return isinstance(block, Chart) or (isinstance(block, Tabular) and bool(block.caption))


def _framed(items: list[Item], frame: str) -> list[Item]:
    """An entry or an editor's aside is kept in one column if it can be. Examples may part."""
    for item in items:
        item.frame = item.frame or frame
    for above, below in pairwise(items):
        above.element["ends"], below.element["joins"] = False, True
    if items:
        items[0].space_above = max(items[0].space_above, 0.9)
    return bound(items, "frame" if frame in ("entry", "box") else "part")


def _leads_into(block: PageBlock, after: PageBlock) -> bool:
    role = after.role if isinstance(after, Paragraph) else ""
    if not isinstance(block, Paragraph):
        return role == "small"
    if role == "needs" or (role == "small" and not block.role):
        return True
    return isinstance(after, Tabular | Listing | Chart) or block.role == "needs" or plain(block.text).endswith(":")


def _in_parts(text: Words) -> Iterator[Words]:
    whole, start = plain(text), 0
    while len(whole) - start > _LONGEST_PARAGRAPH:
        least, most = start + _LONGEST_PARAGRAPH // 2, min(start + _LONGEST_PARAGRAPH, len(whole) - _LEAST_LAST_PART)
        pauses = (re.compile(pause).search(whole, least, most) for pause in _PAUSES)
        end = next((pause.end() for pause in pauses if pause), most)
        yield _between(text, start, end)
        start = end
    yield _between(text, start, len(whole))


def _between(text: Words, start: int, end: int) -> Words:
    offsets = accumulate((len(piece.text) for piece in text), initial=0)
    return [
        piece._replace(text=piece.text[max(0, start - at) : end - at])
        for piece, at in zip(text, offsets)
        if start < at + len(piece.text) and at < end
    ]
