"""A whole check or build: of every ruleset in a SOURCE."""

from __future__ import annotations

import json
import keyword
import re
import sys
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from ..diagnostics import Diagnostic, Note, Report, error, listing
from ..filenames import RESERVED, safe_stem
from ..source.discover import find
from ..source.files import FileReader, Read
from ..source.text import nowhere
from ..targets import packages
from . import DEFAULT_PACKAGE, cache, write
from .manifest import OUTPUTS, Manifest, read_manifest
from .plan import OutputFile, WritePlan, folded, make_plan
from .result import BuildOptions, BuildResult, RulesetInfo, TranslationProgress

Progress = Callable[[str], None]


class BuildSummary(NamedTuple):
    """`source` is None if there is none. `changed` names the files that were written or removed, or would be."""

    diagnostics: list[Diagnostic]
    failed: bool
    rulesets: list[str]
    rules: int
    examples: int
    source: Path | None
    reads: set[Read]
    files: int = 0
    changed: tuple[str, ...] = ()
    translated: tuple[TranslationProgress, ...] = ()


class InMemoryBuild(NamedTuple):
    summary: BuildSummary
    outputs: dict[str, OutputFile]
    # Whether the SOURCE was a folder of rulesets, in which case those that it no longer holds lose their files.
    is_collection: bool
    versions: dict[str, str | None]


def is_package_name(name: str) -> bool:
    is_taken = (
        keyword.iskeyword(name) or name in sys.stdlib_module_names or name == "rulesc" or RESERVED.fullmatch(name)
    )
    return bool(re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,63}", name)) and not is_taken


def build_in_memory(
    source: str, files: FileReader, strict: bool, build_each: Callable[[list[Path]], list[BuildResult]]
) -> InMemoryBuild:
    """Everything short of writing."""
    report, files = Report(), files.branch()
    found = find(files, source, report)
    results = build_each(found.rulesets)
    rulesets = [result.ruleset for result in results if result.ruleset]
    outputs: dict[str, OutputFile] = {}
    for result in results:
        for diagnostic in result.diagnostics:
            report.add(diagnostic)
        if result.ruleset:
            outputs |= {name: OutputFile(result.ruleset.id, data) for name, data in result.files.items()}
    _refuse_shared_folders(rulesets, report)
    diagnostics = [each._replace(severity="error") if strict else each for each in report.diagnostics]
    failed = any(diagnostic.severity == "error" for diagnostic in diagnostics)
    summary = BuildSummary(
        diagnostics,
        failed,
        [ruleset.id for ruleset in rulesets],
        sum(ruleset.rules for ruleset in rulesets),
        sum(ruleset.examples for ruleset in rulesets),
        found.place,
        files.reads.union(*(result.reads for result in results)),
        translated=() if failed else tuple(each for result in results for each in result.translated),
    )
    return InMemoryBuild(summary, outputs, found.is_collection, {ruleset.id: ruleset.version for ruleset in rulesets})


def _refuse_shared_folders(rulesets: Sequence[RulesetInfo], report: Report) -> None:
    folders: dict[str, RulesetInfo] = {}
    for ruleset in rulesets:
        first = folders.setdefault(ruleset.folder, ruleset)
        if first is not ruleset:
            message = f"the rulesets `{first.id}` and `{ruleset.id}` would write to the same folders"
            report.error(
                "duplicate-id", message, ruleset.span, "change one `id`", Note("this is the other", first.span)
            )


def check(source: str, files: FileReader, strict: bool = False, in_parallel: bool = False) -> BuildSummary:
    from .build_one import build_each

    def check_each(paths: list[Path]) -> list[BuildResult]:
        results = dict(build_each(paths, BuildOptions(), files, in_parallel))
        return [results[path] for path in paths]

    return build_in_memory(source, files, strict, check_each).summary


