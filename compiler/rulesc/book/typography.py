"""Typographic quotes and apostrophes, put into the document tree once it is worded."""

from __future__ import annotations

import re
from itertools import islice
from typing import Any, TypeVar, cast

from ..wording.words import Piece, Words, plain

T = TypeVar("T")

# The marks that open and close a quotation, and then those of one inside it.
_ENGLISH = "“”‘’"
_MARKS = {
    language: marks
    for marks, languages in {
        "«»„“": "ru uk be",
        "«»“”": "fr es it ca el",
        "«»‘’": "no nb nn",
        "„“‚‘": "de cs sk sl bg lt et is",
        "„”«»": "pl ro",
        "„”»«": "hu",
        "„”‘’": "hr sr",
        "””’’": "sv fi",
        "「」『』": "ja",
    }.items()
    for language in languages.split()
}
_APOSTROPHE = "’"
_AS_TYPED = re.compile(
    r"""`[^`]*`                                         # code
    | \b(?:[a-z]{2,8}://|www\.)[^\s"]*[^\s"'.,;:!?)]    # an address
    | (?<=[\w.])'(?=[\w.]{1,64}@\w)                     # and one for mail
    | (?<=[0-9])'[ -]?[0-9][0-9./½¼¾]{0,6}(?:"|'')      # feet and inches
    """,
    re.VERBOSE,
)
_SIGN = re.compile(rf"""{_AS_TYPED.pattern}| (?P<sign>["'«»„“”])""", re.VERBOSE)
# Letters or a century left out at the start of a word.
_ELISION = re.compile(r"(?:tis|twas|twere|twill|em|til|n|[0-9]0s)\b", re.IGNORECASE)
_CLOSING_SINGLE = re.compile(r"\S'(?!\w)")
_BEFORE_A_QUOTATION = "([{/—–-=«„“‘‚「『"
# These hold ids and files, and no words.
_NOT_WORDS = frozenset({"rule", "stem", "link", "places", "file", "looks", "texts"})


def typeset(part: T, language: str) -> T:
    """A book, or any part of one. It may be done twice."""
    return cast("T", _typeset(part, _MARKS.get(re.split("[-_]", language.lower())[0], _ENGLISH)))


def _typeset(part: Any, marks: str) -> Any:
    if isinstance(part, str):
        return _with_marks(part, marks)
    if isinstance(part, Piece):
        return part._replace(text=_with_marks(part.text, marks))
    if isinstance(part, dict):
        return {key: _typeset(each, marks) for key, each in part.items()}
    if hasattr(part, "_fields"):
        fields = zip(part._fields, part)
        return part._make(each if name in _NOT_WORDS else _typeset(each, marks) for name, each in fields)
    if isinstance(part, list) and part and isinstance(part[0], Piece):
        return _in_pieces(part, marks)
    return type(part)(_typeset(each, marks) for each in part) if isinstance(part, list | tuple) else part


def _in_pieces(text: Words, marks: str) -> Words:
    """A quotation may open in one piece and close in another. Each sign becomes one sign, so the pieces stay put."""
    whole = plain(text)
    marked = _with_marks(whole, marks)
    if marked is whole:
        return text
    letters = iter(marked)
    return [piece._replace(text="".join(islice(letters, len(piece.text)))) for piece in text]


def _with_marks(text: str, marks: str) -> str:
    if "'" not in text and '"' not in text:
        return text
    letters = list(text)
    # Each quotation that is open: the sign that was typed for it, and the mark that will close it.
    opened: list[tuple[str, str]] = []
    for found in _SIGN.finditer(text):
        sign, at = found["sign"], found.start()
        if sign in ('"', "'"):
            letters[at] = _mark_for(text, at, letters[at - 1] if at else " ", opened, marks)
        elif opened and sign == opened[-1][1]:
            opened.pop()
        elif sign == marks[0]:
            opened.append((sign, marks[1]))
    return "".join(letters)


def _mark_for(text: str, at: int, before: str, opened: list[tuple[str, str]], marks: str) -> str:
    """For the straight sign `at` that place. It opens or closes a quotation in `opened`, if that is what it does."""
    sign, after = text[at], text[at + 1 : at + 2] or " "
    is_open = bool(opened) and opened[-1][0] == sign
    may_open = before.isspace() or (before in _BEFORE_A_QUOTATION and not (is_open and not after.isalnum()))
    if may_open and after.isspace():
        return opened.pop()[1] if is_open else sign  # alone, it is a ditto mark
    if sign == "'" and may_open and (_ELISION.match(text, at + 1) or not _CLOSING_SINGLE.search(text, at + 1)):
        return _APOSTROPHE
    if may_open or (sign == '"' and not is_open and not before.isnumeric() and after.isalnum()):
        # Single quotes are English's own second way to quote.
        is_inner = sign == "'" if marks == _ENGLISH and not opened else bool(opened) and opened[-1][1] == marks[1]
        pair = marks[2:] if is_inner else marks[:2]
        opened.append((sign, pair[1]))
        return pair[0]
    if sign == "'" and after.isalpha() and (after == "s" or not before.isnumeric()):
        return _APOSTROPHE
    if is_open and not (before.isnumeric() and _closes_later(text, at)):
        return opened.pop()[1]
    if before.isnumeric():
        return sign  # feet or inches
    return _APOSTROPHE if sign == "'" else marks[1]


def _closes_later(text: str, at: int) -> bool:
    """Whether the next such sign ends a word, as in "a 6" nail"."""
    following = text.find(text[at], at + 1)
    before, after = text[following - 1], text[following + 1 : following + 2]
    return following > 0 and not (before.isspace() or before.isnumeric() or after.isalnum())
