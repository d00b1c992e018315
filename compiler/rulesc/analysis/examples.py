"""Examples and grids, as written beside a formula or a procedure."""

from __future__ import annotations

from ..diagnostics import Fault, Report, did_you_mean
from ..model.expressions import Apply, Each, Expr, Field, Literal, Variable
from ..model.rules import OUTCOME, Axis, Datum, Example, Expectation, ExpectedChance, Function, Grid
from ..model.steps import RESULT
from ..model.types import BOOL, INT, NUMBER, UNKNOWN, Type, list_of, row_of
from ..source.tree import Entries, Node, Scalar
from .checker import check_expression
from .context import Context, Spec
from .data import read_datum, read_named
from .names import parts_of
from .scope import Scope

MOST_CELLS = 2_500


def input_specs(function: Function) -> dict[str, Spec]:
    """A function's inputs, in the form that data is read by."""
    specs = {}
    for slot in function.inputs:
        key, details = Scalar(slot.id, "", *slot.span), Entries(True, *slot.span)
        if slot.default:
            details.put(Scalar("default", "", *slot.span), key)
        specs[slot.id] = Spec(key, slot.type, details)
    return specs


def with_examples(context: Context, function: Function) -> Function:
    body = context.bodies[function.id]
    examples, grids = [], []
    for node in body.items("examples"):
        assert isinstance(node, Entries)
        report = context.report
        if context.source.inherits(node):
            # House rules may leave an inherited example with no meaning, which is no fault of theirs.
            context.report = Report()
        try:
            examples.append(_read_example(context, function, node))
        except Fault as fault:
            context.report.add(fault.diagnostic)
        finally:
            context.report = report
    for node in body.items("tabulate"):
        assert isinstance(node, Entries)
        try:
            grids.append(_read_grid(context, function, node))
        except Fault as fault:
            context.report.add(fault.diagnostic)
    return function._replace(examples=tuple(examples), grids=tuple(grids))


def _read_given(context: Context, function: Function, node: Entries, axes: list[Axis]) -> dict[str, Datum]:
    specs = {name: spec for name, spec in input_specs(function).items() if name not in [axis.input for axis in axes]}
    return read_named(context, node.entries("given"), specs, f"`{function.id}`", "input")


def _read_example(context: Context, function: Function, node: Entries) -> Example:
    checks = [key for key in ("expect", "odds") if key in node] + ["refused"] * node.flag("refused")
    if not checks:
        raise Fault.at(
            "missing-key", "this example checks nothing", node.span, "add `expect`, `odds` or `refused: true`"
        )
    if "refused" in checks and len(checks) > 1:
        raise Fault.at(
            "wrong-shape", f"a refused call has no result for `{checks[0]}` to check", node.keys["refused"].span
        )
    if checks == ["odds"] and "dice" in node:
        raise Fault.at("wrong-shape", "odds are over all rolls, so they take no `dice`", node.keys["dice"].span)
    return Example(
        node.span,
        _read_given(context, function, node, []),
        read_datum(context, node.values["dice"], list_of(INT)).value if "dice" in node else None,
        _read_expectations(context, function, node.values["expect"]) if "expect" in node else (),
        tuple(_read_chance(context, function, key, chance) for key, chance in node.entries("odds").pairs()),
        node.flag("refused"),
        context.wordings.literal(node.get("name")),
        node.flag("hidden"),
        context.source.inherits(node),
    )


def _read_expectations(context: Context, function: Function, node: Node) -> tuple[Expectation, ...]:
    """An expectation whose output is "" is of the whole result."""
    if function.type.kind != "record" or (function.is_bare and not isinstance(node, Entries)):
        if isinstance(node, Entries) and list(node.keys) == [RESULT] and function.type.kind != "map":
            node = node.values[RESULT]
        return (Expectation("", read_datum(context, node, function.type).value, node.span),)
    parts = parts_of(context, function.type)
    if not isinstance(node, Entries) or (parts and not node.keys):
        hint = f"name the outputs to check, as in `{{{next(iter(parts), 'output')}: ...}}`"
        raise Fault.at("wrong-shape", f"`{function.id}` gives named outputs", node.span, hint)
    specs = {name: Spec(Scalar(name, "", *node.span), kind, node) for name, kind in parts.items()}
    data = read_named(context, node, specs, f"`{function.id}`", "output", required=False)
    return tuple(Expectation(name, datum.value, node.values[name].span) for name, datum in data.items())


