"""The log of one call: each value that its plan has a step for, in the order in which they were worked out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence, Sized
from typing import Any, NamedTuple, Self, TypeVar

from ..answers import AnswerSource, DiceSource
from ..choices.chooser import ChoiceSource, recording
from ..errors import LimitError
from ..format.formatter import Label
from ..values import FrozenMap

T = TypeVar("T")
S = TypeVar("S", bound=Sized)

# A longer list is given by its value, and not item by item.
LONGEST_ITEMISED = 20
_MOST_STEPS = 50_000
_MOST_VALUES = 500_000
# So many faces, or items of a list, take the time or the memory of one value.
_ITEMS_PER_VALUE = 10


class Plan(NamedTuple):
    """Each of `steps` is a kind, its operands, and the details that the kind takes.

    An operand is the number of a step, from 1, or the name of a variable, or a step that needs no event of its own, or
    a list of a whole number and any constant that it is. `labels` has those of the variables that the game's `about`
    lacks, or calls something else.
    """

    rule: str
    inputs: Sequence[str]
    steps: Sequence[Sequence[Any]]
    labels: Mapping[str, Label] = FrozenMap()


class Trace:
    """An event is the number of a step with its value or, where a rule starts, its plan with its inputs."""

    def __init__(self, rule: str, faces: DiceSource, choices: ChoiceSource = None) -> None:
        self.events: list[tuple[int | Plan, Any]] = []
        self._rule = rule
        self._recorder = recording(faces, choices, ("", rule))
        self.dice: AnswerSource = self._recorder
        self._steps = self._values = self._faces = 0
        # How many lists are being made, from the outermost one that is too long to itemise.
        self._muted = 0

    def enter(self, plan: Plan, *inputs: object) -> None:
        if not self._muted:
            self.events.append((plan, inputs))

    def log(self, number: int, value: T) -> T:
        if not self._muted:
            self.events.append((number, value))
            self._values += 1 + len(value) // _ITEMS_PER_VALUE if isinstance(value, tuple) else 1
            if self._values > _MOST_VALUES or self._steps > _MOST_STEPS:
                limits = f"{_MOST_STEPS:,} steps or {_MOST_VALUES:,} values"
                raise LimitError(f"{self._rule}: the explanation would have more than {limits}")
        return value

    def step(self, number: int, value: T) -> T:
        """Logs a statement."""
        if not self._muted:
            self._steps += 1
        return self.log(number, value)

    def roll(self, number: int, value: T) -> T:
        faces = tuple(self._recorder.thrown[self._faces :])
        self._faces += len(faces)
        self._values += len(faces) // _ITEMS_PER_VALUE
        self.log(number, (value, faces))
        return value

    def choice(self, number: int, value: T) -> T:
        """With it goes what was asked, unless there was only one answer."""
        chooser = self._recorder.chooser
        self.log(number, (value, chooser.last))
        chooser.last = None
        return value

    def call(self, number: int) -> Self:
        """This is a call's last argument, so it is logged after the others."""
        self.step(number, None)
        return self

    def open_list(self, source: S) -> S:
        """For a list that is made from `source` with no dice."""
        if self._muted or len(source) > LONGEST_ITEMISED:
            self._muted += 1
        return source

    def close_list(self, number: int, items: T) -> T:
        self._muted = max(self._muted - 1, 0)
        return self.log(number, items)
