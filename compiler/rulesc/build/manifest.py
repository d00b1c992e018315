"""The list of the files that a build owns in its folder, each with its ruleset and hash."""

from __future__ import annotations

import json
import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..diagnostics import SourceFile, Span
from ..source.text import nowhere, shown_path, tidy, unicode_encoding

MANIFEST = ".rulesc-manifest.json"
# Each has a folder of its own.
OUTPUTS = ("python", "javascript", "json", "markdown", "html")
_STRING = r'"(?:[^"\\\n]|\\.)*"'
_ENTRY = re.compile(rf"({_STRING})\s*:\s*(\[\s*{_STRING}(?:\s*,\s*{_STRING})*\s*\])")
_CONFLICT = re.compile(r"^(?:<{7}|={7}|>{7}).*", re.MULTILINE)


class ManifestEntry(NamedTuple):
    """`owner` is a ruleset's id, or "" for what the rulesets share."""

    owner: str
    hashes: tuple[str, ...]


Manifest = dict[str, ManifestEntry]


class Damage(NamedTuple):
    message: str
    span: Span


def read_manifest(folder: Path) -> tuple[Manifest, Damage | None]:
    """Every entry that can be read, and what is wrong with the file, if anything. A missing file lists nothing."""
    path = folder / MANIFEST
    try:
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return {}, None
    except OSError as problem:
        return {}, Damage(f"the list of generated files cannot be read: {problem.strerror}", nowhere(path))
    file = SourceFile(shown_path(path), tidy(data.decode(unicode_encoding(data), "replace")))
    return _entries(file.text), _damage(file)


def _entries(text: str) -> Manifest:
    """Entries are picked out one by one, so that both sides of a merge conflict count, and half a file does."""
    manifest: Manifest = {}
    for entry in _ENTRY.finditer(text):
        try:
            name = json.loads(entry[1])
            owner, *hashes = json.loads(entry[2])
            (name + owner).encode()  # raises for half of a surrogate pair, which JSON allows and file names do not
        except ValueError:
            continue
        if _is_inside(name):
            earlier = manifest[name].hashes if name in manifest else ()
            manifest[name] = ManifestEntry(owner, (*earlier, *hashes))
    return manifest


def _damage(file: SourceFile) -> Damage | None:
    if marker := _CONFLICT.search(file.text):
        return Damage("a merge conflict is left in the list of generated files", Span(file, *marker.span()))
    message = "the list of generated files is damaged"
    try:
        files = json.loads(file.text)["files"]
        if all(_ENTRY.fullmatch(f'"": {json.dumps(entry)}') for entry in files.values()):
            return None
    except json.JSONDecodeError as problem:
        return Damage(message, Span(file, problem.pos, min(problem.pos + 1, len(file.text))))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        pass
    return Damage(message, Span(file))


def _is_inside(name: str) -> bool:
    """A manifest may have come with a stranger's folder, so what it lists is not trusted to stay there."""
    parts = PurePosixPath(name).parts
    return (
        len(parts) > 1
        and parts[0] in OUTPUTS
        and ".." not in parts
        and "\\" not in name
        and ":" not in name
        and "\0" not in name
    )


def manifest_bytes(manifest: Manifest) -> bytes:
    lines = [
        f"  {json.dumps(name, ensure_ascii=False)}: {json.dumps([owned.owner, *owned.hashes], ensure_ascii=False)}"
        for name, owned in sorted(manifest.items())
    ]
    return (
        '{"about": "The files that rulesc owns here, each with its ruleset and hash.", "files": {\n'
        + ",\n".join(lines)
        + "\n}}\n"
    ).encode()
