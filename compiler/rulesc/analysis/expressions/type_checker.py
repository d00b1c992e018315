"""Type-checks an expression. A faulty part becomes a node of unknown type, so the rest is still checked."""

from __future__ import annotations

import re
from fractions import Fraction
from functools import partial
from typing import assert_never

from ...diagnostics import Fault, Span
from ...model.expressions import (
    Apply,
    Compare,
    Conditional,
    Crossing,
    Each,
    Expr,
    Literal,
    Lookup,
    Roll,
    Rows,
    Throw,
    unguarded,
)
from ...model.types import BOOL, DICE, INT, NONE, NUMBER, UNKNOWN, Type, join, list_of, row_of
from ...model.values import as_a
from ...operations import OPERATIONS
from ...operations.logic import SIGNS
from ...runtime.dice import pool_of
from ...runtime.errors import LimitError
from ...runtime.limits import MOST_SIDES
from ...runtime.pool import Pool
from ...runtime.values import FrozenMap
from ...source.yaml.hints import comma_advice
from ...source.yaml.tree import Entries, Node, Scalar
from ...syntax import nodes
from ...syntax.nodes import Syntax
from ...syntax.tokens import Token
from ..faults import FaultTracker
from ..values.types import DEEPEST_TYPE
from .calls import CallChecker
from .environment import Environment
from .excerpt import Excerpt
from .names import NameResolver
from .scope import Scope
from .type_rules import FAULTY, TypeRules, coerced

_BINARY = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "%": "modulo", "..": "range"}
_ON_LISTS = {"add": "join", "subtract": "without"}
_COMPARISONS = {sign: name for name, sign in SIGNS.items()}
_LONGEST_EXPANSION = 40_000


def check_expression(
    environment: Environment,
    faults: FaultTracker,
    written: Node,
    scope: Scope,
    wanted: Type | None = None,
    what: str | None = None,
) -> Expr:
    """Given `what`, which names the place for a message, the expression must fit `wanted`."""
    try:
        if isinstance(written, Entries):
            return _written_map(environment, faults, written, scope, wanted)
        excerpt = Excerpt.of(written)
        tree = excerpt.parse(environment.declarations)
    except Fault as fault:
        faults.add(fault)
        return FAULTY
    checker = TypeChecker(environment, excerpt, faults)
    if wanted and what:
        return checker.expect(tree, scope, wanted, what)
    return checker.check(tree, scope, wanted)


def _written_map(
    environment: Environment, faults: FaultTracker, written: Entries, scope: Scope, wanted: Type | None
) -> Expr:
    """A map that YAML has taken apart already."""
    if wanted == UNKNOWN:
        raise Fault
    if wanted is None or wanted.kind != "map":
        raise _no_map_here(wanted, written.span)
    args: list[Expr] = []
    for key, value in written.pairs():
        excerpt = Excerpt.of(key)
        names = NameResolver(environment, excerpt, TypeRules(environment, excerpt, faults))
        args.append(names.row(wanted.name, key.text.removeprefix(f"{wanted.name}."), key.span))
        args.append(check_expression(environment, faults, value, scope, wanted.inner, f"`{key.text}`"))
    return _map_of(wanted, args, written.span)


def _no_map_here(wanted: Type | None, span: Span) -> Fault:
    if wanted is None:
        hint = "give the variable or the formula a `type`, such as `map of Stat to int`"
        return Fault.at("missing-type", "nothing says what table the keys of this map are from", span, hint)
    hint = f"write `{wanted.name}(field=value)`" if wanted.kind == "record" else "write the expression with no braces"
    return Fault.at("type-mismatch", f"{wanted.described()} belongs here, and this is a map", span, hint)


def _map_of(wanted: Type, args: list[Expr], span: Span) -> Expr:
    """`args` are a key and its value, in turn."""
    keys = [key.value for key in args[::2] if isinstance(key, Literal)]
    if len(set(keys)) < len(keys):
        raise Fault.at("duplicate-key", "this map names one row twice", span)
    node = Apply(wanted.required, "map", *args) if args else Literal(wanted.required, FrozenMap())
    node.find_span = lambda: span
    return node


