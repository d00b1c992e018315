"""Every answer to one choice, in the order in which equal ones are preferred."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ..runtime.choices.question import Offer
from ..runtime.odds.solver import Odds

_PER_ANSWER = 60


def answers_to(offer: Offer, odds: Odds) -> Sequence[Any]:
    """No comes before yes, fewer items before more, and all else is as it is offered."""
    values = offer.values
    odds.pay(len(values), 0, _PER_ANSWER // 4)
    if not offer.takes_list:
        answers = list(dict.fromkeys(values))
        return sorted(answers) if all(isinstance(answer, bool) for answer in answers) else answers
    firsts: dict[Any, int] = {}
    shape = tuple([firsts.setdefault(value, position) for position, value in enumerate(values)])
    odds.pay(_count(shape, offer.least, offer.most, odds), 0, _PER_ANSWER + offer.most)
    return [tuple([values[at] for at in taken]) for taken in _takings(shape, offer.least, offer.most)]


def _groups(shape: Sequence[int]) -> list[list[int]]:
    """The positions of each value. `shape` has, for each position, the first one with the same value."""
    groups: dict[int, list[int]] = {}
    for position, first in enumerate(shape):
        groups.setdefault(first, []).append(position)
    return list(groups.values())


def _count(shape: tuple[int, ...], least: int, most: int, odds: Odds) -> int:
    """It is known before any is listed, so that too many are refused at once."""
    if len(shape) < 8:
        return len(_takings(shape, least, most))
    by_size, left = {0: 1}, len(shape)
    for group in _groups(shape):
        left -= len(group)
        odds.pay(len(by_size) * (len(group) + 1), 0, _PER_ANSWER)
        before, by_size = by_size, {}
        for size, ways in before.items():
            for more in range(max(least - size - left, 0), min(len(group), most - size) + 1):
                by_size[size + more] = by_size.get(size + more, 0) + ways
        odds.pay(sum(by_size.values()), 0, most)
    return sum(by_size.values())


@lru_cache(maxsize=256)
def _takings(shape: tuple[int, ...], least: int, most: int) -> list[list[int]]:
    """Of equal values, the first are taken."""
    found: list[list[int]] = [[]]
    left = len(shape)
    for group in _groups(shape):
        left -= len(group)
        found = [
            taken + group[:more]
            for taken in found
            for more in range(max(least - len(taken) - left, 0), min(len(group), most - len(taken)) + 1)
        ]
    return sorted(map(sorted, found), key=lambda taken: (len(taken), taken))
