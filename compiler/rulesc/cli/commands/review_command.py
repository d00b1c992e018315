"""`rulesc review`"""

from __future__ import annotations

import shlex
import sys
from pathlib import Path

import click

from ...diagnostics import Report
from ...review.display import gone_section, standing_section
from ...review.lock import Lock, LockEntry, lock_path, lock_text, read_lock
from ...review.status import review
from ...review.warnings import check_figures
from ...source.files import FileReader
from ...source.text import shown_path
from ..arguments import check_is_own, compile_one, complete_rule, language_of, language_option, ruleset_argument
from ..console import counted, note, out_blocks, save, show_diagnostics
from ..rule_lookup import rule_of

_EXAMPLES = """\b
Examples:
  rulesc review my_game                 what is new or has changed
  rulesc review my_game --accept        record that the wording is right
  rulesc review my_game leap --all      all of one rule
"""


@click.command("review", epilog=_EXAMPLES)
@ruleset_argument
@click.argument("rules", nargs=-1, metavar="[RULE]...", shell_complete=complete_rule)
@click.option("--all", "show_all", is_flag=True, help="Show those that are already accepted too.")
@click.option("--accept", is_flag=True, help="Record them in the ruleset's lock file.")
@language_option
def command(ruleset: str, rules: tuple[str, ...], show_all: bool, accept: bool, lang: str | None) -> None:
    """Show each `say` beside what its steps do, and each hidden step.

    Once they are accepted, a change to those steps gives the warning `stale-sentence` until it is accepted too.
    """
    compiled = compile_one(ruleset)
    if accept:
        check_is_own(ruleset, compiled, "To change it, start house rules with `rulesc init DIR --extends` and its id.")
    model = compiled.ruleset
    language = language_of(model, lang)
    named = {rule_of(model, name, lambda _: True, "a rule").id for name in rules}
    path = lock_path(compiled.source)
    lock = read_lock(FileReader(), path) or Lock()
    if lock.damage and lock.is_foreign:
        show_diagnostics([lock.damage._replace(severity="error")])
        sys.exit(1)

    standings, gone = review(model, lock.entries)
    if named:
        standings = [standing for standing in standings if standing.passage.rule in named]
        gone = [entry for entry in gone if entry.rule in named]
    waiting = [standing for standing in standings if standing.state != "accepted"]
    sections = [standing_section(model, language, standing) for standing in (standings if show_all else waiting)]
    if sections or gone:
        out_blocks([*sections, *map(gone_section, gone)])

    report = Report()
    check_figures(model, report)
    if not accept:
        report.add(lock.damage)
    show_diagnostics(report.diagnostics)
    changes = len(waiting) + len(gone)
    if accept:
        others = [entry for entry in lock.entries if named and entry.rule not in named]
        _write(path, [*others, *(standing.entry for standing in standings)], changes)
    elif changes:
        again = shlex.join(["rulesc", "review", ruleset, *rules, "--accept"])
        note(f"{counted(changes, 'change')} to review. When the wording is right, run `{again}`.")
    else:
        note(f"Nothing is new or has changed; {len(standings):,} accepted.")


def _write(path: Path, entries: list[LockEntry], changes: int) -> None:
    data = lock_text(entries).encode()
    if path.is_file() and path.read_bytes() == data:
        note(f"{shown_path(path)} is up to date.")
        return
    save(path, data)
    note(f"Accepted {counted(changes, 'change')}, and wrote {shown_path(path)}.")
