"""The SRD, against chances that are worked out here by other means."""

import json
from fractions import Fraction
from functools import cache

import pytest

from rulesets import srd
from rulesets.srd import odds
from support import GENERATED


def test_death_saves():
    @cache
    def dies(successes, failures):
        if failures >= 3 or successes >= 3:
            return Fraction(failures >= 3)
        after = 10 * dies(successes + 1, failures) + 8 * dies(successes, failures + 1) + dies(successes, failures + 2)
        return after / 20

    assert odds.death_saves().chance(lambda result: result.dies) == dies(0, 0)
    assert odds.death_saves(successes=1, failures=2).chance(lambda result: result.dies) == dies(1, 2)


@pytest.mark.parametrize(
    ("advantage", "disadvantage", "hit", "critical"),
    [(False, False, 220, 20), (True, True, 220, 20), (True, False, 400 - 9 * 9, 39), (False, True, 11 * 11, 1)],
)
def test_mean_damage_of_a_greatsword(advantage, disadvantage, hit, critical):
    """+5 against 15 hits on 10 or more. The chances are in 400ths. A d6 that rerolls 1 and 2 averages 25/6."""
    chances = odds.attack(5, 15, "2d6+3", advantage, disadvantage, great_weapon=True)
    dice = 2 * Fraction(25, 6)
    assert chances.chance(lambda result: result.hit) == Fraction(hit, 400)
    assert chances.map(lambda result: result.dealt).mean() == (hit * (dice + 3) + critical * dice) / 400


def test_tables():
    assert (len(srd.Weapon), len(srd.Armor), len(srd.Monster)) == (37, 13, 20)
    assert (srd.Weapon.GREATSWORD.damage, srd.Monster.GOBLIN.armor_class, srd.Monster.OGRE.hit_dice) == (
        "2d6",
        15,
        "7d10+21",
    )
    assert [srd.Level.lookup(level).proficiency for level in range(1, 21)] == [2 + n // 4 for n in range(20)]
    assert [srd.SpellSlots.lookup(5, circle) for circle in range(1, 5)] == [4, 3, 2, 0]


def test_at_most_a_quarter_of_the_printed_steps_are_sentences():
    def printed(tree):
        """What stands under a `say` is not printed."""
        if isinstance(tree, dict) and "step" in tree:
            yield bool(tree.get("say"))
        if isinstance(tree, list) or (isinstance(tree, dict) and not tree.get("say")):
            for part in tree.values() if isinstance(tree, dict) else tree:
                yield from printed(part)

    rules = json.loads((GENERATED / "json" / "srd" / "ruleset.json").read_bytes())["rules"]
    steps = list(printed([rule.get("steps") for rule in rules.values()]))
    assert len(steps) > 30 and sum(steps) <= len(steps) / 4
