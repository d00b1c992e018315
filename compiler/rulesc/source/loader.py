"""Reads rulesets, and those that they extend. The only stage that reads rules from disk."""

from __future__ import annotations

import re
from pathlib import Path

from ..diagnostics import Fault, Note, Report, SourceFile, Span, did_you_mean
from . import discover
from .decoding import nowhere, read_source, shown_path
from .reader import read_tree
from .ruleset import RulesetSource, Written
from .schema import SECTIONS, check_schema, cut_out, source_schema
from .tree import Entries, Scalar

MOST_LAYERS = 20
_CHAPTER_KEYS = {"title", "text", "terms", "rules", "changes"}
_LOOKS_LIKE_MANIFEST = re.compile(r"""^\s*[{]?\s*["']?format["']?\s*:""", re.MULTILINE | re.IGNORECASE)
_KEY = re.compile(r"(\w+)[\"']?\s*:")


class Loader:
    """Reads each ruleset once, however many others extend it."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self._loaded: dict[Path, RulesetSource | None] = {}
        self._loading: list[Path] = []
        self._reports: dict[Path, Report] = {}

    def rulesets_in(self, source: Path) -> list[Path]:
        """The path of each ruleset that a SOURCE holds."""
        if source.is_file():
            manifest = discover.manifest_in(source.parent)
            if manifest and (manifest.name == source.name or not self._is_manifest(source)):
                return [source.parent]
            return [source]
        if discover.manifest_in(source):
            return [source]
        found = discover.ruleset_folders(source)
        strays = [path for path in discover.subfolders(source) if path not in found and discover.rules_files(path)]
        for path in discover.rules_files(source):
            (found if self._is_manifest(path) else strays).append(path)
        hint = "a ruleset is a folder with a `ruleset.yaml`, or one file, that starts with `format: 1`"
        if not found:
            raise Fault.at("no-ruleset", "there is no ruleset in this folder", nowhere(source), hint)
        for path in strays:
            self.report.warn("left-out", "this belongs to no ruleset, and is left out", nowhere(path), hint)
        return found

    def _is_manifest(self, path: Path) -> bool:
        try:
            return bool(_LOOKS_LIKE_MANIFEST.search(read_source(path).text))
        except Fault:
            return True  # so that reading it as one reports why it cannot be read

    def load(self, path: Path) -> RulesetSource | None:
        """The ruleset's own files, with `base` set and not yet merged. None if nothing can be made of them."""
        key = path.resolve()
        if key not in self._loaded:
            self._loading.append(key)
            whole, self.report = self.report, self._reports.setdefault(key, Report())
            try:
                self._loaded[key] = self._read(path)
            except Fault as fault:
                self.report.add(fault.diagnostic)
                self._loaded[key] = None
            self._loading.pop()
            whole.extend(self.report)
            self.report = whole
        return self._loaded[key]

    def has_faults(self, path: Path) -> bool:
        return bool(self._reports[path.resolve()].errors)

    def _read(self, path: Path) -> RulesetSource:
        manifest_path = path if path.is_file() else discover.manifest_in(path)
        if manifest_path is None:
            hint = "`extends` names a ruleset's own folder, or its one file"
            raise Fault.at("no-ruleset", "this folder has no `ruleset.yaml`", nowhere(path), hint)
        broken: set[str] = set()
        manifest = self._read_file(manifest_path, broken, is_manifest=True)
        chapters: dict[str, Entries] = {}
        unread: list[str] = []
        for file in discover.rules_files(path) if path.is_dir() else []:
            stem = discover.stem(file)
            if file == manifest_path:
                continue
            if stem in chapters or stem.lower() == "ruleset":
                self.report.error(
                    "duplicate-id", f"two files are called `{stem}`", nowhere(file), "rename or merge them"
                )
            elif root := self._read_file(file, broken, is_manifest=False):
                chapters[stem] = root
            else:
                unread.append(stem)
        for file in discover.misnamed_files(path) if path.is_dir() else []:
            message = "this file's name does not end in `.yaml`, so it is left out"
            self.report.warn("left-out", message, nowhere(file), "rename it, if it is a chapter")
        for folder in discover.subfolders(path) if path.is_dir() else []:
            if discover.rules_files(folder) and not discover.manifest_in(folder):
                hint = "move its chapters up beside `ruleset.yaml`"
                self.report.warn(
                    "left-out", "files in a subfolder are not chapters, and are left out", nowhere(folder), hint
                )
        if manifest is None:
            raise Fault
        source = RulesetSource(path, manifest, broken=broken, files=[manifest.file])
        if extends := manifest.scalar("extends"):
            source.base = self.load(self._find_base(extends, path))
            if source.base is None:
                raise Fault
        self._gather(source, chapters, unread)
        return source

    def _read_file(self, path: Path, broken: set[str], is_manifest: bool) -> Entries | None:
        file: SourceFile | None = None
        try:
            file = read_source(path)
            slips = Report()
            root = read_tree(file, slips)
            self.report.extend(slips)
            if root is None:
                hint = (
                    "start it with `format: 1` and `id: my_game`" if is_manifest else "add `rules:`, or delete the file"
                )
                raise Fault.at("empty-file", "this file is empty", nowhere(path), hint)
            if not isinstance(root, Entries):
                raise Fault.at("wrong-shape", "a rules file is made of keys such as `rules:`", root.span)
            mangled = {_owner(root, slip.span) for slip in slips.diagnostics if slip.severity == "error"} - {""}
            shape = Report()
            cuts = check_schema(root, shape)
            for diagnostic in shape.diagnostics:
                # What YAML has mangled is bound to look wrong to the schema as well.
                if _owner(root, diagnostic.span) not in mangled:
                    self.report.add(diagnostic)
            faulty = cut_out(root, cuts) | mangled
            faulty |= {slip.span.text for slip in slips.diagnostics if slip.code == "empty-value"} - _defined(root)
            # A whole section is lost, so any name in the file that is not found may have been in it.
            broken |= faulty | (set(_KEY.findall(file.text)) - _defined(root) if "*" in faulty else set())
            for section in SECTIONS:
                for name in mangled:
                    root.entries(section).drop(name)
            for name in ("title", "text", "credits"):
                # Wording such as `{cap}` is already reported as needing quotes.
                if slips.errors and not root.entries(name).keys and not root.scalar(name):
                    root.drop(name)
            self._check_role(root, is_manifest, already_faulty=bool(shape.errors or slips.errors))
            return root
        except Fault as fault:
            self.report.add(fault.diagnostic)
            file = file or (fault.diagnostic and fault.diagnostic.span.file)
            broken |= set(_KEY.findall(file.text if file else ""))
            return None

    def _check_role(self, root: Entries, is_manifest: bool, already_faulty: bool) -> None:
        if not is_manifest:
            for key in (source_schema()["properties"].keys() - _CHAPTER_KEYS) & root.keys.keys():
                hint = "move it to `ruleset.yaml`, or move this file to a folder of its own"
                self.report.error("unknown-key", f"a chapter has no key `{key}`", root.keys[key].span, hint)
            return
        for key, example in (("format", "format: 1"), ("id", "id: my_game")):
            if key not in root:
                if already_faulty:
                    raise Fault
                raise Fault.at(
                    "missing-key",
                    f"a ruleset needs `{key}`",
                    next(iter(root.keys.values()), root).span,
                    f"add `{example}`",
                )

    def _find_base(self, extends: Scalar, path: Path) -> Path:
        folder = path if path.is_dir() else path.parent
        beside = path.parent if path.parent != path and path.name != ".." else path.resolve().parent
        found: Path | None = None
        if extends.text.isidentifier():
            found = discover.find_by_id(extends.text, beside)
            if found is None or found.resolve() == path.resolve():
                found = self._find_by_manifest(extends.text, beside, path)
            found = found or discover.find_by_id(extends.text, discover.shipped())
        if found is None and (candidate := folder / extends.text.replace("\\", "/")).exists():
            found = candidate.parent if candidate.is_file() and candidate.stem.lower() == "ruleset" else candidate
        if found is None:
            hint = did_you_mean(extends.text, discover.known_ids(beside), "give a path, or one of")
            raise Fault.at("no-ruleset", f"there is no ruleset `{extends.text}` to extend", extends.span, hint)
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

    def _gather(self, source: RulesetSource, chapters: dict[str, Entries], unread: list[str]) -> None:
        inherited = []
        base = source.base
        while base:
            inherited += list(base.chapters)
            base = base.base
        listed = [node for node in source.manifest.items("chapters") if isinstance(node, Scalar)]
        for node in listed:
            if node.text not in (*chapters, *unread, *inherited):
                hint = (
                    did_you_mean(node.text.removesuffix(".yaml"), chapters)
                    if "." not in node.text
                    else "leave out `.yaml`"
                )
                self.report.error("unknown-name", f"there is no chapter file `{node.text}`", node.span, hint)
        order = dict.fromkeys([*(node.text for node in listed if node.text in chapters), *chapters])
        source.chapters = {"": source.manifest} | {stem: chapters[stem] for stem in order}
        source.files += [root.file for root in chapters.values()]
        for stem, root in source.chapters.items():
            for section, found in (("terms", source.terms), ("rules", source.rules), ("changes", source.changes)):
                for key, body in root.entries(section).pairs():
                    if section == "rules" and not key.text.isidentifier():
                        mended = re.sub(r"\W+", "_", key.text).strip("_")
                        hint = f"write `{mended}`, and put the wording under `name`" if mended.isidentifier() else None
                        message = "the id of a rule is letters, digits and `_`, and starts with a letter"
                        self.report.error("bad-id", message, key.span, hint)
                        source.broken |= {key.text, mended, *re.findall(r"\w+", key.text)}
                    elif key.text in found:
                        source.broken.add(key.text)
                        first = Note("it is first defined here", found[key.text].key.span)
                        self.report.error(
                            "duplicate-id", f"`{key.text}` is defined twice", key.span, "rename one", first
                        )
                    else:
                        found[key.text] = Written(key, body, stem)
        if source.changes and not source.base and "extends" not in source.broken:
            first_change = next(iter(source.changes.values())).key
            hint = "add `extends:` to the manifest, or put these under `rules`"
            self.report.error("missing-key", "`changes` needs a ruleset to change", first_change.span, hint)


def _defined(root: Entries) -> set[str]:
    return {key for section in SECTIONS for key in root.entries(section).keys}


def _owner(root: Entries, span: Span) -> str:
    """The id of the rule or term in which `span` stands, if any."""
    before = [key for key in root.keys.values() if key.start <= span.start]
    section = max(before, key=lambda key: key.start).text if before else ""
    keys = root.entries(section).keys.values() if section in SECTIONS else ()
    # A key left without a value is no longer in the tree; it belongs to the rule above only if it is indented further.
    above = [key for key in keys if key.start <= span.start]
    if not above or (above[-1].start != span.start and span.position[1] <= above[-1].span.position[1]):
        return ""
    return above[-1].text
