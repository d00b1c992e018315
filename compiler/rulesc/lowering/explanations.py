"""The routines that explain: the statements of a plain call, each with a note of how its value came about."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from ..model.expressions import Apply, Call, Deal, Each, Expr, Literal, Sentence, Variable, is_fixed, unguarded
from ..model.rules import ROW, Function, Rule, Table
from ..model.steps import PROBLEMS
from ..model.types import BOOL, NONE, TEXT, record_of
from ..model.values import Wording
from ..program.expressions import Datum, Expression, Invocation, Key, Label, PartName, Whole, operation
from ..program.primitives import Primitive
from ..program.routines import Explanations, Routine
from ..program.statements import Arm, Bind, Block, Break, Do, If, Return, when
from ..wording.voice import Voice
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
            plain = [] if rule.across else [slot for slot in rule.columns if slot.id not in rule.formulas]
            parts[rule.id] = labels.part_labels(voices, plain)
        elif not (isinstance(rule, Function) and rule.is_bare):
            parts[rule.id] = labels.part_labels(voices, ruleset.parts_of(record_of(rule.id)))
            if isinstance(rule, Function) and not rule.value:
                parts[rule.id] = _as_outputs(parts[rule.id], rule, voices)
    parts = {name: found for name, found in parts.items() if found}
    return Explanations(
        routines, variable_labels, parts, labels.forms(voices), labels.layout(voices), labels.dice_words(voices)
    )


def _as_outputs(parts: dict[str, Label], function: Function, voices: Sequence[Voice]) -> dict[str, Label]:
    """The summary calls each output what the working does."""
    names, guards = labels.names_of_variables(voices, function), _guards(function)
    found = {}
    for name, label in parts.items():
        usual = Datum(True, BOOL) if name in guards else label.usual
        found[name] = label._replace(name=names.get(name, label.name), usual=usual)
    return found


def _guards(function: Function) -> set[str]:
    """The yes-or-no variables without which the rule stops. They are yes in any ordinary call."""
    guards = set()
    for step in flat.flattened(function).steps:
        for case in step.cases if isinstance(step, flat.Branch) else ():
            match case.condition:
                case Apply(name="not", args=[Variable() as guard]) if flat.always_stops(case.steps):
                    guards.add(guard.name)
    return guards


class _CallSeparator(Separator):
    """Gives each call a step of its own too, so that its working can be followed. One made for each item is not."""

    def __init__(self, body: flat.Body, place: str) -> None:
        super().__init__(body, place)
        self._depth = 0
        # For each made-up variable, the editor's own that it is worked out for, or that it is the item of a list as.
        self.stands_for: dict[str, str] = {}
        self.items: dict[str, str] = {}
        # Those that hold a roll or a call from inside an expression.
        self.operands: set[str] = set()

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

    def without_draws(self, node: Expr, out: list[flat.Step]) -> Expr:
        separated = super().without_draws(node, out)
        if self.is_drawn(node) and isinstance(separated, Variable):
            self.operands.add(separated.name)
        return separated

    def list_item(self, each: Each) -> Variable:
        item = super().list_item(each)
        self.items[item.name] = each.name
        return item


class _Noting(Statements):
    def __init__(self, conventions: Conventions, separator: _CallSeparator) -> None:
        super().__init__(conventions, separator.separated())
        self._separator = separator
        self._voices = conventions.voices
        self._working = Working(self.expressions, separator.case_numbers)
        self._titles = self._titles_of_calls()
        # Every variable is noted, whether or not a later step reads it.
        self.read = set(self.body.variables.types)
        self._branches = 0

    def choose_scales(self) -> None:
        """A note holds the number itself."""

    def labels(self) -> dict[str, Label]:
        function, voices = self.function, self._voices
        unnamed = labels.unnamed_variables(voices, function)
        names = labels.names_of_variables(voices, function)
        noted = [
            *(slot.id for slot in function.inputs),
            *sorted(flat.written_by((*self.body.defaults, *self.body.steps))),
        ]
        found = {}
        for name in noted:
            slot = function.variables.get(self._separator.items.get(name, name))
            if slot:
                is_inlined = slot.id in unnamed or slot.id == ROW
                label = labels.label_of(voices, slot)
                found[name] = label._replace(name=names[slot.id], is_inlined=is_inlined, is_hidden=False)
            elif function.value and name == self.body.outputs[0].name:
                found[name] = labels.label_of(voices, function.outputs[0])._replace(is_inlined=function.header.hidden)
            else:
                owner = function.variables.get(self._separator.stands_for.get(name, ""))
                found[name] = Label(
                    owner.name if owner and owner.id not in unnamed else function.header.name, is_inlined=True
                )
        return found

    def _titles_of_calls(self) -> dict[int, tuple[Wording, bool]]:
        """By the identity of its step, what heads each call's lines, and whether that is to tell it from others."""
        functions = self.conventions.ruleset.functions
        calls = [
            (step, functions[step.source.name])
            for step in flat.every_step(self.body.steps)
            if isinstance(step, flat.Draw) and isinstance(step.source, Call)
        ]
        times = Counter(callee.id for _, callee in calls)
        unnamed = labels.unnamed_variables(self._voices, self.function)
        titles = {}
        for step, callee in calls:
            if not callee.rolls or callee.value or callee.header.hidden:
                continue
            slot = self.function.variables.get(self._separator.stands_for.get(step.target.name, step.target.name))
            if slot and times[callee.id] > 1 and slot.id not in unnamed:
                titles[id(step)] = slot.name, True
            else:
                titles[id(step)] = callee.header.name, False
        return titles

    def _note(self, primitive: Primitive, *operands: Expression) -> Do:
        return Do(operation(primitive, *operands))

    def entry_fee(self) -> Block:
        inputs = (self.local(slot.id) for slot in self.function.inputs)
        return (*super().entry_fee(), self._note(Primitive.NOTE_INPUTS, *inputs))

    def _noted(self, variable: Variable, value: Expression, *working: Expression) -> Block:
        primitive = Primitive.NOTE_SET_OPERAND if variable.name in self._separator.operands else Primitive.NOTE_SET
        return (Bind(self.local(variable.name), operation(primitive, Key(variable.name), value, *working)),)

    def set(self, step: flat.Set) -> Block:
        if self.function.has_results and step.target.name == self.body.outputs[0].name:
            return self._noted(step.target, self.new_value(step), self._random_result(step.value))
        if isinstance(step.value, Literal):
            return self._noted(step.target, self.new_value(step))
        return self._noted(step.target, self.new_value(step), self._working.phrase(step.value))

    def _random_result(self, result: Expr) -> Expression:
        """It is explained by the number that picked it, and by what was worked out inside it."""
        parts: list[Expr] = [self.body.total] if self.body.total else []
        if isinstance(result, Sentence):
            parts += [arg for arg in result.args if not is_fixed(arg)]
        return operation(Primitive.LOOKED_UP, self.expressions.value(result), *map(self._working.phrase, parts))

    def set_part(self, step: flat.SetPart) -> Block:
        written = unguarded(step.written)
        slot = self._voices[0].slot_of(written, self.function) or self.function.variables[step.target.name]
        path: list[Expression] = []
        for key in reversed(step.path):
            written = unguarded(written.args[0])
            path.insert(0, PartName(written.type, key) if isinstance(key, str) else self._working.phrase(key))
        details = labels.label_of(self._voices, slot), self._working.phrase(step.value), *path
        noted = operation(Primitive.NOTE_CHANGE, Key(step.target.name), self.changed_copy(step), *details)
        return (Bind(self.local(step.target.name), noted),)

    def draw(self, step: flat.Draw) -> Block:
        source, value = step.source, self.expressions.value
        if isinstance(source, Deal):
            return self._noted(
                step.target, value(source), operation(Primitive.NOTE_DRAWN, *self._working.stock(source))
            )
        if not isinstance(source, Call):
            dice = source.args[0]
            origin = () if isinstance(dice, Literal) else (self._working.phrase(dice),)
            return self._noted(step.target, value(source), operation(Primitive.NOTE_ROLLED, value(dice), *origin))
        given = dict(zip(source.labels, source.args))
        phrases = [
            self._working.phrase(given[slot.id]) if slot.id in given else _NOTHING
            for slot in self.conventions.ruleset.functions[source.name].inputs
        ]
        title, is_one_of_alike = self._titles.get(id(step), (None, False))
        notes = operation(Primitive.NOTE_CALL, Datum(title, TEXT), Datum(is_one_of_alike, BOOL), *phrases)
        call = Invocation(source.name, self.expressions.arguments(source), notes)
        return self._noted(step.target, call, operation(Primitive.NOTE_RETURNED, Key(step.target.name)))

    def _holds(self, case: int, condition: Expr) -> Expression:
        return operation(Primitive.NOTE_HOLDS, Whole(case), self._working.phrase(condition))

    def _in_branch(self, steps: flat.Steps) -> Block:
        self._branches += 1
        block = self.block(steps)
        self._branches -= 1
        return block if flat.always_stops(steps) else (*block, self._note(Primitive.NOTE_END_BRANCH))

    def branch(self, step: flat.Branch) -> Block:
        if self.body.total and self.body.total.name in flat.reads(step):
            return super().branch(step)  # a result shows its number, which needs no reasons
        arms = tuple(
            Arm(self._holds(number, case.condition), self._in_branch(case.steps))
            for number, case in enumerate(step.cases, 1)
        )
        start = self._note(Primitive.NOTE_OTHERWISE, Whole(len(step.cases)))
        if step.otherwise:
            return (If(arms, (start, *self._in_branch(step.otherwise))),)
        left = [self._note(Primitive.NOTE_LEAVE, Key(name)) for name in self._answers_in(step)]
        if left:
            return (If(arms, (start, *left, self._note(Primitive.NOTE_END_BRANCH))),)
        return (If(arms),)

    def _answers_in(self, branch: flat.Branch) -> list[str]:
        """The yes-or-no outputs that its cases set. Where none does, "Success: no" still needs its reason."""
        have_defaults = flat.written_by(self.body.defaults)
        names = [
            step.target.name
            for case in branch.cases
            for step in case.steps
            if isinstance(step, flat.Set) and step.target.type == BOOL and step.target.name in have_defaults
        ]
        return list(dict.fromkeys(names))

    def repeat(self, step: flat.Repeat) -> Block:
        start = self._note(Primitive.NOTE_START_LOOP, self._working.phrase(step.items))
        return (start, *super().repeat(step), self._note(Primitive.NOTE_END_LOOP))

    def round(self, step: flat.Repeat) -> Block:
        return (self._note(Primitive.NOTE_ROUND, Key(step.item.name), self.local(step.item.name)), *super().round(step))

    def leave_unless(self, step: flat.LeaveUnless) -> Block:
        goes_on = operation(Primitive.NOTE_GOES_ON, self._working.phrase(step.condition))
        return (when(operation("not", goes_on), Break()),)

    def require(self, step: flat.Require) -> Block:
        return (*super().require(step), self._note(Primitive.NOTE_PASSED, self._working.phrase(step.condition)))

    def flag(self, step: flat.Flag) -> Block:
        text = message_of(self.expressions, self.function, step.written)
        noted = operation(Primitive.NOTE_FLAG, Key(PROBLEMS), self.more_problems(step), text)
        end = self._note(Primitive.NOTE_END_BRANCH)
        return (when(self._holds(1, step.condition), Bind(self.local(PROBLEMS), noted), end),)

    def instruct(self, step: flat.Instruct) -> Block:
        """One that every call reaches only recites the rule. One inside a branch is a part of this result."""
        if not self._branches or step.written.about.hidden or not step.written.about.say:
            return ()
        return (self._note(Primitive.NOTE_INSTRUCTION, message_of(self.expressions, self.function, step.written)),)

    def stop(self) -> Block:
        give = Primitive.NOTE_GIVE if self.function.is_bare else Primitive.NOTE_GIVE_OUTPUTS
        keys = (Key(output.name) for output in self.body.outputs)
        return (*self.leaving(), Return(operation(give, self.result(as_outputs=False), *keys)))
