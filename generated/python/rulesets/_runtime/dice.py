"""Dice as values: a roll that is written down and not yet made."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self, TypeAlias, TypeVar

from .errors import LimitError, RuleError
from .limits import MOST_CHARACTERS, MOST_DICE, MOST_SIDES

T = TypeVar("T")

DIE = r"[dDкК](?P<sides>[0-9]+|%|[fF])"
MODIFIERS = r"(?P<explodes>!(?!=(?!=)))?(?:(?P<keep>[kK][hHlL])(?P<kept>[0-9]*))?"
_TOKEN = re.compile(rf"\s*(?:(?P<count>[0-9]*)(?:{DIE}|[dD]\((?P<exact>[0-9]+)\)){MODIFIERS}|([0-9]+)|([-+*()]))")
_SIGNS = str.maketrans("−–×", "--*")
_LONGEST_NUMBER = 1_000
ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_BINDING = {"(": 0, "+": 1, "-": 1, "*": 2, "negate": 3}
_SPECIAL_FACES = {"F": (-1, 0, 1), "66": tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))}


class Pool(NamedTuple):
    """Like dice thrown together. `sides` is a number, "F" for Fudge dice or "66" for tens and units."""

    size: int
    sides: int | str
    explodes: bool = False
    keep: int | None = None
    keeps_lowest: bool = False

    @property
    def faces(self) -> Sequence[int]:
        return range(1, self.sides + 1) if isinstance(self.sides, int) else _SPECIAL_FACES[self.sides]

    @property
    def kept(self) -> int:
        return self.size if self.keep is None else min(self.keep, self.size)

    def fault(self) -> str | None:
        """Why these dice cannot be rolled, if so."""
        if not 0 <= self.size <= MOST_DICE:
            return f"a roll has 0 to {MOST_DICE:,} dice"
        if isinstance(self.sides, int) and not 1 <= self.sides <= MOST_SIDES:
            return f"a die has 1 to {MOST_SIDES:,} sides"
        if self.explodes and self.sides == 1:
            return "a one-sided die cannot explode, since it would never stop"
        return None

    def __str__(self) -> str:
        sides = "(66)" if self.sides == 66 else self.sides
        keep = "" if self.keep is None else f"{'kl' if self.keeps_lowest else 'kh'}{self.keep}"
        return f"{self.size}d{sides}{'!' * self.explodes}{keep}"


def read_sides(written: str) -> int | str:
    """The `sides` of a pool, from what follows its `d`."""
    if written == "%":
        return 100
    return written.upper() if written.upper() in _SPECIAL_FACES else int(written)


# A roll's parts are in postfix order, so that no length of roll needs recursion.
Part: TypeAlias = Pool | int | str


class Dice(str):
    """A roll not yet made, such as `Dice("2d6+1")`. It equals its notation."""

    _parts: tuple[Part, ...]
    # The count, sides and bonus of the commonest kind of roll, such as 2d6+1.
    _plain: tuple[int, int, int] | None

    def __new__(cls, notation: str) -> Self:
        return cls._of(_parse(notation))

    @classmethod
    def _of(cls, parts: tuple[Part, ...]) -> Self:
        if sum(part.size for part in parts if isinstance(part, Pool)) > MOST_DICE:
            raise LimitError(f"a roll has at most {MOST_DICE:,} dice")
        if any(isinstance(part, int) and part.bit_length() > 3 * _LONGEST_NUMBER for part in parts):
            raise LimitError("a number in this roll is too long")
        notation = _fold(parts, lambda pool: (str(pool), 3), lambda n: (str(n), 3 if n >= 0 else 1), _written)[0]
        if len(notation) > MOST_CHARACTERS:
            raise LimitError(f"a roll is written in at most {MOST_CHARACTERS:,} characters")
        dice = super().__new__(cls, notation)
        dice._parts, dice._plain = parts, None
        match parts:
            case (Pool(size, int(sides), False, None),):
                dice._plain = size, sides, 0
            case (Pool(size, int(sides), False, None), int(bonus), "+" | "-" as sign):
                dice._plain = size, sides, bonus if sign == "+" else -bonus
        return dice

    def __reduce__(self) -> tuple[Any, ...]:
        return Dice._of, (self._parts,)

    def __repr__(self) -> str:
        return f"Dice({str(self)!r})"


def parts_of(dice: Dice) -> tuple[Part, ...]:
    return dice._parts


def fold(dice: Dice, pool: Callable[[Pool], T], whole: Callable[[int], T], join: Callable[[T, str, T], T]) -> T:
    """Work through a roll from left to right."""
    return _fold(dice._parts, pool, whole, join)


def _fold(
    parts: Sequence[Part], pool: Callable[[Pool], T], whole: Callable[[int], T], join: Callable[[T, str, T], T]
) -> T:
    stack: list[T] = []
    for part in parts:
        if isinstance(part, str):
            right = stack.pop()
            stack[-1] = join(stack[-1], part, right)
        else:
            stack.append(whole(part) if isinstance(part, int) else pool(part))
    return stack[0]


def _written(left: tuple[str, int], sign: str, right: tuple[str, int]) -> tuple[str, int]:
    binding = _BINDING[sign]
    first = left[0] if left[1] >= binding else f"({left[0]})"
    bare = right[1] > binding or (right[1] == binding and sign != "-" and not right[0].startswith("-"))
    return f"{first}{sign}{right[0] if bare else f'({right[0]})'}", binding


def _joined(left: tuple[Part, ...], sign: str, right: tuple[Part, ...]) -> tuple[Part, ...]:
    """Two rolls as one, with whole numbers merged, so that `2d6+1` plus 2 reads `2d6+3`."""
    if not isinstance(number := right[-1], int):
        return (*left, *right, sign)
    if isinstance(left[-1], int):
        return (ARITHMETIC[sign](left[-1], number),)
    if sign == "*":
        return left if number == 1 else (*left, number, sign)
    number = number if sign == "+" else -number
    if left[-1] in ("+", "-") and isinstance(left[-2], int):
        number += left[-2] if left[-1] == "+" else -left[-2]
        left = left[:-2]
    return (*left, abs(number), "+" if number > 0 else "-") if number else left


def _parse(notation: str) -> tuple[Part, ...]:
    if len(notation) > MOST_CHARACTERS:
        raise LimitError(f"a roll is written in at most {MOST_CHARACTERS:,} characters")
    unreadable = RuleError(f"`{notation}` is not a roll such as 2d6+1")
    text = notation.translate(_SIGNS).strip()
    values: list[tuple[Part, ...]] = []
    signs: list[str] = []

    def reduce(binding: int) -> None:
        while signs and _BINDING[signs[-1]] >= binding:
            sign, right = signs.pop(), values.pop()
            values.append(_joined((0,), "-", right) if sign == "negate" else _joined(values.pop(), sign, right))

    position, wants_value = 0, True
    while position < len(text):
        if not (token := _TOKEN.match(text, position)):
            raise unreadable
        position, sign = token.end(), token[8]
        if wants_value and not sign:
            values.append((int(token[7]) if token[7] else _read_pool(token),))
            wants_value = False
        elif wants_value and sign in "(-+":
            signs += {"(": ["("], "-": ["negate"], "+": []}[sign]
        elif not wants_value and sign in ARITHMETIC:
            reduce(_BINDING[sign])
            signs.append(sign)
            wants_value = True
        elif not wants_value and sign == ")" and "(" in signs:
            reduce(1)
            signs.pop()
        else:
            raise unreadable
    if wants_value or "(" in signs:
        raise unreadable
    reduce(1)
    return values[0]


def _read_pool(token: re.Match[str]) -> Pool:
    sides = int(token["exact"]) if token["exact"] else read_sides(token["sides"])
    keep = int(token["kept"] or 1) if token["keep"] else None
    pool = Pool(int(token["count"] or 1), sides, bool(token["explodes"]), keep, (token["keep"] or "").lower() == "kl")
    if fault := pool.fault():
        raise RuleError(fault)
    return pool


@lru_cache(maxsize=4096)
def dice_of(notation: str) -> Dice:
    """`Dice(notation)`, read once."""
    return Dice(notation)


@lru_cache(maxsize=4096)
def pool_of(
    rule: str, size: int, sides: int | str, explodes: bool = False, keep: int | None = None, keeps_lowest: bool = False
) -> Dice:
    """Dice whose number or sides a rule works out."""
    pool = Pool(size, sides, explodes, keep, keeps_lowest)
    if fault := pool.fault():
        raise RuleError(f"{rule}: {fault}")
    return Dice._of((pool,))


def flat_dice(number: int) -> Dice:
    """A whole number where a roll is expected."""
    return Dice._of((number,))


@lru_cache(maxsize=4096)
def combined(left: Dice | int, sign: str, right: Dice | int) -> Dice:
    first, second = (side._parts if isinstance(side, Dice) else (side,) for side in (left, right))
    return Dice._of(_joined(first, sign, second))


def only_pool(dice: Dice, rule: str) -> Pool:
    if len(dice._parts) == 1 and isinstance(pool := dice._parts[0], Pool):
        return pool
    raise RuleError(f"{rule}: `faces` needs like dice with nothing added, such as 4d6, not {dice}")
