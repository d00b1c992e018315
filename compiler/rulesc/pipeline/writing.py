"""The one place that writes a build. It touches only files that it owns, and can be killed at any point.

The manifest lists each owned file with its hash. Before any file is replaced, the manifest is written with both the
old hash and the new, so that whichever a file then holds, the next build knows it for its own.
"""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..diagnostics import Report
from ..source.decoding import nowhere

MANIFEST = ".rulesc-manifest.json"
_STAGE = ".rulesc-stage"
_TOP_FOLDERS = ("python", "json", "markdown", "html")


class Owned(NamedTuple):
    """`owner` is a ruleset's id, or "" for what the rulesets share."""

    owner: str
    hashes: tuple[str, ...]


Manifest = dict[str, Owned]


class Output(NamedTuple):
    owner: str
    text: str


class Plan(NamedTuple):
    """`is_current` is false also where only the manifest, or what an interrupted build left, needs seeing to."""

    write: dict[str, bytes]
    remove: list[str]
    before: Manifest
    after: Manifest
    is_current: bool


def _hash(data: bytes) -> str:
    # Git may change line ends on checkout, which is no edit.
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:32]


def _is_inside(name: str) -> bool:
    """A manifest may have come with a stranger's folder, so what it lists is not trusted to stay there."""
    parts = PurePosixPath(name).parts
    return (
        len(parts) > 1
        and parts[0] in _TOP_FOLDERS
        and ".." not in parts
        and "\\" not in name
        and ":" not in name
        and "\0" not in name
    )


def read_manifest(folder: Path) -> Manifest:
    """Empty if it is missing or damaged. Files that are just as the build would write them are then taken up again."""
    try:
        listed = json.loads((folder / MANIFEST).read_bytes())["files"]
        return {name: Owned(str(owner), tuple(hashes)) for name, (owner, *hashes) in listed.items() if _is_inside(name)}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return {}


def _manifest_bytes(manifest: Manifest) -> bytes:
    lines = [
        f"  {json.dumps(name, ensure_ascii=False)}: {json.dumps([owned.owner, *owned.hashes], ensure_ascii=False)}"
        for name, owned in sorted(manifest.items())
    ]
    return (
        '{"about": "The files that rulesc owns here, each with its ruleset and hash.", "files": {\n'
        + ",\n".join(lines)
        + "\n}}\n"
    ).encode()


def _on_disk(folder: Path, name: str) -> str | None:
    """The hash of what is there, "" for something that is no plain file of this folder, or None for nothing."""
    path = folder / name
    if any((folder / parent).is_symlink() for parent in (PurePosixPath(name), *PurePosixPath(name).parents[:-1])):
        return ""
    try:
        return _hash(path.read_bytes())
    except FileNotFoundError:
        return None
    except (IsADirectoryError, NotADirectoryError, PermissionError):
        return ""


def plan(
    folder: Path, before: Manifest, outputs: Mapping[str, Output], kept: set[str], force: bool, report: Report
) -> Plan:
    """What must change. `kept` names the owned files that this build does not make, and that are to stay."""
    after = {name: owned for name, owned in before.items() if name not in outputs and name in kept}
    others = {name.casefold(): owned.owner for name, owned in after.items()}
    write, remove = {}, []
    for name in sorted(outputs.keys() | before.keys() - after.keys()):
        found = _on_disk(folder, name)
        if name in outputs:
            data = outputs[name].text.encode()
            after[name] = Owned(outputs[name].owner, (_hash(data),))
            if found == _hash(data):
                continue
            write[name] = data
        elif found:
            remove.append(name)
        else:
            continue
        if name.casefold() in others:
            message = (
                f"this would be the same file as one of the ruleset `{others[name.casefold()]}`, where case is ignored"
            )
            report.error(
                "not-owned", message, nowhere(folder / name), "change one ruleset's `id`, or build into another folder"
            )
        elif found == "" or (found and name not in before):
            hint = "move it away, or build into another folder with `-o`"
            report.error(
                "not-owned", "the build would overwrite this, which it did not write", nowhere(folder / name), hint
            )
        elif found and found not in before[name].hashes and not force:
            hint = "make the change in the YAML; `--force` discards it here"
            report.error("edited-output", "this generated file was edited by hand", nowhere(folder / name), hint)
    is_current = not write and not remove and before == after and not (folder / _STAGE).exists()
    return Plan(write, remove, before, after, is_current)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Builds into one folder take turns. The system frees the lock if its holder is killed."""
    if sys.platform == "win32":
        import msvcrt
        import tempfile

        with (Path(tempfile.gettempdir()) / f"rulesc-{_hash(bytes(folder.resolve()).lower())}.lock").open("ab") as lock:
            while True:
                with suppress(OSError):  # it gives up after ten seconds
                    msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
                    break
            yield
    else:
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        try:
            with suppress(OSError):  # some network file systems have no locks
                fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)


def carry_out(folder: Path, planned: Plan) -> None:
    """All new content is staged first, so a full disk is met before anything has changed."""
    stage = folder / _STAGE
    before, after = planned.before, planned.after
    both = before | {
        name: Owned(owned.owner, (*before.get(name, owned).hashes, *owned.hashes)) for name, owned in after.items()
    }
    try:
        shutil.rmtree(stage, ignore_errors=True)
        stage.mkdir()
        staged = {name: stage / str(number) for number, name in enumerate(planned.write)}
        for name, path in staged.items():
            path.write_bytes(planned.write[name])
        (stage / "during").write_bytes(_manifest_bytes(both))
        (stage / "after").write_bytes(_manifest_bytes(after))
        os.replace(stage / "during", folder / MANIFEST)
        # Removals come first, for a file whose name has changed only in case.
        for name in planned.remove:
            _remove(folder, name)
        for name, path in staged.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            os.replace(path, folder / name)
            _forget_bytecode(folder / name)
        os.replace(stage / "after", folder / MANIFEST)
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _forget_bytecode(path: Path) -> None:
    """Python would trust its cache for a module of the same size rewritten within the same second."""
    if path.suffix == ".py":
        for cached in (path.parent / "__pycache__").glob(f"{path.stem}.*.pyc"):
            cached.unlink(missing_ok=True)


def _remove(folder: Path, name: str) -> None:
    path = folder / name
    path.unlink(missing_ok=True)
    _forget_bytecode(path)
    with suppress(OSError):
        (path.parent / "__pycache__").rmdir()
    with suppress(OSError):
        for parent in PurePosixPath(name).parents[:-1]:
            (folder / parent).rmdir()


def write_file(path: Path, data: bytes) -> None:
    """A single file, whole or not at all."""
    partial = path.with_name(f".{path.name[:100]}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
        os.replace(partial, path)
    finally:
        with suppress(OSError):
            partial.unlink()
