"""The source of answers: the one object that a running rule asks whatever its inputs do not settle.

A call has one, and hands it to every rule that it calls. Its faces come from a random generator, or from a list of
those thrown at the table.
"""

from __future__ import annotations

import operator
import random
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, islice, repeat
from types import ModuleType
from typing import Any, TypeAlias, TypeGuard, TypeVar, TypeVarTuple

from .dice import ARITHMETIC, Dice, fold, only_pool
from .errors import Aside, InputError, InputFault, InputPath, OutOfDiceError, spelt
from .inputs import as_dice, refusal
from .limits import PER_PLAIN_DIE, PER_THROW, Work
from .pool import Pool
from .values import enough

T = TypeVar("T")
Inputs = TypeVarTuple("Inputs")

# What a die counts as, the faces that make it up, and those that were rerolled before them.
ThrownDie: TypeAlias = tuple[int, list[int], list[int]]

COMMON_DICE = {4: "d4", 6: "d6", 8: "d8", 10: "d10", 12: "d12", 20: "d20", 100: "d100"}
_MOST_FACES = 1_000_000


class RollOn:
    """Faces that have been seen, and the source of those after them."""

    def __init__(self, faces: Iterable[int], source: DiceSource) -> None:
        self.faces = faces
        self.source = source


DiceSource: TypeAlias = random.Random | Iterable[int] | RollOn | None


def roll_on(faces: Iterable[int], source: DiceSource = None) -> RollOn:
    """For `dice`: these faces first, and then fresh rolls, by default at random."""
    if not _is_list(faces):
        raise refusal(faces, ("", "roll_on", "faces"), "a list of faces")
    return RollOn(tuple(islice(faces, _MOST_FACES + 1)), source)


def _is_list(faces: object) -> TypeGuard[Iterable[int]]:
    return isinstance(faces, Iterable) and not isinstance(faces, str | bytes | Mapping | set | frozenset)


class AnswerSource:
    """Answers rolls and draws from single faces, which a subclass supplies.

    Each common die has an iterator of its own."""

    __slots__ = ()

    # Whoever answers the call's choices. With none, they go by their habits.
    chooser: Any = None
    d4: Iterator[int]
    d6: Iterator[int]
    d8: Iterator[int]
    d10: Iterator[int]
    d12: Iterator[int]
    d20: Iterator[int]
    d100: Iterator[int]

    def die(self, sides: int, lowest: int = 1) -> int:
        raise NotImplementedError

    def finish(self) -> None:
        """Called when the rule has ended."""

    def total(self, count: int, sides: int) -> int:
        return sum([self.die(sides) for _ in range(count)])

    def exploding(self, sides: int) -> int:
        total = face = self.die(sides)
        while face == sides:
            face = self.die(sides)
            total += face
        return total

    def roll(self, dice: Dice) -> int:
        if plain := dice._plain:
            count, sides, bonus = plain
            return self.total(count, sides) + bonus
        return fold(dice, lambda pool: sum(self._kept(pool)), int, lambda a, sign, b: ARITHMETIC[sign](a, b))

    def faces(self, dice: Dice, rule: str) -> tuple[int, ...]:
        return tuple(self._kept(only_pool(dice, rule)))

    def pair(self, sides: int) -> tuple[int, int]:
        """The faces of two dice, the commonest pool, without a list to sort."""
        first, second = self.die(sides), self.die(sides)
        return (first, second) if first > second else (second, first)

    def draw(self, items: Sequence[T], rule: str) -> T:
        return items[self.die(len(enough(items, 1, rule))) - 1]

    def deal(self, items: Sequence[T], count: int, rule: str) -> tuple[T, ...]:
        """Each draw is one die, whose face is a place among the items that are left."""
        left = list(enough(items, count, rule))
        return tuple([left.pop(self.die(len(left)) - 1) for _ in range(count)])

    def deal_by_weight(self, items: Sequence[T], count: int, weights: Sequence[int], rule: str) -> tuple[T, ...]:
        """Each draw is one die, on which every item that is left has as many faces as its weight."""
        enough([weight for weight in weights if weight], count, rule)
        left, hand = list(weights), []
        for _ in range(count):
            ends = list(accumulate(left))
            place = bisect_left(ends, self.die(ends[-1]))
            hand.append(items[place])
            left[place] = 0
        return tuple(hand)

    def _kept(self, pool: Pool) -> Sequence[int]:
        return pool.kept_among(sorted([value for value, _, _ in self.throw(pool)], reverse=True))

    def throw(self, pool: Pool) -> list[ThrownDie]:
        """Every die of a pool, in the order thrown, before any is kept or dropped."""
        rerolled, exploding = pool.rerolled_faces, pool.exploding_faces
        dice: list[ThrownDie] = []
        for _ in range(pool.size):
            face = self._face(pool.sides)
            discarded: list[int] = []
            while face in rerolled and (pool.rerolls_again or not discarded):
                discarded.append(face)
                face = self._face(pool.sides)
            faces = [face]
            while face in exploding:
                if pool.adds:
                    dice.append((pool.limited(face), faces, discarded))
                    faces, discarded = [], []
                face = self._face(pool.sides)
                faces.append(face)
            dice.append((pool.limited(sum(faces)), faces, discarded))
        return dice

    def _face(self, sides: int | str) -> int:
        if isinstance(sides, int):
            return self.die(sides)
        if sides == "F":
            return self.die(3, lowest=-1)
        return 10 * self.die(6) + self.die(6)  # a d66: one die for the tens, and one for the units


