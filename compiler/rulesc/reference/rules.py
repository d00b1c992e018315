"""One rule as it is printed."""

from __future__ import annotations

from collections.abc import Sequence

from ..model.expressions import Field, Literal, PerRow
from ..model.prose import Prose
from ..model.results import Results
from ..model.rules import Function, Record, Rule, Slot, Table
from ..model.steps import PROBLEMS
from ..model.types import Type
from ..model.values import RowValue
from ..wording.phrases import Phraser
from ..wording.voice import Voice
from ..wording.words import PageLink, Piece, Words, marked, sentence, separated, words
from .blocks import NOTHING, aside, led_by, prose_blocks, tabular
from .document import Aside, Block, Listing, Paragraph, Section
from .results import ResultWriter
from .steps import StepWriter

PROVISIONAL_MARK = "†"
CHANGED_MARK = "‡"
# With more columns than this, rows' notes go under the table and not into it.
_MOST_COLUMNS_BESIDE_NOTES = 2


class RuleWriter:
    def __init__(self, voice: Voice, results: Results) -> None:
        self.voice = voice
        self.results = results
        self._say = voice.say

    def prose(self, prose: Prose | None) -> list[Block]:
        return prose_blocks(self.voice.prose(prose))

    def page_link(self, page: str) -> Words:
        return [Piece(self.voice.locale[f"page.{page}"], link=PageLink(page))]

    def title(self, rule: Rule) -> Words:
        voice = self.voice
        title = words(voice.text(rule.header.name))
        if isinstance(rule, Function) and _is_short_constant(rule) and rule.constant:
            title = self._say("expression.named", title, voice.value(rule.constant.value, rule.outputs[0]))
        marks = PROVISIONAL_MARK * bool(rule.header.provisional) + CHANGED_MARK * (rule.id in voice.ruleset.changes)
        return words(title, f" {marks}") if marks else title

    def section(self, rule: Rule) -> Section:
        blocks = [*self.introduction(rule), *self.body(rule)]
        if isinstance(rule, Function):
            examples = ResultWriter(self.voice, rule).examples(self.results.examples.get(rule.id, ()))
            blocks += [*self.grids(rule), *examples]
        return Section(self.title(rule), [*blocks, *self._notes(rule)], rule.id, is_home=True)

    def introduction(self, rule: Rule) -> list[Block]:
        blocks = self.prose(rule.header.text)
        if rule.header.source:
            source = marked(sentence(words(self.voice.text(rule.header.source))), "emphasis")
            last = blocks.pop() if blocks and isinstance(blocks[-1], Paragraph) else None
            blocks.append(Paragraph(words(last.text, " ", source) if isinstance(last, Paragraph) else source))
        return blocks

    def body(self, rule: Rule, brief: bool = False) -> list[Block]:
        """What the rule computes. `brief` is for the screen, where there is no room for more than that."""
        if isinstance(rule, Table):
            return self._table(rule, brief)
        if isinstance(rule, Record):
            return [self._record(rule)]
        if not isinstance(rule, Function) or (
            _is_short_constant(rule) and isinstance(rule.value, Literal) and not rule.say
        ):
            return []
        writer = StepWriter(self.voice, rule)
        steps = writer.items(rule.steps)
        blocks: list[Block] = (
            writer.formula()
            if rule.value
            else [Listing(steps, numbered=True)]
            if len(steps) > 1
            else [block for step in steps for block in step]
        )
        if brief:
            return blocks
        inputs = {slot.id for slot in rule.inputs}
        outputs = [slot for slot in rule.outputs if not slot.hidden and not rule.value and slot.id != PROBLEMS]
        starts = {slot.id for slot in outputs if slot.default} - inputs - writer.defaults_shown
        gives = [self._output(slot, slot.id in starts) for slot in outputs] if starts else []
        return [
            *self.listed("rule.needs", [self.input(slot) for slot in rule.inputs if not slot.gained]),
            *self.listed("rule.gives", gives),
            *blocks,
        ]

    def grids(self, function: Function, only_for_screen: bool = False, is_alone: bool = False) -> list[Block]:
        writer = ResultWriter(self.voice, function)
        grids = [table for table in self.results.grids.get(function.id, ()) if table.grid.screen or not only_for_screen]
        return [block for table in grids for block in writer.grid(table, is_alone=is_alone and len(grids) == 1)]

    def listed(self, key: str, parts: Sequence[Words | str]) -> list[Block]:
        return led_by(self._say(key), [Paragraph(separated(parts, " · "), "needs")]) if parts else []

    def input(self, slot: Slot) -> Words:
        home = self.voice.link(slot.type.leaf.name)[0].link if slot.type.leaf.name else ""
        label = [Piece(self.voice.label(slot), link=home)]
        if slot.type.kind == "bool":
            label = self._say("rule.whether", label)
        if not slot.default or slot.default.value is False:
            return words(label, f" ({self.voice.text(slot.unit)})") if slot.unit else label
        value = slot.default.value
        if not value:
            return self._say("rule.optional", label)
        origin = slot.default.origin
        return self._say(
            "rule.default", label, Phraser(self.voice).flat(origin, slot) if origin else self.voice.value(value, slot)
        )

    def _output(self, slot: Slot, with_default: bool) -> Words:
        label = self.voice.label(slot)
        return (
            self._say("rule.starts", label, self.voice.value(slot.default.value, slot))
            if with_default and slot.default and slot.default.value
            else words(label)
        )

    def _notes(self, rule: Rule) -> list[Block]:
        header, notes = rule.header, []
        for key, prose in (("rule.ruling", header.ruling), ("rule.gap", header.gap)):
            notes += led_by(self._say(key), self.prose(prose)) if prose else []
        if header.provisional:
            see = words(self.voice.line(header.provisional), " ", self._say("rule.see", self.page_link("rulings")))
            notes += led_by(words(PROVISIONAL_MARK, " ", self._say("rule.provisional")), [Paragraph(see)])
        blocks: list[Block] = [Aside("note", notes)] if notes else []
        if change := self.voice.ruleset.changes.get(rule.id):
            why = separated(
                filter(None, [self.voice.line(change.why), self._say("rule.see", self.page_link("changes"))]), " "
            )
            blocks.append(aside("house", words(CHANGED_MARK, " ", self._say("rule.house")), [Paragraph(why)]))
        return blocks

    def cell(self, table: Table, position: int, column: Slot) -> Words:
        formula = table.formulas.get(column.id)
        if formula and isinstance(formula.value, PerRow):
            written = formula.value.args[position]
            return words(NOTHING) if written.type.kind == "none" else Phraser(self.voice, formula).text(written, column)
        value, origin = table.rows[position].cells[column.id]
        if value is None or value in ((), {}):
            return words(NOTHING)
        if (
            isinstance(value, RowValue)
            and len(scale := self.voice.ruleset.table(value.table).columns) == 1
            and scale[0].type.is_numeric
        ):
            row = Literal(column.type.required, value)
            origin = (
                Field(scale[0].type, scale[0].id, row) if scale[0].id in self.voice.ruleset.row(value).cells else None
            )
        # A number from a scale, such as a difficulty, goes by its name.
        is_named = (
            isinstance(origin, Field)
            and origin.type.is_numeric
            and len(self.voice.ruleset.parts_of(origin.args[0].type)) == 1
        )
        return (
            Phraser(self.voice).text(origin, column) if origin and is_named else words(self.voice.value(value, column))
        )

    def key(self, table: Table, position: int) -> str:
        covered = table.rows[position].range
        return self.voice.range(covered, table.by.unit if table.by else None) if covered else NOTHING

    def _table(self, table: Table, brief: bool) -> list[Block]:
        voice = self.voice
        columns = [column for column in table.columns if not column.hidden]
        positions = range(len(table.rows))
        names = [voice.row_name(table.value_of(position)) for position in positions]
        notes = [voice.line(row.text) for row in table.rows]
        if not table.is_ranged and not columns and not any(notes):
            return [Paragraph(separated(names, " · "))]
        parts: list[tuple[Words | str, Sequence[Words | str]]] = []
        if table.is_ranged:
            key = voice.dice(table.roll) if table.roll else voice.label(table.by) if table.by else ""
            parts.append((key, [self.key(table, position) for position in positions]))
        if any(row.name or row.has_id for row in table.rows):
            parts.append((voice.locale["name.result" if table.is_ranged else "name.name"], names))
        parts += [
            (voice.label(column), [self.cell(table, position, column) for position in positions]) for column in columns
        ]
        beside = any(notes) and len(parts) <= _MOST_COLUMNS_BESIDE_NOTES
        parts += [(voice.locale["name.text"], notes)] * beside
        blocks: list[Block] = [tabular([title for title, _ in parts], list(zip(*(cells for _, cells in parts))))]
        if any(notes) and not beside and not brief:
            blocks.append(Listing([led_by(f"{name}.", [Paragraph(note)]) for name, note in zip(names, notes) if note]))
        return blocks

    def holds(self, slot: Slot, kind: Type | None = None) -> Words:
        """What a slot may hold."""
        kind, voice = kind or slot.type, self.voice
        if kind.item:
            return self._say(
                f"holds.{kind.kind}", *[voice.link(kind.name)] * (kind.kind == "map"), self.holds(slot, kind.item)
            )
        if kind.name:
            return voice.link(kind.name)
        ends = [voice.number(end, slot) for end in (slot.min, slot.max) if end is not None]
        if ends:
            return self._say(
                "holds.between" if len(ends) == 2 else "holds.at_least" if slot.max is None else "holds.at_most", *ends
            )
        key = f"holds.{kind.kind}"
        return (
            words(self._say(key), f" ({voice.text(slot.unit)})" * bool(slot.unit))
            if key in voice.locale
            else words(NOTHING)
        )

    def default(self, slot: Slot) -> str:
        return self.voice.value(slot.default.value, slot) if slot.default else NOTHING

    def _record(self, record: Record) -> Block:
        has_defaults = any(slot.default for slot in record.fields)
        header = [self._say("rule.field"), self._say("rule.holds"), *[self._say("rule.usually")] * has_defaults]
        return tabular(
            header,
            [
                [self.voice.label(slot), self.holds(slot), *[self.default(slot)] * has_defaults]
                for slot in record.fields
            ],
        )


def _is_short_constant(function: Function) -> bool:
    """One whose value fits in its heading."""
    return bool(function.constant) and not function.type.item and function.type.kind not in ("record", "text")
