"""Constant folding: evaluates at compile time, from the same table of operations that the generated code follows."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias, assert_never

from ...diagnostics import Fault, Span
from ...model.expressions import (
    Apply,
    Build,
    Call,
    Compare,
    Conditional,
    Constant,
    Crossing,
    Deal,
    Each,
    Expr,
    Faces,
    Field,
    Known,
    Literal,
    Lookup,
    PerRow,
    Pick,
    Roll,
    Rows,
    Sentence,
    Throw,
    Variable,
    typed_fraction,
)
from ...model.rules import ROW, Slot
from ...model.types import Type
from ...model.values import (
    RecordValue,
    RowValue,
    Value,
    as_a,
    as_list,
    as_number,
    as_written,
    is_list,
    is_map,
    without_repeats,
)
from ...operations import FOLDING, OPERATIONS
from ...runtime.dice import pool_of
from ...runtime.errors import LimitError, RuleError
from ...runtime.numbers import Exact, bounded
from ...runtime.values import FrozenMap
from ...syntax.numbers import write_number
from ..definitions import Definitions
from ..tables.shapes import Shapes
from ..values.bounds import first_out_of_bounds, first_past_its_limit
from ..wordings import Wordings

# For a whole ruleset: some ten seconds of this evaluator.
_BUDGET = 8_000_000
Bindings: TypeAlias = dict[str, Value]


def _too_much_work() -> LimitError:
    return LimitError(f"the ruleset's constants take more than {_BUDGET:,} operations")


class ConstantFolder:
    def __init__(self, shapes: Shapes, definitions: Definitions, wordings: Wordings) -> None:
        self._shapes = shapes
        self._definitions = definitions
        self._wordings = wordings
        self._left = _BUDGET

    def fold(self, expression: Expr, span: Span, variables: Bindings) -> Value:
        if self._left < 0:
            raise Fault  # running out of the budget is reported once
        try:
            value = self._value(expression, variables)
            self._pay_for(value)
            if expression.type.is_numeric and value is not None:
                return bounded(as_number(value), FOLDING)
            return value
        except RuleError as problem:
            reason = str(problem).removeprefix(f"{FOLDING}: ")
            code = "limit" if isinstance(problem, LimitError) else "no-value"
            raise Fault.at(code, f"this cannot be worked out: {reason}", span) from None

    def _value(self, node: Expr, variables: Bindings) -> Value:
        self._left -= 1
        if self._left < 0:
            raise _too_much_work()
        match node:
            case Literal():
                return node.value
            case Variable():
                return variables[node.name]
            case Apply(name="and"):
                return all(self._value(arg, variables) for arg in node.args)
            case Apply(name="or"):
                return any(self._value(arg, variables) for arg in node.args)
            case Apply():
                return typed_fraction(node) or self._apply(node.name, self._operands(node, variables))
            case Conditional():
                condition, then, otherwise = node.args
                return self._value(then if self._value(condition, variables) else otherwise, variables)
            case Compare():
                return self._chain(node, variables)
            case Each():
                return self._each(node, variables)
            case PerRow():
                return self._value(node.args[as_a(RowValue, variables[ROW]).position], variables)
            case Constant():
                constant = self._definitions.function(node.name).constant
                assert constant
                return constant.value
            case Rows():
                return self._shapes.table(node.name).values
            case Known():
                return self._value(node.args[0], variables)
            case Field():
                return self._field(self._value(node.args[0], variables), node.name)
            case Lookup():
                return self._lookup(node.name, as_number(self._value(node.args[0], variables)))
            case Crossing():
                return self._crossing(node.name, *self._operands(node, variables))
            case Throw():
                count, sides = self._operands(node, variables)
                pool = node.pool._replace(size=as_a(int, count))
                if isinstance(pool.sides, int):
                    pool = pool._replace(sides=as_a(int, sides))
                return pool_of(FOLDING, pool.size, pool.sides, pool.modifiers)
            case Build():
                given = dict(zip(node.labels, self._operands(node, variables)))
                return self._record(node.type, given)
            case Call():
                given = dict(zip(node.labels, self._operands(node, variables)))
                function = self._definitions.function(node.name)
                assert function.value
                return self._value(function.value, self._bind(function.inputs, given))
            case Roll() | Faces() | Deal() | Pick() | Sentence():
                raise AssertionError("what rolls dice is never taken for a constant")
            case _:
                assert_never(node)

    def _operands(self, node: Expr, variables: Bindings) -> list[Value]:
        return [self._value(arg, variables) for arg in node.args]

    def _apply(self, operation: str, args: list[Value]) -> Value:
        result = OPERATIONS[operation].value(*args)
        for value in (result, *args):
            self._pay_for(value)
        return result

    def _each(self, node: Each, variables: Bindings) -> Value:
        items = []
        for item in as_list(self._value(node.source, variables)):
            inner = {**variables, node.name: item}
            if node.condition is None or self._value(node.condition, inner):
                items.append(self._value(node.item, inner))
        return tuple(items)

    def _chain(self, node: Compare, variables: Bindings) -> bool:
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
        if isinstance(value, RecordValue):
            parts = tuple(value.fields.values())
        elif is_map(value):
            parts = tuple(value.values())
        elif is_list(value):
            parts = value
        else:
            return
        self._left -= 1 + len(parts) // 10
        if self._left < 0:
            raise _too_much_work()
        if parts and not isinstance(parts[-1], int | Fraction):
            for part in parts:
                self._pay_for(part)

    def _lookup(self, table: str, number: Exact) -> RowValue:
        ranges = self._definitions.ranges(table)
        self._left -= len(ranges) // 4
        for row, covered in zip(self._shapes.table(table).rows, ranges):
            if covered and covered.holds(number):
                return row.value
        raise RuleError(f"table `{table}` has no row for {write_number(number)}")

    def _crossing(self, table: str, down: Value, across: Value) -> Value:
        shape = self._shapes.two_way(table)
        row, column = shape.down.position_of(down), shape.across.position_of(across)
        if row is None or column is None:
            raise RuleError(f"table `{table}` has no cell for {as_written(down)} and {as_written(across)}")
        return self._definitions.cell(RowValue(row, table, shape.down.ids[row]), shape.across.ids[column]).value

    def _field(self, owner: Value, name: str) -> Value:
        if isinstance(owner, RecordValue):
            return owner.fields[name]
        assert isinstance(owner, RowValue)
        if name == "name":
            return self._wordings.name(self._shapes.table(owner.table).rows[owner.position].body, owner.id)
        if name == "text":
            raise RuleError("a row's `text` is prose, and cannot be a constant")
        return self._definitions.cell(owner, name).value

    def _record(self, kind: Type, given: Bindings) -> RecordValue:
        slots = self._definitions.fields(kind.name)
        given |= {slot.id: without_repeats(given[slot.id]) for slot in slots if slot.distinct and slot.id in given}
        record = RecordValue(kind.name, FrozenMap(self._bind(slots, given)))
        if found := first_past_its_limit(self._definitions, record):
            raise RuleError(found.message)
        return record

    def _bind(self, slots: Sequence[Slot], given: Bindings) -> Bindings:
        """A value for each slot, within its limits: what is given, or else its default."""
        values = {}
        for slot in slots:
            value = given.get(slot.id, slot.default.value if slot.default else None)
            self._pay_for(value)
            # A record's own formulas are what checks it.
            if slot.id != ROW and (found := first_out_of_bounds(self._definitions, slot, value)):
                raise RuleError(found.message)
            values[slot.id] = value
        return values
