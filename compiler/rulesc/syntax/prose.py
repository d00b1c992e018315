"""Prose: paragraphs, `-` lists, emphasis and `{interpolation}`. Everything else is literal."""

from __future__ import annotations

import re
from typing import NamedTuple

from . import Slip

_PIECE = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]|\*+|[^{}*]+")
_BULLET = re.compile(r"\s*[-–•]\s+")
_SPACES = re.compile(r"[ \t\n]+")
_MARKS = {"*": "emphasis", "**": "strong", "***": "strong"}


class Piece(NamedTuple):
    """Literal text, or the expression between braces, which starts at `start`. `mark` is "", "emphasis" or "strong"."""

    text: str
    mark: str = ""
    start: int | None = None


class Block(NamedTuple):
    is_item: bool
    pieces: tuple[Piece, ...]


def parse_prose(text: str, wrapped: bool) -> list[Block]:
    """In `wrapped` text a paragraph runs on over line ends until an empty line; otherwise each line is one."""
    spans: list[list[int]] = []
    position, is_open = 0, False
    for line in text.split("\n"):
        end = position + len(line)
        bullet = _BULLET.match(line)
        # A dash that a wrapped sentence happens to start a line with is no list.
        if bullet and is_open and "-" not in bullet[0] and not spans[-1][2]:
            bullet = None
        if not line.strip():
            is_open = False
        elif is_open and not bullet:
            spans[-1][1] = end
        else:
            spans.append([position + (bullet.end() if bullet else len(line) - len(line.lstrip())), end, bool(bullet)])
            is_open = wrapped
        position = end + 1
    return [Block(bool(is_item), _pieces(text[:end].rstrip(), start)) for start, end, is_item in spans]


def _pieces(text: str, start: int) -> tuple[Piece, ...]:
    pieces: list[Piece] = []
    opened: list[tuple[str, int]] = []
    for match in _PIECE.finditer(text, start):
        part, (first, last) = match[0], match.span()
        if part in ("{{", "}}"):
            pieces.append(Piece(part[0]))
        elif part in ("{", "}"):
            partner = "never closed" if part == "{" else "never opened"
            raise Slip(
                "syntax",
                f"this `{part}` is {partner}",
                first,
                last,
                f"add its partner, or write `{part * 2}` to print it",
            )
        elif part[0] == "{":
            pieces.append(Piece(part[1:-1], start=first + 1))
        elif part not in _MARKS:
            pieces.append(Piece(_SPACES.sub(" ", part)))
        elif opened and opened[-1][0] == part and not text[first - 1].isspace() and not text[last : last + 1].isalnum():
            index = opened.pop()[1]
            pieces[index:] = [piece._replace(mark=piece.mark or _MARKS[part]) for piece in pieces[index + 1 :]]
        else:
            if text[last : last + 1].strip() and not text[start:first][-1:].isalnum() and len(opened) < len(_MARKS):
                opened.append((part, len(pieces)))
            pieces.append(Piece(part))
    return tuple(pieces)
