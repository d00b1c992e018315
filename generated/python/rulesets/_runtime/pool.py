"""A pool: like dice that are thrown together, and what is done with their faces."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from .limits import MOST_DICE, MOST_SIDES

SPECIAL_FACES = {"F": (-1, 0, 1), "66": tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))}


class FaceTest(NamedTuple):
    """A condition on a face, such as `<=2`. With no `sign`, it is the one that a bare `r` or `x` stands for."""

    sign: str = ""
    number: int = 0

    def __str__(self) -> str:
        return f"{self.sign}{self.number}" if self.sign else ""

    def among(self, faces: Sequence[int], bare: int) -> Sequence[int]:
        """Those of the faces, which are in order, that meet it. `bare` is the one that does if it has no sign."""
        number = self.number if self.sign else bare
        start, end = bisect_left(faces, number), bisect_right(faces, number)
        match self.sign:
            case "<":
                return faces[:start]
            case "<=":
                return faces[:end]
            case ">":
                return faces[end:]
            case ">=":
                return faces[start:]
        return faces[start:end]


class Pool(NamedTuple):
    """`sides` is a number, "F" for Fudge dice or "66" for tens and units. The other fields apply in this order:

    1. A die that meets `reroll` is thrown once more or, with `rerolls_again`, until it does not.
    2. If it `explodes`, its highest face adds a throw to the same die. A face that meets `adds` brings another die.
       Neither throw is rerolled, since that step is over.
    3. Each die counts as at least `least` and at most `most`.
    4. So many dice are kept, or are dropped. Those left are the highest, unless it `keeps_lowest`.
    """

    size: int
    sides: int | str
    explodes: bool = False
    keep: int | None = None
    keeps_lowest: bool = False
    drop: int | None = None
    reroll: FaceTest | None = None
    rerolls_again: bool = False
    adds: FaceTest | None = None
    least: int | None = None
    most: int | None = None

    @property
    def faces(self) -> Sequence[int]:
        return range(1, self.sides + 1) if isinstance(self.sides, int) else SPECIAL_FACES[self.sides]

    @property
    def rerolled_faces(self) -> Sequence[int]:
        faces = self.faces
        return self.reroll.among(faces, faces[0]) if self.reroll else ()

    @property
    def exploding_faces(self) -> Sequence[int]:
        """Those that call for a further throw, whether for the same die or for another."""
        faces = self.faces
        if self.adds:
            return self.adds.among(faces, faces[-1])
        return faces[-1:] if self.explodes else ()

    @property
    def is_plain(self) -> bool:
        """Whether it is only so many numbered dice, each thrown once, and all of them count."""
        return isinstance(self.sides, int) and self == Pool(self.size, self.sides)

    @property
    def keeps_all(self) -> bool:
        return self.keep is None and self.drop is None

    @property
    def kept(self) -> int:
        """How many dice count, if none is added."""
        return self.kept_of(self.size)

    def kept_of(self, count: int) -> int:
        if self.drop is not None:
            return max(count - self.drop, 0)
        return count if self.keep is None else min(self.keep, count)

    def kept_among(self, dice: Sequence[int]) -> Sequence[int]:
        """`dice`, like those that it gives, are in order from the highest."""
        kept = self.kept_of(len(dice))
        return dice[len(dice) - kept :] if self.keeps_lowest else dice[:kept]

    def limited(self, value: int) -> int:
        """What a die counts as."""
        if self.least is not None and value < self.least:
            return self.least
        return self.most if self.most is not None and value > self.most else value

    @property
    def throws(self) -> int | Fraction:
        """How many throws it takes on average, or somewhat more."""
        if not self.reroll and not self.adds:
            return 2 * self.size if self.explodes else self.size
        sides = len(self.faces)
        first = Fraction(sides, sides - len(self.rerolled_faces)) if self.rerolls_again else 2
        further = Fraction(sides, sides - len(self.exploding_faces)) if self.exploding_faces else 0
        return self.size * ((first if self.reroll else 0) + further)

    def fault(self) -> str | None:
        """Why these dice cannot be rolled, if so."""
        if not 0 <= self.size <= MOST_DICE:
            return f"a roll has 0 to {MOST_DICE:,} dice"
        if isinstance(self.sides, int) and not 1 <= self.sides <= MOST_SIDES:
            return f"a die has 1 to {MOST_SIDES:,} sides"
        if self.explodes and self.sides == 1:
            return "a one-sided die cannot explode, since it would never stop"
        if self.rerolls_again and len(self.rerolled_faces) == len(self.faces):
            return f"every face meets `rr{self.reroll}`, so it would never stop; `r{self.reroll}` rerolls only once"
        if self.adds and len(self.exploding_faces) == len(self.faces):
            return f"every face meets `x{self.adds}`, so it would never stop; leave some out, as `d10x>=9` does"
        if max(self.least or 0, self.most or 0) > MOST_SIDES:
            return f"a die's `min` and `max` are at most {MOST_SIDES:,}"
        if self.least is not None and self.most is not None and self.least > self.most:
            return f"a die cannot count as at least {self.least} and at most {self.most}"
        return None

    @property
    def modifiers(self) -> str:
        """All that is written after the sides."""
        notation = ""
        if self.reroll:
            notation += f"rr{self.reroll}" if self.rerolls_again else f"r{self.reroll}"
        if self.explodes:
            notation += "!"
        if self.adds:
            notation += f"x{self.adds}"
        if self.least is not None:
            notation += f"min{self.least}"
        if self.most is not None:
            notation += f"max{self.most}"
        if self.keep is not None:
            notation += f"kl{self.keep}" if self.keeps_lowest else f"kh{self.keep}"
        if self.drop is not None:
            notation += f"dh{self.drop}" if self.keeps_lowest else f"dl{self.drop}"
        return notation

    def __str__(self) -> str:
        sides = "(66)" if self.sides == 66 else self.sides
        return f"{self.size}d{sides}{self.modifiers}"
