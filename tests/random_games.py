"""Random games that several tests share, since building one takes longer than any test of it."""

import os
import random

import pytest

from random_rules import RandomRules
from random_rules_actions import RandomActions
from random_rules_choices import ChoosingActions, ChoosingPools, ChoosingRules, RandomGambles
from random_rules_pools import RandomPools
from random_rules_tables import RandomTables
from rulesc.build.manifest import OUTPUTS
from support import Built, write

MAKERS = {
    "rules": lambda rng, seed: RandomRules(rng, explodes=seed % 4 == 0),
    "tables": lambda rng, seed: RandomTables(rng, is_endless(seed)),
    "pools": lambda rng, seed: RandomPools(rng),
    "actions": lambda rng, seed: RandomActions(rng, fights=seed % 2 == 1),
    "choosing_rules": lambda rng, seed: ChoosingRules(rng),
    "choosing_actions": lambda rng, seed: ChoosingActions(rng, fights=seed % 2 == 1),
    "choosing_pools": lambda rng, seed: ChoosingPools(rng),
    "gambles": lambda rng, seed: RandomGambles(rng),
}
_BUILT = {}


def is_endless(seed):
    """Whether the tables of this seed may lead back to themselves."""
    return seed % 3 == 0


def seeds(count):
    """Runs a test once for each `seed`. Tests with one seed go to one worker, which has its games."""
    numbers = range(count * int(os.environ.get("FUZZ_SCALE", "1")))
    return pytest.mark.parametrize(
        "seed", [pytest.param(n, marks=pytest.mark.xdist_group(f"seed {n}")) for n in numbers]
    )


def random_text(kind, seed):
    return MAKERS[kind](random.Random(seed), seed).text()


def random_game(tmp_path_factory, kind, seed):
    if (kind, seed) not in _BUILT:
        folder, text = tmp_path_factory.mktemp(kind), random_text(kind, seed)
        _BUILT[kind, seed] = Built(write(folder / "game.yaml", text), folder / "out", outputs=OUTPUTS)
    return _BUILT[kind, seed]
