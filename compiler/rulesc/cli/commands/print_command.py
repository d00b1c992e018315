"""`rulesc print`"""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path

import click

from ...book.assemble import build_book
from ...book.sections.forms import sheet_of
from ...book.sheets.parts import Sheet
from ...book.typography import typeset
from ...build.compiler import Compiled, Compiler
from ...build.example_runner import ExampleRunner
from ...build.sentence_locks import SentenceLocks
from ...diagnostics import Fault, Report
from ...execute.example_dice import with_example_dice
from ...execute.record_formulas import RecordRunner, giving_back
from ...filenames import safe_stem
from ...model.rules import Record
from ...runtime.errors import RuleError
from ...wording.voice import Voice
from ..arguments import compile_one, language_of, language_option, ruleset_argument
from ..console import counted, fail, note, save, show_diagnostics, stop_on_errors
from ..input_values import CallReader
from ..rule_lookup import rule_of

_EXAMPLES = """\b
Examples:
  rulesc print my_game
  rulesc print my_game --lang ru --paper letter -o book.pdf
  rulesc print my_game --screen
  rulesc print our_house_rules --changes
  rulesc print my_game --form Hero
  rulesc print my_game --form Hero --from kira.yaml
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
@click.option("--form", metavar="RECORD", help="Only that record, as a sheet to fill in.")
@click.option(
    "--from",
    "filled_from",
    metavar="FILE.yaml",
    type=click.Path(path_type=Path, readable=False),
    help="Fill the sheet in from this file, which is one that `run` takes after an @.",
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "a5", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the paper.",
)
def command(
    ruleset: str,
    output: Path | None,
    lang: str | None,
    screen: bool,
    changes: bool,
    form: str | None,
    filled_from: Path | None,
    paper: str,
) -> None:
    """Make the reference as a PDF."""
    if [screen, changes, form is not None].count(True) > 1:
        raise click.UsageError("Give only one of --screen, --changes and --form.")
    if filled_from and form is None:
        raise click.UsageError("--from fills in a sheet, so name its record too, as in --form Hero.")
    if output and output.suffix.lower() != ".pdf":
        raise click.BadParameter("its name must end in .pdf", param_hint="'-o'")
    if not find_spec("typst"):
        fail("making a PDF needs the `pdf` extra; install it with: pip install typst")
    from ...book.render.pdf.printer import MOST_SCREEN_SIDES, print_book
    from ...book.render.pdf.sheet_printer import print_sheet

    compiler = Compiler(Report())
    compiled = compile_one(ruleset, compiler)
    model = compiled.ruleset
    language = language_of(model, lang)
    if changes and not model.bases:
        fail(f"`{model.id}` extends no other ruleset, so it has no house rules to print")
    sentences = SentenceLocks(compiler)
    voice, stem = Voice(sentences.for_print(compiled), language), safe_stem(model.id)
    try:
        if form is not None:
            record = rule_of(voice.ruleset, form, lambda rule: isinstance(rule, Record), "a record")
            assert isinstance(record, Record)
            sheet = _filled_in(voice, compiled, record, filled_from) if filled_from else sheet_of(voice, record)
            sheet, title = typeset((sheet, voice.text(model.title)), language)
            printed = print_sheet(sheet, title, language, model.looks, paper.lower())
            stem += f"-{safe_stem(record.id)}" + (f"-{safe_stem(filled_from.stem)}" if filled_from else "")
        else:
            runner = ExampleRunner(compiler)
            evaluated = runner.evaluate(compiled, compiler.report)
            stop_on_errors(compiler.report)
            for layer in sentences.layers(compiled):
                compiler.report.extend(sentences.warnings(layer))
            show_diagnostics(compiler.report.diagnostics)
            difference = None if screen else sentences.difference_for_print(compiled, runner.changes(compiled))
            results = with_example_dice(evaluated.executor, evaluated.results)
            book = build_book(voice.ruleset, language, results, difference)
            only = book.page("screen" if screen else "changes") if screen or changes else None
            printed = print_book(book, paper.lower(), only)
            stem += f"-{only.stem}" if only else ""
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
        note(f"warning: even in small type the screen takes more than {MOST_SCREEN_SIDES} sides. Nothing is left out.")
        note("Take rules off it with `screen: false`, or mark only those that it needs with `screen: true`.")
    note(f"Printed {output.as_posix()}: {counted(printed.pages, 'page')}.")


def _filled_in(voice: Voice, compiled: Compiled, record: Record, file: Path) -> Sheet:
    function, report = giving_back(compiled.ruleset, record, file.as_posix()), Report()
    given = CallReader(compiled, function).as_data([(function.inputs[0].id, f"@{file}")], report)
    stop_on_errors(report)
    runner = RecordRunner(compiled.ruleset, function)
    try:
        completed = runner.completed(given)
    except RuleError as problem:
        fail(runner.executor.reason(problem).to(voice.language))
    for formula, reason in completed.refusals:
        note(f"warning: {voice.label(formula.outputs[0])} is left blank. {reason.to(voice.language)}")
    return sheet_of(voice, record, completed.value, completed.formulas)
