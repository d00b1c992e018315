"""What an editor waits for: the page after a save, a load, and a simulation."""

import json
import re
import shutil
import subprocess
import sys
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

from processes import ROOT, ROUNDS, RULESC, reading
from timing import Row, interleaved, process

# Each adds a number after these words. A new name counts for as much as new steps: it too is in the rule's examples.
EDITS = {
    "a sentence": ("checks.yaml", "must reach."),
    "the long jump": ("jumping.yaml", "name: {en: Running long jump"),
    "the check, which most rolls use": ("checks.yaml", "name: {en: Direct check"),
}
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


def _saving(folder: Path) -> list[Row]:
    """From writing a chapter, to having the page with that change in it."""
    game = shutil.copytree(ROOT / "rules_data" / "brutal", folder / "brutal")
    numbers, fetch, rows = count(), build_opener(ProxyHandler({})).open, []
    with subprocess.Popen([*RULESC, "serve", game, "--port", "0"], stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http\S+", server.stderr.readline())[0]
            built = (line for line in server.stderr if "Serving" in line)

            def save(chapter: Path, original: str, place: str) -> None:
                mark = f"{place} ({next(numbers)})"
                chapter.write_text(original.replace(place, mark, 1), "utf-8")
                next(built)
                assert mark.removeprefix("name: {en: ").encode() in fetch(f"{address}brutal/en.html").read()

            for what, (name, place) in EDITS.items():
                ours = partial(save, game / name, (game / name).read_text("utf-8"), place)
                times = interleaved({"ours": ours, "read": lambda: reading(game)}, ROUNDS)
                rows.append(Row(f"a save in `serve`: {what}", "`safe_load` of Brutal", times["ours"], times["read"]))
        finally:
            server.terminate()
    return rows


def _loading() -> Row:
    ours = partial(process, sys.executable, "-c", "import rulesc; rulesc.load('brutal')['brutal']")
    times = interleaved({"ours": ours, "read": lambda: reading(ROOT / "rules_data" / "brutal")}, ROUNDS)
    return Row("`rulesc.load` of Brutal", "`safe_load` of Brutal", times["ours"], times["read"])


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
        return [*_saving(Path(folder)), _loading(), _simulating()]
