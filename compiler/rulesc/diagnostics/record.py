"""The one record that every stage reports with."""

from __future__ import annotations

from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple


class SourceFile:
    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.lines[:-1])]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both counted from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1


class Span(NamedTuple):
    file: SourceFile
    start: int = 0
    end: int = 0

    @property
    def position(self) -> tuple[int, int]:
        return self.file.position(self.start)

    @property
    def text(self) -> str:
        return self.file.text[self.start : self.end]


class Note(NamedTuple):
    message: str
    span: Span


class Diagnostic(NamedTuple):
    severity: Literal["error", "warning"]
    code: str
    message: str
    span: Span
    hint: str | None = None
    related: tuple[Note, ...] = ()


def error(code: str, message: str, span: Span, hint: str | None = None, *related: Note) -> Diagnostic:
    return Diagnostic("error", code, message, span, hint, related)


class Fault(Exception):
    """Abandons the part being read. With no diagnostic, it only follows from a fault that is already reported."""

    def __init__(self, diagnostic: Diagnostic | None = None) -> None:
        super().__init__(diagnostic.message if diagnostic else None)
        self.diagnostic = diagnostic

    @classmethod
    def at(cls, code: str, message: str, span: Span, hint: str | None = None, *related: Note) -> Fault:
        return cls(error(code, message, span, hint, *related))


class Report:
    """Collects diagnostics, each one once."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str, int, str], Diagnostic] = {}
        self.errors = 0

    def add(self, diagnostic: Diagnostic | None) -> None:
        if diagnostic is not None:
            key = (diagnostic.code, diagnostic.span.file.path, diagnostic.span.start, diagnostic.message)
            self._found.setdefault(key, diagnostic)
            if diagnostic.severity == "error":
                self.errors += 1

    def error(self, code: str, message: str, span: Span, hint: str | None = None, *related: Note) -> None:
        self.add(error(code, message, span, hint, *related))

    def warn(self, code: str, message: str, span: Span, hint: str | None = None, *related: Note) -> None:
        self.add(Diagnostic("warning", code, message, span, hint, related))

    def extend(self, other: Report) -> None:
        for diagnostic in other._found.values():
            self.add(diagnostic)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """In the order of the files."""
        return sorted(self._found.values(), key=lambda found: (found.span.file.path, found.span.start))
