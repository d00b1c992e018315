"""`ID.lock`: the sentences and hidden steps that an editor has accepted, one on each line."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..diagnostics import Diagnostic, Fault, Span
from ..filenames import safe_stem
from ..source.files import FileReader
from ..source.ruleset import RulesetSource
from ..source.text import nowhere
from .digests import DIGITS

SUFFIX = ".lock"
_VERSION = "rulesc lock 1"
_HEADING = f"""\
# The sentences and hidden steps that were accepted with `rulesc review --accept`. Keep this file with the rules.
# Each line has a rule, a kind, a hash of the logic, and the step.
{_VERSION}
"""
_ENTRY = re.compile(rf"(\S+)\s+(say|hidden|dropped)\s+([0-9a-f]{{{DIGITS}}})\s+(\S.*)")
_CONFLICT_MARKS = ("<<<<<<<", "=======", ">>>>>>>", "|||||||")


class LockEntry(NamedTuple):
    rule: str
    kind: str
    digest: str
    name: str


class Lock(NamedTuple):
    """With `damage`, `entries` are those that could still be read. A file that `is_foreign` is never overwritten."""

    entries: tuple[LockEntry, ...] = ()
    damage: Diagnostic | None = None
    is_foreign: bool = False


def lock_name(ruleset_id: str) -> str:
    return safe_stem(ruleset_id) + SUFFIX


def lock_path(source: RulesetSource) -> Path:
    return source.folder / lock_name(source.id)


def lock_text(entries: Iterable[LockEntry]) -> str:
    """Sorted by rule, and within a rule in the order given. Empty lines keep changes to two rules from conflicting."""
    by_rule: dict[str, str] = {}
    for entry in entries:
        by_rule[entry.rule] = by_rule.get(entry.rule, "") + " ".join(entry) + "\n"
    return "\n".join([_HEADING, *(by_rule[rule] for rule in sorted(by_rule))])


def read_lock(files: FileReader, path: Path) -> Lock | None:
    """None if there is no such file."""
    if not files.exists(path):
        return None
    try:
        file = files.read_text(path)
    except Fault as fault:
        assert fault.diagnostic
        return _foreign(fault.diagnostic.message, fault.diagnostic.span)
    lines = [Span(file, *found.span(1)) for found in re.finditer(r"^[ \t]*([^#\s](?:.*\S)?)", file.text, re.MULTILINE)]
    versions = [line for line in lines if re.fullmatch(r"rulesc lock \d+", line.text)]
    if not versions:
        return _foreign(f"it has no line `{_VERSION}`", lines[0] if lines else nowhere(path))
    if other := next((line for line in versions if line.text != _VERSION), None):
        return _foreign("a later rulesc wrote it", other, "upgrade rulesc")
    entries: list[LockEntry] = []
    damage = None
    for line in lines:
        if found := _ENTRY.fullmatch(line.text):
            entries.append(LockEntry(*found.groups()))
        elif line.text != _VERSION and damage is None:
            problem = "it holds a merge conflict" if line.text.startswith(_CONFLICT_MARKS) else "this line is no entry"
            damage = _damaged_lock(
                problem, line, "`rulesc review` shows what is in doubt, and `--accept` writes it afresh"
            )
    return Lock(tuple(entries), damage)


def _foreign(problem: str, span: Span, hint: str = "restore it, or delete it and run `rulesc review`") -> Lock:
    return Lock((), _damaged_lock(problem, span, hint), is_foreign=True)


def _damaged_lock(problem: str, span: Span, hint: str) -> Diagnostic:
    return Diagnostic("warning", "damaged-lock", f"this lock cannot be read: {problem}", span, hint)
