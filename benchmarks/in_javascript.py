"""The generated JavaScript: a rolled call beside its peers, and exact odds beside our Python."""

import gc
import importlib
import inspect
import json
import subprocess
import sys
import time
from fractions import Fraction
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory

import rulesc
from exact_odds import QUESTIONS
from timing import Row, process

FOLDER = Path(__file__).with_name("javascript")
# The engine compiles a function only once it has run for a while.
WARMING_ROUNDS = 20
ROUNDS = 15


def _calls() -> list[Row]:
    process("node", FOLDER / "calls.js", "check")
    works = json.loads(process("node", FOLDER / "calls.js"))
    return [
        Row(work, name, times["ours"], times[name]) for work, times in works.items() for name in times if name != "ours"
    ]


def _odds(folder: str) -> list[Row]:
    assert rulesc.build(Path(__file__).with_name("rules.yaml"), folder, package="beside_javascript").ok
    sys.path.insert(0, f"{folder}/python")
    python, rows = importlib.import_module("beside_javascript.questions.odds"), []
    line = ["node", FOLDER / "odds.js", f"{folder}/javascript/questions/odds.js"]
    with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:

        def ask(**question: object) -> dict:
            print(json.dumps(question), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        for work, (rule, *inputs) in QUESTIONS.items():
            function = getattr(python, rule)
            given = dict(zip(inspect.signature(function).parameters, inputs))
            chances = [Fraction(each["chance"]) for each in ask(rule=rule, given=given, withOutcomes=True)["outcomes"]]
            assert chances == list(function(**given).values()), work
            ours, theirs = [], []
            for _ in range(WARMING_ROUNDS + ROUNDS):
                ours.append(ask(rule=rule, given=given)["seconds"])
                gc.collect(0)
                start = time.perf_counter()
                function(**given)
                theirs.append(time.perf_counter() - start)
            rows.append(Row(f"odds: {work}", "our Python", median(ours[-ROUNDS:]), median(theirs[-ROUNDS:])))
    means = (geometric_mean(side) for side in zip(*((row.ours, row.theirs) for row in rows)))
    return [*rows, Row("odds: geometric mean", "our Python", *means)]


def measure() -> list[Row]:
    with TemporaryDirectory() as folder:
        return _calls() + _odds(folder)
