"""Finds the parts of one table: its title, its headings and its rows."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..diagnostics import Fault, Span
from ..runtime.numbers import Exact
from ..syntax.numbers import read_number
from .columns import as_number, has_dice, is_figure
from .rolls import dice_in, is_roll_heading
from .sheet import Cell, ImportOptions, Remarks, Sheet

_TOTALS = re.compile(r"(?:grand )?(?:totals?|sum|average|итого|всего|сумма|summe|gesamt|razem):?", re.IGNORECASE)
_LIST_HEADINGS = re.compile(r"(?:name|result|item|entr(?:y|ie)|text|value)s?|название|имя|результат", re.IGNORECASE)
_FROM_AND_TO = re.compile(r"(?:\w+ )?(?:from|min|low|start|от)\.?\|(?:\w+ )?(?:to|max|high|end|до)\.?", re.IGNORECASE)


class TableLayout(NamedTuple):
    """`headings` and `units` have one for each column, empty where there is none."""

    preamble: list[str]
    headings: list[str]
    columns: list[list[Cell]]
    units: list[str]
    # Whether the first line of the `preamble` stands above the table.
    has_title: bool


def find_layout(sheet: Sheet, stem: str, choices: ImportOptions, where: Span, remarks: Remarks) -> TableLayout:
    """`stem` is the file's name, which a lone heading may repeat."""
    skip = choices.skip or 0
    if skipped := [cell.text for row in sheet.rows[:skip] for cell in row if cell.text]:
        remarks.assume(f"the skipped rows are left out, from `{skipped[0]}` on")
    rows = _without_empty_rows(sheet.rows[skip:], remarks)
    if not rows:
        raise Fault.at("bad-sheet", "this sheet is empty", where)

    count = _title_rows(rows) if choices.skip is None and sheet.is_free_form else 0
    preamble = [" ".join(cell.text for cell in row if cell.text) for row in rows[:count]]
    for row, text in zip(rows, preamble):
        remarks.assume(f"row {row[0].row}, `{text}`, is a title (--skip, --title)")
    rows = rows[count:]

    grid = _rectangle(rows, where)
    has_header = sheet.has_header if choices.header is None else choices.header
    if has_header is None:
        has_header = _is_header(grid) if len(grid[0]) > 1 else _is_list_heading(grid, stem, sheet, remarks)
        first = f"row {rows[0][0].row} holds the headings (--no-header)"
        remarks.assume(first if has_header else "there are no headings (--header)")
    headings = [cell.text for cell in grid[0]] if has_header else [""] * len(grid[0])
    body = [row for row in grid[1:] if [cell.text for cell in row] != headings] if has_header else grid
    if len(body) < len(grid) - 1:
        remarks.assume("the headings that are repeated further down are left out")
    if not body:
        raise Fault.at(
            "bad-sheet", "this sheet has headings and no rows", where, "if that line is a row, give `--no-header`"
        )
    if has_header and choices.header is None:
        _refuse_long_rows(rows)

    headings, body = _unfolded(headings, body, remarks)
    headings, body = _with_rolls_first(headings, body)
    headings, body = _with_ends_joined(headings, body, remarks)
    units = [""] * len(headings)
    if not choices.all_rows:
        units = _take_units(body, remarks) if has_header else units
        preamble += _take_totals_and_notes(body, headings, remarks)
    return TableLayout(preamble, headings, [list(column) for column in zip(*body)], units, count > 0)


def _without_empty_rows(sheet: list[list[Cell]], remarks: Remarks) -> list[list[Cell]]:
    rows = [row for row in sheet if any(cell.text for cell in row)]
    empty = len(sheet) - len(rows)
    if empty:
        remarks.assume("1 empty row is left out" if empty == 1 else f"{empty} empty rows are left out")
    return rows


def _rectangle(rows: list[list[Cell]], where: Span) -> list[list[Cell]]:
    """The rows without the columns that are empty throughout, and with the short rows filled out."""
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell.text})
    # One very long row among many short ones would make a huge grid out of a small file.
    if len(rows) * len(used) > 4 * sum(map(len, rows)) + 1_000:
        raise Fault.at("bad-sheet", "the rows of this sheet are too unlike to make one table", where)
    return [
        [row[at] if at < len(row) else Cell("", row[0].row, row[0].column + at, row[-1].span) for at in used]
        for row in rows
    ]


def _is_list_heading(rows: list[list[Cell]], stem: str, sheet: Sheet, remarks: Remarks) -> bool:
    """One column shows no change of kind under its heading, so the first line is an entry unless it plainly is not."""
    first = rows[0][0]
    dice = dice_in(first.text) if re.match(r"(?i)(?:roll )?\d*[dк]\d", first.text) else None
    is_name = first.text.casefold().rstrip("s") == stem.replace("_", " ").casefold().rstrip("s")
    if len(rows) > 1 and (dice == f"1d{len(rows) - 1}" or is_name or _LIST_HEADINGS.fullmatch(first.text)):
        return True
    is_one_over = len(rows) - 1 in (4, 6, 8, 10, 12, 20, 100)
    if is_one_over or sheet.is_free_form or first.span.file.path.lower().endswith((".csv", ".tsv")):
        hint = "give `--header` if it is a heading, or `--no-header` if it is not"
        remarks.doubt(f"the first line, `{first.text}`, is taken for an entry", first.span, hint)
    return False


