"""A step that is one plain line: `stop`, a call, or `place += value`."""

import re
from typing import NamedTuple

from ..runtime.dice import SIGN_SPELLINGS

_MINUSES = "".join(sign for sign, meant in SIGN_SPELLINGS.items() if meant == "-")
_ADJUSTMENT = re.compile(rf"(?P<sign>[-+{_MINUSES}])=(?!=)")
_CALL = re.compile(r"\s*([^\W\d][^\s()\[\].]*)\s*\(")


class Adjustment(NamedTuple):
    """The place is the text up to `start`, and the value the text from `end`."""

    adds: bool
    start: int
    end: int


def adjustment_in(line: str) -> Adjustment | None:
    """No expression has either sign in it, so the first is the line's own."""
    found = _ADJUSTMENT.search(line)
    return Adjustment(found["sign"] == "+", *found.span()) if found else None


def callee_of(line: str) -> str | None:
    """The rule that the line starts by calling."""
    found = _CALL.match(line)
    return found[1] if found and not adjustment_in(line) else None
