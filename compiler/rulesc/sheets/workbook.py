"""Reads one sheet of an xlsx workbook."""

from __future__ import annotations

import io
import warnings
import zipfile
from datetime import date, datetime, time
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl import Workbook

from ..diagnostics import Fault, did_you_mean, listing
from ..source.decoding import nowhere
from ..syntax.numbers import write_number
from .sheet import MOST_CELLS, Cell, Choices, tidied

LARGEST_UNPACKED = 32 * 2**20


def read_workbook(path: Path, data: bytes, choices: Choices, assumed: list[str]) -> tuple[list[list[Cell]], str]:
    """The cells, and the sheet's name."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                message = f"this workbook unpacks to more than {LARGEST_UNPACKED // 2**20} MiB"
                raise Fault.at("limit", message, nowhere(path), "save the one sheet as CSV")
            has_formulas = any(b"</f>" in archive.read(name) for name in archive.namelist() if "worksheets/" in name)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they are about styles and extensions, which are not read
            name, rows = _chosen(
                path, openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True), choices, assumed
            )
            if has_formulas:
                _check_formulas(rows, _cells(path, openpyxl.load_workbook(io.BytesIO(data), read_only=True)[name]))
        return rows, name
    except Fault:
        raise
    except Exception:  # noqa: BLE001 - a damaged workbook can fail in any way inside the library
        raise Fault.at(
            "bad-sheet", "this is not a workbook that can be read", nowhere(path), "save it as xlsx or CSV"
        ) from None


def _chosen(path: Path, book: Workbook, choices: Choices, assumed: list[str]) -> tuple[str, list[list[Cell]]]:
    sheets = {sheet.title: sheet for sheet in book.worksheets}
    if (wanted := choices.sheet) is not None:
        by_number = {str(number): name for number, name in enumerate(sheets, 1)}
        name = wanted if wanted in sheets else by_number.get(wanted)
        if name is None:
            raise Fault.at(
                "bad-sheet",
                f"there is no sheet `{wanted}`",
                nowhere(path),
                did_you_mean(wanted, sheets, "the sheets are"),
            )
        return name, _cells(path, sheets[name])
    for name, sheet in sheets.items():
        rows = _cells(path, sheet) if sheet.sheet_state == "visible" else []
        if any(cell.text for row in rows for cell in row):
            others = [other for other in sheets if other != name]
            if others:
                assumed.append(f"the sheet is `{name}`, and not {listing(others, 'or')} (--sheet)")
            return name, rows
    return "", []


def _cells(path: Path, sheet: Any) -> list[list[Cell]]:
    """`sheet` is openpyxl's read-only kind, whose methods its type stubs lack."""
    sheet.reset_dimensions()  # what a file says of its own size is often wrong
    span, rows, count = nowhere(path), [], 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        count += len(values) or 1
        if count > MOST_CELLS:
            raise Fault.at("limit", f"this sheet has more than {MOST_CELLS:,} cells", span)
        rows.append(
            [
                Cell(_text(value), number, column, span, isinstance(value, date))
                for column, value in enumerate(values, 1)
            ]
        )
    return rows


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return _float_text(value)
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return tidied(str(value))


def _float_text(value: float) -> str:
    if len(repr(value)) > 15:
        # It may be what a formula such as =1/3 came to.
        fraction = Fraction(value).limit_denominator(100)
        if abs(value - fraction) < 1e-14:
            return write_number(fraction)
    # A spreadsheet shows fifteen digits, and what lies past them is noise.
    return format(Decimal(f"{value:.15g}"), "f")


def _check_formulas(values: list[list[Cell]], formulas: list[list[Cell]]) -> None:
    for value_row, formula_row in zip(values, formulas):
        for value, formula in zip(value_row, formula_row):
            has_no_result = not value.text or value.text.startswith("#")
            may_be_blank = '""' in formula.text
            if formula.text.startswith("=") and has_no_result and not may_be_blank:
                hint = "open the workbook in a spreadsheet program, and save it again"
                raise value.fault("holds a formula with no result saved", hint)
