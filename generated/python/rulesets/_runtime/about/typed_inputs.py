"""Inputs as a player types them: ids, or names in any of the game's languages."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from ..errors import Aside, InputError, InputFault, InputPath, spelt
from ..inputs import (
    as_bool,
    as_dice,
    as_int,
    as_list,
    as_map,
    as_number,
    as_record,
    as_row,
    as_text,
)
from ..limits import MOST_DIGITS
from ..numbers import ratio
from ..typed_text import NO, YES, folded, items_in, pairs_in, unquoted
from .catalogue import Catalogue, Entry, Kind, Slot

_NUMBER = re.compile(r"[-+]?(?:[0-9]+/0*[1-9][0-9]*|[0-9]+(?:\.[0-9]+)?|\.[0-9]+|[0-9](?:\.[0-9]+)?e[-+][0-9]{2})")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}")
# No list has an item such as `000`.
SPLIT_THOUSANDS = re.compile(r"[0-9],0[0-9]{2}(?![0-9])")
_NUMBER_SIGNS = str.maketrans("−–—,", "---.")


def slot_named(catalogue: Catalogue, slots: Iterable[Slot], name: str) -> Slot | None:
    """An id wins over a name. A name that two share is neither's."""
    slots = list(slots)
    found = [slot for slot in slots if name in (slot.id, slot._python)] or [
        slot for slot in slots if folded(name) in map(folded, catalogue.spellings(slot.id, slot.name))
    ]
    return found[0] if len(found) == 1 else None


def row_named(catalogue: Catalogue, table: Any, name: str) -> Any:
    if name in table._value2member_map_:
        return table(name)
    found = [row for row in table if folded(name) in map(folded, catalogue.spellings(row.value, row.label))]
    return found[0] if len(found) == 1 else None


def unknown_input(entry: Entry, name: str, where: InputPath) -> InputError:
    fault = InputFault("unknown", where, repr(name), str(name), (entry.id,))
    return InputError.of(f"{spelt(where)} has no input {name!r}; it has {', '.join(entry.inputs) or 'none'}", fault)


class Reader:
    """Text that cannot be read is passed on as it is, so that the usual check refuses it with the usual message.

    Unless the values are `typed` by a player, they are taken just as a plain call takes them.
    """

    def __init__(self, catalogue: Catalogue, is_typed: bool = True, has_limits: bool = True) -> None:
        self._has_limits = has_limits
        self._is_typed = is_typed
        self._catalogue = catalogue

    def inputs(self, entry: Entry, given: Mapping[str, object], where: InputPath, *record: Aside) -> dict[str, Any]:
        """By their ids. A `record` is named between `where` and its field."""
        values = {}
        for name, value in given.items():
            slot = slot_named(self._catalogue, entry.inputs.values(), str(name))
            if slot is None:
                raise unknown_input(entry, name, where)
            place = (*where, *record, slot.id)
            if slot.id in values:
                raise InputError.of(f"{spelt(place)} is given twice", InputFault("twice", place))
            values[slot.id] = self._value(value, place, slot, slot._kind)
        return values

    def _value(self, value: Any, where: InputPath, slot: Slot, kind: Kind) -> Any:
        catalogue = self._catalogue
        if type(value) is str and self._is_typed:
            value = self._typed(value.strip(), kind)
        if value is None and kind.optional:
            return None

        def inner(item: object, place: InputPath) -> Any:
            return self._value(item, place, slot, kind.inner)

        low, high = slot._limits if self._has_limits else (None, None)
        match kind.name:
            case "int":
                return as_int(value, where, None if low is None else -(-low // 1), None if high is None else high // 1)
            case "number":
                return as_number(value, where, low, high)
            case "bool":
                return as_bool(value, where)
            case "text":
                return as_text(value, where, catalogue.languages[0])
            case "dice":
                return as_dice(value, where)
            case "row":
                return as_row(value, where, catalogue.class_of(kind))
            case "list":
                return as_list(value, where, inner)
            case "map":
                table = catalogue.class_of(kind)
                if isinstance(value, Mapping) and self._is_typed:
                    value = {row_named(catalogue, table, str(key)) or key: part for key, part in value.items()}
                return as_map(value, where, table, inner)
        entry = catalogue.entries[kind.rule]
        if isinstance(value, Mapping) and entry.kind == "record" and self._is_typed:
            fields = self.inputs(entry, value, where, Aside(f": {entry.id}"))
            value = {entry.inputs[name]._python: part for name, part in fields.items()}
        return as_record(value, where, catalogue.class_of(kind))

    def _typed(self, text: str, kind: Kind) -> object:
        styles, word = self._catalogue.styles, folded(unquoted(text))
        if kind.name == "row" and (row := row_named(self._catalogue, self._catalogue.class_of(kind), unquoted(text))):
            return row
        if kind.optional and folded(text) in ("none", "null", *(folded(style.none) for style in styles)):
            return None
        if kind.name == "text":
            by_language = pairs_in(text) if text.startswith("{") else None
            if by_language and by_language.keys() <= set(self._catalogue.languages):
                return {language: unquoted(part) for language, part in by_language.items()}
            return unquoted(text)
        if (known := self._at_path(text)) is not None:
            return known
        if kind.name == "list" and kind.inner.name in ("int", "number") and SPLIT_THOUSANDS.search(text):
            return text
        if kind.name == "list":
            return items_in(text, "[]")
        if kind.name in ("map", "record"):
            return text if (pairs := pairs_in(text)) is None else pairs
        if kind.name == "bool" and word in (*YES, *(folded(style.yes) for style in styles)):
            return True
        if kind.name == "bool" and word in (*NO, *(folded(style.no) for style in styles)):
            return False
        figures = unquoted(text).translate(_NUMBER_SIGNS)
        # One reader's thousand is another's fraction.
        if _THOUSANDS.fullmatch(figures) and ("," in text or kind.name == "int"):
            return unquoted(text)
        if kind.name in ("int", "number") and len(figures) <= MOST_DIGITS and _NUMBER.fullmatch(figures):
            number = ratio(*Fraction(figures).as_integer_ratio())
            return number if kind.name == "number" or isinstance(number, int) else text
        return unquoted(text)

    def _at_path(self, path: str) -> object:
        """A constant, a row as `Size.large`, or a cell as `Size.large.reach`."""
        first, *steps = path.split(".")
        entry = self._catalogue.entries.get(first)
        if entry is None or entry.kind not in ("constant", "table") or entry.is_two_way:
            return None
        value = entry.value
        if entry.kind == "table":
            value = row_named(self._catalogue, value, steps.pop(0)) if steps else None
        for step in steps:
            owner = self._catalogue.by_class.get(type(value))
            slot = owner and slot_named(self._catalogue, owner.outputs.values(), step)
            value = getattr(value, slot._python) if slot else None
        return value
