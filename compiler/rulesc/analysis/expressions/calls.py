"""Calls: of formulas, procedures, formula columns and built-in functions, and the building of records."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from ...diagnostics import Fault, Note, Span, did_you_mean, listing
from ...model.expressions import Apply, Build, Call, Deal, Expr, Faces, Field, Literal, Roll, Rows, Variable, unguarded
from ...model.places import place_of
from ...model.rules import ROW, ColumnId, Function, Slot
from ...model.steps import APPLY_EFFECTS, RESULT
from ...model.types import BOOL, DICE, INT, NOTHING, Type, fits, list_of, record_of
from ...operations import OPERATIONS, dice
from ...source.layers.conflicts import conflict_of_tie
from ...syntax import nodes
from ...syntax.nodes import Syntax
from ..declarations import removed
from ..faults import FaultTracker
from ..layers.bindings import Meaning
from ..tables.row_chances import ways_of_rows, weights_for_one_die
from .environment import Environment
from .excerpt import Excerpt
from .names import NameResolver
from .scope import Scope
from .type_rules import TypeRules, coerced

_ROUNDINGS = ("round", "floor", "ceil", "trunc")
# The operation that `round` is, by the manifest's `rounding`.
_ROUND_MEANS = {"down": "floor", "up": "ceil"}
BUILT_IN = (*(name for name, operation in OPERATIONS.items() if operation.is_function), "roll", "faces", "draw")
_ON_DICE = tuple(function.name for function in dice.FUNCTIONS)
_ARITIES = {"roll": (1, 1), "faces": (1, 1), "draw": (1, 2)}
_TAKE_ONE_LIST = ("sum", "count", "any", "all", "unique")
# What spreadsheets and other languages call our functions.
_OTHER_NAMES = {
    "len": "count",
    "length": "count",
    "int": "trunc",
    "ceiling": "ceil",
    "rounddown": "floor",
    "roundup": "ceil",
    "mean": "average",
    "choice": "draw",
    "pick": "draw",
    "random": "draw",
}


@dataclass(slots=True)
class CallChecker:
    """`check` types an argument, given the type that is wanted of it."""

    environment: Environment
    excerpt: Excerpt
    types: TypeRules
    names: NameResolver
    faults: FaultTracker
    check: Callable[[Syntax, Scope, Type | None], Expr]

    def call(self, tree: nodes.Call, scope: Scope) -> Expr:
        callee = tree.callee
        if isinstance(callee, nodes.Name):
            if self._is_built_in(callee):
                return self._built_in(tree, scope)
            if self.environment.declarations.kinds.get(callee.name) == "record":
                fields = self.environment.definitions.fields(callee.name)
                self._refuse_derived(tree)
                self.environment.definitions.limits(callee.name)  # making one works them out
                given = self._arguments(tree, scope, fields, callee.name, "field")
                return Build(record_of(callee.name), tuple(given), *given.values())
        try:
            function, given = self._callee(callee, scope)
        except Fault:
            # The arguments may have faults of their own, and the variables in them count as read.
            for argument in tree.arguments:
                self.check(argument.value, scope, None)
            raise
        given |= self._arguments(tree, scope, function.inputs[len(given) :], function.id, "input")
        shared = []
        if scope.inputs is not None:
            shared = [slot for slot in function.inputs if slot.shared and slot.id not in given]
        for slot in shared:
            given[slot.id] = self._handed_down(tree, scope, function, slot)
        details = function.id, function.effects, tuple(given), len(shared)
        updated = self._updated(tree, scope, function, given)
        call = Call(function.type, *details, *given.values(), rule=function.rule, updated=updated)
        others = [slot for slot in function.outputs if slot.id not in function.updates]
        if function.updates and [slot.id for slot in others] == [RESULT]:
            call.find_span = partial(self.excerpt.span, tree)
            return Field(others[0].type, RESULT, call)
        return call

    def _refuse_derived(self, tree: nodes.Call) -> None:
        for label, _ in tree.arguments:
            if label and label.text in self.environment.shapes.derived(tree.callee.name):
                message = f"`{label.text}` is worked out from the other fields, so it cannot be given"
                raise Fault.at("wrong-use", message, self.excerpt.span(label), "leave it out")

    def _updated(self, tree: nodes.Call, scope: Scope, function: Function, given: dict[str, Expr]) -> tuple[str, ...]:
        """The updated inputs that are given a place. One that has a default may be left out, or be given `none`."""
        if function.updates and not scope.may_update:
            raise misplaced_update(function.id, self.excerpt.span(tree))
        names = [
            name for name in function.updates if name in given and given[name].type.kind not in ("none", "unknown")
        ]
        for name in names:
            if place_of(given[name]) is None:
                span = given[name].span or self.excerpt.span(tree)
                message = f"`{function.id}` updates `{name}`, so it needs a place to change, and this is only a value"
                hint = f"give it a variable or a part of one: write `{name}: {span.text}` as a step before this one"
                if isinstance(unguarded(given[name]), Roll | Deal):
                    hint = "draw the position and not a copy of the item, as in `party[draw(1..count(party))]`"
                raise Fault.at("not-a-place", message, span, hint)
        return tuple(names)

    def _is_built_in(self, callee: nodes.Name) -> bool:
        """A ruleset's own function wins over a built-in one of that name, in what is written from then on."""
        if callee.name not in BUILT_IN:
            return False
        declarations = self.environment.declarations
        is_rule = declarations.kinds.get(callee.name) in ("formula", "procedure", "record")
        meaning = self.excerpt.bind(
            declarations, callee, (Meaning.RULE, Meaning.BUILT_IN) if is_rule else (Meaning.BUILT_IN,)
        )
        if meaning is None:
            raise removed(f"`{callee.name}`", self.excerpt.span(callee))
        return meaning == Meaning.BUILT_IN

    def _callee(self, callee: nodes.Name | nodes.Field, scope: Scope) -> tuple[Function, dict[str, Expr]]:
        """What is called, and the row that a formula column is called on."""
        name, definitions = callee.name, self.environment.definitions
        if isinstance(callee, nodes.Field):
            row = self.environment.only_output(self.check(callee.owner, scope, None))
            self.names.check_has_field(row, callee)
            if not self.environment.is_formula_column(row.type, name):
                message = f"`{name}` is not a column of formulas"
                raise Fault.at("wrong-use", message, self.excerpt.span(callee), "leave out the brackets")
            return definitions.column(ColumnId(row.type.name, name)), {ROW: row}
        if self.environment.declarations.kinds.get(name) not in ("formula", "procedure"):
            raise self._not_callable(callee, scope)
        return definitions.function(name), {}

    def _not_callable(self, callee: nodes.Name, scope: Scope) -> Fault:
        declarations, name, span = self.environment.declarations, callee.name, self.excerpt.span(callee)
        if declarations.kinds.get(name) == "table":
            hint = f"write `{name}.row`, `{name}[number]` or `roll({name})`"
            return Fault.at("wrong-use", f"`{name}` is a table, so it cannot be called", span, hint)
        if declarations.kinds.get(name) == "two-way table":
            return Fault.at("wrong-use", f"`{name}` is a table, so it cannot be called", span, f"write `{name}[a, b]`")
        if name in scope.ready or name in declarations.kinds:
            scope.read.add(name)
            return Fault.at("wrong-use", f"`{name}` is not a formula or a procedure", span, "to multiply, write `*`")
        if name == APPLY_EFFECTS:
            hint = f"write `- {APPLY_EFFECTS}(...)` on a line of its own, or under `do:`"
            return Fault.at("wrong-use", f"`{APPLY_EFFECTS}` is a step, and has no value", span, hint)
        message = f"there is no formula, procedure or function `{name}`"
        if name.lower() in _OTHER_NAMES:
            return Fault.at("unknown-name", message, span, f"write `{_OTHER_NAMES[name.lower()]}`")
        choices = [*declarations.of_kind("formula", "procedure", "record"), *BUILT_IN]
        return declarations.unknown(message, name, span, choices)

    def _arguments(
        self, tree: nodes.Call, scope: Scope, slots: Sequence[Slot], owner: str, what: str
    ) -> dict[str, Expr]:
        """The arguments by the ids of their slots, in the order written. `what` is "input" or "field"."""
        given: dict[str, Expr] = {}
        all_placed = True
        for index, (_, value) in enumerate(tree.arguments):
            try:
                slot = self._slot_for(tree, index, slots, owner, what)
                if slot.id in given:
                    raise Fault.at("wrong-inputs", f"`{slot.id}` is given twice", self.excerpt.span(value))
            except Fault as fault:
                all_placed = False
                self.check(value, scope, None)
                self.faults.add(fault)
            else:
                node = self.check(value, scope, slot.type)
                given[slot.id] = self.types.fitted(node, value, slot.type, f"the {what} `{slot.id}`")
        missing = [slot for slot in slots if slot.id not in given and slot.default is None]
        if missing and all_placed:
            needs = "also needs" if given else "needs"
            message = f"`{owner}` {needs} {listing(slot.id for slot in missing)}"
            note = Note("it is declared here, with no `default`", missing[0].span)
            self.faults.add(Fault.at("wrong-inputs", message, self.excerpt.span(tree), None, note))
        return given

    def _slot_for(self, tree: nodes.Call, index: int, slots: Sequence[Slot], owner: str, what: str) -> Slot:
        label, value = tree.arguments[index]
        if label:
            for slot in slots:
                if slot.id == label.text:
                    return slot
            hint = did_you_mean(label.text, [slot.id for slot in slots], f"its {what}s are")
            raise Fault.at("unknown-name", f"`{owner}` has no {what} `{label.text}`", self.excerpt.span(label), hint)
        if any(earlier.label for earlier in tree.arguments[:index]):
            raise Fault.at("wrong-inputs", "after a named value, write each as `name=value`", self.excerpt.span(value))
        positional = [slot.id for slot in slots if slot.has_position]
        meant = self.excerpt.bind_argument(self.environment.declarations, value, tuple(positional[index : index + 1]))
        if not meant:
            takes = f"only {listing(positional)}" if positional else f"no {what}s"
            raise Fault.at(
                "wrong-inputs", f"`{owner}` takes {takes}, so this is one too many", self.excerpt.span(value)
            )
        self._check_order_is_decided(owner, what, meant[0], value)
        for slot in slots:
            if slot.id == meant[0]:
                return slot
        raise removed(f"the {what} `{meant[0]}` of `{owner}`", self.excerpt.span(value))

    def _check_order_is_decided(self, owner: str, what: str, slot: str, argument: Syntax) -> None:
        """The layer that lists two others may not give by place what those add at one place."""
        source = self.environment.declarations.source
        for tie in source.ties:
            is_tied = (tie.rule, tie.part) == (owner, f"{what}s") and any(key.text == slot for key in tie.keys)
            if is_tied and not source.inherits(self.excerpt.scalar):
                hint = f"give it by name, as in `{slot}={self.excerpt.quote(argument)}`"
                self.faults.add(Fault(conflict_of_tie(source, tie, self.excerpt.span(argument), hint)))

    def _handed_down(self, tree: nodes.Call, scope: Scope, function: Function, slot: Slot) -> Expr:
        """The value for a shared input that the call leaves out: the caller's own input, which it gains if need be."""
        assert scope.inputs is not None
        note = Note(f"`{slot.id}` is shared here", slot.span)
        own = scope.inputs.get(slot.id)
        if slot.id in scope.inner_types or (slot.id in scope.set_at and (own is None or own.gained)):
            message = f"`{slot.id}` is a variable here, and also a shared input of `{function.id}`"
            hint = f"rename the variable, or pass it as `{slot.id}={slot.id}`"
            raise Fault.at("name-clash", message, scope.set_at.get(slot.id) or self.excerpt.span(tree), hint, note)
        if own is None or own.gained:
            # What is gained is settled in `shared_inputs`, once all the rule's calls are known.
            own = scope.inputs[slot.id] = slot._replace(gained=True)
        elif own.default:
            scope.inputs[slot.id] = own._replace(shared=True)
        value = scope.narrowed(Variable(own.type, slot.id))
        if not fits(value.type, slot.type):
            message = (
                f"`{slot.id}` is {own.type.described()} here, but `{function.id}` shares it as {slot.type.described()}"
            )
            raise Fault.at("type-mismatch", message, own.span, None, note)
        scope.read.add(slot.id)
        return value

    def _built_in(self, tree: nodes.Call, scope: Scope) -> Expr:
        shown = tree.callee.name
        trees = [argument.value for argument in tree.arguments]
        if shown == "roll" and len(trees) == 1 and (results := self._results_rolled(trees[0], scope)):
            return self.call(results, scope)
        args: list[Expr] = []
        for argument in trees:
            args.append(self.check(argument, scope, _wanted_next(shown, args)))
        for index, (label, _) in enumerate(tree.arguments):
            if label and not (shown in _ROUNDINGS and index == 1 and label.text == "step"):
                raise Fault.at("wrong-inputs", f"`{shown}` has no input `{label.text}` here", self.excerpt.span(label))
        name = self._operation_for(tree)
        self._check_arity(tree, name)
        if name == "roll":
            return self._roll(args[0], trees[0])
        if name == "faces":
            return self._faces(args[0], trees[0])
        if name == "draw":
            return self._draw(args, trees)
        if name == "shift":
            args = list(map(self.environment.only_output, args))
            row = self.types.result_type(name, shown, args, trees)
            return Apply(row, name, *args, Rows(list_of(row), row.name))
        if name == "count" and args[0].type.kind == "record":
            args[0] = self.environment.only_output(args[0])
        if name in _ON_DICE and not args[0].rolls:
            args[0] = coerced(args[0], DICE)
        if name == "count" and args[0].type == list_of(BOOL):
            self._check_counts_items(trees[0])
        if name == "count" and args[0].type.kind == "map":
            args[0] = self.types.apply("keys", shown, args, trees)
        return self.types.apply(name, shown, args, trees)

    def _check_counts_items(self, tree: Syntax) -> None:
        """Conditions that are made only to be counted were meant to be counted where they hold."""
        quote = self.excerpt.quote
        if isinstance(tree, nodes.Each) and not (tree.condition and isinstance(tree.item, nodes.Name)):
            name, parts = tree.variable.text, [part for part in (tree.condition, tree.item) if part]
            test = " and ".join(f"({quote(part)})" for part in parts) if tree.condition else quote(tree.item)
            hint = f"write `count({name} for {name} in {quote(tree.source)} if {test})`"
        elif isinstance(tree, nodes.List):
            hint = f"write `count(each for each in {quote(tree)} if each)`"
        else:
            return
        message = "`count` gives the length of a list, whether its conditions hold or not"
        raise Fault.at("wrong-use", message, self.excerpt.span(tree), hint)

    def _results_rolled(self, tree: Syntax, scope: Scope) -> nodes.Call | None:
        """For `roll(find)` and `roll(find(2))`, the call that is meant."""
        call = tree if isinstance(tree, nodes.Call) else None
        if isinstance(tree, nodes.Name) and self.names.is_rule(tree, scope):
            call = nodes.Call(tree.start, tree.end, tree, ())
        if call and isinstance(call.callee, nodes.Name) and self.environment.declarations.has_results(call.callee.name):
            return None if self._is_built_in(call.callee) else call
        return None

    def _operation_for(self, tree: nodes.Call) -> str:
        """One function may stand for several operations, as `min` does for that of numbers and that of a list."""
        shown = name = tree.callee.name
        if shown in ("min", "max") and len(tree.arguments) == 1:
            return f"{name}_of"
        if shown == "round":
            name = _ROUND_MEANS.get(self.environment.declarations.source.manifest.text("rounding"), name)
        if shown in _ROUNDINGS and len(tree.arguments) == 2:
            label, step = tree.arguments[1]
            if not label:
                hint = f"to round to a multiple, write `{shown}(x, step=0.1)`"
                raise Fault.at("wrong-inputs", f"`{shown}` takes one value", self.excerpt.span(step), hint)
            return f"{name}_to"
        return name

    def _check_arity(self, tree: nodes.Call, name: str) -> None:
        least, most = _ARITIES.get(name) or OPERATIONS[name].arity
        count = len(tree.arguments)
        if count >= least and (most is None or count <= most):
            return
        amount = f"{least} or more" if most is None else str(least) if least == most else f"{least} or {most}"
        values = "value" if most == 1 else "values"
        hint = "put the values in a list, as in `[a, b]`" if name in _TAKE_ONE_LIST else None
        message = f"`{tree.callee.name}` takes {amount} {values}, not {count}"
        raise Fault.at("wrong-inputs", message, self.excerpt.span(tree), hint)

    def _roll(self, operand: Expr, tree: Syntax) -> Expr:
        if not isinstance(operand, Rows):
            return Roll(INT, self.types.fitted(operand, tree, DICE, "`roll`"))
        table = operand.name
        if "roll" not in self.environment.declarations.bodies[table]:
            hint = f"give it a `roll`, such as `roll: d6`, or pick any row with `draw({table})`"
            raise Fault.at("wrong-use", f"the table `{table}` has no dice", self.excerpt.span(tree), hint)
        return self.environment.roll_on(table)

    def _draw(self, args: list[Expr], trees: list[Syntax]) -> Expr:
        args = [self.environment.only_output(arg) if arg.type.kind == "record" else arg for arg in args]
        items = args[0].type
        if items.leaf.kind == "unknown":
            raise Fault
        if items.kind != "list" or items.optional or items.inner == NOTHING:
            raise self.types.mismatch(items, trees[0], "`draw`", "a list or a table with something in it")
        count = [self.types.fitted(args[1], trees[1], INT, "`draw`")] if len(args) == 2 else []
        if isinstance(args[0], Rows) and "roll" in self.environment.declarations.bodies[table := args[0].name]:
            ways = ways_of_rows(self.environment.definitions, table)
            if ways is None or len(set(ways)) > 1:
                if not count:
                    return self.environment.roll_on(table)
                weights = weights_for_one_die(ways, table, self.excerpt.span(trees[0]))
                return Deal(items, args[0], *count, Literal(list_of(INT), weights))
        return Deal(items if count else items.inner, args[0], *count)

    def _faces(self, operand: Expr, tree: Syntax) -> Expr:
        pool = self.types.fitted(operand, tree, DICE, "`faces`")
        if isinstance(tree, nodes.Binary | nodes.Unary | nodes.Literal) and pool.type == DICE:
            message = "`faces` needs dice of one kind with nothing added, such as `4d6`"
            raise Fault.at("bad-dice", message, self.excerpt.span(tree))
        return Faces(list_of(INT), pool)


def misplaced_update(rule: str, span: Span) -> Fault:
    message = f"`{rule}` updates what it is given, so it cannot stand inside an expression"
    hint = f"make it a step by itself, or all that follows `name:`, `when:` or `on:`, as in `outcome: {rule}(...)`"
    return Fault.at("wrong-use", message, span, hint)


def _wanted_next(function: str, earlier: list[Expr]) -> Type | None:
    """The type of a built-in function's next argument, where it decides whether dice stay unrolled."""
    if function in ("roll", "faces") or (function in _ON_DICE and not earlier):
        return DICE
    if function == "get" and len(earlier) == 2:
        return earlier[0].type.item  # the fallback is like the map's own values
    return None
