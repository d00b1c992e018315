"""Reads rulesets, and those that they extend."""

from __future__ import annotations

import re
from pathlib import Path

from ..diagnostics import Fault, Report, did_you_mean
from . import discover
from .chapters import gather
from .files import FileReader
from .lone_may import drop_lone_mays
from .rules_file import Trees, read_rules_file
from .ruleset import RulesetSource
from .text import nowhere, shown_path
from .yaml.tree import Entries, Scalar, expression_of

MOST_LAYERS = 20


class Loader:
    """Reads each ruleset once, however many others extend it."""

    def __init__(self, files: FileReader, report: Report, trees: Trees) -> None:
        self._files = files
        self.report = report
        self._trees = trees
        self._loaded: dict[Path, RulesetSource | None] = {}
        self._loading: list[Path] = []
        self._reports: dict[Path, Report] = {}

    def load(self, path: Path) -> RulesetSource | None:
        """The ruleset's own files, with `bases` set and not yet merged. None if nothing can be made of them."""
        key = self._files.resolve(path)
        if key not in self._loaded:
            self._loading.append(key)
            # Each ruleset has a report of its own, so that `has_faults` can tell whose a fault is.
            outer_report = self.report
            self.report = self._reports.setdefault(key, Report())
            try:
                self._loaded[key] = self._read(path)
            except Fault as fault:
                self.report.add(fault.diagnostic)
                self._loaded[key] = None
            self._loading.pop()
            outer_report.extend(self.report)
            self.report = outer_report
        return self._loaded[key]

    def report_of(self, path: Path) -> Report:
        return self._reports[self._files.resolve(path)]

    def _read(self, path: Path) -> RulesetSource:
        manifest_path = path if self._files.is_file(path) else discover.manifest_in(self._files, path)
        if manifest_path is None:
            hint = "`extends` names a ruleset's own folder, or its one file"
            raise Fault.at("no-ruleset", "this folder has no `ruleset.yaml`", nowhere(path), hint)
        folder = manifest_path.parent
        broken: set[str] = set()
        manifest = self._read_file(manifest_path, broken, is_manifest=True)
        chapters: dict[str, Entries] = {}
        unreadable: list[str] = []
        if folder == path:
            chapters, unreadable = self._read_chapters(path, manifest_path, broken)
            self._warn_of_left_out(path)
        if manifest is None:
            raise Fault
        source = RulesetSource(path, folder, manifest, broken=broken, files=[manifest.file])
        named = [manifest.values["extends"]] if manifest.scalar("extends") else manifest.items("extends")
        bases = [self.load(self._find_base(expression_of(extends), path)) for extends in named]
        if None in bases:
            raise Fault
        source.bases = [base for base in dict.fromkeys(bases) if base]
        gather(source, chapters, unreadable, self.report)
        drop_lone_mays(source, self.report)
        return source

    def _read_file(self, path: Path, broken: set[str], is_manifest: bool) -> Entries | None:
        return read_rules_file(self._files, path, is_manifest, broken, self.report, self._trees)

    def _read_chapters(self, folder: Path, manifest: Path, broken: set[str]) -> tuple[dict[str, Entries], list[str]]:
        """The tree of each chapter by its file's stem, and the stems of those that could not be read."""
        chapters: dict[str, Entries] = {}
        unreadable: list[str] = []
        for file in discover.rules_files(self._files, folder):
            if file == manifest:
                continue
            stem = discover.stem(file)
            if stem in chapters or stem.lower() == "ruleset":
                message = f"two files are called `{stem}`"
                self.report.error("duplicate-id", message, nowhere(file), "rename or merge them")
            elif root := self._read_file(file, broken, is_manifest=False):
                chapters[stem] = root
            else:
                unreadable.append(stem)
        return chapters, unreadable

    def _warn_of_left_out(self, folder: Path) -> None:
        for file in discover.misnamed_files(self._files, folder):
            message = "this file's name does not end in `.yaml`, so it is left out"
            self.report.warn("left-out", message, nowhere(file), "rename it, if it is a chapter")
        for subfolder in discover.subfolders(self._files, folder):
            if discover.rules_files(self._files, subfolder) and not discover.manifest_in(self._files, subfolder):
                message = "files in a subfolder are not chapters, and are left out"
                self.report.warn("left-out", message, nowhere(subfolder), "move its chapters up beside `ruleset.yaml`")

    def _find_base(self, extends: Scalar, path: Path) -> Path:
        """`extends` is tried as the id of a neighbour, then of a shipped game, and then as a path."""
        beside = path.parent
        if beside == path or path.name == "..":  # `.` and `..` do not spell out what folder they are in
            beside = self._files.resolve(path).parent
        found: Path | None = None
        if extends.text.isidentifier():
            found = discover.find_by_id(self._files, extends.text, beside)
            if found is None or self._files.resolve(found) == self._files.resolve(path):
                found = self._find_by_manifest(extends.text, beside, path)
            if found is None:
                found = discover.find_by_id(self._files, extends.text, discover.shipped())
        if found is None:
            found = self._find_by_path(extends.text, path)
        if found is None:
            hint = did_you_mean(extends.text, discover.known_ids(self._files, beside), "give a path, or one of")
            raise Fault.at("no-ruleset", f"there is no ruleset `{extends.text}` to extend", extends.span, hint)
        if self._files.resolve(found) in self._loading:
            raise Fault.at("cycle", f"`{extends.text}` is this ruleset, or extends it in turn", extends.span)
        if len(self._loading) >= MOST_LAYERS:
            raise Fault.at("limit", f"more than {MOST_LAYERS} rulesets extend one another", extends.span)
        return Path(shown_path(self._files.resolve(found)))

    def _find_by_manifest(self, ruleset_id: str, folder: Path, other_than: Path) -> Path | None:
        """A neighbour whose `id` is not its folder's or its file's name."""
        has_id = re.compile(rf"""^id:\s*["']?{re.escape(ruleset_id)}["']?\s*(#.*)?$""", re.MULTILINE)
        for path in [*discover.subfolders(self._files, folder), *discover.rules_files(self._files, folder)]:
            try:
                manifest = discover.manifest_in(self._files, path) if self._files.is_folder(path) else path
                if (
                    manifest
                    and self._files.resolve(path) != self._files.resolve(other_than)
                    and has_id.search(self._files.read_text(manifest).text)
                ):
                    return path
            except Fault:
                continue
        return None

    def _find_by_path(self, written: str, ruleset: Path) -> Path | None:
        folder = ruleset if self._files.is_folder(ruleset) else ruleset.parent
        path = folder / written.replace("\\", "/")
        if self._files.is_file(path) and path.stem.lower() == "ruleset":
            return path.parent
        return path if self._files.exists(path) else None