class RandomAnswers(AnswerSource):
    """Draws as `randint(1, sides)` does, so a seed gives the same faces, at a fraction of its cost."""

    __slots__ = ("_bits", *COMMON_DICE.values())

    def __init__(self, generator: random.Random | ModuleType) -> None:
        self._bits: Callable[[int], int] = generator.getrandbits
        for sides, name in COMMON_DICE.items():
            # Random bits pick from this list, and a 0 means "draw again". The loop is made of built-in iterators
            # because they run no Python code for each roll, which is what makes the common dice quick.
            faces = list(range(1, sides + 1)) + [0] * sides
            draws = map(self._bits, repeat(sides.bit_length()))
            setattr(self, name, filter(None, map(faces.__getitem__, draws)))

    def die(self, sides: int, lowest: int = 1) -> int:
        face = self._bits(sides.bit_length())
        while face >= sides:
            face = self._bits(sides.bit_length())
        return face + lowest

    def roll(self, dice: Dice) -> int:
        if not dice._plain:
            return super().roll(dice)
        count, sides, total = dice._plain
        bits, width = self._bits, sides.bit_length()
        while count:
            face = bits(width) + 1
            if face <= sides:
                total += face
                count -= 1
        return total

    def exploding(self, sides: int) -> int:
        bits, width, total = self._bits, sides.bit_length(), 0
        while True:
            face = bits(width) + 1
            if face < sides:
                return total + face
            if face == sides:
                total += face

    def total(self, count: int, sides: int) -> int:
        bits, width, total = self._bits, sides.bit_length(), count
        while count:
            face = bits(width)
            if face < sides:
                total += face
                count -= 1
        return total


