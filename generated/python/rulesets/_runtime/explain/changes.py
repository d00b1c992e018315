"""What differs between two values of one place, as in "Kira: Health 5 → 3, Burdens + Wounded"."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import Any, TypeAlias

from ..format.formatter import Label, is_number
from ..rows import Row
from ..text import Text
from ..values import Record, without
from .phrases import Phrases, noted

# Whose it is, from the outermost record inwards, and what has changed.
_Change: TypeAlias = tuple[tuple[str, ...], str]


def changes_in_words(words: Phrases, name: str, label: Label, before: object, after: object) -> str:
    """`name` is what the place is called."""
    texts = []
    for owners, changes in groupby(_changes(words, (), name, label, before, after), lambda change: change[0]):
        text = ", ".join(text for _, text in changes)
        for owner in reversed(owners):
            text = words.values.named(owner, text)
        texts.append(text)
    return "; ".join(texts)


def _changes(words: Phrases, owners: tuple[str, ...], name: str, label: Label, old: Any, new: Any) -> Iterator[_Change]:
    values = words.values
    if old == new:
        return
    if isinstance(old, Record) and isinstance(new, Record):
        owners = (*owners, words.title(old) or name)
        for (field, was), (_, now) in zip(values.parts(old), values.parts(new)):
            if not field.is_hidden:
                yield from _changes(words, owners, values.text(field.name), field, was, now)
    elif isinstance(old, dict) and isinstance(new, dict):
        for key in sorted({*old, *new}, key=lambda row: row._position):
            was, now = old.get(key), new.get(key)
            nothing = 0 if is_number(was) or is_number(now) else () if tuple in (type(was), type(now)) else None
            yield from _changes(
                words, owners, noted(name, words.figure(key)), label, old.get(key, nothing), new.get(key, nothing)
            )
    elif isinstance(old, tuple) and isinstance(new, tuple):
        yield from _changes_in_list(words, owners, name, label, old, new)
    else:
        text = values.say("told.changed", words.figure(old, label), words.figure(new, label))
        yield owners, f"{name} {text}" if is_number(old) else values.named(name, text)


def _changes_in_list(
    words: Phrases, owners: tuple[str, ...], name: str, label: Label, old: tuple[Any, ...], new: tuple[Any, ...]
) -> Iterator[_Change]:
    """Records are matched by their names if each has its own, rows and texts by their values, and all else by place."""
    values = words.values
    before, after = ({words.title(item): item for item in items if words.title(item)} for items in (old, new))
    if (len(before), len(after)) == (len(old), len(new)):
        for title in (title for title in before if title in after):
            yield from _changes(words, owners, name, label, before[title], after[title])
        come = tuple(item for title, item in after.items() if title not in before)
        gone = tuple(item for title, item in before.items() if title not in after)
        is_reordered = list(before) != list(after)
    else:
        come, gone, is_reordered = without(new, old), without(old, new), True
        if come and len(old) == len(new) and not isinstance(come[0], Row | Text):
            for place, (was, now) in enumerate(zip(old, new), 1):
                yield from _changes(
                    words, owners, noted(name, values.say("told.position", str(place))), label, was, now
                )
            return
    if come or gone:
        signed = [f"{sign} {words.figure(item, label)}" for sign, items in (("+", come), ("−", gone)) for item in items]
        yield owners, f"{name} {values.listed(signed)}"
    elif is_reordered:
        yield owners, values.named(name, values.say("told.changed", words.figure(old, label), words.figure(new, label)))
