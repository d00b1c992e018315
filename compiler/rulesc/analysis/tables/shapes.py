"""The columns and rows of tables and the fields of records: what is known of them before any value is read."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from ...diagnostics import Fault, Note, did_you_mean
from ...model.types import INT, UNKNOWN, Type
from ...model.values import RowValue
from ...source.list_rows import is_two_way
from ...source.percentile import is_percentile
from ...source.yaml.tree import Entries, Node, Scalar
from ...syntax.numbers import read_range
from ..declarations import Declarations, check_id
from ..faults import FaultTracker
from ..resolver import DefinitionKey, Resolver
from ..values.terms import DeclaredSlot, Terms
from .axes import TwoWayShape, read_two_way


class DeclaredRow(NamedTuple):
    """`body` is in the long form, with a key for each cell."""

    value: RowValue
    key: Scalar
    body: Entries


class TableShape(NamedTuple):
    """`key_type` is the type of the numbers that it is looked up by, if it is. `weights` names a column."""

    columns: dict[str, DeclaredSlot]
    rows: list[DeclaredRow]
    by_id: dict[str, RowValue]
    key_type: Type | None
    is_percentile: bool
    weights: Scalar | None = None

    @property
    def values(self) -> tuple[RowValue, ...]:
        return tuple(row.value for row in self.rows)

    @property
    def row_keys(self) -> list[str]:
        """The keys that a row may have beside its cells."""
        return ["name", "text", "range"] if self.key_type else ["name", "text"]

    def missing_cell(self, row: DeclaredRow, column: DeclaredSlot) -> Fault:
        strays = [name for name in row.body.keys if name not in self.columns]
        if did_you_mean(column.id, strays):
            return Fault()  # the misspelt key is reported
        note = Note("the column is declared here", column.key.span)
        hint = f"add `{column.id}: ...`, or give the column a `default`"
        return Fault.at("missing-value", f"the row `{row.key.text}` has no `{column.id}`", row.key.span, hint, note)


class Shapes:
    """Reads each shape once, when it is first needed."""

    def __init__(
        self,
        declarations: Declarations,
        terms: Terms,
        resolver: Resolver,
        languages: tuple[str, ...],
        faults: FaultTracker,
    ) -> None:
        self._declarations = declarations
        self._terms = terms
        self._resolver = resolver
        self._languages = languages
        self._faults = faults
        self._tables: dict[str, TableShape] = {}
        self._records: dict[str, dict[str, DeclaredSlot]] = {}
        self._two_way: dict[str, TwoWayShape | None] = {}
        # The tables and records whose shapes have a fault.
        self.faulty: set[str] = set()

    def table(self, name: str) -> TableShape:
        if name not in self._tables:
            faults_before = self._faults.count
            self._tables[name] = self._read_table(name)
            if self._faults.count != faults_before:
                self.faulty.add(name)
        return self._tables[name]

    def two_way(self, name: str) -> TwoWayShape:
        if name not in self._two_way:
            self._two_way[name] = None
            try:
                self._two_way[name] = read_two_way(
                    name, self._declarations, self._terms, lambda other: self.table(other).by_id, self._faults
                )
            except Fault as fault:
                self._faults.add(fault)
        if shape := self._two_way[name]:
            return shape
        raise Fault

    def fields(self, record: str) -> dict[str, DeclaredSlot]:
        """Those that are stored."""
        return {name: field for name, field in self._all_fields(record).items() if not field.is_derived}

    def derived(self, record: str) -> dict[str, DeclaredSlot]:
        return {name: field for name, field in self._all_fields(record).items() if field.is_derived}

    def _all_fields(self, record: str) -> dict[str, DeclaredSlot]:
        if record not in self._records:
            span = self._declarations.span(record)
            read = partial(self._read_fields, record)
            self._records[record] = self._resolver.resolve(DefinitionKey("fields", record), span, read)
        return self._records[record]

    def lookup_key(self, table: str) -> DeclaredSlot:
        """What a table has under `by`."""
        slot = self._terms.declare(self._declarations.bodies[table].values["by"], "a table's key", {})
        if slot.type != UNKNOWN and (not slot.type.is_numeric or slot.type.optional):
            message = f"a table is looked up by a number, not by {slot.type.described()}"
            self._faults.add(Fault.at("type-mismatch", message, slot.key.span))
            return slot._replace(type=UNKNOWN)
        return slot

    def _read_fields(self, record: str) -> dict[str, DeclaredSlot]:
        fields = self._terms.declare_all(self._declarations.bodies[record].items("fields"), "a field", {})
        for field in (field for field in fields.values() if not field.is_derived):
            if field.type.leaf.kind == "record":
                self.fields(field.type.leaf.name)  # so that the resolver finds a record that holds itself
            elif field.type == UNKNOWN:
                self.faulty.add(record)
        return fields

    def _read_table(self, table: str) -> TableShape:
        body = self._declarations.bodies[table]
        if is_two_way(body):
            return self._as_one_way(table, body)
        key_type = None
        if "by" in body:
            key_type = self.lookup_key(table).type
        elif "roll" in body:
            key_type = INT
        weights = body.entries("roll").scalar("weights")
        columns = self._terms.declare_all(body.items("columns"), "a column", {})
        shape = TableShape(columns, [], {}, key_type, is_percentile(body, self._declarations.source.rules), weights)
        for name in ("id", *shape.row_keys):
            if column := columns.pop(name, None):
                hint = "choose another id" if name == "id" else f"every row may have a `{name}` without it"
                self._faults.add(Fault.at("bad-id", f"a column cannot be called `{name}`", column.key.span, hint))
        if not body.entries("rows").keys and (key_type or any(column.holds_formulas for column in columns.values())):
            raise _needs_rows(table, body)
        for key, row in body.entries("rows").pairs():
            row_id = key.text
            if key_type is None or weights:
                self._check_row_id(table, key, weights)
            elif not row_id.isidentifier() and (covered := read_range(row_id, shape.is_percentile)):
                row_id = str(covered)
            value = RowValue(len(shape.rows), table, row_id)
            shape.rows.append(DeclaredRow(value, key, self._long_row(row, columns)))
            # Two rows have one id only if they have one range, which is reported as an overlap.
            shape.by_id.setdefault(row_id, value)
        return shape

    def _as_one_way(self, table: str, body: Entries) -> TableShape:
        """A two-way table has a column for each heading, so its cells are read like any others."""
        down, across, cell = self.two_way(table)
        columns = {
            name: cell._replace(key=Scalar(name, "", *heading.span))
            for name, heading in zip(across.ids, across.headings)
        }
        if not body.entries("rows").keys:
            raise _needs_rows(table, body)
        rows = []
        for position, (key, row) in enumerate(body.entries("rows").pairs()):
            if not isinstance(row, Entries):
                hint = f"write its cells as a list, as in `{key.text}: [{row.span.text}]`"
                raise Fault.at("wrong-shape", "a row of a two-way table has a cell for each heading", row.span, hint)
            rows.append(DeclaredRow(RowValue(position, table, down.ids[position]), key, row))
        return TableShape(columns, rows, {}, None, False)

    def _check_row_id(self, table: str, key: Scalar, weights: Scalar | None) -> None:
        """For a table whose rows have no ranges written."""
        try:
            if weights and not key.text.isidentifier() and read_range(key.text):
                hint = "give each row an id, or put dice under `roll`"
                raise Fault.at("bad-id", "this table's ranges are worked out from its weights", key.span, hint)
            if not key.text.isidentifier() and read_range(key.text):
                message = "this table's rows are ranges, and it does not say of what"
                hint = "add `roll:` with its dice, or `by:` with what it is looked up by"
                raise Fault.at("missing-key", message, self._declarations.span(table), hint)
            check_id(key, "a row", stands_alone=False)
        except Fault as fault:
            self._faults.add(fault)

    def _long_row(self, row: Node, columns: dict[str, DeclaredSlot]) -> Entries:
        """A row that is only a wording, in one language or several, is short for a row with that `name`."""
        if isinstance(row, Entries):
            is_translated = bool(row.keys) and all(key in self._languages and key not in columns for key in row.keys)
            if not is_translated:
                return row
        long = Entries(True, row.file, row.start, row.end)
        long.put(Scalar("name", "", row.file, row.start, row.end), row)
        return long


def _needs_rows(table: str, body: Entries) -> Fault:
    hint = "a table that is left for a supplement to fill has no `by`, `roll` or column with `inputs`"
    return Fault.at("wrong-shape", f"`{table}` needs at least one row", body.keys["rows"].span, hint)
