"""A spreadsheet's cells as text, and the options that override what an import would guess."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from ..diagnostics import Fault, Span

MOST_CELLS = 1_000_000
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\ufeff\ufffe\uffff\ud800-\udfff]")


class Cell(NamedTuple):
    """`row` and `column` count from 1. `is_date` is for a workbook's cell that holds one."""

    text: str
    row: int
    column: int
    span: Span
    is_date: bool = False

    @property
    def name(self) -> str:
        letters, rest = "", self.column
        while rest:
            rest, letter = divmod(rest - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.row}"

    def fault(self, message: str, hint: str | None = None) -> Fault:
        return Fault.at("bad-sheet", f"cell {self.name} {message}", self.span, hint)


class Choices(NamedTuple):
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


def tidied(text: str) -> str:
    """On one line, with ordinary spaces."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())
