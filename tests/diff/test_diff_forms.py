"""What `diff`, `diff --json` and the handout say of a change, and what they pass over."""

import json
import textwrap
from dataclasses import dataclass

import pytest

from rulesc.diff.fingerprint import fingerprint, logic_fingerprint
from support import Built, cli, manifest, write

BASE = """
languages: [en, ru]
terms:
  might: {type: int, text: {en: Raw force., ru: Грубая сила.}}
rules:
  bow_range: {value: 30, unit: m}
  Small: {columns: [{size: int}], require: [size > 0], rows: {usual: {size: 1}}}
  Large: {columns: [{size: int}], rows: {usual: {size: 5}}}
  pick: {value: Small.usual}
  switch: {value: true}
  half: {value: 0.5}
  swing:
    inputs: [{blessed: {type: bool, default: false, shared: true}}]
    value: 10 if blessed else 1
  attack:
    inputs: [might]
    outputs: [{hit: bool}]
    steps:
      - id: telling
        say: {en: Describe the blow., ru: Опишите удар.}
      - id: rolling
        hit: d6 + swing() + might > 4
        say: {en: Roll to hit., ru: Бросьте на попадание.}
      - when: hit
        then:
          - id: cheering
            say: {en: Cheer., ru: Ликуйте.}
    examples:
      - {given: {might: 0}, dice: [4], expect: {hit: true}}
      - {given: {might: 0}, odds: {hit: 1/2}}
    tabulate:
      - {show: hit, down: {might: 0..1}}
"""


def versions(folder, *replacements):
    text = BASE
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return write(folder / "old.yaml", manifest(BASE)), write(folder / "new.yaml", manifest(text))


def layered(folder, text):
    base = write(folder / "game.yaml", manifest(BASE))
    return base, write(folder / "house.yaml", manifest(f"extends: game\n{textwrap.dedent(text)}", "house"))


