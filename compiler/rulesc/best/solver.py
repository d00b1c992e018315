"""What each node of a graph is worth under best play, and where that play then leads.

A worth is a mean times the outermost graph's total, and so a whole number. A callee's best answers depend on what its
exits are worth to the caller, so its graph is solved once for each such list, however many states lead to that.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import accumulate, chain, compress, count, islice, repeat
from math import lcm
from operator import attrgetter, floordiv, mul, sub
from typing import Any, NamedTuple, Self, TypeAlias

from ..runtime.errors import RuleError
from ..runtime.numbers import Exact
from ..runtime.odds.outcomes import Outcomes
from ..runtime.odds.solver import Odds
from .graph import Called, Graph, Layer, Offered, Rolled

# Explosions are not followed to their end, so there two means that are this close count as equal.
_CLOSE = 10**10
_PER_NODE = 40
_PER_EDGE = 6
_PER_CALL = 150
_PER_LAYER = 400


class _Refused:
    """The worth of whatever can end in a refusal. It is less than any number, and no arithmetic changes it."""

    def _same(self, other: object) -> Self:
        return self

    __add__ = __radd__ = __sub__ = __mul__ = __rmul__ = __floordiv__ = _same

    def __lt__(self, other: object) -> bool:
        return other is not self

    def __gt__(self, other: object) -> bool:
        return False


_REFUSED = _Refused()


# A layer of choices, the place of a node in it, its weight, and its edges.
Answered: TypeAlias = tuple[Layer, int, int, list[int]]


class Entered(NamedTuple):
    """The node at `place` in a layer of calls."""

    layer: Layer
    place: int
    weight: int
    solution: Solution


class Played(NamedTuple):
    """What best play comes to in one graph. Each weight is out of the graph's total."""

    exits: list[int]
    answered: list[Answered]
    entered: list[Entered]


class Solver:
    def __init__(self, odds: Odds, bits: int, slack: int) -> None:
        self.odds = odds
        self.bits = bits
        self.slack = slack
        self._solutions: dict[tuple[Graph, tuple[Any, ...]], Solution] = {}

    def of_call(self, called: Called, worths: Sequence[Any]) -> tuple[Solution, Any]:
        """With its worth. Adding the same to every exit changes no answer, so a running score costs nothing here."""
        base = max(worths, default=0)
        base = 0 if base is _REFUSED else base
        key = called.graph, tuple(map(sub, map(worths.__getitem__, called.places), repeat(base)))
        if (solution := self._solutions.get(key)) is None:
            solution = self._solutions[key] = Solution(self, *key)
        return solution, solution.worth + base


