"""Which files make up which rulesets."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..diagnostics import Fault, Report, did_you_mean
from ..resources import data_folder
from .files import RULES_ENDINGS, FileReader
from .text import nowhere

DEFAULT_SOURCE = "rules_data"
_LOOKS_LIKE_MANIFEST = re.compile(r"""^\s*[{]?\s*["']?format["']?\s*:""", re.MULTILINE | re.IGNORECASE)


def stem(path: Path) -> str:
    return unicodedata.normalize("NFC", path.stem)


def _listed(list_folder: Callable[[Path], list[Path]], folder: Path) -> list[Path]:
    try:
        return sorted(list_folder(folder), key=lambda path: (stem(path), path.name))
    except OSError as problem:
        raise Fault.at("unreadable-file", f"this folder cannot be read: {problem.strerror}", nowhere(folder)) from None


def rules_files(files: FileReader, folder: Path) -> list[Path]:
    return [path for path in _listed(files.yaml_files, folder) if path.suffix.lower() in RULES_ENDINGS]


def misnamed_files(files: FileReader, folder: Path) -> list[Path]:
    return [path for path in _listed(files.yaml_files, folder) if path.suffix.lower() not in RULES_ENDINGS]


def subfolders(files: FileReader, folder: Path) -> list[Path]:
    return _listed(files.subfolders, folder)


def manifest_in(files: FileReader, folder: Path) -> Path | None:
    return next((path for path in rules_files(files, folder) if path.stem.lower() == "ruleset"), None)


def ruleset_folders(files: FileReader, folder: Path) -> list[Path]:
    if not files.is_folder(folder):
        return []
    return [path for path in subfolders(files, folder) if manifest_in(files, path)]


def find_by_id(files: FileReader, ruleset_id: str, folder: Path) -> Path | None:
    """The ruleset whose folder or file has this name in `folder`."""
    if not files.is_folder(folder):
        return None
    if files.is_folder(folder / ruleset_id) and manifest_in(files, folder / ruleset_id):
        return folder / ruleset_id
    return next((path for path in rules_files(files, folder) if stem(path) == ruleset_id), None)


def shipped() -> Path:
    return data_folder("rules_data")


def known_ids(files: FileReader, *folders: Path) -> list[str]:
    return list(dict.fromkeys(path.name for folder in (*folders, shipped()) for path in ruleset_folders(files, folder)))


def locate(files: FileReader, source: str) -> Path:
    """The path that a SOURCE or RULESET argument means."""
    path = Path(source)
    # What is at that path wins over a ruleset with that id, unless it is a folder with no rules in it.
    if source.isidentifier() and not _holds_rules(files, path):
        found = find_by_id(files, source, Path(DEFAULT_SOURCE)) or find_by_id(files, source, shipped())
        if found:
            return found
    if files.exists(path):
        return path
    if source == DEFAULT_SOURCE and manifest_in(files, Path()):
        return Path()
    hint: str | None
    if source == DEFAULT_SOURCE:
        hint = "name your ruleset's folder, or start one with `rulesc init my_game`"
    else:
        hint = did_you_mean(source, known_ids(files, Path(DEFAULT_SOURCE)), "give a path, or one of")
    raise Fault.at("no-ruleset", f"there is no ruleset `{source}`", nowhere(path), hint)


def _holds_rules(files: FileReader, path: Path) -> bool:
    if files.is_folder(path):
        return bool(rules_files(files, path) or ruleset_folders(files, path))
    return files.is_file(path)


def rulesets_in(files: FileReader, source: Path, report: Report) -> list[Path]:
    """The path of each ruleset that a SOURCE holds."""
    if files.is_file(source):
        manifest = manifest_in(files, source.parent)
        if manifest and (manifest.name == source.name or not _is_manifest(files, source)):
            return [source.parent]
        return [source]
    if manifest_in(files, source):
        return [source]
    found = ruleset_folders(files, source)
    left_out = [path for path in subfolders(files, source) if path not in found and rules_files(files, path)]
    for path in rules_files(files, source):
        if _is_manifest(files, path):
            found.append(path)
        else:
            left_out.append(path)
    hint = "a ruleset is a folder with a `ruleset.yaml`, or one file, that starts with `format: 2`"
    if not found:
        raise Fault.at("no-ruleset", "there is no ruleset in this folder", nowhere(source), hint)
    for path in left_out:
        report.warn("left-out", "this belongs to no ruleset, and is left out", nowhere(path), hint)
    return found


def _is_manifest(files: FileReader, path: Path) -> bool:
    try:
        return bool(_LOOKS_LIKE_MANIFEST.search(files.read_text(path).text))
    except Fault:
        return True  # so that reading it as one reports why it cannot be read


class Discovered(NamedTuple):
    """What a SOURCE holds. `place` is None if there is no such thing."""

    place: Path | None
    rulesets: list[Path]
    # Whether it is a folder of rulesets, and not one of them.
    is_collection: bool


def find(files: FileReader, source: str, report: Report) -> Discovered:
    path = None
    try:
        path = locate(files, source)
        return Discovered(
            path, rulesets_in(files, path, report), files.is_folder(path) and not manifest_in(files, path)
        )
    except Fault as fault:
        report.add(fault.diagnostic)
    except OSError as problem:
        report.error("unreadable-file", f"this cannot be read: {problem.strerror}", nowhere(Path(source)))
    return Discovered(path, [], False)
