"""The pages that `serve` shows."""

from __future__ import annotations

from pathlib import Path

from ..source.files import FileReader
from ..source.rules_file import Trees
from .build_all import BuildSummary, build_in_memory
from .build_one import build_one
from .result import BuildOptions, BuildResult


class Preview:
    """Builds the HTML pages after each save, with nothing written. A file that has not changed is not parsed again."""

    def __init__(self, source: str, files: FileReader) -> None:
        self._source = source
        self._files = files
        self._results: dict[Path, BuildResult] = {}
        self._trees: Trees = {}

    def pages(self) -> tuple[BuildSummary, dict[str, str]]:
        """By their paths under `html`."""
        built = build_in_memory(self._source, self._files, False, lambda paths: list(map(self._build, paths)))
        pages = {name.removeprefix("html"): output.data.decode() for name, output in built.outputs.items()}
        return built.summary, pages

    def _build(self, path: Path) -> BuildResult:
        if path not in self._results or self._files.has_changed(self._results[path].reads):
            self._results[path] = build_one(path, BuildOptions(("html",)), self._files, self._trees)
        return self._results[path]
