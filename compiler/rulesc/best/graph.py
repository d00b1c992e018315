"""The states of one call of a rule that chooses, and where each leads. Generated code fills it in.

Equal states merge as they do for odds, each into one numbered *node*. A *layer* is the nodes that one sweep took up.
They lead only to those of later layers, and their edges stand in one list, in the order of the sweep.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import compress, count
from math import lcm
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple, Self, TypeAlias

from ..runtime.choices.choice import NoHabitError
from ..runtime.choices.question import Offer, Question
from ..runtime.errors import LimitError, RuleError
from ..runtime.odds.outcomes import Outcomes, picker
from ..runtime.odds.solver import MOST_CASES, Odds
from ..runtime.values import joined
from .answers import answers_to

State: TypeAlias = tuple[Any, ...]
_PER_NODE = 60
_PER_EDGE = 12
_PER_SOURCE = 150
_PER_GRAPH = 1_500
_HASHED_PER_UNIT = 2
_SHORT_HAND = 12


class Gathering:
    """What a tally is to odds. The chance of reaching any of its nodes is some whole number out of `total`."""

    def __init__(self, numbers: Callable[[], int]) -> None:
        self.nodes: dict[Any, int] = defaultdict(numbers)
        self.total = 1

    def waiting(self) -> bool:
        return bool(self.nodes)


class Rolled(NamedTuple):
    """Each result comes up in so many `ways` out of `total`. With exploding dice, those add up only to `resolved`."""

    results: Sequence[Any]
    ways: Sequence[int]
    total: int
    resolved: int


class Offered(NamedTuple):
    results: Sequence[Any]
    offer: Offer
    total: int = 1


class Called(NamedTuple):
    """A caller may not tell all the callee's exits apart, so each has its place among the `results`."""

    results: Sequence[Any]
    graph: Graph
    places: Sequence[int]
    total: int


class Layer(NamedTuple):
    """`sources` has what each node draws from, unless it has just one edge.

    A choice or a call has the number of its `site`, the state of each node, and the values that those share.
    """

    nodes: Sequence[int]
    edges: slice
    counts: Sequence[int] = ()
    sources: Sequence[Any] = ()
    site: int = -1
    states: Sequence[State] = ()
    shared: State = ()
    habit: Callable[..., Any] | None = None


