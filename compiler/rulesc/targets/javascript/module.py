"""The files of one game, each of which learns what to import as its code asks for names.

```text
game/index.js, odds.js, explain.js    the public names, each with its `.d.ts`
game/_data.js                         tables, records and constants, and what each rule says of itself
game/_records.js                      what makes a record from a caller's object, and gives it back as one
game/_words.js                        the words of explanations
game/_rules/load.js                   a chapter's formulas and procedures; likewise `_odds` and `_explain`
```
"""

from __future__ import annotations

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ...filenames import Stems
from ...program.descriptions import Descriptions
from ...program.routines import Program
from ..packages import HEADER
from ..pretty import WIDTH, Code, Packed, Run, laid_out, on_one_line
from .code import INDENT, quoted
from .names import Names, runtime_exports

DATA, RECORDS, WORDS = "_data.js", "_records.js", "_words.js"


class Writer:
    """Each line has its depth, and is broken only when it goes into a file."""

    def __init__(self) -> None:
        self.lines: list[tuple[int, tuple[Code | str, ...]]] = []
        self.depth = 0

    def line(self, *parts: Code | str) -> None:
        text = on_one_line(parts)
        # The fragments of a line take far more memory than its text, and only a long line needs them again.
        is_short = len(INDENT * self.depth + "const " + text) <= WIDTH
        self.lines.append((self.depth, (text,) if parts and is_short else parts))

    def each(self, lines: Iterable[str]) -> None:
        self.lines += [(self.depth, (text,)) for text in lines]

    @contextmanager
    def block(self, *header: Code | str, carries_on: bool = False) -> Iterator[None]:
        """One that `carries_on` starts on the line that ends the last, as `else` does."""
        self.line(*((*self.lines.pop()[1], " ") if carries_on else ()), *header, " {")
        self.depth += 1
        yield
        self.depth -= 1
        self.line("}")

    def text(self) -> list[str]:
        return [line.rstrip() for depth, parts in self.lines for line in laid_out(parts, INDENT * depth, INDENT)]


class Game:
    def __init__(self, program: Program, descriptions: Descriptions, names: Names) -> None:
        self.program = program
        self.ruleset = program.ruleset
        self.descriptions = descriptions
        self.names = names
        # The functions and tables whose routines are written.
        self.written: set[str] = set()
        self.modules: dict[str, Module] = {}
        # The code of each label and slot, which many rules share.
        self.known: dict[object, tuple[Code, frozenset[tuple[str, str, str]]]] = {}
        stems = Stems()
        self._stems: dict[str, str] = {}
        for chapter in self.ruleset.chapters:
            self._stems |= dict.fromkeys(chapter.rules, stems.claim(chapter.id or "ruleset"))

    def widen(self, program: Program, descriptions: Descriptions) -> None:
        """To more rules and columns. The routines stay, and the data and the words are to be written again."""
        self.program, self.ruleset, self.descriptions = program, program.ruleset, descriptions
        del self.modules[DATA], self.modules[RECORDS], self.modules[WORDS]
        self.known.clear()

    def module(self, path: str) -> Module:
        if path not in self.modules:
            self.modules[path] = Module(self, path)
        return self.modules[path]

    def file(self, folder: str, name: str) -> str:
        """Of a function or a table."""
        rule = self.ruleset.functions[name].rule if name in self.ruleset.functions else name
        return f"{folder}/{self._stems[rule]}.js"


class Module:
    """`public` holds what only a package needs, and a page leaves out."""

    def __init__(self, game: Game, path: str) -> None:
        self.game = game
        self.names = game.names
        self.path = path
        self.body = Writer()
        self.public = Writer()
        self.constants: dict[str, Code] = {}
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

    def maker(self, rule: str) -> str:
        return self.sibling(RECORDS, self.names.of("make", rule))

    def game_object(self) -> str:
        return self.sibling(DATA, self.names.own("GAME"))

    def hoisted(self, wanted: str, value: Code) -> Code:
        """A constant at the top of the file, for a value that would otherwise be made at each call."""
        name = self.names.own(wanted, "hoisted", value.text)
        self.constants[name] = Run(f"const {name} = ", value, ";")
        return Code(name)

    def relative(self, path: str) -> str:
        found = posixpath.relpath(f"/package/game/{path}", posixpath.dirname(f"/package/game/{self.path}"))
        return quoted(found if found.startswith("../") else f"./{found}")

    def from_file(self, keyword: str, names: Iterable[str], path: str) -> Code:
        return Run(f"{keyword} ", Packed("{ ", [Code(name) for name in names], " }"), f" from {self.relative(path)};")

    def text(self) -> str:
        by_file = defaultdict(list)
        for path, name, alias in sorted(self.imports):
            if path != self.path:
                by_file[path].append(name if name == alias else f"{name} as {alias}")
        imports, constants = Writer(), Writer()
        for path, names in by_file.items():
            imports.line(self.from_file("import", names, path))
        for constant in self.constants.values():
            constants.line(constant)
        parts = ("\n".join(part.text()).strip("\n") for part in (imports, constants, self.body, self.public))
        return "\n\n".join([HEADER, *filter(None, parts)]) + "\n"
