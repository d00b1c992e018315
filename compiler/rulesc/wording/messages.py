"""What a rule says as it runs: a `say` with places for its values, and the reason for a refusal that has none."""

from __future__ import annotations

from ..model.expressions import Expr, Sentence
from ..model.prose import Run
from ..model.rules import Function, Slot
from ..model.steps import ChoiceStep, Select, Step, message_values, spoken_by
from ..model.units import Unit
from ..runtime.format.scalars import with_label
from .phrases import Phraser
from .voice import Voice
from .words import HOLE, Piece, Words, filled, template, words


def spoken(voice: Voice, function: Function, step: Step) -> Words:
    """A step's `say`, with a place such as `{0}` for each of its `message_values`."""
    numbers = {value: number for number, value in enumerate(message_values(step))}

    def variable(run: Run) -> Words:
        if run.kind != "variable" or not run.expression:
            return Phraser(voice, function).label_of(run)
        return _place(voice, numbers[run.expression], voice.slot_of(run.expression, function))

    return voice.line(spoken_by(step), variable)


def question(voice: Voice, function: Function, step: ChoiceStep, has_values: bool = False) -> Words:
    """What a choice asks. If it `has_values` there are places for them, as in `spoken`, and else their labels."""
    if say := spoken_by(step):
        return spoken(voice, function, step) if has_values else voice.line(say, Phraser(voice, function).label_of)
    if isinstance(step, Select):
        return words(voice.text(function.variables[step.name].name))
    return words(voice.text(function.header.name))


def result_template(voice: Voice, function: Function, result: Sentence) -> str:
    """A random result, with the sign and the unit of each value."""
    places = (_place(voice, number, voice.slot_of(value, function)) for number, value in enumerate(result.args))
    return template(filled(voice.text(result.wording), list(places)))


def value_template(voice: Voice, slot: Slot | None) -> str:
    """One value alone, with the sign and the unit of its variable."""
    return template(_place(voice, 0, slot))


def _place(voice: Voice, number: int, slot: Slot | None) -> Words:
    sign = "+" if slot and slot.signed else ""
    unit = slot.unit if slot and slot.type.is_numeric and not slot.type.optional else None
    if isinstance(unit, Unit):
        return [Piece(f"{{{number}{sign}:{unit.id}}}", HOLE)]
    return words([Piece(f"{{{number}{sign}}}", HOLE)], with_label("", voice.text(unit)))


def requirement(voice: Voice, function: Function, condition: Expr) -> Words:
    return voice.say("message.required", voice.text(function.header.name), Phraser(voice, function).text(condition))
