"""An explanation: the result first, and then the lines of its working."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from ..inputs import refusal
from ..reading import Reader
from ..rolling import Recorder, roller_for
from ..showing import Values
from ..slots import Catalogue
from ..text import Text
from . import markup
from .clauses import Clauses
from .layout import Step, set_out
from .trace import Plan, Trace

T = TypeVar("T")
FORMATS = ("text", "brief", "markdown", "bbcode")


@dataclass(frozen=True)
class Explanation(Generic[T]):
    """A result, its working, and the faces that replay it. `str()` gives the result and its working as lines."""

    result: T
    steps: tuple[Step, ...]
    dice: tuple[int, ...]
    _main_roll: str = field(repr=False, compare=False)
    # For the book's worked examples: each roll's dice, or else what was drawn, its faces, and what it was for.
    _rolls: tuple[tuple[object, Sequence[int], Text], ...] = field(default=(), repr=False, compare=False)

    @property
    def summary(self) -> str:
        """The first line, which gives the result."""
        return self.steps[0].text

    def render(self, format: str = "text") -> str:
        """As "text", "markdown" or "bbcode", or "brief": one line of plain text with the result and the main roll."""
        if format not in FORMATS:
            raise refusal(format, "render: format", f"one of {', '.join(FORMATS)}")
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


class Explainer:
    """Of one game. `words` has the compiler's phrases that its plans use."""

    def __init__(self, catalogue: Catalogue, words: Mapping[str, Text]) -> None:
        self._catalogue = catalogue
        self._words = words

    def __call__(
        self,
        rule: str,
        arguments: Mapping[str, Any],
        plan: Plan | None = None,
        traced: Callable[..., object] | None = None,
    ) -> Explanation[Any]:
        """`arguments` are those of a function of `explain`, by their names there. A constant has no plan.

        The plain rule is run first, and alone checks the limits. Then `traced` replays the call.
        """
        catalogue, entry = self._catalogue, self._catalogue.entries[rule]
        style = catalogue.style(arguments["lang"], rule)
        given = {name: arguments[entry.inputs[name]._python] for name in (plan.inputs if plan else ())}
        inputs = Reader(catalogue, is_typed=False).inputs(entry, given, rule)
        roller = Recorder(roller_for(arguments.get("dice"), rule))
        result = entry.run({entry.inputs[name]._python: value for name, value in inputs.items()}, roller)
        roller.finish()
        values = Values(style, catalogue.labels_of, lambda key: self._words[key].to(style.lang), in_sentence=True)
        if not traced:
            summary = values.named(values.text(entry.name), values.value(result, catalogue.label(rule, "result")))
            return Explanation(result, (Step(0, " ".join(summary.split())),), (), "")
        trace = Trace(entry.id, roller.thrown)
        traced(*inputs.values(), trace)
        found = Clauses(values, catalogue.label, trace)
        steps, main_roll = set_out(entry.name.to(style.lang), found, inputs)
        return Explanation(result, tuple(steps), tuple(roller.thrown), main_roll, tuple(found.rolls))
