"""Data, read from the characters as typed by the type that is wanted, and never by YAML's guess."""

from __future__ import annotations

import re
from collections.abc import Mapping

from ..diagnostics import Fault, did_you_mean, listing
from ..model.expressions import Literal
from ..model.rules import Datum
from ..model.types import Type, row_of
from ..model.values import RecordValue, RowValue
from ..runtime.dice import dice_of
from ..runtime.errors import RuleError
from ..runtime.limits import MOST_DIGITS, MOST_ITEMS
from ..runtime.values import FrozenMap, frozen_map
from ..source.advice import comma_advice
from ..source.percentile import is_percentile
from ..source.tree import Entries, Items, Node, Scalar
from ..syntax.numbers import read_number, read_range
from ..syntax.tokens import is_dice
from .context import Context, Spec

_PATH = re.compile(r"[^\W\d][^\s.\[\]+*/(),-]*(?:\.[^\s.\[\]+*/(),-]+|\[[^\[\]]+\])*")
_YES_AND_NO = {"true": ("yes", "y", "on", "1", "да"), "false": ("no", "n", "off", "0", "нет")}
_EMPTY_MARKS = ("null", "~", "-", "–", "—", "n/a", "none")


def read_datum(context: Context, node: Node, wanted: Type) -> Datum:
    if wanted.kind == "unknown":
        raise Fault
    if isinstance(node, Scalar):
        if wanted.optional and node.text == "none" and not (node.style and wanted.kind == "text"):
            return Datum(None)
        return _read_scalar(context, node, wanted)
    if wanted.kind == "text":
        return Datum(context.wordings.literal(node))
    if wanted.kind == "list" and isinstance(node, Items):
        if len(node.items) > MOST_ITEMS:
            raise Fault.at("limit", f"a list has at most {MOST_ITEMS:,} items", node.span)
        return Datum(tuple(_parts(context, [(item, wanted.inner) for item in node.items])))
    if wanted.kind == "map" and isinstance(node, Entries):
        parts = _parts(
            context, [pair for key, item in node.pairs() for pair in ((key, row_of(wanted.name)), (item, wanted.inner))]
        )
        value = frozen_map(zip(parts[::2], parts[1::2]))
        if len(value) < len(node.keys):
            raise Fault.at("duplicate-key", "this map names one row twice", node.span)
        return Datum(value)
    if wanted.kind == "record" and isinstance(node, Entries) and context.kinds[wanted.name] == "record":
        specs = context.fields(wanted.name)
        given = read_named(context, node, specs, f"`{wanted.name}`", "field")
        defaults = {name: context.slot(spec).default for name, spec in specs.items() if name not in given}
        fields = {name: (given.get(name) or defaults[name] or Datum(None)).value for name in specs}
        return Datum(RecordValue(wanted.name, FrozenMap(fields)))
    raise _mismatch(node, wanted)


def _parts(context: Context, parts: list[tuple[Node, Type]]) -> list[object]:
    return [datum.value for datum in _read_all(context, parts)]


def _read_all(context: Context, parts: list[tuple[Node, Type]]) -> list[Datum]:
    """Reports the fault of each part, and not only the first."""
    data = []
    for node, wanted in parts:
        try:
            data.append(read_datum(context, node, wanted))
        except Fault as fault:
            context.excuse(fault)
    if len(data) < len(parts):
        raise Fault
    return data


def read_named(
    context: Context, node: Entries, wanted: Mapping[str, Spec], owner: str, what: str, required: bool = True
) -> dict[str, Datum]:
    """The fields of a record, or the inputs of a call."""
    strays = [key for key in node.keys.values() if key.text not in wanted]
    for key in strays:
        hint = did_you_mean(key.text, [name for name in wanted if name not in node], f"its other {what}s are")
        context.report.error("unknown-name", f"{owner} has no {what} `{key.text}`", key.span, hint)
    names = [name for name in node.keys if name in wanted]
    data = _read_all(context, [(node.values[name], wanted[name].type) for name in names])
    if strays:
        raise Fault
    if required and (missing := [name for name, spec in wanted.items() if name not in node and not spec.has_default]):
        raise Fault.at(
            "missing-value", f"{owner} needs the {what}{'s' * (len(missing) > 1)} {listing(missing)}", node.span
        )
    return dict(zip(names, data))


