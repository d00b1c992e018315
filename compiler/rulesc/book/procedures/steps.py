"""A procedure's steps as numbered sentences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import assert_never

from ...model.expressions import Conditional, Deal, Expr, Field, Literal, Variable, structure_of, variables_in
from ...model.prose import Prose
from ...model.rules import Function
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
    with_blocks,
)
from ...model.visibility import is_said, printed_steps, stood_for, visible
from ...wording import english
from ...wording.idioms.comparisons import is_operation
from ...wording.labels import LAST
from ...wording.phrases import Phraser
from ...wording.voice import Voice
from ...wording.words import (
    Words,
    capitalised,
    plain,
    sentence,
    uncapitalised,
    unstopped,
    words,
)
from ..blocks import prose_blocks
from ..document import Listing, PageBlock, Paragraph
from ..retelling.branches import straightened
from ..retelling.copies import Tidier, with_needed_steps
from ..retelling.effects import with_effects_spelt_out
from ..retelling.hoisting import Hoister
from ..retelling.loops import without_loop_flags
from ..retelling.modifiers import with_rolls_first
from .branches import BranchWriter
from .case_tables import columns_of, outcome_table
from .choices import ChoiceWriter
from .defaults import Defaults
from .effects import EffectWriter
from .guards import GuardWriter, guards_of
from .headings import each_of, heading, loop_heading
from .settings import is_rolled_from_list
from .statements import StatementWriter
from .told import Item, Told, blocks_of, gathered, listing_of, on_one_line, run_on, under, without_colon

# The sentences of one step share a line while it stays this short.
_LONGEST_STEP = 260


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
        self._branches = BranchWriter(self._phraser, self)
        self._effects = EffectWriter(self._phraser, function, self._statements.actions)
        self._guards = GuardWriter(self._phraser, function)
        self._defaults = Defaults(self._phraser, function)
        self._say = voice.say
        # The variables that may have a value by now, and the outputs that still hold their defaults.
        self._known = {slot.id for slot in function.inputs}
        self._untouched = {slot.id for slot in function.outputs if slot.default} - self._known
        self._may_have_stopped = False
        self._following: Step | None = None
        # There, "stop here" would seem to end only one item's turn, or only the loop.
        self._is_in_a_list = False

    def formula(self) -> list[PageBlock]:
        function = self._function
        assert function.value
        if function.say:
            return [*self.editors_words(function.say).below, *self.assumed()]
        first, *rest = blocks_of(self._value(function.value))
        if isinstance(first, Paragraph) and not rest:
            first = first._replace(role="formula")
        return [first, *rest, *self.assumed()]

    def _value(self, value: Expr) -> Item:
        """A formula's. Where it rolls one way or another, each way is an instruction."""
        voice, slot = self._voice, self._function.outputs[0]
        if not voice.locale.has_idioms:
            return [self._statements.formula(value, slot)]
        if (
            isinstance(value, Conditional)
            and value.args[1].effects
            and value.args[2].effects
            and not value.args[0].effects
        ):
            ways = [
                (heading(self._phraser, value.args[0]), value.args[1]),
                (uncapitalised(self._say("step.otherwise")), value.args[2]),
            ]
            return [
                under(voice, text, [self._value(way)], is_closed=not place) for place, (text, way) in enumerate(ways)
            ]
        before, value = Hoister(voice.ruleset).apart(value, is_whole_step=True)
        lines = [line for step in before for line in self._step(step)]
        return on_one_line(run_on(voice, [*lines, self._statements.formula(value, slot)]), _LONGEST_STEP)

    def assumed(self) -> list[PageBlock]:
        """The defaults that a formula needs."""
        note = self._defaults.note(self._function.expressions(), set())
        return [Paragraph(note, "small")] if note else []

    def procedure(self, brief: bool = False) -> list[PageBlock]:
        """Its guards as one line, and then the numbered steps. `brief` leaves out the advice on choices."""
        self._choices.habits = "none" if brief else "reasoned"
        function = self._function._replace(steps=with_needed_steps(self._voice, self._function))
        copies = [step for step in self._phraser.labels.copies.values() if not step.about.say]
        steps = function.steps
        if self._voice.locale.has_idioms:
            steps = without_loop_flags(function, Tidier(self._voice, function).steps(steps, self._known))
        if self._voice.locale.is_english:
            steps = with_effects_spelt_out(self._voice, steps)
            steps = steps if self._phraser.labels.is_a_variable("Total") else with_rolls_first(function, steps)
        # The page has one word for an output and its copy.
        steps = tuple(
            step for step in steps if all(step.about.span != copy.about.span or not _is_copy(step) for copy in copies)
        )
        self._defaults.shown(assigned_in(function.steps) - assigned_in(steps))
        guards = guards_of(steps)
        steps = tuple(step for step in steps if all(step is not guard for guard in guards))
        lead = self._guards.line(guards)
        items = [blocks_of(item) for item in self._items(self._straightened(steps), notes_defaults=True)]
        body: list[PageBlock] = (
            [Listing(items, numbered=True)] if len(items) > 1 else [block for item in items for block in item]
        )
        notes = self._defaults.rest(), self._choices.note(steps)
        if passing := self._passing_changes():
            body.append(Paragraph(sentence(passing)))
        return [*lead, *body, *(Paragraph(note, "small") for note in notes if note)]

    def _passing_changes(self) -> Words:
        """A row that is given, changed and not given back would seem to stay changed for whoever gave it."""
        function = self._function
        kept = {slot.id for slot in function.outputs}
        moved = {
            step.name
            for step in all_steps(printed_steps(function.steps))
            if isinstance(step, Assign) and not step.path and is_operation(step.value, "shift")
        }
        rows = [slot for slot in function.inputs if slot.type.kind == "row" and slot.id in moved - kept]
        if not rows or not self._voice.locale.has_idioms:
            return []
        names = [self._phraser.text(Variable(slot.type, slot.id)) for slot in rows]
        return self._say("idiom.only_here", self._voice.locale.listed(names, "list.or"))

    def items(self, steps: Sequence[Step]) -> list[list[PageBlock]]:
        """Some of its steps, with none left out."""
        return [blocks_of(item) for item in self._items(self._straightened(steps))]

    def _straightened(self, steps: Sequence[Step]) -> tuple[Step, ...]:
        hoisted = Hoister(self._voice.ruleset).steps(steps) if self._voice.locale.has_idioms else steps
        return straightened(self._voice.ruleset, hoisted)

    def _items(self, steps: Sequence[Step], is_nested: bool = False, notes_defaults: bool = False) -> list[Item]:
        found: list[Item] = []
        # A step that was taken out of another shares its number.
        group: list[Step] = []
        lines: Item = []
        of_loop = self._phraser.it
        for place, (step, following) in enumerate(zip(steps, [*steps[1:], None])):
            if notes_defaults:
                is_last = not visible(steps[place + 1 :])
                self._statements.actions.step_after_loop = 0 if is_last else len(gathered(self._voice, found)) + 2
            self._statements.go_on_to(step)
            self._following = following
            if visible([step]):
                group.append(step)
                is_handed_on = self._phraser.it != of_loop
                if not (is_handed_on and _only_takes_out(group[0], step)):
                    lines += [line._replace(follows_on=True) if is_handed_on else line for line in self._step(step)]
            if isinstance(step, Assign) and not is_nested and not self._may_have_stopped:
                self._defaults.shown((self._untouched & {step.name}) - variables_in(step.value))
            self._may_have_stopped |= any(isinstance(inner, Stop) for inner in all_steps([step]))
            self._untouched -= _set_on_the_way_past(step)
            self._known |= _set_on_the_way_past(step)
            self._phraser.it = of_loop or (self._handed_on(step, following) if lines and lines[-1].may_go_on else "")
            is_a_call = bool(group) and isinstance(group[0], Perform)
            is_followed_by_copy = is_a_call and (_takes_an_output(following) or self._tests_the_result(following))
            if lines and not (step.about.is_made_up or is_followed_by_copy or self._phraser.it != of_loop):
                item = self._as_one(run_on(self._voice, lines)) if len(group) >= len(lines) > 1 else lines
                note = self._defaults.for_steps(group) if notes_defaults else []
                found.append(_with_note(item, note) if note else item)
                group, lines = [], []
        found = [*found, lines] if lines else found
        return gathered(self._voice, found) if self._choices.habits != "all" else found

    def _tests_the_result(self, step: Step | None) -> bool:
        is_plain = (
            isinstance(step, Require) and not step.about.say and not step.about.hidden and self._voice.locale.has_idioms
        )
        return is_plain and isinstance(step, Require) and variables_in(step.condition) == {LAST}

    def _handed_on(self, step: Step, following: Step | None) -> str:
        """The variable that one step draws or chooses and the next puts somewhere, which can then call it "it"."""
        is_drawn = (isinstance(step, Select) and not step.who) or (
            isinstance(step, Assign)
            and (isinstance(step.value, Deal) or is_rolled_from_list(step.value))
            and not step.path
        )
        name = step.name if isinstance(step, Select | Assign) and is_drawn else self._phraser.it
        if (
            not isinstance(following, Adjust)
            or following.about.say
            or following.about.hidden
            or not self._voice.locale.is_english
        ):
            return ""
        is_moved = following.target.type.kind == "list" and isinstance(following.value, Variable)
        key = following.target.args[1] if is_operation(following.target, "entry") else None
        is_scored = isinstance(key, Variable) and key.name == name and isinstance(following.value, Literal)
        return name if is_scored or (is_moved and variables_in(following.value) == {name}) else ""

    def _is_only_moved(self, step: Select) -> bool:
        """Whether the step after it calls what is chosen "them", and no other step speaks of it."""
        steps = all_steps(self._function.steps)
        readers = [each for each in steps if any(step.name in variables_in(node) for node in expressions_in(each))]
        is_needed = len(readers) != 1 or step.about.say or self._phraser.labels.is_output(step.name)
        return not is_needed and self._handed_on(step, self._following) == step.name

    def _as_one(self, lines: Item) -> Item:
        """An "if" after an instruction would not seem to be under a heading that they were run into."""
        is_loose = len(lines) > 1 and lines[-1].branches and not plain(lines[-1].clause).startswith("on ")
        return [
            line._replace(has_otherwise=line.has_otherwise or is_loose) for line in on_one_line(lines, _LONGEST_STEP)
        ]

    def editors_words(self, say: Prose, has_blanks: bool = False) -> Told:
        blocks = prose_blocks(self._voice.prose(say, self._phraser.blank_for if has_blanks else self._phraser.label_of))
        return Told(
            [],
            below=[
                block._replace(text=capitalised(block.text)) if isinstance(block, Paragraph) else block
                for block in blocks
            ],
        )

    def _step(self, step: Step) -> Item:
        if step.about.say and is_said(step) and not isinstance(step, Require | Flag):
            return [self.editors_words(step.about.say, has_blanks=isinstance(step, Say))]
        match step:
            case Assign() | Adjust():
                return [self._statements.assignment(step, self._is_new(step))]
            case Perform():
                return [self._statements.actions.action(step.call)]
            case Cases():
                return self._as_table(step) or self._branches.cases(step)
            case On():
                return self._branches.on(step)
            case ApplyEffects():
                return [Told(self._effects.applying(step, names_rows=self._choices.habits != "all"))]
            case Loop():
                outer = self._is_in_a_list
                self._is_in_a_list |= bool(step.condition) or not is_operation(step.items, "range")
                told, self._is_in_a_list = self._loop(step), outer
                return [told]
            case May():
                return self._may(step)
            case Choose():
                return self._choose(step)
            case Select():
                text = self._choices.selection(step, is_named=not self._is_only_moved(step))
                return self._after_question(step, Told(text, self._choices.habit(step)))
            case Require():
                return [self._guards.requirement(step, is_of_a_roll=self._tests_the_result(step))]
            case Flag():
                return [self._guards.problem(step)]
            case Stop():
                is_mistakable = self._is_in_a_list and self._voice.locale.has_idioms
                return [Told(uncapitalised(unstopped(self._say("idiom.stop_all" if is_mistakable else "step.stop"))))]
            case Say():
                return []
            case _:
                assert_never(step)

    def _is_new(self, step: Assign | Adjust) -> bool:
        """Whether a reader has no value for it yet. A yes that it starts with counts as one."""
        slot = self._function.variables.get(step.name)
        starts_as_yes = slot and slot.default and slot.default.value is True
        return not step.path and step.name not in self._known and not starts_as_yes

    def _loop(self, loop: Loop) -> Told:
        phraser = self._phraser
        self._untouched -= assigned_in([loop])
        self._known |= assigned_in([loop]) & {slot.id for slot in self._function.outputs}
        text, is_you = loop_heading(phraser, loop), loop.name == phraser.labels.you
        if self._voice.locale.is_english and not is_you and _needs_no_name(loop):
            phraser.it = loop.name
            told = under(self._voice, text, [self._step(loop.steps[0])])
            phraser.it = ""
            return told
        told = self.under(
            text,
            loop.steps,
            keeps_colon=plain(text).startswith(("do this", "play ")) or is_you or not self._voice.locale.is_english,
        )
        deed = told.clause[len(text) + 2 :]
        if plain(text).startswith("for each of its ") and told._replace(branches=False).is_one_clause:
            return Told(words(deed, " once ", text))
        only = loop.steps[0] if len(loop.steps) == 1 else None
        if is_you and isinstance(only, Cases) and len(only.cases) == 1 and not only.otherwise and not told.below:
            test, inner = heading(phraser, only.cases[0].condition), self._items(only.cases[0].steps, is_nested=True)
            if len(inner) == len(inner[0]) == 1 and inner[0][0].is_one_clause and plain(deed).startswith("if "):
                deed = words(inner[0][0].clause, " in turn, ", without_colon(test))
        if not is_you or loop.condition or not deed or told.more or plain(deed).startswith(("if ", "on ", "you ")):
            return told
        if len(loop.steps) > 1 and " you are " in plain(deed):
            return Told(text, below=[listing_of(self._items(loop.steps, is_nested=True))], branches=True)
        theirs = [piece._replace(text=english.said_of(piece.text, "", is_subject=True)) for piece in deed]
        theirs = [piece._replace(text="they") if piece.text == "them" else piece for piece in theirs]
        return told._replace(clause=english.done_by(each_of(phraser, loop.items), theirs), has_subject=True)

    def _may(self, step: May) -> Item:
        lines = [Told(self._choices.may(step), branches=bool(step.condition))]
        for is_taken, steps in ((True, self._beyond_its_words(step)), (False, step.otherwise)):
            if visible(steps):
                lines.append(
                    self.under(
                        self._choices.if_taken(step, is_taken), steps, is_closed=is_taken and bool(step.otherwise)
                    )
                )
        if len(lines) == 2 and not step.otherwise and _says_it_again(lines[0].clause, lines[1]):
            # The second has the link to the rule.
            deed = lines[1].clause[len(without_colon(self._choices.if_taken(step, True))) + 2 :]
            lead = plain(lines[0].clause)[: -len(plain(deed))]
            lines = [lines[0]._replace(clause=words(lead, deed))]
        lines = on_one_line(lines, _LONGEST_STEP)
        return [lines[0]._replace(more=[*self._choices.habit(step), *lines[0].more]), *lines[1:]]

    def _beyond_its_words(self, step: May) -> Sequence[Step]:
        """ "You may take 1 stress for a die. If you do, take 1 stress" would be read as paying twice."""
        first, rest = next(iter(step.steps), None), step.steps[1:]
        if not rest or not isinstance(first, Perform | Adjust) or first.about.say or first.about.hidden:
            return step.steps
        deed, done = plain(self._voice.clause(step.text)).casefold(), self._step(first)[0]
        return rest if done.is_one_clause and deed.startswith(f"{plain(done.clause).casefold()} ") else step.steps

    def _choose(self, step: Choose) -> Item:
        items = []
        for option in step.options:
            name = self._choices.option(option)
            told = self.under(name, option.steps, keeps_colon=True) if visible(option.steps) else Told(name)
            habit = self._choices.habit(option)
            items.append(blocks_of(_with_note([told], habit[0]) if habit else [told]))
            if step.how_many:
                self._untouched -= assigned_in(option.steps)
                self._known |= assigned_in(option.steps)
        options = Listing(items, role="options")
        if step.about.say and stood_for(step):
            return [Told([], below=[*self.editors_words(step.about.say).below, options])]
        return self._after_question(step, Told(self._choices.heading(step), below=[options]))

    def _after_question(self, step: Choose | Select, told: Told) -> Item:
        question = self._voice.line(step.about.say, self._phraser.blank_for)
        return [Told(capitalised(question)).then(told) if question else told]

    def effect(self, effect: RowEffect, brief: bool) -> list[PageBlock]:
        """One that this procedure runs, for the page of its row."""
        self._untouched.clear()
        self._choices.habits = "none" if brief else "reasoned"
        self._known = {name for name, slot in self._function.variables.items() if not slot.is_local}
        lead, steps = self._effects.lead(effect), effect.steps
        if self._voice.locale.has_idioms:
            steps = Tidier(self._voice, self._function).steps(steps, self._known)
        note = self._choices.note(steps)
        return [*self.under(lead, self._straightened(steps)).blocks(), *([Paragraph(note, "small")] if note else [])]

    def under(self, text: Words, steps: Sequence[Step], is_closed: bool = False, keeps_colon: bool = False) -> Told:
        before = set(self._untouched), set(self._known)
        items = self._items(steps, is_nested=True) or [[Told(self._say("outcome.same"))]]
        self._untouched, self._known = before
        return under(self._voice, text, items, is_closed, keeps_colon)

    def _as_table(self, step: Cases) -> Item:
        if table := outcome_table(self._phraser, step, self._untouched):
            self._defaults.shown(self._untouched & set(columns_of(step)))
            return [Told(uncapitalised(without_colon(self._say("step.first_line"))), below=[table])]
        return []


