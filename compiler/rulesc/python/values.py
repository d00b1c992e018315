"""Types and known values as Python, and the conversions at the edge between exact numbers and floats."""

from __future__ import annotations

from ..model.rules import Ruleset, Slot
from ..model.types import Type, record_of
from ..model.values import RecordValue, RowValue, Value, Wording
from ..operations.code import UNSCALED, Code, call, exact, imported, number, stored, tuple_text
from ..runtime.dice import Dice
from ..runtime.numbers import to_float
from .naming import Names, field_name
from .writer import RULES_MARK, string, text_literal

_CLASSES = {"int": "int", "bool": "bool", "text": "Text", "dice": "Dice", "nothing": "Never"}


def _converter(kind: Type, function: str) -> str:
    """A function that converts each number in a value of this type."""
    if not kind.item and not kind.optional:
        return imported(function)
    return f"lambda part: {_converted('part', kind, function)}"


def _converted(text: str, kind: Type, function: str) -> str:
    if kind.optional:
        return call("unless_none", text, _converter(kind.required, function)).text
    if kind.kind == "list":
        return call("tuple", call("map", _converter(kind.inner, function), text)).text
    return call("map_values", text, _converter(kind.inner, function)).text if kind.item else call(function, text).text


def to_public(code: Code, kind: Type) -> str:
    """A value as a caller gets it, with floats for numbers."""
    if kind.leaf.kind != "number":
        return stored(code).text
    if kind.kind == "number" and not kind.optional and code.scale > 1:
        return call("to_float", code, str(code.scale)).text
    return _converted(stored(code).text, kind, "to_float")


def from_public(text: str, kind: Type) -> Code:
    if kind.leaf.kind != "number":
        return Code(text)
    return Code(_converted(text, kind, "to_exact"), scale=UNSCALED if kind.kind == "number" else 1)


class Spelling:
    def __init__(self, ruleset: Ruleset, names: Names) -> None:
        self._ruleset = ruleset
        self._names = names

    def class_of(self, rule: str) -> str:
        return RULES_MARK + self._names.class_of(rule)

    def annotation(self, kind: Type, numbers: str = "Exact") -> str:
        """The type of a value inside the rules, or with `numbers="float"` of one that they give out."""
        if kind.kind == "none":
            return "None"
        if kind.kind == "list":
            text = f"{imported('tuple')}[{self.annotation(kind.inner, numbers)}, ...]"
        elif kind.kind == "map":
            text = f"{imported('FrozenMap')}[{self.class_of(kind.name)}, {self.annotation(kind.inner, numbers)}]"
        else:
            text = self.class_of(kind.name) if kind.name else imported(_CLASSES.get(kind.kind, numbers))
        return f"{text} | None" if kind.optional else text

    def accepted(self, kind: Type) -> str:
        """The type of what a caller may pass."""
        text_type, mapping = imported("str"), imported("Mapping")
        if kind.kind == "list":
            text = f"{imported('Iterable')}[{self.accepted(kind.inner)}]"
        elif kind.kind == "map":
            # A mapping's keys are invariant, so naming both rows and their ids here would accept neither.
            text = f"{mapping}[{imported('Any')}, {self.accepted(kind.inner)}]"
        elif kind.kind == "record":
            text = f"{self.class_of(kind.name)} | {mapping}[{text_type}, {imported('object')}]"
        elif kind.kind in ("row", "dice"):
            text = f"{self.annotation(kind.required)} | {text_type}"
        else:
            text = text_type if kind.kind == "text" else self.annotation(kind.required, "Number")
        return f"{text} | None" if kind.optional else text

    def acceptance(self, value: str, where: str, slot: Slot, kind: Type) -> str:
        """Code that checks what a caller passed, and gives it in the form that the rules work with."""
        if kind.optional:
            return f"None if {value} is None else {self.acceptance(value, where, slot, kind.required)}"
        details = [self.class_of(kind.name)] if kind.name else []
        if kind.item:
            details.append(f"lambda part, where: {self.acceptance('part', 'where', slot, kind.inner)}")
        elif kind.is_numeric:
            details = ["None" if end is None else exact(number(end)).text for end in (slot.min, slot.max)]
            while details[-1:] == ["None"]:
                details.pop()
        return call(f"as_{kind.kind}", value, where, *details).text

    def member(self, row: RowValue) -> str:
        return f"{self.class_of(row.table)}.{self._names.members(row.table)[row.position]}"

    def literal(self, value: Value, kind: Type, form: str = "exact") -> str:
        """A known value: "exact" for the rules' own use, "public" as they give it out, or "given" as an input's
        default, which names no class, since it may stand before that class does.
        """
        if value is None or isinstance(value, bool):
            return str(value)
        if isinstance(value, Wording):
            return text_literal(value)
        if isinstance(value, Dice):
            return string(value) if form == "given" else call("dice_of", string(value)).text
        if isinstance(value, RowValue):
            return string(value.id) if form == "given" else self.member(value)
        if isinstance(value, RecordValue):
            slots = self._ruleset.parts_of(record_of(value.record))
            fields = [(field_name(slot.id), self.literal(value.fields[slot.id], slot.type, form)) for slot in slots]
            if form == "given":
                return f"{{{', '.join(f'{string(name)}: {text}' for name, text in fields)}}}"
            return f"{self.class_of(value.record)}({', '.join(f'{name}={text}' for name, text in fields)})"
        if isinstance(value, dict):
            entries = ", ".join(
                f"{self.literal(row, kind, form)}: {self.literal(part, kind.inner, form)}"
                for row, part in value.items()
            )
            return f"{imported('FrozenMap')}({f'{{{entries}}}' if entries else ''})"
        if isinstance(value, tuple):
            return tuple_text([self.literal(part, kind.inner, form) for part in value])
        return self._number(value, kind, form)

    def _number(self, value: Value, kind: Type, form: str) -> str:
        code = exact(number(value)).text
        if form == "exact" or kind.kind == "int" or (form == "given" and value.denominator == 1):
            return code
        if abs(value.numerator) * value.denominator < 2**52:
            return repr(to_float(value))
        return call("to_float", code).text if form == "public" else code
