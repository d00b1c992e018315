"""The document tree as one self-contained page."""

from __future__ import annotations

import json
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from functools import cache
from html import escape
from itertools import groupby, repeat
from typing import NamedTuple, assert_never

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from ...languages import is_right_to_left, web_tag
from ...model.looks import Asset
from ...resources import PACKAGE
from ...wording.words import RAISED, Link, Piece, Words, plain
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
from .html_languages import foreign_labels, with_languages
from .html_print import column_widths, cut_to_fit, is_long
from .html_sheet import html_sheet
from .html_text import html_text

_MEDIA = {"jpg": "jpeg", "svg": "svg+xml"}
# A table with this many rows, none with more characters than this, is set in runs side by side.
_FOLDED_ROWS, _FOLDED_WIDTH = 24, 30
# The files of `templates/frame/`, each after those that it imports.
_SCRIPTS = ("elements", "matching", "wide_tables", "marking", "filter", "history", "languages", "start")
_IMPORT_OR_COMMENT = re.compile(r"^import [^;]*;|^ *//.*|/\*\*(?s:.*?)\*/", re.MULTILINE)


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


@cache
def _frame_script() -> str:
    """Its files as one module, in which they have no need to import each other."""
    code = "".join(_template_file(f"frame/{name}.js") for name in _SCRIPTS)
    lines = (line.strip() for line in _IMPORT_OR_COMMENT.sub("", code).splitlines())
    return "\n".join(filter(None, lines))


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
            "body": Markup(writer.page(page)),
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
        foreign=json.dumps(foreign_labels(book, rules), ensure_ascii=False),
        script=Markup(_frame_script()),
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
        for section in (section for page in book.pages for section in sections_in(page.blocks) if section.links):
            kind, name = ("rule", section.rule) if section.is_home else section.places[0][1:]
            self._anchors |= dict.fromkeys(section.links, f"{kind}-{name}")
        self._mark_names = book.mark_names
        self._stem = book.pages[0].stem
        self._unlinked: Counter[str] = Counter()

    def _inline(self, text: Words) -> str:
        runs = groupby(text, lambda piece: piece.mark == RAISED)
        return "".join(
            [
                "".join(map(self._mark, run)) if is_mark else html_text(list(run), self._anchors, self._dice_finder)
                for is_mark, run in runs
            ]
        )

    def _mark(self, mark: Piece) -> str:
        anchor, name = escape(target_of(mark.link, self._anchors) or ""), escape(self._mark_names[mark.link])
        return f'<sup><a href="#{anchor}" aria-label="{name}" title="{name}">{escape(mark.text)}</a></sup>'

    def _anchor_of(self, section: Section) -> str:
        """It is the same in every language, so even one that no link leads to keeps a reader's place among them."""
        if section.links:
            return self._anchors[section.links[0]]
        name = f"in-{self._stem}-{section.rule or 'part'}"
        self._unlinked[name] += 1
        return f"{name}-{self._unlinked[name]}" if self._unlinked[name] > 1 else name

    def page(self, page: Page) -> str:
        self._stem = page.stem
        return self.blocks([*page.legend, *page.blocks], 3)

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
        anchor = f' id="{escape(self._anchor_of(section))}"' if section.role != "subheading" else ""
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
        is_narrow = all(sum(len(plain(cell)) + 2 for cell in row) <= _FOLDED_WIDTH for row in table.rows)
        if len(table.rows) < _FOLDED_ROWS or not is_narrow or table.notes:
            return self._whole_table(table)
        length = -(-len(table.rows) // 3)
        runs = (self._run(table, table.rows[start : start + length]) for start in range(0, len(table.rows), length))
        kind = ' class="long"' if is_long(table._replace(rows=table.rows[:length])) else ""
        return f'<figure{kind}>{self._caption(table, "figcaption")}<div class="runs">{"".join(runs)}</div></figure>'

    def _caption(self, table: Tabular, tag: str) -> str:
        return f"<{tag}>{self._inline(table.caption)}</{tag}>" if table.caption else ""

    def _whole_table(self, table: Tabular) -> str:
        """One that is too wide for paper is there a second time, in parts that are shown only in print."""

        def figure(tag: str, shown: Tabular, kind: str = "") -> str:
            kinds = f"{kind} long".strip() if is_long(shown) else kind
            opening = f'<{tag} class="{kinds}">' if kinds else f"<{tag}>"
            title = self._caption(table, "figcaption" if tag == "figure" else "header")
            return f'{opening}{title}<div class="scroll">{self._run(shown, shown.rows)}</div></{tag}>'

        parts = cut_to_fit(table)
        return figure("figure", table, "uncut" if parts else "") + "".join(figure("div", part, "cut") for part in parts)

    def _run(self, table: Tabular, rows: Sequence[Sequence[Words]]) -> str:
        widths = column_widths(table)

        def line(cells: Sequence[Words], scope: str, note: Sequence[PageBlock] = ()) -> str:
            parts = []
            for index, (cell, is_numeric) in enumerate(zip(cells, table.numeric)):
                kind = ' class="n"' if is_numeric else ""
                if widths and scope == "col":
                    kind += f' style="--least:{widths[index]:.1f}"'
                names_row = index == 0 and table.role != "scores"
                if plain(cell) and (scope == "col" or names_row):
                    parts.append(f'<th scope="{scope}"{kind}>{self._inline(cell)}</th>')
                else:
                    parts.append(f"<td{kind}>{self._inline(cell)}</td>")
            # It is a cell of its row, and the style sheet sets it under the others.
            parts += [f'<td class="said">{self.blocks(note, 6)}</td>'] if note else []
            return f"<tr>{''.join(parts)}</tr>\n"

        roles, style = [table.role] if table.role else [], []
        if table.notes:
            roles.append("noted")
            style.append(f"--columns:{len(table.header)}")
        if widths:
            roles.append("crowded")
            style.append(f"--least:{sum(widths) + 1:.0f}")
        attributes = {"class": " ".join(roles), "style": ";".join(style)}
        opening = "<table" + "".join(f' {name}="{value}"' for name, value in attributes.items() if value) + ">"
        body = "".join([line(row, "row", note) for row, note in zip(rows, table.notes or repeat(()))])
        head = _shared_headings(table) + line(table.header, "col")
        return f"{opening}\n<thead>{head}</thead>\n<tbody>\n{body}</tbody></table>"
