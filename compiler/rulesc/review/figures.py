"""Finds the constants and cells that a sentence shows and that its steps never use."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from ..model.expressions import Build, Call, Constant, Expr, Field, Literal, unguarded
from ..model.rules import Ruleset, Slot
from ..model.steps import Assign, Choose, Step, assigned_in
from ..model.values import RowValue
from .digests import logic_of
from .passages import Passage, is_unprinted, logic_in, read_by


class ShownFigure(NamedTuple):
    """A constant, or a cell of the table `rule`. A cell with no `row` is that of whichever row is at hand."""

    rule: str
    row: str = ""
    column: str = ""

    def __str__(self) -> str:
        return ".".join(part for part in self if part)


def unused_figures(ruleset: Ruleset, passage: Passage) -> list[ShownFigure]:
    shown = dict.fromkeys(_shown(ruleset, passage))
    if not shown:
        return []
    used = _used(ruleset, _spoken_for(passage))
    return [figure for figure in shown if figure not in used and figure._replace(row="") not in used]


def _shown(ruleset: Ruleset, passage: Passage) -> Iterator[ShownFigure]:
    runs = passage.say.runs() if passage.say else ()
    waiting = [run.expression for run in runs if run.expression]
    for node in waiting:
        figure = _figure(ruleset, node)
        if figure is None:
            waiting += node.args
        elif node.type.leaf.kind != "text" and (figure.row or not figure.column) and figure.rule != passage.rule:
            yield figure


def _spoken_for(passage: Passage) -> list[Expr]:
    """Its own logic, and what a sentence speaks for besides, since no other line of the page does.

    That is the hidden steps straight after it, the hidden steps and the calls whose results it reads, and the defaults
    of the variables that all these use.
    """
    expressions = passage.expressions()
    steps: list[Step] = []
    if passage.step:
        block, position, _ = passage.path[-1]
        # The heading of options speaks for them too.
        steps = [
            block[position] if isinstance(passage.step, Choose) else passage.step,
            *takewhile(is_unprinted, block[position + 1 :]),
        ]
        expressions = logic_in(*steps)
    for step in reversed(passage.earlier_steps()):
        is_call = isinstance(step, Assign) and step.value.type.kind == "record"
        if (is_call or is_unprinted(step)) and assigned_in([step]) & read_by(expressions):
            expressions += logic_in(step)
    variables = assigned_in(steps) | read_by(expressions)
    slots = (*passage.function.inputs, *passage.function.outputs)
    return [*expressions, *_default_origins(slot for slot in slots if slot.id in variables)]


def _default_origins(slots: Iterable[Slot]) -> list[Expr]:
    return [slot.default.origin for slot in slots if slot.default and slot.default.origin]


def _used(ruleset: Ruleset, expressions: list[Expr]) -> set[ShownFigure]:
    used: set[ShownFigure] = set()
    called: set[str] = set()
    waiting = list(expressions)
    while waiting:
        node = waiting.pop()
        waiting += node.args
        if (figure := _figure(ruleset, node)) and figure not in used:
            used.add(figure)
            waiting += _origins(ruleset, figure)
        elif isinstance(node, Field) and (field := ruleset.part(node.args[0].type, node.name)):
            waiting += _default_origins([field])
        elif isinstance(node, Build):
            waiting += _default_origins(slot for slot in ruleset.parts_of(node.type) if slot.id not in node.labels)
        elif isinstance(node, Call):
            callee = ruleset.functions[node.name]
            waiting += _default_origins(slot for slot in callee.inputs if slot.id not in node.labels)
            if callee.id not in called:
                called.add(callee.id)
                waiting += [*logic_of(callee), *_default_origins(callee.outputs)]
    return used


def _origins(ruleset: Ruleset, figure: ShownFigure) -> list[Expr]:
    """What a figure is computed from."""
    if not figure.column:
        return logic_of(ruleset.functions[figure.rule])
    cells = [row.cells.get(figure.column) for row in ruleset.table(figure.rule).rows if figure.row in ("", row.id)]
    return [cell.origin for cell in cells if cell and cell.origin]


def _figure(ruleset: Ruleset, node: Expr) -> ShownFigure | None:
    if isinstance(node, Constant):
        return ShownFigure(node.name)
    if isinstance(node, Field) and node.args[0].type.kind == "row":
        row = _fixed_row(ruleset, node.args[0])
        return ShownFigure(node.args[0].type.name, row.id if row else "", node.name)
    return None


def _fixed_row(ruleset: Ruleset, node: Expr) -> RowValue | None:
    """The row, if it is named outright, or by a constant or a cell."""
    node = unguarded(node)
    value = None
    if isinstance(node, Literal):
        value = node.value
    elif isinstance(node, Constant) and (constant := ruleset.functions[node.name].constant):
        value = constant.value
    elif isinstance(node, Field) and (owner := _fixed_row(ruleset, node.args[0])):
        value = ruleset.row(owner).cells[node.name].value
    return value if isinstance(value, RowValue) else None
