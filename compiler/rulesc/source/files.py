"""Every read of a source file: rules, translations, pictures, locks and the listings of folders.

Each read is recorded with a digest of its result. The build cache and the watcher both repeat those reads to learn
whether anything has changed, so neither has a list of its own.
"""

from __future__ import annotations

import copy
import hashlib
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self, TypeAlias

from ..diagnostics import Fault, SourceFile
from .text import decoded, nowhere, unicode_encoding

LARGEST_FILE = 16 * 2**20
LARGEST_FONT = 64 * 2**20
RULES_ENDINGS = (".yaml", ".yml")
# Notepad saves `omens.yaml` as `omens.yaml.txt`.
MISTYPED_ENDINGS = (".yaml.txt", ".yml.txt", ".yam", ".ymal")

Operation: TypeAlias = Literal["kind", "contents", "files", "folders", "target"]


class Read(NamedTuple):
    operation: Operation
    path: str
    digest: str


class FileReader:
    """Reads from disk. To supply text that is not saved yet, override `contents`."""

    def __init__(self) -> None:
        self.reads: set[Read] = set()

    def branch(self) -> Self:
        """A reader of the same files, with an empty record of its own."""
        reader = copy.copy(self)
        reader.reads = set()
        return reader

    def has_changed(self, reads: Iterable[Read]) -> bool:
        return any(_digest(self._perform(read.operation, Path(read.path))) != read.digest for read in reads)

    def exists(self, path: Path) -> bool:
        return bool(self._read("kind", path) != "nothing")

    def is_file(self, path: Path) -> bool:
        return bool(self._read("kind", path) == "file")

    def is_folder(self, path: Path) -> bool:
        return bool(self._read("kind", path) == "folder")

    def resolve(self, path: Path) -> Path:
        return Path(self._read("target", path))

    def yaml_files(self, folder: Path) -> list[Path]:
        """Those with a mistyped ending too. Other names are not recorded, so an editor's swap file is no change."""
        return [folder / name for name in self._read("files", folder)]

    def subfolders(self, folder: Path) -> list[Path]:
        return [folder / name for name in self._read("folders", folder)]

    def read_bytes(self, path: Path, largest: int = LARGEST_FILE) -> bytes:
        try:
            if not self.is_file(path):
                raise Fault.at("unreadable-file", "there is no such file", nowhere(path))
            data: bytes = self._read("contents", path)
        except OSError as problem:
            raise Fault.at("unreadable-file", f"this file cannot be read: {problem.strerror}", nowhere(path)) from None
        if len(data) > largest:
            raise Fault.at("limit", f"this file is larger than {largest // 2**20} MiB", nowhere(path), "split it up")
        return data

    def read_text(self, path: Path) -> SourceFile:
        data = self.read_bytes(path)
        return decoded(path, data, unicode_encoding(data))

    def contents(self, path: Path) -> bytes:
        """Up to one byte more than any file may have."""
        if not path.is_file():
            return b""  # a named pipe may have taken the file's place, and opening that would block
        with path.open("rb") as stream:
            return stream.read(LARGEST_FONT + 1)

    def _read(self, operation: Operation, path: Path) -> Any:
        result = self._perform(operation, path)
        self.reads.add(Read(operation, str(path), _digest(result)))
        if isinstance(result, Exception):
            raise result
        return result

    def _perform(self, operation: Operation, path: Path) -> object:
        """A failure is a result like any other, since mending it is a change."""
        operations: dict[Operation, Callable[[Path], object]] = {
            "kind": _kind,
            "contents": self.contents,
            "files": _yaml_names,
            "folders": _folder_names,
            "target": os.path.realpath,
        }
        try:
            return operations[operation](path)
        except (OSError, ValueError) as problem:
            return problem


def _digest(result: object) -> str:
    return hashlib.sha256(result if isinstance(result, bytes) else ascii(result).encode()).hexdigest()


def _kind(path: Path) -> str:
    if path.is_file():
        return "file"
    if path.is_dir():
        return "folder"
    return "other" if path.exists() else "nothing"


def _yaml_names(folder: Path) -> list[str]:
    """Without the hidden, backup and lock files that editors leave about."""
    found = [path for path in folder.iterdir() if path.name.lower().endswith(RULES_ENDINGS + MISTYPED_ENDINGS)]
    return sorted(path.name for path in found if not path.name.startswith((".", "#", "~")) and not path.is_dir())


def _folder_names(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.iterdir() if not path.name.startswith(".") and path.is_dir())
