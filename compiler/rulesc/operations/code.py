"""A fragment of Python, and the arithmetic that keeps fractions out of it.

A `Fraction` is some 35 times slower than an `int`, and most denominators are known at compile time. So a number is
held, where it can be, as a whole numerator over a known `scale`.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import lcm
from typing import NamedTuple

from ..runtime.numbers import Exact

CONDITIONAL, OR, AND, NOT, COMPARISON, SUM, PRODUCT, UNARY, ATOM = range(9)
UNSCALED = 0
LARGEST_SCALE = 10**6
# Stands before each name that the module must import; see `python.imports`.
IMPORT_MARK = "\x00"


class Code(NamedTuple):
    text: str
    binding: int = ATOM
    # The value is `text / scale`. If UNSCALED, `text` is an int or a Fraction itself.
    scale: int = 1
    # The value of `text`, if it is known.
    known: int | None = None
    # Whether it is known to have few digits, so that multiplying by it cannot run away.
    small: bool = False
    # For a quotient of whole numbers, the two of them, so that rounding needs no Fraction.
    quotient: tuple[Code, Code] | None = None
    # For a list that is not a tuple yet, what `tuple()` is to be given.
    loose: str | None = None

    def at(self, binding: int) -> str:
        """The text, in brackets if it binds less tightly than this."""
        return self.text if self.binding >= binding else f"({self.text})"


def imported(name: str) -> str:
    return IMPORT_MARK + name


def call(function: str, *args: Code | str, scale: int = 1) -> Code:
    """A call of a built-in or of a function of the runtime."""
    texts = [arg if isinstance(arg, str) else arg.text for arg in args]
    return Code(f"{imported(function)}({', '.join(texts)})", scale=scale)


def infix(left: Code, sign: str, right: Code, binding: int, scale: int = 1) -> Code:
    return Code(f"{left.at(binding)} {sign} {right.at(binding + 1)}", binding, scale)


def whole(value: int, scale: int = 1) -> Code:
    return Code(str(value), ATOM if value >= 0 else UNARY, scale, value, abs(value) <= LARGEST_SCALE)


def number(value: Exact) -> Code:
    if value.denominator > LARGEST_SCALE:
        return call("ratio", str(value.numerator), str(value.denominator), scale=UNSCALED)
    return whole(value.numerator, value.denominator)


def times(code: Code, factor: int, scale: int) -> Code:
    if factor == 1:
        return code._replace(scale=scale, quotient=None)
    if code.known is not None:
        return whole(code.known * factor, scale)
    return infix(code, "*", whole(factor), PRODUCT, scale)


def exact(code: Code) -> Code:
    """The value itself: an int or a Fraction."""
    return code if code.scale <= 1 else call("ratio", code, str(code.scale), scale=UNSCALED)


def rescaled(code: Code, scale: int) -> Code:
    """`code` at a multiple of its scale, or UNSCALED."""
    if scale == code.scale:
        return code
    return exact(code) if scale == UNSCALED else times(code, scale // code.scale, scale)


def common_scale(scales: Sequence[int]) -> int:
    scale = lcm(*scales)
    return scale if scale <= LARGEST_SCALE else UNSCALED


def aligned(codes: Sequence[Code]) -> tuple[list[Code], int]:
    scale = common_scale([code.scale for code in codes])
    return [rescaled(code, scale) for code in codes], scale


def stored(code: Code) -> Code:
    """The form in which a value is kept or passed on: a number exact, a list as a tuple."""
    return call("tuple", code.loose) if code.loose else exact(code)


def tuple_text(items: Sequence[str]) -> str:
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"
