"""The SRD, played from a creature's sheet, against figures that are worked out here by other means."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from rulesets import RuleError, srd
from rulesets.srd import odds
from support import Built, write

CLUB = {"name": "Club", "bonus": 0, "damage": "d4", "damage_type": "bludgeoning"}
# The chances of 11 or more on a d20.
PLAIN, ADVANTAGE, DISADVANTAGE, NEVER = Fraction(1, 2), Fraction(3, 4), Fraction(1, 4), 0


def creature(*conditions, game=srd, **fields):
    usual = {"armor_class": 11, "maximum": 20, "hit_points": 10, "attacks": [CLUB], "conditions": conditions}
    return game.Creature(**usual | fields)


def succeeds(chances):
    return chances.chance(lambda result: result.success)


def hits(*sides, **options):
    return odds.make_attack(*sides, **options).chance(lambda result: result.hit)


@pytest.mark.parametrize(
    ("condition", "attacking", "attacked", "from_afar", "check", "strength", "dexterity", "speed"),
    [
        ("blinded", DISADVANTAGE, ADVANTAGE, ADVANTAGE, PLAIN, PLAIN, PLAIN, 30),
        ("charmed", PLAIN, PLAIN, PLAIN, PLAIN, PLAIN, PLAIN, 30),
        ("deafened", PLAIN, PLAIN, PLAIN, PLAIN, PLAIN, PLAIN, 30),
        ("frightened", DISADVANTAGE, PLAIN, PLAIN, DISADVANTAGE, PLAIN, PLAIN, 30),
        ("grappled", PLAIN, PLAIN, PLAIN, PLAIN, PLAIN, PLAIN, 0),
        ("incapacitated", None, PLAIN, PLAIN, PLAIN, PLAIN, PLAIN, 30),
        ("invisible", ADVANTAGE, DISADVANTAGE, DISADVANTAGE, PLAIN, PLAIN, PLAIN, 30),
        ("paralyzed", None, ADVANTAGE, ADVANTAGE, PLAIN, NEVER, NEVER, 0),
        ("petrified", None, ADVANTAGE, ADVANTAGE, PLAIN, NEVER, NEVER, 0),
        ("poisoned", DISADVANTAGE, PLAIN, PLAIN, DISADVANTAGE, PLAIN, PLAIN, 30),
        ("prone", DISADVANTAGE, ADVANTAGE, DISADVANTAGE, PLAIN, PLAIN, PLAIN, 30),
        ("restrained", DISADVANTAGE, ADVANTAGE, ADVANTAGE, PLAIN, PLAIN, DISADVANTAGE, 0),
        ("stunned", None, ADVANTAGE, ADVANTAGE, PLAIN, NEVER, NEVER, 0),
        ("unconscious", None, ADVANTAGE, PLAIN, PLAIN, NEVER, NEVER, 0),
    ],
)
def test_each_condition(condition, attacking, attacked, from_afar, check, strength, dexterity, speed):
    subject = creature(condition)
    if attacking is None:
        with pytest.raises(RuleError, match="Able to act"):
            srd.make_attack(subject, creature())
    else:
        assert hits(subject, creature()) == attacking
    assert (hits(creature(), subject), hits(creature(), subject, distance=10)) == (attacked, from_afar)
    assert succeeds(odds.make_check(subject, 11, "history")) == check
    saves = [succeeds(odds.make_save(subject, 11, ability)) for ability in ("strength", "dexterity", "wisdom")]
    assert saves == [strength, dexterity, PLAIN]
    assert subject.current_speed == speed

    plain_hit = odds.make_attack(creature(), subject).chance(lambda result: result.hit and not result.critical)
    assert (plain_hit == 0) == (condition in ("paralyzed", "unconscious"))
    assert srd.suffer_damage(subject, 5, "acid").dealt == (2 if condition == "petrified" else 5)


def test_conditions_that_depend_on_the_scene():
    assert succeeds(odds.make_check(creature("blinded"), 1, "perception", needs_sight=True)) == NEVER
    assert succeeds(odds.make_check(creature("deafened"), 1, "perception", needs_hearing=True)) == NEVER
    assert hits(creature("frightened"), creature(), fear_in_sight=False) == PLAIN
    with pytest.raises(RuleError, match="its charmer"):
        srd.make_attack(creature("charmed"), creature(), against_charmer=True)


def test_one_disadvantage_cancels_any_number_of_advantages():
    assert hits(creature("poisoned"), creature("blinded", "restrained"), advantage=True) == PLAIN


def test_an_automatic_critical_must_hit_and_be_close():
    held = creature("paralyzed")
    assert odds.make_attack(creature(), held).chance(lambda result: result.critical) == ADVANTAGE
    assert odds.make_attack(creature(), held, distance=10).chance(lambda result: result.critical) == Fraction(39, 400)


@pytest.mark.parametrize("level", range(6))
def test_each_level_of_exhaustion_brings_those_below_it(level):
    tired = srd.gain_exhaustion(creature(hit_points=20), level).creature
    assert succeeds(odds.make_check(tired, 11, "history")) == (DISADVANTAGE if level >= 1 else PLAIN)
    assert hits(tired, creature()) == succeeds(odds.make_save(tired, 11, "wisdom"))
    assert hits(tired, creature()) == (DISADVANTAGE if level >= 3 else PLAIN)
    assert (tired.current_speed, tired.hit_points) == ([30, 30, 15, 15, 15, 0][level], 10 if level >= 4 else 20)
    assert not tired.dead and srd.gain_exhaustion(tired, 6 - level).creature.dead


def test_poison_waits_while_a_creature_is_stone():
    statue = srd.gain_condition(creature("poisoned"), "petrified").creature
    assert "poisoned" not in statue.in_force
    assert list(srd.end_condition(statue, "petrified").creature.in_force) == ["poisoned"]


@pytest.mark.parametrize("block", srd.Monster, ids=str)
def test_a_stat_block_makes_a_creature(block):
    foe = srd.spawn(block)
    assert (foe.hit_points, foe.armor_class, foe.attacks) == (block.hit_points, block.armor_class, block.attacks)
    assert srd.bonus_of(foe, "wisdom") == (block.scores.wisdom - 10) // 2
    assert srd.suffer_damage(foe, foe.hit_points, "force").creature.dead


def test_a_fight_with_a_skeleton():
    ada = srd.Creature(name="Ada", scores={"strength": 16}, armor_class=16, maximum=12, hit_points=12)
    for weapon in ("longsword", "mace"):
        ada = srd.add_weapon(ada, weapon).creature
    skeleton = srd.spawn("skeleton", "Old Bones")
    assert (skeleton.name, skeleton.armor_class, skeleton.hit_points) == ("Old Bones", 13, 13)

    assert srd.make_attack(ada, skeleton, dice=[7]).target == skeleton
    skeleton = srd.make_attack(ada, skeleton, dice=[8, 2]).target
    assert skeleton.hit_points == 13 - (2 + 3)
    last = srd.make_attack(ada, skeleton, 2, dice=[8, 1])
    assert (last.dealt, last.target.dead) == (2 * (1 + 3), True)
    spared = srd.make_attack(ada, skeleton, 2, knock_out=True, dice=[8, 6]).target
    assert (spared.dead, spared.stable, spared.can_act) == (False, True, False)


def test_resistance_comes_before_temporary_hit_points():
    warded = srd.gain_temporary(creature(resistant=["fire"], temporary=2), 5).creature
    burnt = srd.suffer_damage(warded, 7, "fire").creature
    assert (burnt.temporary, burnt.hit_points) == (2, 10)
    burnt = srd.suffer_damage(burnt, 7, "cold").creature
    assert (burnt.temporary, burnt.hit_points) == (0, 5)


def test_falling_and_getting_up():
    assert srd.suffer_damage(creature(), 30, "cold").creature.dead
    down = srd.suffer_damage(creature(), 29, "cold").creature
    assert down.dying and "unconscious" in down.in_force
    down = srd.make_death_save(down, dice=[10]).creature
    down = srd.make_attack(creature(), down, dice=[2, 11, 1, 1]).target
    assert (down.successes, down.failures) == (1, 2)
    assert srd.make_death_save(down, dice=[9]).creature.dead

    stable = srd.first_aid(creature(), down, dice=[10]).creature
    assert (stable.stable, stable.successes, stable.failures) == (True, 0, 0)
    with pytest.raises(RuleError, match="only if you are Dying"):
        srd.make_death_save(stable)
    awake = srd.come_round(stable, dice=[2]).creature
    assert (awake.hit_points, list(awake.in_force)) == (1, ["prone"])
    assert srd.long_rest(replace(awake, temporary=3)).creature == replace(awake, hit_points=20)


def test_death_saves_a_turn_at_a_time_come_to_the_same_as_all_at_once():
    dying, dead = {creature(hit_points=0): Fraction(1)}, 0
    for _ in range(5):
        after = Counter()
        for patient, chance in dying.items():
            for face in range(1, 21):
                after[srd.make_death_save(patient, dice=[face]).creature] += chance / 20
        dead += sum(chance for patient, chance in after.items() if patient.dead)
        dying = {patient: chance for patient, chance in after.items() if patient.dying}
    assert (dying, dead) == ({}, Fraction(3239, 8000))


def test_a_layer_adds_a_condition_and_lengthens_dying(tmp_path):
    layer = """
        format: 2
        id: grim
        extends: srd
        changes:
          death_save_limit: {value: 4}
          Condition:
            rows:
              entombed:
                after: deafened
                effects:
                  conditions_in_force: [conditions += Condition.restrained]
                  make_save: [bonus -= 2]
        """
    game = Built(write(tmp_path / "grim.yaml", layer), tmp_path / "out", "grim", ("python",)).rules
    buried = creature("entombed", game=game)
    assert (buried.current_speed, game.make_save(buried, 10, "dexterity", dice=[15, 11]).total) == (0, 9)
    assert not game.death_saves(dice=[2, 2, 2, 10, 10, 10, 10]).dies
    assert game.make_death_save(creature(game=game, hit_points=0, failures=2), dice=[2]).creature.dying
