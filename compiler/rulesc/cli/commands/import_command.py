"""`rulesc import`"""

from __future__ import annotations

import sys
from pathlib import Path
from textwrap import shorten
from typing import Any

import click

from ...build.checked_import import checked_import
from ...diagnostics import Report
from ...importer.columns import TYPES, has_dice
from ...importer.sheet import ImportOptions
from ...importer.table import ImportedTable
from ...syntax.tokens import is_id, is_reserved
from ..console import counted, fail, note, save, show_diagnostics, stop_on_errors

_EXAMPLES = """\b
Examples:
  rulesc import omens.csv -o my_game/omens.yaml
  rulesc import gear.xlsx --sheet Weapons --id Weapon
  rulesc import prices.csv --decimal comma --type Code=text
  rulesc import tables.ods --all-sheets
  rulesc import encounters.md --results     dice in the entries are rolled
  rulesc import my_tables/                  every file in a folder
"""
_ROWS_SHOWN = 3
_WIDEST_CELL = 40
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
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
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
@click.option("--all-sheets", is_flag=True, help="Take every sheet of a workbook.")
@click.option("--table", metavar="N", type=click.IntRange(1), help="Take only that one of several tables.")
@click.option("--one-table", is_flag=True, help="The sheet is one table, whatever its gaps.")
@click.option("--list", "as_list", is_flag=True, help="Each line is one entry, whatever signs are in it.")
@click.option(
    "--bounds", type=click.Choice(["upper", "lower"]), help="Each number is only that end of its row's range."
)
@click.option("--weights", metavar="COLUMN|none", help="The column that says how likely each row is.")
@click.option("--results", is_flag=True, help="Write random results, in which the entries' dice are rolled.")
@click.option("--hidden", is_flag=True, help="Keep a workbook's hidden rows, columns and sheets.")
@click.option("--all-rows", is_flag=True, help="Keep the rows that look like units, totals or notes.")
@click.option("--raw-numbers", is_flag=True, help="Take a workbook's numbers as stored, and not as shown.")
@click.option("--trust-formulas", is_flag=True, help="Take formulas' saved results even if all are 0.")
def command(file: Path, output: Path | None, force: bool, decimal: str | None, **given: Any) -> None:
    """Turn tables into a chapter.

    FILE is a workbook, CSV, a list, text from a book, Markdown or Foundry JSON; or a folder of those; or - for standard
    input. It says what it assumed, warns of what is doubtful, and names the option that settles each.
    """
    choices = ImportOptions(decimal=_DECIMALS.get(decimal or ""), **given)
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
        for table in imported.tables:
            note(_first_rows(table))
    if not report.errors:
        show_diagnostics(report.diagnostics)
    stop_on_errors(report, "Nothing was written.")
    assert imported
    if output:
        save(output, imported.text.encode())
        first, *others = imported.tables
        rows = counted(sum(len(table.names) for table in imported.tables), "row")
        what = counted(len(imported.tables), "table") if others else f"the table `{first.id}`"
        note(f"Wrote {output.as_posix()}: {what}, with {rows}.")
    else:
        # A chapter is UTF-8, whatever the console is.
        sys.stdout.buffer.write(imported.text.encode())


def _first_rows(table: ImportedTable) -> str:
    """As they were understood."""
    how = ""
    if table.weights or table.key:
        dice = table.key.dice if table.key else "its weights"
        how = f", rolled on {dice}" if dice else ", looked up"
    lines = [f"`{table.id}` has {counted(len(table.names), 'row')}{how}. The first are:"]
    for position, name in enumerate(table.names[:_ROWS_SHOWN]):
        parts = [str(table.key.ranges[position]) if table.key else "", name]
        parts += [f"{slot.id}: {slot.column.values[position] or 'none'}" for slot in table.slots[:8]]
        lines.append("  " + " | ".join(shorten(part, _WIDEST_CELL, placeholder="…") for part in parts if part))
    return "\n".join(lines)
