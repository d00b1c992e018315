"""Completes a declared slot with its wording, its unit, its limits and its default."""

from __future__ import annotations

from ...diagnostics import Fault, Note, Span
from ...model.rules import Datum, Slot
from ...model.types import INT, NUMBER, UNKNOWN, Type
from ...model.values import Wording, as_number, without_repeats
from ...runtime.numbers import Exact
from ...source.yaml.tree import Entries, Node, Scalar
from ...syntax.numbers import read_number, write_number
from ..declarations import Declarations
from ..definitions import Definitions
from ..faults import FaultTracker
from ..prose_queue import ProseQueue
from ..wordings import Wordings
from .bounds import check_bounds
from .data import DataReader
from .terms import DeclaredSlot
from .units import read_units


def check_negative(details: Entries, name: str, type: Type) -> None:
    """A term may have no type, and is then checked where it is used."""
    if "negative" in details and type.kind not in ("bool", "unknown"):
        message = f"`negative` is for what is yes or no, and `{name}` is {type.described()}"
        raise Fault.at("type-mismatch", message, details.keys["negative"].span)


def fixed_limit(written: Node) -> int | None:
    """A track's limit, if it is only a whole number."""
    number = read_number(written.text.strip()) if isinstance(written, Scalar) else None
    return number if isinstance(number, int) else None


def _check_kind(slot: Slot, details: Entries) -> None:
    if slot.track and slot.type != INT:
        message = f"a track is a whole number, and `{slot.id}` is {slot.type.described()}"
        raise Fault.at("type-mismatch", message, details.keys["track"].span)
    if details.flag("track") and "min" not in details and "max" not in details:
        hint = "give it a `min` or a `max`, or write `track: {max: ...}`"
        raise Fault.at(
            "missing-key", f"the track `{slot.id}` has no limit to stop at", details.keys["track"].span, hint
        )
    if slot.distinct and (slot.type.kind != "list" or slot.type.optional):
        message = f"`distinct` is for a list, and `{slot.id}` is {slot.type.described()}"
        raise Fault.at("type-mismatch", message, details.keys["distinct"].span)


class SlotReader:
    def __init__(
        self,
        declarations: Declarations,
        definitions: Definitions,
        data: DataReader,
        wordings: Wordings,
        prose: ProseQueue,
        faults: FaultTracker,
    ) -> None:
        self._declarations = declarations
        self._definitions = definitions
        self._data = data
        self._wordings = wordings
        self._prose = prose
        self._faults = faults
        self.units = read_units(declarations.source.manifest.entries("units"), wordings, faults)
        self._slots: dict[DeclaredSlot, Slot] = {}
        # An unknown unit is reported once, where it is first used.
        self._unknown_units: dict[str, Span] = {}

    def slot(self, declared: DeclaredSlot) -> Slot:
        if declared in self._slots:
            return self._slots[declared]
        faults_before = self._faults.count
        slot = self._read(declared)
        # A faulty slot is read again for each rule that uses it, so that each is known to be at fault too.
        if self._faults.count == faults_before:
            self._slots[declared] = slot
        return slot

    def unit(self, owner: Entries) -> Wording | None:
        unit = owner.scalar("unit")
        if unit is None:
            return None
        units = self.units
        if unit.text in units:
            return units[unit.text]
        if self._declarations.source.writer_of(unit.file).manifest.entries("units").keys:
            message = f"there is no unit `{unit.text}` among the manifest's `units`"
            first_use = self._unknown_units.setdefault(unit.text, unit.span)
            raise self._declarations.unknown(message, unit.text, first_use, units, "they are")
        # With no `units` at all, a unit is its own label.
        return self._wordings.literal(unit)

    def negative(self, owner: Entries, name: str, type: Type) -> Wording | None:
        check_negative(owner, name, type)
        return self._wordings.literal(owner.get("negative"))

    def _read(self, declared: DeclaredSlot) -> Slot:
        details = declared.details
        slot = Slot(
            declared.id,
            self._wordings.name(details, declared.id),
            declared.key.span,
            declared.type,
            self._prose.add(details.get("text")),
            self._wordings.literal(details.get("abbreviation")),
            signed=details.flag("signed"),
            shared=details.flag("shared"),
            hidden=details.flag("hidden"),
            is_named="name" in details,
            by_name=details.flag("by_name"),
            track=details.flag("track") or bool(details.entries("track").keys),
            distinct=details.flag("distinct"),
        )
        try:
            slot = slot._replace(unit=self.unit(details), negative=self.negative(details, slot.id, slot.type))
            if declared.type != UNKNOWN and not declared.is_derived:
                _check_kind(slot, details)
                slot = self._with_bounds(slot, details)
                if written := details.get("default"):
                    default = self._default(slot, written)
                    if slot.distinct:
                        default = default._replace(value=without_repeats(default.value))
                    check_bounds(self._definitions, slot, default.value, written)
                    return slot._replace(default=default)
        except Fault as fault:
            self._faults.add(fault)
        # It is optional, or its default has a fault. Either way a call may leave it out.
        return slot._replace(default=Datum(None)) if declared.has_default else slot

    def _with_bounds(self, slot: Slot, details: Entries) -> Slot:
        low, high = self._bound(slot, details, "min"), self._bound(slot, details, "max")
        written = {key: details.get(key) for key in ("min", "max")}
        for key, end in details.entries("track").values.items():
            if (number := fixed_limit(end)) is not None:
                written[key] = end
                if key == "min":
                    low = number if low is None else max(low, number)
                else:
                    high = number if high is None else min(high, number)
        if low is not None and high is not None and low > high and written["min"] and written["max"]:
            message = f"`min` is {write_number(low)}, which is above `max`, {write_number(high)}"
            raise Fault.at(
                "out-of-range", message, written["min"].span, None, Note("`max` is here", written["max"].span)
            )
        return slot._replace(min=low, max=high)

    def _datum(self, slot: Slot, written: Node, wanted: Type, hint_for_track: str) -> Datum:
        """For a track, what cannot be read as data is most likely another of the record's fields."""
        try:
            return self._data.read(written, wanted)
        except Fault as fault:
            if slot.track and fault.diagnostic:
                raise Fault(fault.diagnostic._replace(hint=hint_for_track)) from None
            raise

    def _default(self, slot: Slot, written: Node) -> Datum:
        hint = "a default cannot read other fields; to start at a limit, set it in the rule that makes the record"
        return self._datum(slot, written, slot.type, hint)

    def _bound(self, slot: Slot, details: Entries, key: str) -> Exact | None:
        written = details.get(key)
        if written is None:
            return None
        if not slot.type.leaf.is_numeric:
            message = f"`{key}` is for numbers, and `{slot.id}` is {slot.type.described()}"
            raise Fault.at("type-mismatch", message, details.keys[key].span)
        hint = f"for a limit that depends on other fields, write `track: {{{key}: {written.span.text}}}`"
        return as_number(self._datum(slot, written, INT if slot.type.leaf.kind == "int" else NUMBER, hint).value)
