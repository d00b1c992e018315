"""Whether a number takes a plural form, by CLDR's conditions, as in `v in 0 and i mod 10 not in 2..4,7`."""

from __future__ import annotations

import re
from fractions import Fraction

_RELATION = re.compile(r"(\w)(?: mod (\d+))? (not )?in ([\d.,]+)")
# A fraction that has no short decimal is taken as this many places of one.
_MOST_PLACES = 6


def takes_form(condition: str, value: int | Fraction) -> bool:
    operands = _operands(-value if value < 0 else value)
    return any(
        all(_holds(relation, operands) for relation in alternative.split(" and "))
        for alternative in condition.split(" or ")
    )


def _operands(value: int | Fraction) -> dict[str, int | Fraction]:
    """The number, its whole part, how many decimals it has, and those. Zeros at the end are never printed."""
    whole, rest = divmod(value, 1)
    decimals = f"{int(rest * 10**_MOST_PLACES):0{_MOST_PLACES}}".rstrip("0")
    places, digits = len(decimals), int(decimals or 0)
    return {"n": value, "i": whole, "v": places, "w": places, "f": digits, "t": digits}


def _holds(relation: str, operands: dict[str, int | Fraction]) -> bool:
    found = _RELATION.fullmatch(relation)
    assert found, relation
    name, modulus, negated, ranges = found.groups()
    # The other operands are for numbers written as "1.2M", and are 0 here.
    value = operands.get(name, 0)
    if modulus:
        value %= int(modulus)
    ends = [part.split("..") for part in ranges.split(",")]
    is_among = value.denominator == 1 and any(int(pair[0]) <= value <= int(pair[-1]) for pair in ends)
    return is_among != bool(negated)
