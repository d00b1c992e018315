"""The choices that best play comes to, each with all that is known there, in its own rule and in its callers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from ..runtime.choices.question import Offer
from .graph import Graph, Layer
from .solver import Solution

# A callee's choices come up again in each state of each caller. Past this many, the least likely are left out.
_MOST_DECISIONS = 40_000
# The number of each site on the way to a choice, with that of the choice last.
Route: TypeAlias = tuple[int, ...]


class Decision(NamedTuple):
    """`held` has the values at each site of its route, and `times` tells the sweeps of that route apart.

    `best` are the answers that are equally good, with the one that is taken first.
    """

    held: tuple[tuple[Any, ...], ...]
    times: tuple[int, ...]
    chance: float
    best: Sequence[Any]
    offer: Offer
    is_habit: bool


class Decisions(NamedTuple):
    """`share` is how many of the choices that a call makes are listed, on average."""

    by_route: dict[Route, list[Decision]]
    share: float


def decisions_of(root: Solution) -> Decisions:
    found: dict[Route, list[Decision]] = defaultdict(list)
    order, room, listed = count(), _MOST_DECISIONS, 0.0
    waiting: list[tuple[float, int, Solution, Route, tuple[Any, ...], tuple[int, ...]]] = [(-1, -1, root, (), (), ())]
    expected, numbers = cache(lambda solution: _expected(solution, expected)), cache(_numbers)
    while waiting and room > 0:
        unlikeliness, _, solution, route, held, times = heappop(waiting)
        total, played, number = solution.graph.total, solution.played, numbers(solution.graph)
        for layer, place, weight, edges in played.answered:
            best, is_habit = solution.best_answers(layer, place, edges)
            source, chance = layer.sources[place], -unlikeliness * (weight / total)
            answers = [source.results[at] for at in best]
            where = (*held, _held(layer, place)), (*times, number[id(layer)])
            found[*route, layer.site].append(Decision(*where, chance, answers, source.offer, is_habit))
            listed += chance
        for layer, place, weight, callee in played.entered:
            if expected(callee):
                where = (*held, _held(layer, place)), (*times, number[id(layer)])
                heappush(waiting, (unlikeliness * (weight / total), next(order), callee, (*route, layer.site), *where))
        room -= len(played.answered) + len(played.entered) // 4
    return Decisions(dict(sorted(found.items())), listed / expected(root) if waiting else 1)


def _held(layer: Layer, place: int) -> tuple[Any, ...]:
    return *layer.states[place], *layer.shared


def _numbers(graph: Graph) -> dict[int, int]:
    """By the identity of each layer: which time it is that its site is swept."""
    counts: dict[int, count[int]] = defaultdict(lambda: count(1))
    return {id(layer): next(counts[layer.site]) for layer in graph.layers}


def _expected(solution: Solution, of_callee: Callable[[Solution], float]) -> float:
    """How many choices one call makes, on average."""
    total, played = solution.graph.total, solution.played
    own = sum(weight for _, _, weight, _ in played.answered) / total
    return own + sum(each.weight / total * of_callee(each.solution) for each in played.entered)
