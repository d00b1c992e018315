"""Rolls in an expression: which can be made as they stand, and which must be kept from reading as one."""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import suppress

from ...model.expressions import Apply, Call, Conditional, Deal, Expr, Faces, Literal, Lookup, Roll, Throw, structure_of
from ...runtime.dice import Dice, combined
from ...runtime.errors import RuleError

_SIGNS = {"add": "+", "subtract": "-", "multiply": "*"}


def written_roll(node: Expr) -> Dice | int | None:
    """The one roll that `node` comes to, if it is only dice and whole numbers that are written out."""
    if isinstance(node, Literal):
        return node.value if isinstance(node.value, Dice) or type(node.value) is int else None
    if isinstance(node, Roll):
        return written_roll(node.args[0])
    sign = _SIGNS.get(node.name.removeprefix("dice_")) if isinstance(node, Apply) else None
    # A long sum leans to the left, so its last term soonest shows that it is no such roll.
    if sign and (right := written_roll(node.args[1])) is not None and (left := written_roll(node.args[0])) is not None:
        with suppress(RuleError):
            return combined(left, sign, right)
    return None


def repeated_rolls(node: Expr) -> set[Expr]:
    """The rolls that come after another just like them, where both can be made."""
    found: set[Expr] = set()

    def visit(part: Expr, earlier: set[Hashable]) -> set[Hashable]:
        if not part.rolls:
            return earlier
        if part.own_effects or isinstance(part, Lookup):
            if (shape := structure_of(part)) in earlier:
                found.add(part)
                return earlier
            earlier = earlier | {shape}
        if isinstance(part, Conditional):
            earlier = visit(part.args[0], earlier)
            return visit(part.args[1], earlier) | visit(part.args[2], earlier)
        for arg in part.args:
            earlier = visit(arg, earlier)
        return earlier

    visit(node, set())
    return found


def times_added(node: Expr) -> tuple[Expr, int] | None:
    """The roll and how many times it is made, if `node` only adds up the same one. "d6 + d6" is clear as it is."""
    terms = []
    while isinstance(node, Apply) and node.name == "add":
        node, last = node.args
        terms.append(last)
    is_written_out = isinstance(node, Roll) and isinstance(node.args[0], Literal | Throw)
    if not terms or not isinstance(node, Roll | Call | Deal | Faces) or not node.rolls or is_written_out:
        return None
    return (node, len(terms) + 1) if all(structure_of(term) == structure_of(node) for term in terms) else None
