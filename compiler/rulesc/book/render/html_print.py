"""How a table is fitted to paper when a browser prints it. Scripts may be off, so it is judged by its letters.

Widths are in ems, and err on the wide side, since the reader's fonts are not known.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import ceil
from typing import TypeVar
from unicodedata import east_asian_width

from ...wording.words import Words, plain
from ..document import Tabular

T = TypeVar("T")

# A table that needs no more than this fits in ordinary type, even in an aside.
_ROOMY = 40
# What A4 holds in type of 6.5 points, and what each part of a table that needs more is cut down to.
_WIDEST, _WIDEST_PART = 77, 64
_PADDING = 0.8
# A column of sentences gets at least the first, and a word that is longer than the second may be broken.
_NARROWEST_TEXT, _LONGEST_WORD = 9, 16
_BOLD = 1.13
# A table of more lines than this, at the width of a page, may run on to the next one.
_MOST_LINES_KEPT_WHOLE, _LETTERS_IN_LINE = 26, 80
_WORD_BREAK = re.compile(r" |(?<=[^\W\d]-)")


def column_widths(table: Tabular) -> list[float]:
    """The least that each column needs. There are none for a table with room to spare."""
    widths = [_least_width(title, [row[index] for row in table.rows]) for index, title in enumerate(table.header)]
    return widths if sum(widths) > _ROOMY or max(widths, default=0) > _LONGEST_WORD else []


def cut_to_fit(table: Tabular) -> list[Tabular]:
    """Parts of about one width, each led by the first column. There are none for a table that fits whole."""
    widths = column_widths(table)
    if sum(widths) <= _WIDEST:
        return []
    rest, room = sum(widths[1:]), _WIDEST_PART - widths[0]
    share = rest / ceil(rest / room)
    parts: dict[int, list[int]] = {}
    start = 0.0
    for index, width in enumerate(widths[1:], 1):
        parts.setdefault(int((start + width / 2) / share), [0]).append(index)
        start += width
    return [_with_columns(table, columns) for columns in parts.values()]


def is_long(table: Tabular) -> bool:
    lines = sum(1 + sum(len(plain(cell)) for cell in row) // _LETTERS_IN_LINE for row in table.rows)
    return lines + sum(map(len, table.notes)) > _MOST_LINES_KEPT_WHOLE


def _with_columns(table: Tabular, columns: list[int]) -> Tabular:
    def picked(line: Sequence[T]) -> list[T]:
        return [line[index] for index in columns] if line else []

    return table._replace(
        header=picked(table.header),
        rows=[picked(row) for row in table.rows],
        numeric=picked(table.numeric),
        over=picked(table.over),
        notes=table.notes if 1 in columns else (),
    )


def _least_width(title: Words, cells: Sequence[Words]) -> float:
    texts = [plain(cell) for cell in cells]
    longest = _width(max(texts, key=len, default=""))
    word = max(_longest_word(plain(title)) * _BOLD, _longest_word(" ".join(texts)))
    return max(min(word, _LONGEST_WORD), min(longest, _NARROWEST_TEXT)) + _PADDING


def _longest_word(text: str) -> float:
    return max(map(_width, set(_WORD_BREAK.split(text))))


def _width(text: str) -> float:
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if letter in "mwMW%—…→жмшщыюфЖМШЩЫЮФ" or east_asian_width(letter) in "WF":
        return 1
    if letter in " .,:;()/ijlftr":
        return 0.4
    return 0.8 if letter.isupper() or not letter.isalnum() else 0.65
