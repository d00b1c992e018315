"""Imports a ruleset's generated files from memory, through a finder on `sys.meta_path`."""

from __future__ import annotations

import sys
import typing
import weakref
from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from itertools import count
from types import CodeType, ModuleType

from ..diagnostics import Fault
from ..model.rules import Ruleset
from ..runtime.errors import RuleError
from ..targets.pretty import DEEPEST_INDENT
from ..targets.python.layout import Path

_SERIAL = count()


def new_package_name() -> str:
    return f"_rulesc_{next(_SERIAL)}"


class MemoryPackage:
    """One ruleset's package, under a top-level name that no other has.

    Generated methods import late, so its modules stay in `sys.modules` for as long as this object lives, and no longer.
    """

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._root = new_package_name()
        self._loader = _SourceLoader(ruleset)
        self._loader.sources[self._root] = ("__init__",), ""
        FINDER.add(self._root, self._loader)
        weakref.finalize(self, FINDER.remove, self._root, self._loader.imported)

    def load(self, texts: Mapping[Path, str], path: Path) -> ModuleType:
        """Imports the file at `path`. `texts` holds it, and any file that it imports and that was not given before."""
        name = self._name(path)
        if name not in self._loader.sources:
            self._loader.sources |= {self._name(each): (each, text) for each, text in texts.items()}
        try:
            return import_module(name)
        except RuleError as problem:
            raise Fault.at("limit", str(problem), self._ruleset.span) from None

    def run(self, path: Path, text: str) -> ModuleType:
        """Runs a script that imports from the package. It is not imported itself, so it hides no rule of its name."""
        module = module_from_spec(ModuleSpec(self._name(path), None))
        self._loader.run(path, text, module)
        return module

    def check_depth(self, texts: Mapping[Path, str]) -> None:
        """Refuses code that Python could not import. Only a file with a deeply indented line can be such."""
        for path, text in texts.items():
            if " " * DEEPEST_INDENT in text and self._name(path) not in sys.modules:
                self._loader.compile(path, text)

    def _name(self, path: Path) -> str:
        return ".".join([self._root, "game", *path]).removesuffix(".__init__")


@lru_cache(maxsize=256)
def _compiled(text: str, name: str) -> CodeType:
    """After a save, most chapters give the code that they gave before."""
    return compile(text, name, "exec", dont_inherit=True)


class MemoryLoader(Loader):
    def __init__(self) -> None:
        # The path and the text of each module, by its name.
        self.sources: dict[str, tuple[Path, str]] = {}
        self.imported: list[str] = []

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        self.imported.append(name)
        if name in self.sources:
            self.run(*self.sources[name], module)
            # `typing` would keep each overload for good, and its module with it. It can only be asked to forget all.
            getattr(typing, "_overload_registry", {}).pop(name, None)
        else:
            # The compiler's own runtime stands in for the package's copy, so that the two share their classes.
            sys.modules[name] = import_module("..runtime" + name.partition("._runtime")[2], __package__)

    def run(self, path: Path, text: str, module: ModuleType) -> None:
        raise NotImplementedError


class _SourceLoader(MemoryLoader):
    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__()
        self._ruleset = ruleset

    def run(self, path: Path, text: str, module: ModuleType) -> None:
        exec(self.compile(path, text), vars(module))  # noqa: S102 - ids and wording are only ever names and literals

    def compile(self, path: Path, text: str) -> CodeType:
        try:
            return _compiled(text, f"<{self._ruleset.id}/{'/'.join(path)}>")
        except (MemoryError, RecursionError, SyntaxError) as problem:
            is_too_deep = "too many" in str(problem) or "too complex" in str(problem)
            if isinstance(problem, SyntaxError) and not is_too_deep:
                raise
            message = "a rule of this ruleset is nested too deeply to be turned into Python"
            hint = "split up its longest `cases` or most deeply nested expression"
            raise Fault.at("limit", message, self._ruleset.span, hint) from None


class _Finder:
    """One serves every package. Taking a finder off `sys.meta_path` would make an import under way skip another."""

    def __init__(self) -> None:
        self._loaders: weakref.WeakValueDictionary[str, MemoryLoader] = weakref.WeakValueDictionary()

    def add(self, root: str, loader: MemoryLoader) -> None:
        self._loaders[root] = loader
        if self not in sys.meta_path:
            sys.meta_path.insert(0, self)

    def remove(self, root: str, imported: Sequence[str]) -> None:
        self._loaders.pop(root, None)
        for name in imported:
            sys.modules.pop(name, None)

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        root, _, rest = name.partition(".")
        loader = self._loaders.get(root)
        if loader is None:
            return None
        if name in loader.sources:
            return ModuleSpec(name, loader, is_package=loader.sources[name][0][-1] == "__init__")
        return ModuleSpec(name, loader) if rest.partition(".")[0] == "_runtime" else None


FINDER = _Finder()
