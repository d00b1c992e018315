"""The operations that can work on scaled numbers as they are. Any other is given exact values."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from ..model.types import Type
from ..program.expressions import EXACT, Whole, operation
from ..program.primitives import Primitive
from .scaled import LARGEST_SCALE, Scaled, aligned, exact, natural_scale, times, whole

_QUOTIENTS = {
    "round": Primitive.ROUND_QUOTIENT,
    "floor": Primitive.FLOOR_QUOTIENT,
    "ceil": Primitive.CEIL_QUOTIENT,
    "trunc": Primitive.TRUNC_QUOTIENT,
}


def applied(name: str, operands: Sequence[Scaled], result: Type) -> Scaled:
    """The operation `name`, at the best scale that its operands allow."""
    if result.is_numeric and name in _ON_SCALED and (scaled := _ON_SCALED[name](*operands)):
        return scaled
    return Scaled(operation(name, *map(exact, operands)), natural_scale(result))


def _at_one_scale(name: str, *operands: Scaled) -> Scaled:
    """For an operation that gives the same on numerators as on the numbers themselves."""
    values, scale = aligned(operands)
    return Scaled(operation(name, *(value.expression for value in values)), scale)


def _extreme(name: str, of_two_whole: Primitive, *operands: Scaled) -> Scaled:
    is_two_whole = len(operands) == 2 and aligned(operands)[1] != EXACT
    return _at_one_scale(of_two_whole if is_two_whole else name, *operands)


def _bounded(result: Scaled, *operands: Scaled) -> Scaled:
    """A product or a quotient, checked for size unless one operand is known to be small."""
    if any(operand.is_small for operand in operands):
        return result._replace(is_small=result.scale != EXACT and all(operand.is_small for operand in operands))
    return result._replace(expression=operation(Primitive.BOUNDED, result.expression))


def _multiply(left: Scaled, right: Scaled) -> Scaled:
    scale = left.scale * right.scale
    if scale == EXACT or scale > LARGEST_SCALE:
        return _bounded(Scaled(operation("multiply", exact(left), exact(right)), EXACT), left, right)
    for factor, other in ((left, right), (right, left)):
        if isinstance(factor.expression, Whole) and factor.known == 1:
            return times(other, 1, scale)
    return _bounded(Scaled(operation("multiply", left.expression, right.expression), scale), left, right)


def _nonzero(value: Scaled) -> Scaled:
    return value if value.known else value._replace(expression=operation(Primitive.NONZERO, value.expression))


def _divide(left: Scaled, right: Scaled) -> Scaled:
    if right.known and right.scale != EXACT and 0 < left.scale * abs(right.known) <= LARGEST_SCALE:
        return times(left, right.scale if right.known > 0 else -right.scale, left.scale * abs(right.known))
    (top, bottom), scale = aligned([left, right])
    parts = top.expression, _nonzero(bottom).expression
    quotient = Scaled(operation(Primitive.RATIO, *parts), EXACT)
    return quotient._replace(quotient=parts) if scale == 1 else _bounded(quotient, left, right)


def _modulo(left: Scaled, right: Scaled) -> Scaled:
    (top, bottom), scale = aligned([left, right])
    return Scaled(operation("modulo", top.expression, _nonzero(bottom).expression), scale)


def _negate(value: Scaled) -> Scaled:
    if isinstance(value.expression, Whole):
        return whole(-value.expression.value, value.scale)
    known = None if value.known is None else -value.known
    return Scaled(operation("negate", value.expression), value.scale, known, value.is_small)


def _absolute(value: Scaled) -> Scaled:
    return _at_one_scale("abs" if value.scale == EXACT else Primitive.WHOLE_ABS, value)


def _to_whole(name: str, value: Scaled) -> Scaled:
    if value.scale == 1:
        return value
    if value.quotient:
        return Scaled(operation(_QUOTIENTS[name], *value.quotient))
    if value.scale == EXACT:
        return Scaled(operation(name, value.expression))
    return Scaled(operation(_QUOTIENTS[name], value.expression, Whole(value.scale)))


def rounded_upward(value: Scaled) -> Scaled:
    """`round`, for a number that is never below zero. It needs no look at the sign, and so no call."""
    if value.scale in (1, EXACT):
        return _to_whole("round", value)
    raised = operation("add", value.expression, Whole(value.scale // 2))
    return Scaled(operation(Primitive.FLOOR_QUOTIENT, raised, Whole(value.scale)))


def _to_step(name: str, value: Scaled, step: Scaled) -> Scaled | None:
    """Only a step that is known to be above zero needs no check."""
    if step.known is None or step.known <= 0:
        return None
    return _multiply(_to_whole(name, _divide(value, step)), step)


_ON_SCALED: dict[str, Callable[..., Scaled | None]] = {
    "add": partial(_at_one_scale, "add"),
    "subtract": partial(_at_one_scale, "subtract"),
    "multiply": _multiply,
    "divide": _divide,
    "modulo": _modulo,
    "negate": _negate,
    "abs": _absolute,
    "min": partial(_extreme, "min", Primitive.LESSER_OF_TWO),
    "max": partial(_extreme, "max", Primitive.GREATER_OF_TWO),
    "clamp": partial(_at_one_scale, "clamp"),
    **{name: partial(_to_whole, name) for name in _QUOTIENTS},
    **{f"{name}_to": partial(_to_step, name) for name in _QUOTIENTS},
}
