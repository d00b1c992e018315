"""Counting the ways in which dice can fall. A count is a dict of result to ways, out of a total."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from math import comb
from operator import add, itemgetter
from typing import Any, NamedTuple, TypeAlias, TypeVar

from ..pool import Pool

T = TypeVar("T")
Ways: TypeAlias = dict[int, int]
# `spend(operations, bits)` counts work on numbers of that size against the limit, and raises once it is passed.
Spend: TypeAlias = Callable[[int, int], None]


def first_throw(pool: Pool, spend: Spend) -> tuple[Ways, int]:
    """The face that stands on one die of the pool, after any reroll."""
    faces, rerolled = pool.faces, pool.rerolled_faces
    sides = len(faces)
    spend(sides, 0)
    if not rerolled:
        return dict.fromkeys(faces, 1), sides
    if pool.rerolls_again:
        return {face: 1 for face in faces if face not in rerolled}, sides - len(rerolled)
    # A face comes from any of those that are rerolled, or stands at once whatever the second throw would have been.
    return {face: len(rerolled) if face in rerolled else len(rerolled) + sides for face in faces}, sides**2


def further_throws(pool: Pool, first: Ways, total: int, rest: int, spend: Spend) -> int:
    """How far a die's explosions must be followed for at most one chance in `rest` to be left."""
    exploding, sides = pool.exploding_faces, len(pool.faces)
    going_on = sum(first.get(face, 0) for face in exploding)
    throws = 0
    while going_on * rest > total:
        spend(1, total.bit_length())
        going_on, total, throws = going_on * len(exploding), total * sides, throws + 1
    return throws


def one_die(pool: Pool, rest: int, spend: Spend) -> tuple[Ways, int]:
    """What one die counts as, in a pool that adds none. `rest` is as for `further_throws`."""
    ways, total = first_throw(pool, spend)
    if pool.explodes:
        faces, throws = pool.faces, further_throws(pool, ways, total, rest, spend)
        sides, highest = len(faces), faces[-1]
        spend(sides * throws, 0)
        exploding = ways.pop(highest, 0)
        ways = {face: weight * sides**throws for face, weight in ways.items()}
        for throw in range(1, throws + 1):
            weight = exploding * sides ** (throws - throw)
            for face in faces[:-1]:
                ways[throw * highest + face] = ways.get(throw * highest + face, 0) + weight
        total *= sides**throws
    if pool.least is None and pool.most is None:
        return ways, total
    limited: Ways = defaultdict(int)
    for value, weight in ways.items():
        limited[pool.limited(value)] += weight
    return dict(limited), total


