"""Pictures, fonts, and what else the manifest says of the book's looks."""

from __future__ import annotations

from typing import NamedTuple

from ..diagnostics import Span


class Asset(NamedTuple):
    """A picture or a font. `digest` is of its `data`, and `kind` is the usual ending of such a file."""

    name: str
    digest: str
    kind: str
    data: bytes
    span: Span


class Looks(NamedTuple):
    cover: Asset | None = None
    accent: str | None = None
    columns: int | None = None
    text_fonts: tuple[Asset, ...] = ()
    heading_fonts: tuple[Asset, ...] = ()
    # For signs that the others lack.
    extra_fonts: tuple[Asset, ...] = ()
