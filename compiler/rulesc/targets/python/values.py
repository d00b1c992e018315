"""Types and known values as Python, and the conversions at the edge between exact numbers and floats."""

from __future__ import annotations

import keyword as python_keywords
from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from functools import lru_cache

from ...model.types import Type, record_of
from ...model.values import RecordValue, RowValue, Value, Wording, is_list, is_map
from ...runtime.dice import Dice
from ...runtime.format.scalars import Style, Unit
from ...runtime.numbers import Exact, to_float
from ..pretty import Code, Run, call
from .code import String, dict_of, keyword, lambda_of, subscript, tuple_of, union, whole_number
from .module import Module
from .names import field_name

_CLASSES = {"int": "int", "bool": "bool", "text": "Text", "dice": "Dice", "nothing": "Never"}
# Below this, numerator times denominator, a fraction can be found again from its float.
_RECOVERABLE = 2**52


class Representation(Enum):
    # For the rules' own use.
    EXACT = 1
    # As a caller gets it, with floats for numbers.
    PUBLIC = 2
    # As a caller may pass it. This names no class, so it may stand before that class does.
    GIVEN = 3


def annotation(module: Module, kind: Type, form: Representation = Representation.EXACT) -> Code:
    if kind.kind == "none":
        return Code("None")
    if kind.optional:
        return union(annotation(module, kind.required, form), "None")
    if form is Representation.GIVEN:
        return _accepted(module, kind)
    if kind.kind == "list":
        return subscript(module.imported("tuple"), annotation(module, kind.inner, form), "...")
    if kind.kind == "map":
        return subscript(module.imported("FrozenMap"), module.class_of(kind.name), annotation(module, kind.inner, form))
    if kind.name:
        return Code(module.class_of(kind.name))
    return Code(module.imported(_CLASSES.get(kind.kind, "Exact" if form is Representation.EXACT else "float")))


def _accepted(module: Module, kind: Type) -> Code:
    name = module.imported
    if kind.kind == "list":
        return subscript(name("Iterable"), annotation(module, kind.inner, Representation.GIVEN))
    if kind.kind == "map":
        # A mapping's keys are invariant, so naming both rows and their ids here would accept neither.
        return subscript(name("Mapping"), name("Any"), annotation(module, kind.inner, Representation.GIVEN))
    if kind.kind == "record":
        return union(module.class_of(kind.name), subscript(name("Mapping"), name("str"), name("object")))
    if kind.kind in ("row", "dice"):
        return union(annotation(module, kind), name("str"))
    if kind.kind == "text":
        return union(name("str"), subscript(name("Mapping"), name("str"), name("str")))
    if kind.kind == "number":
        return Code(name("Number"))
    return annotation(module, kind)


def tuple_annotation(module: Module, parts: list[Code]) -> Code:
    return subscript(module.imported("tuple"), *(parts or [Code("()")]))


def to_public(module: Module, value: Code, kind: Type) -> Code:
    return _converted(module, value, kind, "to_float") if kind.leaf.kind == "number" else value


def from_public(module: Module, value: Code, kind: Type) -> Code:
    return _converted(module, value, kind, "to_exact") if kind.leaf.kind == "number" else value


def _converted(module: Module, value: Code, kind: Type, function: str) -> Code:
    """`value` with `function` applied to each number in it."""

    def converter(inner: Type) -> Code:
        if not inner.item and not inner.optional:
            return Code(module.imported(function))
        part = module.names.own("part")
        return lambda_of([part], _converted(module, Code(part), inner, function))

    if kind.optional:
        return call(module.imported("unless_none"), value, converter(kind.required))
    if kind.kind == "list":
        return call(module.imported("tuple"), call(module.imported("map"), converter(kind.inner), value))
    if kind.kind == "map":
        return call(module.imported("map_values"), value, converter(kind.inner))
    return call(module.imported(function), value)


def text_literal(module: Module, wording: Mapping[str, str]) -> Code:
    return _text_literal(module.imported("Text"), tuple(wording.items()))


@lru_cache(maxsize=8192)
def _text_literal(maker: str, wordings: tuple[tuple[str, str], ...]) -> Code:
    (_, first), *others = wordings
    arguments: list[Code] = [String(first)]
    for language, text in others:
        if text == first:
            continue
        if language.isidentifier() and not python_keywords.iskeyword(language):
            arguments.append(keyword(language, String(text)))
        else:
            arguments.append(Run("**", dict_of([(String(language), String(text))])))
    return call(maker, *arguments)


def member(module: Module, row: RowValue) -> Code:
    return Code(f"{module.class_of(row.table)}.{module.names.members(row.table)[row.position]}")


def exact_number(module: Module, value: Exact) -> Code:
    if value.denominator == 1:
        return whole_number(value.numerator)
    return call(module.imported("ratio"), str(value.numerator), str(value.denominator))


def literal(module: Module, value: Value, kind: Type, form: Representation = Representation.EXACT) -> Code:
    if value is None or isinstance(value, bool):
        return Code(str(value))
    if isinstance(value, int | Fraction):
        return _number(module, value, kind, form)
    if isinstance(value, Wording):
        return text_literal(module, value)
    if isinstance(value, Dice):
        return String(value) if form is Representation.GIVEN else call(module.imported("dice_of"), String(value))
    if isinstance(value, RowValue):
        return String(value.id) if form is Representation.GIVEN else member(module, value)
    if isinstance(value, RecordValue):
        return _record(module, value, form)
    if is_list(value):
        return tuple_of(literal(module, item, kind.inner, form) for item in value)
    assert is_map(value)
    entries = [
        (literal(module, row, kind, form), literal(module, part, kind.inner, form)) for row, part in value.items()
    ]
    return call(module.imported("FrozenMap"), *([dict_of(entries)] if entries else []))


def _record(module: Module, value: RecordValue, form: Representation) -> Code:
    """A record holds its numbers as a caller gets them, whoever it is for."""
    inner = Representation.GIVEN if form is Representation.GIVEN else Representation.PUBLIC
    fields = [
        (field_name(slot.id), literal(module, value.fields[slot.id], slot.type, inner))
        for slot in module.layout.ruleset.parts_of(record_of(value.record))
    ]
    if form is Representation.GIVEN:
        return dict_of((String(name), code) for name, code in fields)
    arguments = (keyword(name, code) for name, code in fields)
    return call(module.imported("known_record"), module.class_of(value.record), *arguments)


def _number(module: Module, value: Exact, kind: Type, form: Representation) -> Code:
    if form is Representation.EXACT or kind.kind == "int" or (form is Representation.GIVEN and value.denominator == 1):
        return exact_number(module, value)
    if abs(value.numerator) * value.denominator < _RECOVERABLE:
        return Code(repr(to_float(value)))
    exact = exact_number(module, value)
    return call(module.imported("to_float"), exact) if form is Representation.PUBLIC else exact


def style_literal(module: Module, style: Style) -> Code:
    words = [String(part) for part in style if isinstance(part, str)]
    units = [tuple_of(_unit_literal(module, unit) for unit in style.units)] if style.units else []
    return call(module.imported("Style"), *words, *units)


def _unit_literal(module: Module, unit: Unit) -> Code:
    parts = [String(unit.id), String(unit.label), tuple_of(tuple_of(map(String, form)) for form in unit.forms)]
    if unit.also:
        parts += [exact_number(module, unit.factor), _unit_literal(module, unit.also)]
    return call(module.imported("Unit"), *parts)
