"""A sheet in ordinary blocks, for where nothing can be drawn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import assert_never

from ...wording.words import Words, after, marked, separated, words
from ..document import Aside, Listing, PageBlock, Paragraph, Tabular
from .parts import Cell, Group, Panel, Part, Roster, Ruled, Sheet, Space, Ticks, Track, formulas_in

_BOXES = {"": "☐", "start": "▣", "on": "☒", "out": "·"}
_ROUND_BOXES = {"": "○", "start": "◉", "on": "●", "out": "·"}
_RUNS = 2


def typed(sheet: Sheet) -> list[PageBlock]:
    return [*_tiers(sheet.tiers), *(Paragraph(note, "small") for note in sheet.notes)]


def _tiers(tiers: Sequence[Sequence[Part]]) -> list[PageBlock]:
    return [block for parts in tiers for part in parts for block in _part(part)]


def _part(part: Part) -> Iterator[PageBlock]:
    title = marked(part.label, "strong")
    match part:
        case Panel(style="scores"):
            header, row = [words(cell.label) for cell in part.cells], [words(_cell(cell)) for cell in part.cells]
            yield Tabular(header, [row], [False for _ in header], title, "scores")
        case Panel():
            if part.label:
                yield Paragraph(title)
            yield Listing([[Paragraph(_labelled(cell))] for cell in part.cells])
        case Ticks() | Track():
            yield Paragraph(_labelled(part))
        case Roster():
            lines = [[words(name), *(words(_cell(space)) for space in spaces)] for name, spaces in part.lines]
            header = [words(label) for label in ("", *part.columns)]
            length = -(-len(lines) // _RUNS)
            lines += [[words("") for _ in header]] * (length * _RUNS - len(lines))
            rows = [[cell for line in lines[start::length] for cell in line] for start in range(length)]
            yield Tabular(header * _RUNS, rows, [False for _ in header * _RUNS], title)
        case Ruled():
            yield from _ruled(part, title)
        case Group():
            yield Aside("box", [Paragraph(title), *_tiers(part.tiers)])
        case _:
            assert_never(part)


def _ruled(table: Ruled, title: Words) -> Iterator[PageBlock]:
    lines = [*table.rows, *[table.blank] * table.spare]
    rows = [[words(_cell(cell)) for cell in line] for line in lines]
    if not table.spare:
        rows = [[words(line[0].label), *row[1:]] for line, row in zip(lines, rows)]
    header = [words(cell.label) for cell in table.blank]
    if any(cell.label for cell in table.blank):
        yield Tabular(header, rows, [False for _ in header], title)
    else:
        yield Tabular([words(table.label), *header[1:]], rows, [False for _ in header])
    if formulas := formulas_in(table.blank):
        yield Paragraph(separated((words(label, ": ", formula, ".") for label, formula in formulas), " "), "small")


def _labelled(cell: Cell) -> Words:
    formulas = separated((formula for _, formula in formulas_in([cell])), "; ")
    return words(marked(cell.label, "strong"), " ", _cell(cell), after(" — ", formulas))


def _cell(cell: Cell) -> str:
    match cell:
        case Space():
            hints = "; ".join(filter(None, [cell.start and f"{_BOXES['start']} {cell.start}", cell.limits]))
            return cell.text or ("……" if cell.is_figure else "……………") + (f" ({hints})" if hints else "")
        case Ticks():
            signs = _ROUND_BOXES if cell.is_single else _BOXES
            return "  ".join(f"{signs[mark.state]}\u00a0{mark.name}".strip() for mark in cell.marks)
        case Track():
            spaces = (f"{space.label} {_cell(space)}" for space in cell.spaces)
            marks = " ".join(_BOXES[mark.state] + mark.name for mark in cell.marks)
            return " · ".join(filter(None, [marks, *spaces]))
        case _:
            assert_never(cell)
