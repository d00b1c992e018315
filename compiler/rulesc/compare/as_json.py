"""A difference as `diff --json` gives it."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from ..export.trees import Json, expression_tree
from ..export.values import plain_value
from ..model.results import Outcome, differ
from ..model.rules import Example, Function, Rule, Table
from ..model.types import BOOL
from ..runtime.distribution import fraction_text
from ..wording.voice import Voice
from ..wording.words import plain
from .difference import Detail, Difference, MovedGrid


def difference_json(difference: Difference, language: str) -> Json:
    old, new = difference.old, difference.new
    voice = Voice(new, language)

    def given(example: Example | None) -> Json:
        return {name: plain_value(datum.value) for name, datum in example.given.items()} if example else {}

    changes = [
        {
            "rule": change.rule,
            "kind": change.kind,
            "why": plain(voice.line(new.changes[change.rule].why)) or None if change.rule in new.changes else None,
            "details": [_detail(detail, old.rules[change.rule], new.rules[change.rule]) for detail in change.details],
            "reaches": list(change.reaches),
        }
        for change in difference.changes
    ]
    examples = [
        {
            "rule": moved.rule,
            "given": given(moved.example),
            "dice": list(moved.example.dice or ()),
            "old": _outcome(moved.old),
            "new": _outcome(moved.new),
        }
        for moved in difference.examples
    ]
    odds = [
        {
            "rule": moved.rule,
            "given": given(moved.example),
            "kind": "chance" if moved.measure.type == BOOL else "mean",
            "of": expression_tree(moved.measure),
            "old": fraction_text(moved.old),
            "new": fraction_text(moved.new),
        }
        for moved in difference.odds
    ]
    return {
        "old": old.id,
        "new": new.id,
        "changes": changes,
        "examples": examples,
        "odds": odds,
        "grids": [_grid(moved) for moved in difference.grids],
    }


def _value(detail: Detail, rule: Rule) -> Any:
    """A constant's value or a plain cell's."""
    if isinstance(rule, Table):
        cell = next(row for row in rule.rows if row.id == detail.id).cells.get(detail.column)
    else:
        cell = rule.constant if isinstance(rule, Function) else None
    return plain_value(cell.value) if cell else None


def _detail(detail: Detail, old: Rule, new: Rule) -> Json:
    found: Json = {
        "part": detail.part,
        "action": detail.action,
        "id": detail.id or None,
        "column": detail.column or None,
    }
    return found | (
        {"old": _value(detail, old), "new": _value(detail, new)} if detail.part in ("cell", "value") else {}
    )


def _outcome(outcome: Outcome, is_exact: bool = False) -> Json:
    if outcome.refusal:
        return {"refused": outcome.refusal.first}
    return {"result": fraction_text(Fraction(outcome.result)) if is_exact else plain_value(outcome.result)}


def _grid(moved: MovedGrid) -> Json:
    before, is_exact = moved.old.by_place(), moved.new.kind != "value"
    cells = [
        {
            "down": down or None,
            "across": across or None,
            "old": _outcome(before[down, across], is_exact),
            "new": _outcome(cell, is_exact),
        }
        for (down, across), cell in moved.new.by_place().items()
        if (down, across) in before and differ(before[down, across], cell)
    ]
    return {"rule": moved.rule, "kind": moved.new.kind, "of": expression_tree(moved.new.grid.show), "cells": cells}
