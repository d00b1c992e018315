"""Applies a patch to a rule, key by key."""

from __future__ import annotations

from ...list_rows import cell_ids
from ...yaml.tree import Entries, Items, Node, named
from .keys import is_remove, long_form, not_found, patched_keys, with_previous
from .results import patched_results
from .rows import drop_cells, patched_rows
from .steps import patched_steps

_OWN_KEYS = {
    "value": ("value", "type", "unit", "signed", "negative", "say"),
    "steps": ("steps", "outputs", "updates", "terms"),
    "results": ("results", "roll"),
}


def patched_rule(old: Entries, patch: Entries) -> Entries:
    body = old.copy()
    body.drop("why")
    # A formula, a procedure or random results that become another of the three lose the keys of their old kind.
    if any(kind in patch and kind not in old for kind in _OWN_KEYS):
        for kind, names in _OWN_KEYS.items():
            if kind in old and kind not in patch:
                for name in names:
                    body.drop(name)
    for key, value in patch.pairs():
        before = old.get(key.text)
        if is_remove(value):
            if before is None:
                raise not_found(key, "the inherited rule has no key", old.keys)
            body.drop(key.text)
        elif key.text in ("inputs", "outputs", "columns", "fields") and isinstance(value, Items):
            body.put(key, _patched_slots(old.items(key.text), value))
        elif key.text == "rows" and isinstance(value, Entries):
            continue  # they wait for the columns
        elif key.text == "results":
            body.put(key, patched_results(old, value, patch))
        elif key.text == "steps" and isinstance(value, Entries):
            body.put(key, patched_steps(before, value, key))
        elif key.text == "terms" and isinstance(value, Entries):
            body.put(key, patched_keys(old.entries("terms"), value))
        elif key.text == "roll" and "results" in old:
            body.put(key, with_previous(value, before))
        elif key.text in ("value", "steps"):
            body.put(key, with_previous(value, old.get("value")))
        else:
            body.put(key, value)
    if isinstance(rows := patch.get("rows"), Entries):
        body.put(patch.keys["rows"], patched_rows(old, rows, body) if "rows" in old else rows)
    if "results" in patch and isinstance(body.get("results"), Items) and "roll" not in patch:
        body.drop("roll")  # a list makes its own die
    gone = [named(slot)[0].text for slot in patch.items("columns") if _removes_slot(slot)]
    if "across" in patch:
        gone += [heading for heading in cell_ids(old) if heading not in cell_ids(body)]
    drop_cells(body, gone)
    return body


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
                raise not_found(key, "the inherited rule does not list", list(slots))
        elif key.text in slots:
            before = long_form("type", named(slots[key.text])[1], key)
            own = long_form("type", details, key)
            if before.flag("by_name"):
                # House rules written before the base had this slot added it themselves, and callers pass it by
                # position. So it moves to where the layer puts it, and takes a position again.
                del slots[key.text]
                before = before.copy()
                before.drop("by_name")
                if "type" in own or "like" in own:
                    before.drop("optional")
            merged = Entries(True, *slot.span)
            merged.put(key, patched_keys(before, own))
            slots[key.text] = merged
        else:
            slots[key.text] = slot
    return Items(list(slots.values()), patch.flow, patch.file, patch.start, patch.end)
