"""Whether two trees are alike, and what is found inside one."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ...syntax.numbers import read_number
from .tree import Entries, Items, Node, Scalar


def is_untouched(node: Node | None, original: Node | None) -> bool:
    """Whether no layer has written any of it since. To restate a value is to touch it, and so is to move one."""
    return _alike(node, original, lambda first, second: first.span == second.span, lambda owner: list(owner.keys))


def says_the_same(first: Node | None, second: Node | None) -> bool:
    return _alike(first, second, _same_text, _in_order)


def _same_text(first: Scalar, second: Scalar) -> bool:
    number = read_number(first.text)
    is_equal = first.text.split() == second.text.split() or (number is not None and number == read_number(second.text))
    # Two layers that each build on `previous` each want their own change made, and not one change for both.
    builds_on_previous = first.previous is not None or second.previous is not None
    return is_equal and (not builds_on_previous or first.span == second.span)


def _alike(
    first: Node | None,
    second: Node | None,
    scalars: Callable[[Scalar, Scalar], bool],
    order: Callable[[Entries], list[str]],
) -> bool:
    if first is second:
        return True
    if isinstance(first, Scalar) and isinstance(second, Scalar):
        return scalars(first, second)
    if isinstance(first, Items) and isinstance(second, Items):
        pairs = zip(first.items, second.items)
        return len(first.items) == len(second.items) and all(_alike(*pair, scalars, order) for pair in pairs)
    if isinstance(first, Entries) and isinstance(second, Entries):
        if first.keys.keys() != second.keys.keys() or order(first) != order(second):
            return False
        return all(_alike(value, second.values[name], scalars, order) for name, value in first.values.items())
    return False


def _in_order(owner: Entries) -> list[str]:
    """The keys whose order means something: those of rows, and of options."""
    options = [key for key, option in owner.entries("choose").values.items() if isinstance(option, Entries)]
    return [*owner.entries("rows").keys, *options]


def nodes_in(node: Node) -> Iterator[Node]:
    """Itself, all that is below it, and whatever `previous` stands for there. Keys are left out."""
    yield node
    if isinstance(node, Scalar):
        parts: list[Node] = [node.previous] if node.previous else []
    else:
        parts = node.items if isinstance(node, Items) else list(node.values.values())
    for part in parts:
        yield from nodes_in(part)
