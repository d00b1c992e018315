"""The files of one part of a ruleset's package: one for each chapter that has anything to put in it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ....model.rules import Rule
from ...pretty import Brackets
from ..code import String
from ..docstrings import Docstrings
from ..imports import export_order
from ..layout import Layout, Part, Path
from ..module import Module

_CONTENTS = {
    Part.DATA: "tables, records and constants",
    Part.RULES: "formulas and procedures",
    Part.ODDS: "exact odds",
    Part.EXPLAIN: "explanations",
}


class Chapters:
    def __init__(self, layout: Layout, docstrings: Docstrings, part: Part) -> None:
        self._layout = layout
        self._docstrings = docstrings
        self._part = part
        self.modules: dict[Path, Module] = {}

    def of(self, rule: Rule) -> Module:
        path = self._layout.file(self._part, rule.id)
        if path not in self.modules:
            docstring = self._docstrings.of_chapter(rule, _CONTENTS[self._part])
            self.modules[path] = Module(self._layout, path, docstring, follows_steps=True)
        return self.modules[path]

    def folder(self) -> Module:
        """The folder's own `__init__`."""
        docstring = [f"{self._docstrings.title}: {_CONTENTS[self._part]}, a file for each chapter."]
        return Module(self._layout, self._layout.folder(self._part), docstring)


def write_exports(module: Module, public: Iterable[tuple[Path, str]], own: Sequence[str] = ()) -> None:
    """Imports each public name from its file, and lists it in `__all__`."""
    names = [*own, *(module.sibling(path, name) for path, name in public)]
    module.body.blank()
    if names:
        module.body.line("__all__ = ", Brackets("[", [String(name) for name in export_order(names)], "]"))
    else:
        module.body.line("__all__ = ()")
