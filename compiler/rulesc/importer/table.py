"""Gives each column of one table its part: the rolls, the weights, the names, or a typed column."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from ..diagnostics import Fault, Span, did_you_mean
from ..syntax.numbers import Range, read_number
from .columns import Column, as_dice, as_number, decimal_mark, has_dice, is_figure, read_column, refuse_damaged
from .ids import Ids
from .layout import TableLayout
from .rolls import KeyColumn, dice_in, evenly, find_key, is_chance_heading
from .sheet import Cell, ImportOptions, Remarks, Sheet


class ImportedSlot(NamedTuple):
    """A column of the sheet that becomes a column of the table."""

    id: str
    heading: str
    column: Column


class ImportedTable(NamedTuple):
    """`weights` is the id of a slot. The rows of one that `keeps_ids` go by their names, though they have ranges."""

    id: str
    title: str
    notes: list[str]
    key: KeyColumn | None
    key_heading: str
    weights: str | None
    names: list[str]
    slots: list[ImportedSlot]
    first_cells: list[Cell]
    keeps_ids: bool = False


class TableImporter:
    def __init__(
        self, sheet: Sheet, layout: TableLayout, choices: ImportOptions, where: Span, remarks: Remarks
    ) -> None:
        self._sheet = sheet
        self._layout = layout
        self._choices = choices
        self._where = where
        self._remarks = remarks
        self._columns = list(layout.columns)
        self._units = list(layout.units)
        self._types = {self._index(name): kind for name, kind in choices.types}
        self._mark = choices.decimal or sheet.mark or decimal_mark(cell for column in layout.columns for cell in column)
        if self._mark == "," and not choices.decimal:
            remarks.assume("a comma is the decimal mark (--decimal)")

    def read(self, table_id: str, title: str, notes: list[str]) -> ImportedTable:
        headings = self._layout.headings
        for index, cells in enumerate(self._columns):
            if self._types.get(index) != "text":
                refuse_damaged(cells, holds_ranges=index == 0 and bool(dice_in(headings[0])))
            self._part_unit(index)
        weights_at = self._weights_column()
        key = None if weights_at is not None or 0 in self._types else self._key(title)
        is_list = len(self._columns) == 1 and key is None and self._choices.key is None
        if key:
            key = self._with_merged_rows_joined(key)
        columns = {
            index: read_column(cells, self._mark, "text" if is_list else self._types.get(index))
            for index, cells in enumerate(self._columns)
            if index or not key
        }
        names_at = self._names_column(columns, is_list)
        names = [cell.text if names_at is not None else "" for cell in self._columns[names_at or 0]]
        slots = self._slots({index: column for index, column in columns.items() if index != names_at})
        if is_list:
            key = evenly(len(names))
            self._remarks.assume(f"each entry is as likely, on a d{len(names)} (--key none)")
        if self._choices.results and key and not key.dice:
            raise self._columns[0][0].fault("starts ranges that no dice are known for", "name them with `--key`")
        weights = slots[weights_at].id if weights_at in slots else None
        keeps_ids = is_list and bool(headings[0])
        return ImportedTable(
            table_id, title, notes, key, headings[0], weights, names, list(slots.values()), self._columns[0], keeps_ids
        )

    def _label(self, index: int) -> str:
        return self._layout.headings[index] or _letter(self._columns[index])

    def _index(self, wanted: str) -> int:
        for names in (
            [heading.casefold() for heading in self._layout.headings],
            [_letter(cells).casefold() for cells in self._columns],
        ):
            if wanted.casefold() in names:
                return names.index(wanted.casefold())
        hint = did_you_mean(wanted, map(self._label, range(len(self._columns))), "the columns are")
        raise Fault.at("bad-sheet", f"there is no column `{wanted}`", self._where, hint)

    def _part_unit(self, index: int) -> None:
        """Numbers that a workbook shows with one and the same unit stay numbers, and the unit joins the heading."""
        cells = self._columns[index]
        units = {cell.unit for cell in cells if cell.text}
        if len(units) == 1 and "" not in units and self._types.get(index) != "text":
            self._units[index] = units.pop()
            self._columns[index] = [cell._replace(text=cell.figure) for cell in cells]

    def _key(self, title: str) -> KeyColumn | None:
        stated = self._sheet.dice
        if stated and not has_dice(stated) and not self._choices.key:
            hint = "if others are meant, give them with `--key`"
            self._remarks.doubt(f"`{stated}` is no dice that can be read, so the ranges decide them", self._where, hint)
        heading = self._layout.headings[0]
        # A title such as "d20 Omens" names the dice of a column that has no word of its own for them.
        dice = as_dice(stated) if stated and has_dice(stated) else dice_in(title) if len(heading) < 2 else None
        if len(self._columns) == 1 and not self._choices.key:
            return None
        key = find_key(heading, self._columns[0], dice, self._choices, self._remarks)
        if key and key.dice and not heading and not self._sheet.is_free_form:
            key = key._replace(has_lookup=False)  # the numbers of a list are only for rolling
        if key and not self._choices.key:
            holds = f"rolls of {key.dice}" if key.dice else "ranges to look a row up by"
            self._remarks.assume(f"the first column holds {holds} (--key)")
        return key

    def _with_merged_rows_joined(self, key: KeyColumn) -> KeyColumn:
        """Rows that share merged cells throughout are one row with a longer range."""
        ranges: list[Range] = []
        kept = []
        for position, covered in enumerate(key.ranges):
            cells = [column[position] for column in self._columns[1:] if column[position].text]
            follows = ranges and covered.low is not None and ranges[-1].high == covered.low - 1
            if follows and cells and all(cell.is_copy for cell in cells):
                ranges[-1] = ranges[-1]._replace(high=covered.high)
            else:
                ranges.append(covered)
                kept.append(position)
        self._columns = [[column[position] for position in kept] for column in self._columns]
        return key._replace(ranges=ranges)

    def _weights_column(self) -> int | None:
        """The one that is named, or else one of chances that add up to the whole."""
        if self._choices.weights == "none" or len(self._columns) == 1:
            return None
        if self._choices.weights:
            index = self._index(self._choices.weights)
            shares = self._shares(index)
            if None in shares:
                odd = self._columns[index][shares.index(None)]
                raise odd.fault(f"holds `{odd.text}`, which is no weight", "write a number that is not below zero")
            return self._as_weights(index, shares)
        if self._choices.key or dice_in(self._layout.headings[0]) or self._sheet.dice:
            return None
        for index, heading in enumerate(self._layout.headings):
            if not is_chance_heading(heading) or None in (shares := self._shares(index)) or len(shares) < 2:
                continue
            if sum(filter(None, shares)) in (1, 100):
                self._remarks.assume(f"column `{heading}` holds the chance of each row (--weights)")
                return self._as_weights(index, shares)
            if index or shares[-1] != 100:
                what = f"column `{heading}` does not add up to 100, so the table is not rolled by it"
                self._remarks.doubt(
                    what,
                    self._columns[index][0].span,
                    f"give `--weights '{heading}'` if it should be, or `--weights none`",
                )
        return None

    def _shares(self, index: int) -> list[Fraction | None]:
        numbers = (read_number(as_number(cell.text.rstrip("% "), self._mark) or "") for cell in self._columns[index])
        return [None if number is None or number < 0 else Fraction(number) for number in numbers]

    def _as_weights(self, index: int, shares: Sequence[Fraction | None]) -> int:
        """Weights are whole numbers, so fractions are all multiplied up."""
        known = [share or Fraction(0) for share in shares]
        scale = lcm(*(share.denominator for share in known))
        scale = 100 if sum(known) == 1 and 100 % scale == 0 else scale
        if scale > 1:
            self._remarks.assume(f"column `{self._label(index)}` is multiplied by {scale}, to make whole weights")
        self._columns[index] = [
            cell._replace(text=str(share * scale)) for cell, share in zip(self._columns[index], known)
        ]
        self._types[index] = "int"
        return index

    def _names_column(self, columns: dict[int, Column], is_list: bool) -> int | None:
        if self._choices.names:
            return None if self._choices.names == "none" else self._index(self._choices.names)
        for index, column in columns.items():
            if is_figure(self._layout.headings[index]):
                continue  # it is one of a series, and its heading must stay
            texts = [text for text in column.values if text]
            # Text such as "6/1" is a figure of some kind, and names nothing.
            has_words = sum(1 for text in texts if re.search(r"[^\W\d_]", text)) * 2 > len(texts)
            if column.type == "text" and (has_words or is_list):
                self._remarks.assume(f"column `{self._label(index)}` holds the rows' names (--names)")
                return index
        return None

    def _slots(self, columns: dict[int, Column]) -> dict[int, ImportedSlot]:
        ids, slots = Ids("id", "name", "text", "range", "en"), {}
        for index, column in columns.items():
            heading, cells = self._layout.headings[index], self._columns[index]
            label = f"{heading} ({self._units[index]})".strip() if self._units[index] else heading
            slots[index] = ImportedSlot(ids.claim(heading, f"column_{_letter(cells).lower()}"), label, column)
            if index not in self._types:
                self._tell_type(self._label(index), column, cells)
        return slots

    def _tell_type(self, label: str, column: Column, cells: Sequence[Cell]) -> None:
        figures = sum(1 for cell in cells[:200] if as_number(cell.text, self._mark))
        if column.odd_cell and figures * 2 > len(cells[:200]):
            what = f"column `{label}` is text, only because cell {column.odd_cell.name} holds `{column.odd_cell.text}`"
            self._remarks.doubt(what, column.odd_cell.span, f"correct that cell, or give `--type '{label}=text'`")
            return
        kind = f"optional {column.type}" if None in column.values else column.type
        blanks = dict.fromkeys(
            f"`{cell.text}`" for cell, value in zip(cells, column.values) if value is None and cell.text
        )
        if blanks:
            kind += f", where {' or '.join(blanks)} stands for nothing"
        self._remarks.assume(f"column `{label}` is {kind} (--type)")


def _letter(cells: Sequence[Cell]) -> str:
    return cells[0].name.rstrip("0123456789")
