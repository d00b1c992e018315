"""A call on a character of 30 fields beside one written by hand, and a fight's odds beside those on bare numbers."""

import importlib
import json
import random
import sys
from dataclasses import asdict, dataclass, field, fields, make_dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import rulesc
from timing import Row, interleaved, process

FIRST = {"hp": 30, "bonus": 5, "armour": 14, "might": 2}
SECOND = {"hp": 34, "bonus": 4, "armour": 13, "might": 3}
CALLS = 3_000
ROUNDS = 21


@dataclass(frozen=True)
class Struck:
    hit: bool
    target: Any


def die(sides: int) -> int:
    return int(random.random() * sides) + 1


def strike(attacker: Any, target: Any) -> Struck:
    hit = die(20) + attacker.bonus >= target.armour
    if hit:
        target = replace(target, hp=max(target.hp - (die(8) + attacker.might), 0))
    return Struck(hit, target)


def _calls(game: Any) -> Row:
    ours = game.Fighter(**FIRST), game.Fighter(**SECOND)
    columns = [(each.name, object, field()) for each in fields(game.Fighter)]
    assert len(columns) == 30
    by_hand = make_dataclass("Fighter", columns, frozen=True)
    theirs = [by_hand(**vars(fighter)) for fighter in ours]
    for seed in range(200):
        random.seed(seed)
        faces = [die(20), die(8)]
        random.seed(seed)
        result = strike(*theirs)
        assert asdict(result) == asdict(game.strike(*ours, dice=faces[: 1 + result.hit]))
    contenders = {
        "ours": lambda: [game.strike(*ours) for _ in range(CALLS)],
        "theirs": lambda: [strike(*theirs) for _ in range(CALLS)],
    }
    times = interleaved(contenders, ROUNDS)
    return Row("a call on characters, Python", "by hand", times["ours"] / CALLS, times["theirs"] / CALLS)


def _fights(odds: Any) -> Row:
    contenders = {
        "ours": lambda: odds.fight(FIRST, SECOND),
        "theirs": lambda: odds.bare_fight(*FIRST.values(), *SECOND.values()),
    }
    assert len({run().map(lambda result: result.won).chance() for run in contenders.values()}) == 1
    times = interleaved(contenders, ROUNDS)
    return Row("odds of ten rounds, Python", "bare numbers", times["ours"], times["theirs"])


def measure() -> list[Row]:
    here = Path(__file__).parent
    with TemporaryDirectory() as folder:
        assert rulesc.build(here / "characters.yaml", folder, package="with_characters").ok
        sys.path.insert(0, f"{folder}/python")
        game, odds = (importlib.import_module(f"with_characters.fighters{part}") for part in ("", ".odds"))
        line = (
            "node",
            here / "javascript" / "characters.js",
            f"{folder}/javascript/fighters",
            json.dumps([FIRST, SECOND]),
        )
        call, fight = json.loads(process(*line))
        return [
            _calls(game),
            Row("a call on characters, JavaScript", "by hand", call["ours"], call["theirs"]),
            _fights(odds),
            Row("odds of ten rounds, JavaScript", "bare numbers", fight["ours"], fight["theirs"]),
        ]
