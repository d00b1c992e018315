"""Tells what kind of file it is, by its content before its name, and reads it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..diagnostics import Fault, SourceFile, Span
from ..source.text import tidy
from .columns import is_figure
from .delimited import SEPARATORS, read_delimited, separator_of
from .encodings import decoded
from .foundry import read_foundry
from .lists import Line, is_numbered, lines_of, read_lists
from .markdown import has_table, read_markdown
from .sheet import ImportOptions, Remarks, Sheet

SUFFIXES = (".csv", ".tsv", ".txt", ".md", ".markdown", ".json", ".db", ".xlsx", ".xlsm", ".xls", ".ods")
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SAMPLED = 20_000


def read_sheets(name: str, data: bytes, choices: ImportOptions, remarks: Remarks) -> list[Sheet]:
    where = Span(SourceFile(name, ""))
    if data.startswith(_WORKBOOK_SIGNATURES):
        from .workbooks.cells import read_workbook  # slow to import, and seldom needed

        return read_workbook(data, where, choices, remarks)
    if choices.sheet is not None:
        raise Fault.at("bad-sheet", "`--sheet` is for workbooks, and this is not one", where)
    file = SourceFile(name, tidy(decoded(data, choices.encoding, where, remarks)).rstrip("\x1a"))
    suffix = name.lower().rpartition(".")[2]
    if choices.separator:
        return [read_delimited(file, choices.separator)]
    if choices.as_list:
        return read_lists(lines_of(file), remarks)
    if suffix == "json" or re.match(r'\s*(?:\[\s*)?\{\s*"', file.text):
        return read_foundry(file, remarks)
    if suffix in ("md", "markdown") or has_table(file):
        return read_markdown(file, remarks)
    separator = separator_of(file, remarks)
    sample = lines_of(SourceFile(name, file.text[:_SAMPLED]))
    if separator is None:
        is_quoted = suffix in ("csv", "tsv") and not is_numbered(sample)
        # A spreadsheet saves its one column with quotes, or with a comma at the end.
        is_table = is_quoted and any(line.text.startswith('"') or line.text.endswith(",") for line in sample)
        return [read_delimited(file, ",")] if is_table else read_lists(lines_of(file), remarks)
    if separator in ",;" and _is_punctuation(sample, separator, suffix):
        if suffix in ("csv", "tsv"):
            what = f"its {SEPARATORS[separator]} seem to be part of the text, so each line is one entry"
            remarks.doubt(
                what, sample[0].span, f"give `--list` if so, or `--separator '{separator}'` if they part cells"
            )
        return read_lists(lines_of(file), remarks)
    if separator == "," and suffix != "csv" and _is_spaced(sample, separator) and not _has_figures(sample, separator):
        remarks.doubt("its commas are taken to part cells", sample[0].span, "if each line is one entry, give `--list`")
    elif separator in SEPARATORS:
        remarks.assume(f"cells are separated by {SEPARATORS[separator]} (--separator)")
    return [read_delimited(file, separator)]


def _is_spaced(lines: Sequence[Line], separator: str) -> bool:
    return not any(re.search(rf'{separator}(?! |\d{{3}}\b)|^"', line.text) for line in lines)


def _has_figures(lines: Sequence[Line], separator: str) -> bool:
    return sum(any(is_figure(part.strip()) for part in line.text.split(separator)) for line in lines) * 2 >= len(lines)


def _is_punctuation(lines: Sequence[Line], separator: str, suffix: str) -> bool:
    """In a sentence it has a space and a small letter after it, and no two lines need have as many."""
    if not lines or not _is_spaced(lines, separator) or _has_figures(lines, separator):
        return False
    is_ragged = len({line.text.count(separator) for line in lines}) > 1
    runs_on = all(part[1:2].islower() for line in lines for part in line.text.split(separator)[1:])
    return is_numbered(lines) or (runs_on and not lines[0].text.islower()) or (is_ragged and suffix != "csv")
