"""Actions and effects that pass `check`, and that are easy to lower wrongly."""

import random
from fractions import Fraction

import pytest

from opinion import Opinion
from support import built

RULES = """
rules:
  Mark:
    rows:
      fresh:
        name: Fresh
        effects:
          by_the_item: [total += 1, {mark: Mark.old}]
          by_the_list: [total += 1, {"marks[1]": Mark.old}]
      old:
        name: Old
        effects: {by_the_item: [total += 10], by_the_list: [total += 10]}
  Gear:
    fields: [{wear: {type: int, default: 0}}, {runes: {type: list of int, default: [1, 2]}}]
  Hero:
    character: true
    fields:
      - health: {type: int, min: 0, default: 2, track: true}
      - spare: {type: Gear, optional: true, default: {}}
      - omen: {type: int, optional: true, max: 5}
      - down: {value: health == 0}

  by_the_item:
    inputs: [{marks: list of Mark}]
    updates: [marks]
    outputs: [{total: {type: int, default: 0}}]
    steps: [{for: mark, in: marks, do: [apply_effects(marks)]}]
  by_the_list:
    inputs: [{marks: list of Mark}]
    updates: [marks]
    outputs: [{total: {type: int, default: 0}}]
    steps: [{for: mark, in: marks, do: [{mark: mark}, apply_effects(mark)]}]
  by_a_key:
    inputs: [{picks: list of int}, {grid: list of list of int}]
    updates: [picks, grid]
    steps:
      - for: pick
        in: picks
        do:
          - pick += 0
          - {for: cell, in: "grid[pick]", do: [{"picks[1]": 2}, cell += 10]}

  advance:
    inputs: [{at: int}]
    updates: [at]
    outputs: [{found: int}]
    steps: [at += 1, {found: d6}]
  note_down:
    inputs: [{notes: list of int}, {at: int}]
    updates: [notes, at]
    steps:
      - notes[at]: advance(at).found
      - notes[d3]: advance(at).found

  drop:
    inputs: [{hero: Hero}]
    updates: [hero]
    outputs: [{cost: int}]
    steps: [{hero.spare: none}, {cost: 1}]
  set_after_dropping:
    inputs: [{hero: Hero}]
    updates: [hero]
    steps: [{when: hero.spare != none, then: [{hero.spare.wear: drop(hero).cost}]}]
  drop_in_a_loop:
    inputs: [{hero: Hero}]
    updates: [hero]
    steps: [{when: hero.spare != none, then: [{for: rune, in: hero.spare.runes, do: [rune += 1, drop(hero)]}]}]

  foresee:
    inputs: [{party: list of Hero}]
    updates: [party]
    steps:
      - party[1].omen: d6
      - party[d2].omen: d6 if d2 == 1 else none

  wound:
    inputs: [{hero: Hero}]
    updates: [hero]
    steps: [{first: d2}, {second: d2}, {harm: first * second + first - second - 1}, hero.health -= harm]
  wound_twice:
    inputs: [{hero: Hero}]
    updates: [hero]
    steps: [hero.health += d2, {for: turn, in: 1..2, do: [wound(hero)]}]

  bleed:
    inputs: [{hero: Hero}]
    updates: [hero]
    outputs: [{falls: {type: int, default: 0}}]
    steps:
      - for: turn
        in: 1..2
        do:
          - hero.health -= d2
          - {when: hero.down, then: [falls += 1]}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return built(tmp_path_factory.mktemp("characters"), RULES)


def test_the_rows_are_fixed_though_an_effect_changes_them_by_another_name(game):
    assert game.rules.by_the_item(["fresh"]).total == 1
    assert game.rules.by_the_list(["fresh"]).total == 1


def test_a_loop_stays_in_its_list_though_the_key_changes_by_another_name(game):
    assert game.rules.by_a_key([1], [[1], [2]]).grid == ((11,), (2,))


def test_the_keys_on_the_left_come_before_a_call_that_updates(game):
    assert game.rules.note_down([0, 0, 0], 1, dice=[5, 3, 2]).notes == (5, 0, 2)


@pytest.mark.parametrize("name", ["set_after_dropping", "drop_in_a_loop"])
def test_a_place_that_a_call_takes_away_refuses(game, name):
    for module in (game.rules, game.explain, game.odds):
        with pytest.raises(game.package.RuleError, match="Spare"):
            getattr(module, name)({})


def test_an_optional_field_with_limits_is_worked_out_once(game):
    assert [hero.omen for hero in game.rules.foresee([{}, {}], dice=[3, 2, 1, 4]).party] == [3, 4]
    assert [hero.omen for hero in game.rules.foresee([{}, {}], dice=[3, 1, 2]).party] == [None, None]
    with pytest.raises(game.package.RuleError, match="at most 5"):
        game.rules.foresee([{}, {}], dice=[3, 2, 1, 6])


def test_a_derived_field_is_read_in_a_loop_that_rolls(game):
    assert dict(game.odds.bleed({}).map(lambda result: result.falls)) == {1: Fraction(1, 2), 2: Fraction(1, 2)}


def test_a_roll_of_several_steps_is_brought_into_a_loop(game):
    # Health starts at 3 or 4. A wound is 0, 0, 2 or 3, so two take 0, 2, 3 or all of it, each as often.
    chances = game.odds.wound_twice({}).map(lambda result: result.hero.health)
    assert dict(chances) == {health: Fraction(ways, 16) for health, ways in enumerate([6, 4, 2, 2, 2])}


def test_the_interpreter_agrees(game):
    opinion, rng = Opinion.of(game), random.Random(1)
    for rule in opinion.functions() * 30:
        opinion.check_call(rule, opinion.random_inputs(rng, rule), rng)