def _unfolded(headings: list[str], body: list[list[Cell]], remarks: Remarks) -> tuple[list[str], list[list[Cell]]]:
    """A book prints a long table in runs side by side, each under the same headings."""
    width = next((at for at, heading in enumerate(headings) if at and heading == headings[0]), 0)
    if width < 2 or not is_roll_heading(headings[0]) or headings != headings[:width] * (len(headings) // width):
        return headings, body
    remarks.assume(f"its {len(headings) // width} runs under the same headings are one table")
    runs = (row[start : start + width] for start in range(0, len(headings), width) for row in body)
    return headings[:width], [run for run in runs if _filled(run)]


def _with_rolls_first(headings: list[str], body: list[list[Cell]]) -> tuple[list[str], list[list[Cell]]]:
    """For a column that is headed by dice alone, and is not the first."""
    at = next((at for at, heading in enumerate(headings) if has_dice(heading) and _holds_figures(body, at)), 0)
    if not at or _holds_figures(body, 0):
        return headings, body
    order = [at, *(other for other in range(len(headings)) if other != at)]
    return [headings[place] for place in order], [[row[place] for place in order] for row in body]


def _with_ends_joined(
    headings: list[str], body: list[list[Cell]], remarks: Remarks
) -> tuple[list[str], list[list[Cell]]]:
    """For a roll whose first and last number have a column each."""
    if len(headings) < 3 or not _FROM_AND_TO.fullmatch("|".join(headings[:2])):
        return headings, body
    ends = [(read_number(row[0].text), read_number(row[1].text)) for row in body]
    if [low for low, _ in ends] != [1, *((high or 0) + 1 for _, high in ends[:-1])] or _measure_in(headings[0]):
        return headings, body
    remarks.assume(f"`{headings[0]}` and `{headings[1]}` are the ends of each row's range")
    return ["Range", *headings[2:]], [[row[0]._replace(text=f"{row[0].text}-{row[1].text}"), *row[2:]] for row in body]


def _measure_in(heading: str) -> bool:
    """As in "Level from", where "Roll from" names none."""
    return " " in heading and not is_roll_heading(heading)


def _take_units(body: list[list[Cell]], remarks: Remarks) -> list[str]:
    """Takes out a first row that has no name, and only a short word over each column of figures."""
    first, rest = body[0], body[1:]
    said = [
        (at, cell.text)
        for at, cell in enumerate(first)
        if cell.text and (at or not re.match(r"(?i)\(?unit", cell.text))
    ]
    over_figures = all(
        at and len(text) <= 12 and not re.search(r"\d", text) and _holds_figures(rest, at) for at, text in said
    )
    if not rest or not said or not over_figures:
        return [""] * len(first)
    what = f"row {first[0].row}, `{' '.join(text for _, text in said)}`, is taken for the units, and joins the headings"
    remarks.doubt(what, first[said[0][0]].span, "to keep it as a row, give `--all-rows`")
    del body[0]
    return [cell.text.strip("()[]") if at else "" for at, cell in enumerate(first)]


def _holds_figures(rows: Sequence[Sequence[Cell]], at: int) -> bool:
    texts = [row[at].text for row in rows[:200] if row[at].text]
    return sum(map(is_figure, texts)) * 2 > len(texts)


def _take_totals_and_notes(body: list[list[Cell]], headings: list[str], remarks: Remarks) -> list[str]:
    """Takes them out from under the rows, and gives the notes."""
    notes: list[str] = []
    while len(body) > 1 and len(headings) > 1:
        last, rest = body[-1], body[:-1]
        first = next(cell for cell in last if cell.text)
        is_note = _filled(last) == 1 and first is last[0] and not is_figure(first.text)
        if _is_totals(last, rest):
            said = " ".join(cell.text for cell in last if cell.text)
            what = f"row {first.row}, `{said}`, is taken for totals, and left out"
            remarks.doubt(what, first.span, "to keep it as a row, give `--all-rows`")
        elif is_note and (_holds_figures(rest, 0) or first.text.startswith(("*", "†", "Note"))):
            remarks.assume(f"row {first.row}, `{first.text[:40]}`, is a note under the table (--all-rows)")
            notes.insert(0, first.text)
        else:
            break
        body.pop()
    return notes


def _is_totals(row: list[Cell], rest: list[list[Cell]]) -> bool:
    """It is called so and has only figures, or has no name and adds a column up."""
    words = [cell.text for cell in row if cell.text and not is_figure(cell.text.rstrip("%"))]
    if len(words) == 1 and _TOTALS.fullmatch(words[0]):
        return _filled(row) > 1
    if words or row[0].text or len(rest) < 2:
        return False

    return any(cell.text and _value(cell) == sum(_value(each[at]) for each in rest) for at, cell in enumerate(row))


def _value(cell: Cell) -> Exact:
    return read_number(as_number(cell.text, None) or "0") or 0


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
    # Its other headings may be numbers, where the first plainly is one.
    if (
        not is_figure(first[0].text)
        and first[0].text
        and all(is_figure(row[0].text) for row in rest if _filled(row) > 1)
    ):
        return True
    if is_roll_heading(first[0].text) and not any(has_dice(row[0].text) for row in rest if row):
        return True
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
