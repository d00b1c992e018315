"""Reads a pool as it is written, for dice in data and in expressions alike."""

from __future__ import annotations

import re
from collections.abc import Callable

from .errors import RuleError
from .pool import SPECIAL_FACES, FaceTest, Pool

DIE_LETTER = "[dDкК]"
# A pool up to its modifiers, unless its sides are in brackets.
DICE_PATTERN = f"[0-9]*{DIE_LETTER}(?:[0-9]+|%|[fF])"
# `d6!=3` is a comparison, while `d6!==3` compares an exploding die.
EXPLODES_PATTERN = "!(?!=(?!=))"
# One modifier. A number straight after `r` or `x` is a fault, which is read so that it can be named.
MODIFIER_PATTERN = (
    rf"(?i:{EXPLODES_PATTERN}|(?:rr|r|x)(?:(?:[<>]=?|=)-?[0-9]+|[0-9]*)|(?:min|max)[0-9]+|[kd][hl][0-9]*|х[0-9]+)"
)
POOL_START = re.compile(rf"(?P<count>[0-9]*){DIE_LETTER}(?:(?P<sides>[0-9]+|%|[fF])|(?=\())")

_MODIFIER = re.compile(MODIFIER_PATTERN)
_PARTS_OF_MODIFIER = re.compile(r"(?P<word>!|[a-zх]+)(?P<sign>[<>=]*)(?P<number>-?[0-9]*)")
_KEEPING = re.compile("(?i:[kd][hl])")
_COMPARISON = re.compile(r"\s*(?P<sign>[<>=!]=|[<>=≤≥≠])\s*(?P<number>-?[0-9]+\b)?")
_AS_CONDITION = {"==": "=", "≤": "<=", "≥": ">="}
# A pool has at most one modifier of each kind.
_KINDS = {
    **dict.fromkeys(("r", "rr"), "reroll"),
    **dict.fromkeys(("!", "x", "х"), "way to explode"),
    **dict.fromkeys(("kh", "kl", "dh", "dl"), "keep or drop"),
    "min": "`min`",
    "max": "`max`",
}


class NotationError(RuleError):
    """A mistake in a pool that ends at `end`. `hint` shows the right form."""

    def __init__(self, problem: str, hint: str = "", end: int = 0) -> None:
        super().__init__(f"{problem}; {hint}" if hint else problem)
        self.problem = problem
        self.hint = hint
        self.end = end


def read_pool(text: str, start: int, read_bracketed: Callable[[str, int], tuple[int, int]]) -> tuple[Pool, int]:
    """The pool that is written at `start`, and where it ends.

    Sides in brackets are a number in data, and may be anything in an expression. So `read_bracketed` reads them: it is
    given the text and the place of the `(`, and gives the sides and the place after the `)`.
    """
    written = POOL_START.match(text, start)
    assert written
    if written["sides"]:
        sides, end = _read_sides(written["sides"]), written.end()
    else:
        sides, end = read_bracketed(text, written.end())
    return read_modifiers(Pool(int(written["count"] or "1"), sides), text, start, end)


def _read_sides(written: str) -> int | str:
    if written == "%":
        return 100
    if written.upper() in SPECIAL_FACES:
        return written.upper()
    return int(written)


def read_modifiers(pool: Pool, text: str, start: int, position: int) -> tuple[Pool, int]:
    """`pool`, which is written from `start`, with the modifiers that stand at `position`, and where those end."""
    seen: set[str] = set()
    while modifier := _MODIFIER.match(text, position):
        parts = _PARTS_OF_MODIFIER.fullmatch(modifier[0].lower())
        assert parts
        word, sign, number = parts.groups()
        before, position = text[start:position], modifier.end()
        if _KINDS[word] in seen:
            problem = f"a roll has at most one {_KINDS[word]}"
            raise NotationError(problem, f"write `{before}`, without the `{modifier[0]}`", position)
        if _KINDS["kh"] in seen and word not in ("min", "max"):
            kept_at = before.rindex(_KEEPING.findall(before)[-1])
            right = before[:kept_at] + modifier[0] + before[kept_at:]
            raise NotationError(
                f"`{modifier[0]}` is done before dice are kept or dropped", f"write `{right}`", position
            )
        seen.add(_KINDS[word])
        if word in ("r", "rr", "x", "х") and not sign:
            _check_bare(before, word, number, text, position)
        pool = _modified(pool, word, sign, number)
    return pool, position


def _check_bare(before: str, word: str, number: str, text: str, end: int) -> None:
    """For an `r`, `rr` or `x` with no condition, which must not be followed by what looks like one."""
    if number and word in ("x", "х"):
        hint = f"to multiply, write `{before} * {number}`; to add a die on each {number}, write `{before}x={number}`"
        raise NotationError(f"`{word}{number}` after dice could mean two things", hint, end)
    if number:
        hint = f"write `{before}{word}={number}`, or `{before}{word}<={number}` for {number} or less"
        raise NotationError(f"`{word}{number}` does not say which faces are rolled again", hint, end)
    if compared := _COMPARISON.match(text, end):
        sign, bound = compared["sign"], compared["number"] or "3"
        hint = f"to compare the total, write `({before}{word}) {sign} {bound}`"
        if sign not in ("!=", "≠"):
            hint += f"; for a condition on each die, write `{before}{word}{_AS_CONDITION.get(sign, sign)}{bound}`"
            hint += ", with a plain number and no spaces"
        raise NotationError(f"`{sign}` after a bare `{word}` could be its condition", hint, compared.end())


def _modified(pool: Pool, word: str, sign: str, number: str) -> Pool:
    match word:
        case "!":
            return pool._replace(explodes=True)
        case "r" | "rr":
            return pool._replace(reroll=FaceTest(sign, int(number or "0")), rerolls_again=word == "rr")
        case "x":
            return pool._replace(adds=FaceTest(sign, int(number or "0")))
        case "min":
            return pool._replace(least=int(number))
        case "max":
            return pool._replace(most=int(number))
        case "kh" | "kl":
            return pool._replace(keep=int(number or "1"), keeps_lowest=word == "kl")
    return pool._replace(drop=int(number or "1"), keeps_lowest=word == "dh")
