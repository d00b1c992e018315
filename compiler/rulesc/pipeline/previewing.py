"""The pages that `serve` shows."""

from __future__ import annotations

from pathlib import Path

from ..source.observing import is_unchanged
from ..source.rules_file import Trees
from .building import Summary, make_all
from .forking import can_fork
from .made import Made, Order
from .making import Maker
from .trials import Findings


class Preview:
    """Makes the HTML pages again and again, with nothing written, and keeps what a save has not changed."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._made: dict[Path, Made] = {}
        self._trees: Trees = {}
        self._findings: dict[Path, Findings] = {}

    def pages(self) -> tuple[Summary, dict[str, str]]:
        """By their paths under `html`."""
        run = make_all(self._source, False, lambda paths: list(map(self._make, paths)))
        return run.summary, {name.removeprefix("html"): output.data.decode() for name, output in run.outputs.items()}

    def _make(self, path: Path) -> Made:
        made = self._made.get(path)
        if not (made and made.is_sound and is_unchanged(made.observed)):
            findings = self._findings.setdefault(path, Findings())
            made = self._made[path] = Maker(Order(("html",)), self._trees).make(path, can_fork(), findings)
        return made
