"""What all patches share: `remove`, `previous`, `after` and `before`, and replacing the keys of a mapping."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from ....diagnostics import Fault, did_you_mean
from ...yaml.tree import Entries, Items, Node, Scalar, expression_of

_PREVIOUS = re.compile(r"\bprevious\b")


class Placement(NamedTuple):
    """Where a row or a step goes. `side` is "after" or "before"."""

    side: str
    neighbour: Scalar


def is_remove(node: Node | None) -> bool:
    return isinstance(node, Scalar) and node.text == "remove" and not node.style


def not_found(key: Scalar, what: str, choices: Iterable[str], advice: str | None = None) -> Fault:
    return Fault.at("unknown-name", f"{what} `{key.text}`", key.span, did_you_mean(key.text, choices) or advice)


def with_previous(node: Node, previous: Node | None) -> Node:
    """A copy of `node` in whose expressions `previous` stands for what it replaces."""
    is_block = isinstance(previous, Entries) and not previous.flow
    if previous is None or is_block or not _PREVIOUS.search(node.span.text):
        return node
    if isinstance(node, Entries):
        copied = node.copy()
        copied.values = {key: with_previous(value, previous) for key, value in node.values.items()}
        return copied
    if isinstance(node, Items) and (not node.flow or any(isinstance(item, Entries) for item in node.items)):
        return Items([with_previous(item, previous) for item in node.items], node.flow, node.file, node.start, node.end)
    # What is left is one expression, which may be a list in brackets.
    text = expression_of(node)
    scalar = Scalar(text.text, text.style, text.file, text.start, text.end)
    scalar.previous = expression_of(previous)
    return scalar


def patched_keys(old: Entries, patch: Entries, defaults: dict[str, Node] | None = None) -> Entries:
    """`defaults` gives what `previous` stands for in a key that `old` lacks."""
    merged = old.copy()
    for key, value in patch.pairs():
        if is_remove(value):
            if key.text not in old:
                raise not_found(key, "there is nothing to remove called", old.keys)
            merged.drop(key.text)
        elif isinstance(value, Scalar):
            previous = old.get(key.text)
            if previous is None and defaults:
                previous = defaults.get(key.text)
            merged.put(key, with_previous(value, previous))
        else:
            merged.put(key, value)
    return merged


def long_form(name: str, node: Node | None, key: Node) -> Entries:
    """A slot or a row as a mapping. Written short, it is only the value of `name`, or nothing but its `key`."""
    if isinstance(node, Entries):
        return node
    if node is None:
        return Entries(True, *key.span)
    mapping = Entries(True, *node.span)
    mapping.put(Scalar(name, "", *node.span), node)
    return mapping


def split_placement(node: Node) -> tuple[Node, Placement | None]:
    """A row or a step without its `after` or `before`, and what that said."""
    if not isinstance(node, Entries):
        return node, None
    sides = [side for side in ("after", "before") if side in node]
    if not sides:
        return node, None
    neighbour = node.scalar(sides[0])
    if len(sides) > 1 or neighbour is None:
        raise Fault.at("wrong-shape", "give one of `after` and `before`, with one id", node.keys[sides[-1]].span)
    rest = node.copy()
    rest.drop(sides[0])
    return rest, Placement(sides[0], neighbour)
