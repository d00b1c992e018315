"""Types an expression. A faulty part becomes a node of unknown type, so that the rest is still checked."""

from __future__ import annotations

from collections.abc import Sequence

from ..diagnostics import Fault, Report, Span
from ..model.expressions import Apply, Compare, Conditional, Each, Expr, Literal, Lookup, Roll, Rows, Throw, unguarded
from ..model.types import BOOL, DICE, INT, NONE, NUMBER, UNKNOWN, Type, fits, join, list_of, row_of
from ..operations import OPERATIONS, Mismatch
from ..operations.logic import SIGNS
from ..runtime.dice import pool_of
from ..source.tree import Node, Scalar, expression_of
from ..syntax import Slip
from ..syntax.nodes import Syntax
from ..syntax.parser import parse
from ..syntax.tokens import Token
from . import calls, names
from .context import Context
from .scope import Scope
from .slots import DEEPEST_TYPE

FAULTY = Literal(UNKNOWN, None)
_BINARY = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "%": "modulo", "..": "range"}
_COMPARISONS = {sign: name for name, sign in SIGNS.items()}
_LONGEST_EXPANSION = 40_000


class Checker:
    def __init__(self, context: Context, report: Report, text: Scalar, offset: int = 0) -> None:
        self.context = context
        self.report = report
        self.text = text
        self.offset = offset

    def span(self, part: Syntax | Slip | Token, start: int | None = None) -> Span:
        return self.text.part(self.offset + (part.start if start is None else start), self.offset + part.end)

    def quote(self, part: Syntax) -> str:
        text = " ".join(self.text.text[self.offset + part.start : self.offset + part.end].split())
        return text if len(text) <= 40 else f"{text[:37]}..."

    def parsed(self, text: str) -> Syntax:
        try:
            return parse(text)
        except Slip as slip:
            raise Fault.at(slip.code, slip.message, self.span(slip), slip.hint) from None

    def check(self, tree: Syntax, scope: Scope, wanted: Type | None = None) -> Expr:
        """`wanted` only says where dice stay unrolled; `expect` enforces it too."""
        try:
            node: Expr = getattr(self, f"_{tree.kind}")(tree, scope, wanted)
            if node.type.item and node.type.depth > DEEPEST_TYPE + 1:
                raise Fault.at("limit", f"lists and maps go at most {DEEPEST_TYPE} deep", self.span(tree))
            return scope.narrowed(node)
        except Fault as fault:
            self.context.excuse(fault, self.report)
            return FAULTY

    def expect(self, tree: Syntax, scope: Scope, wanted: Type, what: str) -> Expr:
        node = self.check(tree, scope, wanted)
        return self.fitted(node, tree, wanted, what)

    def fitted(self, node: Expr, tree: Syntax, wanted: Type, what: str) -> Expr:
        node = _as_wanted(node, wanted)
        if fits(node.type, wanted):
            return node
        self.context.excuse(self.mismatch(node, tree, what, wanted.described(), wanted), self.report)
        return FAULTY

    def mismatch(self, node: Expr, tree: Syntax, what: str, expected: str, wanted: Type | None = None) -> Fault:
        found, quote = node.type, self.quote(tree)
        if found.optional and found != NONE and (wanted is None or fits(found.required, wanted)):
            hint: str | None = f"test it first, as in `when: {quote} != none`"
            return Fault.at("may-be-none", f"`{quote}` may be `none` here", self.span(tree), hint)
        hint = None
        is_truth = quote in ("true", "false")
        if found.leaf.kind == "number" and "whole number" in expected:
            hint = "say how to round it: `round(...)`, `floor(...)` or `ceil(...)`"
        elif found == DICE:
            hint = f"roll them: `roll({quote})`"
        elif found == BOOL and "number" in expected and not is_truth:
            hint = f"write `1 if {quote} else 0`"
        elif found.is_numeric and "`true`" in expected:
            hint = f"compare it with something, as in `{quote} > 0`"
        elif found == INT and wanted and wanted.kind == "list":
            hint = "write a run of numbers as `1..5`, or a list as `[1, 3, 5]`"
        elif found == NONE:
            hint = "only what is marked `optional: true` can be `none`"
        elif found.kind in ("row", "record"):
            parts = names.parts_of(self.context, found)
            numeric = [name for name, part in parts.items() if (part == wanted if wanted else part.is_numeric)]
            hint = f"did you mean `{quote}.{numeric[0]}`?" if numeric else None
        instead = f"not `{quote}`" if is_truth else f"and `{quote}` is {found.described()}"
        return Fault.at("type-mismatch", f"{what} needs {expected}, {instead}", self.span(tree), hint)

    def apply(self, name: str, shown: str, args: Sequence[Expr], trees: Sequence[Syntax]) -> Expr:
        return Apply(self.typed(name, shown, args, trees), name, *args)

    def typed(self, name: str, shown: str, args: Sequence[Expr], trees: Sequence[Syntax]) -> Type:
        operation = OPERATIONS[name]
        types = [arg.type for arg in args]
        if any(operand.leaf.kind == "unknown" for operand in types):
            raise Fault
        for index, kind in enumerate(types):
            if kind.optional and operation.takes_none is not None and index not in operation.takes_none:
                raise self.mismatch(args[index], trees[index], f"`{shown}`", "a value")
        try:
            return operation.typing(types)
        except Mismatch as wrong:
            operand = args[wrong.index]
            if operand.type.item and operand.type.inner.optional:
                hint = "leave those out, as in `[x for x in items if x != none]`"
                raise Fault.at(
                    "may-be-none", "an item of this list may be `none`", self.span(trees[wrong.index]), hint
                ) from None
            plain = Literal(operand.type.required if operand.type != NONE else NONE, None)
            raise self.mismatch(plain, trees[wrong.index], f"`{shown}`", wrong.expected) from None

    def items(self, tree: Syntax, scope: Scope) -> Expr:
        """What a `for` goes through."""
        source = self.check(tree, scope)
        if source.type.kind == "map" and not source.type.optional:
            return Apply(list_of(row_of(source.type.name)), "keys", source)
        if source.type.kind == "list" and not source.type.optional:
            return source
        if source.type != UNKNOWN:
            fault = self.mismatch(source, tree, "`for`", "a list, a table or a map")
            if source.type == INT and fault.diagnostic:
                fault = Fault(fault.diagnostic._replace(hint="write a run of numbers as `1..rounds`"))
            self.context.excuse(fault, self.report)
        return Literal(list_of(UNKNOWN), ())

    def _literal(self, tree: Syntax, scope: Scope, wanted: Type | None) -> Expr:
        value = tree.value
        return Literal(
            NONE if value is None else BOOL if type(value) is bool else INT if type(value) is int else NUMBER, value
        )

    def _name(self, tree: Syntax, scope: Scope, wanted: Type | None) -> Expr:
        if tree.value == "previous" and (previous := self.text.previous):
            inner = Checker(self.context, self.report, previous)
            if _expanded_length(self.text) > _LONGEST_EXPANSION:
                raise Fault.at("limit", "`previous` is repeated so often that the rule grows too large", self.text.span)
            return inner.check(inner.parsed(previous.text), scope, wanted)
        return names.bare_name(self, tree, scope, wanted)

    def _field(self, tree: Syntax, scope: Scope, wanted: Type | None) -> Expr:
        return names.field(self, tree, scope)

    def _call(self, tree: Syntax, scope: Scope, wanted: Type | None) -> Expr:
        return calls.call(self, tree, scope)

    def _index(self, tree: Syntax, scope: Scope, wanted: Type | None) -> Expr:
        whole = self.check(tree.parts[0], scope)
        if isinstance(whole, Rows) and (key_type := self.context.shape(whole.name).key_type):
            return Lookup(
                row_of(whole.name), whole.name, self.expect(tree.parts[1], scope, key_type, f"`{whole.name}`")
            )
        key = self.check(tree.parts[1], scope, row_of(whole.type.name) if whole.type.kind == "map" else None)
        if whole.type.kind not in ("list", "map", "unknown"):
            raise self.mismatch(whole, tree.parts[0], "`[...]`", "a list, a map, or a table with `by` or `roll`")
        return self.apply("entry" if whole.type.kind == "map" else "item", "[...]", [whole, key], tree.parts)

    def _unary(self, tree: Syntax, scope: Scope, wanted: Type | None) -> Expr:
        operand = self.check(tree.parts[0], scope, wanted if tree.value != "not" else None)
        if operand.type == DICE and tree.value != "not":
            return operand if tree.value == "+" else Apply(DICE, "dice_subtract", Literal(INT, 0), operand)
        node = self.apply("not" if tree.value == "not" else "negate", tree.value, [operand], tree.parts)
        if tree.value == "-" and isinstance(operand, Literal):
            return Literal(operand.type, -operand.value)
        return operand if tree.value == "+" else node

    def _binary(self, tree: Syntax, scope: Scope, wanted: Type | None) -> Expr:
        name = _BINARY[tree.value]
        passes_on = wanted and wanted.leaf.kind == "dice" and name in ("add", "subtract", "multiply")
        args = [self.check(part, scope, wanted if passes_on else None) for part in tree.parts]
        kinds = [arg.type.kind for arg in args]
        if "dice" in kinds and f"dice_{name}" in OPERATIONS:
            name = f"dice_{name}"
        elif "list" in kinds and name == "add":
            name = "join"
        return self.apply(name, tree.value, args, tree.parts)

    def _and(self, tree: Syntax, scope: Scope, wanted: Type | None) -> Expr:
        args = []
        for part in tree.parts:
            args.append(self.expect(part, scope, BOOL, f"`{tree.kind}`"))
            scope = scope.assuming(args[-1], tree.kind == "and")
        return Apply(BOOL, tree.kind, *args)

    _or = _and

    def _compare(self, tree: Syntax, scope: Scope, wanted: Type | None) -> Expr:
        args: list[Expr] = []
        for part in tree.parts:
            args.append(
                self.check(part, scope, args[-1].type if args and args[-1].type.kind in ("row", "dice") else None)
            )
        if len(args) == 2 and NONE in (args[0].type, args[1].type):
            args = [unguarded(arg) for arg in args]
        operations = tuple(_COMPARISONS[sign] for sign in tree.value)
        for index, name in enumerate(operations):
            try:
                self.typed(name, tree.value[index], args[index : index + 2], tree.parts[index : index + 2])
            except Fault as fault:
                self.context.excuse(fault, self.report)
        return Compare(BOOL, operations, *args)

    def _if(self, tree: Syntax, scope: Scope, wanted: Type | None) -> Expr:
        condition = self.expect(tree.parts[1], scope, BOOL, "`if`")
        first = self.check(tree.parts[0], scope.assuming(condition), wanted)
        second = self.check(tree.parts[2], scope.assuming(condition, False), wanted)
        if "dice" in (first.type.kind, second.type.kind, wanted and wanted.kind):
            first, second = _as_wanted(first, DICE), _as_wanted(second, DICE)
        both = join(first.type, second.type)
        if both is None:
            plain = Literal(second.type.required, None)
            raise self.mismatch(plain, tree.parts[2], "`else`", f"{first.type.described()}, like the other branch")
        return Conditional(both, condition, first, second)

    def _list(self, tree: Syntax, scope: Scope, wanted: Type | None) -> Expr:
        item = wanted.item if wanted else None
        return self.apply(
            "list", "[...]", [_as_wanted(self.check(part, scope, item), item) for part in tree.parts], tree.parts
        )

    def _each(self, tree: Syntax, scope: Scope, wanted: Type | None) -> Expr:
        source = self.items(tree.parts[1], scope)
        inner = names.with_list_variable(self, tree.value, source.type.inner, scope)
        conditions = [self.expect(part, inner, BOOL, "`if`") for part in tree.parts[2:]]
        wanted_item = wanted.item if wanted else None
        item = self.check(tree.parts[0], inner.assuming(conditions[0]) if conditions else inner, wanted_item)
        item = _as_wanted(item, wanted_item)
        return Each(list_of(item.type), tree.value.text, source, item, *conditions)

    def _dice(self, tree: Syntax, scope: Scope, wanted: Type | None) -> Expr:
        count, sides = (self.expect(part, scope, INT, "a roll") for part in tree.parts)
        pool = tree.value
        if isinstance(count, Literal) and count is not FAULTY:
            pool = pool._replace(size=count.value)
        if isinstance(sides, Literal) and sides is not FAULTY and isinstance(pool.sides, int):
            pool = pool._replace(sides=sides.value)
        if fault := pool.fault():
            raise Fault.at("bad-dice", fault, self.span(tree))
        if isinstance(count, Literal) and pool.keep is not None and not 1 <= pool.keep <= pool.size:
            raise Fault.at("bad-dice", f"cannot keep {pool.keep} of {pool.size} dice", self.span(tree))
        fixed = isinstance(count, Literal) and isinstance(sides, Literal)
        dice = Literal(DICE, pool_of("", *pool)) if fixed else Throw(DICE, pool, count, sides)
        return dice if wanted and wanted.leaf.kind == "dice" else Roll(INT, dice)


def _expanded_length(text: Scalar) -> int:
    return len(text.text) + (text.text.count("previous") * _expanded_length(text.previous) if text.previous else 0)


def _as_wanted(node: Expr, wanted: Type | None) -> Expr:
    """A whole number is a roll with no dice in it."""
    return Apply(DICE, "as_dice", node) if wanted and wanted.kind == "dice" and node.type == INT else node


def check_expression(
    context: Context,
    node: Node,
    scope: Scope,
    wanted: Type | None = None,
    what: str | None = None,
    report: Report | None = None,
) -> Expr:
    """The expression written at `node`. With `what`, it must fit `wanted`."""
    try:
        text = expression_of(node)
        checker = Checker(context, report or context.report, text)
        tree = checker.parsed(text.text)
    except Fault as fault:
        context.excuse(fault, report)
        return FAULTY
    if wanted and what:
        return checker.expect(tree, scope, wanted, what)
    return checker.check(tree, scope, wanted)
