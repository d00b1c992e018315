"""Rebuilds whenever anything that the last build read has changed."""

from __future__ import annotations

import gc
import os
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from watchfiles import watch

from ..source.files import FileReader, Read
from .build_all import BuildSummary

_LOOK_EVERY_MS = 500
# A save is taken to be over once its folder has been quiet for this long.
_QUIET_MS = 10
_COLLECT_AFTER_SECONDS = 0.2


@contextmanager
def _deferred_gc() -> Iterator[None]:
    """What a build leaves in memory is freed once the editor has had its result, and not while they wait."""
    gc.disable()
    try:
        yield
    finally:
        timer = threading.Timer(_COLLECT_AFTER_SECONDS, _collect)
        timer.daemon = True
        timer.start()


def _collect() -> None:
    gc.collect()
    gc.enable()


def rebuild_on_save(build: Callable[[], BuildSummary], files: FileReader, say: Callable[[str], None]) -> bool:
    """Runs until it is interrupted. Returns only if the first build finds nothing to watch."""
    home, source = Path.cwd(), None
    reads: set[Read] = set()
    while True:
        # If the folder that we are in has gone, it is waited for below.
        with _deferred_gc(), suppress(FileNotFoundError):
            summary = build()
            source, reads = source or summary.source, summary.reads
        if source is None:
            return False
        say("Watching for changes. Press Ctrl+C to stop.")
        _wait_for_change(home, home / source, files, reads, say)


def _wait_for_change(
    home: Path, source: Path, files: FileReader, reads: Collection[Read], say: Callable[[str], None]
) -> None:
    """Nothing is built while the SOURCE is away, when its name might find a shipped game."""
    was_away = False
    stamps: dict[Read, object] = {}
    for _ in _times_to_look({home / read.path for read in reads}):
        if not os.path.exists(source):
            if not was_away:
                say(f"{source.as_posix()} is gone. Waiting for it to come back.")
            was_away = True
            continue
        with suppress(FileNotFoundError):
            os.chdir(home)  # it may have been replaced by another of the same name
        # Pictures and fonts are too large to hash at every look, so a file is read again only if it was touched.
        before, stamps = stamps, {read: _stamp(read.path) for read in reads if read.operation == "contents"}
        due = [read for read in reads if read not in before or before[read] != stamps[read]]
        if was_away or files.has_changed(due):
            return


def _stamp(path: str) -> tuple[int, int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def _times_to_look(paths: Collection[Path]) -> Iterator[object]:
    """Events only say when to look: editors save in many ways, and some file systems send none."""
    with suppress(OSError, RuntimeError):  # a folder went away under the watcher, so only the clock is left
        folders = {path if path.is_dir() else path.parent for path in paths if path.exists()}
        if folders:
            yield from watch(
                *folders,
                step=_QUIET_MS,
                rust_timeout=_LOOK_EVERY_MS,
                yield_on_timeout=True,
                recursive=False,
                ignore_permission_denied=True,
            )
    while True:
        yield None
        time.sleep(_LOOK_EVERY_MS / 1000)
