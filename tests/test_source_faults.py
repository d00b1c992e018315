"""Percentile rows, `previous` in a cell, the depth of types, and brackets left open."""

import pytest

import rulesc
from support import CASES, Built, built, codes, faults, manifest, write

FAULTS = CASES / "faults"
CONSTANTS = """
  die: {type: dice, value: d%}
  same_die: {type: dice, value: die}
  Dice: {columns: [{sides: dice}], rows: {big: {sides: D100}}}
"""


def layered(folder, base, changes):
    write(folder / "base.yaml", manifest(base, "base"))
    return built(folder, f"extends: base\nchanges: {changes}")


def omens(roll, rows="01-90: Nothing, 91-00: Comet"):
    return f"rules:{CONSTANTS}  Omen: {{roll: {roll}, rows: {{{rows}}}}}"


def names(game):
    return {row["id"]: row["name"]["en"] for row in game.json("tables/Omen.json")["rows"]}


def test_percentile_case(tmp_path):
    game = Built(FAULTS / "percentile" / "house.yaml", tmp_path, "house")
    assert names(game) == {"1-90": "Nothing", "91-100": "An eclipse"}


@pytest.mark.parametrize("key", ["91-100", "91-00"])
@pytest.mark.parametrize("roll", ["d100", "1D100", "к100", "1d%", "(d100)", "die", "same_die", "Dice.big.sides"])
def test_every_spelling_of_d100(tmp_path, roll, key):
    game = layered(tmp_path, omens(roll), f"{{Omen: {{rows: {{{key}: Eclipse}}}}}}")
    assert names(game) == {"1-90": "Nothing", "91-100": "Eclipse"}


@pytest.mark.parametrize("dice", ["Omen: {roll: d100+1, ", "die: {value: d100+1}, Omen: {"])
def test_inherited_rows_keep_their_ranges_under_other_dice(tmp_path, dice):
    game = layered(tmp_path, omens("die"), "{" + dice + "rows: {91-00: Eclipse, 101: {after: 91-00, name: Doom}}}}")
    assert names(game) == {"1-90": "Nothing", "91-100": "Eclipse", "101": "Doom"}


def test_a_layer_brings_in_the_d100(tmp_path):
    changes = "{Omen: {roll: d%, rows: {21-00: {after: 1-20, name: Doom}}}}"
    assert names(layered(tmp_path, omens("d20", "1-20: Nothing"), changes)) == {"1-20": "Nothing", "21-100": "Doom"}


def test_a_range_may_start_from_nought(tmp_path):
    assert list(names(built(tmp_path, omens("die", "00-50: Low, 51-100: High")))) == ["0-50", "51-100"]


def test_data_names_a_percentile_row_as_it_is_written(tmp_path):
    assert codes(tmp_path, omens("d100") + "\n  r: {value: roll(Omen), examples: [{dice: [100], expect: 91-00}]}") == []


def test_dice_defined_by_themselves(tmp_path):
    assert codes(tmp_path, "rules: {a: {type: dice, value: a}, T: {roll: a, rows: {1-00: A}}}") == ["cycle"]


def test_previous_default_case(tmp_path):
    assert rulesc.check(FAULTS / "previous_default" / "house.yaml").ok


@pytest.mark.parametrize(
    "column, cell, expected",
    [
        ("default: x + 1", "previous * 10", 40),
        ("optional: true", "5 if previous == none else 6", 5),
    ],
)
def test_previous_is_what_the_row_had_by_default(tmp_path, column, cell, expected):
    table = f"T: {{columns: [{{g: {{type: int, inputs: [{{x: int}}], {column}}}}}], rows: {{a: A}}}}"
    base = f"rules: {{{table}, f: {{inputs: [{{n: int}}], value: T.a.g(n)}}}}"
    assert layered(tmp_path, base, f"{{T: {{rows: {{a: {{g: {cell}}}}}}}}}").rules.f(3) == expected


def test_a_type_ten_deep(tmp_path):
    given, expected = 1, 1
    for _ in range(10):
        given, expected = [given], (expected,)
    assert Built(FAULTS / "type_ten_deep.yaml", tmp_path, "g").rules.r(given) == expected
    assert codes(tmp_path, f"rules: {{r: {{inputs: [{{x: {'list of ' * 11}int}}], value: x}}}}") == ["limit"]


def test_unclosed_bracket_case():
    (fault,) = rulesc.check(FAULTS / "unclosed_bracket.yaml").diagnostics
    assert "`[`" in fault.message and (fault.line, fault.column) == (4, 9)


@pytest.mark.parametrize("ending", ["", "\n", "\n\n# note\n", "\nrules:\n  a: {value: 1}\n", "\n  - a\n"])
@pytest.mark.parametrize("value", ["[", "{", "[a,", "[a", "{a:", "{a: 1,", "[[a],", "[a: b,"])
def test_an_open_bracket_is_named(tmp_path, value, ending):
    (fault,) = faults(tmp_path, f"broken: {value}{ending}")
    assert f"`{value[0]}`" in fault.message and (fault.line, fault.column) == (3, 9)


def test_a_flat_table_says_how_a_row_is_chosen(tmp_path):
    rules = """
        rules:
          Rolled: {roll: 2d6+1, rows: {3-13: A}}
          Found: {by: {weight: {type: number, min: 0.5}}, rows: {0.5+: A}}
          Plain: {rows: {a: A}}
    """
    game = built(tmp_path, rules)
    tables = [game.json(f"tables/{name}.json") for name in ("Rolled", "Found", "Plain")]
    weight = {"id": "weight", "name": {"en": "Weight"}, "type": "number", "min": 0.5}
    assert [(table["roll"], table["by"]) for table in tables] == [("2d6+1", None), (None, weight), (None, None)]
