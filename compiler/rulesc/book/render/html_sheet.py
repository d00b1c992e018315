"""A sheet as HTML, for `templates/sheet.css`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from html import escape
from typing import assert_never

from ...wording.words import Words
from ..sheets.parts import Cell, Group, Panel, Part, Roster, Ruled, Sheet, Space, Ticks, Track, formulas_in

# A track with more boxes than this runs under its row of a table.
_MOST_BOXES_IN_COLUMN = 11


def html_sheet(sheet: Sheet, inline: Callable[[Words], str]) -> str:
    notes = " ".join(map(inline, sheet.notes))
    foot = f'<p class="small">{notes}</p>\n' if notes else ""
    return f'<div class="sheet">\n{_Writer(inline).tiers(sheet.tiers)}{foot}</div>'


def _tag(name: str, kind: str, inside: str) -> str:
    return f'<{name} class="{kind.strip()}">{inside}</{name}>' if kind.strip() else f"<{name}>{inside}</{name}>"


class _Writer:
    def __init__(self, inline: Callable[[Words], str]) -> None:
        self._inline = inline

    def tiers(self, tiers: Sequence[Sequence[Part]]) -> str:
        return "".join(_tag("div", "tier", "\n".join(map(self._part, parts))) + "\n" for parts in tiers)

    def _part(self, part: Part) -> str:
        match part:
            case Panel():
                body = _tag("div", f"as-{part.style}", " ".join(map(self._labelled, part.cells)))
            case Ticks():
                body = _tag("div", "marks", _cell(part))
            case Track():
                body = _cell(part) + self._formulas(formulas_in(part.spaces))
            case Roster():
                lines = (f"<span>{escape(name)}</span>{''.join(map(_cell, spaces))}" for name, spaces in part.lines)
                body = _tag("div", "roster", " ".join(_tag("div", "", line) for line in lines))
            case Ruled():
                body = _tag("div", "spread", _table(part)) + self._formulas(formulas_in(part.blank))
            case Group():
                body = self.tiers(part.tiers)
            case _:
                assert_never(part)
        title = _tag("div", "title", escape(part.label)) + "\n" if part.label else ""
        return _tag("div", f"part of-{type(part).__name__.lower()}", title + body)

    def _labelled(self, cell: Space | Ticks) -> str:
        formula = " " + _tag("small", "", self._inline(cell.formula)) if cell.formula else ""
        return _tag("div", "", _tag("span", "label", escape(cell.label) + formula) + " " + _cell(cell))

    def _formulas(self, formulas: Sequence[tuple[str, Words]]) -> str:
        return "".join(_tag("small", "", f"{escape(label)}: {self._inline(text)}") for label, text in formulas)


def _is_beneath(cell: Cell) -> bool:
    return isinstance(cell, Track) and len(cell.marks) > _MOST_BOXES_IN_COLUMN


def _table(table: Ruled) -> str:
    columns = [cell for cell in table.blank if not _is_beneath(cell)]
    header = "".join(f'<th scope="col">{escape(cell.label)}</th>' if cell.label else "<td></td>" for cell in columns)
    rows = []
    for line in [*table.rows, *[table.blank] * table.spare]:
        cells = [f"<td>{_cell(cell)}</td>" for cell in line if not _is_beneath(cell)]
        if not table.spare:
            cells[0] = f'<th scope="row">{escape(line[0].label)}</th>'
        rows.append(f"<tr>{''.join(cells)}</tr>\n")
        for cell in filter(_is_beneath, line):
            inside = _tag("small", "", escape(cell.label)) + _cell(cell)
            rows.append(f'<tr><td colspan="{max(len(columns), 1)}">{inside}</td></tr>\n')
    head = f"<thead><tr>{header}</tr></thead>\n" if any(cell.label for cell in columns) else ""
    return f"<table>{head}<tbody>\n{''.join(rows)}</tbody></table>"


def _cell(cell: Cell) -> str:
    match cell:
        case Space():
            hints = (("start", cell.start), ("limits", cell.limits))
            inside = escape(cell.text) + " ".join(_tag("small", kind, escape(text)) for kind, text in hints if text)
            return _tag("span", "figure" if cell.is_figure else "line", inside)
        case Ticks():
            shape = "round" if cell.is_single else ""
            return " ".join(_tag("span", f"mark {shape} {mark.state}", escape(mark.name)) for mark in cell.marks)
        case Track():
            notches = " ".join(_tag("span", f"notch {mark.state}", escape(mark.name)) for mark in cell.marks)
            spaces = (_tag("span", "beside", f"{escape(space.label)} {_cell(space)}") for space in cell.spaces)
            return _tag("div", "track", " ".join([notches, *spaces]))
        case _:
            assert_never(cell)
