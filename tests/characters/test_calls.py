"""Characters as a program sees them. The values that rules give are in the examples of `characters.yaml`."""

import dataclasses
import pickle
import random
import shutil

import pytest

from support import CASES, Built, built, codes
from sweep import Sweep

SOURCE = CASES / "additions" / "characters.yaml"


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return Built(SOURCE, tmp_path_factory.mktemp("sailors"))


def test_an_updated_input_is_given_back_last_and_left_as_it_was(game):
    ada = game.rules.Sailor()
    result = game.rules.hurt(ada, 2)
    assert [field.name for field in dataclasses.fields(result)] == ["out", "sailor"]
    assert (ada.health, result.sailor.health) == (6, 4)


def test_a_derived_field_is_never_given_or_stored(game):
    ada = game.rules.Sailor(health=3)
    assert ada.fitness == 5 and dataclasses.replace(ada, health=4).fitness == 6
    assert "fitness" not in game.package.to_data(ada)
    assert pickle.loads(pickle.dumps(ada)).fitness == 5
    with pytest.raises(game.package.InputError):
        game.rules.hurt({"fitness": 9}, 1)


@pytest.mark.parametrize("fields", [{"health": 7}, {"grit": -1}, {"grit": 7}, {"grit": 6, "ailments": ["scurvy"]}])
def test_a_value_from_outside_is_refused_past_a_limit(game, fields):
    for make in (lambda: game.rules.Sailor(**fields), lambda: game.rules.hurt(fields, 0)):
        with pytest.raises(game.package.InputError):
            make()


def test_a_distinct_list_from_outside_is_put_in_order(game):
    assert game.rules.Sailor(ailments=["scurvy", "seasick", "scurvy"]).ailments == ("seasick", "scurvy")


def test_every_interface(game, one_compilation):
    sweep = Sweep(SOURCE, game.package, game.out, "game", random.Random(1))
    for name in sweep.export["rules"]:
        sweep.take(name)
    if shutil.which("node"):
        sweep.javascript.check()


def test_a_limit_may_read_a_derived_field_that_goes_through_a_list(tmp_path):
    rules = """
    rules:
      Mule:
        fields:
          - bags: {type: list of int, default: [1]}
          - room: {value: sum(bag * 2 for bag in bags)}
          - load: {type: int, default: 2, track: {max: room}}
      usual_load: {value: Mule().load}
      unpack: {inputs: [{mule: Mule}], updates: [mule], steps: [mule.bags -= 1]}
    """
    made = built(tmp_path, rules)
    assert made.rules.USUAL_LOAD == 2
    assert made.explain.unpack({}).result.mule.load == 0


def test_the_games_own_ids_win(tmp_path):
    rules = """
    rules:
      Potion: {columns: [{effects: text}], rows: {red: {effects: Warmth}}}
      apply_effects: {inputs: [{n: int}], value: n + 1}
      brew:
        outputs: [{updates: int}, {reads: text}]
        steps: [{"on": 2}, {updates: apply_effects(on)}, {reads: Potion.red.effects}]
    """
    result = built(tmp_path, rules).rules.brew()
    assert (result.updates, result.reads) == (3, "Warmth")


@pytest.mark.parametrize("key", ["roll: d6", "by: {n: int}", "columns: [{f: {type: int, inputs: [{n: int}]}}]"])
def test_a_table_that_is_rolled_or_looked_up_needs_rows(key, tmp_path):
    assert codes(tmp_path, f"rules: {{T: {{{key}, rows: {{}}}}}}") == ["wrong-shape"]


def test_a_value_that_a_limits_rule_refuses_is_named(tmp_path):
    rules = """
    rules:
      vigour: {inputs: [{body: {type: int, min: 1}}], value: 5 * body}
      Ox: {fields: [{size: int}, {hp: {type: int, default: 0, track: {max: vigour(size)}}}]}
      weigh: {inputs: [{ox: Ox}], value: ox.size}
    """
    made = built(tmp_path, rules)
    with pytest.raises(made.package.InputError) as refusal:
        made.rules.weigh({"size": 0})
    assert "Ox → Body must be a whole number of at least 1" in refusal.value.text


PARTY = """
rules:
  Hero: {character: true, fields: [{health: {type: int, default: 1}}]}
  hurt: {inputs: [{hero: Hero}], updates: [hero], steps: [hero.health -= 1]}
  act:
    inputs: [{party: list of Hero}]
    updates: [party]
    outputs: [{blows: {type: int, default: 0}}]
    steps: %s
"""


@pytest.mark.parametrize(
    "blow", ['"party[2].health -= 1"', '"hurt(party[2])"', "{for: foe, in: party, do: [hurt(foe)]}"]
)
def test_a_loops_item_follows_its_list(blow, tmp_path):
    steps = f"[{{for: hero, in: party, do: [{{when: hero.health > 0, then: [{blow}, blows += 1]}}]}}]"
    assert built(tmp_path, PARTY % steps).rules.act([{}, {}]).blows == 1


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ('[{one: "party[1]"}, hurt(one), {blows: one.health}]', ["changed-copy"]),
        (
            '[{some: "[x for x in party if x.health > 0]"}, "hurt(some[1])", {blows: "some[1].health"}]',
            ["changed-copy"],
        ),
        ('[{one: "party[1]"}, hurt(one), {"party[1]": one}]', []),
        ('[{one: "party[1]"}, hurt(one), {"party[1].health": one.health}]', []),
        ('[{one: "Hero(party[1].health)"}, hurt(one), {blows: one.health}]', []),
        ('[{old: "party[1]"}, "hurt(party[1])", {blows: old.health}]', []),
    ],
)
def test_a_change_to_a_copy_is_warned_of(steps, expected, tmp_path):
    assert codes(tmp_path, PARTY % steps) == expected
