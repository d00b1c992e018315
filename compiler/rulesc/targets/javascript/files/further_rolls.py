"""For a page: what else is rolled when a row of a table, or one of a rule's random results, comes up."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import TypeAlias

from ....model.expressions import PerRow, Pick, Sentence
from ....model.rules import Function, Rule, Table
from ....model.values import Value, Wording, is_list
from ....runtime.dice import Dice
from ....wording.voice import Voice
from ....wording.words import Words, filled, plain, words
from ...pretty import Code, call
from ..code import array, quoted
from ..expressions import Mode
from ..module import Module
from .routines import question

# What `live/table_rolls.js` calls `Further`: "dice", "rule" or "column", its notation or id, and what it is for.
Further: TypeAlias = tuple[str, str, str]
_CLAUSE_END = re.compile(r"[.!?;:,…](?:\s|\Z)|\[…\]")
_MOST_WORDS_BESIDE = 5


def further_rolls(module: Module) -> dict[str, str]:
    """The rolls by language, rule and row, and the formula columns that are among them."""
    ruleset, signatures = module.game.ruleset, module.game.program.signatures
    found = {language: _Planner(Voice(ruleset, language)).plans() for language in ruleset.languages}
    rows = (row for plans in found.values() for plan in plans.values() for row in plan.values())
    columns = sorted({name for row in rows for kind, name, _ in row if kind == "column"})
    questions: list[Code] = [
        array([quoted(name), question(module, signatures[name], Mode.EXPLAINED)]) for name in columns
    ]
    return {
        "further": call("JSON.parse", quoted(json.dumps(found, ensure_ascii=False, separators=(",", ":")))).text,
        "columns": call("new Map", array(questions)).text,
    }


def _has_a_button(rule: Rule) -> bool:
    if isinstance(rule, Function):
        return not rule.header.hidden and rule.has_results and all(slot.default for slot in rule.inputs)
    return isinstance(rule, Table) and not rule.header.hidden and bool(rule.roll)


def _rolls_by_itself(formula: Function, position: int) -> bool:
    """Whether a cell of a formula column rolls, and needs nothing but its row."""
    rolls = isinstance(formula.value, PerRow) and formula.value.args[position].rolls
    return rolls and all(slot.default for slot in formula.inputs[1:])


class _Planner:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._rolled = {name: rule for name, rule in voice.ruleset.rules.items() if _has_a_button(rule)}
        self._by_name = {voice.text(rule.header.name): name for name, rule in self._rolled.items()}
        # A capital at the start of a sentence does not show that a word is a name.
        names = "|".join(map(re.escape, sorted(self._by_name, key=lambda name: -len(name))))
        self._named = re.compile(rf"\A(?:{names})(?=\.?\Z)|(?<=[^\s.!?] )[\"“«]?(?:{names})(?!\w)")

    def plans(self) -> dict[str, dict[int, list[Further]]]:
        found: dict[str, dict[int, list[Further]]] = {}
        for name, rule in self._rolled.items():
            rows = (
                [list(self._of_row(rule, position)) for position in range(len(rule.rows))]
                if isinstance(rule, Table)
                else self._of_results(rule)
            )
            if any(rows):
                found[name] = {position: row for position, row in enumerate(rows) if row}
        return found

    def _of_results(self, rule: Rule) -> list[list[Further]]:
        """A result rolls its own braces."""
        assert isinstance(rule, Function)
        results = rule.value.results if isinstance(rule.value, Pick) else [rule.value]
        texts = (
            filled(self._voice.text(each.wording), [words("[…]")] * len(each.args))
            for each in results
            if isinstance(each, Sentence)
        )
        return [list(self._dice_in(text)) for text in texts]

    def _of_row(self, table: Table, position: int) -> Iterator[Further]:
        voice, row = self._voice, table.rows[position]
        yield from self._in_text(table, words(voice.row_name(table.value_of(position))) if row.name else [])
        for column in table.columns:
            formula = table.formulas.get(column.id)
            if column.hidden:
                continue
            if not formula:
                yield from self._of_cell(table, row.cells[column.id].value, voice.label(column))
            elif _rolls_by_itself(formula, position):
                yield "column", formula.id, voice.label(column)
        for block in voice.prose(row.text):
            yield from self._in_text(table, block.text)

    def _of_cell(self, table: Table, value: Value, label: str) -> Iterator[Further]:
        if isinstance(value, Dice):
            roll = self._voice.worded(value)[0].roll
            yield from [("dice", roll, label)] if roll else []
        elif isinstance(value, Wording):
            for kind, name, purpose in self._in_text(table, words(self._voice.text(value))):
                yield kind, name, self._voice.values.named(label, purpose) if purpose else label
        elif is_list(value):
            for item in value:
                yield from self._of_cell(table, item, label)

    def _in_text(self, table: Table, text: Words) -> Iterator[Further]:
        yield from self._dice_in(text)
        # The name of a row links to its table too.
        links = [(piece.link, piece.text) for piece in text if isinstance(piece.link, str) and piece.link]
        yield from (("rule", link, "") for link, name in links if self._by_name.get(name) == link)
        for named in self._named.findall("".join("[…]" if piece.link else piece.text for piece in text)):
            if (rule := self._by_name.get(named.lstrip('"“«'))) and rule != table.id:
                yield "rule", rule, ""

    def _dice_in(self, text: Words) -> Iterator[Further]:
        whole, start = plain(text), 0
        found = {(start, end): str(dice) for start, end, dice in self._voice.dice_finder.find(whole)}
        for piece in text:
            end = start + len(piece.text)
            if piece.roll:
                found = {(low, high): roll for (low, high), roll in found.items() if high <= start or low >= end}
                found[start, end] = piece.roll
            start = end
        for (start, end), roll in sorted(found.items()):
            yield "dice", roll, _clause_around(whole, start, end)


def _clause_around(text: str, start: int, end: int) -> str:
    """Nothing, if it is only the dice."""
    before, after = _CLAUSE_END.split(text[:start])[-1], _CLAUSE_END.split(text[end:])[0]
    before = " ".join(before.split(" ")[-_MOST_WORDS_BESIDE - 1 :])
    after = " ".join(after.split(" ")[: _MOST_WORDS_BESIDE + 1])
    return (before + text[start:end] + after).strip() if (before + after).strip() else ""
