"""Expressions as the code that builds their phrases. They hold no dice by now, so any part can be looked at again."""

from __future__ import annotations

from collections.abc import Iterator
from typing import assert_never

from ..model.expressions import (
    Apply,
    Build,
    Call,
    Compare,
    Conditional,
    Constant,
    Each,
    Expr,
    Faces,
    Field,
    Known,
    Literal,
    Lookup,
    PerRow,
    Roll,
    Rows,
    Throw,
    Variable,
    unguarded,
    variables_in,
)
from ..model.rules import Function
from ..model.types import BOOL, NONE, TEXT
from ..operations import OPERATIONS
from ..operations.logic import OPPOSITES
from ..program.expressions import Choice, Datum, Expression, Key, Label, PartName, Worded, operation
from ..program.primitives import Primitive
from ..wording.phrases import Phraser, is_fixed
from ..wording.words import plain
from .expressions import Expressions
from .labels import in_every_language, label_of

# Deeper than this, only a value is given. Each level may work out all that is below it once more.
_DEEPEST = 30
_ARITHMETIC = {
    "add": Primitive.PHRASE_ADD,
    "subtract": Primitive.PHRASE_SUBTRACT,
    "multiply": Primitive.PHRASE_MULTIPLY,
    "divide": Primitive.PHRASE_DIVIDE,
}
_LIMITS = {"min": "capped", "max": "floored"}


