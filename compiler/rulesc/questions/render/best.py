"""What best play adds to the odds in a terminal: its mean beside that of the habits, and its advice."""

from __future__ import annotations

from fractions import Fraction

from ...wording.words import plain
from ..answer import Aim, Answer, Side, rough
from .bars import percent
from .fitting import GAP, Column, fitted_tables, paragraph
from .terminal import NEVER, REFUSED

_LONGEST_FRACTION = 10**9


def best_play(side: Side, is_one_of_two: bool, width: int) -> str:
    assert side.aim
    voice, aim, played = side.voice, side.aim, [answer for answer in side.answers if answer.best]
    label = f"{voice.label(aim.slot)} ({side.title})" if is_one_of_two else voice.label(aim.slot)
    reasons = dict.fromkeys(
        each.best.by_habits for each in played if each.best and isinstance(each.best.by_habits, str)
    )
    remarks = [plain(voice.say(str(key))) for key in reasons]
    if side.varied:
        lines = [paragraph(plain(voice.say("best.for", label)), width), *_tables(side, aim, width)]
    else:
        mean, usual = _figures(side, aim, side.answers[0], True)
        lines = [paragraph(plain(voice.say("best.aim", label, mean)), width)]
        remarks = remarks or [plain(voice.say("best.habits", usual))]
    lines += [paragraph(remark, width) for remark in remarks]
    found = [(answer.given, answer.best.decisions) for answer in played if answer.best]
    advice = aim.advisor.advice(found, side.varied) if found else []
    for heading, *under in advice or [[plain(voice.say("best.no_choice"))]]:
        lines += [_hanging(heading, width, GAP), *(_hanging(line, width, 2 * GAP) for line in under)]
    return "\n".join(lines)


def _hanging(text: str, width: int, indent: str) -> str:
    """Its later lines stand further in than any next piece of advice can."""
    return paragraph(text, width - 2 * len(GAP), indent).replace("\n", f"\n{2 * GAP}")


def _figures(side: Side, aim: Aim, answer: Answer, with_fractions: bool) -> tuple[str, str]:
    def figure(mean: Fraction) -> str:
        text = percent(side, mean) if aim.slot.type.kind == "bool" else side.voice.value(rough(mean), aim.slot)
        is_simple = 1 < mean.denominator < _LONGEST_FRACTION and not answer.odds.unresolved
        return f"{text} ({mean})" if is_simple and with_fractions else text

    if answer.best is None:
        return REFUSED, REFUSED
    usual = answer.best.by_habits
    return figure(answer.best.mean), NEVER if isinstance(usual, str) else figure(usual)


def _tables(side: Side, aim: Aim, width: int) -> list[str]:
    voice, answers = side.voice, side.answers
    keys = [
        Column(voice.label(slot), [voice.value(each.given[slot.id], slot) for each in answers]) for slot in side.varied
    ]
    figures = zip(*(_figures(side, aim, answer, False) for answer in answers))
    headings = (plain(voice.say(key)) for key in ("best.heading", "best.habits_heading"))
    return fitted_tables(keys, list(map(Column, headings, figures)), width)
