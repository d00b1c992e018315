"""Terms, and the inputs, outputs, columns and fields that start from them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from ..diagnostics import Fault, Note
from ..model.rules import Datum, Slot
from ..model.types import INT, NUMBER, SIMPLE, UNKNOWN, Type, list_of, record_of, row_of
from ..model.values import Value
from ..runtime.inputs import describe_range
from ..source.tree import Entries, Items, Node, Scalar, named
from ..syntax.numbers import write_number
from .context import Context, Spec
from .data import read_datum

DEEPEST_TYPE = 10
_CONTAINER = re.compile(r"list\s+of\s+|map\s+of\s+(\S+)\s+to\s+")
_OTHER_WORDS = {
    "int": ("integer", "whole"),
    "number": ("float", "decimal", "real", "fraction"),
    "bool": ("boolean",),
    "text": ("str", "string"),
    "dice": ("die", "roll"),
}
# The keys that only some slots may have.
_ONLY_FOR = {
    "shared": ("an input",),
    "by_name": ("an input", "an output", "a field"),
    "inputs": ("a column",),
    "hidden": ("a column", "an output"),
}
Terms = Mapping[str, tuple[Scalar, Node]]


def read_type(context: Context, written: Scalar, start: int = 0, depth: int = 0) -> Type:
    text = written.text.rstrip()
    if depth > DEEPEST_TYPE:
        raise Fault.at("limit", f"lists and maps go at most {DEEPEST_TYPE} deep", written.span)
    if container := _CONTAINER.match(text, start):
        item = read_type(context, written, container.end(), depth + 1)
        if not container[1]:
            return list_of(item)
        if context.kinds.get(container[1]) != "table":
            tables = [name for name, kind in context.kinds.items() if kind == "table"]
            message = f"a map's keys are rows of a table, and there is no table `{container[1]}`"
            raise context.unknown(message, container[1], written.part(*container.span(1)), tables)
        return Type("map", container[1], item)
    name = text[start:]
    if name in SIMPLE:
        return SIMPLE[name]
    if context.kinds.get(name) in ("table", "record"):
        return row_of(name) if context.kinds[name] == "table" else record_of(name)
    span = written.part(start, len(text))
    if meant := next((simple for simple, words in _OTHER_WORDS.items() if name.lower() in words), None):
        raise Fault.at("unknown-name", f"there is no type `{name}`", span, f"write `{meant}`")
    if not name.isidentifier():
        hint = (
            "a type is `int`, `number`, `bool`, `text`, `dice`, a table, a record, `list of T` or `map of Table to T`"
        )
        raise Fault.at("unknown-name", f"there is no type `{name}`", span, hint)
    choices = [*SIMPLE, *(rule for rule, kind in context.kinds.items() if kind in ("table", "record"))]
    raise context.unknown(f"there is no type `{name}`", name, span, choices, "the types are")


def long_form(key: Scalar, details: Node | None) -> Entries:
    if isinstance(details, Entries):
        return details
    long = Entries(True, key.file, key.start, key.end)
    if details:
        long.put(Scalar("type", "", details.file, details.start, details.end), details)
    return long


def find_term(context: Context, name: str, local: Terms) -> Entries | None:
    if name in local:
        key, body = local[name]
    elif name in context.source.terms:
        key, body, _ = context.source.terms[name]
    else:
        return None
    context.used_terms.add(key)
    return long_form(key, body)


def term_spec(context: Context, key: Scalar, details: Entries | None) -> Spec:
    """A term, or a variable that starts from one. Its type is unknown if it states none."""
    details = details or long_form(key, None)
    try:
        return Spec(key, read_type(context, written) if (written := details.scalar("type")) else UNKNOWN, details)
    except Fault as fault:
        context.excuse(fault)
        return Spec(key, UNKNOWN, details)


def read_spec(context: Context, node: Node, role: str, local: Terms) -> Spec:
    key, written = named(node)
    own = long_form(key, written)
    like = own.scalar("like")
    term = find_term(context, (like or key).text, local)
    details = term.copy() if term else long_form(key, None)
    if term and "type" in own and "type" in term and own.text("type").split() != term.text("type").split():
        for name in set(details.keys) - {"name"}:
            details.drop(name)
    for pair in own.pairs():
        details.put(*pair)
    try:
        context.check_id(key, role, is_word=role in ("an input", "an output"))
        for name, roles in _ONLY_FOR.items():
            if name in own and role not in roles:
                raise Fault.at(
                    "unknown-key", f"{role} has no key `{name}`", own.keys[name].span, f"it is for {roles[0]}"
                )
        terms = [*local, *context.source.terms]
        if like and not term:
            raise context.unknown(f"there is no term `{like.text}`", like.text, like.span, terms)
        if "type" not in details:
            fault = context.unknown(f"`{key.text}` has no type", key.text, key.span, [] if term else terms)
            if fault.diagnostic:
                hint = fault.diagnostic.hint or f"write `{key.text}: int`, say, or give it a type under `terms`"
                raise Fault.at("missing-type", fault.diagnostic.message, key.span, hint)
            raise fault
        if own.flag("shared") and "default" not in own and not own.flag("optional"):
            raise Fault.at("missing-key", "a shared input needs a `default`", own.keys["shared"].span)
        if own.flag("by_name") and "default" not in own and not own.flag("optional"):
            message = f"{role} that is given only by name needs a `default`"
            raise Fault.at("missing-key", message, own.keys["by_name"].span)
    except Fault as fault:
        context.excuse(fault)
        return Spec(key, UNKNOWN, details)
    spec = term_spec(context, key, details)
    return spec._replace(type=spec.type.or_none) if own.flag("optional") and spec.type != UNKNOWN else spec


def read_specs(context: Context, owner: Entries, key: str, role: str, local: Terms | None = None) -> dict[str, Spec]:
    specs: dict[str, Spec] = {}
    for node in owner.items(key):
        spec = read_spec(context, node, role, local or {})
        if spec.id in specs:
            note = Note("it is first listed here", specs[spec.id].key.span)
            context.report.error("duplicate-id", f"`{spec.id}` is listed twice", spec.key.span, None, note)
        else:
            specs[spec.id] = spec
    return specs


def finish_slot(context: Context, spec: Spec) -> Slot:
    details, wordings = spec.details, context.wordings
    slot = Slot(
        spec.id,
        wordings.name(details, spec.id),
        spec.key.span,
        spec.type,
        context.prose(details.get("text")),
        wordings.literal(details.get("abbreviation")),
        signed=details.flag("signed"),
        shared=details.flag("shared"),
        hidden=details.flag("hidden"),
        is_named="name" in details,
        by_name=details.flag("by_name"),
    )
    try:
        slot = slot._replace(unit=read_unit(context, details))
        if spec.type != UNKNOWN:
            slot = _with_bounds(context, slot, details)
            if node := details.get("default"):
                default = read_datum(context, node, spec.type)
                check_bounds(context, slot, default.value, node)
                return slot._replace(default=default)
    except Fault as fault:
        context.excuse(fault)
    return slot._replace(default=Datum(None)) if spec.has_default else slot


def read_unit(context: Context, owner: Entries) -> Value:
    unit = owner.scalar("unit")
    if unit is None:
        return None
    units = context.source.manifest.entries("units")
    if units.keys and unit.text not in units:
        message = f"there is no unit `{unit.text}` among the manifest's `units`"
        first_use = context.unknown_units.setdefault(unit.text, unit.span)
        raise context.unknown(message, unit.text, first_use, units.keys, "they are")
    # With no `units` at all, a unit is its own label.
    return context.wordings.literal(units.get(unit.text) or unit)


def _with_bounds(context: Context, slot: Slot, details: Entries) -> Slot:
    bounds: list[Value] = []
    for name in ("min", "max"):
        node = details.get(name)
        if node and not slot.type.leaf.is_numeric:
            message = f"`{name}` is for numbers, and `{slot.id}` is {slot.type.described()}"
            raise Fault.at("type-mismatch", message, details.keys[name].span)
        bounds.append(node and read_datum(context, node, INT if slot.type.leaf.kind == "int" else NUMBER).value)
    low, high = bounds
    if low is not None and high is not None and low > high:
        message = f"`min` is {write_number(low)}, which is above `max`, {write_number(high)}"
        raise Fault.at(
            "out-of-range", message, details.values["min"].span, None, Note("`max` is here", details.values["max"].span)
        )
    return slot._replace(min=low, max=high)


def check_bounds(context: Context, slot: Slot, value: Value, node: Node) -> None:
    for inner, path, fault in bounds_faults(context, slot, value):
        for step in path:
            if isinstance(node, Items) and isinstance(step, int):
                node = node.items[step]
            elif isinstance(node, Entries):
                node = node.get(str(step)) or node
        raise Fault.at("out-of-range", fault, node.span, None, Note(f"`{inner.id}` is declared here", inner.span))


def bounds_faults(context: Context, slot: Slot, value: Value) -> Iterator[tuple[Slot, tuple[object, ...], str]]:
    """Each number in a value that is outside its `min` and `max`: its slot, the way to it, and what is wrong."""
    if value is None or slot.type.leaf.kind not in ("int", "number", "record"):
        return
    parts: list[tuple[object, Slot, Value]] = []
    if slot.type.item:
        inner = slot._replace(type=slot.type.item)
        parts = [(key, inner, part) for key, part in (value.items() if slot.type.kind == "map" else enumerate(value))]
    elif slot.type.kind == "record":
        parts = [
            (name, context.slot(spec), value.fields[name]) for name, spec in context.fields(slot.type.name).items()
        ]
    elif (slot.min is not None and value < slot.min) or (slot.max is not None and value > slot.max):
        yield (
            slot,
            (),
            f"`{slot.id}` must be {describe_range('a number', slot.min, slot.max)}, not {write_number(value)}",
        )
    for key, inner, part in parts:
        for culprit, path, fault in bounds_faults(context, inner, part):
            yield culprit, (key, *path), fault