class Working:
    def __init__(self, expressions: Expressions, function: Function, case_numbers: set[str]) -> None:
        self._value = expressions.value
        self._voices = expressions.conventions.voices
        self._ruleset = expressions.conventions.ruleset
        self._function = function
        self._case_numbers = case_numbers
        self._depth = 0

    def phrase(self, node: Expr) -> Expression:
        """A row, a record or a list always knows its value. A sum need not."""
        if self._depth > _DEEPEST:
            return self._value_alone(node)
        self._depth += 1
        phrase = self._phrase(node)
        self._depth -= 1
        return phrase

    def with_value(self, node: Expr) -> Expression:
        phrase = self.phrase(node)
        return operation(Primitive.GIVING, self._value(node), phrase) if _may_lack_value(node) else phrase

    def _phrase(self, node: Expr) -> Expression:
        match node:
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
                return operation(Primitive.PHRASE_OF_PART, self.with_value(owner), PartName(owner.type, node.name))
            case Lookup():
                return operation(Primitive.LOOKED_UP, self._value(node), self.with_value(node.args[0]))
            case Known():
                return self._phrase(node.args[0])
            case Compare() | Apply(name="and" | "or" | "not"):
                return self.tested(node)
            case Apply():
                return self._operation(node)
            case Conditional():
                condition, first, second = node.args
                word = self.with_value if node.type == BOOL else self.phrase
                chosen = operation(Primitive.BECAUSE, word(first), self._fact(condition, True))
                other = operation(Primitive.BECAUSE, word(second), self._fact(condition, False))
                return Choice(self._value(condition), chosen, other)
            case Build():
                parts: list[Expression] = []
                for name, arg in zip(node.labels, node.args):
                    parts += [PartName(node.type, name), self.with_value(arg)]
                return operation(Primitive.BUILT, self._value(node), *parts)
            case Each() | Field() | Throw() | Call():
                return self._value_alone(node)
            case Roll() | Faces() | PerRow():
                raise AssertionError("these are steps of their own by now")
        assert_never(node)

    def _value_alone(self, node: Expr) -> Expression:
        return operation(Primitive.DESCRIBED, self._value(node), Datum(None, NONE), *self._behind(node))

    def _in_words(self, node: Expr) -> Expression:
        """As the page has it."""
        words = in_every_language(self._voices, lambda voice: plain(Phraser(voice, self._function).text(node)))
        return operation(Primitive.DESCRIBED, self._value(node), Datum(words, TEXT), *self._behind(node))

    def _behind(self, node: Expr) -> list[Expression]:
        paths = dict(_paths_in(node, set()))
        return [self._phrase(path) for path in paths.values()]

    def _operation(self, node: Apply) -> Expression:
        name, args = node.name, node.args
        if name in _ARITHMETIC:
            return operation(_ARITHMETIC[name], *map(self.phrase, args))
        if name in ("item", "entry", "get"):
            whole, key = map(self.with_value, args[:2])
            picked = operation(Primitive.PICKED, self._value(node), whole, key)
            if name != "get" or is_fixed(args[2]):
                return picked
            return Choice(self._value(Compare(BOOL, ("in",), args[1], args[0])), picked, self.with_value(args[2]))
        if name in ("count", "any", "all") and isinstance(args[0], Each):
            return self._in_words(node)
        if not node.type.is_numeric and node.type.kind != "row":
            return self._value_alone(node)
        if name in _LIMITS and len(args) == 2 and node.type.is_numeric:
            value, limit = args[::-1] if is_fixed(args[0]) else args
            if is_fixed(limit):
                return self._limited(node, value, Worded(_LIMITS[name], (self.phrase(value), self.phrase(limit))))
            if _may_lack_value(value):
                return Worded(_LIMITS[name], (self.phrase(value), self.with_value(limit)))
        if OPERATIONS[name].reads == "tail":
            return self._limited(node, args[0], Worded(name, (self.phrase(args[0]), *map(self.with_value, args[1:]))))
        return Worded(name, tuple(map(self.with_value, args)))

    def _limited(self, node: Expr, operand: Expr, words: Worded) -> Expression:
        return operation(Primitive.LIMITED, self._value(Compare(BOOL, ("unequal",), node, operand)), words)

    # Conditions. Each is put as it turned out, so that what is printed is always true.

    def tested(self, condition: Expr) -> Expression:
        """For a condition whose outcome is not known here. The runtime turns a bare comparison that failed."""
        if isinstance(condition, Compare) and len(condition.args) == 2:
            return (
                self._comparison(condition, True)
                if _is_worded(condition, self._case_numbers)
                else self._untold(condition)
            )
        if isinstance(condition, Compare | Conditional) or (
            isinstance(condition, Apply) and condition.name in ("and", "or", "not")
        ):
            if isinstance(condition, Apply) and condition.name == "not" and not _is_compound(condition.args[0]):
                return operation(Primitive.FOUND, self.phrase(condition.args[0]))
            return Choice(self._value(condition), self._fact(condition, True), self._fact(condition, False))
        return self.phrase(condition)

    def _fact(self, condition: Expr, holds: bool) -> Expression:
        """For a condition that is known to hold, or not to."""
        if self._depth > _DEEPEST:
            return operation(Primitive.UNSAID, *self._behind(condition))
        self._depth += 1
        facts = self._facts(condition, holds)
        self._depth -= 1
        return operation(Primitive.FOUND, *facts) if _is_compound(condition) else facts[0]

    def _facts(self, node: Expr, holds: bool) -> list[Expression]:
        if isinstance(node, Apply) and node.name == "not":
            return self._facts(node.args[0], not holds)
        if isinstance(node, Compare) and len(node.args) > 2:
            links = (Compare(BOOL, (name,), a, b) for name, a, b in zip(node.labels, node.args, node.args[1:]))
            return self._facts(Apply(BOOL, "and", *links), holds)
        if isinstance(node, Compare):
            return [self._comparison(node, holds) if _is_worded(node, self._case_numbers) else self._untold(node)]
        if not isinstance(node, Apply) or node.name not in ("and", "or"):
            return [self.phrase(node)]
        if len(node.args) > _DEEPEST:
            return [operation(Primitive.UNSAID, *self._behind(node))]
        # Either all the parts were needed, or the first that came out so settled it alone.
        if (node.name == "and") == holds:
            return [self._fact(arg, holds) for arg in node.args]
        settling = self._fact(node.args[-1], holds)
        for arg in reversed(node.args[:-1]):
            own = self._fact(arg, holds)
            settling = Choice(self._value(arg), own, settling) if holds else Choice(self._value(arg), settling, own)
        return [settling]

    def _comparison(self, node: Compare, holds: bool) -> Expression:
        name = node.labels[0] if holds else OPPOSITES[node.labels[0]]
        return Worded(name, tuple(map(self.with_value, node.args)))

    def _untold(self, node: Compare) -> Expression:
        """Which row something is says more than which it is not, and whether it is `none` is not worth a word."""
        subject = node.args[1] if isinstance(node.args[0], Literal) else node.args[0]
        if subject.type.kind == "row" and NONE not in (arg.type for arg in node.args):
            return operation(Primitive.FOUND, self.with_value(subject))
        return operation(Primitive.UNSAID, self.with_value(subject))


def _is_compound(condition: Expr) -> bool:
    return isinstance(condition, Compare) or (isinstance(condition, Apply) and condition.name in ("and", "or", "not"))


def _is_worded(node: Compare, case_numbers: set[str]) -> bool:
    left, right = node.args
    if node.labels[0] not in ("equal", "unequal"):
        return True
    is_with_row = any(isinstance(arg, Literal) and arg.type.kind == "row" for arg in node.args)
    is_case_number = isinstance(left, Variable) and left.name in case_numbers
    return NONE not in (left.type, right.type) and not is_with_row and not is_case_number


def _may_lack_value(node: Expr) -> bool:
    """Whether the node's phrase may be only words."""
    node = unguarded(node)
    if isinstance(node, Conditional):
        return any(map(_may_lack_value, node.args[1:]))
    if isinstance(node, Apply) and node.name not in ("item", "entry", "get"):
        return node.type.is_numeric or node.type.kind in ("row", "bool")
    return isinstance(node, Compare)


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
