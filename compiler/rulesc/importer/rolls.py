"""Detects whether a table is rolled on or looked up, and the range of each row."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..runtime.dice import dice_of
from ..runtime.measures import ends_of
from ..syntax.numbers import Range, read_range
from .columns import as_dice, has_dice
from .sheet import Cell, ImportOptions, Remarks

_ROLL_WORDS = re.compile(
    r"\b(?:rolls?|rolled|dice|die|random|бросок|кубик|кости|кость|wurf|würfel|jet|dé|tirada|dado|rzut)\b|^[dк]$",
    re.IGNORECASE,
)
_CHANCE_WORDS = re.compile(r"%|\b(?:chance|percent|probability|odds|frequency|шанс|вероятность)", re.IGNORECASE)
# These say nothing of what the numbers are.
_NEUTRAL_WORDS = re.compile(r"|#|№|n[or]?\.?|num(?:ber)?|range|result|value|результат|номер", re.IGNORECASE)
_MEASURES = re.compile(
    r"level|lvl|rank|tier|weight|age|day|hour|month|year|score|size|уров|ранг|вес|день", re.IGNORECASE
)
_DICE = re.compile(
    r"(?<![^\W\d_])(?<!\d)\d*[dDкКдДwW](?:\d+|%|F\b)(?:\s*[-+−–]\s*(?:\d*[dDкК])?\d+(?![\w%]))*(?![^\W\d_])"
)
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
# By the lowest and the highest roll.
_DICE_BY_SPAN = {(2, 8): "2d4", (2, 12): "2d6", (3, 18): "3d6", (2, 16): "2d8", (2, 20): "2d10", (0, 99): "1d100-1"}
_OR_MORE = re.compile(r"(?:≥|>=)\s*(\S+)|(\S+) (?:or (?:more|higher|above)|and up|и более|и больше)", re.IGNORECASE)
_OR_LESS = re.compile(r"(?:≤|<=|до )\s*(\S+)|(\S+) (?:or (?:less|lower|below)|и менее|и меньше)|(\d+)-", re.IGNORECASE)


class KeyColumn(NamedTuple):
    """`dice` is None for a table that is only looked up. One that `has_lookup` also names what it is looked up by."""

    dice: str | None
    ranges: list[Range]
    has_lookup: bool


def dice_in(heading: str) -> str | None:
    """The dice that a heading such as "Roll (2d6 + 2)" names."""
    found = _DICE.search(heading)
    written = re.sub("[wW]", "d", found[0]).replace("–", "-").replace("d00", "d100") if found else heading
    return as_dice(written) if has_dice(written) else None


def is_roll_heading(heading: str) -> bool:
    return len(heading) < 30 and bool(dice_in(heading) or _ROLL_WORDS.search(heading))


def is_chance_heading(heading: str) -> bool:
    return bool(_CHANCE_WORDS.search(heading))


def _read_range(text: str, percentile: bool) -> Range | None:
    if not text.lower().startswith("up to"):
        # People type '1-2 or ="1-2" to keep a spreadsheet from making a date of it.
        text = re.sub(r"^'|^=\"(.*)\"$", r"\1", text).replace(" to ", "-")
    text = re.sub(r"(?<=\d)[.)]$|(?<=\d) ?%", "", text)
    if more := _OR_MORE.fullmatch(text):
        text = f"{more[1] or more[2]}+"
    elif less := _OR_LESS.fullmatch(text):
        text = f"up to {less[1] or less[2] or less[3]}"
    text = re.sub(r"(?<![\d,. ])000$", "1000", text) if percentile else text
    return read_range(re.sub(r"^<", "under ", re.sub(r"^>", "over ", text)).replace(",", "."), percentile)


def find_key(
    heading: str, cells: Sequence[Cell], stated: str | None, choices: ImportOptions, remarks: Remarks
) -> KeyColumn | None:
    """The first column as rolls or ranges, if that is what it holds. `stated` is dice that are named elsewhere."""
    if choices.key == "none":
        return None
    dice = None if choices.key == "by" else as_dice(choices.key) if choices.key else dice_in(heading) or stated
    ranges = _ranges(cells, dice, is_insisted=bool(choices.key))
    if ranges is None:
        return None
    is_rolled = bool(dice or _ROLL_WORDS.search(heading) or re.search(r"(?<!\d)00$", cells[-1].text))
    are_points = all(covered.low == covered.high for covered in ranges)
    counts_up = len(ranges) > 1 and all(b.low == (a.high or 0) + 1 for a, b in pairwise(ranges))
    digits = _digit_dice(dice, ranges) if is_rolled or _NEUTRAL_WORDS.fullmatch(heading) else None
    is_bounded = are_points and not counts_up and not digits and _rises(ranges)
    if is_bounded and (side := choices.bounds or _likely_bounds(heading, cells, ranges, dice, is_rolled, remarks)):
        ranges, are_points = _from_bounds(ranges, side, dice), False
    if not (choices.key or dice or digits or counts_up or not are_points):
        return None
    if choices.key == "by":
        return KeyColumn(None, ranges, has_lookup=True)
    if dice or digits:
        return _rolled(digits or dice or "", ranges, heading, cells, remarks)
    guessed = _dice_for(ranges, any_sides=is_rolled or not heading or heading in "#№")
    if guessed and (is_rolled or is_chance_heading(heading) or _NEUTRAL_WORDS.fullmatch(heading)):
        # Where the dice are only a guess, it can still be looked up by its heading.
        return KeyColumn(guessed, ranges, has_lookup=not is_rolled or ranges[-1].high not in (*_USUAL_SIDES, 18))
    if guessed and not _MEASURES.search(heading):
        what = f"the table is looked up by `{heading}`, though {guessed} would cover it"
        remarks.doubt(what, cells[0].span, f"give `--key {guessed.removeprefix('1')}` to roll on it, or `--key by`")
    elif is_rolled:
        remarks.doubt(
            "no usual dice cover these rolls, so the table is only looked up",
            cells[0].span,
            "name them, as in `--key 2d6`",
        )
    return KeyColumn(None, ranges, has_lookup=True)


def _ranges(cells: Sequence[Cell], dice: str | None, is_insisted: bool) -> list[Range] | None:
    starts_at_nought = bool(re.match(r"00?(?!\d)", cells[0].text)) and len(cells) > 1
    percentile = not starts_at_nought and (
        dice in ("1d100", "1d1000") or (dice is None and cells[-1].text.endswith("00"))
    )
    found = [_read_range(cell.text, percentile) for cell in cells]
    if dice == "1d10" and not starts_at_nought and re.search(r"(?<!\d)0$", cells[-1].text):
        found[-1] = _read_range(cells[-1].text[:-1] + "10", percentile)  # a d10 shows its ten as 0
    ranges = [covered for covered in found if covered]
    if len(ranges) == len(cells):
        return ranges
    has_spans = any(covered.low != covered.high for covered in ranges)
    if is_insisted or (dice and ranges) or (has_spans and len(ranges) * 2 > len(cells)):
        odd = cells[found.index(None)]
        what = f"holds `{odd.text}`" if odd.text else "is empty"
        raise odd.fault(f"{what}, where the other rows have a roll or a range", "correct it, or give `--key none`")
    return None


def _rises(ranges: Sequence[Range]) -> bool:
    lows = [covered.low for covered in ranges if isinstance(covered.low, int)]
    return len(lows) == len(ranges) > 1 and all(a < b for a, b in pairwise(lows))


def _ends(dice: str) -> tuple[int | None, int | None]:
    return ends_of(dice_of(dice), "the table")


def _likely_bounds(
    heading: str, cells: Sequence[Cell], ranges: Sequence[Range], dice: str | None, is_rolled: bool, remarks: Remarks
) -> str | None:
    """For single numbers that rise by jumps. Where most follow one another, a jump is more likely a lost row."""
    first, last = ranges[0].low, ranges[-1].low
    lowest, highest = _ends(dice) if dice else (1, last if last in _USUAL_SIDES else None)
    jumps = sum(b.low != (a.low or 0) + 1 for a, b in pairwise(ranges)) + (first != lowest)
    is_percentage = last == 100 and (is_chance_heading(heading) or not heading)
    if not (is_rolled or is_percentage) or jumps * 2 < len(ranges):
        return None
    if first == lowest and last == highest and len(ranges) > 2:
        hint = "say which with `--bounds upper` or `--bounds lower`"
        raise cells[1].fault(f"holds `{cells[1].text}`, which may be the last roll of its row or the first", hint)
    side = "upper" if last == highest else "lower" if first == lowest and dice else None
    if side:
        what = f"each number is taken for the {'last' if side == 'upper' else 'first'} roll of its row"
        remarks.doubt(what, cells[0].span, f"give `--bounds {side}` if so, or `--key none` if they are no rolls")
    return side


def _from_bounds(points: Sequence[Range], side: str, dice: str | None) -> list[Range]:
    numbers = [int(point.low or 0) for point in points]
    lowest, highest = _ends(dice) if dice else (min(1, numbers[0]), None)
    if side == "upper":
        return [Range(low, high) for low, high in zip([lowest, *(number + 1 for number in numbers)], numbers)]
    return [Range(low, high) for low, high in zip(numbers, [*(number - 1 for number in numbers[1:]), highest])]


def _digit_dice(dice: str | None, ranges: Sequence[Range]) -> str | None:
    """Dice that are read as digits. In the language only `d66` is, so any others are written as a sum."""
    ends = [str(end) for covered in ranges for end in (covered.low, covered.high)]
    top = max(ends)
    faces = {str(face) for face in range(1, int(top[0]) + 1)} if top.isdigit() else set()
    is_digits = len(top) in (2, 3) and top == top[0] * len(top) and min(ends) == "1" * len(top)
    if not is_digits or top[0] not in "468" or dice not in (None, f"1d{top}", f"{len(top)}d{top[0]}"):
        return None
    if not all(len(end) == len(top) and set(end) <= faces for end in ends):
        return None
    return "1d66" if top == "66" else "+".join(f"1d{top[0]}{scale}" for scale in ("*100", "*10", "")[-len(top) :])


def _dice_for(ranges: Sequence[Range], any_sides: bool) -> str | None:
    lows, highs = [covered.low for covered in ranges], [covered.high for covered in ranges]
    if not all(isinstance(end, int) for end in (*lows, *highs)):
        return None
    low, high = min(int(end or 0) for end in lows), max(int(end or 0) for end in highs)
    if low == 1 and (high in _USUAL_SIDES or (any_sides and high <= 1_000_000)):
        return f"1d{high}"
    return _DICE_BY_SPAN.get((low, high))


def _rolled(dice: str, ranges: list[Range], heading: str, cells: Sequence[Cell], remarks: Remarks) -> KeyColumn:
    lowest, highest = _ends(dice)
    if dice in ("1d100", "1d10") and highest and (ranges[0].low, ranges[-1].high) == (0, highest - 1):
        return KeyColumn(f"{dice}-1", ranges, has_lookup=False)
    for covered, cell in zip(ranges, cells):
        is_under = lowest is not None and covered.high is not None and covered.high < lowest
        if is_under or (highest is not None and covered.low is not None and covered.low > highest):
            what = f"{dice.removeprefix('1')} alone never gives `{cell.text}`, so that row needs a modifier"
            remarks.doubt(what, cell.span, "if the dice are wrong, give the right ones with `--key`")
            return KeyColumn(dice, ranges, has_lookup=True)
    if re.search(r"\d\s*[-+]\s*[^\W\ddDкК]", heading):
        remarks.doubt(
            f"of `{heading}`, only the dice are rolled", cells[0].span, "look the table up with the whole total"
        )
        return KeyColumn(dice, ranges, has_lookup=True)
    return KeyColumn(dice, ranges, has_lookup=False)


def evenly(rows: int) -> KeyColumn:
    """For a list that gives no numbers."""
    return KeyColumn(f"1d{rows}", [Range(number, number) for number in range(1, rows + 1)], has_lookup=False)
