"""Counting the ways of a pool that adds dice to itself, and so has no fixed number of them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable
from operator import add
from typing import Any, TypeAlias, TypeVar

from ..pool import Pool
from .dice_counts import Spend, Summary, Ways, any_sum, first_throw, further_throws

S = TypeVar("S", bound=Hashable)
Hand: TypeAlias = tuple[int, ...]
_NOTHING: tuple[Any, ...] = ()


class GrowingPool:
    """Takes the dice one at a time into a *state*, which is all that matters of the dice so far.

    Each count is out of `total`. Added dice are followed until at most one chance in `rest` is left for each die.
    """

    def __init__(self, pool: Pool, rest: int, spend: Spend) -> None:
        self._pool = pool
        self._spend = spend
        self._first, first_total = first_throw(pool, spend)
        self._throws = further_throws(pool, self._first, first_total, rest, spend)
        self._further = dict.fromkeys(pool.faces, 1)
        spend(pool.size, pool.size * self._throws * len(pool.faces).bit_length())
        self.total: int = (first_total * len(pool.faces) ** self._throws) ** pool.size

    def totals(self) -> Ways:
        pool = self._pool
        if pool.keeps_all:
            return any_sum(self._states(1, 0, add), pool.size, self._spend) if pool.size else {0: 1}
        ways: Ways = defaultdict(int)
        if pool.drop is None:
            for hand, weight in self.hands().items():
                ways[sum(hand)] += weight
        else:
            start: tuple[int, Hand] = (0, ())
            for (total, dropped), weight in self._states(pool.size, start, self._with_worst).items():
                ways[total - sum(dropped)] += weight
        return dict(ways)

    def _with_worst(self, state: tuple[int, Hand], die: int) -> tuple[int, Hand]:
        """The state is the total of all the dice, and those that would be dropped so far."""
        total, dropped = state
        worst = sorted((*dropped, die), reverse=self._pool.keeps_lowest)
        return total + die, tuple(worst[: self._pool.drop])

    def hands(self) -> dict[Hand, int]:
        pool = self._pool

        def with_die(hand: Hand, die: int) -> Hand:
            dice = sorted((*hand, die), reverse=True)
            # A die that is not kept now never will be, while one that is dropped now may yet count.
            return tuple(dice if pool.keep is None else pool.kept_among(dice))

        ways: dict[Hand, int] = defaultdict(int)
        for hand, weight in self._states(pool.size, _NOTHING, with_die).items():
            ways[tuple(pool.kept_among(hand))] += weight
        return dict(ways)

    def alike_hands(self, summary: Summary) -> dict[Hand, int]:
        """One hand standing for all that have the same summary. The pool must keep all its dice."""
        parts = {die: summary.of_one(die) for die in map(self._pool.limited, self._pool.faces)}
        samples: dict[tuple[object, ...], Hand] = {(): ()}

        def with_die(so_far: tuple[object, ...], die: int) -> tuple[object, ...]:
            merged = summary.merged(so_far, parts[die])
            if merged not in samples:
                samples[merged] = (*samples[so_far], die)
            return merged

        states = self._states(self._pool.size, _NOTHING, with_die)
        return {tuple(sorted(samples[state], reverse=True)): ways for state, ways in states.items()}

    def _states(self, dice: int, start: S, with_die: Callable[[S, int], S]) -> dict[S, int]:
        """After so many of the pool's own dice, and all that they add."""
        pool, bits = self._pool, self.total.bit_length()
        exploding, sides = pool.exploding_faces, len(pool.faces)
        states = {start: 1}
        for _ in range(dice):
            ended: dict[S, int] = defaultdict(int)
            for throw in range(self._throws + 1):
                faces = self._further if throw else self._first
                self._spend(3 * len(states) * len(faces), bits)
                # Each throw that is not needed multiplies the ways, so that all are out of one total.
                unused = sides ** (self._throws - throw)
                going_on: dict[S, int] = defaultdict(int)
                for face, weight in faces.items():
                    die = pool.limited(face)
                    into, factor = (going_on, weight) if face in exploding else (ended, weight * unused)
                    for state, ways in states.items():
                        into[with_die(state, die)] += ways * factor
                states = going_on
            states = ended
        return states
