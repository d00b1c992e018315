"""What a build asks of one ruleset, and what that comes to."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from ..diagnostics import Diagnostic, Span
from ..source.observing import Observed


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
    """`ruleset` is None if it could not be read. `in_format_1` names the files in that format.

    `watched` holds the paths that were read or looked for, and `observed` the state of all that it rests on.
    """

    ruleset: Identity | None
    diagnostics: list[Diagnostic]
    watched: list[Path]
    observed: Observed
    in_format_1: list[str]
    files: dict[str, bytes]
    translated: tuple[Translated, ...] = ()

    @property
    def is_sound(self) -> bool:
        return bool(self.files) and all(each.severity != "error" for each in self.diagnostics)
