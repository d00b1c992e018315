"""Ironsworn, against odds that are counted here face by face, and a story whose sums were done on paper."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rulesets import ChoiceNeeded, RuleError, ironsworn, roll_on
from rulesets.ironsworn import Hero, Track, odds
from support import cli

MISS, WEAK, STRONG = "miss", "weak", "strong"
THROWS = list(product(range(1, 7), range(1, 11), range(1, 11)))
# An action die and two challenge dice that give each outcome, with any stat of the default hero.
DICE = {STRONG: [6, 1, 2], WEAK: [3, 1, 10], MISS: [1, 10, 9]}


def outcome_of(score, first, second):
    return (MISS, WEAK, STRONG)[(score > first) + (score > second)]


def action(throw, bonus, momentum, burns=lambda outcome: outcome == MISS):
    """The outcome, and the momentum left to a hero with no debility."""
    die, first, second = throw
    score = min(bonus + (0 if momentum < 0 and die == abs(momentum) else die), 10)
    outcome = outcome_of(score, first, second)
    # Burning cancels each challenge die that is under the momentum, and a cancelled die is beaten.
    burned = outcome_of(score, *(-1 if face < momentum else face for face in (first, second)))
    return (burned, 2) if burned != outcome and burns(outcome) else (outcome, momentum)


def shares(results):
    counts = Counter(results)
    return {result: Fraction(count, counts.total()) for result, count in counts.items()}


def assert_odds(chances, read, expected):
    assert {value: chances.chance(lambda result, value=value: read(result) == value) for value in expected} == expected


@pytest.mark.parametrize(
    ("rating", "adds", "momentum"), [(0, 0, 0), (2, 0, 2), (3, 1, -4), (1, 0, -6), (4, 3, 2), (1, 0, 7), (2, 1, 10)]
)
def test_action_roll(rating, adds, momentum):
    chances = odds.action_roll(Hero(momentum=momentum), "face_danger", rating, adds)
    expected = shares((*action(throw, rating + adds, momentum), throw[1] == throw[2]) for throw in THROWS)
    assert_odds(chances, lambda roll: (roll.outcome, roll.hero.momentum, roll.match), expected)


@pytest.mark.parametrize("boxes", [0, 4, 10])
def test_progress_roll(boxes):
    expected = shares(outcome_of(boxes, *dice) for dice in product(range(1, 11), repeat=2))
    assert_odds(odds.progress_roll(boxes), lambda roll: roll.outcome, expected)


def test_strike_by_a_swordmaster():
    def ticks(throw):
        outcome, momentum = action(throw, 2, 8)
        harm = 2 + (outcome == STRONG) + (2 if momentum != 8 else 0)
        return 0 if outcome == MISS else 4 * harm

    chances = odds.strike(Hero(momentum=8, initiative=True, assets=["swordmaster"]), Track(rank="formidable"))
    assert_odds(chances, lambda blow: blow.foe.ticks, shares(map(ticks, THROWS)))


def test_facing_death():
    heart = shares(action(throw, 2, 0)[0] for throw in THROWS)
    # After a weak hit, the vow that buys your life needs a hit too. Momentum 0 cannot be burned on either roll.
    cursed = heart[WEAK] * (1 - heart[MISS])
    expected = {(True, False): heart[STRONG], (True, True): cursed, (False, False): 1 - heart[STRONG] - cursed}
    chances = odds.face_death(Hero(momentum=0))
    assert_odds(chances, lambda end: (end.survives, "cursed" in end.hero.debilities), expected)


def test_best_play_burns_for_a_strong_hit():
    best = shares(action(throw, 2, 7, burns=lambda _: True)[0] for throw in THROWS)[STRONG]
    habit = shares(action(throw, 2, 7)[0] for throw in THROWS)[STRONG]
    question = ("hero.momentum=7", "move=face_danger", "rating=2", "--best", "outcome == Outcome.strong")
    lines = cli("odds", "ironsworn", "action_roll", *question).stdout.splitlines()
    assert any(line.startswith("Best play") and f"({best})" in line for line in lines)
    assert any(line.startswith("By the habits") and f"({habit})" in line for line in lines)


@pytest.mark.parametrize(("marked", "highest", "reset"), [(0, 10, 2), (1, 9, 1), (2, 8, 0), (3, 7, 0)])
def test_debilities_lower_momentum(marked, highest, reset):
    hero = Hero(debilities=["maimed", "cursed", "shaken"][:marked], momentum=highest)
    assert ironsworn.face_danger(hero, "edge", dice=DICE[STRONG]).hero.momentum == highest
    assert ironsworn.action_roll(hero, "face_danger", 1, dice=[1, 5, 6]).hero.momentum == reset


@pytest.mark.parametrize(
    ("asset", "helps", "add", "momentum"),
    [
        ("hawk", {"undertake_a_journey", "resupply"}, 1, 0),
        ("hound", {"gather_information"}, 1, 1),
        ("giant_spider", {"secure_an_advantage"}, 1, 1),
        ("mammoth", {"undertake_a_journey"}, 2, -1),
        ("sighted", {"face_danger", "gather_information"}, 1, 1),
        ("slayer", {"gather_information", "secure_an_advantage"}, 1, 1),
        ("storyweaver", {"secure_an_advantage", "compel", "forge_a_bond"}, 1, 1),
        ("trickster", {"face_danger", "secure_an_advantage", "compel"}, 1, 0),
        ("wildblood", {"face_danger", "secure_an_advantage", "gather_information"}, 1, 0),
        ("berserker", {"secure_an_advantage", "compel"}, 1, 1),
        ("ironclad", {"endure_harm"}, 1, 1),
    ],
)
def test_what_an_asset_adds(asset, helps, add, momentum):
    for move in ironsworn.Move:
        # A score of 4 misses, and one of exactly 4 + add beats the lower die alone.
        roll = ironsworn.action_roll(Hero(assets=[asset], in_fight=True), move, 1, dice=[3, 3 + add, 4 + add])
        assert (roll.outcome, roll.hero.momentum) == ((WEAK, 2 + momentum) if move in helps else (MISS, 2)), move


@pytest.mark.parametrize(
    ("asset", "choices", "harm", "momentum"),
    [("cutthroat", [True, "sure"], 2, 3), ("cutthroat", [True, "deep"], 4, 2), ("sunderer", [True], 3, 1)],
)
def test_assets_that_strike(asset, choices, harm, momentum):
    blow = ironsworn.strike(Hero(assets=[asset], initiative=True), Track(rank="epic"), dice=DICE[WEAK], choices=choices)
    assert (blow.foe.ticks, blow.hero.momentum) == (harm, momentum)


def test_a_vow_from_start_to_finish():
    kira = Hero(assets=["hound", "wayfinder", "swordmaster"])
    kira = ironsworn.swear_an_iron_vow(kira, Track(name="Free the ford", rank="troublesome"), dice=DICE[STRONG]).hero
    # 2 to begin with, 2 for the vow, 1 for the hound and 2 for the strong hit.
    kira = ironsworn.gather_information(kira, dice=DICE[STRONG]).hero
    assert kira.momentum == 7
    kira = ironsworn.reach_a_milestone(kira).hero

    leg = ironsworn.undertake_a_journey(kira, Track(rank="troublesome"), dice=DICE[WEAK])
    leg = ironsworn.undertake_a_journey(leg.hero, leg.journey, dice=DICE[STRONG], choices=[False])
    assert (leg.journey.progress, leg.hero.supply, leg.hero.momentum) == (6, 4, 8)
    kira = ironsworn.reach_your_destination(leg.hero, leg.journey, dice=[5, 2], choices=["prepare"]).hero
    kira = ironsworn.reach_a_milestone(kira).hero

    # The ambush goes badly: she takes 2 harm, endures it, and cannot Strike.
    cat = ironsworn.meet_foe("fen_cat")
    kira = ironsworn.enter_the_fray(kira, cat, "ambushed", dice=DICE[MISS] + DICE[WEAK], choices=["harm"]).hero
    assert (kira.health, kira.momentum, kira.initiative) == (3, 9, False)
    with pytest.raises(RuleError, match="initiative"):
        ironsworn.strike(kira, cat)

    with pytest.raises(ChoiceNeeded) as paused:
        ironsworn.clash(kira, cat, dice=roll_on([1, 8, 6]), choices=[])
    assert paused.value.choice.text == "Burn momentum"
    # 2 harm for the sword and 2 for a Swordmaster who burns, at two boxes each.
    blow = ironsworn.clash(kira, cat, dice=paused.value.dice, choices=[True, "brace"])
    assert (blow.outcome, blow.foe.progress, blow.hero.momentum) == (STRONG, 8, 3)
    kira = ironsworn.end_the_fight(blow.hero, blow.foe, dice=[7, 3]).hero
    kira = ironsworn.reach_a_milestone(kira).hero
    assert kira.vows[0].progress == 9

    kira = ironsworn.make_camp(kira, dice=DICE[STRONG], choices=[["recuperate", "partake"]]).hero
    kira = ironsworn.fulfill_your_vow(kira, dice=[8, 1]).hero
    assert kira == Hero(assets=["hound", "wayfinder", "swordmaster"], supply=3, momentum=3, experience=1)