def effect_blocks(voice: Voice, effects: Sequence[RowEffect], brief: bool = False) -> list[PageBlock]:
    printed = (effect for effect in effects if visible(effect.steps))
    functions = voice.ruleset.functions
    return [block for each in printed for block in StepWriter(voice, functions[each.rule]).effect(each, brief)]


def _is_copy(step: Step) -> bool:
    return isinstance(step, Assign) and isinstance(step.value, Field) and isinstance(step.value.args[0], Variable)


def _takes_an_output(step: Step | None) -> bool:
    value = step.value if isinstance(step, Assign) and not step.about.say else None
    return isinstance(value, Field) and variables_in(value) == {LAST} and isinstance(value.args[0], Variable)


def _says_it_again(offer: Words, taken: Told) -> bool:
    """As in "You may swap two scores. If you do, swap two scores"."""
    deed = plain(taken.clause).partition(", ")[2].casefold()
    return bool(deed) and not (taken.more or taken.below) and plain(offer).casefold().endswith(f" may {deed}")


def _only_takes_out(first: Step, step: Step) -> bool:
    """Drawing something says that already."""
    if not isinstance(first, Assign) or not isinstance(first.value, Deal) or not isinstance(step, Adjust):
        return False
    return step.operation == "subtract" and structure_of(step.target) == structure_of(first.value.args[0])


