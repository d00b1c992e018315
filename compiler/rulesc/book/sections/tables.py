"""A table of the game, or of random results, as it is printed."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.expressions import Pick
from ...model.rules import Across, Function, Slot, Table
from ...wording.phrases import Phraser
from ...wording.results import result_text
from ...wording.voice import Voice
from ...wording.words import marked, plain, separated, words
from ..blocks import NOTHING, led_by, prose_blocks, tabular
from ..document import Aside, Listing, PageBlock, Paragraph, Tabular
from ..procedures.steps import effect_blocks
from .cells import cell_of
from .order import orders_used
from .spreads import Column, columns_of, table_of

# With more columns than this, or a note of more characters, each note goes under its row and not beside it.
_MOST_COLUMNS_BESIDE_NOTES = 2
_LONGEST_NOTE_BESIDE = 400


def table_blocks(voice: Voice, table: Table, brief: bool) -> list[PageBlock]:
    """`brief` leaves out the notes that would go under their rows, unless they are what one looks up."""
    if table.by and table.across:
        return _two_way(voice, table, table.by, table.across)
    if not table.rows:
        return []
    positions = range(len(table.rows))
    names = [voice.row_name(table.value_of(position)) for position in positions]
    # Where room is short, a row's own text stands for its effects.
    effects = [[] if brief and row.text else effect_blocks(voice, row.effects, brief) for row in table.rows]
    notes = [[*prose_blocks(voice.prose(row.text)), *worded] for row, worded in zip(table.rows, effects)]
    keys: list[Column] = []
    if table.is_ranged:
        keys.append(Column(key_title(voice, table), [words(key_of(voice, table, position)) for position in positions]))
    if not keys or any(row.name or row.has_id for row in table.rows):
        keys.append(Column(voice.locale["name.result" if keys else "name.name"], [words(name) for name in names]))
    others, apart = columns_of(voice, table, keys)
    if apart and not others and not any(notes):
        return [*apart]
    has_only_names = not others and not table.is_ranged
    is_ordered = has_only_names and table.id in orders_used(voice).tables
    if has_only_names and not any(notes):
        numbered = separated((f"{place}.\u00a0{name}" for place, name in enumerate(names, 1)), " · ")
        return [Paragraph(voice.say("name.in_order", numbered) if is_ordered else separated(names, " · "))]
    columns, title = [*keys, *others], voice.locale["name.text"]
    if any(notes) and not any(effects) and len(columns) <= _MOST_COLUMNS_BESIDE_NOTES and all(map(_is_short, notes)):
        places = [Column("", [words(str(position + 1)) for position in positions])] if is_ordered else []
        return [table_of([*places, *columns, Column(title, [voice.line(row.text) for row in table.rows])]), *apart]
    if has_only_names:
        return [Listing([led_by(f"{name}.", note) for name, note in zip(names, notes)], is_ordered), *apart]
    if not any(notes) or (brief and not any(effects) and not table.is_ranged):
        return [table_of(columns), *apart]
    # The rows are then far apart, so their names are made to stand out.
    main = table_of([*keys[:-1], keys[-1]._replace(cells=[marked(cell, "strong") for cell in keys[-1].cells]), *others])
    return [main._replace(notes=[_without_tables(note) for note in notes], notes_title=title), *apart]


def _is_short(note: Sequence[PageBlock]) -> bool:
    return len(note) <= 1 and all(
        isinstance(block, Paragraph) and len(plain(block.text)) <= _LONGEST_NOTE_BESIDE for block in note
    )


def _without_tables(blocks: Sequence[PageBlock]) -> list[PageBlock]:
    found: list[PageBlock] = []
    for block in blocks:
        if isinstance(block, Tabular):
            found += [*([Paragraph(block.caption)] if block.caption else []), block.as_listing()]
        elif isinstance(block, Listing):
            found.append(block._replace(items=[_without_tables(item) for item in block.items]))
        elif isinstance(block, Aside):
            found.append(block._replace(blocks=_without_tables(block.blocks)))
        else:
            found.append(block)
    return found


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
