"""Runs one ruleset's examples, grids and lints. After a save, only those that it can have changed are run again."""

from __future__ import annotations

from functools import cached_property

from ..compare.contents import Contents, contents_of, unaffected
from ..diagnostics import Report
from ..model.results import Results
from .casts import Casts, casts_in, with_casts
from .compiling import Compiled
from .evaluating import Checked, evaluate
from .linting import lint
from .live import Live


class Findings:
    """What the last sound version of a ruleset came to. `quiet` holds the rules that had no warning."""

    def __init__(self) -> None:
        self.contents = Contents(None, {})
        self.results = Results({}, {})
        self.quiet: set[str] = set()


class Trials:
    """`whole` is the code of all its sound rules."""

    def __init__(self, compiled: Compiled, findings: Findings | None = None) -> None:
        self._ruleset = compiled.ruleset
        self.whole = Live(self._ruleset, compiled.analysed.sound if compiled.has_faults else None)
        self._findings = None if compiled.has_faults else findings
        self._warned: set[str] = set()

    @property
    def runs_all(self) -> bool:
        """Whether it is already clear that no rule can be skipped."""
        return not (self._findings and self._findings.quiet)

    @cached_property
    def _contents(self) -> Contents:
        return contents_of(self._ruleset)

    @cached_property
    def _known(self) -> set[str]:
        if not self._findings:
            return set()
        return unaffected(self._findings.contents, self._contents) & self._findings.quiet

    @cached_property
    def _fresh(self) -> set[str]:
        return self._ruleset.rules.keys() - self._known

    @cached_property
    def working(self) -> Live:
        """The code of the rules that must be run."""
        return Live.for_rule(self._ruleset, *self._fresh) if self._known else self.whole

    @cached_property
    def evaluated(self) -> tuple[Checked, Report]:
        report = Report()
        found = evaluate(self.working, report, self._fresh)
        examples, grids = dict(found.examples), dict(found.grids)
        before = self._findings.results if self._findings else Results({}, {})
        for name in self._known & before.examples.keys():
            # They must point at the examples and grids as they are now, which have other places in the source.
            function = self._ruleset.functions[name]
            examples[name] = tuple(
                old._replace(example=new) for old, new in zip(before.examples[name], function.examples)
            )
            grids[name] = tuple(old._replace(grid=new) for old, new in zip(before.grids[name], function.grids))
        return Checked(self.whole, Results(examples, grids)), report

    def lint(self, report: Report) -> None:
        self._warned = lint(self.working, self._fresh, report)

    def casts(self) -> Casts:
        """This may be run in another process."""
        return casts_in(self.working, self._fresh)

    def conclude(self, casts: Casts) -> Results:
        """All that the pages print. It is kept for the next save, so call it only if there was no error."""
        results = with_casts(self.evaluated[0].results, casts)
        if self._findings:
            self._findings.contents, self._findings.results = self._contents, results
            self._findings.quiet = self._ruleset.rules.keys() - self._warned
        return results
