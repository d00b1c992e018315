"""Expressions and steps as JSON trees."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, assert_never

from ..model.expressions import (
    Apply,
    Build,
    Call,
    Compare,
    Conditional,
    Constant,
    Crossing,
    Deal,
    Each,
    Expr,
    Faces,
    Field,
    Known,
    Literal,
    Lookup,
    PerRow,
    Pick,
    Roll,
    Rows,
    Sentence,
    Throw,
    Variable,
)
from ..model.prose import Prose
from ..model.steps import (
    Adjust,
    ApplyEffects,
    Assign,
    Cases,
    Choose,
    Flag,
    Loop,
    May,
    On,
    Option,
    Perform,
    Require,
    Say,
    Select,
    Step,
    Stop,
    count_limits,
)
from ..model.values import Value, as_list
from ..runtime.pool import Pool
from ..syntax.numbers import Range
from .values import JsonValue, exact_value

Json = dict[str, Any]
_About = Callable[[Step], Json]
_Said = Callable[[Prose], object]


def expression_tree(node: Expr) -> Json:
    args = [expression_tree(arg) for arg in node.args]
    match node:
        case Literal():
            return {"node": "literal", "type": str(node.type), "value": exact_value(node.value)}
        case Known():
            return args[0]  # only the type checker needs to know that a value is not `none`
        case Variable():
            return {"node": "variable", "name": node.name}
        case Constant():
            return {"node": "constant", "name": node.name}
        case Rows():
            return {"node": "rows", "name": node.name}
        case Lookup():
            return {"node": "lookup", "name": node.name, "of": args[0]}
        case Crossing():
            return {"node": "cell", "name": node.name, "down": args[0], "across": args[1]}
        case Deal():
            weights = {"weights": list(as_list(node.weights.value))} if isinstance(node.weights, Literal) else {}
            return {"node": "draw", "of": args[0], "count": args[1] if node.count else None, **weights}
        case Sentence():
            return {"node": "text", "text": node.wording, "values": args}
        case Pick():
            ranges = (range_json(covered, exact_value) for covered in node.ranges)
            results = [{"range": covered, "result": result} for covered, result in zip(ranges, args[1:])]
            return {"node": "results", "roll": args[0], "results": results}
        case Roll():
            return {"node": "roll", "of": args[0]}
        case Faces():
            return {"node": "faces", "of": args[0]}
        case Apply():
            return {"node": "apply", "operation": node.name, "args": args}
        case Compare():
            return {"node": "compare", "operations": list(node.labels), "args": args}
        case Field():
            return {"node": "field", "name": node.name, "of": args[0]}
        case Conditional():
            return {"node": "if", "condition": args[0], "then": args[1], "otherwise": args[2]}
        case Each():
            return {
                "node": "each",
                "variable": node.name,
                "in": args[0],
                "item": args[1],
                "condition": args[2] if node.condition else None,
            }
        case Call():
            return {
                "node": "call",
                "rule": node.name,
                "given": _given(node.labels, args),
                **present(updates=list(node.updated) or None),
            }
        case Build():
            return {"node": "record", "rule": node.type.name, "given": _given(node.labels, args)}
        case PerRow():
            return {"node": "per_row", "cells": {row.id: arg for row, arg in zip(node.labels, args)}}
        case Throw():
            pool = node.pool
            sides = args[1] if isinstance(pool.sides, int) else pool.sides
            return {
                "node": "dice",
                "count": args[0],
                "sides": sides,
                "explodes": pool.explodes,
                "keep": pool.keep,
                "keeps_lowest": pool.keeps_lowest,
                **_later_modifiers(pool),
            }
        case _:
            assert_never(node)


def _tree_if_any(node: Expr | None) -> Json | None:
    return expression_tree(node) if node else None


def present(**parts: object) -> Json:
    """Keys that are seldom set are left out where they are not."""
    return {key: value for key, value in parts.items() if value is not None and value is not False}


def range_json(covered: Range | None, convert: Callable[[Value], JsonValue]) -> Json | None:
    if covered is None:
        return None
    ends = {"min": convert(covered.low), "max": convert(covered.high)}
    return ends | present(min_exclusive=not covered.low_included, max_exclusive=not covered.high_included)


def _later_modifiers(pool: Pool) -> Json:
    return present(
        reroll=None if pool.reroll is None else str(pool.reroll),
        rerolls_again=pool.rerolls_again,
        adds=None if pool.adds is None else str(pool.adds),
        min=pool.least,
        max=pool.most,
        drop=pool.drop,
    )


def _given(names: Iterable[str], values: list[Json]) -> list[Json]:
    """A list keeps the order in which they are written, which is the order of their dice."""
    return [{"id": name, "value": value} for name, value in zip(names, values)]


def step_trees(steps: Iterable[Step], about: _About, said: _Said) -> list[Json]:
    """`about` gives what is said of each step beside what it does, and `said` the text of a case's `say`."""
    return [{**_step_tree(step, about, said), **about(step)} for step in steps]


