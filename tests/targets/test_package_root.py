"""What the root of each package offers: bare dice, and an explanation as the command prints it."""

import json
import pickle
import random
import subprocess

import pytest

from rulesets import InputError, roll_dice, roll_on
from support import GENERATED, Built, built, cli, manifest, needs, write

ROLLS = [("2d6+1", [3, 4], 8), ("4d6kh3", [1, 6, 2, 5], 13), ("d6!", [6, 2], 8), ("2к6 × 10", [1, 2], 30), (3, [], 3)]
REFUSED = [
    ("2d", None, "notation must be dice such as '2d6+1' (`2d` is not a roll"),
    ("99999999d6", None, "a roll has 0 to 1,000 dice"),
    (None, None, "notation must be dice"),
    ("2d6", [3], "too few dice"),
    ("2d6", [3, 4, 5], "too many dice"),
    ("2d6", [3, 7], "face 2 of dice must be from 1 to 6"),
    ("2d6", "34", "dice must be a list"),
]
RULES = """
    languages: [en, ru]
    rules:
      Sky:
        roll: d4
        columns: [{word: text}]
        rows: {clear: {range: 1-3, word: Dry}, rain: {range: 4, word: {en: Wet, ru: Сыро}}}
      storm: {type: dice, value: 2d6}
      limit: {value: 7/2}
      roll_dice: {value: d6}
      rollDice: {value: d8}
      trek:
        inputs: [{risky: bool}]
        outputs: [{class: text}, {miles: number}, {share: number}, {skies: map of Sky to dice}]
        steps:
          - class: Sky.rain.word
          - miles: d6 * 2 / 2
          - share: miles / 3
          - skies: "{rain: storm}"
          - {may: Hurry, when: risky, then: [miles += 1], usually: true}
"""


def in_node(folder, script):
    line = ["node", "--input-type=module"]
    done = subprocess.run(line, input=script, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    assert not done.stderr
    return list(map(json.loads, done.stdout.splitlines()))


@pytest.fixture(scope="module")
def trek(tmp_path_factory):
    return built(tmp_path_factory.mktemp("trek"), RULES)


def test_bare_dice():
    assert [roll_dice(notation, dice=faces) for notation, faces, _ in ROLLS] == [total for *_, total in ROLLS]
    assert roll_dice("d20", dice=random.Random(7)) == random.Random(7).randint(1, 20)
    assert 7 <= roll_dice("2d6", dice=roll_on([6])) <= 12 and roll_dice("d1") == 1
    for notation, faces, message in REFUSED:
        with pytest.raises(InputError) as refused:
            roll_dice(notation, dice=faces)
        assert message in str(refused.value) and message in refused.value.text.to("ru")


@needs("node")
def test_bare_dice_in_javascript():
    script = f"""
        import {{ InputError, rollDice, rollOn }} from "./index.js";
        const show = (value) => console.log(JSON.stringify(value));
        show({json.dumps(ROLLS)}.map(([notation, dice]) => rollDice(notation, {{ dice }})));
        show([rollDice("d1"), rollDice("2d6", {{ dice: rollOn([6], () => 0), lang: "ru" }})]);
        for (const [notation, dice] of {json.dumps(REFUSED)}) {{
          try {{ rollDice(notation, {{ dice }}); }}
          catch (error) {{ show(error instanceof InputError && error.text.to()); }}
        }}
    """
    totals, others, *messages = in_node(GENERATED / "javascript", script)
    assert (totals, others) == ([total for *_, total in ROLLS], [1, 7])
    assert all(wanted in found for (*_, wanted), found in zip(REFUSED, messages, strict=True))


def test_a_game_keeps_a_name_that_the_root_has(tmp_path):
    for name in ("roll_dice", "to_data"):
        game = Built(
            write(tmp_path / f"{name}.yaml", manifest("rules: {leap: {value: d6}}", name)), tmp_path / name, name
        )
        program = f"from {game.package.__name__} import {name}, {name}_"
        exec(program, names := {})  # noqa: S102
        assert names[name].leap(dice=[2]) == 2 and names[f"{name}_"].__name__ == name


@needs("node")
@pytest.mark.parametrize("lang", ["en", "ru"])
def test_an_explanation_as_data(trek, lang):
    calls = [("trek", {"risky": True}, [4]), ("trek", {"risky": False}, [3]), ("limit", {}, [])]
    calls += [("roll_dice", {}, [2]), ("rollDice", {}, [8]), ("Sky", {}, [4])]
    script, documents = 'import * as explain from "./game/explain.js";', []
    for rule, given, faces in calls:
        line = ["run", trek.source, rule, *(f"{name}={value}" for name, value in given.items()), "--dice", faces]
        printed, plain = (cli(*line, "--lang", lang, "--json", *more).stdout for more in (["--explain"], []))
        told = trek._module(".about").RULES[rule].explain(given, dice=faces, lang=lang)
        data = trek.package.to_data(pickle.loads(pickle.dumps(told)))
        assert json.dumps(data, ensure_ascii=False) + "\n" == printed and printed.startswith(plain[:-2])
        documents.append(data)
        call = "Sky.roll(" if rule == "Sky" else f"{rule}({json.dumps(given)}, "
        script += f"console.log(JSON.stringify(explain.{call}{json.dumps({'dice': faces, 'lang': lang})})));"
    word = {"en": "Wet", "ru": "Сыро"}[lang]
    assert documents[0]["result"] == {"class": word, "miles": 5, "share": 4 / 3, "skies": {"rain": "2d6"}}
    assert [each.get("choices") for each in documents[:3]] == [[True], [], None]
    assert in_node(trek.out / "javascript", script) == documents
