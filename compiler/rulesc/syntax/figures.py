"""The numbers, dice and signs in a wording, by which a translation is held to its original."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

_THOUSANDS = re.compile(r"(?<=\d)[,.'\s](?=\d{3}(?!\d))")
_ADDRESS = re.compile(r"\]\([^)]*\)")
# A die's letter differs between languages, as in 2d6, 2к6 and 2W6.
_LETTER = "[A-Za-zÀ-ɏΑ-ωА-я]"
_FIGURE = re.compile(
    rf"""
    \{{\{{ | \}}\}}
    | (?P<brace>\{{[^{{}}]*\}})
    | (?<!{_LETTER})(?P<count>\d*){_LETTER}(?P<sides>\d+)
      (?P<modifiers>(?:(?:[kd][hl]|min|max|(?:rr?|x)[<>]?=?(?<![rx]))\d+|!(?=\s*[-+−×*),.;:]|\s+[a-zа-я])|x(?!\w))*)
    | (?P<number>\d+(?:[.,/]\d+)?[¼-¾⅐-⅞]?|[¼-¾⅐-⅞])(?P<open>[-+−](?![\w{{]|\s*[\d{{]))?
    """,
    re.VERBOSE,
)
_SIGN = re.compile(r"(?:(?P<sign>[+−×÷<>≤≥]|<=|>=|(?<= )[*/xх](?= ))\s*|(?P<dash>[-–])(?P<gap> ?))\**$")
_SPELLINGS = {"<=": "≤", ">=": "≥", "*": "×", "x": "×", "х": "×", "/": "÷"}
_MINUS = "−"


class Figure(NamedTuple):
    """`value` is a number, dice or a brace, spelt alike in every language. `sign` is what stands before it.

    One that `is_on_dice` is added to them or multiplies them, as in `d6 + 1`.
    """

    sign: str
    value: str
    is_on_dice: bool = False

    def __str__(self) -> str:
        return self.sign + self.value


@lru_cache(maxsize=8192)
def figures_in(text: str) -> tuple[Figure, ...]:
    text = _THOUSANDS.sub("", _ADDRESS.sub("]", text))
    found: list[Figure] = []
    end, last = 0, None
    for match in _FIGURE.finditer(text):
        if match["brace"]:
            value = "".join(match["brace"].split())
        elif match["sides"]:
            value = f"{_digits(match['count'] or '1')}d{_digits(match['sides'])}{match['modifiers']}"
        elif match["number"]:
            value = _digits(match["number"]).replace(",", ".")
        else:
            continue
        sign = _sign_of(text[end : match.start()], last)
        # `5+` and `5-` are "at least" and "at most".
        sign = sign or {"+": "≥", None: ""}.get(match["open"], "≤")
        found.append(Figure(sign, value, bool(sign and last and last["sides"] and match.start() - end <= 3)))
        end, last = match.end(), match
    return tuple(found)


def _digits(text: str) -> str:
    """In any script."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def _sign_of(before: str, last: re.Match[str] | None) -> str:
    """`before` is the text since the `last` figure. A dash may also be a hyphen, a range or a pause."""
    found = _SIGN.search(before)
    if found is None:
        return ""
    rest = before[: found.start()]
    if found["sign"]:
        is_markup = found["sign"] == ">" and not rest.rpartition("\n")[2].strip() and (last is None or "\n" in rest)
        return "" if is_markup else _SPELLINGS.get(found["sign"], found["sign"])
    if last and not rest.strip():
        return _MINUS if last["sides"] else ""
    return "" if found["gap"] or rest[-1:].isalnum() else _MINUS


def new_figures(translation: Sequence[Figure], original: Sequence[Figure]) -> list[Figure]:
    """Those that say what the original does not. A figure or a sign other than minus may be put into words."""
    found = [figure for figure in translation if not _is_among(figure, original)]
    ours, theirs = (
        Counter(each.value for each in side if not each.value.startswith("{")) for side in (translation, original)
    )
    if not found and theirs - ours and ours.keys() <= theirs.keys():
        # One figure has taken the place of another.
        found = [Figure("", value) for value in ours - theirs]
    if not found:
        # Dice have lost what was added to them.
        pairs = pairwise(original)
        found = [dice for dice, more in pairs if more.is_on_dice and dice.value in ours and more.value in theirs - ours]
    return found


def _is_among(figure: Figure, original: Sequence[Figure]) -> bool:
    signs = {each.sign for each in original if each.value == figure.value}
    if signs:
        is_put_otherwise = figure.sign != _MINUS and ("" in signs or (not figure.sign and signs != {_MINUS}))
        return figure.sign in signs or is_put_otherwise
    if figure.value.startswith("{"):
        return True  # braces have a check of their own
    # Dice and fractions may be spelt out, as in "2 dice of 6 sides", and the reverse.
    parts = {part for each in original if "{" not in each.value for part in re.split("[d/]", each.value)}
    if _kind(figure) and any(_kind(each) == _kind(figure) for each in original):
        return False
    return figure.sign != _MINUS and set(re.split("[d/]", figure.value.removeprefix("1d"))) <= parts


def _kind(figure: Figure) -> str:
    """ "d" for dice, "/" for a fraction, and else nothing."""
    return "" if "{" in figure.value else "".join(re.findall("[d/]", figure.value)[:1])
