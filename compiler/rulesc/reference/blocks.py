"""Small pieces that the parts of the reference share."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

from ..wording.voice import ProseBlock
from ..wording.words import AnyWords, Words, capitalised, marked, plain, words
from .document import Aside, Listing, PageBlock, Paragraph, Tabular

NOTHING = "—"
_FIGURE = re.compile(r"[<>≤≥]? ?[−+]?[0-9]\S*( … \S+| → \S+)?( \S{1,6})?|[—×]?")


def prose_blocks(paragraphs: Sequence[ProseBlock]) -> list[PageBlock]:
    blocks: list[PageBlock] = []
    for is_item, run in groupby(paragraphs, lambda paragraph: paragraph.is_item):
        found = [Paragraph(paragraph.text) for paragraph in run]
        if is_item:
            blocks.append(Listing([[item] for item in found]))
        else:
            blocks += found
    return blocks


def led_by(lead: AnyWords, blocks: Sequence[PageBlock], mark: str = "strong") -> list[PageBlock]:
    """`blocks`, with a few words run into the start of them."""
    start = marked(lead, mark) if mark else words(lead)
    if blocks and isinstance(blocks[0], Paragraph):
        first = blocks[0]
        return [first._replace(text=words(start, " ", first.text)), *blocks[1:]]
    return [Paragraph(start), *blocks]


def aside(role: str, lead: AnyWords, blocks: Sequence[PageBlock]) -> Aside:
    return Aside(role, led_by(lead, blocks))


def tabular(header: Sequence[AnyWords], rows: Sequence[Sequence[AnyWords]], caption: Words | None = None) -> Tabular:
    """A column of figures is set flush right."""
    cells = [[words(cell) for cell in row] for row in rows]
    numeric = [all(_FIGURE.fullmatch(plain(row[index])) for row in cells) for index in range(len(header))]
    return Tabular([capitalised(words(title)) for title in header], cells, numeric, caption)
