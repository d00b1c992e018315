"""Generated Python, explanations and odds against the interpreter, which reads only the export."""

import importlib
import json
import random

import pytest
from hypothesis import settings

import rulesets
from opinion import EXPORT, Opinion
from random_games import random_game, seeds
from random_rules import RandomRules, as_text
from random_rules_pools import HELPERS
from support import GENERATED, SWEPT, Built, write


@pytest.mark.parametrize("game", SWEPT)
def test_every_shipped_rule(game):
    export = json.loads((GENERATED / "json" / game / "ruleset.json").read_bytes())
    EXPORT.validate(export)
    modules = (importlib.import_module(f"rulesets.{game}{part}") for part in ("", ".odds", ".explain"))
    opinion, rng, enumerated = Opinion(export, rulesets, *modules), random.Random(game), 0
    for rule in opinion.functions():
        inputs = [example["given"] for example in rule["examples"]]
        inputs += [opinion.random_inputs(rng, rule) for _ in range(settings().max_examples // 8)]
        results = [opinion.check_call(rule, given, rng) for given in inputs]
        assert any(results), f"{rule['id']} refused every call"
        enumerated += rule["rolls"] and opinion.check_odds(rule, inputs[results.index(True)], 1_500)
    assert enumerated >= 5


@seeds(20)
def test_random_rulesets(tmp_path_factory, seed):
    rng, opinion = random.Random(seed), Opinion.of(random_game(tmp_path_factory, "rules", seed))
    for rule in opinion.functions():
        for _ in range(5):
            opinion.check_call(rule, opinion.random_inputs(rng, rule), rng)
        opinion.check_odds(rule, opinion.random_inputs(rng, rule), 300)


@seeds(20)
def test_random_pools(tmp_path_factory, seed):
    opinion = Opinion.of(random_game(tmp_path_factory, "pools", seed))
    for rule in (rule for rule in opinion.functions() if rule["id"] not in HELPERS):
        for push in (False, True):
            opinion.check_odds(rule, {"push": push}, 1_200)


@seeds(10)
def test_random_layers(tmp_path_factory, seed):
    """The code of a layer, against the interpreter on the same game written out whole."""
    rng, folder = random.Random(seed), tmp_path_factory.mktemp("layers")
    maker = RandomRules(rng)
    base = maker.rules(3)
    changes, whole = maker.layer(base)
    write(folder / "base.yaml", as_text(id="base", rules=base))
    layer = Built(write(folder / "game.yaml", as_text(extends="base", changes=changes)), folder / "out")
    export = Built(write(folder / "whole.yaml", as_text(rules=whole)), folder / "whole").json()
    opinion = Opinion(export, layer.package, layer.rules, layer.odds, layer.explain)
    for rule in opinion.functions():
        for _ in range(5):
            opinion.check_call(rule, opinion.random_inputs(rng, rule), rng)
        opinion.check_odds(rule, opinion.random_inputs(rng, rule), 300)


@seeds(20)
def test_random_shared_inputs(tmp_path_factory, seed):
    """The export spells out how an input is handed down, so the interpreter cannot judge that. This does."""
    rng, folder = random.Random(seed), tmp_path_factory.mktemp("shared")
    rules, defaults, calls = {}, {}, {}
    for name in "abcefgh":
        calls[name] = rng.sample(list(rules), min(len(rules), rng.randint(0, 3)))
        terms = [f"{callee}() * 10" for callee in calls[name]]
        rules[name] = {"inputs": [{"unused": {"type": "int", "default": "0"}}]}
        if not calls[name] or rng.random() < 0.3:
            defaults[name] = rng.randint(1, 3)
            luck = {"type": "int", "default": str(defaults[name]), "max": str(rng.randint(5, 7)), "shared": "true"}
            rules[name]["inputs"].append({"luck": luck})
            terms.append("luck")
        rules[name]["value"] = " + ".join(terms)

    def expected(name, luck):
        luck = defaults.get(name) if luck is None else luck
        own = luck if name in defaults else 0
        return own + sum(expected(callee, luck) * 10 for callee in calls[name])

    game = Built(write(folder / "game.yaml", as_text(rules=rules)), folder / "out")
    for name in rules:
        assert getattr(game.rules, name)() == expected(name, None)
        assert getattr(game.rules, name)(luck=5) == expected(name, 5)
