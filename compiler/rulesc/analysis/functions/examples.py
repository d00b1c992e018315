"""Examples and grids, as written beside a formula or a procedure."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import product

from ...diagnostics import Fault
from ...model.expressions import Apply, Each, Expr, Field, Literal, Variable
from ...model.parts import Part
from ...model.rules import OUTCOME, Axis, Datum, Example, Expectation, ExpectedChance, Function, Grid
from ...model.steps import RESULT
from ...model.types import BOOL, INT, NUMBER, Type, list_of, row_of
from ...model.values import RowValue, as_a, as_list, as_number, parts_by_id
from ...runtime.typed_text import guessed
from ...source.yaml.tree import Entries, Items, Node, Scalar
from ..expressions.environment import Environment
from ..expressions.scope import Scope
from ..expressions.type_checker import check_constant, check_sound
from ..faults import FaultTracker
from ..prose_queue import ProseQueue
from ..values.data import DataReader
from ..values.inputs import Given, InputReader, given_in
from ..wordings import Wordings

MOST_CELLS = 2_500


class ExampleReader:
    def __init__(self, environment: Environment, wordings: Wordings, prose: ProseQueue, faults: FaultTracker) -> None:
        self._prose = prose
        self._environment = environment
        self._wordings = wordings
        self._faults = faults
        self._data = DataReader(environment.declarations, environment.shapes, environment.definitions, wordings, faults)
        self._inputs = InputReader(environment.declarations, environment.definitions, self._data, faults)

    def example(self, function: Function, node: Entries) -> Example:
        _check_example_keys(node)
        given = self._inputs.read(function, given_in(node.entries("given")), node.entries("given").span)
        dice = self._faces(node.values["dice"]) if "dice" in node else None
        return Example(
            node.span,
            given,
            dice,
            self._expectations(function, node.values["expect"]) if "expect" in node else (),
            tuple(self._chance(function, key, chance) for key, chance in node.entries("odds").pairs()),
            node.flag("refused"),
            self._wordings.literal(node.get("name")),
            node.flag("hidden"),
            self._environment.declarations.source.inherits(node),
            self._prose.add(node.get("text")),
            tuple(map(_answer, node.items("choices"))) if "choices" in node else None,
        )

    def _expectations(self, function: Function, node: Node) -> tuple[Expectation, ...]:
        """An expectation whose output is "" is of the whole result."""
        if function.type.kind != "record" or (function.is_bare and not isinstance(node, Entries)):
            if isinstance(node, Entries) and list(node.keys) == [RESULT] and function.type.kind != "map":
                node = node.values[RESULT]
            return (Expectation("", self._data.read(node, function.type).value, node.span),)
        parts = self._environment.parts_of(function.type)
        if not isinstance(node, Entries) or (parts and not node.keys):
            first = next(iter(parts), "output")
            hint = f"name the outputs to check, as in `{{{first}: ...}}`"
            raise Fault.at("wrong-shape", f"`{function.id}` gives named outputs", node.span, hint)
        derived = self._environment.names_of_parts(function.type)
        paths = {
            name: self.over_outputs(function, key, None)
            for name, key in node.keys.items()
            if name not in parts and (name in derived or re.search(r"\w[.\[]", name))
        }
        types = parts | {name: part.type for name, part in paths.items()}
        data = self._data.read_named(node, types, [], function.id, "output")
        return tuple(
            Expectation(name, datum.value, node.values[name].span, paths.get(name)) for name, datum in data.items()
        )

    def _faces(self, node: Node) -> tuple[int, ...]:
        return tuple(as_a(int, face) for face in as_list(self._data.read(node, list_of(INT)).value))

    def _chance(self, function: Function, key: Scalar, node: Node) -> ExpectedChance:
        condition = self.over_outputs(function, key, BOOL)
        chance = as_number(self._data.read(node, NUMBER).value)
        if not 0 <= chance <= 1:
            raise Fault.at("out-of-range", "a chance is a fraction from 0 to 1, such as `7/12`", node.span)
        return ExpectedChance(condition, chance, node.span)

    def over_outputs(self, function: Function, node: Node, wanted: Type | None, what: str = "a chance") -> Expr:
        """An expression whose names are the function's outputs."""
        outcome = partial(Variable, function.type, OUTCOME)
        scope = Scope()
        if function.is_bare:
            scope.aliases[RESULT] = outcome
        if function.type.kind == "record" and not function.type.optional:
            for name in (*self._environment.names_of_parts(function.type), *function.updates):
                scope.aliases[name] = partial(self._environment.part_of, outcome(), name)
        expression = check_sound(self._environment, self._faults, node, scope, wanted, what)
        if expression.effects:
            raise Fault.at("wrong-use", "this may only read the outputs, and cannot roll dice of its own", node.span)
        return expression

    def grid(self, function: Function, node: Entries) -> Grid:
        down, across = self._axis(function, node, "down"), self._axis(function, node, "across")
        axes = [axis for axis in (down, across) if axis]
        cells = math.prod(len(axis.values) for axis in axes)
        if cells > MOST_CELLS:
            message = f"this grid has {cells:,} cells, and one may have {MOST_CELLS:,}"
            raise Fault.at("limit", message, node.span, "list fewer values")
        if "show" not in node and not function.is_bare:
            first = function.outputs[0].id if function.outputs else "..."
            message = "this grid needs `show`, to say which output it is of"
            raise Fault.at("missing-key", message, node.span, f"add `show: {first}`")
        show = self.over_outputs(function, node.get("show") or Scalar(RESULT, "", *node.span), None)
        calls = self._calls(function, node, axes)
        name = self._wordings.literal(node.get("name"))
        screen = node.flag_if_given("screen")
        return Grid(node.span, show, down, across, _fixed(node, axes, calls[0]), name, screen, calls)

    def _calls(self, function: Function, node: Entries, axes: Sequence[Axis]) -> tuple[dict[str, Datum], ...]:
        """What no axis touches is read once, and the rest for each cell."""
        keys = [key for side in ("down", "across") for key in node.entries(side).keys.values()]
        choices = [[Given(key, Datum(value)) for value in axis.values] for key, axis in zip(keys, axes)]
        varied = {axis.part.input for axis in axes}
        written, span = given_in(node.entries("given")), node.entries("given").span
        first = self._inputs.read(function, [*written, *(listed[0] for listed in choices)], span)
        changing = function._replace(inputs=tuple(slot for slot in function.inputs if slot.id in varied))
        written = [each for each in written if each.input in varied]
        return tuple(first | self._inputs.read(changing, [*written, *chosen], span) for chosen in product(*choices))

    def _axis(self, function: Function, node: Entries, side: str) -> Axis | None:
        if side not in node:
            return None
        key, written = next(node.entries(side).pairs())
        part, slot = self._inputs.part(function, key)
        if key.text in node.entries("given") or (side == "across" and key.text in node.entries("down")):
            raise Fault.at("duplicate-key", f"`{key.text}` is given twice in this grid", key.span)
        type = slot.type
        scope = Scope()
        if type.kind == "row":
            # As in data, rows may be named without their table.
            by_id = self._environment.shapes.table(type.name).by_id
            scope.rows = {name: Literal(row_of(type.name), row) for name, row in by_id.items()}
        fold = self._environment.definitions.fold
        expression = check_constant(self._environment, self._faults, written, scope, list_of(type))
        values = as_list(fold(expression, written.span))
        if not values:
            raise Fault.at("missing-value", "this list is empty, so the grid has nothing to show", written.span)
        rows = _rows_of_cells(expression) if type.is_numeric else None
        named_by = as_list(fold(rows, written.span)) if rows else ()
        return Axis(part, values, tuple(as_a(RowValue, row) for row in named_by))


