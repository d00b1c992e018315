"""The two ways of writing a unit: its label alone, or `{label: ..., also: ...}`."""

from __future__ import annotations

from .yaml.tree import Entries, Node, Scalar


def long_unit(node: Node) -> Entries:
    if isinstance(node, Entries) and ("label" in node or "also" in node):
        return node
    long = Entries(True, *node.span)
    long.put(Scalar("label", "", *node.span), node)
    return long


def has_forms(label: Node) -> bool:
    """Whether it is one language's plural forms. `one` could be a language's code, but `other` could not."""
    return isinstance(label, Entries) and "other" in label
