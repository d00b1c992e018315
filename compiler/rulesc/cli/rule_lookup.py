"""Finds the rule or the row that a command line names, and says how to name it when that fails."""

from __future__ import annotations

import re
import shlex
import unicodedata
from collections.abc import Callable
from typing import NoReturn

import click

from ..diagnostics import did_you_mean, listing
from ..execute.table_rolls import look_up_call
from ..model.rules import Row, Rule, Ruleset, Table
from ..model.values import RowValue
from ..syntax.numbers import read_number, read_range
from .console import fail

_LOOK_UP = re.compile(r"(\w+)\[(.*)\]")


def rule_of(ruleset: Ruleset, name: str, accepts: Callable[[Rule], bool], what: str) -> Rule:
    name = unicodedata.normalize("NFC", name)
    choices = [rule.id for rule in ruleset.rules.values() if accepts(rule)]
    if name not in choices:
        _no_rule(ruleset, name, choices, what, did_you_mean(name, choices))
    return ruleset.rules[name]


def rule_or_row(ruleset: Ruleset, name: str, accepts: Callable[[Rule], bool], what: str) -> Rule | RowValue:
    """A row is named as `Table.row`."""
    name = unicodedata.normalize("NFC", name)
    if name in ruleset.rules:
        return rule_of(ruleset, name, accepts, what)
    if found := _LOOK_UP.fullmatch(name):
        table = _table_of(ruleset, found[1])
        values = [value.strip() for value in found[2].split(",")]
        fail(f"a look-up is not written as `{name}` here", how_to_use(table, values))
    table_id, dot, row_id = name.partition(".")
    if dot:
        return _row_of(_table_of(ruleset, table_id), row_id)
    choices = [rule.id for rule in ruleset.rules.values() if accepts(rule)]
    tables = [rule for rule in ruleset.rules.values() if isinstance(rule, Table)]
    rows = [row_path(table, row) for table in tables for row in table.rows if row.has_id and _is_called(row, name)]
    hint = did_you_mean(name, choices)
    if rows and name.casefold() not in map(str.casefold, choices):
        hint = f"did you mean the row {listing(rows, 'or')}?"
    _no_rule(ruleset, name, choices, what, hint)


def row_path(table: Table, row: Row) -> str:
    """As it is typed in a shell."""
    path = f"{table.id}.{row.id}"
    return shlex.quote(path) if " " in path else path


def how_to_use(table: Table, values: list[str]) -> str:
    """How `run` finds a row of this table. `values` are what the user seems to have meant."""
    keys = look_up_call(table).inputs
    named = [row for row in table.rows if len(values) == 1 and _is_called(row, values[0])]
    if keys and not (named and named[0].has_id and not table.across):
        shown = values if len(values) == len(keys) else ["..." for _ in keys]
        return f"To look it up, write `{table.id} {' '.join(f'{key.id}={value}' for key, value in zip(keys, shown))}`."
    rows = named or table.rows
    return f"Name a row, as in `{row_path(table, rows[0])}`." if rows else "It has no rows."


def _no_rule(ruleset: Ruleset, name: str, choices: list[str], what: str, hint: str | None) -> NoReturn:
    problem = f"`{name}` is not {what}" if name in ruleset.rules else f"`{ruleset.id}` has no rule `{name}`"
    accepted = f"These are accepted: {', '.join(choices)}" if choices else "It has no rule that this command takes."
    fail(f"{problem}; {hint}" if hint else problem, _wrapped(accepted))


def _table_of(ruleset: Ruleset, name: str) -> Table:
    return ruleset.table(rule_of(ruleset, name, lambda rule: isinstance(rule, Table), "a table, so it has no rows").id)


def _row_of(table: Table, name: str) -> RowValue:
    """By its id, or by its range in any spelling."""
    ids = [row.id for row in table.rows]
    for spelling in (name, str(read_range(name) or name), str(read_range(name, percentile=True) or name)):
        if spelling in ids:
            return table.value_of(ids.index(spelling))
    problem = f"`{table.id}` has no row `{name}`"
    if table.is_ranged and read_number(name) is not None:
        fail(problem, how_to_use(table, [name]))
    named = [row.id for row in table.rows if _is_called(row, name)]
    if hint := f"did you mean {listing(named, 'or')}?" if named else did_you_mean(name, ids):
        problem += f"; {hint}"
    fail(problem, _wrapped(f"Its rows are {listing(ids)}.") if ids else "It has no rows.")


def _is_called(row: Row, typed: str) -> bool:
    """Whether this is its id, or its name in any language, in any case."""
    return typed.casefold() in (name.casefold() for name in (row.id, *(row.name or {}).values()))


def _wrapped(text: str) -> str:
    return click.wrap_text(text, width=110, subsequent_indent="  ")
