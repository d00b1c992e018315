"""One ruleset in one language: its names, values and prose."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from ..model.expressions import Call, Constant, Crossing, Expr, Field, Literal, Variable, unguarded
from ..model.prose import Paragraph, Prose, Run
from ..model.rules import Function, Ruleset, Slot, Table
from ..model.steps import PROBLEMS
from ..model.units import Unit
from ..model.values import RowValue, Value, Wording, humanised
from ..runtime.dice import Dice, dice_of, parts_of
from ..runtime.format.scalars import converted
from ..runtime.numbers import Exact
from ..runtime.pool import Pool
from ..syntax.numbers import Range
from ..syntax.prose import opening_signs
from .dice.typed import DiceFinder
from .distinct import told_apart
from .locale import Locale
from .model_formatter import ModelFormatter
from .words import NO_ROLL, Piece, WebLink, Words, as_roll, marked, plain, separated, uncapitalised, unstopped, words


class ProseBlock(NamedTuple):
    written: Paragraph
    text: Words

    def typed(self) -> str:
        """As plain text, with the signs that give its kind, and each link's address after it."""
        text = ""
        for link, pieces in groupby(self.text, lambda piece: piece.link):
            label = plain(list(pieces))
            text += f"{label} ({link.address})" if isinstance(link, WebLink) and label not in link.address else label
        return opening_signs(self.written.kind, self.written.number, bool(self.written.aside)) + text


