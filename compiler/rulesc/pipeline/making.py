"""Checks rulesets and renders their files, with nothing written."""

from __future__ import annotations

from pathlib import Path

from ..diagnostics import Fault, Report
from ..source.decoding import shown_path
from ..source.rules_file import Trees
from ..targets.python.naming import module_name
from .checking import Evaluator
from .compiling import Compiled, Compiler, room_to_work
from .made import Identity, Made, Order
from .sentences import Sentences, lock_of
from .translating import progress_of
from .trials import Findings

# Starting another process would take longer than a smaller ruleset does.
_LEAST_CHARACTERS_TO_FORK = 20_000


class Maker:
    """Works on a base only once, however many rulesets extend it. A sound one is still made as it would be alone."""

    def __init__(self, order: Order, trees: Trees | None = None) -> None:
        self._order = order
        self._compiler = Compiler(Report(), trees)
        self._evaluator = Evaluator(self._compiler)
        self._sentences = Sentences(self._compiler)

    def prepare(self, base: Path) -> None:
        """Does now what all that extend `base` need of it, so that none does it again in a process of its own."""
        with room_to_work():
            compiled = self._compiler.compile(base)
            if compiled and not compiled.has_faults:
                self._evaluator.evaluate(compiled, Report())
                self._sentences.warnings(compiled)

    def make(self, path: Path, may_fork: bool = False, findings: Findings | None = None) -> Made:
        """`findings` are those of the last time that this path was made, and are brought up to date."""
        with room_to_work():
            compiled, report = self._compiler.compile(path), Report()
            if compiled:
                layers = self._sentences.layers(compiled)
            else:
                layers = self._compiler.sound_layers()
                report.extend(self._compiler.report)
            for layer in layers:
                report.extend(layer.report)
            files: dict[str, str | bytes] = {}
            if compiled and self._order.outputs and not report.errors:
                files = self._rendered(compiled, may_fork, findings, report)
            elif compiled:
                self._check(compiled, report)
            layers = [layer for layer in layers if not layer.has_faults]
            for layer in layers:
                report.extend(self._sentences.warnings(layer))
        is_checked = not self._order.outputs and not report.errors
        return Made(
            _identity(compiled) if compiled else None,
            report.diagnostics,
            self._compiler.paths_read(),
            {key: state for layer in layers for key, state in layer.observed.items()},
            [name for layer in layers if layer.ruleset.format == 1 for name in _file_names(layer)],
            {name: text.encode() if isinstance(text, str) else text for name, text in files.items()},
            tuple(progress_of(compiled)) if compiled and is_checked else (),
        )

    def _check(self, compiled: Compiled, report: Report) -> bool:
        """Runs the examples, and gives whether all is sound."""
        own = Report()
        self._evaluator.evaluate(compiled, own)
        if not compiled.has_faults and not own.errors:
            self._evaluator.trials(compiled).lint(own)
        report.extend(own)
        return not own.errors

    def _rendered(
        self, compiled: Compiled, may_fork: bool, findings: Findings | None, report: Report
    ) -> dict[str, str | bytes]:
        from .outputs import Rendering

        evaluator = self._evaluator
        size = sum(len(file.text) for layer in compiled.ruleset.layers() for file in layer.files)
        is_forked = may_fork and size > _LEAST_CHARACTERS_TO_FORK
        try:
            with Rendering(evaluator.trials(compiled, findings), self._order, is_forked) as rendering:
                if self._check(compiled, report):
                    sentences = self._sentences
                    return rendering.files(
                        sentences.for_print(compiled),
                        lambda: sentences.difference_for_print(compiled, evaluator.changes(compiled)),
                    )
        except Fault as fault:
            report.add(fault.diagnostic)
            self._check(compiled, report)
        return {}


def _file_names(layer: Compiled) -> list[str]:
    return [shown_path(lock_of(layer)), *(file.path for file in layer.ruleset.files)]


def _identity(compiled: Compiled) -> Identity:
    ruleset = compiled.ruleset
    examples = sum(len(function.examples) for function in ruleset.functions.values())
    folder = module_name(ruleset.id).casefold()
    return Identity(ruleset.id, ruleset.version, folder, ruleset.span, len(ruleset.rules), examples)
