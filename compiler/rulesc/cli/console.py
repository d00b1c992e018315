"""Writing to a terminal, whatever it can show."""

from __future__ import annotations

import codecs
import io
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from ..build.write import write_file
from ..diagnostics import Diagnostic, Report
from ..diagnostics.render import as_text, printable

if TYPE_CHECKING:
    from ..book.document import PageBlock

# What a shell reports for a program that Ctrl-C has ended.
INTERRUPTED = 130
_MOST_SHOWN = 100
_PIPED_WIDTH = 120
_PLAINER = {
    "−": "-",
    "–": "-",
    "—": "-",
    "×": "x",
    "÷": "/",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "→": "->",
    "…": "...",
    "·": "|",
    "≈": "~",
    "↓": "v",
    "█": "#",
    "†": "+",
    "‡": "++",
    "«": '"',
    "»": '"',
    "“": '"',
    "”": '"',
    "’": "'",
    "•": "-",
    "─": "-",
    "\u00a0": " ",
    **dict.fromkeys("▏▎▍▌▋▊▉", ""),
}


def _plainer(problem: UnicodeError) -> tuple[str, int]:
    assert isinstance(problem, UnicodeEncodeError)
    characters = problem.object[problem.start : problem.end]
    signs = [_PLAINER.get(sign, sign.encode("ascii", "backslashreplace").decode()) for sign in characters]
    return "".join(signs), problem.end


def prepare_streams() -> None:
    """A console that lacks a sign gets a plainer one, or its escape, and never an exception.

    A pipe or a file has no code page of its own, so it gets UTF-8, unless plain ASCII has been asked for.
    """
    codecs.register_error("rulesc", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            keeps_its_own = stream.isatty() or codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding=stream.encoding if keeps_its_own else "utf-8", errors="rulesc")


def out(text: str = "") -> None:
    sys.stdout.write(printable(text) + "\n")


def note(text: str) -> None:
    sys.stderr.write(printable(text) + "\n")


def out_json(value: object) -> None:
    is_unicode = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    text = json.dumps(value, ensure_ascii=not is_unicode)
    if printable(text) != text:
        text = json.dumps(value)  # escapes the characters that could command a terminal
    sys.stdout.write(text + "\n")


def out_blocks(blocks: Sequence[PageBlock]) -> None:
    from rich.console import Console

    from ..book.render.terminal import for_terminal

    console = Console(width=None if sys.stdout.isatty() else _PIPED_WIDTH, markup=False, emoji=False, highlight=False)
    with console.capture() as captured:
        console.print(for_terminal(blocks))
    sys.stdout.write("".join(f"{line.rstrip()}\n" for line in captured.get().splitlines()))


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def show_diagnostics(diagnostics: list[Diagnostic]) -> None:
    errors_first = sorted(diagnostics, key=lambda found: found.severity != "error")
    for diagnostic in errors_first[:_MOST_SHOWN]:
        heading, _, rest = as_text(diagnostic).partition("\n")
        if sys.stderr.isatty():
            heading = click.style(heading, fg="red" if diagnostic.severity == "error" else "yellow", bold=True)
        sys.stderr.write(f"{heading}\n{rest}\n\n")
    if len(diagnostics) > _MOST_SHOWN:
        note(f"... and {len(diagnostics) - _MOST_SHOWN:,} more; `rulesc check --format json` lists them all.")


def count_faults(diagnostics: list[Diagnostic]) -> str:
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    parts = [(errors, "error"), (len(diagnostics) - errors, "warning")]
    return " and ".join(counted(count, noun) for count, noun in parts if count)


def fail(message: str, *details: str) -> NoReturn:
    note("\n".join([f"error: {message}", *details]))
    sys.exit(1)


def stop_on_errors(report: Report, *details: str) -> None:
    if report.errors:
        show_diagnostics([diagnostic for diagnostic in report.diagnostics if diagnostic.severity == "error"])
        for line in details:
            note(line)
        sys.exit(1)


def save(path: Path, data: bytes) -> None:
    try:
        write_file(path, data)
    except OSError as problem:
        fail(f"cannot write {path.as_posix()}: {problem.strerror or problem}")
