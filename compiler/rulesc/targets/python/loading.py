"""Runs a ruleset's generated files in this process, without writing them."""

from __future__ import annotations

import builtins
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from itertools import count, pairwise
from types import CodeType, ModuleType
from typing import Any

from ...diagnostics import Fault
from ...model.rules import Ruleset
from ...runtime.errors import RuleError
from ..pretty import DEEPEST_INDENT
from .layout import Path

_SERIAL = count()
# Docstrings are matched only to be passed over: an editor's wording in one may look like code.
_DOCSTRING_OR_GAP = re.compile(r'^""".*?"""$|(?P<gap>\n\n)(?=[^\s"])', re.MULTILINE | re.DOTALL)
_FUNCTION = re.compile(r"def (\w+)")
# Examples need the odds or the explanation of only a few rules, and compiling takes longer than running them.
_COMPILED_WHEN_CALLED = ("odds", "explain")
# Python takes far more memory to compile a large file at once than in pieces.
_MOST_AT_ONCE = 100_000


def _is_deep(text: str) -> bool:
    """Python can refuse code for its depth only if it has a line like this."""
    return " " * DEEPEST_INDENT in text


def _paragraphs(text: str) -> list[str]:
    """Runs of whole statements."""
    gaps = [found.end() for found in _DOCSTRING_OR_GAP.finditer(text) if found["gap"]]
    return [text[start:end] for start, end in pairwise([0, *gaps, len(text)])]


def _taken_apart(path: Path, text: str) -> tuple[list[str], dict[str, str]]:
    """The pieces of a file that are to be run now, and by their names the functions that can wait."""
    pieces, waiting = [""], {}
    for paragraph in _paragraphs(text):
        function = _FUNCTION.match(paragraph)
        if function and path[0] in _COMPILED_WHEN_CALLED and not _is_deep(paragraph):
            waiting[function[1]] = paragraph
        elif len(pieces[-1]) < _MOST_AT_ONCE:
            pieces[-1] += paragraph
        else:
            pieces.append(paragraph)
    return pieces, waiting


class Loader:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._texts: dict[Path, str] = {}
        self._modules: dict[Path, ModuleType] = {}

    def load(self, texts: Mapping[Path, str], path: Path) -> ModuleType:
        """The module at `path`. `texts` holds its own and all that it may import. None is run twice."""
        if self._texts.get(path) != texts[path]:
            self._modules.pop(path, None)
            self._texts |= texts
        return self._module(path)

    def forget(self, path: Path) -> None:
        self._modules.pop(path, None)

    def check_depth(self, texts: Mapping[Path, str]) -> None:
        """Refuses code that Python could not import."""
        for path, text in texts.items():
            if _is_deep(text) and path not in self._modules:
                self._compiled(path, text)

    def _module(self, path: Path) -> ModuleType:
        if path not in self._modules:
            self._run(path)
        return self._modules[path]

    def _run(self, path: Path) -> None:
        def importing(
            name: str, scope: Any = None, local: Any = None, members: Sequence[str] = (), level: int = 0
        ) -> Any:
            return (
                self._import(path, name, members, level) if level else builtins.__import__(name, scope, local, members)
            )

        texts, waiting = _taken_apart(path, self._texts[path])
        pieces = [self._compiled(path, text) for text in texts]
        # It is listed before it runs, since it may be imported in a circle. `dataclass` looks it up by name.
        module = self._modules[path] = ModuleType(f"{__name__}_{next(_SERIAL)}")
        module.__dict__["__builtins__"] = {**builtins.__dict__, "__import__": importing}
        module.__dict__.update({name: self._stand_in(path, name, text) for name, text in waiting.items()})
        sys.modules[module.__name__] = module
        try:
            for code in pieces:
                exec(code, module.__dict__)  # noqa: S102 - ids and wording are printed only as names and literals
        except RuleError as problem:
            raise Fault.at("limit", str(problem), self._ruleset.span) from None
        finally:
            del sys.modules[module.__name__]

    def _stand_in(self, path: Path, name: str, text: str) -> Callable[..., Any]:
        """Compiles a function when it is first called. That puts the real one in its place."""
        scope = self._modules[path].__dict__

        def stand_in(*arguments: Any, **named: Any) -> Any:
            if scope[name] is stand_in:
                exec(self._compiled(path, text), scope)  # noqa: S102 - as in `_run`
            return scope[name](*arguments, **named)

        return stand_in

    def _import(self, here: Path, name: str, members: Sequence[str], level: int) -> ModuleType:
        names = tuple(filter(None, name.split(".")))
        if level > len(here):
            # The package's runtime is a copy of the compiler's own, which stands in for it.
            return import_module(f"...runtime.{'.'.join(names[1:])}", __package__)
        path = (*here[: len(here) - level], *names)
        if path in self._texts:
            return self._module(path)
        folder = ModuleType(name)
        folder.__dict__.update({member: self._module((*path, member)) for member in members})
        return folder

    def _compiled(self, path: Path, text: str) -> CodeType:
        name = f"<{self._ruleset.id}/{'/'.join(path)}>"
        try:
            # A piece needs the `from __future__ import annotations` of its file, and inherits this file's.
            return compile(text, name, "exec")
        except (MemoryError, RecursionError, SyntaxError) as problem:
            if isinstance(problem, SyntaxError) and not any(
                sign in str(problem) for sign in ("too many", "too complex")
            ):
                raise
            message = "a rule of this ruleset is nested too deeply to be turned into Python"
            hint = "split up its longest `cases` or most deeply nested expression"
            raise Fault.at("limit", message, self._ruleset.span, hint) from None
