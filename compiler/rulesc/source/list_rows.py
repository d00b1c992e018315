"""Rows that are written as lists. Each becomes a mapping at once, while its columns are those that its author saw."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from ..diagnostics import Diagnostic, Report, error, listing
from ..syntax.numbers import read_range
from .ruleset import RulesetSource
from .yaml.tree import Entries, Items, Node, Scalar, named


def is_two_way(table: Entries) -> bool:
    return "across" in table or "cell" in table or isinstance(table.get("by"), Items)


def heading_id(text: str) -> str:
    """The same for every spelling of one range."""
    return str(read_range(text) or text)


def cell_ids(table: Entries) -> list[str]:
    """A table's columns, or the headings across a two-way one."""
    if is_two_way(table):
        return [heading_id(heading.text) for heading in table.items("across") if isinstance(heading, Scalar)]
    slots = [slot for slot in table.items("columns") if isinstance(slot, Scalar) or _is_one_pair(slot)]
    return [named(slot)[0].text for slot in slots]


def has_effects(table: Entries) -> bool:
    """Whether `effects` in its rows are that, and not the cells of a column of that id."""
    return not is_two_way(table) and "effects" not in cell_ids(table)


def _is_one_pair(node: Node) -> bool:
    return isinstance(node, Entries) and len(node.keys) == 1


def with_long_rows(source: RulesetSource, report: Report) -> RulesetSource:
    """One layer, with the rows of its own tables as mappings. A table with a list of the wrong length is left out."""
    rules, broken = dict(source.rules), set(source.broken)
    for name, rule in source.rules.items():
        if isinstance(rule.body, Entries) and "rows" in rule.body:
            rows, faults = long_rows(rule.body, rule.body.entries("rows"))
            for fault in faults:
                report.add(fault)
            if faults:
                del rules[name]
                broken.add(name)
            else:
                body = rule.body.copy()
                body.values["rows"] = rows
                rules[name] = rule._replace(body=body)
    return replace(source, rules=rules, broken=broken)


def long_rows(table: Entries, rows: Entries) -> tuple[Entries, list[Diagnostic]]:
    """`rows`, read against the columns of `table`, and what is wrong with them."""
    if is_two_way(table) and "across" not in table:
        return rows, []  # analysis says what is missing
    lists = [(key, row) for key, row in rows.pairs() if isinstance(row, Items)]
    ids = cell_ids(table)
    lengths = Counter(len(row.items) for _, row in lists)
    if not is_two_way(table) and lengths[len(ids) + 1] and lengths[len(ids) + 1] >= lengths[len(ids)]:
        ids = ["name", *ids]
    faults = [_wrong_length(key, row, ids, table, lengths) for key, row in lists if len(row.items) != len(ids)]
    long = rows.copy()
    for key, row in rows.pairs():
        if isinstance(row, Items):
            long.values[key.text] = _mapping(row, [Scalar(name, "", *cell.span) for name, cell in zip(ids, row.items)])
        elif isinstance(row, Entries) and is_two_way(table):
            headings = [Scalar(heading_id(heading.text), "", *heading.span) for heading in row.keys.values()]
            long.values[key.text] = _mapping(row, headings)
    return long, faults


def _mapping(row: Items | Entries, keys: list[Scalar]) -> Entries:
    mapping = Entries(row.flow, *row.span)
    for key, cell in zip(keys, row.items if isinstance(row, Items) else row.values.values()):
        mapping.put(key, cell)
    return mapping


def _wrong_length(key: Scalar, row: Items, ids: list[str], table: Entries, lengths: Counter[int]) -> Diagnostic:
    count = "1 value" if len(row.items) == 1 else f"{len(row.items)} values"
    if is_two_way(table):
        message = f"the row `{key.text}` has {count}, and `across` has {len(ids)}"
        hint = f"give one for each of {listing(ids)}"
    else:
        others = "the table's other lists have" if lengths[len(ids)] else "the table needs"
        message = f"the row `{key.text}` has {count}, and {others} {len(ids)}"
        hint = f"write `{key.text}: [{', '.join(ids)}]`"
        if not lengths[len(ids)]:
            hint += ", with or without a name first"
    if len(row.items) > len(ids):
        hint += "; put quotes around wording with a comma in it"
    elif not is_two_way(table):
        hint += "; to leave a cell out, write the row as `{column: value}`"
    return error("row-length", message, row.span, hint)
