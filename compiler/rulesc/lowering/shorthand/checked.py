"""The check of a value that a step puts in a field."""

from __future__ import annotations

from typing import Self

from ...model.expressions import Apply, Expr
from ...model.rules import Slot
from ...program.primitives import Primitive


class Checked(Apply):
    """Gives its operand, or refuses the call if that is outside the limits of `field`, which is one of `record`."""

    __slots__ = ("field", "record")

    def __init__(self, record: str, field: Slot, value: Expr) -> None:
        super().__init__(value.type, Primitive.CHECKED, value)
        self.record, self.field = record, field

    def _rebuilt(self, args: tuple[Expr, ...]) -> Self:
        return type(self)(self.record, self.field, *args)


def unchecked(value: Expr) -> Expr:
    return value.args[0] if isinstance(value, Checked) else value
