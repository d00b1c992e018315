"""A part of an input, given or varied, on the command line and in a grid."""

import json
from fractions import Fraction
from itertools import permutations

import pytest

from support import ROOT, built, cli, manifest, write

GAME = ROOT / "tests" / "cli" / "heroes.yaml"
BLANK = {"kind": "scout", "ready": False, "gear": {"edge": 0, "weight": 4}, "skills": {}}


def document(*arguments):
    done = cli(*arguments, "--json")
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)


def hits(found):
    return [
        (case["given"], sum(Fraction(each["chance"]) for each in case["outcomes"] if each["result"]))
        for case in found["cases"]
    ]


@pytest.mark.parametrize(
    ("rule", "inputs", "differs"),
    [
        ("same", ["hero.iron=2"], {"iron": 2}),
        ("same", ["hero={iron: 1}", "hero.iron=3"], {"iron": 3}),
        ("same", ["hero={iron: 99}", "hero.iron=3"], {"iron": 3}),
        ("same", ["hero={ready: true}", "hero.iron=3"], {"iron": 3, "ready": True}),
        ("same", ["hero=Kira", "hero.ready=yes"], {"iron": 2, "kind": "knight", "ready": True}),
        ("same", ["hero.iron=1", "hero.gear.edge=2"], {"iron": 1, "gear": {"edge": 2, "weight": 4}}),
        ("same", ["hero.iron=1", "hero.gear={}", "hero.gear.edge=2"], {"iron": 1, "gear": {"edge": 2, "weight": 1}}),
        ("usual", ["hero.skills.stealth=3"], {"iron": 3, "ready": True, "skills": {"stealth": 3, "lore": 1}}),
        ("usual", ["hero={iron: 1}", "hero.skills.stealth=3"], {"iron": 1, "skills": {"stealth": 3}}),
        ("same", ["Герой.Железо=1", "hero.skills.Знания=2"], {"iron": 1, "skills": {"lore": 2}}),
        ("same", ["hero={Род: Рыцарь, Железо: 2}", "hero.iron=1"], {"iron": 1, "kind": "knight"}),
    ],
)
def test_parts_in_any_order(rule, inputs, differs):
    for order in permutations(inputs):
        assert document("run", GAME, rule, *order)["result"] == BLANK | differs


def test_parts_over_a_file(tmp_path):
    sheet = write(tmp_path / "kira.yaml", "gear: {edge: 1}\nskills: {lore: 2}\n")
    found = document("run", GAME, "same", "hero.gear.weight=7", f"hero=@{sheet}", "hero.iron=2", "hero.kind=Рыцарь")
    assert found["result"] == BLANK | {
        "iron": 2,
        "kind": "knight",
        "gear": {"edge": 1, "weight": 7},
        "skills": {"lore": 2},
    }


def test_a_part_is_explained():
    assert "Iron 3" in cli("run", GAME, "strike", "hero.iron=3", "--dice", "8", "--explain").stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["hero.irn=1"], "did you mean `iron`?"),
        (["--vary", "hero.irn=1..2"], "did you mean `iron`?"),
        (["--vary", "hreo.iron=1..2"], "did you mean `hero`?"),
        (["hero.iron=1", "hero.skills.stelth=1"], "did you mean `stealth`?"),
        (["hero.iron=1", "hero.skills[lore]=1"], "write `skills.lore`"),
        (["--vary", "hero.iron=1..4"], "from 1 to 3, not 4"),
        (["hero.iron=1", "hero.skills.lore=6"], "from 0 to 5, not 6"),
        (["hero.iron=4", "--lang", "ru"], "от 1 до 3, а не 4"),
        (["hero.ready=true"], "needs the field `iron`"),
        (["hero.iron=1", "hero.kind.bonus=1"], "has no part `bonus`"),
        (["hero.iron=1", "--vary", "hero.gear.edge"], "`--vary hero.gear.edge=1..5`"),
        (["hero.iron=1", "--vary", "hero.iron"], "given twice"),
    ],
)
def test_wrong_parts(arguments, said):
    done = cli("odds", GAME, "strike", *arguments)
    assert done.exit_code and said in done.stderr


