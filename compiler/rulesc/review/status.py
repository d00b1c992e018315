"""Which passages a layer answers for, and how each of them stands against its lock."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from ..diagnostics import Span
from ..model.rules import Function, Ruleset
from .digests import digest, logic_digest
from .lock import LockEntry
from .passages import Passage, passages_of

State = Literal["accepted", "changed", "new"]


class PassageStatus(NamedTuple):
    """`entry` is the line that accepting the passage would write."""

    passage: Passage
    entry: LockEntry
    state: State


class Review(NamedTuple):
    """`gone` holds the accepted hidden steps that their rules no longer have."""

    standings: list[PassageStatus]
    gone: list[LockEntry]


def is_inherited(ruleset: Ruleset, passage: Passage) -> bool:
    return passage.written_at.file not in ruleset.files


def answered_for(ruleset: Ruleset) -> list[Passage]:
    """A layer's own passages, and the inherited ones whose logic it changes. The rest are the base's affair."""
    passages = passages_of(ruleset)
    if not ruleset.bases:
        return passages
    by_base = [(base, passage) for base in ruleset.bases for passage in passages_of(base)]
    as_inherited = {(*_identity(passage), logic_digest(base, passage)) for base, passage in by_base}
    # Where one of several bases has dropped a step, that base has answered for it.
    inherited = {_identity(passage): passage for _, passage in by_base if passage.rule in ruleset.changes}.values()
    found = [
        passage
        for passage in passages
        if not is_inherited(ruleset, passage)
        or (*_identity(passage), logic_digest(ruleset, passage)) not in as_inherited
    ]
    kept = {_identity(passage) for passage in passages}
    restated = {(passage.rule, passage.name) for passage in found}
    for passage in inherited:
        is_lost = _identity(passage) not in kept and (passage.rule, passage.name) not in restated
        # Where a layer gives all the steps anew, they are its own, and nothing is left to rest on the lost one.
        if passage.kind == "hidden" and is_lost and _keeps_steps(ruleset, passage.rule):
            found.append(passage._replace(kind="dropped"))
    return found


def _identity(passage: Passage) -> tuple[str, Span]:
    return passage.rule, passage.written_at


def _keeps_steps(ruleset: Ruleset, name: str) -> bool:
    rule = ruleset.rules.get(name)
    steps = rule.steps if isinstance(rule, Function) else ()
    return any(step.about.span and step.about.span.file not in ruleset.files for step in steps)


def ruleset_of(ruleset: Ruleset, passage: Passage) -> Ruleset:
    """The layer in which the passage's names mean what they should."""
    if passage.kind != "dropped":
        return ruleset
    return next(base for base in ruleset.bases if _identity(passage) in map(_identity, passages_of(base)))


def review(ruleset: Ruleset, accepted: Sequence[LockEntry]) -> Review:
    passages = answered_for(ruleset)
    entries = [LockEntry(each.rule, each.kind, digest(ruleset_of(ruleset, each), each), each.name) for each in passages]
    groups: dict[tuple[str, str], tuple[list[LockEntry], list[int]]] = {}
    for entry in accepted:
        groups.setdefault((entry.rule, entry.kind), ([], []))[0].append(entry)
    for index, entry in enumerate(entries):
        groups.setdefault((entry.rule, entry.kind), ([], []))[1].append(index)
    states: dict[int, State] = {}
    gone: list[LockEntry] = []
    for (rule, kind), (before, indices) in groups.items():
        found, left_over = _matched(before, [entries[index] for index in indices], is_hidden=kind == "hidden")
        states.update(zip(indices, found))
        # A sentence that is deleted leaves the compiler's own wording, and a rule that is deleted leaves nothing.
        if kind == "hidden" and rule in ruleset.rules:
            gone += left_over
    return Review([PassageStatus(passages[index], entry, states[index]) for index, entry in enumerate(entries)], gone)


def _matched(before: list[LockEntry], now: list[LockEntry], is_hidden: bool) -> tuple[list[State], list[LockEntry]]:
    """The state of each entry of `now`, and those of `before` that none of them accounts for."""
    states: list[State] = ["new"] * len(now)
    unmatched = dict(enumerate(before))

    def pair(old: int | None, new: int, state: State) -> None:
        if old is not None and states[new] == "new":
            states[new] = state
            del unmatched[old]

    def pair_by(field: str, state: State) -> None:
        for new, entry in enumerate(now):
            alike = (old for old, other in unmatched.items() if getattr(other, field) == getattr(entry, field))
            pair(next(alike, None), new, state)

    if is_hidden:
        was, is_now = [entry.digest for entry in before], [entry.digest for entry in now]
        for old, new, size in SequenceMatcher(None, was, is_now, autojunk=False).get_matching_blocks():
            for offset in range(size):
                pair(old + offset, new + offset, "accepted")
        pair_by("digest", "changed")
        pair_by("name", "changed")
        return states, list(unmatched.values())
    # Logic that is now under another of the lock's names, or in another place among those of one name, may have
    # left its sentence behind.
    for name in dict.fromkeys(entry.name for entry in now):
        for old, new in zip(_also_in(before, now, name), _also_in(now, before, name)):
            pair(old, new, "accepted" if before[old] == now[new] else "changed")
    pair_by("name", "changed")
    pair_by("digest", "accepted")
    # A sentence whose logic and name have both changed cannot be told from a new one, if an old one is missing.
    for new in range(len(now)):
        pair(next(iter(unmatched), None), new, "changed")
    return states, list(unmatched.values())


def _also_in(entries: list[LockEntry], others: list[LockEntry], name: str) -> Iterator[int]:
    """The places of the entries of that name which `others` has too."""
    left = Counter(others)
    for place, entry in enumerate(entries):
        if entry.name == name and left[entry]:
            left[entry] -= 1
            yield place
