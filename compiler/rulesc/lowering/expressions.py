"""The one lowering of expressions, which plain calls, odds and explanations all use."""

from __future__ import annotations

from fractions import Fraction
from typing import assert_never

from ..model.expressions import (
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
)
from ..model.rules import Record
from ..model.types import NOTHING, Type, record_of
from ..model.uses import reachable
from ..model.values import RowValue, Value, Wording
from ..program.expressions import (
    EXACT,
    AllRows,
    Arguments,
    Cell,
    CellAt,
    Choice,
    Comparison,
    Comprehension,
    Datum,
    Expression,
    FieldOf,
    ForField,
    Invocation,
    Local,
    Message,
    NamedConstant,
    NewPool,
    NewRecord,
    OutputAt,
    ResultFrom,
    RowFor,
    Whole,
    operation,
)
from ..program.primitives import Primitive
from ..runtime.dice import Dice, parts_of
from ..runtime.limits import MOST_ITEMS
from ..wording.messages import result_template
from ..wording.runtime_labels import record_labels
from . import flat
from .arithmetic import applied, rounded_upward
from .conventions import Conventions
from .costs import KEPT, Estimate, price_of_walking, walked_by
from .questions import asking
from .scaled import Scaled, aligned, exact, natural_scale, number
from .shorthand.ask import Asking
from .shorthand.checked import Checked

# Going through a list no longer than this costs less than paying for it would.
_SHORT_LIST = 10


