"""The document tree as one self-contained page."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from html import escape
from typing import assert_never

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from ..languages import is_right_to_left, web_tag
from ..resources import PACKAGE
from ..wording.words import RAISED, Link, Words, merged
from .document import (
    Aside,
    Blank,
    Book,
    Chart,
    Form,
    Listing,
    Page,
    PageBlock,
    Paragraph,
    Section,
    Tabular,
    sections_in,
)

_TAGS = {"emphasis": "em", "strong": "strong", RAISED: "sup"}


@cache
def _frame() -> Template:
    source = (PACKAGE / "reference" / "templates" / "page.html").read_text("utf-8")
    return Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    ).from_string(source)


def html_page(book: Book, other_languages: dict[str, str]) -> str:
    """`other_languages` maps the file of each other language's page to that language's name."""
    writer = _Writer(book)
    chapters = [
        {
            "anchor": _page_anchor(page),
            "title": page.title,
            "rules": [
                (f"rule-{section.rule}", section.name) for section in sections_in(page.blocks) if section.is_home
            ],
            "body": Markup(writer.blocks(page.blocks, 3)),
        }
        for page in book.pages[1:]
        if not (page.stem == "changes" and page.is_empty)
    ]
    return _frame().render(
        lang=web_tag(book.language),
        direction="rtl" if is_right_to_left(book.language) else "ltr",
        book=book,
        front=Markup(writer.blocks(book.front, 2)),
        chapters=chapters,
        languages=other_languages,
    )


def _page_anchor(page: Page) -> str:
    return f"page-{page.stem}"


class _Writer:
    def __init__(self, book: Book) -> None:
        self._anchors: dict[Link, str] = {page.link: _page_anchor(page) for page in book.pages}
        self._anchors |= {
            section.rule: f"rule-{section.rule}"
            for page in book.pages
            for section in sections_in(page.blocks)
            if section.is_home
        }

    def _inline(self, text: Words) -> str:
        parts = []
        for piece in merged(text):
            part = escape(piece.text, quote=False)
            if piece.link in self._anchors:
                part = f'<a href="#{escape(self._anchors[piece.link])}">{part}</a>'
            parts.append(f"<{_TAGS[piece.mark]}>{part}</{_TAGS[piece.mark]}>" if piece.mark else part)
        return "".join(parts)

    def blocks(self, blocks: Sequence[PageBlock], level: int) -> str:
        return "\n".join([self._block(block, level) for block in blocks])

    def _block(self, block: PageBlock, level: int) -> str:
        match block:
            case Paragraph():
                role = f' class="{block.role}"' if block.role else ""
                return f"<p{role}>{self._inline(block.text)}</p>"
            case Section():
                anchor = f' id="{escape(self._anchors[block.rule])}"' if block.is_home else ""
                if block.is_run_in:
                    return (
                        f'<section{anchor} class="run-in">\n{self.blocks(block.as_running_text(), level)}\n</section>'
                    )
                heading = f"<h{level}>{self._inline(block.title)}</h{level}>"
                return f"<section{anchor}>\n{heading}\n{self.blocks(block.blocks, level + 1)}\n</section>"
            case Aside():
                return f'<aside class="{block.role}">{self.blocks(block.blocks, level)}</aside>'
            case Listing():
                tag = "ol" if block.numbered else "ul"
                items = "".join([f"<li>{self.blocks(item, level)}</li>\n" for item in block.items])
                return f"<{tag}>\n{items}</{tag}>"
            case Form():
                return f'<div class="form">\n{"".join(map(self._blank, block.blanks))}</div>'
            case Chart():
                return self._chart(block)
            case Tabular():
                return self._table(block)
            case _:
                assert_never(block)

    def _blank(self, blank: Blank) -> str:
        spaces = [f"<span>☐ {escape(name)}</span>" for name in blank.boxes]
        spaces += [f'<span>{escape(name)} <span class="short"></span></span>' for name in blank.parts]
        lines = spaces or ['<span class="line"></span>', *['<span class="whole line"></span>'] * (blank.lines - 1)]
        return f"<p><span>{self._inline(blank.label)}</span>{''.join(lines)}</p>\n"

    def _chart(self, chart: Chart) -> str:
        rows = "".join(
            f'<tr><th scope="row">{escape(bar.label)}</th><td class="n">{escape(bar.figure)}</td>'
            f'<td><span style="width:{round(bar.share * 100)}%"></span></td></tr>\n'
            for bar in chart.bars
        )
        return f'<table class="chart"><caption>{self._inline(chart.caption)}</caption>\n{rows}</table>'

    def _table(self, table: Tabular) -> str:
        classes = [' class="n"' if is_numeric else "" for is_numeric in table.numeric]
        head = "".join([f"<th{kind}>{self._inline(cell)}</th>" for kind, cell in zip(classes, table.header)])
        rows = [
            "".join([f"<td{kind}>{self._inline(cell)}</td>" for kind, cell in zip(classes, row)]) for row in table.rows
        ]
        caption = f"<figcaption>{self._inline(table.caption)}</figcaption>" if table.caption else ""
        body = "".join([f"<tr>{row}</tr>\n" for row in rows])
        whole = f"<table>\n<thead><tr>{head}</tr></thead>\n<tbody>\n{body}</tbody></table>"
        return f'<figure>{caption}<div class="scroll">{whole}</div></figure>'
