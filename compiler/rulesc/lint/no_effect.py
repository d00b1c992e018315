"""`no-effect`: what is accepted, and then changes nothing."""

from __future__ import annotations

from ..diagnostics import Report, Span
from ..model.expressions import Apply, Each, Expr, Literal, Throw
from ..model.rules import Function, Ruleset, Table
from ..model.types import BOOL
from ..model.values import Value
from ..runtime.dice import Dice, parts_of
from ..runtime.pool import Pool


def check_idle(ruleset: Ruleset, function: Function, report: Report) -> None:
    for node in function.nodes():
        if isinstance(node, Apply) and node.name == "count":
            _check_count(ruleset, node, report)
        elif isinstance(node, Literal):
            _check_pools(ruleset, _pools_in(node.value), node, report)
        elif isinstance(node, Throw) and isinstance(sides := node.args[1], Literal) and isinstance(sides.value, int):
            pool = node.pool._replace(sides=sides.value) if isinstance(node.pool.sides, int) else node.pool
            _check_pools(ruleset, [pool], node, report)


def check_idle_cells(ruleset: Ruleset, table: Table, report: Report) -> None:
    for row in table.rows:
        for cell in row.cells.values():
            _check_pools(ruleset, _pools_in(cell.value), row.span, report)


def _pools_in(value: Value) -> list[Pool]:
    if not isinstance(value, Dice):
        return []
    return [part for part in parts_of(value) if isinstance(part, Pool)]


def _check_pools(ruleset: Ruleset, pools: list[Pool], place: Expr | Span, report: Report) -> None:
    for pool in pools:
        for word, test, faces in (
            ("rr" if pool.rerolls_again else "r", pool.reroll, pool.rerolled_faces),
            ("x", pool.adds, pool.exploding_faces),
        ):
            if test and not faces:
                message = f"no face of a d{pool.sides} meets `{word}{test}`, so it does nothing"
                hint = f"its faces run from {pool.faces[0]} to {pool.faces[-1]}"
                _warn(ruleset, message, place if isinstance(place, Span) else place.span, hint, report)


def _check_count(ruleset: Ruleset, node: Apply, report: Report) -> None:
    """Conditions that are written inside the `count` are an error already."""
    (items,) = node.args
    is_deliberate = isinstance(items, Apply) and items.name == "unique"
    if items.type.item == BOOL and not isinstance(items, Each) and not is_deliberate:
        message = "this counts every item of the list, whether it is true or not"
        hint = "for those that are true, write `count(each for each in ... if each)`; for all, `sum(1 for each in ...)`"
        _warn(ruleset, message, node.span, hint, report)


def _warn(ruleset: Ruleset, message: str, span: Span | None, hint: str, report: Report) -> None:
    if span and span.file in ruleset.files:
        report.warn("no-effect", message, span, hint)
