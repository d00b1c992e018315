"""Holds a called procedure's outputs in a variable each, where nothing needs its result whole.

That saves making the record. In odds it also lets a state drop each output as soon as it has been read.
"""

from __future__ import annotations

from collections.abc import Callable

from ...model.expressions import Build, Conditional, Expr, Field, Variable, read_whole, variables_in
from ...model.rules import Ruleset
from .. import flat


def with_outputs_apart(ruleset: Ruleset, body: flat.Body, gives_outputs: Callable[[Expr], bool]) -> flat.Body:
    """Each `Draw` whose source `gives_outputs` then sets those, and the whole result only if that is needed."""
    draws = [step for step in flat.every_step(body.steps) if _draws_outputs(step, gives_outputs)]
    if not draws:
        return body
    needed_whole = _needed_whole(body, gives_outputs)
    outputs: dict[str, dict[str, Variable]] = {}
    for draw in draws:
        if isinstance(draw, flat.Draw) and draw.target.name not in outputs:
            result = draw.target
            outputs[result.name] = {
                slot.id: body.variables.fresh(
                    f"{result.name}_{slot.id}", slot.type, *body.variables.meaning(result.name), slot
                )
                for slot in ruleset.parts_of(result.type)
            }

    def reading_apart(node: Expr) -> Expr:
        if isinstance(node, Field) and isinstance(owner := node.args[0], Variable):
            is_apart = owner.name in outputs and owner.name not in needed_whole
            return outputs[owner.name][node.name] if is_apart else node
        return node.with_args(*map(reading_apart, node.args)) if node.args else node

    def rewritten(steps: flat.Steps) -> flat.Steps:
        found: list[flat.Step] = []
        for written in steps:
            step = flat.with_blocks(flat.with_expressions(written, reading_apart), rewritten)
            if not isinstance(step, flat.Draw) or not gives_outputs(step.source):
                found.append(step)
                continue
            parts = outputs[step.target.name]
            found.append(step._replace(outputs=tuple(parts.values())))
            if step.target.name in needed_whole:
                found.append(flat.Set(step.target, Build(step.source.type, tuple(parts), *parts.values())))
        return tuple(found)

    return body._replace(steps=rewritten(body.steps))


def _draws_outputs(step: flat.Step, gives_outputs: Callable[[Expr], bool]) -> bool:
    return isinstance(step, flat.Draw) and gives_outputs(step.source)


def _needed_whole(body: flat.Body, gives_outputs: Callable[[Expr], bool]) -> set[str]:
    names = read_whole(flat.every_expression(body.steps)) | body.signature
    for step in flat.every_step(body.steps):
        if not _draws_outputs(step, gives_outputs):
            names.update(flat.writes(step))
        if isinstance(step, flat.Require | flat.Flag):
            names.update(name for value in flat.shown_by(step) for name in variables_in(value))
    return names


def with_calls_drawn(steps: flat.Steps, gives_outputs: Callable[[Expr], bool]) -> flat.Steps:
    """Each step that only sets a variable to such a call, or to one of two, as a `Draw` of each."""

    def drawn(step: flat.Step) -> flat.Step:
        if not isinstance(step, flat.Set):
            return flat.with_blocks(step, lambda block: tuple(map(drawn, block)))
        if gives_outputs(step.value):
            return flat.Draw(step.target, step.value, "")
        if isinstance(step.value, Conditional) and all(map(gives_outputs, step.value.args[1:])):
            condition, first, second = step.value.args
            case = flat.Case(condition, (flat.Draw(step.target, first, ""),))
            return flat.Branch((case,), (flat.Draw(step.target, second, ""),))
        return step

    return tuple(map(drawn, steps))
