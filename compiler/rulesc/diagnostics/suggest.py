"""Guessing what the editor meant."""

import unicodedata
from collections.abc import Iterable
from itertools import islice

# Cyrillic and Greek letters, and the Latin ones that they cannot be told from.
_LOOKALIKES = str.maketrans("авекмнорстухіјѕαοριυνκ", "abekmhopctyxijsaopiuvk")
_MOST_LISTED = 12
_MOST_COMPARED = 5_000


def _skeleton(word: str) -> str:
    return word.casefold().translate(_LOOKALIKES).replace("-", "_").replace(" ", "_")


def closest(word: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_skeleton: dict[str, str] = {}
    for choice in islice(choices, _MOST_COMPARED):
        by_skeleton.setdefault(_skeleton(choice), choice)
    wanted = _skeleton(word[:100])
    if wanted in by_skeleton:
        return by_skeleton[wanted]
    swapped = [known for known in by_skeleton if len(known) == len(wanted) and sorted(known) == sorted(wanted)]
    matches = swapped or get_close_matches(wanted, by_skeleton, 1, 0.7)
    return by_skeleton[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str], what: str | None = None) -> str | None:
    """A suggestion, or else a list of the choices, introduced by `what`."""
    choices = [choice for choice in choices if choice != word and (" " not in choice or " " in word)]
    match = closest(word, choices)
    if match is None:
        return f"{what} {listing(choices)}" if what and choices else None
    if len(match) == len(word) and _skeleton(match) == _skeleton(word):
        for typed, meant in zip(word, match):
            if typed.isalpha() and typed.casefold() != meant.casefold():
                script = unicodedata.name(typed, "odd").split()[0].title()
                return f"did you mean `{match}`? The `{typed}` here is a {script} letter that only looks the same"
    return f"did you mean `{match}`?"


def listing(words: Iterable[str], last: str = "and") -> str:
    quoted = [f"`{word}`" for word in words]
    if len(quoted) > _MOST_LISTED:
        return f"{', '.join(quoted[:_MOST_LISTED])} {last} {len(quoted) - _MOST_LISTED} more"
    return f"{', '.join(quoted[:-1])} {last} {quoted[-1]}" if len(quoted) > 1 else "".join(quoted)
