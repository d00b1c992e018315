"""A roll in words, with every face that was thrown: "3 + 5 + 2 on 2d6+2", or "17, 4 on 2d20 keeping the highest 1"."""

from __future__ import annotations

from collections.abc import Sequence

from ..answers import Replay
from ..dice import Dice, parts_of
from ..format.formatter import Formatter
from ..pool import Pool


def roll_in_words(dice: Dice, faces: Sequence[int], value: object, values: Formatter) -> tuple[str, str]:
    """The words, and whether they make the value "evident", are a "sum" that gives it, or are only "faces"."""
    thrown, bonus, name = _faces_in_words(dice, faces, values), _bonus_to_faces(dice), values.dice(dice, "told")
    if not faces:
        return name, "faces"
    if bonus is None or isinstance(value, tuple):
        is_evident = isinstance(value, tuple) and sorted(value) == sorted(faces)
        return values.say("told.rolled", ", ".join(thrown), name), "evident" if is_evident else "faces"
    terms = " + ".join(thrown)
    if bonus:
        terms += f" + {bonus}" if bonus > 0 else f" − {-bonus}"
    return values.say("told.rolled", terms, name), "evident" if terms == values.value(value) else "sum"


def _faces_in_words(dice: Dice, faces: Sequence[int], values: Formatter) -> list[str]:
    """A face that did not stand leads to what took its place: "1→4"."""
    pools = [part for part in parts_of(dice) if isinstance(part, Pool)]
    if not any(pool.reroll or pool.least is not None or pool.most is not None for pool in pools):
        return [values.value(face) for face in faces]
    replay, found = Replay(faces, ("", "")), []
    for pool in pools:
        for counts_as, standing, discarded in replay.throw(pool):
            stages = [*map(values.value, discarded), "+".join(map(values.value, standing))]
            if counts_as != sum(standing):
                stages.append(values.value(counts_as))
            found.append(f"({'→'.join(stages)})" if len(stages) > 1 else stages[0])
    return found


def _bonus_to_faces(dice: Dice) -> int | None:
    """The whole number that is added to the sum of all the faces, if that is all there is to the roll."""
    bonus = 0
    parts = parts_of(dice)
    if len(parts) > 2 and isinstance(parts[-2], int) and parts[-1] in ("+", "-"):
        bonus, parts = parts[-2] if parts[-1] == "+" else -parts[-2], parts[:-2]
    for part in parts:
        if part != "+" and not (isinstance(part, Pool) and part.keeps_all and isinstance(part.sides, int)):
            return None
    return bonus
