"""A table of the game, or of random results, as it is printed."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.expressions import Field, Literal, PerRow, Pick
from ...model.rules import Across, Function, Slot, Table
from ...model.values import RowValue
from ...wording.phrases import Phraser
from ...wording.results import result_text
from ...wording.voice import Voice
from ...wording.words import AnyWords, Words, separated, words
from ..blocks import NOTHING, led_by, prose_blocks, tabular
from ..document import Listing, PageBlock, Paragraph
from .steps import effect_blocks

# With more columns than this, rows' notes go under the table and not into it.
_MOST_COLUMNS_BESIDE_NOTES = 2


def table_blocks(voice: Voice, table: Table, brief: bool) -> list[PageBlock]:
    """`brief` leaves out the notes that do not fit in the table."""
    if table.by and table.across:
        return _two_way(voice, table, table.by, table.across)
    if not table.rows:
        return []
    positions = range(len(table.rows))
    names = [voice.row_name(table.value_of(position)) for position in positions]
    # Where room is short, a row's own text stands for its effects.
    effects = [[] if brief and row.text else effect_blocks(voice, row.effects) for row in table.rows]
    notes = [[*prose_blocks(voice.prose(row.text)), *worded] for row, worded in zip(table.rows, effects)]
    has_effects = any(effects)
    columns: list[tuple[AnyWords, Sequence[AnyWords]]] = []
    if table.is_ranged:
        columns.append((key_title(voice, table), [key_of(voice, table, position) for position in positions]))
    if any(row.name or row.has_id for row in table.rows):
        columns.append((voice.locale["name.result" if table.is_ranged else "name.name"], names))
    for column in table.columns:
        if not column.hidden:
            columns.append((voice.label(column), [cell_of(voice, table, position, column) for position in positions]))
    has_only_names = len(columns) == 1 and not table.is_ranged
    if has_only_names and not any(notes):
        return [Paragraph(separated(names, " · "))]
    # A cell holds one paragraph.
    fits = all(len(note) <= 1 and all(isinstance(block, Paragraph) for block in note) for note in notes)
    if any(notes) and fits and not has_effects and len(columns) <= _MOST_COLUMNS_BESIDE_NOTES:
        columns.append((voice.locale["name.text"], [voice.line(row.text) for row in table.rows]))
        notes = []
    elif has_only_names:
        return [Listing([led_by(f"{name}.", note) for name, note in zip(names, notes)])]
    blocks: list[PageBlock] = [tabular([title for title, _ in columns], list(zip(*(cells for _, cells in columns))))]
    if any(notes) and (has_effects or not brief):
        blocks.append(Listing([led_by(f"{name}.", note) for name, note in zip(names, notes) if note]))
    return blocks


def _two_way(voice: Voice, table: Table, down: Slot, across: Across) -> list[PageBlock]:
    """The cells' name and unit are given once, in the caption."""
    corner = voice.say("grid.corner", voice.label(down), voice.label(across.by))
    converts = voice.converts(across.cell)
    columns = [column if converts else column._replace(unit=None) for column in table.columns]
    rows = []
    for position in range(len(table.rows)):
        cells = [cell_of(voice, table, position, column) for column in columns]
        rows.append([words(voice.row_name(table.value_of(position))), *cells])
    label, unit = voice.label(across.cell), "" if converts else voice.text(across.cell.unit)
    caption = None
    if unit or label != voice.text(table.header.name):
        caption = words(f"{label}, {unit}" if unit else label)
    return [tabular([corner, *(voice.column_label(table, column) for column in table.columns)], rows, caption)]


def results_blocks(voice: Voice, function: Function) -> list[PageBlock]:
    phraser, value = Phraser(voice, function), function.value
    assert value
    phraser.start()
    if not isinstance(value, Pick):
        return [Paragraph(result_text(phraser, value), "formula")]
    title, rows = phraser.text(value.key), []
    for covered, result in zip(value.ranges, value.results):
        phraser.start()
        rows.append([words(voice.range(covered) if covered else NOTHING), result_text(phraser, result)])
    return [tabular([title, voice.locale["name.result"]], rows)]


def key_title(voice: Voice, table: Table) -> str:
    if table.roll and table.by:
        return f"{voice.label(table.by)} ({voice.value(table.roll)})"
    if table.roll:
        return voice.value(table.roll)
    return voice.label(table.by) if table.by else ""


def key_of(voice: Voice, table: Table, position: int) -> str:
    covered = table.rows[position].range
    return voice.range(covered, table.by.unit if table.by else None) if covered else NOTHING


def cell_of(voice: Voice, table: Table, position: int, column: Slot) -> Words:
    formula = table.formulas.get(column.id)
    if formula and isinstance(formula.value, PerRow):
        written = formula.value.args[position]
        return words(NOTHING) if written.type.kind == "none" else Phraser(voice, formula).text(written, column)
    value, origin = table.rows[position].cells[column.id]
    if value is None or value in ((), {}):
        return words(NOTHING)
    # A step of a scale, such as a difficulty, goes by both its name and its number.
    if isinstance(value, RowValue):
        scale = voice.ruleset.table(value.table).columns
        is_scale = len(scale) == 1 and scale[0].type.is_numeric and not scale[0].hidden
        if is_scale and scale[0].id in voice.ruleset.row(value).cells:
            origin = Field(scale[0].type, scale[0].id, Literal(column.type.required, value))
    if isinstance(origin, Field) and origin.type.is_numeric and len(voice.ruleset.parts_of(origin.args[0].type)) == 1:
        return Phraser(voice).text(origin, column)
    return words(voice.value(value, column))
