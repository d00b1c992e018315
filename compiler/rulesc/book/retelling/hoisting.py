"""Gives a roll or a call that is buried in an expression a step of its own, before the step that uses it.

That step is a `Perform`, and what it gives is a variable such as LAST: "Make a Save. On a Failure, ...".
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from operator import is_
from typing import assert_never

from ...model.expressions import (
    Apply,
    Call,
    Compare,
    Conditional,
    Deal,
    Each,
    Expr,
    Faces,
    Field,
    Literal,
    Lookup,
    Roll,
    Throw,
    Variable,
    is_fixed,
    substituted,
    variables_in,
)
from ...model.rules import ROW, Ruleset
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
    Say,
    Select,
    Step,
    Stop,
    all_steps,
    assigned_in,
    says_of,
    with_blocks,
    with_expressions,
)
from ...model.types import BOOL, list_of
from ...model.visibility import is_said
from ...wording.calls import reads_as_phrase
from ...wording.labels import DICE, DRAWN, ENTRY, LAST, RESULTS, TOTAL

_MOST_RESULTS = 4
_MOST_NODES_INLINED = 14
HOISTED = About(is_made_up=True)


def is_action(ruleset: Ruleset, node: Expr) -> bool:
    """Whether it is a call that a reader carries out, and does not just put into a sum."""
    callee = ruleset.functions[node.name] if isinstance(node, Call) else None
    if not callee or callee.is_column or callee.has_results:
        return False
    if callee.value:
        # A roll that is given something would be lost in a sum. One that `reads` as a clause is a condition.
        is_worth_a_sentence = not callee.reads if node.type == BOOL else bool(node.args)
        return callee.rolls and is_worth_a_sentence and not callee.header.hidden
    return not reads_as_phrase(callee) and bool(callee.updates or callee.effects or callee.reads or not callee.is_bare)


def starts_with_roll(value: Expr) -> bool:
    while isinstance(value, Apply) and value.name in ("add", "subtract"):
        value = value.args[0]
    return isinstance(value, Roll) and isinstance(value.args[0], Literal | Throw)


def is_printed_by_compiler(step: Step) -> bool:
    return not step.about.hidden and not is_said(step)


def _rolls_each(each: Each) -> bool:
    """Whether it only makes one roll for each item: of the item, or of the same dice."""
    if not isinstance(each.item, Roll) or each.condition or each.source.effects or each.source.type.inner.is_numeric:
        return False
    dice = each.item.args[0]
    return isinstance(dice, Literal) or (isinstance(dice, Variable) and dice.name == each.name)


def _always_reached(node: Expr) -> Sequence[Expr]:
    is_lazy = isinstance(node, Conditional | Each) or (isinstance(node, Apply) and node.name in ("and", "or"))
    return node.args[:1] if is_lazy else node.args[:2] if isinstance(node, Compare) else node.args


def _replaced(node: Expr, old: Expr, new: Expr) -> Expr:
    """The other parts stay the very same nodes, so that they can be replaced in their turn."""
    if node is old:
        return new
    args = [_replaced(arg, old, new) for arg in node.args]
    return node if all(map(is_, args, node.args)) else node.with_args(*args)


class Hoister:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset

    def steps(self, steps: Sequence[Step]) -> tuple[Step, ...]:
        return tuple(
            found for step in steps for found in (self._step(step) if is_printed_by_compiler(step) else [step])
        )

    def _step(self, step: Step) -> list[Step]:
        match step:
            case Assign() if (
                isinstance(step.value, Conditional)
                and any(arg.effects for arg in step.value.args[1:])
                and not step.target.effects
            ):
                test, first, second = step.value.args
                branch = Case(test, (step._replace(value=first),))
                return self._step(Cases((branch,), (step._replace(value=second),)))
            case Assign() | Adjust() if not step.target.effects:
                is_set = isinstance(step, Assign)
                takes_entry = not is_set and bool(step.value.effects or step.target.type.kind != "list")
                before, value = self.apart(step.value, is_whole_step=is_set, takes_entry=takes_entry)
                return [*before, step._replace(value=value)]
            case Perform() if inlined := self._inlined(step.call):
                return inlined
            case Perform():
                before, call = self.apart(step.call, is_whole_step=True)
                return [*before, step._replace(call=call)]
            case Require() | Flag() if step.condition.effects:
                before, condition = self.apart(step.condition)
                return [*before, step._replace(condition=condition)]
            case Select():
                before, items = self.apart(step.items)
                return [*before, step._replace(items=items)]
            case Cases():
                return self._cases(step)
            case On():
                before, subject = self.apart(step.subject, takes_entry=True)
                return [*before, with_blocks(step._replace(subject=subject), self.steps)]
            case Assign() | Adjust() | Require() | Flag() | Loop() | May() | Choose() | ApplyEffects() | Stop() | Say():
                return [with_blocks(step, self.steps)]
            case _:
                assert_never(step)

    def _inlined(self, call: Expr) -> list[Step]:
        """A rule of one short step, and no words of its own, is clearer done than called with a list of values."""
        callee = self._ruleset.functions[call.name] if isinstance(call, Call) else None
        if not isinstance(call, Call) or not callee or callee.reads or callee.effects or callee.header.hidden:
            return []
        given = dict(zip(call.labels, call.args))
        inside = list(all_steps(callee.steps))
        is_short = len(callee.steps) == 1 and len(inside) <= 2 and sum(1 for _ in callee.nodes()) <= _MOST_NODES_INLINED
        is_plain = all(
            isinstance(step, Cases | Assign | Adjust) and not says_of(step) and not step.about.hidden for step in inside
        )
        is_given_all = len(given) == len(callee.inputs) > 2 and callee.variables.keys() <= given.keys()
        drawn = [name for name, arg in given.items() if arg.effects]
        if not (is_short and is_plain and is_given_all) or assigned_in(callee.steps) != set(callee.updates):
            return []
        if len(drawn) > 1 or not all(
            isinstance(given[name], Deal) and given[name].type.kind == "row" for name in drawn
        ):
            return []
        before: list[Step] = [Perform(given[name], HOISTED) for name in drawn]
        given |= {name: Variable(given[name].type, DRAWN) for name in drawn}
        return [*before, *with_expressions(callee.steps, lambda node: substituted(node, given))]

    def _cases(self, step: Cases) -> list[Step]:
        """A call that is made only if an earlier test fails, or holds, goes inside that test."""
        first, *others = step.cases
        if any(case.say for case in step.cases) or step.otherwise_say:
            return [with_blocks(step, self.steps)]
        for place, case in enumerate(others, 1):
            if self._has_action(case.condition) or (case.condition.rolls and first.condition.rolls):
                rest = Cases(step.cases[place:], step.otherwise)
                return self._cases(step._replace(cases=step.cases[:place], otherwise=(rest,)))
        test = first.condition
        if isinstance(test, Apply) and test.name == "and" and not others and not step.otherwise:
            *leading, last = test.args
            if self._has_action(last):
                inner = Cases((first._replace(condition=last),), ())
                outer = leading[0] if len(leading) == 1 else test.with_args(*leading)
                return self._cases(step._replace(cases=(Case(outer, (inner,)),)))
        before, test = self.apart(test)
        return [*before, with_blocks(step._replace(cases=(first._replace(condition=test), *others)), self.steps)]

    def _has_action(self, *nodes: Expr) -> bool:
        """One that does something, and so matters for when it is made."""
        calls = (part for node in nodes for part in node.walk() if isinstance(part, Call))
        return any(is_action(self._ruleset, call) and (call.effects or call.updated) for call in calls)

    def _candidates(self, node: Expr, parent: Expr | None) -> Iterator[tuple[Expr, str]]:
        """The outermost parts that can go first, each with the name of what it gives."""
        is_compared = isinstance(parent, Compare) and parent.args[0] is node
        is_counted = isinstance(parent, Apply) and parent.name == "count"
        if is_action(self._ruleset, node):
            yield node, LAST
        elif isinstance(node, Each) and self._repeated_action(node) and (node.item.effects or is_counted):
            yield node, RESULTS
        elif isinstance(node, Lookup) and isinstance(parent, Field) and node.effects:
            yield node, ENTRY
        elif (
            isinstance(node, Faces)
            and parent
            and isinstance(node.args[0], Literal | Throw)
            or isinstance(node, Each)
            and parent
            and _rolls_each(node)
        ):
            yield node, DICE
        elif (
            is_compared
            and starts_with_roll(node)
            and not self._has_action(node)
            and parent
            and not parent.args[-1].effects
        ):
            yield node, TOTAL
        else:
            for arg in _always_reached(node):
                yield from self._candidates(arg, node)

    def _repeated_action(self, each: Each) -> Expr | None:
        """The call that is made for each item, if the item is needed for nothing else."""
        using = each.condition if each.condition and each.condition.effects else each.item
        calls = [node for node in using.walk() if is_action(self._ruleset, node)]
        if (
            len(calls) != 1
            or not calls[0].effects
            or each.source.effects
            or (using is not each.item and each.item.effects)
        ):
            return None
        rest = _replaced(using, calls[0], Variable(calls[0].type, LAST))
        return None if rest.effects or each.name in variables_in(rest) else calls[0]

    def apart(self, node: Expr, is_whole_step: bool = False, takes_entry: bool = False) -> tuple[list[Step], Expr]:
        """The steps that go first, and what is left. If it `is_whole_step`, a call that is all of it stays."""
        core = node.args[0] if isinstance(node, Field) and node.type != BOOL else node
        is_the_step = is_whole_step and is_action(self._ruleset, core) and (core.type != BOOL or core is not node)
        if is_the_step:
            found = [each for arg in core.args for each in self._candidates(arg, core)]
        elif takes_entry and isinstance(node, Lookup):
            found = [(node, ENTRY)]
        else:
            found = list(self._candidates(node, None))
        if len(found) > 1:
            if any(name != LAST for _, name in found) or len(found) > _MOST_RESULTS:
                return [], node
            found = [(part, f"{LAST}{number}") for number, (part, _) in enumerate(found, 1)]
        if not found or not self._may_go_first(
            Apply(core.type, "list", *core.args) if is_the_step else node, [part for part, _ in found]
        ):
            return [], node
        before: list[Step] = []
        for part, name in found:
            action, result = self._split(part, name)
            earlier: list[Step] = []
            if name == LAST and part.type != BOOL:
                earlier, action = self.apart(action, is_whole_step=True)
            before += [*earlier, Perform(action, HOISTED)]
            node = _replaced(node, part, result)
        return before, node

    def _split(self, part: Expr, name: str) -> tuple[Expr, Expr]:
        """What is done first, and what stands for it afterwards."""
        call = self._repeated_action(part) if isinstance(part, Each) and name == RESULTS else None
        if not isinstance(part, Each) or not call:
            return part, Variable(part.type, name)
        results = Variable(list_of(call.type), RESULTS)
        result = Variable(call.type, LAST)
        if part.item.effects:
            calls = Each(results.type, part.name, part.source, call, *part.args[2:])
            return calls, Each(part.type, LAST, results, _replaced(part.item, call, result))
        counted = Each(results.type, LAST, results, result, _replaced(part.args[2], call, result))
        return Each(results.type, part.name, part.source, call), counted

    def _may_go_first(self, node: Expr, parts: Sequence[Expr]) -> bool:
        """Not if the dice would change their order, an earlier result is still needed, or another call is left."""
        for part in parts:
            node = _replaced(node, part, Literal(part.type, None))
        has_earlier = any(name.startswith("#") and name != ROW for name in variables_in(node))
        return not (has_earlier or self._has_action(node) or (node.effects and _rolls_before_a_gap(node)))


def _rolls_before_a_gap(node: Expr) -> bool:
    """Whether something is rolled before the last place from which a part was taken."""
    leaves = [
        part
        for part in node.walk()
        if (isinstance(part, Literal) and part.value is None) or isinstance(part, Roll | Faces)
    ]
    gaps = [at for at, part in enumerate(leaves) if is_fixed(part)]
    return any(not is_fixed(part) for part in leaves[: max(gaps, default=0)])
