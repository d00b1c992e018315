"""The sentence that has a reader carry out another rule, make a roll, or look something up."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.expressions import (
    Apply,
    Call,
    Conditional,
    Deal,
    Each,
    Expr,
    Faces,
    Literal,
    Lookup,
    Roll,
    Rows,
    Throw,
    Variable,
    is_fixed,
    substituted,
    unguarded,
    variables_in,
)
from ...model.rules import Function
from ...model.steps import assigned_in
from ...wording import calls, english
from ...wording.idioms.items import times_of
from ...wording.idioms.reads import as_it_reads, own_words
from ...wording.labels import TARGETS, first_character, role_of
from ...wording.phrases import Phraser
from ...wording.precedence import Binding
from ...wording.words import Words, marked, plain, uncapitalised, words
from ..document import Listing, Paragraph
from ..retelling.hoisting import starts_with_roll
from ..retelling.loops import BREAK
from ..retelling.moves import PAIR, REPLACE, STOCK, SWAP
from .lines import needs_lines, sum_lines
from .told import Told

# What a call is given goes on lines of its own past this many characters.
_LONGEST_GIVEN = 130
# Values that go to inputs of the same label are named while there are no more than this in all.
_MOST_NAMED, _MOST_CARRIED = 4, 2
_LONGEST_KEY = 70
_MOST_USES_POINTED_TO = 2


class ActionWriter:
    def __init__(self, phraser: Phraser, function: Function) -> None:
        self._phraser = phraser
        self._voice = phraser.voice
        self._say = phraser.voice.say
        # The number of the step that a way out of the loop at hand leads to, if there is one.
        self.step_after_loop = 0
        changed = assigned_in(function.steps)
        # A default that is only handed on is not worth naming.
        self._unremarkable = {slot.id for slot in function.inputs if slot.default and slot.id not in changed}

    def action(self, node: Expr) -> Told:
        phraser = self._phraser
        phraser.start(node)
        if isinstance(node, Call):
            return self.call(node)
        if isinstance(node, Each) and isinstance(node.item, Roll):
            things = phraser.phrase(node.source).at(Binding.SIGN).text
            if isinstance(node.item.args[0], Variable):
                return Told(self._say("idiom.roll_all", things))
            return Told(self._say("idiom.once_each", phraser.phrase(node.item).text, things))
        if isinstance(node, Each):
            return self._repeated(node)
        if isinstance(node, Apply) and node.name == BREAK and self.step_after_loop:
            return Told(self._say("idiom.break_to", str(self.step_after_loop)))
        if isinstance(node, Apply) and node.name == PAIR:
            return self._pair(*node.args)
        if isinstance(node, Apply) and node.name in (SWAP, REPLACE, BREAK):
            texts = [phraser.noun(arg).closed(Binding.WHOLE).text for arg in node.args]
            if node.name == REPLACE and len(texts[0]) == 2:
                texts[0] = english.bare(texts[0])
            if texts and all(text[:2] == texts[0][:2] and plain(text[1:2]) == " in " for text in texts):
                texts = [words(texts[0][:1], "s", texts[0][1:]), texts[1][2:]]
            return Told(self._say(f"idiom.{node.name}", *texts))
        if isinstance(node, Apply) and node.name == STOCK:
            pile, row, copies = node.args
            assert isinstance(row, Variable)
            phraser.it = row.name if self._voice.locale.is_english else ""
            count, phraser.it = phraser.phrase(copies).closed(Binding.WHOLE).text, ""
            if plain(count) == "its Copies":
                deck, card = phraser.phrase(pile).text, phraser.labels.variable(row.name)
                table = self._voice.link(row.type.name)
                return Told(words("make up ", deck, f" in full: every {card}, in as many Copies as ", table, " lists"))
            return Told(self._say("idiom.stock", phraser.phrase(pile).text, phraser.labels.variable(row.name), count))
        if isinstance(node, Deal):
            return Told(self._say("idiom.draw_one", phraser.phrase(node.args[0]).closed(Binding.WHOLE).text))
        if isinstance(node, Lookup) and needs_lines(phraser, node.args[0], _LONGEST_KEY):
            return Told(
                self._say("idiom.roll_with_sum", self._voice.link(node.name)), below=[sum_lines(phraser, node.args[0])]
            )
        if isinstance(node, Lookup):
            return Told(self.look_up(node))
        return Told(self._say("idiom.roll", phraser.text(node.args[0] if isinstance(node, Faces) else node)))

    def _pair(self, items: Expr, first: Expr, second: Expr, *swapped: Expr) -> Told:
        """Choosing two different things. They need no names if they are only chosen to be `swapped`."""
        phraser = self._phraser
        things = phraser.phrase(items).closed(Binding.WHOLE).text
        some = (
            english.bare(things)
            if isinstance(items, Rows) and english.is_plural(plain(things))
            else words("ones from ", things)
        )
        if swapped:
            place = phraser.noun(swapped[0]).text
            if len(place) > 2 and place[1].text == " in ":
                return Told(words("choose two different ", some, ", and swap ", place[:1], "s in them"))
        names = self._voice.locale.listed([phraser.phrase(each).text for each in (first, second)])
        told = Told(words("choose two different ", some, ": ", names))
        return told.then(self.action(Apply(swapped[0].type, SWAP, *swapped))) if swapped else told

    def look_up(self, node: Lookup) -> Words:
        if table := self._phraser.table_rolled_on(node):
            return self._say("idiom.roll_on", table)
        key = "idiom.roll_and_look" if starts_with_roll(node.args[0]) else "idiom.look_up"
        return self._say(key, self._voice.link(node.name), self._phraser.phrase(node.args[0]).at(Binding.SUM).text)

    def call(self, call: Call, ending: Words | None = None) -> Told:
        """`ending` says how often."""
        phraser, callee = self._phraser, self._voice.ruleset.functions[call.name]
        given, name = calls.worth_saying(phraser, call, callee.inputs), phraser.link(callee, alone=True)
        # One who has a part to play there, such as the Target, is given like any other input.
        you = None if role_of(self._voice, callee) else first_character(self._voice.ruleset, callee)
        other = next((argument.value for argument in given if argument.slot.id == you), None)
        if pool := self._pool_rolled(call, callee):
            return Told(words(pool, ending or []))
        if callee.reads and callee.value and callee.rolls:
            return Told(words(self._rolled_for(call, callee), ending or []))
        if callee.reads:
            text = as_it_reads(phraser, call, callee, omits_you=True).text
            ending = words(ending or [], self._pointer(callee))
            if (
                other
                and self._voice.locale.is_english
                and _is_a_command(own_words(self._voice, callee))
                and not _names(callee, you)
            ):
                return self._done_by(other, Told(words(text, ending or [])))
            return Told(words(phraser.phrase(call).text, ending or []))
        changes_a_record = any(slot.type.kind == "record" and slot.id in call.labels for slot in callee.outputs)
        key = "step.call" if callee.effects or callee.updates or changes_a_record else "step.work_out"
        if not self._voice.locale.is_english:
            texts = [calls.argument(phraser, argument, callee.inputs).text for argument in given]
            text = self._say(f"{key}_with", name, calls.joined(phraser, texts)) if texts else self._say(key, name)
            return Told(words(uncapitalised(text), ending or []))
        lead = self._deed(callee, marked(name, "emphasis"), key)
        target = first_character(self._voice.ruleset, callee) if role_of(self._voice, callee) in TARGETS else None
        if target and target in call.labels:
            who = phraser.phrase(call.args[call.labels.index(target)]).closed(Binding.WHOLE).text
            deed = english.as_command(plain(name)) or plain(name)
            what = english.a([name[0]._replace(text=deed.lower())]) if english.is_made(deed) else name
            lead, you = words(uncapitalised(self._say(key, marked(what, "emphasis"))), " against ", who), target
            if deed == "Attack":
                is_you = plain(who) == "you"
                verb = [name[0]._replace(text="attacked" if is_you else "attack", mark="emphasis")]
                lead = words("you are ", verb) if is_you else words(verb, " ", who)
        given = [argument for argument in given if argument.slot.id != you]
        call = _without(call, you) if you else call
        lead = words(lead, ending or [])
        for argument in list(given):
            if following := self._as_object(callee, argument, plain(name)):
                lead = words(lead, following)
                given.remove(argument)
                call = _without(call, argument.slot.id)
        texts = self._given(call, callee, given)
        is_knotted = (
            any(", " in plain(text) for text in texts) or sum(len(plain(text)) for text in texts) > _LONGEST_GIVEN
        )
        if len(texts) > 2 and is_knotted:
            told = Told(self._say("idiom.with_lines", lead), below=[Listing([[Paragraph(text)] for text in texts])])
        else:
            told = Told(self._say("idiom.with", lead, calls.joined(phraser, texts)) if texts else lead)
        return self._done_by(other, told) if other else told

    def _pool_rolled(self, call: Call, callee: Function) -> Words | None:
        """For a formula that is only told how many dice to roll, and then counts some or takes one."""
        formula = callee.value
        if not formula or len(callee.inputs) != 1 or not call.args or not self._voice.locale.is_english:
            return None
        # With a figure given, a reader would not look for the branch that has other dice.
        is_branched = isinstance(formula, Conditional) and not is_fixed(call.args[0])
        ways = [way for way in (formula.args[1:] if is_branched else [formula]) if _reads_a_pool(way, call.labels[0])]
        if len(ways) != 1 or not isinstance(value := ways[0], Apply):
            return None
        name, size = self._phraser.link(callee, alone=True), self._phraser.noun(call.args[0]).at(Binding.SUM).text
        noun = " die" if plain(size) == "1" else " dice"
        rolled = words("roll ", size, noun) if isinstance(call.args[0], Literal) else words("roll dice equal to ", size)
        joiner = ", and " if " of " in plain(size) else " and "
        if value.name == "count" and english.is_plural(plain(name)):
            return words(rolled, joiner, "count ", english.the(name))
        if value.name in ("max_of", "min_of"):
            taken = self._say("idiom.take_highest" if value.name == "max_of" else "idiom.take_lowest")
            return words(rolled, joiner, self._say("idiom.see", taken, name))
        return None

    def _rolled_for(self, call: Call, callee: Function) -> Words:
        """A formula's own words are a noun, which may not say that dice are rolled, or what its figure is for."""
        text = as_it_reads(self._phraser, call, callee).text
        if not self._voice.locale.is_english:
            return self._say("idiom.roll_formula", text)
        only = callee.inputs[0] if len(callee.inputs) == 1 and callee.inputs[0].type.is_numeric else None
        is_unclear = only and self._voice.label(only) not in plain(text)
        if only and is_unclear and call.args:
            given = self._phraser.noun(call.args[0]).closed(Binding.SUM).text
            sized = words(english.a(words(self._voice.label(only))), " of " if is_fixed(call.args[0]) else " equal to ")
            named = Variable(only.type, self._phraser.labels.stand_in(plain(words(sized, given))))
            text = as_it_reads(self._phraser, call.with_args(named), callee).text
        return words("make " if " roll" in plain(text) else "roll for ", text)

    def _pointer(self, callee: Function) -> Words:
        """On paper there is no link, so a seldom used rule is named where its own words would not lead to it."""
        name = self._voice.link(callee.id)
        runs = (run for block in self._voice.prose(callee.reads) for run in block.written.runs)
        said = " ".join(run.text for run in runs if not run.expression or not run.expression.type.is_numeric)
        is_found = all(english.share_a_word(word, said) for word in plain(name).split() if len(word) > 3)
        is_seldom = len(self._voice.calls.get(callee.id, ())) <= _MOST_USES_POINTED_TO
        if is_found or not is_seldom or not name[0].link or not self._voice.locale.has_idioms:
            return []
        return self._say("idiom.see", "", name)

    def _as_object(self, callee: Function, given: calls.Argument, name: str) -> Words | None:
        """What follows the verb itself: "mark progress on the Foe", "Endure Harm (2)", "gain momentum by 1"."""
        label, value = self._voice.label(given.slot), self._phraser.phrase(given.value, given.slot)
        if not english.as_command(name):
            return None
        if given.slot.type.kind == "record" and any(slot.id == given.slot.id for slot in callee.outputs):
            return (
                words(" " if english.as_command(name) == "Attack" else " on ", value.closed(Binding.WHOLE).text)
                if not role_of(self._voice, callee)
                else None
            )
        if given.slot.type.is_numeric and name.casefold().endswith(f" {label.casefold()}"):
            return words(" (", value.text, ")")
        return words(" by ", value.at(Binding.SIGN).text) if label == "Amount" else None

    def _done_by(self, character: Expr, told: Told) -> Told:
        who = self._phraser.phrase(character).closed(Binding.WHOLE).text
        return told._replace(clause=english.done_by(who, told.clause), has_subject=True)

    def _deed(self, callee: Function, name: Words, key: str) -> Words:
        """ "Make a Save", "Take damage", or else "resolve Downtime"."""
        if callee.rolls and english.is_made(plain(name)):
            return words("make ", english.a(name))
        if not callee.value and (command := english.as_command(plain(name))):
            text = [name[0]._replace(text=command)]
            return uncapitalised(text) if command[1:] == command[1:].lower() else text
        return words("roll for ", name) if callee.value and callee.rolls else uncapitalised(self._say(key, name))

    def _given(self, call: Call, callee: Function, said: list[calls.Argument]) -> list[Words]:
        role = first_character(self._voice.ruleset, callee) if role_of(self._voice, callee) else None
        role = None if role_of(self._voice, callee) in TARGETS else role
        if role and self._phraser.labels.has_others and all(argument.slot.id != role for argument in said):
            said = (
                [calls.Argument(callee.input(role), call.args[call.labels.index(role)]), *said]
                if role in call.labels
                else said
            )
        texts = {
            each.slot.id: calls.argument(self._phraser, each, () if each.slot.id == role else callee.inputs).text
            for each in said
        }
        if any(" as " in plain(text) for text in texts.values()):
            texts |= {each.slot.id: calls.argument(self._phraser, each).text for each in said if is_fixed(each.value)}
        # A record that the rule changes is what the sentence is about already.
        changed = {slot.id for slot in callee.outputs if slot.type.kind == "record"}
        carried = {
            name: self._phraser.phrase(value).text
            for name, value in zip(call.labels, call.args)
            if name not in texts
            and name not in call.shared_labels
            and name not in changed
            and self._is_worth_naming(unguarded(value))
        }
        if len(texts) + len(carried) <= _MOST_NAMED and len(carried) <= _MOST_CARRIED:
            texts |= carried
        # A bare label after "as" would seem to be part of that.
        return sorted(
            (texts[slot.id] for slot in callee.inputs if slot.id in texts),
            key=lambda text: any(word in plain(text) for word in (" as ", " + ", " − ")),
        )

    def _is_worth_naming(self, value: Expr) -> bool:
        if not value.type.is_numeric and isinstance(value, Variable):
            return False
        return not isinstance(value, Variable) or value.name not in self._unremarkable

    def _repeated(self, each: Each) -> Told:
        phraser, call = self._phraser, each.item
        assert isinstance(call, Call)
        count = times_of(each)
        takes_number = sum(each.name in variables_in(arg) for arg in call.args) == 1 and any(
            isinstance(arg, Variable) and arg.name == each.name for arg in call.args
        )
        if count is None or (each.name in variables_in(call) and not takes_number):
            told = self.call(call)
            items = self._say("each.item", phraser.labels.variable(each.name), phraser.phrase(each.source).text)
            if each.condition:
                items = self._say("expression.where", items, phraser.condition(each.condition).text)
            return told._replace(clause=self._say("idiom.each_time", told.clause, items))
        last = phraser.phrase(count).closed(Binding.WHOLE).text
        if takes_number:
            numbers = self._say("idiom.in_turn", self._say("op.range", "1", last))
            turn = Variable(each.source.type.inner, phraser.labels.stand_in(plain(numbers)))
            call = call.with_args(*(substituted(arg, {each.name: turn}) for arg in call.args))
        return self.call(call, ending=self._times(last))

    def _times(self, count: Words) -> Words:
        if self._voice.locale.is_english and not plain(count).isdigit():
            return words(" as many times as ", count)
        return self._say("idiom.times", "", count)


def _reads_a_pool(value: Expr, size: str) -> bool:
    """Whether it does one thing with the faces of as many dice as `size`."""
    faces = value.args[0] if isinstance(value, Apply) and len(value.args) == 1 else None
    faces = faces.source if isinstance(faces, Each) else faces
    pool = faces.args[0] if isinstance(faces, Faces) else None
    return isinstance(pool, Throw) and isinstance(count := unguarded(pool.args[0]), Variable) and count.name == size


def _is_a_command(instruction: Sequence[str]) -> bool:
    return bool(instruction) and instruction[0] not in ("the", "a", "an", "you", "your")


def _names(callee: Function, name: str | None) -> bool:
    return bool(callee.reads and any(name in variables_in(node) for node in callee.reads.variables()))


def _without(call: Call, name: str) -> Call:
    kept = [(label, arg) for label, arg in zip(call.labels, call.args) if label != name]
    labels, args = tuple(label for label, _ in kept), (arg for _, arg in kept)
    return Call(call.type, call.name, call.callee_effects, labels, call.handed_down, *args)
