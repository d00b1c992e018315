"""What a build asks of one ruleset, and what that comes to."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from ..diagnostics import Diagnostic, Span


class Order(NamedTuple):
    """`outputs` are among the manifest's OUTPUTS. With none, the rules are only checked."""

    outputs: tuple[str, ...] = ()
    package: str = ""


class Identity(NamedTuple):
    """`folder` is the same for two rulesets that would write to the same folders."""

    id: str
    version: str | None
    folder: str
    span: Span
    rules: int
    examples: int


class Translated(NamedTuple):
    ruleset: str
    language: str
    done: int
    total: int


class Made(NamedTuple):
    """`watched` holds the paths that were read or looked for, and `in_format_1` the files in that format."""

    rulesets: list[Identity]
    diagnostics: list[Diagnostic]
    watched: list[Path]
    in_format_1: list[str]
    files: dict[str, str | bytes]
    translated: tuple[Translated, ...] = ()
