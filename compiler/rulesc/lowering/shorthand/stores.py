"""All that follows from putting a value in a place: limits, tracks, `distinct`, and the lists that loops go through."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from ...model.expressions import Apply, Compare, Expr, Field, Known, Literal, Variable, unguarded
from ...model.places import Place, place_of, resolved
from ...model.rules import Function, Record, Ruleset, Slot
from ...model.steps import About, Assign, Case, Cases, Require, Step
from ...model.types import BOOL, INT, NONE, Type
from ...model.uses import fields_behind
from ...model.values import Wording
from ...program.primitives import Primitive
from ..risks import Risks
from .checked import Checked


class Stores:
    """For one function. `variables` grows by those that are made up."""

    def __init__(self, ruleset: Ruleset, function: Function) -> None:
        self._ruleset = ruleset
        self._risks = Risks(ruleset)
        self._span = function.header.span
        self.variables = dict(function.variables)
        # The place that the item of each loop around this point stands for, outermost first.
        self.items: dict[str, Place] = {}
        # The items whose lists may change in some other way than through them.
        self.disturbed: set[str] = set()

    def kept(self, hint: str, value: Expr, out: list[Step], label: Wording | None = None) -> Variable:
        """A new variable with the value. In an explanation it is called `label`, or nothing."""
        variable = self.fresh(hint, value.type, label)
        out.append(Assign(variable.name, (), variable, value, About(is_made_up=label is None)))
        return variable

    def fresh(self, hint: str, kind: Type, label: Wording | None = None) -> Variable:
        name, number = hint, 1
        while name in self.variables or name in self._ruleset.rules:
            number += 1
            name = f"{hint}_{number}"
        nameless = Wording(dict.fromkeys(self._ruleset.languages, ""))
        self.variables[name] = Slot(name, label or nameless, self._span, kind, is_named=True, is_local=True)
        return Variable(kind, name)

    def fixed(self, place: Place, changing: Collection[str], out: list[Step]) -> Place:
        """With each key worked out once, so that it stays the same place while those variables change."""

        def with_keys_kept(node: Expr) -> Expr:
            if not node.args:
                return node
            owner, *keys = node.args
            owner = with_keys_kept(owner)
            return node.with_args(
                owner, *(key if is_steady(key, changing) else self.kept("key", key, out) for key in keys)
            )

        found = place_of(with_keys_kept(place.target))
        assert found
        return found

    def sharing_with(self, names: Iterable[str]) -> set[str]:
        """These variables, and all that may change with them, since a loop's item and its list are one thing."""
        roots = {name: resolved(item, self.items).name for name, item in self.items.items()}
        changed = {roots.get(name, name) for name in names}
        return changed | {name for name, root in roots.items() if root in changed}

    def is_plain(self, place: Place) -> bool:
        """Whether one step is all that it takes to store there."""
        fields = [(record, self._field(record, key)) for record, _, key in self._records(place)]
        return not self._is_read_twice(place) and not any(record.limits or field.distinct for record, field in fields)

    def _is_read_twice(self, place: Place) -> bool:
        """Whether what goes there is tested for `none`, and then against limits."""
        fields = [self._field(record, key) for record, _, key in self._records(place)]
        return unguarded(place.target).type.optional and any(field.is_limited for field in fields[:1])

    def store(self, place: Place, value: Expr, about: About) -> list[Step]:
        """The keys must be `fixed` unless it `is_plain`."""
        steps, through = self._store(place, value, about), {place.name}
        root = resolved(place, self.items).name
        while outer := self.items.get(place.name):
            steps += self._store(outer, Variable(outer.target.type, place.name), About(is_made_up=True))
            place = outer
            through.add(place.name)
        for name, item in self.items.items():
            if name not in through and resolved(item, self.items).name == root:
                self.disturbed.add(name)
                steps += [*still_there(item), self.reading(name)]
        return steps

    def reading(self, item: str) -> Step:
        target = self.items[item].target
        return Assign(item, (), Variable(target.type, item), target, About(is_made_up=True))

    def _store(self, place: Place, value: Expr, about: About) -> list[Step]:
        steps: list[Step] = []
        if value.type.optional and self._is_read_twice(place) and not is_steady(value, ()):
            value = self.kept("value", value, steps)
        steps.append(self._assign(place, value, about))
        for record, owner, key in self._records(place):
            field = self._field(record, key)
            if field.distinct and len(place.path) > len(owner.path) + 1:
                steps.append(self._assign(whole := _field_of(owner, field), whole.target, About(is_made_up=True)))
            changed = {key}
            for name, limits in record.limits.items():
                if changed & fields_behind(filter(None, limits), self._ruleset.functions):
                    track = _field_of(owner, self._field(record, name))
                    within = _within(record, owner.target, self._field(record, name), track.target)
                    is_outside = Compare(BOOL, ("unequal",), track.target, within)
                    following = self._assign(track, track.target, About(hidden=about.hidden))
                    steps.append(Cases((Case(is_outside, (following,)),), (), About(is_made_up=True)))
                    changed.add(name)
        return steps

    def _assign(self, place: Place, value: Expr, about: About) -> Assign:
        for record, owner, key in list(self._records(place))[:1]:
            field = self._field(record, key)
            if field.track:
                value = _within(record, owner.target, field, value)
            if field.distinct and len(place.path) == len(owner.path) + 1:
                value = Apply(field.type, Primitive.DISTINCT, value)
            if value.type.leaf.is_numeric and not self._risks.fits(field, value):
                kind = unguarded(place.target).type
                value = Checked(record.id, field._replace(type=kind if value.type.optional else kind.required), value)
        return Assign(place.name, place.path, unguarded(place.target), value, about)

    def _records(self, place: Place) -> Iterator[tuple[Record, Place, str]]:
        """Each that holds the place, the innermost first, with the field that leads to it."""
        for owner, key in place.owners():
            if isinstance(key, str) and isinstance(record := self._ruleset.rules[owner.target.type.name], Record):
                yield record, owner, key

    def _field(self, record: Record, name: str) -> Slot:
        return next(field for field in record.fields if field.id == name)


def is_steady(node: Expr, changing: Collection[str]) -> bool:
    """Whether it may be read again, for nothing, and have the same value."""
    node = unguarded(node)
    return isinstance(node, Literal) or (isinstance(node, Variable) and node.name not in changing)


def still_there(place: Place) -> list[Step]:
    """Refuses the call if what holds the place has become `none` since it was tested."""
    tested = [owner.target.args[0] for owner, _ in place.owners() if isinstance(owner.target, Known)]
    return [Require(Compare(BOOL, ("unequal",), owner, Literal(NONE, None))) for owner in reversed(tested)]


def _field_of(owner: Place, field: Slot) -> Place:
    return Place(owner.name, (*owner.path, field.id), Field(field.type, field.id, owner.target))


def _within(record: Record, owner: Expr, track: Slot, value: Expr) -> Expr:
    """Where its limits cross, the lower one holds."""
    low, high = record.limits.get(track.id, (None, None))
    for operation, moving, fixed in (("min", high, track.max), ("max", low, track.min)):
        if moving:
            value = Apply(INT, operation, value, moving.called_on(owner))
        if fixed is not None:
            value = Apply(INT, operation, value, Literal(INT, fixed))
    return value
