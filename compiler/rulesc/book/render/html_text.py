"""Running text as HTML."""

from __future__ import annotations

from collections.abc import Mapping
from html import escape
from itertools import groupby

from ...wording.dice.typed import DiceFinder
from ...wording.words import NO_ROLL, RAISED, Link, WebLink, Words, merged, plain
from ..document import target_of

_TAGS = {"emphasis": "em", "strong": "strong", RAISED: "sup"}


def html_text(text: Words, anchors: Mapping[Link, str], finder: DiceFinder) -> str:
    """Dice are a `data` element, whose value is the roll."""
    parts = []
    for roll, run in groupby(_with_typed_dice(text, finder), lambda piece: piece.roll):
        pieces = list(run)
        inside = _marked_up(pieces, anchors)
        is_tappable = roll not in ("", NO_ROLL) and not any(piece.link for piece in pieces)
        parts.append(f'<data value="{escape(roll)}">{inside}</data>' if is_tappable else inside)
    return "".join(parts)


def _with_typed_dice(text: Words, finder: DiceFinder) -> Words:
    """What the compiler has worded is marked already, and a link is there to be followed."""
    found = finder.find(plain(text))
    if not found:
        return text
    letters = [piece._replace(text=letter) for piece in text for letter in piece.text]
    for start, end, dice in found:
        if not any(letter.roll or letter.link for letter in letters[start:end]):
            letters[start:end] = [letter._replace(roll=dice) for letter in letters[start:end]]
    return letters


def _marked_up(text: Words, anchors: Mapping[Link, str]) -> str:
    parts = []
    for piece in merged(text):
        part = escape(piece.text, quote=False)
        if isinstance(piece.link, WebLink):
            part = f'<a href="{escape(piece.link.address)}" rel="noreferrer">{part}</a>'
        elif anchor := target_of(piece.link, anchors):
            part = f'<a href="#{escape(anchor)}">{part}</a>'
        parts.append(f"<{_TAGS[piece.mark]}>{part}</{_TAGS[piece.mark]}>" if piece.mark else part)
    return "".join(parts)
