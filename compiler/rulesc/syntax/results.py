"""A random result: literal wording, with expressions in `{...}`."""

from __future__ import annotations

import re
from typing import NamedTuple

from . import ParseError

_TOKEN = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]|[^{}]+")
_ORDINAL = re.compile(r"#([0-9]{1,4})\s*$")
_LINE_BREAK = re.compile(r"\s*\n\s*")


class Stretch(NamedTuple):
    """Wording, with its braces still doubled, or else the expression that starts at `start`.

    `ordinal` is the 2 of `{d6#2}`, by which a translation says that it means the original's second `{d6}`.
    """

    text: str
    start: int | None = None
    ordinal: int | None = None


def split_ordinal(inside: str) -> tuple[str, int | None]:
    found = _ORDINAL.search(inside)
    return (inside[: found.start()], int(found[1])) if found else (inside, None)


def parse_result(text: str) -> list[Stretch]:
    stretches = []
    for match in _TOKEN.finditer(text.rstrip("\n")):
        token = match[0]
        if token in ("{", "}"):
            problem = "never closed" if token == "{" else "never opened"
            hint = f"add its partner, or write `{token}{token}` to print it"
            raise ParseError("syntax", f"this `{token}` is {problem}", match.start(), match.end(), hint)
        if token[0] == "{" and token != "{{":
            expression, ordinal = split_ordinal(token[1:-1])
            stretches.append(Stretch(expression, match.start() + 1, ordinal))
        else:
            stretches.append(Stretch(_LINE_BREAK.sub(" ", token)))
    return stretches
