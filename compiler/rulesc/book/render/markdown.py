"""The document tree as Markdown, a file for each page. It is written so that GitHub and MkDocs show the same."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, assert_never
from urllib.parse import quote

from ...model.looks import Asset
from ...wording.words import Link, WebLink, Words, marked, plain, words
from ..document import (
    Aside,
    Book,
    Chart,
    Listing,
    Page,
    PageBlock,
    Paragraph,
    Picture,
    Section,
    Tabular,
    sections_in,
    shared_headings,
    target_of,
)
from ..sheets.parts import Sheet
from ..sheets.typed import typed
from .anchors import Anchor, anchors_for
from .bars import text_bar

# What could start markup, an entity, a link or an emoji code anywhere in a line.
_SPECIAL = re.compile(r"[\\`*_\[\]<>|~#$@]|&(?=#?\w+;)|:(?=//|[a-z0-9_+-]+:)|(?<=www)\.|!$", re.IGNORECASE)
# MkDocs prints the backslash before any other sign, so those are written as entities.
_TAKES_BACKSLASH = "\\`*_[]>|#.!)+-"
_NAMED_ENTITIES = {"<": "&lt;", "&": "&amp;"}
_STARTS_BLOCK = re.compile(r"^([0-9]*)((?<=[0-9])[.)](?= |$)|(?<![0-9])[-+=])")
_MARKS = {"emphasis": "*", "strong": "**"}
# MkDocs takes what is indented any less to be outside its list.
_INDENT = 4
_DEEPEST_HEADING = 6


class _Target(NamedTuple):
    """Where a link leads. With no `anchor`, it is the top of the page."""

    page: Page
    anchor: Anchor | None = None


def markdown_pages(book: Book) -> dict[str, str]:
    """By file name."""
    targets = _targets(book)
    return {f"{page.stem}.md": _PageWriter(book, page, targets).text() for page in book.pages}


def picture_path(picture: Asset) -> str:
    """From the folder above the pages, which all languages share."""
    return f"pictures/{picture.digest}.{picture.kind}"


def _targets(book: Book) -> dict[Link, _Target]:
    targets: dict[Link, _Target] = {}
    for page in book.pages:
        targets[page.link] = _Target(page)
        sections = list(sections_in(page.blocks))
        titles = [(_anchor_title(section), not section.is_run_in) for section in sections]
        for section, anchor in zip(sections, anchors_for([(page.title, True), *titles])[1:]):
            targets |= dict.fromkeys(section.links, _Target(page, anchor))
    return targets


def _anchor_title(section: Section) -> str:
    """What its anchor is made of."""
    if not section.is_run_in:
        return plain(section.title)
    return f"{section.places[0].kind} {section.places[0].id}" if section.places else section.name


def _escaped_sign(sign: str) -> str:
    return f"\\{sign}" if sign in _TAKES_BACKSLASH else _NAMED_ENTITIES.get(sign, f"&#{ord(sign)};")


def _escaped(text: str) -> str:
    return _SPECIAL.sub(lambda found: _escaped_sign(found[0]), text)


class _PageWriter:
    def __init__(self, book: Book, page: Page, targets: dict[Link, _Target]) -> None:
        self._book = book
        self._page = page
        self._targets = targets

    def text(self) -> str:
        contents, cover = self._book.pages[0], self._book.looks.cover
        blocks = [*self._page.legend, *self._page.blocks]
        if self._page is contents and cover:
            blocks.insert(0, Picture(cover, []))
        lines = [f"# {_escaped(self._page.title)}", "", *self._blocks(blocks, 2)]
        if self._page is not contents:
            lines += ["", "---", "", f"[{_escaped(self._book.phrases['page.contents'])}]({contents.stem}.md)"]
        return "\n".join(lines) + "\n"

    def _inline(self, text: Words) -> str:
        parts = []
        for mark, run in groupby(text, lambda piece: piece.mark):
            written = ""
            for link, pieces in groupby(run, lambda piece: piece.link):
                label = _escaped("".join([piece.text for piece in pieces]))
                written += self._linked(label, link)
            # Markdown ignores a mark that has a space on its inner side.
            if mark in _MARKS and (core := written.strip()):
                written = written.replace(core, f"{_MARKS[mark]}{core}{_MARKS[mark]}", 1)
            parts.append(written)
        return "".join(parts).strip()

    def _linked(self, label: str, link: Link) -> str:
        if isinstance(link, WebLink):
            return f"[{label}]({quote(link.address, safe=':/?#@!$&+,;=%~')})"
        target = target_of(link, self._targets)
        if target is None:
            return label
        file = "" if target.page is self._page and target.anchor else f"{target.page.stem}.md"
        return f"[{label}]({file}#{target.anchor.name})" if target.anchor else f"[{label}]({file})"

    def _blocks(self, blocks: Sequence[PageBlock], level: int) -> list[str]:
        lines: list[str] = []
        previous: PageBlock | None = None
        for block in blocks:
            if any(isinstance(previous, kind) and isinstance(block, kind) for kind in (Listing, Aside)):
                lines += ["", "<!-- -->"]  # or Markdown would join the two
            if previous is not None:
                lines.append("")
            lines += self._block(block, level)
            previous = block
        return lines

    def _block(self, block: PageBlock, level: int) -> list[str]:
        match block:
            case Paragraph():
                return [_STARTS_BLOCK.sub(lambda found: found[1] + _escaped_sign(found[2]), self._inline(block.text))]
            case Sheet():
                return self._blocks(typed(block), level)
            case Section():
                return self._section(block, level)
            case Picture():
                return [f"![{_escaped(plain(block.caption))}](../{picture_path(block.file)})"]
            case Aside():
                return [f"> {line}".rstrip() for line in self._blocks(_without_headings(block.blocks), level)]
            case Listing():
                return self._listing(block, level)
            case Chart():
                rows = [[_escaped(bar.label), _escaped(bar.figure), text_bar(bar.share, 24)] for bar in block.bars]
                return self._table(block.caption, ["", "", ""], rows, ["--:", "--:", "---"])
            case Tabular():
                return self._tabular(block)
            case _:
                assert_never(block)

    def _section(self, section: Section, level: int) -> list[str]:
        anchor = self._targets[section.links[0]].anchor if section.links else None
        lines = [f'<a id="{anchor.name}"></a>', ""] if anchor and anchor.is_written else []
        if section.is_run_in:
            return lines + self._blocks(section.as_running_text(), level)
        lines.append(f"{'#' * min(level, _DEEPEST_HEADING)} {self._inline(section.title)}")
        return [*lines, "", *self._blocks(section.blocks, level + 1)] if section.blocks else lines

    def _listing(self, listing: Listing, level: int) -> list[str]:
        lines: list[str] = []
        for index, item in enumerate(listing.items):
            marker = f"{listing.start + index}. " if listing.numbered else "- "
            inside = self._blocks(_without_headings(item), level) or [""]
            if item and not isinstance(item[0], Paragraph):
                inside = ["&nbsp;", "", *inside]  # MkDocs starts no table or list on a marker's own line
            lines.append(marker + inside[0])
            lines += [" " * max(_INDENT, len(marker)) + line if line else "" for line in inside[1:]]
            if inside[1:] and index + 1 < len(listing.items):
                lines.append("")
        return lines

    def _tabular(self, table: Tabular) -> list[str]:
        """No cell can span others. So a shared heading stands over the first of its columns, and notes get a column."""
        header = [self._inline(cell) for cell in table.header]
        rows = [[self._inline(cell) for cell in row] for row in table.rows]
        rules = [":-:" if table.role == "scores" else "--:" if each else "---" for each in table.numeric]
        caption, headings = table.caption, shared_headings(table.over)
        if len(headings) == 1:
            caption = caption or words(headings[0][0])
        elif headings:
            rows.insert(
                0,
                [self._inline(marked(cell, "strong")) if over else "" for cell, over in zip(table.header, table.over)],
            )
            shared = [_escaped(title) if not place else "" for title, count in headings for place in range(count)]
            header = [first if over else own for first, own, over in zip(shared, header, table.over)]
        if table.notes:
            notes = ["<br>".join(self._cell_lines(note)) for note in table.notes]
            notes = [""] * (len(rows) - len(notes)) + notes
            rows = [[*row, note] for row, note in zip(rows, notes)]
            header, rules = [*header, _escaped(table.notes_title)], [*rules, "---"]
        return self._table(caption, header, rows, rules)

    def _cell_lines(self, blocks: Sequence[PageBlock]) -> list[str]:
        lines: list[str] = []
        for block in _without_headings(blocks):
            if isinstance(block, Listing):
                for number, item in enumerate(block.items, block.start):
                    first, *others = self._cell_lines(item) or [""]
                    lines += [
                        f"{f'{number}.' if block.numbered else '–'} {first}",
                        *(f"&emsp;{line}" for line in others),
                    ]
            elif isinstance(block, Aside):
                lines += self._cell_lines(block.blocks)
            else:
                lines += self._block(block, _DEEPEST_HEADING)
        return lines

    def _table(
        self, caption: Words | None, header: list[str], rows: list[list[str]], rules: Sequence[str]
    ) -> list[str]:
        title = [self._inline([piece._replace(mark="strong") for piece in caption]), ""] if caption else []
        rule = f"|{'|'.join(rules)}|"
        head, *body = (f"| {' | '.join(row)} |" for row in (header, *rows))
        return [*title, head, rule, *body]


def _without_headings(blocks: Sequence[PageBlock]) -> list[PageBlock]:
    """Inside a list or an aside, a heading would take an anchor that the page has not counted."""
    found: list[PageBlock] = []
    for block in blocks:
        if isinstance(block, Section):
            found += [Paragraph(marked(block.title, "strong")), *_without_headings(block.blocks)]
        else:
            found.append(block)
    return found
