"""`ruleset.json`, and the flat file of each table."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import assert_never

from ..model.expressions import Expr
from ..model.prose import Prose
from ..model.rules import (
    Axis,
    Datum,
    Example,
    Function,
    Grid,
    Guidance,
    Record,
    Row,
    Rule,
    Ruleset,
    Slot,
    Table,
    kind_of,
)
from ..model.steps import Step, message_values, spoken_by
from ..model.units import Unit
from ..model.values import Value
from ..wording.messages import spoken
from ..wording.phrases import Phraser
from ..wording.voice import Voice
from ..wording.words import Words, plain, template
from .trees import Json, expression_tree, present, range_json, step_trees
from .values import JsonValue, answer_value, exact_value, plain_value

FORMAT = 1
_compact = json.JSONEncoder(ensure_ascii=False).encode


def as_text(value: object, levels: int, indent: str = "") -> str:
    """JSON that is laid out `levels` deep, and on one line below that, which keeps it short and easy to compare."""
    if not levels or not value or not isinstance(value, dict | list):
        return _compact(value)
    inner = indent + "  "
    if isinstance(value, list):
        items = [inner + as_text(item, levels - 1, inner) for item in value]
        return "[\n" + ",\n".join(items) + f"\n{indent}]"
    entries = [f"{inner}{_compact(key)}: {as_text(item, levels - 1, inner)}" for key, item in value.items()]
    return "{\n" + ",\n".join(entries) + f"\n{indent}}}"


class Exporter:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._voices = [Voice(ruleset, language) for language in ruleset.languages]
        self._credits = self.prose(ruleset.credits)

    def _wording(self, text: Callable[[Voice], Words]) -> dict[str, str]:
        return {voice.language: plain(text(voice)) for voice in self._voices}

    def prose(self, prose: Prose | None, function: Function | None = None) -> dict[str, str] | None:
        if prose is None:
            return None
        texts = {}
        for voice in self._voices:
            blocks = voice.prose(prose, Phraser(voice, function).label_of if function else None)
            paragraphs = [block.typed() for block in blocks]
            texts[voice.language] = "\n\n".join(paragraphs)
        return texts

    def whole(self) -> Json:
        ruleset = self._ruleset
        return {
            "format": FORMAT,
            "id": ruleset.id,
            "title": ruleset.title,
            "version": ruleset.version,
            "languages": list(ruleset.languages),
            "rounding": ruleset.rounding,
            "extends": ruleset.bases[0].id if ruleset.bases else None,
            "layers": [layer.id for layer in ruleset.layers()],
            "supplement": ruleset.is_supplement,
            "text": self.prose(ruleset.text),
            "credits": self._credits,
            "chapters": [
                {
                    "id": chapter.id,
                    "title": chapter.title,
                    "text": self.prose(chapter.text),
                    "rules": list(chapter.rules),
                }
                for chapter in ruleset.chapters
            ],
            "terms": [self._slot(term) for term in ruleset.terms.values()],
            "rules": {name: self._rule(rule) for name, rule in ruleset.rules.items()},
            "changes": [
                {"rule": name, "kind": change.kind, "why": self.prose(change.why)}
                for name, change in ruleset.changes.items()
            ],
        }

    def _slot(self, slot: Slot, convert: Callable[[Value], JsonValue] = exact_value) -> Json:
        details = present(
            type=None if slot.type.kind == "unknown" else str(slot.type),
            optional=slot.type.optional,
            text=self.prose(slot.text),
            abbreviation=slot.abbreviation,
            negative=slot.negative,
            unit=slot.unit,
            **(_unit_details(slot.unit) if isinstance(slot.unit, Unit) else {}),
            signed=slot.signed,
            min=convert(slot.min),
            max=convert(slot.max),
            shared=slot.shared,
            by_name=not slot.has_position,
            hidden=slot.hidden,
            track=slot.track,
            distinct=slot.distinct,
        )
        name = {voice.language: voice.label(slot) for voice in self._voices}
        tree = {"id": slot.id, "name": name, **details}
        if slot.default:
            tree["default"] = convert(slot.default.value)
        return tree

    def _header(self, rule: Rule) -> Json:
        header = rule.header
        details = present(
            text=self.prose(header.text),
            ruling=self.prose(header.ruling),
            provisional=self.prose(header.provisional),
            gap=self.prose(header.gap),
            source=header.source,
            hidden=header.hidden,
        )
        return {"id": header.id, "kind": kind_of(rule), "name": header.name, **details, **_screen(header.screen)}

    def _rule(self, rule: Rule) -> Json:
        match rule:
            case Function():
                return self._function(rule)
            case Table():
                return self._table(rule)
            case Record():
                formulas = {name: self._function(formula) for name, formula in rule.formulas.items()}
                fields = [self._slot(slot) for slot in rule.fields]
                return {
                    **self._header(rule),
                    "fields": fields,
                    **present(character=rule.character, formulas=formulas or None),
                }
            case Guidance():
                return self._header(rule)
            case _:
                assert_never(rule)

    def _function(self, function: Function) -> Json:
        def about(step: Step) -> Json:
            tree = present(id=step.about.id, hidden=step.about.hidden, say=self.prose(step.about.say, function))
            if spoken_by(step):
                text = {voice.language: template(spoken(voice, function, step)) for voice in self._voices}
                tree["message"] = {"text": text, "values": [expression_tree(value) for value in message_values(step)]}
            return tree

        tree = self._header(function)
        tree["inputs"] = [self._slot(slot) for slot in function.inputs]
        tree["outputs"] = [self._slot(slot) for slot in function.outputs]
        tree["rolls"] = function.rolls
        tree |= present(chooses=function.chooses)
        tree |= present(updates=list(function.updates) or None, reads=self.prose(function.reads, function))
        if function.value:
            tree |= {"expression": expression_tree(function.value), **present(say=self.prose(function.say, function))}
        else:
            own = {slot.id for slot in (*function.inputs, *function.outputs)}
            tree["variables"] = [self._slot(slot) for name, slot in function.variables.items() if name not in own]
            tree["steps"] = step_trees(function.steps, about, lambda say: self.prose(say, function))
        if function.constant:
            tree["value"] = exact_value(function.constant.value)
        return tree | {
            "examples": [_example(example) | present(text=self.prose(example.text)) for example in function.examples],
            "grids": [_grid(grid) for grid in function.grids],
        }

    def _row(self, table: Table, position: int, row: Row, convert: Callable[[Value], JsonValue]) -> Json:
        name = {voice.language: voice.row_name(table.value_of(position)) for voice in self._voices}
        tree: Json = {"id": row.id, "name": name}
        if table.is_ranged:
            tree["range"] = range_json(row.range, convert)
        effects = [{"rule": effect.rule, "step": effect.step} for effect in row.effects]
        return tree | present(text=self.prose(row.text), effects=effects or None)

    def _shape(self, table: Table, convert: Callable[[Value], JsonValue]) -> Json:
        """Its columns, and the keys that only some tables have."""
        columns = [self._slot(column, convert) for column in table.columns]
        across = table.across
        for tree, column, covered in zip(columns, table.columns, across.ranges if across else ()):
            tree["name"] = {voice.language: voice.column_label(table, column) for voice in self._voices}
            tree |= present(range=range_json(covered, convert))
        more = present(
            across=self._slot(across.by, convert) if across else None,
            cell=self._slot(across.cell, convert) if across else None,
            weights=table.weights,
            layout=None if table.layout == "table" else table.layout,
        )
        return {**more, "columns": columns}

    def _table(self, table: Table) -> Json:
        rows = [
            {**self._row(table, position, row, exact_value), "cells": _data(row.cells)}
            for position, row in enumerate(table.rows)
        ]
        return {
            **self._header(table),
            "by": self._slot(table.by) if table.by else None,
            "roll": exact_value(table.roll),
            **self._shape(table, exact_value),
            "rows": rows,
            "formulas": {name: self._function(formula) for name, formula in table.formulas.items()},
            "require": [expression_tree(condition) for condition in table.conditions],
        }

    def flat(self, table: Table) -> Json:
        """For a spreadsheet or a quick script. A formula cell is given in words."""

        def cell(position: int, row: Row, column: Slot) -> JsonValue:
            formula = table.formulas.get(column.id)
            if formula is None or formula.value is None:
                return plain_value(row.cells[column.id].value)
            written: Expr = formula.value.args[position]
            return {"formula": self._wording(lambda voice: Phraser(voice, formula).text(written, column))}

        def cells(position: int, row: Row) -> Json:
            found = {column.id: cell(position, row, column) for column in table.columns}
            # A heading may have any id, even that of a key which every row has.
            return {"cells": found} if table.across else found

        return {
            "id": table.id,
            "name": table.header.name,
            "provisional": self.prose(table.header.provisional),
            "credits": self._credits,
            "roll": plain_value(table.roll),
            "by": self._slot(table.by, plain_value) if table.by else None,
            **self._shape(table, plain_value),
            "rows": [
                self._row(table, position, row, plain_value) | cells(position, row)
                for position, row in enumerate(table.rows)
            ],
        }


def _data(given: Mapping[str, Datum]) -> Json:
    return {name: exact_value(datum.value) for name, datum in given.items()}


def _example(example: Example) -> Json:
    return {
        "given": _data(example.given),
        "dice": None if example.dice is None else list(example.dice),
        **present(choices=None if example.choices is None else answer_value(example.choices)),
        "expect": [
            {"output": output or None, "value": exact_value(value), **present(part=part and expression_tree(part))}
            for output, value, _, part in example.expect
        ],
        "odds": [
            {"condition": expression_tree(condition), "chance": str(chance)} for condition, chance, _ in example.odds
        ],
        **present(refused=example.refused, name=example.name, hidden=example.hidden, inherited=example.inherited),
    }


def _grid(grid: Grid) -> Json:
    def axis(side: Axis | None) -> Json | None:
        if side is None:
            return None
        path = [str(key) for key in side.part.path] or None
        return {"input": side.part.input, **present(path=path), "values": exact_value(side.values)}

    # A program needs the whole of an input, to lay each value of a part over it.
    wholes = {
        side.part.input: grid.calls[0][side.part.input] for side in (grid.down, grid.across) if side and side.part.path
    }
    sides = {"down": axis(grid.down), "across": axis(grid.across)}
    return {
        "show": expression_tree(grid.show),
        **sides,
        "given": _data({**grid.given, **wholes}),
        **present(name=grid.name),
        **_screen(grid.screen),
    }


def _screen(mark: bool | None) -> Json:
    """Here `false` says something, so it is kept."""
    return {} if mark is None else {"screen": mark}


def _unit_details(unit: Unit) -> Json:
    """By language, for those that have any."""
    forms: Json = {}
    also: Json = {}
    for language, each in unit.in_language.items():
        if each.forms:
            forms[language] = {form: label for form, _, label in each.forms} | {"other": each.label}
        if each.also:
            also[language] = {"factor": exact_value(each.factor), "unit": each.also.label}
    return {"unit_forms": forms or None, "unit_also": also or None}
