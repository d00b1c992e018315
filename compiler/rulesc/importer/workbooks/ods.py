"""Reads OpenDocument spreadsheets, which save each cell's text as it is shown."""

from __future__ import annotations

import re
import zipfile
from functools import partial
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ...diagnostics import Span
from ..sheet import check_size, tidied
from .formats import content_of
from .worksheet import Content, Tab, Worksheet

_MOST_COLUMNS = 16_384


def ods_tabs(archive: zipfile.ZipFile, where: Span) -> list[Tab]:
    root = ElementTree.fromstring(archive.read("content.xml"))
    hidden_styles = {
        _get(style, "name")
        for style in root.findall(".//{*}style")
        if any(_get(part, "display") == "false" for part in style.findall("{*}table-properties"))
    }
    return [
        Tab(_get(table, "name"), _get(table, "style-name") not in hidden_styles, partial(_page, table, where))
        for table in root.findall(".//{*}spreadsheet/{*}table")
    ]


def _get(element: Element, name: str) -> str:
    """An attribute, in whatever namespace."""
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")


def _count(element: Element, name: str) -> int:
    return max(int(_get(element, f"number-{name}") or 1), 1)


def _is_hidden(element: Element) -> bool:
    return _get(element, "visibility") in ("collapse", "filter")


def _page(table: Element, where: Span) -> Worksheet:
    page, column, row = Worksheet(), 1, 1
    for element in table.findall(".//{*}table-column"):
        end = min(column + _count(element, "columns-repeated"), _MOST_COLUMNS)
        page.hidden_columns.update(range(column, end) if _is_hidden(element) else ())
        column = end
    for element in table.findall(".//{*}table-row"):
        repeats, column = _count(element, "rows-repeated"), 1
        for cell in element:
            content, width = _content(cell), _count(cell, "columns-repeated")
            # An empty row is repeated a million times to fill the sheet, so only full cells are gone through.
            if content.shown or _get(cell, "formula"):
                check_size(len(page.cells) + repeats * width, row + repeats, 0, where)
                for place in ((row + down, column + across) for down in range(repeats) for across in range(width)):
                    page.cells[place] = content
                    page.hidden_rows.update([place[0]] if _is_hidden(element) else [])
                    if _get(cell, "formula"):
                        page.formulas[place] = content.stored if len(cell) or _get(cell, "value-type") else None
                last = (row + _count(cell, "rows-spanned") - 1, column + _count(cell, "columns-spanned") - 1)
                page.merged += [((row, column), last)] if last != (row, column) else []
            column += width
        row += repeats
    return page


def _text_in(element: Element) -> str:
    """Spaces, tabs and line breaks are elements of their own."""
    inside = "".join(_text_in(part) + (part.tail or "") for part in element)
    is_space = element.tag.rpartition("}")[2] in ("s", "tab", "line-break")
    return " " if is_space else (element.text or "") + inside


def _content(cell: Element) -> Content:
    shown = tidied(" ".join(map(_text_in, cell.findall("{*}p"))))
    kinds = [value for key, value in cell.items() if key.endswith("}value-type")]
    if "error" in kinds or (_get(cell, "formula") and re.fullmatch(r"#\S+|Err:\d+", shown)):
        return Content(shown, shown, is_error=True)
    if "boolean" in kinds:
        return content_of(_get(cell, "boolean-value") == "true", None)
    if "date" in kinds:
        return Content(shown or _get(cell, "date-value"), _get(cell, "date-value"), is_date=True)
    if not _get(cell, "value"):
        return Content(shown, shown)
    value = float(_get(cell, "value"))
    stored = content_of(value, None).stored
    figure = re.fullmatch(r"([-+−]?)(\d[\d., ]*)", shown)
    if not figure or re.match(r"0\d", figure[2]):
        return Content(shown or stored, stored)
    # The marks are those of the writer's language, so the figure is shown afresh, to as many places.
    digits, whole = re.sub(r"\D", "", figure[2]), str(int(abs(value)))
    places = max(len(digits) - len(whole), 0)
    return content_of(value, "General" if places > 8 else "0." + "0" * places if places else "0")
