"""Grids as tables and charts, and the results that stand in them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import compress

from ...model.expressions import Apply, Call, Expr, Field, Literal, Variable
from ...model.parts import Part
from ...model.results import Outcome, Tabulated, differ
from ...model.rules import OUTCOME, Axis, Datum, Example, Expectation, Function, Slot
from ...model.steps import RESULT
from ...model.types import BOOL, row_of
from ...model.values import RecordValue, RowValue, Value, as_number, part_of
from ...model.visibility import printed_value
from ...runtime.format.scalars import roughly, show_chance, show_number
from ...syntax.numbers import Range
from ...wording.parts import slot_of_part
from ...wording.phrases import Phraser
from ...wording.voice import Voice
from ...wording.words import Words, bracketed, capitalised, plain, sentence, separated, unstopped, words
from ..blocks import NOTHING, tabular
from ..document import Bar, Chart, PageBlock, Paragraph
from .answers import answers_in_words
from .forms import in_brief

_REFUSED = "×"
# A grid with one axis lies on its side if it is no wider than this many characters.
_WIDEST_ROW = 64


def _moved_part(table: Tabulated, earlier: Mapping[tuple[str, str], Outcome]) -> Tabulated:
    """A grid with two axes, without the rows and columns in which nothing has moved."""
    moved = [
        [place in earlier and differ(earlier[place], cell) for place, cell in zip(places, cells)]
        for places, cells in zip(table.places(), table.cells)
    ]
    rows, columns = [any(row) for row in moved], [any(column) for column in zip(*moved)]
    down, across = (
        axis and axis._replace(values=tuple(compress(axis.values, kept)), rows=tuple(compress(axis.rows, kept)))
        for axis, kept in ((table.grid.down, rows), (table.grid.across, columns))
    )
    cells = tuple(tuple(compress(row, columns)) for row in compress(table.cells, rows))
    return Tabulated(table.grid._replace(down=down, across=across), table.kind, cells)


class ResultWriter:
    def __init__(self, voice: Voice, function: Function) -> None:
        self._voice = voice
        self._function = function
        self._say = voice.say

    def subject(self, measure: Expr) -> Words:
        """What is asked of a result."""
        function = self._function
        bare = function.outputs[0]._replace(is_named=True) if function.is_bare else None
        # The result takes the place of its variable, or the two would have to be told apart.
        others = {name: slot for name, slot in function.variables.items() if name != RESULT}
        named = function._replace(variables={**others, OUTCOME: bare}) if bare else function
        return Phraser(self._voice, named).text(measure)

    def _slot_of(self, measure: Expr) -> Slot | None:
        return (
            self._function.outputs[0]
            if isinstance(measure, Variable) and self._function.is_bare
            else self._voice.slot_of(measure)
        )

    def chance(self, chance: Fraction) -> str:
        return show_chance(chance, 0, self._voice.style.decimal)

    def mean(self, mean: Fraction, measure: Expr) -> str:
        return self._voice.value(Fraction(round(mean * 10), 10), self._slot_of(measure))

    def _cell(self, table: Tabulated, outcome: Outcome) -> str:
        if outcome.refusal:
            return _REFUSED
        if table.kind in ("chance", "outcomes", "distribution"):
            return self.chance(Fraction(as_number(outcome.result))) if outcome.result else NOTHING
        slot = self._slot_of(table.grid.show)
        # The unit is given once, in the caption.
        if table.kind == "mean" or not self._voice.converts(slot):
            slot = slot and slot._replace(unit=None)
        if table.kind == "mean":
            # Past the ninth decimal, it may be only explosions not followed.
            mean = round(Fraction(as_number(outcome.result)), 9)
            if mean and not round(mean, 1):
                return self._voice.value(roughly(mean), slot)
            tenths = round(mean * 10) / 10
            figure = f"{tenths:+.1f}" if slot and slot.signed else f"{tenths:.1f}"
            return figure.replace(".", self._voice.style.decimal).replace("-", "−")
        return NOTHING if outcome.result is None else self._value(outcome.result, slot)

    def _value(self, value: Value, slot: Slot | None) -> str:
        return self._voice.value(printed_value(self._voice.ruleset, value), slot)

    def _axis(self, axis: Axis) -> tuple[str, list[str]]:
        voice, slot = self._voice, slot_of_part(self._voice, self._function, axis.part)
        if of_field := self._varying_field(slot, axis):
            return of_field
        values = [
            voice.value(value, slot if voice.converts(slot) else slot._replace(unit=None)) for value in axis.values
        ]
        if voice.converts(slot):
            slot = slot._replace(unit=None)
        named = [f"{voice.row_name(row)} ({value})" for row, value in zip(axis.rows, values)]
        title = self._name_of(axis.part) if axis.part.path else voice.label(slot)
        return title + (f", {voice.text(slot.unit)}" if slot.unit else ""), named or values

    def _name_of(self, part: Part) -> str:
        """As its own record would call it: "STR". Whose it is is said only if another input could be meant."""
        voice, function = self._voice, self._function
        owner = function.input(part.input)
        if owner.type.kind == "map":
            return self._name_among(function.inputs, part)
        inner = Part(str(part.path[0]), part.path[1:])
        name = self._name_among(voice.ruleset.parts_of(owner.type), inner)
        others = [slot for slot in function.inputs if slot.id != owner.id]
        fields = [field for slot in others for field in self._fields_of(slot)]
        if not any(slot.id == inner.input or voice.label(slot) == name for slot in (*others, *fields)):
            return name
        whose = voice.label(owner)
        is_possessive = "'s " not in name and not whose.endswith("s")
        return plain(self._say("expression.part" if is_possessive else "expression.by_row", name, whose))

    def _name_among(self, slots: Sequence[Slot], part: Part) -> str:
        """In the words of a step whose variables are those."""
        variables = {slot.id: slot for slot in slots}
        node: Expr = Variable(variables[part.input].type, part.input)
        for key in part.path:
            if isinstance(key, RowValue):
                node = Apply(node.type.inner, "entry", node, Literal(row_of(node.type.name), key))
            else:
                field = self._voice.ruleset.part(node.type, key)
                assert field
                node = Field(field.type, key, node)
        scope = self._function._replace(inputs=tuple(slots), outputs=(), steps=(), variables=variables)
        # A heading takes no article.
        return plain(Phraser(self._voice, scope).text(node)).removeprefix("the ")

    def _varying_field(self, slot: Slot, axis: Axis) -> tuple[str, list[str]] | None:
        """Records that differ in one field go by that, and what they share is said once."""
        voice, records = self._voice, [value.fields for value in axis.values if isinstance(value, RecordValue)]
        if len(records) < len(axis.values) or not records or axis.rows:
            return None
        fields = [field for field in voice.ruleset.parts_of(slot.type) if not field.hidden]
        varying = [field for field in fields if any(each[field.id] != records[0][field.id] for each in records)]
        if len(varying) != 1:
            return None
        shared = [
            voice.stated(field, records[0][field.id])
            for field in fields
            if field is not varying[0] and not (field.default and field.default.value == records[0][field.id])
        ]
        title = words(voice.label(varying[0]), bracketed(separated(shared, "; ")))
        return plain(title), [voice.value(each[varying[0].id], varying[0]) for each in records]

    def _caption(self, table: Tabulated) -> Words:
        grid, voice = table.grid, self._voice
        caption = words(voice.text(grid.name)) if grid.name else self.subject(grid.show)
        if not grid.name and table.kind in ("chance", "mean"):
            caption = self._say(f"grid.{table.kind}", caption)
        if not grid.name and table.kind == "outcomes":
            caption = self._say("grid.chance", caption)
        slot = self._slot_of(grid.show)
        if (
            slot
            and slot.unit
            and (table.kind == "mean" or (table.kind == "value" and not voice.converts(slot)))
            and not plain(caption).endswith(f" {voice.text(slot.unit)}")
        ):
            caption = words(caption, f", {voice.text(slot.unit)}")
        # An editor who names a grid says there what it takes for granted.
        return capitalised(caption if grid.name else words(caption, bracketed(self._assumed(grid.given))))

    def _assumed(self, given: Mapping[str, Datum]) -> Words:
        """To stand in brackets, so a record has none of its own. Whose its fields are is said only if in doubt."""
        voice, found = self._voice, []
        for name, datum in given.items():
            slot, value = self._function.input(name), datum.value
            if not isinstance(value, RecordValue):
                found.append(voice.stated(slot, value))
                continue
            fields = [
                field
                for field in voice.ruleset.parts_of(slot.type)
                if field.id in value.fields and not (field.default and field.default.value == value.fields[field.id])
            ]
            others = [each for each in self._function.inputs if each.id != name]
            rivals = {voice.label(each) for other in others for each in (other, *self._fields_of(other))}
            facts = in_brief(voice, value, slot, fields)
            is_in_doubt = any(voice.label(field) in rivals for field in fields)
            found.append(voice.values.named(voice.label(slot), facts) if facts and is_in_doubt else facts)
        return separated(filter(None, found), "; ")

    def _fields_of(self, slot: Slot) -> Sequence[Slot]:
        return self._voice.ruleset.parts_of(slot.type.leaf) if slot.type.leaf.kind == "record" else ()

    def _without_heading(self, caption: Words) -> Words:
        """Of a caption that only repeats the heading above it, just the unit is kept."""
        rest = plain(caption).removeprefix(self._voice.text(self._function.header.name))
        if rest.startswith(", "):
            return self._say("grid.unit", rest.removeprefix(", "))
        return caption if rest else []

    def grid(self, table: Tabulated, before: Tabulated | None = None, is_alone: bool = False) -> list[PageBlock]:
        """With `before`, each cell that has moved shows both figures. One that `is_alone` is right under a heading."""
        grid, caption = table.grid, self._caption(table)
        if is_alone and (grid.down or grid.across):
            caption = self._without_heading(caption)
        earlier = before.by_place() if before else {}
        if before and grid.down and grid.across:
            table = _moved_part(table, earlier)

        def text(place: tuple[str, str], outcome: Outcome) -> str:
            now, old = self._cell(table, outcome), earlier.get(place)
            was = self._cell(before, old) if before and old and differ(old, outcome) else now
            figures = [
                self.chance(Fraction(0)) if figure == NOTHING and table.kind in ("chance", "outcomes") else figure
                for figure in (was, now)
            ]
            return now if was == now else plain(self._say("changes.moved", *figures))

        places = table.by_place()
        if table.kind == "distribution":
            longest = max((as_number(chance.result) for _, chance in table.cells), default=1)
            labels = [self._value(result.result, self._slot_of(grid.show)) for result, _ in table.cells]
            return [
                Chart(
                    caption,
                    [
                        Bar(label, Fraction(as_number(chance.result), longest), text(place, chance))
                        for label, (place, chance) in zip(labels, places.items())
                    ],
                )
            ]
        cells = [
            [text(place, outcome) for place, outcome in zip(row_places, row)]
            for row_places, row in zip(table.places(), table.cells)
        ]
        blocks = [self._laid_out(table, cells, caption)]
        if any(_REFUSED in row for row in cells):
            blocks.append(Paragraph(self._say("grid.refused"), "small"))
        return blocks

    def _laid_out(self, table: Tabulated, cells: list[list[str]], caption: Words) -> PageBlock:
        grid = table.grid
        if grid.down and grid.across:
            (down, rows), (across, columns) = self._axis(grid.down), self._axis(grid.across)
            return tabular(
                [self._say("grid.corner", down, across), *columns], self._rows(grid.down, rows, cells), caption
            )
        if table.kind == "outcomes" and (axis := grid.down or grid.across):
            title, labels = self._axis(axis)
            outcomes = [self._voice.value(outcome) for outcome in table.outcomes]
            return tabular([title, *outcomes], self._rows(axis, labels, cells), caption)
        figures = [cell for row in cells for cell in row]
        if not (axis := grid.down or grid.across):
            return Paragraph(sentence(self._say("expression.named", caption, figures[0])))
        title, labels = self._axis(axis)
        lines = self._rows(axis, labels, [[figure] for figure in figures])
        labels, figures = [label for label, _ in lines], [figure for _, figure in lines]
        subject = capitalised(self.subject(grid.show))
        if sum(max(len(label), len(figure)) + 1 for label, figure in zip(labels, figures)) <= _WIDEST_ROW:
            return tabular(
                [title, *labels],
                [[subject if grid.name and len(plain(subject)) <= len(title) + 6 else "", *figures]],
                caption,
            )
        return tabular([title, subject], list(zip(labels, figures)), caption)

    def _rows(self, axis: Axis, labels: list[str], cells: list[list[str]]) -> list[list[str]]:
        """Each label with its cells. Whole numbers that follow one another and have equal cells share a row."""
        slot = slot_of_part(self._voice, self._function, axis.part)
        rows: list[list[str]] = []
        first = last = None
        for value, label, row in zip(axis.values, labels, cells):
            number = value if type(value) is int and slot.type.kind == "int" and not axis.rows else None
            if rows and row == rows[-1][1:] and last is not None and number == last + 1:
                rows[-1][0] = self._voice.range(Range(first, number), slot.unit if self._voice.converts(slot) else None)
            else:
                rows.append([label, *row])
                first = number
            last = number
        return rows

    def given(self, given: Mapping[str, Datum]) -> Words:
        return separated(
            (self._voice.stated(self._function.input(name), datum.value) for name, datum in given.items()), "; "
        )

    def situation(self, example: Example, with_dice: bool = True) -> Words:
        parts = [self.given(example.given)] if example.given else []
        if example.dice and with_dice:
            faces = [show_number(face, self._voice.style) for face in example.dice]
            parts.append(self._say("example.dice", self._voice.locale.listed(faces)))
        if example.choices is not None and with_dice:
            parts.append(self._say("example.answered", answers_in_words(self._voice, self._function, example.choices)))
        return capitalised(separated(parts, "; "))

    def outcome(self, outcome: Outcome, outputs: Sequence[Expectation]) -> Words:
        """What those are about, or else the whole result."""
        if outcome.refusal:
            reason = unstopped(words(self._voice.text(outcome.refusal)))
            return (
                self._say("expression.named", self._say("example.refused"), reason)
                if outcome.is_worded
                else self._say("example.other_answers" if self._function.chooses else "example.other_dice")
            )
        parts = [
            self.at_path(path, outcome.parts[name])
            if path and name in outcome.parts
            else self._part(outcome.result, name)
            for name, _, _, path in outputs
        ]
        return separated(parts or [self._part(outcome.result, "")], "; ")

    def at_path(self, path: Expr, value: Value) -> str:
        """For a part of a result, such as `hero.health`."""
        slot, label = self._voice.slot_of(path), plain(Phraser(self._voice).text(path))
        if slot and slot.type == BOOL and isinstance(path, Field | Call):
            whose = plain(Phraser(self._voice).text(path.args[0]))
            return self._voice.values.say("expression.by_row", self._voice.stated(slot, value), whose)
        if slot is None or slot.type == BOOL:
            return self._voice.values.named(label, self._voice.value(value))
        return self._voice.stated(slot, value, label)

    def _part(self, result: Value, name: str) -> str:
        slot = self._voice.ruleset.part(self._function.type, name) if name and isinstance(result, RecordValue) else None
        if slot is None and (name or not self._function.is_bare):
            return NOTHING if name else self._value(result, None)
        return self._voice.labelled(slot or self._function.outputs[0], part_of(result, name))
