"""Reads a type as an editor writes it, such as `list of Weapon`."""

from __future__ import annotations

import re

from ...diagnostics import Fault
from ...model.types import SIMPLE, Type, list_of, record_of, row_of
from ...source.yaml.tree import Scalar
from ..declarations import Declarations

DEEPEST_TYPE = 10
_CONTAINER = re.compile(r"list\s+of\s+|map\s+of\s+(?P<table>\S+)\s+to\s+")
_OTHER_WORDS = {
    "int": ("integer", "whole"),
    "number": ("float", "decimal", "real", "fraction"),
    "bool": ("boolean",),
    "text": ("str", "string"),
    "dice": ("die", "roll"),
}


def read_type(declarations: Declarations, written: Scalar, start: int = 0, depth: int = 0) -> Type:
    text = written.text.rstrip()
    if depth > DEEPEST_TYPE:
        raise Fault.at("limit", f"lists and maps go at most {DEEPEST_TYPE} deep", written.span)
    if container := _CONTAINER.match(text, start):
        item = read_type(declarations, written, container.end(), depth + 1)
        table = container["table"]
        if not table:
            return list_of(item)
        if declarations.kinds.get(table) != "table":
            message = f"a map's keys are rows of a table, and there is no table `{table}`"
            span = written.part(*container.span("table"))
            raise declarations.unknown(message, table, span, declarations.of_kind("table"))
        return Type("map", table, item)
    name = text[start:]
    if name in SIMPLE:
        return SIMPLE[name]
    if declarations.kinds.get(name) == "table":
        return row_of(name)
    if declarations.kinds.get(name) == "record":
        return record_of(name)
    if declarations.kinds.get(name) == "two-way table":
        message = f"`{name}` is a two-way table, which has cells, and no rows to pass around"
        raise Fault.at("wrong-use", message, written.part(start, len(text)), "use the type of its `cell`")
    message, span = f"there is no type `{name}`", written.part(start, len(text))
    for meant, words in _OTHER_WORDS.items():
        if name.lower() in words:
            raise Fault.at("unknown-name", message, span, f"write `{meant}`")
    if not name.isidentifier():
        if any(f" {sign} " in name for sign in "+-*/<>"):
            hint = f"for a field that is worked out from the others, write `{{value: {name}}}`"
            raise Fault.at("unknown-name", message, span, hint)
        hint = (
            "a type is `int`, `number`, `bool`, `text`, `dice`, a table, a record, `list of T` or `map of Table to T`"
        )
        raise Fault.at("unknown-name", message, span, hint)
    choices = [*SIMPLE, *declarations.of_kind("table", "record")]
    raise declarations.unknown(message, name, span, choices, "the types are")
