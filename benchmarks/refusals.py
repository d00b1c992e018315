"""How long the command takes to refuse a call that is past the limit on work, and how much memory, at worst."""

import re
import sys
from functools import partial
from pathlib import Path

from timing import Row, interleaved, peak_memory

RULES = Path(__file__).parent / "too_much.yaml"
AIMED_SECONDS, AIMED_BYTES = 2, 500 * 10**6


def measure() -> list[Row]:
    names = re.findall(r"^  (too_\w+):", RULES.read_text("utf-8"), re.MULTILINE)
    rows = []
    for work, options in (("`run`", ()), ("`run --explain`", ("--explain",))):
        line = (sys.executable, "-m", "rulesc", "run", RULES)
        calls = {name: partial(peak_memory, *line, name, "n=100000", *options) for name in names}
        rows += [
            Row(f"{work}, the slowest", "the aim", max(interleaved(calls, 3).values()), AIMED_SECONDS),
            Row(f"{work}, the most memory", "the aim", max(call() for call in calls.values()), AIMED_BYTES, "B"),
        ]
    return rows
