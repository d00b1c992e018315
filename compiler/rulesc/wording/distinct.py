"""Telling apart things that the editor has given one name."""

from __future__ import annotations

import unicodedata
from collections import Counter

from ..model.values import humanised


def script_of(text: str) -> str:
    letter = next((letter for letter in text if letter.isalpha()), "a")
    return unicodedata.name(letter, "").partition(" ")[0]


def told_apart(labels: dict[str, str]) -> dict[str, str]:
    """Labels by id. Those that are alike each gain their id or, if that is in another script, a number."""
    times = Counter(label.casefold() for label in labels.values())
    taken = {label for label, count in times.items() if count == 1}
    found = {}
    for name, label in labels.items():
        if times[label.casefold()] > 1:
            is_readable = script_of(name) == script_of(label) and humanised(name).casefold() != label.casefold()
            label = unused(f"{label} ({humanised(name)})" if is_readable else label, taken)
            taken.add(label.casefold())
        found[name] = label
    return found


def unused(label: str, taken: set[str]) -> str:
    found, number = label, 1
    while found.casefold() in taken:
        number += 1
        found = f"{label} №{number}" if script_of(label) == "CYRILLIC" else f"{label} #{number}"
    return found
