"""Prose: paragraphs, `-` lists, emphasis and `{interpolation}`. Everything else is literal.

Rich prose, which is that of format 2, also has headings, numbered lists, asides, links and pictures.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from . import ParseError

Kind: TypeAlias = Literal["text", "item", "numbered", "heading", "picture"]
_TOKEN = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]|\*+|[^{}*]+")
_TARGET = r"\(((?:[^()\n]|\([^()\n]*\))*)\)"
_LINK = re.compile(rf"(!?)\[([^\[\]]*)\]{_TARGET}")
_ADDRESS = re.compile(r"(?:https?://[^\s/]|mailto:)\S+", re.IGNORECASE)
_BULLET = re.compile(r"\s*[-–•]\s+")
_NUMBER = re.compile(r"\s*(\d{1,4})[.)]\s+(?=\S)")
_HEADING = re.compile(r"\s*#{1,6}\s+(?=\S)")
_ASIDE = re.compile(r"\s*>(?: |$)")
_SPACES = re.compile(r"[ \t\n]+")
# No file can hold these control characters, so they are free to mark the links.
_OPEN, _CLOSE, _FILL = "\x01", "\x02", "\x03"
_MARKS = {"*": "emphasis", "**": "strong", "***": "strong"}


class WrittenRun(NamedTuple):
    """Literal text, or the expression between braces, which starts at `start`. `mark` is "", "emphasis" or "strong"."""

    text: str
    mark: str = ""
    start: int | None = None
    address: str = ""


class Extent(NamedTuple):
    """Where a paragraph stands in the text, without the signs that give its kind.

    The paragraphs of one aside share their `aside`, which is 0 for all others.
    """

    start: int
    end: int
    kind: Kind = "text"
    number: int = 0
    aside: int = 0


class WrittenParagraph(NamedTuple):
    """A picture's runs describe it, and `file` is where the text names its file."""

    extent: Extent
    runs: tuple[WrittenRun, ...]
    file: tuple[int, int] | None = None


@lru_cache(maxsize=8192)
def parse_prose(text: str, wrapped: bool, rich: bool = False) -> tuple[WrittenParagraph, ...]:
    """In `wrapped` text a paragraph runs on over line ends until an empty line; otherwise each line is one."""
    text, extents = _extents(text, wrapped, rich)
    paragraphs = []
    for extent in extents:
        upto = text[: extent.end].rstrip()
        if extent.kind == "picture" and (picture := _LINK.match(upto, extent.start)):
            paragraphs.append(
                WrittenParagraph(extent, _runs(upto[: picture.end(2)], picture.start(2)), picture.span(3))
            )
        else:
            paragraphs.append(WrittenParagraph(extent, (_linked_runs if rich else _runs)(upto, extent.start)))
    return tuple(paragraphs)


def _extents(text: str, wrapped: bool, rich: bool) -> tuple[str, list[Extent]]:
    """Also gives the text with a space for each `>` of an aside, so that every other sign keeps its place."""
    extents: list[Extent] = []
    lines: list[str] = []
    position = aside = asides = 0
    # The kind of the paragraph that this line could carry on.
    running: Kind | None = None
    for line in text.split("\n"):
        quoted = _ASIDE.match(line) if rich else None
        if quoted:
            line = " " * quoted.end() + line[quoted.end() :]
        if bool(quoted) != bool(aside):
            asides += 1
            aside, running = asides if quoted else 0, None
        end = position + len(line)
        kind, indent, number = _opening(line, running, rich)
        if not line.strip():
            running = None
        elif running and kind == "text":
            extents[-1] = extents[-1]._replace(end=end)
        else:
            extents.append(Extent(position + indent, end, kind, number, aside))
            running = kind if wrapped and kind not in ("heading", "picture") else None
        lines.append(line)
        position = end + 1
    return "\n".join(lines), extents


def _opening(line: str, running: Kind | None, rich: bool) -> tuple[Kind, int, int]:
    """The kind of paragraph that a line starts, where its text starts, and its number."""
    # A dash or a figure that a wrapped sentence happens to start a line with is no list.
    if (bullet := _BULLET.match(line)) and (running in (None, "item") or "-" in bullet[0]):
        return "item", bullet.end(), 0
    indent = len(line) - len(line.lstrip())
    if rich and (number := _NUMBER.match(line)) and (running in (None, "numbered") or number[1] == "1"):
        return "numbered", number.end(), int(number[1])
    if rich and (heading := _HEADING.match(line)):
        return "heading", heading.end(), 0
    if rich and (link := _LINK.fullmatch(line.strip())) and link[1]:
        return "picture", indent, 0
    return "text", indent, 0


def _linked_runs(text: str, start: int) -> tuple[WrittenRun, ...]:
    """The signs of each link give way to marks of the same length, so that emphasis can run across it."""
    addresses: list[str] = []
    for link in _LINK.finditer(text, start):
        before = text[start : link.start()].replace("{{", "").replace("}}", "")
        if before.count("{") > before.count("}"):
            continue  # it is part of an expression
        if link[1]:
            raise ParseError("syntax", "a picture stands on a line of its own", *link.span(), "start a new line for it")
        address = link[3].strip()
        if not _ADDRESS.fullmatch(address):
            hint = "to lead to a rule, write `{its_id}`; if this is no link, put a space between `]` and `(`"
            raise ParseError("bad-link", "a link starts with `https://`, `http://` or `mailto:`", *link.span(3), hint)
        addresses.append(address)
        closing = _CLOSE + _FILL * (link.end() - link.end(2) - 1)
        text = text[: link.start()] + _OPEN + link[2] + closing + text[link.end() :]
    if not addresses:
        return _runs(text, start)
    runs, address, waiting = [], "", iter(addresses)
    for run in _runs(text, start):
        for part in re.split(f"([{_OPEN}{_CLOSE}])", run.text.replace(_FILL, "")):
            if part in (_OPEN, _CLOSE):
                address = next(waiting) if part == _OPEN else ""
            elif part or run.start is not None:
                runs.append(run._replace(text=part, address=address))
    return tuple(runs)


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


def opening_signs(kind: Kind, number: int, is_aside: bool) -> str:
    """What a paragraph's line starts with."""
    signs = {"item": "- ", "numbered": f"{number}. ", "heading": "## "}.get(kind, "")
    return f"> {signs}" if is_aside else signs


def unwrapped(text: str) -> str:
    """Wrapped text as the same prose with a line for each paragraph."""
    text, extents = _extents(text, wrapped=True, rich=True)
    lines = []
    for before, each in zip([None, *extents], extents):
        if before and before.aside and each.aside and before.aside != each.aside:
            lines.append("")
        lines.append(
            opening_signs(each.kind, each.number, bool(each.aside)) + " ".join(text[each.start : each.end].split())
        )
    return "\n".join(lines)
