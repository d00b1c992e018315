"""The odds, grids and examples that a change has moved."""

from __future__ import annotations

from ...diff.difference import Difference, MovedExample, MovedOdds
from ...model.types import BOOL
from ...model.values import matches
from ...wording.voice import Voice
from ...wording.words import Words, bracketed, capitalised, words
from ..blocks import NOTHING, tabular
from ..document import Listing, PageBlock, Paragraph, Section
from ..sections.grids import ResultWriter
from ..stories.secrets import hidden_dice


def moved_sections(difference: Difference, old_voice: Voice, voice: Voice) -> list[PageBlock]:
    moved_rules = {moved.rule for moved in difference.odds}
    moved_rules.update(moved.rule for moved in difference.grids)
    moved_rules.update(moved.rule for moved in difference.examples)
    odds: list[PageBlock] = []
    examples: list[PageBlock] = []
    for name, rule in difference.new.rules.items():
        if name not in moved_rules:
            continue
        before = ResultWriter(old_voice, difference.old.functions[name])
        now = ResultWriter(voice, difference.new.functions[name])
        title = words(voice.text(rule.header.name))
        if blocks := _odds_and_grids(difference, name, voice, before, now):
            odds.append(Section(title, blocks, name))
        is_open = not any(hidden_dice(game, game.functions[name]) for game in (difference.old, difference.new))
        if rows := [_example_row(moved, before, now, is_open) for moved in difference.examples if moved.rule == name]:
            header = [voice.say("changes.case"), voice.say("changes.before"), voice.say("changes.now")]
            examples.append(Section(title, [tabular(header, rows)], name))
    sections: list[PageBlock] = []
    if odds:
        sections.append(Section(voice.say("changes.odds"), odds))
    if examples:
        sections.append(Section(voice.say("changes.examples"), examples))
    return sections


def _odds_and_grids(
    difference: Difference, rule: str, voice: Voice, before: ResultWriter, now: ResultWriter
) -> list[PageBlock]:
    lines = [_odds_line(moved, voice, before, now) for moved in difference.odds if moved.rule == rule]
    blocks: list[PageBlock] = []
    if any(lines):
        blocks.append(Listing([[Paragraph(line)] for line in lines if line]))
    for moved in difference.grids:
        if moved.rule == rule:
            blocks += now.grid(moved.new, moved.old)
    return blocks


def _odds_line(moved: MovedOdds, voice: Voice, before: ResultWriter, now: ResultWriter) -> Words:
    """Nothing, if the move is too small to show in rounded figures."""
    subject = now.subject(moved.measure)
    if moved.measure.type == BOOL:
        was, is_now = now.chance(moved.old), now.chance(moved.new)
    else:
        subject = voice.say("grid.mean", subject)
        was, is_now = now.mean(moved.old, moved.measure), now.mean(moved.new, moved.measure)
    if was == is_now:
        return []
    line = voice.say("expression.named", subject, voice.say("changes.moved", was, is_now))
    given = before.situation(moved.example, with_dice=False) if moved.example else []
    return words(capitalised(line), bracketed(given))


def _example_row(moved: MovedExample, before: ResultWriter, now: ResultWriter, with_dice: bool) -> list[Words]:
    differing = [
        expected
        for expected in moved.example.expect
        if moved.new.refusal or not matches(moved.old.part(expected.output), moved.new.part(expected.output))
    ]
    return [
        before.situation(moved.example, with_dice=with_dice) or words(NOTHING),
        before.outcome(moved.old, differing),
        now.outcome(moved.new, differing),
    ]
