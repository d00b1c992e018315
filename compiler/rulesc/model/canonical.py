"""The canonical form of a rule's logic: one spelling for all that mean the same.

`diff` compares it, and the locks hold hashes of it. So a change here makes the locks of released rules stale.
"""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction

from .expressions import Apply, Call, Deal, Expr, Known, Literal
from .steps import Say, Step, with_blocks, with_expressions
from .values import as_number


def canonical(node: Expr) -> Expr:
    """`1/2` is the number 0.5, and what the compiler added is left out: guards, shared inputs and a table's weights."""
    args = [canonical(arg) for arg in node.args]
    if isinstance(node, Known):
        return args[0]
    if isinstance(node, Deal):
        return node.with_args(*args[:2])
    if isinstance(node, Call):
        written = len(args) - node.handed_down
        details = node.name, node.callee_effects, node.labels[:written], 0
        return Call(node.type, *details, *args[:written], rule=node.rule, updated=node.updated)
    if isinstance(node, Apply) and node.name == "divide":
        top, bottom = args
        if isinstance(top, Literal) and isinstance(bottom, Literal) and bottom.value:
            return Literal(node.type, Fraction(as_number(top.value), as_number(bottom.value)))
    return node.with_args(*args) if args else node


def canonical_steps(steps: Iterable[Step]) -> tuple[Step, ...]:
    """Without the instructions to the GM, which compute nothing."""
    return with_expressions(_without_instructions(steps), canonical)


def _without_instructions(steps: Iterable[Step]) -> tuple[Step, ...]:
    return tuple(with_blocks(step, _without_instructions) for step in steps if not isinstance(step, Say))
