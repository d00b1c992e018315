"""Rebuilding whenever a rules file is saved."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from pathlib import Path

from watchfiles import watch

from ..source.discover import is_rules_file
from .building import Summary

_LOOK_EVERY_MS = 500


def _stamps(paths: Iterable[Path]) -> dict[Path, tuple[int, int]]:
    stamps = {}
    for root in paths:
        try:
            for path in [*root.glob("*"), *root.glob("*/*")] if root.is_dir() else [root]:
                if is_rules_file(path):
                    status = path.stat()
                    stamps[path] = status.st_mtime_ns, status.st_size
        except OSError:
            continue  # it is being replaced, and is seen at the next look
    return stamps


def rebuild_on_save(build: Callable[[], Summary], waiting: Callable[[], None]) -> bool:
    """Runs until it is interrupted. Returns only if there is nothing to watch."""
    paths: dict[Path, None] = {}
    while True:
        started, before = time.time_ns(), _stamps(paths)
        paths |= dict.fromkeys(build().watched)
        folders = {path if path.is_dir() else path.parent for path in paths if path.exists()}
        if not folders:
            return False
        # A save made during the build must lead to another.
        seen = {
            path: before.get(path, stamp if stamp[0] < started or stamp[0] > time.time_ns() else (0, 0))
            for path, stamp in _stamps(paths).items()
        }
        waiting()
        # Events only say when to look: editors save in many ways, and some file systems send none.
        for _ in watch(
            *folders, rust_timeout=_LOOK_EVERY_MS, yield_on_timeout=True, recursive=False, ignore_permission_denied=True
        ):
            if _stamps(paths) != seen:
                break
