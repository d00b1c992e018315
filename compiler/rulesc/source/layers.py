"""House rules: merges a layer's located trees onto those of its base. The base's own trees are never altered."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from ..diagnostics import Fault, Note, Report, did_you_mean
from ..syntax.numbers import read_range
from .percentile import with_plain_ranges
from .ruleset import RulesetSource, Written
from .schema import check_schema, cut_out
from .tree import Entries, Items, Node, Scalar, expression_of, named

_NOT_INHERITED = ("title", "text", "version", "rules", "terms", "changes", "chapters")
_ONLY_FOR_FORMULAS = ("value", "type", "unit", "signed", "say")
_ONLY_FOR_PROCEDURES = ("steps", "outputs", "terms")
_STEP_BLOCKS = ("then", "otherwise", "do", "cases")
_PLACES = ("after", "before")
_PREVIOUS = re.compile(r"\bprevious\b")


def is_remove(node: Node | None) -> bool:
    return isinstance(node, Scalar) and node.text == "remove" and not node.style


def apply_layer(layer: RulesetSource, base: RulesetSource, report: Report) -> RulesetSource:
    """`base` is already merged with whatever it extends."""
    manifest = base.manifest.copy()
    for name in _NOT_INHERITED:
        manifest.drop(name)
    for key, value in layer.manifest.pairs():
        manifest.put(key, _overlaid(manifest.get(key.text), value) if key.text in ("units", "phrases") else value)
    merged = RulesetSource(layer.path, manifest, files=layer.files, broken=base.broken | layer.broken, base=base)
    merged.changes = layer.changes
    # A manifest's own rules are a page for each layer.
    renamed = {"": f"{base.id} "}
    merged.chapters = _merged_chapters(layer, {renamed.get(stem, stem): root for stem, root in base.chapters.items()})
    merged.terms = base.terms | layer.terms
    merged.rules = {
        name: with_plain_ranges(rule, base.rules)._replace(chapter=renamed.get(rule.chapter, rule.chapter))
        for name, rule in base.rules.items()
    }
    for name, change in layer.changes.items():
        if name not in base.rules:
            hint = did_you_mean(name, base.rules) or "a new rule goes under `rules`"
            hint = "a term is changed by restating it under `terms`" if name in base.terms else hint
            report.error("unknown-name", f"`{base.id}` has no rule `{name}` to change", change.key.span, hint)
        elif isinstance(change.body, Entries) and "remove" not in change.body:
            _change_rule(merged, change.key, change.body, report)
        else:
            del merged.rules[name]
    for name, rule in layer.rules.items():
        if name in base.rules:
            note = Note("it is inherited from here", base.rules[name].key.span)
            hint = "to alter it, move this under `changes`"
            report.error("duplicate-id", f"`{base.id}` already has a rule `{name}`", rule.key.span, hint, note)
        else:
            merged.rules[name] = rule
    return merged


def _overlaid(old: Node | None, new: Node) -> Node:
    if not isinstance(old, Entries) or not isinstance(new, Entries):
        return new
    both = old.copy()
    for key, value in new.pairs():
        both.put(key, _overlaid(old.get(key.text), value))
    return both


def _merged_chapters(layer: RulesetSource, inherited: dict[str, Entries]) -> dict[str, Entries]:
    chapters = dict(inherited)
    for stem, root in layer.chapters.items():
        chapters[stem] = page = inherited[stem].copy() if stem in inherited else root
        for name in ("title", "text"):
            if name in root:
                page.put(root.keys[name], root.values[name])
    listed = [
        node.text for node in layer.manifest.items("chapters") if isinstance(node, Scalar) and node.text in chapters
    ]
    # A list of the layer's own chapters orders those; one that names an inherited chapter orders the whole book.
    first = listed if any(stem not in layer.chapters for stem in listed) else []
    return {stem: chapters[stem] for stem in dict.fromkeys([*first, *chapters])}


def _change_rule(merged: RulesetSource, key: Scalar, patch: Entries, report: Report) -> None:
    inherited = merged.rules[key.text]
    assert isinstance(inherited.body, Entries)
    try:
        body = _patched_rule(inherited.body, patch)
    except Fault as fault:
        if fault.diagnostic:
            note = Note("the inherited rule is here", inherited.key.span)
            report.add(fault.diagnostic._replace(related=(*fault.diagnostic.related, note)))
        return
    # The schema cannot know a patch's shape by itself, so it sees the rule that results.
    root, rules = (Entries(False, key.file, key.start, key.end) for _ in range(2))
    rules.put(key, body)
    root.put(Scalar("rules", "", key.file, key.start, key.end), rules)
    if cut_out(root, check_schema(root, report)):
        merged.broken.add(key.text)
        del merged.rules[key.text]
    else:
        merged.rules[key.text] = Written(key, body, inherited.chapter)


def _patched_rule(old: Entries, patch: Entries) -> Entries:
    body = old.copy()
    body.drop("why")
    for kind, others in (("steps", _ONLY_FOR_FORMULAS), ("value", _ONLY_FOR_PROCEDURES)):
        if kind in patch and kind not in old:
            for name in others:
                body.drop(name)
    for key, value in patch.pairs():
        before = old.get(key.text)
        if is_remove(value):
            if before is None:
                raise _not_there(key, "the inherited rule has no key", old.keys)
            body.drop(key.text)
        elif key.text in ("inputs", "outputs", "columns", "fields") and isinstance(value, Items):
            body.put(key, _patched_slots(old.items(key.text), value))
        elif key.text == "rows" and isinstance(value, Entries) and isinstance(before, Entries):
            body.put(key, _patched_rows(before, value, "roll" in old, _column_defaults(old)))
        elif key.text == "steps" and isinstance(value, Entries):
            body.put(key, _patched_steps(before, value, key))
        elif key.text == "terms" and isinstance(value, Entries):
            body.put(key, _patched_keys(old.entries("terms"), value))
        else:
            body.put(key, _with_previous(value, old.get("value")) if key.text in ("value", "steps") else value)
    _drop_removed_cells(body, [named(slot)[0].text for slot in patch.items("columns") if _removes_slot(slot)])
    return body


def _not_there(key: Scalar, what: str, choices: dict[str, Scalar] | list[str], advice: str | None = None) -> Fault:
    return Fault.at("unknown-name", f"{what} `{key.text}`", key.span, did_you_mean(key.text, choices) or advice)


def _with_previous(node: Node, previous: Node | None) -> Node:
    """A copy of `node` in whose expressions `previous` stands for what it replaces."""
    if previous is None or isinstance(previous, Entries) or not _PREVIOUS.search(node.span.text):
        return node
    if isinstance(node, Entries):
        twin = node.copy()
        twin.values = {key: _with_previous(value, previous) for key, value in node.values.items()}
        return twin
    if isinstance(node, Items) and (not node.flow or any(isinstance(item, Entries) for item in node.items)):
        return Items(
            [_with_previous(item, previous) for item in node.items], node.flow, node.file, node.start, node.end
        )
    text = expression_of(node)
    scalar = Scalar(text.text, text.style, text.file, text.start, text.end)
    scalar.previous = expression_of(previous)
    return scalar


def _column_defaults(table: Entries) -> dict[str, Node]:
    """What stands in each column for a cell that a row leaves out."""
    defaults = {}
    for key, written in map(named, table.items("columns")):
        column = _wrapped("type", written, key)
        if default := column.get("default"):
            defaults[key.text] = default
        elif column.flag("optional"):
            defaults[key.text] = Scalar("none", "", *key.span)
    return defaults


def _patched_keys(old: Entries, patch: Entries, defaults: dict[str, Node] | None = None) -> Entries:
    both = old.copy()
    for key, value in patch.pairs():
        if not is_remove(value):
            previous = old.get(key.text) or (defaults or {}).get(key.text)
            both.put(key, _with_previous(value, previous) if isinstance(value, Scalar) else value)
        elif key.text in old:
            both.drop(key.text)
        else:
            raise _not_there(key, "there is nothing to remove called", old.keys)
    return both


def _wrapped(name: str, node: Node | None, at: Node) -> Entries:
    """A slot or a row in its long form, where its short form gives only `name`."""
    if isinstance(node, Entries):
        return node
    place = node or at
    long = Entries(True, place.file, place.start, place.end)
    if node:
        long.put(Scalar(name, "", node.file, node.start, node.end), node)
    return long


def _removes_slot(slot: Node) -> bool:
    return isinstance(slot, Entries) and len(slot.keys) == 1 and is_remove(named(slot)[1])


def _patched_slots(old: list[Node], patch: Items) -> Items:
    slots = {named(slot)[0].text: slot for slot in old}
    for slot in patch.items:
        if isinstance(slot, Items) or (isinstance(slot, Entries) and len(slot.keys) != 1):
            return patch  # the schema says what is wrong with it
        key, details = named(slot)
        if _removes_slot(slot):
            if slots.pop(key.text, None) is None:
                raise _not_there(key, "the inherited rule does not list", list(slots))
        elif key.text in slots:
            before = _wrapped("type", named(slots[key.text])[1], key)
            own = _wrapped("type", details, key)
            if before.flag("by_name"):
                # The layer may be older than this slot and have added it for itself, with a position of its own.
                del slots[key.text]
                before = before.copy()
                before.drop("by_name")
                if "type" in own or "like" in own:
                    before.drop("optional")
            slots[key.text] = both = Entries(True, slot.file, slot.start, slot.end)
            both.put(key, _patched_keys(before, own))
        else:
            slots[key.text] = slot
    return Items(list(slots.values()), patch.flow, patch.file, patch.start, patch.end)


def _drop_removed_cells(table: Entries, columns: list[str]) -> None:
    if columns and "rows" in table:
        table.values["rows"] = rows = table.entries("rows").copy()
        for name, row in rows.values.items():
            if isinstance(row, Entries):
                rows.values[name] = row = row.copy()
                for column in columns:
                    row.drop(column)


def _place_of(node: Node) -> tuple[Node, str, Scalar | None]:
    """A new row or step without its `after` or `before`; which of the two it had; and what that names."""
    if not isinstance(node, Entries) or not (given := [side for side in _PLACES if side in node]):
        return node, "", None
    anchor = node.scalar(given[0])
    if len(given) > 1 or anchor is None:
        raise Fault.at("wrong-shape", "give one of `after` and `before`, with one id", node.keys[given[-1]].span)
    rest = node.copy()
    rest.drop(given[0])
    return rest, given[0], anchor


def _patched_rows(old: Entries, patch: Entries, is_rolled: bool, defaults: dict[str, Node]) -> Entries:
    rows = {str(read_range(key.text) or key.text): (key, row) for key, row in old.pairs()}

    def plain(key: Scalar) -> str:
        """The inherited ranges are plain numbers by now, so they tell whether a `00` here is a hundred."""
        as_typed, as_hundred = (str(read_range(key.text, percentile) or key.text) for percentile in (False, True))
        return as_hundred if is_rolled and as_typed not in rows and as_hundred in rows else as_typed

    order = list(rows)
    for key, written in patch.pairs():
        name = plain(key)
        row, side, anchor = _place_of(written)
        if name not in rows and not anchor:
            raise _not_there(
                key, "the inherited table has no row", order, "a new row says where it goes, with `after:` or `before:`"
            )
        if name in rows and (anchor or is_remove(row)):
            order.remove(name)
        if anchor:
            if plain(anchor) not in order:
                raise _not_there(anchor, "the table has no row", order)
            order.insert(order.index(plain(anchor)) + (side == "after"), name)
        if name in rows and not is_remove(row):
            if (
                isinstance(row, Scalar)
                and isinstance(rows[name][1], Entries)
                and (cells := [c for c in _wrapped("", rows[name][1], key).keys if c not in ("name", "text", "range")])
            ):
                hint = f"write `{{{cells[0]}: ...}}`, `{{name: ...}}` or `remove`"
                raise Fault.at("wrong-shape", "say which part of this row is changed", row.span, hint)
            before = _wrapped("name", rows[name][1], key)
            row = _patched_keys(before, _wrapped("name", row, key), defaults)
        # An inherited row keeps its range, however the layer spells it.
        rows[name] = Scalar(rows[name][0].text, "", *key.span) if name in rows else key, row
    both = Entries(False, patch.file, patch.start, patch.end)
    for name in order:
        both.put(*rows[name])
    return both


def _step_ids(node: Node | None) -> Iterator[str]:
    for step in node.items if isinstance(node, Items) else ():
        if isinstance(step, Entries):
            if "id" in step:
                yield step.text("id")
            for block in _STEP_BLOCKS:
                yield from _step_ids(step.get(block))


def _patched_steps(old: Node | None, patch: Entries, steps_key: Scalar) -> Node:
    if not isinstance(old, Items):
        raise Fault.at(
            "wrong-shape", "the inherited rule has no steps to change", steps_key.span, "give a list of steps"
        )
    for key, written in patch.pairs():
        ids = list(_step_ids(old))
        step, side, anchor = _place_of(written)
        if anchor and key.text in ids:
            old = _rewritten(old, key.text, lambda _: [])
            ids = list(_step_ids(old))
        if (anchor or key).text not in ids:
            advice = (
                "a new step says where it goes, with `after:` or `before:`"
                if ids
                else "its steps have no ids, so give a list that replaces them all"
            )
            raise _not_there(anchor or key, "the inherited rule has no step with the id", ids, advice)
        old = _rewritten(old, (anchor or key).text, _replacement(key, step, side))
    return old


def _replacement(key: Scalar, step: Node, side: str) -> Callable[[Entries], list[Node]]:
    def replace(old: Entries) -> list[Node]:
        if is_remove(step):
            return []
        new = step
        if isinstance(step, Entries):
            new = step.copy()
            for name, value in step.values.items():
                if not side and name not in _STEP_BLOCKS:
                    new.values[name] = _with_previous(value, old.get(name))
            new.put(Scalar("id", "", key.file, key.start, key.end), key)
        return {"after": [old, new], "before": [new, old], "": [new]}[side]

    return replace


def _rewritten(steps: Items, step_id: str, replace: Callable[[Entries], list[Node]]) -> Items:
    items: list[Node] = []
    for step in steps.items:
        if isinstance(step, Entries) and step.text("id") == step_id:
            items += replace(step)
            continue
        if isinstance(step, Entries):
            step = step.copy()
            for name in _STEP_BLOCKS:
                if isinstance(block := step.get(name), Items):
                    step.values[name] = _rewritten(block, step_id, replace)
        items.append(step)
    return Items(items, steps.flow, steps.file, steps.start, steps.end)
