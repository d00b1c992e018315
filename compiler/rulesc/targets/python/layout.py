"""Which file of a ruleset's package holds what.

```text
game/__init__.py         the public names
game/_data/load.py       a chapter's tables, records and constants, which import no function
game/_rules/load.py      its formulas and procedures
game/odds/_load.py       their odds
game/explain/_load.py    their explanations
game/about.py            every rule with its inputs, as data
```
"""

from __future__ import annotations

import keyword
import re
import unicodedata
from collections.abc import Iterator
from copy import copy
from enum import Enum
from typing import TypeAlias

from ...filenames import safe_stem
from ...model.rules import Function, Record, Rule, Table
from ...program.routines import Program
from .names import Names, module_name

# A module's place in the ruleset's package. That of a folder ends in "__init__".
Path: TypeAlias = tuple[str, ...]
ROOT: Path = ("__init__",)


class Part(Enum):
    DATA = "data"
    RULES = "rules"
    ODDS = "odds"
    EXPLAIN = "explain"


class Layout:
    def __init__(self, program: Program, load: str = "") -> None:
        """`load` names the package of a `rulesc.load`, by which the shared runtime tells its games from another's."""
        self.program = program
        self.ruleset = program.ruleset
        self.game = f"{load}.{module_name(program.ruleset.id)}".removeprefix(".")
        self.names = names = Names(program.ruleset)
        # A module is an attribute of its package, so it needs a name that no rule has.
        self._folders = {
            Part.DATA: names.own("_data"),
            Part.RULES: names.own("_rules"),
            Part.ODDS: "odds",
            Part.EXPLAIN: "explain",
        }
        self.styles: Path = (names.own("_styles"),)
        self.about: Path = ("about_" if "about" in program.ruleset.rules else "about",)
        self.words: Path = ("explain", names.own("_words"))
        self._stems: dict[str, str] = {}
        # The YAML file that each rule is written in.
        self.file_names = {rule.id: re.split(r"[/\\]", rule.header.span.file.path)[-1] for rule in program.rules}
        taken = {"words"}
        for chapter in program.ruleset.chapters:
            stem = _stem(chapter.id or "ruleset")
            while stem.casefold() in taken:
                stem += "_"
            taken.add(stem.casefold())
            self._stems |= dict.fromkeys(chapter.rules, stem)
            names.own(f"_{stem}", "file")  # asked for now, so that every branch agrees on it

    def branch(self) -> Layout:
        """A copy whose new names are its own."""
        layout = copy(self)
        layout.names = self.names.branch()
        return layout

    def functions_in_order(self) -> Iterator[tuple[Rule, Function]]:
        """As the book has them, each with the rule that it is written in."""
        for rule in self.program.rules:
            if isinstance(rule, Table | Record):
                yield from ((rule, formula) for formula in rule.formulas.values())
            elif isinstance(rule, Function):
                yield rule, rule

    def folder(self, part: Part) -> Path:
        return self._folders[part], "__init__"

    def file(self, part: Part, rule: str) -> Path:
        stem = self._stems[rule]
        is_in_public_folder = part in (Part.ODDS, Part.EXPLAIN)
        return self._folders[part], self.names.own(f"_{stem}", "file") if is_in_public_folder else stem


def _stem(chapter: str) -> str:
    """A chapter's file name as a module's."""
    stem = re.sub(r"\W+", "_", unicodedata.normalize("NFKC", safe_stem(chapter))).strip("_")
    for name in (stem, f"chapter_{stem}"):
        if name.isidentifier() and not keyword.iskeyword(name):
            return safe_stem(name)
    return "chapter"
