"""Finds the several tables of one sheet, one under another or side by side."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from .columns import is_figure
from .rolls import is_roll_heading
from .sheet import Cell, Remarks, Sheet

Rows = Sequence[Sequence[Cell]]


def split(sheet: Sheet, remarks: Remarks) -> list[Sheet]:
    parts = [rows for block in _side_by_side(sheet.rows) for rows in _stacked(block)]
    if len(parts) < 2:
        return [sheet]
    starts = [next(cell.name for row in rows for cell in row if cell.text) for rows in parts]
    remarks.assume(f"there are {len(parts)} tables, which start at {', '.join(starts)} (--one-table, --table)")
    return [sheet._replace(rows=[list(row) for row in rows]) for rows in parts]


def _texts(row: Sequence[Cell]) -> list[str]:
    return [cell.text for cell in row if cell.text]


def _side_by_side(rows: Rows) -> list[Rows]:
    """An empty column parts two tables if the one after it starts with rolls of its own, or is of another length."""
    used = sorted({cell.column for row in rows for cell in row if cell.text})
    groups = [[column for _, column in run] for _, run in groupby(enumerate(used), lambda pair: pair[1] - pair[0])]
    if len(groups) < 2 or any(len(group) < 2 for group in groups):
        return [rows]
    blocks: list[Rows] = [[row[group[0] - 1 : group[-1]] for row in rows] for group in groups]
    tops = [next(row for row in block if len(_texts(row)) > 1 or row is block[-1]) for block in blocks]
    if len({tuple(_texts(top)) for top in tops}) == 1 and not _starts_again(blocks):
        return [rows]  # one table, folded into runs
    lengths = {sum(1 for row in block if _texts(row)) for block in blocks}
    has_rolls = all(top and is_roll_heading(top[0].text) for top in tops[1:])
    return blocks if has_rolls or _starts_again(blocks) or max(lengths) - min(lengths) > 1 else [rows]


def _starts_again(blocks: Sequence[Rows]) -> bool:
    firsts = [next((row[0].text for row in block if row and is_figure(row[0].text)), "") for block in blocks]
    return all(first.lstrip("0").partition("-")[0].partition("–")[0] == "1" for first in firsts)


def _stacked(rows: Rows) -> list[Rows]:
    starts, seen_data, has_title = [0], False, False
    filled = [index for index, row in enumerate(rows) if _texts(row)]
    if not filled or max(len(_texts(row)) for row in rows) < 2:
        return [rows]
    headings: list[str] = []
    for place, index in enumerate(filled):
        row, after = rows[index], [rows[at] for at in filled[place + 1 : place + 4]]
        follows_gap = place > 0 and filled[place - 1] < index - 1
        if seen_data and _starts_table(row, after, follows_gap, has_title, headings):
            starts.append(index)
            seen_data, headings = False, []
        if _is_title(row) and not headings:
            has_title = True
        elif not headings and not any(map(is_figure, _texts(row))):
            headings = _texts(row)
        else:
            seen_data, headings = True, headings or [""]
    return [rows[start:end] for start, end in zip(starts, [*starts[1:], len(rows)])]


def _is_title(row: Sequence[Cell]) -> bool:
    texts = _texts(row)
    return len(texts) == 1 and not is_figure(texts[0])


def _starts_table(row: Sequence[Cell], after: Rows, follows_gap: bool, has_title: bool, headings: list[str]) -> bool:
    if not after:
        return False
    if _is_title(row):
        has_headings = len(after) > 1 and _is_headings(after[0], after[1:])
        is_all_words = len(after) > 1 and not any(is_figure(text) for each in after for text in _texts(each))
        return has_headings or _counts_from_one(after[0]) or (follows_gap and has_title and is_all_words)
    if _is_headings(row, after):
        # A long table may only repeat its headings.
        return _counts_from_one(after[0]) or (follows_gap and _texts(row) != headings)
    return follows_gap and _counts_from_one(row)


def _counts_from_one(row: Sequence[Cell]) -> bool:
    first = _texts(row)[0].replace("–", "-")
    return len(_texts(row)) > 1 and first.lstrip("0").partition("-")[0] == "1"


def _is_headings(row: Sequence[Cell], after: Rows) -> bool:
    """Words, over a column of figures."""
    if not row or (any(map(is_figure, _texts(row))) and not is_roll_heading(row[0].text)):
        return False
    body = [each for each in after if not _is_title(each)][:2]
    columns = range(min((len(each) for each in body), default=0))
    over_figures = [at for at in columns if all(is_figure(each[at].text) for each in body)]
    return len(_texts(row)) > 1 and any(at == 0 or (at < len(row) and len(row[at].text) > 1) for at in over_figures)
