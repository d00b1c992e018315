"""Values that the first release pickled. Never edit this file or `pickles/`: they must load as they are, for good."""

import dataclasses
import pickle
from pathlib import Path

from rulesets import brutal, rubaily, witcher


class Unpickler(pickle.Unpickler):
    """The file also has odds and an explanation, which open only in the release that made them."""

    def find_class(self, module, name):
        return (
            type(name, (), {}) if name in ("Distribution", "Explanation", "Step") else super().find_class(module, name)
        )


with (Path(__file__).parent / "pickles" / "release_1.pickle").open("rb") as file:
    SAVED = Unpickler(file).load()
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


def test_errors():
    assert SAVED["error"].text.to("ru") != SAVED["error"].text.to("en")
