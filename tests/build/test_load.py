"""`rulesc.load`, as a bot that reloads its rules would use it."""

import gc
import importlib
import json
import os
import pickle
import subprocess
import sys
import typing
import weakref
from fractions import Fraction

import pytest

import rulesc
from support import manifest, write

RULES = """
languages: [en, ru]
rules:
  Sword:
    columns: [{blow: {type: int, inputs: [{might: int}]}}]
    rows: {short: {name: {en: Short, ru: Короткий}, blow: doubled(might)}%s}
  doubled: {inputs: [{n: {type: int, name: {en: Number, ru: Число}}}], value: n * %d}
  Pack: {fields: [{name: text}, {sword: Sword}, {class: {type: dice, default: d4}}]}
  Hero: {fields: [{packs: list of Pack}, {skill: map of Sword to number}%s]}
  strike: {inputs: [{hero: Hero}], value: "hero.packs[1].sword.blow(d6)"}
  pick:
    inputs: [{hero: Hero}]
    outputs: [{pack: Pack}]
    steps: [{choose: pack, from: hero.packs}]
"""
PACKS = [{"name": {"en": "Old", "ru": "Старый"}, "sword": "short"}, {"name": "New", "sword": "short"}]


def load(folder, factor=2, row="", field=""):
    return rulesc.load(write(folder / "game.yaml", manifest(RULES % (row, factor, field))))


def hero_of(game):
    return game.Hero(PACKS, {"short": Fraction(1, 3)})


def test_it_is_the_package(tmp_path):
    games = load(tmp_path)
    game = games["game"]
    assert (games.ok, list(games), games.game, "other" in games) == (True, ["game"], game, False)
    hero = hero_of(game)
    assert game.odds.strike(hero).mean() == 7 and game.about.RULES["strike"].run({"hero": hero}, dice=[2]) == 4
    assert games.to_data(game.explain.strike(hero, dice=games.roll_on([3])))["result"] == 6
    assert games.roll_dice("2d6+1", dice=[3, 4]) == 8
    assert game.Hero(**json.loads(json.dumps(games.to_data(hero)))) == pickle.loads(pickle.dumps(hero)) == hero
    assert importlib.import_module(f"{game.__name__}.odds").strike is game.odds.strike
    assert typing.get_type_hints(game.Hero).keys() == {"packs", "skill"}
    with pytest.raises(games.InputError) as refused:
        game.doubled("x")
    assert "Число" in refused.value.text.to("ru")
    with pytest.raises(KeyError, match="only game"):
        games["other"]


def test_each_load_stands_alone_and_takes_the_records_of_another(tmp_path):
    old = load(tmp_path)
    new = load(tmp_path, 3, ", long: {blow: might}", ", {luck: {type: int, default: 1}}")
    hero = hero_of(old.game)
    assert [games.game.strike(hero, dice=[5]) for games in (old, new)] == [10, 15]
    assert new.game.odds.strike(hero).mean() == Fraction(21, 2)
    pack = new.game.explain.pick(hero, choices=[hero.packs[0]]).result.pack
    assert (type(pack), pack.name.to("ru"), pack.sword) == (new.game.Pack, "Старый", new.game.Sword.SHORT)
    with pytest.raises(new.InputError, match="unknown field 'luck'"):
        old.game.strike(hero_of(new.game))
    with pytest.raises(old.InputError, match="must be a row of Sword"):
        old.game.Pack("Odd", new.game.Sword.LONG)


def test_it_lives_as_long_as_any_of_it_is_held(tmp_path):
    games = load(tmp_path)
    name, watched, to_data, hero = games.game.__name__, weakref.ref(games.game), games.to_data, hero_of(games.game)
    games.game.odds.strike(hero), games.game.explain.strike(hero)
    listed = sys.modules[name]
    del games
    gc.collect()
    assert to_data(hero)["skill"] == {"short": 1 / 3} and hero.packs[0].sword.blow(4) == 8
    del hero
    gc.collect()
    assert watched() is None and not [each for each in sys.modules if each.split(".")[0] == name.split(".")[0]]
    assert getattr(listed, "__file__", None) is None


def test_faults_are_returned_as_by_build(tmp_path):
    source = write(tmp_path / "game.yaml", manifest("rules: {leap: {value: d6, examples: [{dice: [1], expect: 2}]}}"))
    games = rulesc.load(source)
    assert not games and len(games) == 0 and games.diagnostics == rulesc.build(source, tmp_path / "out").diagnostics
    with pytest.raises(KeyError, match="failing-example"):
        games["game"]
    assert [fault.code for fault in rulesc.load(tmp_path / "nothing").diagnostics] == ["no-ruleset"]
    write(source, manifest("terms: {idle: {type: int}}\nrules: {leap: {value: d6}}"))
    assert rulesc.load(source) and not rulesc.load(source, strict=True)


def test_ids_that_are_taken(tmp_path):
    ids = ["class", "items", "ok", "roll_dice", "поход"]
    for number, name in enumerate(ids):
        write(tmp_path / f"{number}.yaml", manifest("rules: {about: {value: d6}, odds: {value: d4}}", name))
    games = rulesc.load(tmp_path)
    assert [game.about(dice=[5]) + game.odds_(dice=[1]) for game in games.values()] == [6] * 5
    assert games.roll_dice is games["roll_dice"] and games.roll_dice_("d4", dice=[2]) == 2
    assert games.class_.about_.RULES["odds"].odds().mean() == Fraction(5, 2)


def test_nothing_is_written(tmp_path):
    program = """if 1:
        import sys, rulesc
        def watch(event, given):
            assert event not in ("os.mkdir", "os.fork") and (event != "open" or not given[2] & 3), given
        sys.addaudithook(watch)
        game = rulesc.load("game.yaml").game
        print(game.odds.doubled(2).mean(), game.explain.doubled(2).result)
    """
    write(tmp_path / "game.yaml", manifest(RULES % ("", 2, "")))
    line = [sys.executable, "-B", "-c", program]
    assert subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, check=False).stdout == "4 4\n"
    assert os.listdir(tmp_path) == ["game.yaml"]
