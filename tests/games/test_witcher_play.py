"""Fights of The Witcher and Rubaily, played through the generated Python. The comments work out the figures."""

import json
import random
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
import yaml

from rulesets import ChoiceNeeded, RuleError, roll_on, rubaily, witcher
from rulesets.rubaily import explain, odds
from support import ROOT, Built, cli, write

GAMES = pytest.mark.parametrize("game", [witcher, rubaily], ids=["witcher", "rubaily"])
DAGGER = {"kind": "small_blade", "damage": "1d6", "durability": 5}


def sample(name):
    return yaml.safe_load((ROOT / "docs" / "samples" / f"{name}.yaml").read_text("utf-8"))


class Table:
    """All that a program needs: it keeps characters by name, and knows no rule."""

    def __init__(self, game, *characters):
        self.game, self.characters = game, {character.name: character for character in characters}

    def __getitem__(self, name):
        return self.characters[name]

    def play(self, rule, *names, **inputs):
        result = getattr(self.game, rule)(*(self[name] for name in names), **inputs)
        for field in result.__dataclass_fields__:
            if isinstance(value := getattr(result, field), self.game.Character):
                self.characters[value.name] = value
        return result

    def everyone(self, rule, **inputs):
        result = getattr(self.game, rule)(self.characters.values(), **inputs)
        self.characters = {character.name: character for character in result.characters}


def ambush(game, **thug):
    """Vesna has Reflexes 9, Swordsmanship 6, Dodge 6, Melee 5 and Body 8. The bandit attacks at 11 and dodges at 10."""
    return Table(
        game,
        game.Character(**sample("bandit")),
        game.make_foe("Thug", skills={"small_blades": 5}, weapons=[DAGGER], **thug),
        game.make_character(sample("anna"), [DAGGER], {"torso": 3}),
        game.Character(**sample("vesna")),
    )


def test_a_fight_in_rubaily():
    table = ambush(rubaily, minor=True)
    # 6 + 6, 7 + 5, 6 + 6 and 1 + 9. Of the three with 12, the player is first, and then the quicker foe.
    table.everyone("roll_initiative", dice=[6, 7, 6, 1])
    assert list(table.characters) == ["Anna", "Bandit", "Thug", "Vesna"]

    table.everyone("start_round")
    table.play("declare_defence", "Vesna", defence="dodge")
    # 11 + 6 against 15 + 2: the player has the tie. The same 17 meets the thug's 10 + 8, with no new die.
    assert not table.play("make_attack", "Bandit", "Vesna", dice=[6, 2]).hit
    stab = table.play("make_attack", "Thug", "Vesna", dice=[8, 4])
    assert (stab.location, table["Vesna"].hp, table["Vesna"].stamina) == ("legs", 31, 35)
    # Her own blow is an extra action: 15 - 3 + 7 beats 10 by 9. The torso takes 6 + 5 + 2, + 2 for Body, + 3.
    cut = table.play("make_attack", "Vesna", "Thug", dice=[7, 6, 5, 9])
    assert (cut.location, cut.critical, table["Vesna"].stamina) == ("torso", "simple", 34)
    assert (table["Thug"].hp, table["Thug"].statuses) == (7, ("stunned",))
    with pytest.raises(RuleError, match="Actions this round are 1 or less"):
        table.play("make_attack", "Vesna", "Thug")

    table.everyone("start_round")
    assert (table["Vesna"].declared, table["Vesna"].dodge_total) == (None, None)
    # Anna buys a dodge, 10 - 3 + 2, against a strong 11 - 3 + 9. (6 + 6 + 1) × 2 on bare legs, + 3.
    table.play("make_attack", "Bandit", "Anna", strike="strong", defence="dodge", dice=[9, 2, 6, 6, 3])
    assert (table["Anna"].hp, table["Anna"].stamina, table["Anna"].dodge_total) == (1, 29, None)
    assert (table["Anna"].condition, rubaily.stat_of(table["Anna"], "reflexes")) == ("wounded", 3)
    # The thug's 10 + 2 beats 10, and 6 goes through 3 of armour. She passes the first save with a 6.
    table.play("make_attack", "Thug", "Anna", dice=[2, 6, 6])
    anna = table["Anna"]
    assert (anna.hp, anna.armour, anna.saves_passed, anna.luck, anna.run) == (-2, {"torso": 2}, 1, 1, 6)
    # Vesna buys her 10: 15 + 10 + 2 against 10 - 3 + 5. 6 + 6 + 2 + 2 on the legs, + 10. He fails both saves.
    table.play("make_attack", "Vesna", "Bandit", defence="dodge", buy_critical=True, dice=[10, 2, 5, 6, 6, 8, 6])
    assert (table["Bandit"].hp, table["Bandit"].dead, table["Vesna"].luck) == (-1, True, 6)

    table.everyone("start_round")
    table.play("start_turn", "Anna", dice=[5])
    table.play("start_turn", "Bandit", dice=[])
    # The thug's 1 is bought, and a fumble wears no shield. Then 10 - 3 + 9 is blocked by 14 - 3 + 6.
    table.play("make_attack", "Thug", "Vesna", defence="shield", buy_fumble=True, dice=[1, 2])
    table.play("make_attack", "Thug", "Vesna", defence="shield", dice=[9, 6])
    assert (table["Vesna"].luck, table["Vesna"].shield, table["Vesna"].stamina) == (5, 7, 32)
    assert table.play("give_first_aid", "Vesna", "Anna", dice=[2]).success
    assert (table["Anna"].hp, table["Anna"].needs_aid) == (-2, False)

    table.everyone("start_round")
    table.play("start_turn", "Anna", dice=[])
    assert (table["Anna"].hp, table["Anna"].saves_passed, table["Anna"].statuses) == (1, 0, ())
    with pytest.raises(RuleError, match="not in a fight"):
        table.play("take_breather", "Vesna")

    table.everyone("start_scene")
    table.play("take_breather", "Vesna")
    table.play("take_long_rest", "Anna")
    table.play("earn_points", "Anna")
    table.play("raise_skill", "Anna", ability="dodge")
    anna = table["Anna"]
    assert (table["Vesna"].stamina, table["Vesna"].luck, table["Thug"].statuses) == (35, 7, ())
    assert (anna.hp, anna.condition, anna.luck, anna.skills["dodge"], anna.points) == (7, "healthy", 5, 5, 1)


