"""Keeps two builds from writing into one folder at once."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .planning import content_hash


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Builds into one folder take turns. The system frees the lock if its holder is killed."""
    if sys.platform == "win32":
        import msvcrt
        import tempfile

        with (Path(tempfile.gettempdir()) / f"rulesc-{content_hash(bytes(folder.resolve()).lower())}.lock").open(
            "ab"
        ) as lock:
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
