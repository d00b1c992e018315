"""A procedure's steps as numbered sentences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import assert_never

from ...model.expressions import Apply, Call, Expr, Literal, Variable, variables_in
from ...model.places import leading_call, with_result
from ...model.prose import Prose
from ...model.rules import OUTCOME, Function
from ...model.steps import (
    About,
    Adjust,
    ApplyEffects,
    Assign,
    Case,
    Cases,
    Choose,
    Flag,
    Loop,
    May,
    On,
    Option,
    Perform,
    Require,
    RowEffect,
    Say,
    Select,
    Step,
    Stop,
    all_steps,
    always_stops,
    assigned_in,
    blocks_in,
    expressions_in,
    message_values,
    with_blocks,
)
from ...model.types import BOOL
from ...model.visibility import is_said, stood_for, visible
from ...wording.phrases import Phraser
from ...wording.precedence import Binding
from ...wording.voice import Voice
from ...wording.words import Words, after, capitalised, marked, plain, sentence, separated, words
from ..blocks import led_by, prose_blocks
from ..document import Listing, PageBlock, Paragraph
from .case_tables import columns_of, outcome_table
from .choices import ChoiceWriter
from .statements import StatementWriter

# The steps of a branch share a line while it stays this short.
_LONGEST_RUN_IN = 170


def unworded(steps: Sequence[Step]) -> tuple[Step, ...]:
    """The steps with nothing hidden, and no `say` in place of what they compute."""
    found: list[Step] = []
    for step in steps:
        if isinstance(step, Cases):
            cases = tuple(Case(case.condition, unworded(case.steps)) for case in step.cases)
            step = Cases(cases, unworded(step.otherwise))
        else:
            step = with_blocks(step, unworded)
        found.append(step if isinstance(step, Say) else step._replace(about=About()))
    return tuple(found)


class StepWriter:
    def __init__(self, voice: Voice, function: Function) -> None:
        self._voice = voice
        self._function = function
        self._phraser = Phraser(voice, function)
        self._statements = StatementWriter(self._phraser, function)
        self._choices = ChoiceWriter(self._phraser)
        self._say = voice.say
        # The outputs that still hold their defaults, and those whose default needs no mention.
        self._untouched = {slot.id for slot in function.outputs if slot.default} - {slot.id for slot in function.inputs}
        self.defaults_shown: set[str] = set()
        self._may_have_stopped = False

    def label(self, variable: str) -> str:
        return self._phraser.labels.variable(variable)

    def formula(self) -> list[PageBlock]:
        function = self._function
        if function.say:
            return self._editors_words(function.say)
        assert function.value
        slot = function.outputs[0]
        first, *rest = self._statements.setting(words(self._voice.label(slot)), function.value, slot)
        return [first._replace(role="formula") if isinstance(first, Paragraph) else first, *rest]

    def procedure(self) -> list[PageBlock]:
        """Its guards as one line, and then the numbered steps."""
        guards = _guards_of(self._function)
        copies = [step for step in self._phraser.labels.copies.values() if not step.about.say]
        unnumbered = [*guards, *copies]
        self.defaults_shown |= {step.name for step in copies}
        items = self.items([step for step in self._function.steps if all(step is not other for other in unnumbered)])
        steps = [Listing(items, numbered=True)] if len(items) > 1 else [block for item in items for block in item]
        return [*self._guards(guards), *steps]

    def _guards(self, guards: Sequence[Step]) -> list[PageBlock]:
        items = [self._step(guard) for guard in guards]
        sentences = _sentences_of(items)
        if not sentences:
            return [block for item in items for block in item]
        return [Paragraph(marked(separated(sentences, " "), "emphasis"), "needs")]

    def items(self, steps: Sequence[Step], is_nested: bool = False) -> list[list[PageBlock]]:
        found = []
        for step in steps:
            if visible([step]):
                found.append(self._step(step))
            if isinstance(step, Assign) and not is_nested and not self._may_have_stopped:
                # Its default is replaced before anything could see it.
                self.defaults_shown |= (self._untouched & {step.name}) - variables_in(step.value)
            self._may_have_stopped |= any(isinstance(inner, Stop) for inner in all_steps([step]))
            self._untouched -= _set_on_the_way_past(step)
        return found

    def _editors_words(self, say: Prose) -> list[PageBlock]:
        blocks = prose_blocks(self._voice.prose(say, self._phraser.label_of))
        return [
            block._replace(text=capitalised(block.text)) if isinstance(block, Paragraph) else block for block in blocks
        ]

    def _step(self, step: Step) -> list[PageBlock]:
        if step.about.say and is_said(step):
            return self._editors_words(step.about.say)
        match step:
            case Assign():
                return self._statements.assignment(step)
            case Adjust():
                return self._statements.adjustment(step)
            case Perform():
                assert isinstance(step.call, Call)
                return [self._statements.action(step.call)]
            case Cases():
                first, *others = step.cases
                action, condition = self._action_in(first.condition)
                rest = step._replace(cases=(first._replace(condition=condition), *others))
                return _run_together(action, self._cases(rest) if visible([rest]) else [])
            case On():
                return self._on(step)
            case ApplyEffects():
                return [Paragraph(sentence(self._effects(step)))]
            case Loop():
                self._untouched -= assigned_in([step])
                return self._under(words(self._loop_heading(step), ":"), step.steps)
            case May():
                return self._may(step)
            case Choose():
                return self._choose(step)
            case Select():
                return self._with_habit([self._after_question(step, self._choices.selection(step))], step)
            case Require():
                return self._statements.condition("step.require", step.condition)
            case Flag():
                return self._statements.condition("step.flag", step.condition)
            case Stop():
                return [Paragraph(self._say("step.stop"))]
            case Say():
                return []
            case _:
                assert_never(step)

    def _action_in(self, node: Expr) -> tuple[list[PageBlock], Expr]:
        """The call that it starts with as an instruction of its own, if that is an action, and then what is left."""
        call = leading_call(node)
        callee = self._voice.ruleset.functions[call.name] if call else None
        if not call or not callee or callee.value or not (callee.updates or callee.reads):
            return [], node
        return [self._statements.action(call)], with_result(node, Variable(call.type, OUTCOME))

    def _on(self, step: On) -> list[PageBlock]:
        action, subject = self._action_in(step.subject)
        if subject.type == BOOL and step.arms and len(step.arms[0].values) == 1:
            first, *others = step.arms
            condition = subject if first.values[0] else Apply(BOOL, "not", subject)
            cases = Cases((Case(condition, first.steps),), others[0].steps if others else step.otherwise)
            return _run_together(action, self._cases(cases) if visible([cases]) else [])
        items = []
        for arm in step.arms:
            if visible(arm.steps) or visible(step.otherwise):
                names = self._voice.locale.listed([self._voice.value(value) for value in arm.values], "list.or")
                items.append(self._under(marked(self._say("step.on", names), "strong"), arm.steps))
        if visible(step.otherwise):
            items.append(self._under(marked(self._say("step.otherwise"), "strong"), step.otherwise))
        lead = action or [Paragraph(capitalised(self._say("step.by", self._phraser.text(subject))))]
        return [*lead, Listing(items)] if items else action

    def _may(self, step: May) -> list[PageBlock]:
        parts = [self._with_habit([Paragraph(self._choices.may(step))], step)]
        for is_taken, steps in ((True, step.steps), (False, step.otherwise)):
            if visible(steps):
                parts.append(self._under(self._choices.if_taken(step, is_taken), steps))
        return _on_one_line(parts)

    def _choose(self, step: Choose) -> list[PageBlock]:
        items = []
        for option in step.options:
            has_steps = bool(visible(option.steps))
            name = self._choices.option(option, is_heading=has_steps)
            items.append(self._with_habit(self._under(name, option.steps) if has_steps else [Paragraph(name)], option))
            if step.how_many:
                self._untouched -= assigned_in(option.steps)
        if step.about.say and stood_for(step):
            return [*self._editors_words(step.about.say), Listing(items, role="options")]
        return [self._after_question(step, self._choices.heading(step)), Listing(items, role="options")]

    def _after_question(self, step: Choose | Select, text: Words) -> Paragraph:
        question = self._voice.line(step.about.say, self._phraser.label_of)
        return Paragraph(words(capitalised(question), " ", text) if question else text)

    def _with_habit(self, blocks: list[PageBlock], owner: May | Select | Option) -> list[PageBlock]:
        first, *rest = blocks
        assert isinstance(first, Paragraph)
        return [Paragraph(words(first.text, after(" ", self._choices.habit(owner)))), *rest]

    def _effects(self, step: ApplyEffects) -> Words:
        """Each source leads to its table, where the effects are."""
        sources = []
        for source in step.sources:
            link = self._voice.link(source.type.leaf.name)[0].link
            sources.append([piece._replace(link=link) for piece in self._phraser.text(source)])
        rows, label = self._voice.locale.listed(sources), label_of_step(self._voice, self._function, step)
        return self._say("step.effects_named", rows, label) if label else self._say("step.effects", rows)

    def effect(self, effect: RowEffect) -> list[PageBlock]:
        """One that this procedure runs, for the page of its row."""
        self._untouched.clear()
        applying = (step for step in all_steps(self._function.steps) if isinstance(step, ApplyEffects))
        step = next(step for step in applying if any(each.span == effect.span for each in step.effects))
        rule, label = self._voice.link(self._function.id), label_of_step(self._voice, self._function, step)
        return self._under(self._say("effect.at", rule, label) if label else self._say("effect.in", rule), effect.steps)

    def _loop_heading(self, loop: Loop) -> Words:
        phraser, items, label = self._phraser, loop.items, self.label(loop.name)
        if not isinstance(items, Apply) or items.name != "range":
            heading = self._say("step.each", label, phraser.whole(items).closed(Binding.SIGN).text)
        else:
            first, last = (phraser.whole(end).closed(Binding.SUM).text for end in items.args)
            is_from_one = isinstance(items.args[0], Literal) and items.args[0].value == 1
            if is_from_one and not _reads(loop, loop.name):
                key = "step.times" if isinstance(items.args[1], Literal) else "step.repeat"
                heading = self._say(f"{key}_at_most" if loop.condition else key, last)
            else:
                heading = self._say("step.count", label, self._say("op.range", first, last))
        return self._say("step.while", heading, phraser.text(loop.condition)) if loop.condition else heading

    def _under(self, heading: Words, steps: Sequence[Step]) -> list[PageBlock]:
        """A heading, with the steps on its own line if they are short and simple, and otherwise listed below it."""
        untouched = set(self._untouched)
        items = self.items(steps, is_nested=True) or [[Paragraph(sentence(self._say("outcome.same")))]]
        self._untouched = untouched
        heading, sentences = capitalised(heading), _sentences_of(items)
        has_choice = any(isinstance(step, Cases | On | Loop | May) and not is_said(step) for step in visible(steps))
        line = separated(sentences, " ")
        if sentences and not has_choice and (len(items) == 1 or len(plain(line)) <= _LONGEST_RUN_IN):
            return led_by(heading, [Paragraph(line)], "")
        return [Paragraph(heading), Listing(items, numbered=len(items) > 1)]

    def _cases(self, step: Cases) -> list[PageBlock]:
        if table := outcome_table(self._phraser, step, self._untouched):
            self.defaults_shown |= self._untouched & set(columns_of(step))
            return [Paragraph(self._say("step.first_line")), table]
        has_otherwise = bool(step.otherwise_say or visible(step.otherwise))
        cases = list(step.cases)
        # A case that prints nothing is needed only to keep a later one from applying.
        while not has_otherwise and not visible([Cases((cases[-1],), ())]):
            cases.pop()
        if len(cases) == 1:
            return self._if(cases[0], step, has_otherwise)
        items = []
        for case in cases:
            heading = marked(self._say("step.when", self._phraser.text(case.condition)), "strong")
            items.append(self._editors_words(case.say) if case.say else self._under(heading, case.steps))
        if has_otherwise:
            items.append(self._otherwise(step, marked(self._say("step.otherwise"), "strong")))
        return [Paragraph(self._say("step.first_line")), Listing(items)]

    def _otherwise(self, step: Cases, heading: Words) -> list[PageBlock]:
        return self._editors_words(step.otherwise_say) if step.otherwise_say else self._under(heading, step.otherwise)

    def _if(self, case: Case, step: Cases, has_otherwise: bool) -> list[PageBlock]:
        if case.say:
            blocks = self._editors_words(case.say)
        elif visible(case.steps) or step.otherwise_say:
            blocks = self._under(self._say("step.if", self._phraser.text(case.condition)), case.steps)
        else:
            unless = self._phraser.whole(case.condition, holds=False).text
            return self._under(self._say("step.if", unless), step.otherwise)
        if not has_otherwise:
            return blocks
        return _on_one_line([blocks, self._otherwise(step, self._say("step.otherwise"))])


def effect_blocks(voice: Voice, effects: Sequence[RowEffect]) -> list[PageBlock]:
    printed = (effect for effect in effects if visible(effect.steps))
    return [block for each in printed for block in StepWriter(voice, voice.ruleset.functions[each.rule]).effect(each)]


def label_of_step(voice: Voice, function: Function, step: ApplyEffects) -> str:
    """It needs one only if its procedure applies effects at another step too."""
    has_others = sum(isinstance(other, ApplyEffects) for other in all_steps(function.steps)) > 1
    return voice.text(step.label) if has_others else ""


def _run_together(first: list[PageBlock], then: list[PageBlock]) -> list[PageBlock]:
    """A sentence, if there is one, on the line of what follows it."""
    return led_by(first[0].text, then, "") if first and isinstance(first[0], Paragraph) else then


def _guards_of(function: Function) -> list[Step]:
    """The `require` steps that can be read before any other. A refusal undoes the whole rule, wherever it stands."""
    guards: list[Step] = []
    worked_out: set[str] = set()
    for step in function.steps:
        if any(isinstance(inner, Stop) for inner in all_steps([step])):
            break
        if isinstance(step, Require) and not step.about.hidden and not step.condition.effects:
            printed = message_values(step) if step.about.say else [step.condition]
            if not any(variables_in(node) & worked_out for node in printed):
                guards.append(step)
        worked_out |= assigned_in([step])
    return guards


def _sentences_of(items: Sequence[Sequence[PageBlock]]) -> list[Words]:
    """The text of each item if every one is a single paragraph, and otherwise nothing."""
    found = [item[0].text for item in items if len(item) == 1 and isinstance(item[0], Paragraph)]
    return found if len(found) == len(items) else []


def _on_one_line(parts: Sequence[Sequence[PageBlock]]) -> list[PageBlock]:
    """If they are single paragraphs, and short."""
    line = separated(_sentences_of(parts), " ")
    is_short = line and len(plain(line)) <= _LONGEST_RUN_IN
    return [Paragraph(line)] if is_short else [block for part in parts for block in part]


def _set_on_the_way_past(step: Step) -> set[str]:
    if not isinstance(step, Cases | On | May):
        return assigned_in([step])
    return {name for block in blocks_in(step) if not always_stops(block) for name in assigned_in(block)}


def _reads(loop: Loop, name: str) -> bool:
    expressions = [node for step in all_steps([loop]) for node in expressions_in(step)]
    for step in all_steps(loop.steps):
        expressions += message_values(step)
        if isinstance(step, Cases):
            says = [*(case.say for case in step.cases), step.otherwise_say]
            expressions += [node for say in says if say for node in say.variables()]
    return any(name in variables_in(node) for node in expressions)
