"""Values that the first release pickled. Never edit this file or `pickles/`: they must load as they are, for good."""

import dataclasses
import pickle
from fractions import Fraction
from pathlib import Path

from rulesets import brutal, rubaily, witcher

SAVED = pickle.loads((Path(__file__).parent / "pickles" / "release_1.pickle").read_bytes())
SWORD = {"kind": "sword", "damage": "2d6+2"}
BANDIT = {"hp": 25, "stun": 50, "armour": {"torso": 2}}


def test_results_equal_fresh_ones():
    assert SAVED["check"] == brutal.check(5, 12, dice=[3, 4])
    assert SAVED["jump"] == brutal.running_long_jump(3, 4, 4, dice=[3, 4])
    assert SAVED["attack"] == witcher.attack(5, 5, SWORD, BANDIT, dice=[3, 3, 4, 4])
    assert SAVED["house check"] == rubaily.check(5, 5, 14, dice=[6])
    assert hash(SAVED["check"]) == hash(brutal.check(5, 12, dice=[3, 4]))
    assert dataclasses.asdict(SAVED["attack"])["armour"] == {"torso": 1}


def test_rows_records_and_text():
    assert SAVED["row"] is brutal.Load.LIGHT and SAVED["label"].to("ru") == "Сложная"
    assert SAVED["weapon"] == witcher.Weapon(**SWORD) and SAVED["weapon"].damage == "2d6+2"


def test_odds_explanations_and_errors():
    assert SAVED["odds"].chance(lambda result: result.success) == Fraction(7, 12)
    assert SAVED["odds"].map(lambda result: result.extra).mean() == Fraction(35, 36)
    assert SAVED["explanation"].dice == (3, 4) and str(SAVED["explanation"]).startswith("Direct check\n")
    assert SAVED["error"].text.to("ru") != SAVED["error"].text.to("en")
