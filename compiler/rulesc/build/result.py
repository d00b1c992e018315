"""What a build asks of one ruleset, and what it gets back."""

from __future__ import annotations

from typing import NamedTuple

from ..diagnostics import Diagnostic, Span
from ..source.files import Read


class BuildOptions(NamedTuple):
    """`outputs` are among the manifest's OUTPUTS. With none, the rules are only checked."""

    outputs: tuple[str, ...] = ()
    package: str = ""
    # Whether the package is to be imported from memory, where it shares the compiler's runtime.
    is_loaded: bool = False


class RulesetInfo(NamedTuple):
    """`folder` is the same for two rulesets that would write to the same folders."""

    id: str
    version: str | None
    folder: str
    span: Span
    rules: int
    examples: int


class TranslationProgress(NamedTuple):
    ruleset: str
    language: str
    done: int
    total: int


class BuildResult(NamedTuple):
    """`ruleset` is None if it could not be read. `reads` are all that the result depends on."""

    ruleset: RulesetInfo | None
    diagnostics: list[Diagnostic]
    reads: set[Read]
    files: dict[str, bytes]
    translated: tuple[TranslationProgress, ...] = ()

    @property
    def is_sound(self) -> bool:
        return bool(self.files) and all(each.severity != "error" for each in self.diagnostics)
