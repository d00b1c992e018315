"""What explanations call things: the labels of values, and the wording of operations."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from ..model.expressions import Constant, Expr, Field, Literal
from ..model.rules import Function, Slot
from ..model.steps import Assign, Loop, Step, blocks_in
from ..model.values import RowValue, Wording
from ..operations import OPERATIONS
from ..operations.logic import OPPOSITES
from ..program.expressions import Datum, Label
from ..program.routines import Form
from ..runtime.binding import Binding
from ..runtime.showing import DICE_WORDS, FACE_WORDS
from ..wording.labels import Labels
from ..wording.locale import printed_phrases
from ..wording.voice import Voice
from ..wording.words import HOLE, Piece, template

# These are worded by the runtime itself, or are never worded.
_WITHOUT_FORM = (
    *("add", "subtract", "multiply", "divide", "and", "or", "not"),
    *("list", "item", "entry", "get", "join", "range", "unique"),
)
# The tests that a count of dice has its own wording for.
COUNTED = ("equal", "less", "at_most", "greater", "at_least")
# The key of each field of the runtime's `Layout`.
_LAYOUT = {
    "rolled": "told.rolled",
    "named": "expression.named",
    "both": "list.and",
    "because": "told.because",
    "why_rolled": "told.why_rolled",
    "position": "told.position",
    "drawn": "told.drawn",
}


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


def names_of_variables(voices: Sequence[Voice], function: Function) -> dict[str, Wording]:
    """As on the page, where no two share one."""
    labels = {voice.language: Labels(voice, function) for voice in voices}
    return {
        name: Wording({language: own.variable(name) for language, own in labels.items()}) for name in function.variables
    }


def unnamed_variables(voices: Sequence[Voice], function: Function) -> set[str]:
    """Those that the editor has not named, and whose ids would not do as labels.

    An id is in one language. So in a game of several, it is used only where the page has to use it too.
    """
    if len(voices) == 1:
        return set()
    printed = {slot.id for slot in (*function.inputs, *function.outputs) if not slot.hidden}
    printed |= _printed_variables(function.steps)
    if function.header.hidden:
        printed = set()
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


def _template(voices: Sequence[Voice], key: str) -> Wording:
    places = [[Piece(f"{{{number}}}", HOLE)] for number in range(3)]
    return in_every_language(voices, lambda voice: template(voice.say(key, *places)))


def layout(voices: Sequence[Voice]) -> dict[str, Wording]:
    return {name: _template(voices, key) for name, key in _LAYOUT.items()}


def dice_words(voices: Sequence[Voice]) -> dict[str, Wording]:
    found = {name: _template(voices, f"told.{name}") for name in DICE_WORDS}
    return found | {name: _template(voices, f"face.{name}") for name in FACE_WORDS.values()}


def phrases(voices: Sequence[Voice], *starts: str) -> dict[str, Wording]:
    """The compiler's own phrases whose keys start with one of these."""
    return {key: _template(voices, key) for key in printed_phrases() if key.startswith(starts)}


def forms(voices: Sequence[Voice]) -> dict[str, Form]:
    """One for each operation, by its name, and a few for operations that read better in another way."""
    found = {}
    for name, operation in OPERATIONS.items():
        if name not in _WITHOUT_FORM and operation.reads != "same":
            binding = Binding.TAIL if operation.reads == "tail" else Binding.WORDS
            found[name] = Form(name, _template(voices, f"op.{name}"), Binding.SIGN if name == "negate" else binding)
    for name in ("capped", "floored"):
        found[name] = Form(name, _template(voices, f"number.{name}"), Binding.TAIL)
    # These may have turned out either way, so they only give what was found of each item.
    for name in ("any", "all"):
        found[name] = Form(name, _template(voices, "told.each"), Binding.WORDS)
    found["numbers"] = Form("numbers", _template(voices, "each.numbers"), Binding.WORDS)
    found["shift_back"] = Form("shift_back", _template(voices, "op.shift_back"), Binding.WORDS)
    for name in ("min", "max"):
        found[f"{name}_of_two"] = Form(f"{name}_of_two", _template(voices, f"two.{name}"), Binding.WORDS)
    for name in (*(f"count_{test}" for test in COUNTED), "count_found", "in_range", "not_in_range"):
        found[name] = Form(name, _template(voices, f"told.{name}"), Binding.WORDS)
    opposites = {**OPPOSITES, "in_range": "not_in_range", "not_in_range": "in_range"}
    return found | {name: found[name]._replace(opposite=found[other]) for name, other in opposites.items()}
