"""The inputs of a call, each given whole, by its parts, or both: `hero: {iron: 1}` and `hero.skills.stealth: 3`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...diagnostics import Fault, Span, did_you_mean, listing
from ...model.parts import Key, Part
from ...model.rules import Datum, Function, Slot
from ...model.types import row_of
from ...model.values import RecordValue, RowValue, Value, as_a, is_map, without_repeats
from ...runtime.values import FrozenMap, frozen_map
from ...source.yaml.tree import Entries, Node, Scalar
from ..declarations import Declarations
from ..definitions import Definitions
from ..faults import FaultTracker
from .bounds import check_bounds
from .data import DataReader


class Given(NamedTuple):
    """The name of an input or of a part, and its value, which may have been read already."""

    key: Scalar
    value: Node | Datum

    @property
    def input(self) -> str:
        return self.key.text.partition(".")[0]


class _Placed(NamedTuple):
    """`path` is what is left of the way to the place of `given`."""

    path: tuple[Key, ...]
    given: Given


def given_in(node: Entries) -> list[Given]:
    return [Given(key, value) for key, value in node.pairs()]


class InputReader:
    """An example may break a limit, to show that the call is refused. So only some readers check them."""

    def __init__(
        self,
        declarations: Declarations,
        definitions: Definitions,
        data: DataReader,
        faults: FaultTracker,
        checks_limits: bool = False,
    ) -> None:
        self._declarations = declarations
        self._definitions = definitions
        self._data = data
        self._faults = faults
        self._checks_limits = checks_limits

    def part(self, function: Function, key: Scalar) -> tuple[Part, Slot]:
        """What `key` names, and the slot that has its type and its limits."""
        name, *steps = key.text.split(".")
        inputs = {slot.id: slot for slot in function.inputs}
        if name not in inputs:
            hint = did_you_mean(name, inputs, "its inputs are")
            raise Fault.at("unknown-name", f"`{function.id}` has no input `{name}`", key.part(0, len(name)), hint)
        slot, path, start = inputs[name], [], len(name) + 1
        for step in steps:
            found, slot = self._inside(slot, Scalar(step, "", *key.part(start, start + len(step))))
            path.append(found)
            start += len(step) + 1
        return Part(name, tuple(path)), slot

    def read(self, function: Function, given: Sequence[Given], span: Span) -> dict[str, Datum]:
        """Each input that is named, whole. A part is laid over the whole, whichever is written first."""
        names = [each.input for each in given]
        has_parts = {each.input for each in given if each.input != each.key.text}
        plain = Entries(True, *span)
        placed: dict[str, list[_Placed]] = {}
        for each in given:
            if each.input in has_parts or isinstance(each.value, Datum):
                placed.setdefault(each.input, []).append(_Placed(self.part(function, each.key)[0].path, each))
            elif each.input in plain:
                raise _twice(each.key)
            else:
                plain.put(each.key, each.value)
        data = self._data.read_inputs(plain, function.id, [slot for slot in function.inputs if slot.id not in placed])
        faults_before = self._faults.count
        for name in dict.fromkeys(names):
            slot = function.input(name)
            try:
                if name in placed:
                    data[name] = self._assembled(slot, _default_of(slot), placed[name])
                else:
                    self._check_limits(slot, data[name], plain.values[name])
            except Fault as fault:
                self._faults.add(fault)
        if self._faults.count != faults_before:
            raise Fault
        return {name: data[name] for name in names}

    def _inside(self, owner: Slot, step: Scalar) -> tuple[Key, Slot]:
        kind = owner.type
        if not step.text:
            raise Fault.at("syntax", "the name of a part is missing after this `.`", step.span)
        if kind.kind == "unknown":
            raise Fault
        if kind.kind == "map":
            return as_a(RowValue, self._data.read(step, row_of(kind.name)).value), owner._replace(type=kind.inner)
        if kind.kind != "record" or self._declarations.kinds[kind.name] != "record":
            message = f"`{owner.id}` is {kind.described()}, so it has no part `{step.text}` to give"
            raise Fault.at("wrong-use", message, step.span, "only a record's field or a map's entry can be given alone")
        self._data.refuse_derived(kind.name, step)
        fields = {field.id: field for field in self._definitions.fields(kind.name)}
        if step.text not in fields:
            hint = did_you_mean(step.text, fields, "its fields are")
            if "[" in step.text:
                hint = f"write `{step.text.replace('[', '.').replace(']', '')}`"
            raise Fault.at("unknown-name", f"`{kind.name}` has no field `{step.text}`", step.span, hint)
        return step.text, fields[step.text]

    def _assembled(self, slot: Slot, base: Value, placed: Sequence[_Placed]) -> Datum:
        """`base` is what the parts are laid over if the whole is not given."""
        wholes = [each.given for each in placed if not each.path]
        parts = [each for each in placed if each.path]
        if len(wholes) > 1:
            raise _twice(wholes[1].key)
        if not parts:
            return self._whole(slot, wholes[0].value)
        span = parts[0].given.key.span
        if wholes and isinstance(written := wholes[0].value, Entries):
            # Taken apart, since it may lack a field that is given beside it.
            own = [_Placed((self._inside(slot, each.key)[0],), each) for each in given_in(written)]
            replaced = {each.path for each in parts}
            parts = [*(each for each in own if each.path not in replaced), *parts]
            base, span = None, written.span
        elif wholes:
            base = self._whole(slot, wholes[0].value).value
        inside: dict[Key, list[_Placed]] = {}
        for path, given in parts:
            inside.setdefault(path[0], []).append(_Placed(path[1:], given))
        if slot.type.kind == "map":
            return Datum(self._map(slot, base, inside))
        return Datum(self._record(slot.type.name, base, inside, span))

    def _map(self, slot: Slot, base: Value, inside: dict[Key, list[_Placed]]) -> Value:
        entries = dict(base) if is_map(base) else {}
        for row, placed in inside.items():
            assert isinstance(row, RowValue)
            entries[row] = self._assembled(slot._replace(type=slot.type.inner), entries.get(row), placed).value
        return frozen_map(entries.items())

    def _record(self, record: str, base: Value, inside: dict[Key, list[_Placed]], span: Span) -> Value:
        fields = self._definitions.fields(record)
        values = {field.id: field.default.value for field in fields if field.default}
        if isinstance(base, RecordValue):
            values.update(base.fields)
        for field in fields:
            if field.id in inside:
                values[field.id] = self._assembled(field, values.get(field.id), inside[field.id]).value
                if field.distinct:
                    values[field.id] = without_repeats(values[field.id])
        if missing := [field.id for field in fields if field.id not in values]:
            noun = "fields" if len(missing) > 1 else "field"
            hint = "give every field that has no default, in the whole or as a part"
            raise Fault.at("missing-value", f"`{record}` needs the {noun} {listing(missing)}", span, hint)
        return RecordValue(record, FrozenMap((field.id, values[field.id]) for field in fields))

    def _whole(self, slot: Slot, value: Node | Datum) -> Datum:
        if isinstance(value, Datum):
            return value
        datum = self._data.read(value, slot.type)
        self._check_limits(slot, datum, value)
        return datum

    def _check_limits(self, slot: Slot, datum: Datum, written: Node) -> None:
        if self._checks_limits:
            check_bounds(self._definitions, slot, datum.value, written)


def _twice(key: Scalar) -> Fault:
    return Fault.at("duplicate-key", f"`{key.text}` is given twice", key.span)


def _default_of(slot: Slot) -> Value:
    return slot.default.value if slot.default else None
