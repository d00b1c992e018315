"""The document tree as GitHub's Markdown, a file for each page."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from ..wording.words import Words, plain
from .bars import text_bar
from .document import Aside, Block, Book, Chart, Listing, Page, Paragraph, Section, Tabular, sections_in

# What could start markup, an entity, a link or an emoji code anywhere in a line.
_SPECIAL = re.compile(r"[\\`*_\[\]<>|~#$@]|&(?=#?\w+;)|:(?=//|[a-z0-9_+-]+:)|(?<=www)\.|!$", re.IGNORECASE)
_STARTS_BLOCK = re.compile(r"^([0-9]*)((?<=[0-9])[.)](?= |$)|(?<![0-9])[-+=])")
_NOT_IN_SLUG = re.compile(r"[^\w\- ]")
_MARKS = {"emphasis": "*", "strong": "**"}


def markdown_pages(book: Book) -> dict[str, str]:
    """By file name."""
    targets = {f"page:{page.id}": (page, "") for page in book.pages}
    for page in book.pages:
        seen = Counter([_slug(page.title)])
        for section in sections_in(page.blocks):
            slug = _slug(plain(section.title))
            if section.is_home:
                targets[section.rule] = page, f"#{slug}-{seen[slug]}" if seen[slug] else f"#{slug}"
            seen[slug] += 1
    return {f"{page.stem}.md": _PageWriter(book, page, targets).text() for page in book.pages}


def _slug(title: str) -> str:
    return _NOT_IN_SLUG.sub("", title.strip().lower()).replace(" ", "-")


def _escaped(text: str) -> str:
    return _SPECIAL.sub(lambda found: "\\" + found[0], text)


class _PageWriter:
    def __init__(self, book: Book, page: Page, targets: dict[str, tuple[Page, str]]) -> None:
        self._book = book
        self._page = page
        self._targets = targets

    def text(self) -> str:
        contents = self._book.pages[0]
        lines = [f"# {_escaped(self._page.title)}", "", *self._blocks(self._page.blocks, 2)]
        if self._page is not contents:
            lines += ["", "---", "", f"[{_escaped(self._book.phrases['page.contents'])}]({contents.stem}.md)"]
        return "\n".join(lines) + "\n"

    def _inline(self, text: Words) -> str:
        parts = []
        for mark, run in groupby(text, lambda piece: piece.mark):
            written = ""
            for link, pieces in groupby(run, lambda piece: piece.link):
                label = _escaped("".join([piece.text for piece in pieces]))
                page, anchor = self._targets.get(link, (None, ""))
                written += (
                    f"[{label}]({'' if page is self._page and anchor else f'{page.stem}.md'}{anchor})"
                    if page
                    else label
                )
            if mark and (core := written.strip()):
                written = written.replace(core, f"{_MARKS[mark]}{core}{_MARKS[mark]}", 1)
            parts.append(written)
        return "".join(parts).strip()

    def _blocks(self, blocks: Sequence[Block], level: int) -> list[str]:
        lines: list[str] = []
        for index, block in enumerate(blocks):
            follows_its_like = index and isinstance(block, Listing) and isinstance(blocks[index - 1], Listing)
            lines += ["", "<!-- -->"] * bool(follows_its_like) + [""] * bool(index) + self._block(block, level)
        return lines

    def _block(self, block: Block, level: int) -> list[str]:
        match block:
            case Paragraph():
                return [_STARTS_BLOCK.sub(r"\1\\\2", self._inline(block.text))]
            case Section():
                return [
                    f"{'#' * level} {self._inline(block.title)}",
                    *[""] * bool(block.blocks),
                    *self._blocks(block.blocks, level + 1),
                ]
            case Aside():
                return [f"> {line}".rstrip() for line in self._blocks(block.blocks, level)]
            case Listing():
                return self._listing(block, level)
            case Chart():
                rows = [[_escaped(bar.label), _escaped(bar.figure), text_bar(bar.share, 24)] for bar in block.bars]
                return self._table(block.caption, ["", "", ""], rows, [True, True, False])
        assert isinstance(block, Tabular)
        rows = [[self._inline(cell) for cell in row] for row in block.rows]
        return self._table(block.caption, [self._inline(cell) for cell in block.header], rows, block.numeric)

    def _listing(self, listing: Listing, level: int) -> list[str]:
        lines: list[str] = []
        for number, item in enumerate(listing.items, 1):
            marker = f"{number}. " if listing.numbered else "- "
            first, *rest = self._blocks(item, level) or [""]
            lines += [marker + first, *(line and " " * len(marker) + line for line in rest)]
            lines += [""] * (bool(rest) and number < len(listing.items))
        return lines

    def _table(
        self, caption: Words | None, header: list[str], rows: list[list[str]], numeric: Sequence[bool]
    ) -> list[str]:
        title = [self._inline([piece._replace(mark="strong") for piece in caption]), ""] if caption else []
        rule = "|" + "|".join("--:" if is_numeric else "---" for is_numeric in numeric) + "|"
        head, *body = (f"| {' | '.join(row)} |" for row in (header, *rows))
        return [*title, head, rule, *body]