class Expressions:
    """Lowers the expressions of one function. It changes nothing, so a pass may try it to learn a value's scale."""

    def __init__(self, conventions: Conventions, variables: flat.Variables, estimate: Estimate) -> None:
        self.conventions = conventions
        self.estimate = estimate
        self._ruleset = conventions.ruleset
        self._variables = variables
        # The number variables that are held as whole numerators.
        self.scales: dict[str, int] = {}

    def local(self, variable: Variable) -> Local:
        scale = self.scales.get(variable.name, natural_scale(variable.type))
        return Local(variable.name, variable.type, scale, variable.name in self._variables.made_up)

    def value(self, node: Expr) -> Expression:
        """In the form in which a value is kept or passed on."""
        return exact(self.scaled(node))

    def scaled(self, node: Expr) -> Scaled:
        match node:
            case Variable():
                return self._variable(node)
            case Literal():
                return known_value(node.value, node.type)
            case Constant():
                return self._constant(node)
            case Rows():
                return Scaled(AllRows(node.name))
            case Field():
                return self._field(node)
            case Lookup():
                return Scaled(RowFor(node.name, self.value(node.args[0])))
            case Crossing():
                return Scaled(CellAt(node.name, *map(self.value, node.args)), natural_scale(node.type))
            case Apply():
                return self._operation(node)
            case Compare():
                return Scaled(self._comparison(node))
            case Known():
                inner = self.scaled(node.args[0])
                return Scaled(operation(Primitive.KNOWN, inner.expression), inner.scale)
            case Conditional():
                return self._conditional(node)
            case Each():
                return Scaled(self._each(node))
            case Build():
                return Scaled(self._build(node))
            case Call():
                return self._call(node)
            case Throw():
                sides = self.value(node.args[1]) if isinstance(node.pool.sides, int) else None
                return Scaled(NewPool(node.pool, self.value(node.args[0]), sides))
            case Roll():
                dice = node.args[0]
                is_one_pool = (
                    isinstance(dice, Literal) and isinstance(dice.value, Dice) and len(parts_of(dice.value)) == 1
                )
                return Scaled(operation(Primitive.ROLL, self.value(dice)), is_small=is_one_pool)
            case Faces():
                return Scaled(operation(Primitive.FACES, self.value(node.args[0])))
            case Deal():
                return self._deal(node)
            case Sentence():
                return Scaled(self._sentence(node))
            case PerRow() | Pick():
                raise AssertionError("`flat` turns a formula column and random results into steps")
        assert_never(node)

    def _deal(self, node: Deal) -> Scaled:
        items = self.value(node.args[0])
        if len(node.args) == 1:
            return Scaled(operation(Primitive.DRAW, items), natural_scale(node.type))
        if node.weights:
            return Scaled(operation(Primitive.DEAL_BY_WEIGHT, items, *map(self.value, node.args[1:])))
        return Scaled(operation(Primitive.DEAL, self.paid_for(items, node.args[0]), self.value(node.args[1])))

    def _sentence(self, node: Sentence) -> Expression:
        voices = self.conventions.voices
        wording = {voice.language: result_template(voice, self._variables.function, node) for voice in voices}
        values = tuple(self.paid_for(self.value(arg), arg) for arg in node.args)
        return Message(Wording(wording), values, record_labels(voices, node.args), is_result=True)

    def _variable(self, node: Variable) -> Scaled:
        local = self.local(node)
        slot = self.estimate.steady_inputs.get(node.name)
        has_limits = slot is not None and slot.min is not None and slot.max is not None
        return Scaled(local, local.scale, is_small=has_limits and node.type.kind == "int")

    def _constant(self, node: Constant) -> Scaled:
        constant = self._ruleset.functions[node.name].constant
        assert constant
        if node.type.leaf.kind == "number":
            return known_value(constant.value, node.type)
        return known_value(constant.value, node.type)._replace(expression=NamedConstant(node.name))

    def _field(self, node: Field) -> Scaled:
        owner = node.args[0]
        lowered = self.value(owner)
        if isinstance(lowered, ResultFrom):
            ids = [slot.id for slot in self._ruleset.parts_of(owner.type)]
            return Scaled(OutputAt(lowered.outputs, ids.index(node.name)))
        if owner.type.kind == "record":
            return Scaled(FieldOf(lowered, node.name, node.type), natural_scale(node.type))
        if self._ruleset.part(owner.type, node.name) is None:
            return Scaled(operation(Primitive.ROW_NAME if node.name == "name" else Primitive.ROW_TEXT, lowered))
        scale = self.conventions.cell_scales.get((owner.type.name, node.name), 1)
        known = None
        if isinstance(owner, Literal) and isinstance(owner.value, RowValue) and node.type.is_numeric:
            cell = self._ruleset.row(owner.value).cells[node.name].value
            if isinstance(cell, int | Fraction) and scale != EXACT:
                known = int(cell * scale)
        return Scaled(Cell(lowered, owner.type.name, node.name), scale, known, is_small=True)

    def paid_for(self, value: Expression, node: Expr, price: int = 1) -> Expression:
        """`value`, which is `node` lowered, once the work of going through all of it is paid for."""
        costs, kind = self.estimate.costs, node.type
        if not self.estimate.is_metered:
            return value
        if costs.holds_lists(kind) or (kind.kind == "list" and kind.optional):
            return operation(Primitive.PAY_FOR_WHOLE, value, Whole(1))
        if kind.kind != "list":
            return value  # its size is fixed, and is in the estimate
        item_size = costs.size(kind.inner) or 1
        # A list that has just been made has paid for each item already.
        if item_size == price == 1 and (isinstance(node, Each) or self.estimate.length(node) <= _SHORT_LIST):
            return value
        return operation(Primitive.PAY_FOR_EACH, value, Whole(price * item_size))

    def _kept(self, value: Expression, node: Expr) -> Expression:
        """An item of a new list. One with lists in it pays at once for its memory, and in advance for being read."""
        if not self.estimate.is_metered or self.estimate.costs.size(node.type) is not None:
            return value
        return operation(Primitive.PAY_FOR_WHOLE, value, Whole(1), Whole(KEPT))

    def _operands(self, node: Apply | Compare) -> list[Scaled]:
        walked, price = walked_by(node), price_of_walking(node)
        return [
            Scaled(self.paid_for(self.value(arg), arg, price)) if arg in walked else self.scaled(arg)
            for arg in node.args
        ]

    def _operation(self, node: Apply) -> Scaled:
        if isinstance(node, Checked):
            return Scaled(ForField(self.handed_on(node.args[0]), node.record, node.field), natural_scale(node.type))
        if isinstance(node, Asking):
            paid = self.paid_for(self.value(node.offer[0]), node.offer[0], price_of_walking(node))
            return Scaled(asking(self.conventions, node, paid, self.value), natural_scale(node.type))
        if node.name == "range":
            items = self.items(node)
            return Scaled(operation(Primitive.PAY_FOR_EACH, items, Whole(1)) if self.estimate.is_metered else items)
        operands = self._operands(node)
        if node.name == "unique" and self._holds_translations(node.type):
            return Scaled(operation(Primitive.UNIQUE_UNTRANSLATED, *map(exact, operands)))
        if node.name == "sum" and node.type.kind == "number" and self.estimate.is_metered:
            return Scaled(operation(Primitive.PAID_SUM, *map(exact, operands)), EXACT)
        if node.name == "round" and self._is_never_negative(node.args[0]):
            return rounded_upward(*operands)
        if node.name == "list" and self.estimate.costs.holds_lists(node.type):
            operands = [Scaled(self._kept(exact(operand), arg)) for operand, arg in zip(operands, node.args)]
        return applied(node.name, operands, node.type)

    def _is_never_negative(self, node: Expr) -> bool:
        if isinstance(node, Apply) and node.name in ("add", "multiply", "divide"):
            return all(map(self._is_never_negative, node.args))
        low, _ = self.estimate.limits(node)
        return low is not None and low >= 0

    def items(self, node: Expr) -> Expression:
        """What a loop goes through. It pays by the round, so a range that it may leave early is not paid for."""
        if not isinstance(node, Apply) or node.name != "range":
            return self.value(node)
        first, last = map(self.scaled, node.args)
        if first.known is None or last.known is None or last.known - first.known >= MOST_ITEMS:
            return operation("range", first.expression, last.expression)
        end = (
            Whole(last.known + 1) if isinstance(last.expression, Whole) else operation("add", last.expression, Whole(1))
        )
        return operation(Primitive.SHORT_RANGE, first.expression, end)

    def _comparison(self, node: Compare) -> Comparison:
        operands, types = self._operands(node), tuple(arg.type for arg in node.args)
        if all(kind.is_numeric and not kind.optional for kind in types):
            return Comparison(node.labels, tuple(value.expression for value in aligned(operands)[0]), types)
        values = tuple(map(exact, operands))
        if all(map(self._holds_translations, types)):
            values = tuple(operation(Primitive.UNTRANSLATED, value) for value in values)
        return Comparison(node.labels, values, types)

    def _holds_translations(self, kind: Type) -> bool:
        def leaves(record: str) -> list[Type]:
            return [slot.type.leaf for slot in self._ruleset.parts_of(record_of(record))]

        if kind.leaf.kind != "record" or len(self._ruleset.languages) == 1:
            return False
        records = reachable(
            lambda name: [leaf.name for leaf in leaves(name) if leaf.kind == "record"], [kind.leaf.name]
        )
        return any(leaf.kind == "text" for name in records for leaf in leaves(name))

    def _conditional(self, node: Conditional) -> Scaled:
        condition, first, second = map(self.scaled, node.args)
        if node.type.is_numeric and not node.type.optional:
            (first, second), scale = aligned([first, second])
            return Scaled(Choice(condition.expression, first.expression, second.expression), scale)
        return Scaled(Choice(condition.expression, exact(first), exact(second)), natural_scale(node.type))

    def _each(self, node: Each) -> Expression:
        source = self.value(node.source)
        if node.source.type.inner == NOTHING:
            return source  # it is always empty, and its variable would have no type
        if self.estimate.is_metered:
            source = operation(Primitive.PAY_FOR_EACH, source, Whole(self.estimate.of_item(node)))
        # Its variable hides any other of that name, whose scale it does not share.
        outer = self.scales
        self.scales = {name: scale for name, scale in outer.items() if name != node.name}
        variable = self.local(Variable(node.source.type.inner, node.name))
        condition = self.value(node.condition) if node.condition else None
        made = Comprehension(variable, source, self._kept(self.value(node.item), node.item), condition)
        self.scales = outer
        return made

    def _build(self, node: Build) -> Expression:
        if not isinstance(self._ruleset.rules[node.type.name], Record):
            return NewRecord(node.type.name, tuple(zip(node.labels, map(self.value, node.args))))
        # A record checks all that it is given, so that is paid for first.
        fields = (self.paid_for(self.handed_on(arg), arg) for arg in node.args)
        return NewRecord(node.type.name, tuple(zip(node.labels, fields)))

    def handed_on(self, node: Expr) -> Expression:
        """A value for an input or a field. In a rule that may run long, a number could grow at each turn."""
        is_computed = isinstance(node, Apply | Call | Conditional)
        if self.estimate.is_metered and is_computed and node.type.is_numeric and not node.type.optional:
            return operation(Primitive.BOUNDED, self.value(node))
        return self.value(node)

    def arguments(self, node: Call) -> Arguments:
        """In the order of the callee's inputs, unless that would change the order of their dice."""
        callee = self._ruleset.functions[node.name]
        values = {name: self.handed_on(arg) for name, arg in zip(node.labels, node.args)}
        for slot in callee.inputs:
            if slot.id not in values and slot.default:
                values[slot.id] = exact(known_value(slot.default.value, slot.type))
        order = [slot.id for slot in callee.inputs]
        rolling = [name for name, arg in zip(node.labels, node.args) if arg.effects]
        if rolling != sorted(rolling, key=order.index):
            order = list(values)
        return Arguments(tuple(order), tuple(values[name] for name in order))

    def _call(self, node: Call) -> Scaled:
        call = Invocation(node.name, self.arguments(node))
        if self.conventions.signatures[node.name].gives_outputs:
            return Scaled(ResultFrom(node.name, call))
        return Scaled(call, natural_scale(node.type))


def known_value(value: Value, kind: Type) -> Scaled:
    if kind.is_numeric and isinstance(value, int | Fraction):
        return number(value)
    return Scaled(Datum(value, kind), natural_scale(kind))
