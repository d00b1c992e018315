"""Reads Excel's old binary workbooks."""

from __future__ import annotations

import io
from functools import partial
from typing import Any

import xlrd

from ...diagnostics import Span
from ..sheet import check_size
from .formats import content_of
from .worksheet import Content, Tab, Worksheet


def xls_tabs(data: bytes, where: Span) -> list[Tab]:
    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    return [Tab(sheet.name, not sheet.visibility, partial(_page, book, sheet, where)) for sheet in book.sheets()]


def _page(book: Any, sheet: Any, where: Span) -> Worksheet:
    """xlrd counts from 0, and leaves the last of a range out."""
    check_size(sum(map(sheet.row_len, range(sheet.nrows))), sheet.nrows, 0, where)
    page = Worksheet(
        merged=[((top + 1, left + 1), (bottom, right)) for top, bottom, left, right in sheet.merged_cells],
        hidden_rows={row + 1 for row, details in sheet.rowinfo_map.items() if details.hidden},
        hidden_columns={column + 1 for column, details in sheet.colinfo_map.items() if details.hidden},
    )
    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            if cell.ctype not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                page.cells[row + 1, column + 1] = _content(book, cell)
    return page


def _content(book: Any, cell: Any) -> Content:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        error = xlrd.error_text_from_code.get(cell.value, "#VALUE!")
        return Content(error, error, is_error=True)
    if cell.ctype == xlrd.XL_CELL_DATE:
        return content_of(xlrd.xldate_as_datetime(cell.value, book.datemode), None)
    number_format = book.format_map.get(book.xf_list[cell.xf_index].format_key)
    value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
    return content_of(value, number_format.format_str if number_format else None)
