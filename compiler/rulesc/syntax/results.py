"""A random result: literal wording, with expressions in `{...}`."""

from __future__ import annotations

import re
from typing import NamedTuple

from . import ParseError

_TOKEN = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]|[^{}]+")
_LINE_BREAK = re.compile(r"\s*\n\s*")


class Stretch(NamedTuple):
    """Wording, with its braces still doubled, or else the expression that starts at `start`."""

    text: str
    start: int | None = None


def parse_result(text: str) -> list[Stretch]:
    stretches = []
    for match in _TOKEN.finditer(text.rstrip("\n")):
        token = match[0]
        if token in ("{", "}"):
            problem = "never closed" if token == "{" else "never opened"
            hint = f"add its partner, or write `{token}{token}` to print it"
            raise ParseError("syntax", f"this `{token}` is {problem}", match.start(), match.end(), hint)
        if token[0] == "{" and token != "{{":
            stretches.append(Stretch(token[1:-1], match.start() + 1))
        else:
            stretches.append(Stretch(_LINE_BREAK.sub(" ", token)))
    return stretches
