"""What explanations call things: the labels of values, and the wording of operations."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..model.expressions import Constant, Field, Literal
from ..model.rules import Function, Slot
from ..model.steps import Assign, Loop, Step, blocks_in
from ..model.values import RowValue, Wording
from ..operations import OPERATIONS
from ..operations.logic import OPPOSITES
from ..program.expressions import Datum, Label
from ..program.routines import Form
from ..runtime.binding import Binding
from ..wording.phrases import BINDINGS
from ..wording.voice import Voice
from ..wording.words import HOLE, Piece, template

_THRESHOLDS = ("less", "at_most", "greater", "at_least")
# These are worded by the runtime itself, or are never worded.
_WITHOUT_FORM = ("add", "subtract", "multiply", "divide", "and", "or", "not", "list", "item", "entry", "get")
_LAYOUT = {"rolled": "told.rolled", "named": "expression.named", "both": "list.and"}


def in_every_language(voices: Sequence[Voice], text: Callable[[Voice], str]) -> Wording:
    return Wording({voice.language: text(voice) for voice in voices})


def label_of(voices: Sequence[Voice], slot: Slot) -> Label:
    return Label(
        in_every_language(voices, lambda voice: voice.label(slot)),
        slot.unit,
        slot.signed,
        slot.negative,
        usual=Datum(slot.default.value, slot.type) if slot.default and not slot.type.item else None,
        usual_name=_name_of_default(voices, slot),
        is_hidden=slot.hidden,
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


def unnamed_variables(function: Function) -> set[str]:
    """Those that the editor has not named and the page never shows, so that their ids were not meant to be read."""
    printed = (
        set() if function.header.hidden else {*_printed_variables(function.steps), *(s.id for s in function.inputs)}
    )
    printed |= {slot.id for slot in function.outputs if not function.header.hidden and not slot.hidden}
    return {name for name, slot in function.variables.items() if not slot.is_named and name not in printed}


def _printed_variables(steps: Sequence[Step]) -> set[str]:
    names: set[str] = set()
    for step in steps:
        if not step.about.hidden and not step.about.say:
            if isinstance(step, Assign | Loop):
                names.add(step.name)
            names = names.union(*map(_printed_variables, blocks_in(step)))
    return names


def part_labels(voices: Sequence[Voice], slots: Sequence[Slot]) -> dict[str, Label]:
    return {slot.id: label_of(voices, slot) for slot in slots}


def _template(voices: Sequence[Voice], key: str) -> Wording:
    places = [[Piece(f"{{{number}}}", HOLE)] for number in range(3)]
    return in_every_language(voices, lambda voice: template(voice.say(key, *places)))


def layout(voices: Sequence[Voice]) -> dict[str, Wording]:
    return {name: _template(voices, key) for name, key in _LAYOUT.items()}


def forms(voices: Sequence[Voice]) -> dict[str, Form]:
    """One for each operation, by its name, and a few for operations that read better in another way."""
    found = {}
    for name, operation in OPERATIONS.items():
        if name in _WITHOUT_FORM or operation.reads == "same":
            continue
        binding, places = BINDINGS[operation.reads], operation.arity[1] or 1
        if name in OPPOSITES:
            opposite = _template(voices, f"op.{OPPOSITES[name]}")
            needs = (Binding.COMPARE, Binding.COMPARE)
            found[name] = Form(_template(voices, f"op.{name}"), binding, needs, opposite, name in _THRESHOLDS)
        elif binding == Binding.TAIL:
            found[name] = Form(
                _template(voices, f"op.{name}"), binding, (Binding.TAIL, Binding.SUM, Binding.SUM)[:places]
            )
        else:
            loosest = Binding.WORDS if operation.walks_lists and places == 1 else Binding.SIGN
            found[name] = Form(_template(voices, f"op.{name}"), binding, (loosest,) * places)
    for name in ("capped", "floored"):
        found[name] = Form(_template(voices, f"number.{name}"), Binding.TAIL, (Binding.TAIL, Binding.SUM))
    return found
