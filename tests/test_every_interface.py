"""Every rule of every shipped game, and of some random ones, through every command and both targets."""

import random
import shutil

import pytest

import rulesets
from random_games import random_game, seeds
from support import CASES, GENERATED, ROOT, SWEPT, Built
from sweep import Sweep

pytestmark = pytest.mark.usefixtures("one_compilation")


def take_all(sweep):
    for name in sweep.export["rules"]:
        sweep.take(name)
    if shutil.which("node"):
        sweep.javascript.check()


@pytest.mark.xdist_group("every interface")
@pytest.mark.parametrize("game", SWEPT)
def test_a_shipped_game(game):
    sweep = Sweep(ROOT / "rules_data" / game, rulesets, GENERATED, game, random.Random(game))
    take_all(sweep)
    functions = len(sweep.opinion.functions())
    assert sweep.done["show"] == len(sweep.export["rules"])
    assert sweep.done["simulate"] >= functions and sweep.done["run"] >= 2 * functions and sweep.done["odds"] > functions


def test_texts_alike_and_uneven_draws(tmp_path):
    game = Built(source := CASES / "faults" / "alike_in_one_language.yaml", tmp_path)
    for seed in range(4):
        take_all(Sweep(source, game.package, game.out, "game", random.Random(seed)))


@seeds(8)
def test_a_random_game(tmp_path_factory, seed):
    game = random_game(tmp_path_factory, "tables" if seed % 2 else "rules", seed)
    take_all(Sweep(game.source, game.package, game.out, "game", random.Random(seed)))


@seeds(3)
def test_a_random_game_with_characters(tmp_path_factory, seed):
    game = random_game(tmp_path_factory, "actions", seed)
    take_all(sweep := Sweep(game.source, game.package, game.out, "game", random.Random(seed)))
    assert seed > 2 or (sweep.done["path"] and sweep.done["part"])


@seeds(1)
def test_a_random_game_with_choices(tmp_path_factory, seed):
    game = random_game(tmp_path_factory, "gambles", seed)
    take_all(sweep := Sweep(game.source, game.package, game.out, "game", random.Random(seed)))
    assert seed or sweep.done["choice"]
