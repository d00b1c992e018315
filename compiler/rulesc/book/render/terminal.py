"""The document tree for a terminal."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from ...diagnostics.render import printable
from ...wording.words import RAISED, WebLink, Words, plain, words
from ..document import Aside, Chart, Listing, PageBlock, Paragraph, Picture, Section, Tabular
from ..sheets.parts import Sheet
from ..sheets.typed import typed
from .bars import text_bar

_STYLES = {"": "", "emphasis": "italic", "strong": "bold", RAISED: "dim"}


def _inline(text: Words, style: str = "") -> Text:
    """Built from pieces, and never parsed, so that brackets in wording are not taken for markup."""
    shown: Words = []
    for link, group in groupby(text, lambda piece: piece.link):
        pieces = list(group)
        is_hidden = isinstance(link, WebLink) and plain(pieces) not in link.address
        shown += words(pieces, f" ({link.address})") if isinstance(link, WebLink) and is_hidden else pieces
    return Text.assemble(*((printable(piece.text), _STYLES[piece.mark]) for piece in shown), style=style)


def for_terminal(blocks: Sequence[PageBlock], is_spaced: bool = True) -> RenderableType:
    parts: list[RenderableType] = []
    for block in blocks:
        if is_spaced and parts:
            parts.append(Text())
        parts.append(_block(block))
    return Group(*parts)


def _block(block: PageBlock) -> RenderableType:
    match block:
        case Paragraph():
            return _inline(block.text)
        case Section():
            title = _inline(block.title, "bold underline") + Text(f"  ({block.rule})" if block.rule else "", "dim")
            if not block.blocks:
                return title
            return Group(title, Padding(for_terminal(block.blocks), (0, 0, 0, 2), expand=False))
        case Sheet():
            return for_terminal(typed(block))
        case Picture():
            return _inline(words("[", block.caption, ": " if block.caption else "", block.file.name, "]"))
        case Aside(role="box"):
            return Panel(for_terminal(block.blocks, is_spaced=False), box.SQUARE, expand=False)
        case Aside():
            return for_terminal(block.blocks, is_spaced=False)
        case Listing():
            listing = Table.grid(padding=(0, 1))
            for number, item in enumerate(block.items, block.start):
                listing.add_row(Text(f"{number}." if block.numbered else "-"), for_terminal(item, is_spaced=False))
            return listing
        case Chart():
            rows = [[words(bar.label), words(bar.figure), words(text_bar(bar.share, 24))] for bar in block.bars]
            return _table(Tabular([[], [], []], rows, [True, True, False], block.caption))
        case Tabular():
            return _table(block)
        case _:
            assert_never(block)


def _table(block: Tabular) -> RenderableType:
    table = Table(
        box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, show_header=any(block.header)
    )
    for title, is_numeric in zip(block.header, block.numeric):
        table.add_column(_inline(title), justify="right" if is_numeric else "left", overflow="fold")
    for row in block.rows:
        table.add_row(*map(_inline, row))
    return Group(_inline(block.caption, "bold"), table) if block.caption else table
