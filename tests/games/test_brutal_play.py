"""Brutal, played from a character sheet. The expected figures are worked out from the book's rules."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from rulesets import RuleError, brutal
from rulesets.brutal import odds
from support import Built, write

# Athletics 5, or 6 on Agility; Mobility 5; Fortitude 5; Awareness 4.
SHEET = {
    "name": "Mara",
    "attributes": {"strength": 3, "endurance": 2, "agility": 4, "perception": 3, "will": 3},
    "skills": {
        "athletics": {"lead": "strength", "rank": 2},
        "mobility": {"lead": "agility", "rank": 1},
        "fortitude": {"lead": "endurance", "second": "will"},
        "awareness": {"lead": "perception", "rank": 1},
    },
}


def mara(load="unloaded", game=brutal, **fields):
    """With all that she can bear in that tier."""
    return game.Character(**SHEET, weight=getattr(game.LoadLimit.lookup(3), load), **fields)


def at_least(needed):
    return Fraction(sum(a + b >= needed for a, b in product(range(1, 7), repeat=2)), 36)


def test_the_load_follows_the_weight_and_the_strength():
    laden = mara("light")
    assert laden.load == "light"
    assert replace(laden, weight=laden.weight + 1).load == "heavy"
    assert replace(laden, attributes={"strength": 6}).load == "unloaded"


@pytest.mark.parametrize(
    ("skill", "moving", "bonus", "penalties"),
    [
        ("mobility", False, 5, (0, -2, -4, -4)),
        ("athletics", True, 5, (0, -2, -4, -4)),
        ("athletics", False, 5, (0, 0, 0, -4)),
        ("awareness", True, 4, (0, 0, 0, -4)),
        ("fortitude", False, 5, (0, 0, 0, 0)),
    ],
)
def test_which_checks_a_load_hinders(skill, moving, bonus, penalties):
    for load, penalty in zip(("unloaded", "light", "heavy", "carry"), penalties):
        chances = odds.make_check(mara(load), skill, moving=moving)
        assert chances.chance(lambda result: result.success) == at_least(10 - bonus - penalty), load


def test_the_load_counts_toward_the_worst_penalty():
    assert brutal.make_check(mara("heavy"), "mobility", modifier=-4, dice=[6, 6]).total == 9
    assert not brutal.make_check(mara("heavy"), "mobility", modifier=-5, dice=[]).possible


def test_a_skill_needs_a_sound_line():
    with pytest.raises(RuleError, match="Stealth needs a line"):
        brutal.make_check(mara(), "stealth")
    both = replace(mara(), skills={"spirit": {"lead": "will", "second": "endurance", "rank": 1}})
    with pytest.raises(RuleError, match="not both"):
        brutal.make_check(both, "spirit")


def test_each_side_of_a_contest_has_its_own_load():
    won = brutal.make_contest(mara("heavy"), "mobility", mara("light"), "mobility", dice=[3, 4, 3, 4])
    assert (won.winner, won.extra) == ("second", 2)
    assert brutal.make_contest(mara(), "athletics", mara(), "athletics", even=True, dice=[3, 4, 5, 2]).winner == "draw"


def test_a_climb_is_rolled_only_when_it_must_be():
    assert brutal.make_climb(mara("light"), dice=[]).height == 2
    assert brutal.make_climb(mara(move=8), pressed=True, dice=[3, 4]).height == 4 + 2
    assert odds.make_climb(mara("heavy")).chance(lambda result: result.falls) == 1 - at_least(6)
    with pytest.raises(RuleError, match="overloaded"):
        brutal.make_climb(mara("carry"))


def test_jumps():
    # From standing, Athletics goes with Agility; with a run-up, with its lead attribute.
    assert brutal.make_long_jump(mara("light"), dice=[4, 4]).distance == pytest.approx(1.5 + 2 * 0.1)
    assert brutal.make_long_jump(mara("light"), 10, dice=[4, 4]).distance == pytest.approx(4 + 2 * 0.2)
    assert brutal.make_long_jump(mara("light"), 10, light="dark", dice=[3, 3]).knocked_down
    assert brutal.make_high_jump(mara(), dice=[2, 2]).reach == pytest.approx(2.5 + 2 * 0.1)
    assert brutal.make_high_jump(mara(), 5, dice=[2, 2, 2, 2]).knocked_down
    assert brutal.make_jump_down(mara("light"), 4, dice=[3, 3]).fall_height == 4


def test_fatigue_gives_no_penalty_but_makes_swimming_dangerous():
    fresh = replace(mara(), weight=0)
    tired = replace(fresh, fatigue=4)
    assert brutal.make_check(tired, "athletics", dice=[3, 4]).total == 12
    assert brutal.make_swim(fresh, dice=[]).distance == 3
    assert odds.make_swim(tired).chance(lambda result: result.distance == 3) == at_least(5)


def test_gear_weighs_double_in_water():
    assert brutal.make_swim(mara(), dice=[]).distance == 2
    assert brutal.make_swim(mara("heavy"), dice=[]).drowning


def test_a_day_on_the_road():
    """With Endurance 2, a fast walk is checked at 60 minutes and every 30 after, and a light load at 120."""
    start = mara("light")
    first = brutal.make_march(start, 45, "fast_walk", dice=[])
    assert first.distance == 4.5
    second = brutal.make_march(first.character, 45, "fast_walk", dice=[2, 3, 3, 3])
    assert (second.checks, second.character.fatigue) == (2, 1)

    under_the_pack = brutal.take_rest(second.character, 30, keeps_load=True, dice=[2, 2]).character
    assert under_the_pack.fatigue == 2
    assert dict(under_the_pack.clocks) == {"fast_walk": 0, "light_load": 120, "forced_march": 90}
    rested = brutal.take_rest(under_the_pack, 10, dice=[]).character
    assert (rested.clocks["light_load"], rested.clocks["forced_march"], rested.load) == (0, 90, "light")

    slept = brutal.take_rest(rested, 480, "full", dice=[]).character
    assert (slept.fatigue, any(slept.clocks.values())) == (2, False)
    assert brutal.take_rest(slept, 480, "full", shed=5).character.fatigue == 0
    assert start == mara("light")


def test_the_chance_to_stay_fresh_on_a_long_run():
    chances = odds.make_march(mara(), 30, "long_run")
    assert chances.chance(lambda result: result.character.fatigue == 0) == at_least(5) * at_least(7) * at_least(9)


def test_a_supplement_adds_talents_and_touches_no_procedure(tmp_path):
    layer = """
        format: 2
        id: knacks
        extends: brutal
        languages: [en]
        supplement: true
        changes:
          Talent:
            rows:
              runner:
                effects:
                  use_talents: [{when: activity == Activity.march, then: [roll_bonus += 2]}]
              tumbler:
                effects:
                  bonus_in: [{when: skill == Skill.mobility, then: [skill_bonus += 1]}]
              porter:
                effects:
                  load_borne: [weight: weight / 2]
        """
    game = Built(write(tmp_path / "knacks.yaml", layer), tmp_path / "out", "knacks", ("python",)).rules
    gifted = mara("light", game, talents=["runner", "tumbler", "porter"])
    assert gifted.load == "unloaded"
    assert game.make_check(gifted, "mobility", dice=[3, 4]).total == 13
    assert game.make_check(gifted, "fortitude", dice=[1, 2]).total == 8
    assert game.make_march(gifted, 10, "long_run", dice=[1, 2]).character.fatigue == 0
    assert game.make_march(mara(game=game), 10, "long_run", dice=[1, 2]).character.fatigue == 1
