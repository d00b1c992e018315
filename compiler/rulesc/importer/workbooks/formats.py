"""Shows a value under Excel's number formats, as far as a game's tables use them."""

from __future__ import annotations

import math
import re
from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from ...syntax.numbers import write_number
from ..sheet import tidied
from .worksheet import Content

_PART = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|[#0?][#0?,.]*(?:e[-+]0+|[ #?]*/[?#\d]+)?|.', re.IGNORECASE)
_SECTION = re.compile(r'(?:"[^"]*"|\\.|[^;])*')
_WIDE = Context(prec=400)


def content_of(value: object, number_format: str | None) -> Content:
    if isinstance(value, bool):
        return Content(str(value).lower(), str(value).lower())
    if isinstance(value, int | float) and math.isfinite(value):
        stored = _plain(value)
        return Content(tidied(_formatted(value, number_format or "General")) or stored, stored)
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    text = tidied(str(value))
    return Content(text, text, isinstance(value, date))


def _plain(value: float) -> str:
    if value == int(value) and abs(value) < 1e15:
        return str(int(value))
    if len(repr(value)) > 15:
        # It may be what a formula such as =1/3 came to.
        fraction = Fraction(value).limit_denominator(100)
        if abs(value - fraction) < 1e-14:
            return write_number(fraction)
    # A spreadsheet shows fifteen digits, and what lies past them is noise.
    return format(Decimal(f"{value:.15g}"), "f")


def _formatted(value: float, number_format: str) -> str:
    """A format has up to three sections: for numbers above, below and at zero. One with conditions is not followed."""
    if re.search(r"\[[<>=]", number_format):
        return _plain(value)
    sections = [found[0] for found in re.finditer(rf"(?:^|(?<=;)){_SECTION.pattern}", number_format)]
    index = 1 if value < 0 else 2 if value == 0 else 0
    sign = "-" if value < 0 and len(sections) < 2 else ""
    parts = _PART.findall(sections[index if index < len(sections) else 0])
    size = abs(value) * 100 ** min(parts.count("%"), 2)
    text, has_figure = "", False
    for part in parts:
        if part[0] in "#0?" or part.lower() in ("general", "@"):
            text += "" if has_figure else _figure(size, part)
            has_figure = True
        elif part[0] == "[":
            text += part[2:-1].partition("-")[0] if part.startswith("[$") else ""
        elif part[0] not in "_*":
            text += part[1:-1] if part[0] == '"' else part[-1]
    # Accountants put a loss in brackets, or only in red.
    if value < 0 and not sign and not re.search("[-−]", text):
        return "-" + text.strip().removeprefix("(").removesuffix(")")
    return sign + text


def _figure(size: float, pattern: str) -> str:
    if "/" in pattern:
        below = pattern.partition("/")[2]
        exact = Fraction(size).limit_denominator(10 ** min(len(below), 6) - 1)
        return write_number(Fraction(round(size * int(below)), int(below)) if below.isdigit() and int(below) else exact)
    if pattern[0] not in "#0?" or "e" in pattern.lower():
        return _plain(size)
    whole, _, decimals = pattern.replace(",", "").partition(".")
    rounded = Decimal(f"{size:.15g}").quantize(Decimal(1).scaleb(-min(len(decimals), 30)), ROUND_HALF_UP, _WIDE)
    before, _, after = format(rounded, "f").partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")
