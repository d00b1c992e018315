"""One detail of a difference in words: what has changed, what it was, and what it is now."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, assert_never

from ...diff.difference import Detail, Difference
from ...diff.fingerprint import differing_leaves, fingerprint, logic_fingerprint
from ...diff.parts import shared_languages
from ...model.expressions import Expr, Sentence
from ...model.looks import Looks
from ...model.prose import Prose
from ...model.results import Results
from ...model.rules import (
    Axis,
    Chapter,
    Datum,
    Example,
    Function,
    Grid,
    Record,
    Row,
    Rule,
    Ruleset,
    Slot,
    Table,
    slots_of,
)
from ...model.steps import RowEffect, all_expressions
from ...model.types import Type
from ...model.values import Wording, humanised
from ...model.visibility import uses_hidden
from ...runtime.dice import Dice
from ...syntax.numbers import Range, read_range
from ...wording.parts import slot_of_part
from ...wording.phrases import Phraser
from ...wording.results import result_text
from ...wording.voice import Voice
from ...wording.words import AnyWords, Words, after, bracketed, plain, sentence, separated, words
from ..blocks import NOTHING, prose_blocks
from ..document import Aside, Chart, Listing, PageBlock, Paragraph, Picture, Section, Tabular
from ..procedures.steps import effect_blocks, unworded
from ..sections import forms
from ..sections.cells import cell_of
from ..sections.grids import ResultWriter
from ..sections.rules import RuleWriter
from ..sections.tables import key_of
from ..sheets.parts import Sheet
from .steps import plain_steps

_SLOT_PARTS = ("input", "output", "column", "field", "variable", "key", "across", "cells", "term")


class WordedDetail(NamedTuple):
    """A side on which the thing is absent has no blocks."""

    what: Words
    before: list[PageBlock]
    now: list[PageBlock]


class DetailWriter:
    """Words the details of one difference in one language."""

    def __init__(self, difference: Difference, language: str) -> None:
        self.old = rule_writer(difference.old, language)
        self.new = rule_writer(difference.new, language)
        self._languages = shared_languages(difference.old, difference.new)

    def describe(self, rule: str, detail: Detail) -> WordedDetail:
        """`rule` is "" for a detail of the ruleset itself."""
        old, new = _Side(self.old, rule, detail), _Side(self.new, rule, detail)
        what = old.what() if detail.action == "removed" else new.what()
        if detail.part == "steps":
            assert old.function and new.function
            before, now = plain_steps(self.old.voice, old.function, self.new.voice, new.function)
        else:
            before, now = old.blocks(detail.old), new.blocks(detail.new)
        if as_line(before) == as_line(now):
            # Two rows may share a name, or only a translation may differ. What was typed tells them apart.
            take = logic_fingerprint if detail.part == "steps" else fingerprint
            was, is_now = differing_leaves(take(detail.old, self._languages), take(detail.new, self._languages))
            before, now = _with_note(before, was), _with_note(now, is_now)
        return WordedDetail(what, before, now)

    def in_plain_words(self, rule: str, detail: Detail) -> tuple[str, str]:
        _, before, now = self.describe(rule, detail)
        return plain(as_line(before)), plain(as_line(now))


def rule_writer(ruleset: Ruleset, language: str) -> RuleWriter:
    return RuleWriter(Voice(ruleset, language), Results({}, {}))


def whole_rule(writer: RuleWriter, rule: Rule, brief: bool = False) -> list[PageBlock]:
    if isinstance(rule, Function) and rule.constant:
        return [Paragraph(sentence(words(writer.voice.labelled(rule.outputs[0], rule.constant.value))))]
    return writer.body(rule, brief)


def as_line(blocks: Sequence[PageBlock]) -> Words:
    """Blocks run together, for a table's cell or a JSON string."""
    lines: list[Words] = []
    for block in blocks:
        match block:
            case Paragraph():
                lines.append(block.text)
            case Listing():
                lines += [as_line(item) for item in block.items]
            case Tabular() if block.over or block.notes:
                lines.append(as_line([block.as_listing()]))
            case Tabular():
                lines.append(separated([separated(row, " | ") for row in (block.header, *block.rows)], "; "))
            case Aside() | Section():
                lines.append(as_line(block.blocks))
            case Sheet():
                lines.append(block.summary)
            case Chart() | Picture():
                lines.append(block.caption)
            case _:
                assert_never(block)
    return separated(lines, " ")


