"""One field's box, tick boxes or track."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from ...model.expressions import Expr, Variable, unguarded
from ...model.rules import Function, Record, Slot, Table
from ...model.types import Type
from ...model.values import RecordValue, RowValue, Value, Wording, is_list
from ...wording.phrases import Phraser
from ...wording.voice import Voice
from ...wording.words import Words, plain, separated, unstopped, words
from ..document import Aside, Listing, PageBlock, Paragraph, Section, Tabular
from ..procedures.steps import StepWriter
from .parts import Mark, Space, Ticks, Track
from .reach import reach_of

# A track with more values than this is written in.
_MOST_NUMBERED = 41
# So many are numbered of a track that has no upper limit, and at least half as many of one with no lower.
_NUMBERED_IF_OPEN = 11

# For each record in a filled sheet, the values of its formulas. One that could not be worked out is missing.
WorkedOut: TypeAlias = Mapping[RecordValue, Mapping[str, Value]]


class Held(NamedTuple):
    """A value for a sheet. One that `is_default` is only how a blank sheet starts."""

    value: Value = None
    is_default: bool = False

    def part(self, value: Value) -> Held:
        return Held(value, self.is_default)


class Cells:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice

    def rows_of(self, kind: Type) -> list[RowValue]:
        """Those that may be listed, so none of a hidden table."""
        table = self._voice.ruleset.rules.get(kind.name)
        if not isinstance(table, Table) or table.header.hidden:
            return []
        return [table.value_of(position) for position in range(len(table.rows))]

    def label(self, slot: Slot) -> str:
        """With its unit, which is then not written in each box."""
        voice = self._voice
        return f"{voice.label(slot)} ({voice.text(slot.unit)})" if slot.unit else voice.label(slot)

    def space(self, slot: Slot, held: Held, label: str | None = None) -> Space:
        voice, value = self._voice, held.value
        if isinstance(value, RecordValue) and isinstance(name := value.fields.get("name"), Wording):
            value = name
        text = "" if value is None or value in ((), {}) else voice.value(value, slot._replace(unit=None))
        space = Space(self.label(slot) if label is None else label, limits=self._limits(slot))
        space = space._replace(is_figure=slot.type.is_numeric or slot.type.kind == "dice")
        if not held.is_default:
            return space._replace(text=text)
        source = voice.ruleset.rules.get(slot.type.leaf.name)
        is_secret = source is not None and source.header.hidden
        return space._replace(start=text) if value and slot.id != "name" and not is_secret else space

    def _limits(self, slot: Slot) -> str:
        """A lone floor of 0 tells nobody anything."""
        low, high = (end if end is None else self._number(end, slot) for end in (slot.min, slot.max))
        if slot.min is not None and high:
            return f"{low}{' … ' if slot.min < 0 or slot.signed else '–'}{high}"
        if high:
            return f"≤ {high}"
        return f"≥ {low}" if slot.min else ""

    def _number(self, number: Value, slot: Slot) -> str:
        return self._voice.value(number, slot._replace(unit=None, signed=slot.signed and number != 0))

    def tick(self, slot: Slot, held: Held) -> Ticks:
        return Ticks(self.label(slot), [_mark("", held.value is True, held)])

    def ticks(self, slot: Slot, rows: Sequence[RowValue], held: Held) -> Ticks:
        chosen = held.value if is_list(held.value) else (held.value,)
        marks = [_mark(self._voice.row_name(row), row in chosen, held) for row in rows]
        return Ticks(self.label(slot), marks, is_single=slot.type.kind == "row")

    def track(
        self, record: Record, slot: Slot, held: Held, worked: Mapping[str, Value], limits: Mapping[str, Space | None]
    ) -> Track:
        """It has a box for every value that it can ever hold, or else a space for those that have none.

        `limits` has the spaces, if any, of the moving limits that are simply other fields.
        """
        voice = self._voice
        low, high = reach_of(voice.ruleset, record, slot)
        moved = [worked.get(f"{slot.id}.{end}") for end in ("min", "max")]
        least, most = (end if isinstance(end, int) else None for end in moved)
        numbers = _numbered(low, high, least, most, slot.default.value if slot.default else None)
        marks = []
        for number in numbers:
            is_out = (least is not None and number < least) or (most is not None and number > most)
            mark = _mark(self._number(number, slot), number == held.value, held)
            marks.append(mark._replace(state="out") if is_out and not mark.state else mark)
        spaces = []
        if not numbers or (numbers[0], numbers[-1]) != (low, high):
            word = "now" if not numbers else "more" if numbers[0] in (low, least) else "less"
            space = self.space(slot, Held() if held.value in list(numbers) else held, voice.locale[f"sheet.{word}"])
            spaces.append(space._replace(limits="") if numbers else space)
        for end, limit, value in zip(("min", "max"), record.limits.get(slot.id, ()), moved):
            if end in limits:
                spaces += filter(None, [limits[end]])
            elif limit:
                text = "" if value is None else self._number(value, slot)
                spaces.append(Space(voice.locale[f"sheet.{end}"], text, formula=self.formula(limit)))
        return Track(self.label(slot), marks, spaces)

    def derived(self, formula: Function, value: Value) -> Space | Ticks:
        slot = formula.outputs[0]
        cell = self.tick(slot, Held(value)) if slot.type.kind == "bool" else self.space(slot, Held(value))
        return cell._replace(formula=self.formula(formula))

    def formula(self, function: Function) -> Words:
        """On one line, and without its own name where the wording allows."""
        blocks = StepWriter(self._voice, function).formula()
        if function.value and not function.say and len(blocks) == 1:
            phraser, slot = Phraser(self._voice, function), function.outputs[0]
            return self._source(phraser, function.value, slot) or phraser.text(function.value, slot)
        return unstopped(_run_together(blocks))

    def _source(self, phraser: Phraser, value: Expr, slot: Slot) -> Words:
        """Where to look, for a value that is copied from another record's part of the same label."""
        voice, found = self._voice, phraser.part_in(unguarded(value))
        if not found or not voice.locale.has_idioms:
            return []
        _, label, owner = found
        is_copied = label == voice.label(slot) and owner.type.kind == "record" and not isinstance(owner, Variable)
        return voice.say("sheet.see", phraser.text(owner)) if is_copied else []


