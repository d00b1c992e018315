"""An explanation: the result first, and then the lines of its working."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from .clauses import Clause, Selection, is_nothing
from .inputs import refusal
from .notes import Notes, Trace
from .phrases import Label, Note, Phrase, Place, cited
from .rolling import DiceSource, roller_for
from .text import Text
from .values import Record
from .working import ClauseWriter, Vocabulary, places_around

T = TypeVar("T")
# Clauses that follow from one another share a line while it stays this short.
_LONGEST_SHARED_LINE = 120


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


@dataclass
class _Section:
    """The lines under one heading, and the sections inside it."""

    title: str
    parts: list[str | _Section] = field(default_factory=list)

    def steps(self, depth: int) -> list[Step]:
        """A heading shares its line with what comes first under it, unless that is one of several headings."""
        inner = self.inner_steps(depth + 1)
        if len(self.parts) > 1 and isinstance(self.parts[0], _Section):
            return [Step(depth, self.title), *inner]
        if isinstance(self.parts[0], _Section):
            inner = self.inner_steps(depth)
        return [Step(depth, f"{self.title} — {inner[0].text}"), *inner[1:]]

    def inner_steps(self, depth: int) -> list[Step]:
        steps: list[Step] = []
        for part in self.parts:
            steps += [Step(depth, part)] if isinstance(part, str) else part.steps(depth)
        return steps


class Explainer:
    """One call that is to be explained. Run the rule with `notes`, and give its result to `explanation`."""

    def __init__(self, rule: str, vocabulary: Vocabulary, lang: str | None, dice: DiceSource) -> None:
        styles = {style.lang: style for style in vocabulary.styles}
        if lang is not None and (not isinstance(lang, str) or lang not in styles):
            raise refusal(lang, f"{rule}: lang", f"one of {', '.join(styles)}")
        self._trace = Trace(rule, roller_for(dice, rule))
        self._writer = ClauseWriter(self._trace, vocabulary, styles[lang] if lang else vocabulary.styles[0])
        self.notes = Notes(self._trace)

    def explanation(self, name: Text, result: T) -> Explanation[T]:
        """`name` is the rule's."""
        trace, writer = self._trace, self._writer
        trace.dice.finish()
        shown, others = self._outputs()
        selection = Selection(writer.label_of)
        clauses = selection.clauses(trace, [phrase for _, phrase in shown], others)
        writer.citations = selection.citations
        summary = Step(0, self._summary(writer.text(name), shown))
        return Explanation(result, (summary, *self._lines(clauses)), tuple(trace.dice.thrown))

    def _outputs(self) -> tuple[list[tuple[Label, Phrase]], list[Phrase]]:
        """The outputs that the summary shows, each with its label, and the others."""
        result, label = self._trace.returned, self._trace.returned_label
        if label and not isinstance(result.value, Record):
            return [(label, result)], []
        outputs = [(label, result[name]) for name, label in self._writer.labels_in(result.value).items()]
        printed = [(label, phrase) for label, phrase in outputs if not label.is_hidden]
        shown = [(label, phrase) for label, phrase in printed if self._is_news(label, phrase)] or printed[:1]
        return shown, [phrase for _, phrase in outputs if all(phrase is not other for _, other in shown)]

    def _is_news(self, label: Label, output: Phrase) -> bool:
        """An output that is nothing, or is still its default, is left out unless it was worked out to be so."""
        origin = cited(output)
        if isinstance(origin, Note) and not origin.is_inlined:
            return True
        if output.value is False and label.negative:
            return True
        return not is_nothing(output.value) and output.value != label.usual

    def _summary(self, name: str, shown: Sequence[tuple[Label, Phrase]]) -> str:
        writer = self._writer
        if not shown:
            return name
        label, only = shown[0]
        if len(shown) == 1 and writer.text(label.name) == name:
            return writer.named(name, writer.value(only.value, label))
        return writer.named(name, "; ".join(writer.labelled(label, phrase.value) for label, phrase in shown))

    def _lines(self, clauses: Sequence[Clause]) -> list[Step]:
        writer, top = self._writer, _Section("")
        sections: dict[Place | None, _Section] = {None: top}
        # The line being written: where it is, the label of its last clause, and the notes that it holds or cites.
        last_section, last_label = top, ""
        on_line: set[Phrase] = set()
        said: set[tuple[Place | None, str]] = set()
        for clause in clauses:
            place = clause.at.place
            label, text = writer.clause(clause)
            if not text or (not clause.is_working and (place, text) in said):
                continue
            said.add((place, text))
            section = self._section(sections, place)
            line = section.parts[-1] if section is last_section and section.parts else None
            follows = not clause.is_working or not on_line.isdisjoint(writer.notes_cited)
            if isinstance(line, str) and follows and len(line) + len(text) < _LONGEST_SHARED_LINE:
                section.parts[-1] = f"{line}; {text if label in ('', last_label) else writer.named(label, text)}"
            else:
                whole = writer.named(label, text) if label else text
                section.parts.append(whole if whole[1:2].isdigit() else whole[0].upper() + whole[1:])
                on_line = set()
            on_line |= {clause.phrase, *writer.notes_cited}
            last_section, last_label = section, label
        return top.inner_steps(1)

    def _section(self, sections: dict[Place | None, _Section], innermost: Place | None) -> _Section:
        for place in places_around(innermost):
            if place not in sections:
                sections[place] = _Section(self._writer.title(place))
                sections[place.outer].parts.append(sections[place])
        return sections[innermost]
