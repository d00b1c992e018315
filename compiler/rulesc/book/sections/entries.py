"""A table with `layout: entries`: each row under its own heading, as a stat block or a spell."""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

from ...model.expressions import Literal
from ...model.rules import Row, Slot, Table
from ...model.values import RecordValue, RowValue, Value, as_a, as_list, is_list
from ...runtime.dice import Dice
from ...wording.voice import Voice
from ...wording.words import Words, capitalised, marked, plain, sentence, separated, unstopped, words
from ..blocks import led_by, prose_blocks
from ..document import Listing, PageBlock, Paragraph, Section, Tabular
from ..procedures.steps import effect_blocks
from .cells import cell_of, parts_of, says_nothing
from .tables import key_of, key_title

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
    columns = [column for column in table.columns if not column.hidden]
    columns = [column for column in columns if _is_abbreviated_number(column, row) or _tells(table, position, column)]
    for is_family, run in groupby(columns, lambda column: _is_abbreviated_number(column, row)):
        group = list(run)
        # A family is whole, zeros and all, so that its figures stand in the same places in every entry.
        parts: list[_Fact | list[PageBlock]] = (
            [_family(voice, [(column, row.cells[column.id].value) for column in group])]
            if is_family and len(group) in _FAMILY_SIZES
            else [_cell(voice, table, position, column) for column in group if _tells(table, position, column)]
        )
        for part in parts:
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


def _tells(table: Table, position: int, column: Slot) -> bool:
    """A row of an ordinary table is an entry only when it is asked for by itself, and then its zeros are wanted."""
    formula = table.formulas.get(column.id)
    if formula and formula.value:
        written = formula.value.args[position]
        if not isinstance(written, Literal):
            return written.type.kind != "none"
        value = written.value
    else:
        value = table.rows[position].cells[column.id].value
    return not says_nothing(value, column if table.layout == "entries" else column._replace(default=None))


def _is_abbreviated_number(column: Slot, row: Row) -> bool:
    return (
        column.type.is_numeric
        and bool(column.abbreviation)
        and column.id in row.cells
        and row.cells[column.id].value is not None
    )


def _family(voice: Voice, figures: list[tuple[Slot, Value]], over: str = "") -> list[PageBlock]:
    titles = [voice.text(slot.abbreviation) or voice.label(slot) for slot, _ in figures]
    return _scores(titles, [words(voice.value(value, slot)) for slot, value in figures], over)


def _scores(titles: list[str], cells: list[Words], over: str) -> list[PageBlock]:
    shared = [over for _ in cells] if over else []
    return [Tabular([words(title) for title in titles], [cells], [True for _ in cells], role="scores", over=shared)]


def _cell(voice: Voice, table: Table, position: int, column: Slot) -> _Fact | list[PageBlock]:
    label, cell = voice.label(column), table.rows[position].cells.get(column.id)
    value = cell.value if cell else None
    if isinstance(value, bool):
        return _fact(voice.stated(column, value), [])
    parts = parts_of(voice, table, position, column)
    if column.type.item and column.type.inner.is_numeric and len(parts) in _FAMILY_SIZES:
        return _scores([part.title for part in parts], [part.text for part in parts], label)
    if isinstance(value, RecordValue):
        fields = [field for field in voice.ruleset.parts_of(column.type) if not field.hidden]
        if len(fields) in _FAMILY_SIZES and all(field.type.is_numeric for field in fields):
            return _family(voice, [(field, value.fields[field.id]) for field in fields], label)
    if is_list(value) and column.type.inner.kind == "record" and not column.type.inner.optional:
        lines = [_named_record(voice, column, as_a(RecordValue, item)) for item in as_list(value)]
        return (
            [Paragraph(marked(label, "strong")), Listing([[line] for line in lines], numbered=True)] if parts else lines
        )
    if isinstance(value, RowValue):
        return _fact(label, words(voice.value(value)))
    text = cell_of(voice, table, position, column)
    if len(plain(text)) > _LONGEST_FACT or any(piece.mark == "strong" for piece in text):
        return led_by(f"{label}.", [Paragraph(sentence(text))])
    return _fact(label, text)


def _stated(voice: Voice, slot: Slot, value: Value) -> Words:
    """A row such as "Slashing" says what it is."""
    if isinstance(value, Dice):
        return words(voice.label(slot), " ", voice.worded(value, slot))
    return words(voice.value(value) if isinstance(value, RowValue) else voice.stated(slot, value))


def _named_record(voice: Voice, column: Slot, record: RecordValue) -> PageBlock:
    """One that starts with text or a row is led by that, as an attack is by its name."""
    fields = [(slot, record.fields[slot.id]) for slot in voice.ruleset.parts_of(column.type.inner)]
    fields = [(slot, value) for slot, value in fields if not slot.hidden and not says_nothing(value, slot)]
    lead = voice.label(column)
    if fields and fields[0][0].type.kind in ("text", "row"):
        lead = voice.value(fields.pop(0)[1])
    stated = [unstopped(_stated(voice, slot, value)) for slot, value in fields]
    rest = words(" ", sentence(separated(stated, "; "))) if stated else []
    return Paragraph(words(marked(capitalised(sentence(words(lead))), "strong"), rest))
