"""Picks the kind of sentence for an assignment or a formula, and words those that take a rule's result."""

from __future__ import annotations

from ...model.expressions import (
    Apply,
    Call,
    Compare,
    Conditional,
    Each,
    Expr,
    Field,
    Literal,
    Variable,
    structure_of,
    unguarded,
    variables_in,
)
from ...model.rules import Function, Slot
from ...model.steps import (
    PROBLEMS,
    Adjust,
    Assign,
    Cases,
    Step,
    all_expressions,
    all_steps,
    read_in,
    says_of,
)
from ...model.types import BOOL, INT
from ...wording import calls, english
from ...wording.idioms.comparisons import is_operation, state_of
from ...wording.idioms.quantities import limit_in, split_among
from ...wording.labels import DICE, ENTRY, GOING_ON, LAST, RESULTS, TOTAL
from ...wording.phrases import Phraser
from ...wording.precedence import Binding
from ...wording.words import Words, plain, sentence, words
from ..document import Paragraph
from ..retelling.hoisting import is_action, starts_with_roll
from .actions import ActionWriter
from .adjustments import Change, adjusted, amount_of, change_in
from .headings import heading
from .lines import needs_lines, sum_lines
from .settings import SettingWriter, is_rolled_from_list
from .told import Told, under
from .truths import answer, truth


