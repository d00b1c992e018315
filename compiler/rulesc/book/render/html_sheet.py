"""A sheet as HTML, for `templates/sheet.css`."""

from __future__ import annotations

from collections.abc import Callable

from ...wording.words import Words
from ..sheets.parts import Sheet


def html_sheet(sheet: Sheet, inline: Callable[[Words], str]) -> str:
    return f'<div class="sheet">{inline(sheet.summary)}</div>'
