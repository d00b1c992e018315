"""The two axes of a two-way table, and the slot of its cells."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ...diagnostics import Fault, Note, Span, did_you_mean, listing
from ...model.types import INT, SIMPLE, UNKNOWN
from ...model.values import RowValue, Value, as_number
from ...source.list_rows import heading_id
from ...source.schema import source_schema
from ...source.yaml.tree import Entries, Items, Node, Scalar
from ...syntax.numbers import Range
from ..declarations import Declarations
from ..faults import FaultTracker
from ..values.terms import DeclaredSlot, Terms
from .ranges import read_ranges

_EXAMPLES = {"by": "by: [level, circle]", "across": "across: [1, 2, 3+]", "cell": "cell: int"}
_ONLY_ONE_WAY = ("columns", "roll", "require", "layout")


class DeclaredAxis(NamedTuple):
    """Its headings as written, their ids, and their ranges, which are None where they are another table's rows."""

    by: DeclaredSlot
    headings: list[Scalar]
    ids: list[str]
    ranges: list[Range | None]

    def position_of(self, key: Value) -> int | None:
        if isinstance(key, RowValue):
            return self.ids.index(key.id)
        holding = (index for index, covered in enumerate(self.ranges) if covered and covered.holds(as_number(key)))
        return next(holding, None)


class TwoWayShape(NamedTuple):
    down: DeclaredAxis
    across: DeclaredAxis
    cell: DeclaredSlot


def read_two_way(
    table: str,
    declarations: Declarations,
    terms: Terms,
    rows_of: Callable[[str], Mapping[str, RowValue]],
    faults: FaultTracker,
) -> TwoWayShape:
    """`rows_of` gives the rows of another table by their ids."""
    body, span = declarations.bodies[table], declarations.span(table)
    _check_keys(table, body, span)
    faults_before = faults.count
    slots = list(terms.declare_all(body.items("by"), "a table's key", {}).values())
    cell = terms.declare(_cell_slot(body.keys["cell"], body.values["cell"], declarations), "a cell", {})
    down = list(body.entries("rows").keys.values())
    across = [heading for heading in body.items("across") if isinstance(heading, Scalar)]
    axes = []
    for slot, headings, place in zip(slots, (down, across), (span, body.keys["across"].span)):
        try:
            axes.append(_read_axis(table, slot, headings, place, rows_of, faults))
        except Fault as fault:
            faults.add(fault)
    if faults.count != faults_before:
        raise Fault
    return TwoWayShape(axes[0], axes[1], cell)


def _check_keys(table: str, body: Entries, span: Span) -> None:
    for key, example in _EXAMPLES.items():
        if key not in body:
            raise Fault.at("missing-key", f"the two-way table `{table}` needs `{key}`", span, f"add, say, `{example}`")
    by = body.values["by"]
    if not isinstance(by, Items) or len(by.items) != 2:
        hint = f"list what goes down and then what goes across, as in `{_EXAMPLES['by']}`"
        raise Fault.at("wrong-shape", "a two-way table is looked up by two things", by.span, hint)
    for key in _ONLY_ONE_WAY:
        if key in body:
            raise Fault.at("unknown-key", f"a two-way table has no key `{key}`", body.keys[key].span)


def _cell_slot(key: Scalar, written: Node, declarations: Declarations) -> Node:
    """`cell` is a slot, whose id may be left out: `int` and `{type: int}` are short for `{cell: ...}`."""
    if isinstance(written, Scalar):
        is_type = written.text in SIMPLE or written.text in declarations.kinds
        if written.text in declarations.source.terms and not is_type:
            return written
    elif isinstance(written, Entries) and len(written.keys) == 1 and not written.keys.keys() <= _keys_of_a_slot():
        return written
    slot = Entries(True, *written.span)
    slot.put(key, written)
    return slot


def _keys_of_a_slot() -> set[str]:
    return set(source_schema()["$defs"]["details"]["else"]["properties"])


def _read_axis(
    table: str,
    by: DeclaredSlot,
    headings: list[Scalar],
    span: Span,
    rows_of: Callable[[str], Mapping[str, RowValue]],
    faults: FaultTracker,
) -> DeclaredAxis:
    if by.type == UNKNOWN:
        raise Fault
    if by.type.optional or not (by.type.is_numeric or by.type.kind == "row"):
        message = f"a two-way table is looked up by numbers or rows, not by {by.type.described()}"
        raise Fault.at("type-mismatch", message, by.key.span)
    ids = [heading_id(heading.text) for heading in headings]
    if by.type.is_numeric:
        return DeclaredAxis(by, headings, ids, read_ranges(headings, by.type == INT, False, faults))
    _check_rows(table, by.type.name, rows_of(by.type.name), headings, span, faults)
    return DeclaredAxis(by, headings, ids, [None for _ in headings])


def _check_rows(
    table: str, other: str, rows: Mapping[str, RowValue], headings: list[Scalar], span: Span, faults: FaultTracker
) -> None:
    """Each row of the other table must be a heading, once."""
    faults_before = faults.count
    seen: dict[str, Scalar] = {}
    for heading in headings:
        name = heading_id(heading.text)
        if name not in rows:
            hint = did_you_mean(name, rows, "its rows are")
            faults.report.error("unknown-name", f"no row `{name}` in table `{other}`", heading.span, hint)
        elif name in seen:
            note = Note("this is the other", seen[name].span)
            faults.report.error("overlap", f"two headings both cover `{name}`", heading.span, None, note)
        seen[name] = heading
    missing = [name for name in rows if name not in seen]
    if missing and faults.count == faults_before:
        hint = f"each row of `{other}` needs its heading and its cells"
        faults.report.error("gap", f"`{table}` has nothing for {listing(missing)} of `{other}`", span, hint)