class StatementWriter:
    def __init__(self, phraser: Phraser, function: Function) -> None:
        self._phraser = phraser
        self._voice = phraser.voice
        self._function = function
        self._say = phraser.voice.say
        self._has_idioms = phraser.voice.locale.has_idioms
        self._is_english = phraser.voice.locale.is_english
        self.actions = ActionWriter(phraser, function)
        self._settings = SettingWriter(phraser, function, self.actions)
        # The variables that some step moves from what they were.
        self._changed = {
            step.name
            for step in all_steps(function.steps)
            if isinstance(step, Assign | Adjust) and change_in(step, True)
        } & {step.name for step in function.steps if isinstance(step, Assign)}

        # The figure that the steps so far have started and done nothing but move.
        self._tally = ""

    def go_on_to(self, step: Step) -> None:
        """While steps only add to one tally, they need not name it."""
        if self._tally and not self._only_moves_tally(step):
            self._tally = ""

    def _only_moves_tally(self, step: Step) -> bool:
        # With another tally in its test, "add 2" could be said of that one.
        has_rival = read_in([step]) & (self._changed - {self._tally})
        if has_rival or any(node.effects for node in all_expressions([step])):
            return False
        for inner in all_steps([step]):
            change = (
                change_in(inner, True) if isinstance(inner, Assign | Adjust) and inner.name == self._tally else None
            )
            is_a_move = change and change.operation in ("add", "subtract") and not change.tails
            if says_of(inner) or not (is_a_move or isinstance(inner, Cases)):
                return False
        return True

    def assignment(self, step: Assign | Adjust, is_new: bool) -> Told:
        """Unless it `is_new`, the place had a value before."""
        phraser = self._phraser
        if step.name == GOING_ON:
            return self._going_on(step.value)
        if change := change_in(step, self._has_idioms):
            return self._adjustment(step, change)
        slot = phraser.slot_of(step.target) or self._slot_of_whole(step.target)
        value = step.value
        phraser.start(value)
        if text := state_of(phraser, step.target, value, holds=True, is_new=True):
            return Told(text)
        usual = (
            state_of(phraser, step.target, value.args[2], holds=True, is_new=True)
            if isinstance(value, Conditional)
            else None
        )
        if usual and self._voice.fixed_row(value.args[1]):
            return Told(words(usual, " (or ", phraser.text(value.args[1]), ", if ", phraser.text(value.args[0]), ")"))
        if self._has_idioms and (text := self._written_down(step.target, value)):
            return Told(text, follows_on=LAST in variables_in(value))
        if value.type == BOOL and self._has_idioms and self._only_keeps(step.target, value):
            names = [words(name) for name in (self._voice.label(slot), self._voice.text(slot.negative)) if name]
            return Told(self._say("idiom.decides", self._voice.locale.listed(names, "list.or")))
        if (
            self._is_english
            and value.type == BOOL
            and (told := truth(phraser, self._function, step.target, value, is_new))
        ):
            return told
        is_a_mark = isinstance(step.target, Field) and value.type == BOOL
        if is_a_mark and isinstance(value, Literal) and self._has_idioms and not self._is_english:
            return Told(self._say("idiom.tick" if value.value else "idiom.untick", phraser.text(step.target)))
        label = phraser.phrase(step.target).text if is_new else phraser.noun(step.target).text
        if text := self._kept_die(label, value, is_result=False):
            return Told(text, follows_on=True)
        call = value.args[0] if isinstance(value, Field) else value
        if isinstance(call, Call) and self._is_printed_elsewhere(call, is_whole=call is value):
            return self._from_call(step.target, call, value, is_new)
        if self._has_idioms and self._only_keeps(step.target, value):
            if value.type.kind == "record":
                return Told(
                    self._say("idiom.keep_changes", words("your sheet") if plain(label) == "you" else label),
                    follows_on=True,
                )
            return Told(self._say("idiom.keep", phraser.labels.variable(step.name)), follows_on=True)
        if self._is_english and is_new and (split := split_among(phraser, value)):
            return Told(
                words(
                    "split ", split[0], " evenly among ", split[1], ", rounding down: each part is ", english.a(label)
                )
            )
        if self._is_english and is_new and self._is_overflow(step):
            more, less = (phraser.noun(side).closed(Binding.WHOLE).text for side in value.args)
            return Told(words("any of ", more, " beyond ", less, " is ", phraser.noun(step.target).text))
        if is_new and step.name in self._changed and self._suits_a_start(value):
            tally, self._tally = phraser.noun(step.target).text, step.name if self._is_english else ""
            if self._is_english and self._voice.locale.is_many(tally):
                return Told(words(tally, " start at ", phraser.text(value, slot)))
            return Told(self._say("idiom.starts", tally, phraser.text(value, slot)))
        return self._settings.setting(label, value, slot, is_new)

    def _adjustment(self, step: Assign | Adjust, change: Change) -> Told:
        phraser = self._phraser
        if change.operation == "add" and not change.tails and self._is_english and needs_lines(phraser, change.amount):
            return Told(
                words("add these to ", phraser.noun(step.target).text), below=[sum_lines(phraser, change.amount)]
            )
        if step.name in (self._tally, TOTAL) and change.operation in ("add", "subtract") and not change.tails:
            is_a_sum = step.name == TOTAL and change.operation == "add" and is_operation(change.amount, "add")
            amount = phraser.text(change.amount) if is_a_sum else amount_of(phraser, step.target, change)
            return Told(words(f"{change.operation} ", amount))
        is_picked = is_rolled_from_list(change.amount) and change.amount.type.is_numeric
        if is_picked and self._is_english and not step.target.effects:
            things, dice = (phraser.whole(part).closed(Binding.WHOLE).text for part in change.amount.args)
            found = change._replace(amount=Variable(change.amount.type, LAST))
            rolled = self._say("idiom.roll_on_list", things, dice)
            return Told(words(rolled, ", and ", adjusted(phraser, step.target, found)))
        if step.name == PROBLEMS and variables_in(change.amount) == {LAST}:
            return Told(self._say("idiom.its_problems"), follows_on=True)
        return Told(
            adjusted(phraser, step.target, change),
            follows_on=isinstance(step.value, Variable) and step.value.name == ENTRY,
        )

    def _is_overflow(self, step: Assign | Adjust) -> bool:
        """Whether it is a difference that counts only if it is more than 0."""
        if (
            not is_operation(step.value, "subtract")
            or not isinstance(step.value.args[0], Variable)
            or step.value.effects
        ):
            return False
        test = structure_of(Compare(BOOL, ("greater",), step.target, Literal(INT, 0)))
        readers = [
            each
            for each in self._function.steps
            if step.name in read_in([each]) and not (isinstance(each, Assign) and each.name == step.name)
        ]
        return (
            bool(readers)
            and not self._phraser.labels.is_output(step.name)
            and all(
                isinstance(each, Cases)
                and len(each.cases) == 1
                and not each.otherwise
                and structure_of(each.cases[0].condition) == test
                for each in readers
            )
        )

    def _suits_a_start(self, value: Expr) -> bool:
        """Whether it can follow "starts at": a figure, or in English a short phrase that rolls nothing."""
        if not value.type.is_numeric or not self._has_idioms:
            return False
        if isinstance(value, Literal):
            return True
        if not self._is_english or value.effects or isinstance(value, Conditional):
            return False
        return not needs_lines(self._phraser, (limit_in(value) or [value])[0]) and self._settings.is_prose(value)

    def _slot_of_whole(self, target: Expr) -> Slot:
        """For an item or an entry."""
        owner = unguarded(target).args[0]
        return self._phraser.slot_of(owner) or self._slot_of_whole(owner)

    def _going_on(self, value: Expr) -> Told:
        if isinstance(value, Literal):
            return Told(self._say("idiom.goes_on" if value.value else "idiom.ends"))
        test = heading(self._phraser, Apply(BOOL, "not", value))
        return under(self._voice, test, [[Told(self._say("idiom.ends"))]])

    def _written_down(self, target: Expr, value: Expr) -> Words | None:
        """A character's field that takes the value of its own label."""
        phraser, found = self._phraser, self._phraser.part_in(unguarded(target))
        if not found or not self._voice.ruleset.is_character(found[2].type):
            return None
        _, label, owner = found
        source = unguarded(value)
        is_alike = isinstance(source, Variable) and phraser.labels.variable(source.name) == label
        if not is_alike and not (
            variables_in(source) == {LAST} and (part := phraser.part_in(source)) and part[1] == label
        ):
            return None
        what = (
            words("whether ", phraser.text(value))
            if value.type == BOOL and self._is_english
            else phraser.noun(value).text
        )
        is_yours = isinstance(owner, Variable) and owner.name == phraser.labels.you
        return (
            self._say("idiom.write", what)
            if is_yours
            else self._say("idiom.write_for", what, phraser.phrase(owner).text)
        )

    def _kept_die(self, label: Words, value: Expr, is_result: bool) -> Words | None:
        """What to take from the dice that have just been rolled."""
        if not isinstance(value, Apply) or not value.args:
            return None
        summed = value.args[0] if value.name == "sum" else None
        if (
            isinstance(summed, Each)
            and variables_in(summed) == {RESULTS}
            and not summed.condition
            and (part := self._phraser.part_in(summed.item))
        ):
            text = self._say("idiom.add_up", part[1])
            return (
                text
                if is_result or part[1] == plain(english.bare(label))
                else self._say("idiom.find", text, self._settings.as_noun(label))
            )
        each = value.args[0] if value.name == "count" and isinstance(value.args[0], Each) else None
        dice = each.source if each else value.args[0]
        if not isinstance(dice, Variable) or dice.name != DICE:
            return None
        if value.name in ("max_of", "min_of"):
            text = self._say("idiom.take_highest" if value.name == "max_of" else "idiom.take_lowest")
        elif value.name in ("highest", "lowest"):
            text = self._say(f"idiom.keep_{value.name}", self._phraser.phrase(value.args[1]).closed(Binding.WHOLE).text)
            text = words(plain(text).removesuffix(" 1"))
            is_result = is_result or plain(label) == "the dice"
        elif each and each.condition and (about := self._phraser.about_item(each.condition, each)):
            text = self._say("idiom.count_those", about.closed(Binding.COMPARE).text)
            return text if is_result else self._say("idiom.find", text, self._settings.as_noun(label))
        else:
            return None
        return text if is_result else self._say("idiom.taken_as", text, label)

    def formula(self, value: Expr, slot: Slot) -> Told:
        label = words(self._voice.label(slot))
        if self._is_english and value.type == BOOL and not isinstance(value, Conditional):
            return answer(self._phraser, self._function, value)
        if isinstance(value, Call) and self._has_idioms and is_action(self._voice.ruleset, value):
            return self.actions.action(value)
        if text := self._kept_die(label, value, is_result=True):
            return Told(text, follows_on=True)
        if self._has_idioms and starts_with_roll(value) and not needs_lines(self._phraser, value):
            return Told(self._say("idiom.roll", self._phraser.text(value, slot)))
        return self._settings.setting(label, value, slot, is_new=True)

    def _is_printed_elsewhere(self, call: Call, is_whole: bool) -> bool:
        """A hidden formula is spelt out instead, a column's is in its table, and random results are rolled on."""
        callee = self._voice.ruleset.functions[call.name]
        if not callee.value:
            return not (callee.reads and calls.reads_as_phrase(callee))
        if is_action(self._voice.ruleset, call):
            return True
        is_named = not (callee.header.hidden or callee.is_column or callee.has_results or callee.reads)
        return is_named and (not is_whole or self._voice.text(callee.header.name) in self._variable_labels())

    def _variable_labels(self) -> set[str]:
        return {self._phraser.labels.variable(name) for name in self._function.variables}

    def _from_call(self, target: Expr, call: Call, value: Expr, is_new: bool) -> Told:
        phraser, callee = self._phraser, self._voice.ruleset.functions[call.name]
        told, label = self.actions.call(call), phraser.phrase(target).text
        name = plain(label).removeprefix("the ")
        output = phraser.labels.part(call.type, value.name) if isinstance(value, Field) else ""
        if len(callee.outputs) - len(callee.updates) == 1 and (callee.updates or callee.reads):
            output = ""
        if not output and name == phraser.labels.rule(call.name, alone=True):
            return told
        if (
            callee.reads
            and not output
            and (
                any(structure_of(arg) == structure_of(target) for arg in call.args)
                or (not is_new and name in plain(told.clause))
            )
        ):
            return told  # its own words say what it changes
        if not self._has_idioms:
            text = self._say("step.take", told.clause, output) if output else told.clause
            return Told(self._say("step.is", label, text))
        if self._is_english and not is_new and plain(label).startswith("your "):
            label = words("your new ", name.removeprefix("your "))
        elif self._is_english:
            label = (
                phraser.noun(target).text
                if is_new or not isinstance(unguarded(target), Variable)
                else words("the new ", name)
            )
        is_renamed = output and output != name
        if told.has_subject and is_renamed and not told.below:
            return told._replace(more=[words("take its ", output, " as ", label)])
        if told.below:
            closing = words("take its ", output, " as ", label) if is_renamed else words("that gives ", label)
            return told._replace(below=[*told.below, Paragraph(sentence(closing))])
        return Told(
            self._say("idiom.take_as", told.clause, output, label)
            if is_renamed
            else self._say("idiom.find", told.clause, label)
        )

    def _only_keeps(self, target: Expr, value: Expr) -> bool:
        """Whether it takes the latest result's output for a variable of the same label."""
        if not isinstance(target, Variable) or not isinstance(value, Field) or variables_in(value) != {LAST}:
            return False
        labels, owner = self._phraser.labels, value.args[0]
        return isinstance(owner, Variable) and labels.part(owner.type, value.name) == labels.variable(target.name)
