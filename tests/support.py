"""What the tests share: building rules given as text, and running the command."""

import importlib
import itertools
import json
import os
import shutil
import subprocess
import sys
import textwrap
from collections import deque
from fractions import Fraction
from functools import cached_property
from pathlib import Path

import pytest
from click.testing import CliRunner

import rulesc
from rulesc.build import build_all
from rulesc.build.manifest import OUTPUTS
from rulesc.cli import rulesc as command
from rulesc.diagnostics.render import as_text
from rulesc.source.files import FileReader

ROOT = Path(__file__).parent.parent
# The shipped games, as conftest.py builds them before the tests start. The committed `generated/` may be stale.
GENERATED = ROOT / "build" / "games"
CASES = ROOT / "tests" / "cases"
# The games of the first release, which are in English and Russian, and all that are shipped.
GAMES = ("brutal", "witcher", "rubaily")
# The slowest sweeps leave out Ironsworn, whose moves nest so deeply that it would add more than a minute to them.
SWEPT = (*GAMES, "srd")
SHIPPED = (*SWEPT, "ironsworn")
_SERIAL = itertools.count()


def manifest(text, ruleset_id="game"):
    return f"format: 2\nid: {ruleset_id}\n{textwrap.dedent(text)}"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text), "utf-8")
    return path


def faults(folder, text):
    """The diagnostics of a one-file ruleset."""
    return rulesc.check(write(folder / "game.yaml", manifest(text))).diagnostics


def codes(folder, text):
    return [fault.code for fault in faults(folder, text)]


class Built:
    """A ruleset built to disk, with its package imported as a user would import it.

    Most tests read few of the outputs, so the others are written when `out` is first asked for. CI makes them all.
    """

    def __init__(self, source, out, ruleset_id="game", outputs=("python", "json", "markdown")):
        self.source, self.id, self._folder = source, ruleset_id, out
        self._name, self._unwritten = f"built_{os.getpid()}_{next(_SERIAL)}", set(OUTPUTS)
        self._write(OUTPUTS if os.environ.get("CI") else outputs)
        assert not os.environ.get("CI") or (self.rules and self.odds and self.explain)

    def _write(self, outputs):
        summary = build_all.build(str(self.source), FileReader(), self._folder, self._name, wanted=outputs)
        assert not summary.failed, "\n".join(map(as_text, summary.diagnostics))
        self._unwritten -= set(outputs)

    @property
    def out(self):
        if self._unwritten:
            self._write(sorted(self._unwritten))
        return self._folder

    @cached_property
    def package(self):
        sys.path.insert(0, str(self._folder / "python"))
        try:
            return importlib.import_module(self._name)
        finally:
            sys.path.pop(0)

    def _module(self, part):
        return importlib.import_module(f"{self.package.__name__}.{self.id}{part}")

    @cached_property
    def rules(self):
        return self._module("")

    @cached_property
    def odds(self):
        return self._module(".odds")

    @cached_property
    def explain(self):
        return self._module(".explain")

    def json(self, name="ruleset.json"):
        return json.loads((self._folder / "json" / self.id / name).read_bytes())

    def page(self, name="rules", language="en"):
        return (self._folder / "markdown" / self.id / language / f"{name}.md").read_text("utf-8")


def built(folder, text):
    return Built(write(folder / "game.yaml", manifest(text)), folder / "out")


def cli(*arguments):
    return CliRunner().invoke(command, [str(argument) for argument in arguments], catch_exceptions=False)


def process(*arguments, env=None, **options):
    """The command as a process of its own."""
    line = [sys.executable, "-m", "rulesc", *map(str, arguments)]
    return subprocess.run(line, capture_output=True, check=False, env=os.environ | (env or {}), **options)


class _TooMany(Exception):
    pass


def every_replay(call, most=20_000):
    """The chance of each result of `call(die)`, by trying every face of every die. None if there are too many.

    A call goes on with the lowest face of each new die, and leaves the other faces waiting.
    """
    chances, waiting, found = {}, deque([((), 1)]), 1

    def die(sides, lowest=1):
        nonlocal faces, one_in, used, found
        if used == len(faces):
            one_in, found = one_in * sides, found + sides - 1
            if found > most or used == 40:
                raise _TooMany
            waiting.extend(((*faces, face), one_in) for face in range(lowest + 1, lowest + sides))
            faces = (*faces, lowest)
        used += 1
        return faces[used - 1]

    while waiting:
        (faces, one_in), used = waiting.popleft(), 0
        try:
            result = call(die)
        except _TooMany:
            return None
        chances[result] = chances.get(result, 0) + Fraction(1, one_in)
    return chances


def needs(*programs):
    """Skips a test without them, except in CI."""
    missing = [name for name in programs if not shutil.which(name) and not (ROOT / "node_modules" / name).exists()]
    return pytest.mark.skipif(bool(missing) and not os.environ.get("CI"), reason=f"needs {', '.join(missing)}")