def test_a_fight_in_the_witcher():
    table = ambush(witcher)
    table.everyone("start_round")
    table.play("declare_defence", "Vesna", defence="block")
    # A block is rolled for each attack, at 15: 20 stops 11 + 5, and the sword wears.
    table.play("make_attack", "Bandit", "Vesna", dice=[5, 5])
    # The thug's 10 + 10 + 2 beats 17. The head's 5 of armour lets 1 of the 6 through, times 3.
    table.play("make_attack", "Thug", "Vesna", dice=[10, 2, 2, 1, 6])
    vesna = table["Vesna"]
    assert (vesna.hp, vesna.armour["head"], vesna.weapon.durability, vesna.stamina) == (32, 4, 9, 35)
    # 15 - 3 + 2 + 3 beats 10 by 7. The torso takes 6 + 6 + 2 + 2 - 5, + 3.
    table.play("make_attack", "Vesna", "Bandit", luck=2, dice=[3, 3, 6, 6, 5])
    assert (table["Bandit"].hp, table["Vesna"].luck, table["Vesna"].stamina) == (11, 5, 34)

    table.everyone("start_round")
    table.play("ready_weapon", "Vesna", number=2)
    # The bow is Dexterity 8 + 4, and adds nothing for Body: 11 less the worn armour's 4.
    table.play("make_attack", "Vesna", "Bandit", dice=[2, 2, 3, 4, 4])
    assert (table["Bandit"].hp, table["Bandit"].condition) == (4, "wounded")
    # Wounded, he has 3 + 5, and a 2 no longer beats 10.
    assert not table.play("make_attack", "Bandit", "Anna", dice=[2]).hit
    # Anna's 10 + 4 hits a leg for 6 / 2, and her 10 - 3 + 4 an arm for 4 / 2. He passes only the first save.
    table.play("make_attack", "Anna", "Bandit", dice=[4, 7, 6])
    table.play("make_attack", "Anna", "Bandit", dice=[4, 5, 4, 5])
    table.play("start_turn", "Bandit", dice=[])
    table.everyone("start_round")
    table.play("start_turn", "Bandit", dice=[5])
    assert (table["Bandit"].hp, table["Bandit"].dead) == (-1, True)


