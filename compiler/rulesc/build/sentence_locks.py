"""Checks each layer's sentences against its lock, and keeps the stale ones off the page."""

from __future__ import annotations

from pathlib import Path

from ..diagnostics import Report
from ..diff.difference import Difference
from ..diff.visible import for_players
from ..model.rules import Ruleset
from ..review.lock import lock_path, read_lock
from ..review.stale import Verdicts, without_stale_sentences
from ..review.warnings import check_sentences
from .compiler import Compiled, Compiler


class SentenceLocks:
    """Checks each layer once, however many others extend it."""

    def __init__(self, compiler: Compiler) -> None:
        self._compiler = compiler
        self._checked: dict[Path, tuple[Report, Verdicts]] = {}

    def _check(self, layer: Compiled) -> tuple[Report, Verdicts]:
        lock = lock_path(layer.source)
        if lock not in self._checked:
            report = Report()
            self._checked[lock] = report, check_sentences(layer.ruleset, read_lock(self._compiler.files, lock), report)
        return self._checked[lock]

    def warnings(self, layer: Compiled) -> Report:
        """Those of this layer alone."""
        return self._check(layer)[0]

    def layers(self, compiled: Compiled) -> list[Compiled]:
        return list(map(self._compiler.compiled_from, compiled.source.layers))

    def for_print(self, compiled: Compiled, ruleset: Ruleset | None = None) -> Ruleset:
        """`ruleset` may be the published game under `compiled`. A later layer's verdict on a sentence stands."""
        ruleset = ruleset or compiled.ruleset
        own = {id(layer) for layer in ruleset.layers()}
        verdicts: Verdicts = {}
        for layer in self.layers(compiled):
            if id(layer.ruleset) in own:
                verdicts |= self._check(layer)[1]
        return without_stale_sentences(ruleset, verdicts)

    def difference_for_print(self, compiled: Compiled, difference: Difference | None) -> Difference | None:
        """What players may see of it, for the handout."""
        if difference is None:
            return None
        old, new = self.for_print(compiled, difference.old), self.for_print(compiled)
        return for_players(difference._replace(old=old, new=new))
