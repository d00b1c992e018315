"""A hidden column is on no page, so a printed step that reads one says what it holds for each row."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from ..model.expressions import Apply, Compare, Conditional, Expr, Field, Literal, structure_of, unguarded
from ..model.rules import Ruleset, Table
from ..model.types import BOOL, list_of
from ..operations import OPERATIONS

# Text and records are what an editor hides from readers, and no step needs them spelt out to be followed.
_SPELT_OUT = ("bool", "int", "number", "dice", "row")


def revealed(ruleset: Ruleset, node: Expr) -> Expr:
    """`node` with no hidden column in it, at any depth."""
    if not any(_hidden_table(ruleset, part) for part in node.walk()):
        return node
    if isinstance(node, Compare) and (rows := _rows_that_pass(ruleset, node)):
        return rows
    node = node.with_args(*(revealed(ruleset, arg) for arg in node.args))
    table = _hidden_table(ruleset, node)
    if table is None or not isinstance(node, Field):
        return node
    return by_row(table, node.args[0], [Literal(node.type, row.cells[node.name].value) for row in table.rows]) or node


def _rows_that_pass(ruleset: Ruleset, test: Compare) -> Expr | None:
    """For a comparison of a hidden column with a fixed value."""
    cell, other = unguarded(test.args[0]), test.args[-1]
    table, compare = _hidden_table(ruleset, cell), OPERATIONS[test.labels[0]].value
    if not table or not isinstance(cell, Field) or not isinstance(other, Literal) or len(test.args) > 2:
        return None
    values = [row.cells[cell.name].value for row in table.rows]
    is_equality = test.labels[0] in ("equal", "unequal")
    passes = [
        Literal(BOOL, (is_equality or value is not None) and bool(compare(value, other.value))) for value in values
    ]
    found = by_row(table, revealed(ruleset, cell.args[0]), passes)
    return found if isinstance(found, Compare) else None


def _hidden_table(ruleset: Ruleset, node: Expr) -> Table | None:
    """The printed table of which `node` reads a hidden column, for a row that the rule does not name."""
    if not isinstance(node, Field) or node.args[0].type.kind != "row" or isinstance(node.args[0], Literal):
        return None
    table, column = ruleset.table(node.args[0].type.name), ruleset.part(node.args[0].type, node.name)
    is_hidden = column and column.hidden and column.id not in table.formulas and not table.header.hidden
    return table if is_hidden and node.type.kind in _SPELT_OUT else None


def by_row(table: Table, row: Expr, cells: Sequence[Expr]) -> Expr | None:
    """An expression that gives the cell for `row`. None if it would have to roll for the row more than once."""
    groups: dict[Hashable, list[int]] = {}
    for position, cell in enumerate(cells):
        groups.setdefault(structure_of(cell), []).append(position)
    if not groups or (row.effects and len(groups) != 2):
        return None
    usual, *others = sorted(groups.values(), key=len, reverse=True)

    def is_among(positions: list[int], name: str = "in") -> Expr:
        rows = (Literal(row.type.required, table.value_of(position)) for position in positions)
        return Compare(BOOL, (name,), row, Apply(list_of(row.type.required), "list", *rows))

    found = cells[usual[0]]
    if len(others) == 1 and all(isinstance(cell, Literal) and isinstance(cell.value, bool) for cell in cells):
        is_usual = isinstance(found, Literal) and found.value and len(usual) > len(others[0])
        wanted = [at for at, cell in enumerate(cells) if isinstance(cell, Literal) and cell.value]
        return is_among(others[0], "not_in") if is_usual else is_among(wanted)
    for positions in sorted(others, reverse=True):
        found = Conditional(found.type, is_among(positions), cells[positions[0]], found)
    return found
