"""What is on the GM screen."""

import re
import subprocess

import pytest

from support import Built, built, cli, manifest, needs, write

GAME = """
rules:
  Kin: {rows: {elf: Elf, dwarf: Dwarf}}
  Surname: {roll: d4, rows: {1-2: Ash, 3-4: Birch}}
  given_name: {results: [Ann, Bo, Cy the Red]}
  full_name: {results: "{given_name} {Surname}"}
  Mood: {roll: 2d6, rows: {2-6: Wary, 7-12: Warm}}
  Spot: {roll: d2, rows: {head: {range: 1}, body: {range: 2}}}
  Outcome: {by: {total: int}, rows: {miss: {range: up to 6}, hit: {range: 7+}}}
  Status: {rows: {prone: {text: You lie on the ground.}}}
  ambush: {results: ["{2d6} wolves", a bear]}
  pace: {value: 4}
  advice: {text: Be kind.}
  Pack: {fields: [{size: int}]}
  strike:
    text: When you attack, e.g. with a {Status} foe near. Most fights are short.
    inputs: [{spot: Spot}, {skill: {type: int, default: 0}}]
    outputs: [{harm: int}]
    steps: [{harm: d6 + skill}, {when: spot == Spot.head, then: [harm += 2]}]
    tabulate:
      - {name: Head blows, show: harm, given: {spot: head}, across: {skill: [1, 2]}}
"""
BY_DEFAULT = ["Mood", "Spot", "Outcome", "Status", "Ambush", "Strike"]


def headings(game):
    return re.findall(r"^## (\w[\w ]*)", game.page("screen"), re.MULTILINE)


def with_changes(folder, changes, base=GAME):
    write(folder / "game.yaml", manifest(base))
    house = write(folder / "house.yaml", manifest(f"extends: game\nchanges: {changes}", "house"))
    return Built(house, folder / "out", "house")


def test_it_has_procedures_and_no_lists_of_names(tmp_path):
    game = built(tmp_path, GAME)
    assert headings(game) == BY_DEFAULT
    assert re.search(r"When you attack, e.g. with a .* foe near\.\n", game.page("screen"))
    assert "**Pace** is 4" in game.page("screen") and "Head blows" in game.page("screen")


def test_a_house_rule_takes_one_rule_off_with_its_grids(tmp_path):
    game = with_changes(tmp_path, "{strike: {screen: false}}")
    assert headings(game) == BY_DEFAULT[:-1] and "Head blows" not in game.page("screen")
    marks = {rule["id"]: rule["screen"] for rule in game.json()["rules"].values() if "screen" in rule}
    assert marks == {"strike": False}
    assert re.search("On the GM screen +— +no", cli("diff", tmp_path / "game.yaml", game.source).stdout)


def test_a_grid_is_taken_off_alone(tmp_path):
    game = built(tmp_path, GAME.replace("name: Head blows,", "name: Head blows, screen: false,"))
    assert headings(game) == BY_DEFAULT and "Head blows" not in game.page("screen")
    assert "Off the GM screen" in cli("diff", write(tmp_path / "old.yaml", manifest(GAME)), game.source).stdout


@pytest.mark.parametrize(
    ("changes", "expected"), [("{Mood: {screen: false}}", ["Kin"]), ("{Kin: {screen: false}}", BY_DEFAULT)]
)
def test_only_true_is_a_mark(changes, expected, tmp_path):
    assert headings(with_changes(tmp_path, changes, GAME.replace("Kin: {", "Kin: {screen: true, "))) == expected


@needs("pdftotext")
def test_a_screen_that_is_too_large_loses_nothing(tmp_path):
    rows = ", ".join(f"row{number}: {{cost: {number}, text: {'Many words. ' * 12}}}" for number in range(20))
    rules = "".join(f"  Table{number}x: {{columns: [{{cost: int}}], rows: {{{rows}}}}}\n" for number in range(24))
    source, output = write(tmp_path / "game.yaml", manifest(f"rules:\n{rules}")), tmp_path / "screen.pdf"
    assert "`screen: false`" in cli("print", source, "--screen", "-o", output).stderr
    text = subprocess.check_output(["pdftotext", output, "-"]).decode()
    assert len(set(re.findall(r"Table\d+x", text))) == 24 and text.count("Row19") == 24


def test_the_habit_of_an_effect_is_only_in_the_book(tmp_path):
    game = built(
        tmp_path,
        """
rules:
  Knack: {rows: {bold: {effects: {leap: [{may: Dare, usually: gap < 3, then: [reach += 1]}]}}}}
  leap:
    inputs: [{gap: int}, {knacks: list of Knack}]
    outputs: [{reach: int}]
    steps: [{reach: d6}, apply_effects(knacks)]
""",
    )
    assert "may dare" in game.page("screen") and "Usual choices" not in game.page("screen")
    assert "Usual choices" in game.page()
