"""Times contenders in turn, round after round, so that whatever else the machine does falls on all alike."""

import gc
import os
import subprocess
import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    beside: str
    ours: float
    theirs: float
    unit: str = "s"


def interleaved(
    contenders: dict[str, Callable[[], object]], rounds: int, before: Callable[[], None] = gc.collect
) -> dict[str, float]:
    """The median seconds of each."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, run in contenders.items():
            before()
            start = time.perf_counter()
            run()
            times[name].append(time.perf_counter() - start)
    return {name: median(found) for name, found in times.items()}


def process(*line: object, **env: str) -> int:
    """Runs a command, and gives its peak memory in bytes."""
    child = subprocess.Popen(
        list(map(str, line)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=os.environ | env
    )
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = status
    if status:
        raise SystemExit(f"failed: {line}")
    return usage.ru_maxrss * 1024