def check_sound(
    environment: Environment, faults: FaultTracker, written: Node, scope: Scope, wanted: Type | None, what: str
) -> Expr:
    """An expression that is safe to evaluate. It raises `Fault` if it has a fault, or calls something that has."""
    faults_before = faults.count
    expression = check_expression(environment, faults, written, scope, wanted, what)
    if faults.count != faults_before or expression.type == UNKNOWN or environment.call_graph.calls_faulty(expression):
        raise Fault
    return expression


def check_constant(environment: Environment, faults: FaultTracker, written: Node, scope: Scope, wanted: Type) -> Expr:
    expression = check_sound(environment, faults, written, scope, wanted, "this place")
    if expression.effects or environment.call_graph.needs_procedure(expression):
        raise Fault.at("wrong-use", "this must be a constant, with no dice or procedure in it", written.span)
    return expression


class TypeChecker:
    """Types the parts of one excerpt."""

    def __init__(self, environment: Environment, excerpt: Excerpt, faults: FaultTracker) -> None:
        self._environment = environment
        self._excerpt = excerpt
        self._faults = faults
        self._types = TypeRules(environment, excerpt, faults)
        self._names = NameResolver(environment, excerpt, self._types)

    def check(self, tree: Syntax, scope: Scope, wanted: Type | None = None) -> Expr:
        """`wanted` only says where dice stay unrolled; `expect` enforces it too."""
        try:
            node = self._typed(tree, scope, wanted)
            if node.type.item and node.type.depth > DEEPEST_TYPE + 1:
                raise Fault.at("limit", f"lists and maps go at most {DEEPEST_TYPE} deep", self._excerpt.span(tree))
        except Fault as fault:
            self._faults.add(fault)
            return FAULTY
        # What `previous` stands for already has its place, in the inherited rule.
        if node.find_span is None and node is not FAULTY:
            node.find_span = partial(self._excerpt.span, tree)
        return scope.narrowed(node)

    def expect(self, tree: Syntax, scope: Scope, wanted: Type, what: str) -> Expr:
        return self._types.fitted(self.check(tree, scope, wanted), tree, wanted, what)

    def _operand(self, tree: Syntax, scope: Scope, wanted: Type | None = None) -> Expr:
        """Where no result could stand whole."""
        node = self.check(tree, scope, wanted)
        return self._environment.only_output(node) if node.type.kind == "record" else node

    def items(self, tree: Syntax, scope: Scope, what: str = "`for`") -> Expr:
        """The list that a `for` goes through."""
        source = self._operand(tree, scope)
        if source.type.kind == "map" and not source.type.optional:
            return Apply(list_of(row_of(source.type.name)), "keys", source)
        if source.type.kind == "list" and not source.type.optional:
            return source
        if source.type != UNKNOWN:
            fault = self._types.mismatch(source.type, tree, what, "a list, a table or a map")
            if source.type == INT and fault.diagnostic:
                fault = Fault(fault.diagnostic._replace(hint="write a run of numbers as `1..rounds`"))
            self._faults.add(fault)
        return Literal(list_of(UNKNOWN), ())

    def _typed(self, tree: Syntax, scope: Scope, wanted: Type | None) -> Expr:
        match tree:
            case nodes.Name():
                if tree.name == "previous" and (inherited := self._excerpt.scalar.previous):
                    return self._previous(inherited, scope, wanted)
                if scope.is_in_result and self._names_results(tree, scope):
                    return self._typed(nodes.Call(tree.start, tree.end, tree, ()), scope, wanted)
                return self._names.bare_name(tree, scope, wanted)
            case nodes.Literal():
                return _literal(tree)
            case nodes.Binary():
                return self._binary(tree, scope, wanted)
            case nodes.Field():
                return self._names.field(self.check(tree.owner, scope), tree)
            case nodes.Call():
                calls = CallChecker(
                    self._environment, self._excerpt, self._types, self._names, self._faults, self.check
                )
                return calls.call(tree, scope)
            case nodes.Compare():
                return self._compare(tree, scope)
            case nodes.Index():
                return self._index(tree, scope)
            case nodes.Unary():
                return self._unary(tree, scope, wanted)
            case nodes.Logical():
                return self._logical(tree, scope)
            case nodes.Conditional():
                return self._conditional(tree, scope, wanted)
            case nodes.List():
                return self._list(tree, scope, wanted)
            case nodes.Map():
                return self._map(tree, scope, wanted)
            case nodes.Each():
                return self._each(tree, scope, wanted)
            case nodes.Dice():
                return self._dice(tree, scope, wanted)
            case _:
                assert_never(tree)

    def _names_results(self, tree: nodes.Name, scope: Scope) -> bool:
        return self._environment.declarations.has_results(tree.name) and self._names.is_rule(tree, scope)

    def _previous(self, inherited: Scalar, scope: Scope, wanted: Type | None) -> Expr:
        own = self._excerpt.scalar
        if _expanded_length(own) > _LONGEST_EXPANSION:
            raise Fault.at("limit", "`previous` is repeated so often that the rule grows too large", own.span)
        excerpt = Excerpt.of(inherited)
        return TypeChecker(self._environment, excerpt, self._faults).check(
            excerpt.parse(self._environment.declarations), scope, wanted
        )

    def _index(self, tree: nodes.Index, scope: Scope) -> Expr:
        name = tree.owner.name if isinstance(tree.owner, nodes.Name) else ""
        if self._environment.declarations.kinds.get(name) == "two-way table" and self._names.is_rule(tree.owner, scope):
            return self._crossing(name, tree, scope)
        owner, written = self._operand(tree.owner, scope), tree.keys[0]
        if len(tree.keys) > 1:
            raise self._too_many_keys(tree, owner, scope)
        if isinstance(owner, Rows) and (key_type := self._environment.shapes.table(owner.name).key_type):
            return Lookup(row_of(owner.name), owner.name, self.expect(written, scope, key_type, f"`{owner.name}`"))
        is_map = owner.type.kind == "map"
        key = self.check(written, scope, row_of(owner.type.name) if is_map else None)
        if owner.type.kind not in ("list", "map", "unknown"):
            raise self._types.mismatch(
                owner.type, tree.owner, "`[...]`", "a list, a map, or a table with `by` or `roll`"
            )
        return self._types.apply("entry" if is_map else "item", "[...]", [owner, key], [tree.owner, written])

    def _crossing(self, table: str, tree: nodes.Index, scope: Scope) -> Expr:
        shape = self._environment.shapes.two_way(table)
        axes = shape.down.by, shape.across.by
        keys = [self.expect(key, scope, axis.type, f"`{axis.id}` of `{table}`") for key, axis in zip(tree.keys, axes)]
        if len(tree.keys) != 2:
            message, hint = f"`{table}` is looked up by two values", f"write `{table}[{axes[0].id}, {axes[1].id}]`"
            raise Fault.at("wrong-inputs", message, self._excerpt.span(tree), hint)
        return Crossing(shape.cell.type, table, *keys)

    def _too_many_keys(self, tree: nodes.Index, owner: Expr, scope: Scope) -> Fault:
        for key in tree.keys:
            self.check(key, scope)
        if owner is FAULTY:
            return Fault()
        span = self._excerpt.between(tree.keys[0].start, tree.keys[-1].end)
        if re.fullmatch(r"\d+,\d+", span.text):
            return Fault.at("decimal-comma", "a comma splits this number in two", span, comma_advice(span.text))
        hint = "only a two-way table, which has `across`, takes two"
        return Fault.at("wrong-inputs", f"`{self._excerpt.quote(tree.owner)}` is looked up by one value", span, hint)

    def _unary(self, tree: nodes.Unary, scope: Scope, wanted: Type | None) -> Expr:
        if tree.sign == "not":
            return self._types.apply("not", "not", [self.check(tree.operand, scope)], [tree.operand])
        operand = self._operand(tree.operand, scope, wanted)
        if operand.type == DICE:
            negated: Expr = Apply(DICE, "dice_subtract", Literal(INT, 0), operand)
        else:
            # This checks the operand of a `+` too.
            negated = self._types.apply("negate", tree.sign, [operand], [tree.operand])
            if isinstance(operand, Literal) and isinstance(operand.value, int | Fraction):
                negated = Literal(operand.type, -operand.value)
        return operand if tree.sign == "+" else negated

    def _binary(self, tree: nodes.Binary, scope: Scope, wanted: Type | None) -> Expr:
        name = _BINARY[tree.sign]
        keeps_dice = _wants_dice(wanted) and name in ("add", "subtract", "multiply")
        trees = [tree.left, tree.right]
        args = [self._operand(operand, scope, wanted if keeps_dice else None) for operand in trees]
        kinds = [arg.type.kind for arg in args]
        if "dice" in kinds and f"dice_{name}" in OPERATIONS:
            name = f"dice_{name}"
        elif "list" in kinds and name in _ON_LISTS:
            name = _ON_LISTS[name]
        return self._types.apply(name, tree.sign, args, trees)

    def _logical(self, tree: nodes.Logical, scope: Scope) -> Expr:
        args = []
        for operand in tree.operands:
            args.append(self.expect(operand, scope, BOOL, f"`{tree.word}`"))
            # The next operand is reached only if this one is true, for `and`, or false, for `or`.
            scope = scope.assuming(args[-1], tree.word == "and")
        return Apply(BOOL, tree.word, *args)

    def _compare(self, tree: nodes.Compare, scope: Scope) -> Expr:
        args: list[Expr] = []
        wanted = None
        for operand in tree.operands:
            node = self.check(operand, scope, wanted)
            args.append(node)
            wanted = node.type if node.type.kind in ("row", "dice", "map") else None
        # Two results, or a result and `none`, are compared whole.
        if (
            len({arg.type.leaf.name for arg in args}) > 1
            and all(arg.type != NONE for arg in args)
            or not {"==", "!=", "in", "not in"} & set(tree.signs)
        ):
            args = list(map(self._environment.only_output, args))
        if len(args) == 2 and NONE in (args[0].type, args[1].type):
            # Testing again what a guard has shown is allowed.
            args = [unguarded(arg) for arg in args]
        operations = tuple(_COMPARISONS[sign] for sign in tree.signs)
        for index, name in enumerate(operations):
            pair = slice(index, index + 2)
            try:
                self._types.result_type(name, tree.signs[index], args[pair], tree.operands[pair])
            except Fault as fault:
                self._faults.add(fault)
        return Compare(BOOL, operations, *args)

    def _conditional(self, tree: nodes.Conditional, scope: Scope, wanted: Type | None) -> Expr:
        condition = self.expect(tree.condition, scope, BOOL, "`if`")
        then = self.check(tree.then, scope.assuming(condition), wanted)
        otherwise = self.check(tree.otherwise, scope.assuming(condition, False), wanted)
        if join(then.type, otherwise.type) is None:
            then, otherwise = map(self._environment.only_output, (then, otherwise))
        if "dice" in (then.type.kind, otherwise.type.kind) or (wanted and wanted.kind == "dice"):
            then, otherwise = coerced(then, DICE), coerced(otherwise, DICE)
        both = join(then.type, otherwise.type)
        if both is None:
            expected = f"{then.type.described()}, like the other branch"
            raise self._types.mismatch(otherwise.type.required, tree.otherwise, "`else`", expected)
        return Conditional(both, condition, then, otherwise)

    def _list(self, tree: nodes.List, scope: Scope, wanted: Type | None) -> Expr:
        wanted_item = wanted.item if wanted else None
        items = [coerced(self.check(item, scope, wanted_item), wanted_item) for item in tree.items]
        return self._types.apply("list", "[...]", items, tree.items)

    def _map(self, tree: nodes.Map, scope: Scope, wanted: Type | None) -> Expr:
        if wanted == UNKNOWN:
            raise Fault
        if wanted is None or wanted.kind != "map":
            raise _no_map_here(wanted, self._excerpt.span(tree))
        args: list[Expr] = []
        for key, value in zip(tree.keys, tree.values):
            if isinstance(key, nodes.Name):
                args.append(self._names.row(wanted.name, key.name, self._excerpt.span(key)))
            else:
                args.append(self.expect(key, scope, row_of(wanted.name), "a key of this map"))
            args.append(self.expect(value, scope, wanted.inner, f"`{self._excerpt.quote(key)}`"))
        return _map_of(wanted, args, self._excerpt.span(tree))

    def _each(self, tree: nodes.Each, scope: Scope, wanted: Type | None) -> Expr:
        source = self.items(tree.source, scope)
        inner = self._with_list_variable(tree.variable, source.type.inner, scope)
        filters = []
        if tree.condition:
            filters.append(self.expect(tree.condition, inner, BOOL, "`if`"))
            inner = inner.assuming(filters[0])
        wanted_item = wanted.item if wanted else None
        item = coerced(self.check(tree.item, inner, wanted_item), wanted_item)
        return Each(list_of(item.type), tree.variable.text, source, item, *filters)

    def _with_list_variable(self, variable: Token, item: Type, scope: Scope) -> Scope:
        name = variable.text
        key = Scalar(name, "", *self._excerpt.span(variable))
        self._environment.variables.check_id(key)
        scope.list_variables.setdefault(name, self._environment.variables.slot(key, scope.terms)._replace(type=item))
        inner = scope.after_setting(name)
        inner.inner_types = scope.inner_types | {name: item}
        return inner

    def _dice(self, tree: nodes.Dice, scope: Scope, wanted: Type | None) -> Expr:
        count = self.expect(tree.count, scope, INT, "a roll")
        sides = self.expect(tree.sides, scope, INT, "a roll")
        pool = tree.pool
        if isinstance(count, Literal) and count is not FAULTY:
            pool = pool._replace(size=as_a(int, count.value))
        if isinstance(sides, Literal) and sides is not FAULTY and isinstance(pool.sides, int):
            pool = pool._replace(sides=as_a(int, sides.value))
        # Sides that are computed may be many, so only what is wrong with any number of them is a fault now.
        is_open = isinstance(pool.sides, int) and (sides is FAULTY or not isinstance(sides, Literal))
        fault = (pool._replace(sides=MOST_SIDES) if is_open else pool).fault()
        if fault := fault or (_fault_in_keeping(pool) if isinstance(count, Literal) else None):
            raise Fault.at("bad-dice", fault, self._excerpt.span(tree))
        dice: Expr = Throw(DICE, pool, count, sides)
        if isinstance(count, Literal) and isinstance(sides, Literal):
            try:
                dice = Literal(DICE, pool_of("", pool.size, pool.sides, pool.modifiers))
            except LimitError as problem:
                raise Fault.at("limit", str(problem), self._excerpt.span(tree)) from None
        dice.find_span = partial(self._excerpt.span, tree)
        return dice if _wants_dice(wanted) else Roll(INT, dice)


def _fault_in_keeping(pool: Pool) -> str | None:
    """A pool that adds dice may come to have more than it starts with."""
    if pool.keep is not None and (pool.keep < 1 or (pool.keep > pool.size and not pool.adds)):
        return f"cannot keep {pool.keep} of {pool.size} dice"
    if pool.drop is not None and (pool.drop < 1 or (pool.drop >= pool.size and not pool.adds)):
        return f"cannot drop {pool.drop} of {pool.size} dice"
    return None


def _literal(tree: nodes.Literal) -> Literal:
    if tree.value is None:
        return Literal(NONE, None)
    if isinstance(tree.value, bool):
        return Literal(BOOL, tree.value)
    return Literal(INT if isinstance(tree.value, int) else NUMBER, tree.value)


def _wants_dice(wanted: Type | None) -> bool:
    return wanted is not None and wanted.leaf.kind == "dice"


def _expanded_length(text: Scalar) -> int:
    """How long it would be with each `previous` written out."""
    if not text.previous:
        return len(text.text)
    return len(text.text) + text.text.count("previous") * _expanded_length(text.previous)
