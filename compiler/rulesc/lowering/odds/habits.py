"""Puts habits in the place of choices, so that odds have only dice to follow."""

from __future__ import annotations

from ...model.expressions import Expr
from ...model.rules import Function, Ruleset
from ...model.steps import with_expressions
from ..shorthand.ask import Ask


def by_habits(ruleset: Ruleset, but_the_players: bool = False) -> Ruleset:
    """Its shorthand must be expanded. Best play leaves the player's own choices open."""

    def settled(node: Expr) -> Expr:
        if isinstance(node, Ask):
            return node.unworded(is_settled=not but_the_players or node.step.who is not None)
        return node.with_args(*map(settled, node.args)) if node.chooses else node

    def of(function: Function) -> Function:
        return function._replace(steps=with_expressions(function.steps, settled))

    changed = {name: of(each) for name, each in ruleset.functions.items() if each.chooses and each.is_expanded}
    if not changed:
        return ruleset
    return ruleset._replace(rules={**ruleset.rules, **changed}, functions={**ruleset.functions, **changed})
