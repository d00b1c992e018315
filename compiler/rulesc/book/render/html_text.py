"""Running text as HTML."""

from __future__ import annotations

from collections.abc import Mapping
from html import escape

from ...wording.words import RAISED, Link, WebLink, Words, merged
from ..document import target_of

_TAGS = {"emphasis": "em", "strong": "strong", RAISED: "sup"}


def html_text(text: Words, anchors: Mapping[Link, str]) -> str:
    parts = []
    for piece in merged(text):
        part = escape(piece.text, quote=False)
        if isinstance(piece.link, WebLink):
            part = f'<a href="{escape(piece.link.address)}" rel="noreferrer">{part}</a>'
        elif anchor := target_of(piece.link, anchors):
            part = f'<a href="#{escape(anchor)}">{part}</a>'
        parts.append(f"<{_TAGS[piece.mark]}>{part}</{_TAGS[piece.mark]}>" if piece.mark else part)
    return "".join(parts)
