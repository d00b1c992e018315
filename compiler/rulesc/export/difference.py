"""A difference as `diff --json` gives it."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias

from ..diff.difference import Detail, Difference, MovedExample, MovedGrid, MovedOdds, RuleChange, reasons
from ..model.results import Outcome, differ
from ..model.rules import Datum, Example, Function, Rule
from ..model.types import BOOL
from ..model.values import as_number
from ..runtime.odds.distribution import fraction_text
from ..wording.voice import Voice
from ..wording.words import plain
from .trees import Json, expression_tree, present
from .values import JsonValue, answer_value, plain_value

# Given a rule's id, or "" for the ruleset itself, words what a detail was and what it is now.
InWords: TypeAlias = Callable[[str, Detail], tuple[str, str]]
# The parts inside a rule whose wording is reported under the one id "labels".
_LABELLED_PARTS = ("input", "output", "column", "field", "variable", "key", "across", "cells", "row", "step")


def difference_json(difference: Difference, language: str, in_words: InWords) -> Json:
    voice = Voice(difference.new, language)
    return {
        "old": difference.old.id,
        "new": difference.new.id,
        "settings": [_detail("", detail, in_words) for detail in difference.settings],
        "changes": [_change(difference, change, voice, in_words) for change in difference.changes],
        "examples": [_example(moved) for moved in difference.examples],
        "odds": [_odds(moved) for moved in difference.odds],
        "grids": [_grid(moved) for moved in difference.grids],
    }


def _change(difference: Difference, change: RuleChange, voice: Voice, in_words: InWords) -> Json:
    details = []
    for detail in change.details:
        found = _detail(change.rule, detail, in_words)
        if detail.part == "value":
            found["old"] = _constant_value(difference.old.rules[change.rule])
            found["new"] = _constant_value(difference.new.rules[change.rule])
        elif detail.part == "cell":
            found["old"] = _cell_value(detail.old)
            found["new"] = _cell_value(detail.new)
        details.append(found)
    why = " ".join(plain(voice.line(reason.why)) for reason in reasons(difference, change.rule) if reason.why)
    return {
        "rule": change.rule,
        "kind": change.kind,
        "why": why or None,
        "details": details,
        "reaches": list(change.reaches),
    }


def _detail(rule: str, detail: Detail, in_words: InWords) -> Json:
    before, now = in_words(rule, detail)
    found: Json = {
        "part": detail.part,
        "action": detail.action,
        "id": detail.id or None,
        "column": detail.column or None,
        "key": detail.key or None,
        "before": before or None,
        "now": now or None,
    }
    if not detail.is_logic and detail.part == "rule":
        found |= {"part": "wording", "id": "labels" if detail.key == "say" else detail.key}
    elif not detail.is_logic and detail.part in _LABELLED_PARTS:
        found |= {"part": "wording", "id": "labels", "of": {"part": detail.part, "id": detail.id or None}}
    return found


def _constant_value(rule: Rule) -> JsonValue:
    if isinstance(rule, Function) and rule.constant:
        return plain_value(rule.constant.value)
    return None


def _cell_value(cell: object) -> JsonValue:
    """A formula cell has none."""
    return plain_value(cell.value) if isinstance(cell, Datum) else None


def _given(example: Example | None) -> Json:
    return {name: plain_value(datum.value) for name, datum in example.given.items()} if example else {}


def _example(moved: MovedExample) -> Json:
    return {
        "rule": moved.rule,
        "given": _given(moved.example),
        "dice": list(moved.example.dice or ()),
        **present(choices=None if moved.example.choices is None else answer_value(moved.example.choices)),
        "old": _outcome(moved.old),
        "new": _outcome(moved.new),
    }


def _odds(moved: MovedOdds) -> Json:
    return {
        "rule": moved.rule,
        "given": _given(moved.example),
        "kind": "chance" if moved.measure.type == BOOL else "mean",
        "of": expression_tree(moved.measure),
        "old": fraction_text(moved.old),
        "new": fraction_text(moved.new),
    }


def _outcome(outcome: Outcome, is_exact: bool = False) -> Json:
    if outcome.refusal:
        return {"refused": outcome.refusal.first}
    return {"result": fraction_text(Fraction(as_number(outcome.result))) if is_exact else plain_value(outcome.result)}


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
