"""An example as a small story: how things stand, which dice were which roll, and what comes of it."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from itertools import groupby

from ...model.results import Cast, Outcome, Worked
from ...model.rules import Example, Function, Ruleset, Slot
from ...model.values import RecordValue, RowValue, Value, Wording, part_of
from ...model.visibility import Secrets, printed_example
from ...runtime.dice import Dice
from ...runtime.format.scalars import show_number
from ...wording.labels import Labels
from ...wording.phrases import Phraser
from ...wording.voice import Voice
from ...wording.words import AnyWords, Words, plain, sentence, separated, unstopped, words
from ..blocks import led_by, prose_blocks
from ..document import Aside, PageBlock, Paragraph
from .choices import ChoiceWriter
from .grids import ResultWriter

# A chance is given as a fraction too, while that is short enough to read.
_LARGEST_DENOMINATOR = 9_999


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


class _Teller:
    def __init__(self, voice: Voice, function: Function) -> None:
        self._voice = voice
        self._function = function
        self._labels = Labels(voice, function)
        self._results = ResultWriter(voice, function)
        self._say = voice.say

    def story(self, case: Worked) -> list[PageBlock]:
        example = case.example
        sentences = [
            self._situation(example),
            *self._events(case),
            self._outcome(example, case.outcome),
            *self._chances(example),
        ]
        working = separated((sentence(text) for text in sentences if text), " ")
        blocks = prose_blocks(self._voice.prose(example.text))
        last = blocks[-1] if blocks else None
        if isinstance(last, Paragraph):
            blocks[-1] = Paragraph(words(last.text, " ", working))
        else:
            blocks.append(Paragraph(working))
        if example.name:
            return led_by(self._say("example.named", unstopped(words(self._voice.text(example.name)))), blocks)
        return led_by(self._say("example.title"), blocks)

    def _facts(self, facts: Sequence[AnyWords]) -> Words:
        has_commas = any(", " in plain(words(fact)) or ": " in plain(words(fact)) for fact in facts)
        return separated(facts, "; " if has_commas else ", ")

    def _situation(self, example: Example) -> Words:
        facts = []
        for name, datum in example.given.items():
            slot = self._function.input(name)
            if (slot.default and slot.default.value == datum.value) or self._is_blank_character(slot, datum.value):
                continue
            label = self._labels.variable(name)
            if isinstance(datum.value, RowValue):
                facts.append(plain(self._say("call.as", label, self._voice.value(datum.value))))
            else:
                facts.append(self._voice.stated(slot, datum.value, label))
        return self._say("example.given", self._facts(facts)) if facts else []

    def _is_blank_character(self, slot: Slot, value: Value) -> bool:
        """Its sheet has all that there is to say of it."""
        ruleset = self._voice.ruleset
        if not isinstance(value, RecordValue) or not ruleset.is_character(slot.type):
            return False
        return all(
            field.default and field.default.value == value.fields[field.id] for field in ruleset.parts_of(slot.type)
        )

    def _faces(self, faces: Sequence[int]) -> Words:
        return self._voice.locale.listed([show_number(face, self._voice.style) for face in faces])

    def _events(self, case: Worked) -> list[Words]:
        """The rolls and the choices, in their order if that is known."""
        faces, casts, told = case.example.dice or (), case.casts, 0
        events: list[Words] = []
        if sum(len(cast.faces) for cast in casts) != len(faces):
            events, casts = [self._say("example.shows", self._faces(faces))] if faces else [], ()
        # With only one kind of roll, there is nothing to mix it up with.
        needs_purposes = len(list(groupby(casts, self._kind_of))) > 1
        for decision in case.decisions:
            writer = ChoiceWriter(Phraser(self._voice, self._voice.ruleset.functions[decision.rule]))
            events += [self._dice(casts[told : decision.casts_before], needs_purposes), writer.decision(decision)]
            told = decision.casts_before
        return [*events, self._dice(casts[told:], needs_purposes)]

    def _kind_of(self, cast: Cast) -> tuple[Dice | Wording, str]:
        return cast.dice, self._voice.text(cast.purpose)

    def _dice(self, thrown: Sequence[Cast], needs_purposes: bool) -> Words:
        alike = groupby(thrown, self._kind_of)
        runs = [(dice, purpose, [self._faces(cast.faces) for cast in casts]) for (dice, purpose), casts in alike]
        texts = []
        for dice, purpose, faces in runs:
            if isinstance(dice, Dice):
                in_turn = reduce(lambda earlier, later: self._say("example.then", earlier, later), faces)
                key, text = "example.rolls", self._say("told.rolled", in_turn, self._voice.value(dice))
            else:
                key, text = "example.draws", separated([self._voice.text(dice) for _ in faces], ", ")
            if needs_purposes and purpose not in ("", self._voice.text(self._function.header.name)):
                text = self._say("example.roll_for", text, purpose)
            texts.append((key, text))
        by_verb = groupby(texts, lambda pair: pair[0])
        return separated(
            (sentence(self._say(key, separated((text for _, text in run), "; "))) for key, run in by_verb), " "
        )

    def _outcome(self, example: Example, outcome: Outcome | None) -> Words:
        if outcome is None:
            return []
        if outcome.refusal:
            return self._results.outcome(outcome, [])
        result, facts = outcome.result, []
        paths = {expected.output: expected.part for expected in example.expect}
        for name, path in paths.items() or [("", None)]:
            slot = self._voice.ruleset.part(self._function.type, name) if name else None
            if path:
                facts.append(self._results.at_path(path, outcome.part(name)))
            elif slot and isinstance(result, RecordValue):
                facts.append(self._voice.stated(slot, part_of(result, name)))
            elif self._function.is_bare and not isinstance(result, RowValue | RecordValue):
                facts.append(self._voice.stated(self._function.outputs[0], result))
            else:
                facts.append(self._voice.value(result))
        return self._say("example.result", self._facts(facts))

    def _chances(self, example: Example) -> list[Words]:
        found = []
        for stated in example.odds:
            chance = Fraction(stated.chance)
            figure = self._results.chance(chance)
            if 1 < chance.denominator <= _LARGEST_DENOMINATOR:
                figure += f" ({chance})"
            found.append(self._say("example.chance", self._results.subject(stated.condition), figure))
        return found
