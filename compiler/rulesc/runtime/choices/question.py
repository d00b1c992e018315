"""A choice as a rule makes it. Each method is given the list that is offered and, if it takes several, how many."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Protocol, TypeVar, overload

from ..errors import RuleError
from ..text import Text
from .choice import Choice, NoHabitError, Option
from .matching import Offered, as_answer, public

T = TypeVar("T")
_KEPT_OPTIONS = 128


class Offer(NamedTuple):
    """What may be chosen this time."""

    question: Question
    values: Sequence[Any]
    least: int
    most: int
    takes_list: bool

    @property
    def is_open(self) -> bool:
        """Whether there is more than one answer."""
        return self.least < self.most or (0 < self.least < len(self.values) and _differ(self.values))

    def taking(self, positions: Sequence[int]) -> Any:
        """The answer as the rule holds it."""
        return tuple([self.values[at] for at in positions]) if self.takes_list else self.values[positions[0]]

    def of_habit(self, habit: Any) -> Any:
        """The answer that a habit gives, in the order offered. It is refused if that is none of the right ones."""
        if self.takes_list:
            if self.question.keys:
                others = [value for value in self.values if value not in habit]
                habit = [*habit[: self.most], *others[: max(self.least - len(habit), 0)]]
            left, taken = Counter(habit), []
            for value in self.values:
                if left[value]:
                    left[value] -= 1
                    taken.append(value)
            if self.least <= len(taken) == len(habit) <= self.most:
                return tuple(taken)
        elif habit in self.values:
            return habit
        raise RuleError(f"{self.question.rule}: its habit gives {as_answer(habit)!r}, which cannot be chosen")

    def of_answer(self, answer: Any, text: Text, game: str) -> Any:
        """The same of a caller's answer."""
        found = None
        if not self.takes_list:
            found = Offered(self._data(self.values)).positions([answer])
        elif isinstance(answer, list | tuple | set | frozenset) and self.least <= len(answer) <= self.most:
            found = Offered(self._data(self.values)).positions(list(answer))
        if found is None:
            raise self.choice(text, game).refusal(answer)
        return self.taking(found)

    def as_data(self, taken: Any) -> Any:
        return as_answer(self._data(taken) if self.takes_list else self._data([taken])[0])

    def names_in(self, taken: Any) -> list[Text]:
        return list(map(self.question.name_of, taken if self.takes_list else [taken]))

    def _data(self, values: Sequence[Any]) -> Sequence[Any]:
        keys = self.question.keys
        return [keys[position - 1] for position in values] if keys else values

    def choice(self, text: Text, game: str) -> Choice:
        question, values = self.question, self.values if self.takes_list else list(dict.fromkeys(self.values))
        options = tuple(map(question.option_of, values))
        return Choice(
            question.rule, question.id, text, question.who, self.least, self.most, options, self.takes_list, game
        )


def _differ(values: Sequence[Any]) -> bool:
    return bool(values[0] != values[-1]) or values.count(values[0]) < len(values)


class Answerer(Protocol):
    by_habit: bool

    def note(self, offer: Offer, taken: Any) -> None: ...

    def answer(self, offer: Offer, text: Text) -> Any: ...


class Question:
    """Options have `keys`, and are offered by their positions, from 1. With no chooser, only habits can answer."""

    def __init__(
        self, rule: str, id: str | None, who: Text | None, names: Mapping[str, Text] | Callable[[Any], Text]
    ) -> None:
        self.rule, self.id, self.who = rule, id, who
        self.keys = () if callable(names) else tuple(names)
        self._names = names
        # Wording a value takes longer than all the rest of a choice, and a simulation is offered the same ones again.
        self.option_of = lru_cache(maxsize=_KEPT_OPTIONS)(self._option_of)

    def _option_of(self, value: Any) -> Option:
        return Option(self.keys[value - 1] if self.keys else public(value), self.name_of(value))

    def name_of(self, value: Any) -> Text:
        return self._names(value) if callable(self._names) else self._names[self.keys[value - 1]]

    def offer(self, values: Sequence[Any], *count: int) -> Offer:
        least, most = count or (1, 1)
        if most < max(least, 0):
            many = least if least == most else f"from {least} to {most}"
            raise RuleError(f"{self.rule}: cannot choose {many} of anything")
        if least > len(values) and not self.keys:
            raise RuleError(f"{self.rule}: cannot choose {least} from a list of {len(values)}")
        return Offer(self, values, min(max(least, 0), len(values)), min(most, len(values)), bool(count))

    def by_habit(self, chooser: Answerer | None, values: Sequence[Any], *count: int) -> bool:
        if chooser and not chooser.by_habit:
            return False
        return self.offer(values, *count).is_open if count or not values else _differ(values)

    @overload
    def usual(self, chooser: Answerer | None, habit: object, values: Sequence[T], /) -> T: ...

    @overload
    def usual(
        self, chooser: Answerer | None, habit: object, values: Sequence[T], least: int, most: int, /
    ) -> tuple[T, ...]: ...

    def usual(self, chooser: Answerer | None, habit: object, values: Sequence[T], /, *count: int) -> object:
        if not chooser and not count and habit in values:
            return habit
        offer = self.offer(values, *count)
        taken = offer.of_habit(habit)
        if chooser:
            chooser.note(offer, taken)
        return taken

    @overload
    def ask(self, chooser: Answerer | None, text: Text, values: Sequence[T], /) -> T: ...

    @overload
    def ask(
        self, chooser: Answerer | None, text: Text, values: Sequence[T], least: int, most: int, /
    ) -> tuple[T, ...]: ...

    def ask(self, chooser: Answerer | None, text: Text, values: Sequence[T], /, *count: int) -> object:
        offer = self.offer(values, *count)
        if not offer.is_open:
            return offer.taking(range(offer.least))
        if chooser:
            return chooser.answer(offer, text)
        advice = "" if self.who else ", or have `rulesc odds --best` find the best answers"
        raise NoHabitError(
            f"{self.rule}: the choice {str(text)!r} has no habit to go by; give it one with `usually`{advice}"
        )


def positions(*conditions: bool) -> tuple[int, ...]:
    """Of those that hold, from 1."""
    return tuple([position for position, holds in enumerate(conditions, 1) if holds])
