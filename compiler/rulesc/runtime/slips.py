"""Words a wrong input for a player: in each language, with labels, and with what may have been meant."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from .errors import Slip
from .reading import row_named
from .showing import Values
from .slots import Catalogue, Entry, Slot, folded
from .text import Text

_MOST_LISTED = 12
_LIKE_ENOUGH = 0.7
_GROUPED = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:[\s,.'][0-9]{3})+")


def worded(catalogue: Catalogue, slip: Slip) -> Text:
    first, *others = catalogue.styles
    texts = {style.lang: _sentence(catalogue, slip, catalogue.values(style)) for style in others}
    return Text(_sentence(catalogue, slip, catalogue.values(first)), **texts)


def _entry_named(catalogue: Catalogue, name: str) -> Entry | None:
    """By its id, or by the name of its class."""
    named = (entry for made, entry in catalogue.by_class.items() if made.__name__ == name)
    return catalogue.entries.get(name) or next(named, None)


def _path(catalogue: Catalogue, where: str) -> tuple[Entry | None, list[Slot]]:
    """The rule that was called, and each input or field on the way to the value."""
    first, *steps = where.split(": ")
    rule = owner = _entry_named(catalogue, first)
    slots: list[Slot] = []
    for step in steps:
        name = step.partition("[")[0]
        if owner is None:
            owner = _entry_named(catalogue, name)
        else:
            slots += [slot for slot in (owner.inputs or owner.outputs).values() if name in (slot.id, slot._python)]
            owner = None
    return rule, slots


def _sentence(catalogue: Catalogue, slip: Slip, words: Values) -> str:
    rule, slots = _path(catalogue, slip.where)
    label = " → ".join(words.text(slot.name) for slot in slots) or slip.where.rpartition(": ")[2]
    shown = words.say("name.quoted", slip.typed) if slip.typed else slip.shown
    if slip.kind == "unknown":
        known = _listed(words.text(name) for _, name in _candidates(catalogue, slip)) or words.say("list.empty")
        sentence = words.say("input.unknown", shown, known)
    elif slip.kind in ("missing", "twice", "too_long"):
        sentence = words.say(f"input.{slip.kind}", label, *map(str, slip.details))
    elif slip.kind in ("too_few", "too_many"):
        sentence = words.say(f"input.{slip.kind}", *map(str, slip.details))
    else:
        if slip.kind == "face":
            label = words.say("input.face", str(slip.details[2]))
        sentence = words.say("input.wrong", label, _wanted(catalogue, slip, words), shown)
    if meant := suggestion(catalogue, slip):
        sentence += " " + words.say("input.suggest", meant)
    return words.say("expression.named", words.text(rule.name), sentence) if rule else sentence


def _wanted(catalogue: Catalogue, slip: Slip, words: Values) -> str:
    if slip.kind in ("row", "map", "record"):
        return words.say(f"input.{slip.kind}", _listed(words.text(name) for _, name in _candidates(catalogue, slip)))
    wanted = words.say("input.int" if slip.kind == "face" else f"input.{slip.kind}")
    low, high = (*slip.details, None, None)[:2]
    if low is not None and high is not None:
        return words.say("input.between", wanted, words.value(low), words.value(high))
    if low is not None:
        return words.say("input.at_least", wanted, words.value(low))
    return wanted if high is None else words.say("input.at_most", wanted, words.value(high))


def _listed(names: Iterable[str]) -> str:
    names = list(names)
    return ", ".join(names if len(names) <= _MOST_LISTED else [*names[:_MOST_LISTED], "…"])


def _candidates(catalogue: Catalogue, slip: Slip) -> list[tuple[str, Text]]:
    """The id and the name of each row, input or field that would have been right."""
    entry = _entry_named(catalogue, slip.details[0])
    if entry is None:
        return []
    if slip.kind in ("row", "map"):
        return [(row.value, row.label) for row in entry.value]
    return [(slot.id, slot.name) for slot in entry.inputs.values()]


def suggestion(catalogue: Catalogue, slip: Slip) -> str | None:
    if not slip.typed:
        return None
    if slip.kind in ("int", "number") and _GROUPED.fullmatch(slip.typed):
        return re.sub(r"[\s,.']", "", slip.typed)
    if slip.kind in ("int", "number", "dice"):
        return _cell_meant(catalogue, slip)
    if slip.kind not in ("row", "unknown"):
        return None
    from difflib import get_close_matches

    meant: dict[str, str] = {}
    for id, name in _candidates(catalogue, slip):
        for spelling in catalogue.spellings(id, name):
            # A plain call takes only ids, so for a name that is spelt right, the id is what was meant.
            meant.setdefault(folded(spelling), id if folded(spelling) == folded(slip.typed) else spelling)
    close = get_close_matches(folded(slip.typed), meant, 1, _LIKE_ENOUGH)
    return meant[close[0]] if close else None


def _cell_meant(catalogue: Catalogue, slip: Slip) -> str | None:
    """A row was named where a number belongs. A column that is called like the input is the likeliest."""
    _, slots = _path(catalogue, slip.where)
    kinds = ("dice",) if slip.kind == "dice" else ("int", "number")
    found: list[tuple[Any, ...]] = []
    for entry in catalogue.entries.values():
        if entry.kind == "table" and not entry.is_two_way and (row := row_named(catalogue, entry.value, slip.typed)):
            columns = [column for column in entry.outputs.values() if column.type in kinds]
            for column in columns if row.value.isidentifier() else ():
                is_alike = bool(slots) and (column.id == slots[-1].id or slots[-1].name in (column.name, entry.name))
                if is_alike or len(columns) == 1:
                    found.append((not is_alike, f"{entry.id}.{row.value}.{column.id}"))
    return str(min(found, key=lambda pair: pair[0])[1]) if found else None
