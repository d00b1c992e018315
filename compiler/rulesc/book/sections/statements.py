"""One value as a sentence, or as a few lines where one sentence would be a knot."""

from __future__ import annotations

from ...model.expressions import (
    Apply,
    Build,
    Call,
    Conditional,
    Deal,
    Expr,
    Faces,
    Field,
    Literal,
    Lookup,
    Roll,
    Rows,
    Throw,
    Variable,
    is_fixed,
    unguarded,
    variables_in,
)
from ...model.rules import Function, Slot
from ...model.steps import RESULT, Adjust, Assign, Loop, all_steps
from ...model.types import BOOL, NONE
from ...wording import calls, english
from ...wording.conditions import named_row, parts_of
from ...wording.idioms import facts
from ...wording.idioms.comparisons import is_operation
from ...wording.labels import GOING_ON, LAST
from ...wording.phrases import Phraser, limit_in
from ...wording.precedence import Binding
from ...wording.words import Words, capitalised, marked, plain, sentence, uncapitalised, words
from ..document import Listing, PageBlock, Paragraph
from ..retelling.hoisting import is_action, starts_with_roll
from .actions import ActionWriter
from .adjustments import adjusted, change_in
from .headings import occasion
from .told import Told, without_colon

# A value that takes more characters than this is broken into lines, if it has parts to break it at.
_LONGEST_VALUE = 110
# After a longer roll, the label of what it is for would seem to belong to its last term.
_LONGEST_ROLL = 24


