"""Finds the rows and slots that two layers add at one place, by merging with the list of `extends` reversed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...diagnostics import Report
from ...syntax.numbers import read_range
from ..ruleset import RulesetSource, Tie
from ..yaml.equality import is_untouched
from ..yaml.tree import Entries, Scalar, named
from .apply import apply_layer
from .conflicts import conflict_of_tie
from .merge_bases import combined
from .three_way import SLOT_LISTS


def note_ties(layer: RulesetSource, bases: Sequence[RulesetSource], merged: RulesetSource, report: Report) -> bool:
    """Fills in `merged.ties`. Gives whether each table is the same in any order; analysis sees to its users."""
    if len(bases) < 2:
        return True
    errors = report.errors
    rival = apply_layer(layer, combined(bases[::-1])[0], Report())
    for name, rule in merged.rules.items():
        other = rival.rules[name].body if name in rival.rules else None
        if isinstance(rule.body, Entries) and isinstance(other, Entries) and rule.body is not other:
            for tie in _ties_in(name, rule.body, other):
                tie = _as_inherited(tie, merged)
                merged.ties.append(tie)
                _check_table(tie, rule.body, other, merged, report)
    return report.errors == errors


def _keys_of(body: Entries, part: str) -> list[Scalar]:
    if part in SLOT_LISTS:
        return [named(slot)[0] for slot in body.items(part)]
    return list(body.entries(part).keys.values())


def _ties_in(rule: str, body: Entries, rival: Entries) -> Iterator[Tie]:
    """One for each stretch of a list that the two have in different orders."""
    for part in ("rows", "results", *SLOT_LISTS):
        stretch: list[Scalar] = []
        rivals: set[str] = set()
        for key, other in zip(_keys_of(body, part), _keys_of(rival, part)):
            stretch.append(key)
            rivals.add(other.text)
            if rivals == {each.text for each in stretch}:
                if len(stretch) > 1:
                    yield Tie(rule, part, tuple(stretch))
                stretch, rivals = [], set()


def _as_inherited(tie: Tie, merged: RulesetSource) -> Tie:
    """With each key where it was added, though the layer may have changed that row since."""
    assert merged.base
    body = merged.base.rules[tie.rule].body
    assert isinstance(body, Entries)
    inherited = {key.text: key for key in _keys_of(body, tie.part)}
    return tie._replace(keys=tuple(inherited.get(key.text, key) for key in tie.keys))


def _check_table(tie: Tie, body: Entries, rival: Entries, merged: RulesetSource, report: Report) -> None:
    if tie.part == "columns":
        for key, row in body.entries("rows").pairs():
            if not is_untouched(row, rival.entries("rows").get(key.text)):
                report.add(conflict_of_tie(merged, tie, row.span, "write this row with keys, and not as a list"))
    elif tie.part in ("rows", "results"):
        hint = "restate those results here, with both ends of their ranges" if tie.part == "results" else None
        if user := body.entries("roll").get("weights") or _range_that_follows(tie, body.entries(tie.part)):
            report.add(conflict_of_tie(merged, tie, user.span, hint))


def _range_that_follows(tie: Tie, rows: Entries) -> Scalar | None:
    """An `up to` or an `under` that starts where one of the tied rows ends."""
    pairs = list(rows.pairs())
    start = list(rows.keys).index(tie.keys[0].text)
    for key, row in pairs[start : start + len(tie.keys) + 1]:
        written = (row.scalar("range") if isinstance(row, Entries) else None) or key
        if (covered := read_range(written.text)) and covered.follows:
            return written
    return None
