"""`mixed-units`: a value in one unit that meets a value in another, or goes where another is wanted."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..diagnostics import Note, Report, Span
from ..model import expressions as nodes
from ..model.expressions import Expr
from ..model.rules import Function, Slot, Table
from ..model.steps import Assign, Loop, all_steps
from ..program.primitives import Primitive
from ..wording.voice import Voice

# The operations whose operands and result are all of one unit. A product or a quotient has a unit that is not known.
_OF_ONE_UNIT = (
    *("add", "subtract", "min", "max", "clamp", "negate", "abs", "round", "floor", "ceil", "trunc"),
    *("round_to", "floor_to", "ceil_to", "trunc_to", "list", "join", "without", "get"),
)
# Those whose result is in the unit of their first operand's items.
_OF_ITEMS = ("sum", "min_of", "max_of", "item", "entry", "highest", "lowest", "unique", Primitive.ASK)
_VERBS = {"add": "added to", "subtract": "taken from", "list": "listed with", "join": "listed with"}


def check_units(voice: Voice, function: Function, report: Report) -> None:
    checker = _Checker(voice, function, report)
    for step in all_steps(function.steps):
        if isinstance(step, Assign):
            checker.check_given(step.value, voice.slot_of(step.target, function))
    if function.value:
        checker.check_given(function.value, function.outputs[0])
    for slot in (*function.inputs, *function.outputs):
        if slot.default and slot.default.origin:
            checker.check_given(slot.default.origin, slot)
    for node in function.nodes():
        checker.check_operands(node)
        for argument, wanted in _arguments(voice, node):
            checker.check_given(argument, wanted)


def check_units_of_cells(voice: Voice, table: Table, report: Report) -> None:
    checker = _Checker(voice, None, report)
    for column in table.columns:
        for row in table.rows if column.unit else ():
            if (cell := row.cells.get(column.id)) and cell.origin:
                checker.check_given(cell.origin, column)


def _arguments(voice: Voice, node: Expr) -> Iterator[tuple[Expr, Slot | None]]:
    """Each operand that goes into a slot, with that slot."""
    ruleset = voice.ruleset
    if isinstance(node, nodes.Call):
        yield from zip(node.args, map(ruleset.functions[node.name].input, node.labels))
    elif isinstance(node, nodes.Build):
        yield from zip(node.args, (ruleset.part(node.type, name) for name in node.labels))
    elif isinstance(node, nodes.Lookup | nodes.Crossing):
        table = ruleset.table(node.name)
        yield from zip(node.args, (table.by, table.across.by if table.across else None))


class _Checker:
    def __init__(self, voice: Voice, function: Function | None, report: Report) -> None:
        self._voice = voice
        self._function = function
        self._report = report
        # A variable with no unit of its own has that of what it is set to, unless those differ.
        self._inferred: dict[str, Slot | None] = {}
        for step in all_steps(function.steps) if function else ():
            if isinstance(step, Loop):
                self._infer(step.name, step.items)
            elif isinstance(step, Assign) and not step.path and not isinstance(step.value, nodes.Literal):
                self._infer(step.name, step.value)
        for node in function.nodes() if function else ():
            if isinstance(node, nodes.Each):
                self._infer(node.name, node.source)

    def _infer(self, name: str, value: Expr) -> None:
        found = self._slot_with_unit(value)
        earlier = self._inferred.get(name, found)
        self._inferred[name] = found if found and earlier and earlier.unit == found.unit else None

    def _slot_with_unit(self, node: Expr) -> Slot | None:
        """The slot whose unit the value is in, or its items are. None if it has none, or is itself a mixture."""
        if not node.type.leaf.is_numeric:
            return None
        if (slot := self._voice.slot_of(node, self._function)) and slot.unit:
            return slot
        if isinstance(node, nodes.Variable):
            return self._inferred.get(node.name)
        slots = [slot for part in _parts(node) if (slot := self._slot_with_unit(part))]
        return slots[0] if slots and all(slot.unit == slots[0].unit for slot in slots) else None

    def check_operands(self, node: Expr) -> None:
        if isinstance(node, nodes.Compare):
            verb = "compared with"
        elif isinstance(node, nodes.Conditional):
            verb = "given in place of"
        elif isinstance(node, nodes.Apply) and node.name in _OF_ONE_UNIT:
            verb = _VERBS.get(node.name, "compared with")
        else:
            return
        slots = [slot for arg in node.args if (slot := self._slot_with_unit(arg))]
        if other := next((slot for slot in slots if slot.unit != slots[0].unit), None):
            self._warn(f"is {verb} one in {{}}", other, slots[0], node.span)

    def check_given(self, value: Expr, wanted: Slot | None) -> None:
        if wanted is None or wanted.unit is None:
            return
        if isinstance(value, nodes.PerRow):
            for part in _parts(value):
                self.check_given(part, wanted)
        elif (found := self._slot_with_unit(value)) and found.unit != wanted.unit:
            self._warn("is given where one in {} is wanted", found, wanted, value.span)

    def _warn(self, what: str, found: Slot, other: Slot, span: Span | None) -> None:
        if span and span.file in self._voice.ruleset.files and found.unit and other.unit:
            self._report.warn(
                "mixed-units",
                f"a value in `{found.unit.first}` " + what.format(f"`{other.unit.first}`"),
                span,
                "multiply or divide one of them to convert it, or correct a `unit`",
                Note(f"this is in `{other.unit.first}`", other.span),
                Note(f"this is in `{found.unit.first}`", found.span),
            )


def _parts(node: Expr) -> Sequence[Expr]:
    """The operands whose unit is that of the whole."""
    if isinstance(node, nodes.Conditional):
        return node.args[1:]
    if isinstance(node, nodes.Each):
        return [node.item]
    if isinstance(node, nodes.PerRow) or (isinstance(node, nodes.Apply) and node.name in _OF_ONE_UNIT):
        return node.args
    if isinstance(node, nodes.Known | nodes.Deal) or (isinstance(node, nodes.Apply) and node.name in _OF_ITEMS):
        return node.args[:1]
    return ()
