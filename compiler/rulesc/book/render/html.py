"""The document tree as one self-contained page."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from html import escape
from itertools import repeat
from typing import NamedTuple, assert_never

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from ...languages import is_right_to_left, web_tag
from ...model.looks import Asset
from ...resources import PACKAGE
from ...wording.words import Link, Words, plain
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
)
from ..sheets.parts import Sheet
from .html_languages import with_languages
from .html_sheet import html_sheet
from .html_text import html_text

_MEDIA = {"jpg": "jpeg", "svg": "svg+xml"}
# A table with this many rows, none with more characters than this, is set in runs side by side.
_FOLDED_ROWS, _FOLDED_WIDTH = 24, 30
# One with more columns than this is printed in smaller type.
_MOST_ROOMY_COLUMNS = 7


class Edition(NamedTuple):
    """The page in one language. `name` is what that language calls itself."""

    language: str
    file: str
    name: str


@cache
def _template_file(name: str) -> str:
    return (PACKAGE / "book" / "render" / "templates" / name).read_text("utf-8")


@cache
def _frame() -> Template:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    return environment.from_string(_template_file("page.html"), {"web_tag": web_tag})


def html_page(book: Book, other_editions: Sequence[Edition], rules: str) -> str:
    """`rules` is the script that runs them."""
    writer = _Writer(book)
    chapters = [
        {
            "anchor": _page_anchor(page),
            "title": page.title,
            "rules": [
                (f"rule-{section.rule}", section.name) for section in sections_in(page.blocks) if section.is_home
            ],
            "body": Markup(writer.blocks([*page.legend, *page.blocks], 3)),
        }
        for page in book.pages[1:]
        if not (page.stem == "changes" and page.is_empty)
    ]
    text = _frame().render(
        book=book,
        direction="rtl" if is_right_to_left(book.language) else "ltr",
        cover=_as_data(book.looks.cover) if book.looks.cover else None,
        front=Markup(writer.blocks(book.front, 2)),
        chapters=chapters,
        editions=other_editions,
        style=Markup("".join(map(_template_file, ("page.css", "sheet.css", "live.css", "rolls.css")))),
        rules=Markup(rules),
        phrases=json.dumps(book.phrases, ensure_ascii=False),
        script=Markup(_template_file("page.js")),
    )
    return with_languages(text, book.language, book.texts)


def _page_anchor(page: Page) -> str:
    return f"page-{page.stem}"


def _as_data(picture: Asset) -> str:
    return f"data:image/{_MEDIA.get(picture.kind, picture.kind)};base64,{b64encode(picture.data).decode()}"


def _shared_headings(table: Tabular) -> str:
    cells = [
        f'<th scope="colgroup" colspan="{count}" style="--span:{count}">{escape(title)}</th>'
        if title
        else "<td></td>" * count
        for title, count in shared_headings(table.over)
    ]
    return f'<tr class="over">{"".join(cells)}</tr>\n' if cells else ""


class _Writer:
    def __init__(self, book: Book) -> None:
        self._dice_finder = book.dice_finder
        self._anchors: dict[Link, str] = {page.link: _page_anchor(page) for page in book.pages}
        self._anchors |= {
            section.link: f"{'rule' if section.is_home else 'change'}-{section.rule}"
            for page in book.pages
            for section in sections_in(page.blocks)
            if section.link
        }

    def _inline(self, text: Words) -> str:
        return html_text(text, self._anchors, self._dice_finder)

    def blocks(self, blocks: Sequence[PageBlock], level: int) -> str:
        return "\n".join([self._block(block, level) for block in blocks])

    def _block(self, block: PageBlock, level: int) -> str:
        match block:
            case Paragraph():
                role = f' class="{block.role}"' if block.role else ""
                return f"<p{role}>{self._inline(block.text)}</p>"
            case Section():
                return self._section(block, level)
            case Aside():
                return f'<div class="aside {block.role}" role="note">{self.blocks(block.blocks, level)}</div>'
            case Listing():
                items = "".join([f"<li>{self.blocks(item, level)}</li>\n" for item in block.items])
                start = f' start="{block.start}"' if block.start != 1 else ""
                role = f' class="{block.role}"' if block.role else ""
                return f"<ol{start}>\n{items}</ol>" if block.numbered else f"<ul{role}>\n{items}</ul>"
            case Picture():
                return f'<figure><img src="{_as_data(block.file)}" alt="{escape(plain(block.caption))}"></figure>'
            case Sheet():
                return html_sheet(block, self._inline)
            case Chart():
                return self._chart(block)
            case Tabular():
                return self._table(block)
            case _:
                assert_never(block)

    def _section(self, section: Section, level: int) -> str:
        anchor = f' id="{escape(self._anchors[section.link])}"' if section.link else ""
        if section.rule and not section.is_run_in and not section.role:
            anchor += f' data-rule="{escape(section.rule)}"'
        if section.is_run_in:
            return f'<section{anchor} class="run-in">\n{self.blocks(section.as_running_text(), level)}\n</section>'
        tag, role = f"h{min(level, 6)}", f' class="{section.role}"' if section.role else ""
        if section.role == "subheading":
            return f"<{tag}{role}>{self._inline(section.title)}</{tag}>"
        heading = f"<{tag}>{self._inline(section.title)}</{tag}>"
        return f"<section{anchor}{role}>\n{heading}\n{self.blocks(section.blocks, level + 1)}\n</section>"

    def _chart(self, chart: Chart) -> str:
        rows = "".join(
            f'<tr><th scope="row">{escape(bar.label)}</th><td class="n">{escape(bar.figure)}</td>'
            f'<td><span style="width:{round(bar.share * 100)}%"></span></td></tr>\n'
            for bar in chart.bars
        )
        return f'<table class="chart"><caption>{self._inline(chart.caption)}</caption>\n{rows}</table>'

    def _table(self, table: Tabular) -> str:
        caption = f"<figcaption>{self._inline(table.caption)}</figcaption>" if table.caption else ""
        is_narrow = all(sum(len(plain(cell)) + 2 for cell in row) <= _FOLDED_WIDTH for row in table.rows)
        if len(table.rows) < _FOLDED_ROWS or not is_narrow or table.notes:
            return f'<figure>{caption}<div class="scroll">{self._run(table, table.rows)}</div></figure>'
        length = -(-len(table.rows) // 3)
        runs = (self._run(table, table.rows[start : start + length]) for start in range(0, len(table.rows), length))
        return f'<figure>{caption}<div class="runs">{"".join(runs)}</div></figure>'

    def _run(self, table: Tabular, rows: Sequence[Sequence[Words]]) -> str:
        def line(cells: Sequence[Words], scope: str, note: Sequence[PageBlock] = ()) -> str:
            parts = []
            for index, (cell, is_numeric) in enumerate(zip(cells, table.numeric)):
                kind = ' class="n"' if is_numeric else ""
                names_row = index == 0 and table.role != "scores"
                if plain(cell) and (scope == "col" or names_row):
                    parts.append(f'<th scope="{scope}"{kind}>{self._inline(cell)}</th>')
                else:
                    parts.append(f"<td{kind}>{self._inline(cell)}</td>")
            # It is a cell of its row, and the style sheet sets it under the others.
            parts += [f'<td class="said">{self.blocks(note, 6)}</td>'] if note else []
            return f"<tr>{''.join(parts)}</tr>\n"

        role = table.role or ("crowded" if len(table.header) > _MOST_ROOMY_COLUMNS else "")
        opening = f'<table class="{role}">' if role else "<table>"
        if table.notes:
            opening = f'<table class="noted {role}" style="--columns:{len(table.header)}">'
        body = "".join([line(row, "row", note) for row, note in zip(rows, table.notes or repeat(()))])
        head = _shared_headings(table) + line(table.header, "col")
        return f"{opening}\n<thead>{head}</thead>\n<tbody>\n{body}</tbody></table>"
