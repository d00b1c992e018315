"""A ruleset as written: its files' trees, gathered by rule."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeAlias

from ..diagnostics import SourceFile, Span
from .yaml.tree import Entries, Node, Scalar


class InheritedManifest(NamedTuple):
    """The chapter that holds the rules written in a base's manifest."""

    ruleset: str


# Any other chapter is known by its file's stem.
ChapterKey: TypeAlias = str | InheritedManifest


class Written(NamedTuple):
    """One rule, term or change."""

    key: Scalar
    body: Node
    chapter: ChapterKey


class Tie(NamedTuple):
    """The rows, results or slots of one rule whose order only that of `extends` decides. `part` is as "rows"."""

    rule: str
    part: str
    keys: tuple[Scalar, ...]


# What is translated: the wording at a place, or else a key such as `id run_up` or `phrase step.stop`.
Original: TypeAlias = Span | str
# By the original and the language. The trees themselves never hold these, so a translation is no change of rule.
Translations: TypeAlias = dict[tuple[Original, str], Node]


@dataclass(eq=False)
class RulesetSource:
    """As it is loaded, one layer alone. Once merged, all the rules that are in force, with `bases` merged too."""

    path: Path
    # Where its locks, translations and pictures are: `path` itself, or the folder of its one file.
    folder: Path
    manifest: Entries
    # Each chapter's file, in page order. The manifest's own rules are the chapter "".
    chapters: dict[ChapterKey, Entries] = field(default_factory=dict)
    terms: dict[str, Written] = field(default_factory=dict)
    rules: dict[str, Written] = field(default_factory=dict)
    changes: dict[str, Written] = field(default_factory=dict)
    files: list[SourceFile] = field(default_factory=list)
    # Names whose definitions could not be read. Faults that only follow from that are not reported.
    broken: set[str] = field(default_factory=set)
    translations: Translations = field(default_factory=dict)
    # The rulesets that it names under `extends`, and all that it inherits from them, as one.
    bases: list[RulesetSource] = field(default_factory=list)
    base: RulesetSource | None = None
    # Those that come of its own `extends`.
    ties: list[Tie] = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.manifest.text("id")

    @property
    def languages(self) -> list[str]:
        return [item.text for item in self.manifest.items("languages") if isinstance(item, Scalar)] or ["en"]

    @property
    def is_supplement(self) -> bool:
        return self.manifest.flag("supplement")

    @cached_property
    def layers(self) -> list[RulesetSource]:
        """All that it extends, each once and in the order in which they are applied, and then itself."""
        return [*dict.fromkeys(layer for base in self.bases for layer in base.layers), self]

    @property
    def added(self) -> list[str]:
        """The ids of the rules that this layer adds."""
        return [name for name in self.rules if self.base is None or name not in self.base.rules]

    def writer_of(self, file: SourceFile) -> RulesetSource:
        """The layer that a file belongs to."""
        return next((layer for layer in self.layers if file in layer.files), self)

    def inherits(self, node: Node | Span) -> bool:
        return node.file not in self.files
