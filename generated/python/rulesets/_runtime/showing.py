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

_MOST_PLACES = 6
# Python itself refuses to write out a number not much longer.
_TOO_LONG = TOO_LARGE**2
_MOST_SHOWN = 24
_LONGEST_SENTENCE = 100_000
_MARK = re.compile(r"\{\{|\}\}|\{([0-9]*)([+?!|.;]?|=-?[0-9]+)\}")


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
        return _listed(list(value), lambda key: f"{show(key, style)} {show(value[key], style, signed)}", style)
    if isinstance(value, Sequence):
        return _listed(value, lambda item: show(item, style, signed), style)
    return style.none


def _listed(items: Sequence[object], shown: Callable[[object], str], style: Style) -> str:
    parts = [shown(item) for item in items[:_MOST_SHOWN]] + ["…"] * (len(items) > _MOST_SHOWN)
    return ("; " if any("," in part for part in parts) else ", ").join(parts) or style.none


def fill_in(template: str, values: Mapping[int, object], style: Style) -> str:
    """A sentence with its values put in.

    `{0}` is value 0 and `{0+}` the same with its sign. `{0?}a{|}b{.}` gives `a` if there is a value 0, else `b`;
    `{0!}` chooses by whether the value is true, which zero and none are not, and `{0=5}` by whether it is 5.
    What stands between one `{;}` and the next is a clause, and a clause is not said twice.
    """
    parts: list[str] = []
    clauses: list[str] = []
    taken = [True]
    position = 0
    for mark in _MARK.finditer(template):
        writing = all(taken)
        if writing:
            parts.append(template[position : mark.start()])
        position = mark.end()
        if mark[2] is None:
            if writing:
                parts.append(mark[0][0])
        elif mark[2] == "?":
            taken.append(int(mark[1]) in values)
        elif mark[2] == "!":
            taken.append(bool(values.get(int(mark[1]))))
        elif mark[2].startswith("="):
            taken.append(values.get(int(mark[1])) == int(mark[2][1:]))
        elif mark[2] == ";":
            clauses.append("".join(parts))
            parts.clear()
        elif mark[2] == "|":
            taken[-1] = not taken[-1]
        elif mark[2] == ".":
            taken.pop()
        elif writing:
            parts.append(show(values.get(int(mark[1])), style, mark[2] == "+"))
    start = clauses[0] + "; ".join(dict.fromkeys(clauses[1:])) if clauses else ""
    return (start + "".join(parts) + template[position:])[:_LONGEST_SENTENCE]


def message(styles: Sequence[Style], template: Text, *values: object) -> Text:
    """A `say` with its values put in, in every language of the ruleset."""
    numbered = dict(enumerate(values))
    first, *others = (fill_in(template.to(style.lang), numbered, style) for style in styles)
    return Text(first, **{style.lang: text for style, text in zip(styles[1:], others)})
