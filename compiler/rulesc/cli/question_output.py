"""Prints the answers of `odds` and `simulate` in the form that was asked for."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from ..questions.alignment import in_one_language
from ..questions.answer import Side, mean, rough
from ..questions.render.as_json import as_json
from ..questions.render.bars import bars, percent
from ..questions.render.plot import as_svg
from ..questions.render.series import series_table
from ..questions.render.tables import REFUSED, as_csv, as_table
from ..wording.words import plain
from .console import fail, note, out, out_json, save
from .question_options import QuestionOptions


def show_answers(sides: Sequence[Side], options: QuestionOptions) -> None:
    for side in sides:
        if not any(answer.odds for answer in side.answers) and not (options.as_json and side.answers[0].times):
            fail(side.answers[0].reason or "every call was refused")
    sides = in_one_language(sides)
    views, at_least = _views(sides, options), options.at_least
    if options.plot:
        try:
            chart = as_svg([series_table(view, at_least, True) for view in views])
        except OverflowError:
            fail("these results are too large to draw")
        save(options.plot, chart.encode())
        note(f"Drew {options.plot.as_posix()}.")
    if options.as_json:
        out_json(as_json(sides, at_least))
    elif options.as_csv:
        out(as_csv([series_table(view, at_least, False) for view in views]))
        for remark in _remarks(sides):
            note(remark)
    else:
        out("\n\n".join(_as_text(view, at_least) for view in views))
        if remarks := _remarks(sides):
            out("\n" + "\n".join(remarks))


def _views(sides: Sequence[Side], options: QuestionOptions) -> list[Sequence[Side]]:
    """What `--of` lists is shown together. Otherwise each output that all the sides have is shown by itself."""
    if options.measures or options.as_json:
        return [sides]
    places = [{slot.id: place for place, slot in enumerate(side.measures)} for side in sides]
    shared = [name for name in places[0] if all(name in own for own in places)]
    if not shared:
        fail(f"`{options.rule}` has no output that is in both rulesets")
    return [[side.only(own[name]) for side, own in zip(sides, places)] for name in shared]


def _as_text(view: Sequence[Side], at_least: bool) -> str:
    first = view[0]
    if len(view) == 1 and not first.varied:
        return bars(first, at_least)
    text = as_table(series_table(view, at_least, True), first)
    if not first.varied and all(side.is_numeric for side in view):
        means = (
            f"{side.voice.value(rough(mean(side.answers[0].odds)), side.measures[0])} ({side.title})" for side in view
        )
        text += "\n  " + plain(first.voice.say("odds.mean", ", ".join(means)))
    return text


def _remarks(sides: Sequence[Side]) -> list[str]:
    first, answers = sides[0], [answer for side in sides for answer in side.answers]
    voice, remarks = first.voice, []
    if unresolved := max(answer.odds.unresolved for answer in answers if answer.odds):
        remarks.append(plain(voice.say("odds.unresolved", f"{float(unresolved):.0e}")))
    reasons = list(dict.fromkeys(answer.reason for answer in answers if answer.reason))
    if times := answers[0].times:
        refused = Fraction(sum(answer.refused for answer in answers), times * len(answers))
        remarks.append(plain(voice.say("odds.sampled", voice.value(times), percent(first, refused))))
    return remarks + [f"{REFUSED} {reason}" for reason in reasons]
