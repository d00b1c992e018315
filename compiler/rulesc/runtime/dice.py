"""Dice as values: a roll that is written down and not yet made."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self, TypeAlias, TypeVar

from .errors import LimitError, RuleError
from .limits import MOST_CHARACTERS, MOST_DICE, MOST_THROWS
from .notation import POOL_START, read_modifiers, read_pool
from .pool import FaceTest, Pool

T = TypeVar("T")

SIGN_SPELLINGS = {"−": "-", "–": "-", "—": "-", "‑": "-", "×": "*"}

_PLAIN_SIGNS = str.maketrans(SIGN_SPELLINGS)
_NUMBER = re.compile("[0-9]+")
_BRACKETED_NUMBER = re.compile(r"\(\s*([0-9]+)\s*\)")
_TIMES = re.compile(r"(.*[0-9)]) *[xXхХ] *([0-9]+)")
_LONGEST_NUMBER = 1_000
ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}
# How tightly each sign holds its operands.
_BINDING = {"(": 0, "+": 1, "-": 1, "*": 2, "negate": 3}
_TIGHTEST = 3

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
        pools = [part for part in parts if isinstance(part, Pool)]
        if sum(pool.size for pool in pools) > MOST_DICE:
            raise LimitError(f"a roll has at most {MOST_DICE:,} dice")
        if sum(pool.throws for pool in pools) > MOST_THROWS:
            raise LimitError(f"these dice would be thrown more than {MOST_THROWS:,} times on average")
        if any(isinstance(part, int) and part.bit_length() > 3 * _LONGEST_NUMBER for part in parts):
            raise LimitError("a number in this roll is too long")
        notation = _fold(parts, _pool_notation, _number_notation, _joined_notation).text
        if len(notation) > MOST_CHARACTERS:
            raise LimitError(f"a roll is written in at most {MOST_CHARACTERS:,} characters")
        dice = super().__new__(cls, notation)
        dice._parts, dice._plain = parts, None
        match parts:
            case (Pool(size, int(sides)) as pool,) if pool.is_plain:
                dice._plain = size, sides, 0
            case (Pool(size, int(sides)) as pool, int(bonus), "+" | "-" as sign) if pool.is_plain:
                dice._plain = size, sides, bonus if sign == "+" else -bonus
        return dice

    def __reduce__(self) -> tuple[Any, ...]:
        return Dice._of, (self._parts,)

    def __repr__(self) -> str:
        return f"Dice({str(self)!r})"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> Any:
        return {"type": "function-after", "function": {"type": "no-info", "function": cls}, "schema": {"type": "str"}}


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
        elif isinstance(part, int):
            stack.append(whole(part))
        else:
            stack.append(pool(part))
    return stack[0]


class _Notation(NamedTuple):
    """A part of a roll as written. `binding` is that of its loosest sign, which says where it needs brackets."""

    text: str
    binding: int


def _pool_notation(pool: Pool) -> _Notation:
    return _Notation(str(pool), _TIGHTEST)


def _number_notation(number: int) -> _Notation:
    return _Notation(str(number), _TIGHTEST if number >= 0 else _BINDING["-"])


def _joined_notation(left: _Notation, sign: str, right: _Notation) -> _Notation:
    binding = _BINDING[sign]
    first, second = left.text, right.text
    if left.binding < binding:
        first = f"({first})"
    if right.binding < binding or (right.binding == binding and (sign == "-" or second.startswith("-"))):
        second = f"({second})"
    return _Notation(f"{first}{sign}{second}", binding)


def _joined(left: tuple[Part, ...], sign: str, right: tuple[Part, ...]) -> tuple[Part, ...]:
    """Two rolls as one, with whole numbers merged, so that `2d6+1` plus 2 reads `2d6+3`."""
    if not isinstance(number := right[-1], int):
        return (*left, *right, sign)
    if isinstance(left[-1], int):
        return (ARITHMETIC[sign](left[-1], number),)
    if sign == "*":
        return left if number == 1 else (*left, number, sign)
    if sign == "-":
        number = -number
    if left[-1] in ("+", "-") and isinstance(left[-2], int):
        number += left[-2] if left[-1] == "+" else -left[-2]
        left = left[:-2]
    if number == 0:
        return left
    return (*left, abs(number), "+" if number > 0 else "-")


def _parse(notation: str) -> tuple[Part, ...]:
    if len(notation) > MOST_CHARACTERS:
        raise LimitError(f"a roll is written in at most {MOST_CHARACTERS:,} characters")
    unreadable = RuleError(f"`{notation}` is not a roll such as 2d6+1")
    if times := _TIMES.fullmatch(notation):
        unreadable = RuleError(f"{unreadable}; to multiply, write `{times[1]} * {times[2]}`")

    def read_bracketed_sides(text: str, position: int) -> tuple[int, int]:
        if sides := _BRACKETED_NUMBER.match(text, position):
            return int(sides[1]), sides.end()
        raise unreadable

    # The shunting-yard algorithm: a sign waits until one that binds no more tightly comes.
    values: list[tuple[Part, ...]] = []
    signs: list[str] = []

    def apply_signs(binding: int) -> None:
        while signs and _BINDING[signs[-1]] >= binding:
            sign, right = signs.pop(), values.pop()
            if sign == "negate":
                values.append(_joined((0,), "-", right))
            else:
                values.append(_joined(values.pop(), sign, right))

    wants_value = True
    for token in _tokens(notation.translate(_PLAIN_SIGNS), read_bracketed_sides):
        if wants_value:
            if isinstance(token, Pool) and (fault := token.fault()):
                raise RuleError(fault)
            if not isinstance(token, str):
                values.append((token,))
                wants_value = False
            elif token == "(":
                signs.append("(")
            elif token == "-":
                signs.append("negate")
            elif token != "+":
                raise unreadable
        elif isinstance(token, str) and token in ARITHMETIC:
            apply_signs(_BINDING[token])
            signs.append(token)
            wants_value = True
        elif token == ")" and "(" in signs:
            apply_signs(_BINDING["+"])
            signs.pop()
        else:
            raise unreadable
    if wants_value or "(" in signs:
        raise unreadable
    apply_signs(_BINDING["+"])
    return values[0]


def _tokens(text: str, read_bracketed: Callable[[str, int], tuple[int, int]]) -> Iterator[Part]:
    """Each pool, each whole number, and each other character that is not a space."""
    position = 0
    while position < len(text):
        if POOL_START.match(text, position):
            pool, position = read_pool(text, position, read_bracketed)
            yield pool
        elif number := _NUMBER.match(text, position):
            position = number.end()
            yield int(number[0])
        else:
            if not text[position].isspace():
                yield text[position]
            position += 1


@lru_cache(maxsize=4096)
def dice_of(notation: str) -> Dice:
    """`Dice(notation)`, read once."""
    return Dice(notation)


@lru_cache(maxsize=4096)
def pool_of(rule: str, size: int, sides: int | str, modifiers: str = "") -> Dice:
    """Dice whose number or sides a rule works out."""
    return _checked((read_modifiers(Pool(size, sides), modifiers, 0, 0)[0],), rule)


def _checked(parts: tuple[Part, ...], rule: str) -> Dice:
    for part in parts:
        if isinstance(part, Pool) and (fault := part.fault()):
            raise RuleError(f"{rule}: {fault}")
    return Dice._of(parts)


def _with_pools(dice: Dice, change: Callable[[Pool], Pool], rule: str) -> Dice:
    return _checked(tuple(change(part) if isinstance(part, Pool) else part for part in dice._parts), rule)


@lru_cache(maxsize=4096)
def multiplied_dice(dice: Dice, times: int, rule: str) -> Dice:
    """So many times as many dice. The whole numbers stay, and so does the number of dice kept or dropped."""
    if times < 0:
        raise RuleError(f"{rule}: dice cannot be multiplied by less than 0")
    return _with_pools(dice, lambda pool: pool._replace(size=pool.size * times), rule)


@lru_cache(maxsize=4096)
def rerolled_dice(dice: Dice, highest: int, rule: str) -> Dice:
    """Each die of `highest` or less is rolled once more, in place of any reroll that it had."""
    if highest.bit_length() > 3 * _LONGEST_NUMBER:
        raise LimitError(f"{rule}: a number in this roll is too long")
    return _with_pools(dice, lambda pool: pool._replace(reroll=FaceTest("<=", highest), rerolls_again=False), rule)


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
