"""Imports point one way, the compiler knows no game, and its tables are complete."""

import ast
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter
from typing import get_args

from rulesc.book.document import PageBlock
from rulesc.lowering import flat
from rulesc.model.expressions import Expr
from rulesc.model.steps import Step
from rulesc.operations import OPERATIONS
from rulesc.program.expressions import Expression
from rulesc.program.statements import Statement
from rulesc.wording.locale import built_in
from support import ROOT, SHIPPED

PACKAGE = ROOT / "compiler" / "rulesc"
# Each may import only those on the lines above its own.
LAYERS = """
    runtime diagnostics resources filenames languages
    syntax
    source model
    operations
    analysis wording importer program
    diff lint lowering
    targets export
    book
    review execute best
    build
    questions
    cli api
    __init__ __main__
"""
LEVELS = {name: level for level, line in enumerate(LAYERS.split("\n")) for name in line.split()}
FILES = sorted(PACKAGE.rglob("*.py"))
TREES = [
    {kind.__name__ for kind in get_args(tree)} for tree in (Expr, Step, flat.Step, Expression, Statement, PageBlock)
]
OUTPUTS = ("lowering", "targets", "export", "diff", "book")


@cache
def nodes_in(path):
    return list(ast.walk(ast.parse(path.read_text("utf-8"))))


def test_layers():
    for path in PACKAGE.rglob("*.py"):
        parts = path.relative_to(PACKAGE).with_suffix("").parts
        for node in nodes_in(path):
            if isinstance(node, ast.ImportFrom) and node.level == len(parts):
                target = node.module.split(".")[0]
                assert LEVELS[target] < LEVELS[parts[0]], (path, target)
                assert parts[0] not in OUTPUTS or target not in ("analysis", "source", "lowering", "targets"), (
                    path,
                    target,
                )
            elif (
                parts[0] == "runtime"
                and isinstance(node, ast.Import | ast.ImportFrom)
                and not getattr(node, "level", 0)
            ):
                module = getattr(node, "module", node.names[0].name).split(".")[0]
                assert module in (*sys.stdlib_module_names, "_typeshed"), path


def test_folders_are_small():
    """A reader should take a folder in at a glance. Split one that outgrows this."""
    files = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".js") and path.stem != "__init__"]
    sizes = Counter(path.parent.relative_to(PACKAGE).as_posix() for path in files)
    large = {folder: size for folder, size in sizes.items() if size > 20}
    assert large == {}


def test_the_function_build_is_not_hidden_by_the_package():
    program = "import rulesc, rulesc.build.build_all; assert callable(rulesc.build)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def module_at(path):
    """The file that Python runs for the module at this path, if it is one."""
    return next((file for file in (path / "__init__.py", path.with_suffix(".py")) if file.is_file()), None)


def imported_files(path):
    """Imports inside functions and under TYPE_CHECKING count too: they hide a cycle from Python, not from a reader."""
    for node in nodes_in(path):
        if isinstance(node, ast.Import):
            yield from (module_at(PACKAGE.parent.joinpath(*alias.name.split("."))) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = path.parents[node.level - 1] if node.level else PACKAGE.parent
            source = start.joinpath(*(node.module or "").split("."))
            # `from a import b` names either the module `a.b` or something in `a`.
            yield from (module_at(source / alias.name) or module_at(source) for alias in node.names)


def refuse_cycles(files):
    """Raises an error that names the files of a cycle."""
    TopologicalSorter({path: set(imported_files(path)) - {None} for path in files}).prepare()


def test_no_files_import_each_other():
    refuse_cycles(FILES)


def is_condition(node):
    return (
        isinstance(node, ast.Compare)
        or (isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not))
        or (isinstance(node, ast.Call) and ast.unparse(node.func) in ("bool", "isinstance", "any", "all"))
        or (isinstance(node, ast.BoolOp) and all(map(is_condition, node.values)))
    )


def test_a_choice_is_an_if_and_not_a_product():
    """Such as `"s" * (count != 1)`. A flag in a variable is not caught, since it looks like a count."""
    products = [
        f"{path.relative_to(PACKAGE).as_posix()}:{node.lineno}"
        for path in FILES
        for node in nodes_in(path)
        if isinstance(node, ast.BinOp)
        and isinstance(node.op, ast.Mult)
        and (is_condition(node.left) or is_condition(node.right))
    ]
    assert products == []


def test_no_game_in_the_compiler():
    assert [
        path for path in PACKAGE.rglob("*.py") if re.search("|".join(SHIPPED), path.read_text("utf-8").lower())
    ] == []


def test_every_operation_is_worded_in_every_locale():
    assert built_in("en").keys() == built_in("ru").keys()
    assert {name for name, op in OPERATIONS.items() if op.reads != "same" and f"op.{name}" not in built_in("en")} == {
        "list"
    }


def open_matches(function):
    """Those over most of the kinds of a tree, which mypy would let a new kind fall through."""
    if "assert_never" not in ast.unparse(function):
        for match in (node for node in ast.walk(function) if isinstance(node, ast.Match)):
            patterns = [node for case in match.cases for node in ast.walk(case.pattern)]
            names = {ast.unparse(node.cls).split(".")[-1] for node in patterns if isinstance(node, ast.MatchClass)}
            if any(len(names & kinds) > len(kinds) / 2 for kinds in TREES):
                yield match


def test_a_match_over_a_union_ends_in_assert_never():
    """That is what makes mypy name each pass when a kind is added."""
    places = [
        f"{path.relative_to(PACKAGE).as_posix()}:{match.lineno}"
        for path in FILES
        for function in nodes_in(path)
        if isinstance(function, ast.FunctionDef)
        for match in open_matches(function)
    ]
    assert places == []
