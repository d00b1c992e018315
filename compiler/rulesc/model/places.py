"""Places: a variable, or a part of one, that a step can change."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from .expressions import Apply, Call, Expr, Field, Literal, Variable, structure_of, unguarded

# The ids of fields, and the keys of maps and lists.
Path: TypeAlias = tuple[str | Expr, ...]


class Place(NamedTuple):
    """`path` leads from the variable `name` to the part. `target` reads that part."""

    name: str
    path: Path
    target: Expr

    def owners(self) -> Iterator[tuple[Place, str | Expr]]:
        """Each place that holds it, the innermost first, with the field or the key that leads on from there."""
        target = self.target
        for depth in reversed(range(len(self.path))):
            target = unguarded(target).args[0]
            yield Place(self.name, self.path[:depth], target), self.path[depth]

    @property
    def field(self) -> str | None:
        """The field of the variable that it is in."""
        return self.path[0] if self.path and isinstance(self.path[0], str) else None


def place_of(node: Expr) -> Place | None:
    inner = unguarded(node)
    if isinstance(inner, Variable):
        return Place(inner.name, (), node)
    is_field = isinstance(inner, Field) and inner.args[0].type.kind == "record"
    if not is_field and not (isinstance(inner, Apply) and inner.name in ("entry", "item")):
        return None
    owner = place_of(inner.args[0])
    return owner and Place(owner.name, (*owner.path, inner.name if isinstance(inner, Field) else inner.args[1]), node)


def resolved(place: Place, items: Mapping[str, Place]) -> Place:
    """The same place with no loop's item at its start. `items` has the place that each of those stands for."""
    while outer := items.get(place.name):
        place = Place(outer.name, (*outer.path, *place.path), place.target)
    return place


def item_at(items: Place, position: Expr) -> Place:
    return Place(items.name, (*items.path, position), Apply(items.target.type.inner, "item", items.target, position))


def leading_call(node: Expr) -> Call | None:
    """The call that is all of an expression, but for a `not` or an `.output`. Only such a call may update."""
    node = unguarded(node)
    while isinstance(node, Field) or (isinstance(node, Apply) and node.name == "not"):
        node = unguarded(node.args[0])
    return node if isinstance(node, Call) else None


def with_result(node: Expr, result: Expr) -> Expr:
    """With `result` in place of its leading call."""
    return result if isinstance(node, Call) else node.with_args(with_result(node.args[0], result))


def places_updated_by(node: Expr) -> dict[str, Place]:
    """By the id of the input that each is given for."""
    call = leading_call(node)
    if call is None or not call.updated:
        return {}
    places = {name: place_of(call.args[call.labels.index(name)]) for name in call.updated}
    return {name: place for name, place in places.items() if place}


def undecided_keys(first: Sequence[str | Expr], second: Sequence[str | Expr]) -> list[tuple[Expr, Expr]] | None:
    """The pairs of keys that must all be equal for two paths from one variable to overlap. None if they never do."""
    pairs = []
    for one, other in zip(first, second):
        if isinstance(one, str) or isinstance(other, str):
            if one != other:
                return None
        elif one.effects or structure_of(one) != structure_of(other):
            if isinstance(one, Literal) and isinstance(other, Literal):
                return None
            pairs.append((one, other))
    return pairs
