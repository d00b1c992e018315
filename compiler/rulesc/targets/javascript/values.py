"""Known values, labels and types as JavaScript."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from ...model.label import Label
from ...model.types import Type, record_of
from ...model.units import Unit
from ...model.values import RecordValue, RowValue, Value, Wording, is_list, is_map
from ...runtime.dice import Dice
from ...runtime.format import scalars
from ..pretty import Code, call
from .code import array, entries, member, quoted, whole_number
from .module import Module


def text_literal(module: Module, wording: Mapping[str, str]) -> Code:
    (_, first), *others = wording.items()
    differing = [(language, quoted(text)) for language, text in others if text != first]
    return call(module.runtime("text"), quoted(first), *([entries(differing)] if differing else []))


def literal(module: Module, value: Value) -> Code:
    if value is None:
        return Code("null")
    if isinstance(value, bool):
        return Code(str(value).lower())
    if isinstance(value, int | Fraction):
        top = whole_number(value.numerator)
        return top if value.denominator == 1 else call(module.runtime("divide"), top, whole_number(value.denominator))
    if isinstance(value, Wording):
        return text_literal(module, value)
    if isinstance(value, Dice):
        return call(module.runtime("diceOf"), quoted(value))
    if isinstance(value, RowValue):
        return member(f"{module.shape(value.table)}.row", value.id)
    if isinstance(value, RecordValue):
        slots = module.game.ruleset.parts_of(record_of(value.record))
        fields = ((slot.id, literal(module, value.fields[slot.id])) for slot in slots)
        return entries([("$shape", module.shape(value.record)), *fields])
    if is_list(value):
        return array(literal(module, item) for item in value)
    assert is_map(value)
    rows, parts = ([literal(module, each) for each in side] for side in (value.keys(), value.values()))
    return call(f"new {module.runtime('RowMap')}", array(rows), array(parts))


def label_literal(module: Module, label: Label) -> Code:
    """Labels are most of a game's code, and the same few stand in many places, so each is written once."""
    known = module.game.known
    unit_id = label.unit.id if isinstance(label.unit, Unit) else ""
    # `True` and 1 are one key to Python, so the default's type is a part of it.
    key = label, unit_id, type(label.usual and label.usual[0])
    if key not in known:
        scratch = Module(module.game, "")
        known[key] = _label(scratch, label, unit_id), frozenset(scratch.imports)
    code, imports = known[key]
    module.imports |= imports
    return code


def _label(module: Module, label: Label, unit_id: str) -> Code:
    texts = {"name": label.name, "unit": label.unit, "negative": label.negative, "usualName": label.usual_name}
    details: list[tuple[str, Code | str]] = [(name, text_literal(module, text)) for name, text in texts.items() if text]
    if unit_id:
        details.append(("unitId", quoted(unit_id)))
    if label.usual:
        details.append(("usual", literal(module, label.usual[0])))
    flags = {"signed": label.signed, "isHidden": label.is_hidden, "isTrack": label.is_track}
    return entries([*details, *((name, "true") for name, is_set in flags.items() if is_set)])


def type_literal(module: Module, kind: Type) -> Code:
    details: list[tuple[str, Code | str]] = [("kind", quoted(kind.kind))]
    if kind.name:
        details.append(("of", module.shape(kind.name)))
    if kind.item:
        details.append(("item", type_literal(module, kind.item)))
    if kind.optional:
        details.append(("optional", "true"))
    return entries(details)


def style_literal(module: Module, style: scalars.Style) -> Code:
    words = [(name, quoted(getattr(style, name))) for name in ("lang", "decimal", "die", "yes", "no", "none")]
    return entries([*words, ("units", array(_unit(module, unit) for unit in style.units))])


def _unit(module: Module, unit: scalars.Unit) -> Code:
    forms = array(array([quoted(condition), quoted(label)]) for _, condition, label in unit.forms)
    also = [("factor", literal(module, unit.factor)), ("also", _unit(module, unit.also))] if unit.also else []
    return entries([("id", quoted(unit.id)), ("label", quoted(unit.label)), ("forms", forms), *also])
