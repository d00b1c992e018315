"""The build cache: a ruleset is not built again if nothing that it read has changed.

A record is JSON. It has the digest of all that was read, the warnings, and the hash of each file. The files themselves
come from the output folder, and only if they have those hashes. So a record that is lost or damaged only costs time.
"""

from __future__ import annotations

import hashlib
import json
import os
import sys
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from platformdirs import user_cache_dir

from ..diagnostics import Diagnostic, Note, SourceFile, Span
from ..resources import PACKAGE, data_folder
from ..source.files import FileReader, Read
from .result import BuildOptions, BuildResult, RulesetInfo
from .write import write_file

_MOST_RECORDS = 200
# Besides the compiler, these have a say in what is written.
_LIBRARIES = ("babel", "jinja2", "markdown_it", "yaml")


def _digest(data: str | bytes) -> str:
    return hashlib.sha256(data.encode() if isinstance(data, str) else data).hexdigest()


@cache
def _compiler() -> str:
    """Its very text, since that may change under one version number. A library's first file has its version."""
    paths = [data_folder("schemas") / "ruleset.schema.json"]
    paths += [Path(spec.origin) for name in _LIBRARIES if (spec := find_spec(name)) and spec.origin]
    for folder, inner, names in os.walk(PACKAGE):
        inner[:] = sorted(name for name in inner if name not in ("__pycache__", "data", "fonts"))
        paths += [Path(folder, name) for name in sorted(names)]
    return _digest(b"\0".join([sys.version.encode(), *(path.read_bytes() for path in paths)]))


def _record_of(path: Path, options: BuildOptions) -> Path | None:
    folder = os.environ.get("RULESC_CACHE", user_cache_dir("rulesc", appauthor=False))
    name = _digest(ascii((os.getcwd(), str(path), os.path.realpath(path), options)))
    return Path(folder, f"{name}.record") if folder else None


def load(path: Path, options: BuildOptions, files: FileReader, output: Path) -> BuildResult | None:
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if record := _record_of(path, options):
            checksum, _, text = record.read_bytes().partition(b"\n")
            if checksum.decode() == _digest(_compiler().encode() + text):
                return _from_record(json.loads(text), files, output)
    return None


def _from_record(record: Any, files: FileReader, output: Path) -> BuildResult | None:
    reads = {Read(*read) for read in record["reads"]}
    if files.has_changed(reads):
        return None
    outputs = {}
    for name, expected in record["files"].items():
        with open(os.path.join(output, name), "rb") as file:
            outputs[name] = file.read()
        if _digest(outputs[name]) != expected:
            return None
    sources = {path: SourceFile(path, text) for path, text in record["sources"].items()}

    def span(written: Any) -> Span:
        return Span(sources[written[0]], *written[1:])

    ruleset = RulesetInfo(*record["ruleset"])._replace(span=span(record["ruleset"][3]))
    diagnostics = [
        Diagnostic(severity, code, message, span(place), hint, tuple(Note(text, span(at)) for text, at in related))
        for severity, code, message, place, hint, related in record["diagnostics"]
    ]
    return BuildResult(ruleset, diagnostics, reads, outputs)


def store(path: Path, options: BuildOptions, result: BuildResult) -> None:
    sources: dict[str, str] = {}

    def name_of(file: SourceFile) -> str:
        """A span is written as a list, which starts with this."""
        sources[file.path] = sources.get(file.path) or file.text
        return file.path

    digests = {name: _digest(data) for name, data in result.files.items()}
    written = json.loads(
        json.dumps(result._asdict() | {"reads": list(result.reads), "files": digests}, default=name_of)
    )
    text = json.dumps({**written, "sources": sources})
    with suppress(OSError):
        if record := _record_of(path, options):
            write_file(record, f"{_digest(_compiler() + text)}\n{text}".encode())
            records = list(record.parent.glob("*.record"))
            if len(records) > _MOST_RECORDS:
                for old in sorted(records, key=os.path.getmtime)[: len(records) - _MOST_RECORDS // 2]:
                    old.unlink()
