"""Dice read the same as data, such as a cell, and as an expression."""

import random

import pytest

from rulesc.runtime.dice import Dice, Pool, parts_of
from rulesc.runtime.errors import RuleError
from support import built, codes

KEPT_TOO_SOON = ["2d4kh1!", "4d6dl1r=1", "3d6klx>=5", "3d6KH2min2rr"]


def random_pool(chance):
    """A pool's notation, in any of its spellings, and the pool that it means."""
    size = chance.randint(1, 5)
    count = "" if size == 1 and chance.random() < 0.5 else str(size)
    written_sides, sides = chance.choice(
        [
            ("6", 6),
            ("020", 20),
            ("%", 100),
            ("f", "F"),
            ("F", "F"),
            ("66", "66"),
            ("(66)", 66),
            ("(8)", 8),
            ("( 4 )", 4),
        ]
    )
    explodes = chance.random() < 0.3
    kept = chance.randint(1, size)
    written_keep, keep, keeps_lowest = chance.choice(
        [("", None, False), ("kh", 1, False), ("KL", 1, True), (f"kH{kept}", kept, False), (f"kl{kept}", kept, True)]
    )
    notation = count + chance.choice("dDкК") + written_sides + ("!" if explodes else "") + written_keep
    return notation, Pool(size, sides, explodes, keep, keeps_lowest)


def random_roll(chance):
    notation = random_pool(chance)[0]
    for _ in range(chance.randint(0, 2)):
        term = chance.choice([random_pool(chance)[0], str(chance.randint(1, 9))])
        notation += chance.choice(["", " "]) + chance.choice("+-−–—‑") + chance.choice(["", " "]) + term
    return chance.choice([notation, f"({notation}) * 2", f"3×({notation})"])


def test_a_pool_is_what_it_spells():
    chance = random.Random(1)
    for _ in range(500):
        notation, pool = random_pool(chance)
        assert parts_of(Dice(notation)) == (pool,), notation


def test_data_and_expressions_agree(tmp_path):
    chance = random.Random(2)
    rolls = [random_roll(chance) for _ in range(200)]
    rules = "".join(f"  roll_{index}: {{type: dice, value: '{roll}'}}\n" for index, roll in enumerate(rolls))
    game = built(tmp_path, f"rules:\n{rules}").rules
    for index, roll in enumerate(rolls):
        assert str(getattr(game, f"ROLL_{index}")) == str(Dice(roll)), roll


@pytest.mark.parametrize(
    "notation", ["2d", "d(6", "d0", "d1!", "4d6kx", "2d6 3", "d6!!", "d" + "9" * 1001, *KEPT_TOO_SOON]
)
def test_both_refuse(tmp_path, notation):
    with pytest.raises(RuleError):
        Dice(notation)
    assert codes(tmp_path, f"rules: {{a: {{type: dice, value: '{notation}'}}}}")


@pytest.mark.parametrize("notation", ["4d6kh0", "2d6kh3"])
def test_only_an_expression_must_keep_a_sensible_number(tmp_path, notation):
    """A program may pass such dice, which keep none or all. Written in a rule, they can only be a mistake."""
    assert Dice(notation) == notation
    assert codes(tmp_path, f"rules: {{a: {{value: {notation}}}}}") == ["bad-dice"]
