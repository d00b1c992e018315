"""What generated code calls things: the labels of values, and the compiler's phrases, in every language."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from ..model.expressions import Constant, Expr, Field, Literal
from ..model.label import Label
from ..model.rules import ROW, Function, Slot
from ..model.steps import Assign, Loop, Select, Step, blocks_in
from ..model.values import RowValue, Wording
from ..model.visibility import is_said
from .labels import labels_of
from .locale import printed_phrases
from .voice import Voice


def in_every_language(voices: Sequence[Voice], text: Callable[[Voice], str]) -> Wording:
    return Wording({voice.language: text(voice) for voice in voices})


def label_of(voices: Sequence[Voice], slot: Slot) -> Label:
    return Label(
        in_every_language(voices, lambda voice: voice.label(slot)),
        slot.unit,
        slot.signed,
        slot.negative,
        usual=(slot.default.value, slot.type) if slot.default else None,
        usual_name=_name_of_default(voices, slot),
        is_hidden=slot.hidden,
        is_track=slot.track,
    )


def _name_of_default(voices: Sequence[Voice], slot: Slot) -> Wording | None:
    """The row that a default is a cell of, or the constant that it is."""
    origin = slot.default.origin if slot.default and slot.type.is_numeric else None
    if isinstance(origin, Constant):
        header = voices[0].ruleset.rules[origin.name].header
        return None if header.hidden else header.name
    if (
        isinstance(origin, Field)
        and isinstance(owner := origin.args[0], Literal)
        and isinstance(row := owner.value, RowValue)
    ):
        return in_every_language(voices, lambda voice: voice.row_name(row))
    return None


def names_of_variables(voices: Sequence[Voice], function: Function) -> dict[str, Wording]:
    """As on the page, where no two share one."""
    labels = {voice.language: labels_of(voice, function) for voice in voices}
    names = {
        name: Wording({language: own.variable(name) for language, own in labels.items()}) for name in function.variables
    }
    return names | {slot.id: slot.name for slot in function.inputs if slot.id == ROW}


def unnamed_variables(voices: Sequence[Voice], function: Function) -> set[str]:
    """Those that the editor has not named, and whose ids would not do as labels.

    An id is in one language. So in a game of several, it is used only where the page has to use it too.
    """
    nameless = {name for name, slot in function.variables.items() if slot.is_local and not slot.name.first}
    if len(voices) == 1:
        return nameless
    printed = {slot.id for slot in (*function.inputs, *function.outputs) if not slot.hidden}
    printed |= _printed_variables(function.steps)
    if function.header.hidden:
        printed = set()
    unnamed = {name for name, slot in function.variables.items() if not slot.is_named}
    return nameless | (unnamed - {*printed, ROW})


def _printed_variables(steps: Sequence[Step]) -> set[str]:
    names: set[str] = set()
    for step in steps:
        if not step.about.hidden and not is_said(step):
            if isinstance(step, Assign | Loop | Select):
                names.add(step.name)
            names = names.union(*map(_printed_variables, blocks_in(step)))
    return names


def part_labels(voices: Sequence[Voice], slots: Sequence[Slot]) -> dict[str, Label]:
    return {slot.id: label_of(voices, slot) for slot in slots}


def record_labels(
    voices: Sequence[Voice], values: Iterable[Expr]
) -> tuple[tuple[str, tuple[tuple[str, Label], ...]], ...]:
    """With its id, the labels of each record or result that these values may hold, at any depth."""
    found: dict[str, dict[str, Label]] = {}
    waiting = [value.type.leaf for value in values]
    for kind in waiting:
        if kind.kind == "record" and kind.name not in found:
            slots = voices[0].ruleset.parts_of(kind)
            found[kind.name] = part_labels(voices, slots)
            waiting += [slot.type.leaf for slot in slots]
    return tuple((rule, tuple(labels.items())) for rule, labels in found.items())


def phrase_template(voices: Sequence[Voice], key: str) -> Wording:
    return in_every_language(voices, lambda voice: voice.values.template(key))


def phrases(voices: Sequence[Voice], *starts: str) -> dict[str, Wording]:
    """The compiler's own phrases whose keys start with one of these."""
    return {key: phrase_template(voices, key) for key in printed_phrases() if key.startswith(starts)}
