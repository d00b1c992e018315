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
from ...wording import calls, english
from ...wording.conditions import named_row
from ...wording.idioms.comparisons import is_operation
from ...wording.idioms.quantities import limit_in, within_limits
from ...wording.phrases import Phraser
from ...wording.precedence import Binding
from ...wording.words import Words, bracketed, plain, sentence, separated, uncapitalised, words
from ..document import Listing, PageBlock, Paragraph
from ..retelling.hoisting import starts_with_roll
from ..retelling.moves import is_empty
from .actions import ActionWriter
from .lines import choice_lines, condition_lines, is_long, needs_lines, sum_lines
from .told import Told, without_colon

# After a longer roll, the label of what it is for would seem to belong to its last term.
_LONGEST_ROLL = 24
_MOST_CARRIED = 4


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
            return words("look at ", some, ", and put them back: these are ", label)
        some = words(count, " ", things) if is_fixed(deal.args[1]) else words("as many ", things, " as ", count)
        return words("look at ", some, ", and put them back: these are ", label)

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
        if (
            self._is_english
            and not lines
            and len(carried) > _MOST_CARRIED
            and not any(map(phraser.labels.is_input, variables_in(value)))
        ):
            return Told(words("write down the results as a new ", kind))
        if self._is_english and (copied := self._copied(value)):
            return Told(words(lead, ", ", copied[0]), copied[1:])
        if not lines:
            return Told(self._say("idiom.with", lead, self._voice.locale.listed(carried)))
        if carried:
            lines.insert(0, self._say("idiom.as_above", self._voice.locale.listed(carried)))
        lead = self._say("idiom.with_lines", lead) if self._is_english else lead
        return Told(lead, below=[Listing([[Paragraph(line)] for line in lines])])

    def _copied(self, value: Build) -> list[Words]:
        """For a record made wholly of one other's parts: those that keep their labels, and then the rest."""
        phraser, voice = self._phraser, self._voice
        places: list[tuple[str, str, Expr]] = []
        for name, arg in zip(value.labels, value.args):
            keys = [voice.fixed_row(key) for key in arg.args[::2]] if is_operation(arg, "map") else []
            if keys and all(keys):
                places += [(key.id, voice.row_name(key), each) for key, each in zip(keys, arg.args[1::2]) if key]
            else:
                places.append((name, phraser.labels.part(value.type, name), arg))
        alike, renamed, owners = [], [], set()
        for name, label, arg in places:
            part = unguarded(arg)
            is_name = isinstance(part, Field) and part.name == name == "name"
            found = phraser.part_in(part)
            if not (found or is_name) or not isinstance(owner := unguarded(part.args[0]), Variable):
                return []
            owners.add(owner.name)
            if not found or found[1] == label or (found[0].id == name and label.casefold() == name):
                alike.append(words(label))
            else:
                renamed.append(words(f"its {found[1]} as {label}"))
        if len(owners) != 1 or len(alike) < 2:
            return []
        source = words("copying ", voice.locale.listed(alike), " from ", phraser.phrase(owner).text)
        return [source, words("use ", voice.locale.listed(renamed))] if renamed else [source]


def _starts_with_roll(value: Expr) -> bool:
    if limited := limit_in(value):
        return _starts_with_roll(limited[0])
    if is_operation(value, "clamp") and all(map(is_fixed, value.args[1:])):
        return _starts_with_roll(value.args[0])
    return starts_with_roll(value)