def test_two_parts_are_varied_over_all_their_values():
    line = "odds", GAME, "strike", "--of", "hit", "--vary", "hero.iron", "--vary", "hero.kind"
    assert hits(document(*line)) == [
        ({"hero.iron": iron, "hero.kind": kind}, Fraction(iron + bonus, 10))
        for iron in (1, 2, 3)
        for kind, bonus in (("scout", 0), ("knight", 2))
    ]
    assert "Hero's Iron  Hero's Kind" in cli(*line).stdout
    assert "Железо (Герой)" in cli(*line, "--lang", "ru").stdout


def test_deep_parts_are_named():
    said = cli("odds", GAME, "strike", "hero.iron=1", "--vary", "hero.gear.edge=1", "--vary", "hero.skills.lore").stdout
    assert "Edge (Hero's Gear)" in said and "Lore (Hero's Skills)" in said and "1 cm" in said


def test_a_whole_and_its_part_are_both_varied():
    found = document("odds", GAME, "strike", "--of", "hit", "--vary", "hero.iron=1,3", "--vary", "hero=Kira,{}")
    assert [chance * 10 for _, chance in hits(found)] == [3, 1, 5, 3]
    assert found["cases"][1]["given"] == {"hero.iron": 1, "hero": BLANK}


def test_a_field_that_only_one_ruleset_has(tmp_path):
    text = GAME.read_text("utf-8").replace("> 10", "> 10 - hero.luck")
    house = write(tmp_path / "house.yaml", text.replace("- ready:", "- luck: {type: int, default: 0}\n      - ready:"))
    found = document(
        "odds", GAME, "strike", "hero.iron=1", "--of", "hit", "--vary", "hero.luck=0,4", "--against", house
    )
    assert hits(found) == [({"hero.luck": 0}, Fraction(1, 10)), ({"hero.luck": 4}, Fraction(1, 10))]
    assert [chance * 10 for _, chance in hits(found["against"])] == [1, 5]


GRID = """
rules:
  Hero: {fields: [{iron: int}, {wit: {type: int, default: 0}}, {luck: int}]}
  sum_of:
    inputs: [{hero: Hero}]
    value: 100 * hero.luck + 10 * hero.iron + hero.wit
    examples: [{given: {hero.iron: 1, hero.luck: 2}, expect: 210}]
    tabulate: [{down: {hero.iron: 1..2}, across: {hero.wit: 3..4}, given: {hero: {luck: 7}}}]
"""


def test_a_grid_over_parts(tmp_path):
    game = built(tmp_path, GRID)
    lines = [line.split() for line in cli("show", game.source, "sum_of").stdout.splitlines()]
    assert ["1", "713", "714"] in lines and ["2", "723", "724"] in lines
    assert "| Iron ↓ Wit →" in game.page() and "(Luck 7)" in game.page()
    exported = json.dumps(game.json())
    assert '{"input": "hero", "path": ["iron"], "values": [1, 2]}' in exported


AXIS = """
rules:
  Ability: {rows: {str: STR}}
  Place: {rows: {head: Head}}
  Gear: {fields: [{edge: {type: int, default: 0}}]}
  Hero:
    fields:
      - abilities: {type: map of Ability to int, default: {}}
      - armour: {type: map of Place to int, default: {}}
      - sword: {type: Gear, default: {}}
      - axe: {type: Gear, default: {}}
  alone:
    inputs: [{hero: Hero}]
    value: hero.sword.edge
    tabulate:
      - across: {hero.abilities.str: 1..2}
      - across: {hero.armour.head: 1..2}
      - across: {hero.axe.edge: 1..2}
  duel:
    inputs: [{hero: Hero}, {foe: Hero}]
    value: hero.sword.edge - foe.axe.edge
    tabulate: [{down: {hero.abilities.str: 1..2}, across: {foe.abilities.str: 1..2}}]
"""


def test_an_axis_says_only_what_tells_it_apart(tmp_path):
    page = built(tmp_path, AXIS).page()
    for title in ("STR", "Armour for Head", "Axe’s Edge", "Hero’s STR ↓ Foe’s STR →"):
        assert f"| {title} |" in page


def test_a_grid_over_parts_moves_in_a_diff(tmp_path):
    old = write(tmp_path / "old.yaml", manifest(GRID))
    new = write(tmp_path / "new.yaml", manifest(GRID.replace("+ hero.wit", "+ 2 * hero.wit").replace("1..2", "2..3")))
    said = cli("diff", old, new).stdout
    assert "723 → 726" in said and "Hero's Iron ↓ 2, 3" in said
