"""Reads xlsx, in its usual and its strict form."""

from __future__ import annotations

import io
import zipfile
from functools import partial
from typing import Any
from xml.etree import ElementTree

import openpyxl
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape

from ...diagnostics import Span
from ..sheet import check_size
from .formats import content_of
from .worksheet import Tab, Worksheet

_MOST_COLUMNS = 16_384
# The strict form differs only in these names, which are all that keeps openpyxl from reading it.
_USUAL_NAMES = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": b"http://schemas.openxmlformats.org/spreadsheetml/2006/main",
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": (
        b"http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
    b' conformance="strict"': b"",
    b' dateCompatibility="0"': b"",
}


def xlsx_tabs(archive: zipfile.ZipFile, where: Span) -> list[Tab]:
    parts = {name: _in_usual_form(archive.read(name)) for name in archive.namelist()}
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as usual:
        for name, data in parts.items():
            usual.writestr(name, data)
    book = openpyxl.load_workbook(copy, read_only=True, data_only=True)
    awaits = any(b'fullCalcOnLoad="1"' in data for name, data in parts.items() if name.endswith("workbook.xml"))
    return [
        Tab(sheet.title, sheet.sheet_state == "visible", partial(_page, sheet, parts, awaits, where))
        for sheet in book.worksheets
    ]


def _in_usual_form(data: bytes) -> bytes:
    for strict, usual in _USUAL_NAMES.items():
        data = data.replace(strict, usual)
    return data


def _page(sheet: Any, parts: dict[str, bytes], awaits_calculation: bool, where: Span) -> Worksheet:
    """`sheet` is openpyxl's read-only kind, whose methods its type stubs lack."""
    xml = parts[sheet._worksheet_path]
    check_size(xml.count(b"</c>"), xml.count(b"</row>"), 0, where)
    page = _layout_of(xml)
    page.awaits_calculation = awaits_calculation
    sheet.reset_dimensions()  # what a file says of its own size is often wrong
    count = 0
    for cells in sheet.iter_rows():
        count += len(cells)
        check_size(count // 4, 0, 0, where)  # most of these may be empty
        for cell in cells:
            if cell.value is not None:
                value = unescape(cell.value) if isinstance(cell.value, str) else cell.value
                content = content_of(value, cell.number_format)
                page.cells[cell.row, cell.column] = content._replace(is_error=cell.data_type == "e")
    return page


def _layout_of(xml: bytes) -> Worksheet:
    """What openpyxl tells only of a workbook that it holds whole, which a hostile one could make enormous."""
    page = Worksheet()
    for _, element in ElementTree.iterparse(io.BytesIO(xml)):
        tag, is_hidden = element.tag.rpartition("}")[2], element.get("hidden") in ("1", "true")
        if tag == "c" and element.find("{*}f") is not None and element.get("r"):
            result = element.findtext("{*}v")
            # A formula that gives empty text is marked as giving text.
            page.formulas[coordinate_to_tuple(element.attrib["r"])] = result or (
                "" if element.get("t") == "str" else None
            )
        elif tag == "row":
            if is_hidden:
                page.hidden_rows.add(int(element.attrib["r"]))
            element.clear()
        elif tag == "col" and is_hidden:
            page.hidden_columns.update(
                range(int(element.attrib["min"]), min(int(element.attrib["max"]), _MOST_COLUMNS) + 1)
            )
        elif tag == "mergeCell":
            left, top, right, bottom = range_boundaries(element.attrib["ref"])
            if left and top and right and bottom:
                page.merged.append(((top, left), (bottom, right)))
    return page
