"""Checks rulesets and renders their files, with nothing written."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from ..diagnostics import Fault, Report
from ..review.lock import lock_path, read_lock
from ..review.warnings import check_sentences
from ..source.decoding import shown_path
from ..targets.python.naming import module_name
from .checking import Evaluator
from .compiling import Compiled, Compiler, room_to_work
from .linting import lint
from .made import Identity, Made, Order
from .translating import progress_of

# Starting another process would take longer than a smaller ruleset does.
_LEAST_CHARACTERS_TO_FORK = 20_000


def make(paths: Sequence[Path], order: Order, may_fork: bool = False) -> Made:
    report = Report()
    compiler = Compiler(report)
    evaluator = Evaluator(compiler)
    files: dict[str, str | bytes] = {}
    with room_to_work():
        found = [compiled for path in paths if (compiled := compiler.compile(path))]
        layers = compiler.sound_layers()
        for compiled in found:
            if order.outputs and not report.errors:
                files |= _rendered(evaluator, compiled, order, may_fork, report)
            else:
                _check(evaluator, compiled, report)
        locks = [lock_path(layer.source.path, layer.ruleset.id) for layer in layers]
        in_format_1 = []
        for layer, lock in zip(layers, locks):
            check_sentences(layer.ruleset, read_lock(lock), report)
            if layer.ruleset.format == 1:
                in_format_1 += [shown_path(lock), *(file.path for file in layer.ruleset.files)]
    made = Made(list(map(_identity, found)), report.diagnostics, [*compiler.paths_read, *locks], in_format_1, files)
    if order.outputs or report.errors:
        return made
    return made._replace(translated=tuple(each for compiled in found for each in progress_of(compiled)))


def _identity(compiled: Compiled) -> Identity:
    ruleset = compiled.ruleset
    examples = sum(len(function.examples) for function in ruleset.functions.values())
    folder = module_name(ruleset.id).casefold()
    return Identity(ruleset.id, ruleset.version, folder, ruleset.span, len(ruleset.rules), examples)


def _check(evaluator: Evaluator, compiled: Compiled, report: Report) -> bool:
    """Runs the examples, and gives whether all is sound."""
    own = Report()
    checked = evaluator.evaluate(compiled, own)
    if not compiled.has_faults and not own.errors:
        lint(checked.live, own)
    report.extend(own)
    return not own.errors


def _rendered(
    evaluator: Evaluator, compiled: Compiled, order: Order, may_fork: bool, report: Report
) -> dict[str, str | bytes]:
    from .outputs import Rendering

    size = sum(len(file.text) for layer in compiled.ruleset.layers() for file in layer.files)
    try:
        with Rendering(evaluator.live(compiled), order, may_fork and size > _LEAST_CHARACTERS_TO_FORK) as rendering:
            if _check(evaluator, compiled, report):
                return rendering.files(
                    evaluator.evaluate(compiled, report).results, lambda: evaluator.changes(compiled)
                )
    except Fault as fault:
        report.add(fault.diagnostic)
        _check(evaluator, compiled, report)
    return {}
