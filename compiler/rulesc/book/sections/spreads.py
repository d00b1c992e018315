"""The columns of a printed table. One that holds records, maps or numbered lists spreads into several."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...model.rules import Slot, Table
from ...wording.voice import Voice
from ...wording.words import Words, plain, words
from ..blocks import NOTHING, tabular
from ..document import Tabular
from .cells import cell_of, parts_of

# In characters: the widest table that spreading may make, and what a cell counts for at most, since longer ones wrap.
_WIDEST_TABLE = 90
_WIDEST_CELL = 24
# Spreading that makes a table no wider than this is always worth it.
_LITTLE_WIDER = 8
# With fewer parts than this, a column is not worth a table of its own.
_LEAST_PARTS_APART = 4


class Column(NamedTuple):
    title: str
    cells: Sequence[Words]
    over: str = ""


def table_of(columns: Sequence[Column], caption: Words | None = None) -> Tabular:
    table = tabular([each.title for each in columns], list(zip(*(each.cells for each in columns))), caption)
    return table._replace(over=[each.over for each in columns]) if any(each.over for each in columns) else table


def columns_of(voice: Voice, table: Table, keys: Sequence[Column]) -> tuple[list[Column], list[Tabular]]:
    """Those that follow the `keys`, which name the rows, and a table for each that has too many parts to join them."""
    slots = [slot for slot in table.columns if not slot.hidden]
    whole = [
        Column(voice.label(slot), [cell_of(voice, table, position, slot) for position in range(len(table.rows))])
        for slot in slots
    ]
    spread = [_spread(voice, table, slot, column) for slot, column in zip(slots, whole)]
    added = [_width(parts) - _width([column]) for parts, column in zip(spread, whole)]
    apart: dict[int, Tabular] = {}
    for index in sorted(range(len(slots)), key=lambda index: -added[index]):
        if added[index] <= _LITTLE_WIDER or _width(keys) + sum(map(_width, spread)) <= _WIDEST_TABLE:
            break
        if own := _own_table(table, keys, spread[index]):
            apart[index] = own
        spread[index] = [] if own else [whole[index]]
    return [column for parts in spread for column in parts], [apart[index] for index in sorted(apart)]


def _spread(voice: Voice, table: Table, slot: Slot, whole: Column) -> list[Column]:
    """Sentences stay in one cell, and so do a few parts out of many, which would be lost among dashes."""
    if slot.type.kind == "map" and slot.type.leaf.kind == "text":
        return [whole]
    rows = [parts_of(voice, table, position, slot) for position in range(len(table.rows))]
    titles = {part.place: part.title for parts in rows for part in parts if not part.says_nothing}
    texts = [{part.place: part.text for part in parts} for parts in rows]
    columns = [
        Column(titles[place], [row.get(place, words(NOTHING)) for row in texts], whole.title)
        for place in sorted(titles)
    ]
    filled = [sum(not part.says_nothing for part in parts) for parts in rows if parts]
    is_sparse = 2 * sum(filled) < len(filled) * len(columns) and _width(columns) > 1.5 * _width([whole])
    return [whole] if is_sparse or not columns else columns


def _own_table(table: Table, keys: Sequence[Column], parts: Sequence[Column]) -> Tabular | None:
    """It is turned, with a line for each part, if that makes it narrower. A table that is looked up is never turned."""
    if len(parts) < _LEAST_PARTS_APART:
        return None
    turned = [Column("", [words(part.title) for part in parts])]
    turned += [Column(plain(name), [part.cells[row] for part in parts]) for row, name in enumerate(keys[-1].cells)]
    upright = [*keys, *(part._replace(over="") for part in parts)]
    columns = upright if table.is_ranged else min(upright, turned, key=_width)
    return table_of(columns, words(parts[0].over)) if _width(columns) <= _WIDEST_TABLE else None


def _width(columns: Sequence[Column]) -> int:
    def of(column: Column) -> int:
        longest = max((len(plain(cell)) for cell in column.cells), default=0)
        return max([min(longest, _WIDEST_CELL), *map(len, column.title.split())]) + 2

    return sum(map(of, columns))