def _needs_no_name(loop: Loop) -> bool:
    """Whether one short step deals with each row, so that "it" will do."""
    inside = list(all_steps(loop.steps))
    *outer, last = inside
    if (
        loop.condition
        or loop.items.type.inner.kind != "row"
        or any(step.about.say or step.about.hidden for step in inside)
    ):
        return False
    if not isinstance(last, Assign | Adjust) or len(outer) > 1 or not all(isinstance(step, Loop) for step in outer):
        return False
    others = (node for step in inside for each in expressions_in(step) for node in each.walk())
    return all(node.name == loop.name for node in others if isinstance(node, Variable) and node.type.kind == "row")


def _with_note(item: Item, note: Words) -> Item:
    """A note stands in brackets, since it is not one of the things to do."""
    *first, last = item
    text = note if plain(note).startswith("(") else words("(", note, ")")
    if last.clause and not last.below and not first:
        return [last._replace(more=[*last.more, text])]
    return [*first, last._replace(below=[*last.below, Paragraph(text, "small")])] if last.below else [*item, Told(text)]


def _set_on_the_way_past(step: Step) -> set[str]:
    if not isinstance(step, Cases | On | May):
        return assigned_in([step])
    return {name for block in blocks_in(step) if not always_stops(block) for name in assigned_in(block)}
