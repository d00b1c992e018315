"""Reads CSV and its kin, detecting the separator."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from ..diagnostics import Fault, SourceFile, Span
from .sheet import Cell, Remarks, Sheet, check_size, tidied

SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
# What a separator may have become on its way through another encoding, or what a writer chose to avoid commas.
_ODD_SEPARATORS = "?:^~¦§¬•\x1f"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n')
_SAMPLED_LINES = 200


def separator_of(file: SourceFile, remarks: Remarks) -> str | None:
    """None if nothing splits its lines."""
    if stated := _SEPARATOR_LINE.match(file.text):
        return stated[1]
    if separator := _likely_separator(file.text):
        return separator
    lines = list(islice((line for line in file.lines if line.strip()), _SAMPLED_LINES))
    for sign in _ODD_SEPARATORS:
        is_tight = not any(f"{sign} " in line or line.endswith(sign) for line in lines)
        if len(lines) > 1 and is_tight and len({line.count(sign) for line in lines}) == 1 and sign in lines[0]:
            at = file.text.index(sign)
            hint = f"give `--separator '{sign}'` if so, or `--list` if each line is one entry"
            remarks.doubt(f"cells seem to be separated by `{sign}`", Span(file, at, at + 1), hint)
            return sign
    return None


def read_delimited(file: SourceFile, separator: str) -> Sheet:
    stated = _SEPARATOR_LINE.match(file.text)
    start = position = stated.end() if stated else 0
    lines = io.StringIO(file.text[start:], newline="\n")
    found: list[tuple[list[str], int, int]] = []
    try:
        for texts in _reader(lines, separator):
            end = start + lines.tell()
            found.append(([] if len(texts) == 1 and texts[0].startswith("```") else texts, position, end))
            position = end
    except (csv.Error, ValueError):
        hint = 'close the quote, or write a quote that is part of the text twice, as ""'
        message = "a quoted cell in this row does not end where it should"
        raise Fault.at("bad-sheet", message, Span(file, position, position + 1), hint) from None
    # Each row of the chapter repeats the ids of the columns.
    ids = sum(min(len(heading), 40) + 4 for heading in found[0][0]) if found else 0
    check_size(
        sum(len(texts) for texts, _, _ in found), len(found), len(file.text) + len(found) * (ids + 12), Span(file)
    )
    return Sheet([_located(file, texts, number, first, last) for number, (texts, first, last) in enumerate(found, 1)])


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


def _likely_separator(text: str) -> str | None:
    """The one that splits the most lines into the same number of cells."""
    # Tabs beside another separator only line the cells up.
    text = re.sub(r"\t+(?=[,;|])|(?<=[,;|])\t+", "", text[:200_000])

    def score(separator: str) -> int:
        try:
            rows = csv.reader(io.StringIO(text, newline="\n"), delimiter=separator, skipinitialspace=True)
            widths = Counter(len(row) for row in islice((row for row in rows if any(row)), _SAMPLED_LINES))
        except csv.Error:
            return 0
        split = sum(lines for width, lines in widths.items() if width > 1)
        if not split or split * 2 < sum(widths.values()):
            return 0
        # Commas turn up inside cells, so they must do better than the others to be believed.
        weight = 2 if separator == "," else 3
        return split * weight + max(widths.values(), default=0)

    best = max(SEPARATORS, key=score)
    return best if score(best) else None
