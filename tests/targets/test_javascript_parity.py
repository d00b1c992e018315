"""Python and JavaScript agree, on every example and on random rules."""

import importlib
import json
import random

import pytest
from hypothesis import settings

import rulesets
from in_node import Parity
from opinion import Opinion
from random_games import random_game, seeds
from random_rules_tables import random_pool
from support import GENERATED, SHIPPED, built, needs

pytestmark = needs("node")


@pytest.mark.parametrize("game", SHIPPED)
def test_every_shipped_rule(game):
    export = json.loads((GENERATED / "json" / game / "ruleset.json").read_bytes())
    modules = (importlib.import_module(f"rulesets.{game}{part}") for part in ("", ".odds", ".explain"))
    opinion, rng = Opinion(export, rulesets, *modules), random.Random(game)
    parity = Parity(opinion, GENERATED / "javascript" / game)
    for rule in opinion.functions():
        for example in rule["examples"]:
            parity.ask(rule, example["given"], rng, with_odds=bool(example.get("odds")) or not rule["rolls"])
        for _ in range(settings().max_examples // 16):
            parity.ask(rule, opinion.random_inputs(rng, rule), rng)
    assert sum(parity.ask_table(table, rng) for table in opinion.tables()) > 0
    parity.check()


def check_random(game, rng):
    opinion = Opinion.of(game)
    parity = Parity(opinion, game.out / "javascript" / "game")
    for rule in opinion.functions():
        for number in range(4):
            inputs = opinion.random_inputs(rng, rule)
            parity.ask(rule, inputs, rng, with_odds=number == 0 and opinion.check_odds(rule, inputs, 300))
    for table in opinion.tables():
        parity.ask_table(table, rng)
    for record in opinion.records() * 3:
        parity.ask_record(record, rng)
    parity.check()


@seeds(10)
def test_random_rulesets(tmp_path_factory, seed):
    check_random(random_game(tmp_path_factory, "rules", seed), random.Random(seed))


@seeds(5)
def test_random_pools(tmp_path_factory, seed):
    check_random(random_game(tmp_path_factory, "pools", seed), random.Random(seed))


@seeds(10)
def test_random_tables(tmp_path_factory, seed):
    check_random(random_game(tmp_path_factory, "tables", seed), random.Random(seed))


@seeds(8)
def test_random_actions(tmp_path_factory, seed):
    check_random(random_game(tmp_path_factory, "actions", seed), random.Random(seed))


@seeds(4)
def test_random_choices(tmp_path_factory, seed):
    kind = ("gambles", "choosing_rules", "choosing_actions", "choosing_pools")[seed % 4]
    check_random(random_game(tmp_path_factory, kind, seed), random.Random(seed))


def test_random_dice(tmp_path):
    values = ("roll(thrown)", "faces(thrown)", "count(face for face in faces(thrown) if face >= 2)")
    values += ("least(thrown)", "most(thrown)", "average(thrown)", "multiply_dice(thrown, 2) - 1")
    rules = "".join(f"\n  r{n}: {{inputs: [{{thrown: dice}}], value: '{value}'}}" for n, value in enumerate(values))
    game, rng = built(tmp_path, f"rules:{rules}"), random.Random(1)
    opinion = Opinion.of(game)
    parity = Parity(opinion, game.out / "javascript" / "game")
    for _ in range(settings().max_examples // 2):
        thrown = random_pool(rng, rng.random() < 0.3)
        for rule in opinion.functions():
            is_endless_hand = rule["id"] == "r1" and ("x" in thrown or "!" in thrown)
            parity.ask(rule, {"thrown": thrown}, rng, with_odds=not is_endless_hand)
    parity.check()


def test_numbers_at_the_edges(tmp_path):
    values = ["a + b - a", "a * b % 1000", "a % b", "a / b", "a * b / (a * a + 1)", "-a * 0", "a * b", "a * a > b * b"]
    values += [f"{name}(a / b)" for name in ("floor", "ceil", "round", "trunc")]
    values += ["round(x * b) % 97", "x + 1/3", "floor(a * b * x / 7) % 11", "min(a * b, 5, x)"]
    inputs = "[{a: int}, {b: int}, {x: number}]"
    rules = "".join(f"\n  r{n}: {{inputs: {inputs}, value: '{value}'}}" for n, value in enumerate(values))
    game, rng = built(tmp_path, f"rules:{rules}"), random.Random(1)
    opinion = Opinion.of(game)
    parity = Parity(opinion, game.out / "javascript" / "game")
    sizes = [0, 1, 2, 3, 7, 10, 94_906_267, 2**31, 2**52 + 1, 2**53 - 1]
    for rule in opinion.functions() * 40:
        a, b = (rng.choice(sizes) * rng.choice([1, -1]) for _ in "ab")
        parity.ask(
            rule, {"a": a, "b": b, "x": rng.choice(["1/3", "-5/2", "22/7", "1/1000000", 4])}, rng, with_odds=True
        )
    parity.check()
