"""Checks one ruleset and renders its files, with nothing written."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from ..diagnostics import Fault, Report
from ..execute.lints import lint
from ..source.files import FileReader
from ..source.loader import Loader
from ..source.rules_file import Trees
from ..targets.python.names import module_name
from .compiler import Compiled, Compiler, compiler_settings
from .example_runner import ExampleRunner
from .outputs import render_outputs
from .result import BuildOptions, BuildResult, RulesetInfo
from .sentence_locks import SentenceLocks
from .translate import progress_of

# With less text than this in all, starting the workers takes longer than the build.
_LEAST_CHARACTERS_FOR_WORKERS = 20_000


def build_each(
    paths: Sequence[Path], options: BuildOptions, files: FileReader, in_parallel: bool
) -> Iterator[tuple[Path, BuildResult]]:
    """In parallel, each file is parsed once before the workers start, and the largest ruleset goes first."""
    trees: Trees = {}
    build = partial(build_one, options=options, files=files, trees=trees)
    if in_parallel and len(paths) > 1:
        loader = Loader(files.branch(), Report(), trees)
        sizes = {path: _size(loader, path) for path in paths}
        if sum(sizes.values()) >= _LEAST_CHARACTERS_FOR_WORKERS:
            from .workers import parallel_map

            paths = sorted(paths, key=lambda path: -sizes[path])
            return zip(paths, parallel_map(build, paths, len(paths)), strict=True)
    return zip(paths, map(build, paths))


def _size(loader: Loader, path: Path) -> int:
    """With its bases, which are compiled again for each ruleset that extends them."""
    with compiler_settings():
        source = loader.load(path)
    return sum(len(file.text) for layer in source.layers for file in layer.files) if source else 0


def build_one(path: Path, options: BuildOptions, files: FileReader, trees: Trees) -> BuildResult:
    """The result depends on nothing but the files that it reads. `trees` only saves parsing them again."""
    report, files = Report(), files.branch()
    compiler = Compiler(report, files, trees)
    sentences = SentenceLocks(compiler)
    outputs: dict[str, bytes] = {}
    with compiler_settings():
        compiled = compiler.compile(path)
        if compiled:
            runner = ExampleRunner(compiler, options.package if options.is_loaded else "")
            outputs = _check_and_render(compiled, options, runner, sentences, report)
        for layer in compiler.sound_layers():
            report.extend(sentences.warnings(layer))
    is_only_checked = not options.outputs and not report.errors
    translated = tuple(progress_of(compiled, files)) if compiled and is_only_checked else ()
    return BuildResult(_info(compiled) if compiled else None, report.diagnostics, files.reads, outputs, translated)


def _check_and_render(
    compiled: Compiled, options: BuildOptions, runner: ExampleRunner, sentences: SentenceLocks, report: Report
) -> dict[str, bytes]:
    evaluated = runner.evaluate(compiled, report)
    if not report.errors:
        lint(evaluated.executor, report)
    if report.errors or not options.outputs:
        return {}
    try:
        return render_outputs(
            evaluated,
            options,
            sentences.for_print(compiled),
            lambda: sentences.difference_for_print(compiled, runner.changes(compiled)),
        )
    except Fault as fault:
        report.add(fault.diagnostic)
        return {}


def _info(compiled: Compiled) -> RulesetInfo:
    ruleset = compiled.ruleset
    examples = sum(len(function.examples) for function in ruleset.functions.values())
    folder = module_name(ruleset.id).casefold()
    return RulesetInfo(ruleset.id, ruleset.version, folder, ruleset.span, len(ruleset.rules), examples)
