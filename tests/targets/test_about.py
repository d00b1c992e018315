"""A package that describes itself, and records as ordinary data."""

import dataclasses
import importlib
import json
import pickle
import random
import subprocess
import sys
import typing
from fractions import Fraction

import jsonschema_rs
import pytest
import yaml
from fastapi import FastAPI
from fastapi.testclient import TestClient
from pydantic import TypeAdapter

import rulesets
from opinion import Opinion
from rulesets import InputError, RuleError, brutal, srd, to_data, witcher
from support import GENERATED, ROOT, SHIPPED, built, cli, write

GAME = """
    languages: [en, ru]
    rules:
      Size:
        name: {en: Size, ru: Размер}
        columns: [{reach: int}]
        rows: {small: {name: {en: Small, ru: Мелкий}, reach: 1}, large: {name: {en: Large, ru: Крупный}, reach: 3}}
      Sky: {roll: d4, rows: {clear: {range: 1-3}, rain: {range: 4}}}
      Beast:
        fields:
          - size: {type: Size, default: small}
          - class: text
          - legs: {type: int, default: 4, min: 0}
          - bite: dice
      about:
        name: {en: Grab, ru: Захват}
        inputs:
          - reach: {type: int, min: 1, max: 5, name: {en: Reach, ru: Длина}}
          - beasts: {type: list of Beast, default: []}
          - speed: {type: number, default: 1}
          - wet: {type: bool, default: false}
        outputs: [{size: Size}, {names: list of text}]
        steps:
          - size: Size.large if reach + d4 > 4 else Size.small
          - names: "[beast.class for beast in beasts]"
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    game = built(tmp_path_factory.mktemp("about"), GAME)
    game.about = importlib.import_module(f"{game.rules.__name__}.about_")
    return game


def test_what_a_rule_says_of_itself(game):
    rule = game.about.RULES["about"]
    reach = rule.inputs["reach"]
    assert (game.about.LANGUAGES, rule.kind, rule.rolls, list(rule.outputs)) == (
        ("en", "ru"),
        "procedure",
        True,
        ["size", "names"],
    )
    assert (reach.type, reach.min, reach.max, reach.required, reach.name.to("ru")) == ("int", 1, 5, True, "Длина")
    assert game.about.RULES["Beast"].inputs["size"].choices == ("small", "large")
    assert callable(game.rules.about)


def test_parse(game):
    typed = {
        "длина": "Size.large.reach",
        "speed": "1,5",
        "wet": "Да",
        "beasts": "[{size: крупный, class: 'a, b', bite: 2к6}]",
    }
    beast = game.rules.Beast("large", "a, b", 4, "2d6")
    assert game.about.RULES["about"].parse(typed) == {"reach": 3, "speed": 1.5, "wet": True, "beasts": (beast,)}


@pytest.mark.parametrize(
    ("typed", "russian"),
    [
        ({"reach": "9"}, "Захват: «Длина» — здесь ожидается целое число от 1 до 5, а не 9."),
        ({"reach": "large"}, "Может быть, Size.large.reach?"),
        ({"raech": "1"}, "Может быть, reach?"),
        ({}, "Не задано значение «Длина»."),
        ({"reach": "1", "beasts": "{size: Крупнй, class: x, bite: d4}"}, "Может быть, Крупный?"),
        ({"reach": "1", "beasts": "{class: x}"}, "Не задано значение «Beasts → Bite»."),
    ],
)
def test_wrong_inputs(game, typed, russian):
    rule = game.about.RULES["about"]
    with pytest.raises(game.package.InputError) as caught:
        rule.run(rule.parse(typed))
    assert russian in caught.value.text.to("ru")


def test_a_plain_call_has_the_same_messages():
    with pytest.raises(InputError, match=r"did you mean Difficulty\.hard\.target") as caught:
        brutal.check(5, "hard")
    assert "«СЗ»" in pickle.loads(pickle.dumps(caught.value)).text.to("ru")
    with pytest.raises(InputError) as caught:
        brutal.check(5, 12, dice=[3])
    assert "Не хватает костей" in caught.value.text.to("ru")


def test_the_command_line_has_the_same_messages():
    assert (
        "Может быть, Difficulty.hard.target?"
        in cli("run", "brutal", "check", "skill_bonus=1", "target=hard", "--lang", "ru").stderr
    )
    for command in ("run", "odds", "simulate"):
        assert "«Сила»" in cli(command, "brutal", "load_level", "strength=9", "weight=1", "--lang", "ru").stderr
    assert cli("run", "brutal", "climb", "Атлетика=4", "load=Лёгкая").exit_code == 0


def test_tables_are_explained(game):
    assert str(game.explain.Sky.roll(dice=[4])) == "Sky: Rain (4 on d4)"
    assert game.explain.Sky.lookup(2).result is game.rules.Sky.CLEAR
    assert game.about.RULES["Sky"].odds()["clear"] == 0.75
    explain = importlib.import_module("rulesets.srd.explain")
    for table, keys in (("SpellSlots", {"level": 5, "circle": 3}), ("Level", {"level": 5})):
        printed = cli("run", "srd", table, *(f"{key}={value}" for key, value in keys.items()), "--explain").stdout
        assert str(getattr(explain, table).lookup(**keys)) == printed.rstrip()


@pytest.mark.parametrize("name", SHIPPED)
def test_every_shipped_rule(name):
    """Its inputs fit its schema and are read back from text, and its result survives JSON in both ways."""
    export = json.loads((GENERATED / "json" / name / "ruleset.json").read_bytes())
    about, rng = importlib.import_module(f"rulesets.{name}.about"), random.Random(1)
    opinion = Opinion(export, rulesets, None, None, None)
    assert about.RULES.keys() == export["rules"].keys()
    for written in opinion.functions():
        rule = about.RULES[written["id"]]
        for example in [example for example in written["examples"] if not example.get("refused")][:2]:
            typed = {key: json.dumps(value, ensure_ascii=False) for key, value in example["given"].items()}
            given = rule.parse(typed)
            assert given == rule.parse(
                {key.rstrip("_"): value for key, value in opinion.for_python(written, example["given"]).items()}
            )
            jsonschema_rs.validator_for(rule.schema)
            try:
                result = rule.run(given, dice=rng)
            except RuleError:
                continue
            assert rule.describe(result, about.LANGUAGES[-1])
            if dataclasses.is_dataclass(result):
                adapter = TypeAdapter(type(result))
                for back in (
                    type(result)(**json.loads(json.dumps(to_data(result)))),
                    adapter.validate_json(adapter.dump_json(result)),
                ):
                    assert back == result and to_data(back) == to_data(result) and repr(back) == repr(result)


def test_data_holds_numbers_that_no_float_does(tmp_path):
    text = """
    rules:
      Purse: {fields: [{coins: {type: number, min: 0}}]}
      grow:
        inputs: [{years: int}]
        outputs: [{coins: {type: number, default: 100}}, {past: {type: list of number, default: []}}, {purse: Purse}]
        steps:
          - {for: y, in: 1..years, do: [{coins: coins * 1.07}, {past: "past + [coins]"}]}
          - purse: Purse(coins * 10000000000000000000001)
    """
    game = built(tmp_path, text)
    for years in (0, 3, 8, 40):
        result = game.rules.grow(years)
        data, adapter = json.loads(json.dumps(game.package.to_data(result))), TypeAdapter(type(result))
        assert type(result)(**data) == adapter.validate_python(data) == result
        assert Fraction(str(data["coins"])) == 100 * Fraction(107, 100) ** years
        assert json.loads(adapter.dump_json(result))["coins"] == result.coins


@pytest.mark.parametrize(
    "call", ["brutal climb athletics=4", "witcher check stat=6 skill=6 target=14", "rubaily finish_character sheet=@"]
)
def test_describe_is_what_run_prints(call):
    name, rule_id, *pairs = call.split()
    sample = ROOT / "docs" / "samples" / "anna.yaml"
    done = cli(
        "run", name, rule_id, *(pair.replace("@", f"@{sample}") for pair in pairs), "--seed", "1", "--lang", "ru"
    )
    rule = importlib.import_module(f"rulesets.{name}.about").RULES[rule_id]
    typed = {
        key: yaml.safe_load(sample.read_bytes()) if value == "@" else value
        for key, value in (pair.split("=") for pair in pairs)
    }
    result = rule.run(rule.parse(typed), dice=random.Random(1))
    assert done.stdout.startswith(rule.describe(result, "ru") + "\n"), done.output


@pytest.mark.parametrize("name", SHIPPED)
def test_fastapi_takes_every_class(name):
    module, app = importlib.import_module(f"rulesets.{name}"), FastAPI()
    classes = [each for each in vars(module).values() if isinstance(each, type) and dataclasses.is_dataclass(each)]
    for each in classes:

        def echo(body):
            return body

        echo.__annotations__ = {"body": each, "return": each}
        app.post(f"/{each.__name__}")(echo)
        assert typing.get_type_hints(each).keys() == {field.name for field in dataclasses.fields(each)}
    assert len(app.openapi()["paths"]) == len(classes) > 3


def test_fastapi_knows_defaults_limits_and_choices(game):
    app = FastAPI()

    @app.post("/")
    def echo(beast: game.rules.Beast) -> game.rules.Beast:
        return beast

    schemas = app.openapi()["components"]["schemas"]
    beast = next(schema for name, schema in schemas.items() if name.startswith("Beast"))
    assert beast["required"] == ["class_", "bite"] and schemas["Size"]["enum"] == ["small", "large"]
    assert (beast["properties"]["legs"]["default"], beast["properties"]["legs"]["minimum"]) == (4, 0)
    client, sent = TestClient(app), {"class": {"ru": "Волк", "en": "Wolf"}, "bite": "d6"}
    assert client.post("/", json=sent).json() == {"size": "small", "class_": sent["class"], "legs": 4, "bite": "1d6"}
    for wrong in ({"legs": -1}, {"bite": "x"}, {"size": "huge"}, {"wings": 2}):
        assert client.post("/", json=sent | wrong).status_code == 422


def test_another_game_is_named():
    with pytest.raises(InputError, match=r"rulesets\.witcher\.Weapon, not a rulesets\.srd\.Weapon"):
        importlib.import_module("rulesets.witcher.about").RULES["attack"].parse({"weapon": srd.Weapon.MAUL})
    assert witcher.Weapon is not srd.Weapon


def test_type_checkers(game, tmp_path):
    lines = [
        "import dataclasses",
        f"from {game.rules.__name__} import Beast",
        "wolf = Beast(class_='wolf', bite='d6')",
        "Beast('large', 'wolf', bite='d6')",
        "print(dataclasses.replace(wolf, bite='3d6', size='large').size.reach + 1)",
        "Beast()",
        "Beast('large', 'wolf', 4)",
    ]
    write(game.out / "python" / "use.py", "\n".join(lines))
    line = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", tmp_path, "use.py"]
    printed = subprocess.run(line, cwd=game.out / "python", capture_output=True, text=True, check=False).stdout
    assert [line.split(": ")[0] for line in printed.splitlines() if ": error" in line] == ["use.py:6", "use.py:7"], (
        printed
    )


def test_about_is_imported_only_when_asked_for():
    code = "import sys; import rulesets.brutal; print([m for m in sys.modules if 'about' in m or 'pydantic' in m])"
    done = subprocess.run([sys.executable, "-c", code], cwd=GENERATED / "python", capture_output=True, check=True)
    assert done.stdout.strip() == b"[]"
