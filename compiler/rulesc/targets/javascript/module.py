"""The files of one game, each of which learns what to import as its code asks for names.

```text
game/index.js, odds.js, explain.js    the public names, each with its `.d.ts`
game/_data.js                         tables, records and constants, and what each rule says of itself
game/_words.js                        the words of explanations
game/_rules/load.js                   a chapter's formulas and procedures; likewise `_odds` and `_explain`
```
"""

from __future__ import annotations

import posixpath
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from ...filenames import Stems
from ...program.descriptions import Descriptions
from ...program.routines import Program
from ..packages import HEADER
from .code import Code, quoted, wrapped
from .naming import Names, runtime_exports

DATA, WORDS = "_data.js", "_words.js"


class Writer:
    """Each line has its depth, and is broken only when it goes into a file."""

    def __init__(self) -> None:
        self.lines: list[tuple[int, str]] = []
        self.depth = 0

    def line(self, *lines: str) -> None:
        self.lines += [(self.depth, text) for text in lines]

    @contextmanager
    def block(self, header: str, carries_on: bool = False) -> Iterator[None]:
        """One that `carries_on` starts on the line that ends the last, as `else` does."""
        self.line(f"{self.lines.pop()[1]} {header} {{" if carries_on else f"{header} {{")
        self.depth += 1
        yield
        self.depth -= 1
        self.line("}")

    def text(self) -> list[str]:
        return [line for depth, text in self.lines for line in (wrapped(text, depth) if text else [""])]


class Game:
    def __init__(self, program: Program, descriptions: Descriptions) -> None:
        self.program = program
        self.ruleset = program.ruleset
        self.descriptions = descriptions
        self.names = Names(program.ruleset)
        self.modules: dict[str, Module] = {}
        # The code of each label and slot, which many rules share.
        self.known: dict[object, tuple[str, frozenset[tuple[str, str, str]]]] = {}
        stems = Stems()
        self._stems: dict[str, str] = {}
        for chapter in self.ruleset.chapters:
            self._stems |= dict.fromkeys(chapter.rules, stems.claim(chapter.id or "ruleset"))

    def module(self, path: str) -> Module:
        if path not in self.modules:
            self.modules[path] = Module(self, path)
        return self.modules[path]

    def file(self, folder: str, function: str) -> str:
        return f"{folder}/{self._stems[self.ruleset.functions[function].rule]}.js"


class Module:
    """`public` holds what only a package needs, and a page leaves out."""

    def __init__(self, game: Game, path: str) -> None:
        self.game = game
        self.names = game.names
        self.path = path
        self.body = Writer()
        self.public = Writer()
        self.constants: dict[str, str] = {}
        # Each is a file, a name in it, and what that is called here.
        self.imports: set[tuple[str, str, str]] = set()
        self._aliases: dict[str, str] = {}

    def runtime(self, name: str) -> str:
        if name not in self._aliases:
            self._aliases[name] = self.names.imported(name)
            self.imports.add((f"../_runtime/{runtime_exports()[name]}", name, self._aliases[name]))
        return self._aliases[name]

    def sibling(self, path: str, name: str) -> str:
        self.imports.add((path, name, name))
        return name

    def shape(self, rule: str) -> str:
        return self.sibling(DATA, self.names.shape(rule))

    def game_object(self) -> str:
        return self.sibling(DATA, self.names.own("GAME"))

    def hoisted(self, wanted: str, value: Code | str) -> Code:
        """A constant at the top of the file, for a value that would otherwise be made at each call."""
        name = self.names.own(wanted, "hoisted", str(value))
        self.constants[name] = f"const {name} = {value};"
        return Code(name)

    def relative(self, path: str) -> str:
        found = posixpath.relpath(f"/package/game/{path}", posixpath.dirname(f"/package/game/{self.path}"))
        return quoted(found if found.startswith("../") else f"./{found}")

    def text(self) -> str:
        by_file = defaultdict(list)
        for path, name, alias in sorted(self.imports):
            if path != self.path:
                by_file[path].append(name if name == alias else f"{name} as {alias}")
        imports, constants = Writer(), Writer()
        imports.line(
            *(f"import {{ {', '.join(names)} }} from {self.relative(path)};" for path, names in by_file.items())
        )
        constants.line(*self.constants.values())
        parts = ("\n".join(part.text()).strip("\n") for part in (imports, constants, self.body, self.public))
        return "\n\n".join([HEADER, *filter(None, parts)]) + "\n"
