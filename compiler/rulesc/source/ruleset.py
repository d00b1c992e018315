"""A ruleset as written: its files' trees, gathered by rule."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeAlias

from ..diagnostics import SourceFile
from .tree import Entries, Node, Scalar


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


@dataclass
class RulesetSource:
    path: Path
    manifest: Entries
    # Each chapter's file, in page order. The manifest's own rules are the chapter "".
    chapters: dict[ChapterKey, Entries] = field(default_factory=dict)
    terms: dict[str, Written] = field(default_factory=dict)
    rules: dict[str, Written] = field(default_factory=dict)
    changes: dict[str, Written] = field(default_factory=dict)
    files: list[SourceFile] = field(default_factory=list)
    # Names whose definitions could not be read. Faults that only follow from that are not reported.
    broken: set[str] = field(default_factory=set)
    base: RulesetSource | None = None

    @property
    def id(self) -> str:
        return self.manifest.text("id")

    def inherits(self, node: Node) -> bool:
        return node.file not in self.files
