"""An explanation: the result first, and then the lines of its working."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from ..inputs import refusal
from . import markup

T = TypeVar("T")
FORMATS = ("text", "brief", "markdown", "bbcode")


@dataclass(frozen=True)
class Step:
    """One line of an explanation. `depth` is how far it is indented."""

    depth: int
    text: str


@dataclass(frozen=True)
class Explanation(Generic[T]):
    """A result, its working, and the faces and answers that replay it. `str()` gives the first two as lines."""

    result: T
    steps: tuple[Step, ...]
    dice: tuple[int, ...]
    _main_roll: str = field(repr=False, compare=False)
    choices: tuple[Any, ...] = field(default=(), hash=False)
    # For `to_data`: the result as JSON has it, in the working's language, and whether its rule can come to a choice.
    _printed: Any = field(default=None, repr=False, compare=False)
    _chooses: bool = field(default=False, repr=False, compare=False)

    @property
    def summary(self) -> str:
        """The first line, which gives the result."""
        return self.steps[0].text

    def render(self, format: str = "text") -> str:
        """As "text", "markdown" or "bbcode", or "brief": one line of plain text with the result and the main roll."""
        if format not in FORMATS:
            raise refusal(format, ("", "render", "format"), f"one of {', '.join(FORMATS)}")
        if format == "text":
            return str(self)
        if format == "brief":
            return f"{self.summary} — {self._main_roll}" if self._main_roll else self.summary
        lines = [(step.depth, step.text) for step in self.steps]
        return markup.markdown(lines) if format == "markdown" else markup.bbcode(lines)

    def __bool__(self) -> bool:
        raise TypeError("an Explanation is neither true nor false; test its .result")

    def __str__(self) -> str:
        return "\n".join("  " * step.depth + step.text for step in self.steps)


class Working(str):
    """What has happened in a call that has paused, as lines of text."""

    steps: tuple[Step, ...]

    @classmethod
    def of(cls, steps: Sequence[Step]) -> Working:
        working = cls(Explanation(None, tuple(steps), (), ""))
        working.steps = tuple(steps)
        return working

    def render(self, format: str = "text") -> str:
        """As an explanation is rendered."""
        return Explanation(None, self.steps, (), self.steps[-1].text if self.steps[1:] else "").render(format)
