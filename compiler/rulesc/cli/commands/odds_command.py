"""`rulesc odds`"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NoReturn, TypeAlias

import click

from ...diagnostics import listing
from ...model.rules import Datum
from ...questions.answer import Aim, Answer, Best, Side
from ...questions.condition import with_condition
from ...questions.question import Question, Results
from ...runtime.choices.choice import NoHabitError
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
  rulesc odds my_game leap might=3 --of distance --given 'not falls'
  rulesc odds my_game duel hero=@kira.yaml --of 'rounds, won' --vary hero.iron=1..3
  rulesc odds my_game duel hero=@kira.yaml --best won
  rulesc odds my_game Weather --json
"""


_Play: TypeAlias = Callable[[Mapping[str, Datum]], tuple[Results, Best]]


class _TooLarge(Exception):
    """Its message is in the language of the answers."""


@click.command("odds", epilog=_EXAMPLES)
@question_options
@click.option("--best", metavar="EXPRESSION", help="Make the player's choices so that this is highest, and advise.")
def command(**given: Any) -> None:
    """Work out the exact chance of each result."""
    options = QuestionOptions(**given)
    questions = ask(options)
    try:
        show_answers([_sides(questions)], options)
    except _TooLarge as problem:
        if options.best:
            fail(str(problem), "Best play looks at every answer. Without `--best`, only the habits are followed.")
        if len(questions[0].measures) == 1 or options.joint or options.as_json or options.as_csv:
            _refuse(str(problem))
        _show_each_alone(questions, options)


def _show_each_alone(questions: Sequence[Asked], options: QuestionOptions) -> None:
    """Each measure costs only what it needs. Those that can be worked out are shown, even if another cannot."""
    found, too_large, reason = [], [], ""
    for place, slot in enumerate(questions[0].unanswered.measures):
        try:
            found.append(_sides([asked.only(place) for asked in questions]))
        except _TooLarge as problem:
            too_large.append(questions[0].unanswered.voice.label(slot))
            reason = reason or str(problem)
    if not found:
        _refuse(reason)
    show_answers(found, options)
    if too_large:
        _refuse(reason, f"That leaves out {listing(too_large)}.")


def _refuse(reason: str, *details: str) -> NoReturn:
    if "`rulesc simulate`" in reason:
        fail(reason, *details)
    fail(reason, *details, "For an estimate, give the same arguments to `rulesc simulate`.")


def _sides(questions: Sequence[Asked]) -> list[Side]:
    return [_side(asked) for asked in questions]


def _side(asked: Asked) -> Side:
    if asked.aim is None:
        return asked.answered(_answers(asked, asked.question(), None))
    # Plain odds should not wait for the solver and the advice to be imported.
    from ...questions.best import BestQuestion

    aim, slot = asked.aim
    question = BestQuestion(asked.game, asked.rule, with_condition(asked.measures, asked.condition), aim)
    side = asked.answered(_answers(asked, question, question.best))
    return side._replace(aim=Aim(slot, question.advisor(side.voice)))


def _answers(asked: Asked, question: Question, play: _Play | None) -> Iterator[Answer]:
    language = asked.unanswered.voice.language
    # What a measure can be is asked of it as it was written, since nothing is known of one that may be `none`.
    bounded = Question(asked.game, asked.rule, [*asked.measures, asked.condition]) if asked.condition else question
    for varied, inputs in asked.cases:
        try:
            odds, best = play(inputs) if play else (question.exact(inputs), None)
            bounds = bounded.bounds(inputs) if odds.unresolved else ()
            yield Answer(varied, odds, bounds=bounds, cut_short=() if best else question.cut_short(inputs), best=best)
        except NoHabitError as problem:
            fail(str(problem))
        except LimitError as problem:
            raise _TooLarge(problem.text.to(language)) from None
        except RuleError as problem:
            yield Answer(varied, Distribution({}, 1), question.reason(problem).to(language))
