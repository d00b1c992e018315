"""A folder that behaves as on macOS: a name finds a file in any case or Unicode form, and the file keeps its own."""

import io
import os
import unicodedata
from functools import cache
from pathlib import Path

_listdir = os.listdir


@cache
def _alike(name):
    return unicodedata.normalize("NFD", name).lower()


def ignore_case(root, monkeypatch):
    top = f"{root}{os.sep}"

    def stored(path):
        if not isinstance(path, str | Path) or not os.fspath(path).startswith(top):
            return path
        found = str(root)
        for part in os.fspath(path).removeprefix(top).split(os.sep):
            try:
                names = _listdir(found)
            except OSError:
                names = []
            found += os.sep + next((name for name in names if _alike(name) == _alike(part)), part)
        return Path(found)

    def finding(function):
        return lambda path, *rest, **options: function(stored(path), *rest, **options)

    def moving(function):
        def move(source, target):
            # A file that is replaced keeps its spelling. Only renaming a file to itself changes that.
            if stored(source) == stored(target):
                return function(stored(source), stored(Path(target).parent) / Path(target).name)
            return function(stored(source), stored(target))

        return move

    for name in ("stat", "lstat", "open", "mkdir", "rmdir", "unlink", "listdir", "scandir"):
        monkeypatch.setattr(os, name, finding(getattr(os, name)))
    for name in ("rename", "replace"):
        monkeypatch.setattr(os, name, moving(getattr(os, name)))
    monkeypatch.setattr(io, "open", finding(io.open))