def _step_tree(step: Step, about: _About, said: _Said) -> Json:
    match step:
        case Assign():
            return {"step": "set", **_change_tree(step)}
        case Adjust():
            return {"step": step.operation, **_change_tree(step), **present(item=step.is_item)}
        case Perform():
            return {"step": "do", "call": expression_tree(step.call)}
        case On():
            arms = [
                {"values": list(map(exact_value, arm.values)), "then": step_trees(arm.steps, about, said)}
                for arm in step.arms
            ]
            otherwise = step_trees(step.otherwise, about, said)
            return {"step": "on", "value": expression_tree(step.subject), "cases": arms, "otherwise": otherwise}
        case ApplyEffects():
            effects = [
                {"table": each.row.table, "row": each.row.id, "steps": step_trees(each.steps, about, said)}
                for each in step.effects
            ]
            sources = [{"table": source.type.leaf.name, "rows": expression_tree(source)} for source in step.sources]
            return {"step": "apply_effects", "sources": sources, "effects": effects}
        case Cases():
            return _cases_tree(step, about, said)
        case Loop():
            return {
                "step": "for",
                "variable": step.name,
                "in": expression_tree(step.items),
                "while": _tree_if_any(step.condition),
                "do": step_trees(step.steps, about, said),
                **present(in_place=step.in_place),
            }
        case May() | Choose() | Select():
            return _choice_tree(step, about, said) | present(who=step.who)
        case Require():
            return {"step": "require", "condition": expression_tree(step.condition)}
        case Flag():
            return {"step": "flag", "condition": expression_tree(step.condition)}
        case Stop():
            return {"step": "stop"}
        case Say():
            return {"step": "say"}
        case _:
            assert_never(step)


def _change_tree(step: Assign | Adjust) -> Json:
    path = [part if isinstance(part, str) else expression_tree(part) for part in step.path]
    return {"variable": step.name, "path": path, "value": expression_tree(step.value)}


def _cases_tree(step: Cases, about: _About, said: _Said) -> Json:
    cases = []
    for case in step.cases:
        branch: Json = {"when": expression_tree(case.condition), "then": step_trees(case.steps, about, said)}
        if case.say:
            branch["say"] = said(case.say)
        cases.append(branch)
    tree: Json = {"step": "cases", "cases": cases, "otherwise": step_trees(step.otherwise, about, said)}
    if step.otherwise_say:
        tree["otherwise_say"] = said(step.otherwise_say)
    return tree


def _choice_tree(step: May | Choose | Select, about: _About, said: _Said) -> Json:
    def offer(each: May | Option) -> Json:
        conditions = {"when": _tree_if_any(each.condition), "usually": _tree_if_any(each.habit)}
        return {**conditions, "then": step_trees(each.steps, about, said)}

    if isinstance(step, May):
        otherwise = step_trees(step.otherwise, about, said)
        return {"step": "may", "text": said(step.text), **offer(step), "otherwise": otherwise}
    count = None
    if step.how_many:
        limits = list(map(expression_tree, count_limits(step.how_many)))
        count = {"exactly": limits[0]} if len(limits) == 1 else {"min": limits[0], "max": limits[1]}
    if isinstance(step, Choose):
        options = [{"id": each.key, "name": each.name, **offer(each)} for each in step.options]
        return {"step": "choose", "options": options, "count": count}
    offered = expression_tree(step.items)
    return {
        "step": "select",
        "variable": step.name,
        "from": offered,
        "count": count,
        "usually": _tree_if_any(step.habit),
    }
