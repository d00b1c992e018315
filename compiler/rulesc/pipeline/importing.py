"""Imports a sheet, and makes sure that the chapter builds before anyone is given it."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory

from ..diagnostics import Fault, Report
from ..sheets.chapter import Imported, import_sheet
from ..sheets.sheet import Choices
from .compiling import Compiler, room_to_work


def checked_import(path: Path, choices: Choices, report: Report) -> Imported | None:
    try:
        with room_to_work(), TemporaryDirectory() as folder:
            imported = import_sheet(path, choices)
            trial, found = Path(folder, "imported.yaml"), Report()
            trial.write_text(f"{imported.text}format: 2\nid: imported\n", "utf-8")
            Compiler(found).compile(trial)
    except Fault as fault:
        report.add(fault.diagnostic)
        return None
    for diagnostic in found.diagnostics:
        diagnostic.span.file.path = f"{path.name}, as YAML"
        report.add(diagnostic)
    return imported
