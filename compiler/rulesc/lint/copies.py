"""Warns where a character is taken out of an updated input, and only that copy is changed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..diagnostics import Report
from ..model.expressions import Build, Call, Expr, variables_in
from ..model.places import leading_call, place_of
from ..model.rules import Function, Ruleset
from ..model.steps import Adjust, Assign, Loop, Select, Step, all_steps, expressions_in, places_changed_by


def check_copies(ruleset: Ruleset, function: Function, report: Report) -> None:
    if not function.updates:
        return
    steps = list(all_steps(function.steps))
    sources, kept = _sources(ruleset, function, steps), _kept(function, steps)
    for step in steps:
        for name in _characters_changed(step):
            if name in sources and name not in kept and step.about.span:
                kept.add(name)  # once is enough
                message = f"`{name}` is a copy, so `{sources[name]}` is given back without this change"
                hint = "change it where it stands, as `party[place]` or the item of a `for`, or set it back"
                report.warn("changed-copy", message, step.about.span, hint)


def _sources(ruleset: Ruleset, function: Function, steps: Sequence[Step]) -> dict[str, str]:
    """For each variable that holds characters out of an updated input, that input."""
    found = {name: name for name in function.updates}
    for step in steps:
        if isinstance(step, Loop | Select) or (isinstance(step, Assign | Adjust) and not step.path):
            value = step.items if isinstance(step, Loop | Select) else step.value
            is_made = any(isinstance(node, Build | Call) and node.type.leaf == value.type.leaf for node in value.walk())
            if ruleset.is_character(value.type.leaf) and not is_made:
                for name in sorted(variables_in(value) & found.keys()):
                    found.setdefault(step.name, found[name])
    return found


def _kept(function: Function, steps: Sequence[Step]) -> set[str]:
    """The outputs, and each variable that one of them is set from."""
    kept, size = {slot.id for slot in function.outputs}, -1
    while size != len(kept):
        size = len(kept)
        for step in steps:
            if isinstance(step, Loop):
                items = place_of(step.items) if step.in_place else None
                kept |= {step.name} if items and items.name in kept else set()
            elif any(
                place.name in kept and place.target.type.leaf.kind == "record" for place in places_changed_by(step)
            ):
                kept.update(*map(variables_in, _handed_over(step)))
            elif isinstance(step, Assign) and step.path and step.name in kept:
                kept |= variables_in(step.value)  # a field is copied back
    return kept


def _handed_over(step: Step) -> Iterable[Expr]:
    for node in expressions_in(step):
        call = leading_call(node)
        if call and call.updated:
            yield from (value for name, value in zip(call.labels, call.args) if name not in call.updated)
        else:
            yield node


def _characters_changed(step: Step) -> list[str]:
    """Setting a variable, or adding to its list, changes no character."""
    own = step.target if isinstance(step, Assign | Adjust) and not step.path else None
    places = [] if isinstance(step, Loop) else places_changed_by(step)
    return [place.name for place in places if place.target is not own]
