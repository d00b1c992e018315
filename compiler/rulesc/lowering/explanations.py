"""The routines that explain: the statements of a plain call, each with a note of how its value came about."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from ..model.expressions import Call, Each, Expr, Field, Literal, Variable, unguarded
from ..model.rules import Function, Rule, Table
from ..model.steps import PROBLEMS
from ..model.types import BOOL, NONE, TEXT, record_of
from ..model.values import Wording
from ..program.expressions import Datum, Expression, Invocation, Key, Label, PartName, Whole, operation
from ..program.primitives import Primitive
from ..program.routines import Explanations, Routine
from ..program.statements import Arm, Bind, Block, Break, Do, If, Return, when
from . import flat, labels
from .conventions import Conventions
from .messages import message_of
from .separating import Separator
from .statements import Statements
from .working import Working

# Deeper inside branches than this, a call that rolls no dice is given only by its value.
_DEEPEST_CALLS = 12
_NOTHING = Datum(None, NONE)


def explanations(conventions: Conventions, rules: Sequence[Rule]) -> Explanations:
    routines: dict[str, Routine] = {}
    variable_labels = {}
    for name, signature in conventions.signatures.items():
        noting = _Noting(conventions, _CallSeparator(flat.flattened(signature.function), name))
        routines[name] = noting.routine(noting.whole_body())
        variable_labels[name] = noting.labels()
    ruleset, voices = conventions.ruleset, conventions.voices
    parts = {}
    for rule in rules:
        if isinstance(rule, Table):
            parts[rule.id] = labels.part_labels(voices, [slot for slot in rule.columns if slot.id not in rule.formulas])
        elif not (isinstance(rule, Function) and rule.is_bare):
            parts[rule.id] = labels.part_labels(voices, ruleset.parts_of(record_of(rule.id)))
    parts = {name: found for name, found in parts.items() if found}
    return Explanations(routines, variable_labels, parts, labels.forms(voices), labels.layout(voices))


class _CallSeparator(Separator):
    """Gives each call a step of its own too, so that its working can be followed. One made for each item is not."""

    def __init__(self, body: flat.Body, place: str) -> None:
        super().__init__(body, place)
        self._depth = 0
        # For each made-up variable, the editor's own that it is worked out for, or that it is the item of a list as.
        self.stands_for: dict[str, str] = {}
        self.items: dict[str, str] = {}

    def is_drawn(self, node: Expr) -> bool:
        return node.is_roll or (isinstance(node, Call) and self._depth < _DEEPEST_CALLS)

    def has_draws(self, node: Expr) -> bool:
        if node.rolls or self.is_drawn(node):
            return True
        return any(map(self.has_draws, node.args[:1] if isinstance(node, Each) else node.args))

    def block(self, steps: Iterable[flat.Step]) -> flat.Steps:
        self._depth += 1
        block = super().block(steps)
        self._depth -= 1
        return block

    def step(self, step: flat.Step, out: list[flat.Step]) -> None:
        if not isinstance(step, flat.Set | flat.SetPart) or step.target.name in self.variables.made_up:
            super().step(step, out)
            return
        before = set(self.variables.made_up)
        super().step(step, out)
        self.stands_for |= dict.fromkeys(self.variables.made_up - before, step.target.name)

    def list_item(self, each: Each) -> Variable:
        item = super().list_item(each)
        self.items[item.name] = each.name
        return item


class _Noting(Statements):
    def __init__(self, conventions: Conventions, separator: _CallSeparator) -> None:
        super().__init__(conventions, separator.separated())
        self._separator = separator
        self._voices = conventions.voices
        self._working = Working(self.expressions, self.function, separator.case_numbers)
        self._titles = self._titles_of_calls()
        # Every variable is noted, whether or not a later step reads it.
        self.read = set(self.body.variables.types)
        self._branches = 0

    def choose_scales(self) -> None:
        """A note holds the number itself."""

    def labels(self) -> dict[str, Label]:
        function, voices = self.function, self._voices
        unnamed = labels.unnamed_variables(function)
        noted = [
            *(slot.id for slot in function.inputs),
            *sorted(flat.written_by((*self.body.defaults, *self.body.steps))),
        ]
        found = {}
        for name in noted:
            slot = function.variables.get(self._separator.items.get(name, name))
            if slot:
                found[name] = labels.label_of(voices, slot)._replace(is_inlined=name in unnamed, is_hidden=False)
            elif function.value and name == self.body.outputs[0].name:
                found[name] = labels.label_of(voices, function.outputs[0])._replace(is_inlined=function.header.hidden)
            else:
                owner = function.variables.get(self._separator.stands_for.get(name, ""))
                found[name] = Label(
                    owner.name if owner and owner.id not in unnamed else function.header.name, is_inlined=True
                )
        return found

    def _titles_of_calls(self) -> dict[int, tuple[Wording, bool]]:
        """By the identity of its step, what heads each call's lines, and whether the rule has others like it."""
        functions = self.conventions.ruleset.functions
        calls = [
            (step, functions[step.source.name])
            for step in flat.every_step(self.body.steps)
            if isinstance(step, flat.Draw) and isinstance(step.source, Call)
        ]
        times = Counter(callee.id for _, callee in calls)
        unnamed = labels.unnamed_variables(self.function)
        titles = {}
        for step, callee in calls:
            if not callee.rolls or callee.value or callee.header.hidden:
                continue
            slot = self.function.variables.get(self._separator.stands_for.get(step.target.name, step.target.name))
            is_one_of_alike = times[callee.id] > 1
            title = slot.name if slot and is_one_of_alike and slot.id not in unnamed else callee.header.name
            titles[id(step)] = title, is_one_of_alike
        return _numbered(titles)

    def _note(self, primitive: Primitive, *operands: Expression) -> Do:
        return Do(operation(primitive, *operands))

    def entry_fee(self) -> Block:
        inputs = (self.local(slot.id) for slot in self.function.inputs)
        return (*super().entry_fee(), self._note(Primitive.NOTE_INPUTS, *inputs))

    def _noted(self, variable: Variable, value: Expression, *working: Expression) -> Block:
        return (Bind(self.local(variable.name), operation(Primitive.NOTE_SET, Key(variable.name), value, *working)),)

    def set(self, step: flat.Set) -> Block:
        if isinstance(step.value, Literal):
            return self._noted(step.target, self.new_value(step))
        return self._noted(step.target, self.new_value(step), self._working.phrase(step.value))

    def set_part(self, step: flat.SetPart) -> Block:
        last, written = step.path[-1], unguarded(step.written)
        slot = self._voices[0].slot_of(written, self.function) or self.function.variables[step.target.name]
        if isinstance(last, str):
            assert isinstance(written, Field)
            key: Expression = PartName(written.args[0].type, last)
        else:
            key = self._working.with_value(last)
        details = (
            labels.label_of(self._voices, slot),
            key,
            self.expressions.value(step.value),
            self._working.phrase(step.value),
        )
        noted = operation(Primitive.NOTE_CHANGE, Key(step.target.name), self.changed_copy(step), *details)
        return (Bind(self.local(step.target.name), noted),)

    def draw(self, step: flat.Draw) -> Block:
        source, value = step.source, self.expressions.value
        if not isinstance(source, Call):
            dice = source.args[0]
            origin = () if isinstance(dice, Literal) else (self._working.with_value(dice),)
            return self._noted(step.target, value(source), operation(Primitive.NOTE_ROLLED, value(dice), *origin))
        given = dict(zip(source.labels, source.args))
        phrases = [
            self._working.with_value(given[slot.id]) if slot.id in given else _NOTHING
            for slot in self.conventions.ruleset.functions[source.name].inputs
        ]
        title, is_one_of_alike = self._titles.get(id(step), (None, False))
        notes = operation(Primitive.NOTE_CALL, Datum(title, TEXT), Datum(is_one_of_alike, BOOL), *phrases)
        call = Invocation(source.name, self.expressions.arguments(source), notes)
        return self._noted(step.target, call, operation(Primitive.NOTE_RETURNED))

    def _tested(self, primitive: Primitive, condition: Expr) -> Expression:
        return operation(primitive, self.expressions.value(condition), self._working.tested(condition))

    def _in_branch(self, steps: flat.Steps) -> Block:
        self._branches += 1
        block = self.block(steps)
        self._branches -= 1
        return block if flat.always_stops(steps) else (*block, self._note(Primitive.NOTE_END_BRANCH))

    def branch(self, step: flat.Branch) -> Block:
        arms = (
            Arm(self._tested(Primitive.NOTE_HOLDS, case.condition), self._in_branch(case.steps)) for case in step.cases
        )
        if not step.otherwise:
            return (If(tuple(arms)),)
        start = self._note(Primitive.NOTE_OTHERWISE, Whole(len(step.cases)))
        return (If(tuple(arms), (start, *self._in_branch(step.otherwise))),)

    def repeat(self, step: flat.Repeat) -> Block:
        start = self._note(Primitive.NOTE_START_LOOP, self._working.phrase(step.items))
        return (start, *super().repeat(step), self._note(Primitive.NOTE_END_LOOP))

    def round(self, step: flat.Repeat) -> Block:
        return (self._note(Primitive.NOTE_ROUND, Key(step.item.name), self.local(step.item.name)), *super().round(step))

    def leave_unless(self, step: flat.LeaveUnless) -> Block:
        return (when(operation("not", self._tested(Primitive.NOTE_GOES_ON, step.condition)), Break()),)

    def flag(self, step: flat.Flag) -> Block:
        problems = self.body.variables.get(PROBLEMS)
        noted = self._noted(problems, self.more_problems(step))
        # The summary has the message itself, so an empty instruction is enough to bring in its reason.
        reason = self._note(Primitive.NOTE_INSTRUCTION, _NOTHING)
        end = self._note(Primitive.NOTE_END_BRANCH)
        return (when(self._tested(Primitive.NOTE_HOLDS, step.condition), reason, end, *noted),)

    def instruct(self, step: flat.Instruct) -> Block:
        """One that every call reaches only recites the rule. One inside a branch is a part of this result."""
        if not self._branches or step.written.about.hidden or not step.written.about.say:
            return ()
        return (self._note(Primitive.NOTE_INSTRUCTION, message_of(self.expressions, self.function, step.written)),)

    def stop(self) -> Block:
        give = Primitive.NOTE_GIVE if self.function.is_bare else Primitive.NOTE_GIVE_OUTPUTS
        keys = (Key(output.name) for output in self.body.outputs)
        return (Return(operation(give, self.result(as_outputs=False), *keys)),)


def _numbered(titles: dict[int, tuple[Wording, bool]]) -> dict[int, tuple[Wording, bool]]:
    """Calls that would have one title are told apart by a number."""
    times = Counter(title for title, _ in titles.values())
    seen: Counter[Wording] = Counter()
    numbered = {}
    for step, (title, is_one_of_alike) in titles.items():
        seen[title] += 1
        if times[title] > 1:
            numbered[step] = Wording({language: f"{text} {seen[title]}" for language, text in title.items()}), True
        else:
            numbered[step] = title, is_one_of_alike
    return numbered
