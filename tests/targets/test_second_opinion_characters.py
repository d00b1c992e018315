"""Characters, actions and effects against the interpreter."""

import random

from interpreter import Interpreter, Map, Row
from opinion import Opinion
from random_games import random_game, seeds
from random_rules import as_text
from random_rules_actions import RandomActions
from support import CASES, Built, write


def check_game(opinion, rng):
    for rule in opinion.functions():
        for _ in range(8):
            opinion.check_call(rule, opinion.random_inputs(rng, rule), rng)
        for _ in range(2):
            opinion.check_odds(rule, opinion.random_inputs(rng, rule), 200)
    for record in opinion.records() * 3:
        opinion.check_record(record, opinion.random_value(rng, {"type": record["id"]}))


@seeds(16)
def test_random_rulesets(tmp_path_factory, seed):
    check_game(Opinion.of(random_game(tmp_path_factory, "actions", seed)), random.Random(seed))


@seeds(5)
def test_random_layers(tmp_path_factory, seed):
    """The code of a layer that changes effects, against the interpreter on the same game written out whole."""
    rng, folder = random.Random(seed), tmp_path_factory.mktemp("layers")
    maker = RandomActions(rng)
    base = maker.rules(3)
    changes, whole = maker.layer(base)
    write(folder / "base.yaml", as_text(id="base", rules=base))
    text = as_text(extends="base", changes=changes).replace('"remove"', "remove")
    layer = Built(write(folder / "game.yaml", text), folder / "out", outputs=["python"])
    export = Built(write(folder / "whole.yaml", as_text(rules=whole)), folder / "whole", outputs=["json"]).json()
    check_game(Opinion(export, layer.package, layer.rules, layer.odds, layer.explain), rng)


def test_the_interpreter_gives_what_the_examples_expect(tmp_path):
    game = Built(CASES / "additions" / "characters.yaml", tmp_path)
    interpreter, checked = Interpreter(game.json()), 0
    for rule in Opinion.of(game).functions():
        kinds = {slot["id"]: slot["type"] for slot in rule["inputs"]}
        for example in (example for example in rule["examples"] if example["expect"]):
            given = {name: interpreter.read(value, kinds[name]) for name, value in example["given"].items()}
            faces = iter(example["dice"] or ())
            outcome = interpreter.run(rule["id"], given, lambda *_, faces=faces: next(faces))
            for expected in (expected for expected in example["expect"] if "part" in expected):
                found = interpreter.value(expected["part"], {"#outcome": outcome})
                assert as_exported(found) == expected["value"], (rule["id"], expected["output"])
                checked += 1
    assert checked >= 10


def as_exported(value):
    if isinstance(value, Row):
        return value.id
    if isinstance(value, Map):
        return {row.id: as_exported(part) for row, part in value}
    return list(map(as_exported, value)) if type(value) is tuple else value
