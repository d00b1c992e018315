"""Guessing what the editor meant."""

import unicodedata
from collections.abc import Iterable
from itertools import islice

# Cyrillic and Greek letters, and the Latin ones that they cannot be told from.
_LOOKALIKES = str.maketrans("авекмнорстухіјѕαοριυνκ", "abekmhopctyxijsaopiuvk")
_MOST_LISTED = 12
_MOST_COMPARED = 5_000


def _normalised(word: str) -> str:
    """The same for words that differ only in case, in separators, or in letters that look alike."""
    return word.casefold().translate(_LOOKALIKES).replace("-", "_").replace(" ", "_")


def closest(word: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_normal_form: dict[str, str] = {}
    for choice in islice(choices, _MOST_COMPARED):
        by_normal_form.setdefault(_normalised(choice), choice)
    wanted = _normalised(word[:100])
    if wanted in by_normal_form:
        return by_normal_form[wanted]
    anagrams = [known for known in by_normal_form if len(known) == len(wanted) and sorted(known) == sorted(wanted)]
    matches = anagrams or get_close_matches(wanted, by_normal_form, 1, 0.7)
    return by_normal_form[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str], what: str | None = None) -> str | None:
    """A suggestion, or else a list of the choices, introduced by `what`."""
    choices = [choice for choice in choices if choice != word and (" " not in choice or " " in word)]
    match = closest(word, choices)
    if match is None:
        return f"{what} {listing(choices)}" if what and choices else None
    if len(match) == len(word) and _normalised(match) == _normalised(word):
        for typed, meant in zip(word, match):
            if typed.isalpha() and typed.casefold() != meant.casefold():
                script = unicodedata.name(typed, "odd").split()[0].title()
                return f"did you mean `{match}`? The `{typed}` here is a {script} letter that only looks the same"
    return f"did you mean `{match}`?"


def listing(words: Iterable[str], last: str = "and") -> str:
    quoted = [f"`{word}`" for word in words]
    if len(quoted) > _MOST_LISTED:
        return f"{', '.join(quoted[:_MOST_LISTED])} {last} {len(quoted) - _MOST_LISTED} more"
    if len(quoted) > 1:
        return f"{', '.join(quoted[:-1])} {last} {quoted[-1]}"
    return "".join(quoted)
