"""The sentences that offer a choice, the notes on its habit, and what an example chose."""

from __future__ import annotations

import typing
from collections.abc import Iterator, Sequence
from functools import partial, reduce
from typing import TypeAlias

from ...model.expressions import Apply, Conditional, Expr, Literal, Variable, structure_of, variables_in
from ...model.results import Decision
from ...model.steps import ApplyEffects, Cases, Choose, May, Option, Select, Step, blocks_in, count_limits
from ...model.types import INT
from ...model.values import as_number
from ...model.visibility import is_said
from ...wording import english
from ...wording.idioms.comparisons import is_operation
from ...wording.idioms.items import one_of_table
from ...wording.idioms.quantities import is_only_sometimes, limit_in
from ...wording.phrases import Phraser
from ...wording.precedence import Binding
from ...wording.words import (
    AnyWords,
    Words,
    capitalised,
    marked,
    plain,
    sentence,
    separated,
    uncapitalised,
    unstopped,
    words,
)
from .headings import heading
from .told import Told, under, without_colon

Habits: TypeAlias = typing.Literal["all", "reasoned", "none"]


class ChoiceWriter:
    def __init__(self, phraser: Phraser) -> None:
        self._phraser = phraser
        self._voice = phraser.voice
        self._say = phraser.voice.say
        # Which habits are noted. One with no reason to it is for odds, and tells a reader nothing.
        self.habits: Habits = "all"

    def may(self, step: May) -> Words:
        deed, who = self._voice.clause(step.text, self._phraser.blank_for), self._voice.text(step.who)
        if plain(deed).endswith("?"):
            question = capitalised(deed)
            offer = self._own("choice.ask_other", who, question) if who else self._own("choice.ask", question)
        else:
            offer = self._framed(deed, who)
        if not step.condition:
            return offer
        return words(under(self._voice, heading(self._phraser, step.condition), [[Told(offer)]]).clause)

    def _own(self, key: str, *parts: AnyWords) -> Words:
        """One of the compiler's sentences, as a clause."""
        text = self._say(key, *parts)
        return text if self._voice.locale[key].startswith("{") else uncapitalised(text)

    def _framed(self, deed: Words, who: str) -> Words:
        lead = self._voice.locale["choice.may"].partition("{0}")[0]
        if lead and plain(deed).casefold().startswith(lead.casefold()):
            return deed
        return self._own("choice.may_other", who, deed) if who else self._own("choice.may", deed)

    def if_taken(self, step: May, is_taken: bool) -> Words:
        is_other = step.who and self._voice.text(step.who).casefold() != self._voice.locale["name.you"]
        text = self._own(f"choice.{'taken' if is_taken else 'declined'}{'_other' if is_other else ''}")
        is_also_unoffered = not is_taken and step.condition and self._voice.locale.has_idioms
        return self._say("idiom.cannot", without_colon(text)) if is_also_unoffered else text

    def heading(self, step: Choose) -> Words:
        amount = self._amount(step)
        is_several = isinstance(step.how_many, Literal) and step.how_many.value != 1 and self._voice.locale.has_idioms
        return self._choosing(step, self._say("idiom.different", amount) if is_several else amount)

    def option(self, option: Option) -> Words:
        name = marked(capitalised(unstopped(words(self._voice.text(option.name)))), "emphasis")
        if not option.condition:
            return name
        return words(
            name, " (", uncapitalised(without_colon(self._say("step.if", self._phraser.text(option.condition)))), ")"
        )

    def selection(self, step: Select, is_named: bool = True) -> Words:
        items = step.items
        if isinstance(items, Apply) and items.name == "range" and not step.how_many:
            what = self._say("choice.number", self._say("op.range", *map(self._operand, items.args)))
        else:
            amount = self._amount(step)
            what = self._say("choice.from", amount, self._phraser.whole(items).at(Binding.SIGN).text)
        slot = self._phraser.labels.slot(step.name)
        label = (
            self._phraser.text(Variable(slot.type, step.name))
            if slot and slot.type.kind != "bool"
            else words(self._phraser.labels.variable(step.name))
        )
        label = self._voice.with_unit(label, slot) if slot else label
        if not self._voice.locale.is_english:
            return self._say("step.is", label, self._choosing(step, what))
        if is_operation(items, "range") and not step.how_many:
            ends = self._say("op.range", *(self._phraser.noun(end).closed(Binding.SUM).text for end in items.args))
            low, high = items.args
            is_a_share = isinstance(low, Literal) and low.value == 0 and self._phraser.part_in(high)
            if is_a_share and english.is_participle(plain(label)):
                fate = words(" to keep", plain(label)[4:]) if plain(label).startswith("Kept") else words(" is ", label)
                return self._choosing(step, words("how much of ", self._phraser.noun(high).text, fate))
            name = (
                english.the(label)
                if english.is_quantity(plain(label))
                else words("how much is ", label)
                if english.is_participle(plain(label))
                else label
            )
            return self._choosing(step, words(name, ", from ", ends))
        if step.how_many and not is_named:
            return self._choosing(step, what)
        if step.how_many:
            return self._choosing(
                step, words(what, ": these are " if self._voice.locale.is_many(label) else ", as ", label)
            )
        if one := one_of_table(self._phraser, self._phraser.labels.variable(step.name), items):
            return self._choosing(step, one)
        return self._choosing(step, self._say("choice.from", label, self._phraser.whole(items).at(Binding.SIGN).text))

    def _choosing(self, step: Choose | Select, what: Words) -> Words:
        if not (who := self._voice.text(step.who)):
            return self._say("choice.choose", what)
        return self._say(
            "choice.others_choose" if self._voice.locale.is_plural(who) else "choice.other_chooses", who, what
        )

    def _amount(self, step: Choose | Select) -> Words:
        least, *rest = count_limits(step.how_many or Literal(INT, 1))
        if not rest and isinstance(least, Conditional) and all(isinstance(arg, Literal) for arg in least.args[1:]):
            counts = (self._count(arg, "choice.counts") for arg in least.args[1:])
            return self._say("expression.if", self._phraser.text(least.args[0]), *counts)
        if not rest:
            count = self._count(least, "choice.counts")
            return count if isinstance(least, Literal) else self._say("choice.as_many", count)
        is_optional = isinstance(least, Literal) and least.value == 0
        low, high = (self._count(end, "choice.limits") for end in (least, rest[0]))
        if isinstance(step, Select) and _is_length_of(rest[0], step.items):
            return self._say("choice.any") if is_optional else self._say("choice.at_least", low)
        if is_optional:
            return self._say("choice.up_to" if isinstance(rest[0], Literal) else "choice.up_to_value", high)
        if isinstance(least, Literal) and isinstance(rest[0], Literal) and rest[0].value == as_number(least.value) + 1:
            return self._say("list.or", *(self._count(end, "choice.counts") for end in (least, rest[0])))
        return self._say("choice.between", low, high)

    def _count(self, node: Expr, key: str) -> Words:
        """`key` has the small numbers as words, from one up."""
        names = dict(enumerate(self._voice.locale[key].split(), 1))
        if isinstance(node, Literal) and isinstance(node.value, int) and node.value in names:
            return words(names[node.value])
        return self._operand(node)

    def _operand(self, node: Expr) -> Words:
        return self._phraser.whole(node).closed(Binding.SUM).text

    def decision(self, decision: Decision) -> Words:
        """What was chosen in an example."""
        step, answer = decision.step, decision.answer
        if isinstance(step, May):
            deed = unstopped(self._voice.line(step.text, self._phraser.label_of))
            if step.who:
                deed = self._say("expression.by_row", deed, self._voice.text(step.who))
            said = words(self._voice.value(answer))
            return words(deed, " ", capitalised(said)) if plain(deed)[-1:] in "?!" else self._say("step.is", deed, said)
        assert isinstance(answer, tuple)
        names = [words(self._voice.text(name)) for name in answer]
        if isinstance(step, Choose):
            names = [marked(unstopped(name), "emphasis") for name in names]
        taken = self._voice.locale.listed(names)
        if isinstance(step, Select):
            taken = self._say("example.chosen_as", taken, self._phraser.labels.variable(step.name))
        who = self._voice.text(step.who)
        if not who:
            return self._say("example.chosen", taken)
        return self._say(
            "example.others_chose" if self._voice.locale.is_plural(who) else "example.other_chose", who, taken
        )

    def _has_a_reason(self, owner: May | Select | Option) -> bool:
        """A habit that takes the first on offer has none either."""
        habit = owner.habit
        is_first = habit and is_operation(habit, "item") and isinstance(habit.args[1], Literal)
        offered = variables_in(owner.items) if is_first and isinstance(owner, Select) else set()
        return bool(habit and variables_in(habit) - offered)

    def habit(self, owner: May | Select | Option) -> list[Words]:
        """A sentence or none, for where every habit is shown at its step. It is no rule, so it stands in brackets."""
        habit = owner.habit
        is_never = isinstance(owner, Option) and isinstance(habit, Literal) and not habit.value
        if self.habits != "all" or habit is None or is_never:
            return []
        if isinstance(owner, Select):
            note = self._say("choice.usual_value", self._usual_value(owner, habit))
        elif isinstance(habit, Literal):
            note = self._say("choice.usual" if habit.value else "choice.unusual")
        else:
            note = self._say("choice.usual_if", self._phraser.text(habit))
        return [words("(", sentence(note), ")")]

    def note(self, steps: Sequence[Step]) -> Words:
        """The habits of these steps that have a reason, to stand after them all."""
        habits = [text for step in _worded(steps) if self.habits == "reasoned" and (text := self._habit_of(step))]
        return sentence(self._say("idiom.habits", separated(habits, "; "))) if habits else []

    def _habit_of(self, step: Step) -> Words:
        if isinstance(step, Choose) and any(map(self._has_a_reason, step.options)):
            return self._order_of_preference(step)
        if not isinstance(step, May | Select) or not step.habit or not self._has_a_reason(step):
            return []
        if isinstance(step, May):
            return self._taken_if(self._voice.line(step.text, self._phraser.blank_for), step.habit)
        label, value = self._phraser.labels.variable(step.name), self._usual_value(step, step.habit)
        if self._voice.locale.is_english and label.startswith("Kept"):
            return words("keep", label.removeprefix("Kept"), " ", value)
        is_obvious = self._voice.locale.is_english and (step.how_many or plain(value).startswith(f"the {label} "))
        return value if is_obvious else self._say("idiom.habit_for", label, value)

    def _taken_if(self, name: Words, habit: Expr) -> Words:
        name = marked(capitalised(unstopped(name)), "emphasis")
        return name if isinstance(habit, Literal) else self._say("idiom.habit_if", name, self._phraser.text(habit))

    def _order_of_preference(self, step: Choose) -> Words:
        """With every option that a habit can take, since one that needs no reason may come before one that has."""
        habits = [(option, option.habit) for option in step.options if option.habit]
        habits = [(option, habit) for option, habit in habits if not isinstance(habit, Literal) or habit.value]
        texts = [self._taken_if(words(self._voice.text(option.name)), habit) for option, habit in habits]
        least = count_limits(step.how_many or Literal(INT, 1))[0]
        certain = sum(isinstance(habit, Literal) and not option.condition for option, habit in habits)
        if not isinstance(least, Literal) or certain < as_number(least.value):
            texts.append(self._say("idiom.habit_first"))
        return reduce(partial(self._say, "idiom.habit_then" if step.how_many else "idiom.habit_else"), texts)

    def _usual_value(self, step: Select, habit: Expr) -> Words:
        """In English, what the step has just offered is not spelt out again."""
        phraser, slot = self._phraser, self._phraser.labels.slot(step.name)
        if not self._voice.locale.is_english:
            return phraser.text(habit, slot)
        most = structure_of(step.items.args[1]) if is_operation(step.items, "range") else None
        if (limited := limit_in(habit)) and is_operation(habit, "min") and structure_of(limited[0]) == most:
            return words(phraser.text(limited[1], slot), ", if possible")
        if is_only_sometimes(habit) and structure_of(habit.args[1]) == most:
            return words("the most possible if ", phraser.text(habit.args[0]), ", otherwise none")
        return phraser.text(habit, slot)


def _worded(steps: Sequence[Step]) -> Iterator[Step]:
    """Those that the compiler prints here. An effect's are on its row."""
    for step in steps:
        if step.about.hidden or is_said(step) or isinstance(step, ApplyEffects):
            continue
        yield step
        blocks = blocks_in(step)
        says = (
            [*(case.say for case in step.cases), step.otherwise_say]
            if isinstance(step, Cases)
            else [None] * len(blocks)
        )
        for block, say in zip(blocks, says):
            yield from () if say else _worded(block)


def _is_length_of(count: Expr, items: Expr) -> bool:
    counted = count.args[0] if isinstance(count, Apply) and count.name == "count" else None
    return isinstance(counted, Variable) and isinstance(items, Variable) and counted.name == items.name
