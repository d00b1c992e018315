"""Prose that waits to be read. It may name the very rule that it stands in, so it is read after all the rules."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from ..model.prose import Prose
from ..source.yaml.tree import Node
from .expressions.scope import Scope

IfOutdated: TypeAlias = Literal["error", "warning", "nothing"]


class WaitingProse(NamedTuple):
    prose: Prose
    written: Node
    scope: Scope | None
    # An earlier layer's reason or credits may name what a later one has removed. That is then printed as typed.
    if_outdated: IfOutdated = "error"


class ProseQueue:
    def __init__(self) -> None:
        self.waiting: list[WaitingProse] = []
        # A term's text is used by every slot that starts from the term, and need be read only once.
        self._without_scope: dict[Node, Prose] = {}

    def add(self, written: Node | None, scope: Scope | None = None, if_outdated: IfOutdated = "error") -> Prose | None:
        """Empty prose, which `ProseReader` fills in later. `scope` has the variables that it may name."""
        if written is None:
            return None
        if scope is None and written in self._without_scope:
            return self._without_scope[written]
        prose = Prose()
        prose.span = written.span
        if scope is None:
            self._without_scope[written] = prose
        self.waiting.append(WaitingProse(prose, written, scope, if_outdated))
        return prose

    def extend(self, other: ProseQueue) -> None:
        self.waiting += other.waiting
