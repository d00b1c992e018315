"""An example as a small story: how things stand, which dice were which roll, and what comes of it."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from itertools import groupby

from ...model.expressions import Apply, Compare, Expr, Field, Variable, unguarded
from ...model.parts import Part
from ...model.results import Cast, Decision, Worked
from ...model.rules import Example, Function, Ruleset, Slot
from ...model.steps import May, Select
from ...model.values import Wording
from ...model.visibility import Secrets, printed_example
from ...runtime.dice import Dice
from ...runtime.format.scalars import show_number
from ...wording import english
from ...wording.phrases import Phraser
from ...wording.voice import Voice
from ...wording.words import Words, marked, plain, sentence, separated, unstopped, words
from ..blocks import led_by, prose_blocks
from ..document import Aside, PageBlock, Paragraph
from ..procedures.choices import ChoiceWriter
from ..stories.ending import Ending
from ..stories.facts import Facts, Names, Portrait, as_the, clauses, has_colon, is_event, listed, with_a
from ..stories.reading import Reading, parts_in
from ..stories.secrets import without_hidden_dice
from .grids import ResultWriter

# A chance is given as a fraction too, while that is short enough to read.
_LARGEST_DENOMINATOR = 9_999
# More facts about whoever rolls than this get a sentence of their own.
_MOST_IN_PASSING = 3


def example_blocks(voice: Voice, function: Function, worked: Sequence[Worked], secrets: Secrets) -> list[PageBlock]:
    """Those that are meant for print and still hold, except any that only test the compiler's own refusals."""
    teller = _Teller(voice, function)
    printed = (_as_printed(voice.ruleset, function, case, secrets) for case in worked if case.holds)
    blocks = [block for case in printed if case for block in teller.story(case)]
    return [Aside("example", blocks)] if blocks else []


def _as_printed(ruleset: Ruleset, function: Function, case: Worked, secrets: Secrets) -> Worked | None:
    example, outcome = printed_example(ruleset, function, case.example), case.outcome
    if example is None or (
        outcome and outcome.refusal and (not outcome.is_worded or secrets.has_refusal(outcome.refusal))
    ):
        return None
    casts = tuple(
        cast._replace(purpose=None) if cast.purpose and secrets.has_label(cast.purpose) else cast for cast in case.casts
    )
    if not (example.expect or example.refused):
        return case._replace(example=example, outcome=None, casts=(), decisions=())
    return without_hidden_dice(ruleset, function, case._replace(example=example, casts=casts))


def _is_brief(portrait: Portrait) -> bool:
    return len(portrait.facts) <= _MOST_IN_PASSING and not any(map(has_colon, portrait.facts))


