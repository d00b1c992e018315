"""The warning `stale-sentence`."""

from __future__ import annotations

from collections.abc import Iterator

from ..diagnostics import Note, Report, Span, listing
from ..model.rules import Function, Ruleset
from ..model.steps import all_steps
from .digests import helpers_of
from .figures import unused_figures
from .lock import Lock
from .passages import Passage, passages_of
from .stale import Verdicts
from .status import PassageStatus, is_inherited, review

_CODE = "stale-sentence"
_REVIEW = "read it with `rulesc review`, mend the wording if need be, then add `--accept`"


def check_sentences(ruleset: Ruleset, lock: Lock | None, report: Report) -> Verdicts:
    """Of one layer. What it inherits unchanged is checked with the layer that wrote it."""
    warned = check_figures(ruleset, report)
    if lock is None and not ruleset.bases:
        return {}
    standings, gone = review(ruleset, lock.entries if lock else ())
    verdicts = {
        (each.passage.rule, each.passage.written_at): _is_stale(ruleset, each)
        for each in standings
        if each.passage.kind == "say"
    }
    if lock and lock.damage:
        report.add(lock.damage)
        return verdicts
    for standing in standings:
        passage = standing.passage
        if standing.state == "accepted" or (passage.rule, passage.written_at) in warned:
            continue
        if passage.kind != "dropped" and passage.say and is_inherited(ruleset, passage):
            message = f"this changes what an inherited sentence of `{passage.rule}` stands for"
            hint = "restate its `say`, or if that still holds, accept it with `rulesc review --accept`"
            _warn(ruleset, passage, message, hint, report)
        elif lock:
            _warn(ruleset, passage, _what_happened(standing), _REVIEW, report)
    for entry in gone:
        message = f"`{entry.rule}` has lost the hidden step `{entry.name}` since it was reviewed"
        report.warn(_CODE, message, _own_or_manifest(ruleset, [ruleset.rules[entry.rule].header.span]), _REVIEW)
    return verdicts


def _is_stale(ruleset: Ruleset, standing: PassageStatus) -> bool:
    """A sentence that is only new was written for the logic that it has."""
    return standing.state == "changed" or (standing.state == "new" and is_inherited(ruleset, standing.passage))


def check_figures(ruleset: Ruleset, report: Report) -> set[tuple[str, Span]]:
    """Warns of sentences that show what their steps never use, which no lock excuses. Gives their rules and places."""
    warned = set()
    inherited = [(base, {(each.rule, each.written_at): each for each in passages_of(base)}) for base in ruleset.bases]
    for passage in passages_of(ruleset):
        unused = unused_figures(ruleset, passage)
        for base, passages in inherited:
            if unused and (before := passages.get((passage.rule, passage.written_at))):
                already = unused_figures(base, before)
                unused = [figure for figure in unused if figure not in already]
        if unused:
            message = f"a sentence of `{passage.rule}` shows {listing(map(str, unused))}, which its steps never use"
            _warn(ruleset, passage, message, "make the sentence and the steps agree", report)
            warned.add((passage.rule, passage.written_at))
    return warned


def _what_happened(standing: PassageStatus) -> str:
    passage = standing.passage
    if passage.kind == "dropped":
        return f"this drops the hidden step `{passage.name}` of `{passage.rule}`, and has not been reviewed"
    what = "sentence" if passage.kind == "say" else "hidden step"
    if standing.state == "new":
        return f"a {what} of `{passage.rule}` has not been reviewed"
    if passage.kind == "say":
        return f"what a sentence of `{passage.rule}` stands for has changed since it was reviewed"
    return f"a hidden step of `{passage.rule}` has changed or moved since it was reviewed"


def _warn(ruleset: Ruleset, passage: Passage, message: str, hint: str, report: Report) -> None:
    span = _own_or_manifest(ruleset, list(_places(ruleset, passage)))
    notes = []
    words = passage.written_at
    if words.file is not span.file or words.position[0] != span.position[0]:
        notes.append(Note("the sentence is here" if passage.say else "the hidden step is here", words))
    report.warn(_CODE, message, span, hint, *notes)


def _own_or_manifest(ruleset: Ruleset, spans: list[Span | None]) -> Span:
    """A warning stands in the layer's own files, which its editor can change, and whose format decides its weight."""
    return next((span for span in spans if span and span.file in ruleset.files), ruleset.span)


def _places(ruleset: Ruleset, passage: Passage) -> Iterator[Span | None]:
    """Where a change to the passage may have been written, the likeliest first."""
    yield passage.span
    if passage.kind != "dropped":
        if passage.step:
            yield from (step.about.span for step in all_steps([passage.step]))
        for helper in helpers_of(ruleset, passage):
            if isinstance(helper, Function) and helper.value:
                yield helper.value.span
            yield ruleset.rules[helper.rule if isinstance(helper, Function) else helper.id].header.span
    yield ruleset.rules[passage.rule].header.span
