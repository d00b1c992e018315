"""Finds the passages of a rule: the places where the page does not show the logic in the compiler's own words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, assert_never

from ..diagnostics import Span
from ..model.expressions import Expr, rule_named_by, variables_in
from ..model.prose import Prose
from ..model.rules import Function, Ruleset
from ..model.steps import (
    APPLY_EFFECTS,
    Adjust,
    ApplyEffects,
    Assign,
    Cases,
    ChoiceStep,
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
    blocks_in,
    effects_in,
    expressions_in,
    message_values,
    without_effects,
)
from ..model.visibility import is_said, stood_for, visible

# A "dropped" passage is a hidden step of the base that house rules have taken out.
Kind = Literal["say", "hidden", "dropped"]


class StepPosition(NamedTuple):
    """A step in its block. On the way to a step inside it, `branch` says which of its own blocks is entered."""

    block: tuple[Step, ...]
    position: int
    branch: int = 0

    @property
    def step(self) -> Step:
        return self.block[self.position]


class Passage(NamedTuple):
    """A sentence or a hidden step. `step` is what it stands for, and is None for a formula's `say`, or a `reads`.

    `name` only helps a reader to find it. `path` leads from the rule's own steps down to it.
    """

    function: Function
    kind: Kind
    name: str
    span: Span
    say: Prose | None
    step: Step | None = None
    path: tuple[StepPosition, ...] = ()

    @property
    def rule(self) -> str:
        return self.function.id

    @property
    def written_at(self) -> Span:
        """Where its words are written, or the step if it has none. That tells which layer it belongs to."""
        return self.say.span if self.say and self.say.span else self.span

    def expressions(self) -> list[Expr]:
        return logic_in(self.step) if self.step else self.function.expressions()

    def earlier_steps(self) -> list[Step]:
        """Those that are written before it, at any depth, apart from the other branches of a choice that it is in."""
        return list(all_steps(step for place in self.path for step in place.block[: place.position]))


def read_by(expressions: Iterable[Expr]) -> set[str]:
    return {name for expression in expressions for name in variables_in(expression)}


def own_logic(step: Step) -> list[Expr]:
    """What the step itself computes, without what its message shows."""
    shown = message_values(step) if isinstance(step, Require | Flag | ChoiceStep) else []
    expressions = expressions_in(step)
    return expressions[: len(expressions) - len(shown)]


def logic_in(*steps: Step) -> list[Expr]:
    return [expression for step in all_steps(steps) for expression in own_logic(step)]


def passages_of(ruleset: Ruleset) -> list[Passage]:
    """In the order of the rules, and of their steps."""
    found: list[Passage] = []
    for rule in ruleset.rules.values():
        if isinstance(rule, Function):
            if rule.say and rule.value:
                found.append(Passage(rule, "say", "value", rule.value.span or rule.header.span, rule.say))
            own = rule._replace(steps=without_effects(rule.steps)) if effects_in(rule.steps) else rule
            if rule.reads:
                found.append(Passage(own, "say", "reads", rule.reads.span or rule.header.span, rule.reads))
            found += _in_block(rule, own.steps, (), is_covered=False)
            for effect in effects_in(rule.steps):
                # It is printed with its row, so it is hidden if its table is.
                header = rule.header._replace(hidden=ruleset.rules[effect.row.table].header.hidden)
                passages = _in_block(rule._replace(header=header), effect.steps, (), is_covered=False)
                found += [each._replace(name=f"{effect.row.table}.{effect.row.id}, {each.name}") for each in passages]
    return found


def is_unprinted(step: Step) -> bool:
    """Whether it is hidden, or holds nothing but hidden steps, in which case its conditions are not printed either."""
    return not visible([step])


def _in_block(
    function: Function, block: tuple[Step, ...], outer: tuple[StepPosition, ...], is_covered: bool
) -> Iterator[Passage]:
    """A hidden step that `is_covered` is part of a passage around it. A sentence is always one of its own."""
    for position, step in enumerate(block):
        if isinstance(step, Say):
            continue  # an instruction to the GM stands for no steps
        path = (*outer, StepPosition(block, position))
        span = step.about.span or function.header.span
        # A page only names a hidden procedure, so all its steps are as good as hidden.
        is_hidden = function.header.hidden or is_unprinted(step)
        if is_hidden and not is_covered:
            yield Passage(function, "hidden", _name_of(step), span, step.about.say, step, path)
        elif covered := stood_for(step):
            yield Passage(function, "say", _name_of(step), span, step.about.say, covered, path)
        says = _case_says(step) if isinstance(step, Cases) else []
        for branch, inner in enumerate(blocks_in(step)):
            say = says[branch] if says else None
            if say and isinstance(step, Cases):
                yield _case_passage(function, step, branch, say, path)
            covers = is_covered or is_hidden or is_said(step) or bool(say)
            yield from _in_block(function, inner, (*outer, StepPosition(block, position, branch)), covers)


def _case_says(step: Cases) -> list[Prose | None]:
    return [*(case.say for case in step.cases), step.otherwise_say]


def _case_passage(function: Function, step: Cases, branch: int, say: Prose, path: tuple[StepPosition, ...]) -> Passage:
    """A case is taken only if those above it are not, so their conditions are part of what its sentence stands for."""
    above = tuple(case._replace(steps=()) for case in step.cases[:branch])
    if branch < len(step.cases):
        case = step.cases[branch]
        name, span, alone = f"case {branch + 1}", case.span, Cases((*above, case), ())
    else:
        name, span, alone = "otherwise", say.span, Cases(above, step.otherwise)
    return Passage(function, "say", f"{_name_of(step)}, {name}", span or function.header.span, say, alone, path)


def _name_of(step: Step) -> str:
    return " ".join((step.about.id or "").split()) or outline_of(step)


def outline_of(step: Step) -> str:
    """What kind of step it is, whatever it computes. Digests hold these words, so they must never change."""
    match step:
        case Assign():
            return step.name
        case Adjust():
            return f"{step.name} {'+=' if step.operation == 'add' else '-='}"
        case Perform():
            return f"do {rule_named_by(step.call)}"
        case On():
            return "on"
        case ApplyEffects():
            return APPLY_EFFECTS
        case Cases():
            return "when"
        case Loop():
            return f"for {step.name}"
        case May():
            return "may"
        case Choose():
            return "choose"
        case Select():
            return f"choose {step.name}"
        case Require():
            return "require"
        case Flag():
            return "flag"
        case Stop():
            return "stop"
        case Say():
            return "say"
        case _:
            assert_never(step)
