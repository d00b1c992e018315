"""Keeps a hand of dice sorted where the rules never read its order, so that best play meets each hand only once."""

from __future__ import annotations

from functools import cache

from ...model.expressions import (
    Apply,
    Call,
    Compare,
    Conditional,
    Each,
    Expr,
    Faces,
    Roll,
    Variable,
    variables_in,
)
from ...model.rules import Ruleset
from ...model.types import INT, list_of
from ...program.primitives import MERGED, Primitive
from .. import flat

_IGNORE_ORDER = ("count", "sum", "min_of", "max_of", "any", "all", "highest", "lowest")
# The order of what these give matters just as that of their lists does.
_PASS_ORDER_ON = ("join", "unique", "without")


def with_hands_sorted(ruleset: Ruleset, body: flat.Body) -> flat.Body:
    """Its rolls must have steps of their own."""
    draws = (step for step in flat.every_step(body.steps) if isinstance(step, flat.Draw))
    rolled = {step.target.name for step in draws if isinstance(step.source, Roll | Faces)}
    ordered = _Order(ruleset).read_in(body)

    def rewritten(step: flat.Step) -> flat.Step:
        match step:
            case flat.Set(target, Apply(name="join") as value) if value.type == list_of(INT):
                if target.name not in ordered and variables_in(value) & rolled:
                    return step._replace(value=Apply(value.type, MERGED, *value.args))
        return flat.with_blocks(step, lambda block: tuple(map(rewritten, block)))

    return body._replace(steps=tuple(map(rewritten, body.steps)))


class _Order:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._of_callee = cache(lambda name: self.read_in(flat.flattened(ruleset.functions[name])))

    def read_in(self, body: flat.Body) -> set[str]:
        """The variables whose order may matter."""
        ordered = {output.name for output in body.outputs}
        while True:
            before = len(ordered)
            for step in flat.every_step(body.steps):
                matters = not isinstance(step, flat.Set | flat.Draw) or step.target.name in ordered
                for value in flat.expressions_in(step):
                    self._note(value, matters, ordered)
            if len(ordered) == before:
                return ordered

    def _note(self, node: Expr, matters: bool, ordered: set[str]) -> None:
        if isinstance(node, Variable) and matters:
            ordered.add(node.name)
        for place, operand in enumerate(node.args):
            self._note(operand, self._reads_order(node, place, matters), ordered)

    def _reads_order(self, node: Expr, place: int, matters: bool) -> bool:
        """Of one operand. `matters` is whether the order of the node's own value does."""
        match node:
            case Apply(name=Primitive.ASK):
                return place == 0 and node.type.kind == "list" and matters
            case Apply():
                return matters if node.name in _PASS_ORDER_ON else node.name not in _IGNORE_ORDER
            case Compare():
                return not (node.labels in (("in",), ("not_in",)) and place == 1)
            case Conditional():
                return matters
            case Each():
                return place > 0 or matters
            case Call():
                return self._ruleset.functions[node.name].in_circle or node.labels[place] in self._of_callee(node.name)
        return True
