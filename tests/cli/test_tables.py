"""`run` and `show` on tables, and `run --times`."""

import json
from pathlib import Path

import pytest

from support import cli

DUNGEON = Path(__file__).parent / "dungeon.yaml"


def run(line):
    return cli("run", DUNGEON, *line.split())


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("Rank level=5", "Rank: 5\nBonus: +3\n"),
        ("Burden weight=10.6", "Burden: Laden\n"),
        ("Slots level=3 circle=2", "Slots: 2\n"),
        ("Cash score=7", "Cash: Much\n"),
        ("Trinket total=6", "Trinket: Key\nRarity: 2\n"),
        ("Weapon.maul --roll-cells --dice 1,2", "Weapon: Heavy maul\nDamage: 6 (2d6+3)\nCost: 10 gp\nDice: 1,2\n"),
        ("armed --roll-cells --dice 1,3", "Armed: Dagger\nDamage: 3 (d4)\nCost: 2 gp\nDice: 1,3\n"),
        ("given_name --times 2 --dice 1,3", "Given name: Tegan\nGiven name: Mab\nDice: 1,3\n"),
    ],
)
def test_what_is_printed(line, printed):
    assert run(line).stdout == printed


@pytest.mark.parametrize(
    ("line", "documents"),
    [
        ("Slots level=5 circle=9", [{"result": 1, "dice": []}]),
        # A chest, with 3 × 10 coins, gems of 2 and 7, and 1 + 1 guards. The hidden d100 is not rolled.
        (
            "Hoard --roll-cells --dice 5,3,2,7,1",
            [{"result": "5-6", "dice": [5, 3, 2, 7, 1], "cells": {"coins": 30, "gems": [2, 7], "guards": 2}}],
        ),
        (
            "Wound weapon=maul level=12 --roll-cells --dice 3,4",
            [{"result": "2d8", "dice": [3, 4], "cells": {"harm": 7}}],
        ),
        ("given_name --times 2 --dice 1,3", [{"result": "Tegan", "dice": [1]}, {"result": "Mab", "dice": [3]}]),
    ],
)
def test_json(line, documents):
    assert [json.loads(each) for each in run(f"{line} --json").stdout.splitlines()] == documents


def test_a_series_is_replayed_by_its_last_line():
    first = run("omen --times 20 --seed 3").stdout
    assert run(f"omen --times 20 --dice {first.split('Dice: ')[1]}").stdout == first


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Cash score=9", "from 1 to 7, not 9"),
        ("Slots level=3", "needs the input `circle`"),
        ("Weapon", "as in `Weapon.dagger`"),
        ("Weapon.axe", "Its rows are `dagger` and `maul`"),
        ("risk --times 3 --dice 2,1,3", "roll 2 of 3"),
        ("risk --roll-cells", "is for a row of a table"),
        ("given_name --times 2 --dice 1,2,3", "too many dice"),
    ],
)
def test_refusals(line, said):
    result = run(line)
    assert result.exit_code == 1 and said in result.stderr and not result.stdout


def test_show_takes_a_row():
    shown = cli("show", DUNGEON, "Monster.goblin").stdout
    assert "Armor 15" in shown and "Scimitar" in shown and "Not yet played" in shown and "Ogre" not in shown
    assert cli("show", DUNGEON, "Slots.2-4").stdout.split()[-4:] == ["2–4", "3", "2", "0"]
