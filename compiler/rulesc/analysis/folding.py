"""Works out constants at compile time, from the same table of operations that gives their Python."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from ..diagnostics import Fault, Span
from ..model.expressions import (
    Apply,
    Build,
    Call,
    Compare,
    Conditional,
    Constant,
    Each,
    Expr,
    Field,
    Known,
    Literal,
    Lookup,
    PerRow,
    Rows,
    Throw,
    Variable,
)
from ..model.rules import ROW, Slot
from ..model.values import RecordValue, RowValue, Value
from ..operations import OPERATIONS
from ..operations.arithmetic import FOLDING
from ..runtime.dice import pool_of
from ..runtime.errors import LimitError, RuleError
from ..runtime.numbers import bounded
from ..runtime.values import FrozenMap
from ..syntax.numbers import write_number
from .context import Context
from .slots import bounds_faults

# For a whole ruleset: some ten seconds of this evaluator.
_BUDGET = 8_000_000
Variables = dict[str, Value]


def _too_much_work() -> LimitError:
    return LimitError(f"the ruleset's constants take more than {_BUDGET:,} operations")


class Folder:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._left = _BUDGET

    def fold(self, expression: Expr, span: Span, variables: Variables) -> Value:
        if self._left < 0:
            raise Fault
        try:
            value = self._value(expression, variables)
            self._pay_for(value)
            return bounded(value, FOLDING) if expression.type.is_numeric and value is not None else value
        except RuleError as problem:
            reason = str(problem).removeprefix(f"{FOLDING}: ")
            code = "limit" if isinstance(problem, LimitError) else "no-value"
            raise Fault.at(code, f"this cannot be worked out: {reason}", span) from None

    def _value(self, node: Expr, variables: Variables) -> Value:
        self._left -= 1
        if self._left < 0:
            raise _too_much_work()
        context = self._context
        match node:
            case Literal():
                return node.value
            case Variable():
                return variables[node.name]
            case Apply(name="and" | "or"):
                return (all if node.name == "and" else any)(self._value(arg, variables) for arg in node.args)
            case Conditional():
                return self._value(node.args[1 if self._value(node.args[0], variables) else 2], variables)
            case Compare():
                return self._chain(node, variables)
            case Each():
                inner = ({**variables, node.name: item} for item in self._value(node.source, variables))
                return tuple(
                    self._value(node.item, scope)
                    for scope in inner
                    if not node.condition or self._value(node.condition, scope)
                )
            case PerRow():
                return self._value(node.args[variables[ROW].position], variables)
            case Constant():
                constant = context.function(node.name).constant
                return constant and constant.value
            case Rows():
                return tuple(context.shape(node.name).values.values())
        return self._of_operands(node, [self._value(arg, variables) for arg in node.args])

    def _chain(self, node: Compare, variables: Variables) -> bool:
        left = self._value(node.args[0], variables)
        for name, operand in zip(node.labels, node.args[1:]):
            right = self._value(operand, variables)
            self._pay_for(right)
            if not OPERATIONS[name].value(left, right):
                return False
            left = right
        return True

    def _pay_for(self, value: Value) -> None:
        """For going through all of a value, or for making one that something else may then go through."""
        if isinstance(value, tuple | dict) and not isinstance(value, RowValue):
            self._left -= 1 + len(value) // 10
            if self._left < 0:
                raise _too_much_work()
            parts = list(value.values()) if isinstance(value, dict) else value
            if parts and not isinstance(parts[-1], int | Fraction):
                for part in parts:
                    self._pay_for(part)

    def _of_operands(self, node: Expr, args: list[Any]) -> Value:
        context = self._context
        match node:
            case Apply():
                result = OPERATIONS[node.name].value(*args)
                for value in (result, *args):
                    self._pay_for(value)
                return result
            case Known():
                return args[0]
            case Field():
                return self._field(args[0], node.name)
            case Lookup():
                self._left -= len(ranges := context.ranges(node.name)) // 4
                for row, covered in zip(context.shape(node.name).values.values(), ranges):
                    if covered and covered.holds(args[0]):
                        return row
                raise RuleError(f"table `{node.name}` has no row for {write_number(args[0])}")
            case Throw():
                sides = args[1] if isinstance(node.pool.sides, int) else node.pool.sides
                return pool_of(FOLDING, *node.pool._replace(size=args[0], sides=sides))
            case Build():
                slots = [context.slot(spec) for spec in context.fields(node.type.name).values()]
                return RecordValue(node.type.name, FrozenMap(self._filled(slots, dict(zip(node.labels, args)))))
        assert isinstance(node, Call)
        function = context.function(node.name)
        assert function.value
        return self._value(function.value, self._filled(list(function.inputs), dict(zip(node.labels, args))))

    def _field(self, owner: RowValue | RecordValue, name: str) -> Value:
        if isinstance(owner, RecordValue):
            return owner.fields[name]
        context = self._context
        if name == "name":
            return context.row_name(owner)
        if name == "text":
            raise RuleError("a row's `text` is prose, and cannot be a constant")
        return context.cell(owner, name).value

    def _filled(self, slots: list[Slot], given: Variables) -> Variables:
        values = {slot.id: given.get(slot.id, slot.default and slot.default.value) for slot in slots}
        for slot in slots:
            self._pay_for(values[slot.id])
            for _, _, fault in bounds_faults(self._context, slot, values[slot.id]):
                raise RuleError(fault)
        return values
