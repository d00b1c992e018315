"""Rules and a program written for the first release. Never edit this folder: it must pass as it is, for good."""

import json
import pickle
import random
from dataclasses import asdict
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest

import rulesc
from rulesets import Distribution, InputError, RuleError, Text, brutal, rubaily, witcher
from rulesets.brutal import explain, odds
from support import Built, cli

HERE = Path(__file__).parent


@pytest.mark.parametrize("source", ["tour.yaml", "sheets_and_tables.yaml", "dice.yaml", "layers"])
def test_rules_build(source, tmp_path):
    assert rulesc.build(HERE / source, tmp_path).ok


def test_generated_module(tmp_path):
    tour = Built(HERE / "tour.yaml", tmp_path, "tour").rules
    assert (tour.BEST_BONUS, tour.Task("daring").target, tour.Task.PLAIN.label) == (3, 10, "Plain")
    assert tour.Burden.lookup(Decimal("10.1")) is tour.Burden.LADEN
    assert tour.Weather.roll(dice=[1, 2]) == "2-4"
    assert tour.pack_weight({"knife": 3}) == 0.3
    assert tour.stacked_bonus([tour.Bonus(1, "gear"), {"amount": 2, "origin": "blessing"}]).total == 3


def test_brutal():
    hard = brutal.Difficulty.HARD
    assert isinstance(hard.label, Text) and (hard.target, hard.label.to("ru"), brutal.MODIFIER_CAP) == (
        12,
        "Сложная",
        8,
    )
    result = brutal.check(skill_bonus=5, target=hard.target, dice=[3, 4])
    assert (result.possible, result.success, result.total, result.extra, result.failures) == (True, True, 12, 0, 0)
    assert pickle.loads(pickle.dumps(result)) == result and json.loads(json.dumps(asdict(result)))["total"] == 12
    twin = random.Random(7)
    assert brutal.check(5, 12, dice=random.Random(7)).total == 5 + twin.randint(1, 6) + twin.randint(1, 6)
    assert isinstance(odds.check(5, 12), Distribution)
    assert odds.check(5, 12).chance(lambda result: result.success) == Fraction(7, 12)
    assert explain.check(5, 12, dice=[3, 4], lang="ru").result == result
    assert (
        brutal.net_modifier([brutal.Modifier(-2, "wounds"), brutal.Modifier(-3, "wounds"), brutal.Modifier(-1)]) == -4
    )
    assert (brutal.move_distance("light", "difficult"), brutal.travel_speed("fast_walk", "light")) == (2, 6)
    assert brutal.running_long_jump(3, 4, 4, dice=[3, 4]).distance == 4.2
    assert (brutal.sight_range("dim"), brutal.sight_range("dim", sudden=True)) == (250, 20)
    with pytest.raises(InputError):
        brutal.load_level(7, 10)
    with pytest.raises(RuleError):
        brutal.climb(4, load="carry")


def test_witcher_and_rubaily():
    assert witcher.check(5, 5, 14, dice=[1, 4]).total == 7
    assert rubaily.check(5, 5, 14, dice=[1]).total == 11
    assert rubaily.check(5, 5, 14, buy_critical=True, dice=[10, 3]).luck_spent == 1
    assert not rubaily.check(9, 9, 10, boss_fight=True, dice=[1]).success
    for game in (witcher, rubaily):
        assert (game.skill_cost(2, 5), game.stat_cost(5, 7), game.encumbrance_penalty(55, 50)) == (12, 110, 1)
        assert (game.overcast_damage(4, 2), game.armour_hit(7, 5).stopping_power) == (10, 4)


def test_command_line():
    tour = HERE / "tour.yaml"
    answer = json.loads(cli("run", tour, "test", "might=3", "--dice", "2,4", "--json").stdout)
    assert (answer["result"], answer["dice"]) == ({"total": 7, "success": True}, [2, 4])
    answer = json.loads(cli("odds", tour, "test", "might=1", "--of", "success", "--json").stdout)
    assert {"result": True, "chance": "7/12"} in answer["outcomes"] and answer["unresolved"] == "0"
    assert json.loads(cli("check", tour, "--strict", "--format", "json").stdout)["diagnostics"] == []
    assert [cli(*line).exit_code for line in (["run", tour, "test"], ["run"], ["show", tour])] == [1, 2, 0]
