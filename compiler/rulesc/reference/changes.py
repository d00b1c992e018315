"""The house-rules handout, which is also what `diff` prints."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import groupby

from ..compare.difference import Detail, Difference, MovedExample, MovedGrid, MovedOdds, RuleChange
from ..model.results import Results
from ..model.rules import Function, Rule, Table, slots_of
from ..model.types import BOOL
from ..model.values import matches, part_of
from ..wording.voice import Voice
from ..wording.words import Text, Words, bracketed, capitalised, sentence, separated, words
from .blocks import NOTHING, aside, led_by, tabular
from .document import Aside, Block, Listing, Paragraph, Section
from .results import ResultWriter
from .rules import RuleWriter
from .steps import StepWriter, unworded

Items = Sequence[Sequence[Block]]
_NO_RESULTS = Results({}, {})
_SLOT_PARTS = ("input", "output", "column", "field")
_PROSE = ("text", "ruling", "provisional", "gap")


def change_blocks(difference: Difference, language: str) -> list[Block]:
    return _ChangeWriter(difference, language).blocks()


def _function(writer: RuleWriter, name: str) -> Function:
    return writer.voice.ruleset.functions[name]


class _ChangeWriter:
    def __init__(self, difference: Difference, language: str) -> None:
        self._difference = difference
        self._old, self._new = (
            RuleWriter(Voice(ruleset, language), _NO_RESULTS) for ruleset in (difference.old, difference.new)
        )
        self._voice = self._new.voice
        self._say = self._voice.say
        # The reasons are known when the new ruleset is a layer on the old one.
        base = difference.new.base
        self._reasons = difference.new.changes if base and base.id == difference.old.id else {}

    def blocks(self) -> list[Block]:
        difference, say = self._difference, self._say
        if not difference.changes:
            return [Paragraph(say("changes.none"))]
        intro = say("changes.intro", self._old.voice.text(difference.old.title), self._voice.text(difference.new.title))
        parts = [
            ("changes.odds", self._by_rule([*difference.odds, *difference.grids])),
            ("changes.examples", self._by_rule(difference.examples)),
        ]
        sections = [Section(say(key), blocks) for key, blocks in parts if blocks]
        return [Paragraph(intro), *map(self._change, filter(self._is_news, difference.changes)), *sections]

    def _is_news(self, change: RuleChange) -> bool:
        """A layer's new hidden helper shows in the rules that use it."""
        reason = self._reasons.get(change.rule)
        return not (
            reason
            and reason.kind == "added"
            and not reason.why
            and self._difference.new.rules[change.rule].header.hidden
        )

    def _change(self, change: RuleChange) -> Section:
        old, new = self._difference.old.rules.get(change.rule), self._difference.new.rules.get(change.rule)
        reason = self._reasons.get(change.rule)
        blocks: list[Block] = (
            [aside("house", self._say("changes.why"), self._new.prose(reason.why))] if reason and reason.why else []
        )
        if old and new:
            blocks += self._differences(change.details, old, new)
        elif new:
            blocks += led_by(
                self._say("changes.added"), [*self._new.prose(new.header.text), *self._whole(self._new, new)]
            )
        elif old:
            blocks += led_by(
                words(self._say("changes.removed"), " ", self._say("changes.before"), ":"),
                [*self._old.prose(old.header.text), *self._whole(self._old, old)],
            )
        rules = self._difference.new.rules
        if reached := [self._voice.link(name) for name in change.reaches if not rules[name].header.hidden]:
            blocks.append(Paragraph(self._say("changes.reaches", separated(reached, ", ")), "small"))
        rule = new or old
        assert rule
        return Section(words(self._voice.text(rule.header.name)), blocks, change.rule)

    def _whole(self, writer: RuleWriter, rule: Rule, brief: bool = False) -> list[Block]:
        if isinstance(rule, Function) and rule.constant:
            return [Paragraph(sentence(words(writer.voice.labelled(rule.outputs[0], rule.constant.value))))]
        return writer.body(rule, brief)

    def _pair(self, before: Sequence[Block], now: Sequence[Block]) -> list[Block]:
        if not before or not now:
            return (
                led_by(words(self._say("changes.put_in" if now else "changes.taken_out"), ":"), now or before)
                if now or before
                else []
            )
        return [
            Aside("note", led_by(words(self._say("changes.before"), ":"), before)),
            *led_by(words(self._say("changes.now"), ":"), now),
        ]

    def _differences(self, details: Sequence[Detail], old: Rule, new: Rule) -> list[Block]:
        parts = {detail.part for detail in details}
        blocks: list[Block] = []
        if parts & {"kind", "value"}:
            blocks += self._pair(self._whole(self._old, old, True), self._whole(self._new, new, True))
        elif "steps" in parts and isinstance(old, Function) and isinstance(new, Function):
            blocks += self._steps(old, new)
        added = [detail for detail in details if detail.action == "added" and detail.part in ("input", "output")]
        for part in ("input", "output"):
            slots = [slot for slot in slots_of(new) if Detail(part, "added", slot.id) in added]
            listed = {slot.id: self._new.input(slot) if part == "input" else self._voice.label(slot) for slot in slots}
            blocks += self._new.listed(f"changes.new_{part}s", list(listed.values()))
        rows = [row for detail in details if detail not in added and (row := self._row(detail, old, new))]
        if rows:
            blocks.append(tabular([self._say(f"changes.{key}") for key in ("what", "before", "now")], rows))
        blocks += [Paragraph(self._say("changes.order"))] * ("order" in parts)
        # New wording for new mechanics is in the rule itself; it is news here only where nothing else has changed.
        return blocks or [block for detail in details for block in self._wording(detail, old, new)]

    def _steps(self, old: Function, new: Function) -> list[Block]:
        """Only the steps that differ. Where the editor's own wording hides the difference, the plain steps show it."""
        for functions in (
            (old, new),
            (old._replace(steps=unworded(old.steps)), new._replace(steps=unworded(new.steps))),
        ):
            before, now = (
                StepWriter(writer.voice, function).items(function.steps)
                for writer, function in zip((self._old, self._new), functions)
            )
            if changed := _changed_items(before, now):
                return self._pair(
                    *(
                        [Listing(items)] if len(items) > 1 else [block for item in items for block in item]
                        for items in changed
                    )
                )
        return []

    def _row(self, detail: Detail, old: Rule, new: Rule) -> list[Text] | None:
        sides = ((self._old, old), (self._new, new))
        if detail.part in _SLOT_PARTS:
            slots = [
                (writer, next((slot for slot in slots_of(rule) if slot.id == detail.id), None))
                for writer, rule in sides
            ]
            label = next(writer.voice.label(slot) for writer, slot in reversed(slots) if slot)
            usual = [
                self._say("rule.default", writer.holds(slot), writer.default(slot))
                if slot and slot.default
                else slot and writer.holds(slot)
                for writer, slot in slots
            ]
            return [label, *(text or NOTHING for text in usual)]
        if not isinstance(old, Table) or not isinstance(new, Table) or detail.part not in ("row", "cell", "key"):
            return None
        if detail.part == "key":
            return [
                self._say("rule.key"),
                *(
                    writer.voice.dice(table.roll) if table.roll else NOTHING
                    for writer, table in ((self._old, old), (self._new, new))
                ),
            ]
        cells = [self._table_part(writer, table, detail) for writer, table in ((self._old, old), (self._new, new))]
        return [(cells[1] or cells[0] or ("", ""))[0], *(cell[1] if cell else NOTHING for cell in cells)]

    def _table_part(self, writer: RuleWriter, table: Table, detail: Detail) -> tuple[Text, Text] | None:
        """What to call a changed row or cell, and what it holds."""
        position = next((index for index, row in enumerate(table.rows) if row.id == detail.id), None)
        if position is None:
            return None
        voice, name = writer.voice, writer.voice.row_name(table.value_of(position))
        if detail.part == "cell":
            column = next(column for column in table.columns if column.id == detail.column)
            return self._say("expression.named", name, voice.label(column)), writer.cell(table, position, column)
        parts: list[Text] = [writer.key(table, position)] * table.is_ranged
        if detail.action == "changed":
            parts += [name] * bool(table.rows[position].name)
        else:
            parts += [
                self._say("expression.named", voice.label(column), writer.cell(table, position, column))
                for column in table.columns
                if not column.hidden
            ]
        return name if table.rows[position].has_id or not table.is_ranged else writer.key(table, position), separated(
            parts, "; "
        ) or name

    def _wording(self, detail: Detail, old: Rule, new: Rule) -> list[Block]:
        if detail.id in _PROSE:
            return self._pair(
                self._old.prose(getattr(old.header, detail.id)), self._new.prose(getattr(new.header, detail.id))
            )
        if detail.id in ("name", "source"):
            return self._pair(
                *([Paragraph(words(self._voice.text(getattr(rule.header, detail.id))))] for rule in (old, new))
            )
        return [Paragraph(self._say("changes.labels"))]

    def _by_rule(self, moved: Sequence[MovedExample | MovedOdds | MovedGrid]) -> list[Block]:
        order = {name: index for index, name in enumerate(self._difference.new.rules)}
        sections: list[Block] = []
        for name, group in groupby(sorted(moved, key=lambda item: order[item.rule]), lambda item: item.rule):
            before, now = (ResultWriter(writer.voice, _function(writer, name)) for writer in (self._old, self._new))
            items = list(group)
            blocks = self._odds([item for item in items if isinstance(item, MovedOdds)], before, now)
            blocks += [block for item in items if isinstance(item, MovedGrid) for block in now.grid(item.new, item.old)]
            if examples := [self._example(item, before, now) for item in items if isinstance(item, MovedExample)]:
                blocks.append(tabular([self._say(f"changes.{key}") for key in ("case", "before", "now")], examples))
            sections += [Section(words(self._voice.text(_function(self._new, name).header.name)), blocks, name)] * bool(
                blocks
            )
        return sections

    def _odds(self, moved: Sequence[MovedOdds], before: ResultWriter, writer: ResultWriter) -> list[Block]:
        items: list[list[Block]] = []
        for item in moved:
            subject = writer.subject(item.measure)
            is_chance = item.measure.type == BOOL
            figures = [
                writer.chance(figure) if is_chance else writer.mean(figure, item.measure)
                for figure in (item.old, item.new)
            ]
            if figures[0] != figures[1]:
                line = self._say(
                    "expression.named",
                    subject if is_chance else self._say("grid.mean", subject),
                    self._say("changes.moved", *figures),
                )
                given = before.situation(item.example, with_dice=False) if item.example else []
                items.append([Paragraph(words(capitalised(line), bracketed(given)))])
        return [Listing(items)] if items else []

    def _example(self, moved: MovedExample, before: ResultWriter, now: ResultWriter) -> list[Words]:
        named = [expected.output for expected in moved.example.expect]
        differing = [
            name
            for name in named
            if moved.new.refusal or not matches(part_of(moved.old.result, name), part_of(moved.new.result, name))
        ]
        return [
            before.situation(moved.example) or words(NOTHING),
            before.outcome(moved.old, differing),
            now.outcome(moved.new, differing),
        ]


def _changed_items(before: Items, now: Items) -> tuple[Items, Items] | None:
    """The steps that are only in one list or the other. Of a step that holds others, only those that differ."""
    matcher = SequenceMatcher(None, [repr(item) for item in before], [repr(item) for item in now], autojunk=False)
    gone: list[Sequence[Block]] = []
    come: list[Sequence[Block]] = []
    for action, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        old, new = before[old_start:old_end], now[new_start:new_end]
        if action != "equal":
            pairs = list(map(_narrowed, old, new)) if len(old) == len(new) else []
            gone += filter(None, [first for first, _ in pairs] if pairs else old)
            come += filter(None, [second for _, second in pairs] if pairs else new)
    return (gone, come) if gone or come else None


def _narrowed(old: Sequence[Block], new: Sequence[Block]) -> tuple[Sequence[Block], Sequence[Block]]:
    first, second = old[-1] if old else None, new[-1] if new else None
    if (
        old[:-1] == new[:-1]
        and isinstance(first, Listing)
        and isinstance(second, Listing)
        and (changed := _changed_items(first.items, second.items))
    ):
        before, now = ([*old[:-1], Listing(items)] if items else [] for items in changed)
        return before, now
    return old, new
