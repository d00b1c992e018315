"""Ways to answer a choice that may suit many cases at once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from operator import ge, le
from typing import Any, NamedTuple

from ...model.types import Type
from ...wording.voice import Voice
from ...wording.words import plain
from .factors import Factor

_MOST_FIXED = 12
# A sum that gives fewer different answers than this is no clearer than they are.
_FEWEST_BY_SUM = 3


class Recipe(NamedTuple):
    """`answers` has what it gives at each decision. A list is held in any one order."""

    words: str
    answers: Sequence[Any]


def fixed(taken: Sequence[Any], words: Callable[[Any], str]) -> list[Recipe]:
    """The commonest answers, each as it is."""
    return [Recipe(words(answer), [answer] * len(taken)) for answer, _ in Counter(taken).most_common(_MOST_FIXED)]


def of_numbers(voice: Voice, taken: Sequence[Any], factors: Sequence[Factor]) -> Iterator[Recipe]:
    """A factor, plus or taken from the constant that most often makes it right."""
    commonest = Counter(taken).most_common(1)[0][0]
    for factor in (each for each in factors if each.is_number and (each.terms or not each.is_compound)):
        pairs = {(answer, value) for answer, value in zip(taken, factor.values) if answer != commonest}
        for sign in (1, -1):
            for constant, different in Counter(answer - sign * value for answer, value in pairs).most_common(1):
                if different >= _FEWEST_BY_SUM:
                    answers = [constant + sign * value for value in factor.values]
                    yield Recipe(_sum_in_words(voice, factor, sign, constant), answers)


def _sum_in_words(voice: Voice, factor: Factor, sign: int, constant: Any) -> str:
    if sign < 0 and not factor.terms:
        return f"{voice.value(constant)} − {factor.label}"
    term = " − ".join(factor.terms[::sign]) or factor.label
    return f"{term} {'+' if constant > 0 else '−'} {voice.value(abs(constant))}" if constant else term


def of_offers(
    voice: Voice, item: Type, takes_list: bool, taken: Sequence[Any], offers: Sequence[Any]
) -> Iterator[Recipe]:
    """Those that go by what is offered. A list of numbers is given highest first."""

    def recipe(key: str, pick: Callable[[Any], Any], *figures: Any) -> Recipe:
        return Recipe(plain(voice.say(f"best.{key}", *map(voice.value, figures))), list(map(cache(pick), offers)))

    is_number = item.is_numeric and not item.optional
    if not takes_list:
        yield from (recipe("top", max), recipe("bottom", min)) if is_number else ()
        return
    yield Recipe(plain(voice.say("list.empty")), [()] * len(offers))
    yield recipe("take_all", tuple)
    yield recipe("take_alike", _most_alike)
    yield recipe("take_different", lambda items: tuple(dict.fromkeys(items)))
    for size, _ in Counter(len(answer) for answer in taken if answer).most_common(3) if is_number else ():
        yield recipe("take_highest", _some(slice(size)), size)
        yield recipe("take_lowest", _some(slice(-size, None)), size)
    for low, _ in Counter(answer[-1] for answer in taken if answer).most_common(4) if is_number else ():
        yield recipe("take_from", _those(partial(le, low)), low)
    for high, _ in Counter(answer[0] for answer in taken if answer).most_common(4) if is_number else ():
        yield recipe("take_up_to", _those(partial(ge, high)), high)


def _most_alike(items: Sequence[Any]) -> tuple[Any, ...]:
    return tuple(item for item, copies in Counter(items).most_common(1) for _ in range(copies))


def _some(places: slice) -> Callable[[Any], Any]:
    return lambda items: items[places]


def _those(holds: Callable[[Any], bool]) -> Callable[[Any], Any]:
    return lambda items: tuple(filter(holds, items))
