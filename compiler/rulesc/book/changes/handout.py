"""The house-rules handout, and the fuller account that `diff` prints."""

from __future__ import annotations

from collections.abc import Sequence

from ...diff.difference import Detail, Difference, RuleChange, is_layer_on, reasons
from ...model.prose import Prose
from ...model.rules import Function, Rule
from ...model.uses import users_of
from ...model.visibility import uses_hidden
from ...wording.voice import Voice
from ...wording.words import AnyWords, Piece, Words, marked, separated, words
from ..blocks import NOTHING, aside, led_by, tabular
from ..document import Aside, PageBlock, Paragraph, Section
from ..sections.notes import dependents, note_link
from ..sections.rules import RuleWriter
from .details import DetailWriter, as_line, whole_rule
from .moved_results import moved_sections
from .steps import changed_blocks, steps_behind_wording, worded_steps

# These are too long for a cell of the table of changes, as prose is.
_LONG_PARTS = ("example", "grid")
_STEPS = ("steps", "step", "instruction")


def change_blocks(difference: Difference, language: str) -> list[PageBlock]:
    """The handout, of what `diff.visible.for_players` has left. Steps are in the editor's own words."""
    return _ChangeWriter(difference, language, is_handout=True).blocks()


def diff_blocks(difference: Difference, language: str) -> list[PageBlock]:
    """Every difference, with what the steps compute set apart from how they are worded."""
    blocks = _ChangeWriter(difference, language, is_handout=False).blocks()
    return blocks or [Paragraph(Voice(difference.new, language).say("changes.none"))]


