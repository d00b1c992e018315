"""Counting a hand that is compared with another, or that another is made from die by die."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from math import comb, lcm, prod
from typing import TypeAlias, TypeVar

from .dice_counts import Samples, Spend, Summary, Ways, alike_hands, with_one_more

T = TypeVar("T")
Hand: TypeAlias = tuple[int, ...]


def mixed(parts: Sequence[tuple[dict[T, int], int]]) -> tuple[dict[T, int], int]:
    """Counts that are each out of a total of their own, as one."""
    total = lcm(*[own for _, own in parts])
    ways: dict[T, int] = {}
    for part, own in parts:
        factor = total // own
        for value, weight in part.items():
            ways[value] = ways.get(value, 0) + weight * factor
    return ways, total


def paired_signs(dice: tuple[Ways, Ways], sizes: tuple[int, int], compared: int, spend: Spend) -> dict[Hand, int]:
    """How the highest `compared` dice of two sorted hands compare: 1 where the first's is the higher, 0 or -1.

    It deals the faces from the highest down. A place that one hand fills before the other is that hand's.
    """
    bits = sum(size * sum(die.values()).bit_length() for die, size in zip(dice, sizes))
    # By the number of dice that each hand has: the signs so far, and their ways.
    states: dict[tuple[int, int], dict[Hand, int]] = {(0, 0): {(): 1}}
    for face in sorted({*dice[0], *dice[1]}, reverse=True):
        grown: dict[tuple[int, int], dict[Hand, int]] = defaultdict(lambda: defaultdict(int))
        for (ours, theirs), signs in states.items():
            first, second = (
                _showing(die.get(face, 0), size, has) for die, size, has in zip(dice, sizes, (ours, theirs))
            )
            spend(len(signs) * len(first) * len(second), bits)
            places = range(max(ours, theirs), compared)
            for now_ours, our_ways in first:
                for now_theirs, their_ways in second:
                    more = tuple(
                        [(at < now_ours) - (at < now_theirs) for at in places if at < now_ours or at < now_theirs]
                    )
                    into, factor = grown[now_ours, now_theirs], our_ways * their_ways
                    for so_far, ways in signs.items():
                        into[so_far + more] += ways * factor
        states = grown
    return states[sizes]


def _showing(weight: int, size: int, has: int) -> list[tuple[int, int]]:
    """Each number of dice that a hand may have once a face is dealt, with its ways."""
    return [(has + more, comb(size - has, more) * weight**more) for more in range(size - has + 1 if weight else 1)]


def changed_hand(
    groups: Sequence[tuple[Ways, int, int]], summary: Summary, spend: Spend
) -> tuple[dict[Hand, int], int]:
    """One hand for each summary of some groups of like dice. Each group is a die, its total, and how many there are."""
    total = prod([own**count for _, own, count in groups])
    if len(groups) == 1:
        return alike_hands(groups[0][0], groups[0][2], summary, spend), total
    hands: Samples = {(): ((), 1)}
    for die, _, count in groups:
        kinds = [(summary.of_one(face), (face, weight)) for face, weight in die.items()]
        for _ in range(count):
            spend(3 * len(hands) * len(kinds), total.bit_length())
            hands = with_one_more(hands, kinds, summary)
    return dict(hands.values()), total
