"""Sheets as `templates/sheet.typ` takes them. In a book they have pages of their own, after the chapters."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from ....wording.words import Words
from ...document import Page
from ...sheets.parts import Sheet

Inline: TypeAlias = Callable[[Words], list[list[str]]]


def sheet_pointer(sheet: Sheet, inline: Inline) -> dict[str, Any]:
    """What stands in its chapter."""
    return {"kind": "sheet", "text": inline(sheet.summary)}


def sheets_on(pages: Sequence[Page], inline: Inline) -> list[dict[str, Any]]:
    return []
