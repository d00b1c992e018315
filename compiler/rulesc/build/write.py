"""The one place that writes files. A build touches only those that it owns, and can be killed at any point.

The manifest lists each owned file with its hash. Before any file is replaced, the manifest is written with both the
old hash and the new, so that whichever a file then holds, the next build knows it for its own.
"""

from __future__ import annotations

import errno
import os
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path, PurePosixPath

from .manifest import MANIFEST, Manifest, ManifestEntry, manifest_bytes
from .plan import STAGE, WritePlan, content_hash, folded, paths_to


def lock(folder: Path) -> AbstractContextManager[object]:
    """Makes one user's builds into `folder` take turns. The system frees the lock if its holder is killed."""
    from filelock import FileLock  # slow to import, and a build with nothing to write needs none

    user = content_hash(os.fsencode(os.path.expanduser("~")))
    # A lock file can never safely be removed, so it is kept out of the output, and all folders share 256 of them.
    share = content_hash(os.fsencode(folded(os.path.realpath(folder))))[:2]
    return FileLock(Path(tempfile.gettempdir(), f"rulesc-{user}-{share}.lock"))


def apply_plan(folder: Path, planned: WritePlan) -> None:
    """All new content is staged first, so a full disk is met before anything has changed."""
    stage = folder / STAGE
    before, after = planned.before, planned.after
    during = before | {
        name: ManifestEntry(owned.owner, (*before.get(name, owned).hashes, *owned.hashes))
        for name, owned in after.items()
    }
    try:
        shutil.rmtree(stage, ignore_errors=True)
        stage.mkdir()
        staged = {name: stage / str(number) for number, name in enumerate(planned.write)}
        for name, path in staged.items():
            path.write_bytes(planned.write[name])
        (stage / "during").write_bytes(manifest_bytes(during))
        (stage / "after").write_bytes(manifest_bytes(after))
        for name, path in planned.aside.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            os.replace(folder / name, path)
        os.replace(stage / "during", folder / MANIFEST)
        # Removals come first, for a file whose name has changed only in case.
        for name in planned.remove:
            _remove(folder, name)
        _respell_folders(folder, before, after)
        for place in {name.rpartition("/")[0] for name in staged}:
            (folder / place).mkdir(parents=True, exist_ok=True)
        for name, path in staged.items():
            os.replace(path, folder / name)
            _forget_bytecode(folder / name)
        os.replace(stage / "after", folder / MANIFEST)
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _respell_folders(folder: Path, before: Manifest, after: Manifest) -> None:
    """Where case is ignored, a folder with other files in it keeps its old name, which Python would not import."""
    wanted = {folded(place): place for name in after for place in paths_to(name)[:-1]}
    for old in sorted({place for name in before for place in paths_to(name)[:-1]}):
        new = folder / wanted.get(folded(old), old)
        if new.name != PurePosixPath(old).name and new.is_dir() and new.name not in os.listdir(new.parent):
            os.rename(folder / old, new)


def _forget_bytecode(path: Path) -> None:
    """Python would trust its cache for a module of the same size rewritten within the same second."""
    if path.suffix == ".py" and (path.parent / "__pycache__").is_dir():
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
    """A single file, whole or not at all. If it is a link, the file that it leads to is written."""
    path = Path(os.path.realpath(path))
    partial = path.with_name(f".{path.name[:100]}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
        os.replace(partial, path)
    finally:
        with suppress(OSError):
            partial.unlink()


def check_writable(path: Path) -> None:
    """Renaming would replace a read-only file without complaint, and the superuser may write to any."""
    if not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise PermissionError(errno.EACCES, "it is read-only", path)


def replace_files(changes: Mapping[Path, tuple[bytes, bytes]]) -> None:
    """Changes each of the user's files from the first content to the second, or else leaves them all as they were.

    The `filename` of an `OSError` is the path that it is about.
    """
    with ExitStack() as cleanup:
        # One lock for all, since files in several folders could take two locks in either order.
        cleanup.enter_context(lock(Path(tempfile.gettempdir())))
        try:
            copies = {}
            for path, (old, new) in changes.items():
                check_writable(path)
                if path.read_bytes() != old:
                    raise OSError(errno.EBUSY, "something else has changed it since it was read")
                # The old content is staged too, so that going back needs no space.
                copies[path] = _staged(path, old, cleanup), _staged(path, new, cleanup)
            with ExitStack() as undo:
                for path, (before, after) in copies.items():
                    undo.callback(_put_back, before, path, changes[path][0])
                    _put(after, path)
                undo.pop_all()
        except OSError as problem:
            raise OSError(problem.errno, problem.strerror, path) from None


def _staged(path: Path, data: bytes, cleanup: ExitStack) -> Path:
    """Beside the file that `path` leads to, with its owner and its mode."""
    real = path.resolve()
    handle, name = tempfile.mkstemp(".part", f".{real.name[:50]}.", real.parent)
    cleanup.callback(Path(name).unlink, missing_ok=True)
    with open(handle, "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(handle)
    shutil.copymode(real, name)
    if hasattr(os, "chown"):
        with suppress(PermissionError):
            os.chown(name, real.stat().st_uid, real.stat().st_gid)
    return Path(name)


def _put(staged: Path, path: Path) -> None:
    if path.stat().st_nlink > 1:
        shutil.copyfile(staged, path)  # renaming would leave its other names with the old content
    else:
        os.replace(staged, path.resolve())


def _put_back(staged: Path, path: Path, old: bytes) -> None:
    if path.read_bytes() != old:
        _put(staged, path)