def plain_sum(count: int, sides: int, spend: Spend) -> Ways:
    """The totals of ordinary dice: the coefficients of (1 + x + ... + x**(sides - 1)) ** count.

    A recurrence gives each from three earlier ones. They are symmetric, so only the first half is worked out.
    """
    last = count * (sides - 1)
    spend(last + 1, count * sides.bit_length())
    ways = [1]
    for k in range(1, last // 2 + 1):
        term = (count + k - 1) * ways[k - 1]
        if k >= sides:
            term -= (sides * (count + 1) - k) * ways[k - sides]
            if k > sides:
                term += (last + sides + 1 - k) * ways[k - sides - 1]
        ways.append(term // k)
    ways += ways[: last + 1 - len(ways)][::-1]
    return dict(zip(range(count, count + last + 1), ways))


def any_sum(die: Ways, count: int, spend: Spend) -> Ways:
    """The totals of `count` like dice: a power of a polynomial, by Miller's recurrence."""
    if count == 1:
        return die
    low = min(die)
    terms = sorted((face - low, ways) for face, ways in die.items() if face != low)
    last = count * (max(die) - low)
    spend((last + 1) * len(die), count * max(die.values()).bit_length())
    ways = [die[low] ** count]
    for k in range(1, last + 1):
        term = sum([(gap * (count + 1) - k) * weight * ways[k - gap] for gap, weight in terms if gap <= k])
        ways.append(term // (k * die[low]))
    return {count * low + k: weight for k, weight in enumerate(ways) if weight}


def kept_dice(die: Ways, pool: Pool, as_faces: bool, spend: Spend) -> dict[Any, int]:
    """The kept dice, as their total or as a tuple of their faces.

    It goes through the faces from best to worst, and counts the ways in which each number of dice can show that face.
    Once enough dice are kept, the rest only have to be no better, so their faces are never listed.
    """
    size, keep = pool.size, pool.kept
    worse = sum(die.values())
    bits = size * worse.bit_length()
    nothing: Any = () if as_faces else 0
    if not keep:
        return {nothing: worse**size}
    # By the number of dice dealt so far: what they make, and in how many ways.
    dealt: list[dict[Any, int]] = [defaultdict(int) for _ in range(keep)]
    dealt[0][nothing] = 1
    done: dict[Any, int] = defaultdict(int)
    for face in sorted(die, reverse=not pool.keeps_lowest):
        weight = die[face]
        # `unit * n` is what n dice with this face add, whether to a tuple or to a total.
        unit = (face,) if as_faces else face
        worse -= weight
        # Downwards, so that what this face adds is not dealt to again.
        for taken in reversed(range(keep)):
            states = dealt[taken]
            if not states:
                continue
            left, places = size - taken, keep - taken
            spend((len(states) + 1) * places * (1 + keep // 4 if as_faces else 1), bits)
            # The ways for this face to fill every place left: at least one die shows it, less the cases of too few.
            filling = (weight + worse) ** left - worse**left
            for showing in range(1, places):
                ways = comb(left, showing) * weight**showing
                filling -= ways * worse ** (left - showing)
                if worse:
                    _add_shifted(dealt[taken + showing], states, unit * showing, ways)
            _add_shifted(done, states, unit * places, filling)
    if as_faces and pool.keeps_lowest:
        return {faces[::-1]: ways for faces, ways in done.items()}
    return dict(done)


def _add_shifted(into: dict[Any, int], states: dict[Any, int], shift: Any, factor: int) -> None:
    for value, ways in states.items():
        into[value + shift] += ways * factor


class Summary(NamedTuple):
    """All that a rule sees of a hand: some sums, maxima and the like.

    `of_one` gives the part of one face or item in each, and `merges` says how the parts of two are put together.
    """

    of_one: Callable[[Any], tuple[Any, ...]]
    merges: Sequence[Callable[[Any, Any], Any]]

    def merged(self, so_far: tuple[Any, ...], parts: tuple[Any, ...]) -> tuple[Any, ...]:
        """`so_far` is empty for a hand with nothing in it yet."""
        return tuple([merge(a, b) for merge, a, b in zip(self.merges, so_far, parts)]) if so_far else parts


def gather(first: tuple[Any, ...], second: tuple[Any, ...]) -> tuple[Any, ...]:
    """The merge for a rule that sees every item, and not their order."""
    return tuple(sorted(first + second))


# For each summary of the dice so far: one hand that has it, and the ways of all that do.
Samples: TypeAlias = dict[tuple[Any, ...], tuple[tuple[int, ...], int]]


def with_one_more(
    hands: Samples, kinds: Collection[tuple[tuple[Any, ...], tuple[int, int]]], summary: Summary
) -> Samples:
    """The hands after one more die. Each of its `kinds` is a summary, with a face that has it and its ways."""
    grown: Samples = {}
    for so_far, (hand, ways) in hands.items():
        for parts, (face, weight) in kinds:
            key = summary.merged(so_far, parts)
            sample, before = grown.get(key) or ((*hand, face), 0)
            grown[key] = sample, before + ways * weight
    return grown


def alike_hands(die: Ways, size: int, summary: Summary, spend: Spend) -> dict[tuple[int, ...], int]:
    """One hand standing for all that a rule cannot tell apart.

    Twenty d10 have ten million hands, and 21 counts of successes.
    """
    # Faces with the same summary are one kind. Each kind has one face to stand for it, and the ways of them all.
    kinds: dict[tuple[Any, ...], tuple[int, int]] = {}
    for face, weight in die.items():
        key = summary.of_one(face)
        first, ways = kinds.get(key, (face, 0))
        kinds[key] = first, ways + weight
    bits = size * sum(die.values()).bit_length()
    if len(kinds) == 2:  # such as success and failure, which is a binomial
        (high_parts, (high, high_ways)), (low_parts, (low, low_ways)) = sorted(
            kinds.items(), key=itemgetter(1), reverse=True
        )
        if high_ways and low_ways:
            spend((size + 1) * (1 + size // 8), bits)
            # The rule goes through each hand, which is quicker without the faces that make no difference to it.
            only_adds = summary.merges.count(add) == len(summary.merges)
            highs = () if only_adds and not any(high_parts) else (high,)
            lows = () if only_adds and not any(low_parts) else (low,)
            ways, found = low_ways**size, {}
            for k in range(size + 1):
                found[highs * k + lows * (size - k)] = ways
                ways = ways * (size - k) * high_ways // ((k + 1) * low_ways)
            return found
    hands: Samples = {(): ((), 1)}
    for dealt in range(size):
        spend(len(hands) * len(kinds) * (3 + dealt // 16), bits)
        hands = with_one_more(hands, kinds.items(), summary)
    return {tuple(sorted(hand, reverse=True)): ways for hand, ways in hands.values()}
