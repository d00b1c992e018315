"""Leaves out the steps and the names that only carry a value from one place to another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from ...model.expressions import (
    Apply,
    Call,
    Expr,
    Field,
    Literal,
    Lookup,
    Roll,
    Variable,
    read_whole,
    structure_of,
    substituted,
    unguarded,
    variables_in,
)
from ...model.places import place_of
from ...model.rules import Function
from ...model.steps import (
    RESULT,
    Adjust,
    Assign,
    Cases,
    Loop,
    Perform,
    Select,
    Step,
    all_expressions,
    all_steps,
    assigned_in,
    blocks_in,
    expressions_in,
    says_of,
    variables_set_by,
    with_blocks,
    with_expressions,
)
from ...model.types import BOOL
from ...model.visibility import uses_hidden, worded_by_compiler
from ...wording.calls import times_used
from ...wording.idioms.comparisons import is_operation
from ...wording.idioms.quantities import is_only_sometimes, within_limits
from ...wording.labels import ENTRY, LAST, THROW, labels_of
from ...wording.voice import Voice
from .hoisting import HOISTED, is_action, is_printed_by_compiler, starts_with_roll
from .moves import SWAP, as_pair, in_one_move


def with_needed_steps(voice: Voice, function: Function) -> tuple[Step, ...]:
    """Its steps, with those no longer hidden that give a printed step a value which it could get nowhere else.

    One that uses a hidden rule or column stays hidden, since hiding the step is how an editor keeps those secret.
    """
    steps = function.steps
    while True:
        shown = function._replace(steps=steps)
        read = {name for node in worded_by_compiler(shown) for name in variables_in(node)}
        needed = read - {slot.id for slot in function.inputs} - _set_in_print(steps)
        hidden = [step for step in all_steps(steps) if step.about.hidden]
        needed -= assigned_in(step for step in hidden if uses_hidden(voice.ruleset, all_expressions([step])))
        revealed = tuple(_revealed(step, needed) for step in steps)
        if sum(step.about.hidden for step in all_steps(revealed)) == sum(
            step.about.hidden for step in all_steps(steps)
        ):
            return steps
        steps = revealed


def _set_in_print(steps: Sequence[Step]) -> set[str]:
    names: set[str] = set()
    for step in steps:
        if not step.about.hidden:
            names |= variables_set_by(step)
            names = names.union(*map(_set_in_print, blocks_in(step)))
    return names


def _revealed(step: Step, needed: set[str]) -> Step:
    if not step.about.hidden:
        return with_blocks(step, lambda block: tuple(_revealed(inner, needed) for inner in block))
    if not assigned_in([step]) & needed:
        return step
    shown = step._replace(about=step.about._replace(hidden=False, say=None))
    return _revealed(shown, needed)


class Tidier:
    def __init__(self, voice: Voice, function: Function) -> None:
        self._ruleset = voice.ruleset
        self._labels = labels_of(voice, function)
        self._is_english = voice.locale.is_english
        self._function = function
        self._nodes = function.expressions()
        self._outputs = {slot.id: slot for slot in function.outputs}
        self._times_set = Counter(name for step in all_steps(function.steps) for name in variables_set_by(step))
        self._times_set.update(slot.id for slot in function.inputs)
        said = [value for step in all_steps(function.steps) for say in says_of(step) for value in say.variables()]
        self._named_in_prose = read_whole(said)

    def steps(self, steps: Sequence[Step], known: set[str]) -> tuple[Step, ...]:
        """`known` are the variables that may have a value already."""
        found: list[Step] = []
        waiting, known = list(steps), set(known)
        while waiting:
            step = waiting.pop(0)
            if isinstance(step, Assign) and is_printed_by_compiler(step):
                kept, waiting = self._assignment(step, waiting, known)
            elif isinstance(step, Select) and waiting and self._is_english and (pair := as_pair(step, waiting[0])):
                return (*found, *self._after_pair(pair, waiting[1:], known | {step.name, *assigned_in(waiting[:1])}))
            elif is_printed_by_compiler(step):
                inside = known | assigned_in([step]) if isinstance(step, Loop) else known
                step = self._without_count(step) if isinstance(step, Loop) else step
                kept = [with_blocks(step, partial(self.steps, known=inside))]
            else:
                kept = [step]
            found += kept
            known |= assigned_in([step])
        return tuple(found)

    def _after_pair(self, pair: Expr, steps: Sequence[Step], known: set[str]) -> tuple[Step, ...]:
        """A swap that is all that the two are chosen for is part of choosing them."""
        rest, names = self.steps(steps, known), variables_in(pair.args[1]) | variables_in(pair.args[2])
        swap = rest[0].call if rest and isinstance(rest[0], Perform) else None
        is_needed = names & {*self._outputs, *self._named_in_prose} or any(
            names & variables_in(node) for node in all_expressions(rest[1:])
        )
        if isinstance(swap, Apply) and swap.name == SWAP and names <= variables_in(swap) and not is_needed:
            is_one_map = len({structure_of(place.args[0]) for place in swap.args if place.args}) == 1
            if is_one_map:
                return (Perform(pair.with_args(*pair.args, *swap.args)), *rest[1:])
        return (Perform(pair), *rest)

    def _without_count(self, loop: Loop) -> Loop:
        """An output called Rounds that only counts each Round says what it is."""
        first, *rest = loop.steps
        if not isinstance(first, Assign | Adjust) or first.path or not rest or not is_printed_by_compiler(first):
            return loop
        if isinstance(first, Adjust):
            counts = first.operation == "add" and isinstance(first.value, Literal) and first.value.value == 1
        else:
            counts = isinstance(first.value, Variable) and first.value.name == loop.name
        slot = self._outputs.get(first.name)
        is_named_so = self._labels.variable(first.name) == f"{self._labels.variable(loop.name)}s"
        is_only = self._times_set[first.name] == 1 and times_used(self._nodes, first.name) == times_used(
            all_expressions([first]), first.name
        )
        is_from_nothing = slot and slot.default and not slot.default.value
        return loop._replace(steps=tuple(rest)) if counts and is_named_so and is_only and is_from_nothing else loop

    def _assignment(self, step: Assign, rest: list[Step], known: set[str]) -> tuple[list[Step], list[Step]]:
        """What is printed for it, and the steps that are then still to come."""
        value, is_first = step.value, step.name not in known and not step.path
        if isinstance(value, Field) and is_action(self._ruleset, call := value.args[0]):
            taken = step._replace(value=value.with_args(Variable(call.type, LAST)))
            # A rule's own words may not say what it gives, which matters if that is wanted later on.
            is_unnamed = (
                isinstance(call, Call)
                and self._ruleset.functions[call.name].reads
                and times_used(all_expressions(rest[1:]), step.name)
            )
            return (
                [Perform(call)] if not is_unnamed and self._only_passes_on(taken, call, known, rest) else [step]
            ), rest
        if (
            step.name == RESULT
            and isinstance(value, Variable)
            and self._function.variables[value.name].name == self._outputs[RESULT].name
        ):
            return [], rest
        if self._is_known_by_its_label(step, rest, is_first):
            return [], list(with_expressions(rest, lambda node: substituted(node, {step.name: value})))
        if found := in_one_move(step, rest, self._is_private(step, rest) and times_used(self._nodes, step.name) == 1):
            return [found[0]], rest[found[1] :]
        if not self._is_private(step, rest):
            is_assumed = is_first and isinstance(value, Literal) and value.value is False
            return [] if is_assumed and self._starts_as_no(step, rest) else [step], rest
        if (
            is_action(self._ruleset, value)
            and step.name not in read_whole(self._nodes)
            and not self._has_rival(step, rest)
        ):
            return self._result(step, rest, known)
        if rest and (found_now := self._just_rolled(step, rest[0])):
            action, given = found_now
            return [Perform(action, HOISTED)], [
                *with_expressions(rest[:1], lambda node: substituted(node, {step.name: given})),
                *rest[1:],
            ]
        if self._is_another_name(step, rest) or (rest and self._only_modifies(step, rest[0])):
            return [], list(with_expressions(rest, lambda node: substituted(node, {step.name: value})))
        return [step], rest

    def _is_private(self, step: Assign, rest: Sequence[Step]) -> bool:
        """Whether it is the only step to set its variable, and only the steps after it in its block read that."""
        name = step.name
        if step.path or self._times_set[name] != 1 or name in self._named_in_prose:
            return False
        is_needed_outside = name in self._outputs and not is_action(self._ruleset, step.value)
        return not is_needed_outside and times_used(all_expressions(rest), name) >= times_used(self._nodes, name)

    def _is_known_by_its_label(self, step: Assign, rest: Sequence[Step], is_first: bool) -> bool:
        """Whether it only copies an output of the same label: the latest result's, or any that is hidden."""
        value, slot = unguarded(step.value), self._outputs.get(step.name)
        if not is_first or not isinstance(value, Field) or not isinstance(owner := unguarded(value.args[0]), Variable):
            return False
        if self._labels.part(owner.type, value.name) != self._labels.variable(step.name):
            return False
        is_kept = not {step.name, owner.name} & assigned_in(rest) and step.name not in self._named_in_prose
        is_read = times_used(all_expressions(rest), step.name) >= times_used(self._nodes, step.name)
        is_needed = times_used(self._nodes, step.name) or (slot and slot.hidden)
        return is_kept and is_read and bool(is_needed) and slot is not None and not owner.name.startswith("#")

    def _just_rolled(self, step: Assign, following: Step) -> tuple[Expr, Expr] | None:
        """A roll that only the next step reads needs no name. Gives what is done, and what stands for it."""
        value, label = step.value, self._labels.variable(step.name)
        nodes = all_expressions([following])
        is_used_at_once = times_used(nodes, step.name) == times_used(self._nodes, step.name) > 0
        if not is_used_at_once or any(node.effects for node in nodes) or any(map(says_of, all_steps([following]))):
            return None
        if isinstance(value, Field) and isinstance(row := value.args[0], Lookup) and row.effects:
            return row, value.with_args(Variable(row.type, ENTRY))
        if isinstance(value, Roll) and starts_with_roll(value) and label in ("Face", "Roll", "Die", "Result"):
            return value, Variable(value.type, THROW)
        return None

    def _only_modifies(self, step: Assign, following: Step) -> bool:
        """Whether it is a figure that sometimes applies, and all that reads it is the end of the next step's roll."""
        if not is_only_sometimes(step.value) or step.value.effects or times_used(self._nodes, step.name) != 1:
            return False
        if not isinstance(following, Assign) or not is_printed_by_compiler(following) or not self._is_english:
            return False
        roll = within_limits(following.value)[0]
        is_added = is_operation(roll, "add") and isinstance(roll.args[1], Variable) and roll.args[1].name == step.name
        return is_added and starts_with_roll(roll) and isinstance(step.value.args[1], Literal)

    def _has_rival(self, step: Assign, rest: Sequence[Step]) -> bool:
        """Whether its result is read beside or after another, so that both need their names."""
        results = {name for name, slot in self._function.variables.items() if slot.type == step.value.type}
        return any(
            (variables_in(node) & results) - {step.name}
            for node in all_expressions(rest)
            if self._is_before_last_read(node, step.name, rest)
        )

    def _is_before_last_read(self, node: Expr, name: str, rest: Sequence[Step]) -> bool:
        nodes = all_expressions(rest)
        return times_used(nodes[nodes.index(node) :], name) > 0

    def _starts_as_no(self, step: Assign, rest: Sequence[Step]) -> bool:
        """A reader takes what has not been said to be so as not so."""
        slot = self._outputs.get(step.name)
        return step.name in assigned_in(rest) and not (slot and slot.default and slot.default.value)

    def _is_another_name(self, step: Assign, rest: Sequence[Step]) -> bool:
        """For a variable, or for a part of one that goes by the same label, while that does not change."""
        value = unguarded(step.value)
        place = place_of(value)
        if not place or place.name.startswith("#"):
            return False
        is_alike = isinstance(value, Field) and self._labels.part(
            value.args[0].type, value.name
        ) == self._labels.variable(step.name)
        is_changed = bool(variables_in(value) & assigned_in(rest))
        return (isinstance(value, Variable) or is_alike) and not is_changed

    def _result(self, step: Assign, rest: list[Step], known: set[str]) -> tuple[list[Step], list[Step]]:
        """A call's result needs no name while it is the latest, or if each of its outputs has a label to itself."""
        name, call = step.name, step.value
        if not self._stays_latest(name, rest):
            return [Perform(call) if self._has_own_labels(name, call) else step], rest
        last = Variable(call.type, LAST)
        later = list(with_expressions(rest, lambda node: substituted(node, {name: last})))
        copied: set[str] = set()
        while (
            later
            and isinstance(later[0], Assign)
            and not later[0].about.say
            and self._only_passes_on(later[0], call, known, later[1:])
        ):
            copied.add(self._labels.variable(later[0].name))
            later.pop(0)
        later = list(self._without_echoes(later, copied, known))
        if self._is_confusing(later, copied):
            return [step], rest
        return [Perform(call)], later

    def _without_echoes(self, steps: Sequence[Step], copied: set[str], known: set[str]) -> Iterator[Step]:
        """ "On a Success, it is a Success" says nothing. Nor does a later copy of an output of that label."""
        for place, step in enumerate(steps):
            is_plain = is_printed_by_compiler(step)
            if (
                is_plain
                and isinstance(step, Assign)
                and self._is_echo(step, step.value, known)
                and not self._is_given_again(step.name, steps[place + 1 :])
            ):
                copied.add(self._labels.variable(step.name))
                continue
            if (
                is_plain
                and isinstance(step, Cases)
                and len((case := step.cases[0]).steps) > 1
                and isinstance(first := case.steps[0], Assign)
            ):
                is_yes = (
                    isinstance(first.value, Literal) and first.value.value is True and is_printed_by_compiler(first)
                )
                if is_yes and self._is_echo(first, case.condition, known):
                    copied.add(self._labels.variable(first.name))
                    step = step._replace(cases=(case._replace(steps=case.steps[1:]), *step.cases[1:]))
            yield step

    def _is_echo(self, step: Assign, value: Expr, known: set[str]) -> bool:
        if not isinstance(value, Field) or not isinstance(owner := value.args[0], Variable) or owner.name != LAST:
            return False
        is_only = not step.path and step.name not in known and self._times_set[step.name] == 1
        return is_only and self._labels.part(owner.type, value.name) == self._labels.variable(step.name)

    def _stays_latest(self, name: str, rest: Sequence[Step]) -> bool:
        has_other = False
        for step in all_steps(rest):
            nodes = expressions_in(step)
            scope = all_expressions([step]) if isinstance(step, Loop) else nodes
            calls = [part for node in scope for part in node.walk() if self._gives_a_result(part)]
            is_only_an_argument = (
                len(calls) == 1 and times_used(calls, name) == times_used(scope, name) and not isinstance(step, Loop)
            )
            if times_used(scope, name) and (has_other or (calls and not is_only_an_argument)):
                return False
            has_other |= bool(calls)
        return True

    def _gives_a_result(self, node: Expr) -> bool:
        callee = self._ruleset.functions[node.name] if isinstance(node, Call) else None
        return bool(callee and is_action(self._ruleset, node) and len(callee.outputs) > len(callee.updates))

    def _has_own_labels(self, name: str, call: Expr) -> bool:
        parts = (part for node in self._nodes for part in node.walk() if isinstance(part, Field))
        fields = (
            part.name for part in parts if isinstance(owner := unguarded(part.args[0]), Variable) and owner.name == name
        )
        return all(self._labels.is_only_one_so_called(name, self._labels.part(call.type, field)) for field in fields)

    def _is_confusing(self, later: Sequence[Step], copied: set[str]) -> bool:
        """ "It is a Success" cannot be said of both the result and a variable."""
        parts = [part for node in all_expressions(later) for part in node.walk()]
        labels = {
            self._labels.part(part.args[0].type, part.name)
            for part in parts
            if isinstance(part, Field) and part.type == BOOL and variables_in(part) == {LAST}
        }
        return any(isinstance(part, Variable) and self._labels.variable(part.name) in labels - copied for part in parts)

    def _only_passes_on(self, step: Assign, call: Expr, known: set[str], rest: Sequence[Step]) -> bool:
        """Whether it takes an output under the same label, or a record back from the rule that it went to."""
        value = step.value
        if not isinstance(value, Field) or not isinstance(owner := value.args[0], Variable) or owner.name != LAST:
            return False
        assert isinstance(call, Call)
        given = dict(zip(call.labels, call.args)).get(value.name)
        if given and value.type.kind == "record" and structure_of(given) == structure_of(step.target):
            return True
        is_alike = self._labels.part(owner.type, value.name) == self._labels.variable(step.name)
        later = sum(self._gives_a_result(part) for node in all_expressions(rest) for part in node.walk())
        is_first = self._labels.times_given(self._labels.variable(step.name)) - later <= 1
        is_new = not step.path and step.name not in known
        return is_alike and is_new and is_first and not self._is_given_again(step.name, rest)

    def _is_given_again(self, name: str, rest: Sequence[Step]) -> bool:
        """Whether a later call has an output of its label, which a reader would take for it where it is next read."""
        label = self._labels.variable(name)
        is_given = False
        for node in all_expressions(rest):
            if is_given and times_used([node], name):
                return True
            records = (part.type for part in node.walk() if self._gives_a_result(part) and part.type.kind == "record")
            parts = (self._labels.part(kind, slot.id) for kind in records for slot in self._ruleset.parts_of(kind))
            is_given |= label in parts
        return False
