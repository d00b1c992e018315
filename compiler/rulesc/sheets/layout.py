"""Finds the table in a sheet: its title, its headings, its rows, and a leading column of rolls."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..diagnostics import Fault, Span
from ..runtime.numbers import Exact
from ..syntax.numbers import Range, read_range
from .columns import as_dice, has_dice, is_figure
from .sheet import Cell, Choices

_ROLL_WORDS = re.compile(r"\b(?:roll|dice|die|бросок|кубик|кости|кость)\b", re.IGNORECASE)
# By the lowest and the highest roll.
_DICE_BY_SPAN: dict[tuple[Exact | None, Exact | None], str] = {
    **{(1, sides): f"1d{sides}" for sides in (4, 6, 8, 10, 12, 20, 100)},
    (2, 12): "2d6",
    (3, 18): "3d6",
    (2, 20): "2d10",
}
_OR_MORE = re.compile(r"(?:≥|>=)\s*(\S+)|(\S+) (?:or more|and up|и более|и больше)", re.IGNORECASE)
_OR_LESS = re.compile(r"(?:≤|<=|до )\s*(\S+)|(\S+) (?:or less|и менее|и меньше)", re.IGNORECASE)


class Layout(NamedTuple):
    """`headings` has one for each column, empty where there is none."""

    preamble: list[str]
    headings: list[str]
    columns: list[list[Cell]]


class Key(NamedTuple):
    """`dice` is None for a table that is looked up."""

    dice: str | None
    ranges: list[Range]


def find_layout(sheet: list[list[Cell]], choices: Choices, where: Span, assumed: list[str]) -> Layout:
    rows = _without_empty_rows(sheet[choices.skip or 0 :], assumed)
    if not rows:
        raise Fault.at("bad-sheet", "this sheet is empty", where)

    count = _title_rows(rows) if choices.skip is None else 0
    preamble = [" ".join(cell.text for cell in row if cell.text) for row in rows[:count]]
    assumed += [f"row {row[0].row}, `{text}`, is a title (--skip, --title)" for row, text in zip(rows, preamble)]
    rows = rows[count:]

    has_header = choices.header
    if has_header is None:
        has_header = _is_header(rows)
        if has_header:
            assumed.append(f"row {rows[0][0].row} holds the headings (--no-header)")
        else:
            assumed.append("there are no headings (--header)")

    grid = _rectangle(rows, where)
    if has_header:
        headings = [cell.text for cell in grid[0]]
        body = [row for row in grid[1:] if [cell.text for cell in row] != headings]
        if len(body) < len(grid[1:]):
            assumed.append("the headings that are repeated further down are left out")
    else:
        headings, body = [""] * len(grid[0]), grid
    if not body:
        hint = "if that line is a row, give `--no-header`"
        raise Fault.at("bad-sheet", "this sheet has headings and no rows", where, hint)

    last = body[-1][0]
    if len(body) > 1 and last.text.lower().rstrip(":") in ("total", "sum", "итого", "всего"):
        assumed.append(f"row {last.row}, `{last.text}`, is a row like the others; if it is a sum, delete it")
    if has_header and choices.header is None:
        _refuse_long_rows(rows)
    return Layout(preamble, headings, [list(column) for column in zip(*body)])


def _without_empty_rows(sheet: list[list[Cell]], assumed: list[str]) -> list[list[Cell]]:
    rows = [row for row in sheet if any(cell.text for cell in row)]
    empty = len(sheet) - len(rows)
    if empty == 1:
        assumed.append("1 empty row is left out")
    elif empty > 1:
        assumed.append(f"{empty} empty rows are left out")
    return rows


def _rectangle(rows: list[list[Cell]], where: Span) -> list[list[Cell]]:
    """The rows without the columns that are empty throughout, and with the short rows filled out."""
    used = sorted({cell.column for row in rows for cell in row if cell.text})
    # One very long row among many short ones would make a huge grid out of a small file.
    if len(rows) * len(used) > 4 * sum(map(len, rows)) + 1_000:
        raise Fault.at("bad-sheet", "the rows of this sheet are too unlike to make one table", where)

    def cell_at(row: list[Cell], column: int) -> Cell:
        if column <= len(row):
            return row[column - 1]
        return row[-1]._replace(text="", column=column, is_date=False)

    return [[cell_at(row, column) for column in used] for row in rows]


def _filled(row: Sequence[Cell]) -> int:
    return sum(bool(cell.text) for cell in row)


def _title_rows(rows: list[list[Cell]]) -> int:
    """How many rows at the top stand apart from the table, being much narrower than it."""
    widest = max(map(_filled, rows))
    count = 0
    while count < len(rows) - 1 and _is_title(rows[count], widest):
        count += 1
    # A lone heading over the second column is no title: the column of rolls before it just has no heading.
    if count and not rows[count - 1][0].text and rows[count][0].text and not _is_header(rows[count:]):
        return count - 1
    return count


def _is_title(row: list[Cell], widest: int) -> bool:
    first = next(cell.text for cell in row if cell.text)
    if first.startswith("#") and len(first) > 1 and not is_figure(first[1:]):
        return True
    if widest == 1 or is_figure(first) or has_dice(first):
        return False
    most_cells = 1 if widest < 5 else 2
    return _filled(row) <= most_cells


def _is_header(rows: list[list[Cell]]) -> bool:
    first, *rest = rows
    if not rest:
        return len(first) > 1 and not any(is_figure(cell.text) for cell in first)
    for index, cell in enumerate(first):
        below = [row[index].text for row in rest if index < len(row) and row[index].text]
        if is_figure(cell.text) or (has_dice(cell.text) and any(map(has_dice, below))):
            return False
    return True


def _refuse_long_rows(rows: list[list[Cell]]) -> None:
    """A row with more cells than there are headings has most likely been split at a comma."""
    width = len(rows[0])
    long = [row for row in rows[1:] if any(cell.text for cell in row[width:])]
    # A workbook has no text, and no separator that could split a cell.
    if long and long[0][0].span.file.text:
        hint = 'put "quotes" around text that has the separator in it, or add a heading'
        raise next(cell for cell in long[0][width:] if cell.text).fault("is past the last heading", hint)


def _read_range(text: str, percentile: bool) -> Range | None:
    if not text.lower().startswith("up to"):
        # People type '1-2 or ="1-2" to keep a spreadsheet from making a date of it.
        text = re.sub(r"^'|^=\"(.*)\"$", r"\1", text).replace(" to ", "-")
    if more := _OR_MORE.fullmatch(text):
        text = f"{more[1] or more[2]}+"
    elif less := _OR_LESS.fullmatch(text):
        text = f"up to {less[1] or less[2]}"
    return read_range(re.sub(r"^<", "under ", re.sub(r"^>", "over ", text)).replace(",", "."), percentile)


def dice_in(heading: str) -> str | None:
    """The dice that a heading such as "Roll (2d6)" names."""
    return next((as_dice(word) for word in (heading, *re.split(r"[\s():]+", heading)) if has_dice(word)), None)


def find_key(heading: str, cells: list[Cell], width: int, choice: str | None) -> Key | None:
    """The first column as rolls or ranges, if that is what it holds."""
    if choice == "none":
        return None
    if choice == "by":
        dice = None
    elif choice:
        dice = as_dice(choice)
    else:
        dice = dice_in(heading)
    ends_in_double_zero = bool(re.search(r"(?<!\d)00$", cells[-1].text))
    percentile = dice == "1d100" or (dice is None and ends_in_double_zero)
    found = [_read_range(cell.text, percentile) for cell in cells]
    ranges = [covered for covered in found if covered]
    has_spans = any(covered.low != covered.high for covered in ranges)
    if len(ranges) < len(cells):
        if choice or (dice and ranges) or (has_spans and len(ranges) * 2 > len(cells)):
            odd = cells[found.index(None)]
            what = f"holds `{odd.text}`" if odd.text else "is empty"
            raise odd.fault(f"{what}, where the other rows have a roll or a range", "correct it, or give `--key none`")
        return None
    counts_up = width > 1 and all(b.low == (a.high or 0) + 1 for a, b in pairwise(ranges)) and len(ranges) > 1
    if not (choice or dice or has_spans or counts_up):
        return None
    if dice is None and not choice and (_ROLL_WORDS.search(heading) or percentile):
        dice = _DICE_BY_SPAN.get((ranges[0].low, ranges[-1].high))
    return Key(dice, ranges)
