"""Finds the rules that differ, and what each difference reaches."""

from __future__ import annotations

from collections.abc import Iterator

from ..model.prose import Prose
from ..model.rules import Function, Guidance, Record, Rule, Ruleset, Table
from ..model.uses import reachable, users_of
from .difference import Detail, Difference, RuleChange, is_layer_on
from .functions import function_details, inferred_type_details
from .parts import PartComparer, action_of, paired_by_id
from .settings import is_manifest, setting_details
from .tables import table_details


def compare(old: Ruleset, new: Ruleset) -> Difference:
    parts = PartComparer(old, new)
    users = users_of(new.rules.values())
    old_chapters, new_chapters = _chapter_ids(old), _chapter_ids(new)
    order = {name: index for index, name in enumerate(new_chapters)}
    details: dict[str, list[Detail]] = {}
    for name in order:
        if name in old.rules:
            details[name] = list(rule_details(parts, old.rules[name], new.rules[name]))
            if old_chapters[name] != new_chapters[name]:
                details[name].append(_about_rule("chapter", old_chapters[name], new_chapters[name]))
            if not is_layer_on(new, old) and parts.differ(_why(old, name), _why(new, name)):
                details[name].append(_about_rule("why", _why(old, name), _why(new, name)))

    # An inferred type changes with the logic that it rests on. Where none has changed, it was restated.
    explained = set(reachable(users, [name for name, found in details.items() if _has_logic(found)]))
    for name, found in details.items():
        before, after = old.rules[name], new.rules[name]
        if name not in explained and isinstance(before, Function) and isinstance(after, Function):
            found += inferred_type_details(before, after)

    changes = []
    for name in dict.fromkeys([*order, *old.rules]):
        if name not in details:
            changes.append(RuleChange(name, "added" if name in new.rules else "removed"))
        elif details[name]:
            reaches = reachable(users, [name])[1:] if _has_logic(details[name]) else []
            reaches.sort(key=lambda user: order[user])
            changes.append(RuleChange(name, "changed", tuple(details[name]), tuple(reaches)))
    return Difference(old, new, tuple(changes), (*setting_details(parts, old, new), *_removal_details(parts, old, new)))


def rule_details(parts: PartComparer, old: Rule, new: Rule) -> Iterator[Detail]:
    if isinstance(old, Function) and isinstance(new, Function):
        yield from function_details(parts, old, new)
    elif isinstance(old, Table) and isinstance(new, Table) and bool(old.across) == bool(new.across):
        yield from table_details(parts, old, new)
    elif isinstance(old, Record) and isinstance(new, Record):
        yield from parts.slots("field", old.fields, new.fields)
        yield from _formula_details(parts, old, new)
        yield from parts.fields(Detail("rule"), old, new, ["header", "fields", "formulas"])
    elif isinstance(old, Guidance) and isinstance(new, Guidance):
        yield from parts.fields(Detail("rule"), old, new, ["header"])
    else:
        yield Detail("kind", old=old, new=new)
    yield from parts.fields(Detail("rule"), old.header, new.header)


def _formula_details(parts: PartComparer, old: Record, new: Record) -> Iterator[Detail]:
    """Of the derived fields, and of the limits that move."""
    for key, was, now in paired_by_id(old.formulas, new.formulas):
        name, _, end = key.partition(".")
        before, after = was and was.value, now and now.value
        if parts.differ(before, after):
            action = "changed" if end else action_of(was, now)
            yield Detail("field", action, name, key=end or "formula", old=before, new=after)
        if was and now and not end:
            yield from parts.slot(Detail("field", id=name), was.outputs[0], now.outputs[0])


def _removal_details(parts: PartComparer, old: Ruleset, new: Ruleset) -> Iterator[Detail]:
    """Two layers may drop the same rule for different reasons."""
    for name, change in new.changes.items():
        if name not in new.rules and name not in old.rules and parts.differ(_why(old, name), change.why):
            yield Detail("removal", id=name, key="why", old=_why(old, name), new=change.why, is_logic=False)


def _about_rule(key: str, old: object, new: object) -> Detail:
    return Detail("rule", key=key, old=old, new=new, is_logic=False)


def _has_logic(details: list[Detail]) -> bool:
    return any(detail.is_logic for detail in details)


def _chapter_ids(ruleset: Ruleset) -> dict[str, str]:
    """The chapter of each rule, in the order of the book. It is "" for a rule in a manifest."""
    found: dict[str, str] = {}
    for chapter in ruleset.chapters:
        found |= dict.fromkeys(chapter.rules, "" if is_manifest(ruleset, chapter) else chapter.id)
    return found


def _why(ruleset: Ruleset, rule: str) -> Prose | None:
    return ruleset.changes[rule].why if rule in ruleset.changes else None
