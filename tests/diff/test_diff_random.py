"""Unrelated random rulesets reuse the same ids, so comparing them meets every pairing of parts."""

import json
import random

import pytest

from random_rules import RandomRules
from support import cli, write


@pytest.mark.parametrize("seed", range(12))
def test_each_difference_is_worded(seed, tmp_path):
    rng = random.Random(seed)
    old = write(tmp_path / "old.yaml", RandomRules(rng, explodes=False).text())
    new = write(tmp_path / "new.yaml", RandomRules(rng, explodes=False).text())
    assert cli("diff", old, old).stdout == "Nothing differs.\n"
    assert "Before" in cli("diff", old, new).stdout
    changes = json.loads(cli("diff", old, new, "--json").stdout)["changes"]
    details = [detail for change in changes for detail in change["details"]]
    assert details and all(detail["before"] != detail["now"] for detail in details)
