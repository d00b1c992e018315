"""Reads lists with one entry to a line, and tables pasted from a book, whose long entries run over several."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..diagnostics import SourceFile, Span
from ..syntax.numbers import Range, read_range
from .rolls import dice_in
from .sheet import Cell, Remarks, Sheet, check_size, tidied

_NUMBERED = re.compile(
    r"(?:[-*•]\s+)?[(\[]?(?P<key>\d{1,4}(?:\s?[-–—]\s?\d{1,4}(?![\w])|\+| or (?:less|more))?)"
    r"(?:(?P<sign>[.:)\]]+|\s[-–—]\s)(?!\d)\s*|\s+|$)(?P<text>.*)"
)
_BULLET = re.compile(r"[-*+•–]\s+")
_RULE = re.compile(r"[-=_*~ ]{3,}|```.*")
_DICE_HEADING = re.compile(r"(?:roll\s+)?\(?\d*[dDкК](?:\d+|%)(?:\s*[-+]\s*\d+)?\)?(?![\w])[.:]?\s*(.*)", re.IGNORECASE)
# The lowest roll of a die, of two or three, and of digit dice.
_FIRST_ROLLS = (0, 1, 2, 3, 11, 111)


class Line(NamedTuple):
    text: str
    number: int
    span: Span
    follows_gap: bool
    is_heading: bool

    def cell(self, text: str, column: int) -> Cell:
        return Cell(text, self.number, column, self.span)


def lines_of(file: SourceFile, plain: Callable[[str], str] = tidied) -> list[Line]:
    """Those that say something. A heading is marked by `#`, or by the line under it."""
    check_size(2 * len(file.lines), len(file.lines), len(file.text) + 16 * len(file.lines), Span(file))
    lines: list[Line] = []
    start, follows_gap = 0, False
    for number, written in enumerate(file.lines, 1):
        span, text = Span(file, start, start + len(written)), written.strip()
        start += len(written) + 1
        if text and _RULE.fullmatch(text):
            if lines and not follows_gap and text[0] in "-=" and (len(lines) == 1 or lines[-1].follows_gap):
                lines[-1] = lines[-1]._replace(is_heading=True)
            text = ""
        heading = re.match(r"#{1,6}\s+", text)
        if text := plain(text[heading.end() :] if heading else text):
            lines.append(Line(text, number, span, follows_gap, heading is not None))
        follows_gap = not text
    return lines


def _key(line: Line) -> Range | None:
    found = None if line.is_heading else _NUMBERED.fullmatch(line.text)
    if found is None:
        return None
    key = re.sub(r"(\d+) or less", r"up to \1", found["key"]).replace(" or more", "+")
    return read_range(key, percentile=True)


def _follows(first: Range, second: Range) -> bool:
    """Digit dice jump from 16 to 21, and from 166 to 211."""
    if first.high is None or second.low is None:
        return False
    return second.low - first.high == 1 or (second.low - first.high in (5, 45) and first.high % 10 == 6)


def is_numbered(lines: Sequence[Line]) -> bool:
    """Entries such as "2 goblins" start with numbers too, but those do not count up."""
    keys = [key for line in lines if (key := _key(line))]
    if len(keys) < 2 or len(keys) * 5 < len(lines):
        return False
    signed = sum(1 for line in lines if (found := _NUMBERED.fullmatch(line.text)) and found["sign"])
    steps = sum(_follows(*pair) for pair in pairwise(keys))
    is_counting = steps * 2 >= len(keys) - 1 and any(key.low in _FIRST_ROLLS or key.low is None for key in keys[:2])
    has_heading = any(_DICE_HEADING.fullmatch(line.text) for line in lines[:3])
    is_mostly_keys = len(keys) * 3 > (len(lines) - 2) * 2
    return is_counting or (is_mostly_keys and (has_heading or signed * 3 >= len(keys) * 2))


def read_lists(lines: Sequence[Line], remarks: Remarks) -> list[Sheet]:
    return _numbered_lists(lines, remarks) if is_numbered(lines) else _plain_lists(lines)


def _plain_lists(lines: Sequence[Line]) -> list[Sheet]:
    is_double_spaced = sum(line.follows_gap for line in lines) * 3 > len(lines) * 2 - 3 and len(lines) > 2
    has_bullets = sum(1 for line in lines if _BULLET.match(line.text)) * 2 >= len(lines)
    groups: list[tuple[list[Line], list[Line]]] = []
    for index, line in enumerate(lines):
        stands_apart = index == 0 or line.follows_gap
        is_alone = index + 1 < len(lines) and lines[index + 1].follows_gap and not is_double_spaced
        if has_bullets and not _BULLET.match(line.text) and not stands_apart and groups[-1][1] and not line.is_heading:
            entries = groups[-1][1]
            entries[-1] = entries[-1]._replace(text=f"{entries[-1].text} {line.text}")
            continue
        is_title = line.is_heading or (stands_apart and (line.text.endswith(":") or (is_alone and index == 0)))
        is_title = (is_title or (has_bullets and not _BULLET.match(line.text))) and len(lines) > 1
        if not groups or (is_title and groups[-1][1]):
            groups.append(([], []))
        groups[-1][0 if is_title else 1].append(line)
    sheets: list[Sheet] = []
    for titles, entries in groups:
        rows = [
            [line.cell(_BULLET.sub("", line.text, 1) if _BULLET.match(line.text) else line.text, 1)] for line in entries
        ]
        sheets += _titled(titles, rows, sheets, has_header=False if titles or has_bullets else None)
    return sheets


def _titled(
    titles: Sequence[Line], rows: list[list[Cell]], earlier: list[Sheet], has_header: bool | None
) -> list[Sheet]:
    """Lines that no entry follows are notes to the last table."""
    texts = [line.text for line in titles]
    if not rows:
        if earlier:
            earlier[-1] = earlier[-1]._replace(notes=(*earlier[-1].notes, *texts))
        return []
    chosen = max((index for index, line in enumerate(titles) if line.is_heading), default=0)
    title = texts.pop(chosen).rstrip(":") if texts else ""
    return [Sheet(rows, title, tuple(texts), has_header, is_free_form=False)]


def _numbered_lists(lines: Sequence[Line], remarks: Remarks) -> list[Sheet]:
    groups: list[tuple[list[Line], list[list[Line]]]] = [([], [])]
    last: Range | None = None
    keys = [_key(line) for line in lines]
    upcoming: list[Range | None] = [None] * len(lines)
    for index in range(len(lines) - 1, 0, -1):
        upcoming[index - 1] = keys[index] or upcoming[index]
    for index, (line, key, after) in enumerate(zip(lines, keys, upcoming)):
        entries = groups[-1][1]
        previous = lines[index - 1]
        if key and _starts_entry(line, key, last, after, previous):
            if (
                last
                and entries
                and key.low in _FIRST_ROLLS
                and key.low < (last.high or 0)
                and after
                and _follows(key, after)
            ):
                groups.append(([], []))
            groups[-1][1].append([line])
            last = key
        elif entries and not _ends_table(line, previous, lines[index + 1 : index + 2], after):
            entries[-1].append(line)
        else:
            if entries:
                groups.append(([], []))
            groups[-1][0].append(line)
            last = None
    sheets: list[Sheet] = []
    for titles, entries in groups:
        rows = [_entry(entry, remarks) for entry in entries]
        if len(rows) > 1 and len({row[0].text for row in rows}) == 1:
            # Markdown lets every item be `1.`.
            rows = [[key._replace(text=str(number)), text] for number, (key, text) in enumerate(rows, 1)]
        heading = _DICE_HEADING.fullmatch(titles[-1].text) if titles and rows else None
        if heading:
            line = titles.pop()
            rows.insert(0, [line.cell(dice_in(line.text) or "", 1), line.cell(heading[1], 2)])
        found = _titled(titles, rows, sheets, has_header=heading is not None)
        sheets += [sheet._replace(title=sheet.title or (heading[1] if heading else "")) for sheet in found]
    return sheets


def _starts_entry(line: Line, key: Range, last: Range | None, after: Range | None, previous: Line) -> bool:
    """A wrapped entry may happen to go on with a number, as in "10 gold pieces"."""
    found = _NUMBERED.fullmatch(line.text)
    assert found
    if last is None or found["sign"] or _follows(last, key):
        return True
    if after and _follows(last, after):
        return False
    return key.low != key.high or bool(after and _follows(key, after)) or not found["text"][:1].islower()


def _ends_table(line: Line, previous: Line, following: Sequence[Line], next_key: Range | None) -> bool:
    starts_again = next_key is not None and next_key.low in _FIRST_ROLLS[:2]
    if line.is_heading or (line.follows_gap and (starts_again or next_key is None)):
        return True
    if not starts_again:
        return False
    is_over_a_heading = any(_DICE_HEADING.fullmatch(each.text) or _key(each) for each in following)
    return bool(_DICE_HEADING.fullmatch(line.text)) or (is_over_a_heading and not line.text[0].islower())


def _entry(lines: Sequence[Line], remarks: Remarks) -> list[Cell]:
    first, *others = lines
    found = _NUMBERED.fullmatch(first.text)
    assert found
    text = found["text"]
    for line in others:
        is_broken_word = re.search(r"[^\W\d]-$", text) and line.text[0].islower()
        text = text[:-1] + line.text if is_broken_word else f"{text} {line.text}".strip()
        what = f"line {line.number}, `{line.text[:30]}`, goes on from the entry above it"
        if _key(line):
            remarks.doubt(what, line.span, "if it is an entry of its own, put a full stop after its number")
        elif found["text"]:
            remarks.assume(what)
    return [first.cell(found["key"], 1), first.cell(text, 2)]
