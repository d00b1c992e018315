"""`rulesc odds`"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import click

from ...questions.answer import Answer
from ...runtime.errors import LimitError, RuleError
from ...runtime.odds.distribution import Distribution
from ..console import fail
from ..question_options import Asked, QuestionOptions, ask, question_options
from ..question_output import show_answers

_EXAMPLES = """\b
Examples:
  rulesc odds my_game leap might=3
  rulesc odds my_game leap might=3 --of 'distance >= 4'
  rulesc odds my_game leap --of distance --vary might=1..5 --against my_house
  rulesc odds my_game Weather --json
"""


@click.command("odds", epilog=_EXAMPLES)
@question_options
def command(**given: Any) -> None:
    """Work out the exact chance of each result."""
    options = QuestionOptions(**given)
    show_answers([asked.answered(list(_answers(asked))) for asked in ask(options)], options)


def _answers(asked: Asked) -> Iterator[Answer]:
    language = asked.unanswered.voice.language
    for varied, inputs in asked.cases:
        try:
            odds = asked.question.exact(inputs)
            yield Answer(varied, odds, bounds=asked.question.bounds(inputs) if odds.unresolved else ())
        except LimitError as problem:
            message = problem.text.to(language)
            if "`rulesc simulate`" in message:
                fail(message)
            fail(message, "For an estimate, give the same arguments to `rulesc simulate`.")
        except RuleError as problem:
            yield Answer(varied, Distribution({}, 1), asked.question.reason(problem).to(language))
