"""Everything that a build checks, with nothing written."""

from __future__ import annotations

from ..analysis.blame import blamed
from ..compare.difference import Difference
from ..diagnostics import Report
from .comparing import difference
from .compiling import Compiled, Compiler
from .evaluating import Checked
from .trials import Findings, Trials


class Evaluator:
    """Runs each ruleset's examples and grids once, however many others are compared with it."""

    def __init__(self, compiler: Compiler) -> None:
        self._compiler = compiler
        self._trials: dict[int, Trials] = {}

    def trials(self, compiled: Compiled, findings: Findings | None = None) -> Trials:
        if id(compiled.ruleset) not in self._trials:
            self._trials[id(compiled.ruleset)] = Trials(compiled, findings)
        return self._trials[id(compiled.ruleset)]

    def evaluate(self, compiled: Compiled, report: Report) -> Checked:
        """Where some rules have faults, the examples of the others still run, so that one run reports all."""
        bases = compiled.ruleset.bases
        checked, found = self.trials(compiled).evaluated
        for diagnostic in found.diagnostics:
            report.add(blamed(diagnostic, compiled.source, bases) if bases else diagnostic)
        return checked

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
