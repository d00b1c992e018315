"""Sheets as `templates/sheet.typ` takes them. In a book they have pages of their own, after the chapters."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from ....wording.words import Piece, Words
from ...document import Aside, Listing, Page, PageBlock, Section
from ...sheets.parts import Ruled, Sheet, formulas_in

Inline: TypeAlias = Callable[[Words], list[list[str]]]
# Typst lets a word run out of its box, so a long one is given places to break.
_LONG_WORD = re.compile(r"\S{25,}")


def sheet_pointer(sheet: Sheet, inline: Inline) -> dict[str, Any]:
    """What stands in its chapter."""
    return {"kind": "sheet", "text": inline(sheet.summary), "target": _label(sheet), "page": sheet.phrases["page"]}


def sheets_on(pages: Sequence[Page], inline: Inline) -> list[dict[str, Any]]:
    sheets = {sheet.rule: sheet for page in pages for sheet in _sheets_in(page.blocks)}
    return [_as_data(sheet, inline) | {"label": _label(sheet)} for sheet in sheets.values()]


def _label(sheet: Sheet) -> str:
    return f"sheet-{sheet.rule}"


def _sheets_in(blocks: Iterable[PageBlock]) -> Iterator[Sheet]:
    for block in blocks:
        if isinstance(block, Sheet):
            yield block
        elif isinstance(block, Section | Aside):
            yield from _sheets_in(block.blocks)
        elif isinstance(block, Listing):
            yield from _sheets_in(inner for item in block.items for inner in item)


def _as_data(part: Any, inline: Inline) -> Any:
    if isinstance(part, str):
        return _LONG_WORD.sub(lambda found: "\u200b".join(re.findall(".{1,5}", found[0])), part)
    if hasattr(part, "_fields"):
        data = {name: _as_data(each, inline) for name, each in part._asdict().items()}
        if isinstance(part, Ruled):
            data["formulas"] = _as_data(formulas_in(part.blank), inline)
        return data | {"kind": type(part).__name__.lower()}
    if isinstance(part, list | tuple):
        is_words = part and isinstance(part[0], Piece)
        return inline(list(part)) if is_words else [_as_data(each, inline) for each in part]
    return part
