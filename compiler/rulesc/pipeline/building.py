"""A whole check or build."""

from __future__ import annotations

import json
import keyword
import re
import sys
from collections.abc import Callable, Collection
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from ..diagnostics import Diagnostic, Fault, Report, listing
from ..filenames import RESERVED, safe_stem
from ..review.lock import lock_path, read_lock
from ..review.warnings import check_sentences
from ..source.decoding import nowhere, shown_path
from ..targets.javascript import package as javascript
from ..targets.python.package import package_files, pyproject
from . import planning, writing
from .checking import Evaluator
from .compiling import Compiled, Compiler, room_to_work
from .linting import lint
from .locking import locked
from .manifest import OUTPUTS, Manifest, read_manifest
from .planning import Output
from .translating import Translated, progress_of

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


class _Made(NamedTuple):
    """What one ruleset came to."""

    diagnostics: list[Diagnostic]
    examples: int
    files: dict[str, str | bytes]


class _Run(NamedTuple):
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


def _make(evaluator: Evaluator, compiled: Compiled, package: str | None, wanted: Collection[str]) -> _Made:
    """Runs the examples and, given a package's name and no faults, renders the files."""
    report = Report()
    checked = evaluator.evaluate(compiled, report)
    if not compiled.has_faults and not report.errors:
        lint(checked.live, report)
    files: dict[str, str | bytes] = {}
    if package and not report.errors:
        from .outputs import files_of

        try:
            files = files_of(checked, lambda: evaluator.changes(compiled), package, wanted)
        except Fault as fault:
            report.add(fault.diagnostic)
    return _Made(report.diagnostics, sum(map(len, checked.results.examples.values())), files)


def _run(source: str, strict: bool, package: str | None, progress: Progress, wanted: Collection[str] = OUTPUTS) -> _Run:
    """Everything short of writing. With no `package`, no files are rendered either."""
    report = Report()
    compiler = Compiler(report)
    evaluator = Evaluator(compiler)
    outputs: dict[str, Output] = {}
    examples = 0
    with room_to_work():
        progress("Reading the rules")
        found = compiler.all_in(source)
        for compiled in found:
            progress(f"Working on {compiled.ruleset.id}")
            made = _make(evaluator, compiled, None if report.errors else package, wanted)
            for diagnostic in made.diagnostics:
                report.add(diagnostic)
            examples += made.examples
            outputs |= {name: Output(compiled.ruleset.id, text) for name, text in made.files.items()}
        layers = compiler.sound_layers()
        locks = [_lock_path(layer) for layer in layers]
        for layer, lock in zip(layers, locks):
            check_sentences(layer.ruleset, read_lock(lock), report)
    diagnostics = report.diagnostics
    if strict:
        diagnostics = _made_strict(diagnostics, layers)
    failed = any(diagnostic.severity == "error" for diagnostic in diagnostics)
    rules = sum(len(compiled.ruleset.rules) for compiled in found)
    watched = [*compiler.paths_read, *locks]
    summary = Summary(diagnostics, failed, [compiled.ruleset.id for compiled in found], rules, examples, watched)
    if package is None and not failed:
        summary = summary._replace(translated=tuple(each for compiled in found for each in progress_of(compiled)))
    return _Run(summary, outputs, compiler.is_collection, {each.ruleset.id: each.ruleset.version for each in found})


def _lock_path(layer: Compiled) -> Path:
    return lock_path(layer.source.path, layer.ruleset.id)


def _made_strict(diagnostics: list[Diagnostic], layers: list[Compiled]) -> list[Diagnostic]:
    in_format_1 = set()
    for layer in layers:
        if layer.ruleset.format == 1:
            in_format_1 |= {shown_path(_lock_path(layer)), *(file.path for file in layer.ruleset.files)}
    return [
        diagnostic
        if diagnostic.code in _NEW_WARNINGS and diagnostic.span.file.path in in_format_1
        else diagnostic._replace(severity="error")
        for diagnostic in diagnostics
    ]


def check(source: str, strict: bool = False) -> Summary:
    return _run(source, strict, None, lambda _: None).summary


def preview(source: str) -> tuple[Summary, dict[str, str]]:
    """The HTML pages, by their paths under `html`, with nothing written."""
    run = _run(source, False, DEFAULT_PACKAGE, lambda _: None, ["html"])
    return run.summary, {name.removeprefix("html"): str(output.text) for name, output in run.outputs.items()}


def build(
    source: str,
    folder: Path,
    package: str = DEFAULT_PACKAGE,
    *,
    strict: bool = False,
    force: bool = False,
    only_check: bool = False,
    wanted: Collection[str] = OUTPUTS,
    progress: Progress = lambda _: None,
) -> Summary:
    summary, outputs, is_collection, versions = _run(source, strict, package, progress, wanted)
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

    packages = {name.split("/")[1] for name in kept if name.startswith("python/")} | {package}
    files = {}
    if "python" in wanted:
        files = {f"python/{each}/{name}": text for each in packages for name, text in package_files().items()}
        files["python/pyproject.toml"] = pyproject(packages, versions("python"))
    if "javascript" in wanted:
        shared = javascript.package_files(min(packages), versions("javascript"))
        files |= {f"javascript/{name}": text for name, text in shared.items()}
    return {name: Output("", text) for name, text in files.items()}


def _version(folder: Path, ruleset: str) -> str | None:
    """It is read from the ruleset's JSON, which is all that is known of one that an earlier build left."""
    try:
        version = json.loads((folder / "json" / safe_stem(ruleset) / "ruleset.json").read_bytes())["version"]
    except (OSError, ValueError, KeyError, TypeError):
        return None
    return version if isinstance(version, str) else None


def _report_stale(folder: Path, changed: tuple[str, ...], report: Report) -> None:
    what = f"{listing(changed)} would change" if changed else "the last build did not finish"
    report.error("out-of-date", f"the output is out of date: {what}", nowhere(folder), "run `rulesc build`")
