"""Finds pools whose faces are only summed, counted or searched, so that their odds need not list every hand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..model.expressions import (
    Apply,
    Compare,
    Conditional,
    Each,
    Expr,
    Faces,
    Known,
    Literal,
    Variable,
    substituted,
    variables_in,
)
from ..model.types import BOOL, INT, list_of
from .lowering import Draw, Lowered, every_step, reads_of, written_by
from .statements import negated

FACE = Variable(INT, "#face")
# One face's part in what the rule reads of a hand, and the function that puts such parts together.
Part = tuple[Expr, str]
_ZERO, _ONE = Literal(INT, 0), Literal(INT, 1)


def _tally(condition: Expr) -> Expr:
    return Conditional(INT, condition, _ONE, _ZERO)


def _pair(first: Expr, second: Expr) -> Expr:
    return Apply(list_of(second.type), "list", first, second)


def _part(operation: str, item: Expr, condition: Expr | None) -> Part | None:
    if operation in ("min_of", "max_of") and item.type.is_numeric:
        # A face that is filtered out must lose to any that is not.
        kept, dropped = (_ONE, _ZERO) if operation == "max_of" else (_ZERO, _ONE)
        part, nothing, merge = _pair(kept, item), _pair(dropped, _ZERO), operation[:3]
    elif operation in ("any", "all"):
        part, nothing, merge = _tally(item if operation == "any" else negated(item)), _ZERO, "max"
    elif operation in ("sum", "count"):
        part, nothing, merge = item if operation == "sum" else _ONE, _ZERO, "add"
    else:
        return None
    return Conditional(part.type, condition, part, nothing) if condition else part, merge


def _is_hand(node: Expr, name: str) -> bool:
    return isinstance(node, Variable) and node.name == name


def _read_as(node: Expr, name: str) -> Part | None:
    """The part for `node`, if it reads the hand `name` as a whole in a way that ignores its order."""
    if isinstance(node, Compare) and node.labels in (("in",), ("not_in",)) and _is_hand(node.args[1], name):
        return _part("any", Compare(BOOL, ("equal",), FACE, node.args[0]), None)
    if not isinstance(node, Apply) or len(node.args) != 1:
        return None
    items = node.args[0]
    if isinstance(items, Each) and _is_hand(items.source, name):
        item, *condition = (substituted(arg, {items.name: FACE}) for arg in items.args[1:])
        return _part(node.name, item, condition[0] if condition else None)
    return _part(node.name, FACE, None) if _is_hand(items, name) else None


def _parts(node: Expr, name: str, changing: set[str]) -> Iterator[Part | None]:
    """A part for each use of the hand; None for a use that needs the hand itself."""
    if part := _read_as(node, name):
        is_sound = changing.isdisjoint(variables_in(part[0])) and not any(
            isinstance(inner, Known) for inner in part[0].walk()
        )
        yield part if is_sound else None
    elif _is_hand(node, name):
        yield None
    else:
        for arg in node.args:
            yield from _parts(arg, name, changing | {node.name} if isinstance(node, Each) else changing)


def summary_of(draw: Draw, steps: Sequence[Lowered], outputs: set[str]) -> list[Part]:
    """All that the rule reads of a drawn hand, or nothing if it cannot be told face by face."""
    if not isinstance(draw.source, Faces) or (name := draw.targets[0].name) in outputs:
        return []
    flat = list(every_step(steps))
    position = next(index for index, step in enumerate(flat) if step is draw)
    # The parts are worked out at the roll, so what they read must not change after it.
    changing = written_by(flat[position + 1 :])
    if name in changing:
        return []
    parts = [part for step in flat for node in reads_of(step) for part in _parts(node, name, changing | {name})]
    return [] if None in parts else [part for part in parts if part] or [(_ZERO, "add")]
