"""Reads CSV and its kin, working out the encoding and the separator."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from ..diagnostics import Fault, SourceFile, Span
from ..source.decoding import nowhere, shown_path, tidy, unicode_encoding
from .sheet import MOST_CELLS, Cell, Choices, tidied

SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
_CYRILLIC = {"cp1251": "Windows-1251", "koi8-r": "KOI8-R", "cp866": "DOS Cyrillic", "mac-cyrillic": "Mac Cyrillic"}
_WESTERN = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman", "cp850": "DOS Western"}
_COMMON_LETTERS = {"cyrillic": "оеаинтсрвлкмдпуяыь", "western": "éèêáàâäãåíïóôöõøúüñçßÉÄÖÜ–—’“”«»…£€½×°\u00a0"}
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n')
_SAMPLED_LINES = 200


def read_delimited(path: Path, data: bytes, choices: Choices, assumed: list[str]) -> list[list[Cell]]:
    file = SourceFile(shown_path(path), tidy(_decoded(path, data, choices.encoding, assumed)).rstrip("\x1a"))
    stated = _SEPARATOR_LINE.match(file.text)
    start = stated.end() if stated else 0
    separator = choices.separator
    if not separator:
        separator = stated[1] if stated else _likely_separator(file.text)
        assumed.append(f"cells are separated by {SEPARATORS.get(separator, separator)} (--separator)")
    rows: list[list[Cell]] = []
    lines = io.StringIO(file.text[start:], newline="\n")
    position, count = start, 0
    try:
        for number, texts in enumerate(_reader(lines, separator), 1):
            end = start + lines.tell()
            is_fence = len(texts) == 1 and texts[0].startswith("```")
            rows.append([] if is_fence else _located(file, texts, number, position, end))
            position, count = end, count + len(texts)
            if count > MOST_CELLS:
                raise Fault.at("limit", f"this sheet has more than {MOST_CELLS:,} cells", nowhere(path))
    except (csv.Error, ValueError):
        hint = 'close the quote, or write a quote that is part of the text twice, as ""'
        raise Fault.at(
            "bad-sheet",
            "a quoted cell in this row does not end where it should",
            Span(file, position, position + 1),
            hint,
        ) from None
    return rows


def _reader(lines: io.StringIO, separator: str) -> Iterator[list[str]]:
    # Spaces after a closing quote are no reason to refuse a row.
    trimmed = (re.sub(rf'(?<!")" +(?={re.escape(separator)}|$)', '"', line) if '" ' in line else line for line in lines)
    return csv.reader(trimmed, delimiter=separator, skipinitialspace=True, strict=True)


def _located(file: SourceFile, texts: list[str], row: int, position: int, end: int) -> list[Cell]:
    cells = []
    for column, text in enumerate(texts, 1):
        found = file.text.find(text, position, end)
        span = Span(file, found, found + len(text)) if found >= 0 else Span(file, position, position + 1)
        position = span.end
        cells.append(Cell(tidied(text), row, column, span))
    return cells


def _decoded(path: Path, data: bytes, encoding: str | None, assumed: list[str]) -> str:
    try:
        text = data.decode(encoding or unicode_encoding(data))
        if not encoding:
            assumed.append(f"the encoding is {unicode_encoding(data).upper().removesuffix('-SIG')} (--encoding)")
    except LookupError:
        raise Fault.at(
            "encoding", f"there is no encoding `{encoding}`", nowhere(path), "try utf-8, cp1251 or cp1252"
        ) from None
    except UnicodeError:
        if encoding or unicode_encoding(data) != "utf-8-sig" or _is_mostly_utf8(data):
            raise Fault.at(
                "encoding",
                f"this file is not all in {encoding or 'one encoding'}",
                nowhere(path),
                "save it again as UTF-8",
            ) from None
        encoding, name = _likely_encoding(data)
        assumed.append(f"the encoding is {name} (--encoding)")
        text = data.decode(encoding, "replace")
    if "\0" in text:
        raise Fault.at("bad-sheet", "this is not a text file", nowhere(path), "save the sheet as xlsx or CSV")
    return text


def _high_bytes(data: bytes) -> int:
    return sum(byte > 127 for byte in data)


def _is_mostly_utf8(data: bytes) -> bool:
    """Whether over two thirds of the high bytes pair up as UTF-8's accented and Cyrillic letters."""
    return len(re.findall(rb"[\xc3\xd0\xd1][\x80-\xbf]", data)) * 3 > _high_bytes(data)


def _likely_encoding(data: bytes) -> tuple[str, str]:
    """Cyrillic words are whole runs of high bytes, where a Western accent stands among plain letters."""
    # A run of high bytes with no Latin letter beside it, or the Russian letter for dice between two digits.
    cyrillic = re.findall(rb"(?<![A-Za-z\x80-\xff])[\x80-\xff]{2,}(?![A-Za-z])|(?<=\d)[\xaa\xcb\xea](?=\d)", data)
    if sum(map(len, cyrillic)) * 2 > _high_bytes(data):
        encodings, common = _CYRILLIC, _COMMON_LETTERS["cyrillic"]
    else:
        encodings, common = _WESTERN, _COMMON_LETTERS["western"]

    def common_letters(encoding: str) -> int:
        text = data.decode(encoding, "replace")
        return sum(text.count(letter) for letter in common)

    best = max(encodings, key=common_letters)
    return best, encodings[best]


def _likely_separator(text: str) -> str:
    """The one that splits the most lines into the same number of cells."""

    def score(separator: str) -> int:
        try:
            rows = csv.reader(io.StringIO(text, newline="\n"), delimiter=separator, skipinitialspace=True)
            widths = Counter(len(row) for row in islice((row for row in rows if any(row)), _SAMPLED_LINES))
        except csv.Error:
            return 0
        split = sum(lines for width, lines in widths.items() if width > 1)
        if split * 2 < sum(widths.values()):
            return 0
        # Commas turn up inside cells, so they must do better than the others to be believed.
        weight = 2 if separator == "," else 3
        return split * weight + max(widths.values(), default=0)

    return max(SEPARATORS, key=score)
