"""Each step of shorthand, as the simple steps that it stands for."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from typing import assert_never

from ...model.expressions import (
    Apply,
    Call,
    Compare,
    Each,
    Expr,
    Field,
    Known,
    Literal,
    substituted,
    unguarded,
)
from ...model.places import (
    Place,
    item_at,
    leading_call,
    place_of,
    places_updated_by,
    resolved,
    undecided_keys,
    with_result,
)
from ...model.rules import Function, Ruleset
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
    assigned_in,
)
from ...model.types import BOOL, DICE, INT, NONE, join, list_of, row_of
from ...model.values import Value, Wording
from .choices import ChoiceExpander
from .stores import Stores, is_steady, still_there

_MADE_UP = About(is_made_up=True)
_ONE = Literal(INT, 1)


def with_all_expanded(ruleset: Ruleset, only: Collection[str] | None = None) -> Ruleset:
    """With `only`, just those rules are."""
    wanted = (each for each in ruleset.functions.values() if each.steps and (only is None or each.id in only))
    changed = {each.id: new for each in wanted if (new := expanded(ruleset, each)) is not each}
    if not changed:
        return ruleset
    return ruleset._replace(rules={**ruleset.rules, **changed}, functions={**ruleset.functions, **changed})


def expanded(ruleset: Ruleset, function: Function) -> Function:
    """The very same function, if it has no shorthand."""
    if function.is_expanded or not function.steps:
        return function
    stores = Stores(ruleset, function)
    steps = _Expander(ruleset, function, stores).block(function.steps)
    if steps == function.steps:
        return function
    return function._replace(steps=steps, variables=stores.variables, is_expanded=True)


class _Expander:
    """A method that is given `out` adds its steps to that."""

    def __init__(self, ruleset: Ruleset, function: Function, stores: Stores) -> None:
        self._ruleset = ruleset
        self._stores = stores
        self._choices = ChoiceExpander(function, stores, self.block)

    def block(self, steps: Iterable[Step]) -> tuple[Step, ...]:
        out: list[Step] = []
        for step in steps:
            self._step(step, out)
        return tuple(out)

    def _step(self, step: Step, out: list[Step]) -> None:
        match step:
            case Assign():
                self._assign(step, out)
            case Adjust():
                place = self._stores.fixed(Place(step.name, step.path, step.target), [step.name], out)
                out += self._stores.store(place, _adjusted(step, place), step.about)
            case Perform():
                if self._acted(step.call, step.about, out) is step.call:
                    self._stores.kept("done", step.call, out)
            case Cases():
                self._cases(step, out)
            case On():
                self._on(step, out)
            case Loop():
                self._loop(step, out)
            case ApplyEffects():
                self._apply_effects(step, out)
            case May():
                self._choices.may(step, out)
            case Choose():
                self._choices.choose(step, out)
            case Select():
                self._choices.select(step, out)
            case Require() | Flag() | Stop() | Say():
                out.append(step)
            case _:
                assert_never(step)

    def _assign(self, step: Assign, out: list[Step]) -> None:
        """The keys on the left come first, even before a call that updates what they read."""
        place, updated = Place(step.name, step.path, step.target), places_updated_by(step.value).values()
        changing = self._stores.sharing_with(each.name for each in updated)
        if updated or not self._stores.is_plain(place):
            place = self._stores.fixed(place, {step.name, *changing}, out)
        value = self._acted(step.value, step.about, out)
        if step.name in changing:
            out += still_there(place)
        out += self._stores.store(place, value, step.about)

    # Calls that update.

    def _acted(self, node: Expr, about: About, out: list[Step]) -> Expr:
        """Makes the call that it starts with, if that updates anything. Gives what is left to work out."""
        written = leading_call(node)
        if written is None or not written.updated:
            return node
        call = self._with_places_fixed(written, out)
        places = places_updated_by(call)
        self._require_apart(list(places.values()), out)
        details = call.name, call.callee_effects, call.labels, call.handed_down
        plain = Call(call.type, *details, *call.args, rule=call.rule)
        plain.find_span = call.find_span
        result = self._stores.fresh(f"after_{call.name}", call.type)
        out.append(Assign(result.name, (), result, plain, About(hidden=about.hidden, span=about.span, is_made_up=True)))
        for name, place in places.items():
            value: Expr = Field(self._ruleset.functions[call.name].input(name).type, name, result)
            if value.type.optional and not unguarded(place.target).type.optional:
                out.append(Require(Compare(BOOL, ("unequal",), value, Literal(NONE, None))))
                value = Known(value.type.required, value)
            out += self._stores.store(place, value, _MADE_UP)
        return with_result(node, result)

    def _with_places_fixed(self, call: Call, out: list[Step]) -> Call:
        """Dice are still rolled from left to right."""
        places = places_updated_by(call)
        changing = self._stores.sharing_with(place.name for place in places.values())
        rolls_a_key = any(place.target.effects for place in places.values())
        args = []
        for name, value in zip(call.labels, call.args):
            if name in places:
                value = self._stores.fixed(places[name], changing, out).target
            elif rolls_a_key and value.effects:
                value = self._stores.kept(name, value, out)
            args.append(value)
        return call.with_args(*args)

    def _require_apart(self, places: Sequence[Place], out: list[Step]) -> None:
        for first, second in combinations([resolved(place, self._stores.items) for place in places], 2):
            if first.name == second.name and (keys := undecided_keys(first.path, second.path)):
                out.append(Require(_any_of([Compare(BOOL, ("unequal",), *pair) for pair in keys])))

    # Branches.

    def _cases(self, step: Cases, out: list[Step]) -> None:
        """A later condition that updates is reached only when those before it have failed."""
        first, *others = step.cases
        cases = [first._replace(condition=self._acted(first.condition, step.about, out))]
        while others and not places_updated_by(others[0].condition):
            cases.append(others.pop(0))
        rest = (Cases(tuple(others), step.otherwise),) if others else step.otherwise
        blocks = tuple(case._replace(steps=self.block(case.steps)) for case in cases)
        out.append(step._replace(cases=blocks, otherwise=self.block(rest)))

    def _on(self, step: On, out: list[Step]) -> None:
        subject = self._acted(step.subject, step.about, out)
        arms, otherwise = step.arms, step.otherwise
        if step.is_complete and len(arms) > 1:
            arms, otherwise = arms[:-1], arms[-1].steps
        is_read_once = subject.type == BOOL and [len(arm.values) for arm in arms] == [1]
        if not is_read_once and not is_steady(subject, ()):
            subject = self._stores.kept("case", subject, out, self._label_of(subject))
        cases = [Case(_any_of([_is(subject, value) for value in arm.values]), self.block(arm.steps)) for arm in arms]
        out += [Cases(tuple(cases), self.block(otherwise), step.about)] if cases else self.block(otherwise)

    def _label_of(self, node: Expr) -> Wording | None:
        if isinstance(node, Field) and (slot := self._ruleset.part(node.args[0].type, node.name)):
            return slot.name
        return self._ruleset.rules[node.type.name].header.name if node.type.name else None

    # Loops.

    def _loop(self, step: Loop, out: list[Step]) -> None:
        items, stores = place_of(step.items) if step.in_place else None, self._stores
        if items is None:
            outer, stores.items = stores.items, {name: each for name, each in stores.items.items() if name != step.name}
            out.append(step._replace(steps=self.block(step.steps)))
            stores.items = outer
            return
        items = stores.fixed(items, stores.sharing_with(assigned_in([step])), out)
        position = stores.fresh(f"{step.name}_at", INT, stores.variables[step.name].name)
        following = Apply(INT, "add", position, _ONE)
        out.append(Assign(position.name, (), position, Literal(INT, 0), _MADE_UP))
        outer, stores.items = stores.items, {**stores.items, step.name: item_at(items, position)}
        steps, condition = self.block(step.steps), step.condition
        if step.name in stores.disturbed:
            steps = (stores.reading(step.name), *steps)
            condition = condition and substituted(condition, {step.name: item_at(items, following).target})
        stores.items = outer
        counting = Assign(position.name, (), position, following, _MADE_UP)
        out.append(step._replace(items=items.target, condition=condition, steps=(counting, *steps)))

    # Effects.

    def _apply_effects(self, step: ApplyEffects, out: list[Step]) -> None:
        changing = self._stores.sharing_with(assigned_in([step]))
        kept = [rows if is_steady(rows, changing) else self._stores.kept("rows", rows, out) for rows in step.sources]
        for written, rows in zip(step.sources, kept):
            field = unguarded(written)
            slot = self._ruleset.part(field.args[0].type, field.name) if isinstance(field, Field) else None
            for effect in step.effects:
                if effect.row.table == rows.type.leaf.name:
                    out.append(self._effect(effect, rows, bool(slot and slot.distinct), step.about))

    def _effect(self, effect: RowEffect, rows: Expr, is_distinct: bool, about: About) -> Step:
        row, steps = Literal(row_of(effect.row.table), effect.row), self.block(effect.steps)
        is_list = rows.type.kind == "list"
        if is_list and not is_distinct:
            each = self._stores.fresh("each", rows.type.inner)
            times = Each(rows.type, each.name, rows, each, Compare(BOOL, ("equal",), each, row))
            steps = (Loop(self._stores.fresh("time", each.type).name, times, None, steps, _MADE_UP),)
        has_it = Compare(BOOL, ("in",), row, rows) if is_list else Compare(BOOL, ("equal",), rows, row)
        return Cases((Case(has_it, steps),), (), About(span=about.span, effect_of=effect.row))


def _adjusted(step: Adjust, place: Place) -> Expr:
    kind, old, value = place.target.type, place.target, step.value
    entry = unguarded(old)
    if isinstance(entry, Apply) and entry.name == "entry" and not entry.type.optional:
        nothing: Expr = Literal(kind, ()) if kind.kind == "list" else Literal(INT, 0)
        old = Apply(kind, "get", *entry.args, Apply(DICE, "as_dice", nothing) if kind == DICE else nothing)
    if kind.kind == "list":
        name = "join" if step.operation == "add" else "without"
        value = Apply(list_of(value.type), "list", value) if step.is_item else value
    else:
        name = f"dice_{step.operation}" if kind == DICE else step.operation
    node = Apply(kind if name == "without" else join(kind, value.type) or kind, name, old, value)
    node.find_span = step.value.find_span
    return node


def _is(subject: Expr, value: Value) -> Expr:
    if subject.type == BOOL:
        return subject if value else Apply(BOOL, "not", subject)
    return Compare(BOOL, ("equal",), subject, Literal(NONE if value is None else subject.type.required, value))


def _any_of(conditions: Sequence[Expr]) -> Expr:
    return Apply(BOOL, "or", *conditions) if len(conditions) > 1 else conditions[0]
