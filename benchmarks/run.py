"""Prints each benchmark as a Markdown table. Name some of SUITES to run only those."""

import importlib
import os
import platform
import sys
from importlib.metadata import version
from pathlib import Path

SUITES = (
    "calls",
    "characters",
    "exact_odds",
    "asked_odds",
    "best_play",
    "in_javascript",
    "explanations",
    "processes",
    "editing",
    "refusals",
)
_UNITS = {"s": ((1, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")), "B": ((2**20, "MiB"),)}


def figure(value: float, unit: str) -> str:
    size, name = next((pair for pair in _UNITS[unit] if value >= pair[0]), _UNITS[unit][-1])
    return f"{float(f'{value / size:.3g}'):,g} {name}"


def main() -> None:
    sys.path.insert(0, str(Path(__file__).parent.parent / "generated" / "python"))
    versions = ", ".join(f"{name} {version(name)}" for name in ("icepool", "dyce", "stormpy", "zen-engine", "PyYAML"))
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores; {versions}")
    for suite in sys.argv[1:] or SUITES:
        print("\n| Work | Beside | rulesc | The other | rulesc is |\n|---|---|--:|--:|---|")
        for row in importlib.import_module(suite).measure():
            ratio = (
                f"{row.theirs / row.ours:.1f}× faster"
                if row.ours <= row.theirs
                else f"{row.ours / row.theirs:.2f}× as much"
            )
            cells = [row.work, row.beside, figure(row.ours, row.unit), figure(row.theirs, row.unit), ratio]
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
