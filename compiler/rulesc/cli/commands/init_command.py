"""`rulesc init`"""

from __future__ import annotations

import shlex
from pathlib import Path

import click

from ...build.scaffold import starter_files
from ...diagnostics import listing
from ...source.discover import manifest_in
from ...source.files import FileReader
from ..arguments import compile_one
from ..completion import complete_ruleset
from ..console import fail, note, save

_EXAMPLES = """\b
Examples:
  rulesc init my_game
  rulesc init our_house_rules --extends my_game
"""


@click.command("init", epilog=_EXAMPLES)
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, file_okay=False))
@click.option(
    "--extends",
    metavar="RULESET",
    shell_complete=complete_ruleset,
    help="Start house rules for this game, and not a new one.",
)
def command(folder: Path, extends: str | None) -> None:
    """Write a small working ruleset to start from."""
    files = starter_files(folder, compile_one(extends) if extends else None)
    there = [name for name in files if (folder / name).exists()]
    if not there and folder.is_dir() and (manifest := manifest_in(FileReader(), folder)):
        there = [manifest.name]
    if there:
        fail(f"{folder.as_posix()} already has {listing(there)}", "Nothing was written. Choose another folder.")
    for name, data in files.items():
        save(folder / name, data)
    where = shlex.quote(folder.as_posix())
    note(f"Wrote {listing(files)} in {folder.as_posix()}. Open the YAML in an editor, then try:")
    note(f"  rulesc show {where}")
    note(f"  rulesc build {where} --watch")
    note(f"  rulesc print {where} --changes" if extends else f"  rulesc print {where}")
