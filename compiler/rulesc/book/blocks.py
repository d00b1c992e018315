"""Small pieces that the parts of the reference share."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

from ..wording.voice import ProseBlock
from ..wording.words import AnyWords, Words, capitalised, marked, plain, words
from .document import Aside, Listing, PageBlock, Paragraph, Picture, Section, Tabular

NOTHING = "—"
_FIGURE = re.compile(r"[<>≤≥]? ?[−+]?[0-9]\S*( … \S+| → \S+)?( \S{1,6})?( \([0-9≤<>][^()]*\))?|[—×]?")


def prose_blocks(paragraphs: Sequence[ProseBlock]) -> list[PageBlock]:
    blocks: list[PageBlock] = []
    for box, run in groupby(paragraphs, lambda paragraph: paragraph.written.aside):
        inside = _plain_blocks(list(run))
        blocks += [Aside("box", inside)] if box else inside
    return blocks


def _plain_blocks(paragraphs: Sequence[ProseBlock]) -> list[PageBlock]:
    blocks: list[PageBlock] = []
    for kind, group in groupby(paragraphs, lambda paragraph: paragraph.written.kind):
        run = list(group)
        if kind in ("item", "numbered"):
            blocks.append(Listing([[Paragraph(item.text)] for item in run], kind == "numbered", run[0].written.number))
        elif kind == "heading":
            blocks += [Section(heading.text, [], role="subheading") for heading in run]
        else:
            blocks += [Picture(written.picture, text) if written.picture else Paragraph(text) for written, text in run]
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
