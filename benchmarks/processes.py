"""Whole commands, each as a process: beside only reading the YAML, and beside a tenth of the work."""

import os
import shutil
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from timing import Row, interleaved, peak_memory, process

ROOT = Path(__file__).parent.parent
RULESC = (sys.executable, "-m", "rulesc")
READ = "import sys, yaml\nfor name in sys.argv[1:]: yaml.safe_load(open(name, encoding='utf-8'))"
ROUNDS = 7


def reading(folder: Path) -> None:
    process(sys.executable, "-c", READ, *folder.rglob("*.yaml"))


def _build(source: Path, out: Path, run: Callable[..., Any] = process) -> Any:
    shutil.rmtree(out, ignore_errors=True)
    found = run(*RULESC, "build", source, "-o", out)
    assert (out / "json").is_dir()
    return found


def many_rules(count: int) -> str:
    lines = ["format: 2", "id: many", "rules:"]
    for number in range(count // 2):
        lines += [
            f"  bonus_{number}: {{inputs: [{{skill: int}}], value: floor(skill / 2) + {number % 7}}}",
            f"  test_{number}:\n    text: Add {{bonus_{number}}} to the roll.\n    inputs: [{{skill: int}}]",
            "    outputs: [{total: int}, {success: bool}]",
            f"    steps:\n      - total: 2d6 + bonus_{number}(skill)\n      - success: total >= 10",
            f"    examples: [{{given: {{skill: 4}}, dice: [3, 4], expect: {{total: {9 + number % 7}}}}}]",
        ]
    return "\n".join(lines)


def many_rows(count: int) -> str:
    lines = ["format: 2", "id: many", "rules:"]
    for table in range(count // 100):
        lines += [f"  Table{table}:", "    roll: d100", "    columns: [{price: int}]", "    rows:"]
        lines += [f"      {row}: {{name: Find {row} of {table}, price: {row * table}}}" for row in range(1, 101)]
    return "\n".join(lines)


def _scaling(work: str, text: str, tenth: str, folder: Path) -> list[Row]:
    memory = {}

    def build(name: str) -> None:
        memory[name] = _build(folder / f"{name}.yaml", folder / "out", peak_memory)

    for name, source in (("whole", text), ("tenth", tenth)):
        (folder / f"{name}.yaml").write_text(source, "utf-8")
    times = interleaved({"whole": lambda: build("whole"), "tenth": lambda: build("tenth")}, 3)
    return [
        Row(work, "a tenth", times["whole"], times["tenth"]),
        Row(f"{work}, memory", "a tenth", memory["whole"], memory["tenth"], "B"),
    ]


def measure() -> list[Row]:
    games, brutal = ROOT / "rules_data", ROOT / "rules_data" / "brutal"
    with TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["RULESC_CACHE"] = str(folder / "out" / "cache")  # so that a cold build has none
        again = partial(process, *RULESC, "build", games, "-o", folder / "out")
        builds = {"cold": lambda: _build(games, folder / "out"), "again": again, "read": lambda: reading(games)}
        times = interleaved(builds, ROUNDS)
        rows = [
            Row("a cold build of the shipped games", "`safe_load`", times["cold"], times["read"]),
            Row("a build with nothing changed", "`safe_load`", times["again"], times["read"]),
        ]
        commands = {
            "run": lambda: process(*RULESC, "run", brutal, "climb", "athletics=4"),
            "odds": lambda: process(*RULESC, "odds", brutal, "climb", "athletics=4"),
            "show": lambda: process(*RULESC, "show", brutal, "climb"),
        }
        times = interleaved(commands | {"read": lambda: reading(brutal)}, ROUNDS)
        rows += [Row(f"`{command}` on Brutal", "`safe_load`", times[command], times["read"]) for command in commands]
        path = str(ROOT / "generated" / "python")
        imports = {
            module: lambda module=module: process(sys.executable, "-c", f"import {module}", PYTHONPATH=path)
            for module in ("rulesets.brutal", "icepool")
        }
        rows.append(Row("importing `rulesets.brutal`", "`icepool`", *interleaved(imports, 3 * ROUNDS).values()))
        rows += _scaling("build of 2,000 rules", many_rules(2_000), many_rules(200), folder)
        return rows + _scaling("build of 70,000 rows", many_rows(70_000), many_rows(7_000), folder)
