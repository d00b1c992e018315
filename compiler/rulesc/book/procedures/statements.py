"""One value as a sentence, or as a few lines where one sentence would be a knot."""

from __future__ import annotations

import re

from ...model.expressions import (
    Apply,
    Build,
    Call,
    Conditional,
    Deal,
    Each,
    Expr,
    Faces,
    Field,
    Literal,
    Lookup,
    Roll,
    Rows,
    Sentence,
    Throw,
    Variable,
    is_fixed,
    structure_of,
    unguarded,
    variables_in,
)
from ...model.rules import Function, Slot
from ...model.steps import PROBLEMS, Adjust, Assign, Loop, all_steps
from ...model.types import BOOL, NONE
from ...model.values import humanised
from ...wording import calls, english
from ...wording.conditions import named_row
from ...wording.idioms.comparisons import is_operation, state_of
from ...wording.idioms.quantities import limit_in
from ...wording.labels import DICE, ENTRY, GOING_ON, LAST, RESULTS
from ...wording.phrases import Phraser
from ...wording.precedence import Binding
from ...wording.words import Words, plain, sentence, uncapitalised, words
from ..document import Listing, PageBlock, Paragraph
from ..retelling.hoisting import is_action, starts_with_roll
from ..retelling.moves import is_empty
from .actions import ActionWriter
from .adjustments import adjusted, change_in
from .headings import heading
from .lines import choice_lines, condition_lines, is_long, needs_lines, sum_lines
from .told import Told, under, without_colon
from .truths import answer, truth

