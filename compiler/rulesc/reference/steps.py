"""A procedure's steps as numbered sentences and outcome tables."""

from __future__ import annotations

from collections.abc import Sequence

from ..model.expressions import (
    Apply,
    Call,
    Compare,
    Conditional,
    Expr,
    Literal,
    Lookup,
    Roll,
    Throw,
    Variable,
    variables_in,
)
from ..model.rules import Function, Slot
from ..model.steps import (
    About,
    Assign,
    Case,
    Cases,
    Flag,
    Loop,
    Require,
    Say,
    Step,
    Stop,
    all_steps,
    always_stops,
    assigned_in,
    blocks_in,
    expressions_in,
)
from ..model.types import BOOL
from ..wording.phrases import SUM, WORDS, Phraser
from ..wording.voice import Voice
from ..wording.words import Words, capitalised, marked, plain, sentence, separated, words
from .blocks import led_by, prose_blocks, tabular
from .document import Block, Listing, Paragraph

_MOST_OUTCOME_COLUMNS = 3
_LONGEST_RUN_IN = 170
_CHANGES = {"add": "step.raise", "subtract": "step.lower", "min": "step.cap", "max": "step.floor"}


def visible(steps: Sequence[Step]) -> list[Step]:
    """Without the hidden steps, and those that hold nothing else."""
    return [
        step
        for step in steps
        if not step.about.hidden and (step.about.say or not blocks_in(step) or any(map(visible, blocks_in(step))))
    ]


def unworded(steps: Sequence[Step]) -> tuple[Step, ...]:
    """The steps with nothing hidden, and no `say` in place of what they compute."""
    found: list[Step] = []
    for step in steps:
        if isinstance(step, Cases):
            step = Cases(
                tuple(Case(case.condition, unworded(case.steps)) for case in step.cases), unworded(step.otherwise)
            )
        elif isinstance(step, Loop):
            step = Loop(step.name, step.items, step.condition, unworded(step.steps))
        found.append(step._replace(about=About()) if not isinstance(step, Say) else step)
    return tuple(found)


