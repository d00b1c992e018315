"""Builds the Python package of a SOURCE, and imports it from memory."""

from __future__ import annotations

from pathlib import Path
from types import ModuleType

from ..execute.loaded_package import import_package
from ..execute.loader import new_package_name
from ..source.files import FileReader
from ..targets.packages import python_root
from ..targets.python.names import module_name
from .build_all import BuildSummary, build_in_memory
from .build_one import build_each
from .result import BuildOptions, BuildResult


def load(source: str, files: FileReader, strict: bool) -> tuple[BuildSummary, ModuleType, dict[str, str]]:
    """With the root of the package, and the name there of each ruleset. After a fault it holds none."""
    options = BuildOptions(("python",), new_package_name(), is_loaded=True)

    def build_all(paths: list[Path]) -> list[BuildResult]:
        return [result for _, result in build_each(paths, options, files, in_parallel=False)]

    built = build_in_memory(source, files, strict, build_all)
    names = {} if built.summary.failed else {ruleset: module_name(ruleset) for ruleset in built.summary.rulesets}
    texts = {name.split("/", 2)[2]: output.data.decode() for name, output in built.outputs.items() if names}
    package = import_package(options.package, {**texts, "__init__.py": python_root(names.values())})
    return built.summary, package, names
