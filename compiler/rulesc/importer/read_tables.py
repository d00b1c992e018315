"""From a file, a folder of files or standard input to the tables in them."""

from __future__ import annotations

import re
import sys
from pathlib import Path

from ..diagnostics import Fault, Report, SourceFile, Span, listing
from ..model.values import humanised
from ..source.files import LARGEST_FILE, FileReader
from ..source.text import nowhere, shown_path
from ..syntax.tokens import is_id, is_reserved
from .files import SUFFIXES, read_sheets
from .ids import table_id, words_in
from .layout import find_layout
from .sheet import ImportOptions, Remarks, Sheet, check_size, tidied
from .split import split
from .table import ImportedTable, TableImporter

STANDARD_INPUT = Path("-")


def title_of(path: Path) -> str:
    return humanised("_".join(words_in(path.resolve().name if path.is_dir() else path.stem))) or "Table"


def tables_in(path: Path, choices: ImportOptions, remarks: Remarks, report: Report) -> list[ImportedTable]:
    """Each faulty file of a folder is reported, so that one run shows them all."""
    tables: list[ImportedTable] = []
    for file in _files_in(path, remarks) if path.is_dir() else [path]:
        if path.is_dir():
            remarks.assume(f"in {file.relative_to(path).as_posix()}:")
        try:
            tables += _read_file(file, choices, remarks)
        except Fault as fault:
            report.add(fault.diagnostic)
    if choices.table and not report.errors:
        if choices.table > len(tables):
            hint = f"the tables are {listing(table.title for table in tables)}"
            raise Fault.at("bad-sheet", f"there is no table number {choices.table}", nowhere(path), hint)
        tables = [tables[choices.table - 1]]
    if len(tables) == 1 and choices.title:
        tables = [tables[0]._replace(title=tidied(choices.title))]
    return _with_ids(tables, choices, remarks)


def _files_in(folder: Path, remarks: Remarks) -> list[Path]:
    inside = (file for file in sorted(folder.rglob("*")) if file.is_file())
    files = [
        file for file in inside if not any(part.startswith((".", "~$")) for part in file.relative_to(folder).parts)
    ]
    if others := [file.name for file in files if file.suffix.lower() not in SUFFIXES]:
        remarks.doubt(f"these files are left out: {listing(others)}", nowhere(folder), "name one alone to have it read")
    if len(others) == len(files):
        raise Fault.at(
            "bad-sheet", "this folder has no tables", nowhere(folder), f"they end in {listing(SUFFIXES, 'or')}"
        )
    return [file for file in files if file.suffix.lower() in SUFFIXES]


def _read_file(path: Path, choices: ImportOptions, remarks: Remarks) -> list[ImportedTable]:
    name = "standard input" if path == STANDARD_INPUT else shown_path(path)
    where = Span(SourceFile(name, ""))
    data = sys.stdin.buffer.read(LARGEST_FILE + 1) if path == STANDARD_INPUT else FileReader().read_bytes(path)
    check_size(0, 0, len(data), where)
    sheets = read_sheets(name, data, choices, remarks) or [Sheet([])]
    if not choices.one_table and choices.skip is None:
        sheets = [part for sheet in sheets for part in (split(sheet, remarks) if sheet.is_free_form else [sheet])]
    tables = []
    for sheet in sheets:
        layout = find_layout(sheet, path.stem, choices, where, remarks)
        # The title is the first line above the table. Any others, and those below it, are its text.
        lines = [line.lstrip("# ") for line in layout.preamble]
        title = tidied(lines.pop(0) if layout.has_title else sheet.title or title_of(path))
        if len(sheets) > 1 and title.isupper():
            title = title.capitalize()
        elif len(sheets) > 1 and not layout.has_title and not sheet.title:
            title = next(filter(None, layout.headings[1:]), title)
        notes = [line for line in (*sheet.notes, *lines) if line and line != title]
        tables.append(TableImporter(sheet, layout, choices, where, remarks).read("", title or title_of(path), notes))
    return tables


def _with_ids(tables: list[ImportedTable], choices: ImportOptions, remarks: Remarks) -> list[ImportedTable]:
    taken: set[str] = set()
    named = []
    for table in tables:
        stem = choices.id or table_id(table.title)
        if choices.results and not choices.id:
            stem = re.sub(r"(?<=[^\W_])(?=[A-ZА-ЯЁ][^A-ZА-ЯЁ])", "_", stem).lower()
            stem = stem if is_id(stem) and not is_reserved(stem) else f"{stem}_table"
        name, number = stem, 1
        while name.casefold() in taken:
            number += 1
            name = f"{stem}{number}"
        taken.add(name.casefold())
        named.append(table._replace(id=name))
    if len(named) == 1 and not choices.id:
        remarks.assume(f"the table's id is `{named[0].id}` (--id)")
    return named
