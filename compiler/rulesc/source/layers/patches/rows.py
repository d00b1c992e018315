"""Changes, adds, moves and removes the rows of an inherited table."""

from __future__ import annotations

from collections.abc import Container

from ....diagnostics import Fault
from ....syntax.numbers import read_range
from ...list_rows import cell_ids, has_effects, is_two_way, long_rows
from ...yaml.tree import Entries, Items, Node, Scalar, named
from .keys import is_remove, long_form, not_found, patched_keys, split_placement


def patched_rows(table: Entries, patch: Entries, patched: Entries) -> Entries:
    """`patched` is the table with the layer's other changes, so its columns are those that a list is read against."""
    long, faults = long_rows(patched, patch)
    if faults:
        raise Fault(faults[0])
    headings = cell_ids(patched) if is_two_way(patched) else []
    is_rolled = "roll" in table
    defaults = _column_defaults(table)
    rows = {_row_id(key): (key, row) for key, row in table.entries("rows").pairs()}
    order, was_empty = list(rows), not rows
    for key, written in patch.pairs():
        name = _id_among(key, rows, is_rolled)
        row, placement = long.values[key.text], None
        # In a list or under a heading, `after` can only be a cell.
        if not isinstance(written, Items) and not {"after", "before"}.intersection(headings):
            row, placement = split_placement(row)
        if was_empty and not placement and not is_remove(row):
            order.append(name)
        elif name not in rows and not placement:
            advice = "a new row says where it goes, with `after:` or `before:`"
            if isinstance(written, Items):
                advice += f", so write it as `{{after: {order[-1]}, {next(iter(cell_ids(patched)), 'name')}: ...}}`"
            raise not_found(key, "the inherited table has no row", order, advice)
        if name in rows and (placement or is_remove(row)):
            order.remove(name)
        if placement:
            neighbour = _id_among(placement.neighbour, rows, is_rolled)
            if neighbour not in order:
                raise not_found(placement.neighbour, "the table has no row", order)
            position = order.index(neighbour)
            if placement.side == "after":
                position += 1
            order.insert(position, name)
        if name in rows:
            old_key, old_row = rows[name]
            if not is_remove(row):
                row = _patched_row(key, old_row, row, defaults, has_effects(patched))
            # An inherited row keeps its range, however the layer spells it.
            key = Scalar(old_key.text, "", *key.span)
        rows[name] = key, row
    merged = Entries(False, *patch.span)
    for name in order:
        merged.put(*rows[name])
    return merged


def _row_id(key: Scalar, percentile: bool = False) -> str:
    """The same for every spelling of one range."""
    return str(read_range(key.text, percentile) or key.text)


def _id_among(key: Scalar, ids: Container[str], is_rolled: bool) -> str:
    """The inherited ranges are plain numbers by now, so they tell whether a `00` in `key` is a hundred."""
    as_typed, as_hundred = _row_id(key), _row_id(key, percentile=True)
    if is_rolled and as_typed not in ids and as_hundred in ids:
        return as_hundred
    return as_typed


def _patched_row(key: Scalar, old: Node, patch: Node, defaults: dict[str, Node], by_effect: bool) -> Entries:
    if isinstance(patch, Scalar) and isinstance(old, Entries):
        # A bare value would rename the row, where the editor more likely meant to change a cell.
        cells = [name for name in old.keys if name not in ("name", "text", "range")]
        if cells:
            hint = f"write `{{{cells[0]}: ...}}`, `{{name: ...}}` or `remove`"
            raise Fault.at("wrong-shape", "say which part of this row is changed", patch.span, hint)
    before, own = long_form("name", old, key), long_form("name", patch, key)
    merged = patched_keys(before, own, defaults)
    if by_effect and isinstance(effects := own.get("effects"), Entries):
        merged.values["effects"] = patched_keys(before.entries("effects"), effects)
    return merged


def _column_defaults(table: Entries) -> dict[str, Node]:
    """What stands in each column for a cell that a row leaves out."""
    defaults = {}
    for key, written in map(named, table.items("columns")):
        column = long_form("type", written, key)
        if default := column.get("default"):
            defaults[key.text] = default
        elif column.flag("optional"):
            defaults[key.text] = Scalar("none", "", *key.span)
    return defaults


def drop_cells(table: Entries, columns: list[str]) -> None:
    """The rows are copied first, since they are shared with the base."""
    if not columns or "rows" not in table:
        return
    rows = table.entries("rows").copy()
    for name, row in rows.values.items():
        if isinstance(row, Entries):
            narrower = row.copy()
            for column in columns:
                narrower.drop(column)
            rows.values[name] = narrower
    table.values["rows"] = rows
