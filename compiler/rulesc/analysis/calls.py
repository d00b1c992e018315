"""Calls: of formulas, procedures, formula columns and built-in functions, and the building of records."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..diagnostics import Fault, Note, did_you_mean, listing
from ..model.expressions import Build, Call, Expr, Faces, Literal, Lookup, Roll, Rows, Variable
from ..model.rules import ROW, Function, Slot
from ..model.types import DICE, INT, fits, list_of, record_of, row_of
from ..operations import OPERATIONS
from ..syntax.nodes import Syntax
from . import names
from .data import read_datum
from .scope import Scope

if TYPE_CHECKING:
    from .checker import Checker

_ROUNDINGS = ("round", "floor", "ceil", "trunc")
_ROUND_MEANS = {"down": "floor", "up": "ceil"}
BUILT_IN = (
    *("min", "max", "abs", "clamp", *_ROUNDINGS, "sum", "count", "any", "all"),
    *("unique", "highest", "lowest", "get", "roll", "faces"),
)
_ELSEWHERE_CALLED = {
    "len": "count",
    "length": "count",
    "int": "trunc",
    "ceiling": "ceil",
    "rounddown": "floor",
    "roundup": "ceil",
}


def call(checker: Checker, tree: Syntax, scope: Scope) -> Expr:
    context, callee = checker.context, tree.parts[0]
    name = callee.value
    kind = context.kinds.get(name) if callee.kind == "name" else "column"
    if kind == "record":
        slots = [context.slot(spec) for spec in context.fields(name).values()]
        given = _arguments(checker, tree, scope, slots, name, "field")
        return Build(record_of(name), tuple(given), *given.values())
    if kind not in ("formula", "procedure", "column") and name in BUILT_IN:
        return _built_in(checker, tree, scope)
    try:
        function, given = _callee(checker, callee, scope)
    except Fault:
        # The arguments may have faults of their own, and the variables in them are read.
        for argument in tree.parts[1:]:
            checker.check(argument, scope)
        raise
    given |= _arguments(checker, tree, scope, function.inputs[len(given) :], function.id, "input")
    shared = [slot for slot in function.inputs if slot.shared and slot.id not in given and scope.inputs is not None]
    given |= {slot.id: _handed_down(checker, tree, scope, function, slot) for slot in shared}
    return Call(function.type, function.id, function.rolls, tuple(given), len(shared), *given.values())


def _callee(checker: Checker, callee: Syntax, scope: Scope) -> tuple[Function, dict[str, Expr]]:
    """What is called, and the row that a formula column is called on."""
    context, name = checker.context, callee.value
    if callee.kind == "field":
        row = names.owner_of_field(checker, callee, scope)
        if not names.is_formula_column(context, row, name):
            raise Fault.at(
                "wrong-use", f"`{name}` is not a column of formulas", checker.span(callee), "leave out the brackets"
            )
        return context.function(f"{row.type.name}.{name}"), {ROW: row}
    if context.kinds.get(name) not in ("formula", "procedure"):
        raise _not_callable(checker, callee, scope)
    return context.function(name), {}


def _not_callable(checker: Checker, callee: Syntax, scope: Scope) -> Fault:
    context, name, span = checker.context, callee.value, checker.span(callee)
    if context.kinds.get(name) == "table":
        return Fault.at(
            "wrong-use",
            f"`{name}` is a table, so it cannot be called",
            span,
            f"write `{name}.row`, `{name}[number]` or `roll({name})`",
        )
    if name in scope.ready or name in context.kinds:
        scope.read.add(name)
        return Fault.at("wrong-use", f"`{name}` is not a formula or a procedure", span, "to multiply, write `*`")
    message = f"there is no formula, procedure or function `{name}`"
    if name.lower() in _ELSEWHERE_CALLED:
        return Fault.at("unknown-name", message, span, f"write `{_ELSEWHERE_CALLED[name.lower()]}`")
    callable_rules = [rule for rule, kind in context.kinds.items() if kind in ("formula", "procedure", "record")]
    return context.unknown(message, name, span, [*callable_rules, *BUILT_IN])


def _arguments(
    checker: Checker, tree: Syntax, scope: Scope, slots: Sequence[Slot], owner: str, what: str
) -> dict[str, Expr]:
    by_id = {slot.id: slot for slot in slots}
    positional = [slot for slot in slots if slot.has_position]
    given: dict[str, Expr] = {}
    faults = []
    for index, (label, argument) in enumerate(zip(tree.value, tree.parts[1:])):
        slot = by_id.get(label.text) if label else positional[index] if index < len(positional) else None
        if label and slot is None:
            hint = did_you_mean(label.text, by_id, f"its {what}s are")
            faults.append(
                Fault.at("unknown-name", f"`{owner}` has no {what} `{label.text}`", checker.span(label), hint)
            )
        elif not label and any(tree.value[:index]):
            faults.append(
                Fault.at("wrong-inputs", "after a named value, write each as `name=value`", checker.span(argument))
            )
        elif slot is None:
            takes = f"only {listing(slot.id for slot in positional)}" if positional else f"no {what}s"
            faults.append(
                Fault.at("wrong-inputs", f"`{owner}` takes {takes}, so this is one too many", checker.span(argument))
            )
        elif slot.id in given:
            faults.append(Fault.at("wrong-inputs", f"`{slot.id}` is given twice", checker.span(argument)))
        else:
            given[slot.id] = checker.expect(argument, scope, slot.type, f"the {what} `{slot.id}`")
            continue
        checker.check(argument, scope)
    missing = [slot for slot in slots if slot.id not in given and slot.default is None]
    if missing and not faults:
        message = f"`{owner}` {'also needs' if given else 'needs'} {listing(slot.id for slot in missing)}"
        note = Note("it is declared here, with no `default`", missing[0].span)
        faults.append(Fault.at("wrong-inputs", message, checker.span(tree), None, note))
    for fault in faults:
        checker.context.excuse(fault, checker.report)
    return given


def _handed_down(checker: Checker, tree: Syntax, scope: Scope, function: Function, slot: Slot) -> Expr:
    assert scope.inputs is not None
    note = Note(f"`{slot.id}` is shared here", slot.span)
    own = scope.inputs.get(slot.id)
    if slot.id in scope.inner_types or (slot.id in scope.set_at and (own is None or own.gained)):
        message = f"`{slot.id}` is a variable here, and also a shared input of `{function.id}`"
        hint = f"rename the variable, or pass it as `{slot.id}={slot.id}`"
        raise Fault.at("name-clash", message, scope.set_at.get(slot.id) or checker.span(tree), hint, note)
    if own is None or own.gained:
        # What is gained is settled in `sharing`, once all the rule's calls are known.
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


def _built_in(checker: Checker, tree: Syntax, scope: Scope) -> Expr:
    shown = name = tree.parts[0].value
    trees = tree.parts[1:]
    args: list[Expr] = []
    for part in trees:
        like_values = args[0].type.item if name == "get" and len(args) == 2 else None
        args.append(checker.check(part, scope, DICE if name in ("roll", "faces") else like_values))
    for index, label in enumerate(tree.value):
        if label and (name, index, label.text) not in [(rounding, 1, "step") for rounding in _ROUNDINGS]:
            raise Fault.at("wrong-inputs", f"`{name}` has no input `{label.text}` here", checker.span(label))
    if name in _ROUNDINGS:
        if name == "round":
            name = _ROUND_MEANS.get(checker.context.source.manifest.text("rounding"), name)
        if len(args) == 2:
            if not tree.value[1]:
                hint: str | None = f"to round to a multiple, write `{shown}(x, step=0.1)`"
                raise Fault.at("wrong-inputs", f"`{shown}` takes one value", checker.span(trees[1]), hint)
            name += "_to"
    elif name in ("min", "max") and len(args) == 1:
        name += "_of"
    least, most = OPERATIONS[name].arity if name in OPERATIONS else (1, 1)
    if not least <= len(args) <= (most or len(args)):
        hint = "put the values in a list, as in `[a, b]`" if name in ("sum", "count", "any", "all", "unique") else None
        message = f"`{shown}` takes {least}{'' if most else ' or more'} value{'s' * (least > 1)}, not {len(args)}"
        raise Fault.at("wrong-inputs", message, checker.span(tree), hint)
    if name in ("roll", "faces"):
        return _rolled(checker, name, args[0], trees[0])
    if name == "count" and args[0].type.kind == "map":
        args[0] = checker.apply("keys", shown, args, trees)
    return checker.apply(name, shown, args, trees)


def _rolled(checker: Checker, name: str, dice: Expr, tree: Syntax) -> Expr:
    context = checker.context
    if name == "roll" and isinstance(dice, Rows):
        written = context.bodies[dice.name].get("roll")
        if written is None:
            raise Fault.at(
                "wrong-use",
                f"the table `{dice.name}` has no dice",
                checker.span(tree),
                "give it a `roll`, such as `roll: d6`",
            )
        return Lookup(row_of(dice.name), dice.name, Roll(INT, Literal(DICE, read_datum(context, written, DICE).value)))
    dice = checker.fitted(dice, tree, DICE, f"`{name}`")
    if name == "roll":
        return Roll(INT, dice)
    if tree.kind in ("binary", "unary", "literal") and dice.type == DICE:
        raise Fault.at(
            "bad-dice", "`faces` needs dice of one kind with nothing added, such as `4d6`", checker.span(tree)
        )
    return Faces(list_of(INT), dice)
