"""How tightly a phrase holds together, which says where it needs brackets inside another."""

from enum import IntEnum


class Binding(IntEnum):
    LOOSE = 0  # A if B, otherwise C
    OR = 1
    AND = 2
    COMPARE = 3  # A is at least B
    WORDS = 4  # the higher of A and B
    TAIL = 5  # A, rounded down
    SUM = 6
    PRODUCT = 7
    SIGN = 8  # −A
    WHOLE = 9
