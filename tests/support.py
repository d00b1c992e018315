"""What the tests share: building rules given as text, and running the command."""

import importlib
import itertools
import json
import os
import shutil
import subprocess
import sys
import textwrap
from fractions import Fraction
from pathlib import Path

import pytest
from click.testing import CliRunner

import rulesc
from rulesc.cli import rulesc as command

ROOT = Path(__file__).parent.parent
# The shipped games, as conftest.py builds them before the tests start. The committed `generated/` may be stale.
GENERATED = ROOT / "build" / "games"
CASES = ROOT / "tests" / "cases"
# The games of the first release, which are in English and Russian, and all that are shipped.
GAMES = ("brutal", "witcher", "rubaily")
SHIPPED = (*GAMES, "srd")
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
    """A ruleset built to disk, with its package imported as a user would import it."""

    def __init__(self, source, out, ruleset_id="game"):
        package = f"built_{os.getpid()}_{next(_SERIAL)}"
        result = rulesc.build(source, out, package=package)
        assert result.ok, "\n".join(map(str, result.diagnostics))
        self.source, self.out, self.id = source, out, ruleset_id
        sys.path.insert(0, str(out / "python"))
        try:
            importlib.invalidate_caches()
            self.package = importlib.import_module(package)
            self.rules, self.odds, self.explain = (
                importlib.import_module(f"{package}.{ruleset_id}{part}") for part in ("", ".odds", ".explain")
            )
        finally:
            sys.path.pop(0)

    def json(self, name="ruleset.json"):
        return json.loads((self.out / "json" / self.id / name).read_bytes())

    def page(self, name="rules", language="en"):
        return (self.out / "markdown" / self.id / language / f"{name}.md").read_text("utf-8")


def built(folder, text):
    return Built(write(folder / "game.yaml", manifest(text)), folder / "out")


def cli(*arguments):
    return CliRunner().invoke(command, [str(argument) for argument in arguments], catch_exceptions=False)


def process(*arguments, env=None, **options):
    """The command as a process of its own."""
    line = [sys.executable, "-m", "rulesc", *map(str, arguments)]
    return subprocess.run(line, capture_output=True, check=False, env=os.environ | (env or {}), **options)


class _NeedsFace(Exception):
    pass


def every_replay(call, most=20_000):
    """The chance of each result of `call(die)`, by trying every face of every die. None if there are too many."""
    chances, waiting, tried = {}, [((), Fraction(1))], 0
    while waiting:
        faces, chance = waiting.pop()
        rest = iter(faces)

        def die(sides, lowest=1, rest=rest):
            face = next(rest, None)
            if face is None:
                raise _NeedsFace(range(lowest, lowest + sides))
            return face

        tried += 1
        if tried > most or len(faces) > 40:
            return None
        try:
            result = call(die)
            chances[result] = chances.get(result, 0) + chance
        except _NeedsFace as need:
            waiting += [((*faces, face), chance / len(need.args[0])) for face in need.args[0]]
    return chances


def needs(*programs):
    """Skips a test without them, except in CI."""
    missing = [name for name in programs if not shutil.which(name) and not (ROOT / "node_modules" / name).exists()]
    return pytest.mark.skipif(bool(missing) and not os.environ.get("CI"), reason=f"needs {', '.join(missing)}")