def as_json(old, new, *options):
    result = cli("diff", old, new, "--json", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def details(found, *keys):
    return [
        (change["rule"], *(detail[key] for key in keys)) for change in found["changes"] for detail in change["details"]
    ]


def squeezed(text):
    return " ".join(text.replace("|", " ").replace("*", "").replace("\N{NO-BREAK SPACE}", " ").split())


# What a layer says, the one part that differs, and the words for it in English and in Russian.
LAYERS = {
    "unit": ("changes: {bow_range: {unit: ft}}", "wording", "Unit 30 m 30 ft", "Единица 30 m 30 ft"),
    "shared": ("changes: {swing: {inputs: [{blessed: {shared: false}}]}}", "input", "one yes no", "это да нет"),
    "row": ("changes: {pick: {value: Large.usual}}", "value", "Large.usual", "Small.usual"),
    "true to 1": ("changes: {switch: {value: 1}}", "value", "Switch: yes. Now: Switch: 1.", "Было: Switch: да."),
    "require": ("changes: {Small: {require: [size > -1]}}", "require", "Size is more than −1", "Условие для всех"),
    "term": (
        "terms: {might: {type: int, text: {en: Muscle., ru: Мышцы.}}}",
        "term",
        "Before: Raw force. Now: Muscle.",
        "Было: Грубая сила. Стало: Мышцы.",
    ),
    "translation": (
        "terms: {might: {type: int, text: {en: Raw force., ru: Мышцы.}}}",
        "term",
        "Now: Raw force. (Мышцы.)",
        "Стало: Мышцы.",
    ),
    "dropped instruction": (
        "changes: {attack: {steps: {telling: remove}}}",
        "instruction",
        "Dropped: Describe the blow.",
        "Убрано: Опишите удар.",
    ),
    "added instruction": (
        "changes: {attack: {steps: {bowing: {after: rolling, say: {en: Bow., ru: Поклон.}}}}}",
        "instruction",
        "Added: Bow.",
        "Добавлено: Поклон.",
    ),
    "nested say": (
        "changes: {attack: {steps: {cheering: {say: {en: Gloat., ru: Злорадствуйте.}}}}}",
        "wording",
        "Before: Cheer. Now: Gloat.",
        "Было: Ликуйте. Стало: Злорадствуйте.",
    ),
    "formula column": (
        "changes: {Large: {columns: [{size: {inputs: [might]}}]}}",
        "column",
        "Size: Worked out by a formula no yes",
        "Считается по формуле нет да",
    ),
    "screen": ("changes: {half: {screen: true}}", "wording", "On the GM screen — yes", "На ширме мастера — да"),
    "rounding": ("rounding: up", "manifest", "Rounding to the nearest up", "Округление до ближайшего вверх"),
    "grid": ("changes: {attack: {tabulate: []}}", "grid", "Dropped: Hit; Might ↓ 0, 1", "Сводная таблица. Убрано"),
}


@pytest.mark.parametrize("case", LAYERS)
def test_a_change_shows_in_every_form(case, tmp_path):
    text, part, english, russian = LAYERS[case]
    base, house = layered(tmp_path, text)
    found = as_json(base, house)
    assert [detail["part"] for detail in found["settings"]] + [part for _, part in details(found, "part")] == [part]
    game = Built(house, tmp_path / "out", "house")
    for language, expected in (("en", english), ("ru", russian)):
        assert expected in squeezed(cli("diff", base, house, "--lang", language).stdout).replace("─", "")
        assert expected in squeezed(game.page("changes", language))


def test_what_any_layer_differs_in_is_left_out(tmp_path):
    base, house = layered(tmp_path, "title: Ours\ntext: Welcome.\nversion: 2\ncredits: By us.")
    assert cli("diff", base, house).stdout == "Nothing differs.\n"
    assert "Nothing differs." in Built(house, tmp_path / "out", "house").page("changes")


@pytest.mark.parametrize(
    "replacement",
    [
        ("{value: 0.5}", "{value: 1/2}  # the same"),
        ("{value: 30, unit: m}", "{unit: m, value: 10 * 3}"),
        ("d6 + swing()", "1d6+swing()"),
        ("{hit: 1/2}", "{hit: 0.5}"),
        ("{type: bool, default: false, shared: true}", "{shared: true, default: false, type: bool, name: Blessed}"),
    ],
)
def test_an_equal_spelling_is_no_change(replacement, tmp_path):
    assert cli("diff", *versions(tmp_path, replacement)).stdout == "Nothing differs.\n"


def test_logic_and_wording_of_one_step_both_show(tmp_path):
    old, new = versions(tmp_path, ("might > 4", "might > 5"), ("Roll to hit.", "Roll well."))
    shown = squeezed(cli("diff", old, new).stdout)
    assert "is more than 4" in shown and "is more than 5" in shown
    assert "Before: Roll to hit. Now: Roll well." in shown
    assert details(as_json(old, new), "part", "id") == [("attack", "steps", None), ("attack", "wording", "labels")]


def test_the_handout_shows_logic_that_changed_under_the_same_words(tmp_path):
    steps = """
    changes:
      attack:
        steps:
          telling: remove
          rolling: {hit: d6 + swing() + might > 5, say: {en: Roll to hit., ru: Бросьте на попадание.}}
    """
    shown = squeezed(Built(layered(tmp_path, steps)[1], tmp_path / "out", "house").page("changes"))
    assert "Dropped: Describe the blow." in shown and "is more than 5" in shown


def test_handing_down_is_no_change_of_the_caller(tmp_path):
    found = as_json(*versions(tmp_path, (", shared: true", "")))
    assert details(found, "part", "id", "key", "before", "now") == [
        ("swing", "input", "blessed", "shared", "yes", "no")
    ]
    assert found["changes"][0]["reaches"] == ["attack"]


def test_json_of_a_layer(tmp_path):
    changes = """
    changes:
      Small: {rows: {usual: {size: 2}}, why: Too small.}
      bow_range: {value: 40}
      half: remove
      swing: {value: 0}
    rules:
      extra: {value: 1}
    """
    found = as_json(*layered(tmp_path, changes))
    assert (found["old"], found["new"], found["settings"]) == ("game", "house", [])
    by_rule = {change["rule"]: change for change in found["changes"]}
    assert {rule: change["kind"] for rule, change in by_rule.items()} == {
        "bow_range": "changed",
        "Small": "changed",
        "swing": "changed",
        "extra": "added",
        "half": "removed",
    }
    cell = {"part": "cell", "action": "changed", "id": "usual", "column": "size", "key": None}
    assert by_rule["Small"] == {
        "rule": "Small",
        "kind": "changed",
        "why": "Too small.",
        "details": [cell | {"before": "1", "now": "2", "old": 1, "new": 2}],
        "reaches": ["pick"],
    }
    assert [(detail["old"], detail["new"]) for detail in by_rule["bow_range"]["details"]] == [(30, 40)]
    # A d6 had to beat 3, and now has to beat 4.
    outcomes = {"old": {"result": {"hit": True}}, "new": {"result": {"hit": False}}}
    assert found["examples"] == [{"rule": "attack", "given": {"might": 0}, "dice": [4]} | outcomes]
    assert [(odds["kind"], odds["old"], odds["new"]) for odds in found["odds"]] == [("chance", "1/2", "1/3")]
    cells = [(cell["down"], cell["old"]["result"], cell["new"]["result"]) for cell in found["grids"][0]["cells"]]
    assert cells == [("0", "1/2", "1/3"), ("1", "2/3", "1/2")]


def test_json_of_no_change(tmp_path):
    lists = {key: [] for key in ("settings", "changes", "examples", "odds", "grids")}
    assert as_json(*versions(tmp_path)) == {"old": "game", "new": "game"} | lists


def test_json_is_in_the_language_asked_for(tmp_path):
    found = as_json(*versions(tmp_path, ("Ликуйте.", "Пляшите.")), "--lang", "ru")
    step = {"part": "step", "id": "cheering"}
    assert details(found, "of", "key", "before", "now") == [("attack", step, "say", "Ликуйте.", "Пляшите.")]


def test_a_new_rounding_moves_the_odds(tmp_path):
    rules = "rules: {halved: {value: round(d2 / 2)}}"
    old, new = (write(tmp_path / f"{way}.yaml", manifest(f"rounding: {way}\n{rules}")) for way in ("down", "up"))
    assert [(odds["old"], odds["new"]) for odds in as_json(old, new)["odds"]] == [("1/2", "1")]


def test_a_field_that_is_listed_nowhere_counts_as_logic():
    @dataclass
    class Novelty:
        span: object
        strength: object

    assert fingerprint(Novelty("here", 1)) == fingerprint(Novelty("there", 1))
    assert logic_fingerprint(Novelty("here", 1)) != logic_fingerprint(Novelty("here", True))
