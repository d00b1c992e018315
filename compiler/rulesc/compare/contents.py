"""Tells which rules an edit can have changed the results of.

A fingerprint leaves out what the compiler derives, since it is for telling an editor what was changed. Here all is
kept but the places in the source, so that two rules with equal contents, over equal rules, run alike.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

from ..diagnostics import Span
from ..model.expressions import EXPRESSIONS, rule_named_by
from ..model.prose import Run
from ..model.rules import Function, Rule, Ruleset
from ..model.types import Type
from ..model.units import Unit
from ..model.uses import reachable
from ..model.values import RowValue
from .fingerprint import SIMPLE, field_names


class RuleContents(NamedTuple):
    """`core` is what other rules can depend on, and `trials` its examples and grids. Both may name the `named`."""

    core: object
    trials: object
    named: set[str]


class Contents(NamedTuple):
    settings: object
    rules: Mapping[str, RuleContents]


def contents_of(ruleset: Ruleset) -> Contents:
    settings = ruleset.format, ruleset.languages, ruleset.rounding, ruleset.phrases, ruleset.units, ruleset.labels
    terms = [term._replace(text=None) for term in ruleset.terms.values()]
    return Contents(_plain((settings, terms), set()), {name: _of_rule(rule) for name, rule in ruleset.rules.items()})


def unaffected(old: Contents, new: Contents) -> set[str]:
    """The rules whose examples and grids are sure to give what they gave."""
    if old.settings != new.settings:
        return set()
    users = defaultdict(list)
    for name, rule in new.rules.items():
        for used in rule.named:
            users[used].append(name)
    changed = [name for name, rule in new.rules.items() if name not in old.rules or old.rules[name].core != rule.core]
    reached = set(reachable(users.__getitem__, changed))
    return {name for name, rule in new.rules.items() if name not in reached and old.rules[name].trials == rule.trials}


def _of_rule(rule: Rule) -> RuleContents:
    named: set[str] = set()
    # No expression can read these, and they are what an editor changes most.
    rule = rule._replace(header=rule.header._replace(text=None, ruling=None, gap=None, source=None))
    if not isinstance(rule, Function):
        return RuleContents(_plain(rule, named), None, named)
    core = rule._replace(examples=(), grids=())
    return RuleContents(_plain(core, named), _plain((rule.examples, rule.grids), named), named)


@cache
def _parts_of(kind: type) -> Callable[[Any], Iterable[object]] | None:
    """How to take a value of this class apart. None for one that is compared whole."""
    if kind in EXPRESSIONS:
        return attrgetter(*(name for name in field_names(kind) if name != "find_span"))
    if kind is Span:
        return lambda _: ()
    if kind is Unit:
        return attrgetter("id", "in_language")
    if issubclass(kind, Mapping):
        return lambda mapping: [*mapping, *mapping.values()]
    return iter if issubclass(kind, tuple | list) else None


def _plain(value: Any, named: set[str]) -> object:
    """As nested lists, each headed by its class, since Python holds that `True == 1`. Adds rules to `named`."""
    kind: type = type(value)
    if kind is Type:
        named.add(value.name)
        if not value.item:
            return value
    elif kind in EXPRESSIONS:
        named.add(rule_named_by(value) or "")
    elif kind is RowValue:
        named.add(value.table)
    elif kind is Run and value.kind == "rule":
        named.add(value.text)
    parts_of = _parts_of(kind)
    if parts_of is None:
        return kind, value
    return [kind, *[part if type(part) in SIMPLE else _plain(part, named) for part in parts_of(value)]]
