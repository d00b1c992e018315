"""How far a track's moving limit can go, so that a blank sheet has a box for every value that it can have."""

from __future__ import annotations

from fractions import Fraction
from math import ceil, floor, inf, isinf
from typing import TypeAlias

from ...model.expressions import Apply, Call, Conditional, Constant, Each, Expr, Field, Literal, unguarded
from ...model.rules import Function, Record, Ruleset, Slot, Table

# Floats, so that an end may be infinite. Rounding does no harm: only small whole numbers get boxes.
_Span: TypeAlias = tuple[float, float]
_ANY: _Span = (-inf, inf)
_LARGEST = 10**9


def reach_of(ruleset: Ruleset, record: Record, track: Slot) -> tuple[int | None, int | None]:
    """The least and the most that it can ever hold. None where that cannot be told."""
    low, high = _Reach(ruleset).of_field(record, track)
    least, most = track.min if isinf(low) else low, track.max if isinf(high) else high
    return None if least is None else ceil(least), None if most is None else floor(most)


def _exactly(value: object) -> _Span:
    return (float(value), float(value)) if isinstance(value, int | Fraction) and -_LARGEST < value < _LARGEST else _ANY


def _covering(spans: list[_Span]) -> _Span:
    return (min(low for low, _ in spans), max(high for _, high in spans)) if spans else _ANY


class _Reach:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._known: dict[str, _Span] = {}

    def of_field(self, record: Record, field: Slot) -> _Span:
        lower, upper = record.limits.get(field.id, (None, None))
        low, highest_low = self._of_formula(lower) if lower else (_exactly(field.min)[0],) * 2
        high = (self._of_formula(upper) if upper else _exactly(field.max))[1]
        # Where the limits cross, the lower holds.
        return low, max(high, highest_low)

    def _of_formula(self, function: Function) -> _Span:
        if function.id not in self._known:
            self._known[function.id] = _ANY  # for one that leads back to itself
            result = function.outputs[0]
            low, high = self._of(function.value) if function.value else _ANY
            self._known[function.id] = max(low, _exactly(result.min)[0]), min(high, _exactly(result.max)[1])
        return self._known[function.id]

    def _of(self, node: Expr) -> _Span:
        match node := unguarded(node):
            case Literal():
                return _exactly(node.value)
            case Constant() | Call() if self._ruleset.functions[node.name].is_bare:
                return self._of_formula(self._ruleset.functions[node.name])
            case Conditional():
                return _covering([self._of(value) for value in node.args[1:]])
            case Field():
                return self._of_part(node)
            case Apply(name="count"):
                return 0, self._most_items(node.args[0])
            case Apply(name="index" | "get") if node.args[0].type.kind == "map":
                return _covering([self._of(each) for each in (node.args[0], *node.args[2:])])
            case Apply():
                return _applied(node.name, [self._of(operand) for operand in node.args])
        return _ANY

    def _of_part(self, node: Field) -> _Span:
        owner = node.args[0].type
        rule, slot = self._ruleset.rules[owner.name], self._ruleset.part(owner, node.name)
        if isinstance(rule, Record) and slot:
            return self.of_field(rule, slot)
        if isinstance(rule, Table) and all(node.name in row.cells for row in rule.rows):
            return _covering([_exactly(row.cells[node.name].value) for row in rule.rows])
        return _ANY

    def _most_items(self, items: Expr) -> float:
        if isinstance(items, Each):
            return self._most_items(items.source)
        slot = self._ruleset.part(items.args[0].type, items.name) if isinstance(items, Field) else None
        if slot and slot.distinct and slot.type.inner.kind == "row":
            return len(self._ruleset.table(slot.type.inner.name).rows)
        return inf


def _applied(operation: str, operands: list[_Span]) -> _Span:
    lows, highs = [low for low, _ in operands], [high for _, high in operands]
    match operation:
        case "add":
            return sum(lows), sum(highs)
        case "subtract":
            return lows[0] - highs[1], highs[0] - lows[1]
        case "negate":
            return -highs[0], -lows[0]
        case "multiply" | "divide" if operation == "multiply" or lows[1] > 0:
            factors = operands[1] if operation == "multiply" else (1 / lows[1], 1 / highs[1])
            products = [a * b if a and b else 0 for a in operands[0] for b in factors]
            return (min(products), max(products)) if max(map(abs, products)) < _LARGEST or inf in products else _ANY
        case "floor" | "ceil" | "round" if not isinf(lows[0]) and not isinf(highs[0]):
            return (ceil if operation == "ceil" else floor)(lows[0]), (floor if operation == "floor" else ceil)(
                highs[0]
            )
        case "min":
            return min(lows), min(highs)
        case "max":
            return max(lows), max(highs)
        case "clamp":
            return lows[1], highs[2]
    return _ANY