class StepWriter:
    def __init__(self, voice: Voice, function: Function) -> None:
        self._voice = voice
        self._function = function
        self._phraser = Phraser(voice, function)
        self._say = voice.say
        # The outputs that still hold their defaults, and those whose default needs no mention.
        self._untouched = {slot.id for slot in function.outputs if slot.default} - {slot.id for slot in function.inputs}
        self.defaults_shown: set[str] = set()
        self._may_have_stopped = False

    def items(self, steps: Sequence[Step]) -> list[list[Block]]:
        found = []
        for step in steps:
            if visible([step]):
                found.append(self._step(step))
            if steps is self._function.steps and isinstance(step, Assign) and not self._may_have_stopped:
                self.defaults_shown |= self._untouched & {step.name} - variables_in(step.value)  # it never shows
            self._may_have_stopped |= any(isinstance(inner, Stop) for inner in all_steps([step]))
            self._untouched -= _set_on_the_way_past(step)
        return found

    def formula(self) -> list[Block]:
        function, phraser = self._function, self._phraser
        if function.say:
            return prose_blocks(self._voice.prose(function.say, phraser.label_of))
        assert function.value
        slot, value = function.outputs[0], function.value
        if isinstance(value, Conditional) and isinstance(value.args[2], Conditional):
            rows = []
            while isinstance(value, Conditional):
                rows.append([capitalised(phraser.text(value.args[0])), phraser.text(value.args[1], slot)])
                value = value.args[2]
            rows.append([words(self._voice.locale["outcome.otherwise"]), phraser.text(value, slot)])
            return [
                Paragraph(self._say("step.first_line"), "needs"),
                tabular([self._say("outcome.if"), self._voice.label(slot)], rows),
            ]
        text = self._setting(words(self._voice.label(slot)), value, slot)
        unit = f" ({self._voice.text(slot.unit)})" if slot.unit and not isinstance(value, Literal) else ""
        return [Paragraph(sentence(words(text, unit)), "formula")]

    def _step(self, step: Step) -> list[Block]:
        if step.about.say:
            blocks = prose_blocks(self._voice.prose(step.about.say, self._phraser.label_of))
            return [
                block._replace(text=capitalised(block.text)) if isinstance(block, Paragraph) else block
                for block in blocks
            ]
        if isinstance(step, Cases):
            return self._cases(step)
        if isinstance(step, Loop):
            self._untouched -= assigned_in([step])
            return self._under(words(self._loop_heading(step), ":"), step.steps)
        if isinstance(step, Assign):
            return [Paragraph(sentence(self._assignment(step)))]
        if isinstance(step, Require):
            return [Paragraph(sentence(self._say("step.require", self._phraser.text(step.condition))))]
        if isinstance(step, Flag):
            return [Paragraph(sentence(self._say("step.flag", self._phraser.text(step.condition))))]
        return [Paragraph(self._say("step.stop"))]

    def _slot(self, step: Assign) -> Slot:
        return self._voice.slot_of(step.target, self._function) or self._function.variables[step.name]

    def _assignment(self, step: Assign) -> Words:
        phraser, value, slot = self._phraser, step.value, self._slot(step)
        label = phraser.text(step.target)
        if isinstance(value, Call) and not (callee := self._voice.ruleset.functions[value.name]).value:
            arguments = phraser.arguments(value, callee.inputs)
            text = self._say("step.call_with" if arguments else "step.call", self._voice.link(callee.id), arguments)
            return self._say("step.is", label, text) if callee.is_bare or slot.is_named else text
        if isinstance(value, Apply) and value.name in _CHANGES and len(value.args) == 2 and value.type.is_numeric:
            old, change = value.args
            if plain(phraser.text(old)) == plain(label) and step.name in variables_in(old):
                return self._say(
                    _CHANGES[value.name], label, phraser.phrase(change, slot._replace(signed=False)).at(WORDS)
                )
        return self._setting(label, value, slot)

    def _setting(self, label: Words, value: Expr, slot: Slot) -> Words:
        text = self._phraser.text(value, slot)
        if isinstance(value, Roll) and isinstance(value.args[0], Literal | Throw):
            return self._say("step.roll", label, text)
        if isinstance(value, Lookup) and plain(text) == plain(
            self._say("expression.table_roll", self._voice.link(value.name))
        ):
            return self._say("step.table", label, self._voice.link(value.name))
        if isinstance(value, Apply) and value.name == "not":
            return self._say("step.unless", label, self._phraser.text(value.args[0]))
        if value.type == BOOL and not isinstance(value, Literal):
            return self._say("step.holds", label, text)
        return self._say(
            "step.set" if slot.type.is_numeric and not isinstance(value, Literal) else "step.is", label, text
        )

    def _loop_heading(self, loop: Loop) -> Words:
        phraser, items = self._phraser, loop.items
        label = phraser.variable_label(loop.name)
        if not isinstance(items, Apply) or items.name != "range":
            heading = self._say("step.each", label, phraser.text(items))
        elif isinstance(first := items.args[0], Literal) and first.value == 1 and not _reads(loop, loop.name):
            heading = self._say("step.repeat", phraser.phrase(items.args[1]).at(SUM))
        else:
            heading = self._say("step.count", label, phraser.text(items))
        return self._say("step.while", heading, phraser.text(loop.condition)) if loop.condition else heading

    def _run_together(self, items: list[list[Block]]) -> Words | None:
        """Steps as one line, if each is a sentence and they are short in all."""
        sentences = [item[0].text for item in items if len(item) == 1 and isinstance(item[0], Paragraph)]
        line = separated(sentences, " ")
        return (
            line if len(sentences) == len(items) and (len(items) == 1 or len(plain(line)) <= _LONGEST_RUN_IN) else None
        )

    def _under(self, heading: Words, steps: Sequence[Step]) -> list[Block]:
        untouched = set(self._untouched)
        items = self.items(steps)
        self._untouched = untouched
        has_choice = any(isinstance(step, Cases | Loop) and not step.about.say for step in visible(steps))
        line = None if has_choice else self._run_together(items)
        return (
            led_by(heading, [Paragraph(line)], "")
            if line
            else [Paragraph(heading), Listing(items, numbered=len(items) > 1)]
        )

    def _cases(self, step: Cases) -> list[Block]:
        branches = [visible(block) for block in blocks_in(step)]
        conditions = [self._phraser.text(case.condition) for case in step.cases]
        is_choice = len(conditions) > 1 or bool(branches[0] and branches[1])
        if is_choice and (table := self._outcomes(conditions, branches)):
            return [Paragraph(self._say("step.first_line")), table]
        if len(conditions) == 1:
            if not branches[0]:
                return self._under(
                    self._say("step.if", self._phraser.condition(step.cases[0].condition, False).text), branches[1]
                )
            otherwise = self._under(self._say("step.otherwise"), branches[1]) if branches[1] else []
            heading, condition = self._say("step.if", conditions[0]), step.cases[0].condition
            if (
                isinstance(condition, Apply)
                and condition.name == "not"
                and not otherwise
                and not isinstance(condition.args[0], Apply | Compare)
            ):
                heading = self._say("step.if_not", self._phraser.text(condition.args[0]))
            return [*self._under(heading, branches[0]), *otherwise]
        headings = [
            *(self._say("step.if", condition) for condition in conditions),
            *[self._say("step.otherwise")] * bool(branches[-1]),
        ]
        same: list[Block] = [Paragraph(sentence(self._say("outcome.same")))]
        items = [
            self._under(heading, steps) if steps else led_by(heading, same, "")
            for heading, steps in zip(headings, branches)
        ]
        return [Paragraph(self._say("step.first_line")), Listing(items)]

    def _outcomes(self, conditions: list[Words], branches: list[list[Step]]) -> Block | None:
        """A table, where the branches only set values or are a line each."""
        steps = [step for branch in branches for step in branch]
        if any(blocks_in(step) and not step.about.say for step in steps):
            return None
        labels = [*map(capitalised, conditions), self._say("outcome.otherwise")]
        sets = [
            {step.name: step for step in branch if _only_sets(step) and isinstance(step, Assign)} for branch in branches
        ]
        columns = list(dict.fromkeys(name for branch in sets for name in branch))
        if sum(map(len, sets)) == len(steps) and 0 < len(columns) <= _MOST_OUTCOME_COLUMNS:
            rows = [
                [label, *(self._cell(name, branch.get(name)) for name in columns)]
                for label, branch in zip(labels, sets)
            ]
            if not branches[-1] and self._untouched.isdisjoint(columns):
                rows.pop()
            self.defaults_shown |= self._untouched & set(columns)
            return tabular([self._say("outcome.if"), *map(self._phraser.variable_label, columns)], rows)
        if len(conditions) == 1:
            return None
        untouched, lines = set(self._untouched), []
        for branch in branches[: len(branches) - (not branches[-1])]:
            lines.append(self._run_together(self.items(branch)) if branch else self._say("outcome.same"))
            self._untouched = set(untouched)
        if None in lines:
            return None
        return tabular(
            [self._say("outcome.if"), self._say("outcome.then")],
            [[label, line or []] for label, line in zip(labels, lines)],
        )

    def _cell(self, name: str, step: Assign | None) -> Words:
        slot = self._function.variables[name]
        if step is None:
            return (
                words(self._voice.value(slot.default.value, slot))
                if slot.default and name in self._untouched
                else self._say("outcome.same")
            )
        text = self._phraser.text(step.value, slot)
        return marked(text, "strong") if isinstance(step.value, Literal) and step.value.value is True else text


def _set_on_the_way_past(step: Step) -> set[str]:
    if not isinstance(step, Cases):
        return assigned_in([step])
    return {name for block in blocks_in(step) if not always_stops(block) for name in assigned_in(block)}


def _only_sets(step: Step) -> bool:
    return isinstance(step, Assign) and not step.path and not step.about.say and step.value.type.kind != "record"


def _reads(loop: Loop, name: str) -> bool:
    expressions = [node for step in all_steps([loop]) for node in expressions_in(step)]
    expressions += [
        run.expression
        for step in all_steps(loop.steps)
        if step.about.say
        for run in step.about.say.runs()
        if run.expression
    ]
    return any(
        isinstance(node, Variable) and node.name == name for expression in expressions for node in expression.walk()
    )
