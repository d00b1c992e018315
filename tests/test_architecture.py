"""Imports point one way, the compiler knows no game, and its tables are complete."""

import ast
import re
import sys

from rulesc.operations import OPERATIONS
from rulesc.wording.locale import built_in
from support import GAMES, ROOT

PACKAGE = ROOT / "compiler" / "rulesc"
# Each may import only those on the lines above its own.
LAYERS = """
    runtime diagnostics resources filenames
    syntax
    source model
    operations
    analysis wording sheets
    compare
    python export
    reference
    pipeline
    cli api
    __init__ __main__
"""
LEVELS = {name: level for level, line in enumerate(LAYERS.split("\n")) for name in line.split()}
OUTPUTS = ("python", "export", "compare", "reference")


def test_layers():
    for path in PACKAGE.rglob("*.py"):
        parts = path.relative_to(PACKAGE).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level == len(parts):
                target = node.module.split(".")[0]
                assert LEVELS[target] < LEVELS[parts[0]], (path, target)
                assert parts[0] not in OUTPUTS or target not in ("analysis", "source", "python"), (path, target)
            elif (
                parts[0] == "runtime"
                and isinstance(node, ast.Import | ast.ImportFrom)
                and not getattr(node, "level", 0)
            ):
                module = getattr(node, "module", node.names[0].name).split(".")[0]
                assert module in (*sys.stdlib_module_names, "_typeshed"), path


def test_no_game_in_the_compiler():
    assert [path for path in PACKAGE.rglob("*.py") if re.search("|".join(GAMES), path.read_text("utf-8").lower())] == []


def test_every_operation_is_worded_in_every_locale():
    assert built_in("en").keys() == built_in("ru").keys()
    assert {name for name, op in OPERATIONS.items() if op.reads != "same" and f"op.{name}" not in built_in("en")} == {
        "list"
    }
