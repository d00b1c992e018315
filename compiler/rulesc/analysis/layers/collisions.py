"""Finds where two layers that know nothing of each other have a variable of one id, and one gets the other's value.

It follows reaching definitions. Two layers may well use one id for values that never meet, as for a loop's item.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...diagnostics import Note, Report, Span
from ...model.expressions import Each, Expr, Variable, variables_in
from ...model.rules import Function, Ruleset
from ...model.steps import (
    PROBLEMS,
    ApplyEffects,
    ChoiceStep,
    Choose,
    Loop,
    Step,
    Stop,
    all_steps,
    assigned_in,
    blocks_in,
    expressions_in,
    message_values,
    variable_set_by,
    variables_set_by,
)
from ...source.layers.conflicts import conflict_between
from ...source.ruleset import RulesetSource


class _Access(NamedTuple):
    """A read or a write. `owners` are the layers whose variable its writer knew it as."""

    span: Span
    owners: frozenset[str]


def check_variables_apart(source: RulesetSource, ruleset: Ruleset, report: Report) -> None:
    layers = ruleset.layers()
    if all(len(layer.bases) < 2 for layer in layers):
        return
    for function in ruleset.functions.values():
        local = {name for name, slot in function.variables.items() if slot.is_local}
        for name in sorted(assigned_in(function.steps) - {PROBLEMS} - local):
            owners = [
                layer
                for layer in layers
                if _has(layer, function.id, name) and not any(_has(base, function.id, name) for base in layer.bases)
            ]
            if len(owners) > 1 and (found := _Flow(source, function, name, owners).collision()):
                message = (
                    f"`{{0}}` and `{{1}}` both add `{name}` to `{function.id}`, and one would read the other's value"
                )
                hint = f"settle it here, under `changes`, by restating the steps of one with another id for `{name}`"
                report.add(conflict_between(source, *found, message, hint))


def check_new_inputs(ruleset: Ruleset, report: Report) -> None:
    """An inherited step would write over an input that this layer adds with the id of its variable."""
    for function in ruleset.functions.values() if ruleset.bases else ():
        inherited = (base.functions[function.id] for base in ruleset.bases if function.id in base.functions)
        taken = {slot.id for each in inherited for slot in each.inputs}
        added = {slot.id: slot for slot in function.inputs if slot.span.file in ruleset.files and slot.id not in taken}
        for step in all_steps(function.steps) if added else ():
            span, name = step.about.span, variable_set_by(step)
            if span and span.file not in ruleset.files and name in added:
                message = f"`{name}` is a variable of the inherited steps, which would write over this input"
                hint = "give the input another id, or remove the step that sets it"
                report.error("name-clash", message, added.pop(name).span, hint, Note("it is set here", span))


def _has(layer: Ruleset, rule: str, name: str) -> bool:
    function = layer.functions.get(rule)
    if function is None:
        return False
    return name in assigned_in(function.steps) or any(slot.id == name for slot in (*function.inputs, *function.outputs))


class _Flow:
    """Each method is given the writes that may reach a point, and gives those that may reach the point after it."""

    def __init__(self, source: RulesetSource, function: Function, name: str, owners: list[Ruleset]) -> None:
        self._source = source
        self._function = function
        self._name = name
        self._owners = owners
        self._at_stops: set[_Access] = set()
        self._collisions: list[tuple[Span, Span]] = []

    def collision(self) -> tuple[Span, Span] | None:
        function = self._function
        given = self._declarations("inputs") or self._declarations("outputs")
        # An input that both have added is one input, which the caller gives to both.
        start = {_Access(given[0].span, frozenset().union(*(each.owners for each in given)))} if given else set()
        at_the_end = self._block(function.steps, start) | self._at_stops
        for output in self._declarations("outputs"):
            self._read(output, at_the_end)
        return min(self._collisions, key=lambda pair: [(span.file.path, span.start) for span in pair], default=None)

    def _declarations(self, part: str) -> list[_Access]:
        """Of its slot, by each owner that has one. A layer that knows both and restates the slot has made them one."""
        merged = [self._access(slot.span) for slot in getattr(self._function, part) if slot.id == self._name]
        if not merged or len(merged[0].owners) > 1:
            return merged
        slots = (slot for owner in self._owners for slot in getattr(owner.functions[self._function.id], part))
        return [self._access(slot.span) for slot in slots if slot.id == self._name] or merged

    def _access(self, span: Span) -> _Access:
        known = {layer.id for layer in self._source.writer_of(span.file).layers}
        return _Access(span, frozenset(owner.id for owner in self._owners if owner.id in known))

    def _read(self, read: _Access, writes: Iterable[_Access]) -> None:
        self._collisions += [
            (write.span, read.span) for write in writes if read.owners and read.owners.isdisjoint(write.owners)
        ]

    def _read_in(self, expressions: Iterable[Expr], writes: set[_Access]) -> None:
        for expression in expressions:
            for span in _places_of(self._name, expression):
                self._read(self._access(span), writes)

    def _block(self, steps: Iterable[Step], writes: set[_Access]) -> set[_Access]:
        for step in steps:
            writes = self._step(step, writes)
        return writes

    def _step(self, step: Step, writes: set[_Access]) -> set[_Access]:
        if isinstance(step, Stop):
            self._at_stops |= writes
            return set()
        is_set = self._name in variables_set_by(step)
        own = {self._access(step.about.span)} if is_set and step.about.span else None
        if isinstance(step, Loop):
            self._read_in([step.items], writes)
            # The second time round meets all that the first has written.
            for _ in range(2):
                self._read_in(expressions_in(step)[1:], own or writes)
                writes = writes | self._block(step.steps, own or writes)
        else:
            self._read_in(expressions_in(step), writes)
            writes = own or writes
            if isinstance(step, ApplyEffects) or (isinstance(step, Choose) and step.how_many):
                # Options are done in their order, and effects in any.
                for block in blocks_in(step) * (1 if isinstance(step, Choose) else 2):
                    writes = writes | self._block(block, writes)
            elif blocks := blocks_in(step):
                writes = set().union(*(self._block(block, writes) for block in blocks))
        if not isinstance(step, ChoiceStep):  # a question is put before its step is done
            self._read_in(message_values(step), writes)
        return writes


def _places_of(name: str, node: Expr) -> Iterator[Span]:
    """Where an expression reads the variable."""
    if isinstance(node, Variable) and node.name == name and node.span:
        yield node.span
    elif name in variables_in(node):
        for operand in node.args[:1] if isinstance(node, Each) and node.name == name else node.args:
            yield from _places_of(name, operand)
