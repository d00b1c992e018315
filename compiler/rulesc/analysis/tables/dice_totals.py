"""All the totals that dice can give."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

from ...runtime.dice import Dice, fold, pool_of
from ...runtime.errors import LimitError
from ...runtime.measures import ends_of
from ...runtime.odds.solver import Odds
from ...runtime.pool import Pool

# Runs of whole numbers, lowest first. An end is an int, or an infinity.
Runs = list[tuple[Any, Any]]
# Past this many pairs of runs or of numbers, gaps inside the result are no longer looked for.
_MOST_PAIRS = 200_000
_MOST_EXPLOSIONS = 400
_MOST_WORK = 3_000_000


def _merged(runs: Iterable[tuple[Any, Any]]) -> Runs:
    merged: Runs = []
    for low, high in sorted(runs):
        if merged and low <= merged[-1][1] + 1:
            merged[-1] = merged[-1][0], max(high, merged[-1][1])
        else:
            merged.append((low, high))
    return merged


def _hull(runs: Runs) -> Runs:
    return [(runs[0][0], runs[-1][1])]


def _joined(left: Runs, sign: str, right: Runs) -> Runs:
    if sign == "*":
        return _product(left, right)
    if len(left) * len(right) > _MOST_PAIRS:
        left, right = _hull(left), _hull(right)
    if sign == "-":
        right = [(-high, -low) for low, high in right]
    return _merged((a + c, b + d) for a, b in left for c, d in right)


def _product(left: Runs, right: Runs) -> Runs:
    if math.prod(sum(high - low + 1 for low, high in runs) for runs in (left, right)) <= _MOST_PAIRS:
        first, second = ([value for low, high in runs for value in range(low, high + 1)] for runs in (left, right))
        return _merged((a * b, a * b) for a in first for b in second)
    # The test keeps 0 times infinity from being no number.
    corners = [a * b if a and b else 0 for a in _hull(left)[0] for b in _hull(right)[0]]
    return [(min(corners), max(corners))]


def totals(dice: Dice, horizon: int) -> Runs:
    """All that dice can give. Past `horizon`, an exploding die is taken to give every number."""

    def of_pool(pool: Pool) -> Runs:
        if pool.reroll or pool.adds or pool.least is not None or pool.most is not None:
            return _totals_by_odds(pool)
        faces = pool.faces[:-1] if pool.explodes else pool.faces
        die = [(faces[0], faces[-1])] if isinstance(pool.sides, int) else _merged((face, face) for face in faces)
        if pool.explodes:
            step = pool.faces[-1]
            levels = min(horizon // step + 2, _MOST_EXPLOSIONS)
            shifted = [(low + level * step, high + level * step) for level in range(levels) for low, high in die]
            die = _merged([*shifted, (levels * step + faces[0], math.inf)])
        total: Runs = [(0, 0)]
        count = pool.kept
        # Adds the dice by doubling, so that a thousand of them take ten rounds.
        while count:
            if count % 2:
                total = _joined(total, "+", die)
            count //= 2
            if count:
                die = _joined(die, "+", die)
        return total

    return fold(dice, of_pool, lambda whole: [(whole, whole)], _joined)


def _totals_by_odds(pool: Pool) -> Runs:
    """Raises `LimitError` if even their lowest and highest are too much work to find."""
    dice = pool_of("", pool.size, pool.sides, pool.modifiers)
    low, high = ends_of(dice, "this roll")
    lowest, highest = -math.inf if low is None else low, math.inf if high is None else high
    odds = Odds("")
    odds.left = _MOST_WORK
    try:
        found = odds.roll(dice).ways
    except LimitError:
        return [(lowest, highest)]
    return _merged([(lowest, min(found)), *((total, total) for total in found), (max(found), highest)])