class _FaceByFace(AnswerSource):
    """Rolls the common dice through `die`. They are made on demand, so that making a replay for one call is cheap."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Iterator[int]:
        if name not in COMMON_DICE.values():
            raise AttributeError(name)
        return map(self.die, repeat(int(name[1:])))


class Replay(_FaceByFace):
    """When its faces have run out it refuses, or else goes on with `then`."""

    __slots__ = ("_faces", "_path", "_then", "_used")

    def __init__(self, faces: Iterable[int], path: InputPath, then: AnswerSource | None = None) -> None:
        self._then = then
        self._faces = list(islice(faces, _MOST_FACES + 1))
        self._path = path
        self._used = 0
        if len(self._faces) > _MOST_FACES:
            raise InputError(f"{spelt(path)}: dice may list at most {_MOST_FACES:,} faces")

    def die(self, sides: int, lowest: int = 1) -> int:
        highest = lowest + sides - 1
        if self._used == len(self._faces):
            if self._then:
                return self._then.die(sides, lowest)
            error = OutOfDiceError.of(
                f"{spelt(self._path)}: too few dice: "
                f"after the {self._used} given it needs a face from {lowest} to {highest}",
                InputFault("too_few", self._path, details=(self._used, lowest, highest)),
            )
            error.sides = sides
            raise error
        face = self._faces[self._used]
        self._used += 1
        if isinstance(face, bool) or not hasattr(face, "__index__") or not lowest <= face <= highest:
            where = (*self._path, Aside(f": face {self._used} of dice"))
            raise refusal(face, where, f"from {lowest} to {highest}", "face", lowest, highest, self._used)
        return operator.index(face)

    def finish(self) -> None:
        if self._used < len(self._faces):
            raise InputError.of(
                f"{spelt(self._path)}: too many dice: {len(self._faces)} were given and {self._used} needed",
                InputFault("too_many", self._path, details=(len(self._faces), self._used)),
            )
        if self._then:
            self._then.finish()


class Recorder(_FaceByFace):
    """Keeps the faces that another source of answers gives."""

    def __init__(self, source: AnswerSource) -> None:
        self.source = source
        self.thrown: list[int] = []

    def die(self, sides: int, lowest: int = 1) -> int:
        face = self.source.die(sides, lowest)
        self.thrown.append(face)
        return face

    def __getattr__(self, name: str) -> Iterator[int]:
        setattr(self, name, faces := super().__getattr__(name))
        return faces

    def finish(self) -> None:
        self.source.finish()
        if self.chooser:
            self.chooser.finish()


class _Metered(AnswerSource):
    """Pays for each die of a roll whose size the compiler could not know, in this rule or any that it calls."""

    __slots__ = ("_source", "_work", "chooser", *COMMON_DICE.values())

    def __init__(self, source: AnswerSource, work: Work) -> None:
        self._source = source
        self._work = work
        self.chooser = source.chooser
        for name in COMMON_DICE.values():
            setattr(self, name, getattr(source, name))

    def die(self, sides: int, lowest: int = 1) -> int:
        return self._source.die(sides, lowest)

    def total(self, count: int, sides: int) -> int:
        self._work.spend(count * PER_PLAIN_DIE)
        return self._source.total(count, sides)

    def throw(self, pool: Pool) -> list[ThrownDie]:
        dice = self._source.throw(pool)
        self._work.spend(sum([len(faces) + len(discarded) for _, faces, discarded in dice]) * PER_THROW)
        return dice

    def deal(self, items: Sequence[T], count: int, rule: str) -> tuple[T, ...]:
        # Each draw closes a gap in the list.
        self._work.spend(min(max(count, 0), len(items)) * (2 * PER_PLAIN_DIE + len(items) // 200))
        return self._source.deal(items, count, rule)


def metered(dice: AnswerSource, work: Work) -> AnswerSource:
    return dice if isinstance(dice, _Metered) else _Metered(dice, work)


# The `random` module's own generator: safe across threads and forks, and `random.seed` governs it.
DEFAULT_DICE = RandomAnswers(random)
# A simulation passes the same generator again and again.
_answers_of = lru_cache(maxsize=16)(RandomAnswers)


def answers_for(dice: DiceSource | AnswerSource, path: InputPath) -> AnswerSource:
    if isinstance(dice, random.Random):
        return _answers_of(dice)
    if dice is None:
        return DEFAULT_DICE
    if isinstance(dice, AnswerSource):
        return dice
    if isinstance(dice, RollOn):
        return Replay(dice.faces, path, answers_for(dice.source, path))
    if _is_list(dice):
        return Replay(dice, path)
    raise refusal(dice, (*path, "dice"), "a list of faces or a random.Random")


def with_dice(dice: DiceSource, path: InputPath, function: Callable[[AnswerSource, *Inputs], T], *inputs: *Inputs) -> T:
    """Call a rule with the caller's dice, all of which it must use."""
    if isinstance(dice, random.Random):
        return function(_answers_of(dice), *inputs)
    answers = answers_for(dice, path)
    result = function(answers, *inputs)
    answers.finish()
    return result


def roll_dice(notation: str | int, *, dice: DiceSource = None) -> int:
    """The total of dice that belong to no rule, such as "2d6+1"."""
    path = ("", "roll_dice")
    wanted = as_dice(notation, (*path, "notation"))
    return with_dice(dice, path, lambda answers: answers.roll(wanted))