def build(
    source: str,
    files: FileReader,
    folder: Path,
    package: str = DEFAULT_PACKAGE,
    *,
    strict: bool = False,
    force: bool = False,
    only_check: bool = False,
    wanted: Collection[str] = OUTPUTS,
    in_parallel: bool = False,
    progress: Progress = lambda _: None,
) -> BuildSummary:
    """`in_parallel` is only for the `rulesc` command: a worker would fork another program, or import it again."""
    options = BuildOptions(tuple(wanted), package)

    def build_uncached(paths: list[Path]) -> list[BuildResult]:
        results = {path: result for path in paths if (result := cache.load(path, options, files, folder))}
        if stale := [path for path in paths if path not in results]:
            from .build_one import build_each  # importing the compiler takes longer than a cached build

            progress("Working on the rules")
            for path, result in build_each(stale, options, files, in_parallel):
                results[path] = result
                if result.is_sound:
                    cache.store(path, options, result)
                progress(f"Done with {len(results)} of {len(paths)}")
        return [results[path] for path in paths]

    built = build_in_memory(source, files, strict, build_uncached)
    if built.summary.failed:
        return built.summary
    progress("Writing")
    try:
        if not only_check:
            folder.mkdir(parents=True, exist_ok=True)
        plan, summary = _plan(built, options, folder, force, only_check)
        if not plan.is_current:
            # Another build may be writing, so the plan only counts if it is made under the lock.
            with write.lock(folder):
                plan, summary = _plan(built, options, folder, force, only_check)
                if not only_check and not summary.failed:
                    write.apply_plan(folder, plan)
        return summary
    except OSError as problem:
        fault = error("unwritable", f"cannot write here: {problem.strerror or problem}", nowhere(folder))
        return built.summary._replace(diagnostics=[*built.summary.diagnostics, fault], failed=True)


def _plan(
    built: InMemoryBuild, options: BuildOptions, folder: Path, force: bool, only_check: bool
) -> tuple[WritePlan, BuildSummary]:
    """What must change in `folder`, and the summary of a build that does so."""
    summary, report = built.summary, Report()
    before, damage = read_manifest(folder)
    kept = set() if built.is_collection else _of_other_rulesets(before, summary.rulesets)
    others = {name: before[name] for name in kept}
    outputs = built.outputs | _shared_files(folder, options.package, built, others, options.outputs)
    kept |= {name for name in before if name.partition("/")[0] not in options.outputs}
    # What would stop the writing is no fault when nothing is to be written.
    plan = make_plan(folder, before, damage, outputs, kept, force, Report() if only_check else report)
    changed = (*plan.write, *plan.remove)
    if only_check and damage:
        report.error("damaged-manifest", damage.message, damage.span, "run `rulesc build`")
    elif only_check and not plan.is_current:
        _report_stale(folder, changed, report)
    diagnostics = summary.diagnostics + report.diagnostics
    return plan, summary._replace(
        diagnostics=diagnostics, failed=bool(report.errors), files=len(outputs), changed=changed
    )


def _of_other_rulesets(before: Manifest, built: list[str]) -> set[str]:
    """Two ids that differ only in case cannot share a folder, so they are one ruleset that was renamed."""
    ours = {folded(ruleset) for ruleset in built}
    return {name for name, owned in before.items() if owned.owner and folded(owned.owner) not in ours}


def _shared_files(
    folder: Path, package: str, built: InMemoryBuild, kept: Manifest, wanted: Collection[str]
) -> dict[str, OutputFile]:
    """`kept` has the files of the rulesets that are not of this build."""

    def versions(output: str) -> dict[str, str | None]:
        others = {owned.owner for name, owned in kept.items() if name.startswith(f"{output}/")}
        return {owner: _version(folder, owner) for owner in others} | built.versions

    names = {name.split("/")[1] for name in kept if name.startswith("python/")} | {package}
    files: dict[str, str] = {}
    if "python" in wanted:
        for each in names:
            modules = {name.split("/")[2] for name in (*built.outputs, *kept) if name.startswith(f"python/{each}/")}
            files |= {f"python/{each}/{name}": text for name, text in packages.python_files(modules).items()}
        files["python/pyproject.toml"] = packages.pyproject(names, versions("python"))
    if "javascript" in wanted:
        shared = packages.javascript_files(min(names), versions("javascript"))
        files |= {f"javascript/{name}": text for name, text in shared.items()}
    return {name: OutputFile("", text.encode()) for name, text in files.items()}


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