class _ChangeWriter:
    def __init__(self, difference: Difference, language: str, is_handout: bool) -> None:
        self._difference = difference
        self._is_handout = is_handout
        self._details = DetailWriter(difference, language)
        self._old, self._new = self._details.old, self._details.new
        self._voice = self._new.voice
        self._say = self._voice.say
        self._users = users_of(difference.new.rules.values())
        changed = (name for change in difference.changes for name in (change.rule, *change.through))
        layers = {reason.layer for name in changed for reason in reasons(difference, name)}
        self._names_authors = bool(layers - {difference.new.id})
        # The hidden rules whose reasons have been given.
        self._explained: set[str] = set()

    def blocks(self) -> list[PageBlock]:
        difference = self._difference
        blocks: list[PageBlock] = []
        if difference.settings:
            blocks.append(Section(self._say("changes.general"), self._listed("", difference.settings)))
        for change in difference.changes:
            if body := self._change(change):
                rule = difference.new.rules.get(change.rule) or difference.old.rules[change.rule]
                title = [Piece(self._voice.text(rule.header.name), link=change.rule)]
                place = note_link("change", change.rule)
                blocks.append(Section(title, body, change.rule, role="change", places=[place]))
        blocks += moved_sections(difference, self._old.voice, self._voice)
        titles = self._old.voice.text(difference.old.title), self._voice.text(difference.new.title)
        return [Paragraph(self._say("changes.intro", *titles)), *blocks] if blocks else []

    def _change(self, change: RuleChange) -> list[PageBlock]:
        rules = self._difference.new.rules
        old = None if change.kind == "added" else self._difference.old.rules.get(change.rule)
        new = rules.get(change.rule)
        whys = reasons(self._difference, change.rule)
        shown = self._shown_through(change, old, new) if old and new else []
        if shown:
            hidden = [name for name in change.through if rules[name].header.hidden and name not in self._explained]
            whys += [reason for name in hidden for reason in reasons(self._difference, name) if reason.why]
            self._explained.update(hidden)
        # A layer's reason is for how it differs from its base. Against any other ruleset, it is compared as wording.
        if old and new and not is_layer_on(self._difference.new, self._difference.old):
            whys = []
        differences = [*shown, *self._differences(change.details, old, new)] if old and new else []
        if old and new and not differences and self._is_handout:
            whys = []  # the reason for a hidden change would give it away
        blocks: list[PageBlock] = []
        for reason in whys:
            lead = self._say("changes.by", self._voice.text(reason.author)) if self._names_authors else []
            if reason.why:
                blocks.append(aside("house", lead or self._say("changes.why"), self._new.prose(reason.why)))
            elif lead:
                blocks.append(Aside("house", [Paragraph(marked(lead, "strong"))]))
        if old and new:
            if not differences and reasons(self._difference, change.rule):
                differences = [Paragraph(self._say("changes.unprinted"))]
            blocks += differences
        elif new:
            body = [*self._new.prose(new.header.text), *whole_rule(self._new, new)]
            blocks += led_by(self._say("changes.added"), body)
        elif old:
            body = [*self._old.prose(old.header.text), *whole_rule(self._old, old)]
            blocks += led_by(words(self._say("changes.removed"), " ", self._say("changes.before"), ":"), body)
        if reached := [name for name in change.reaches if not rules[name].header.hidden]:
            links = separated(map(self._voice.link, reached), ", ")
            if self._is_handout:
                links = dependents(self._voice, change.rule, reached, self._users)
            blocks.append(Paragraph(self._say("changes.reaches", links), "small"))
        return blocks

    def _differences(self, details: Sequence[Detail], old: Rule, new: Rule) -> list[PageBlock]:
        if not self._is_handout:
            return self._listed(new.id, details)
        steps: list[PageBlock] = []
        if (
            isinstance(old, Function)
            and isinstance(new, Function)
            and any(item.part in ("steps", "instruction") for item in details)
        ):
            steps = self._printed_steps(old, new)
            details = [detail for detail in details if detail.part not in _STEPS]
        elif any(item.part == "value" for item in details) and (
            self._covers(self._old, old) or self._covers(self._new, new)
        ):
            steps = self._pair(*changed_blocks(whole_rule(self._old, old), whole_rule(self._new, new)))
            details = [detail for detail in details if detail.part != "value" and detail.key != "say"]
        return [*steps, *self._listed(new.id, details)]

    def _covers(self, writer: RuleWriter, formula: Rule) -> bool:
        """Whether its `say` stands in front of something hidden."""
        assert isinstance(formula, Function)
        return bool(formula.say) and uses_hidden(writer.voice.ruleset, formula.expressions())

    def _shown_through(self, change: RuleChange, old: Rule, new: Rule) -> list[PageBlock]:
        """What reads differently on a rule's page because something hidden has changed."""
        if not change.through:
            return []
        before, now = [], []
        if not any(detail.key == "text" for detail in change.details):
            before, now = self._old.prose(old.header.text), self._new.prose(new.header.text)
        if not any(detail.is_logic for detail in change.details):
            before, now = [*before, *whole_rule(self._old, old)], [*now, *whole_rule(self._new, new)]
        return self._pair(*changed_blocks(before, now))

    def _printed_steps(self, old: Function, new: Function) -> list[PageBlock]:
        worded = worded_steps(self._old.voice, old, self._voice, new)
        behind_wording = steps_behind_wording(self._old.voice, old, self._voice, new)
        return [*self._pair(*worded), *self._pair(*behind_wording)]

    def _listed(self, rule: str, details: Sequence[Detail]) -> list[PageBlock]:
        """What the rule computes, its new inputs and outputs, a table of the short changes, and then the long ones."""
        logic: list[PageBlock] = []
        inputs: list[Words] = []
        outputs: list[str] = []
        rows: list[list[AnyWords]] = []
        long_changes: list[PageBlock] = []
        for detail in details:
            if detail.action == "added" and detail.part == "input" and not detail.column:
                inputs.append(self._new.input(detail.new))
                continue
            if detail.action == "added" and detail.part == "output":
                outputs.append(self._voice.label(detail.new))
                continue
            what, before, now = self._details.describe(rule, detail)
            if not what:
                logic += self._pair(before, now)
            elif detail.part in _LONG_PARTS or isinstance(detail.old, Prose) or isinstance(detail.new, Prose):
                long_changes += self._long_change(what, before, now)
            else:
                rows.append([what, as_line(before) or NOTHING, as_line(now) or NOTHING])
        blocks = [
            *logic,
            *self._new.listed("changes.new_inputs", inputs),
            *self._new.listed("changes.new_outputs", outputs),
        ]
        if rows:
            header = [self._say("changes.what"), self._say("changes.before"), self._say("changes.now")]
            blocks.append(tabular(header, rows))
        return [*blocks, *long_changes]

    def _long_change(self, what: Words, before: list[PageBlock], now: list[PageBlock]) -> list[PageBlock]:
        if before and now:
            return [Paragraph(marked(what, "emphasis")), *self._pair(before, now)]
        return led_by(marked(words(what, "."), "emphasis"), self._pair(before, now), mark="")

    def _pair(self, before: Sequence[PageBlock], now: Sequence[PageBlock]) -> list[PageBlock]:
        if before and now:
            return [Aside("note", self._led_by("changes.before", before)), *self._led_by("changes.now", now)]
        if before:
            return self._led_by("changes.taken_out", before)
        if now:
            return self._led_by("changes.put_in", now)
        return []

    def _led_by(self, phrase: str, blocks: Sequence[PageBlock]) -> list[PageBlock]:
        return led_by(words(self._say(phrase), ":"), blocks)