def _with_note(blocks: list[PageBlock], leaves: list[str]) -> list[PageBlock]:
    if not leaves:
        return blocks
    note = ", ".join(leaves)
    if blocks and isinstance(blocks[-1], Paragraph):
        return [*blocks[:-1], Paragraph(words(blocks[-1].text, f" ({note})"))]
    return [*blocks, Paragraph(words(note))]


class _Side:
    """Words a detail as one of the two rulesets has it."""

    def __init__(self, writer: RuleWriter, rule: str, detail: Detail) -> None:
        self._writer = writer
        self._voice = writer.voice
        self._say = writer.voice.say
        self._detail = detail
        self._rule = writer.voice.ruleset.rules.get(rule)
        self.function = self._rule if isinstance(self._rule, Function) else None
        if isinstance(self._rule, Table):
            self.function = self._rule.formulas.get(detail.column)
        self._phraser = Phraser(self._voice, self.function)

    def what(self) -> Words:
        """The thing that differs, and after it the key, if only one of its keys does."""
        detail = self._detail
        names = [name for name in (self._owner_name(), self._key_name(detail.key)) if name]
        return separated(names, ": ")

    def _key_name(self, key: str) -> str:
        """A key that has no phrase of its own goes by its id."""
        phrase = f"changes.key.{key}"
        return self._voice.locale[phrase] if phrase in self._voice.locale else humanised(key)

    def _owner_name(self) -> AnyWords:
        detail, voice = self._detail, self._voice
        if detail.part in ("rule", "manifest", "kind", "value", "steps"):
            return ""
        if detail.part in ("row", "cell"):
            table, position = self._row()
            has_id = table.rows[position].has_id
            name = (
                voice.row_name(table.value_of(position))
                if has_id or table.across
                else key_of(self._voice, table, position)
            )
            return self._say("expression.named", name, self._column_label()) if detail.part == "cell" else name
        if detail.part == "heading" and isinstance(self._rule, Table):
            return voice.column_label(self._rule, self._column(detail.id))
        if detail.part == "result":
            covered = read_range(detail.id)
            return self._say("changes.part.result", voice.range(covered) if covered else NOTHING)
        if detail.part == "order":
            return self._say(f"changes.order_of.{'column' if detail.id == 'heading' else detail.id}")
        if detail.part == "key" and not detail.key:
            return self._say("rule.key")
        if slot := self._slot():
            if detail.part == "term":
                return self._say("changes.part.term", voice.label(slot))
            if detail.column:
                return self._say("expression.named", self._column_label(), voice.label(slot))
            return voice.label(slot)
        if detail.part in ("chapter", "phrase", "removal"):
            return self._say(f"changes.part.{detail.part}", detail.id)
        return words(self._say(f"changes.part.{detail.part}"), bracketed(words(detail.id) if detail.id else []))

    def _slot(self) -> Slot | None:
        """The slot that the detail is about, which gives its numbers their unit."""
        detail, rule = self._detail, self._rule
        if detail.part == "rule" and self.function and self.function.value:
            return self.function.outputs[0]
        if detail.part not in _SLOT_PARTS:
            return None
        if detail.part == "key" and isinstance(rule, Table):
            return rule.by
        if isinstance(rule, Table) and rule.across:
            return rule.across.by if detail.part == "across" else rule.across.cell
        if detail.part == "term":
            slots = list(self._voice.ruleset.terms.values())
        elif self.function and detail.part == "input":
            slots = list(self.function.inputs)
        elif self.function and detail.part == "output":
            slots = list(self.function.outputs)
        elif self.function:
            slots = list(self.function.variables.values())
        else:
            derived = rule.derived.items() if isinstance(rule, Record) else ()
            slots = [*(slots_of(rule) if rule else ()), *(each.outputs[0]._replace(id=name) for name, each in derived)]
        return next((slot for slot in slots if slot.id == detail.id), None)

    def _row(self) -> tuple[Table, int]:
        assert isinstance(self._rule, Table)
        return self._rule, [row.id for row in self._rule.rows].index(self._detail.id)

    def _column(self, name: str = "") -> Slot:
        assert isinstance(self._rule, Table)
        return next(column for column in self._rule.columns if column.id == (name or self._detail.column))

    def _column_label(self) -> str:
        assert isinstance(self._rule, Table)
        return self._voice.column_label(self._rule, self._column())

    def blocks(self, value: object) -> list[PageBlock]:
        detail, function = self._detail, self.function
        if value is None:
            return []
        if detail.part == "kind":
            assert self._rule
            return whole_rule(self._writer, self._rule, brief=True)
        if detail.part == "value":
            assert function
            return self._formula(function)
        if detail.key == "effects" and isinstance(value, tuple):
            return self._effects(value)
        if isinstance(value, Prose):
            return prose_blocks(self._voice.prose(value, self._phraser.label_of))
        if detail.part == "cell":
            return [Paragraph(cell_of(self._voice, *self._row(), self._column()))]
        if isinstance(value, Sentence):
            return [Paragraph(result_text(self._phraser, value))]
        if detail.part == "heading" and isinstance(table := self._rule, Table):
            cells = (cell_of(self._voice, table, row, self._column(detail.id)) for row in range(len(table.rows)))
            return [Paragraph(separated(cells, "; "))]
        if detail.key == "unit" and function and function.constant:
            return [Paragraph(words(self._voice.value(function.constant.value, function.outputs[0])))]
        if isinstance(value, Row):
            return [Paragraph(words(self._text(value))), *effect_blocks(self._voice, value.effects)]
        return [Paragraph(words(self._text(value)))]

    def _effects(self, effects: Sequence[RowEffect]) -> list[PageBlock]:
        """As they are printed, and then what they compute, if that is put in other words."""
        printed = effect_blocks(self._voice, effects)
        computed = effect_blocks(self._voice, [effect._replace(steps=unworded(effect.steps)) for effect in effects])
        logic = [node for effect in effects for node in all_expressions(effect.steps)]
        is_news = self._detail.is_logic and printed != computed and not uses_hidden(self._voice.ruleset, logic)
        return [*printed, *computed] if is_news else printed

    def _formula(self, function: Function) -> list[PageBlock]:
        """What a formula computes. Its `say` is a detail of its own."""
        blocks = self._writer.body(function._replace(say=None), brief=True)
        if function.constant and not function.constant.origin:
            return whole_rule(self._writer, function)
        if function.constant:
            return [*blocks, *whole_rule(self._writer, function)]
        return blocks

    def _text(self, value: object) -> AnyWords:
        voice = self._voice
        if isinstance(value, Expr):
            return self._phraser.text(value)
        match value:
            case bool() | Wording() | Dice():
                return voice.value(value)
            case int() | Fraction():
                return voice.value(value, self._slot())
            case str() if self._detail.key in ("rounding", "layout"):
                return self._say(f"changes.{self._detail.key}.{value}")
            case str() if self._detail.key == "weights":
                return voice.label(self._column(value))
            case str() if self._detail.key == "updates":
                return self._phraser.labels.variable(value)
            case str() if self._detail.part == "order":
                return self._label_in_order(value)
            case str():
                return value or NOTHING
            case Looks():
                files = [value.cover, *value.text_fonts, *value.heading_fonts, *value.extra_fonts]
                settings = [*(file.name for file in files if file), value.accent, value.columns]
                return ", ".join(str(setting) for setting in settings if setting) or NOTHING
            case Datum():
                return self._datum(value)
            case Type():
                return self._type(value)
            case Range():
                return key_of(self._voice, *self._row())
            case Slot():
                return self._whole_slot(value)
            case Row():
                return self._whole_row(value)
            case Example():
                return self._example(value)
            case Grid():
                return self._grid(value)
            case Chapter():
                return words(voice.text(value.title), after(". ", voice.line(value.text)))
            case tuple() | list():
                return separated([self._text(item) for item in value], ", ")
        # Something that the model has gained, and that has no wording here yet, is given as it was typed.
        return ", ".join(differing_leaves(fingerprint(value), None)[0])

    def _label_in_order(self, name: str) -> AnyWords:
        """What to call one of the things whose order has changed."""
        if self._detail.id == "chapter":
            return name
        item = Detail(self._detail.id, id=name, column=self._detail.column)
        assert self._rule
        return _Side(self._writer, self._rule.id, item).what()

    def _datum(self, datum: Datum) -> AnyWords:
        if datum.origin:
            return self._phraser.text(datum.origin, self._slot())
        return self._voice.value(datum.value, self._slot())

    def _type(self, kind: Type) -> Words:
        slot = self._slot()
        assert slot
        holds = forms.holds(self._voice, slot._replace(min=None, max=None, unit=None), kind)
        return self._say("rule.optional", holds) if kind.optional else holds

    def _whole_slot(self, slot: Slot) -> Words:
        holds = forms.holds(self._voice, slot)
        if self._detail.part == "key":
            return self._say("expression.named", self._voice.label(slot), holds)
        if self._detail.part == "term" and slot.text:
            return self._voice.line(slot.text)
        return self._say("rule.default", holds, self._writer.default(slot)) if slot.default else holds

    def _whole_row(self, row: Row) -> AnyWords:
        table, position = self._row()
        name = self._voice.row_name(table.value_of(position))
        parts: list[AnyWords] = []
        if table.is_ranged:
            parts.append(key_of(self._voice, table, position) if row.has_id else name)
        for column in table.columns:
            if not column.hidden:
                cell = cell_of(self._voice, table, position, column)
                parts.append(self._say("expression.named", self._voice.column_label(table, column), cell))
        if row.text:
            parts.append(self._voice.line(row.text))
        return separated(parts, "; ") or name

    def _example(self, example: Example) -> Words:
        assert self.function
        voice, results = self._voice, ResultWriter(self._voice, self.function)
        expected: list[AnyWords] = []
        for expectation in example.expect:
            slot = voice.ruleset.part(self.function.type, expectation.output) if expectation.output else None
            if expectation.part:
                expected.append(results.at_path(expectation.part, expectation.value))
            else:
                expected.append(voice.labelled(slot, expectation.value) if slot else voice.value(expectation.value))
        for stated in example.odds:
            expected.append(self._say("example.chance", results.subject(stated.condition), str(stated.chance)))
        if example.refused:
            expected.append(self._say("example.refused"))
        text = separated(expected, "; ")
        if situation := results.situation(example):
            text = self._say("example.gives", situation, text)
        if example.text:
            text = words(voice.line(example.text), " ", text)
        if example.name:
            text = self._say("expression.named", voice.text(example.name), text)
        return words(text, f" ({self._key_name('hidden').lower()})") if example.hidden else text

    def _grid(self, grid: Grid) -> Words:
        assert self.function
        results = ResultWriter(self._voice, self.function)
        parts: list[AnyWords] = [results.subject(grid.show)]
        if grid.down:
            parts.append(self._axis(grid.down, "↓"))
        if grid.across:
            parts.append(self._axis(grid.across, "→"))
        if grid.given:
            parts.append(results.given(grid.given))
        text = separated(parts, "; ")
        if grid.name:
            text = self._say("expression.named", self._voice.text(grid.name), text)
        if grid.screen is False:
            return words(text, bracketed(self._say("changes.off_screen")))
        return words(text, f" ({self._key_name('screen')})") if grid.screen else text

    def _axis(self, axis: Axis, arrow: str) -> str:
        assert self.function
        slot = slot_of_part(self._voice, self.function, axis.part)
        return f"{self._voice.label(slot)} {arrow} {self._voice.value(axis.values, slot)}"
