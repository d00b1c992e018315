"""Answers for a program to read."""

from __future__ import annotations

from collections.abc import Sequence

from ...export.values import plain_value
from ...runtime.odds.distribution import fraction_text
from ..answer import Aim, Answer, Best, Side, chances


def as_json(sides: Sequence[Side], at_least: bool) -> dict[str, object]:
    first, *others = (_side(side, at_least) for side in sides)
    return {**first, "against": others[0]} if others else first


def _side(side: Side, at_least: bool) -> dict[str, object]:
    if not side.varied:
        return _answer(side, side.answers[0], at_least)
    language = side.voice.language
    cases = [
        {
            "given": {name: plain_value(value, language) for name, value in each.given.items()},
            **_answer(side, each, at_least),
        }
        for each in side.answers
    ]
    return {"cases": cases}


def _answer(side: Side, answer: Answer, at_least: bool) -> dict[str, object]:
    outcomes = []
    for result, from_here_up in chances(answer.odds, at_least).items():
        values = [plain_value(value, side.voice.language) for value in result]
        outcome: dict[str, object] = {"result": values if len(values) > 1 else values[0]}
        if answer.times:
            outcome["count"] = int(answer.odds[result] * answer.counted)
        else:
            outcome["chance"] = fraction_text(answer.odds[result])
        if at_least:
            outcome["at_least"] = int(from_here_up * answer.counted) if answer.times else fraction_text(from_here_up)
        outcomes.append(outcome)
    found: dict[str, object]
    if answer.times:
        found = {"times": answer.times, "refused": answer.refused, "outcomes": outcomes}
        return {**found, "condition": {"count": answer.counted}} if side.condition else found
    is_never = answer.held is not None and not answer.odds
    found = {"outcomes": outcomes, "unresolved": "0" if is_never else fraction_text(answer.odds.unresolved)}
    if answer.held:
        found["condition"] = {"chance": fraction_text(answer.held.chance)}
    if answer.cut_short:
        found["cut_short"] = [
            {"rule": each.rule.id, "for": each.item, "chance": fraction_text(each.chance)} for each in answer.cut_short
        ]
    if answer.best and side.aim:
        found["best"] = _best(answer.best, side.aim, side.voice.language)
    return {**found, "refusal": answer.reason} if answer.reason else found


def _best(best: Best, aim: Aim, language: str) -> dict[str, object]:
    advice = [
        {
            "rule": case.rule,
            "id": case.id,
            "text": case.text,
            "given": {name: plain_value(value, language) for name, value in case.given.items()},
            "answer": plain_value(case.answer, language),
        }
        for case in aim.advisor.cases(best.decisions)
    ]
    by_habits = None if isinstance(best.by_habits, str) else fraction_text(best.by_habits)
    found: dict[str, object] = {"mean": fraction_text(best.mean), "by_habits": by_habits, "advice": advice}
    return found if best.decisions.share == 1 else {**found, "listed": best.decisions.share}
