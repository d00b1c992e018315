"""A program written against `any_table.yaml`. Never edit it: it must pass as it is, for good."""

from fractions import Fraction
from pathlib import Path

import pytest

from support import Built


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return Built(Path(__file__).parent / "any_table.yaml", tmp_path_factory.mktemp("any_table"), "any_table")


def test_a_replay_has_the_further_faces_of_a_die_straight_after_it(game):
    assert game.rules.heavy_blow(dice=[2, 1, 5]) == 1 + 5
    assert game.rules.ten_again(dice=[9, 10, 3, 4]) == 9 + 10 + 3 + 4
    assert game.rules.ability(dice=[1, 1, 4, 6]) == 2 + 4 + 6
    assert game.rules.critical("d6+3", dice=[1, 4, 2]) == 4 + 2 + 3


def test_dice_are_measured(game):
    assert list(game.rules.spread("2d6+1")) == [3, 13, 8]


def test_a_face_is_a_place_among_the_cards_left(game):
    assert game.rules.hand(dice=[2, 2]) == 2 + 3
    assert game.odds.hand().chance(lambda worth: worth == 5) == Fraction(1, 3)


def test_tables(game):
    rules = game.rules
    assert rules.Slots.lookup(5, 3) == 1
    assert rules.Trinket.roll(dice=[6]) is rules.Trinket.KEY
    assert rules.Cash.lookup(7) is rules.Cash.MUCH
    assert rules.promoted("queen") is rules.Card.QUEEN


def test_results_are_worked_out_from_left_to_right(game):
    assert game.rules.find(dice=[4, 1, 3, 4, 2, 3, 1, 1, 1]) == "7 coins of Oru and 2 coins of Tegan"
