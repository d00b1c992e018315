"""Finds pools whose faces are only summed, counted or searched, so that their odds need not list every hand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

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
from ..model.steps import Assign, Cases, Loop, blocks_in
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


def _sound(part: Part, changing: set[str]) -> Part | None:
    is_steady = changing.isdisjoint(variables_in(part[0]))
    return part if is_steady and not any(isinstance(inner, Known) for inner in part[0].walk()) else None


def _parts(node: Expr, name: str, changing: set[str]) -> Iterator[Part | None]:
    """A part for each use of the hand; None for a use that needs the hand itself."""
    if part := _read_as(node, name):
        yield _sound(part, changing)
    elif _is_hand(node, name):
        yield None
    else:
        for arg in node.args:
            yield from _parts(arg, name, changing | {node.name} if isinstance(node, Each) else changing)


def _additions(steps: Sequence[Lowered], within: Callable[[Expr], Expr]) -> Iterator[Expr | None]:
    """What each of these steps adds to its variable, by the paths that reach it; None for one that does more."""
    for step in steps:
        if isinstance(step, Cases):
            for index, block in enumerate(blocks_in(step)):
                yield from _additions(block, partial(_in_branch, step, index, within))
        elif isinstance(step, Assign) and isinstance(value := step.value, Apply) and value.name in ("add", "subtract"):
            yield within(value.args[1]) if not step.path and _is_hand(value.args[0], step.name) else None
        else:
            yield None


def _in_branch(step: Cases, index: int, within: Callable[[Expr], Expr], amount: Expr) -> Expr:
    chosen = amount if index == len(step.cases) else _ZERO
    for position, case in reversed(list(enumerate(step.cases))):
        chosen = Conditional(amount.type, case.condition, amount if position == index else _ZERO, chosen)
    return within(chosen)


def summary_of(draw: Draw, steps: Sequence[Lowered], signature: set[str]) -> list[Part]:
    """All that the rule reads of a drawn hand, or nothing if that cannot be told face by face.

    `signature` holds the function's inputs and outputs.
    """
    if not isinstance(draw.source, Faces) or (name := draw.targets[0].name) in signature:
        return []
    flat = list(every_step(steps))
    position = next(index for index, step in enumerate(flat) if step is draw)
    # The parts are worked out at the roll, so what they read must not change after it.
    changing = written_by(flat[position + 1 :])
    if name in changing:
        return []
    changing.add(name)
    times_set = Counter(step.name for step in flat if isinstance(step, Assign | Loop))
    times_set.update([*signature, *(target.name for step in flat if isinstance(step, Draw) for target in step.targets)])
    # A list made from the hand is read as if it were written out wherever it is used.
    made: dict[str, Expr] = {}
    parts: list[Part | None] = []
    for step in flat:
        is_only_setter = isinstance(step, Assign | Loop) and times_set[step.name] == 1
        if is_only_setter and isinstance(step, Loop) and _is_hand(step.items, name) and not step.condition:
            for amount in _additions(step.steps, lambda amount: amount):
                parts.append(_sound((substituted(amount, {step.name: FACE}), "add"), changing) if amount else None)
        elif (
            is_only_setter
            and isinstance(step, Assign)
            and isinstance(step.value, Each)
            and _is_hand(step.value.source, name)
        ):
            made[step.name] = step.value
        else:
            parts += [part for node in reads_of(step) for part in _parts(substituted(node, made), name, changing)]
    return [] if None in parts else [part for part in parts if part] or [(_ZERO, "add")]
