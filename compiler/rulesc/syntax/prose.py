"""Prose: paragraphs, `-` lists, emphasis and `{interpolation}`. Everything else is literal."""

from __future__ import annotations

import re
from typing import NamedTuple

from . import ParseError

_TOKEN = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]|\*+|[^{}*]+")
_BULLET = re.compile(r"\s*[-–•]\s+")
_SPACES = re.compile(r"[ \t\n]+")
_MARKS = {"*": "emphasis", "**": "strong", "***": "strong"}


class WrittenRun(NamedTuple):
    """Literal text, or the expression between braces, which starts at `start`. `mark` is "", "emphasis" or "strong"."""

    text: str
    mark: str = ""
    start: int | None = None


class WrittenParagraph(NamedTuple):
    is_item: bool
    runs: tuple[WrittenRun, ...]


class _Extent(NamedTuple):
    """Where a paragraph stands in the text, without its bullet."""

    start: int
    end: int
    is_item: bool


def parse_prose(text: str, wrapped: bool) -> list[WrittenParagraph]:
    """In `wrapped` text a paragraph runs on over line ends until an empty line; otherwise each line is one."""
    return [
        WrittenParagraph(is_item, _runs(text[:end].rstrip(), start)) for start, end, is_item in _extents(text, wrapped)
    ]


def _extents(text: str, wrapped: bool) -> list[_Extent]:
    extents: list[_Extent] = []
    position = 0
    in_paragraph = False
    for line in text.split("\n"):
        end = position + len(line)
        bullet = _BULLET.match(line)
        # A dash that a wrapped sentence happens to start a line with is no list.
        if bullet and in_paragraph and "-" not in bullet[0] and not extents[-1].is_item:
            bullet = None
        if not line.strip():
            in_paragraph = False
        elif in_paragraph and not bullet:
            extents[-1] = extents[-1]._replace(end=end)
        else:
            indent = bullet.end() if bullet else len(line) - len(line.lstrip())
            extents.append(_Extent(position + indent, end, is_item=bullet is not None))
            in_paragraph = wrapped
        position = end + 1
    return extents


def _runs(text: str, start: int) -> tuple[WrittenRun, ...]:
    runs: list[WrittenRun] = []
    # The stars that may yet be closed, each with its index in `runs`. Until then they are literal text.
    open_stars: list[tuple[str, int]] = []
    for match in _TOKEN.finditer(text, start):
        token = match[0]
        if token in ("{{", "}}"):
            runs.append(WrittenRun(token[0]))
        elif token in ("{", "}"):
            problem = "never closed" if token == "{" else "never opened"
            hint = f"add its partner, or write `{token}{token}` to print it"
            raise ParseError("syntax", f"this `{token}` is {problem}", match.start(), match.end(), hint)
        elif token[0] == "{":
            runs.append(WrittenRun(token[1:-1], start=match.start() + 1))
        elif token not in _MARKS:
            runs.append(WrittenRun(_SPACES.sub(" ", token)))
        else:
            before = text[start : match.start()][-1:]
            after = text[match.end() : match.end() + 1]
            if open_stars and open_stars[-1][0] == token and not before.isspace() and not after.isalnum():
                _, index = open_stars.pop()
                runs[index:] = [run._replace(mark=run.mark or _MARKS[token]) for run in runs[index + 1 :]]
            else:
                if after.strip() and not before.isalnum() and len(open_stars) < len(_MARKS):
                    open_stars.append((token, len(runs)))
                runs.append(WrittenRun(token))
    return tuple(runs)


def unwrapped(text: str) -> str:
    """Wrapped text as the same prose with a line for each paragraph."""
    paragraphs = ((is_item, " ".join(text[start:end].split())) for start, end, is_item in _extents(text, wrapped=True))
    return "\n".join(f"- {line}" if is_item else line for is_item, line in paragraphs)
