"""The Python name of each id, and names for the generator's own use that no id can clash with."""

from __future__ import annotations

import keyword
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from ..diagnostics import Note, Report, Span
from ..filenames import safe_stem
from ..model.rules import ROW, Function, Guidance, Record, Ruleset, Table, slots_of

# Spelt out, and not asked of Python, so that every Python gives the same names.
_KEYWORDS = frozenset({*keyword.kwlist, "__debug__"})
_TAKEN_BY_ROWS = frozenset(
    [
        "capitalize",
        "casefold",
        "center",
        "count",
        "encode",
        "endswith",
        "expandtabs",
        "find",
        "format",
        "format_map",
        "index",
        "isalnum",
        "isalpha",
        "isascii",
        "isdecimal",
        "isdigit",
        "isidentifier",
        "islower",
        "isnumeric",
        "isprintable",
        "isspace",
        "istitle",
        "isupper",
        "join",
        "ljust",
        "lower",
        "lstrip",
        "maketrans",
        "partition",
        "removeprefix",
        "removesuffix",
        "replace",
        "rfind",
        "rindex",
        "rjust",
        "rpartition",
        "rsplit",
        "rstrip",
        "split",
        "splitlines",
        "startswith",
        "strip",
        "swapcase",
        "title",
        "translate",
        "upper",
        "zfill",
        "name",
        "value",
        "label",
        "text",
        "lookup",
        "roll",
        "mro",
        "_position",
        "_ahead_of",
    ]
)
_TAKEN_BY_CALLS = frozenset({"dice", "lang"})
_TAKEN_BY_MODULES = frozenset({"odds", "explain", "PROVISIONAL", "annotations"})
_TAKEN_BY_PACKAGES = frozenset(
    {"_runtime", "RuleError", "InputError", "Distribution", "Explanation", "Step", "Text", "Dice", "annotations"}
)


@lru_cache(maxsize=4096)
def _python(name: str, taken: frozenset[str] = frozenset()) -> str:
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name)
    # Python gives `__x` and `_x_` meanings of their own inside a class.
    if name.startswith("__") or (name[:1] == name[-1:] == "_"):
        name = f"x{name}"
    return f"{name}_" if name in _KEYWORDS or name in taken else name


def module_name(ruleset_id: str) -> str:
    return safe_stem(_python(ruleset_id, _TAKEN_BY_PACKAGES))


def input_name(name: str) -> str:
    return _python(name, _TAKEN_BY_CALLS)


def field_name(name: str) -> str:
    return _python(name)


def column_name(name: str) -> str:
    return _python(name, _TAKEN_BY_ROWS)


def function_name(name: str) -> str:
    return _python(name, _TAKEN_BY_MODULES)


def _upper(name: str) -> str:
    upper = unicodedata.normalize("NFKC", name).upper()
    return upper if upper.isidentifier() else name


def member_names(table: Table) -> list[str]:
    """A row with no id is named after its range, as ROW_1_5."""
    named = {row.id: _python(_upper(row.id), _TAKEN_BY_ROWS) for row in table.rows if row.has_id}
    taken = {*named.values(), *(column_name(column.id) for column in table.columns)}
    names = []
    for row in table.rows:
        name = named.get(row.id)
        if name is None:
            spelt = re.sub(r"(?<![0-9])-", "minus ", row.id).replace("+", " up")
            name = "ROW_" + re.sub(r"\W+", "_", spelt).upper()
            while name in taken:
                name += "_"
            taken.add(name)
        names.append(name)
    return names


