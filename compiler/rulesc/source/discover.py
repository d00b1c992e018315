"""Which files make up which rulesets."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from ..diagnostics import Fault, Report, did_you_mean
from ..resources import data_folder
from .decoding import nowhere, read_source
from .observing import observe

DEFAULT_SOURCE = "rules_data"
_LOOKS_LIKE_MANIFEST = re.compile(r"""^\s*[{]?\s*["']?format["']?\s*:""", re.MULTILINE | re.IGNORECASE)


def stem(path: Path) -> str:
    return unicodedata.normalize("NFC", path.stem)


def is_rules_file(path: Path) -> bool:
    """YAML, and not one of the hidden, backup or lock files that editors leave about."""
    return path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith((".", "#", "~"))


def _children(folder: Path) -> list[Path]:
    observe("folder", folder)
    try:
        return sorted(folder.iterdir(), key=lambda path: (stem(path), path.name))
    except OSError as problem:
        raise Fault.at("unreadable-file", f"this folder cannot be read: {problem.strerror}", nowhere(folder)) from None


def rules_files(folder: Path) -> list[Path]:
    return [path for path in _children(folder) if is_rules_file(path) and not path.is_dir()]


def misnamed_files(folder: Path) -> list[Path]:
    """Such as `omens.yaml.txt`, which is how Notepad saves `omens.yaml`."""
    endings = (".yaml.txt", ".yml.txt", ".yam", ".ymal")
    return [path for path in _children(folder) if path.name.lower().endswith(endings) and path.name[0] != "."]


def subfolders(folder: Path) -> list[Path]:
    return [path for path in _children(folder) if path.is_dir() and not path.name.startswith(".")]


def manifest_in(folder: Path) -> Path | None:
    return next((path for path in rules_files(folder) if path.stem.lower() == "ruleset"), None)


def ruleset_folders(folder: Path) -> list[Path]:
    if not folder.is_dir():
        return []
    return [path for path in subfolders(folder) if manifest_in(path)]


def find_by_id(ruleset_id: str, folder: Path) -> Path | None:
    """The ruleset whose folder or file has this name in `folder`."""
    if not folder.is_dir():
        return None
    if (folder / ruleset_id).is_dir() and manifest_in(folder / ruleset_id):
        return folder / ruleset_id
    return next((path for path in rules_files(folder) if stem(path) == ruleset_id), None)


def shipped() -> Path:
    return data_folder("rules_data")


def known_ids(*folders: Path) -> list[str]:
    return list(dict.fromkeys(path.name for folder in (*folders, shipped()) for path in ruleset_folders(folder)))


def locate(source: str) -> Path:
    """The path that a SOURCE or RULESET argument means."""
    path = Path(source)
    # What is at that path wins over a ruleset with that id, unless it is a folder with no rules in it.
    if source.isidentifier() and not _holds_rules(path):
        found = find_by_id(source, Path(DEFAULT_SOURCE)) or find_by_id(source, shipped())
        if found:
            return found
    if path.exists():
        return path
    if source == DEFAULT_SOURCE and manifest_in(Path()):
        return Path()
    hint: str | None
    if source == DEFAULT_SOURCE:
        hint = "name your ruleset's folder, or start one with `rulesc init my_game`"
    else:
        hint = did_you_mean(source, known_ids(Path(DEFAULT_SOURCE)), "give a path, or one of")
    raise Fault.at("no-ruleset", f"there is no ruleset `{source}`", nowhere(path), hint)


def _holds_rules(path: Path) -> bool:
    if path.is_dir():
        return bool(rules_files(path) or ruleset_folders(path))
    return path.is_file()


def rulesets_in(source: Path, report: Report) -> list[Path]:
    """The path of each ruleset that a SOURCE holds."""
    if source.is_file():
        manifest = manifest_in(source.parent)
        if manifest and (manifest.name == source.name or not _is_manifest(source)):
            return [source.parent]
        return [source]
    if manifest_in(source):
        return [source]
    found = ruleset_folders(source)
    left_out = [path for path in subfolders(source) if path not in found and rules_files(path)]
    for path in rules_files(source):
        if _is_manifest(path):
            found.append(path)
        else:
            left_out.append(path)
    hint = "a ruleset is a folder with a `ruleset.yaml`, or one file, that starts with `format: 2`"
    if not found:
        raise Fault.at("no-ruleset", "there is no ruleset in this folder", nowhere(source), hint)
    for path in left_out:
        report.warn("left-out", "this belongs to no ruleset, and is left out", nowhere(path), hint)
    return found


def _is_manifest(path: Path) -> bool:
    try:
        return bool(_LOOKS_LIKE_MANIFEST.search(read_source(path).text))
    except Fault:
        return True  # so that reading it as one reports why it cannot be read


class Found(NamedTuple):
    """What a SOURCE holds. `place` is None if there is no such thing."""

    place: Path | None
    rulesets: list[Path]
    # Whether it is a folder of rulesets, and not one of them.
    is_collection: bool


def find(source: str, report: Report) -> Found:
    path = None
    try:
        path = locate(source)
        return Found(path, rulesets_in(path, report), path.is_dir() and not manifest_in(path))
    except Fault as fault:
        report.add(fault.diagnostic)
    except OSError as problem:
        report.error("unreadable-file", f"this cannot be read: {problem.strerror}", nowhere(Path(source)))
    return Found(path, [], False)
