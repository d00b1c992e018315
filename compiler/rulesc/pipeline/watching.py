"""Rebuilding whenever a file that the build has read is saved, or a rules file is added."""

from __future__ import annotations

import gc
import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from watchfiles import watch

from ..source.discover import is_rules_file
from .building import Summary

_LOOK_EVERY_MS = 500
# A save is taken to be over once its folder has been quiet for this long.
_QUIET_MS = 20
_TIDY_AFTER_SECONDS = 0.2


class _Stamp(NamedTuple):
    """What shows that a file was saved."""

    modified: int
    size: int


def _stamps(paths: Iterable[Path]) -> dict[Path, _Stamp]:
    stamps = {}
    for root in paths:
        try:
            for path in [*root.glob("*"), *root.glob("*/*")] if root.is_dir() else [root]:
                if path == root or is_rules_file(path):
                    status = path.stat()
                    stamps[path] = _Stamp(status.st_mtime_ns, status.st_size)
        except OSError:
            continue  # it is being replaced, and is seen at the next look
    return stamps


@contextmanager
def _tidying_later() -> Iterator[None]:
    """What a build leaves in memory is freed once the editor has had its result, and not while they wait."""
    gc.disable()
    try:
        yield
    finally:
        timer = threading.Timer(_TIDY_AFTER_SECONDS, _tidy)
        timer.daemon = True
        timer.start()


def _tidy() -> None:
    gc.collect()
    gc.enable()


def rebuild_on_save(build: Callable[[], Summary], say: Callable[[str], None]) -> bool:
    """Runs until it is interrupted. Returns only if the first build finds nothing to watch."""
    home = Path.cwd()
    paths: dict[Path, None] = {}
    while True:
        started, before = time.time_ns(), _stamps(paths)
        # If the folder that we are in has gone, it is waited for below.
        with _tidying_later(), suppress(FileNotFoundError):
            os.chdir(home)  # it may have been replaced by another of the same name
            paths |= dict.fromkeys(home / path for path in build().watched)
        if not paths:
            return False
        # The stamps from before the build are the ones to compare with, so that a save during it leads to another.
        seen = {}
        for path, stamp in _stamps(paths).items():
            if path in before:
                seen[path] = before[path]
            elif not started <= stamp.modified <= time.time_ns():
                seen[path] = stamp
            else:
                seen[path] = _Stamp(0, 0)  # new, and saved during the build: this matches nothing
        say("Watching for changes. Press Ctrl+C to stop.")
        _wait_for_change(list(paths), seen, say)


def _wait_for_change(paths: list[Path], seen: dict[Path, _Stamp], say: Callable[[str], None]) -> None:
    """The first path is the SOURCE. Nothing is built while it is away, when its name might find a shipped game."""
    source, was_away = paths[0], False
    for _ in _times_to_look(paths):
        if os.path.exists(source):
            if was_away or _stamps(paths) != seen:
                return
        elif not was_away:
            say(f"{source.as_posix()} is gone. Waiting for it to come back.")
            was_away = True


def _times_to_look(paths: list[Path]) -> Iterator[object]:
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
