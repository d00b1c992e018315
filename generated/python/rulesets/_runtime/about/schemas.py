"""Records and inputs for other tools: as plain data, as JSON Schema, and as the schema that pydantic works from."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeAlias

from ..errors import RuleError
from ..inputs import as_number
from ..numbers import to_exact, to_float
from ..text import Text
from ..values import Record
from .catalogue import Catalogue, Kind, Slot

Schema: TypeAlias = dict[str, Any]
_JSON_TYPES = {"int": "integer", "number": "number", "bool": "boolean", "dice": "string"}


def as_data(catalogue: Catalogue, value: object, is_exact: bool = False) -> Any:
    """In a game of several languages, text is a dict by language.

    With `is_exact`, a number that cannot be found again from its float is a string, as "1/3".
    """
    if isinstance(value, Text) and len(catalogue.languages) > 1:
        return {language: value.to(language) for language in catalogue.languages}
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, Record):
        value = vars(value)
    if isinstance(value, Mapping):
        return {str(key): as_data(catalogue, part, is_exact) for key, part in value.items()}
    if isinstance(value, tuple):
        return [as_data(catalogue, item, is_exact) for item in value]
    if is_exact and isinstance(value, float) and (exact := to_exact(value)) != to_exact(float(value)):
        return f"{exact.numerator}/{exact.denominator}"
    return float(value) if isinstance(value, float) else value


def as_printed(catalogue: Catalogue, value: object, lang: str) -> Any:
    """As the command prints JSON: fields go by their ids, text is in `lang`, and a whole number has no point."""
    if isinstance(value, str):
        return str.__str__(value.to(lang) if isinstance(value, Text) else value)
    if isinstance(value, Record):
        value = {slot.id: vars(value)[slot._python] for slot in catalogue.by_class[type(value)].outputs.values()}
    if isinstance(value, Mapping):
        return {str(key): as_printed(catalogue, part, lang) for key, part in value.items()}
    if isinstance(value, tuple):
        return [as_printed(catalogue, item, lang) for item in value]
    if isinstance(value, float):
        return exact if value.is_integer() and isinstance(exact := to_exact(value), int) else float(value)
    return value


def json_schema(catalogue: Catalogue, slots: Iterable[Slot]) -> Schema:
    slots = list(slots)
    properties = {}
    for slot in slots:
        properties[slot.id] = {"title": str(slot.name), **_json_kind(catalogue, slot, slot._kind)}
        if not slot.required:
            properties[slot.id]["default"] = as_data(catalogue, slot.default)
    required = [slot.id for slot in slots if slot.required]
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _json_kind(catalogue: Catalogue, slot: Slot, kind: Kind) -> Schema:
    if kind.optional:
        return {"anyOf": [_json_kind(catalogue, slot, kind._replace(optional=False)), {"type": "null"}]}
    match kind.name:
        case "row":
            return {"type": "string", "enum": _ids(catalogue, kind)}
        case "record":
            return json_schema(catalogue, catalogue.parts(kind))
        case "list":
            return {"type": "array", "items": _json_kind(catalogue, slot, kind.inner)}
        case "map":
            values = _json_kind(catalogue, slot, kind.inner)
            return {"type": "object", "propertyNames": {"enum": _ids(catalogue, kind)}, "additionalProperties": values}
        case "text":
            return {"type": ["string", "object"], "additionalProperties": {"type": "string"}}
        case "int" | "number":
            return {"type": _JSON_TYPES[kind.name], **_limits(slot, "minimum", "maximum")}
    return {"type": _JSON_TYPES[kind.name]} if kind.name in _JSON_TYPES else {}


def _ids(catalogue: Catalogue, kind: Kind) -> list[str]:
    return [row.value for row in catalogue.class_of(kind)]


def _limits(slot: Slot, low: str, high: str) -> Schema:
    return {key: end for key, end in ((low, slot.min), (high, slot.max)) if end is not None}


def pydantic_schema(catalogue: Catalogue, record: type, handler: Any) -> Schema:
    """pydantic checks the fields, so that it can say where each fault is. Then the record's own class is called."""
    entry = catalogue.by_class[record]
    slots = list(entry.outputs.values())
    fields = {}
    for slot in slots:
        schema = _core_kind(catalogue, slot, slot._kind, handler)
        if not slot.required:
            schema = {"type": "default", "schema": schema, "default": as_data(catalogue, slot.default)}
        fields[slot._python] = {"type": "typed-dict-field", "schema": schema, "required": slot.required}
    python_names = {slot.id: slot._python for slot in slots}

    def validate(value: object, check_fields: Callable[[object], Schema]) -> object:
        if isinstance(value, record):
            return value
        if isinstance(value, Mapping):
            value = {python_names.get(key, key): part for key, part in value.items()}
        try:
            return record(**check_fields(value))
        except RuleError as error:
            # FastAPI writes the attributes of an error out as JSON, which those of ours are not made for.
            raise ValueError(str(error)) from None

    return {
        "type": "function-wrap",
        "function": {"type": "no-info", "function": validate},
        "schema": {"type": "typed-dict", "fields": fields, "extra_behavior": "forbid"},
        "serialization": {"type": "function-plain", "function": partial(as_data, catalogue)},
        "metadata": {"pydantic_js_updates": {"title": record.__name__, "description": str(entry.text or entry.name)}},
        "ref": f"{record.__module__}.{record.__name__}:{id(record)}",
    }


def _exactly(value: object, check: Callable[[object], float]) -> float:
    """pydantic would give a plain float, which loses a fine fraction."""
    if isinstance(value, str) and "/" in value:
        try:
            value = to_float(as_number(value, ("", "it")))
        except RuleError as error:
            raise ValueError(str(error)) from None
    checked = check(value)
    return value if isinstance(value, float) else checked


def _core_kind(catalogue: Catalogue, slot: Slot, kind: Kind, handler: Any) -> Schema:
    if kind.optional:
        return {"type": "nullable", "schema": _core_kind(catalogue, slot, kind._replace(optional=False), handler)}
    schema: Schema
    match kind.name:
        case "row" | "record":
            schema = handler.generate_schema(catalogue.class_of(kind))
        case "list":
            schema = {"type": "list", "items_schema": _core_kind(catalogue, slot, kind.inner, handler)}
        case "map":
            keys = handler.generate_schema(catalogue.class_of(kind))
            values = _core_kind(catalogue, slot, kind.inner, handler)
            schema = {"type": "dict", "keys_schema": keys, "values_schema": values}
        case "text":
            by_language = {"type": "dict", "keys_schema": {"type": "str"}, "values_schema": {"type": "str"}}
            either = {"type": "union", "choices": [{"type": "str"}, by_language]}
            # pydantic would make a plain string of a `Text`, which loses its other languages.
            before = {"type": "no-info", "function": partial(as_data, catalogue)}
            schema = {"type": "function-before", "function": before, "schema": either}
        case "int":
            schema = {"type": "int", **_limits(slot, "ge", "le")}
        case "number":
            schema = {"type": "float", "allow_inf_nan": False, **_limits(slot, "ge", "le")}
            schema = {"type": "function-wrap", "function": {"type": "no-info", "function": _exactly}, "schema": schema}
        case _:
            schema = {"type": {"bool": "bool", "dice": "str"}.get(kind.name, "any")}
    return schema
