"""Chooses the sheets of a workbook, and makes cells of what each one shows."""

from __future__ import annotations

import io
import re
import warnings
import zipfile

from ...diagnostics import Fault, SourceFile, Span, did_you_mean, listing
from ...syntax.numbers import read_number
from ..sheet import Cell, ImportOptions, Remarks, Sheet, check_size
from .ods import ods_tabs
from .worksheet import Content, Place, Tab, Worksheet
from .xls import xls_tabs
from .xlsx import xlsx_tabs

LARGEST_UNPACKED = 32 * 2**20
_WITH_UNIT = re.compile(r"(-?)([^\d\s-]*) ?([-+]?[\d.]+) ?([^\d%]*)")


def read_workbook(data: bytes, where: Span, choices: ImportOptions, remarks: Remarks) -> list[Sheet]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they are about styles and extensions, which are not read
            pages = _chosen(_tabs(data, where), where, choices, remarks)
    except Fault:
        raise
    except Exception:  # noqa: BLE001 - a damaged workbook can fail in any way inside the libraries
        raise Fault.at(
            "bad-sheet", "this is not a workbook that can be read", where, "save it as xlsx or CSV"
        ) from None
    sheets = []
    for name, page in pages.items():
        span = Span(SourceFile(f"{where.file.path}, sheet {name}", "")) if len(pages) > 1 else where
        title = "" if re.fullmatch(r"(?:Sheet|Лист) ?\d*", name) else name
        sheets.append(Sheet(_PageReader(page, span, choices, remarks).rows(), title, mark="."))
    return sheets


def _tabs(data: bytes, where: Span) -> list[Tab]:
    if not data.startswith(b"PK"):
        return xls_tabs(data, where)
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
        message = f"this workbook unpacks to more than {LARGEST_UNPACKED // 2**20} MiB"
        raise Fault.at("limit", message, where, "save the one sheet as CSV")
    return ods_tabs(archive, where) if "content.xml" in archive.namelist() else xlsx_tabs(archive, where)


def _chosen(tabs: list[Tab], where: Span, choices: ImportOptions, remarks: Remarks) -> dict[str, Worksheet]:
    by_name = {tab.name: tab for tab in tabs}
    if (wanted := choices.sheet) is not None:
        tab = by_name.get(wanted) or {str(number): tab for number, tab in enumerate(tabs, 1)}.get(wanted)
        if tab is None:
            hint = did_you_mean(wanted, by_name, "the sheets are")
            raise Fault.at("bad-sheet", f"there is no sheet `{wanted}`", where, hint)
        return {tab.name: tab.read()}
    pages: dict[str, Worksheet] = {}
    left_out = []
    for tab in tabs:
        if (pages and not choices.all_sheets) or not (tab.is_visible or choices.hidden):
            left_out.append(tab.name)
        elif (page := tab.read()).cells or page.formulas:
            pages[tab.name] = page
    if left_out:
        hint = "name one with `--sheet`, or take them all with `--all-sheets`, and hidden ones with `--hidden`"
        remarks.doubt(f"these sheets are left out: {listing(left_out)}", where, hint)
    return pages


class _PageReader:
    def __init__(self, page: Worksheet, span: Span, choices: ImportOptions, remarks: Remarks) -> None:
        self._page = page
        self._span = span
        self._choices = choices
        self._remarks = remarks

    def rows(self) -> list[list[Cell]]:
        self._check_formulas()
        cells = {place: self._cell(place, content) for place, content in self._page.cells.items() if content.shown}
        self._copy_merged(cells)
        hidden_rows = self._leave_out_hidden(cells)
        self._check_values(cells)
        widths: dict[int, int] = {}
        for row, column in cells:
            widths[row] = max(widths.get(row, 0), column)
        check_size(sum(widths.values()) // 4, len(widths), 0, self._span)
        return [
            [
                cells.get((row, column)) or Cell("", row, column, self._span)
                for column in range(1, widths.get(row, 0) + 1)
            ]
            for row in range(1, max(widths, default=0) + 1)
            if row not in hidden_rows
        ]

    def _cell(self, place: Place, content: Content) -> Cell:
        text = content.stored if self._choices.raw_numbers else content.shown
        cell = Cell(text, *place, self._span, content.is_date)
        found = _WITH_UNIT.fullmatch(text) if text != content.stored and not content.is_date else None
        if found and (found[2] or found[4]):
            return cell._replace(figure=found[1] + found[3], unit=(found[2] or found[4]).strip())
        return cell

    def _check_formulas(self) -> None:
        formulas = self._page.formulas
        hint = "open the workbook in a spreadsheet program, and save it again"
        for place, result in sorted(formulas.items()):
            if result is None:
                raise Cell("", *place, self._span).fault("holds a formula with no result saved", hint)
        if formulas and set(formulas.values()) == {"0"} and not self._choices.trust_formulas:
            first = Cell("", *min(formulas), self._span)
            what = "holds a formula whose saved result is 0, as all of them are, so they were likely never worked out"
            hint += "; if they are right, give `--trust-formulas`"
            if self._page.awaits_calculation:
                raise first.fault(what, hint)
            self._remarks.doubt(f"cell {first.name} {what}", self._span, hint)

    def _copy_merged(self, cells: dict[Place, Cell]) -> None:
        """A merged cell stands for all that it covers, except for a title that is alone in its row."""
        last_row, last_column = (max((place[side] for place in cells), default=0) for side in (0, 1))
        in_row: dict[int, int] = {}
        for row, _ in cells:
            in_row[row] = in_row.get(row, 0) + 1
        for (top, left), (bottom, right) in self._page.merged:
            first = cells.get((top, left))
            if first is None or (in_row[top] == 1 and right > left):
                continue
            rows, columns = range(top, min(bottom, last_row) + 1), range(left, min(right, last_column) + 1)
            check_size(len(cells) + len(rows) * len(columns), 0, 0, self._span)
            for place in ((row, column) for row in rows for column in columns):
                cells.setdefault(place, first._replace(row=place[0], column=place[1], is_copy=place[0] > top))

    def _leave_out_hidden(self, cells: dict[Place, Cell]) -> set[int]:
        """Gives the rows that are."""
        if self._choices.hidden:
            return set()
        rows = sorted({row for row, _ in cells} & self._page.hidden_rows)
        columns = sorted({column for _, column in cells} & self._page.hidden_columns)
        names = [f"row {row}" for row in rows] + [f"column {Cell('', 1, at, self._span).name[:-1]}" for at in columns]
        if names:
            self._remarks.doubt(
                f"what is hidden is left out: {', '.join(names)}", self._span, "to keep it, give `--hidden`"
            )
        for row, column in list(cells):
            if row in self._page.hidden_rows or column in self._page.hidden_columns:
                del cells[row, column]
        return self._page.hidden_rows

    def _check_values(self, cells: dict[Place, Cell]) -> None:
        rounded = []
        for place, cell in sorted(cells.items()):
            content = self._page.cells.get(place)
            if content and content.is_error:
                raise cell.fault(f"holds the spreadsheet's error `{cell.text}`", "correct it, and save again")
            if content and cell.text != content.stored:
                shown = read_number(cell.figure or cell.text)
                if shown is not None and shown != read_number(content.stored):
                    rounded.append(f"{cell.name} holds {content.stored} and shows {cell.text}")
        if rounded:
            more = f", like {len(rounded) - 1} more" if len(rounded) > 1 else ""
            what = f"numbers are taken as they are shown: cell {rounded[0]}{more}"
            self._remarks.doubt(what, self._span, "to take them as they are stored, give `--raw-numbers`")
