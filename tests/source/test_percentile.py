"""Percentile rows, in which 00 stands for 100."""

import pytest

from support import CASES, Built, built, codes, manifest, write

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
