"""An example as a small story: how things stand, which dice were which roll, and what comes of it."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from itertools import groupby

from ...model.expressions import Field, Variable
from ...model.parts import Part
from ...model.results import Cast, Worked
from ...model.rules import Example, Function, Ruleset
from ...model.values import Wording
from ...model.visibility import Secrets, printed_example
from ...runtime.dice import Dice
from ...runtime.format.scalars import show_number
from ...wording.phrases import Phraser
from ...wording.voice import Voice
from ...wording.words import Words, plain, sentence, separated, unstopped, words
from ..blocks import led_by, prose_blocks
from ..document import Aside, PageBlock, Paragraph
from ..procedures.choices import ChoiceWriter
from ..stories.ending import Ending
from ..stories.facts import Facts, Names, Portrait, clauses, has_colon, listed
from ..stories.reading import Reading, parts_in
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
    return case._replace(example=example, casts=casts)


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
        working = separated(map(sentence, self._sentences(case)), " ")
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
        voice = self._voice
        facts, ending = self._facts_and_ending(case)
        portraits, others = facts.portraits(), facts.others()
        roller = next((each for each in portraits if each.rolls), None)
        starts_with_choice = bool(case.decisions) and not case.decisions[0].casts_before
        lead = ""
        if roller and _is_brief(roller) and self._casts(case) and not (starts_with_choice or (others and roller.facts)):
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
        if others and (starts_with_choice or not rest):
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
                writer = ChoiceWriter(Phraser(self._voice, self._voice.ruleset.functions[decision.rule]))
                events.append(writer.decision(decision))
            told = until
        return events

    def _kind_of(self, cast: Cast) -> tuple[Dice | Wording, str]:
        return cast.dice, self._voice.text(cast.purpose)

    def _dice(self, thrown: Sequence[Cast], is_roll: bool, who: str, needs_purposes: bool) -> Words:
        texts = []
        for (dice, purpose), casts in groupby(thrown, self._kind_of):
            faces = [self._faces(cast.faces) for cast in casts]
            if isinstance(dice, Dice):
                in_turn = reduce(lambda earlier, later: self._say("example.then", earlier, later), faces)
                text = self._say("told.rolled", in_turn, self._voice.value(dice))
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
            condition, function = stated.condition, self._function
            slot = function.outputs[0] if isinstance(condition, Variable) else None
            if isinstance(condition, Field) and isinstance(condition.args[0], Variable):
                slot = self._voice.slot_of(condition)
            if slot:
                found.append(self._say("example.chance", self._voice.label(slot), figure))
            else:
                found.append(self._say("example.chance_that", self._results.subject(condition), figure))
        return found
