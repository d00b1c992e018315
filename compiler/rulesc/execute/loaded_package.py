"""A whole generated package in memory, which lives as long as a program holds any module, function or record of it.

Generated code imports late, and `pickle` finds a class by its module's name, so the modules must be in `sys.modules`.
What stands there refers to them only weakly. Each module holds its loader, and that holds them all.
"""

from __future__ import annotations

import sys
import weakref
from collections.abc import Mapping
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from .loader import FINDER, MemoryLoader


def import_package(name: str, files: Mapping[str, str]) -> ModuleType:
    """`files` are by their paths inside the package, and leave out the runtime."""
    loader = _PackageLoader()
    for file, text in files.items():
        path = tuple(file.removesuffix(".py").split("/"))
        loader.sources[".".join([name, *path]).removesuffix(".__init__")] = path, text
    FINDER.add(name, loader)
    weakref.finalize(loader, FINDER.remove, name, loader.imported)
    return loader.module(name)


class _PackageLoader(MemoryLoader):
    def __init__(self) -> None:
        super().__init__()
        self._modules: dict[str, ModuleType] = {}

    def module(self, name: str) -> ModuleType:
        import_module(name)
        return self._modules[name]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Module(spec.name)

    def run(self, path: tuple[str, ...], text: str, module: ModuleType) -> None:
        name = module.__name__
        self._modules[name] = module
        sys.modules[name] = _WeakModule(module)
        exec(compile(text, f"<{'/'.join(path)}>", "exec", dont_inherit=True), vars(module))  # noqa: S102


class _Module(ModuleType):
    """There is no name to write in an `import`, so a module inside it is imported when it is asked for."""

    def __getattr__(self, name: str) -> ModuleType:
        loader, inner = self.__loader__, f"{self.__name__}.{name}"
        if isinstance(loader, _PackageLoader) and inner in loader.sources:
            return loader.module(inner)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: object) -> None:
        """An import gives a package what it finds in `sys.modules`, which would keep nothing alive."""
        super().__setattr__(name, _target(value) if type(value) is _WeakModule else value)


class _WeakModule(ModuleType):
    """Unlike a `weakref.proxy`, it outlives its module as an empty one, for a program that has listed them all."""

    __slots__ = ("_reference",)

    def __init__(self, module: ModuleType) -> None:
        super().__init__(module.__name__)
        super().__setattr__("_reference", weakref.ref(module))

    def __getattribute__(self, name: str) -> Any:
        return getattr(_target(self), name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(_target(self), name, value)


def _target(stand_in: _WeakModule) -> ModuleType:
    own = ModuleType.__getattribute__
    return own(stand_in, "_reference")() or ModuleType(own(stand_in, "__name__"))
