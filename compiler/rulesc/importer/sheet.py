"""A spreadsheet's cells as text, and the options that override what an import would guess."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from ..diagnostics import Fault, Report, Span
from ..source.files import LARGEST_FILE

# Each row counts as one more.
MOST_CELLS = 900_000
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\ufeff\ufffe\uffff\ud800-\udfff]")


class Cell(NamedTuple):
    """`row` and `column` count from 1. All after `span` is known only of a workbook's cells.

    `figure` and `unit` are the two parts of a number that is shown with a unit. A copy is part of a merged cell.
    """

    text: str
    row: int
    column: int
    span: Span
    is_date: bool = False
    figure: str = ""
    unit: str = ""
    is_copy: bool = False

    @property
    def name(self) -> str:
        letters, rest = "", self.column
        while rest:
            rest, letter = divmod(rest - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.row}"

    def fault(self, message: str, hint: str | None = None) -> Fault:
        return Fault.at("bad-sheet", f"cell {self.name} {message}", self.span, hint)


class ImportOptions(NamedTuple):
    """None leaves a matter to be guessed. `key` is "none", "by" or dice; `types` is by heading or letter."""

    id: str | None = None
    title: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    skip: int | None = None
    header: bool | None = None
    decimal: str | None = None
    key: str | None = None
    names: str | None = None
    types: tuple[tuple[str, str], ...] = ()
    all_sheets: bool = False
    table: int | None = None
    one_table: bool = False
    as_list: bool = False
    bounds: str | None = None
    weights: str | None = None
    results: bool = False
    hidden: bool = False
    all_rows: bool = False
    raw_numbers: bool = False
    trust_formulas: bool = False


class Sheet(NamedTuple):
    """Rows of cells, with what their file says of them. `has_header` is None where it does not say.

    `mark` is the decimal mark, if it is known, and `dice` are those that the file gives apart from its headings.
    """

    rows: list[list[Cell]]
    title: str = ""
    notes: tuple[str, ...] = ()
    has_header: bool | None = None
    mark: str | None = None
    dice: str | None = None
    # Whether it may hold titles, or several tables. A reader that knows where its table is has left those out.
    is_free_form: bool = True


class Remarks:
    """What an import tells its user: the plain guesses, and as warnings, the doubtful ones."""

    def __init__(self, report: Report) -> None:
        self.assumed: list[str] = []
        self._report = report

    def assume(self, what: str) -> None:
        self.assumed.append(what)

    def doubt(self, what: str, span: Span, hint: str) -> None:
        self._report.warn("doubtful-sheet", what, span, hint)


def check_size(cells: int, rows: int, characters: int, where: Span) -> None:
    """Before any slow work: would the chapter be within the limits on a YAML file? Each cell is a key and a value."""
    if cells + rows > MOST_CELLS or characters > LARGEST_FILE:
        message = (
            f"this sheet has more than {MOST_CELLS:,} cells, or would come to over {LARGEST_FILE // 2**20} MiB of YAML"
        )
        raise Fault.at("limit", message, where, "split it into several")


def tidied(text: str) -> str:
    """On one line, with ordinary spaces."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())
