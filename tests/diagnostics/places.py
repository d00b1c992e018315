"""Finds the places in the compiler that make a diagnostic, and records which of them are reached.

A place is a call of one of `_MAKERS`, or of any function whose annotation says that it returns a fault.
"""

import ast
import inspect
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import rulesc
from rulesc.diagnostics import Diagnostic
from rulesc.syntax import ParseError

PACKAGE = Path(rulesc.__file__).parent
_MAKERS = {"Diagnostic", "ParseError", "error", "warn"}
_RESULTS = {"Diagnostic", "ParseError", "Fault"}


class Place(NamedTuple):
    """A call is known by where it ends, which no other call shares."""

    file: str
    last_line: int
    last_column: int


def _called(call):
    if isinstance(call.func, ast.Attribute):
        return call.func.attr
    return getattr(call.func, "id", None)


def _returns_a_fault(node):
    """One that is given a diagnostic only passes it on."""
    if not isinstance(node, ast.FunctionDef) or not node.returns or "Diagnostic" in ast.unparse(node.args):
        return False
    return ast.unparse(node.returns).split()[0] in _RESULTS


def all_places():
    """Each place, with a line that tells a reader where it is."""
    trees = {
        path: ast.parse(path.read_text("utf-8"))
        for path in sorted(PACKAGE.rglob("*.py"))
        if path.relative_to(PACKAGE).parts[0] not in ("diagnostics", "runtime")
    }
    helpers = {node.name for tree in trees.values() for node in ast.walk(tree) if _returns_a_fault(node)}
    places = {}
    for path, tree in trees.items():
        for node in ast.walk(tree):
            if not isinstance(node, ast.Call) or not node.args:
                continue
            if _called(node) in _MAKERS or _called(node) in helpers or ast.unparse(node.func) == "Fault.at":
                where = f"{path.relative_to(PACKAGE).as_posix()}:{node.lineno}: {ast.unparse(node)[:100]}"
                places[Place(str(path), node.end_lineno, node.end_col_offset)] = where
    return places


@contextmanager
def recording():
    """Gives a set, which gains every call that is under way whenever a diagnostic is made."""
    reached = set()

    def noting(make):
        def make_and_note(*arguments, **options):
            frame = inspect.currentframe()
            while frame:
                if frame.f_code.co_filename.startswith(str(PACKAGE)):
                    position = inspect.getframeinfo(frame, context=0).positions
                    reached.add(Place(frame.f_code.co_filename, position.end_lineno, position.end_col_offset))
                frame = frame.f_back
            return make(*arguments, **options)

        return make_and_note

    with (
        mock.patch.object(Diagnostic, "__new__", noting(Diagnostic.__new__)),
        mock.patch.object(ParseError, "__init__", noting(ParseError.__init__)),
    ):
        yield reached
