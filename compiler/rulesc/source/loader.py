"""Reads rulesets, and those that they extend. The only stage that reads rules from disk."""

from __future__ import annotations

import re
from pathlib import Path

from ..diagnostics import Fault, Report, did_you_mean
from . import discover
from .decoding import nowhere, read_source, shown_path
from .gathering import gather
from .observing import Observed, files_in, observe, observing
from .rules_file import Trees, read_rules_file
from .ruleset import RulesetSource
from .tree import Entries, Scalar, expression_of

MOST_LAYERS = 20


class Loader:
    """Reads each ruleset once, however many others extend it."""

    def __init__(self, report: Report, trees: Trees | None = None) -> None:
        self.report = report
        self._trees = {} if trees is None else trees
        self._loaded: dict[Path, RulesetSource | None] = {}
        self._loading: list[Path] = []
        self._reports: dict[Path, Report] = {}
        self._observed: dict[Path, Observed] = {}

    def load(self, path: Path) -> RulesetSource | None:
        """The ruleset's own files, with `bases` set and not yet merged. None if nothing can be made of them."""
        key = path.resolve()
        if key not in self._loaded:
            self._loading.append(key)
            # Each ruleset has a report of its own, so that `has_faults` can tell whose a fault is.
            outer_report = self.report
            self.report = self._reports.setdefault(key, Report())
            try:
                with observing(self.observed(path)):
                    self._loaded[key] = self._read(path)
            except Fault as fault:
                self.report.add(fault.diagnostic)
                self._loaded[key] = None
            self._loading.pop()
            outer_report.extend(self.report)
            self.report = outer_report
        return self._loaded[key]

    def report_of(self, path: Path) -> Report:
        return self._reports[path.resolve()]

    def observed(self, path: Path) -> Observed:
        """What was read for this ruleset, and not for those that it extends."""
        return self._observed.setdefault(path.resolve(), {})

    def files_read(self) -> list[Path]:
        """For all the rulesets so far, sound or not."""
        return [path for observed in self._observed.values() for path in files_in(observed)]

    def _read(self, path: Path) -> RulesetSource:
        manifest_path = path if path.is_file() else discover.manifest_in(path)
        if manifest_path is None:
            hint = "`extends` names a ruleset's own folder, or its one file"
            raise Fault.at("no-ruleset", "this folder has no `ruleset.yaml`", nowhere(path), hint)
        broken: set[str] = set()
        manifest = read_rules_file(
            manifest_path, is_manifest=True, broken=broken, report=self.report, trees=self._trees
        )
        chapters: dict[str, Entries] = {}
        unreadable: list[str] = []
        if path.is_dir():
            chapters, unreadable = self._read_chapters(path, manifest_path, broken)
            self._warn_of_left_out(path)
        if manifest is None:
            raise Fault
        source = RulesetSource(path, manifest, broken=broken, files=[manifest.file])
        named = [manifest.values["extends"]] if manifest.scalar("extends") else manifest.items("extends")
        bases = [self.load(self._find_base(expression_of(extends), path)) for extends in named]
        if None in bases:
            raise Fault
        source.bases = [base for base in dict.fromkeys(bases) if base]
        gather(source, chapters, unreadable, self.report)
        return source

    def _read_chapters(self, folder: Path, manifest: Path, broken: set[str]) -> tuple[dict[str, Entries], list[str]]:
        """The tree of each chapter by its file's stem, and the stems of those that could not be read."""
        chapters: dict[str, Entries] = {}
        unreadable: list[str] = []
        for file in discover.rules_files(folder):
            if file == manifest:
                continue
            stem = discover.stem(file)
            if stem in chapters or stem.lower() == "ruleset":
                message = f"two files are called `{stem}`"
                self.report.error("duplicate-id", message, nowhere(file), "rename or merge them")
            elif root := read_rules_file(file, is_manifest=False, broken=broken, report=self.report, trees=self._trees):
                chapters[stem] = root
            else:
                unreadable.append(stem)
        return chapters, unreadable

    def _warn_of_left_out(self, folder: Path) -> None:
        for file in discover.misnamed_files(folder):
            message = "this file's name does not end in `.yaml`, so it is left out"
            self.report.warn("left-out", message, nowhere(file), "rename it, if it is a chapter")
        for subfolder in discover.subfolders(folder):
            if discover.rules_files(subfolder) and not discover.manifest_in(subfolder):
                message = "files in a subfolder are not chapters, and are left out"
                self.report.warn("left-out", message, nowhere(subfolder), "move its chapters up beside `ruleset.yaml`")

    def _find_base(self, extends: Scalar, path: Path) -> Path:
        """`extends` is tried as the id of a neighbour, then of a shipped game, and then as a path."""
        beside = path.parent
        if beside == path or path.name == "..":  # `.` and `..` do not spell out what folder they are in
            beside = path.resolve().parent
        found: Path | None = None
        if extends.text.isidentifier():
            found = discover.find_by_id(extends.text, beside)
            if found is None or found.resolve() == path.resolve():
                found = self._find_by_manifest(extends.text, beside, path)
            if found is None:
                found = discover.find_by_id(extends.text, discover.shipped())
        if found is None:
            found = _find_by_path(extends.text, path)
        if found is None:
            hint = did_you_mean(extends.text, discover.known_ids(beside), "give a path, or one of")
            raise Fault.at("no-ruleset", f"there is no ruleset `{extends.text}` to extend", extends.span, hint)
        observe("link", found)
        if found.resolve() in self._loading:
            raise Fault.at("cycle", f"`{extends.text}` is this ruleset, or extends it in turn", extends.span)
        if len(self._loading) >= MOST_LAYERS:
            raise Fault.at("limit", f"more than {MOST_LAYERS} rulesets extend one another", extends.span)
        return Path(shown_path(found.resolve()))

    def _find_by_manifest(self, ruleset_id: str, folder: Path, other_than: Path) -> Path | None:
        """A neighbour whose `id` is not its folder's or its file's name."""
        has_id = re.compile(rf"""^id:\s*["']?{re.escape(ruleset_id)}["']?\s*(#.*)?$""", re.MULTILINE)
        for path in [*discover.subfolders(folder), *discover.rules_files(folder)]:
            try:
                manifest = discover.manifest_in(path) if path.is_dir() else path
                if manifest and path.resolve() != other_than.resolve() and has_id.search(read_source(manifest).text):
                    return path
            except Fault:
                continue
        return None


def _find_by_path(written: str, ruleset: Path) -> Path | None:
    folder = ruleset if ruleset.is_dir() else ruleset.parent
    path = folder / written.replace("\\", "/")
    if path.is_file() and path.stem.lower() == "ruleset":
        return path.parent
    return path if path.exists() else None
