"""`rulesc simulate`"""

from __future__ import annotations

import random
import sys
from typing import Any

import click

from ...questions.answer import Answer
from ...questions.simulate import QuestionSpec, simulate
from ...runtime.choices.choice import NoHabitError
from ...runtime.odds.distribution import Distribution
from ..console import INTERRUPTED, fail, note
from ..question_options import QuestionOptions, ask, question_options
from ..question_output import show_answers

_EXAMPLES = """\b
Examples:
  rulesc simulate my_game duel might=3 --of winner
  rulesc simulate my_game duel --of winner --vary might=1..5 --times 1000000 --seed 1
"""


@click.command("simulate", epilog=_EXAMPLES)
@question_options
@click.option("--times", type=click.IntRange(1), default=100_000, metavar="N", help="Calls for each case: 100,000.")
@click.option("--seed", type=int, metavar="N", help="Get the same counts again, on any machine.")
def command(times: int, seed: int | None, **given: Any) -> None:
    """Estimate the chance of each result, by rolling many times."""
    options = QuestionOptions(**given)
    questions = ask(options)
    cases = []
    for asked in questions:
        spec = QuestionSpec(
            asked.source, asked.rule.id, options.measures, options.as_json, asked.kept, tuple(options.given)
        )
        question = asked.question()
        cases += [(spec, question, inputs) for _, inputs in asked.cases]
    try:
        samples = iter(simulate(cases, times, random.getrandbits(64) if seed is None else seed, _show_progress))
    except KeyboardInterrupt:
        _show_progress(1)
        note("Stopped.")
        sys.exit(INTERRUPTED)
    except NoHabitError as problem:
        _show_progress(1)
        fail(str(problem))
    except ChildProcessError:
        _show_progress(1)
        fail("one of the processes that were rolling has died, so there is no answer", "It may have run out of memory.")
    sides = []
    for asked in questions:
        answers = []
        for (varied, _), sample in zip(asked.cases, samples):
            reason = sample.reason and sample.reason.to(asked.unanswered.voice.language)
            odds = Distribution(sample.counts, times - sample.refused or 1)
            answers.append(Answer(varied, odds, reason, times, sample.refused))
        sides.append(asked.answered(answers))
    show_answers([sides], options)


def _show_progress(share: float) -> None:
    if sys.stderr.isatty():
        line = f"Rolling: {share:.0%}" if share < 1 else ""
        sys.stderr.write(f"\r{line:<16}\r")
        sys.stderr.flush()
