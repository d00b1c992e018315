"""`rulesc print`"""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path

import click

from ...book.assemble import build_book
from ...book.document import Page
from ...book.sections.forms import record_blocks
from ...book.sections.notes import credit_blocks
from ...build.compiler import Compiler
from ...build.example_runner import ExampleRunner
from ...build.sentence_locks import SentenceLocks
from ...diagnostics import Fault, Report
from ...execute.example_dice import with_example_dice
from ...filenames import safe_stem
from ...model.rules import Record
from ...wording.voice import Voice
from ..arguments import compile_one, language_of, language_option, ruleset_argument
from ..console import counted, fail, note, save, show_diagnostics, stop_on_errors
from ..rule_lookup import rule_of

_EXAMPLES = """\b
Examples:
  rulesc print my_game
  rulesc print my_game --lang ru --paper letter -o book.pdf
  rulesc print my_game --screen
  rulesc print our_house_rules --changes
  rulesc print my_game --form Sheet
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
@click.option("--form", metavar="RECORD", help="Only that record, as a blank sheet to fill in.")
@click.option(
    "--paper",
    type=click.Choice(["a4", "a5", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the paper.",
)
def command(
    ruleset: str, output: Path | None, lang: str | None, screen: bool, changes: bool, form: str | None, paper: str
) -> None:
    """Make the reference as a PDF."""
    if [screen, changes, form is not None].count(True) > 1:
        raise click.UsageError("Give only one of --screen, --changes and --form.")
    if output and output.suffix.lower() != ".pdf":
        raise click.BadParameter("its name must end in .pdf", param_hint="'-o'")
    if not find_spec("typst"):
        fail("making a PDF needs the `pdf` extra; install it with: pip install typst")
    from ...book.render.pdf.printer import MOST_SCREEN_SIDES, print_book

    compiler = Compiler(Report())
    compiled = compile_one(ruleset, compiler)
    model, runner = compiled.ruleset, ExampleRunner(compiler)
    language = language_of(model, lang)
    if changes and not model.bases:
        fail(f"`{model.id}` extends no other ruleset, so it has no house rules to print")
    evaluated = runner.evaluate(compiled, compiler.report)
    stop_on_errors(compiler.report)
    sentences = SentenceLocks(compiler)
    for layer in sentences.layers(compiled):
        compiler.report.extend(sentences.warnings(layer))
    show_diagnostics(compiler.report.diagnostics)
    difference = None if screen or form else sentences.difference_for_print(compiled, runner.changes(compiled))
    book = build_book(
        sentences.for_print(compiled), language, with_example_dice(evaluated.executor, evaluated.results), difference
    )
    only, stem = None, safe_stem(model.id)
    if form is not None:
        record = rule_of(model, form, lambda rule: isinstance(rule, Record), "a record")
        assert isinstance(record, Record)
        voice = Voice(model, language)
        only = Page("form", voice.text(record.header.name), [*record_blocks(voice, record, False), *credit_blocks(voice)])
        stem += f"-{safe_stem(record.id)}"
    elif screen or changes:
        only = book.page("screen" if screen else "changes")
        stem += f"-{only.stem}"
    try:
        printed = print_book(book, paper.lower(), only)
    except Fault as fault:
        compiler.report.add(fault.diagnostic)
        stop_on_errors(compiler.report)
        raise
    output = output or Path(f"{stem}-{language}.pdf")
    save(output, printed.data)
    if printed.missing_signs:
        signs = ", ".join(f"{sign} (U+{ord(sign):04X})" for sign in printed.missing_signs)
        note(f"warning: no font has {signs}, so such signs print as empty boxes.")
        note("Put a font that has them in the ruleset's folder, and name it in the manifest:")
        note("  book: {fonts: {extra: [MyFont.otf]}}")
    if screen and printed.pages > MOST_SCREEN_SIDES:
        note(
            f"warning: even in small type the screen takes more than {MOST_SCREEN_SIDES} sides; "
            "mark fewer rules with `screen: true`"
        )
    note(f"Printed {output.as_posix()}: {counted(printed.pages, 'page')}.")
