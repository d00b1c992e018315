"""What the names in an expression may refer to, beside its variables."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from ...model.expressions import Apply, Each, Expr, Field, Literal, Lookup, Roll, Variable
from ...model.rules import ROW, ColumnId, Function
from ...model.types import DICE, INT, TEXT, Type, list_of, row_of
from ..call_graph import CallGraph
from ..declarations import Declarations
from ..definitions import Definitions
from ..tables.shapes import Shapes
from .variables import Variables


class Environment(NamedTuple):
    declarations: Declarations
    shapes: Shapes
    definitions: Definitions
    call_graph: CallGraph
    variables: Variables

    def constant(self, name: str) -> Function | None:
        if not self.declarations.may_be_constant(name):
            return None
        function = self.definitions.function(name)
        return function if function.constant else None

    def roll_on(self, table: str) -> Expr:
        """The table must have a `roll`."""
        return Lookup(row_of(table), table, Roll(INT, Literal(DICE, self.definitions.dice(table))))

    def parts_of(self, owner: Type) -> dict[str, Type]:
        """The cells of a row, the stored fields of a record, or the outputs of a result."""
        if owner.kind == "row":
            cells = {name: column.type for name, column in self.shapes.table(owner.name).columns.items()}
            return cells | {"name": TEXT, "text": TEXT}
        if self.is_record(owner):
            return {name: field.type for name, field in self.shapes.fields(owner.name).items()}
        return {slot.id: slot.type for slot in self.definitions.function(owner.name).outputs}

    def names_of_parts(self, owner: Type) -> list[str]:
        """What may follow a `.`. An updated input is read from the place that was given for it."""
        return [name for name in (*self.parts_of(owner), *self._derived(owner)) if name not in self.updates_of(owner)]

    def part_of(self, owner: Expr, name: str) -> Expr:
        if name in self._derived(owner.type):
            return self.definitions.column(ColumnId(owner.type.name, name)).called_on(owner)
        return Field(self.parts_of(owner.type)[name], name, owner)

    def _derived(self, owner: Type) -> Iterable[str]:
        return self.shapes.derived(owner.name) if self.is_record(owner) else ()

    def is_record(self, kind: Type) -> bool:
        """And not a procedure's result."""
        return kind.kind == "record" and self.declarations.kinds[kind.name] == "record"

    def holds_character(self, kind: Type) -> bool:
        """Whether it is one, or has one inside it."""
        waiting, seen = [kind], set()
        while waiting:
            leaf = waiting.pop().leaf
            if self.is_record(leaf) and leaf.name not in seen:
                seen.add(leaf.name)
                waiting += self.parts_of(leaf).values()
        return any(self.declarations.bodies[name].flag("character") for name in seen)

    def updates_of(self, result: Type) -> tuple[str, ...]:
        is_result = result.kind == "record" and not self.is_record(result)
        return self.definitions.function(result.name).updates if is_result else ()

    def only_output(self, node: Expr) -> Expr:
        """A result with one output stands for that output, and a list of them for a list of those."""
        kind = node.type
        if kind.leaf.kind != "record" or kind.optional or self.is_record(kind.leaf):
            return node
        if kind.kind == "list":
            if isinstance(node, Each):
                item = self.only_output(node.item)
                return Each(list_of(item.type), node.name, node.source, item, *node.args[2:])
            if isinstance(node, Apply) and node.name == "list":
                items = list(map(self.only_output, node.args))
                return (
                    Apply(list_of(items[0].type), "list", *items) if len({each.type for each in items}) == 1 else node
                )
        names = self.names_of_parts(kind) if kind.kind == "record" else []
        if len(names) != 1:
            return node
        output = self.part_of(node, names[0])
        output.find_span = node.find_span
        return output

    def is_formula_column(self, owner: Type, name: str) -> bool:
        if owner.kind != "row":
            return False
        column = self.shapes.table(owner.name).columns.get(name)
        return column is not None and column.holds_formulas

    def cells_by_name(self, table: str) -> dict[str, Callable[[], Expr]]:
        """A row's plain cells, as a condition or a formula in that row reads them."""
        row = Variable(row_of(table), ROW)
        columns = self.shapes.table(table).columns
        plain = {name: column for name, column in columns.items() if not column.holds_formulas}
        return {name: partial(Field, column.type, name, row) for name, column in plain.items()}
