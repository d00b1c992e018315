"""The document tree as GitHub's Markdown, a file for each page."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, assert_never

from ..wording.words import RAISED, Link, Words, plain
from .bars import text_bar
from .document import Aside, Book, Chart, Form, Listing, Page, PageBlock, Paragraph, Section, Tabular, sections_in

# What could start markup, an entity, a link or an emoji code anywhere in a line.
_SPECIAL = re.compile(r"[\\`*_\[\]<>|~#$@]|&(?=#?\w+;)|:(?=//|[a-z0-9_+-]+:)|(?<=www)\.|!$", re.IGNORECASE)
_STARTS_BLOCK = re.compile(r"^([0-9]*)((?<=[0-9])[.)](?= |$)|(?<![0-9])[-+=])")
_NOT_IN_SLUG = re.compile(r"[^\w\- ]")
_MARKS = {"emphasis": "*", "strong": "**"}


class _Target(NamedTuple):
    """Where a link leads. `anchor` is "" for the top of the page."""

    page: Page
    anchor: str


def markdown_pages(book: Book) -> dict[str, str]:
    """By file name."""
    targets = _targets(book)
    return {f"{page.stem}.md": _PageWriter(book, page, targets).text() for page in book.pages}


def _targets(book: Book) -> dict[Link, _Target]:
    targets: dict[Link, _Target] = {}
    for page in book.pages:
        targets[page.link] = _Target(page, "")
        # GitHub makes an anchor of each heading, and numbers those that repeat.
        seen = Counter([_slug(page.title)])
        anchor = ""
        for section in sections_in(page.blocks):
            # A section with no heading of its own is found under the one before it.
            if not section.is_run_in:
                slug = _slug(plain(section.title))
                anchor = f"#{slug}-{seen[slug]}" if seen[slug] else f"#{slug}"
                seen[slug] += 1
            if section.is_home:
                targets[section.rule] = _Target(page, anchor)
    return targets


def _slug(title: str) -> str:
    return _NOT_IN_SLUG.sub("", title.strip().lower()).replace(" ", "-")


def _escaped(text: str) -> str:
    return _SPECIAL.sub(lambda found: "\\" + found[0], text)


class _PageWriter:
    def __init__(self, book: Book, page: Page, targets: dict[Link, _Target]) -> None:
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
                written += label if mark == RAISED else self._linked(label, link)
            # Markdown ignores a mark that has a space on its inner side.
            if mark in _MARKS and (core := written.strip()):
                written = written.replace(core, f"{_MARKS[mark]}{core}{_MARKS[mark]}", 1)
            parts.append(written)
        return "".join(parts).strip()

    def _linked(self, label: str, link: Link) -> str:
        target = self._targets.get(link)
        if target is None:
            return label
        if target.page is self._page and target.anchor:
            return f"[{label}]({target.anchor})"
        return f"[{label}]({target.page.stem}.md{target.anchor})"

    def _blocks(self, blocks: Sequence[PageBlock], level: int) -> list[str]:
        lines: list[str] = []
        previous: PageBlock | None = None
        for block in blocks:
            if isinstance(previous, Listing | Form) and isinstance(block, Listing | Form):
                lines += ["", "<!-- -->"]  # or Markdown would join the two lists
            if previous is not None:
                lines.append("")
            lines += self._block(block, level)
            previous = block
        return lines

    def _block(self, block: PageBlock, level: int) -> list[str]:
        match block:
            case Paragraph():
                return [_STARTS_BLOCK.sub(r"\1\\\2", self._inline(block.text))]
            case Section(is_run_in=True):
                return self._blocks(block.as_running_text(), level)
            case Form():
                return self._listing(block.as_listing(), level)
            case Section():
                heading = f"{'#' * level} {self._inline(block.title)}"
                if not block.blocks:
                    return [heading]
                return [heading, "", *self._blocks(block.blocks, level + 1)]
            case Aside():
                return [f"> {line}".rstrip() for line in self._blocks(block.blocks, level)]
            case Listing():
                return self._listing(block, level)
            case Chart():
                rows = [[_escaped(bar.label), _escaped(bar.figure), text_bar(bar.share, 24)] for bar in block.bars]
                return self._table(block.caption, ["", "", ""], rows, [True, True, False])
            case Tabular():
                rows = [[self._inline(cell) for cell in row] for row in block.rows]
                return self._table(block.caption, [self._inline(cell) for cell in block.header], rows, block.numeric)
            case _:
                assert_never(block)

    def _listing(self, listing: Listing, level: int) -> list[str]:
        lines: list[str] = []
        for number, item in enumerate(listing.items, 1):
            marker = f"{number}. " if listing.numbered else "- "
            first, *rest = self._blocks(item, level) or [""]
            lines.append(marker + first)
            lines += [" " * len(marker) + line if line else "" for line in rest]
            if rest and number < len(listing.items):
                lines.append("")
        return lines

    def _table(
        self, caption: Words | None, header: list[str], rows: list[list[str]], numeric: Sequence[bool]
    ) -> list[str]:
        title = [self._inline([piece._replace(mark="strong") for piece in caption]), ""] if caption else []
        rule = "|" + "|".join("--:" if is_numeric else "---" for is_numeric in numeric) + "|"
        head, *body = (f"| {' | '.join(row)} |" for row in (header, *rows))
        return [*title, head, rule, *body]
