"""Lines of Python: statements, blocks and docstrings."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ..pretty import WIDTH, Code, laid_out
from .code import INDENT, quoted


class Writer:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._indent = ""

    def line(self, *parts: Code | str) -> None:
        self.lines += laid_out(parts, self._indent, INDENT)

    def blank(self, count: int = 1) -> None:
        """So many empty lines in all before what comes next, unless that is the first thing."""
        while self.lines and not self.lines[-1]:
            self.lines.pop()
        if self.lines:
            self.lines += [""] * count

    @contextmanager
    def block(self, *header: Code | str) -> Iterator[None]:
        self.line(*header, ":")
        outer, before = self._indent, len(self.lines)
        self._indent += INDENT
        yield
        if len(self.lines) == before:
            self.line("pass")
        self._indent = outer

    def docstring(self, lines: Iterable[str]) -> None:
        width = WIDTH - len(self._indent) - len('""""""')
        first, *rest = [part for line in lines for part in _wrapped(line, width)]
        if not rest and not first.endswith('"'):
            self.lines.append(f'{self._indent}"""{first.strip() or "-"}"""')
            return
        self.lines.append(f'{self._indent}"""{first}')
        self.lines += [self._indent + line if line else "" for line in rest]
        self.lines.append(f'{self._indent}"""')


def _wrapped(text: str, width: int) -> list[str]:
    """An indented line is an entry of a list, and its other lines hang further in."""
    escaped = _inside_docstring(text)
    if len(escaped) <= width:
        return [escaped.rstrip()]
    hanging = INDENT * 2 if text.startswith(" ") else ""
    # Escaping comes last, so that no escape is cut in two. It may make a line longer, so narrower ones are tried.
    for narrower in range(width, 0, -8):
        lines = textwrap.wrap(text, narrower, subsequent_indent=hanging, break_on_hyphens=False) or [""]
        lines = [_inside_docstring(line) for line in lines]
        if max(map(len, lines)) <= width or narrower < 30:
            break
    return lines


def _inside_docstring(text: str) -> str:
    """Escaped as in a string, except for quotes that are too few in a row to end a docstring."""
    if '"' not in text or '""' in text or text.startswith('"'):
        return quoted(text)[1:-1]
    return '"'.join(quoted(part)[1:-1] for part in text.split('"'))
