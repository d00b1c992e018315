"""Notes what is read from disk, so that a later build can tell whether any of it has changed."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Literal, TypeAlias

# A file's contents, the names in a folder, or the place that a path leads to.
Aspect: TypeAlias = Literal["file", "folder", "link"]
# The state of each thing, by its aspect and path, as "file game/ruleset.yaml".
Observed: TypeAlias = dict[str, str]

_OBSERVED: ContextVar[Observed | None] = ContextVar("observed", default=None)
_LARGEST = 2**27


@contextmanager
def observing(observed: Observed) -> Iterator[None]:
    """Adds to `observed`, except while another is being added to inside it."""
    token = _OBSERVED.set(observed)
    try:
        yield
    finally:
        _OBSERVED.reset(token)


def observe(aspect: Aspect, path: Path) -> None:
    """Call it before reading, so that a save in between looks like a change afterwards."""
    observed, key = _OBSERVED.get(), f"{aspect} {path}"
    if observed is not None and key not in observed:
        observed[key] = _state(key)


def files_in(observed: Observed) -> list[Path]:
    """Those that were read or looked for."""
    paths = (Path(key.partition(" ")[2]) for key in observed if not key.startswith("folder "))
    return [path for path in paths if not os.path.isdir(path)]


def is_unchanged(observed: Observed) -> bool:
    return all(_state(key) == state for key, state in observed.items())


def _state(key: str) -> str:
    aspect, _, path = key.partition(" ")
    try:
        if aspect == "link":
            return os.path.realpath(path)
        if aspect == "folder":
            with os.scandir(path) as entries:
                data = ascii(sorted((entry.name, entry.is_dir()) for entry in entries)).encode()
        elif not os.path.isfile(path):
            return "something else" if os.path.exists(path) else "nothing"
        else:
            with open(path, "rb") as file:
                data = file.read(_LARGEST)
    except (OSError, ValueError):
        return "unreadable"
    return hashlib.sha256(data).hexdigest()
