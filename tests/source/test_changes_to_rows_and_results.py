"""House rules over list rows, two-way tables, weights and random results."""

import textwrap
from fractions import Fraction

import pytest

from support import Built, cli, write

BASE = """
format: 2
id: base
rules:
  Weapon:
    columns: [{damage: dice}, {cost: int}]
    rows:
      dagger: [Dagger, d4, 2]
      axe: [Axe, d8, 10]
  Slots:
    by: [{level: {type: int, min: 1}}, {circle: {type: int, min: 1}}]
    across: [1, 2, 3+]
    cell: int
    rows:
      1: [2, 0, 0]
      2+: [3, 1, 0]
  Trinket:
    roll: {weights: rarity}
    columns: [{rarity: int}]
    rows: {button: [5], key: [1]}
  trinket:
    value: roll(Trinket)
  given_name:
    results: [Tegan, Oru]
  encounter:
    roll: d6
    results:
      1-3: "{given_name} the goblin"
      4-6: Nothing
"""


@pytest.fixture
def house(tmp_path):
    write(tmp_path / "base.yaml", BASE)

    def build(changes):
        text = "format: 2\nid: house\nextends: base\nchanges:\n" + textwrap.indent(textwrap.dedent(changes), "  ")
        return Built(write(tmp_path / "house.yaml", text), tmp_path / "out", "house")

    return build


def test_the_lists_of_a_base_keep_their_columns_when_a_layer_has_others(house):
    game = house("""
        Weapon:
          columns: [{damage: remove}, {weight: {type: int, default: 1}}]
          rows:
            axe: [Great axe, 30, 7]
    """)
    dagger, axe = game.rules.Weapon
    assert (dagger.cost, dagger.weight) == (2, 1)
    assert (str(axe.label), axe.cost, axe.weight) == ("Great axe", 30, 7)


def test_a_list_without_a_name_keeps_the_inherited_name(house):
    axe = house("Weapon: {rows: {axe: [d12, 20]}}").rules.Weapon.AXE
    assert (str(axe.label), str(axe.damage), axe.cost) == ("Axe", "1d12", 20)


def test_a_two_way_table_changes_by_rows_and_by_cells(house, tmp_path):
    slots = house("Slots: {rows: {1: [9, 8, 7], 2+: {3+: 5}}}").rules.Slots
    cells = [[slots.lookup(level, circle) for circle in (1, 2, 9)] for level in (1, 4)]
    assert cells == [[9, 8, 7], [3, 1, 5]]
    assert "Slots" in cli("diff", tmp_path / "base.yaml", tmp_path / "house.yaml").stdout


def test_a_new_weight_moves_the_ranges(house):
    game = house("Trinket: {rows: {button: [1], coin: {after: button, rarity: 2}}}")
    assert [game.rules.trinket(dice=[face]) for face in (1, 2, 3, 4)] == ["button", "coin", "coin", "key"]


def test_results_by_range_are_changed_one_by_one(house):
    game = house("""
        given_name: {results: [Mab]}
        encounter:
          results: {4-6: remove, 4-5: Nothing, 6: A dragon}
    """)
    chances = {str(result): chance for result, chance in game.odds.encounter().items()}
    assert chances == {"Mab the goblin": Fraction(1, 2), "Nothing": Fraction(1, 3), "A dragon": Fraction(1, 6)}
