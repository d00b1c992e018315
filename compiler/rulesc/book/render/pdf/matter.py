"""What stands before and after the chapters: the title, the contents and the index."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from ...document import Book, Paragraph
from .items import Element, Flattener, Item, bound

_DEEPEST_LISTED = 3


def front_matter(book: Book, flattener: Flattener) -> tuple[list[Item], list[Item]]:
    """What the book says of itself, and its small print."""
    small = [block for block in book.front if isinstance(block, Paragraph) and block.role == "small"]
    return flattener.blocks([block for block in book.front if block not in small]), flattener.blocks(small)


def masthead(book: Book, flattener: Flattener, columns: int) -> list[Item]:
    """What stands for a title page at the top of a small book."""
    front, small_print = front_matter(book, flattener)
    items = [Item({"kind": "masthead", "title": book.title}), *front, *small_print]
    for item in items:
        item.span = columns
    return items


def contents(book: Book, flattener: Flattener, headings: Sequence[Element], span: float) -> list[Item]:
    lines: list[Item] = []
    for heading in headings:
        if heading["name"] and heading["level"] <= _DEEPEST_LISTED:
            line = _reference(heading["name"], [heading["label"]], span, heading["level"])
            line.space_above = 1.05 if heading["level"] == 1 else 0.48
            if lines and lines[-1].element["level"] == 1 and heading["level"] > 1:
                lines[-1].keeps_with_next = True
            lines.append(line)
    starts = [index for index, line in enumerate(lines) if line.element["level"] == 1]
    for start, end in zip(starts, [*starts[1:], len(lines)]):
        bound(lines[start:end], "rule")
    return flattener.chapter(book.phrases["page.contents"], lines, "contents")


def index(book: Book, flattener: Flattener, span: float) -> list[Item]:
    lines: list[Item] = []
    for name, pieces in groupby(book.index_entries, lambda piece: piece.text):
        labels = [flattener.labels[piece.link] for piece in pieces if piece.link in flattener.labels]
        if labels:
            line = _reference(name, list(dict.fromkeys(labels)), span)
            is_new_letter = lines and lines[-1].element["name"][:1].upper() != name[:1].upper()
            line.space_above = 1.1 if is_new_letter else 0.44
            lines.append(line)
    return flattener.chapter(book.phrases["page.index"], bound(lines, "index"), "index") if lines else []


def _reference(name: str, labels: list[str], span: float, level: int = 0) -> Item:
    """A name with the pages that those labels are on. Only in the contents has it a `level`."""
    return Item({"kind": "reference", "name": name, "places": labels, "level": level}, span=span)
