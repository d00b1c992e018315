"""Operations on dice that are not yet rolled."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..model.types import DICE, INT, NUMBER, Type
from ..model.values import Value
from ..runtime.dice import combined, flat_dice, multiplied_dice, rerolled_dice
from ..runtime.measures import average_of, least_of, most_of
from .operation import FOLDING, Operation, need


def _dice_typing(types: Sequence[Type]) -> Type:
    for index, operand in enumerate(types):
        need(types, index, operand in (DICE, INT), "dice or a whole number")
    return DICE


def _giving(result: Type) -> Callable[[Sequence[Type]], Type]:
    """For a function of dice, and perhaps of a whole number after them."""

    def typing(types: Sequence[Type]) -> Type:
        need(types, 0, types[0] == DICE, "dice that are not yet rolled, such as `2d6` or a `dice` cell")
        if len(types) > 1:
            need(types, 1, types[1] == INT, "a whole number")
        return result

    return typing


def _function(name: str, operands: int, result: Type, value: Callable[..., Value]) -> Operation:
    def at_compile_time(*arguments: object) -> Value:
        return value(*arguments, FOLDING)

    return Operation(name, (operands, operands), _giving(result), at_compile_time, "words", is_function=True)


FUNCTIONS = [
    _function("multiply_dice", 2, DICE, multiplied_dice),
    _function("reroll", 2, DICE, rerolled_dice),
    _function("least", 1, INT, least_of),
    _function("most", 1, INT, most_of),
    _function("average", 1, NUMBER, average_of),
]
OPERATIONS = [
    Operation("dice_add", (2, 2), _dice_typing, lambda a, b: combined(a, "+", b), "sum"),
    Operation("dice_subtract", (2, 2), _dice_typing, lambda a, b: combined(a, "-", b), "sum"),
    Operation("dice_multiply", (2, 2), _dice_typing, lambda a, b: combined(a, "*", b), "product"),
    Operation("as_dice", (1, 1), _dice_typing, flat_dice, "same"),
    *FUNCTIONS,
]