class StatementWriter:
    def __init__(self, phraser: Phraser, function: Function) -> None:
        self._phraser = phraser
        self._voice = phraser.voice
        self._function = function
        self._say = phraser.voice.say
        self._has_idioms = phraser.voice.locale.has_idioms
        self._is_english = phraser.voice.locale.is_english
        self.actions = ActionWriter(phraser, function)
        # The variables that some step moves from what they were.
        self._changed = {
            step.name
            for step in all_steps(function.steps)
            if isinstance(step, Assign | Adjust) and change_in(step, True)
        }

    def assignment(self, step: Assign | Adjust, is_new: bool) -> Told:
        """Unless it `is_new`, the place had a value before."""
        phraser = self._phraser
        if step.name == GOING_ON:
            return self._going_on(step.value)
        slot = phraser.slot_of(step.target) or self._function.variables[step.name]
        if change := change_in(step, self._has_idioms):
            terms = _terms_of(change.amount)
            if change.operation == "add" and not change.tails and self._is_english and self._needs_lines(change.amount):
                return Told(words("add these to ", phraser.text(step.target)), below=[self._sum_lines(terms)])
            return Told(adjusted(phraser, step.target, change))
        value = step.value
        phraser.start(value)
        if self._is_english and value.type == BOOL and (told := self._truth(step.target, value, is_new)):
            return told
        label = phraser.phrase(step.target).text
        call = value.args[0] if isinstance(value, Field) else value
        if isinstance(call, Call) and self._is_printed_elsewhere(call, is_whole=call is value):
            return self._from_call(step.target, call, value, is_new)
        if self._has_idioms and self._only_keeps(step.target, value):
            return Told(self._say("idiom.keep", phraser.labels.variable(step.name)))
        is_a_start = is_new and step.name in self._changed and isinstance(value, Literal) and value.type.is_numeric
        if is_a_start and self._has_idioms:
            return Told(self._say("idiom.starts", label, phraser.text(value, slot)))
        return self.setting(label, value, slot, is_new)

    def _going_on(self, value: Expr) -> Told:
        if isinstance(value, Literal):
            return Told(self._say("idiom.goes_on" if value.value else "idiom.ends"))
        return Told(self._say("idiom.only_while", self._say("idiom.goes_on"), self._phraser.text(value)), branches=True)

    def formula(self, value: Expr, slot: Slot) -> Told:
        label = words(self._voice.label(slot))
        if self._is_english and value.type == BOOL and not isinstance(value, Conditional):
            is_clause = english.kind_of(plain(label)) in (english.Kind.CLAUSE, english.Kind.EVENT)
            answer = facts.outcome(facts.Fact(plain(label), None, True)) if is_clause else self._say("idiom.yes")
            return self._only_if(answer, value)
        if isinstance(value, Call) and self._has_idioms and is_action(self._voice.ruleset, value):
            return self.actions.action(value)
        return self.setting(label, value, slot, is_new=True)

    def setting(self, label: Words, value: Expr, slot: Slot, is_new: bool) -> Told:
        unit = self._voice.text(slot.unit)
        if unit and not isinstance(value, Literal) and unit.casefold() not in plain(label).casefold():
            label = self._say("step.in_unit", label, unit)
        return self._in_lines(label, value, slot) or Told(self._in_one_line(label, value, slot, is_new))

    def condition(self, key: str, node: Expr) -> Told:
        """The sentence `key`, which ends in a condition."""
        if lines := self._condition_lines(node, holds=True):
            return Told(uncapitalised(self._say(key, lines[0])), below=[lines[1]])
        return Told(uncapitalised(self._say(key, self._phraser.text(node))))

    # Yes or no.

    def _truth(self, target: Expr, value: Expr, is_new: bool) -> Told | None:
        is_no = isinstance(value, Literal) and not value.value
        is_answer = isinstance(target, Variable) and target.name == RESULT and not self._function.outputs[0].is_named
        fact = facts.fact_of(self._phraser, target, holds=not is_no)
        if fact is None or isinstance(value, Conditional):
            return None
        name = target.name if isinstance(target, Variable) else ""
        if is_answer:
            text = self._say("idiom.no" if is_no else "idiom.yes")
        elif any(slot.id == name for slot in self._function.outputs) and not self._phraser.labels.is_input(name):
            text = facts.outcome(fact)
        else:
            text = facts.clause(fact, is_new=not is_new or fact.kind == english.Kind.STATE).text
        if isinstance(value, Literal):
            return Told(text)
        if is_new:
            return self._only_if(text, value)
        if lines := self._condition_lines(value, holds=True):
            otherwise = words("otherwise ", facts.clause(fact._replace(holds=False)).text)
            return Told(words(text, " if ", lines[0]), below=[lines[1], Paragraph(sentence(otherwise))], branches=True)
        condition = occasion(self._phraser, value) or words("if ", self._phraser.text(value))
        return Told(words(text, " ", condition, ", and otherwise not"))

    def _only_if(self, text: Words, condition: Expr) -> Told:
        if heading := occasion(self._phraser, condition):
            return Told(words(heading, ", ", text), branches=True)
        if lines := self._condition_lines(condition, holds=True):
            return Told(words(text, " if ", lines[0]), below=[lines[1]], branches=True)
        return Told(words(text, " if ", self._phraser.text(condition)), branches=True)

    # Calls.

    def _is_printed_elsewhere(self, call: Call, is_whole: bool) -> bool:
        """A hidden formula is spelt out instead, a column's is in its table, and random results are rolled on."""
        callee = self._voice.ruleset.functions[call.name]
        if not callee.value:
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
        if not self._has_idioms:
            text = self._say("step.take", told.clause, output) if output else told.clause
            return Told(self._say("step.is", label, text))
        if self._is_english and not is_new and isinstance(unguarded(target), Variable):
            label = words("the new ", name)
        is_renamed = output and output != name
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

    # Other values.

    def _in_one_line(self, label: Words, value: Expr, slot: Slot, is_new: bool) -> Words:
        phraser = self._phraser
        phraser.start(value)
        if table := phraser.table_rolled_on(value) or phraser.results_rolled_on(value):
            return self._for(label, self._say("idiom.roll_on", table), table) or self._say("step.table", label, table)
        if isinstance(value, Lookup) and self._has_idioms:
            if starts_with_roll(value.args[0]):
                return self._say("idiom.find", self.actions.look_up(value), label)
            return self._say("idiom.look_up_for", self._voice.link(value.name), phraser.text(value.args[0]), label)
        if is_operation(value, "item") and isinstance(value.args[1], Roll) and self._has_idioms:
            things, dice = (phraser.whole(part).closed(Binding.WHOLE).text for part in value.args)
            return self._say("idiom.find", self._say("idiom.roll_on_list", things, dice), label)
        if isinstance(value, Deal) and (
            self._is_english or all(isinstance(count, Literal) for count in value.args[1:])
        ):
            items, *count = (phraser.whole(arg).at(Binding.SIGN).text for arg in value.args[:2])
            if value.weights and isinstance(value.args[0], Rows):
                return self._instruction("deal_rolled", label, phraser.voice.link(value.args[0].name), *count)
            return self._instruction("deal" if count else "draw", label, items, *count)
        if isinstance(value, Faces) and isinstance(value.args[0], Literal | Throw):
            key = "faces_in_order" if self._order_matters() else "faces"
            return self._instruction(key, label, phraser.text(value.args[0]))
        text = phraser.text(value, slot)
        if _starts_with_roll(value):
            return self._roll(label, value, slot)
        if value.type == BOOL and not isinstance(value, Literal | Conditional):
            return self._say("step.holds", label, text)
        if not self._has_idioms:
            return self._say("step.set" if value.type.is_numeric else "step.is", label, text)
        if not is_new and (value.type == NONE or _is_empty(value)):
            return self._say("idiom.clear", label)
        if value.type.is_numeric and not (
            is_new and english.is_of_dice(plain(label).removeprefix("the ")) and self._is_english
        ):
            return self._say("step.set" if is_new else "idiom.change", label, text)
        if self._is_english and _is_empty(value):
            return words("start with no ", plain(label).removeprefix("the "))
        if self._voice.fixed_row(value):
            text = named_row(phraser, value).text
        if is_new:
            return self._say("is.so" if self._is_english else "step.is", label, text)
        return self._say(
            "idiom.becomes_now" if value.type.kind == "row" or not self._is_english else "idiom.change", label, text
        )

    def _instruction(self, name: str, label: Words, *parts: Words) -> Words:
        return self._say(f"{'idiom' if self._has_idioms else 'step'}.{name}", label, *parts)

    def _roll(self, label: Words, value: Expr, slot: Slot) -> Words:
        """Any limits come after the label: "roll 2d6 for Size, but at most 10"."""
        whole = self._phraser.text(value, slot)
        if not self._has_idioms:
            return self._say("step.roll", label, whole)
        while not starts_with_roll(value):
            value = (limit_in(value) or value.args)[0]
        rolled = self._phraser.text(value, slot)
        if whole[: len(rolled)] != rolled or len(plain(rolled)) > _LONGEST_ROLL:
            return self._say("idiom.for_roll", label, whole)
        is_the_roll = self._is_english and plain(label).startswith("the ") and english.is_of_dice(plain(label)[4:])
        text = words("roll ", rolled, " as ", label) if is_the_roll else self._say("idiom.roll_for", label, rolled)
        return words(text, whole[len(rolled) :])

    def _for(self, label: Words, instruction: Words, table: Words | None = None) -> Words | None:
        if not self._has_idioms:
            return None
        is_obvious = table and plain(table) == plain(label).removeprefix("the ")
        return instruction if is_obvious else self._say("idiom.find", instruction, label)

    def _order_matters(self) -> bool:
        """Whether the rule picks an item of a list by its place, or goes through one step by step."""
        has_loop = any(
            isinstance(step, Loop) and not isinstance(step.items, Apply) for step in all_steps(self._function.steps)
        )
        return has_loop or any(is_operation(node, "item") for node in self._function.nodes())

    def _in_lines(self, label: Words, value: Expr, slot: Slot) -> Told | None:
        if isinstance(value, Conditional) and (
            isinstance(value.args[2], Conditional) or value.effects or self._is_long(value)
        ):
            return Told(without_colon(self._say("step.by_line", label)), below=[self._choice_lines(value, slot)])
        if value.type == BOOL and (lines := self._condition_lines(value, holds=True)):
            return Told(self._say("step.holds", label, lines[0]), below=[lines[1]])
        if isinstance(value, Build) and self._has_idioms:
            return self._record(label, value)
        limited = limit_in(value) if self._has_idioms else None
        total = limited[0] if limited else value
        if not self._needs_lines(total):
            return None
        below: list[PageBlock] = [self._sum_lines(_terms_of(total))]
        if limited and isinstance(value, Apply):
            key = "idiom.stays" if value.name == "max" else "idiom.stays_under"
            below.append(Paragraph(sentence(self._say(key, label, self._phraser.text(limited[1], slot)))))
        return Told(without_colon(self._say("step.sum", label)), below=below)

    def _record(self, label: Words, value: Build) -> Told:
        """A field that takes the value of its own label is only named."""
        phraser, slots = self._phraser, self._voice.ruleset.parts_of(value.type)
        phraser.start(value)
        carried, lines = [], []
        for name, arg in zip(value.labels, value.args):
            slot = next(slot for slot in slots if slot.id == name)
            own = self._voice.label(slot)
            if calls.is_variable_called(phraser, arg, own):
                carried.append(words(own))
            else:
                lines.append(self._say("expression.named", own, phraser.text(arg, slot)))
        kind = self._voice.link(value.type.name)
        if not self._is_english:
            lead = self._say("idiom.make_up", label)
        elif plain(label).removeprefix("the ") in (plain(kind), self._voice.text(self._function.header.name)):
            lead = words("write down a new ", kind)
        else:
            lead = words("write down ", label, " as a new ", kind)
        if not lines and not carried:
            return Told(lead if self._is_english else self._say("step.is", label, kind))
        if not lines:
            return Told(self._say("idiom.with", lead, self._voice.locale.listed(carried)))
        if carried:
            lines.insert(0, self._say("idiom.as_above", self._voice.locale.listed(carried)))
        lead = self._say("idiom.with_lines", lead) if self._is_english else lead
        return Told(lead, below=[Listing([[Paragraph(line)] for line in lines])])

    def _is_long(self, node: Expr) -> bool:
        return len(plain(self._phraser.text(node))) > _LONGEST_VALUE

    def _needs_lines(self, value: Expr) -> bool:
        terms = _terms_of(value)
        return len(terms) > 2 and (self._is_long(value) or sum(_is_only_sometimes(term) for _, term in terms) > 1)

    def _sum_lines(self, terms: list[tuple[bool, Expr]]) -> Listing:
        return Listing([[Paragraph(self._term(is_added, term))] for is_added, term in terms])

    def _choice_lines(self, value: Expr, slot: Slot) -> Listing:
        lines = []
        while isinstance(value, Conditional):
            test = self._phraser.text(value.args[0])
            lines.append((self._say("step.if", test), value.args[1]))
            value = value.args[2]
        lines.append((self._say("step.otherwise"), value))
        items = []
        for lead, result in lines:
            text = words(marked(capitalised(lead), "strong"), " ", self._phraser.text(result, slot))
            items.append([Paragraph(sentence(text))])
        return Listing(items)

    def _condition_lines(self, node: Expr, holds: bool) -> tuple[Words, Listing] | None:
        """The words that lead into the parts of a long `and` or `or`, and those parts."""
        found = parts_of(node, holds)
        if found is None or not self._is_long(node):
            return None
        needs_all, parts = found
        items: list[list[PageBlock]] = []
        for part, part_holds in parts:
            if inner := self._condition_lines(part, part_holds):
                items.append([Paragraph(inner[0]), inner[1]])
            else:
                items.append([Paragraph(self._phraser.whole(part, holds=part_holds).text)])
        return self._say("step.all_of" if needs_all else "step.any_of"), Listing(items)

    def _term(self, is_added: bool, term: Expr) -> Words:
        amount = term.args[1] if _is_only_sometimes(term) else term
        phrase = self._phraser.whole(amount)
        text = phrase.text if is_added else self._say("step.minus", phrase.closed(Binding.PRODUCT).text)
        if amount is term:
            return text
        text = phrase.closed(Binding.SUM).text if is_added else text
        return self._say("step.only_if", text, self._phraser.text(term.args[0]))


def _is_empty(value: Expr) -> bool:
    return (is_operation(value, "list") and not value.args) or (isinstance(value, Literal) and value.value in ((), {}))


def _terms_of(value: Expr) -> list[tuple[bool, Expr]]:
    """What a sum adds and takes away, each with whether it is added."""
    if isinstance(value, Apply) and value.name in ("add", "subtract"):
        return [*_terms_of(value.args[0]), (value.name == "add", value.args[1])]
    return [(True, value)]


def _is_only_sometimes(term: Expr) -> bool:
    """As in `2 if aimed else 0`."""
    return isinstance(term, Conditional) and isinstance(term.args[2], Literal) and term.args[2].value == 0


def _starts_with_roll(value: Expr) -> bool:
    if limited := limit_in(value):
        return _starts_with_roll(limited[0])
    if is_operation(value, "clamp") and all(map(is_fixed, value.args[1:])):
        return _starts_with_roll(value.args[0])
    return starts_with_roll(value)
