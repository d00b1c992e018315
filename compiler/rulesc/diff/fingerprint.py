"""Any part of the model as plain data, which is equal for two parts exactly when they say the same thing.

A fingerprint is made by walking the fields of the canonical form, so a field that is added to the model is in it
from the start. Only what is listed here is left out.
"""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from functools import cache, partial
from types import UnionType
from typing import Any, TypeAlias, cast

from ..diagnostics import Span
from ..model.canonical import canonical
from ..model.expressions import EXPRESSIONS, Build, Expr
from ..model.looks import Asset
from ..model.prose import Prose, Run
from ..model.rules import Chapter, Datum, Example, Expectation, Function, Grid, Header, Row, Ruleset, Slot, Table
from ..model.steps import About, ApplyEffects, Case, Cases, ChoiceStep, Loop, May, On, Option, Say
from ..model.units import Unit
from ..model.values import RowValue, Wording
from ..runtime.dice import Dice
from ..runtime.format import scalars
from ..syntax.numbers import write_number

Fingerprint: TypeAlias = "bool | str | list[Fingerprint] | dict[str, Fingerprint] | None"
_FieldsByKind: TypeAlias = Mapping[type | UnionType, set[str]]
# The key under which a fingerprint says what kind of thing it is of. No field or id can be spelt like it.
KIND = "#kind"
# Values of these classes stand for themselves.
_SIMPLE = frozenset([str, bool, type(None)])

# Fields that the compiler derives from others. If one of them changes, the cause is reported where it was written.
_DERIVED: _FieldsByKind = {
    Expr: {"type", "effects", "callee_effects", "handed_down", "rule", "find_span", "updated"},
    Run: {"expression", "value"},
    Slot: {"gained", "is_named", "is_local"},
    About: {"effect_of", "is_made_up", "is_answered"},
    Loop: {"in_place"},
    On: {"is_complete"},
    # Effects are compared with their rows.
    ApplyEffects: {"effects", "label"},
    Expectation: {"part"},
    Row: {"has_id"},
    Asset: {"kind", "data"},
    Example: {"inherited"},
    Grid: {"calls"},
    Function: {"type", "effects", "constant", "in_circle", "is_expanded"},
    # What a format changes shows in the rules that are read under it.
    Ruleset: {"functions", "format", "files", "units", "labels", "texts", "house_rules"},
}

# Fields that say how a rule is named, worded or printed. Any other field is logic: it may change a result.
_WORDING: _FieldsByKind = {
    About: {"id", "say", "hidden"},
    Case: {"say"},
    Cases: {"otherwise_say"},
    ChoiceStep: {"who"},
    May: {"text"},
    Option: {"name"},
    Slot: {"name", "text", "abbreviation", "negative", "unit", "signed", "hidden"},
    Header: {"name", "text", "source", "ruling", "provisional", "gap", "hidden", "screen"},
    Row: {"name", "text"},
    Table: {"layout"},
    Function: {"say", "reads", "examples", "grids"},
    Chapter: {"title", "text"},
    Ruleset: {"id", "title", "text", "version", "credits", "languages", "phrases", "is_supplement", "looks"},
}

# Fields that the model holds in order, though they are written as the keys of a mapping.
_UNORDERED: _FieldsByKind = {Example: {"expect", "odds"}}


def fingerprint(value: object, languages: Collection[str] = ()) -> Fingerprint:
    """All that `value` says. Given any `languages`, only what it says in those."""
    return _Walker(languages, with_wording=True).walk(value)


def logic_fingerprint(value: object, languages: Collection[str] = ()) -> Fingerprint:
    """What `value` computes, without its wording or its instructions to the GM."""
    return _Walker(languages, with_wording=False).walk(value)


def as_text(found: Fingerprint) -> str:
    """A fingerprint in a form that can be sorted, hashed or stored."""
    return json.dumps(found, sort_keys=True, ensure_ascii=False)


def is_wording(owner: object, field: str) -> bool:
    kind: type = type(owner)
    return field in _wording_of(kind)


def written_fields(value: object) -> dict[str, object]:
    """The fields that hold what an editor wrote: all but the places in the source, and what is derived."""
    kind: type = type(value)
    return {name: part for name in _written_names(kind) if type(part := getattr(value, name)) is not Span}


