"""`require` and `flag`. A message alone may not say when it applies, so the condition is printed too."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial, reduce

from ...model.expressions import Apply, Compare, Expr, variables_in
from ...model.rules import Function
from ...model.steps import Cases, Flag, Perform, Require, Step, Stop, all_steps, assigned_in, message_values
from ...model.types import BOOL, NONE
from ...model.visibility import is_said, uses_hidden
from ...wording.conditions import parts_of
from ...wording.idioms.comparisons import is_operation
from ...wording.phrases import Phraser
from ...wording.words import Words, marked, plain, separated, uncapitalised, words
from ..document import PageBlock, Paragraph
from .lines import condition_lines
from .told import Told, blocks_of

_IDLE_WORDS = "a above an at below exactly has have least most must no of point start the with you"


def _stems(text: str) -> list[str]:
    return [word.removesuffix("s") for word in re.findall(r"\w+", text.casefold())]


def guards_of(steps: Sequence[Step]) -> list[Step]:
    """The `require` steps that can be read before any other. A refusal undoes the whole rule, wherever it stands."""
    guards: list[Step] = []
    worked_out: set[str] = set()
    for step in steps:
        if any(isinstance(inner, Stop) for inner in all_steps([step])):
            break
        if (guard := _as_require(step)) and not step.about.hidden and not guard.condition.effects:
            printed = [guard.condition, *message_values(guard)]
            if not any(variables_in(node) & worked_out for node in printed):
                guards.append(step)
        worked_out |= assigned_in([step])
        if isinstance(step, Perform):
            # What it gives is read from here on, under no name.
            break
    return guards


def _as_require(step: Step) -> Require | None:
    """A `when` that holds only a `require` is one too."""
    if not isinstance(step, Cases):
        return step if isinstance(step, Require) else None
    case, *others = step.cases
    inner = case.steps[0] if len(case.steps) == 1 else None
    if others or step.otherwise or case.say or is_said(step) or not isinstance(inner, Require) or inner.about.hidden:
        return None
    return inner._replace(condition=Apply(BOOL, "or", Apply(BOOL, "not", case.condition), inner.condition))


def _premise(condition: Expr) -> tuple[Expr, Expr] | None:
    """`not a or b` is "if a, then b"."""
    if not isinstance(condition, Apply) or condition.name != "or" or len(condition.args) != 2:
        return None
    for first, second in (condition.args, condition.args[::-1]):
        is_missing = isinstance(first, Compare) and first.labels == ("equal",) and first.args[1].type == NONE
        is_other = isinstance(first, Compare) and first.labels == ("unequal",) and first.args[1].type != NONE
        is_denied = isinstance(first, Apply) and first.name == "not"
        if (is_missing or is_other or is_denied) and not condition.effects:
            return Apply(BOOL, "not", first), second
    return None


class GuardWriter:
    def __init__(self, phraser: Phraser, function: Function) -> None:
        self._phraser = phraser
        self._voice = phraser.voice
        self._function = function

    def line(self, steps: Sequence[Step]) -> list[PageBlock]:
        """The plain ones are one sentence."""
        guards = [guard for step in steps if (guard := _as_require(step))]
        apart = [guard for guard in guards if guard.about.say or _premise(guard.condition)]
        conditions = [guard.condition for guard in guards if all(guard is not other for other in apart)]
        merged = [Require(reduce(partial(Apply, BOOL, "and"), conditions))] if conditions else []
        lines = [self.requirement(guard) for guard in (*merged, *apart)]
        if not lines or any(line.below for line in lines):
            return blocks_of(lines)
        return [Paragraph(marked(separated((line.line() for line in lines), " "), "emphasis"), "needs")]

    def requirement(self, step: Require, is_of_a_roll: bool = False) -> Told:
        """If it `is_of_a_roll`, it follows on the line of the call whose result it tests."""
        if self._keeps_a_secret(step):
            return Told(self._voice.line(step.about.say, self._phraser.label_of))
        found = _premise(step.condition) if self._voice.locale.has_idioms else None
        if found and not parts_of(found[0], True):
            told = Told(self._voice.say("idiom.then_needs", *map(self._phraser.text, found)), branches=True)
        else:
            told = self._ending_in("idiom.this_needs" if is_of_a_roll else "step.require", step.condition)
        return self._with_message(told, step)

    def problem(self, step: Flag) -> Told:
        if self._keeps_a_secret(step):
            return Told(self._voice.say("step.problem_unsaid", self._message(step)))
        first, *rest = step.condition.args if is_operation(step.condition, "and") else (step.condition,)
        is_of_one_case = len(rest) == 1 and isinstance(first, Compare) and first.labels == ("equal",)
        if self._voice.locale.has_idioms and is_of_one_case and not step.condition.effects:
            parts = self._phraser.text(first), self._phraser.whole(rest[0], holds=False).text
            return self._with_message(Told(self._voice.say("idiom.then_check", *parts), branches=True), step)
        if self._voice.locale.has_idioms:
            return self._with_message(self._ending_in("idiom.check", Apply(BOOL, "not", step.condition)), step)
        return self._with_message(self._ending_in("step.flag", step.condition)._replace(branches=True), step)

    def _with_message(self, told: Told, step: Require | Flag) -> Told:
        """One with values in it is a report of one case, and adds nothing to the rule."""
        if not step.about.say or message_values(step) or (isinstance(step, Flag) and self._only_repeats(step, told)):
            return told
        if told.below:
            return told._replace(below=[*told.below, Paragraph(self._message(step))])
        return told._replace(clause=words(told.clause, " (", self._message(step), ")"))

    def _only_repeats(self, step: Flag, told: Told) -> bool:
        """Whether the message has the figures of its condition, and no word that the page does not have already."""
        if told.below or not self._voice.locale.is_english:
            return False
        numbers = {word: str(n) for n, word in enumerate(self._voice.locale["choice.counts"].split(), 1)}
        message = [numbers.get(word, word) for word in _stems(plain(self._message(step)))]
        known = {*_stems(f"{plain(told.clause)} {self._voice.text(self._function.header.name)}"), *_stems(_IDLE_WORDS)}
        return any(map(str.isdigit, message)) and known.issuperset(message)

    def _ending_in(self, key: str, condition: Expr) -> Told:
        if lines := condition_lines(self._phraser, condition):
            return Told(uncapitalised(self._voice.say(key, lines[0])), below=[lines[1]])
        return Told(uncapitalised(self._voice.say(key, self._phraser.text(condition))))

    def _message(self, step: Require | Flag) -> Words:
        return self._voice.say("name.quoted", self._voice.line(step.about.say, self._phraser.blank_for))

    def _keeps_a_secret(self, step: Require | Flag) -> bool:
        """A `say` is how an editor keeps a condition's hidden rules and steps off the page."""
        hidden = assigned_in(inner for inner in all_steps(self._function.steps) if inner.about.hidden)
        unprinted = (variables_in(step.condition) & hidden) - {slot.id for slot in self._function.inputs}
        return bool(step.about.say) and (bool(unprinted) or uses_hidden(self._voice.ruleset, [step.condition]))
