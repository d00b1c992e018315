"""Working out exact odds: the states that a rule can be in, each with a whole-number weight.

Generated code moves states from one `Tally` to the next. Equal states merge on arrival, so the cost follows the
number of distinct states and not of paths.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import repeat
from math import gcd, lcm
from operator import itemgetter
from typing import Any, Generic, TypeVar, TypeVarTuple

from ..dice import ARITHMETIC, Dice, fold, only_pool
from ..errors import LimitError, RuleError
from ..limits import BUDGET, Work
from ..pool import Pool
from ..values import enough
from .card_counts import alike_draws, hands_by_weight, hands_in_order
from .dice_counts import (
    Summary,
    alike_hands,
    any_sum,
    gather,
    kept_dice,
    one_die,
    plain_sum,
)
from .distribution import Distribution
from .exploding_pool import GrowingPool
from .passthrough import packing
from .two_hands import changed_hand, mixed, paired_signs

T = TypeVar("T")
U = TypeVar("U")
State = TypeVarTuple("State")

# The cases that one step may go through. It bounds memory, as the budget bounds time.
MOST_CASES = 4_000_000
_CASE_COST = 4
_STATE_COST = 40
# What a call gives is kept, in case it is made again, so it pays for its memory: a unit for so many bits.
_KEPT_BITS_PER_UNIT = 20
_BITS_PER_UNIT = 150
# Multiplying counts of this many bits takes twice as long as adding them. It grows with the square.
_LONG_BITS = 20_000
# For all the counts of one step, which is some 200 MB.
_MOST_BITS = 1_500_000_000
_LARGEST_REST = 10**12
_FIRST_REST = 10**13
_LEAST_QUICKENING = 2


class _TooLarge(LimitError):
    """The odds themselves are past the limits, and not something that the rule works out on the way."""


def _if_summed_up(count: Callable[[*State], T], *arguments: *State) -> T | None:
    """None if a summary refuses some face or item. The rule may never meet that one, so its hands are then listed."""
    try:
        return count(*arguments)
    except _TooLarge:
        raise
    except RuleError:
        return None


class Outcomes(Generic[T]):
    """What a roll or a call can give: `ways[result]` out of `total`."""

    __slots__ = ("_views", "total", "ways")

    def __init__(self, ways: dict[T, int], total: int) -> None:
        self.ways = ways
        self.total = total
        self._views: dict[Hashable, Outcomes[Any]] = {}

    def map(self, function: Callable[[T], U]) -> Outcomes[U]:
        ways: dict[U, int] = {}
        for result, weight in self.ways.items():
            key = function(result)
            ways[key] = ways.get(key, 0) + weight
        return Outcomes(ways, self.total)

    def outputs(self, *positions: int) -> Outcomes[Any]:
        """Only these of a procedure's outputs, so that results which differ in the others merge."""
        if positions not in self._views:
            pick: Callable[[Any], Any] = itemgetter(*positions) if positions else lambda _: None
            self._views[positions] = self.map(pick)
        return self._views[positions]

    def reduced(self) -> Outcomes[T]:
        """The same chances out of the least total, since shorter numbers are quicker to multiply."""
        common = gcd(self.total, *self.ways.values())
        if common == 1:
            return self
        return Outcomes({result: ways // common for result, ways in self.ways.items()}, self.total // common)

    def distribution(self) -> Distribution[T]:
        return Distribution(self.ways, self.total)


class Tally(Generic[T]):
    """The states that have reached one point of a rule. Those being added to `ways` are weighed out of `total`."""

    __slots__ = ("_earlier", "total", "ways")

    def __init__(self) -> None:
        # A subclass of `defaultdict` would take half as long again for each state.
        self.ways: dict[T, int] = defaultdict(int)
        self.total = 1
        self._earlier: list[tuple[dict[T, int], int]] = []

    def waiting(self) -> bool:
        return bool(self.ways or self._earlier)

    def expect(self, total: int) -> None:
        """States are about to arrive that are weighed out of `total`."""
        if self.ways and total != self.total:
            self._earlier.append((self.ways, self.total))
            self.ways = defaultdict(int)
        self.total = total

    def take(self) -> tuple[dict[T, int], int]:
        """All the states, out of one total. The tally is left empty."""
        states, self.ways = self.ways, defaultdict(int)
        if not self._earlier:
            return states, self.total
        parts = [*self._earlier, (states, self.total)] if states else self._earlier
        self._earlier = []
        return mixed(parts)

    def outcomes(self) -> Outcomes[T]:
        return Outcomes(*self.take())


def certain(result: T) -> Distribution[T]:
    return Distribution({result: 1}, 1)


class Odds(Work):
    """One question about odds: its budget, and each distribution that it has already worked out."""

    __slots__ = ("_known", "_rest", "_step", "exploded")

    def __init__(self, rule: str, rest: int = _FIRST_REST) -> None:
        super().__init__(rule)
        self._step = rule
        self.exploded = False
        self._rest = rest
        self._known: dict[Hashable, Outcomes[Any]] = {}

    def _refusal(self, what: str) -> LimitError:
        return _TooLarge(
            f"{self.rule}: the odds are too large to work out: {self._step} {what}. Narrow it: use fewer dice or "
            "rounds, keep fewer outputs and variables, or count with a number where a list is kept"
        )

    def _pay(self, cases: int, bits: int, cost: int = 0) -> None:
        if cases > MOST_CASES:
            raise self._refusal(f"grew to {cases:,} cases, and one step may have {MOST_CASES:,}")
        self.left -= cases * (_CASE_COST + cost + bits // _BITS_PER_UNIT * (1 + bits // _LONG_BITS))
        if self.left < 0 or cases * bits > _MOST_BITS:
            raise self._refusal(f"grew to {cases:,} cases and spent the last of {BUDGET:,} units of work")

    def call(self, function: Callable[[Odds, *State], Outcomes[T]], *inputs: *State) -> Outcomes[T]:
        key = (function, inputs)
        outcomes = self._known.get(key)
        if outcomes is None:
            step = self._step
            outcomes = self._known[key] = function(self, *inputs).reduced()
            self._pay(len(outcomes.ways), 0, outcomes.total.bit_length() // _KEPT_BITS_PER_UNIT)
            self._step = step
        return outcomes

    def _rest_of_each(self, pool: Pool) -> int:
        """One in how many chances may be left unfollowed for each die of a pool."""
        self.exploded |= bool(pool.exploding_faces)
        return self._rest * pool.size or 2

    def _die(self, pool: Pool) -> tuple[dict[int, int], int]:
        return one_die(pool, self._rest_of_each(pool), self._pay)

    def _growing(self, pool: Pool) -> GrowingPool:
        return GrowingPool(pool, self._rest_of_each(pool), self._pay)

    def _pool(self, pool: Pool) -> Outcomes[int]:
        if pool.is_plain and isinstance(pool.sides, int):
            return Outcomes(plain_sum(pool.size, pool.sides, self._pay), pool.sides**pool.size)
        if pool.adds:
            growing = self._growing(pool)
            return Outcomes(growing.totals(), growing.total)
        die, total = self._die(pool)
        ways = any_sum(die, pool.size, self._pay) if pool.kept == pool.size else kept_dice(die, pool, False, self._pay)
        return Outcomes(ways, total**pool.size)

    def _joined(self, left: Outcomes[int], sign: str, right: Outcomes[int]) -> Outcomes[int]:
        total = left.total * right.total
        self._pay(len(left.ways) * len(right.ways), total.bit_length())
        join = ARITHMETIC[sign]
        ways: dict[int, int] = defaultdict(int)
        for second, factor in right.ways.items():
            for first, weight in left.ways.items():
                ways[join(first, second)] += weight * factor
        return Outcomes(ways, total)

    def roll(self, dice: Dice) -> Outcomes[int]:
        if dice not in self._known:
            self._known[dice] = fold(dice, self._pool, lambda whole: Outcomes({whole: 1}, 1), self._joined)
        return self._known[dice]

    def faces(
        self,
        dice: Dice,
        summary: Callable[[int], tuple[Any, ...]] | None = None,
        *merges: Callable[[Any, Any], Any],
    ) -> Outcomes[tuple[int, ...]]:
        """The hands that a pool can show; with a `summary`, one for all that the rule cannot tell apart."""
        pool = only_pool(dice, self.rule)
        keeps_all = pool.keeps_all if pool.adds else pool.kept == pool.size
        if summary and keeps_all and (alike := _if_summed_up(self._alike_hands, pool, Summary(summary, merges))):
            return alike
        if pool not in self._known:
            self._known[pool] = self._every_hand(pool)
        return self._known[pool]

    def _alike_hands(self, pool: Pool, summary: Summary) -> Outcomes[tuple[int, ...]]:
        if pool.adds:
            growing = self._growing(pool)
            return Outcomes(growing.alike_hands(summary), growing.total)
        die, total = self._die(pool)
        return Outcomes(alike_hands(die, pool.size, summary, self._pay), total**pool.size)

    def _every_hand(self, pool: Pool) -> Outcomes[tuple[int, ...]]:
        if pool.adds:
            growing = self._growing(pool)
            return Outcomes(growing.hands(), growing.total)
        die, total = self._die(pool)
        return Outcomes(kept_dice(die, pool, True, self._pay), total**pool.size)

    def paired(self, first: Dice, second: Dice) -> Outcomes[tuple[tuple[int, ...], tuple[int, ...]]]:
        """Two hands that are only compared, place by place. One pair stands for all that compare alike."""
        ours, theirs = only_pool(first, self.rule), only_pool(second, self.rule)
        if any(pool.adds or pool.keeps_lowest for pool in (ours, theirs)):
            left, right = self.faces(first), self.faces(second)
            self._pay(len(left.ways) * len(right.ways), (left.total * right.total).bit_length())
            pairs = {(a, b): ways * others for a, ways in left.ways.items() for b, others in right.ways.items()}
            return Outcomes(pairs, left.total * right.total)
        (our_die, our_total), (their_die, their_total) = self._die(ours), self._die(theirs)
        compared = min(ours.kept, theirs.kept)
        signs = paired_signs((our_die, their_die), (ours.size, theirs.size), compared, self._pay)
        padding, zeros = (0,) * (ours.kept - compared), (0,) * theirs.kept
        pairs = {(hand + padding, zeros): ways for hand, ways in signs.items()}
        return Outcomes(pairs, our_total**ours.size * their_total**theirs.size)

    def changed(
        self,
        source: Dice | Sequence[int],
        change: Callable[[int], Outcomes[int]],
        summary: Callable[[int], tuple[Any, ...]],
        *merges: Callable[[Any, Any], Any],
    ) -> Outcomes[tuple[int, ...]]:
        """The hands that come of putting what `change` gives in the place of each die. `summary` is as for `faces`.

        `source` is a hand, or else a pool that keeps all its dice and adds none.
        """
        if isinstance(source, Dice):
            pool = only_pool(source, self.rule)
            die, total = self._die(pool)
            parts = [(change(face), ways) for face, ways in die.items()] if pool.size else []
            weighed = [({face: ways * own for face, own in part.ways.items()}, part.total) for part, ways in parts]
            die, common = mixed(weighed)
            groups = [(die, common * total, pool.size)]
        else:
            kinds = Counter((tuple((part := change(face)).ways.items()), part.total) for face in source)
            groups = [(dict(die), total, count) for (die, total), count in kinds.items()]
        alike = _if_summed_up(changed_hand, groups, Summary(summary, merges), self._pay)
        return Outcomes(*(alike or changed_hand(groups, Summary(lambda face: ((face,),), [gather]), self._pay)))

    def rounds(self, items: Sequence[T]) -> Iterator[T]:
        """Those of a loop. It is refused as soon as its growth shows that it will pass the budget.

        A loop may die down, as a fight does. So this looks ahead only while each round adds more work than the last
        one added, only as many rounds as have gone, and as if the growth were halved from now on.
        """
        cost = growth = quickening = 0
        for done, item in enumerate(items, 1):
            before = self.left
            yield item
            spent = before - self.left
            quickening = quickening + 1 if spent - cost > growth > 0 else 0
            cost, growth = spent, spent - cost
            ahead = min(done, len(items) - done)
            if quickening >= _LEAST_QUICKENING and ahead * cost + growth * ahead * ahead // 4 > self.left:
                raise self._refusal(f"grows with each round, and would need more than {BUDGET:,} units of work")

    def pick(self, items: Sequence[T]) -> Outcomes[T]:
        """One item drawn from a list."""
        self._pay(len(enough(items, 1, self.rule)), 0)
        return Outcomes(Counter(items), len(items))

    def deal(
        self,
        items: Sequence[T],
        count: int,
        summary: Callable[[T], tuple[Any, ...]] | None = None,
        *merges: Callable[[Any, Any], Any],
    ) -> Outcomes[tuple[T, ...]]:
        """The hands that can be drawn from a list. `summary` is as for `faces`."""
        enough(items, count, self.rule)
        if summary and (alike := _if_summed_up(alike_draws, items, count, Summary(summary, merges), self._pay)):
            return Outcomes(*alike)
        return Outcomes(*hands_in_order(items, count, self._pay))

    def deal_by_weight(
        self, items: Sequence[T], count: int, weights: Sequence[int], in_order: bool
    ) -> Outcomes[tuple[T, ...]]:
        """Unless the rule reads them `in_order`, one hand stands for all that have the same items."""
        enough([weight for weight in weights if weight], count, self.rule)
        hands, total = hands_by_weight(weights, count, in_order, self._pay)
        return Outcomes({tuple([items[place] for place in hand]): ways for hand, ways in hands.items()}, total)

    def refuse_circle(self, rule: str) -> None:
        raise _TooLarge(
            f"{self.rule}: the results of `{rule}` lead back to it, so there are too many to list; "
            "estimate their chances with `rulesc simulate`"
        )

    def start(self, outcomes: Outcomes[T], cost: int, *into: Tally[Any]) -> Iterable[tuple[T, int]]:
        """A rule's first roll, before which it has only one state."""
        self._pay(len(outcomes.ways), outcomes.total.bit_length(), cost)
        for tally in into:
            tally.total = outcomes.total
        return outcomes.ways.items()

    def at(self, step: str) -> Odds:
        """Name the step at work, for a refusal."""
        self._step = step
        return self

    def walk(self, tally: Tally[T], cost: int, *into: Tally[Any]) -> Iterable[tuple[T, int]]:
        """Each state and its weight, for steps that roll nothing."""
        states, total = tally.take()
        if states:
            self._pay(len(states), total.bit_length(), cost)
            for target in into:
                target.expect(total)
        return states.items()

    def draw(
        self,
        tally: Tally[tuple[*State]],
        read: Sequence[int],
        source: Callable[[*State], Outcomes[T]],
        cost: int,
        *into: Tally[Any],
        carried: Sequence[int] = (),
    ) -> Iterable[tuple[tuple[*State], int, Iterable[tuple[T, int]]]]:
        """Each state, its weight, and what `source` can give in it. That depends only on the variables at `read`.

        Those at `carried` are only passed on by the steps that follow, so the states given may have a mark for them.
        """
        states, total = tally.take()
        if not states:
            return ()
        self._pay(len(states), 0, _STATE_COST)
        keys = list(map(itemgetter(*read), states))
        counts, drawn, cases = Counter(keys), {}, 0
        for key, state in dict(zip(keys, states)).items():
            outcomes = drawn[key] = source(*state)
            cases += len(outcomes.ways) * counts[key]
            if cases > MOST_CASES:
                self._pay(cases, 0)
        totals = {outcomes.total for outcomes in drawn.values()}
        common = lcm(*totals)
        self._pay(cases, (total * common).bit_length(), cost)
        for target in into:
            target.expect(total * common)
        if packed := packing(states, carried, cases, total * common):
            states = packed.states
            keys = list(map(itemgetter(*read), states))
        weights: Iterable[int] = states.values()
        if len(totals) > 1:
            weights = [weight * (common // drawn[key].total) for key, weight in zip(keys, weights)]
        results = {key: list(outcomes.ways.items()) for key, outcomes in drawn.items()}
        sweep = zip(states, weights, map(results.__getitem__, keys))
        return packed.unpacking(sweep, into) if packed else sweep

    def draw_alike(
        self,
        tally: Tally[U],
        source: Callable[[], Outcomes[T]],
        cost: int,
        *into: Tally[Any],
        carried: Sequence[int] = (),
    ) -> Iterable[tuple[U, int, Iterable[tuple[T, int]]]]:
        """As `draw`, where the roll is the same in every state."""
        states, total = tally.take()
        if not states:
            return ()
        outcomes = source()
        total *= outcomes.total
        cases = len(states) * len(outcomes.ways)
        self._pay(cases, total.bit_length(), cost)
        for target in into:
            target.expect(total)
        if packed := packing(states, carried, cases, total):
            states = packed.states
        sweep = zip(states, states.values(), repeat(list(outcomes.ways.items())))
        return packed.unpacking(sweep, into) if packed else sweep


def solve(rule: str, function: Callable[[Odds, *State], Outcomes[T]], *inputs: *State) -> Outcomes[T]:
    """A rule's outcomes, with explosions followed until less than 1e-12 of chance is left in all."""
    odds = Odds(rule)
    while True:
        outcomes = function(odds, *inputs)
        rest = outcomes.total - sum(outcomes.ways.values()) if odds.exploded else 0
        if rest * _LARGEST_REST < outcomes.total:
            return outcomes
        # Many dice exploded, and their rests added up: follow each one further.
        odds._rest *= 2 * (rest * _LARGEST_REST // outcomes.total + 1)
        odds._known.clear()