def _field_names(kind: type) -> list[str]:
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind)]
    if issubclass(kind, Expr):
        return [name for owner in kind.__mro__ for name in vars(owner).get("__slots__", ())]
    return list(vars(kind)["_fields"])


@cache
def _written_names(kind: type) -> list[str]:
    return [name for name in _field_names(kind) if name != "span" and name not in _listed(_DERIVED, kind)]


def _listed(table: _FieldsByKind, owner: type) -> set[str]:
    return {field for kind, fields in table.items() if issubclass(owner, kind) for field in fields}


_wording_of = cache(partial(_listed, _WORDING))
_unordered_of = cache(partial(_listed, _UNORDERED))


@cache
def _is_made_of_fields(kind: type) -> bool:
    """Most of what is walked is, and asking each time what else it might be would be most of the work."""
    return hasattr(kind, "_fields") and not issubclass(kind, RowValue | Datum)


def _unit_words(unit: scalars.Unit) -> str:
    """Just its label, in a language in which it has no more than that."""
    text = "/".join([*(label for _, _, label in unit.forms), unit.label])
    return f"{text} = {write_number(unit.factor)} {_unit_words(unit.also)}" if unit.also else text


@dataclasses.dataclass(frozen=True)
class _Walker:
    languages: Collection[str]
    with_wording: bool

    def walk(self, value: Any) -> Fingerprint:
        kind: type = type(value)
        if kind in _SIMPLE:
            return cast(Fingerprint, value)
        if kind in EXPRESSIONS:
            return self._walk_fields(canonical(value))
        if _is_made_of_fields(kind):
            return self._walk_fields(value)
        if type(value) is tuple:
            return self._walk_items(value)
        # Python holds that `True == 1` and that dice equal their notation, so these say what they are.
        if isinstance(value, int | float | Fraction):
            return {KIND: "number", "value": str(value)}
        if isinstance(value, Dice):
            return {KIND: "dice", "value": str(value)}
        if isinstance(value, RowValue):
            return {KIND: "row", "value": f"{value.table}.{value.id}"}
        if isinstance(value, str):
            return value
        if isinstance(value, Datum):
            # A value that is taken from elsewhere has changed only if it is now taken from another place.
            return [self.walk(value.origin or value.value)]
        if isinstance(value, Unit):
            return {
                language: _unit_words(unit)
                for language, unit in value.in_language.items()
                if language in self.languages or not self.languages
            }
        if isinstance(value, Wording | Prose) and self.languages:
            return {language: self.walk(text) for language, text in value.items() if language in self.languages}
        if isinstance(value, Mapping):
            return {str(key): self.walk(part) for key, part in value.items()}
        return self._walk_items(value) if isinstance(value, tuple | list) else self._walk_fields(value)

    def _walk_items(self, items: Iterable[object]) -> Fingerprint:
        return [self.walk(part) for part in items if self.with_wording or not isinstance(part, Say)]

    def _walk_fields(self, value: object) -> Fingerprint:
        kind: type = type(value)
        found: dict[str, Fingerprint] = {KIND: type(value).__name__}
        if isinstance(value, Build):
            found["record"] = value.type.name
        left_out = () if self.with_wording else _wording_of(kind)
        for name, part in written_fields(value).items():
            if name not in left_out:
                found[name] = self.walk(part)
        for name in _unordered_of(kind):
            if isinstance(items := found.get(name), list):
                items.sort(key=as_text)
        return found


def differing_leaves(old: Fingerprint, new: Fingerprint) -> tuple[list[str], list[str]]:
    """The names, numbers and texts at the places where two fingerprints differ."""
    if old == new:
        return [], []
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys() and old.get(KIND) == new.get(KIND):
        pairs = [(old[key], new[key]) for key in old]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = list(zip(old, new))
    else:
        return _leaves(old), _leaves(new)
    before: list[str] = []
    after: list[str] = []
    for old_part, new_part in pairs:
        old_leaves, new_leaves = differing_leaves(old_part, new_part)
        before += old_leaves
        after += new_leaves
    return before, after


def _leaves(found: Fingerprint) -> list[str]:
    if isinstance(found, dict):
        return _leaves([part for key, part in found.items() if key != KIND])
    if isinstance(found, list):
        return [leaf for part in found for leaf in _leaves(part)]
    if isinstance(found, bool):
        return [str(found).lower()]
    return [found] if found else []