def _read_scalar(context: Context, node: Scalar, wanted: Type) -> Datum:
    text = node.text.strip()
    if wanted.kind == "text":
        return Datum(context.wordings.literal(node))
    if wanted.is_numeric and (number := read_number(text)) is not None:
        if wanted.kind == "int" and number.denominator != 1:
            hint: str | None = "to allow fractions, make its type `number`"
            raise Fault.at("type-mismatch", f"`{text}` is not a whole number", node.span, hint)
        return Datum(number)
    if wanted.kind == "bool" and text.lower() in _YES_AND_NO:
        return Datum(text.lower() == "true")
    if wanted.kind == "row" and (row := _row(context, text, wanted.name)):
        return Datum(row)
    is_path = bool(_PATH.fullmatch(text)) and not is_dice(text)
    root = re.split(r"[.\[]", text)[0]
    if is_path and (
        root in context.kinds or root in context.source.broken or root != text or root in context.source.changes
    ):
        origin, value = context.constant(node, wanted)
        return Datum(value, None if isinstance(origin, Literal) else origin)
    if wanted.kind == "dice" and not is_path:
        try:
            return Datum(dice_of(text))
        except RuleError as problem:
            raise Fault.at("bad-dice", str(problem), node.span) from None
    if wanted.kind == "row":
        rows = context.shape(wanted.name).rows
        names = {name: row for row, (_, body) in rows.items() if (name := body.text("name"))}
        hint = f"write its id, `{names[text]}`" if text in names else did_you_mean(text, rows, "its rows are")
        raise Fault.at("unknown-name", f"no row `{text}` in table `{wanted.name}`", node.span, hint)
    constants = [name for name, kind in context.kinds.items() if kind == "formula"] if is_path else []
    raise _mismatch(node, wanted, did_you_mean(text, constants))


def _row(context: Context, text: str, table: str) -> RowValue | None:
    values = context.shape(table).values
    return values.get(text) or values.get(
        str(read_range(text, is_percentile(context.bodies[table], context.source.rules)))
    )


def _mismatch(node: Node, wanted: Type, suggestion: str | None = None) -> Fault:
    if not isinstance(node, Scalar):
        found = "a list" if isinstance(node, Items) else "a set of `key: value` pairs"
        return Fault.at("type-mismatch", f"{wanted.described()} belongs here, and this is {found}", node.span)
    text = node.text.strip()
    hint = suggestion or _ADVICE.get(wanted.kind)
    if text.lower() in _EMPTY_MARKS:
        hint = "write `none`" if wanted.optional else "to allow no value, mark it `optional: true` and write `none`"
    elif wanted.kind == "bool":
        hint = next((f"write `{word}`" for word, others in _YES_AND_NO.items() if text.lower() in others), hint)
    elif wanted.is_numeric:
        if re.fullmatch(r"[-+−]?\d+,\d+", text):
            hint = comma_advice(text)
            return Fault.at("decimal-comma", f"`{text}` has a comma in it", node.span, hint)
        if len(text) > MOST_DIGITS:
            return Fault.at("limit", f"a number has at most {MOST_DIGITS:,} digits", node.span)
        hint = _number_advice(text) or hint
    kind = "a number" if wanted.kind == "number" else wanted.required.described()
    return Fault.at("type-mismatch", f"{kind} belongs here, not `{text}`", node.span, hint)


_ADVICE = {
    "list": "write it in brackets, as `[a, b]`",
    "map": "write it as `{row: value}`",
    "record": "write it as `{field: value}`",
    "dice": "dice are written as `2d6+1`",
}


def _number_advice(text: str) -> str | None:
    if read_range(text):
        return "that is a range; give one number, or use two columns, or dice"
    if re.search(r"[dDкК][0-9]", text):
        return "for dice, make its type `dice`"
    if re.fullmatch(r"[\d\s]+", text):
        return "write one number with no spaces in it, or put commas between several"
    if text.endswith("%"):
        return "write a share as a fraction, such as `1/2` or `0.5`"
    if "previous" in text:
        return "`previous` is for formulas; give a cell its new value"
    if re.search(r"\S\s*[-+*/×]\s*\S", text):
        return "data holds no sums; put the sum in a constant, and name that here"
    if measure := re.fullmatch(r"([-+−]?[\d.]+)\s*(?![OoОоlI]$)[^\d:]+", text):
        return f"write `{measure[1]}` alone; its unit goes under `unit`"
    return None
