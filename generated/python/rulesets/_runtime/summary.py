"""The result in words: which outputs are news, and the line that they make."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from .lines import WIDTH, Line, broken
from .notes import Trace
from .phrases import Note, Phrase
from .rows import Row
from .showing import Label, Values, bracketed, goes_without_saying, is_nothing
from .values import Record
from .working import has_name


class Output(NamedTuple):
    label: Label
    phrase: Phrase
    # For a record that the rule was given and gives back: the record as it was given.
    before: Record | None = None


def outputs_of(trace: Trace, values: Values) -> tuple[list[Output], list[Phrase]]:
    """The outputs that the summary shows, and the others. The first that has a value is shown whatever it is."""
    result = trace.returned
    if trace.returned_label and not isinstance(result.value, Record):
        return [Output(trace.returned_label, result)], []
    given = {
        phrase.label.name: phrase.value for phrase in trace.inputs if phrase.label and isinstance(phrase.value, Record)
    }
    outputs = [
        Output(label, result[name], given.get(label.name)) for name, label in values.labels_in(result.value).items()
    ]
    printed = [output for output in outputs if not output.label.is_hidden and not _is_passed_guard(output, trace)]
    lead = next((output for output in printed if output.phrase.value is not None), None)
    # "Miss" is the answer to the rule's main question. "No fumble" answers one that nobody asked.
    verdict = next((output for output in printed if isinstance(output.phrase.value, bool)), None)
    shown = [
        output
        for output in printed
        if _is_news(output) or (output is lead and _can_lead(output)) or (output is verdict and output.label.negative)
    ]
    shown = shown or printed[:1] or outputs[:1]
    return shown, [output.phrase for output in outputs if output not in shown]


def _can_lead(output: Output) -> bool:
    """A no that nothing decided does not, as when a rule stops before it tests for success."""
    return output.phrase.value is not False or output.phrase.varies


def _is_passed_guard(output: Output, trace: Trace) -> bool:
    """Such as "Can be made", before a roll that then was made."""
    label, phrase = output.label, output.phrase
    return phrase.value is True and label.usual is True and not phrase.by_chance and bool(trace.rolls)


def _is_news(output: Output) -> bool:
    """What is nothing, or is still its default, is left out unless it was worked out to be so."""
    label, phrase, before = output
    if before is not None:
        return phrase.value != before
    return isinstance(phrase.original, Note) or not goes_without_saying(phrase.value, label)


def _changes(now: Record, before: Record, values: Values) -> str:
    labels = values.labels_in(now)
    changed = [name for name in labels if getattr(now, name) != getattr(before, name)]
    return ", ".join(values.labelled(labels[name], getattr(now, name)) for name in changed)


def summary_lines(name: str, outputs: Sequence[Output], clauses: Sequence[Note], values: Values) -> list[Line]:
    """The first has the rule's name and as many outputs as there is room for. Lists wait until last."""
    parts: list[str] = []
    listed: list[Line] = []
    for label, phrase, before in sorted(outputs, key=lambda output: isinstance(output.phrase.value, tuple | dict)):
        value = phrase.value
        text = values.labelled(label, value)
        if len(outputs) == 1 and values.text(label.name) == name:
            text = values.value(value, label)
        if isinstance(value, Record) and type(value) is type(before) and before is not None and value != before:
            text = values.named(values.text(label.name), _changes(value, before, values))
        if isinstance(value, Row) and not has_name(values.value(value)):
            text = " ".join([text, *_cells(value, values)])
        is_sentences = isinstance(value, tuple) and any(values.value(item).endswith(".") for item in value)
        if isinstance(value, tuple) and (is_sentences and len(value) > 1 or len(name) + len(text) > WIDTH - 2):
            text = f"{values.text(label.name)} ({len(value)})"
            if not is_sentences:
                listed += broken(1, values.labelled(label, value))
            else:
                # A problem that was flagged has its own line, with its reason.
                stated = {note.value for note in clauses if isinstance(note.value, str)}
                listed += [line for item in value if item not in stated for line in broken(1, values.value(item))]
        parts.append(text)
    fitting = len(parts)
    while fitting > 1 and len(values.named(name, "; ".join(parts[:fitting]))) > WIDTH:
        fitting -= 1
    first = values.named(name, "; ".join(parts[:fitting])) if parts else name
    rest = broken(1, "; ".join(parts[fitting:])) if parts[fitting:] else []
    return [Line(0, " ".join(first.split())), *rest, *listed]


def _cells(row: Row, values: Values) -> list[str]:
    """A row that goes by its range says nothing without them."""
    cells = [(label, getattr(row, name)) for name, label in values.labels_in(row).items() if not label.is_hidden]
    text = ", ".join(values.labelled(label, value) for label, value in cells if not is_nothing(value))
    return [bracketed(text)] if text else []
