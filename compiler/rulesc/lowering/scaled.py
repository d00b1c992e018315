"""Numbers held as whole numerators.

Arithmetic on fractions is some 35 times slower than on whole numbers, and most denominators are known at compile time.
So where it can be, a number is held as its value times a known `scale`: `move / 2` is `move` itself, at scale 2.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import lcm
from typing import NamedTuple

from ..model.types import Type
from ..program.expressions import EXACT, Expression, Whole, operation
from ..program.primitives import Primitive
from ..runtime.numbers import Exact

LARGEST_SCALE = 10**6


class Scaled(NamedTuple):
    """A lowered value, and what is known of it. Anything that is not a number has the scale 1."""

    expression: Expression
    scale: int = 1
    # What `expression` comes to, if that is a whole number known now.
    known: int | None = None
    # Whether it is known to have few digits, so that multiplying by it cannot run away.
    is_small: bool = False
    # For a quotient of whole numbers, the two of them, so that rounding it needs no fraction.
    quotient: tuple[Expression, Expression] | None = None


def natural_scale(kind: Type) -> int:
    """The scale of a value that is kept or passed on in the ordinary way."""
    return EXACT if kind.kind == "number" else 1


def whole(value: int, scale: int = 1) -> Scaled:
    return Scaled(Whole(value), scale, value, abs(value) <= LARGEST_SCALE)


def number(value: Exact) -> Scaled:
    if value.denominator > LARGEST_SCALE:
        return Scaled(operation(Primitive.RATIO, Whole(value.numerator), Whole(value.denominator)), EXACT)
    return whole(value.numerator, value.denominator)


def times(value: Scaled, factor: int, scale: int) -> Scaled:
    """`value`'s numerator times `factor`, as the numerator of a number at `scale`."""
    if factor == 1:
        return value._replace(scale=scale, quotient=None)
    if value.known is not None:
        return whole(value.known * factor, scale)
    return Scaled(operation("multiply", value.expression, Whole(factor)), scale)


def exact(value: Scaled) -> Expression:
    """The value itself, and no longer a numerator."""
    if value.scale in (EXACT, 1):
        return value.expression
    return operation(Primitive.RATIO, value.expression, Whole(value.scale))


def rescaled(value: Scaled, scale: int) -> Scaled:
    """`value` at a multiple of its scale, or EXACT."""
    if scale == value.scale:
        return value
    if scale != EXACT:
        return times(value, scale // value.scale, scale)
    return value._replace(scale=EXACT) if value.scale == 1 else Scaled(exact(value), EXACT)


def common_scale(scales: Iterable[int]) -> int:
    """The least scale that all of these can be brought to. It is EXACT, being zero, if any of them is."""
    scale = lcm(*scales)
    return scale if scale <= LARGEST_SCALE else EXACT


def aligned(values: Sequence[Scaled]) -> tuple[list[Scaled], int]:
    scale = common_scale(value.scale for value in values)
    return [rescaled(value, scale) for value in values], scale
