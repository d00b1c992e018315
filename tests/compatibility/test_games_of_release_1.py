"""What house rules and programs may rest on in the shipped games. It must pass as it is, for good."""

import json
from dataclasses import astuple
from pathlib import Path

import pytest
import yaml

from rulesets import brutal, rubaily
from support import GAMES, ROOT, Built

HERE = Path(__file__).parent / "games_of_release_1"
OFFERED = yaml.load((HERE / "offered.yaml").read_text("utf-8"), yaml.BaseLoader)
SWORD = {"kind": "sword", "damage": "2d6"}
DODGER = {"hp": 25, "stun": 50, "defence": "dodge", "stat": 4}


def step_ids(tree):
    if isinstance(tree, list):
        return {name for part in tree for name in step_ids(part)}
    if not isinstance(tree, dict):
        return set()
    own = {tree["id"]} if "step" in tree and "id" in tree else set()
    return own | step_ids(list(tree.values()))


@pytest.mark.parametrize("game", GAMES)
def test_all_that_was_offered_keeps_its_place(game):
    rules = json.loads((ROOT / "generated" / "json" / game / "ruleset.json").read_bytes())["rules"]
    for name, offered in OFFERED[game].items():
        rule = rules[name]
        for part in ("inputs", "outputs", "fields"):
            slots = rule.get(part, [])
            assert [slot["id"] for slot in slots if not slot.get("by_name")] == offered.get(part, []), (name, part)
            assert all("default" in slot for slot in slots if slot.get("by_name")), (name, part)
        assert {slot["id"] for slot in rule.get("inputs", [])} >= set(offered.get("by_name", [])), name
        assert {slot["id"] for slot in rule.get("variables", [])} >= set(offered.get("variables", [])), name
        assert step_ids(rule.get("steps")) >= set(offered.get("steps", [])), name


def test_results_are_made_by_position():
    assert brutal.running_long_jump(3, 4, 4, dice=[3, 4]) == brutal.RunningLongJumpResult(4.2)
    assert brutal.throw_object(3, 5, "light", dice=[4, 4]) == brutal.ThrowObjectResult(4)
    assert rubaily.check(5, 5, 14, dice=[5]) == rubaily.CheckResult(True, 15, 0, False)


def test_house_rules_on_brutal(tmp_path):
    game = Built(HERE / "on_brutal.yaml", tmp_path, "on_brutal").rules
    assert (game.flight(), game.booted_move(), game.sprint()) == ("normal", 7, 8)
    assert game.move_distance("unloaded", "normal", 5, "normal", 2) == 7
    assert game.travel_speed("walk", "unloaded", "normal", "normal", 2, "running") == 8
    assert game.journey([{"minutes": 60}], 3, 4, 0, 0, {}, 2, dice=[]).distance == 7
    # 5 on the dice, Athletics 5 and 2 for the straps just make 12.
    assert game.lift_and_carry(5, 4, 3, 3, "normal", False, "unloaded", 0, 0, 5, 2, dice=[2, 3]).distance == 9
    high = game.running_high_jump(5, 2, 3, 5, "unloaded", 0, 0, None, 1, dice=[3, 3])
    assert (high.reach, high.spare) == (3.8, 1)
    long = game.running_long_jump(3, 4, 5, 5, "unloaded", 0, 0, None, 1, 1, dice=[3, 4])
    assert astuple(long)[:3] == (5.4, True, True)
    throw = game.throw_object(3, 5, "light", "unloaded", 0, 0, 2, dice=[4, 4])
    assert astuple(throw)[:2] == (6, True)
    assert game.sling_shot(dice=[4, 4]) == 6


def test_house_rules_on_rubaily(tmp_path):
    game = Built(HERE / "on_rubaily.yaml", tmp_path, "on_rubaily").rules
    assert game.blessed_roll(dice=[5]) == 17
    assert game.check(5, 5, 16, 0, 0, False, False, 1, 2, dice=[5]) == game.CheckResult(True, 15, 0, False, 1)
    assert game.opposed_check(10, 10, 0, 0, True, False, None, False, 3, dice=[4, 5]).margin == 2
    # 14 against a dodge of 9. The sword rolls 6, and the poison adds 2.
    blow = game.attack(5, 5, SWORD, DODGER, 5, 0, 0, "normal", False, None, True, 2, dice=[4, 5, 3, 3])
    assert (blow.taken, blow.poisoned, blow.dodge_total) == (8, True, 9)
    assert game.dodge_plus_one(SWORD, DODGER, dice=[4, 5, 3, 3]) == 10
    spell = {"kind": "invocation", "target": 14, "cost": 1}
    assert game.cast(5, 5, spell, 10, 2, 0, 0, 0, 1, dice=[4]).success