class Graph:
    """Its first edge leads to where the call starts. `total` is a denominator for every chance in it."""

    def __init__(self, odds: Odds, known: dict[Hashable, Any]) -> None:
        odds.spend(_PER_GRAPH)
        self.odds = odds
        self._known = known
        self._number = count().__next__
        self.edges: list[int] = []
        self.layers: list[Layer] = []
        self.exits = self.gathering()
        self.refusals: dict[int, RuleError] = {}
        self.total = 1

    def gathering(self) -> Gathering:
        return Gathering(self._number)

    def at(self, step: str) -> Self:
        self.odds.at(step)
        return self

    def refused(self, refusal: RuleError, node: int | None = None) -> int:
        """The node where a state ends that is refused. What is no part of the game ends the whole question."""
        if isinstance(refusal, LimitError | NoHabitError):
            raise refusal
        self.odds.spend(_PER_GRAPH)
        node = self._number() if node is None else node
        self.refusals[node] = refusal.with_traceback(None)
        return node

    def called(self, routine: Callable[..., None], outputs: tuple[int, ...] | None, *inputs: Any) -> Called:
        """A callee has one graph for each set of inputs, whoever calls it."""
        known = self._known
        if (found := known.get((routine, outputs, inputs))) is None:
            if (graph := known.get((routine, inputs))) is None:
                routine(self.odds, graph := Graph(self.odds, known), *inputs)
                known[routine, inputs] = graph
            results: dict[Any, int] = {}
            exits = graph.exits.nodes if outputs is None else map(picker(outputs), graph.exits.nodes)
            places = [results.setdefault(result, len(results)) for result in exits]
            found = known[routine, outputs, inputs] = Called(list(results), graph, places, graph.total)
        called: Called = found
        return called

    def merged(self, first: tuple[int, ...], second: tuple[int, ...], rule: str) -> tuple[int, ...]:
        """As one hand, highest first. A short one is paid for by its edge."""
        hand = first + second
        if len(hand) > _SHORT_HAND:
            self.odds.each(joined(first, second, rule), _PER_EDGE)
        return tuple(sorted(hand, reverse=True))

    # Each kind of sweep gives the states of a gathering, and all but the first give each with what it may draw.

    def walk(self, gathering: Gathering, cost: int, into: Sequence[Gathering]) -> Iterable[State]:
        states, nodes, total = self._taken(gathering)
        if states:
            self._add(Layer(nodes, self._next_edges(len(nodes), cost, states)), total, into)
        return states

    def roll(
        self,
        gathering: Gathering,
        cost: int,
        into: Sequence[Gathering],
        read: Sequence[int],
        source: Callable[..., Outcomes[Any]],
    ) -> Iterable[tuple[State, Sequence[Any]]]:
        def rolled(*state: Any) -> Rolled:
            outcomes = source(*state)
            if outcomes not in self._known:
                ways = list(outcomes.ways.values())
                self.odds.pay(len(ways), 0)
                self._known[outcomes] = Rolled(list(outcomes.ways), ways, outcomes.total, sum(ways) or 1)
            found: Rolled = self._known[outcomes]
            return found

        return self._draw(gathering, cost, into, read, rolled)

    def choose(
        self,
        gathering: Gathering,
        cost: int,
        into: Sequence[Gathering],
        read: Sequence[int],
        source: Callable[..., tuple[Any, ...]],
        site: int,
        shared: State,
        question: Question,
        habit: Callable[..., Any] | None,
    ) -> Iterable[tuple[State, Sequence[Any]]]:
        def offered(*state: Any) -> Offered:
            given = source(*state)
            if (found := self._known.get((question, given))) is None:
                offer = question.offer(*given)
                found = self._known[question, given] = Offered(answers_to(offer, self.odds), offer)
            return found

        return self._draw(gathering, cost, into, read, offered, site, shared, habit)

    def call(
        self,
        gathering: Gathering,
        cost: int,
        into: Sequence[Gathering],
        read: Sequence[int],
        source: Callable[..., Called],
        site: int,
        shared: State,
    ) -> Iterable[tuple[State, Sequence[Any]]]:
        return self._draw(gathering, cost, into, read, source, site, shared)

    def _taken(self, gathering: Gathering) -> tuple[list[State], list[int], int]:
        found, total = gathering.nodes, gathering.total
        gathering.nodes, gathering.total = defaultdict(self._number), 1
        self.odds.pay(len(found), 0, _PER_NODE)
        return list(found), list(found.values()), total

    def _draw(
        self,
        gathering: Gathering,
        cost: int,
        into: Sequence[Gathering],
        read: Sequence[int],
        source: Callable[..., Rolled | Offered | Called],
        site: int = -1,
        shared: State = (),
        habit: Callable[..., Any] | None = None,
    ) -> Iterable[tuple[State, Sequence[Any]]]:
        """What `source` gives depends only on the variables at `read`."""
        states, nodes, total = self._taken(gathering)
        step = self.odds._step
        keys = list(map(itemgetter(*read), states)) if read else [None] * len(states)
        times, found, refusals, cases = Counter(keys), {}, {}, 0
        for key, state in dict(zip(keys, states)).items():
            try:
                found[key] = source(*state)
            except RuleError as refusal:
                self.refused(refusal)
                refusals[key] = refusal
                continue
            self.odds.at(step).spend(_PER_SOURCE)
            cases += len(found[key].results) * times[key]
            if cases > MOST_CASES:
                self.odds.pay(cases, 0)
        if refusals:
            self.refusals |= {node: refusals[key] for node, key in zip(nodes, keys) if key in refusals}
            kept = [key in found for key in keys]
            states, nodes, keys = list(compress(states, kept)), list(compress(nodes, kept)), list(compress(keys, kept))
        if not states:
            return ()
        sources = list(map(found.__getitem__, keys))
        results = list(map(attrgetter("results"), sources))
        edges, counts = self._next_edges(cases, cost, states), list(map(len, results))
        layer = Layer(nodes, edges, counts, sources, site, states if site >= 0 else (), shared, habit)
        self._add(layer, total * lcm(*{each.total for each in found.values()}), into)
        return zip(states, results)

    def _next_edges(self, cases: int, cost: int, states: Sequence[State]) -> slice:
        """Each edge hashes a state, whose lists are taken to be as long as those of the first or the last here."""
        odds, before = self.odds, self.odds.left
        odds.whole((states[0], states[-1]), _HASHED_PER_UNIT)
        odds.pay(cases, 0, cost + _PER_EDGE + (before - odds.left) // 2)
        return slice(len(self.edges), len(self.edges) + cases)

    def _add(self, layer: Layer, total: int, into: Sequence[Gathering]) -> None:
        self.layers.append(layer)
        self.total = lcm(self.total, total)
        self.odds.pay(len(into) + 1, self.total.bit_length(), _PER_GRAPH // 2)
        for gathering in into:
            gathering.total = lcm(gathering.total, total)
