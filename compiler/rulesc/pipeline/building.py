"""A whole check or build."""

from __future__ import annotations

import json
import keyword
import re
import sys
from collections.abc import Callable, Collection, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..diagnostics import Diagnostic, Note, Report, listing
from ..filenames import RESERVED, safe_stem
from ..source.decoding import nowhere
from ..source.discover import find
from ..targets import packages
from . import planning, writing
from .locking import locked
from .made import Identity, Made, Order, Translated
from .manifest import OUTPUTS, Manifest, read_manifest
from .planning import Output
from .remembering import recall, remember

DEFAULT_OUTPUT = "generated"
DEFAULT_PACKAGE = "rulesets"
# The warnings that the first release did not give. Rules in format 1 that passed `--strict` then must pass it still.
_NEW_WARNINGS = (
    "stale-sentence",
    "damaged-lock",
    "may-miss",
    "unreachable-case",
    "mixed-units",
    "unrolled-braces",
    "stale-translation",
    "no-effect",
)
Progress = Callable[[str], None]


class Summary(NamedTuple):
    """`changed` names the files that were written or removed, or that would be. `watched` holds the paths read."""

    diagnostics: list[Diagnostic]
    failed: bool
    rulesets: list[str]
    rules: int
    examples: int
    watched: list[Path]
    files: int = 0
    changed: tuple[str, ...] = ()
    translated: tuple[Translated, ...] = ()


class Built(NamedTuple):
    summary: Summary
    outputs: dict[str, Output]
    # Whether the SOURCE was a folder of rulesets, in which case those that it no longer holds lose their files.
    is_collection: bool
    versions: dict[str, str | None]


def is_package_name(name: str) -> bool:
    is_taken = (
        keyword.iskeyword(name) or name in sys.stdlib_module_names or name == "rulesc" or RESERVED.fullmatch(name)
    )
    return bool(re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,63}", name)) and not is_taken


def make_all(source: str, strict: bool, make: Callable[[list[Path]], list[Made]]) -> Built:
    """Everything short of writing."""
    report = Report()
    found = find(source, report)
    parts = make(found.rulesets)
    rulesets = [made.ruleset for made in parts if made.ruleset]
    for made in parts:
        for diagnostic in made.diagnostics:
            report.add(diagnostic)
    _refuse_shared_folders(rulesets, report)
    diagnostics = report.diagnostics
    if strict:
        in_format_1 = {path for made in parts for path in made.in_format_1}
        diagnostics = [
            each
            if each.code in _NEW_WARNINGS and each.span.file.path in in_format_1
            else each._replace(severity="error")
            for each in diagnostics
        ]
    failed = any(diagnostic.severity == "error" for diagnostic in diagnostics)
    summary = Summary(
        diagnostics,
        failed,
        [ruleset.id for ruleset in rulesets],
        sum(ruleset.rules for ruleset in rulesets),
        sum(ruleset.examples for ruleset in rulesets),
        [*filter(None, [found.place]), *(path for made in parts for path in made.watched)],
        translated=() if failed else tuple(each for made in parts for each in made.translated),
    )
    outputs = {
        name: Output(made.ruleset.id, text) for made in parts if made.ruleset for name, text in made.files.items()
    }
    return Built(summary, outputs, found.is_collection, {ruleset.id: ruleset.version for ruleset in rulesets})


def _refuse_shared_folders(rulesets: Sequence[Identity], report: Report) -> None:
    folders: dict[str, Identity] = {}
    for ruleset in rulesets:
        first = folders.setdefault(ruleset.folder, ruleset)
        if first is not ruleset:
            message = f"the rulesets `{first.id}` and `{ruleset.id}` would write to the same folders"
            report.error(
                "duplicate-id", message, ruleset.span, "change one `id`", Note("this is the other", first.span)
            )


def _make_each(paths: list[Path], order: Order, folder: Path, may_fork: bool, progress: Progress) -> list[Made]:
    """One that `folder` already has as it would be is not made again, so the compiler may not even be imported."""
    known = {path: made for path in paths if (made := recall(path, order, folder))}
    if fresh := [path for path in paths if path not in known]:
        from .scheduling import make_each

        progress("Working on the rules")
        for path, made in make_each(fresh, order, may_fork):
            known[path] = made
            if made.is_sound:
                remember(path, order, made)
            progress(f"Done with {len(known)} of {len(paths)}")
    return [known[path] for path in paths]


