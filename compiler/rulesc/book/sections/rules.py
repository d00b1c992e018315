"""One rule as it is printed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import assert_never

from ...model.expressions import Apply, Call, Literal, Sentence, unguarded, variables_in, with_typed_fraction
from ...model.prose import Prose
from ...model.results import Results
from ...model.rules import Function, Guidance, Record, Rule, Slot, Table
from ...model.visibility import Secrets, worded_by_compiler
from ...wording.labels import labels_of, role_of
from ...wording.phrases import Phraser
from ...wording.results import is_plain_roll
from ...wording.voice import Voice
from ...wording.words import AnyWords, Piece, Words, marked, sentence, separated, words
from ..blocks import NOTHING, led_by, prose_blocks
from ..document import PageBlock, Paragraph, Section
from ..procedures.steps import StepWriter
from .entries import entry_blocks
from .examples import example_blocks
from .forms import record_blocks
from .grids import ResultWriter
from .notes import marks_of
from .tables import results_blocks, table_blocks

_MOST_USES_NAMED = 2


class RuleWriter:
    def __init__(self, voice: Voice, results: Results) -> None:
        self.voice = voice
        self.results = results
        self._say = voice.say

    @cached_property
    def secrets(self) -> Secrets:
        return Secrets(self.voice.ruleset)

    def prose(self, prose: Prose | None) -> list[PageBlock]:
        return prose_blocks(self.voice.prose(prose))

    def title(self, rule: Rule) -> Words:
        """A short constant's is the sentence that gives its value."""
        name = self.voice.text(rule.header.name)
        if isinstance(rule, Function) and rule.constant and is_short_constant(rule):
            value = self.voice.worded(rule.constant.value, rule.outputs[0])
            return sentence(self._say("rule.constant", marked(name, "strong"), value))
        return words(name)

    def section(self, rule: Rule) -> Section:
        blocks = [*self.prose(rule.header.text), *self.body(rule)]
        blocks = [
            block._replace(is_home=True) if isinstance(block, Section) and block.role == "entry" else block
            for block in blocks
        ]
        if isinstance(rule, Function):
            blocks += self.grids(rule)
            blocks += example_blocks(self.voice, rule, self.results.examples.get(rule.id, ()), self.secrets)
        title = words(self.title(rule), marks_of(self.voice, rule))
        return Section(title, blocks, rule.id, is_home=True, is_run_in=is_short_constant(rule))

    def body(self, rule: Rule, brief: bool = False) -> list[PageBlock]:
        """What the rule computes. `brief` is for the screen, where there is no room for more than that."""
        match rule:
            case Table(layout="entries"):
                return entry_blocks(self.voice, rule)
            case Table():
                return table_blocks(self.voice, rule, brief)
            case Record():
                return record_blocks(self.voice, rule, brief)
            case Function():
                return self._function(rule, brief)
            case Guidance():
                return []
            case _:
                assert_never(rule)

    def _function(self, function: Function, brief: bool) -> list[PageBlock]:
        if (
            is_short_constant(function)
            and function.value
            and isinstance(with_typed_fraction(function.value), Literal)
            and not function.say
        ):
            return []
        writer = StepWriter(self.voice, function)
        if function.has_results:
            lead = [] if brief else self._how_to_fill_in(function)
            blocks = [*lead, *results_blocks(self.voice, function), *writer.assumed()]
        else:
            blocks = writer.formula() if function.value else writer.procedure(brief)
        labels = labels_of(self.voice, function)
        is_one_of_several = labels.has_company and not self.voice.locale.is_english
        if labels.you and (role_of(self.voice, function) or is_one_of_several):
            blocks.insert(0, Paragraph(sentence(self._say("rule.you", labels.variable(labels.you))), "small"))
        notes = [self._units(function), [] if brief else self._uses(function)]
        notes = [text for text in notes if text]
        return [*blocks, Paragraph(separated(map(sentence, notes), " "), "small")] if notes else blocks

    def _how_to_fill_in(self, function: Function) -> list[PageBlock]:
        """One sentence with blanks in it, and no text, does not say what to do."""
        value, phraser = function.value, Phraser(self.voice, function)
        if function.header.text or not isinstance(value, Sentence) or not self.voice.locale.has_idioms:
            return []
        blanks = [node for node in map(unguarded, value.args) if not is_plain_roll(node)]
        if len(blanks) > 1 and all(phraser.table_rolled_on(node) or phraser.results_rolled_on(node) for node in blanks):
            return [Paragraph(sentence(self._say("idiom.roll_blanks")))]
        has_words = any(map(str.isalpha, self.voice.text(value.wording)))
        is_a_code = len(blanks) > 1 and not value.effects and not has_words
        return [Paragraph(sentence(self._say("idiom.fill_blanks")))] if is_a_code else []

    def _uses(self, function: Function) -> Words:
        """With no text of its own, a rule that is handed its values does not say where they come from."""
        ruleset = self.voice.ruleset
        is_handed_values = any(not (slot.default or ruleset.is_character(slot.type)) for slot in function.inputs)
        if function.header.text or not is_handed_values or not self.voice.locale.has_idioms:
            return []
        links = [self.voice.link(name) for name in self._printed_callers.get(function.id, ())]
        is_few = 0 < len(links) <= _MOST_USES_NAMED
        return self._say("idiom.used_in", separated(links, "; ")) if is_few else []

    @cached_property
    def _printed_callers(self) -> dict[str, list[str]]:
        """The rules whose pages show a call, by the rule that is called."""
        found: dict[str, list[str]] = {}
        for function in self.voice.ruleset.functions.values():
            if function.header.hidden or function.is_column:
                continue
            parts = (part for node in worded_by_compiler(function) for part in node.walk())
            for name in dict.fromkeys(part.name for part in parts if isinstance(part, Call)):
                if name != function.id:
                    found.setdefault(name, []).append(function.id)
        return found

    def _units(self, function: Function) -> Words:
        """Those of the inputs that it scales by a bare number, where no default shows them."""
        parts = (part for node in worded_by_compiler(function) for part in node.walk())
        scaled = (part for part in parts if isinstance(part, Apply) and part.name in ("multiply", "divide"))
        read = {name for node in scaled for name in variables_in(node)}
        labels = labels_of(self.voice, function)
        measured = (
            self._say("rule.measured", labels.variable(slot.id), self.voice.text(slot.unit))
            for slot in function.inputs
            if slot.unit and slot.id in read and not slot.gained and not (slot.default and slot.default.value)
        )
        return separated(measured, "; ")

    def grids(self, function: Function, is_alone: bool = False) -> list[PageBlock]:
        writer = ResultWriter(self.voice, function)
        grids = self.results.grids.get(function.id, ())
        return [block for table in grids for block in writer.grid(table, is_alone=is_alone and len(grids) == 1)]

    def listed(self, key: str, parts: Sequence[AnyWords]) -> list[PageBlock]:
        return led_by(self._say(key), [Paragraph(separated(parts, " · "), "needs")]) if parts else []

    def input(self, slot: Slot) -> Words:
        home = self.voice.link(slot.type.leaf.name)[0].link if slot.type.leaf.name else ""
        label = [Piece(self.voice.label(slot), link=home)]
        if slot.type.kind == "bool":
            label = self._say("rule.whether", label)
        if not slot.default or slot.default.value is False:
            return words(label, f" ({self.voice.text(slot.unit)})") if slot.unit else label
        if not slot.default.value:
            return self._say("rule.optional", label)
        return self._say("rule.default", label, self.default(slot))

    def default(self, slot: Slot) -> str:
        return self.voice.value(slot.default.value, slot) if slot.default else NOTHING


def is_short_constant(rule: Rule) -> bool:
    """One that is said in a few words."""
    if not isinstance(rule, Function) or not rule.constant:
        return False
    return not rule.type.item and rule.type.kind not in ("record", "text")
