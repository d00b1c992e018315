"""The one place that writes a build. It touches only files that it owns, and can be killed at any point.

The manifest lists each owned file with its hash. Before any file is replaced, the manifest is written with both the
old hash and the new, so that whichever a file then holds, the next build knows it for its own.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import sys
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..diagnostics import Report, listing
from ..source.decoding import nowhere, shown_path
from .manifest import MANIFEST, Damage, Manifest, Owned, manifest_bytes

_STAGE = ".rulesc-stage"
_ASIDE = "set-aside"


class Output(NamedTuple):
    owner: str
    text: str


class Plan(NamedTuple):
    """`aside` says where each file goes that may be the user's.

    `is_current` is false also where only the manifest, or what an interrupted build left, needs seeing to.
    """

    write: dict[str, bytes]
    remove: list[str]
    aside: dict[str, Path]
    before: Manifest
    after: Manifest
    is_current: bool


def _hash(data: bytes) -> str:
    # Git may change line ends on checkout, which is no edit.
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:32]


def folded(name: str) -> str:
    """Names that fold alike are one file on macOS, and mostly on Windows."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).casefold())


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
    folder: Path,
    before: Manifest,
    damage: Damage | None,
    outputs: Mapping[str, Output],
    kept: set[str],
    force: bool,
    report: Report,
) -> Plan:
    """What must change. `kept` names the owned files that this build does not make, and that are to stay."""
    _refuse_clashes(folder, outputs, {name: before[name] for name in kept}, report)
    after = {name: before[name] for name in kept}
    leaving = sorted(before.keys() - outputs.keys() - kept)
    found = {name: _on_disk(folder, name) for name in (*leaving, *outputs)}
    remove = [name for name in leaving if found[name]]
    removed = {(folded(name), found[name]) for name in remove}
    write, replace = {}, []
    for name, output in sorted(outputs.items()):
        data = output.text.encode()
        after[name] = Owned(output.owner, (_hash(data),))
        if (folded(name), found[name]) in removed:
            # Only the case of its name has changed, so what seems to be here is the old file, which is about to go.
            write[name] = data
        elif found[name] != _hash(data):
            write[name] = data
            if found[name] is not None:
                replace.append(name)

    ours = {(folded(name), known) for name, owned in before.items() for known in owned.hashes}
    unsure = []
    for name in (*remove, *replace):
        if (folded(name), found[name]) in ours:
            continue
        where = nowhere(folder / name)
        if damage and found[name]:
            unsure.append(name)
        elif not found[name] or name not in before:
            hint = "move it away, or build into another folder with `-o`"
            report.error("not-owned", "the build would overwrite this, which it did not write", where, hint)
        elif not force:
            hint = "make the change in the YAML; `--force` discards it here"
            report.error("edited-output", "this generated file was edited by hand", where, hint)
    aside = _recover(folder, damage, unsure, force, report) if damage else {}
    is_current = not (write or remove or damage or before != after or (folder / _STAGE).exists())
    return Plan(write, remove, aside, before, after, is_current)


def _refuse_clashes(folder: Path, outputs: Mapping[str, Output], kept: Manifest, report: Report) -> None:
    """Refused on every system, since the output may be copied to one that ignores case."""
    places = {folded(place): (place, owned.owner) for name, owned in kept.items() for place in _places(name)}
    for name in outputs:
        for place in _places(name):
            if folded(place) not in places:
                break
            theirs, owner = places[folded(place)]
            if theirs != place or place == name:
                message = f"this would take the place of `{theirs}`, which the ruleset `{owner}` uses"
                hint = "build the whole folder of rulesets, or choose a name that differs in more than case"
                report.error("not-owned", message, nowhere(folder / place), hint)
                return


def _places(name: str) -> list[str]:
    """The folders that a file is in, from the outermost, and then the file."""
    parts = name.split("/")
    return ["/".join(parts[:count]) for count in range(1, len(parts) + 1)]


def _recover(folder: Path, damage: Damage, unsure: list[str], force: bool, report: Report) -> dict[str, Path]:
    """With a damaged manifest there is no telling whose the `unsure` files are, so not even `force` discards them."""
    aside, number = folder / _ASIDE, 1
    while os.path.lexists(aside):
        number += 1
        aside = folder / f"{_ASIDE}-{number}"
    if unsure and not force:
        message = f"{damage.message}, so there is no telling whether you wrote {listing(unsure)}"
        hint = f"`--force` builds afresh, and keeps what is in the way in `{shown_path(aside)}`"
        report.error("damaged-manifest", message, damage.span, hint)
    elif not report.errors:
        hint = "the build writes it afresh"
        if unsure:
            hint += f", and moves {listing(unsure)} to `{shown_path(aside)}`; delete that if none of it is yours"
        report.warn("damaged-manifest", damage.message, damage.span, hint)
    return {name: aside / name for name in unsure}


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
        (stage / "during").write_bytes(manifest_bytes(both))
        (stage / "after").write_bytes(manifest_bytes(after))
        for name, path in planned.aside.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            os.replace(folder / name, path)
        os.replace(stage / "during", folder / MANIFEST)
        # Removals come first, for a file whose name has changed only in case.
        for name in planned.remove:
            _remove(folder, name)
        _respell_folders(folder, before, after)
        for name, path in staged.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            os.replace(path, folder / name)
            _forget_bytecode(folder / name)
        os.replace(stage / "after", folder / MANIFEST)
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _respell_folders(folder: Path, before: Manifest, after: Manifest) -> None:
    """Where case is ignored, a folder with other files in it keeps its old name, which Python would not import."""
    wanted = {folded(place): place for name in after for place in _places(name)[:-1]}
    for old in sorted({place for name in before for place in _places(name)[:-1]}):
        new = folder / wanted.get(folded(old), old)
        if new.name != PurePosixPath(old).name and new.is_dir() and new.name not in os.listdir(new.parent):
            os.rename(folder / old, new)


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
