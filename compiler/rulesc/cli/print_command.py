"""`rulesc print`"""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path

import click

from ..diagnostics import Report
from ..filenames import safe_stem
from ..pipeline.casts import with_casts
from ..pipeline.checking import Evaluator
from ..pipeline.compiling import Compiler
from ..reference.book import build_book
from ..reference.pdf import MOST_SCREEN_SIDES, print_book
from .arguments import compile_one, language_of, language_option, ruleset_argument
from .console import counted, fail, note, save, stop_on_errors

_EXAMPLES = """\b
Examples:
  rulesc print my_game
  rulesc print my_game --lang ru --paper letter -o book.pdf
  rulesc print my_game --screen
  rulesc print our_house_rules --changes
"""


@click.command("print", epilog=_EXAMPLES)
@ruleset_argument
@click.option(
    "-o",
    "--output",
    metavar="FILE.pdf",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Where to write. The default is named after the ruleset.",
)
@language_option
@click.option("--screen", is_flag=True, help="Only the GM screen, in landscape.")
@click.option("--changes", is_flag=True, help="Only the house rules: the handout for the players.")
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the paper.",
)
def command(ruleset: str, output: Path | None, lang: str | None, screen: bool, changes: bool, paper: str) -> None:
    """Make the reference as a PDF."""
    if screen and changes:
        raise click.UsageError("Give --screen or --changes, not both.")
    if output and output.suffix.lower() != ".pdf":
        raise click.BadParameter("its name must end in .pdf", param_hint="'-o'")
    if not find_spec("typst"):
        fail("making a PDF needs the `pdf` extra; install it with: pip install typst")
    compiler = Compiler(Report())
    compiled = compile_one(ruleset, compiler)
    model, evaluator = compiled.ruleset, Evaluator(compiler)
    language = language_of(model, lang)
    if changes and not model.bases:
        fail(f"`{model.id}` extends no other ruleset, so it has no house rules to print")
    checked = evaluator.evaluate(compiled, compiler.report)
    stop_on_errors(compiler.report)
    only = None
    if screen:
        only = "screen"
    elif changes:
        only = "changes"
    difference = None if screen else evaluator.changes(compiled)
    results = with_casts(checked.live, checked.results)
    printed = print_book(build_book(model, language, results, difference), paper, only)
    if output is None:
        stem = f"{safe_stem(model.id)}-{only}" if only else safe_stem(model.id)
        output = Path(f"{stem}-{language}.pdf")
    save(output, printed.data)
    if screen and printed.pages > MOST_SCREEN_SIDES:
        note(
            f"warning: even in small type the screen takes more than {MOST_SCREEN_SIDES} sides; "
            "mark fewer rules with `screen: true`"
        )
    note(f"Printed {output.as_posix()}: {counted(printed.pages, 'page')}.")
