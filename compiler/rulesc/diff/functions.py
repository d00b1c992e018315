"""Finds what differs between two formulas or procedures."""

from __future__ import annotations

from collections.abc import Iterator

from ..model.expressions import Apply, Call, Literal, Pick
from ..model.rules import Function
from ..model.steps import without_effects
from .difference import Detail
from .parts import PartComparer
from .steps import step_wording_details

_COMPARED_APART = ("header", "inputs", "outputs", "variables", "value", "steps", "examples", "grids")


def function_details(parts: PartComparer, old: Function, new: Function) -> Iterator[Detail]:
    if not parts.differ(old, new):
        return  # as most rules do not, under house rules
    yield from input_details(parts, old, new)
    if old.value and new.value:
        yield from _formula_details(parts, old, new)
    elif old.value or new.value:
        yield Detail("kind", old=old, new=new)
    else:
        # An updated input is compared as an input.
        outputs = ([slot for slot in each.outputs if slot.id not in each.updates] for each in (old, new))
        yield from parts.slots("output", *outputs)
        if parts.logic(old.steps) != parts.logic(new.steps):
            yield Detail("steps", old=old.steps, new=new.steps)
        yield from step_wording_details(parts, without_effects(old.steps), without_effects(new.steps))
    for name in _inner_variables(old, new):
        yield from parts.slot(Detail("variable", id=name), old.variables[name], new.variables[name], ["type"])
    yield from parts.fields(Detail("rule"), old, new, _COMPARED_APART)
    yield from _example_details(parts, old, new)
    yield from parts.items("grid", old.grids, new.grids)


def input_details(parts: PartComparer, old: Function, new: Function) -> Iterator[Detail]:
    # An input becomes shared by being handed down, which follows from a change in the callee.
    shared_by_callee = _handed_down(old) ^ _handed_down(new)
    for detail in parts.slots("input", old.inputs, new.inputs):
        if not (detail.key == "shared" and detail.id in shared_by_callee):
            yield detail


def inferred_type_details(old: Function, new: Function) -> Iterator[Detail]:
    """Types that may be declared or inferred: the model does not say which."""
    if old.value and new.value and old.type != new.type:
        yield Detail("rule", key="type", old=old.type, new=new.type)
    for name in _inner_variables(old, new):
        before, after = old.variables[name].type, new.variables[name].type
        if before != after:
            yield Detail("variable", id=name, key="type", old=before, new=after)


def _formula_details(parts: PartComparer, old: Function, new: Function) -> Iterator[Detail]:
    assert old.value and new.value
    if isinstance(old.value, Pick) and isinstance(new.value, Pick) and _has_same_roll(parts, old.value, new.value):
        for covered, was, now in zip(new.value.ranges, old.value.results, new.value.results):
            if parts.differ(was, now):
                yield Detail("result", id=str(covered or "none"), old=was, new=now)
    elif parts.logic(old.value) != parts.logic(new.value) and not _is_same_figure(parts, old, new):
        yield Detail("value", old=old.value, new=new.value)
    # A formula's `unit`, `signed` and `type` are held by its one output. A type that is not the value's was stated.
    is_type_stated = old.type != old.value.type or new.type != new.value.type
    yield from parts.slot(Detail("rule"), old.outputs[0], new.outputs[0], [] if is_type_stated else ["type"])


def _has_same_roll(parts: PartComparer, old: Pick, new: Pick) -> bool:
    """If not, a GM needs the whole new table."""
    return old.ranges == new.ranges and not parts.differ(old.key, new.key)


def _example_details(parts: PartComparer, old: Function, new: Function) -> Iterator[Detail]:
    for detail in parts.items("example", old.examples, new.examples):
        # An inherited example reads differently once a record in it gains a field, which is no change of its own.
        is_pair = detail.part == "example" and detail.action == "changed"
        if not (is_pair and detail.new.inherited and detail.old.span.text == detail.new.span.text):
            yield detail


def _is_same_figure(parts: PartComparer, old: Function, new: Function) -> bool:
    """Whether both are only ways to write one constant, as `1.5` and `1 + 1/2` are."""
    if not old.constant or not new.constant or parts.differ(old.constant.value, new.constant.value):
        return False
    return all(isinstance(node, Apply | Literal) for node in (*old.nodes(), *new.nodes()))


def _handed_down(function: Function) -> set[str]:
    return {name for node in function.nodes() if isinstance(node, Call) for name in node.shared_labels}


def _inner_variables(old: Function, new: Function) -> list[str]:
    """The variables of both, apart from inputs and outputs. One that comes or goes does so with its step."""
    outer = {slot.id for slot in (*old.inputs, *old.outputs, *new.inputs, *new.outputs)}
    return [name for name in new.variables if name in old.variables and name not in outer]
