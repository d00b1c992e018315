"""The plain words in a scrap of Markdown or HTML."""

from __future__ import annotations

import html
import re
from functools import cache

from markdown_it import MarkdownIt

from .sheet import tidied

_TAG = re.compile(r"</?(?:a|b|i|u|em|strong|span|sup|sub|code|(br|p|div|li|ul|ol|h\d|hr|img))\b[^<>]*>", re.IGNORECASE)
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark").enable("strikethrough")


def without_html(text: str) -> str:
    return tidied(html.unescape(_TAG.sub(lambda tag: " " if tag[1] else "", text)))


def without_markdown(text: str) -> str:
    """A link or a picture leaves its words."""
    if not re.search(r"[*_`\[<&~\\]", text):
        return tidied(text)
    # The stars of `2*d6*10` are no emphasis.
    text = re.sub(r"(?<=\d)\*(?=[\dd])", r"\\*", _WIKI_LINK.sub(r"\1", text))
    (inline,) = _markdown().parseInline(text)
    parts = (
        _TAG.sub(lambda tag: " " if tag[1] else "", token.content) if token.type == "html_inline" else token.content
        for token in inline.children or ()
    )
    return tidied("".join(parts))
