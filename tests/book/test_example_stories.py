"""An example gives what matters to it, and all of that."""

import re

import pytest

from support import built

RULES = """
languages: [en, ru]
terms:
  hero: {type: Hero}
rules:
  Stat: {rows: {iron: Iron, wits: Wits}}
  Degree: {rows: {miss: Miss, weak: Weak hit}}
  Clock: {fields: [{segments: {type: int, default: 6}}, {filled: {type: int, default: 0}}]}
  Job:
    fields:
      - loot: {type: int, unit: coins, default: 6}
      - vault: {type: Clock, default: {segments: 8}}
      - deck: {type: list of Burden, default: []}
      - crew: {type: list of Hero, default: [{name: Orm}]}
  Thief:
    character: true
    fields:
      - name: {type: text, default: Wren}
      - ratings: {type: map of Burden to int, default: {wounded: 1}}
      - armour: {type: map of Degree to int, default: {miss: 2}}
  Burden: {rows: {wounded: Wounded, shaken: Shaken}}
  Talent:
    rows:
      lucky: {effects: {face: [adds += hero.luck]}}
      rich: {effects: {face: [adds += hero.coins]}}
  Hero:
    character: true
    fields:
      - name: {type: text, default: Kira}
      - stats: {type: map of Stat to int, default: {iron: 2, wits: 0}}
      - health: {type: int, min: 0, max: 5, default: 5, track: true}
      - luck: {type: int, default: 1}
      - coins: {type: int, min: 0, default: 3}
      - down: {type: bool, default: false}
      - burdens: {type: list of Burden, default: [], distinct: true}
      - talents: {type: list of Talent, default: []}
      - guard: {value: stats.iron + 2 - count(burdens)}
  hurt:
    inputs: [hero, {harm: int}]
    updates: [hero]
    steps:
      - hero.health -= harm
      - when: hero.health == 0
        then: [hero.burdens += Burden.wounded, {hero.down: true}]
    examples:
      - {text: One., given: {hero: {coins: 9}, harm: 2}, expect: {hero.health: 3, hero.coins: 9}}
      - text: Two.
        given: {hero: {health: 1}, harm: 2}
        expect: {hero.health: 0, hero.burdens: [wounded], hero.guard: 3, hero.down: true}
      - {text: Three., given: {hero: {}, harm: 0}, expect: {hero.health: 5}}
  face:
    inputs: [hero, {stat: Stat}]
    updates: [hero]
    outputs: [{success: bool}]
    steps:
      - adds: 0
      - apply_effects(hero.talents)
      - success: d6 + hero.stats[stat] + adds >= 6
      - when: not success
        then: ["hurt(hero, hero.coins)"]
    examples:
      - {text: Four., given: {hero: {coins: 1}, stat: iron}, dice: [4], expect: {success: true}}
      - {text: Five., given: {hero: {coins: 1}, stat: wits}, dice: [4], expect: {success: false, hero.health: 4}}
      - {text: Six., given: {hero: {talents: [lucky]}, stat: iron}, dice: [3], expect: {success: true}}
      - {text: Seven., given: {hero: {}, stat: iron}, odds: {success: 1/2}}
  strike:
    inputs: [{attacker: Hero}, {target: Hero}]
    updates: [target]
    steps: ["hurt(target, d4 + attacker.stats.iron)"]
    examples:
      - {text: Eight., given: {attacker: {}, target: {name: Orm}}, dice: [1], expect: {target.health: 2}}
  rockfall:
    inputs: [{party: list of Hero}]
    updates: [party]
    steps: [{for: hero, in: party, do: ["hurt(hero, d4 - 1)"]}]
    examples:
      - {text: Nine., given: {party: [{}, {name: Orm}]}, dice: [1, 3], expect: {party: [{}, {name: Orm, health: 3}]}}
  soak:
    inputs: [{damage: int}, {armour: int}, {weather: int}]
    outputs: [{taken: int}, {armour: int}]
    steps: [{taken: damage - armour}, armour -= 1]
    examples:
      - {text: Ten., given: {damage: 9, armour: 5, weather: 3}, expect: {taken: 4, armour: 4}}
  buy:
    inputs: [hero, {price: int}]
    updates: [hero]
    steps: [{require: hero.coins >= price, say: Too dear.}, hero.coins -= price]
    examples:
      - {text: Eleven., given: {hero: {}, price: 4}, refused: true}
  trap:
    inputs: [hero]
    updates: [hero]
    steps:
      - {when: d20 < 11, then: [hero.luck -= 1], hidden: true}
      - hero.coins += d6
    examples:
      - {text: Twelve., given: {hero: {}}, dice: [3, 2], expect: {hero.coins: 5, hero.luck: 0}}
      - {text: Unprinted., given: {hero: {}}, dice: [3, 2], expect: {hero.luck: 0}}
  vault:
    inputs: [hero]
    updates: [hero]
    steps: ["trap(hero)"]
    examples: [{text: Thirteen., given: {hero: {}}, dice: [17, 4], expect: {hero.coins: 7}}]
  push:
    inputs: [{thief: Thief}]
    outputs: [{degree: Degree}, {hit: {type: bool, name: Hit, negative: Failure}}]
    steps:
      - total: d6 + thief.ratings.wounded - thief.armour.miss
      - {may: Spend your luck, then: [total += 1]}
      - degree: Degree.weak if total > 3 else Degree.miss
      - hit: total > 3
    examples:
      - {text: Fourteen., given: {thief: {}}, dice: [4], choices: [true], expect: {degree: weak}}
  dare:
    outputs: [{degree: Degree}, {hit: {type: bool, negative: Failure}}]
    steps: [{hit: d4 > 1}, {degree: Degree.weak if hit else Degree.miss}]
    examples:
      - {text: Fifteen., odds: {not hit: 1/4, degree == Degree.weak: 3/4}}
  case:
    inputs: [{job: Job}]
    updates: [job]
    steps: [job.loot += count(job.deck) + count(job.crew)]
    examples:
      - {text: Sixteen., given: {job: {deck: [shaken], crew: [{}, {name: Orm}]}}, expect: {job.loot: 9}}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return built(tmp_path_factory.mktemp("stories"), RULES)


def story(game, number, language="en"):
    return re.search(rf"\*\* {number}\. (.*)", game.page(language=language))[1]


@pytest.mark.parametrize(
    ("number", "told"),
    [
        ("One", "With Harm 2, Kira’s Health goes from 5 to 3."),
        (
            "Two",
            (
                "Kira has Iron 2. With Harm 2, Kira’s Health goes from 1 to 0, Burdens gain Wounded, "
                "Guard goes from 4 to 3, and Kira is now Down."
            ),
        ),
        ("Three", "With Harm 0, Kira’s Health is still 5."),
        # Coins count only on a failure, and Luck only for one who is Lucky.
        ("Four", "Kira, with Iron 2, rolls 4 on d6. That is a Success."),
        (
            "Five",
            (
                "Kira, with Wits 0 and Coins 1, rolls 4 on d6. "
                "That is not a Success, and Kira’s Health goes from 5 to 4."
            ),
        ),
        ("Six", "Kira, with Iron 2, Luck 1 and Talents (Lucky), rolls 3 on d6. That is a Success."),
        ("Seven", "Kira has Iron 2, Health 5 and Coins 3. The chance of a Success is 50% (1/2)."),
        ("Eight", "Kira (Attacker) has Iron 2. The roll is 1 on d4. Orm’s Health goes from 5 to 2."),
        ("Nine", "Kira has Health 5. The rolls are 1, then 3 on d4. Orm’s Health goes from 5 to 3."),
        ("Ten", "With Damage 9, Taken is 4, and Armour goes from 5 to 4."),
        ("Eleven", "Kira has Coins 3. With Price 4, that is not allowed: Too dear."),
        # The d20 and the loss of Luck are hidden, in the rule itself and in one that it calls.
        ("Twelve", "Kira rolls 2 on d6. Kira’s Coins go from 3 to 5."),
        ("Thirteen", "Kira rolls 4 on d6. Kira’s Coins go from 3 to 7."),
        (
            "Fourteen",
            (
                "Wren, with Wounded 1 and Armour (Miss) 2, rolls 4 on d6. "
                "Wren chooses to spend their luck. That is a Weak hit."
            ),
        ),
        ("Fifteen", "The chance of a Failure is 25% (1/4). The chance of a Weak hit is 75% (3/4)."),
        ("Sixteen", "The Job has Deck (Shaken) and Crew (Kira, Orm). The Job’s Loot goes from 6 coins to 9 coins."),
    ],
)
def test_story(game, number, told):
    assert story(game, number) == told


def test_an_example_of_hidden_steps_alone_is_not_printed(game):
    assert "Unprinted" not in game.page()


def test_the_defaults_in_a_record_s_line_have_one_pair_of_brackets(game):
    line = re.sub(r"\[(\w+)\]\(.*?\)", r"\1", game.page())
    assert "Loot (6 coins if blank) · Vault (Segments 8 if blank) · Deck · Crew (Orm if blank)" in line


def test_in_russian(game):
    assert story(game, "Five", "ru") == (
        "Kira (Wits 0 и Coins 1) выбрасывает 4 на к6. Итог: не «Success». Kira: Health 5 → 4."
    )
