"""`odds --best` beside a solver written by hand, and beside Storm. All three must give the very same fraction.

Each is timed from its rules, once compiled or parsed, to its answer. Ours also gives the chance of each result.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path

import click

import best_by_hand
import best_by_storm
from rulesc.cli.commands.odds_command import command
from rulesc.cli.question_options import QuestionOptions, ask
from rulesc.questions.best import BestQuestion
from timing import Row, interleaved

RULES = Path(__file__).parent / "best_play.yaml"
ROUNDS = 11
# What it is called, its rule, the aim, its inputs, and the name of the others' solvers.
GAMES = [
    ("five dice alike in three throws", "five_alike", "result", {}, "five_alike"),
    ("a turn of Pig, of 30 throws at most", "pig", "score", {"throws": 30}, "pig"),
    ("10 Luck over 10 checks", "checks", "passed", {"luck": 10, "times": 10}, "checks"),
    ("the same, with a rule for a check", "called_checks", "passed", {"luck": 10, "times": 10}, "checks"),
]


def ours(rule: str, aim: str, inputs: dict[str, int]) -> Callable[[], Fraction]:
    written = [f"{name}={value}" for name, value in inputs.items()]
    options = QuestionOptions(str(RULES), rule, written, (), False, (), (), None, False, False, None, None, False, aim)
    with click.Context(command):
        (asked,) = ask(options)
    question = BestQuestion(asked.game, asked.rule, asked.measures, asked.aim[0])
    return lambda: question.solved(asked.cases[0].inputs)[0].map(lambda result: result[-1]).mean()


def measure() -> list[Row]:
    rows = []
    for work, rule, aim, inputs, name in GAMES:
        contenders = {
            "ours": ours(rule, aim, inputs),
            "by hand": partial(getattr(best_by_hand, name), **inputs),
            "Storm": getattr(best_by_storm, name)(**inputs),
        }
        assert len({solve() for solve in contenders.values()}) == 1, work
        times = interleaved(contenders, ROUNDS)
        rows += [Row(work, other, times["ours"], times[other]) for other in ("by hand", "Storm")]
    return rows
