"""What an editor waits for: the page after a save, and a simulation."""

import json
import re
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

from processes import ROOT, ROUNDS, RULESC, reading
from timing import Row, interleaved, process

TIMES = 1_000_000
WEAPON, DEFENDER = (
    {"kind": "sword", "damage": "2d6+2"},
    {"hp": 25, "stun": 50, "defence": "dodge", "stat": 6, "skill": 4},
)
LOOP = f"""
from collections import Counter
from rulesets.witcher import Defender, Weapon, attack
weapon, defender = Weapon(**{WEAPON}), Defender(**{DEFENDER})
print(Counter(attack(8, 6, weapon, defender).taken for _ in range({TIMES}))[0])
"""


def _saving(folder: Path) -> Row:
    """From writing a chapter, to having the page with that change in it."""
    game = shutil.copytree(ROOT / "rules_data" / "brutal", folder / "brutal")
    chapter, numbers, fetch = game / "checks.yaml", count(), build_opener(ProxyHandler({})).open
    original = chapter.read_text("utf-8")
    with subprocess.Popen([*RULESC, "serve", game, "--port", "0"], stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http\S+", server.stderr.readline())[0]
            events = (line for line in fetch(f"{address}events") if line.startswith(b"data"))
            next(events)

            def save() -> None:
                mark = f"Edit {next(numbers)}."
                chapter.write_text(original.replace("must reach.", f"must reach. {mark}", 1), "utf-8")
                next(events)
                assert mark.encode() in fetch(f"{address}brutal/en.html").read()

            times = interleaved({"ours": save, "read": lambda: reading(game)}, ROUNDS)
        finally:
            server.terminate()
    return Row("from a save to the new page, in `serve`", "`safe_load` of Brutal", times["ours"], times["read"])


def _simulating() -> Row:
    inputs = "stat=8", "skill=6", f"weapon={json.dumps(WEAPON)}", f"defender={json.dumps(DEFENDER)}"
    unhurt = {}

    def ours() -> None:
        found = process(*RULESC, "simulate", "witcher", "attack", *inputs, "--of", "taken", "--times", TIMES, "--json")
        unhurt["ours"] = json.loads(found)["outcomes"][0]["count"]

    def loop() -> None:
        unhurt["loop"] = int(process(sys.executable, "-c", LOOP, PYTHONPATH=str(ROOT / "generated" / "python")))

    times = interleaved({"ours": ours, "loop": loop}, 5)
    # Some five standard deviations.
    assert abs(unhurt["ours"] - unhurt["loop"]) < 3_000
    return Row("`simulate`, a million Witcher attacks", "a plain loop", times["ours"], times["loop"])


def measure() -> list[Row]:
    with TemporaryDirectory() as folder:
        return [_saving(Path(folder)), _simulating()]
