"""A sheet in ordinary blocks, for where nothing can be drawn."""

from __future__ import annotations

from ..document import PageBlock, Paragraph
from .parts import Sheet


def typed(sheet: Sheet) -> list[PageBlock]:
    return [Paragraph(sheet.summary)]