@GAMES
def test_a_worn_out_weapon_blocks_no_more(game):
    table = Table(game, game.make_foe("A", weapons=[DAGGER | {"durability": 1}]), game.make_foe("B"))
    table.play("declare_defence", "A", defence="block")
    assert not table.play("make_attack", "B", "A", dice=[2, 9]).hit
    # 5 - 3 + 2 misses the undefended 10, and no defence die is asked for.
    table.play("make_attack", "B", "A", dice=[2])
    table.everyone("start_round")
    with pytest.raises(RuleError, match="equipped for the Defence"):
        table.play("declare_defence", "A", defence="block")


@GAMES
def test_magic_adds_up_within_a_round(game):
    spell = {"kind": "invocation", "target": 5, "cost": 2}
    table = Table(game, game.Character(name="A", hp=25, stamina=25, vigor=2, spells=[spell]))
    lost = [table.play("cast_spell", "A", dice=[5]).hp_lost for _ in range(2)]
    for _ in range(2):
        table.everyone("start_round")
        lost += [table.play("cast_spell", "A", dice=[5]).hp_lost for _ in range(2)]
    assert (lost, table["A"].hp, table["A"].stamina) == ([0, 0, 0, 10, 0, 10], 5, 25 - 6 * 2 - 2)


@GAMES
@pytest.mark.parametrize("seed", range(10))
def test_random_fights_end_and_no_roll_is_refused_once_seen(game, seed):
    table, source = ambush(game), random.Random(seed)
    buying = {"buy_critical": True, "buy_fumble": True} if game is rubaily else {}

    def standing(player):
        return [name for name, one in table.characters.items() if one.player == player and not one.dead]

    table.everyone("roll_initiative", dice=source)
    for _ in range(100):
        table.everyone("start_round")
        for name in list(table.characters):
            table.play("start_turn", name, dice=source)
            if not (standing(True) and standing(False)):
                return
            if not table[name].dead:
                foe = source.choice(standing(not table[name].player))
                defence = "dodge" if table[foe].stamina else None
                luck = source.randint(0, min(table[name].luck, 1))
                table.play("make_attack", name, foe, defence=defence, luck=luck, dice=source, **buying)
    pytest.fail("nobody won")


@GAMES
@pytest.mark.parametrize("seed", range(10))
def test_no_answer_that_is_offered_is_refused(game, seed):
    table, source = ambush(game, **({"minor": True} if game is rubaily else {})), random.Random(seed)

    def any_answer(choice):
        return source.choice(choice.options).value

    for _ in range(40):
        table.everyone("start_round")
        living = [name for name, one in table.characters.items() if not one.dead]
        if len(living) > 1:
            table.play("make_attack", *source.sample(living, 2), dice=source, choices=any_answer)


def asked(rule, *inputs, **named):
    """The id, the chooser and the answers of each choice in a call, which takes the first answer."""
    seen = []

    def first(choice):
        seen.append((choice.id, choice.who, [option.value for option in choice.options]))
        return choice.options[0].value

    rule(*inputs, **named, choices=first)
    return seen


@GAMES
def test_only_open_defences_are_offered(game):
    vesna, bandit = sample("vesna"), sample("bandit")
    sword, bow = vesna["weapons"]
    everything = [None, "dodge", "reposition", "block", "shield", "limb", "parry"]
    assert asked(game.meet_attack, vesna, sword) == [("defend", None, everything)]
    assert asked(game.meet_attack, bandit, bow) == [("foe_defends", "the GM", [None, "dodge", "reposition"])]
    assert asked(game.meet_attack, vesna | {"declared": "shield"}, bow)[0][2] == ["dodge", "reposition", "shield"]
    assert asked(game.meet_attack, vesna | {"stamina": 0}, sword) == []
    assert asked(game.meet_attack, vesna | {"stamina": 0, "declared": "parry"}, sword) == []
    leg = "legs" if game is rubaily else "left_leg"
    assert game.meet_attack(vesna, sword, choices=["limb", leg]).result.limb == leg


@pytest.mark.parametrize("habit", [False, True])
@pytest.mark.parametrize(("pool", "offers"), [(0, []), (1, ["buy_critical"]), (2, ["buy_critical", "buy_fumble"])])
def test_a_purchase_is_offered_only_if_the_pool_can_pay(habit, pool, offers):
    sides = sample("vesna") | {"luck": pool}, sample("bandit") | {"luck": 5}
    habits = {"buy_critical": habit, "buy_fumble": habit}
    dice = [10, 2, 1] if pool else [10, 1]
    seen = asked(rubaily.make_opposed_check, *sides, "stealth", "awareness", **habits, dice=dice)
    assert seen == [(offer, None, [True, False]) for offer in offers]