# After a longer roll, the label of what it is for would seem to belong to its last term.
_LONGEST_ROLL = 24
_LIMITS = r", but (?:at least (\S+))?(?: and )?(?:at most (\S+))?"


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
        } & {step.name for step in function.steps if isinstance(step, Assign)}

    def assignment(self, step: Assign | Adjust, is_new: bool) -> Told:
        """Unless it `is_new`, the place had a value before."""
        phraser = self._phraser
        if step.name == GOING_ON:
            return self._going_on(step.value)
        slot = phraser.slot_of(step.target) or self._slot_of_whole(step.target)
        if change := change_in(step, self._has_idioms):
            if (
                change.operation == "add"
                and not change.tails
                and self._is_english
                and needs_lines(phraser, change.amount)
            ):
                return Told(
                    words("add these to ", phraser.noun(step.target).text), below=[sum_lines(phraser, change.amount)]
                )
            amount = change.amount
            is_picked = is_operation(amount, "item") and isinstance(amount.args[1], Roll) and amount.type.is_numeric
            if is_picked and self._is_english and not step.target.effects:
                things, dice = (phraser.whole(part).closed(Binding.WHOLE).text for part in amount.args)
                found = change._replace(amount=Variable(amount.type, ENTRY))
                rolled = self._say("idiom.roll_on_list", things, dice)
                return Told(words(rolled, ", and ", adjusted(phraser, step.target, found)))
            if step.name == PROBLEMS and variables_in(change.amount) == {LAST}:
                return Told(self._say("idiom.its_problems"), follows_on=True)
            return Told(
                adjusted(phraser, step.target, change),
                follows_on=isinstance(step.value, Variable) and step.value.name == ENTRY,
            )
        value = step.value
        phraser.start(value)
        if text := state_of(phraser, step.target, value, holds=True, is_new=True):
            return Told(text)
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
        is_a_start = is_new and step.name in self._changed and value.type.is_numeric
        is_short = self._is_english and not value.effects and not isinstance(value, Conditional)
        is_short = is_short and not needs_lines(phraser, (limit_in(value) or [value])[0])
        if is_a_start and self._has_idioms and (isinstance(value, Literal) or (is_short and self._is_prose(value))):
            tally = phraser.noun(step.target).text
            if self._is_english and self._voice.locale.is_many(tally):
                return Told(words(tally, " start at ", phraser.text(value, slot)))
            return Told(self._say("idiom.starts", tally, phraser.text(value, slot)))
        return self.setting(label, value, slot, is_new)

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
                else self._say("idiom.find", text, self._as_noun(label))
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
            return text if is_result else self._say("idiom.find", text, self._as_noun(label))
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
        return self.setting(label, value, slot, is_new=True)

    def setting(self, label: Words, value: Expr, slot: Slot, is_new: bool) -> Told:
        label = label if isinstance(value, Literal) else self._voice.with_unit(label, slot)
        return self._in_lines(label, value, slot) or Told(self._in_one_line(label, value, slot, is_new))

    # Calls.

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
            form = english.the(table) if self._is_english else table
            instruction = (
                self._say("idiom.roll_on", table) if self._is_rolled(value) else self._say("idiom.fill_in", form)
            )
            return self._for(label, instruction, table) or self._say("step.table", label, table)
        if isinstance(value, Lookup) and self._has_idioms:
            if starts_with_roll(value.args[0]):
                return self._say("idiom.find", self.actions.look_up(value), label)
            is_alike = plain(self._voice.link(value.name)).startswith(plain(english.bare(label)))
            return self._say(
                "idiom.goes_by" if is_alike else "idiom.look_up_for",
                self._voice.link(value.name),
                phraser.noun(value.args[0]).text,
                label,
            )
        if is_operation(value, "item") and isinstance(value.args[1], Roll) and self._has_idioms:
            things, dice = (phraser.whole(part).closed(Binding.WHOLE).text for part in value.args)
            return self._say("idiom.find", self._say("idiom.roll_on_list", things, dice), label)
        if isinstance(value, Deal) and (
            self._is_english or all(isinstance(count, Literal) for count in value.args[1:])
        ):
            items, *count = (phraser.phrase(arg).at(Binding.SIGN).text for arg in value.args[:2])
            if value.weights and isinstance(value.args[0], Rows):
                return self._instruction("deal_rolled", label, phraser.voice.link(value.args[0].name), *count)
            if self._is_english and isinstance(value.args[0], Field) and not self._is_taken_out(value):
                return self._looked_at(value, items, label)
            if self._is_english and count and not isinstance(value.args[1], Literal):
                count = [words("as many as ", phraser.noun(value.args[1]).closed(Binding.WHOLE).text)]
            return self._instruction("deal" if count else "draw", label, items, *count)
        if isinstance(value, Faces) and isinstance(value.args[0], Literal | Throw):
            key = "faces_in_order" if self._order_matters() else "faces"
            if plain(label) == "the dice" and key == "faces":
                return self._say("idiom.roll", phraser.text(value.args[0]))
            return self._instruction(key, label, phraser.text(value.args[0]))
        text = phraser.text(value, slot)
        if _starts_with_roll(value):
            return self._roll(label, value, slot)
        if self._is_english and is_new and plain(text).startswith(f"{plain(label)} (for "):
            return (
                words("look up ", text) if isinstance(value, Field) else uncapitalised(self._say("step.work_out", text))
            )
        if (
            self._is_english
            and is_new
            and isinstance(value, Field)
            and plain(text).endswith(f" {plain(english.bare(label))}")
            and value.type.item
        ):
            return words("start from ", text)
        if isinstance(value, Roll) and self._is_english:
            dice = phraser.text(value.args[0])
            rolled = words("make ", dice) if plain(dice).endswith(" roll") else self._say("idiom.roll", dice)
            is_obvious = plain(english.bare(label)) in plain(dice)
            return rolled if is_obvious else self._say("idiom.find", rolled, self._as_noun(label))
        if (
            isinstance(value, Call)
            and self._is_english
            and is_new
            and plain(text).casefold().startswith(plain(label).casefold())
        ):
            return uncapitalised(self._say("step.work_out", text))
        if value.type == BOOL and not isinstance(value, Literal | Conditional):
            return self._say("step.holds", label, text)
        if not self._has_idioms:
            return self._say("step.set" if value.type.is_numeric else "step.is", label, text)
        if not is_new and (value.type == NONE or is_empty(value)):
            return self._say("idiom.clear", label)
        if value.type.is_numeric and not (
            is_new and english.is_of_dice(plain(label).removeprefix("the ")) and self._is_english
        ):
            is_a_figure = (
                is_new
                and self._is_english
                and all(
                    isinstance(each, Literal)
                    for each in (value.args[1:] if isinstance(value, Conditional) else [value])
                )
                and english.is_quantity(plain(label))
            )
            name = plain(label).partition(" (")[0]
            is_worded = is_new and self._is_english and english.is_quantity(name) and self._is_prose(value)
            if is_a_figure or (is_worded and self._function.steps):
                return self._say("is.so", english.the(label), text)
            text = phraser.noun(value, slot).text if isinstance(unguarded(value), Variable) and not is_new else text
            return self._say("step.set" if is_new else "idiom.change", label, text)
        if self._is_english and is_empty(value):
            return words("start with no ", plain(label).removeprefix("the "))
        if self._voice.fixed_row(value):
            text = named_row(phraser, value).text
        if is_new or value.type == BOOL:
            return self._say("is.so" if self._is_english else "step.is", label, text)
        return self._say(
            "idiom.becomes_now" if value.type.kind == "row" or not self._is_english else "idiom.change", label, text
        )

    def _is_prose(self, value: Expr) -> bool:
        """Whether it is more words than signs, so that an "=" would be out of place before it."""
        return not {"your", "the"}.isdisjoint(plain(self._phraser.phrase(value).text).replace("(", "").split())

    def _looked_at(self, deal: Deal, pile: Words, label: Words) -> Words:
        if len(deal.args) == 1:
            return words("look at one from ", pile, " at random, as ", label, ", and put it back")
        kind = humanised(deal.type.inner.name).lower()
        things = words("random ", f"{kind}s" if kind else "entries", " from ", pile)
        count = self._phraser.noun(deal.args[1]).closed(Binding.WHOLE).text
        some = words(count, " ", things) if is_fixed(deal.args[1]) else words("as many ", things, " as ", count)
        return words("look at ", some, ", and put them back: these are ", label)

    def _is_taken_out(self, deal: Deal) -> bool:
        """Whether what it draws leaves the list, or else whether nothing else changes that list."""
        steps = [step for step in all_steps(self._function.steps) if isinstance(step, Assign | Adjust)]
        names = {step.name for step in steps if structure_of(step.value) == structure_of(deal)}
        changes = [step for step in steps if structure_of(step.target) == structure_of(deal.args[0])]
        return not changes or any(names & variables_in(step.value) for step in changes)

    def _as_noun(self, label: Words) -> Words:
        return (
            english.the(label) if self._is_english and len(label) == 1 and english.is_quantity(plain(label)) else label
        )

    def _is_rolled(self, value: Expr) -> bool:
        """Random results that are one sentence may have only blanks to fill in."""
        text = self._voice.ruleset.functions[value.name].value if isinstance(value, Call) else None
        return not isinstance(text, Sentence) or any(arg.rolls for arg in text.args)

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
        if whole[: len(rolled)] != rolled:
            return self._say("idiom.for_roll", label, whole)
        tail = whole[len(rolled) :]
        limits = self._is_english and re.fullmatch(_LIMITS, plain(tail))
        if limits:
            ends = (f"{name} {end}" for name, end in zip(("minimum", "maximum"), limits.groups()) if end)
            tail = words(f" ({', '.join(ends)})")
        if len(plain(rolled)) > _LONGEST_ROLL:
            return self._say("idiom.for_roll", *((words(label, tail), rolled) if limits else (label, whole)))
        if plain(label) == "the Roll" and sum(bool(node.own_effects) for node in self._function.nodes()) == 1:
            return words(self._say("idiom.roll", rolled), tail)
        if self._is_english and plain(label).startswith("the ") and english.is_of_dice(plain(label)[4:]):
            return words("roll ", rolled, " as ", label, tail)
        return words(self._say("idiom.roll_for", label, rolled), tail)

    def _for(self, label: Words, instruction: Words, table: Words | None = None) -> Words | None:
        if not self._has_idioms:
            return None
        rolls = [
            node
            for node in self._function.nodes()
            if isinstance(node, Lookup | Call) and table and self._voice.link(node.name)[0].text == plain(table)
        ]
        is_obvious = table and len(rolls) == 1 and plain(table).endswith(plain(label).removeprefix("the "))
        return instruction if is_obvious else self._say("idiom.find", instruction, self._as_noun(label))

    def _order_matters(self) -> bool:
        """Whether the rule picks an item of a list by its place, or goes through one step by step."""
        has_loop = any(
            isinstance(step, Loop) and not isinstance(step.items, Apply) for step in all_steps(self._function.steps)
        )
        return has_loop or any(is_operation(node, "item") for node in self._function.nodes())

    def _in_lines(self, label: Words, value: Expr, slot: Slot) -> Told | None:
        if isinstance(value, Conditional) and (
            isinstance(value.args[2], Conditional) or value.effects or is_long(self._phraser, value)
        ):
            return Told(
                without_colon(self._say("step.by_line", label)), below=[choice_lines(self._phraser, value, slot)]
            )
        if value.type == BOOL and (lines := condition_lines(self._phraser, value)):
            return Told(self._say("step.holds", label, lines[0]), below=[lines[1]])
        if isinstance(value, Build) and self._has_idioms:
            return self._record(label, value)
        limited = limit_in(value) if self._has_idioms else None
        total = limited[0] if limited else value
        if not needs_lines(self._phraser, total):
            return None
        below: list[PageBlock] = [sum_lines(self._phraser, total)]
        if limited and isinstance(value, Apply):
            key = "idiom.stays" if value.name == "max" else "idiom.stays_under"
            below.append(Paragraph(sentence(self._say(key, label, self._phraser.text(limited[1], slot)))))
        return Told(without_colon(self._say("step.sum", label)), below=below)

    def _record(self, label: Words, value: Build) -> Told:
        """A field that takes the value of its own label is only named."""
        phraser, slots = self._phraser, self._voice.ruleset.parts_of(value.type)
        phraser.start(value)
        carried: list[Words] = []
        # The fields that take each value.
        takers: dict[str, tuple[list[str], Words]] = {}
        for name, arg in zip(value.labels, value.args):
            slot = next(slot for slot in slots if slot.id == name)
            own = self._voice.label(slot)
            if calls.is_variable_called(phraser, arg, own):
                carried.append(words(own))
            else:
                text = phraser.text(arg, slot)
                takers.setdefault(name if arg.effects else plain(text), ([], text))[0].append(own)
        lines = [self._say("expression.named", self._voice.locale.listed(own), text) for own, text in takers.values()]
        kind = self._voice.link(value.type.name)
        if not self._is_english:
            lead = self._say("idiom.make_up", label)
        elif plain(label).removeprefix("the ") in ("you", plain(kind), self._voice.text(self._function.header.name)):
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


def _starts_with_roll(value: Expr) -> bool:
    if limited := limit_in(value):
        return _starts_with_roll(limited[0])
    if is_operation(value, "clamp") and all(map(is_fixed, value.args[1:])):
        return _starts_with_roll(value.args[0])
    return starts_with_roll(value)