class Voice:
    def __init__(self, ruleset: Ruleset, language: str, as_typed: bool = True) -> None:
        self.ruleset = ruleset
        self.language = language
        self.locale = Locale(language, ruleset.phrases.get(language, {}))
        units = [unit.in_language.get(language) or next(iter(unit.in_language.values())) for unit in ruleset.units]
        self.style = self.locale.style._replace(units=tuple(units))
        self.say = self.locale.say
        self.values = ModelFormatter(ruleset, self.locale, self.style, self.row_name, self.label, as_typed)
        # Kept for `labels.labels_of`, by the identity of the function.
        self.known_labels: dict[int, object] = {}
        # Kept for `labels.role_of`, by the id of a record.
        self.usual_labels: dict[str, str] = {}
        self._distinct_rows: dict[str, dict[str, str]] = {}

    @cached_property
    def calls(self) -> dict[str, list[Call]]:
        """By the rule that is called."""
        found: dict[str, list[Call]] = {}
        for function in self.ruleset.functions.values():
            for node in function.nodes():
                if isinstance(node, Call):
                    found.setdefault(node.name, []).append(node)
        return found

    @cached_property
    def callers(self) -> dict[str, list[Function]]:
        """By the rule that is called."""
        found: dict[str, list[Function]] = {}
        for function in self.ruleset.functions.values():
            for name in {node.name for node in function.nodes() if isinstance(node, Call)}:
                found.setdefault(name, []).append(function)
        return found

    @cached_property
    def dice_finder(self) -> DiceFinder:
        others = (Locale(tag, self.ruleset.phrases.get(tag, {})) for tag in (*self.ruleset.languages, "en"))
        return DiceFinder([self.locale, *others])

    def text(self, wording: Wording | None) -> str:
        return (wording.get(self.language) or wording.first) if wording else ""

    def label(self, slot: Slot) -> str:
        return self.locale["name.problems"] if slot.id == PROBLEMS and not slot.is_named else self.text(slot.name)

    def label_of_id(self, name: str) -> str:
        """For what the editor has not named."""
        return self.text(self.ruleset.labels.get(name)) or humanised(name)

    def link(self, rule_id: str) -> Words:
        rule = self.ruleset.rules.get(rule_id)
        if rule is None:
            return words(rule_id)
        return [Piece(self.text(rule.header.name), link="" if rule.header.hidden else rule_id)]

    def row_name(self, value: RowValue) -> str:
        row, table = self.ruleset.row(value), self.ruleset.table(value.table)
        if table.by and table.across:
            return self.heading(table.by, row.id, row.range)
        if row.name or row.has_id:
            return self.text(row.name) or self.label_of_id(row.id)
        return self.range(row.range) if row.range else row.id

    def heading(self, by: Slot, name: str, covered: Range | None) -> str:
        """On an axis of a two-way table. `name` is its id."""
        if by.type.is_numeric:
            return self.range(covered, by.unit) if covered else "—"
        other = self.ruleset.table(by.type.name)
        return self.row_name(other.value_of([row.id for row in other.rows].index(name)))

    def column_label(self, table: Table, column: Slot) -> str:
        if not table.across:
            return self.label(column)
        return self.heading(table.across.by, column.id, table.across.ranges[table.columns.index(column)])

    def distinct_row_name(self, value: RowValue) -> str:
        """A name that no other row of its table has."""
        if value.table not in self._distinct_rows:
            table = self.ruleset.table(value.table)
            names = {row.id: self.row_name(table.value_of(position)) for position, row in enumerate(table.rows)}
            self._distinct_rows[value.table] = told_apart(names)
        return self._distinct_rows[value.table][value.id]

    def fixed_row(self, node: Expr) -> RowValue | None:
        """The row that an expression always is: one that it names, or that a cell of such a row holds."""
        node = unguarded(node)
        value = node.value if isinstance(node, Literal) else None
        if isinstance(node, Field) and node.type.kind == "row" and (owner := self.fixed_row(node.args[0])):
            value = self.ruleset.row(owner).cells[node.name].value
        return value if isinstance(value, RowValue) else None

    def range(self, covered: Range, unit: Wording | None = None) -> str:
        def write(times: Exact) -> str:
            ends = (covered.low, covered.high)
            low, high = (end if end is None else self.values.number(converted(end, times)) for end in ends)
            if covered.high is None:
                return f"{low}+" if covered.low_included else f"> {low}"
            if covered.low is None or covered.follows:
                return f"{'≤' if covered.high_included else '<'} {high}"
            return f"{low}" if covered.low == covered.high else f"{low}{' … ' if covered.low < 0 else '–'}{high}"

        last = (covered.low or 0) if covered.high is None else covered.high
        return self.values.measure(write, last, self.values.unit_label(unit))

    def with_unit(self, label: Words, slot: Slot) -> Words:
        """Unless the label has it already, as "Tons on offer" does."""
        unit = self.text(slot.unit)
        return (
            self.say("step.in_unit", label, unit)
            if unit and unit.casefold() not in plain(label).casefold().split()
            else label
        )

    def converts(self, slot: Slot | None) -> bool:
        """Whether its values are given in a second unit too, so that naming the unit once in a caption will not do."""
        unit = slot.unit.in_language.get(self.language) if slot and isinstance(slot.unit, Unit) else None
        return unit is not None and unit.also is not None

    def value(self, value: Value, slot: Slot | None = None) -> str:
        return self.values.value(value, self.values.label(slot) if slot else None)

    def worded(self, value: Value, slot: Slot | None = None) -> Words:
        """As `value`, and dice are marked with their roll."""
        has_dice = isinstance(value, Dice) and any(isinstance(part, Pool) for part in parts_of(value))
        return as_roll(self.value(value, slot), str(value) if has_dice else "")

    def labelled(self, slot: Slot, value: Value) -> str:
        return self.values.named(self.label(slot), self.value(value, slot))

    def stated(self, slot: Slot, value: Value, label: str = "") -> str:
        """A value with its label, as it reads in a sentence: "Might 3", "Load: Light", "Success"."""
        return self.values.labelled(self.values.label(slot, label), value)

    def slot_of(self, expression: Expr, function: Function | None = None) -> Slot | None:
        """The slot that gives an expression its unit and sign, if it is simply one's value."""
        node = unguarded(expression)
        if isinstance(node, Field):
            return self.ruleset.part(node.args[0].type, node.name)
        if isinstance(node, Crossing) and (across := self.ruleset.table(node.name).across):
            return across.cell
        if isinstance(node, Variable):
            return function.variables.get(node.name) if function else None
        callee = self.ruleset.functions.get(node.name) if isinstance(node, Constant | Call) else None
        return callee.outputs[0] if callee and callee.is_bare else None

    def prose(self, prose: Prose | None, variable: Callable[[Run], Words] | None = None) -> list[ProseBlock]:
        """`variable` gives the words for a run that names one."""
        paragraphs = (prose.get(self.language) or next(iter(prose.values()), ())) if prose else ()
        return [ProseBlock(paragraph, self._paragraph(paragraph, variable)) for paragraph in paragraphs]

    def line(self, prose: Prose | None, variable: Callable[[Run], Words] | None = None) -> Words:
        """Prose run together as one line."""
        return separated((block.text for block in self.prose(prose, variable)), " ")

    def clause(self, prose: Prose | None, variable: Callable[[Run], Words] | None = None) -> Words:
        """A line made ready to stand inside a sentence.

        Its first word is taken for a verb, unless that is a name in braces or has more capitals than one.
        """
        text, paragraphs = unstopped(self.line(prose, variable)), self.prose(prose)
        runs = paragraphs[0].written.runs if paragraphs else ()
        if not text or not runs or runs[0].kind != "text" or any(map(str.isupper, text[0].text.partition(" ")[0][1:])):
            return text
        return uncapitalised(text)

    def _paragraph(self, paragraph: Paragraph, variable: Callable[[Run], Words] | None) -> Words:
        """Dice in braces that the editor's words or figures bear on are left to be read as if they were typed."""
        text, start = [piece for run in paragraph.runs for piece in self._linked_run(run, variable)], 0
        for index, piece in enumerate(text):
            if piece.roll not in ("", NO_ROLL) and not self.dice_finder.stands_alone(
                plain(text), start, start + len(piece.text)
            ):
                # A sum has no brackets here, so a figure after it would be read as bearing only on its end.
                is_sum = len(parts_of(dice_of(piece.roll))) > 1
                text[index] = piece._replace(roll=NO_ROLL if is_sum else "")
            start += len(piece.text)
        return text

    def _linked_run(self, run: Run, variable: Callable[[Run], Words] | None) -> Words:
        text = self._run(run, variable)
        return [piece._replace(link=WebLink(run.address)) for piece in text] if run.address else text

    def _run(self, run: Run, variable: Callable[[Run], Words] | None) -> Words:
        if run.kind == "text":
            return [Piece(run.text, run.mark)]
        if run.kind == "rule":
            text = self.link(run.text)
        elif run.kind == "term":
            assert isinstance(run.value, Wording)
            text = words(self.text(run.value))
        elif run.kind != "value":
            text = variable(run) if variable else words(run.text)
        elif isinstance(run.value, RowValue):
            table = self.ruleset.rules.get(run.value.table)
            shown = isinstance(table, Table) and not table.header.hidden
            is_entry = isinstance(table, Table) and table.layout == "entries"
            link = f"{run.value.table}.{run.value.id}" if is_entry else run.value.table
            text = [Piece(self.row_name(run.value) if table else run.text, link=link if shown else "")]
        else:
            assert run.expression
            text = self.worded(run.value, self.slot_of(run.expression))
        return marked(text, run.mark) if run.mark and not any(piece.mark for piece in text) else text
