"""Writing down a rule's working as it runs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, ParamSpec, TypeVar

from .errors import LimitError
from .inputs import refusal
from .numbers import ratio
from .rolling import DiceSource, Recorder, Roller, roller_for
from .showing import Style, fill_in, show
from .text import Text

P = ParamSpec("P")
T = TypeVar("T")
_MOST_LINES = 200_000


@dataclass(frozen=True)
class Step:
    """One line of an explanation. `depth` is how far it is indented."""

    depth: int
    text: str


@dataclass(frozen=True)
class Explanation(Generic[T]):
    """A result, its working, and the faces that replay it. `str()` gives the working as indented lines."""

    result: T
    steps: tuple[Step, ...]
    dice: tuple[int, ...]

    def __bool__(self) -> bool:
        raise TypeError("an Explanation is neither true nor false; test its .result")

    def __str__(self) -> str:
        return "\n".join("  " * step.depth + step.text for step in self.steps)


class Trace(Recorder):
    """The working of one call. Generated code keeps the values that a line shows, then writes the line."""

    def __init__(self, source: Roller, style: Style, rule: str) -> None:
        super().__init__(source)
        self.style = style
        self.rule = rule
        self.steps: list[Step] = []
        self.depth = 0
        # The faces that no line has shown yet, for each rule that is at work and not hidden.
        self.unshown: list[list[int]] = []

    def title(self, name: Text) -> None:
        self.steps.append(Step(0, name.to(self.style.lang)))
        self.depth = 1

    def die(self, sides: int, lowest: int = 1) -> int:
        face = super().die(sides, lowest)
        self.unshown[-1].append(face)
        return face


class Notes:
    """One rule's part of a trace."""

    def __init__(self, trace: Trace, hidden: bool = False) -> None:
        self._trace = trace
        self._silent = hidden and bool(trace.unshown)  # a hidden rule shows its working only when asked for by itself
        self._depth = trace.depth
        self._values: dict[int, object] = {}
        if not self._silent:
            trace.unshown.append([])

    def keep(self, index: int, value: T, scale: int = 1) -> T:
        """Keep a value for the next line. A number may be held `scale` times too large."""
        number: Any = value
        self._values[index] = value if scale == 1 else ratio(number, scale)
        return value

    def mark(self) -> int:
        return len(self._trace.unshown[-1])

    def keep_faces(self, index: int, mark: int, value: T, separator: str) -> T:
        """Keep a roll's result, and after it the faces thrown since `mark`."""
        if not self._silent:
            unshown, style = self._trace.unshown[-1], self._trace.style
            self._values[index + 1] = separator.join(show(face, style) for face in unshown[mark:]) or style.none
            del unshown[mark:]
        return self.keep(index, value)

    def line(self, template: Text) -> None:
        if not self._silent:
            style = self._trace.style
            self._write(fill_in(template.to(style.lang), self._values, style).strip())
        self._values.clear()

    def forget(self) -> None:
        self._values.clear()

    def call(self, heading: Text, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a procedure, with its working indented under a heading."""
        trace = self._trace
        self._write(fill_in(heading.to(trace.style.lang), self._values, trace.style), with_dice=False)
        trace.depth += 1
        result = function(*args, **kwargs)
        trace.depth -= 1
        return result

    def _write(self, text: str, with_dice: bool = True) -> None:
        trace = self._trace
        if with_dice and (faces := trace.unshown[-1]):
            dice = f"{trace.style.dice}: {', '.join(show(face, trace.style) for face in faces)}"
            text = f"{text} ({dice})" if text else dice
            faces.clear()
        if len(trace.steps) == _MOST_LINES:
            raise LimitError(f"{trace.rule}: the explanation would have more than {_MOST_LINES:,} lines")
        if text:
            trace.steps.append(Step(trace.depth, text[0].upper() + text[1:]))

    def indent(self, levels: int) -> None:
        """Write what follows this far inside the rule's own steps."""
        if not self._silent:
            self._trace.depth = self._depth + levels

    def close(self, result: T) -> T:
        if not self._silent:
            self._write("")
            self._trace.unshown.pop()
            self._trace.depth = self._depth
        return result


def start_trace(rule: str, styles: Sequence[Style], lang: str | None, dice: DiceSource) -> Trace:
    style = styles[0] if lang is None else next((style for style in styles if style.lang == lang), None)
    if style is None:
        raise refusal(lang, f"{rule}: lang", f"one of {', '.join(style.lang for style in styles)}")
    return Trace(roller_for(dice, rule), style, rule)


def explanation(trace: Trace, result: T) -> Explanation[T]:
    trace.finish()
    return Explanation(result, tuple(trace.steps), tuple(trace.thrown))
