"""Expressions as the code that builds their phrases. They hold no dice by now, so any part can be looked at again."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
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
    is_fixed,
    unguarded,
    variables_in,
)
from ..model.types import BOOL, INT, NONE, NOTHING
from ..model.values import as_number
from ..operations import OPERATIONS
from ..program.expressions import Choice, Comprehension, Datum, Expression, Key, Label, PartName, Worded, operation
from ..program.primitives import Primitive
from ..runtime.phrases import LARGEST_INLINED
from .expressions import Expressions
from .labels import COUNTED, label_of

# Deeper than this, only a value is given. Each level may work out all that is below it once more.
_DEEPEST = 30
_ARITHMETIC = {
    "add": Primitive.PHRASE_ADD,
    "subtract": Primitive.PHRASE_SUBTRACT,
    "multiply": Primitive.PHRASE_MULTIPLY,
    "divide": Primitive.PHRASE_DIVIDE,
}
_LIMITS = {"min": "capped", "max": "floored"}
NO_LABEL = Datum(None, NONE)


class Working:
    def __init__(self, expressions: Expressions, case_numbers: set[str]) -> None:
        self._expressions = expressions
        self._value = expressions.value
        self._voices = expressions.conventions.voices
        self._ruleset = expressions.conventions.ruleset
        self._case_numbers = case_numbers
        self._depth = 0
        # The variable of the comprehension whose items are being worded.
        self._item: str | None = None

    def phrase(self, node: Expr) -> Expression:
        if self._depth > _DEEPEST:
            return self._value_alone(node)
        self._depth += 1
        phrase = self._phrase(node)
        self._depth -= 1
        return phrase

    def _phrase(self, node: Expr) -> Expression:
        match node:
            case Variable() if node.name == self._item:
                return operation(Primitive.PHRASE_OF_ITEM, self._value(node))
            case Variable():
                return operation(Primitive.PHRASE_OF_VARIABLE, Key(node.name))
            case Literal():
                return operation(Primitive.FIGURE, self._value(node))
            case Constant():
                label = label_of(self._voices, self._ruleset.functions[node.name].outputs[0])
                return operation(Primitive.FIGURE, self._value(node), label)
            case Rows():
                return operation(Primitive.FIGURE, self._value(node), Label(self._ruleset.rules[node.name].header.name))
            case Field() if self._ruleset.part(node.args[0].type, node.name):
                owner = node.args[0]
                return operation(Primitive.PHRASE_OF_PART, self.phrase(owner), PartName(owner.type, node.name))
            case Lookup():
                return operation(Primitive.LOOKED_UP, self._value(node), self.phrase(node.args[0]))
            case Crossing():
                across = self._ruleset.table(node.name).across
                assert across
                label = label_of(self._voices, across.cell)
                return operation(Primitive.CROSSED, self._value(node), label, *map(self.phrase, node.args))
            case Known():
                return self._phrase(node.args[0])
            case Compare() | Apply(name="and" | "or" | "not"):
                return self._condition(node)
            case Apply():
                return self._operation(node)
            case Conditional():
                condition, first, second = node.args
                chosen = operation(Primitive.BECAUSE, self.phrase(first), self._fact(condition, True))
                other = operation(Primitive.BECAUSE, self.phrase(second), self._fact(condition, False))
                return Choice(self._value(condition), chosen, other)
            case Build():
                parts: list[Expression] = []
                for name, arg in zip(node.labels, node.args):
                    parts += [PartName(node.type, name), self.phrase(arg)]
                return operation(Primitive.BUILT, self._value(node), *parts)
            case Each():
                return self._each(node, lambda: self.phrase(node.item))
            case Throw():
                return self._listed(node, [arg for arg in node.args if not isinstance(arg, Literal)])
            case Call():
                callee = self._ruleset.functions[node.name]
                return self._value_alone(node, label_of(self._voices, callee.outputs[0]) if callee.value else NO_LABEL)
            case Field():
                return self._value_alone(node)
            case Roll() | Faces() | Deal() | PerRow() | Pick() | Sentence():
                raise AssertionError("these are steps of their own by now")
        assert_never(node)

    def stock(self, deal: Deal) -> list[Expression]:
        """What is drawn from and, unless that is written in the rule, how many are drawn."""
        items, *count = deal.args[:2]
        is_range = isinstance(items, Apply) and items.name == "range"
        source = self._worded("numbers", items, *items.args) if is_range else self.phrase(items)
        return [source, *(self.phrase(number) for number in count if not is_fixed(number))]

    def _value_alone(self, node: Expr, label: Expression = NO_LABEL) -> Expression:
        return operation(Primitive.FIGURE, self._value(node), label, *self._behind(node))

    def _behind(self, node: Expr) -> list[Expression]:
        paths = dict(_paths_in(node, set()))
        return [self._phrase(path) for path in paths.values()]

    def _worded(self, form: str, node: Expr, *parts: Expr) -> Worded:
        return Worded(form, (self._value(node), *map(self.phrase, parts)))

    def _operation(self, node: Apply) -> Expression:
        name, args = node.name, node.args
        if name in _ARITHMETIC:
            return operation(_ARITHMETIC[name], *map(self.phrase, args))
        if name in ("item", "entry", "get"):
            picked = operation(Primitive.PICKED, self._value(node), *map(self.phrase, args[:2]))
            if name != "get" or is_fixed(args[2]):
                return picked
            is_there = Compare(BOOL, ("in",), args[1], args[0])
            otherwise = operation(Primitive.BECAUSE, self.phrase(args[2]), self._unsaid(is_there, Datum(False, BOOL)))
            return Choice(self._value(is_there), picked, otherwise)
        if name == "list" and len(args) <= LARGEST_INLINED:
            return self._listed(node, args)
        if name == "shift":
            row, places, _ = args
            if isinstance(places, Literal) and as_number(places.value) < 0:
                return self._worded("shift_back", node, row, Literal(INT, -as_number(places.value)))
            return self._worded(name, node, row, places)
        if name == "join":
            return operation(Primitive.JOINED_LISTS, self._value(node), *map(self.phrase, args))
        if name == "sum":
            return operation(Primitive.SUMMED, self._worded(name, node, *args))
        if name == "count" and isinstance(args[0], Each) and args[0].condition:
            return self._counted(node, args[0], args[0].condition)
        if name in ("list", "range", "unique") or OPERATIONS[name].reads == "same":
            return self._value_alone(node)
        if name in _LIMITS and len(args) == 2 and node.type.is_numeric:
            value, limit = args[::-1] if is_fixed(args[0]) else args
            if is_fixed(limit) and not is_fixed(value):
                return operation(Primitive.LIMITED, self._worded(_LIMITS[name], node, value, limit))
            # Neither is the rule's own, so the one that lost is shown too.
            if isinstance(unguarded(value), Apply):
                return self._worded(_LIMITS[name], node, value, limit)
            return self._worded(f"{name}_of_two", node, *args)
        if OPERATIONS[name].reads == "tail" and node.type.is_numeric:
            return operation(Primitive.LIMITED, self._worded(name, node, *args))
        return self._worded(name, node, *args)

    # Lists.

    def _listed(self, node: Expr, items: Sequence[Expr]) -> Expression:
        return operation(Primitive.LISTED, self._value(node), operation("list", *map(self.phrase, items)))

    def _each(self, node: Each, phrase_of_item: Callable[[], Expression]) -> Expression:
        """A short list has a phrase for each item, unless it is inside another."""
        alone = self._value_alone(node)
        if self._item or node.source.type.inner == NOTHING:
            return alone
        variable = self._expressions.local(Variable(node.source.type.inner, node.name))
        self._item = node.name
        item = phrase_of_item()
        self._item = None
        condition = self._value(node.condition) if node.condition else None
        items = Comprehension(variable, self._value(node.source), item, condition)
        is_short = Compare(BOOL, ("at_most",), Apply(INT, "count", node.source), Literal(INT, LARGEST_INLINED))
        listed = operation(Primitive.LISTED, self._value(node), items, *self._behind(node))
        return Choice(self._value(is_short), listed, alone)

    def _counted(self, node: Apply, each: Each, test: Expr) -> Expression:
        """A pool's successes have their own wording. Any other count lists what was found of each item counted."""
        if isinstance(test, Compare) and len(test.args) == 2 and test.labels[0] in COUNTED:
            item, bound = test.args
            is_simple = is_fixed(bound) or (isinstance(bound, Variable) and bound.name != each.name)
            if isinstance(item, Variable) and item.name == each.name and is_simple:
                return self._worded(f"count_{test.labels[0]}", node, each.source, bound)
        return Worded("count_found", (self._value(node), self._each(each, lambda: self._fact(test, True))))

    # Conditions. Each is put as it turned out, so that what is printed is always true.

    def _condition(self, node: Expr) -> Expression:
        if isinstance(node, Compare) and len(node.args) == 2:
            return self._comparison(node, self._value(node))
        if isinstance(node, Apply) and node.name == "not":
            return operation(Primitive.FOUND, self._value(node), self.phrase(node.args[0]))
        return Choice(self._value(node), self._fact(node, True), self._fact(node, False))

    def _fact(self, node: Expr, holds: bool) -> Expression:
        """For a condition that is known to hold, or not to."""
        outcome = Datum(holds, BOOL)
        if self._depth > _DEEPEST or len(node.args) > _DEEPEST:
            return self._unsaid(node, outcome)
        if isinstance(node, Compare) and len(node.args) == 2:
            return self._comparison(node, outcome)
        if isinstance(node, Compare):
            links = (Compare(BOOL, (name,), a, b) for name, a, b in zip(node.labels, node.args, node.args[1:]))
            node = Apply(BOOL, "and", *links)
        if not isinstance(node, Apply) or node.name not in ("and", "or", "not"):
            return self.phrase(node)
        self._depth += 1
        facts = [self._fact(arg, not holds if node.name == "not" else holds) for arg in node.args]
        self._depth -= 1
        if node.name == "not" or (node.name == "and") == holds:
            return operation(Primitive.FOUND, outcome, *facts)
        # The first part that came out so settled it alone.
        settling = facts[-1]
        for arg, own in zip(node.args[-2::-1], facts[-2::-1]):
            settling = Choice(self._value(arg), own, settling) if holds else Choice(self._value(arg), settling, own)
        return settling

    def _comparison(self, node: Compare, outcome: Expression) -> Expression:
        """Which row something is says more than which it is not. Whether it is there at all is not worth a word."""
        name, (left, right) = node.labels[0], node.args
        subject = right if isinstance(left, Literal) else left
        if name in ("equal", "unequal"):
            if NONE in (left.type, right.type) or (isinstance(left, Variable) and left.name in self._case_numbers):
                return operation(Primitive.UNSAID, outcome, self.phrase(subject))
            if any(isinstance(arg, Literal) and arg.type.kind == "row" for arg in node.args):
                return operation(Primitive.FOUND, outcome, self.phrase(subject))
            if left.type == BOOL:
                return operation(Primitive.FOUND, outcome, self.phrase(left), self.phrase(right))
        if right.type.kind == "map" or (isinstance(right, Apply) and right.name == "keys"):
            return self._unsaid(node, outcome)
        if name in ("in", "not_in") and isinstance(right, Apply) and right.name == "range":
            return Worded(f"{name}_range", (outcome, *map(self.phrase, (left, *right.args))))
        return Worded(name, (outcome, self.phrase(left), self.phrase(right)))

    def _unsaid(self, node: Expr, outcome: Expression) -> Expression:
        return operation(Primitive.UNSAID, outcome, *self._behind(node))


def _paths_in(node: Expr, bound: set[str]) -> Iterator[tuple[tuple[str, ...], Expr]]:
    """The variables that an expression reads, or the fields of them, each with a key that is the same for its twins."""
    names: list[str] = []
    root = node
    while isinstance(root, Field) and root.args[0].type.kind == "record":
        names.append(root.name)
        root = root.args[0]
    if isinstance(root, Variable):
        if root.name not in bound:
            yield (root.name, *names), node
    elif variables_in(node):
        for arg in node.args:
            is_inside = isinstance(node, Each) and arg is not node.source
            yield from _paths_in(arg, bound | {node.name} if isinstance(node, Each) and is_inside else bound)
