"""Two ids that would be one name in Python are an error."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ...diagnostics import Note, Report, Span
from ...model.rules import Function, Record, Ruleset, Table
from .names import Names, column_name, field_name, function_name, input_name


class _Named(NamedTuple):
    python: str
    id: str
    span: Span
    # A row and a column may have one id, and still may not have one name.
    is_column: bool = False


def check_names(ruleset: Ruleset, sound: set[str], report: Report) -> None:
    """No code can be written for a ruleset with a clash, so `sound` is then emptied."""
    errors = report.errors
    rules = {name: rule for name, rule in ruleset.rules.items() if name in sound}
    functions = {name: function for name, function in ruleset.functions.items() if function.rule in sound}
    _check_all(ruleset._replace(rules=rules, functions=functions), report)
    if report.errors != errors:
        sound.clear()


def _check_all(ruleset: Ruleset, report: Report) -> None:
    names = Names(ruleset)
    rules = [_Named(python, name, ruleset.rules[name].header.span) for name, python in names.rules.items()]
    _check_distinct(rules, report)
    # In `odds` and `explain`, a constant is a function too.
    _check_distinct([rule._replace(python=function_name(rule.id)) for rule in rules], report)
    # A variable would hide a class or a constant. It may share a function's name, which is then called by another.
    hideable = {}
    for named in rules:
        rule = ruleset.rules[named.id]
        if not isinstance(rule, Function) or rule.constant:
            hideable[named.python] = named
    for function in ruleset.functions.values():
        variables = [_Named(input_name(name), name, slot.span) for name, slot in function.variables.items()]
        hidden = [hideable[variable.python] for variable in variables if variable.python in hideable]
        _check_distinct([*hidden, *variables], report)
    for rule in ruleset.rules.values():
        if isinstance(rule, Record):
            spans = {slot.id: slot.span for slot in rule.fields}
            spans |= {name: formula.header.span for name, formula in rule.derived.items()}
            _check_distinct([_Named(field_name(name), name, span) for name, span in spans.items()], report)
        elif isinstance(rule, Table) and rule.by and rule.across:
            _check_distinct([_Named(input_name(by.id), by.id, by.span) for by in (rule.by, rule.across.by)], report)
        elif isinstance(rule, Table):
            columns = [_Named(column_name(slot.id), slot.id, slot.span, is_column=True) for slot in rule.columns]
            rows = [_Named(python, row.id, row.span) for python, row in zip(names.members(rule.id), rule.rows)]
            _check_distinct([*columns, *rows], report)


def _check_distinct(everything: Iterable[_Named], report: Report) -> None:
    seen: dict[str, _Named] = {}
    for named in everything:
        first = seen.setdefault(named.python, named)
        if (first.id, first.is_column) != (named.id, named.is_column):
            message = f"`{named.id}` and `{first.id}` would both be `{named.python}` to a program"
            if first.is_column != named.is_column:
                message = (
                    f"the row `{named.id}` and the column `{first.id}` would both be `{named.python}` to a program"
                )
            report.error("name-clash", message, named.span, "rename one of them", Note("this is the other", first.span))
