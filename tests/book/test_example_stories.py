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
        ("Four", "Kira, with Iron 2, rolls 4 on d6. The result is Success."),
        (
            "Five",
            (
                "Kira, with Wits 0 and Coins 1, rolls 4 on d6. "
                "The result is not Success, and Kira’s Health goes from 5 to 4."
            ),
        ),
        ("Six", "Kira, with Iron 2, Luck 1 and Talents (Lucky), rolls 3 on d6. The result is Success."),
        ("Seven", "Kira has Iron 2, Health 5 and Coins 3. The chance of “Success” is 50% (1/2)."),
        ("Eight", "Kira (Attacker) has Iron 2. The roll is 1 on d4. Orm’s Health goes from 5 to 2."),
        ("Nine", "Kira has Health 5. The rolls are 1, then 3 on d4. Orm’s Health goes from 5 to 3."),
        ("Ten", "With Damage 9, Taken is 4, and Armour goes from 5 to 4."),
        ("Eleven", "Kira has Coins 3. With Price 4, that is not allowed: Too dear."),
    ],
)
def test_story(game, number, told):
    assert story(game, number) == told


def test_in_russian(game):
    assert story(game, "Five", "ru") == (
        "Kira (Wits 0 и Coins 1) выбрасывает 4 на к6. Итог: не «Success». Kira: Health 5 → 4."
    )
