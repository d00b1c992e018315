"""What a case cannot say as plain text. Each runs in the case's own folder, and is given pytest's `monkeypatch`."""

import errno
import re
import shutil
import zipfile
from pathlib import Path

import openpyxl

import rulesc
from support import CASES, manifest, write


def built(patch):
    assert rulesc.build("game.yaml").ok


def twenty_layers(patch):
    for number in range(1, 21):
        write(Path(f"layer{number}.yaml"), manifest(f"extends: layer{number - 1}", f"layer{number}"))


def windows_text(patch):
    Path("game.yaml").write_bytes(manifest("title: Café").encode("cp1252"))


def control_character(patch):
    write(Path("game.yaml"), manifest("title: Dra\x07gons"))


def large_file(patch):
    Path("game.yaml").write_bytes(b"#" * (16 * 2**20 + 1))


def _forbidden(*arguments, **options):
    """Real permissions would not stop the superuser, and differ on Windows."""
    raise PermissionError(errno.EACCES, "Permission denied")


def files_are_forbidden(patch):
    patch.setattr(Path, "open", _forbidden)


def folders_are_forbidden(patch):
    patch.setattr(Path, "iterdir", _forbidden)


def paths_are_forbidden(patch):
    patch.setattr("rulesc.source.discover.locate", _forbidden)


def python_runs_out_of_depth(patch):
    """How deep Python's own compiler goes depends on its version."""

    def refusing(*arguments, **options):
        raise RecursionError

    patch.setattr("rulesc.execute.loader._compiled", refusing)


def picture(patch):
    Path("s.csv").write_bytes(b"GIF89a" + b"x" * 100 + b"\0")


def workbook(patch):
    book = openpyxl.Workbook()
    book.active.title = "Gear"
    for row in (["Item", "Cost"], ["Rope", 1], ["Lamp", "=B2*5"]):
        book.active.append(row)
    book.save("s.xlsx")


def damaged_workbook(patch):
    Path("s.xlsx").write_bytes(b"PK\x03\x04 and no more")


def large_workbook(patch):
    with zipfile.ZipFile("s.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", bytes(32 * 2**20 + 1))


def three_cells_at_most(patch):
    """A million cells would take seconds to read."""
    patch.setattr("rulesc.importer.sheet.MOST_CELLS", 3)


def workbook_with_an_error(patch):
    shutil.copy(CASES / "sheets" / "formula_error.xlsx", "s.xlsx")


def workbook_of_noughts(patch):
    with (
        zipfile.ZipFile(CASES / "sheets" / "formulas_never_worked_out.xlsx") as old,
        zipfile.ZipFile("s.xlsx", "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, re.sub(rb"<v ?/>|<v></v>", b"<v>0</v>", old.read(name)))
