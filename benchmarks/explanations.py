"""An explained call as text, beside the plain call, in each target."""

import json
from collections.abc import Callable
from pathlib import Path

from calls import BANDIT, SWORD
from rulesets import brutal, witcher
from rulesets.brutal import explain as explain_brutal
from rulesets.witcher import explain as explain_witcher
from timing import Row, interleaved, process

WORKS = {
    "check": (brutal.check, explain_brutal.check, (5, 12)),
    "running jump": (brutal.running_long_jump, explain_brutal.running_long_jump, (3, 4, 5, 10)),
    "attack": (witcher.attack, explain_witcher.attack, (8, 6, SWORD, BANDIT)),
}
REPEATS = 200
ROUNDS = 11


def _in_python(work: str, plain: Callable[..., object], explained: Callable[..., object], inputs: tuple) -> Row:
    told = explained(*inputs)
    assert told.result == plain(*inputs, dice=told.dice)
    times = interleaved(
        {
            "explained": lambda: [str(explained(*inputs)) for _ in range(REPEATS)],
            "plain": lambda: [plain(*inputs) for _ in range(REPEATS)],
        },
        ROUNDS,
    )
    return Row(f"{work}, in Python", "the plain call", times["explained"] / REPEATS, times["plain"] / REPEATS)


def measure() -> list[Row]:
    in_node = json.loads(process("node", Path(__file__).with_name("javascript") / "explanations.js"))
    return [
        *(_in_python(work, *details) for work, details in WORKS.items()),
        *(Row(f"{work}, in JavaScript", "the plain call", *times) for work, times in in_node.items()),
    ]
