"""Operations on numbers, and on dice that are not yet rolled."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence

from ..model.types import DICE, INT, NUMBER, Type
from ..runtime import numbers
from ..runtime.dice import ARITHMETIC, combined, flat_dice
from ..runtime.numbers import Exact, bounded, divisor, ratio
from .code import (
    LARGEST_SCALE,
    PRODUCT,
    SUM,
    UNARY,
    UNSCALED,
    Code,
    aligned,
    call,
    exact,
    imported,
    infix,
    times,
    whole,
)
from .operation import Operation, Site, need

Python = Callable[[Sequence[Code], Site], Code]
# What the runtime's refusals call the rule when a value is worked out at compile time.
FOLDING = "this value"


def numeric(types: Sequence[Type]) -> Type:
    for index, operand in enumerate(types):
        need(types, index, operand.is_numeric, "a number")
    return NUMBER if NUMBER in types else INT


def _numeric_giving(result: Type) -> Callable[[Sequence[Type]], Type]:
    return lambda types: numeric(types) and result


def ordered(types: Sequence[Type]) -> Type:
    """Numbers, or rows of one table."""
    if types[0].kind != "row":
        return numeric(types)
    for index, operand in enumerate(types):
        need(types, index, operand == types[0], types[0].described())
    return types[0]


def _dice_typing(types: Sequence[Type]) -> Type:
    for index, operand in enumerate(types):
        need(types, index, operand in (DICE, INT), "dice or a whole number")
    return DICE


def _additive(sign: str, binding: int) -> Python:
    def python(args: Sequence[Code], site: Site) -> Code:
        (left, right), scale = aligned(args)
        return infix(left, sign, right, binding, scale)

    return python


def _guarded(code: Code, operands: Sequence[Code], site: Site) -> Code:
    """A product or a quotient, checked for size unless one operand is known to be small."""
    if any(operand.small for operand in operands):
        return code._replace(small=all(operand.small for operand in operands) and code.scale != UNSCALED)
    return call("bounded", code, site.rule, scale=code.scale)._replace(quotient=code.quotient)


def _multiply(args: Sequence[Code], site: Site) -> Code:
    left, right = args
    scale = left.scale * right.scale
    if not 0 < scale <= LARGEST_SCALE:
        return _guarded(infix(exact(left), "*", exact(right), PRODUCT, UNSCALED), args, site)
    for factor, other in ((left, right), (right, left)):
        if factor.text == "1":
            return times(other, 1, scale)
    return _guarded(infix(left, "*", right, PRODUCT, scale), args, site)


def _nonzero(code: Code, site: Site) -> Code:
    return code if code.known else call("divisor", code, site.rule, scale=code.scale)


def _divide(args: Sequence[Code], site: Site) -> Code:
    left, right = args
    if right.known and 0 < left.scale * abs(right.known) <= LARGEST_SCALE:
        return times(left, right.scale if right.known > 0 else -right.scale, left.scale * abs(right.known))
    (top, bottom), scale = aligned(args)
    bottom = _nonzero(bottom, site)
    quotient = call("ratio", top, bottom, scale=UNSCALED)
    return quotient._replace(quotient=(top, bottom)) if scale == 1 else _guarded(quotient, args, site)


def _modulo(args: Sequence[Code], site: Site) -> Code:
    (left, right), scale = aligned(args)
    return infix(left, "%", _nonzero(right, site), PRODUCT, scale)


def _negate(args: Sequence[Code], site: Site) -> Code:
    (code,) = args
    if code.text.isdigit():
        return whole(-int(code.text), code.scale)
    return Code(f"-{code.at(UNARY + 1)}", UNARY, code.scale, code.known and -code.known, code.small)


def _absolute(args: Sequence[Code], site: Site) -> Code:
    return call("abs" if args[0].scale else "absolute", args[0], scale=args[0].scale)


def _of_aligned(function: str, names_rule: bool = False) -> Python:
    def python(args: Sequence[Code], site: Site) -> Code:
        codes, scale = aligned(args)
        return call(function, *codes, *[site.rule] * names_rule, scale=scale)

    return python


def _rounding(name: str, helper: str, value: Callable[[Exact], int]) -> list[Operation]:
    """One way of rounding: to a whole number, and to a multiple of a step."""

    def to_whole(args: Sequence[Code], site: Site) -> Code:
        (code,) = args
        if code.scale == 1:
            return code
        if code.scale == UNSCALED and not code.quotient:
            return call(helper, code)
        top, bottom = code.quotient or (code, whole(code.scale))
        if name == "floor":
            return infix(top, "//", bottom, PRODUCT)
        if name == "ceil":
            return Code(f"-(-{top.at(UNARY + 1)} // {bottom.at(UNARY)})", UNARY)
        return call(helper, top, bottom)

    def to_step(args: Sequence[Code], site: Site) -> Code:
        step = args[1]
        if step.known is not None and step.known > 0:
            return _multiply([to_whole([_divide(args, site)], site), step], site)
        scale = 1 if site.types[1] == INT else UNSCALED
        return call("to_multiple", imported(helper), exact(args[0]), exact(step), site.rule, scale=scale)

    def step_value(number: Exact, step: Exact) -> Exact:
        return numbers.to_multiple(value, number, step, FOLDING)

    return [
        Operation(name, (1, 1), _numeric_giving(INT), value, to_whole, "tail"),
        Operation(f"{name}_to", (2, 2), lambda types: numeric(types) and types[1], step_value, to_step, "tail"),
    ]


def _on_dice(name: str, sign: str, reads: str) -> Operation:
    return Operation(
        f"dice_{name}",
        (2, 2),
        _dice_typing,
        lambda left, right: combined(left, sign, right),
        lambda args, site: call("combined", args[0], f'"{sign}"', args[1]),
        reads,
    )


OPERATIONS = [
    Operation("add", (2, 2), numeric, ARITHMETIC["+"], _additive("+", SUM), "sum"),
    Operation("subtract", (2, 2), numeric, ARITHMETIC["-"], _additive("-", SUM), "sum"),
    Operation("multiply", (2, 2), numeric, lambda a, b: bounded(a * b, FOLDING), _multiply, "product"),
    Operation(
        "divide",
        (2, 2),
        _numeric_giving(NUMBER),
        lambda a, b: bounded(ratio(a, divisor(b, FOLDING)), FOLDING),
        _divide,
        "product",
    ),
    Operation("modulo", (2, 2), numeric, lambda a, b: a % divisor(b, FOLDING), _modulo, "words"),
    Operation("negate", (1, 1), numeric, operator.neg, _negate, "sign"),
    Operation("abs", (1, 1), numeric, abs, _absolute, "tail"),
    Operation("min", (2, None), ordered, min, _of_aligned("min"), "words"),
    Operation("max", (2, None), ordered, max, _of_aligned("max"), "words"),
    Operation(
        "clamp", (3, 3), numeric, lambda x, a, b: numbers.clamp(x, a, b, FOLDING), _of_aligned("clamp", True), "tail"
    ),
    *_rounding("round", "nearest", numbers.nearest),
    *_rounding("floor", "floor", math.floor),
    *_rounding("ceil", "ceil", math.ceil),
    *_rounding("trunc", "toward_zero", numbers.toward_zero),
    _on_dice("add", "+", "sum"),
    _on_dice("subtract", "-", "sum"),
    _on_dice("multiply", "*", "product"),
    Operation("as_dice", (1, 1), _dice_typing, flat_dice, lambda args, site: call("flat_dice", args[0]), "same"),
]
