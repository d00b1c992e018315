"""Which tables are rolled on a d100, where a range's `00` is a hundred.

A table's rows get their ids before any constant is worked out, so this goes by what is written.
"""

from __future__ import annotations

from collections.abc import Mapping

from ..runtime.dice import dice_of
from ..runtime.errors import RuleError
from ..syntax.numbers import read_range
from .ruleset import Written
from .yaml.tree import Entries, Node, Scalar, named


def is_percentile(table: Entries, rules: Mapping[str, Written]) -> bool:
    """Whether its `roll` is a d100 in any spelling, or names a constant or a cell that is."""
    node, seen = table.get("roll"), set()
    while isinstance(node, Scalar) and node not in seen:
        seen.add(node)
        try:
            return dice_of(node.text.strip()) == "1d100"
        except RuleError:
            node = _named_by(node, rules)
    return False


def _named_by(node: Scalar, rules: Mapping[str, Written]) -> Node | None:
    """What a `roll` such as `die` or `Dice.big.sides` stands for: a constant's value, or a table's cell."""
    name, *path = node.text.strip().split(".")
    if name == "previous" and node.previous:
        return node.previous
    body = rules[name].body if name in rules else None
    if not isinstance(body, Entries):
        return None
    if not path:
        return body.get("value")
    if len(path) != 2:
        return None
    row, column = path
    details = {key.text: written for key, written in map(named, body.items("columns"))}.get(column)
    default = details.get("default") if isinstance(details, Entries) else None
    return body.entries("rows").entries(row).get(column) or default


def with_plain_ranges(rule: Written, rules: Mapping[str, Written]) -> Written:
    """The rule with each `00` spelt as the number that it means, which it goes on meaning under any other `roll`."""
    if not isinstance(rule.body, Entries) or "roll" not in rule.body:
        return rule
    ranged = "results" if "results" in rule.body else "rows"
    if not isinstance(rule.body.get(ranged), Entries):
        return rule
    percentile = is_percentile(rule.body, rules)

    def plain(written: Scalar) -> Scalar:
        if read_range(written.text, True) == read_range(written.text, False):
            return written
        return Scalar(str(read_range(written.text, percentile)), "", *written.span)

    old = rule.body.entries(ranged)
    rows = Entries(old.flow, *old.span)
    for key, row in old.pairs():
        if isinstance(row, Entries) and (covered := row.scalar("range")):
            row = row.copy()
            row.values["range"] = plain(covered)
        rows.put(plain(key), row)
    body = rule.body.copy()
    body.values[ranged] = rows
    return rule._replace(body=body)
