"""Runs a compiled ruleset's examples and grids, and compares house rules with the published game."""

from __future__ import annotations

from ..analysis.layers.blame import blamed
from ..diagnostics import Report
from ..diff.difference import Difference
from ..execute.examples import Evaluated, evaluate
from ..execute.executor import Executor
from ..execute.side_by_side import difference
from .compiler import Compiled, Compiler


class ExampleRunner:
    """Runs each ruleset's examples and grids once, however many others are compared with it."""

    def __init__(self, compiler: Compiler, load: str = "") -> None:
        self._load = load
        self._compiler = compiler
        self._evaluated: dict[int, tuple[Evaluated, Report]] = {}

    def evaluate(self, compiled: Compiled, report: Report) -> Evaluated:
        """Where some rules have faults, the examples of the others still run, so that one run reports all."""
        ruleset = compiled.ruleset
        if id(ruleset) not in self._evaluated:
            only = compiled.analysed.sound if compiled.has_faults else None
            executor, found = Executor(ruleset, only, self._load), Report()
            self._evaluated[id(ruleset)] = Evaluated(executor, evaluate(executor, found)), found
        evaluated, found = self._evaluated[id(ruleset)]
        for diagnostic in found.diagnostics:
            report.add(blamed(diagnostic, compiled.source, ruleset.bases) if ruleset.bases else diagnostic)
        return evaluated

    def changes(self, compiled: Compiled) -> Difference | None:
        """How the house rules of all its layers differ from the published game."""
        ruleset = compiled.ruleset
        if not ruleset.bases:
            return None
        published = self._compiler.published(compiled)
        found = difference(self.evaluate(published, Report()), self.evaluate(compiled, Report()))
        supplemented = {name for layer in ruleset.layers() if layer.is_supplement for name in layer.changes}
        only_supplemented = supplemented - ruleset.house_rules.keys()
        if ruleset.is_supplement and not ruleset.house_rules:
            return Difference(found.old, found.new, ())
        return found._replace(changes=tuple(change for change in found.changes if change.rule not in only_supplemented))
