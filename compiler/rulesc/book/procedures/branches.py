"""The lines of a step that goes one way or another."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from ...model.expressions import Apply, Compare, Expr, Literal, Variable, variables_in
from ...model.prose import Prose
from ...model.steps import (
    Assign,
    Case,
    Cases,
    On,
    Step,
    assigned_in,
)
from ...model.types import BOOL, NONE, list_of
from ...model.values import Value
from ...model.visibility import visible
from ...wording.phrases import Phraser
from ...wording.words import (
    Words,
    marked,
    plain,
    uncapitalised,
    words,
)
from ..document import Listing
from ..retelling.branches import lone_setting
from .headings import heading, occasion
from .told import Item, Told, on_one_line, without_colon


class Steps(Protocol):
    """What is asked of `steps.StepWriter`."""

    def under(self, text: Words, steps: Sequence[Step], is_closed: bool = False, keeps_colon: bool = False) -> Told: ...

    def editors_words(self, say: Prose, has_blanks: bool = False) -> Told: ...


class BranchWriter:
    def __init__(self, phraser: Phraser, steps: Steps) -> None:
        self._phraser = phraser
        self._voice = phraser.voice
        self._say = phraser.voice.say
        self._steps = steps

    def on(self, step: On) -> Item:
        phraser, subject = self._phraser, step.subject
        arms = [(arm.values, arm.steps) for arm in step.arms if visible(arm.steps) or visible(step.otherwise)]
        rest = self._rows_left(step)
        if rest and visible(step.otherwise):
            arms = [*((values, steps) for values, steps in arms if visible(steps)), (rest, step.otherwise)]
        otherwise = () if rest else step.otherwise
        tests = [_is_among(subject, values) for values, _ in arms]
        is_settled = not subject.effects and self._voice.locale.has_idioms
        if is_settled and (len(arms) <= 2 or (tests and occasion(phraser, tests[0]))):
            is_several = len(arms) + bool(visible(otherwise)) > 1
            # An arm that changes the subject must not seem to lead on to another.
            is_changed = bool(variables_in(subject) & assigned_in(step for _, steps in arms[:-1] for step in steps))
            branches = [
                (heading(phraser, test, is_later=is_changed and place > 0), steps)
                for place, (test, (_, steps)) in enumerate(zip(tests, arms))
            ]
            return self._branches(branches, otherwise, is_strong=is_several)
        names = (
            self._voice.locale.listed([self._voice.value(value) for value in values], "list.or") for values, _ in arms
        )
        lines = self._branches(
            list(zip(names, (steps for _, steps in arms))), otherwise, is_strong=True, keeps_colon=True
        )
        lead = uncapitalised(without_colon(self._say("step.by", phraser.text(subject))))
        if self._voice.locale.is_english and not subject.effects:
            lead = words(
                "if ", phraser.text(subject), " are" if self._voice.locale.is_many(phraser.text(subject)) else " is"
            )
        return [Told(lead, below=[Listing([line.blocks() for line in lines])], has_otherwise=True)]

    def _rows_left(self, step: On) -> tuple[Value, ...]:
        """The one row that its `otherwise` is for, if there is only one."""
        kind = step.subject.type
        if kind.kind != "row" or kind.optional or self._voice.ruleset.table(kind.name).header.hidden:
            return ()
        table, taken = self._voice.ruleset.table(kind.name), {value for arm in step.arms for value in arm.values}
        left = tuple(row for row in map(table.value_of, range(len(table.rows))) if row not in taken)
        return left if len(left) == 1 else ()

    def _branches(
        self,
        branches: Sequence[tuple[Words, Sequence[Step]]],
        otherwise: Sequence[Step],
        is_strong: bool,
        keeps_colon: bool = False,
    ) -> Item:
        """A line for each heading, and then for the `otherwise`."""
        if visible(otherwise):
            branches = [*branches, (uncapitalised(self._say("step.otherwise")), otherwise)]
        lines = []
        for number, (text, steps) in enumerate(branches, 1):
            is_closed = number < len(branches) and plain(branches[number][0]).startswith(self._word_for_otherwise())
            lines.append(
                self._steps.under(marked(text, "strong") if is_strong else text, steps, is_closed, keeps_colon)
            )
        return lines

    def _word_for_otherwise(self) -> str:
        return plain(uncapitalised(without_colon(self._say("step.otherwise"))))

    def cases(self, step: Cases) -> Item:
        has_otherwise = bool(step.otherwise_say or visible(step.otherwise))
        cases = list(step.cases)
        # A case that prints nothing is needed only to keep a later one from applying.
        while cases and not has_otherwise and not visible([Cases((cases[-1],), ())]):
            cases.pop()
        if (
            step.otherwise_say
            or any(case.say for case in cases)
            or (len(cases) > 1 and not self._voice.locale.has_idioms)
        ):
            return self._first_that_applies(cases, step, has_otherwise)
        if self._voice.locale.has_idioms and (filled := _filled_in(step)) and self._is_only_filled_in(filled.name):
            name, value = (
                self._phraser.noun(filled.target).text,
                self._phraser.text(filled.value, self._phraser.slot_of(filled.target)),
            )
            return [Told(self._say("idiom.assume", self._say("rule.value_of", name, value)))]
        if len(cases) == 1 and has_otherwise and not visible(cases[0].steps):
            return [self._steps.under(heading(self._phraser, Apply(BOOL, "not", cases[0].condition)), step.otherwise)]
        branches = [
            (heading(self._phraser, case.condition, bool(place)), case.steps) for place, case in enumerate(cases)
        ]
        lines = self._branches(branches, step.otherwise, is_strong=len(cases) > 1)
        if len(lines) != 2 or len(cases) != 1 or any(line.more for line in lines):
            return lines
        return [line._replace(has_otherwise=True) for line in on_one_line(lines)]

    def _is_only_filled_in(self, name: str) -> bool:
        return self._phraser.labels.is_input(name) and self._phraser.labels.times_set(name) == 1

    def _first_that_applies(self, cases: Sequence[Case], step: Cases, has_otherwise: bool) -> Item:
        """For cases of which some are in the editor's words, and so cannot be led by "Otherwise, if"."""
        lines = []
        for case in cases:
            text = uncapitalised(self._say("step.if", self._phraser.text(case.condition)))
            lines.append(
                self._steps.editors_words(case.say) if case.say else self._steps.under(text, case.steps, is_closed=True)
            )
        if step.otherwise_say:
            lines.append(self._steps.editors_words(step.otherwise_say))
        elif has_otherwise:
            lines.append(self._steps.under(self._say("step.otherwise"), step.otherwise))
        if len(cases) == 1:
            return lines
        lead = uncapitalised(without_colon(self._say("step.first_line")))
        return [Told(lead, below=[Listing([line.blocks() for line in lines])])]


def _filled_in(step: Cases) -> Assign | None:
    """The step that works out a default, if all that this does is give one to a variable that is none."""
    only, test = lone_setting(step), step.cases[0].condition
    if not only or only.path or only.about.say or only.value.effects or not isinstance(test, Compare):
        return None
    is_missing = test.labels == ("equal",) and test.args[1].type == NONE and variables_in(test) == {only.name}
    return only if is_missing and isinstance(test.args[0], Variable) else None


def _is_among(subject: Expr, values: Sequence[Value]) -> Expr:
    kind = subject.type.required
    return Compare(BOOL, ("in",), subject, Apply(list_of(kind), "list", *(Literal(kind, value) for value in values)))
