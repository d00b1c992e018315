"""The front end: from paths to checked rulesets."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ..analysis import Analysis, analyse
from ..analysis.layers.blame import blamed
from ..diagnostics import Report
from ..model.rules import Ruleset
from ..model.uses import mentions, reachable
from ..source.discover import find
from ..source.files import FileReader
from ..source.layers.apply import apply_layer
from ..source.layers.conflicts import Conflict, report_conflicts
from ..source.layers.merge_bases import combined
from ..source.layers.ties import note_ties
from ..source.list_rows import with_long_rows
from ..source.loader import Loader
from ..source.rules_file import Trees
from ..source.ruleset import RulesetSource
from ..source.yaml.tree import Entries
from ..targets.python.clashes import check_names
from ..wording.locale import check_phrases
from .catalogues import add_catalogues

# The deepest rules that the limits allow need more frames than Python gives by default.
_FRAMES = 20_000


@contextmanager
def compiler_settings() -> Iterator[None]:
    """A build makes many objects and frees few, so collecting garbage meanwhile would only cost time."""
    frames, collecting = sys.getrecursionlimit(), gc.isenabled()
    sys.setrecursionlimit(max(frames, _FRAMES))
    gc.disable()
    try:
        yield
    finally:
        sys.setrecursionlimit(frames)
        if collecting:
            gc.enable()


class Compiled(NamedTuple):
    """`report` has what was found in this layer."""

    source: RulesetSource
    analysed: Analysis
    report: Report
    # For each conflict over the order of two steps, their rule.
    disputed: tuple[str, ...] = ()

    @property
    def has_faults(self) -> bool:
        return bool(self.report.errors)

    def is_sound_for(self, rule: str) -> bool:
        """Whether its only faults are the `disputed` ones, and `rule` rests on none of those."""
        rules = self.ruleset.rules
        faults = [each for each in self.report.diagnostics if each.severity == "error"]
        if len(faults) > len(self.disputed) or rule not in rules:
            return False
        return set(self.disputed).isdisjoint(reachable(lambda name: mentions(rules[name]), [rule]))

    @property
    def ruleset(self) -> Ruleset:
        return self.analysed.ruleset


class Compiler:
    """Analyses each ruleset once, however many others extend it."""

    def __init__(self, report: Report, files: FileReader | None = None, trees: Trees | None = None) -> None:
        self.report = report
        self.files = files or FileReader()
        self._loader = Loader(self.files, report, {} if trees is None else trees)
        self._compiled: dict[Path, Compiled | None] = {}

    def paths(self, source: str) -> list[Path]:
        """The rulesets that a SOURCE holds."""
        return find(self.files, source, self.report).rulesets

    def compile(self, path: Path) -> Compiled | None:
        """None if its files, or the ruleset that it extends, are too faulty to analyse."""
        key = path.resolve()
        if key not in self._compiled:
            self._compiled[key] = self._compile(path)
        return self._compiled[key]

    def sound_layers(self) -> list[Compiled]:
        """Each ruleset compiled so far that has no faults, with those that were only read as a base."""
        return [compiled for compiled in self._compiled.values() if compiled and not compiled.has_faults]

    def _compile(self, path: Path) -> Compiled | None:
        source = self._loader.load(path)
        if source is None:
            return None
        own_report = Report()
        source = with_long_rows(source, own_report)
        found = [self.compile(base.path) for base in source.bases]
        bases = [base for base in found if base and not base.has_faults]
        if len(bases) < len(found):
            return None
        unsettled: list[Conflict] = []
        if bases:
            own, listed = source, [base.source for base in bases]
            inherited, conflicts = combined(listed)
            source = apply_layer(own, inherited, own_report)
            unsettled = report_conflicts(conflicts, source, own_report)
            # Two steps make sound rules in either order, so the analysis can go on.
            if any(each.neighbour is None for each in unsettled) or not note_ties(own, listed, source, own_report):
                self.report.extend(own_report)
                return None
        add_catalogues(self.files, source, own_report)
        analysed = self._analyse(source, own_report)
        self.report.extend(own_report)
        own_report.extend(self._loader.report_of(path))
        return Compiled(source, analysed, own_report, tuple(each.path[1] for each in unsettled))

    def _analyse(self, source: RulesetSource, report: Report) -> Analysis:
        bases = [self.compiled_from(base).ruleset for base in source.bases]
        found = Report()
        bound = {
            place: names
            for layer in source.layers[:-1]
            for place, names in self.compiled_from(layer).analysed.bound.items()
        }
        analysed = analyse(source, bases, bound, self.files, found)
        check_phrases(source.manifest, analysed.ruleset.languages, found)
        check_names(analysed.ruleset, analysed.sound, found)
        for diagnostic in found.diagnostics:
            if bases and diagnostic.severity == "error":
                diagnostic = blamed(diagnostic, source, bases)
            report.add(diagnostic)
        inherited = {
            key: use for base in source.bases for key, use in self.compiled_from(base).analysed.wordings.items()
        }
        return analysed._replace(wordings={**inherited, **analysed.wordings})

    def compiled_from(self, layer: RulesetSource) -> Compiled:
        """One of the `layers` of a ruleset that has been compiled."""
        compiled = self._compiled[layer.path.resolve()]
        assert compiled
        return compiled

    def published(self, compiled: Compiled) -> Compiled:
        """The game as it is without house rules: with its supplements, and in all of the ruleset's languages."""
        top = compiled.source
        layers = [layer for layer in top.layers[:-1] if not any(map(_has_house_rules, layer.layers))]
        whole, _ = combined(layers)
        first = self.compiled_from(whole.bases[0])
        if len(layers) == 1 and first.source.languages == top.languages and not top.translations:
            return first
        manifest = Entries(False, *top.manifest.span)
        for owner, names in ((top.layers[0], ("format", "id", "title")), (top, ("extends", "languages", "phrases"))):
            for key, value in owner.manifest.pairs():
                if key.text in names:
                    manifest.put(key, value)
        source = apply_layer(RulesetSource(top.path, top.folder, manifest), whole, Report())
        source.translations = top.translations
        report = Report()
        analysed = self._analyse(source, report)
        # Two supplements may need the house rules in order to agree.
        return first if report.errors else Compiled(source, analysed, report)


def _has_house_rules(layer: RulesetSource) -> bool:
    if layer.base is None or layer.is_supplement:
        return False
    restates_terms = any(not layer.inherits(term.key) for term in layer.terms.values())
    rounds_otherwise = layer.manifest.text("rounding") != layer.base.manifest.text("rounding")
    return bool(layer.changes or layer.added or restates_terms or rounds_otherwise)