class Names:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self.rules: dict[str, str] = {}
        # Every name that an id gives, at any level. The generator's own names, and its imports, keep clear of these.
        self.taken: set[str] = set(_TAKEN_BY_CALLS)
        self.variables: set[str] = set()
        for rule in ruleset.rules.values():
            if not isinstance(rule, Guidance):
                is_constant = isinstance(rule, Function) and rule.constant
                self.rules[rule.id] = function_name(_upper(rule.id) if is_constant else rule.id)
                self.taken |= {function_name(rule.id), *(field_name(slot.id) for slot in slots_of(rule))}
        for function in ruleset.functions.values():
            self.variables.update(input_name(name) for name in function.variables if name != ROW)
        self.taken |= {*self.rules.values(), *self.variables}
        self._own: dict[str, str] = {}
        self._members: dict[str, list[str]] = {}

    def own(self, wanted: str, key: str | None = None) -> str:
        """A name like `wanted`, the same each time that it is asked for with the same `key`."""
        key = key or wanted
        if key not in self._own:
            name = wanted
            while name in self.taken or name in _KEYWORDS:
                name += "_"
            self.taken.add(name)
            self._own[key] = name
        return self._own[key]

    def private(self, prefix: str, name: str) -> str:
        """A module's own name for something that belongs to a rule."""
        spelt = unicodedata.normalize("NFKC", name).replace(".", "_").strip("_") or "rule"
        return self.own(f"_{prefix}{spelt}", f"{prefix}:{name}")

    def variable(self, name: str) -> str:
        if name.isidentifier():
            return input_name(name)
        if name == ROW:
            return self.own("self")
        return self.own(_python(name.replace("#", "").replace(".", "_")), name)

    def class_of(self, rule: str) -> str:
        """The class of a table's rows, a record, or a procedure's result."""
        if not isinstance(self._ruleset.rules[rule], Function):
            return self.rules[rule]
        camel = "".join(word[:1].upper() + word[1:] for word in function_name(rule).split("_"))
        return self.own(f"{camel}Result" if camel.isidentifier() else f"Of{camel}Result", f"result:{rule}")

    def members(self, table: str) -> list[str]:
        if table not in self._members:
            self._members[table] = member_names(self._ruleset.table(table))
        return self._members[table]


def check_names(ruleset: Ruleset, sound: set[str], report: Report) -> None:
    """Two ids that would be one name in Python are an error. Then no code can be written, so `sound` is emptied."""
    errors = report.errors
    _check_all(ruleset._replace(rules={name: rule for name, rule in ruleset.rules.items() if name in sound}), report)
    if report.errors != errors:
        sound.clear()


def _check_all(ruleset: Ruleset, report: Report) -> None:
    names = Names(ruleset)
    rules = [
        (names.rules[rule.id], rule.id, rule.header.span) for rule in ruleset.rules.values() if rule.id in names.rules
    ]
    _check_distinct(rules, report)
    _check_distinct([(function_name(name), name, span) for _, name, span in rules], report)
    # A variable would hide a class or a constant. It may share a function's name, which is then called by another.
    fixed = {
        python: (python, name, span)
        for python, name, span in rules
        if not isinstance(rule := ruleset.rules[name], Function) or rule.constant
    }
    for function in ruleset.functions.values():
        variables = [(input_name(name), name, slot.span) for name, slot in function.variables.items() if name != ROW]
        _check_distinct(
            [
                *(fixed[python] for python, name, _ in variables if python in fixed and fixed[python][1] != name),
                *variables,
            ],
            report,
        )
    for rule in ruleset.rules.values():
        if isinstance(rule, Record):
            _check_distinct([(field_name(slot.id), slot.id, slot.span) for slot in rule.fields], report)
        elif isinstance(rule, Table):
            columns = [(column_name(slot.id), f"{slot.id} ", slot.span) for slot in rule.columns]
            _check_distinct(
                [*columns, *((name, row.id, row.span) for name, row in zip(names.members(rule.id), rule.rows))], report
            )


def _check_distinct(named: Iterable[tuple[str, str, Span]], report: Report) -> None:
    seen: dict[str, tuple[str, Span]] = {}
    for python, name, span in named:
        first, first_span = seen.setdefault(python, (name, span))
        if first != name:
            message = f"`{name.strip()}` and `{first.strip()}` would both be `{python}` to a program"
            report.error("name-clash", message, span, "rename one of them", Note("this is the other", first_span))
