"""`rulesc check`"""

from __future__ import annotations

import sys

import click

from ...build.build_all import check
from ...diagnostics.render import as_github, as_json
from ...source.discover import DEFAULT_SOURCE
from ...source.files import FileReader
from ..completion import complete_ruleset
from ..console import count_faults, counted, note, out, out_json, show_diagnostics

_EXAMPLES = """\b
Examples:
  rulesc check
  rulesc check my_game --strict
  rulesc check --format github      annotate a pull request
"""


@click.command("check", epilog=_EXAMPLES)
@click.argument("source", default=DEFAULT_SOURCE, shell_complete=complete_ruleset)
@click.option("--strict", is_flag=True, help="Count warnings as errors.")
@click.option(
    "--format", "form", type=click.Choice(["text", "json", "github"]), default="text", help="How to print the faults."
)
def command(source: str, strict: bool, form: str) -> None:
    """Check the rules and run their examples, writing nothing.

    SOURCE is a folder of rulesets, one ruleset's folder or file, or a ruleset's id.
    """
    summary = check(source, FileReader(), strict, in_parallel=True)
    diagnostics = summary.diagnostics
    if form == "json":
        out_json({"diagnostics": [as_json(diagnostic) for diagnostic in diagnostics]})
    elif form == "github":
        for diagnostic in diagnostics:
            out(as_github(diagnostic))
    else:
        show_diagnostics(diagnostics)
    if summary.failed:
        note(f"Found {count_faults(diagnostics)}.")
        sys.exit(1)
    for each in summary.translated:
        share = 100 * each.done // each.total if each.total else 100
        note(f"{each.ruleset} in {each.language}: {each.done:,} of {each.total:,} wordings translated ({share}%).")
    checked = (
        f"{', '.join(summary.rulesets)}: {counted(summary.rules, 'rule')} and {counted(summary.examples, 'example')}"
    )
    note(f"Checked {checked}, with {count_faults(diagnostics) or 'no faults'}.")
