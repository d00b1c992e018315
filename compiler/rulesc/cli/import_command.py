"""`rulesc import`"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import click

from ..diagnostics import Report
from ..pipeline.importing import checked_import
from ..sheets.columns import TYPES, has_dice
from ..sheets.sheet import Choices
from ..syntax.tokens import is_id, is_reserved
from .console import counted, fail, note, save, stop_on_errors

_EXAMPLES = """\b
Examples:
  rulesc import omens.csv -o my_game/omens.yaml
  rulesc import gear.xlsx --sheet Weapons --id Weapon
  rulesc import prices.csv --decimal comma --type Code=text
"""
_SEPARATORS = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";"}
_DECIMALS = {"point": ".", ".": ".", "comma": ",", ",": ","}


def _read_types(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    pairs = tuple((name, kind) for name, _, kind in (text.rpartition("=") for text in given))
    if not all(name and kind in TYPES for name, kind in pairs):
        raise click.BadParameter(f"write COLUMN=TYPE, where TYPE is one of {', '.join(TYPES)}")
    return pairs


def _read_separator(ctx: click.Context, param: click.Parameter, given: str | None) -> str | None:
    separator = _SEPARATORS.get(given or "", given)
    if separator is not None and (len(separator) != 1 or separator in '"\n\r '):
        raise click.BadParameter("give one sign, or `tab`")
    return separator


@click.command("import", epilog=_EXAMPLES)
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    metavar="FILE.yaml",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Where to write. The default is to print it.",
)
@click.option("--force", is_flag=True, help="Replace that file if it is there.")
@click.option("--id", metavar="ID", help="The table's id.")
@click.option("--title", help="The table's name.")
@click.option("--sheet", metavar="NAME", help="Which sheet of a workbook, by name or number.")
@click.option("--encoding", metavar="NAME", help="Such as utf-8, cp1251 or cp1252.")
@click.option(
    "--separator", metavar="SIGN", callback=_read_separator, help="What stands between cells: a sign, or `tab`."
)
@click.option("--skip", metavar="N", type=click.IntRange(0), help="How many rows stand above the table.")
@click.option("--header/--no-header", default=None, help="Whether the table's first row holds headings.")
@click.option("--decimal", metavar="point|comma", type=click.Choice(list(_DECIMALS)), help="The decimal mark.")
@click.option(
    "--key", metavar="DICE|by|none", help="The first column holds rolls of these dice, ranges to look up, or neither."
)
@click.option("--names", metavar="COLUMN|none", help="The column, by heading or letter, that holds the rows' names.")
@click.option(
    "--type",
    "types",
    metavar="COLUMN=TYPE",
    multiple=True,
    callback=_read_types,
    help="A column's type. May be repeated.",
)
def command(file: Path, output: Path | None, force: bool, decimal: str | None, **given: Any) -> None:
    """Turn a CSV, TSV or xlsx sheet into a chapter.

    It says what it assumed, and which option overrides each guess.
    """
    choices = Choices(decimal=_DECIMALS.get(decimal or ""), **given)
    if choices.id is not None and (not is_id(choices.id) or is_reserved(choices.id)):
        raise click.BadParameter(
            "an id is letters, digits and _, and no word of the rules language", param_hint="'--id'"
        )
    if choices.key not in (None, "by", "none") and not has_dice(choices.key or ""):
        raise click.BadParameter("give dice such as d100, or `by`, or `none`", param_hint="'--key'")
    if output and output.suffix.lower() not in (".yaml", ".yml"):
        raise click.BadParameter("a chapter's name ends in .yaml", param_hint="'-o'")
    if output and output.exists() and (not force or output.resolve() == file.resolve()):
        fail(f"{output.as_posix()} is already there", "Choose another name, or give --force to replace it.")
    report = Report()
    imported = checked_import(file, choices, report)
    if imported:
        note("\n".join(["Assumed:", *(f"  - {line}" for line in imported.assumed)]))
    stop_on_errors(report, "Nothing was written.")
    assert imported
    if output:
        save(output, imported.text.encode())
        note(f"Wrote {output.as_posix()}: the table `{imported.table}`, with {counted(imported.rows, 'row')}.")
    else:
        # A chapter is UTF-8, whatever the console is.
        sys.stdout.buffer.write(imported.text.encode())
