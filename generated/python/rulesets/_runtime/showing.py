"""Values and sentences as a reader of one language expects them."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from .dice import Dice
from .limits import TOO_LARGE
from .numbers import Exact, to_exact
from .rows import Row
from .text import Text
from .values import Record

_MOST_PLACES = 20
# Python itself refuses to write out a number not much longer.
_TOO_LONG = TOO_LARGE**2
_MOST_SHOWN = 24
_LONGEST_LIST = 2_000
_LONGEST_SENTENCE = 100_000
_PLACE = re.compile(r"\{\{|\}\}|\{(?P<number>[0-9]+)(?P<signed>\+)?\}")


class Style(NamedTuple):
    """The few words and signs of a language that are needed at run time."""

    lang: str = "en"
    decimal: str = "."
    die: str = "d"
    yes: str = "yes"
    no: str = "no"
    none: str = "none"
    dice: str = "dice"


def show_number(value: Exact, style: Style, signed: bool = False) -> str:
    """A short decimal where that is exact, else a fraction."""
    sign = "−" if value < 0 else "+" if signed and value > 0 else ""
    top, bottom = abs(value.numerator), value.denominator
    if top >= _TOO_LONG or bottom >= _TOO_LONG:
        return f"{sign}…"
    if bottom == 1:
        return f"{sign}{top}"
    if 10**_MOST_PLACES % bottom:
        return f"{sign}{top}/{bottom}"
    whole, rest = divmod(top * 10**_MOST_PLACES // bottom, 10**_MOST_PLACES)
    return f"{sign}{whole}{style.decimal}{rest:0{_MOST_PLACES}}".rstrip("0")


def show_chance(chance: Fraction, places: int = 0, decimal: str = ".") -> str:
    """A percentage that is never rounded to certainty either way."""
    scale = 10**places
    steps = (2 * 100 * scale * chance.numerator + chance.denominator) // (2 * chance.denominator)
    sign = ""
    if steps == 0 < chance:
        sign, steps = "<", 1
    elif steps == 100 * scale and chance < 1:
        sign, steps = ">", steps - 1
    return f"{sign}{steps / scale:.{places}f}%".replace(".", decimal)


def show(value: object, style: Style, signed: bool = False) -> str:
    if isinstance(value, bool):
        return style.yes if value else style.no
    if isinstance(value, int | Fraction | float):
        return show_number(to_exact(value) if isinstance(value, float) else value, style, signed)
    if isinstance(value, Row):
        return value.label.to(style.lang)
    if isinstance(value, Dice):
        return value.replace("d", style.die).replace("-", "−").replace("*", "×")
    if isinstance(value, str):
        return value.to(style.lang) if isinstance(value, Text) else value
    if isinstance(value, Record):
        return f"({show(tuple(value.__dict__.values()), style)})"
    if isinstance(value, Mapping):
        return listed(list(value), lambda key: f"{show(key, style)} {show(value[key], style, signed)}", style)
    if isinstance(value, Sequence):
        return listed(value, lambda item: show(item, style, signed), style)
    return style.none


def listed(items: Sequence[object], shown: Callable[[object], str], style: Style) -> str:
    """Long lists are cut short, and so are lists of lists, which grow much faster."""
    parts: list[str] = []
    length = 0
    for item in items:
        if len(parts) == _MOST_SHOWN or length > _LONGEST_LIST:
            parts.append("…")
            break
        parts.append(shown(item))
        length += len(parts[-1])
    return ("; " if any("," in part for part in parts) else ", ").join(parts) or style.none


def fill_in(template: str, values: Sequence[object], style: Style) -> str:
    """A sentence with its values put in. `{0}` is the first, `{0+}` the same with its sign, and `{{` a brace."""

    def filling(place: re.Match[str]) -> str:
        if place["number"] is None:
            return place[0][0]
        return show(values[int(place["number"])], style, signed=bool(place["signed"]))

    return _PLACE.sub(filling, template)[:_LONGEST_SENTENCE]


def message(styles: Sequence[Style], template: Text, *values: object) -> Text:
    """A `say` with its values put in, in every language of the ruleset."""
    first, *others = (fill_in(template.to(style.lang), values, style) for style in styles)
    return Text(first, **{style.lang: text for style, text in zip(styles[1:], others)})
