"""Finds two hands whose odds are best worked out together, since listing each of them would be too much.

- Two pools that are only compared place by place, as `mine[i] > theirs[i]`, are drawn as one pair.
- A pool that is only thrown again die by die is drawn as the hand that comes of that.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from ...model.expressions import Apply, Compare, Each, Expr, Faces, Literal, Throw, Variable, structure_of, variables_in
from ...model.types import list_of
from ...runtime.dice import Dice, parts_of
from ...runtime.pool import Pool
from .. import flat
from .liveness import Liveness


def with_hands_joined(body: flat.Body) -> flat.Body:
    draws = [step for step in flat.every_step(body.steps) if isinstance(step, flat.Draw)]
    if sum(isinstance(draw.source, Faces | Each) for draw in draws) < 2:
        return body
    live = Liveness((*body.defaults, *body.steps), {output.name for output in body.outputs})

    def joined(steps: Iterable[flat.Step]) -> flat.Steps:
        out: list[flat.Step] = []
        for step in steps:
            last = out[-1] if out else None
            both = None
            if isinstance(last, flat.Draw) and isinstance(last.source, Faces) and isinstance(step, flat.Draw):
                both = _as_pair(last, step, body) or _as_thrown_again(last, step, live.after(step))
            if both:
                out[-1] = both
            else:
                out.append(flat.with_blocks(step, joined) if flat.blocks_in(step) else step)
        return tuple(out)

    return body._replace(steps=joined(body.steps))


def is_pair(draw: flat.Draw) -> bool:
    return isinstance(draw.source, Apply) and not draw.is_part


def _as_pair(first: flat.Draw, second: flat.Draw, body: flat.Body) -> flat.Draw | None:
    names = {first.target.name, second.target.name}
    times_set = Counter(name for step in flat.every_step(body.steps) for name in flat.writes(step))
    if not isinstance(second.source, Faces) or names & body.signature or any(times_set[name] > 1 for name in names):
        return None
    read = list(flat.every_expression(body.steps))
    is_read = names <= {name for node in read for name in variables_in(node)}
    if not is_read or not all(_only_compares(node, names) for node in read):
        return None
    source = Apply(list_of(first.source.type), "list", first.source, second.source)
    return second._replace(source=source, outputs=(first.target, second.target))


def _only_compares(node: Expr, hands: set[str]) -> bool:
    match node:
        case Variable():
            return node.name not in hands
        case Each() if node.name in hands:
            return False
        case Apply(name="count", args=[Variable()]):
            return True
        case Compare(
            args=[
                Apply(name="item", args=[Variable() as left, place]),
                Apply(name="item", args=[Variable() as right, other]),
            ]
        ) if {left.name, right.name} == hands and structure_of(place) == structure_of(other):
            return _only_compares(place, hands)
    return all(_only_compares(arg, hands) for arg in node.args)


def _as_thrown_again(first: flat.Draw, second: flat.Draw, live: set[str]) -> flat.Draw | None:
    each, hand = second.source, first.target.name
    if not isinstance(each, Each) or not isinstance(each.source, Variable) or each.source.name != hand:
        return None
    is_read_again = hand in variables_in(each.item) or hand in live - {second.target.name}
    if is_read_again or not _is_die_by_die(first.source.args[0]):
        return None
    return second._replace(source=each.with_args(first.source, each.item))


def _is_die_by_die(dice: Expr) -> bool:
    """Whether no die of a pool has a say in whether another counts."""
    parts = parts_of(dice.value) if isinstance(dice, Literal) and isinstance(dice.value, Dice) else ()
    pool = dice.pool if isinstance(dice, Throw) else parts[0] if len(parts) == 1 else None
    return isinstance(pool, Pool) and pool.keeps_all and not pool.adds