def check(source: str, strict: bool = False) -> Summary:
    from .making import Maker

    maker = Maker(Order())
    return make_all(source, strict, lambda paths: list(map(maker.make, paths))).summary


def build(
    source: str,
    folder: Path,
    package: str = DEFAULT_PACKAGE,
    *,
    strict: bool = False,
    force: bool = False,
    only_check: bool = False,
    wanted: Collection[str] = OUTPUTS,
    may_fork: bool = False,
    progress: Progress = lambda _: None,
) -> Summary:
    """`may_fork` is for a process that is ours. Another program's may hold what cannot be copied."""
    make = partial(_make_each, order=Order(tuple(wanted), package), folder=folder, may_fork=may_fork, progress=progress)
    summary, outputs, is_collection, versions = make_all(source, strict, make)
    if summary.failed:
        return summary
    report = Report()
    changed: tuple[str, ...] = ()
    try:
        progress("Writing")
        if not only_check:
            folder.mkdir(parents=True, exist_ok=True)
        with locked(folder) if folder.is_dir() else nullcontext():
            before, damage = read_manifest(folder)
            kept = set() if is_collection else _of_other_rulesets(before, summary.rulesets)
            outputs |= _shared_files(folder, package, versions, {name: before[name] for name in kept}, wanted)
            kept |= {name for name in before if name.partition("/")[0] not in wanted}
            # What would stop the writing is no fault when nothing is to be written.
            obstacles = Report() if only_check else report
            planned = planning.plan(folder, before, damage, outputs, kept, force, obstacles)
            changed = (*planned.write, *planned.remove)
            if only_check and damage:
                report.error("damaged-manifest", damage.message, damage.span, "run `rulesc build`")
            elif only_check and not planned.is_current:
                _report_stale(folder, changed, report)
            elif not planned.is_current and not report.errors:
                writing.carry_out(folder, planned)
    except OSError as problem:
        report.error("unwritable", f"cannot write here: {problem.strerror or problem}", nowhere(folder))
    return summary._replace(
        diagnostics=summary.diagnostics + report.diagnostics,
        failed=bool(report.errors),
        files=len(outputs),
        changed=changed,
    )


def _of_other_rulesets(before: Manifest, built: list[str]) -> set[str]:
    """Two ids that differ only in case cannot share a folder, so they are one ruleset that was renamed."""
    ours = {planning.folded(ruleset) for ruleset in built}
    return {name for name, owned in before.items() if owned.owner and planning.folded(owned.owner) not in ours}


def _shared_files(
    folder: Path, package: str, built: dict[str, str | None], kept: Manifest, wanted: Collection[str]
) -> dict[str, Output]:
    """`built` has the version of each ruleset of this build, and `kept` the files of the others."""

    def versions(output: str) -> dict[str, str | None]:
        others = {owned.owner for name, owned in kept.items() if name.startswith(f"{output}/")}
        return {owner: _version(folder, owner) for owner in others} | built

    names = {name.split("/")[1] for name in kept if name.startswith("python/")} | {package}
    files = {}
    if "python" in wanted:
        files = {f"python/{each}/{name}": text for each in names for name, text in packages.python_files().items()}
        files["python/pyproject.toml"] = packages.pyproject(names, versions("python"))
    if "javascript" in wanted:
        shared = packages.javascript_files(min(names), versions("javascript"))
        files |= {f"javascript/{name}": text for name, text in shared.items()}
    return {name: Output("", text.encode()) for name, text in files.items()}


def _version(folder: Path, ruleset: str) -> str | None:
    """It is read from the ruleset's JSON, which is all that is known of one that an earlier build left."""
    try:
        version = json.loads((folder / "json" / safe_stem(ruleset) / "ruleset.json").read_bytes())["version"]
    except (OSError, ValueError, KeyError, TypeError):
        return None
    return version if isinstance(version, str) else None


def _report_stale(folder: Path, changed: tuple[str, ...], report: Report) -> None:
    own_first = sorted(changed, key=lambda name: "/_" in name)  # the private files mean little to an editor
    what = f"{listing(own_first)} would change" if changed else "the last build did not finish"
    report.error("out-of-date", f"the output is out of date: {what}", nowhere(folder), "run `rulesc build`")
