"""An explanation: the result first, and then the lines of its working.

`notes` are taken as the rule runs. Then `summary` picks the outputs to show, `choosing` the notes that explain them,
and `clauses` where each is printed. `sentences` words each clause, with `working` for its phrases, and `lines`
sets them out.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache
from typing import Generic, TypeVar

from . import markup
from .clauses import Clauses
from .dice import Dice
from .inputs import refusal
from .lines import lines_of, main_roll
from .notes import Notes, Trace
from .phrases import Rolled
from .rolling import DiceSource, roller_for
from .rolls import purpose_of
from .sentences import ClauseWriter
from .showing import Values, message
from .summary import outputs_of, summary_lines
from .text import Text
from .vocabulary import Vocabulary

T = TypeVar("T")
FORMATS = ("text", "brief", "markdown", "bbcode")


@dataclass(frozen=True)
class Step:
    """One line of an explanation. `depth` is how far it is indented."""

    depth: int
    text: str


@dataclass(frozen=True)
class Explanation(Generic[T]):
    """A result, its working, and the faces that replay it. `str()` gives the result and its working as lines."""

    result: T
    steps: tuple[Step, ...]
    dice: tuple[int, ...]
    # An older pickle has none, and then gets this default.
    _main_roll: str = field(default="", repr=False, compare=False)
    # For the compiler's worked examples: each roll's dice, or what was drawn, with its faces and its purpose.
    _rolls: tuple[tuple[Dice | Text, tuple[int, ...], Text | None], ...] = field(default=(), repr=False, compare=False)

    @property
    def summary(self) -> str:
        """The first line, which gives the result."""
        return self.steps[0].text if self.steps else ""

    def render(self, format: str = "text") -> str:
        """As "text", "markdown" or "bbcode", or "brief": one line of plain text with the result and the main roll."""
        if format not in FORMATS:
            raise refusal(format, "render: format", f"one of {', '.join(FORMATS)}")
        if format == "text" or not self.steps:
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
    """One call that is to be explained. Run the rule with `notes`, and give its result to `explanation`."""

    def __init__(self, rule: str, vocabulary: Vocabulary, lang: str | None, dice: DiceSource) -> None:
        styles = {style.lang: style for style in vocabulary.styles}
        if lang is not None and (not isinstance(lang, str) or lang not in styles):
            raise refusal(lang, f"{rule}: lang", f"one of {', '.join(styles)}")
        style = styles[lang] if lang else vocabulary.styles[0]
        self._vocabulary = vocabulary
        self._layout = vocabulary.layout
        self._values = Values(style, vocabulary.parts, vocabulary.layout.named.to(style.lang))
        self._trace = Trace(rule, roller_for(dice, rule))
        self.notes = Notes(self._trace)

    def _in_words(self, value: object) -> Text:
        return message(self._vocabulary.styles, Text("{0}"), value, parts=self._vocabulary.parts)

    def explanation(self, name: Text, result: T) -> Explanation[T]:
        """`name` is the rule's."""
        trace, values = self._trace, self._values
        trace.dice.finish()
        shown, others = outputs_of(trace, values)
        clauses = Clauses(trace, [output.phrase for output in shown], others, values)
        writer = ClauseWriter(trace, clauses, values, self._layout, is_terse=False)
        terse = cache(ClauseWriter(trace, clauses, values, self._layout, is_terse=True).clauses)
        worded = writer.clauses()
        lines = summary_lines(values.text(name), shown, clauses.notes, values)
        lines += lines_of(worded, terse, writer.title, len(lines))
        roll = " ".join(main_roll(worded, writer.title).split())
        rolls = tuple(
            (note.body.dice or self._in_words(note.value), tuple(note.body.faces), purpose_of(note))
            for note in trace.rolls
            if isinstance(note.body, Rolled) and note.body.faces
        )
        return Explanation(result, tuple(Step(*line) for line in lines), tuple(trace.dice.thrown), roll, rolls)
