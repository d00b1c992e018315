"""Explaining a rule by its entry in `ruleset.json`."""

import importlib
import json

import rulesets
from opinion import Opinion, python_name
from support import GENERATED


def shipped(game):
    export = json.loads((GENERATED / "json" / game / "ruleset.json").read_bytes())
    return Opinion(
        export, rulesets, *(importlib.import_module(f"rulesets.{game}{x}") for x in ("", ".odds", ".explain"))
    )


def opinion_of(game):
    return Opinion(game.json(), game.package, game.rules, game.odds, game.explain)


def explained(opinion, rule, inputs, dice, lang=None, choices=None):
    """None if the call is refused."""
    function = getattr(opinion.explain, python_name(rule["id"]))
    answers = {} if choices is None else {"choices": choices}
    try:
        return function(**opinion.for_python(rule, inputs), dice=dice, lang=lang, **answers)
    except opinion.package.RuleError:
        return None
