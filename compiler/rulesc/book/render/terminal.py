"""The document tree for a terminal."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby, repeat
from typing import assert_never

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, JustifyMethod, RenderableType, RenderResult
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from ...diagnostics.render import printable
from ...wording.words import RAISED, WebLink, Words, plain, words
from ..document import Aside, Chart, Listing, PageBlock, Paragraph, Picture, Section, Tabular, shared_headings
from ..sheets.parts import Sheet
from ..sheets.typed import typed
from .bars import text_bar

_STYLES = {"": "", "emphasis": "italic", "strong": "bold", RAISED: "dim"}
_GAP = 2
# Only a word that is longer than this may be broken.
_LONGEST_WORD = 20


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
        case Tabular() if block.over or block.notes:
            return _SpannedTable(block)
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


class _SpannedTable:
    """One with shared headings or notes. No cell of Rich's spans others, so each line is a grid of its own."""

    def __init__(self, table: Tabular) -> None:
        self._table = table
        self._over = table.over or [""] * len(table.header)
        columns = [[plain(cell) for cell in column] for column in zip(table.header, *table.rows)]
        self._natural = [max(map(cell_len, column)) for column in columns]
        longest = (max(map(cell_len, " ".join(column).split()), default=1) for column in columns)
        self._least = [min(word, _LONGEST_WORD) for word in longest]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if self._table.caption:
            yield _inline(self._table.caption, "bold")
        for number, columns in enumerate(self._parts(options.max_width)):
            if number:
                yield Text()
            yield from self._lines(columns, options.max_width, () if number else self._table.notes)

    def _parts(self, room: int) -> list[list[int]]:
        """All the columns, if they fit. Each further part repeats the first. Those of a heading keep together."""
        parts = [[0]]
        for title, run in groupby(range(1, len(self._over)), lambda at: self._over[at]):
            shared = list(run)
            is_whole = title and _across([self._least[at] for at in (0, *shared)]) <= room
            for columns in [shared] if is_whole else [[at] for at in shared]:
                if len(parts[-1]) > 1 and _across([self._least[at] for at in (*parts[-1], *columns)]) > room:
                    parts.append([0])
                parts[-1] += columns
        return parts

    def _lines(self, columns: list[int], room: int, notes: Sequence[Sequence[PageBlock]]) -> RenderResult:
        table, widths = self._table, [self._natural[at] for at in columns]
        headings = shared_headings([self._over[at] for at in columns])
        ends = accumulate(count for _, count in headings)
        runs = [(title, slice(end - count, end)) for (title, count), end in zip(headings, ends)]
        for title, run in runs:
            lack = max(0, cell_len(title) - _across(widths[run]))
            widths[run] = [width - (-lack // len(widths[run])) for width in widths[run]]
        while _across(widths) > room and (wide := [n for n, at in enumerate(columns) if widths[n] > self._least[at]]):
            widths[max(wide, key=widths.__getitem__)] -= 1
        sides: list[JustifyMethod] = ["right" if table.numeric[at] else "left" for at in columns]
        if any(title for title, _ in runs):
            spans = [_across(widths[run]) for _, run in runs]
            yield _line([words(title) for title, _ in runs], spans, repeat("center"), "bold")
            yield Text((" " * _GAP).join(("─" if title else " ") * span for (title, _), span in zip(runs, spans)))
        yield _line([table.header[at] for at in columns], widths, sides, "bold")
        yield Text("─" * min(_across(widths), room))
        # A note starts a little way into the name of its row, which may follow a range.
        indent = _GAP + (widths[0] + _GAP if table.numeric[0] else 0)
        for row, note in zip(table.rows, notes or repeat(())):
            yield _line([row[at] for at in columns], widths, sides)
            if note:
                yield Padding(for_terminal(note, is_spaced=False), (0, 0, 0, indent), expand=False)


def _across(widths: Sequence[int]) -> int:
    return sum(widths) + _GAP * (len(widths) - 1)


def _line(cells: Sequence[Words], widths: Sequence[int], sides: Iterable[JustifyMethod], style: str = "") -> Table:
    line = Table.grid()
    for place, (width, side) in enumerate(zip(widths, sides)):
        if place:
            line.add_column(width=_GAP)
        line.add_column(width=width, justify=side, overflow="fold")
    line.add_row(*[part for cell in cells for part in (Text(), _inline(cell, style))][1:])
    return line