def _over_outputs(context: Context, function: Function, node: Node, wanted: Type | None) -> Expr:
    outcome = Variable(function.type, OUTCOME)
    scope = Scope()
    if function.is_bare:
        scope.aliases[RESULT] = outcome
    if function.type.kind == "record" and not function.type.optional:
        scope.aliases |= {name: Field(kind, name, outcome) for name, kind in parts_of(context, function.type).items()}
    faults = context.faults
    expression = check_expression(context, node, scope, wanted, "a chance")
    if context.faults != faults or expression.type == UNKNOWN or context.calls_faulty(expression):
        raise Fault
    if expression.rolls:
        raise Fault.at("wrong-use", "this may only read the outputs, and cannot roll dice of its own", node.span)
    return expression


def _read_chance(context: Context, function: Function, key: Scalar, node: Node) -> ExpectedChance:
    condition = _over_outputs(context, function, key, BOOL)
    chance = read_datum(context, node, NUMBER).value
    if not 0 <= chance <= 1:
        raise Fault.at("out-of-range", "a chance is a fraction from 0 to 1, such as `7/12`", node.span)
    return ExpectedChance(condition, chance, node.span)


def _read_axis(context: Context, function: Function, node: Entries, side: str) -> Axis | None:
    if side not in node:
        return None
    key, written = next(node.entries(side).pairs())
    specs = input_specs(function)
    if key.text not in specs:
        hint = did_you_mean(key.text, specs, "its inputs are")
        raise Fault.at("unknown-name", f"`{function.id}` has no input `{key.text}`", key.span, hint)
    if key.text in node.entries("given") or (side == "across" and key.text in node.entries("down")):
        raise Fault.at("duplicate-key", f"`{key.text}` is given twice in this grid", key.span)
    kind = specs[key.text].type
    scope = Scope()
    if kind.kind == "row":
        rows = context.shape(kind.name).values
        scope.aliases = {
            name: Literal(row_of(kind.name), row) for name, row in rows.items() if name not in context.kinds
        }
    expression, values = context.constant(written, list_of(kind), scope)
    if not values:
        raise Fault.at("missing-value", "this list is empty, so the grid has nothing to show", written.span)
    rows_of_cells = _owners(expression) if kind.is_numeric else None
    return Axis(key.text, values, context.fold(rows_of_cells, written.span) if rows_of_cells else ())


def _owners(cells: Expr) -> Expr | None:
    """For a list of cells, the list of their rows."""
    items = (
        [cells.item]
        if isinstance(cells, Each)
        else cells.args
        if isinstance(cells, Apply) and cells.name == "list"
        else []
    )
    if not items or not all(isinstance(item, Field) and item.args[0].type.kind == "row" for item in items):
        return None
    rows = [item.args[0] for item in items]
    return cells.with_args(cells.source, *rows, *cells.args[2:]) if isinstance(cells, Each) else cells.with_args(*rows)


def _read_grid(context: Context, function: Function, node: Entries) -> Grid:
    down, across = (_read_axis(context, function, node, side) for side in ("down", "across"))
    axes = [axis for axis in (down, across) if axis]
    cells = len(down.values if down else [1]) * len(across.values if across else [1])
    if cells > MOST_CELLS:
        raise Fault.at(
            "limit", f"this grid has {cells:,} cells, and one may have {MOST_CELLS:,}", node.span, "list fewer values"
        )
    if "show" not in node and not function.is_bare:
        first = function.outputs[0].id if function.outputs else "..."
        raise Fault.at(
            "missing-key", "this grid needs `show`, to say which output it is of", node.span, f"add `show: {first}`"
        )
    written = node.get("show") or Scalar(RESULT, "", *node.span)
    show = _over_outputs(context, function, written, None)
    given = _read_given(context, function, node, axes)
    return Grid(node.span, show, down, across, given, context.wordings.literal(node.get("name")), node.flag("screen"))