def _answer(node: Node) -> object:
    if isinstance(node, Entries):
        return {key.text: _answer(value) for key, value in node.pairs()}
    if isinstance(node, Items):
        return list(map(_answer, node.items))
    assert isinstance(node, Scalar)
    return node.text if node.style else guessed(node.text)


def _fixed(node: Entries, axes: Sequence[Axis], call: Mapping[str, Datum]) -> dict[str, Datum]:
    """What a grid's `given` says that holds for all its cells."""
    varied = [axis.part for axis in axes]
    fixed = {}
    for name in (each.input for each in given_in(node.entries("given"))):
        if all(part.input != name for part in varied):
            fixed[name] = call[name]
        elif Part(name) not in varied and parts_by_id(rest := Part(name).without(call[name].value, varied)):
            fixed[name] = Datum(rest)
    return fixed


def _check_example_keys(node: Entries) -> None:
    checks = [key for key in ("expect", "odds") if key in node]
    if node.flag("refused"):
        if checks:
            message = f"a refused call has no result for `{checks[0]}` to check"
            raise Fault.at("wrong-shape", message, node.keys["refused"].span)
    elif not checks:
        raise Fault.at(
            "missing-key", "this example checks nothing", node.span, "add `expect`, `odds` or `refused: true`"
        )
    elif checks == ["odds"] and "dice" in node:
        raise Fault.at("wrong-shape", "odds are over all rolls, so they take no `dice`", node.keys["dice"].span)
    elif checks == ["odds"] and "choices" in node:
        raise Fault.at("wrong-shape", "odds go by the habits, so they take no `choices`", node.keys["choices"].span)


def _rows_of_cells(cells: Expr) -> Expr | None:
    """For a list of cells, the list of their rows. None for any other list."""
    if isinstance(cells, Each) and _is_cell(cells.item):
        return cells.with_args(cells.source, cells.item.args[0], *cells.args[2:])
    if isinstance(cells, Apply) and cells.name == "list" and all(map(_is_cell, cells.args)):
        return cells.with_args(*(cell.args[0] for cell in cells.args))
    return None


def _is_cell(node: Expr) -> bool:
    return isinstance(node, Field) and node.args[0].type.kind == "row"
