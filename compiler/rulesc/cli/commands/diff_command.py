"""`rulesc diff`"""

from __future__ import annotations

import click

from ...book.changes.details import DetailWriter
from ...book.changes.handout import diff_blocks
from ...build.compiler import Compiler
from ...build.example_runner import ExampleRunner
from ...diagnostics import Report
from ...execute.side_by_side import difference
from ...export.difference import difference_json
from ..arguments import compile_one, json_option, language_of, language_option
from ..completion import complete_ruleset
from ..console import out_blocks, out_json

_EXAMPLES = """\b
Examples:
  rulesc diff my_game our_house_rules
  rulesc diff backup/my_game my_game --json
"""


@click.command("diff", epilog=_EXAMPLES)
@click.argument("old", shell_complete=complete_ruleset)
@click.argument("new", shell_complete=complete_ruleset)
@language_option
@json_option
def command(old: str, new: str, lang: str | None, as_json: bool) -> None:
    """Tell what differs between two rulesets, what that reaches, and how the odds move."""
    compiler = Compiler(Report())
    runner = ExampleRunner(compiler)
    # An example that an edit has broken is one of the differences, so its error is dropped.
    before = runner.evaluate(compile_one(old, compiler), Report())
    after = runner.evaluate(compile_one(new, compiler), Report())
    language = language_of(after.ruleset, lang)
    found = difference(before, after, with_all_odds=True)
    if as_json:
        out_json(difference_json(found, language, DetailWriter(found, language).in_plain_words))
    else:
        out_blocks(diff_blocks(found, language))
