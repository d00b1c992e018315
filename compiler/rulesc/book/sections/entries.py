"""A table with `layout: entries`: each row under its own heading, as a stat block or a spell."""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

from ...model.rules import Row, Slot, Table
from ...model.values import RecordValue, RowValue, Value, Wording, as_a, as_list, is_list, is_map
from ...wording.voice import Voice
from ...wording.words import Words, capitalised, marked, plain, sentence, separated, unstopped, words
from ..blocks import led_by, prose_blocks
from ..document import PageBlock, Paragraph, Section, Tabular
from .steps import effect_blocks
from .tables import cell_of, key_of, key_title

# So many numbers of one family, such as ability scores, are set as a small table.
_FAMILY_SIZES = range(4, 11)
# A cell longer than this gets a line of its own.
_LONGEST_FACT = 60


def entry_blocks(voice: Voice, table: Table) -> list[PageBlock]:
    return [entry_of(voice, table, position) for position in range(len(table.rows))]


def entry_of(voice: Voice, table: Table, position: int) -> Section:
    """Short cells share a line, and keep the order of the columns around those that need more room."""
    row = table.rows[position]
    blocks: list[PageBlock] = []
    facts = [_fact(key_title(voice, table), words(key_of(voice, table, position)))] if table.is_ranged else []
    columns = [column for column in table.columns if not column.hidden and not _is_empty(table, position, column)]
    for is_family, run in groupby(columns, lambda column: _is_abbreviated_number(column, row)):
        group = list(run)
        parts: list[_Fact | list[PageBlock]] = (
            [_family(voice, [(column, row.cells[column.id].value) for column in group])]
            if is_family and len(group) in _FAMILY_SIZES
            else []
        )
        for part in parts or [_cell(voice, table, position, column) for column in group]:
            if isinstance(part, _Fact):
                facts.append(part)
            else:
                blocks += [*_line_of(facts), *part]
                facts = []
    blocks += [*_line_of(facts), *prose_blocks(voice.prose(row.text)), *effect_blocks(voice, row.effects)]
    title = words(voice.row_name(table.value_of(position)))
    return Section(title, blocks, f"{table.id}.{row.id}", role="entry")


class _Fact(NamedTuple):
    text: Words


def _fact(label: str, value: Words) -> _Fact:
    return _Fact(words(marked(label, "strong"), " ", value) if value else marked(label, "strong"))


def _line_of(facts: list[_Fact]) -> list[PageBlock]:
    return [Paragraph(separated((fact.text for fact in facts), " · "))] if facts else []


def _is_empty(table: Table, position: int, column: Slot) -> bool:
    formula = table.formulas.get(column.id)
    if formula and formula.value:
        return formula.value.args[position].type.kind == "none"
    return _says_nothing(table.rows[position].cells[column.id].value, column)


def _says_nothing(value: Value, slot: Slot) -> bool:
    if isinstance(value, Wording):
        return not value.first
    return value is None or (value is False and not slot.negative) or ((is_list(value) or is_map(value)) and not value)


def _is_abbreviated_number(column: Slot, row: Row) -> bool:
    return column.type.is_numeric and column.abbreviation is not None and column.id in row.cells


def _family(voice: Voice, figures: list[tuple[Slot, Value]]) -> list[PageBlock]:
    header = [words(voice.text(slot.abbreviation) or voice.label(slot)) for slot, _ in figures]
    cells = [words(voice.value(value, slot)) for slot, value in figures]
    return [Tabular(header, [cells], [True for _ in cells], role="scores")]


def _cell(voice: Voice, table: Table, position: int, column: Slot) -> _Fact | list[PageBlock]:
    label, cell = voice.label(column), table.rows[position].cells.get(column.id)
    value = cell.value if cell else None
    if isinstance(value, bool):
        return _fact(voice.stated(column, value), [])
    if is_map(value) and column.type.inner.is_numeric and len(value) in _FAMILY_SIZES:
        cells = [words(voice.value(number, column)) for number in value.values()]
        return [Tabular([words(voice.row_name(key)) for key in value], [cells], [True for _ in cells], role="scores")]
    if isinstance(value, RecordValue):
        fields = voice.ruleset.parts_of(column.type)
        if len(fields) in _FAMILY_SIZES and all(field.type.is_numeric for field in fields):
            return _family(voice, [(field, value.fields[field.id]) for field in fields])
    if is_list(value) and column.type.inner.kind == "record" and not column.type.inner.optional:
        return [_named_record(voice, column, as_a(RecordValue, item)) for item in as_list(value)]
    if isinstance(value, RowValue):
        return _fact(label, words(voice.value(value)))
    text = cell_of(voice, table, position, column)
    if len(plain(text)) > _LONGEST_FACT:
        return led_by(f"{label}.", [Paragraph(sentence(text))])
    return _fact(label, text)


def _named_record(voice: Voice, column: Slot, record: RecordValue) -> PageBlock:
    """One that starts with text or a row is led by that, as an attack is by its name."""
    fields = [(slot, record.fields[slot.id]) for slot in voice.ruleset.parts_of(column.type.inner)]
    fields = [(slot, value) for slot, value in fields if not slot.hidden and not _says_nothing(value, slot)]
    lead = voice.label(column)
    if fields and fields[0][0].type.kind in ("text", "row"):
        lead = voice.value(fields.pop(0)[1])
    # A row such as "Slashing" says what it is.
    stated = [
        unstopped(words(voice.value(value) if isinstance(value, RowValue) else voice.stated(slot, value)))
        for slot, value in fields
    ]
    rest = words(" ", sentence(separated(stated, "; "))) if stated else []
    return Paragraph(words(marked(capitalised(sentence(words(lead))), "strong"), rest))
