"""Terms, and the declarations of the inputs, outputs, columns and fields that start from them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from ...diagnostics import Fault, Note
from ...model.types import UNKNOWN, Type
from ...source.yaml.tree import Entries, Node, Scalar, named
from ..declarations import Declarations, check_id
from ..faults import FaultTracker
from .types import read_type

# A procedure's own terms: the key and the body of each, by id.
LocalTerms: TypeAlias = Mapping[str, tuple[Scalar, Node]]
# The keys that only some slots may have.
_ONLY_FOR = {
    "shared": ("an input",),
    "by_name": ("an input", "an output", "a field"),
    "inputs": ("a column",),
    "hidden": ("a column", "an output"),
    **dict.fromkeys(("track", "distinct", "value"), ("a field",)),
}
_NOT_FOR_DERIVED = ("default", "min", "max", "track", "distinct", "by_name")


class DeclaredSlot(NamedTuple):
    """A slot as written, merged with its term. Only its type is read, which needs no value to be evaluated."""

    key: Scalar
    type: Type
    details: Entries

    @property
    def id(self) -> str:
        return self.key.text

    @property
    def has_default(self) -> bool:
        return "default" in self.details or self.details.flag("optional")

    @property
    def holds_formulas(self) -> bool:
        """Whether it is a formula column."""
        return "inputs" in self.details

    @property
    def is_derived(self) -> bool:
        return "value" in self.details

    def without_formulas(self) -> DeclaredSlot:
        """A column as a plain slot. The default of a formula column is a formula, which cannot be read as data."""
        if not self.holds_formulas:
            return self
        details = self.details.copy()
        details.drop("default")
        return self._replace(details=details)


def long_form(key: Scalar, details: Node | None) -> Entries:
    """`speed: int` is short for `speed: {type: int}`."""
    if isinstance(details, Entries):
        return details
    long = Entries(True, key.file, key.start, key.end)
    if details:
        long.put(Scalar("type", "", details.file, details.start, details.end), details)
    return long


class Terms:
    """A `role` says what a slot is, in the words of a message: "an input", "a column"."""

    def __init__(self, declarations: Declarations, faults: FaultTracker) -> None:
        self._declarations = declarations
        self._faults = faults
        self._used: set[Scalar] = set()

    def find(self, name: str, local: LocalTerms) -> Entries | None:
        if name in local:
            key, body = local[name]
        elif term := self._declarations.source.terms.get(name):
            key, body = term.key, term.body
        else:
            return None
        self._used.add(key)
        return long_form(key, body)

    def of_slot(self, key: Scalar, local: LocalTerms) -> Entries | None:
        """A term that the slot's writer did not have may only word it, and only if its own writer had the slot."""
        source, term = self._declarations.source, self.find(key.text, local)
        writer = source.writer_of(key.file)
        if term is None or key.text in local or key.text in writer.terms:
            return term
        if writer not in source.writer_of(term.file).layers:
            return None
        wording = term.copy()
        for name in ("type", "min", "max", "negative"):
            wording.drop(name)
        return wording

    def report_unused(self) -> None:
        source = self._declarations.source
        keys = [term.key for term in source.terms.values()]
        for body in self._declarations.bodies.values():
            keys += body.entries("terms").keys.values()
        for key in keys:
            if key not in self._used and not source.inherits(key):
                hint = "use it as an input, an output, a column or a variable, or delete it"
                self._faults.report.warn("unused-term", f"nothing uses the term `{key.text}`", key.span, hint)

    def typed(self, key: Scalar, details: Entries | None) -> DeclaredSlot:
        """A slot with the type that `details` state. It is unknown if they state none."""
        details = details or long_form(key, None)
        if written := details.scalar("type"):
            try:
                return DeclaredSlot(key, read_type(self._declarations, written), details)
            except Fault as fault:
                self._faults.add(fault)
        return DeclaredSlot(key, UNKNOWN, details)

    def declare_all(self, nodes: list[Node], role: str, local: LocalTerms) -> dict[str, DeclaredSlot]:
        slots: dict[str, DeclaredSlot] = {}
        for node in nodes:
            slot = self.declare(node, role, local)
            if slot.id in slots:
                note = Note("it is first listed here", slots[slot.id].key.span)
                self._faults.report.error("duplicate-id", f"`{slot.id}` is listed twice", slot.key.span, None, note)
            else:
                slots[slot.id] = slot
        return slots

    def declare(self, node: Node, role: str, local: LocalTerms) -> DeclaredSlot:
        key, written = named(node)
        own = long_form(key, written)
        term_name = own.scalar("like") or key
        term = self.of_slot(term_name, local)
        details = _merged(term or long_form(key, None), own)
        try:
            check_id(key, role, stands_alone=role in ("an input", "an output"))
            _check_keys(own, role)
            if term is None and term_name is not key:
                message = f"there is no term `{term_name.text}`"
                raise self._declarations.unknown(message, term_name.text, term_name.span, self._names(local))
            if "type" not in details and "value" not in own:
                raise self._missing_type(key, term_name.text if term else None, local)
            _check_default(own, role)
        except Fault as fault:
            self._faults.add(fault)
            return DeclaredSlot(key, UNKNOWN, details)
        slot = self.typed(key, details)
        if own.flag("optional") and slot.type != UNKNOWN:
            return slot._replace(type=slot.type.or_none)
        return slot

    def _names(self, local: LocalTerms) -> list[str]:
        return [*local, *self._declarations.source.terms]

    def _missing_type(self, key: Scalar, term: str | None, local: LocalTerms) -> Fault:
        """`term` is the one that it starts from. With none, the id may be a misspelling."""
        terms = [] if term else self._names(local)
        fault = self._declarations.unknown(f"`{key.text}` has no type", key.text, key.span, terms)
        if not fault.diagnostic:
            return fault
        hint = fault.diagnostic.hint or f"write `{key.text}: int`, say, or give it a type under `terms`"
        base = self._declarations.source.base
        if base and term in base.terms:
            hint = f"a term is restated whole, so give `{term}` its `type` again, and all else that it should keep"
        return Fault.at("missing-type", fault.diagnostic.message, key.span, hint)


def _merged(term: Entries, own: Entries) -> Entries:
    details = term.copy()
    if "type" in own and "type" in term and own.text("type").split() != term.text("type").split():
        # The term's limits, unit and default were meant for its own type.
        for name in term.keys.keys() - {"name"}:
            details.drop(name)
    if "name" in own:
        details.drop("negative")  # it was the opposite of the term's own name
    for key, value in own.pairs():
        details.put(key, value)
    return details


def _check_keys(own: Entries, role: str) -> None:
    for name, roles in _ONLY_FOR.items():
        if name in own and role not in roles:
            raise Fault.at("unknown-key", f"{role} has no key `{name}`", own.keys[name].span, f"it is for {roles[0]}")
    for name in _NOT_FOR_DERIVED if "value" in own else ():
        if name in own:
            message = f"a field with a `value` is always worked out, so it has no `{name}`"
            raise Fault.at("unknown-key", message, own.keys[name].span, f"delete `{name}`, or `value`")


def _check_default(own: Entries, role: str) -> None:
    if "default" in own or own.flag("optional"):
        return
    if own.flag("shared"):
        raise Fault.at("missing-key", "a shared input needs a `default`", own.keys["shared"].span)
    if own.flag("by_name"):
        raise Fault.at("missing-key", f"{role} that is given only by name needs a `default`", own.keys["by_name"].span)