class _Teller:
    def __init__(self, voice: Voice, function: Function) -> None:
        self._voice = voice
        self._function = function
        self._results = ResultWriter(voice, function)
        self._say = voice.say

    def story(self, case: Worked) -> list[PageBlock]:
        example = case.example
        if not (sentences := self._sentences(case)):
            return []
        working = separated(map(sentence, sentences), " ")
        blocks = prose_blocks(self._voice.prose(example.text))
        last = blocks[-1] if blocks else None
        if isinstance(last, Paragraph):
            blocks[-1] = Paragraph(words(last.text, " ", working))
        else:
            blocks.append(Paragraph(working))
        if example.name:
            return led_by(self._say("example.named", unstopped(words(self._voice.text(example.name)))), blocks)
        return led_by(self._say("example.title"), blocks)

    def _sentences(self, case: Worked) -> list[Words]:
        """None, if all that comes of it is hidden."""
        voice = self._voice
        facts, ending = self._facts_and_ending(case)
        if not (ending or case.example.odds):
            return []
        portraits, others = facts.portraits(), facts.others()
        roller = next((each for each in portraits if each.rolls), None)
        first = case.decisions[0] if case.decisions and not case.decisions[0].casts_before else None
        # A choice that is told as a question and its answer cannot be joined to anything.
        starts_with_answer = first is not None and not self._is_narrated(first)
        lead = ""
        if roller and _is_brief(roller) and self._casts(case) and not (starts_with_answer or (others and roller.facts)):
            portraits.remove(roller)
            lead = roller.who
            if roller.facts:
                lead = plain(self._say("example.who_with", lead, listed(voice, roller.facts)))
        opening = [
            self._say("example.has", each.who, listed(voice, each.facts))
            if each.facts
            else self._say("example.given", each.who)
            for each in portraits
            if each.facts or each.who != each.name
        ]
        rest = [*self._events(case, roller.name if roller else "", lead), *ending, *self._chances(case.example)]
        if others and starts_with_answer:
            opening.append(self._say("example.given", listed(voice, others)))
        elif others:
            rest[0] = self._say("example.with", listed(voice, others), rest[0])
        return [*opening, *rest]

    def _facts_and_ending(self, case: Worked) -> tuple[Facts, list[Words]]:
        function, example, outcome = self._function, case.example, case.outcome
        inputs = {
            slot.id: datum.value for slot in function.inputs if (datum := example.given.get(slot.id, slot.default))
        }
        names = Names(self._voice, function, inputs)
        # A chance is over every way that the rule can go.
        reading = Reading(self._voice.ruleset, function, inputs, {} if example.odds else case.reached)
        ending = Ending(names, function, reading)
        if outcome and not outcome.refusal:
            for expected in example.expect:
                ending.add(expected, outcome)
        reading.follow([*ending.asked, *(stated.condition for stated in example.odds)], ending.outputs, ending.told)
        # The rule's page has the defaults of its inputs.
        told = ending.told | {Part(name) for name in inputs if name not in example.given and not parts_in(inputs[name])}
        if outcome and outcome.refusal:
            reason = unstopped(words(self._voice.text(outcome.refusal)))
            return Facts(names, reading, told, has_result=False), [self._say("example.forbidden", reason)]
        return Facts(names, reading, told, has_result=not example.odds), ending.sentences()

    def _faces(self, faces: Sequence[int]) -> Words:
        return self._voice.locale.listed([show_number(face, self._voice.style) for face in faces])

    def _casts(self, case: Worked) -> Sequence[Cast]:
        """None, unless they account for all of its dice."""
        is_whole = sum(len(cast.faces) for cast in case.casts) == len(case.example.dice or ())
        return case.casts if is_whole else ()

    def _events(self, case: Worked, who: str, lead: str) -> list[Words]:
        """The rolls and the choices, in their order if that is known. `lead` stands for `who` the first time."""
        faces, casts, told = case.example.dice, self._casts(case), 0
        events = [self._say("example.shows", self._faces(faces))] if faces and not casts else []
        # With only one purpose, there is nothing to mix it up with.
        needs_purposes = len({self._voice.text(cast.purpose) for cast in casts}) > 1
        for decision in (*case.decisions, None):
            until = decision.casts_before if decision else len(casts)
            for is_roll, run in groupby(casts[told:until], lambda cast: isinstance(cast.dice, Dice)):
                events.append(self._dice(list(run), is_roll, who if events else lead or who, needs_purposes))
            if decision:
                events.append(self._decision(decision, who if events else lead or who))
            told = until
        return events

    def _is_narrated(self, decision: Decision) -> bool:
        """Whether it can be told as something that someone does."""
        step, locale = decision.step, self._voice.locale
        is_question = isinstance(step, May) and plain(self._voice.line(step.text)).endswith(("?", "!"))
        return locale.is_english and not is_question and not locale.is_plural(self._voice.text(step.who))

    def _decision(self, decision: Decision, who: str) -> Words:
        voice, step, answer = self._voice, decision.step, decision.answer
        phraser = Phraser(voice, voice.ruleset.functions[decision.rule])
        if not self._is_narrated(decision):
            return ChoiceWriter(phraser).decision(decision)
        who = english.lowered(voice.text(step.who)) or who or voice.locale["example.someone"]
        if isinstance(step, May):
            deed = voice.clause(step.text, phraser.label_of)
            if not step.who:
                deed = [piece._replace(text=english.said_of(piece.text, who, is_subject=True)) for piece in deed]
            return self._say("example.chooses_to" if answer else "example.chooses_not_to", who, deed)
        assert isinstance(answer, tuple)
        names = [words(voice.text(name)) for name in answer]
        if isinstance(step, Select):
            taken = words(as_the(voice, plain(voice.locale.listed(names)), phraser.labels.variable(step.name)))
        else:
            taken = voice.locale.listed([marked(unstopped(name), "emphasis") for name in names])
        return self._say("example.other_chose", who, taken)

    def _kind_of(self, cast: Cast) -> tuple[Dice | Wording, str]:
        return cast.dice, self._voice.text(cast.purpose)

    def _dice(self, thrown: Sequence[Cast], is_roll: bool, who: str, needs_purposes: bool) -> Words:
        texts = []
        for (dice, purpose), casts in groupby(thrown, self._kind_of):
            faces = [self._faces(cast.faces) for cast in casts]
            if isinstance(dice, Dice):
                in_turn = reduce(lambda earlier, later: self._say("example.then", earlier, later), faces)
                text = self._say("told.rolled", in_turn, self._voice.worded(dice))
            else:
                text = separated([self._voice.text(dice) for _ in faces], ", ")
            if needs_purposes and purpose not in ("", self._voice.text(self._function.header.name)):
                text = self._say("example.roll_for", text, purpose)
            texts.append(text)
        listing = clauses(self._voice, texts)
        if who:
            return self._say("example.who_rolls" if is_roll else "example.who_draws", who, listing)
        if not is_roll:
            return self._say("example.draw_is", listing)
        return self._say("example.roll_is" if len(thrown) == 1 else "example.rolls_are", listing)

    def _chances(self, example: Example) -> list[Words]:
        found = []
        for stated in example.odds:
            chance = Fraction(stated.chance)
            figure = self._results.chance(chance)
            if 1 < chance.denominator <= _LARGEST_DENOMINATOR:
                figure += f" ({chance})"
            name = self._name_of(stated.condition)
            if not name:
                found.append(self._say("example.chance_that", self._results.subject(stated.condition), figure))
            elif is_event(self._voice, name):
                found.append(self._say("example.chance_of", with_a(self._voice, name), figure))
            else:
                found.append(self._say("example.chance", name, figure))
        return found

    def _output(self, node: Expr) -> Slot | None:
        node = unguarded(node)
        if isinstance(node, Field) and isinstance(node.args[0], Variable):
            return self._voice.slot_of(node)
        return self._function.outputs[0] if isinstance(node, Variable) else None

    def _name_of(self, condition: Expr) -> str:
        """What the game itself calls it when that holds, if anything."""
        voice = self._voice
        if slot := self._output(condition):
            return voice.label(slot)
        if isinstance(condition, Apply) and condition.name == "not" and (slot := self._output(condition.args[0])):
            return voice.text(slot.negative)
        if isinstance(condition, Compare) and condition.labels == ("equal",) and self._output(condition.args[0]):
            row = voice.fixed_row(condition.args[1])
            rivals = [each for each in self._function.outputs if row and each.type.leaf.name == row.table]
            return voice.row_name(row) if row and len(rivals) == 1 else ""
        return ""
