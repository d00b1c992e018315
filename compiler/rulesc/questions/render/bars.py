"""One answer, as a bar for each result."""

from __future__ import annotations

from fractions import Fraction

from ...book.render.bars import text_bar
from ...runtime.format.scalars import show_chance
from ...wording.words import plain
from ..answer import Answer, Side, chance_interval, mean, mean_interval, percentiles, rough
from .histogram import MANY_RESULTS, few_lines

_LONGEST_FRACTION = 10**20
_LONGEST_INEXACT_FRACTION = 10**9
_BAR_WIDTH = 30
# Longer results, such as sentences, go after their figures, so that the bars stay in line and in sight.
_WIDEST_LABEL = 50


def bars(side: Side, at_least: bool) -> str:
    (answer,) = side.answers
    rows = [(label, chance) for label, (chance,) in few_lines([side], at_least)]
    labels = [label for label, _ in rows]
    width = max(map(len, labels))
    largest = max(chance for _, chance in rows)
    figures = [
        f"{text_bar(chance / largest, _BAR_WIDTH):<{_BAR_WIDTH}}  {percent(side, chance):>6}"
        f"  {_interval(side, answer, chance) if answer.times else _exactly(chance, answer)}"
        for _, chance in rows
    ]
    lines = [heading(side, at_least)]
    if width > _WIDEST_LABEL:
        width = max(map(len, figures))
        lines += [f"  {figure:<{width}}  {label}".rstrip() for label, figure in zip(labels, figures)]
    else:
        lines += [f"  {label:>{width}}  {figure}".rstrip() for label, figure in zip(labels, figures)]
    if side.is_numeric:
        lines.append(f"  {_mean(side, answer)}")
        if len(answer.odds) > MANY_RESULTS or answer.times:
            lines.append(f"  {_spread(side, answer)}")
    return "\n".join(lines)


def heading(side: Side, at_least: bool) -> str:
    return plain(side.voice.say("odds.at_least", side.heading)) if at_least else side.heading


def percent(side: Side, chance: Fraction | float) -> str:
    return show_chance(Fraction(chance), 1, side.voice.style.decimal)


def _interval(side: Side, answer: Answer, chance: Fraction) -> str:
    low, high = chance_interval(chance, answer.counted)
    return f"({percent(side, low)} … {percent(side, high)})"


def _exactly(chance: Fraction, answer: Answer) -> str:
    """With exploding dice, the fraction that the chance would come to without end, where that is simple."""
    unresolved = answer.odds.unresolved
    simple = chance.limit_denominator(10**5)
    if unresolved and chance < simple <= chance + unresolved:
        return f"≈{simple}"
    longest = _LONGEST_INEXACT_FRACTION if unresolved else _LONGEST_FRACTION
    return str(chance) if chance.denominator < longest else ""


def _mean(side: Side, answer: Answer) -> str:
    voice, value = side.voice, mean(answer.odds)
    text = plain(voice.say("odds.mean", voice.value(rough(value), side.measures[0])))
    if answer.times:
        edges = [voice.value(rough(edge)) for edge in mean_interval(answer.odds, answer.counted) or ()]
        return f"{text} ({' … '.join(edges)})" if edges else text
    if value.denominator != 1 and not answer.odds.unresolved and (exact := _exactly(value, answer)):
        return f"{text} ({exact})"
    return text


def _spread(side: Side, answer: Answer) -> str:
    found = {share: side.label((value,)) for share, value in percentiles(answer.odds).items()}
    median = found.pop(50)
    return plain(side.voice.say("odds.spread", median, " · ".join(f"{share}%: {at}" for share, at in found.items())))
