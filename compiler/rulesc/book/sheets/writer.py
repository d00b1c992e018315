"""Chooses a part of the sheet for each field of a record, and where it goes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import cast

from ...model.expressions import Call, Field, Variable
from ...model.rules import Record, Slot, Table
from ...model.types import Type, row_of
from ...model.values import RecordValue, RowValue, Value, is_list, is_map
from ...wording.voice import Voice
from ...wording.words import plain
from .cells import Cells, Held, WorkedOut
from .parts import Cell, Group, Panel, Part, Roster, Ruled, Space, Ticks, Track

# The most rows of a table: to pick one by a tick, to tick any, to have a large box each, and to be listed at all.
_MOST_PICKED, _MOST_TICKED, _MOST_SCORES, _MOST_LISTED = 6, 24, 12, 120
# A list of records with more fields than this has a frame for each, and not a line.
_MOST_COLUMNS = 9
_MOST_FIGURES_COPIED = 5
_SPARE_ROWS, _SPARE_WHEN_FILLED = 3, 1
# In characters.
_LONG_FORMULA = 70
# From the top of the sheet down.
_TIERS = ("head", "scores", "tracks", "rosters", "fields", "ticks", "groups", "tables")


def _is_line(cell: Cell) -> bool:
    """Whether it is written on a line, and not in a box."""
    return isinstance(cell, Space) and not cell.is_figure


class SheetWriter:
    def __init__(self, voice: Voice, worked_out: WorkedOut) -> None:
        self._voice = voice
        self._cells = Cells(voice)
        self._worked_out = worked_out
        # The records that are being laid out, one inside another.
        self._open: list[str] = []

    def tiers(self, record: Record, held: Held) -> list[list[Part]]:
        self._open.append(record.id)
        # These stand beside their tracks.
        tracks = [slot.id for slot in record.fields if slot.type.kind == "int" and not slot.hidden]
        limits = {name for track in tracks for name in _fields_as_limits(record, track).values()}
        fields = [slot for slot in record.fields if not slot.hidden and slot.id not in limits]
        opening = list(takewhile(lambda slot: slot.type.kind in ("text", "row", "bool"), fields))
        tiers: dict[str, list[Part]] = {name: [] for name in _TIERS}
        head: list[Space | Ticks] = []
        loose: list[Space | Ticks] = []
        maps: dict[str, list[tuple[Slot, Held]]] = {}
        for slot in fields:
            own, kind = self._field(held, slot), slot.type
            if kind.kind == "map" and kind.inner.is_numeric and _MOST_SCORES < len(self._listed(kind)):
                maps.setdefault(kind.name, []).append((slot, own))
            elif kind.item or self._record(kind):
                tier, parts = self._compound(slot, own)
                # Figures that follow a track, such as armour after hit points, stay beside it.
                tiers["tracks" if tier == "scores" and tiers["tracks"] else tier] += parts
            elif isinstance(cell := self._cell(record, slot, held, is_in_line=False), Track):
                tiers["tracks"].append(cell)
            elif slot in opening or slot.id == "name" or (isinstance(cell, Space) and kind.kind == "row"):
                head.append(cell)
            elif isinstance(cell, Ticks) and cell.is_single:
                tiers["ticks"].append(cell)
            elif isinstance(cell, Space) and not cell.is_figure:
                tiers["tables"].append(self._ruled(slot, [Space("", is_figure=False)], _rows_of_text(cell)))
            else:
                loose.append(cell)
        derived = [cell for name, cell in self._derived(record, held).items() if name not in limits]
        # Like goes with like, so that the lines of each panel are even.
        loose.sort(key=lambda cell: isinstance(cell, Ticks))
        derived.sort(key=lambda cell: (_is_line(cell), len(plain(cell.formula or [])) // _LONG_FORMULA))
        tiers["ticks"].sort(key=lambda part: isinstance(part, Ticks) and len(part.marks) <= _MOST_PICKED)
        tiers["head"] += [Panel("", "head", head)] if head else []
        tiers["fields"] += [Panel(self._voice.locale["sheet.details"], "fields", loose)] if loose else []
        tiers["fields"] += [Panel(self._voice.locale["sheet.derived"], "derived", derived)] if derived else []
        tiers["rosters"] += map(self._roster, maps.values())
        self._open.pop()
        return [parts for parts in tiers.values() if parts]

    def _field(self, owner: Held, slot: Slot) -> Held:
        if isinstance(owner.value, RecordValue) and slot.id in owner.value.fields:
            return owner.part(owner.value.fields[slot.id])
        return Held(slot.default.value, True) if slot.default and owner.is_default else owner.part(None)

    def _worked(self, owner: Held) -> Mapping[str, Value]:
        is_filled = isinstance(owner.value, RecordValue) and not owner.is_default
        return self._worked_out.get(cast("RecordValue", owner.value), {}) if is_filled else {}

    def _derived(self, record: Record, held: Held) -> dict[str, Space | Ticks]:
        worked = self._worked(held)
        shown = ((name, formula) for name, formula in record.derived.items() if not formula.outputs[0].hidden)
        return {name: self._cells.derived(formula, worked.get(name)) for name, formula in shown}

    def _record(self, kind: Type) -> Record | None:
        """One whose fields can be laid out here."""
        rule = self._voice.ruleset.rules.get(kind.name) if kind.kind == "record" else None
        return rule if isinstance(rule, Record) and not rule.header.hidden and rule.id not in self._open else None

    def _listed(self, kind: Type, most: int = _MOST_LISTED) -> list[RowValue]:
        rows = self._cells.rows_of(kind)
        return rows if len(rows) <= most else []

    def _cell(self, record: Record, slot: Slot, owner: Held, is_in_line: bool) -> Cell:
        held = self._field(owner, slot)
        if slot.track and slot.type.kind == "int":
            named = _fields_as_limits(record, slot.id)
            limits = {end: None if is_in_line else self._limit(record, name, owner) for end, name in named.items()}
            return self._cells.track(record, slot, held, self._worked(owner), limits)
        if slot.type.kind == "row" and not is_in_line and (rows := self._listed(slot.type, _MOST_PICKED)):
            return self._cells.ticks(slot, rows, held)
        return self._plain(slot, held)

    def _limit(self, record: Record, name: str, owner: Held) -> Space:
        if formula := record.derived.get(name):
            space = self._cells.space(formula.outputs[0], Held(self._worked(owner).get(name)))
            return space._replace(formula=self._cells.formula(formula))
        slot = next(slot for slot in record.fields if slot.id == name)
        return self._cells.space(slot, self._field(owner, slot))

    def _plain(self, slot: Slot, held: Held) -> Space | Ticks:
        return self._cells.tick(slot, held) if slot.type.kind == "bool" else self._cells.space(slot, held)

    def _compound(self, slot: Slot, held: Held) -> tuple[str, list[Part]]:
        """Its parts, and their tier."""
        label, kind = self._cells.label(slot), slot.type
        if record := self._record(kind):
            return "groups", [Group(label, self.tiers(record, held))]
        if kind.kind == "map":
            return self._map(slot, held)
        item = slot._replace(type=kind.inner, default=None)
        items = [held.part(each) for each in held.value] if is_list(held.value) else []
        if slot.distinct and kind.inner.kind == "row" and (rows := self._listed(kind.inner, _MOST_TICKED)):
            return "ticks", [self._cells.ticks(slot, rows, held)]
        if (record := self._record(kind.inner)) and not self._fits_a_line(record):
            shown = enumerate([*items, Held(None, True)] if held.is_default or not items else items, 1)
            return "groups", [Group(f"{label} {number}", self.tiers(record, each)) for number, each in shown]
        return "tables", [
            self._ruled(slot, self._line(item, Held(None, True)), [self._line(item, each) for each in items])
        ]

    def _map(self, slot: Slot, held: Held) -> tuple[str, list[Part]]:
        voice, kind = self._voice, slot.type
        label, item = self._cells.label(slot), slot._replace(type=kind.inner, default=None)
        entries: Mapping[RowValue, Value] = held.value if is_map(held.value) else {}
        if kind.inner.kind == "bool" and (rows := self._listed(kind, _MOST_TICKED)):
            return "ticks", [self._cells.ticks(slot, rows, held.part(tuple(row for row in rows if entries.get(row))))]
        record = self._record(kind.inner)
        rows = self._listed(kind, _MOST_SCORES)
        if rows and (kind.inner.is_numeric or kind.inner.kind == "dice"):
            spaces = [self._cells.space(item, held.part(entries.get(row)), voice.row_name(row)) for row in rows]
            return "scores", [Panel(label, "scores", spaces)]
        if kind.inner.kind == "row" and not rows and self._listed(kind):
            return "rosters", [self._roster([(slot, held)])]
        if rows and record and not self._fits_a_line(record):
            groups = ((voice.row_name(row), self.tiers(record, held.part(entries.get(row)))) for row in rows)
            return "groups", [Group(f"{label}: {name}", tiers) for name, tiers in groups]
        key = Slot("", slot.name, slot.span, row_of(kind.name))
        lines = []
        for row in rows or entries:
            # A listed row's name is printed, and so is neither an entry nor a default.
            name = Space(voice.row_name(row), is_figure=False) if rows else self._cells.space(key, held.part(row), "")
            lines.append([name, *self._line(item, held.part(entries.get(row)))])
        blank = [Space("", is_figure=False), *self._line(item, Held(None, True))]
        return "tables", [Ruled(label, blank, lines, 0) if rows else self._ruled(slot, blank, lines)]

    def _roster(self, maps: Sequence[tuple[Slot, Held]]) -> Roster:
        labels = [self._cells.label(slot) for slot, _ in maps]
        lines = []
        for row in self._listed(maps[0][0].type):
            values = ((slot, held.part(held.value.get(row) if is_map(held.value) else None)) for slot, held in maps)
            spaces = [self._cells.space(slot._replace(type=slot.type.inner), held, "") for slot, held in values]
            lines.append((self._voice.row_name(row), spaces))
        return Roster(" / ".join(labels), labels, lines)

    def _ruled(self, slot: Slot, blank: Sequence[Cell], rows: Sequence[Sequence[Cell]]) -> Ruled:
        spare = max(_SPARE_ROWS - len(rows), _SPARE_WHEN_FILLED)
        return Ruled(self._cells.label(slot), blank, rows, spare)

    def _fits_a_line(self, record: Record) -> bool:
        slots = list(self._flattened(record))
        return len(slots) + len(record.derived) <= _MOST_COLUMNS and all(slot.type.kind != "map" for slot in slots)

    def _flattened(self, record: Record) -> Iterator[Slot]:
        self._open.append(record.id)
        for slot in record.fields:
            inner = self._record(slot.type)
            yield from self._flattened(inner) if inner else [slot]
        self._open.pop()

    def _line(self, item: Slot, held: Held) -> list[Cell]:
        """The cells of one item of a list or a map."""
        if record := self._record(item.type):
            return self._fields_in_line(record, held)
        cells: list[Cell] = [self._plain(item, held)._replace(label="")]
        table = self._voice.ruleset.rules.get(item.type.name)
        if item.type.kind == "row" and isinstance(table, Table) and not table.header.hidden and not table.across:
            # The figures that a player would copy from the book.
            columns = [each for each in table.columns if not each.hidden and each.id not in table.formulas]
            figures = [each for each in columns if each.type.is_numeric or each.type.kind == "dice"]
            row = self._voice.ruleset.row(held.value) if isinstance(held.value, RowValue) else None
            for column in figures if len(figures) <= _MOST_FIGURES_COPIED else []:
                value = row.cells[column.id].value if row else None
                cells.append(self._cells.space(column._replace(min=None, max=None), held.part(value)))
        return cells

    def _fields_in_line(self, record: Record, held: Held) -> list[Cell]:
        self._open.append(record.id)
        cells: list[Cell] = []
        for slot in record.fields:
            if inner := self._record(slot.type):
                parts = self._fields_in_line(inner, self._field(held, slot))
                cells += [part._replace(label=f"{self._voice.label(slot)}: {part.label}") for part in parts]
            elif not slot.hidden:
                cells.append(self._cell(record, slot, held, is_in_line=True))
        self._open.pop()
        return [*cells, *self._derived(record, held).values()]


def _fields_as_limits(record: Record, track: str) -> dict[str, str]:
    """The ends of a track that are simply other fields, with their ids. Another track has a place of its own."""
    plain_fields = {slot.id for slot in record.fields if not slot.track and not slot.hidden}
    derived = {formula.id: name for name, formula in record.derived.items() if not formula.outputs[0].hidden}
    found = {}
    for end, limit in zip(("min", "max"), record.limits.get(track, ())):
        match limit.value if limit else None:
            case Field(name=name, args=[Variable()]) if name in plain_fields:
                found[end] = name
            case Call(name=name, args=[Variable()]) if name in derived:
                found[end] = derived[name]
    return found


def _rows_of_text(space: Space) -> list[list[Space]]:
    return [[space._replace(label="")]] if space.text or space.start else []
