"""What a rule takes for granted, said once, at the first step that needs it."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.expressions import Call, Expr, Literal, Variable
from ...model.rules import Function, Slot
from ...model.steps import Step, all_expressions, assigned_in, without_effects
from ...model.values import RowValue
from ...wording.conditions import named_row
from ...wording.phrases import Phraser
from ...wording.words import Words, separated
from .told import as_sentence


class Defaults:
    def __init__(self, phraser: Phraser, function: Function) -> None:
        self._phraser = phraser
        self._voice = phraser.voice
        given = {slot.id for slot in function.inputs}
        self._inputs = {slot.id: slot for slot in function.inputs if not slot.gained and self._is_worth_stating(slot)}
        self._outputs = {
            slot.id: slot
            for slot in function.outputs
            if slot.default and slot.default.value and not slot.hidden and slot.id not in given
        }

    def _is_worth_stating(self, slot: Slot) -> bool:
        """A reader assumes zero, no and none, a row whose figures are all zero, and a character as on its sheet."""
        value, ruleset = slot.default.value if slot.default else None, self._voice.ruleset
        if not isinstance(value, RowValue):
            return bool(value) and not ruleset.is_character(slot.type)
        if value.id in ("normal", "none"):
            return False
        cells = ruleset.row(value).cells
        columns = [column for column in ruleset.table(value.table).columns if column.type.is_numeric]
        return not columns or any(column.id not in cells or cells[column.id].value for column in columns)

    def shown(self, names: set[str]) -> None:
        """These outputs' defaults are replaced before anything could see them, or are in a table."""
        self._outputs = {name: slot for name, slot in self._outputs.items() if name not in names}

    def for_steps(self, steps: Sequence[Step]) -> Words:
        nodes = all_expressions(without_effects(tuple(steps)))
        return self.note(nodes, assigned_in(steps))

    def note(self, nodes: Sequence[Expr], assigned: set[str]) -> Words:
        """The sentences for those that these expressions are the first to use."""
        read = {name for node in nodes for name in self._needed(node)}
        inputs = [self._inputs.pop(name) for name in list(self._inputs) if name in read]
        outputs = [self._outputs.pop(name) for name in list(self._outputs) if name in read | assigned]
        say, sentences = self._voice.say, []
        if inputs:
            facts = separated(map(self._fact, inputs), "; ")
            sentences.append(say("idiom.assume" if self._voice.locale.has_idioms else "rule.defaults", facts))
        if outputs:
            sentences.append(
                say(
                    "idiom.unchanged" if self._voice.locale.has_idioms else "rule.to_begin",
                    separated(map(self._fact, outputs), "; "),
                )
            )
        return separated(map(as_sentence, sentences), " ")

    def rest(self) -> Words:
        """For the outputs that no step touches."""
        return self.note([], set(self._outputs))

    def _needed(self, node: Expr) -> set[str]:
        """A value that is only handed on, to a rule with the same default, is that rule's to state."""
        if isinstance(node, Variable):
            return {node.name}
        args = list(node.args)
        if isinstance(node, Call) and not (callee := self._voice.ruleset.functions[node.name]).header.hidden:
            args = [arg for name, arg in zip(node.labels, args) if not self._has_same_default(arg, callee.input(name))]
        return set[str]().union(*map(self._needed, args))

    def _has_same_default(self, arg: Expr, theirs: Slot) -> bool:
        own = self._inputs.get(arg.name) if isinstance(arg, Variable) else None
        return bool(own and own.default and theirs.default and own.default.value == theirs.default.value)

    def _fact(self, slot: Slot) -> Words:
        assert slot.default
        phraser, variable = self._phraser, Variable(slot.type, slot.id)
        if slot.default.value is True and self._voice.locale.is_english:
            return phraser.condition(variable).text
        value = named_row(Phraser(self._voice), slot.default.origin or Literal(slot.type, slot.default.value), slot)
        key = "expression.named" if slot.default.value is True else "rule.value_of"
        return self._voice.say(key, phraser.noun(variable).text, value.text)
