"""The Python name of each id, and names for the generator's own use that no id can clash with."""

from __future__ import annotations

import keyword
import re
import unicodedata
from copy import copy
from functools import lru_cache

from ...filenames import safe_stem
from ...model.rules import OUTCOME, ROW, Function, Guidance, Ruleset, Slot, Table, slots_of
from ...model.types import Type
from ...program.expressions import Local, RoutineId
from .imports import IMPORTABLE

# Spelt out, and not asked of Python, so that every Python gives the same names.
_KEYWORDS = frozenset({*keyword.kwlist, "__debug__"})
_METHODS_OF_STR = """
    capitalize casefold center count encode endswith expandtabs find format format_map index isalnum isalpha isascii
    isdecimal isdigit isidentifier islower isnumeric isprintable isspace istitle isupper join ljust lower lstrip
    maketrans partition removeprefix removesuffix replace rfind rindex rjust rpartition rsplit rstrip split splitlines
    startswith strip swapcase title translate upper zfill
"""
_TAKEN_BY_ROWS = frozenset(
    {*_METHODS_OF_STR.split(), "name", "value", "label", "text", "lookup", "roll", "mro", "_position", "_ahead_of"}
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


def choices_name(function: Function) -> str:
    """An input may be called `choices`, and then it is the argument for the answers that gives way."""
    name, inputs = "choices", {input_name(slot.id) for slot in function.inputs}
    while name in inputs:
        name += "_"
    return name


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
        # The names that stand for something else inside some function or class: variables, fields and columns.
        self.inner: set[str] = set(_TAKEN_BY_CALLS)
        functions = set()
        for rule in ruleset.rules.values():
            if not isinstance(rule, Guidance):
                is_constant = isinstance(rule, Function) and rule.constant
                self.rules[rule.id] = function_name(_upper(rule.id) if is_constant else rule.id)
                functions.add(function_name(rule.id))
                self.inner.update(field_name(slot.id) for slot in slots_of(rule))
        for function in ruleset.functions.values():
            self.inner.update(input_name(name) for name in function.variables)
        # Every name that an id gives. The generator's own names, and its imports, keep clear of these.
        self.of_ids = frozenset({*self.inner, *self.rules.values(), *functions})
        self._taken = {*self.of_ids, *IMPORTABLE, *_KEYWORDS}
        self._own: dict[tuple[str, ...], str] = {}
        self._members: dict[str, list[str]] = {}
        # Asked for now, so that they do not depend on which file is written first.
        for function in ruleset.functions.values():
            self.routine(RoutineId(function.id))
            if not function.is_bare:
                self.class_of(function.id)

    def branch(self) -> Names:
        names = copy(self)
        names._taken, names._own = set(self._taken), dict(self._own)
        return names

    def own(self, wanted: str, *key: str) -> str:
        """A name like `wanted`, the same each time that it is asked for with the same `key`."""
        key = (wanted, *key)
        if key not in self._own:
            name = unicodedata.normalize("NFKC", wanted)
            while name in self._taken:
                name += "_"
            self._taken.add(name)
            self._own[key] = name
        return self._own[key]

    def private(self, *words: str) -> str:
        """A name of the generator's own for something that belongs to a rule: `_ranges_of_Load`."""
        stems = [word.strip("_") or "x" for word in words]
        return self.own(f"_{'_'.join(stems)}", *words)

    def of_function(self, function_id: str) -> tuple[str, ...]:
        """The words that name what belongs to a function."""
        return tuple(function_id.split("."))

    def routine(self, routine: RoutineId, *prefix: str) -> str:
        part = ("part", str(routine.part)) if routine.part else ()
        return self.private(*prefix, *self.of_function(routine.function), *part)

    def local(self, local: Local) -> str:
        """One that is held at a scale says so: `distance_x5`."""
        if local.name == ROW:
            return self.own("self")
        if local.name == OUTCOME:
            return self.own("outcome")
        name = self.own(_python(local.name), "made up") if local.is_made_up else input_name(local.name)
        return self.own(f"{name.rstrip('_')}_x{local.scale}", name) if local.scale > 1 else name

    def class_of(self, rule: str) -> str:
        """The class of a table's rows, a record, or a procedure's result."""
        if not isinstance(self._ruleset.rules[rule], Function):
            return self.rules[rule]
        camel = "".join(word[:1].upper() + word[1:] for word in function_name(rule).split("_"))
        return self.own(f"{camel}Result" if camel.isidentifier() else f"Of{camel}Result", rule)

    def members(self, table: str) -> list[str]:
        if table not in self._members:
            self._members[table] = member_names(self._ruleset.table(table))
        return self._members[table]

    def exact_cell(self, column: Slot) -> str:
        """The attribute that holds a cell as the rules use it. The public one holds floats."""
        return self.private("exact", column.id) if column.type.leaf.kind == "number" else column_name(column.id)


def part_name(owner: Type, name: str) -> str:
    return column_name(name) if owner.kind == "row" else field_name(name)
