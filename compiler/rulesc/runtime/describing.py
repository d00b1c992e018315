"""Results and rows as the labelled lines that `rulesc run` prints."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .dice import Dice
from .rows import Row
from .showing import (
    DICE_WORDS,
    FACE_WORDS,
    Style,
    Values,
    fill_in,
    is_number,
    show_dice,
)
from .slots import Catalogue, Entry, Slot
from .values import Record


class Describer:
    def __init__(self, catalogue: Catalogue, style: Style) -> None:
        self._catalogue = catalogue
        self._style = style
        self._values = Values(style, {})
        self.text = self._values.text

    def say(self, key: str, *parts: str) -> str:
        return fill_in(self.text(self._catalogue.words[key]), *parts)

    def lines(self, entry: Entry, result: Any) -> list[str]:
        if entry.kind == "guidance":
            return self.text(entry.text).splitlines()
        if entry.kind == "table" and not entry.cells:
            return [f"{self.text(entry.name)}: {self.text(result.label)}", *self.cells(result)]
        parts = (
            self._parts(result) if isinstance(result, Record) else [(slot, result) for slot in entry.outputs.values()]
        )
        lines = []
        for slot, value in parts:
            if slot._kind.name == "list" and slot._kind.inner.name in ("text", "record") and value:
                lines += [f"{self.text(slot.name)}:", *(f"  - {self.value(item)}" for item in value)]
            else:
                lines.append(self._labelled(slot, value))
        return lines

    def cells(self, row: Row) -> list[str]:
        lines = [self._labelled(slot, value) for slot, value in self._parts(row) if not slot._label.is_hidden]
        return lines + self.text(row.text).splitlines()

    def _parts(self, whole: object) -> list[tuple[Any, ...]]:
        return [(slot, getattr(whole, slot._python)) for slot in self._catalogue.by_class[type(whole)].outputs.values()]

    def _labelled(self, slot: Slot, value: object) -> str:
        return self.say("expression.named", self.text(slot.name), self.value(value, slot))

    def stated(self, slot: Slot, value: object) -> str:
        """As in a sentence: "Might 3", "Load: Light", "Success"."""
        if value is True:
            return self.text(slot.name)
        if value is False and slot._label.negative:
            return self.text(slot._label.negative)
        if isinstance(value, Record | Dice) or is_number(value):
            return f"{self.text(slot.name)} {self.value(value, slot)}"
        return self._labelled(slot, value)

    def value(self, value: object, slot: Slot | None = None) -> str:
        if isinstance(value, Row):
            return self._row(value)
        if isinstance(value, Dice):
            keys = {name: f"dice.{name}" for name in DICE_WORDS} | {
                name: f"face.{name}" for name in FACE_WORDS.values()
            }
            words = {name: self.text(self._catalogue.words[key]) for name, key in keys.items()}
            return show_dice(value, self._style, words)
        if isinstance(value, Record):
            parts = self._parts(value)
            shown = [(field, part) for field, part in parts if field.required or field.default != part] or parts
            return f"({'; '.join(self.stated(*pair) for pair in shown)})"
        if isinstance(value, Mapping):
            entries = (f"{self.text(row.label)} {self.value(part, slot)}" for row, part in value.items())
            return ", ".join(entries) or self.say("list.empty")
        if isinstance(value, tuple):
            items = [self.value(item, slot) for item in value]
            return ("; " if any("," in item for item in items) else ", ").join(items) or self.say("list.empty")
        return self._values.value(value, slot._label if slot else None)

    def _row(self, row: Row) -> str:
        """One that goes by its range is known by its cells."""
        name = self.text(row.label)
        if row.value.isidentifier() or any(map(str.isalpha, name)):
            return name
        cells = [self.stated(slot, value) for slot, value in self._parts(row) if not slot._label.is_hidden]
        return f"{name} ({'; '.join(cells)})" if cells else name
