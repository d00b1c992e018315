"""The phrases that generated code makes through a function, since what they are depends on their parts."""

from __future__ import annotations

import operator
from functools import reduce

from .phrases import (
    LARGEST_INLINED,
    Changed,
    Figure,
    Found,
    Listed,
    Phrase,
    Picked,
    Remarked,
    Words,
    facts_in,
    remarks_on,
    unsaid_in,
)
from .showing import is_number
from .text import Text


def because(phrase: Phrase, condition: Phrase) -> Phrase:
    return Remarked(phrase, facts_in(condition), unsaid_in(condition))


def limited(words: Words) -> Phrase:
    """A limit or a rounding, which is left unsaid if it changed nothing."""
    first, *limits = words.printed
    return Remarked(first, unsaid=limits) if first.value == words.value else words


def unsaid(value: object, *phrases: Phrase) -> Phrase:
    """A fact that is not worth stating, though what it is about may be."""
    return Remarked(Found(value), unsaid=phrases)


def picked(value: object, whole: Phrase, key: Phrase) -> Phrase:
    core, remarks = whole.core, remarks_on(whole)
    if not isinstance(core, Changed):
        return Picked(value, core, key, remarks)
    if key.value in core.entries:
        return Remarked(core.entries[key.value], unsaid=[key, *remarks])
    return Picked(value, core.first, key, remarks)


def joined_lists(value: object, *lists: Phrase) -> Phrase:
    """Sentences, such as problems, are not recited again each time that more are added."""
    if isinstance(value, tuple) and all(isinstance(item, Text) for item in value):
        return Figure(value, None, *lists)
    items: list[Phrase] = []
    for part in lists:
        if isinstance(part.core, Listed):
            items += part.core.printed
        elif part.value:
            items.append(part.core)
    behind = [phrase for part in lists if isinstance(part.core, Listed) for phrase in part.core.behind]
    remarks = [remark for part in lists for remark in (remarks_on(part) if part.value else [part])]
    return Remarked(Listed(value, items, *behind), unsaid=remarks)


def summed(words: Words) -> Phrase:
    """The sum of a list is written out term by term, where its items have phrases of their own."""
    whole = words.printed[0]
    items = whole.core.printed
    if not isinstance(whole.core, Listed) or not all(is_number(item.value) for item in items):
        return words
    if len(items) > LARGEST_INLINED:
        return words
    total = reduce(operator.add, items, Figure(0))
    return Remarked(total, unsaid=[*whole.core.behind, *remarks_on(whole)])
