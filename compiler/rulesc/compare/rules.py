"""Finds the rules, rows, cells and slots that differ."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from ..export.trees import expression_tree, step_trees
from ..export.values import exact_value
from ..model.expressions import Apply, Call, Expr, PerRow
from ..model.prose import Prose
from ..model.rules import Datum, Function, Record, Rule, Ruleset, Slot, Table, reachable, slots_of, users_of
from ..model.steps import all_steps
from .difference import Detail, Difference, RuleChange

WORDINGS = ("name", "text", "ruling", "provisional", "gap", "source")


def compare(old: Ruleset, new: Ruleset) -> Difference:
    users = users_of(new.rules.values())
    order = {name: index for index, name in enumerate(name for chapter in new.chapters for name in chapter.rules)}
    languages = [language for language in new.languages if language in old.languages]
    changes = []
    for name in dict.fromkeys([*order, *old.rules]):
        if name not in old.rules or name not in new.rules:
            changes.append(RuleChange(name, "added" if name in new.rules else "removed"))
            continue
        details = tuple(_details(old.rules[name], new.rules[name]))
        reaches = sorted(reachable(users, [name])[1:], key=order.__getitem__) if details else []
        details += tuple(_wording_details(old.rules[name], new.rules[name], languages))
        if details:
            changes.append(RuleChange(name, "changed", details, tuple(reaches)))
    return Difference(old, new, tuple(changes))


def _kind(rule: Rule) -> tuple[type, bool]:
    return type(rule), isinstance(rule, Function) and rule.value is None


def _without_shared(tree: Any, gained: set[str]) -> Any:
    """Handing a shared input down is a consequence of a change elsewhere, and no change of this rule's own."""
    if isinstance(tree, list):
        return [_without_shared(part, gained) for part in tree if not _hands_down(part, gained)]
    return {key: _without_shared(part, gained) for key, part in tree.items()} if isinstance(tree, dict) else tree


def _hands_down(part: Any, gained: set[str]) -> bool:
    return (
        isinstance(part, dict)
        and part.keys() == {"id", "value"}
        and part["id"] in gained
        and part["value"] == {"node": "variable", "name": part["id"]}
    )


def _logic(function: Function, value: Expr | None = None) -> Any:
    value = value or function.value
    tree = (
        expression_tree(value)
        if value
        else [step for step in step_trees(function.steps, lambda _: {}) if step["step"] != "say"]
    )
    gained = {
        name
        for node in function.nodes()
        if isinstance(node, Call) and node.handed_down
        for name in node.labels[-node.handed_down :]
    }
    return _without_shared(tree, gained) if gained else tree


def _details(old: Rule, new: Rule) -> Iterator[Detail]:
    if _kind(old) != _kind(new):
        yield Detail("kind")
    elif isinstance(old, Function) and isinstance(new, Function):
        yield from _slot_details("input", old.inputs, new.inputs)
        if not new.value:
            yield from _slot_details("output", old.outputs, new.outputs)
        if _logic(old) != _logic(new) and not _same_constant(old, new):
            yield Detail("value" if new.value else "steps")
    elif isinstance(old, Table) and isinstance(new, Table):
        yield from _table_details(old, new)
    elif isinstance(old, Record) and isinstance(new, Record):
        yield from _slot_details("field", old.fields, new.fields)


def _same_constant(old: Function, new: Function) -> bool:
    """`0.5` and `1/2` are one number."""
    is_arithmetic = all(
        isinstance(node, Apply) or not node.args for function in (old, new) for node in function.nodes()
    )
    return bool(
        is_arithmetic
        and old.constant
        and new.constant
        and exact_value(old.constant.value) == exact_value(new.constant.value)
    )


def _given(datum: Datum | None) -> Any:
    """A value that is taken from elsewhere has changed only if it is now taken from another place."""
    return datum and (expression_tree(datum.origin) if datum.origin else [exact_value(datum.value)])


def _slot_details(part: str, old: Sequence[Slot], new: Sequence[Slot]) -> Iterator[Detail]:
    before, after = ({slot.id: slot for slot in slots if not slot.gained} for slots in (old, new))
    for name in dict.fromkeys([*after, *before]):
        if name not in before or name not in after:
            yield Detail(part, "added" if name in after else "removed", name)
        elif (
            len({repr((slot.type, slot.min, slot.max, _given(slot.default))) for slot in (before[name], after[name])})
            > 1
        ):
            yield Detail(part, "changed", name)
    if part in ("input", "field") and _is_reordered(list(before), list(after)):
        yield Detail("order", id=part)


def _is_reordered(before: list[str], after: list[str]) -> bool:
    common = set(before) & set(after)
    return [name for name in before if name in common] != [name for name in after if name in common]


def _table_details(old: Table, new: Table) -> Iterator[Detail]:
    if (old.roll, old.by and old.by.type) != (new.roll, new.by and new.by.type):
        yield Detail("key")
    yield from _slot_details("column", old.columns, new.columns)
    before, after = ({row.id: position for position, row in enumerate(table.rows)} for table in (old, new))
    columns = [column.id for column in new.columns if any(column.id == other.id for other in old.columns)]
    for name in dict.fromkeys([*after, *before]):
        if name not in before or name not in after:
            yield Detail("row", "added" if name in after else "removed", name)
            continue
        was, now = old.rows[before[name]], new.rows[after[name]]
        # In a ranged table, a row's name is the result.
        if was.range != now.range or (new.is_ranged and (was.name and was.name.first) != (now.name and now.name.first)):
            yield Detail("row", "changed", name)
        for column in columns:
            if _cell(old, before[name], column) != _cell(new, after[name], column):
                yield Detail("cell", "changed", name, column)
    if _is_reordered(list(before), list(after)):
        yield Detail("order", id="row")


def _cell(table: Table, position: int, column: str) -> Any:
    formula = table.formulas.get(column)
    if formula and isinstance(formula.value, PerRow):
        return _logic(formula, formula.value.args[position])
    return exact_value(table.rows[position].cells[column].value)


def _worded(wording: Any, languages: list[str]) -> Any:
    """Wording as the editor wrote it, whatever the values that it interpolates come to."""
    if isinstance(wording, Prose):
        return [
            [[run[:3] for run in paragraph.runs] for paragraph in wording.get(language, ())] for language in languages
        ]
    return wording and [wording[language] for language in languages]


def _wording_details(old: Rule, new: Rule, languages: list[str]) -> Iterator[Detail]:
    for key in WORDINGS:
        if _worded(getattr(old.header, key), languages) != _worded(getattr(new.header, key), languages):
            yield Detail("wording", id=key)
    before, after = (_labels(rule, languages) for rule in (old, new))
    if any(before[key] != after[key] for key in before.keys() & after.keys()):
        yield Detail("wording", id="labels")


def _labels(rule: Rule, languages: list[str]) -> dict[object, Any]:
    """The wording inside a rule, by where it stands."""
    found: dict[object, Any] = {
        slot.id: [_worded(slot.name, languages), _worded(slot.unit, languages)]
        for slot in slots_of(rule)
        if slot.is_named
    }
    if isinstance(rule, Table):
        found |= {("row", row.id): [_worded(row.name, languages), _worded(row.text, languages)] for row in rule.rows}
    elif isinstance(rule, Function):
        found["say", repr(_logic(rule))] = [
            _worded(say, languages) for say in (rule.say, *(step.about.say for step in all_steps(rule.steps))) if say
        ]
    return found
