"""Generated Python, explanations and odds against the interpreter, which reads only the export."""

import importlib
import json
import random

import jsonschema_rs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rulesets
from opinion import Opinion
from random_rules import RandomRules
from support import GAMES, ROOT, Built, write

EXPORT = jsonschema_rs.validator_for(json.loads((ROOT / "schemas" / "export.schema.json").read_bytes()))


@pytest.mark.parametrize("game", GAMES)
def test_every_shipped_rule(game):
    export = json.loads((ROOT / "generated" / "json" / game / "ruleset.json").read_bytes())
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


@settings(max_examples=settings().max_examples // 5)
@given(seed=st.integers(0, 2**32))
def test_random_rulesets(tmp_path_factory, seed):
    rng, folder = random.Random(seed), tmp_path_factory.mktemp("random")
    game = Built(write(folder / "game.yaml", RandomRules(rng, explodes=seed % 4 == 0).text()), folder / "out")
    EXPORT.validate(game.json())
    opinion = Opinion(game.json(), game.package, game.rules, game.odds, game.explain)
    for rule in opinion.functions():
        for _ in range(5):
            opinion.check_call(rule, opinion.random_inputs(rng, rule), rng)
        opinion.check_odds(rule, opinion.random_inputs(rng, rule), 300)
