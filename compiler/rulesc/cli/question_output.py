"""Prints the answers of `odds` and `simulate` in the form that was asked for."""

from __future__ import annotations

import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from ..questions.alignment import in_one_language
from ..questions.answer import CutShort, Side
from ..questions.render import terminal
from ..questions.render.as_csv import as_csv
from ..questions.render.as_json import as_json
from ..questions.render.bars import percent
from ..questions.render.best import best_play
from ..questions.render.fitting import paragraph
from ..questions.render.plot import as_svg
from ..questions.render.series import series_table
from ..wording.words import plain
from .console import fail, note, out, out_json, save
from .question_options import QuestionOptions

_NARROWEST = 20
# A remark beside CSV is for a log as much as for a person, so it stays on one line.
_UNWRAPPED = 10**9


def show_answers(found: Sequence[Sequence[Side]], options: QuestionOptions) -> None:
    """Each of `found` has a side for each ruleset. There are several only where measures were worked out apart."""
    for sides in found:
        _check_answered(sides, options)
    found = [in_one_language(sides) for sides in found]
    sides, at_least = found[0], options.at_least
    apart = [[side.only(place) for side in sides] for sides in found for place in range(len(sides[0].measures))]
    views = [sides] if options.joint else apart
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
        out(as_csv([series_table(view, at_least, False) for view in ([sides] if options.measures else views)]))
        if sides[0].condition and not sides[0].varied:
            note(terminal.conditions(sides, _UNWRAPPED))
        for remark in _remarks(found):
            note(remark)
    else:
        _print(views, _remarks(found), options)


def _check_answered(sides: Sequence[Side], options: QuestionOptions) -> None:
    first = sides[0].answers[0]
    if options.as_json and first.times:
        return
    for side in sides:
        if not any(answer.odds or answer.held for answer in side.answers):
            fail(side.answers[0].reason or "every call was refused")
    answers = [answer for side in sides for answer in side.answers]
    if any(answer.odds for answer in answers):
        return
    condition = " and ".join(f"`{each}`" for each in options.given)
    if first.times:
        fail(f"the condition {condition} held in none of the calls", "If it is only rare, give a larger `--times`.")
    if any(answer.held and answer.held.printed for answer in answers):
        fail(f"the condition {condition} never holds as far as the dice were followed, so there are no chances to give")
    fail(f"the condition {condition} never holds, so there are no chances to give")


def _print(views: Sequence[Sequence[Side]], remarks: Sequence[str], options: QuestionOptions) -> None:
    width = max(shutil.get_terminal_size().columns, _NARROWEST)
    views = [terminal.with_short_titles(view, width) for view in views]
    blocks = [terminal.conditions(views[0], width)] if options.given else []
    if options.measures and not options.at_least:
        blocks += terminal.side_by_side(views, width)
    else:
        blocks += terminal.each_by_itself(views, options.at_least, width)
    blocks += [best_play(side, len(views[0]) > 1, width) for side in views[0] if side.aim]
    if remarks:
        blocks.append("\n".join(paragraph(remark, width) for remark in remarks))
    out("\n\n".join(blocks))


def _cut_short(side: Side, is_one_of_two: bool) -> Iterator[str]:
    """A remark for each loop that ran out of rounds. Where the cases differ, it gives the greatest chance."""
    loops: dict[tuple[str, str], list[CutShort]] = defaultdict(list)
    for each in (each for answer in side.answers for each in answer.cut_short):
        loops[each.rule.id, each.item].append(each)
    voice = side.voice
    for cases in loops.values():
        (rule, item, rounds, _), chances = cases[0], [each.chance for each in cases]
        share = percent(side, max(chances))
        if len(cases) < len(side.answers) or len(set(chances)) > 1:
            share = plain(voice.say("odds.up_to", share))
        name = f"{side.title}, {voice.text(rule.name)}" if is_one_of_two else voice.text(rule.name)
        key = "odds.cut_short" if rounds is None else "odds.cut_short_at"
        yield plain(voice.say(key, name, item, share, str(rounds)))


def _remarks(found: Sequence[Sequence[Side]]) -> list[str]:
    first = found[0][0]
    answers = [answer for sides in found for side in sides for answer in side.answers]
    voice, remarks = first.voice, []
    if unresolved := max(answer.odds.unresolved for answer in answers if answer.odds):
        remarks.append(plain(voice.say("odds.unresolved", f"{float(unresolved):.0e}")))
    remarks += dict.fromkeys(remark for sides in found for side in sides for remark in _cut_short(side, len(sides) > 1))
    reasons = list(dict.fromkeys(answer.reason for answer in answers if answer.reason))
    if times := answers[0].times:
        refused = Fraction(sum(answer.refused for answer in answers), times * len(answers))
        key = "odds.sampled_given" if first.condition else "odds.sampled"
        remarks.append(plain(voice.say(key, voice.value(times), percent(first, refused))))
    if any(answer.held and not answer.odds for answer in answers):
        remarks.append(f"{terminal.NEVER} {plain(voice.say('odds.never_held'))}")
    return remarks + [f"{terminal.REFUSED} {reason}" for reason in reasons]
