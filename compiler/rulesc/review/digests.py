"""The logic of a passage as a short hash.

Locks outlive releases, so the canonical form is hashed as the JSON export's trees, which are a promise. Keys that are
not set are left out, so that a key added to those trees later changes no hash of a rule that does not use it.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Iterator

from ..export.trees import Json, expression_tree, step_trees
from ..export.values import exact_value
from ..model.canonical import canonical, canonical_steps
from ..model.expressions import Apply, Build, Call, Constant, Expr, Literal, PerRow
from ..model.rules import Function, Record, Ruleset, Slot
from ..model.steps import (
    PROBLEMS,
    Cases,
    Choose,
    Flag,
    May,
    On,
    Require,
    Step,
    Stop,
    all_steps,
    assigned_in,
    variable_set_by,
    variables_set_by,
    without_effects,
)
from ..model.uses import reachable
from .passages import Passage, StepPosition, logic_in, outline_of, own_logic, read_by

DIGITS = 12


def logic_digest(ruleset: Ruleset, passage: Passage) -> str:
    """What the passage computes, wherever in its rule it stands."""
    return _hashed(_logic(ruleset, passage))


def digest(ruleset: Ruleset, passage: Passage) -> str:
    """What the passage computes, and where it stands among the steps that bear on it."""
    tree = _logic(ruleset, passage)
    tree["after"] = [outline_of(step) for step in _bearing_on(passage)]
    if passage.kind != "say":
        # The page shows which conditions a sentence stands under. It cannot do so for a hidden step.
        tree["inside"] = [_way_in(place) for place in passage.path[:-1]]
    return _hashed(tree)


def helpers_of(ruleset: Ruleset, passage: Passage) -> list[Function | Record]:
    """The hidden rules and columns that a passage uses, directly or through one another."""

    def rule(name: str) -> object:
        return ruleset.functions.get(name) or ruleset.rules.get(name)

    def hidden_in(expressions: Iterable[Expr]) -> Iterator[str]:
        for node in (node for expression in expressions for node in expression.walk()):
            if isinstance(node, Call | Constant | Build):
                used = rule(node.type.name if isinstance(node, Build) else node.name)
                if isinstance(used, Function | Record) and used.header.hidden and not _is_plain_constant(used):
                    yield used.id

    def leads_to(name: str) -> Iterator[str]:
        helper = rule(name)
        assert isinstance(helper, Function | Record)
        origins = [slot.default.origin for slot in _slots_of(helper) if slot.default and slot.default.origin]
        return hidden_in([*origins, *(logic_of(helper) if isinstance(helper, Function) else ())])

    found = map(rule, reachable(leads_to, hidden_in(passage.expressions())))
    return [helper for helper in found if isinstance(helper, Function | Record)]


def logic_of(function: Function) -> list[Expr]:
    return [function.value] if function.value else logic_in(*without_effects(function.steps))


def _logic(ruleset: Ruleset, passage: Passage) -> Json:
    tree: Json = {"helpers": {helper.id: _helper_tree(helper) for helper in helpers_of(ruleset, passage)}}
    if passage.step is None:
        return tree | {"value": _value_tree(passage.function), "steps": _steps_tree(passage.function.steps)}
    touched = assigned_in([passage.step]) | read_by(passage.expressions())
    hidden_outputs = [slot for slot in passage.function.outputs if slot.hidden and slot.id in touched]
    return tree | {"steps": _steps_tree([passage.step]), "slots": _slot_trees(hidden_outputs)}


def _slots_of(helper: Function | Record) -> tuple[Slot, ...]:
    return (*helper.inputs, *helper.outputs) if isinstance(helper, Function) else helper.fields


def _helper_tree(helper: Function | Record) -> Json:
    tree: Json = {"slots": _slot_trees(_slots_of(helper))}
    if isinstance(helper, Function):
        tree |= {"value": _value_tree(helper), "steps": _steps_tree(helper.steps)}
    return tree


def _slot_trees(slots: Iterable[Slot]) -> list[Json]:
    """The defaults and limits that no page shows."""
    trees = []
    for slot in sorted(slots, key=lambda slot: slot.id):
        tree: Json = {"min": exact_value(slot.min), "max": exact_value(slot.max)}
        if slot.default and slot.default.origin:
            tree["default"] = _tree(slot.default.origin)
        elif slot.default and slot.type.leaf.kind != "text":
            tree["default"] = json.dumps(exact_value(slot.default.value), sort_keys=True)
        if _without_unset(tree) and not slot.gained:
            trees.append({"id": slot.id, **tree})
    return trees


def _value_tree(function: Function) -> Json | None:
    """A constant or a cell that is only a figure is left out: a new value for one is no change of logic."""
    value = function.value
    if value is None or _is_plain_constant(function):
        return None
    if isinstance(value, PerRow):
        return {row.id: _tree(cell) for row, cell in zip(value.labels, value.args) if not _is_figure(cell)}
    return _tree(value)


def _is_plain_constant(rule: Function | Record) -> bool:
    return isinstance(rule, Function) and bool(rule.constant and rule.value and _is_figure(rule.value))


def _is_figure(expression: Expr) -> bool:
    return all(isinstance(node, Literal | Apply) for node in expression.walk())


def _tree(expression: Expr) -> Json:
    return expression_tree(canonical(expression))


def _steps_tree(steps: Iterable[Step]) -> list[Json]:
    return step_trees(canonical_steps(without_effects(tuple(steps))), lambda _: {}, lambda _: None)


def _bearing_on(passage: Passage) -> Iterator[Step]:
    """The earlier steps that the passage cannot change places with."""
    if passage.step is None:
        return
    reads, sets = read_by(passage.expressions()), assigned_in([passage.step])
    # The order of flags only orders their messages.
    variables = reads | (sets - {PROBLEMS})
    is_hidden = passage.kind != "say"
    may_stop = any(isinstance(step, Stop) for step in all_steps([passage.step]))
    outputs = {slot.id for slot in passage.function.outputs}
    for step in passage.earlier_steps():
        name = variable_set_by(step)
        if variables & (variables_set_by(step) - {PROBLEMS}) or name in variables:
            yield step
        elif is_hidden:
            # The page cannot show its place, so it also matters who reads what it sets, and what a `stop` cuts off.
            is_cut_off = may_stop and (name in outputs or isinstance(step, Require | Flag))
            if isinstance(step, Stop) or is_cut_off or sets & read_by(own_logic(step)):
                yield step


def _way_in(place: StepPosition) -> Json:
    """What decides whether, and how often, a block is entered."""
    step = place.step
    if isinstance(step, May | Choose):
        # An option is known by its key, so that adding another does not move it.
        offer = step if isinstance(step, May) else step.options[place.branch]
        way = place.branch if isinstance(offer, May) else offer.key
        return {"step": outline_of(step), "branch": way, "by": [_tree(offer.condition)] if offer.condition else []}
    deciding = own_logic(step)[: place.branch + 1] if isinstance(step, Cases) else own_logic(step)
    values = [exact_value(arm.values) for arm in step.arms[: place.branch + 1]] if isinstance(step, On) else []
    return {"step": outline_of(step), "branch": place.branch, "by": [_tree(each) for each in deciding], "on": values}


def _without_unset(tree: object) -> object:
    if isinstance(tree, list):
        return [_without_unset(item) for item in tree]
    if not isinstance(tree, dict):
        return tree
    if tree.get("node") == "literal":
        # Its `false` is a value. A number is the same whether it is taken for an `int` or for a `number`.
        return [tree["value"], tree["type"]] if _is_row_id(tree["value"]) else [tree["value"]]
    if tree.get("node") == "text":
        return _without_unset(tree["values"])  # a random result's words are no logic, and a translation adds to them
    if tree.get("step") in ("may", "choose", "select"):
        # That somebody else chooses is logic. What they and the options are called is not.
        options = [option | {"name": None} for option in tree.get("options", ())]
        tree = tree | {"who": "who" in tree, "options": options}
    parts = {key: _without_unset(part) for key, part in tree.items()}
    return {key: part for key, part in parts.items() if part is not False and part not in (None, [], {})}


def _is_row_id(value: object) -> bool:
    """Dice such as `d6` pass for one too, which does no harm."""
    return isinstance(value, str) and value.isidentifier()


def _hashed(tree: Json) -> str:
    text = json.dumps(_without_unset(tree), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:DIGITS]
