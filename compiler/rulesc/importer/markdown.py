"""Reads the tables and the lists of a Markdown file. What else it says is kept as the tables' text."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..diagnostics import SourceFile, Span
from .lists import Line, is_numbered, lines_of, read_lists
from .markup import without_markdown
from .sheet import Cell, Remarks, Sheet

_FRONT_MATTER = re.compile(r"\A---\n(.*?)\n(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_UNDER_HEADINGS = re.compile(r"(?=.*\|)(?=.*-)[\s>|:-]+")
# A bar inside `[[a link|its words]]` parts no cells.
_CELL = re.compile(r"(?:\\.|\[\[[^\[\]]*\]\]|[^|])*")


def has_table(file: SourceFile) -> bool:
    return any(len(line) < 10_000 and _UNDER_HEADINGS.fullmatch(line) for line in file.lines[1:])


def read_markdown(file: SourceFile, remarks: Remarks) -> list[Sheet]:
    front = _FRONT_MATTER.match(file.text)
    title = re.search(r"""^title:\s*["']?(.*?)["']?\s*$""", front[1], re.MULTILINE) if front else None
    if front:
        remarks.assume("the front matter is left out, but for any `title`")
    if re.search(r"\]\(", file.text):
        remarks.assume("links keep their words, and lose their addresses")
    skipped = front[0].count("\n") + 1 if front else 0
    under = {
        number for number, line in enumerate(file.lines, 1) if len(line) < 10_000 and _UNDER_HEADINGS.fullmatch(line)
    }
    sheets: list[Sheet] = []
    between: list[Line] = []
    rows: list[list[Cell]] = []
    for line in [line for line in lines_of(file, without_markdown) if line.number > skipped]:
        goes_on = rows and not line.follows_gap and "|" in line.span.text
        if line.number + 1 in under and "|" in line.span.text:
            rows = [_cells(line)]
            notes = _before_table(between, sheets, remarks)
            headings = [each for each in notes if each.is_heading] or [each for each in notes[-1:] if _is_caption(each)]
            name = headings[-1].text.rstrip(":") if headings else ""
            others = tuple(each.text for each in notes if not headings or each is not headings[-1])
            sheets.append(Sheet(rows, name, others, has_header=True, is_free_form=False))
            between = []
        elif not goes_on:
            rows = []
            between.append(line)
        elif line.number not in under:
            rows.append(_cells(line))
    if not sheets or is_numbered(between):
        sheets += read_lists(between, remarks) if between else []
    elif between:
        sheets[-1] = sheets[-1]._replace(notes=(*sheets[-1].notes, *(line.text for line in between)))
    return [sheet._replace(title=sheet.title or (title[1] if title else "")) for sheet in sheets]


def _is_caption(line: Line) -> bool:
    return len(line.text) < 60 and not line.text.endswith(".")


def _before_table(lines: Sequence[Line], sheets: list[Sheet], remarks: Remarks) -> Sequence[Line]:
    """Those under the table's own heading. Any above that are numbered lists, or notes to the table before."""
    last_heading = max((index for index, line in enumerate(lines) if line.is_heading), default=0)
    earlier = lines[:last_heading]
    if is_numbered(earlier):
        sheets += read_lists(earlier, remarks)
    elif sheets:
        sheets[-1] = sheets[-1]._replace(notes=(*sheets[-1].notes, *(line.text for line in earlier)))
    else:
        return lines
    return lines[last_heading:]


def _cells(line: Line) -> list[Cell]:
    file, written = line.span.file, line.span.text.rstrip()
    position = len(written) - len(written.lstrip("> \t"))
    position += written[position : position + 1] == "|"
    cells: list[Cell] = []
    while position < len(written):
        found = _CELL.match(written, position)
        assert found
        span = Span(file, line.span.start + position, line.span.start + found.end())
        cells.append(Cell(without_markdown(found[0].replace("\\|", "|").strip()), line.number, len(cells) + 1, span))
        position = found.end() + 1
    return cells
