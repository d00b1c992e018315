"""Imports tables, and makes sure that the chapter builds before anyone is given it."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..diagnostics import Diagnostic, Fault, Note, Report
from ..importer.chapter import ImportedChapter, chapter_of
from ..importer.read_tables import tables_in, title_of
from ..importer.sheet import ImportOptions, Remarks, check_size, tidied
from ..importer.table import ImportedTable
from ..source.text import nowhere
from .compiler import Compiler, compiler_settings


class Imported(NamedTuple):
    text: str
    tables: list[ImportedTable]
    assumed: list[str]


def checked_import(path: Path, choices: ImportOptions, report: Report) -> Imported | None:
    remarks = Remarks(report)
    try:
        with compiler_settings(), TemporaryDirectory() as folder:
            tables = tables_in(path, choices, remarks, report)
            if report.errors:
                return None
            title = tidied(choices.title or "") or (tables[0].title if len(tables) == 1 else title_of(path))
            chapter = chapter_of(title, tables, choices.results)
            cells = sum(len(table.names) * (len(table.slots) + 2) for table in tables)
            check_size(cells, 0, len(chapter.text.encode()), nowhere(path))
            trial, found = Path(folder, "imported.yaml"), Report()
            trial.write_text(f"{chapter.text}format: 2\nid: imported\n", "utf-8")
            Compiler(found).compile(trial)
    except Fault as fault:
        report.add(fault.diagnostic)
        return None
    for diagnostic in found.diagnostics:
        diagnostic.span.file.path = f"{path.name}, as YAML"
        report.add(_in_the_sheet(diagnostic, chapter))
    return Imported(chapter.text, tables, remarks.assumed)


def _in_the_sheet(diagnostic: Diagnostic, chapter: ImportedChapter) -> Diagnostic:
    """A fault in a row is shown at the row that it came from."""
    cell = chapter.rows.get(diagnostic.span.position[0])
    if cell is None:
        return diagnostic
    others = [(note, chapter.rows.get(note.span.position[0])) for note in diagnostic.related]
    notes = tuple(Note(f"row {other.row}: {note.message}", other.span) for note, other in others if other)
    hint = diagnostic.hint
    if diagnostic.code == "gap":
        hint = "add a row or widen one; if each number is one end of its row, give `--bounds upper` or `lower`"
    return diagnostic._replace(
        message=f"row {cell.row}: {diagnostic.message}", span=cell.span, related=notes, hint=hint
    )
