"""A value that is given to a label: as a sentence, or as a few lines where one sentence would be a knot."""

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
    Sentence,
    Throw,
    Variable,
    is_fixed,
    structure_of,
    unguarded,
    variables_in,
)
from ...model.rules import Function, Slot
from ...model.steps import Adjust, Assign, Loop, all_steps
from ...model.types import BOOL, NONE
from ...model.values import humanised
from ...wording import english
from ...wording.conditions import named_row
from ...wording.idioms.comparisons import is_operation
from ...wording.idioms.quantities import is_only_sometimes, limit_in, within_limits
from ...wording.lists import names_its_table
from ...wording.phrases import Phraser
from ...wording.precedence import Binding
from ...wording.words import Piece, Words, bracketed, plain, sentence, separated, uncapitalised, words
from ..document import PageBlock, Paragraph
from ..retelling.hoisting import starts_with_roll
from ..retelling.moves import is_empty
from .actions import ActionWriter
from .lines import choice_lines, condition_lines, is_long, needs_lines, sum_lines
from .records import new_record
from .told import Told, without_colon

# After a longer roll, the label of what it is for would seem to belong to its last term.
_LONGEST_ROLL = 24


class SettingWriter:
    def __init__(self, phraser: Phraser, function: Function, actions: ActionWriter) -> None:
        self._phraser = phraser
        self._voice = phraser.voice
        self._function = function
        self._actions = actions
        self._say = phraser.voice.say
        self._has_idioms = phraser.voice.locale.has_idioms
        self._is_english = phraser.voice.locale.is_english

    def setting(self, label: Words, value: Expr, slot: Slot, is_new: bool) -> Told:
        label = label if isinstance(value, Literal) else self._voice.with_unit(label, slot)
        return self._in_lines(label, value, slot) or Told(self._in_one_line(label, value, slot, is_new))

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
                return self._say("idiom.find", self._actions.look_up(value), label)
            is_alike = plain(self._voice.link(value.name)).startswith(plain(english.bare(label)))
            return self._say(
                "idiom.goes_by" if is_alike else "idiom.look_up_for",
                self._voice.link(value.name),
                phraser.noun(value.args[0]).text,
                label,
            )
        if is_rolled_from_list(value) and self._has_idioms:
            things, dice = (phraser.whole(part).closed(Binding.WHOLE).text for part in value.args)
            if self._is_english and value.type.kind == "row":
                return words(self._say("idiom.roll_on_list", things, dice), " for ", english.a(english.bare(label)))
            return self._say("idiom.find", self._say("idiom.roll_on_list", things, dice), label)
        if isinstance(value, Deal) and (
            self._is_english or all(isinstance(count, Literal) for count in value.args[1:])
        ):
            items, *count = (phraser.phrase(arg).at(Binding.SIGN).text for arg in value.args[:2])
            if value.weights and isinstance(value.args[0], Rows):
                return self._instruction("deal_rolled", label, phraser.voice.link(value.args[0].name), *count)
            if self._is_english and isinstance(value.args[0], Field) and not self._is_taken_out(value):
                return self._looked_at(value, items, label)
            if (
                self._is_english
                and not count
                and isinstance(value.args[0], Rows)
                and names_its_table(phraser, plain(english.bare(label)), value.args[0])
            ):
                one = english.a([Piece(plain(english.bare(label)), link=items[-1].link)])
                return words("draw ", one, " at random", "" if is_new else " instead")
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
            if (
                (found := phraser.part_in(unguarded(value.args[0])))
                and plain(label).startswith(f"{found[1]} ")
                and not is_obvious
            ):
                return words(
                    "roll for ", self.as_noun(label), ", with the dice listed for ", phraser.phrase(found[2]).text
                )
            return rolled if is_obvious else self._say("idiom.find", rolled, self.as_noun(label))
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
            is_worded = is_new and self._is_english and english.is_quantity(name) and self.is_prose(value)
            if is_a_figure or (is_worded and (self._function.steps or plain(text).startswith(("the ", "half ")))):
                return self._say("is.so", english.the(label), text)
            text = phraser.noun(value, slot).text if isinstance(unguarded(value), Variable) and not is_new else text
            return self._say("step.set" if is_new else "idiom.change", label, text)
        if self._is_english and is_empty(value):
            return words("start with no ", plain(label).removeprefix("the "))
        if self._voice.fixed_row(value):
            text = named_row(phraser, value).text
        if self._is_english and text[0].text == "all " and plain(label).casefold().endswith(text[2].text.casefold()):
            text = words("those on the ", text[2:3], " table", text[3:])
        if is_new or value.type == BOOL:
            return self._say("is.so" if self._is_english else "step.is", label, text)
        return self._say(
            "idiom.becomes_now" if value.type.kind == "row" or not self._is_english else "idiom.change", label, text
        )

    def is_prose(self, value: Expr) -> bool:
        """Whether it is more words than signs, so that an "=" would be out of place before it."""
        return not {"your", "the"}.isdisjoint(plain(self._phraser.phrase(value).text).replace("(", "").split())

    def _looked_at(self, deal: Deal, pile: Words, label: Words) -> Words:
        if len(deal.args) == 1:
            return words("look at one from ", pile, " at random, as ", label, ", and put it back")
        kind = humanised(deal.type.inner.name).lower()
        things = words("random ", f"{kind}s" if kind else "entries", " from ", pile)
        count = self._phraser.noun(deal.args[1]).closed(Binding.WHOLE).text
        if kind and (one := english.singular(count[1].text) if len(count) > 1 and count[0].text == "the " else None):
            some = words(f"one random {kind} from ", pile, f" for each {one}", count[2:])
        else:
            some = words(count, " ", things) if is_fixed(deal.args[1]) else words("as many ", things, " as ", count)
        text = words("draw ", some, ", look at them together, and put them back")
        return text if plain(label).endswith(" that you saw") else words(text, ": these are ", label)

    def _is_taken_out(self, deal: Deal) -> bool:
        """Whether what it draws leaves the list, or else whether nothing else changes that list."""
        steps = [step for step in all_steps(self._function.steps) if isinstance(step, Assign | Adjust)]
        names = {step.name for step in steps if structure_of(step.value) == structure_of(deal)}
        changes = [step for step in steps if structure_of(step.target) == structure_of(deal.args[0])]
        return not changes or any(names & variables_in(step.value) for step in changes)

    def as_noun(self, label: Words) -> Words:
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
        inner, low, high = within_limits(value)
        if self._is_english and starts_with_roll(inner):
            ends = [
                words(f"{name} ", self._phraser.text(end, slot))
                for name, end in (("minimum", low), ("maximum", high))
                if end
            ]
            rolled, tail = self._phraser.text(inner, slot), bracketed(separated(ends, ", "))
            if (
                is_operation(inner, "add")
                and is_only_sometimes(last := inner.args[1])
                and isinstance(last.args[1], Literal)
            ):
                figure = self._phraser.text(last.args[1], slot._replace(signed=True, unit=None))
                sometimes = words(", with ", figure, " to the roll if ", self._phraser.text(last.args[0]))
                return words(self._roll(label, inner.args[0], slot), tail, sometimes)
            whole, title = rolled, words(label, tail)
        else:
            while not starts_with_roll(value):
                value = (limit_in(value) or value.args)[0]
            rolled = self._phraser.text(value, slot)
            tail, title = whole[len(rolled) :], label
        if whole[: len(rolled)] != rolled or len(plain(rolled)) > _LONGEST_ROLL:
            return self._say("idiom.for_roll", title, whole)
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
        return instruction if is_obvious else self._say("idiom.find", instruction, self.as_noun(label))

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
            return new_record(self._phraser, self._function, label, value)
        limited = limit_in(value) if self._has_idioms else None
        total = limited[0] if limited else value
        if not needs_lines(self._phraser, total):
            return None
        below: list[PageBlock] = [sum_lines(self._phraser, total)]
        if limited and isinstance(value, Apply):
            key = "idiom.stays" if value.name == "max" else "idiom.stays_under"
            below.append(Paragraph(sentence(self._say(key, label, self._phraser.text(limited[1], slot)))))
        return Told(without_colon(self._say("step.sum", label)), below=below)


def is_rolled_from_list(value: Expr) -> bool:
    return is_operation(value, "item") and isinstance(value.args[1], Roll)


def _starts_with_roll(value: Expr) -> bool:
    if limited := limit_in(value):
        return _starts_with_roll(limited[0])
    if is_operation(value, "clamp") and all(map(is_fixed, value.args[1:])):
        return _starts_with_roll(value.args[0])
    return starts_with_roll(value)
