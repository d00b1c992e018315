"""Finds a change to a character that nothing reads afterwards, and that is given back to no caller."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from ...diagnostics import Fault, Span
from ...model.expressions import Expr, fields_read
from ...model.places import Place, item_at, leading_call, place_of, places_updated_by, resolved
from ...model.rules import Function
from ...model.steps import (
    Adjust,
    ApplyEffects,
    Assign,
    Choose,
    Loop,
    Perform,
    Select,
    Step,
    Stop,
    all_steps,
    blocks_in,
    expressions_in,
    places_changed_by,
)
from ..expressions.environment import Environment

# Each variable that may still be read, with one of its fields, or with None for all of it.
_Live: TypeAlias = frozenset[tuple[str, str | None]]


def unseen_changes(function: Function, environment: Environment) -> dict[str, Fault]:
    """The first for each variable."""
    if not any(environment.holds_character(slot.type) for slot in function.variables.values()):
        return {}
    finder = _Finder(function, environment)
    finder.block(function.steps, finder.given_back)
    faults: dict[str, Fault] = {}
    for name, span in sorted(finder.changes - finder.seen, key=lambda change: change[1].start):
        if not environment.declarations.source.inherits(span):
            faults.setdefault(name, _fault(function, name, span))
    return faults


def _fault(function: Function, name: str, span: Span) -> Fault:
    message = f"this changes `{name}`, but no caller can ever see the change"
    if any(slot.id == name for slot in function.inputs):
        hint = f"give `{function.id}` the line `updates: [{', '.join([*function.updates, name])}]`"
    else:
        hint = f"`{name}` is only a copy: change the input itself and list it under `updates`, or make this an output"
    return Fault.at("lost-change", message, span, hint)


class _Finder:
    """Goes through the steps backwards. Each method is given what is live after, and gives what is live before."""

    def __init__(self, function: Function, environment: Environment) -> None:
        self._function = function
        self._environment = environment
        self._items: dict[str, Place] = {}
        self.given_back: _Live = frozenset((slot.id, None) for slot in function.outputs)
        self.changes: set[tuple[str, Span]] = set()
        self.seen: set[tuple[str, Span]] = set()

    def block(self, steps: Sequence[Step], live: _Live) -> _Live:
        for step in reversed(steps):
            live = self._step(step, live)
        return live

    def _step(self, step: Step, live: _Live) -> _Live:
        if isinstance(step, Stop):
            return self.given_back
        if isinstance(step, Loop | ApplyEffects):
            return self._repeated(step, live)
        if isinstance(step, Choose) and step.how_many:
            for option in reversed(step.options):
                live |= self.block(option.steps, live)
            return live | self._reads(expressions_in(step))
        if blocks := blocks_in(step):
            live = frozenset().union(*(self.block(block, live) for block in blocks))
        # A later condition of the same step may read what an earlier one has changed.
        self._note_changes(step, live | self._reads(expressions_in(step)[1:] if blocks else ()))
        if isinstance(step, Select) or (isinstance(step, Assign) and not step.path):
            live = frozenset(pair for pair in live if pair[0] != step.name)
        return live | self._reads(_read_by(step))

    def _repeated(self, step: Loop | ApplyEffects, live: _Live) -> _Live:
        outer = self._items
        live |= self._reads(node for inner in all_steps([step]) for node in _read_by(inner))
        if isinstance(step, Loop):
            if step.in_place and (items := place_of(step.items)):
                self._items = {**outer, step.name: item_at(items, step.items)}
            self.block(step.steps, frozenset(pair for pair in live if pair[0] != step.name))
        else:
            for effect in step.effects:
                self.block(effect.steps, live)
        self._items = outer
        return live | self.given_back if any(isinstance(inner, Stop) for inner in all_steps([step])) else live

    def _reads(self, expressions: Iterable[Expr]) -> _Live:
        return frozenset().union(*map(fields_read, expressions))

    def _note_changes(self, step: Step, live: _Live) -> None:
        places = [place for place in places_changed_by(step) if place.path or not _is_set_whole(step, place)]
        is_read = [self._is_read(place, live) for place in places]
        inputs = {slot.id for slot in self._function.inputs}
        for place, read in zip(places, is_read):
            name = resolved(place, self._items).name
            if step.about.span and self._environment.holds_character(self._function.variables[name].type):
                self.changes.add((name, step.about.span))
                # A character that is made here may serve only as a foe, in a call whose other results matter.
                is_extra = name not in inputs and (any(is_read) or _uses_value_of_call(step))
                if read or is_extra:
                    self.seen.add((name, step.about.span))

    def _is_read(self, place: Place, live: _Live) -> bool:
        for name, field in live:
            for changed in (place, resolved(place, self._items)):
                kind = self._function.variables[changed.name].type
                has_limits = self._environment.is_record(kind) and self._environment.definitions.limits(kind.name)
                follows = has_limits and any(limit.startswith(f"{field}.") for limit in has_limits)
                if name == changed.name and (None in (field, changed.field) or field == changed.field or follows):
                    return True
        return False


def _is_set_whole(step: Step, place: Place) -> bool:
    return isinstance(step, Assign) and place.target is step.target


def _uses_value_of_call(step: Step) -> bool:
    return not isinstance(step, Perform) and any(map(places_updated_by, expressions_in(step)))


def _read_by(step: Step) -> list[Expr]:
    """Changing a place is no use of it."""
    if isinstance(step, Assign | Adjust):
        return [step.value, *(key for key in step.path if not isinstance(key, str))]
    if isinstance(step, Loop) and step.in_place:
        return expressions_in(step)[1:]
    call = leading_call(step.call) if isinstance(step, Perform) else None
    if call and len(call.updated) == 1:
        return [value for name, value in zip(call.labels, call.args) if name not in call.updated]
    return expressions_in(step)
