"""Running text, not yet escaped for any output."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

# The mark of a piece that is a place for a value in an explanation's template.
HOLE = "hole"
# The mark of a small sign, such as †, that points to a note.
RAISED = "raised"
# The roll of a piece that names dice, but not a roll of just those, as in "as many d6 as your Might".
NO_ROLL = "none"
_PLACE = re.compile(r"(\{\{|\}\}|\{[0-9]+\})")


class PageLink(NamedTuple):
    """A page of the reference, or a place on it: that of some `kind`, such as "ruling", for the rule or term `id`."""

    stem: str
    kind: str = ""
    id: str = ""


class WebLink(NamedTuple):
    address: str


# A string is the id of a rule or an entry, or "" for no link.
Link: TypeAlias = str | PageLink | WebLink


class Piece(NamedTuple):
    """`mark` is "", "emphasis", "strong", RAISED or HOLE. `roll` is the notation of the dice that it is part of."""

    text: str
    mark: str = ""
    link: Link = ""
    roll: str = ""


Words: TypeAlias = list[Piece]
AnyWords: TypeAlias = Words | str


def words(*parts: AnyWords) -> Words:
    found: Words = []
    for part in parts:
        if isinstance(part, str):
            found.append(Piece(part))
        else:
            found += part
    return found


def separated(parts: Iterable[AnyWords], separator: str) -> Words:
    found: Words = []
    for index, part in enumerate(parts):
        found += words(separator, part) if index else words(part)
    return found


def after(lead: str, text: Words, end: str = "") -> Words:
    """`text` between `lead` and `end`, or nothing at all if there is no text."""
    return words(lead, text, end) if text else []


def bracketed(text: Words) -> Words:
    return after(" (", text, ")")


def plain(text: Words) -> str:
    return "".join([piece.text for piece in text])


def merged(text: Words) -> Words:
    """With neighbours of one mark and link as one piece."""
    found: Words = []
    for piece in text:
        if found and (found[-1].mark, found[-1].link) == (piece.mark, piece.link):
            found[-1] = Piece(found[-1].text + piece.text, piece.mark, piece.link)
        elif piece.text:
            found.append(piece)
    return found


def marked(text: AnyWords, mark: str) -> Words:
    return [piece._replace(mark=mark) for piece in words(text)]


def as_roll(text: AnyWords, roll: str) -> Words:
    return [piece._replace(roll=roll) for piece in words(text)]


def capitalised(text: Words) -> Words:
    for index, piece in enumerate(text):
        if piece.text:
            # A word with a digit in it is dice or a unit, where case matters.
            if not piece.text[0].islower() or piece.text[1:2].isdigit():
                return text
            return [*text[:index], piece._replace(text=piece.text[0].upper() + piece.text[1:]), *text[index + 1 :]]
    return text


def uncapitalised(text: Words) -> Words:
    return [text[0]._replace(text=text[0].text[:1].lower() + text[0].text[1:]), *text[1:]] if text else text


def sentence(text: Words) -> Words:
    return capitalised(text if plain(text[-3:]).endswith((".", "!", "?", ":", "…")) else words(text, "."))


def unstopped(text: Words) -> Words:
    """A sentence made ready to stand inside another."""
    return [*text[:-1], text[-1]._replace(text=text[-1].text.rstrip("."))] if text and text[-1].mark != HOLE else text


def template(text: Words) -> str:
    """`text` in the form that the runtime's `fill_in` reads."""
    return "".join(
        [piece.text if piece.mark == HOLE else piece.text.replace("{", "{{").replace("}", "}}") for piece in text]
    )


def filled(text: str, parts: Sequence[Words]) -> Words:
    """A template with words in its places: the reverse of `template`."""
    found: Words = []
    for index, chunk in enumerate(_PLACE.split(text)):
        if not index % 2:
            found.append(Piece(chunk))
        else:
            found += words(chunk[0]) if chunk in ("{{", "}}") else parts[int(chunk[1:-1])]
    return [piece for piece in found if piece.text]
