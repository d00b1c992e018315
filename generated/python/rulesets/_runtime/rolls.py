"""A roll in words, with every face that was thrown: "3 + 5 + 2 on 2d6+2", or "17 (17, 4 on 2d20 keeping ...)"."""

from __future__ import annotations

from collections.abc import Sequence

from .binding import Binding
from .dice import Dice, parts_of
from .phrases import Note, Phrase, Rolled, places_around
from .pool import Pool
from .rolling import Replay
from .rows import Row
from .showing import Values, fill_in, is_number, show_dice
from .text import Text
from .vocabulary import Layout, Said


def said_of_roll(roll: Rolled, values: Values, layout: Layout) -> Said:
    assert roll.dice
    faces, value = _faces_in_words(roll.dice, roll.faces, values), values.value(roll.value)
    words = {name: values.text(text) for name, text in layout.dice.items()}
    dice, bonus = show_dice(roll.dice, values.style, words), _bonus_to_faces(roll.dice)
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


def _faces_in_words(dice: Dice, faces: Sequence[int], values: Values) -> list[str]:
    """A face that did not stand leads to what took its place: "1→4"."""
    pools = [part for part in parts_of(dice) if isinstance(part, Pool)]
    if not any(pool.reroll or pool.least is not None or pool.most is not None for pool in pools):
        return [values.value(face) for face in faces]
    replay, found = Replay(faces, ""), []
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


def purpose_of(note: Note) -> Text | None:
    """What a roll was for: the name that tells its call or round from others, else the rule called, else its label."""
    places = places_around(note.at.place)
    for place in reversed(places):
        if isinstance(place.title, Phrase) and isinstance(place.title.value, Row):
            return place.title.value.label
        if isinstance(place.title, Text) and place.is_one_of_alike:
            return place.title
    calls = [place.title for place in places if isinstance(place.title, Text)]
    if calls:
        return calls[0]
    return note.label.name if note.label else None
