"""Puts habits in the place of choices, so that odds have only dice to follow."""

from __future__ import annotations

from ...model.effects import ROLLS
from ...model.expressions import Call, Expr
from ...model.rules import Function, Ruleset
from ...model.steps import with_expressions
from ..shorthand.ask import Ask


def by_habits(ruleset: Ruleset, but_the_players: bool = False) -> Ruleset:
    """Its shorthand must be expanded. Best play leaves the player's own choices open.

    A function with no choice left counts as one that rolls, since it is still called through its odds.
    """
    changed: dict[str, Function] = {}

    def settled(node: Expr) -> Expr:
        if not node.chooses:
            return node
        if isinstance(node, Ask):
            return node.unworded() if but_the_players and node.step.who is None else node.settled()
        args = map(settled, node.args)
        if not isinstance(node, Call) or node.name not in changed:
            return node.with_args(*args)
        effects = changed[node.name].effects
        call = Call(node.type, node.name, effects, node.labels, node.handed_down, *args, rule=node.rule)
        call.find_span = node.find_span
        return call

    for function in (each for each in ruleset.functions.values() if each.chooses):
        value = settled(function.value) if function.value else None
        function = function._replace(value=value, steps=with_expressions(function.steps, settled))
        # Results that lead back to themselves have no odds at all.
        left = () if function.in_circle else (each.effects for each in function.expressions())
        changed[function.id] = function._replace(effects=ROLLS.union(*left))
    if not changed:
        return ruleset
    rules = {name: function for name, function in changed.items() if not function.is_column}
    return ruleset._replace(rules={**ruleset.rules, **rules}, functions={**ruleset.functions, **changed})
