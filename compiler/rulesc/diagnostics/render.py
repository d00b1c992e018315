"""Diagnostics for a terminal, a program, and a pull request."""

import os
import re
from pathlib import Path
from typing import Any

from .record import Diagnostic, Span

_WIDEST_LINE = 160
# Control and direction characters, with which a stranger's file could command the terminal.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text)


def _excerpt(span: Span, label: str | None, gutter: int) -> list[str]:
    """The line of `span` with carets under it. `gutter` is the room for a line number."""
    number, column = span.position
    pad = " " * gutter
    if not span.file.text:
        lines = [f"{pad}--> {span.file.path}"]
        if label:
            lines.append(f"{pad} = {label}")
        return lines
    line, start = _shortened(span.file.lines[number - 1].replace("\t", " "), column - 1)
    carets = " " * start + "^" * max(1, min(span.end - span.start, len(line) - start))
    lines = [f"{pad}--> {span.file.path}:{number}:{column}", f"{pad} |", f"{number:>{gutter}} | {line}".rstrip()]
    if label and len(carets) + len(label) > _WIDEST_LINE - 40:
        return [*lines, f"{pad} | {carets}", f"{pad} = {label}"]
    return [*lines, f"{pad} | {carets} {label or ''}".rstrip()]


def _shortened(line: str, index: int) -> tuple[str, int]:
    """The part of a long line around `index`, and where that character is in it."""
    if len(line) <= _WIDEST_LINE:
        return line, index
    start = max(0, index - _WIDEST_LINE // 2)
    end = start + _WIDEST_LINE
    before = "..." if start > 0 else ""
    after = "..." if end < len(line) else ""
    return before + line[start:end] + after, len(before) + index - start


def as_text(diagnostic: Diagnostic) -> str:
    spans = [diagnostic.span, *(note.span for note in diagnostic.related)]
    gutter = max(2, *(len(str(span.position[0])) for span in spans))
    lines = [f"{diagnostic.severity}[{diagnostic.code}]: {diagnostic.message}"]
    lines += _excerpt(diagnostic.span, diagnostic.hint, gutter)
    for note in diagnostic.related:
        lines += _excerpt(note.span, note.message, gutter)
    return printable("\n".join(lines))


def _place(span: Span) -> dict[str, Any]:
    line, column = span.position
    return {"file": span.file.path, "line": line, "column": column}


def as_json(diagnostic: Diagnostic) -> dict[str, Any]:
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "message": diagnostic.message,
        **_place(diagnostic.span),
        "hint": diagnostic.hint,
        "related": [{"message": note.message, **_place(note.span)} for note in diagnostic.related],
    }


def _from_repository(shown: str) -> str:
    """GitHub finds a file only by its path from the root of the repository."""
    path = Path(os.path.abspath(shown))
    workspace = Path(os.environ.get("GITHUB_WORKSPACE", ""))
    root = next((folder for folder in path.parents if folder == workspace or (folder / ".git").exists()), None)
    return path.relative_to(root).as_posix() if root else shown


def as_github(diagnostic: Diagnostic) -> str:
    def escaped(text: str) -> str:
        return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))

    line, column = diagnostic.span.position
    file = escaped(_from_repository(diagnostic.span.file.path)).replace(":", "%3A").replace(",", "%2C")
    notes = [
        f"{note.message}: {_from_repository(note.span.file.path)}:{note.span.position[0]}"
        for note in diagnostic.related
    ]
    body = escaped("\n".join(filter(None, [diagnostic.message, diagnostic.hint, *notes])))
    return f"::{diagnostic.severity} file={file},line={line},col={column},title={diagnostic.code}::{body}"
