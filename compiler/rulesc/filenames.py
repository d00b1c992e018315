"""File names that are safe, and distinct, on every system."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable

# Windows takes these for devices, whatever their extension.
RESERVED = re.compile(r"con|prn|aux|nul|(?:com|lpt)[0-9¹²³]", re.IGNORECASE)
# All of ASCII but letters, digits, `-` and `_`.
_UNSAFE = re.compile(r"[\x00-\x2c./:-@\[-^`{-\x7f]+")
_MOST_BYTES = 120


def safe_stem(name: str) -> str:
    stem = _UNSAFE.sub("_", name) or "_"
    if len(stem.encode()) > _MOST_BYTES:
        stem = f"{stem[: _MOST_BYTES // 5]}_{hashlib.sha256(name.encode()).hexdigest()[:8]}"
    return f"{stem}_" if RESERVED.fullmatch(stem) else stem


class Stems:
    """Gives each name a stem of its own, also where a file system ignores case."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = {stem.casefold() for stem in taken}

    def claim(self, name: str) -> str:
        stem = first = safe_stem(name)
        number = 1
        while stem.casefold() in self._taken:
            number += 1
            stem = f"{first}-{number}"
        self._taken.add(stem.casefold())
        return stem
