"""The runtime's formatter, taught the model's form of rows, records and text."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from ..model.rules import Ruleset, Slot
from ..model.types import record_of
from ..model.units import Unit
from ..model.values import RecordValue, RowValue, Wording
from ..runtime.format.formatter import Formatter, Label
from ..runtime.format.scalars import Style
from ..runtime.numbers import Exact
from ..runtime.text import Text
from ..syntax.numbers import TypedFraction
from .locale import Locale
from .words import HOLE, Piece, template

_HOLES = [[Piece(f"{{{number}}}", HOLE)] for number in range(3)]


class ModelFormatter(Formatter):
    """The names are in this language. A fraction prints `as_typed`, or else as generated code prints it."""

    def __init__(
        self,
        ruleset: Ruleset,
        locale: Locale,
        style: Style,
        name_of_row: Callable[[RowValue], str],
        name_of_slot: Callable[[Slot], str],
        as_typed: bool,
    ) -> None:
        self.template = cache(lambda key: template(locale.say(key, *_HOLES)))
        super().__init__(style, lambda kind: {}, self.template)
        self._ruleset = ruleset
        self._name_of_row = name_of_row
        self._name_of_slot = name_of_slot
        self._as_typed = as_typed

    def _text(self, wording: Wording | None) -> Text | None:
        return Text(wording.get(self.style.lang) or wording.first) if wording else None

    def label(self, slot: Slot, name: str = "") -> Label:
        usual = slot.default.value if slot.default else None
        details = self.unit_label(slot.unit)._replace(
            signed=slot.signed, negative=self._text(slot.negative), is_track=slot.track
        )
        name = name or self._name_of_slot(slot)
        return details._replace(name=Text(name), usual=usual, has_usual=bool(slot.default), is_hidden=slot.hidden)

    def unit_label(self, unit: Wording | None) -> Label:
        return Label(Text(""), self._text(unit), unit_id=unit.id if isinstance(unit, Unit) else "")

    def value(self, value: object, label: Label | None = None) -> str:
        if isinstance(value, Wording):
            return self.text(self._text(value))
        if isinstance(value, RecordValue):
            slots = self._ruleset.parts_of(record_of(value.record))
            fields = [(self.label(slot), value.fields[slot.id]) for slot in slots if slot.id in value.fields]
            return self.record(fields, self._ruleset.is_character(record_of(value.record)))
        if not isinstance(value, RowValue):
            return super().value(value, label)
        row, name = self._ruleset.row(value), self.row_name(value)
        if row.name or row.has_id:
            return name
        columns = self._ruleset.table(value.table).columns
        return self.row(
            name, [(self.label(slot), row.cells[slot.id].value) for slot in columns if slot.id in row.cells]
        )

    def number(self, value: Exact, signed: bool = False) -> str:
        if isinstance(value, TypedFraction) and self._as_typed:
            return f"{super().number(value.top, signed)}/{value.bottom}"
        return super().number(value, signed)

    def row_name(self, row: Any) -> str:
        return self._name_of_row(row)

    def is_record(self, value: object) -> bool:
        return isinstance(value, RecordValue)

    def is_text(self, value: object) -> bool:
        return isinstance(value, Wording)
