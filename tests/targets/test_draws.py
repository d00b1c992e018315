"""`draw` on a table with `roll`. Each chance is that of rolling its dice, and rolling again for a repeat."""

from collections import Counter
from fractions import Fraction
from importlib import import_module
from itertools import permutations, product

import pytest

from support import built, cli, codes, every_replay, write

RULES = """
  one: {value: draw(Find)}
  some: {inputs: [{n: int}], value: 'draw(Find, n)'}
  has_a: {value: 'Find.a in draw(Find, 2)'}
  listed: {value: 'draw([row for row in Find])'}
"""
TABLES = {
    "ranges": ("roll: d6, rows: {a: {range: 1-4}, b: {range: 5}, c: {range: 6}}", "aaaabc"),
    "out of order": ("roll: d4 + 1, rows: {a: {range: 5+}, b: {range: 2-3}, c: {range: 4}}", "bbca"),
    "a curve": (
        "roll: 2d3, rows: {a: {range: 2}, b: {range: 3-4}, c: {range: 5-6}}",
        ["--abbcc"[first + second] for first, second in product((1, 2, 3), repeat=2)],
    ),
    "weights": ("roll: {weights: w}, columns: [{w: int}], rows: {a: [2], z: [0], b: [1], c: [1]}", "aabc"),
    "a row out of reach": ("roll: d3, rows: {a: {range: 1}, z: {range: none}, b: {range: 2}, c: {range: 3}}", "abc"),
}


def game(tmp_path, table):
    return built(tmp_path, f"rules:\n  Find: {{{table}}}{RULES}")


@pytest.mark.parametrize(("table", "faces"), TABLES.values(), ids=TABLES)
def test_a_draw_follows_the_chances(tmp_path, table, faces):
    made, ways = game(tmp_path, table), Counter(faces)

    def hands(count):
        found = {}
        for hand in permutations(ways, count):
            found[hand], left = Fraction(1), len(faces)
            for row in hand:
                found[hand], left = found[hand] * ways[row] / left, left - ways[row]
        return found

    def replayed(rule, *inputs):
        return every_replay(lambda die: rule(*inputs, dice=_Asking(die)))

    class _Asking(import_module(f"{made.package.__name__}._runtime.answers")._FaceByFace):
        def __init__(self, die):
            self.die = die

    assert dict(made.odds.one()) == replayed(made.rules.one) == {row: chance for (row,), chance in hands(1).items()}
    for count in range(4):
        assert dict(made.odds.some(count)) == replayed(made.rules.some, count) == hands(count)
    assert made.odds.has_a().chance() == sum(chance for hand, chance in hands(2).items() if "a" in hand)
    assert len(set(made.odds.listed().values())) == 1
    with pytest.raises(made.package.RuleError, match="cannot draw 4 from a list of 3"):
        made.rules.some(4)


def test_an_even_table_is_replayed_by_place(tmp_path):
    rules = game(tmp_path, "roll: d6, rows: {a: {range: 1-2}, b: {range: 3-4}, c: {range: 5-6}}").rules
    assert (rules.one(dice=[3]), rules.some(2, dice=[2, 2])) == ("c", ("b", "c"))


def test_dice_that_explode(tmp_path):
    table = "rules:\n  Find: {roll: d6!, rows: {a: {range: 1-5}, b: {range: 6+}}}\n  r: {value: '%s'}"
    assert built(tmp_path, table % "draw(Find)").rules.r(dice=[6, 1]) == "b"
    assert codes(tmp_path, table % "draw(Find, 2)") == ["limit"]


def test_new_chances_are_a_change_to_the_table_alone(tmp_path):
    base = write(tmp_path / "base.yaml", f"format: 2\nid: base\nrules:\n  Find: {{{TABLES['weights'][0]}}}{RULES}")
    house = "format: 2\nid: house\nextends: base.yaml\nchanges: {Find: {rows: {a: {w: 3}}}}"
    shown = cli("diff", base, write(tmp_path / "house.yaml", house)).stdout
    assert "(Find)" in shown and "(some)" not in shown
