"""The one dependency cycle in analysis: a cell may name a constant, which calls a formula, which reads a cell."""

from __future__ import annotations

from typing import Protocol

from ..diagnostics import Span
from ..model.expressions import Expr
from ..model.rules import ColumnId, Datum, Function, Slot
from ..model.types import Type
from ..model.values import RecordValue, RowValue, Value
from ..runtime.dice import Dice
from ..source.yaml.tree import Node
from ..syntax.numbers import Range
from .faults import FaultTracker
from .values.terms import DeclaredSlot


class Definitions(Protocol):
    """Each definition is resolved when it is first asked for. One that cannot be raises `Fault`."""

    def function(self, name: str) -> Function:
        """A formula, a constant or a procedure, or whatever a checked `Call` names."""

    def column(self, column: ColumnId) -> Function:
        """A formula column, a derived field, or the limit of a track."""

    def limits(self, record: str) -> dict[str, Function]:
        """The limits of its tracks that move, as `Record.formulas` has them."""

    def limits_of(self, record: RecordValue) -> dict[str, tuple[int | None, int | None]]:
        """What those come to, by track. One that needs a procedure is left to the generated code."""

    def slot(self, declared: DeclaredSlot) -> Slot:
        """A slot with its wording, its limits and its default."""

    def fields(self, record: str) -> tuple[Slot, ...]: ...

    def cell(self, row: RowValue, column: str) -> Datum: ...

    def ranges(self, table: str) -> list[Range | None]:
        """What each row covers. None for a row that is never chosen."""

    def dice(self, table: str) -> Dice:
        """What a table has under `roll`."""

    def evaluate(self, written: Node, wanted: Type, faults: FaultTracker) -> Datum:
        """Checks a constant expression, and gives its value."""

    def fold(self, expression: Expr, span: Span) -> Value:
        """The value of a constant expression that is already checked."""
