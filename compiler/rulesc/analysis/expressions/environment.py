"""What the names in an expression may refer to, beside its variables."""

from __future__ import annotations

from typing import NamedTuple

from ...model.expressions import Expr, Field, Literal, Lookup, Roll, Variable
from ...model.rules import ROW, Function
from ...model.types import DICE, INT, TEXT, Type, row_of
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
        """What may follow a `.` after a row, a record or a procedure's result."""
        if owner.kind == "row":
            cells = {name: column.type for name, column in self.shapes.table(owner.name).columns.items()}
            return cells | {"name": TEXT, "text": TEXT}
        if self.declarations.kinds[owner.name] == "record":
            return {name: field.type for name, field in self.shapes.fields(owner.name).items()}
        return {slot.id: slot.type for slot in self.definitions.function(owner.name).outputs}

    def is_formula_column(self, owner: Type, name: str) -> bool:
        if owner.kind != "row":
            return False
        column = self.shapes.table(owner.name).columns.get(name)
        return column is not None and column.holds_formulas

    def cells_by_name(self, table: str) -> dict[str, Expr]:
        """A row's plain cells, as a condition or a formula in that row reads them."""
        row = Variable(row_of(table), ROW)
        columns = self.shapes.table(table).columns
        return {name: Field(column.type, name, row) for name, column in columns.items() if not column.holds_formulas}
