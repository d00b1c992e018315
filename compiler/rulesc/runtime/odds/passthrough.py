"""Takes many states through a roll at once, where they differ only in variables that the roll's steps just pass on.

A blow at one fighter does not depend on the other's wounds. So all the states with the same wounds for the first become
one state, with a `_Mark` in place of the second's. Its weight is one long number, with a field of bits for each value
that the mark stands for. Multiplying or adding that number does the same to every field.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, repeat
from operator import itemgetter
from typing import Any, Protocol, TypeVar

T = TypeVar("T")

# With fewer than these, packing and unpacking would take longer than they save.
_LEAST_OUTCOMES = 4
_LEAST_FIELDS = 8


class _Target(Protocol):
    ways: dict[Any, int]


class _Mark:
    """Stands for one variable. `values` has its value in each field."""

    def __init__(self, values: Sequence[object]) -> None:
        self.values = values


class Packing:
    """`states` are the packed ones. No weight may grow past `total`."""

    def __init__(self, states: dict[Any, int], marked: Iterable[tuple[Any, ...]], fields: int, total: int) -> None:
        self._width = width = total.bit_length() // 8 + 1
        self._fields = [slice(start, start + width) for start in range(0, fields * width, width)]
        self.states: dict[Any, int] = {}
        for state in marked:
            weights = map(states.get, self._each_of(state), repeat(0))
            self.states[state] = int.from_bytes(b"".join(map(int.to_bytes, weights, repeat(width))))

    def _each_of(self, state: Any) -> Iterator[Any]:
        """What a packed state is in each field. One that has dropped the marked variables is the same in all."""
        if type(state) is not tuple or _Mark not in map(type, state):
            return repeat(state, len(self._fields))
        return zip(*[part.values if type(part) is _Mark else repeat(part) for part in state])

    def unpacking(self, sweep: Iterable[T], into: Sequence[_Target]) -> Iterator[T]:
        """Gives the items of `sweep`. Once they are gone through, it unpacks what has been sent to the targets."""
        earlier = [target.ways for target in into]
        for target in into:
            target.ways = defaultdict(int)
        yield from sweep
        for target, ways in zip(into, earlier):
            for packed, weight in target.ways.items():
                data = weight.to_bytes(len(self._fields) * self._width)
                weights = list(map(int.from_bytes, map(data.__getitem__, self._fields)))
                for state, own in compress(zip(self._each_of(packed), weights), weights):
                    ways[state] += own
            target.ways = ways


def packing(states: dict[Any, int], carried: Sequence[int], cases: int, total: int) -> Packing | None:
    """`carried` holds the places in a state of the variables that are only passed on. None if it would not pay."""
    if not carried or len(states) < _LEAST_FIELDS or cases < _LEAST_OUTCOMES * len(states):
        return None
    columns = list(zip(*states))
    fields = list(dict.fromkeys(zip(*[columns[place] for place in carried])))
    marks = {place: _Mark(list(map(itemgetter(index), fields))) for index, place in enumerate(carried)}
    marked = dict.fromkeys(
        zip(*[repeat(marks[place], len(states)) if place in marks else column for place, column in enumerate(columns)])
    )
    is_mostly_empty = len(marked) * len(fields) > 2 * len(states)
    return None if len(fields) < _LEAST_FIELDS or is_mostly_empty else Packing(states, marked, len(fields), total)
