"""Moves a roll that is only used once to where it is used, so that a state need not hold it in the meantime.

Six scores that are added up have millions of values together, but their running total has a hundred.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...model.expressions import Apply, Compare, Conditional, Deal, Each, Expr, Variable, substituted, variables_in
from ...model.types import list_of
from .. import flat
from .liveness import Liveness

# Fewer rolls than this are as cheap where they are.
_MANY_ROLLS = 3
_FURTHEST = 40


def may_skip(node: Expr) -> bool:
    """Whether it may leave some of its operands, other than the first, not worked out."""
    if isinstance(node, Apply):
        return node.name in ("and", "or")
    return isinstance(node, Conditional | Each) or (isinstance(node, Compare) and len(node.args) > 2)


def always_worked_out(node: Expr) -> Iterator[Expr]:
    yield node
    for arg in node.args[:1] if may_skip(node) else node.args:
        yield from always_worked_out(arg)


def with_rolls_sunk(body: flat.Body) -> flat.Body:
    sets = [step for step in flat.every_step(body.steps) if isinstance(step, flat.Set)]
    rolled = {step.target.name for step in sets if step.value.effects and not step.target.type.item}
    users = {id(step) for step in sets if rolled and _gains(step.value, rolled)}
    if dealt := {step.target.name for step in sets if isinstance(step.value, Deal)}:
        loops = (step for step in flat.every_step(body.steps) if isinstance(step, flat.Repeat))
        users.update(id(loop) for loop in loops if isinstance(loop.items, Variable) and loop.items.name in dealt)
    live = Liveness(body.steps, {output.name for output in body.outputs}) if users else None

    def block(steps: flat.Steps) -> flat.Steps:
        found: list[flat.Step] = []
        for step in steps:
            if live and isinstance(step, flat.Set) and id(step) in users:
                step = step._replace(value=_with_its_rolls(step.value, live.after(step) - {step.target.name}, found))
            if live and isinstance(step, flat.Repeat) and id(step) in users:
                step = step._replace(items=_with_its_rolls(step.items, live.at_head(step), found, is_dealing=True))
            if isinstance(step, flat.Set) and step.value.effects:
                step = step._replace(value=_as_lists(step.value))
            found.append(flat.with_blocks(step, block))
        return tuple(found)

    return body._replace(steps=block(body.steps))


def _gains(value: Expr, rolled: set[str]) -> bool:
    names = variables_in(value) & rolled
    return len(names) >= _MANY_ROLLS or (bool(names) and value.type.kind == "list")


def _with_its_rolls(value: Expr, live: set[str], earlier: list[flat.Step], is_dealing: bool = False) -> Expr:
    """Takes the steps of those rolls out of `earlier`. Only steps that set a variable may stand in between."""
    uses = [node.name for node in value.walk() if isinstance(node, Variable | Each)]
    once = {node.name for node in always_worked_out(value) if isinstance(node, Variable) and uses.count(node.name) == 1}
    once, written, rolls = once - live, set[str](), {}
    for place in reversed(range(max(len(earlier) - _FURTHEST, 0), len(earlier))):
        step = earlier[place]
        if not isinstance(step, flat.Set | flat.Instruct):
            break
        if isinstance(step, flat.Set):
            is_alike = step.value.type == step.target.type and (is_dealing or not step.target.type.item)
            if step.target.name in once and step.value.effects and is_alike and written.isdisjoint(flat.reads(step)):
                rolls[step.target.name] = step.value
                earlier[place] = flat.NO_STEP
            written.add(step.target.name)
            once -= {step.target.name, *flat.reads(step)}
    return substituted(value, rolls)


def _as_lists(node: Expr) -> Expr:
    """The highest or the lowest of many rolls is that of a list of them, which is a hand."""
    if not node.effects:
        return node
    node = node.with_args(*map(_as_lists, node.args))
    if (
        isinstance(node, Apply)
        and node.name in ("min", "max")
        and sum(bool(arg.effects) for arg in node.args) > _MANY_ROLLS
    ):
        items = Apply(list_of(node.type), "list", *node.args)
        items.find_span = node.find_span
        return Apply(node.type, f"{node.name}_of", items)
    return node
