"""A roll in words, with every face that was thrown: "3 + 5 + 2 on 2d6+2", or "17 (17, 4 on 2d20 keeping ...)"."""

from __future__ import annotations

import re

from .binding import Binding
from .dice import POOL_PATTERN, Dice, Pool, parts_of
from .phrases import Rolled
from .showing import Values, fill_in, is_number
from .vocabulary import Layout, Said


def said_of_roll(roll: Rolled, values: Values, layout: Layout) -> Said:
    faces, value = [values.value(face) for face in roll.faces], values.value(roll.value)
    dice, bonus = _dice_in_words(roll.dice, values, layout), _bonus_to_faces(roll.dice)
    if not faces:
        return Said(value).noting(dice)
    if bonus is not None and is_number(roll.value):
        terms = " + ".join(faces)
        if bonus:
            terms += f" + {bonus}" if bonus > 0 else f" − {-bonus}"
        return Said(fill_in(values.text(layout.rolled), terms, dice), Binding.SUM if terms == value else Binding.TAIL)
    thrown = fill_in(values.text(layout.rolled), ", ".join(faces), dice)
    if isinstance(roll.value, tuple) and sorted(roll.value) == sorted(roll.faces):
        return Said(thrown, Binding.WORDS)
    return Said(value).noting(thrown)


def _dice_in_words(dice: Dice, values: Values, layout: Layout) -> str:
    def in_words(pool: re.Match[str]) -> str:
        count = "" if pool["count"] == "1" else pool["count"]
        text = f"{count}{values.style.die}{pool['sides']}"
        if pool["explodes"]:
            text = fill_in(values.text(layout.exploding), text)
        if pool["keep"]:
            text = fill_in(values.text(layout.lowest if pool["keep"] == "kl" else layout.highest), text, pool["kept"])
        return text

    return re.sub(POOL_PATTERN, in_words, dice.replace("-", "−").replace("*", "×"))


def _bonus_to_faces(dice: Dice) -> int | None:
    """The whole number that is added to the sum of all the faces, if that is all there is to the roll."""
    bonus = 0
    parts = parts_of(dice)
    if len(parts) > 2 and isinstance(parts[-2], int) and parts[-1] in ("+", "-"):
        bonus, parts = parts[-2] if parts[-1] == "+" else -parts[-2], parts[:-2]
    for part in parts:
        if part != "+" and not (isinstance(part, Pool) and part.keep is None and isinstance(part.sides, int)):
            return None
    return bonus