class Solution:
    def __init__(self, solver: Solver, graph: Graph, exits: Iterable[Any]) -> None:
        self.graph = graph
        self._solver = solver
        self._worths: dict[int, Any] = dict.fromkeys(graph.refusals, _REFUSED)
        self._worths.update(zip(graph.exits.nodes.values(), exits))
        self._callees: dict[int, Solution] = {}
        solver.odds.pay(len(self._worths) + 1, 0, _PER_EDGE)
        for layer in reversed(graph.layers):
            solver.odds.pay(layer.edges.stop - layer.edges.start, solver.bits, _PER_EDGE)
            solver.odds.spend(_PER_LAYER + len(layer.nodes) * (_PER_NODE + solver.bits // 40))
            self._worths.update(zip(layer.nodes, self._worths_in(layer)))
        self.worth = self._worths[graph.edges[0]]

    def _worths_in(self, layer: Layer) -> Iterable[Any]:
        """The loops are built-in iterators, which run no Python code for each edge."""
        onward: Iterator[Any] = map(self._worths.__getitem__, self.graph.edges[layer.edges])
        if not layer.sources:
            return onward
        if isinstance(layer.sources[0], Rolled):
            onward = map(mul, onward, chain.from_iterable(map(attrgetter("ways"), layer.sources)))
            sums = map(sum, map(islice, repeat(onward), layer.counts))
            return map(floordiv, sums, map(attrgetter("resolved"), layer.sources))
        by_node = map(islice, repeat(onward), layer.counts)
        if isinstance(layer.sources[0], Offered):
            return map(max, by_node)
        self._solver.odds.spend(len(layer.nodes) * _PER_CALL)
        solved = list(map(self._solver.of_call, layer.sources, map(list, by_node)))
        self._callees.update(zip(layer.nodes, (solution for solution, _ in solved)))
        return [worth for _, worth in solved]

    @cached_property
    def played(self) -> Played:
        """It raises the refusal that no answers can keep clear of, if there is one."""
        graph, played = self.graph, Played([], [], [])
        weights: dict[int, int] = defaultdict(int, {graph.edges[0]: graph.total})
        for layer in graph.layers:
            starts = accumulate(layer.counts or repeat(1), initial=layer.edges.start)
            reached = list(compress(zip(count(), layer.nodes, starts), map(weights.__contains__, layer.nodes)))
            self._solver.odds.spend(_PER_LAYER + len(layer.nodes) * _PER_EDGE + len(reached) * _PER_CALL)
            for place, node, start in reached:
                weight = weights.pop(node)
                if not layer.sources:
                    weights[graph.edges[start]] += weight
                    continue
                edges = graph.edges[start : start + layer.counts[place]]
                for edge, share in self._shares(layer, place, edges, weight, played):
                    weights[edge] += share
        for node in weights.keys() & graph.refusals.keys():
            raise graph.refusals[node]
        played.exits.extend(map(weights.get, graph.exits.nodes.values(), repeat(0)))
        return played

    def _shares(
        self, layer: Layer, place: int, edges: list[int], weight: int, played: Played
    ) -> Iterable[tuple[int, int]]:
        source = layer.sources[place]
        if isinstance(source, Rolled):
            return zip(edges, map(mul, source.ways, repeat(weight // source.total)))
        if isinstance(source, Called):
            solution, each = self._callees[layer.nodes[place]], weight // source.total
            played.entered.append(Entered(layer, place, weight, solution))
            return [(edges[at], ways * each) for at, ways in zip(source.places, solution.played.exits) if ways]
        if len(edges) == 1:
            return [(edges[0], weight)]
        played.answered.append((layer, place, weight, edges))
        if layer.habit or self._solver.slack:
            return [(edges[self.best_answers(layer, place, edges)[0][0]], weight)]
        return [(max(edges, key=self._worths.__getitem__), weight)]

    def best_answers(self, layer: Layer, place: int, edges: list[int]) -> tuple[list[int], bool]:
        """Their places, with the one that is taken first, and whether that is the habit's."""
        least, source = self._worths[layer.nodes[place]] - self._solver.slack, layer.sources[place]
        best = [at for at, edge in enumerate(edges) if not self._worths[edge] < least]
        if layer.habit:
            # Play by the habits may never come here, and then a habit need not make sense here.
            with suppress(RuleError):
                usual = source.results.index(source.offer.of_habit(layer.habit(*layer.states[place], *layer.shared)))
                if usual in best:
                    return [usual, *(at for at in best if at != usual)], True
        return best, False


def best_play(
    odds: Odds, routine: Callable[..., None], inputs: Sequence[Any], measure: Callable[[Any], Exact]
) -> tuple[Outcomes[Any], Solution]:
    """The results of a rule, when it is played for the highest mean of `measure`."""
    graph = Graph(odds, {})
    routine(odds, graph, *inputs)
    odds.at(f"looking ahead in `{odds.rule}`").pay(len(graph.exits.nodes), 0, 2 * _PER_CALL)
    measures: list[Any] = []
    for result, node in graph.exits.nodes.items():
        try:
            measures.append(measure(result))
        except RuleError as refusal:
            measures.append(_REFUSED)
            graph.refused(refusal, node)
    one = graph.total * lcm(*{each.denominator for each in measures if each is not _REFUSED})
    one *= _CLOSE if odds.exploded else 1
    exits = [each if each is _REFUSED else one // each.denominator * each.numerator for each in measures]
    solution = Solution(Solver(odds, one.bit_length(), one // _CLOSE if odds.exploded else 0), graph, exits)
    ways = {result: weight for result, weight in zip(graph.exits.nodes, solution.played.exits) if weight}
    return Outcomes(ways, graph.total), solution