def test_an_attack_goes_on_between_posts():
    sides = sample("bandit"), sample("vesna")
    with pytest.raises(ChoiceNeeded) as paused:
        rubaily.make_attack(*sides, dice=roll_on([1, 2]), choices=["dodge"])
    assert (paused.value.choice.id, paused.value.dice) == ("buy_fumble", [1, 2])
    blow = rubaily.make_attack(*sides, dice=roll_on(paused.value.dice), choices=[*paused.value.choices, True])
    assert (blow.fumble, blow.defender.luck, blow.defender.stamina) == (True, 6, 34)


def test_house_rules_that_build_on_a_purchase_keep_its_choice(tmp_path):
    layer = """
        format: 2
        id: tame
        extends: rubaily
        languages: [en]
        changes:
          skill_roll:
            steps:
              criticals: {when: previous, then: [{total: total + 5}]}
        """
    game = Built(write(tmp_path / "tame.yaml", layer), tmp_path / "out", "tame", ("python",)).rules
    calls = [{}, {"buy_critical": True}, {"choices": [True]}]
    assert [game.skill_roll(0, dice=[10], **call).total for call in calls] == [10, 15, 15]


@cache
def best_lead(rolls, pool):
    """The mean lead over the last `rolls` contests, each against a foe who is 3 better. Attacks are the even ones."""
    if not rolls:
        return 0
    won = 1 - rolls % 2

    def after_foe(total, foe, pool):
        kept = won - (total < foe + 3) + best_lead(rolls - 1, pool)
        return max(kept, won + best_lead(rolls - 1, pool - 1)) if foe == 1 and pool else kept

    def roll(put, foes):
        """`foes` are the faces that the foe's die may show, as the player decides about a 10."""
        left = pool - put

        def mean(totals, left):
            return sum(after_foe(*pair, left) for pair in product(totals, foes)) / len(totals) / len(foes)

        # A second 10 wins whatever follows it, so one more die is enough.
        plain, exploded = mean([10 + put], left), [10 + put + face for face in range(1, 11)]
        ten = mean(exploded, left) if put else max(plain, mean(exploded, left - 1)) if left else plain
        return 0.9 * mean(range(1 + put, 10 + put), left) + 0.1 * ten

    # The attacker rolls first, so a defender has seen the foe's die.
    seen = [[face] for face in range(1, 11)] if rolls % 2 else [range(1, 11)]
    return max(sum(roll(put, foes) for foes in seen) / len(seen) for put in range(pool + 1))


def test_best_play_in_three_rounds():
    inputs = ["own_attack=12", "own_defence=12", "foe_attack=15", "foe_defence=15", "pool=2"]
    answer = json.loads(cli("odds", "rubaily", "trade_blows", *inputs, "--best", "lead", "--json").stdout)
    assert float(Fraction(answer["best"]["mean"])) == pytest.approx(best_lead(6, 2))


def test_saves_one_at_a_time_agree_with_the_released_rule():
    dying, alive = rubaily.Character(stats={"body": 7}, hp=-1, stamina=0), Fraction(1)
    for _ in range(3):
        alive *= odds.death_save(dying).chance(lambda result: result.success)
        dying = rubaily.death_save(dying, dice=[1]).character
    assert alive == Fraction(6 * 5 * 4, 1000) == odds.death_saves(60, 3).chance(lambda result: result.alive)


def test_an_attack_is_explained_by_name():
    told = explain.make_attack(sample("vesna"), sample("bandit"), dice=[1, 3, 3], lang="ru")
    assert "Разбойник" in str(told) and told.result.defender.hp == 25 - (3 + 3 + 2 + 2 - 3)


def test_a_supplement_adds_a_status_and_touches_no_procedure(tmp_path):
    layer = """
        format: 2
        id: fire
        extends: rubaily
        supplement: true
        changes:
          Status:
            rows:
              burning:
                after: stunned
                name: {en: Burning, ru: Горит}
                effects:
                  start_turn: ["suffer_damage(character, 5)"]
                  roll_modifier: [modifier -= 2]
        """
    game = Built(write(tmp_path / "fire.yaml", layer), tmp_path / "out", "fire", ("python",)).rules
    burning = game.start_turn({"hp": 25, "stamina": 25, "statuses": ["burning"]}).character
    assert (burning.hp, game.make_check(burning, "courage", 10, dice=[5]).total) == (20, 8)
    assert game.end_status(burning, "burning").character.statuses == ()
