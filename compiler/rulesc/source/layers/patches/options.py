"""Changes, adds, moves and removes the options of an inherited choice."""

from __future__ import annotations

from ....diagnostics import Fault
from ...yaml.tree import Entries, Node, Scalar
from .keys import is_remove, not_found, split_placement, with_previous

# What `previous` stands for in a key that the inherited choice or option lacks.
_UNLESS_GIVEN = {"when": "true", "usually": "false"}


def with_previous_options(options: Entries, old: Entries) -> Entries:
    """Options that are all restated, in each of which `previous` is of the inherited one with its key."""
    linked = options.copy()
    for key, option in options.values.items():
        if isinstance(option, Entries) and key in old:
            linked.values[key] = own = option.copy()
            for name in _UNLESS_GIVEN.keys() & option.keys.keys():
                own.values[name] = with_previous(option.values[name], _inherited(old.entries(key), name, True))
    return linked


def _inherited(old: Entries, name: str, is_yes_or_no: bool) -> Node | None:
    if name not in old and name in _UNLESS_GIVEN and is_yes_or_no:
        return Scalar(_UNLESS_GIVEN[name], "", *old.span)
    return old.get(name)


def with_keys(old: Entries, patch: Entries, is_yes_or_no: bool) -> Entries:
    """An option or a choice with some keys changed."""
    merged = old.copy()
    for key, value in patch.pairs():
        if is_remove(value):
            if key.text not in old:
                raise not_found(key, "there is nothing to remove called", old.keys)
            merged.drop(key.text)
        elif key.text in ("when", "usually", "from", "count"):
            merged.put(key, with_previous(value, _inherited(old, key.text, is_yes_or_no)))
        else:
            merged.put(key, value)
    return merged


def patched_options(old: Entries, patch: Node) -> Entries:
    if not isinstance(patch, Entries):
        raise Fault.at("wrong-shape", "`options` are changed by their keys", patch.span, "write `{key: {when: ...}}`")
    options, order = old.copy(), list(old.keys)
    for key, written in patch.pairs():
        option, placement = split_placement(written)
        if key.text in order and (placement or is_remove(option)):
            order.remove(key.text)
        elif key.text not in order and not placement:
            advice = "a new option says where it goes, with `after:` or `before:`"
            raise not_found(key, "the inherited choice has no option", order, advice)
        if is_remove(option):
            continue
        if not isinstance(option, Entries):
            hint = "write `{name: ...}`, `{then: [...]}` or `remove`"
            raise Fault.at("wrong-shape", "say which part of this option is changed", option.span, hint)
        merged = with_keys(old.entries(key.text), option, is_yes_or_no=True)
        if placement:
            if placement.neighbour.text not in order:
                raise not_found(placement.neighbour, "the choice has no option", order)
            order.insert(order.index(placement.neighbour.text) + (placement.side == "after"), key.text)
            # Where it stands is now this layer's word, which settles a conflict about that.
            merged.file, merged.start, merged.end = option.span
        options.put(old.keys.get(key.text, key), merged)
    ordered = Entries(False, *patch.span)
    for name in order:
        ordered.put(options.keys[name], options.values[name])
    return ordered
