"""Data, read from the characters as typed by the type that is wanted, and never by YAML's guess."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction

from ...diagnostics import Fault, did_you_mean, listing
from ...model.rules import Datum, Slot
from ...model.types import Type, row_of
from ...model.values import RecordValue, RowValue, Value, as_a, without_repeats
from ...runtime.dice import dice_of
from ...runtime.errors import RuleError
from ...runtime.limits import MOST_DIGITS, MOST_ITEMS
from ...runtime.numbers import ratio
from ...runtime.values import FrozenMap, frozen_map
from ...source.yaml.hints import comma_advice
from ...source.yaml.tree import Entries, Items, Node, Scalar
from ...syntax.numbers import read_number, read_range
from ...syntax.tokens import is_dice, is_only_dice
from ..declarations import Declarations
from ..definitions import Definitions
from ..faults import FaultTracker
from ..layers.bindings import Meaning
from ..tables.shapes import Shapes
from ..wordings import Wordings

# The name of a constant, or the way to a cell, as `Size.large.reach` or `Cost[3].gold`.
_PATH = re.compile(r"[^\W\d][^\s.\[\]+*/(),-]*(?:\.[^\s.\[\]+*/(),-]+|\[[^\[\]]+\])*")
# As JSON has a very small or large number.
_WITH_EXPONENT = re.compile(r"-?[0-9](?:\.[0-9]{1,20})?e[-+][0-9]{1,3}")
# Nobody writes a whole number with three decimals. In much of Europe, that is how thousands are written.
_GROUPED = re.compile(r".?[1-9][0-9]{0,2}\.000")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_YES_AND_NO = {"true": ("y", "on", "1", "да"), "false": ("n", "off", "0", "нет")}
_EMPTY_MARKS = ("null", "~", "-", "–", "—", "n/a", "none")


class DataReader:
    def __init__(
        self,
        declarations: Declarations,
        shapes: Shapes,
        definitions: Definitions,
        wordings: Wordings,
        faults: FaultTracker,
    ) -> None:
        self._declarations = declarations
        self._shapes = shapes
        self._definitions = definitions
        self._wordings = wordings
        self._faults = faults

    def read(self, node: Node, wanted: Type) -> Datum:
        if wanted.kind == "unknown":
            raise Fault
        if wanted.optional and isinstance(node, Scalar) and node.text == "none":
            is_quoted_text = wanted.kind == "text" and node.style != ""
            if not is_quoted_text:
                return Datum(None)
        if wanted.kind == "text":
            return Datum(self._wordings.literal(node))
        if isinstance(node, Scalar):
            return self._read_scalar(node, wanted)
        if wanted.kind == "list" and isinstance(node, Items):
            return Datum(self._read_list(node, wanted))
        if wanted.kind == "map" and isinstance(node, Entries):
            return Datum(self._read_map(node, wanted))
        if wanted.kind == "record" and isinstance(node, Entries) and self._declarations.kinds[wanted.name] == "record":
            return Datum(self._read_record(node, wanted.name))
        raise _mismatch(node, wanted)

    def read_inputs(self, node: Entries, function: str, inputs: Sequence[Slot]) -> dict[str, Datum]:
        required = [slot.id for slot in inputs if slot.default is None]
        return self.read_named(node, {slot.id: slot.type for slot in inputs}, required, function, "input")

    def read_named(
        self, node: Entries, types: Mapping[str, Type], required: Sequence[str], owner: str, what: str
    ) -> dict[str, Datum]:
        """Values for the slots of the rule `owner`. `what` is "field", "input" or "output"."""
        strays = [key for key in node.keys.values() if key.text not in types]
        for key in strays:
            hint = did_you_mean(key.text, [name for name in types if name not in node], f"its other {what}s are")
            self._faults.report.error("unknown-name", f"`{owner}` has no {what} `{key.text}`", key.span, hint)
        names = [name for name in node.keys if name in types]
        data = self._read_all([(node.values[name], types[name]) for name in names])
        if strays:
            raise Fault
        if missing := [name for name in required if name not in node]:
            noun = f"{what}s" if len(missing) > 1 else what
            raise Fault.at("missing-value", f"`{owner}` needs the {noun} {listing(missing)}", node.span)
        return dict(zip(names, data))

    def _read_all(self, parts: Sequence[tuple[Node, Type]]) -> list[Datum]:
        """Reports the fault of each part, and not only the first."""
        data = []
        for node, wanted in parts:
            try:
                data.append(self.read(node, wanted))
            except Fault as fault:
                self._faults.add(fault)
        if len(data) < len(parts):
            raise Fault
        return data

    def _read_list(self, node: Items, wanted: Type) -> Value:
        if len(node.items) > MOST_ITEMS:
            raise Fault.at("limit", f"a list has at most {MOST_ITEMS:,} items", node.span)
        return tuple(datum.value for datum in self._read_all([(item, wanted.inner) for item in node.items]))

    def _read_map(self, node: Entries, wanted: Type) -> Value:
        parts: list[tuple[Node, Type]] = []
        for key, item in node.pairs():
            parts += [(key, row_of(wanted.name)), (item, wanted.inner)]
        values = [datum.value for datum in self._read_all(parts)]
        found = frozen_map((as_a(RowValue, row), part) for row, part in zip(values[::2], values[1::2]))
        if len(found) < len(node.keys):
            raise Fault.at("duplicate-key", "this map names one row twice", node.span)
        return found

    def _read_record(self, node: Entries, record: str) -> RecordValue:
        fields = self._shapes.fields(record)
        for key in node.keys.values():
            self.refuse_derived(record, key)
        required = [name for name, field in fields.items() if not field.has_default]
        given = self.read_named(node, {name: field.type for name, field in fields.items()}, required, record, "field")
        values = {}
        for name, field in fields.items():
            datum = given.get(name) or self._definitions.slot(field).default
            values[name] = datum.value if datum else None
            if field.details.flag("distinct") and field.type.kind == "list":
                values[name] = without_repeats(values[name])
        return RecordValue(record, FrozenMap(values))

    def refuse_derived(self, record: str, key: Scalar) -> None:
        if key.text in self._shapes.derived(record):
            message = f"`{key.text}` is worked out from the other fields of `{record}`, so it cannot be given"
            raise Fault.at("wrong-use", message, key.span, "leave it out")

    def _read_scalar(self, node: Scalar, wanted: Type) -> Datum:
        text = node.text.strip()
        number = read_number(text) if wanted.is_numeric else None
        if wanted.is_numeric and _WITH_EXPONENT.fullmatch(text):
            number, text = ratio(*Fraction(text).as_integer_ratio()), str(Fraction(text))
        if number is not None and len(text) <= MOST_DIGITS:
            is_grouped = _GROUPED.fullmatch(text)
            if wanted.kind == "int" and (number.denominator != 1 or is_grouped):
                hint = "to allow fractions, make its type `number`"
                if is_grouped:
                    hint = f"write `{text.replace('.', '')}` if it is thousands, or else `{number}`"
                raise Fault.at("type-mismatch", f"`{text}` is not a whole number", node.span, hint)
            return Datum(number)
        if wanted.kind == "bool" and text.lower() in _TRUTHS and not self._is_constant(node, text):
            return Datum(_TRUTHS[text.lower()])
        row = self._find_row(text, wanted.name) if wanted.kind == "row" else None
        is_path = bool(_PATH.fullmatch(text)) and not is_only_dice(text)
        meanings = (
            (Meaning.LITERAL, row is not None),
            (Meaning.RULE, is_path and self._refers_to_a_rule(text)),
            (Meaning.LITERAL, wanted.kind == "dice" and is_dice(text)),
        )
        # The offset is one that no name in the path has.
        meaning = self._declarations.bindings.bind(node, -1, tuple(each for each, holds in meanings if holds))
        if meaning == Meaning.RULE:
            return self._definitions.evaluate(node, wanted, self._faults)
        if row:
            return Datum(row)
        if wanted.kind == "dice" and (not is_path or is_dice(text)):
            try:
                return Datum(dice_of(text))
            except RuleError as problem:
                raise Fault.at("bad-dice", str(problem), node.span) from None
        if wanted.kind == "row":
            raise self._unknown_row(node, wanted.name)
        constants = self._declarations.of_kind("formula") if is_path else []
        raise _mismatch(node, wanted, did_you_mean(text, constants))

    def _is_constant(self, node: Scalar, word: str) -> bool:
        """A ruleset's own constant called `yes` wins, in what is written from then on."""
        meanings = (Meaning.RULE, Meaning.LITERAL) if self._declarations.may_be_constant(word) else (Meaning.LITERAL,)
        return self._declarations.bindings.bind(node, -1, meanings) == Meaning.RULE

    def _refers_to_a_rule(self, path: str) -> bool:
        """Or is meant to: the rule may be misspelt, unreadable or removed."""
        if "." in path or "[" in path:
            return True
        source = self._declarations.source
        return path in self._declarations.kinds or path in source.broken or path in source.changes

    def _find_row(self, text: str, table: str) -> RowValue | None:
        """By its id, or by its range in any spelling."""
        shape = self._shapes.table(table)
        if text in shape.by_id:
            return shape.by_id[text]
        covered = read_range(text, shape.is_percentile)
        return shape.by_id.get(str(covered)) if covered else None

    def _unknown_row(self, node: Scalar, table: str) -> Fault:
        text, shape = node.text.strip(), self._shapes.table(table)
        ids_by_name = {name: row.value.id for row in shape.rows if (name := row.body.text("name"))}
        if text in ids_by_name:
            hint: str | None = f"write its id, `{ids_by_name[text]}`"
        else:
            hint = did_you_mean(text, shape.by_id, "its rows are")
        return Fault.at("unknown-name", f"no row `{text}` in table `{table}`", node.span, hint)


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