def _mark(name: str, is_on: bool, held: Held) -> Mark:
    if not is_on:
        return Mark(name)
    return Mark(name, "start" if held.is_default else "on")


def _numbered(low: int | None, high: int | None, least: int | None, most: int | None, start: Value) -> range:
    """`low` and `high` are as far as it can ever go, and `least` and `most` are its moving limits now, if known."""
    if low is not None and high is not None and high - low < _MOST_NUMBERED:
        return range(low, high + 1)
    first, last = low if least is None else least, high if most is None else most
    if last is not None:
        first = min(0, last - _NUMBERED_IF_OPEN // 2) if first is None else first
        return range(first, last + 1) if last - first < _MOST_NUMBERED else range(0)
    # With no upper limit, only its default tells whether it is on a small scale.
    if first is not None and isinstance(start, int) and start < first + _NUMBERED_IF_OPEN:
        return range(first, first + _NUMBERED_IF_OPEN)
    return range(0)


def _run_together(blocks: Sequence[PageBlock]) -> Words:
    lines: list[Words] = []
    for block in blocks:
        if isinstance(block, Paragraph):
            lines.append(block.text)
        elif isinstance(block, Listing):
            items = [_run_together(item) for item in block.items]
            lines.append(separated(items, " " if all(plain(item).endswith(".") for item in items) else "; "))
        elif isinstance(block, Tabular):
            lines.append(words(separated([separated(row, ": ") for row in (block.header, *block.rows)], "; "), "."))
        elif isinstance(block, Aside | Section):
            lines.append(_run_together(block.blocks))
    return separated(lines, " ")
