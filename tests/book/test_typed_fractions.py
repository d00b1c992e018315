"""Values print as they were typed: fractions, decimals and sentences."""

import pickle
from fractions import Fraction

import pytest

from rulesc.syntax.numbers import read_number
from support import built, cli

RULES = """
rules:
  quarter: {value: 1/4}
  loss: {value: -1/4}
  decimal: {value: 0.25}
  both: {value: quarter + decimal}
  Foe:
    columns: [{rank: number}, {weight: {type: number, default: 1/2}}]
    rows: {rat: {rank: 1/4}, bat: {rank: 0.25, weight: 2/6}, cat: {rank: quarter}}
  Reward:
    by: {rank: number}
    columns: [{xp: int}]
    rows: {up to 1/8: {xp: 25}, over 1/8: {xp: 50}}
  share:
    inputs: [{loot: {type: number, default: 3/4}}]
    outputs: [{cut: number}]
    steps: [{cut: loot * 2/5 + 3/10}]
    examples: [{given: {loot: 5/2}, expect: {cut: 13/10}}]
  Outcome: {rows: {bad: Bad, full: Full}}
  Stance: {columns: [{says: map of Outcome to text}], rows: {risky: {says: {bad: You falter., full: Done.}}}}
  says: {value: Stance.risky.says}
  Omen:
    columns: [{signs: list of text}, {words: list of text}]
    rows: {dark: {signs: [Crows gather., Milk sours!], words: [ash, bone]}}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return built(tmp_path_factory.mktemp("typed"), RULES)


def test_constants_and_cells(game):
    page = " ".join(game.page().replace("*", "").split())
    for text in ("Quarter is 1/4.", "Loss is −1/4.", "Decimal is 0.25.", "Both is 0.5."):
        assert text in page
    for text in ("Rat | 1/4 | 1/2", "Bat | 0.25 | 2/6", "Cat | 1/4 | 1/2"):
        assert text in page


def test_defaults_and_examples(game):
    shown = cli("show", game.source, "share").output
    assert "default 3/4" in shown
    assert "With Loot 5/2, the Cut is 13/10." in shown
    assert "0.75" not in shown


def test_steps_and_ranges(game):
    assert "Loot × 2/5" in game.page().replace("(", "")
    assert "+ 3/10" in game.page()
    assert "≤ 1/8" in game.page()


def test_it_is_the_same_number_to_all_else():
    typed = read_number("2/8")
    assert (typed, hash(typed), repr(typed)) == (Fraction(1, 4), hash(Fraction(1, 4)), "Fraction(1, 4)")
    assert pickle.loads(pickle.dumps(typed)).bottom == 8


def test_texts_in_a_map_or_a_list_read_as_sentences(game):
    assert "Bad: You falter. Full: Done." in game.page()
    assert "Bad: You falter. Full: Done." in cli("run", game.source, "says").output
    assert "Crows gather. Milk sours!" in game.page().replace("\\", "")
    assert "ash, bone" in game.page()
