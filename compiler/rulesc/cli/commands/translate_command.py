"""`rulesc translate`"""

from __future__ import annotations

import sys

import click

from ...analysis.wordings import is_language
from ...build.translate import refreshed
from ...diagnostics import Fault
from ...source.files import FileReader
from ...source.text import shown_path
from ..arguments import check_is_own, compile_one, ruleset_argument
from ..console import fail, note, save, show_diagnostics

_EXAMPLES = """\b
Examples:
  rulesc translate my_game fr
  rulesc translate my_game pt_BR
"""


@click.command("translate", epilog=_EXAMPLES)
@ruleset_argument
@click.argument("language", metavar="LANG")
def command(ruleset: str, language: str) -> None:
    """Write or refresh ID.LANG.po beside the manifest, for Poedit or Weblate.

    What is already translated is kept. An entry whose original has changed is marked as needing work.
    """
    if not is_language(language):
        raise click.BadParameter(f"`{language}` is no language code; write `fr` or `pt_BR`", param_hint="LANG")
    compiled = compile_one(ruleset)
    layer = f"{compiled.ruleset.id}_{language.replace('-', '_')}"
    languages = ", ".join(dict.fromkeys([compiled.ruleset.languages[0], language]))
    manifest = f"  format: 2\n  id: {layer}\n  extends: {compiled.ruleset.id}\n  languages: [{languages}]"
    check_is_own(
        ruleset,
        compiled,
        f"Save this as {layer}/ruleset.yaml, and run `rulesc translate {layer} {language}`:\n{manifest}",
    )
    listed = {tag.lower().replace("-", "_"): tag for tag in compiled.ruleset.languages}
    language = listed.get(language.lower().replace("-", "_"), language)
    if language == compiled.source.layers[0].languages[0] and not compiled.source.bases:
        fail(f"`{compiled.ruleset.id}` is written in `{language}`", "Name the language to translate it into.")
    try:
        catalogue = refreshed(compiled, language, FileReader())
    except Fault as fault:
        show_diagnostics([fault.diagnostic] if fault.diagnostic else [])
        sys.exit(1)
    save(catalogue.path, catalogue.text.encode())
    done = f"{catalogue.translated:,} of {catalogue.total:,} entries translated"
    marked = f", and {catalogue.marked:,} marked as needing work" if catalogue.marked else ""
    note(f"Wrote {shown_path(catalogue.path)}: {done}{marked}.")
    if language not in compiled.ruleset.languages:
        languages = ", ".join([*compiled.ruleset.languages, language])
        note(f"For a build to read it, write `languages: [{languages}]` in the manifest.")
