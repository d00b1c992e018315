"""Which parts of an example's inputs its rule reads.

The rule is followed through its calls and effects, with the inputs at hand and the steps that its trace reached. Where
those do not settle a branch or a key, every way is taken. So a needless part may be found, but none is missed.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from ...diagnostics import Span
from ...model.expressions import (
    Apply,
    Build,
    Call,
    Compare,
    Conditional,
    Constant,
    Each,
    Expr,
    Field,
    Known,
    Literal,
    PerRow,
    Variable,
)
from ...model.parts import Key, Part
from ...model.places import Place, place_of, places_updated_by
from ...model.rules import OUTCOME, ROW, Function, Ruleset, formulas_of
from ...model.steps import (
    Adjust,
    ApplyEffects,
    Assign,
    Cases,
    Choose,
    Flag,
    Loop,
    May,
    On,
    Perform,
    Require,
    Select,
    Step,
    Stop,
    assigned_in,
    blocks_in,
    expressions_in,
)
from ...model.uses import fields_behind
from ...model.values import RecordValue, RowValue, Value, is_list, is_map
from ...operations import OPERATIONS
from ...runtime.errors import RuleError

# Past so many expressions, everything is taken to be read.
_BUDGET = 50_000
_LONGEST_LIST = 200
# In `Maybe.made`, what any item of a list may be.
_ITEM = "#item"


class Maybe(NamedTuple):
    """What an expression may come to: a `part` of the inputs, with its `value` as given; another value; a record or a
    list that the rule has `made` of others; or else something that is not known.
    """

    value: Value = None
    part: Part | None = None
    made: tuple[tuple[str, Maybes], ...] = ()
    is_known: bool = True


Maybes: TypeAlias = frozenset[Maybe]
Variables: TypeAlias = dict[str, Maybes]
_UNKNOWN: Maybes = frozenset([Maybe(is_known=False)])


def parts_in(value: Value) -> dict[Key, Value]:
    """The fields of a record, the entries of a map, or the items of a list, by their positions from "1" up."""
    if isinstance(value, RecordValue):
        return dict(value.fields.items())
    if is_list(value):
        return {str(position): item for position, item in enumerate(value, 1)}
    return dict(value.items()) if is_map(value) else {}


def inside(part: Part, key: Key) -> Part:
    return Part(part.input, (*part.path, key))


def holders(part: Part) -> list[Part]:
    """It, and each part that it lies in."""
    return [Part(part.input, part.path[:depth]) for depth in range(len(part.path) + 1)]


def _just(value: Value, part: Part | None = None) -> Maybes:
    return frozenset([Maybe(value, part)])


def _made(parts: Mapping[str, Maybes]) -> Maybes:
    return frozenset([Maybe(made=tuple(parts.items()), is_known=False)])


def _any_of(several: Iterable[Maybes]) -> Maybes:
    return frozenset[Maybe]().union(*several)


def _joined(several: Sequence[Variables | None]) -> Variables | None:
    """None stands for a way that has stopped."""
    going = [each for each in several if each is not None]
    names = {name for each in going for name in each}
    return {name: _any_of(each[name] for each in going if name in each) for name in names} if going else None


class _TooLongError(Exception):
    pass


class Reading:
    """Of one call. `inputs` has every input, with its default if it was not given. `reached` is as in `Worked`."""

    def __init__(
        self, ruleset: Ruleset, function: Function, inputs: Mapping[str, Value], reached: Mapping[str, frozenset[Span]]
    ) -> None:
        self._reached = reached
        # What was reached in the function that is being followed, if that is known.
        self._reached_here: frozenset[Span] | None = None
        self._ruleset = ruleset
        self._function = function
        self._inputs = {name: _just(value, Part(name)) for name, value in inputs.items()}
        self._left = _BUDGET
        self._changed: set[Part] = set()
        self._told: Collection[Part] = ()
        self._is_hidden = False
        # The parts that steps set, by whether those steps are hidden.
        self._set: dict[bool, set[Part]] = {False: set(), True: set()}
        # Read with all that is in them.
        self.read: set[Part] = set()
        # Needed only for being there, as the items of a list that is counted are.
        self.counted: set[Part] = set()
        # Read only to say which item of a list is meant.
        self.positions: set[Part] = set()
        # Read only by a `+=` or a `-=`.
        self.adjusted: set[Part] = set()
        # Entries that are asked for by their keys, and rows that give the rule a figure.
        self.singled_out: set[Part] = set()

    def at_first(self, path: Expr) -> Maybe | None:
        """What a path into the result, such as `hero.health`, comes to in the inputs. Ask before `follow`."""
        carried = {name: value for name, value in self._inputs.items() if self.is_carried(name)}
        with suppress(_TooLongError):
            return self._only(self._value(path, {OUTCOME: _made(carried)}))
        return None

    def is_carried(self, name: str) -> bool:
        """Whether it is an input that is given back as the output of the same id."""
        kind = self._function.type
        if name not in self._inputs or not isinstance(self._ruleset.rules.get(kind.name), Function):
            return False
        output = self._ruleset.part(kind, name)
        return output is not None and output.type.required == self._function.input(name).type.required

    def follow(self, asked: Iterable[Expr], outputs: Iterable[str], told: Collection[Part]) -> None:
        """Through the rule, and then through what is `asked` of its result, and those of its `outputs`.

        `told` are the parts whose new values the example gives.
        """
        self._told = told
        try:
            result = self._result(self._function, self._inputs)
            for node in asked:
                self._use(self._value(node, {OUTCOME: result}))
            for name in outputs:
                self._use(self._within(result, name) if name else result)
        except _TooLongError:
            self._use(_any_of(self._inputs.values()))

    def is_changed_in_secret(self, part: Part) -> bool:
        """By hidden steps alone. Ask after `follow`."""
        openly, secretly = (
            any(each in holders(part) or part in holders(each) for each in self._set[key]) for key in (False, True)
        )
        return secretly and not openly

    def _use(self, maybes: Maybes) -> None:
        for each in maybes:
            if each.part:
                self.read.add(each.part)
            for _, inner in each.made:
                self._use(inner)

    def _count(self, maybes: Maybes) -> None:
        self.counted.update(each.part for each in maybes if each.part)

    def _is_certain(self, maybe: Maybe) -> bool:
        if not (part := maybe.part):
            return maybe.is_known
        around = holders(part)
        return not any(changed in around or part in holders(changed) for changed in self._changed)

    def _only(self, maybes: Maybes) -> Maybe | None:
        """The one value that it is sure to have."""
        first = next(iter(maybes), None)
        return first if first and len(maybes) == 1 and self._is_certain(first) else None

    def _settled(self, node: Expr, variables: Variables) -> Maybe | None:
        self._use(maybes := self._value(node, variables))
        return self._only(maybes)

    def _within(self, owners: Maybes, key: Key | None) -> Maybes:
        """With no `key`, any of their items or entries."""
        found: set[Maybe] = set()
        for owner in owners:
            parts = {} if isinstance(owner.value, RowValue) else parts_in(owner.value)
            is_replaced = owner.part is not None and not self._changed.isdisjoint(holders(owner.part))
            # An item may have moved.
            wanted = None if is_replaced and is_list(owner.value) else key
            for name, value in parts.items():
                if wanted in (None, name):
                    found.add(Maybe(value, owner.part and inside(owner.part, name)))
            made = [inner for name, inner in owner.made if name in (key, _ITEM)]
            found.update(*made)
            if not made and not (wanted in parts or (wanted is None and self._is_certain(owner))):
                found |= _UNKNOWN
        return frozenset(found)

    def _items(self, node: Expr, variables: Variables) -> Maybes:
        self._count(lists := self._value(node, variables))
        self._count(items := self._within(lists, None))
        return items if len(items) <= _LONGEST_LIST else self._opaque(items)

    def _opaque(self, *operands: Maybes) -> Maybes:
        self._use(_any_of(operands))
        return _UNKNOWN

    def _value(self, node: Expr, variables: Variables) -> Maybes:
        self._left -= 1
        if self._left < 0:
            raise _TooLongError
        if isinstance(node, Literal):
            return _just(node.value)
        if isinstance(node, Variable):
            return variables.get(node.name, _UNKNOWN)
        if isinstance(node, Constant) and (constant := self._ruleset.functions[node.name].constant):
            return _just(constant.value)
        if isinstance(node, Known):
            return self._value(node.args[0], variables)
        if isinstance(node, Field):
            owners = self._value(node.args[0], variables)
            return self._cell(owners, node.name) if node.args[0].type.kind == "row" else self._within(owners, node.name)
        if isinstance(node, Conditional):
            truth = self._settled(node.args[0], variables)
            taken = [node.args[1 if truth.value else 2]] if truth else node.args[1:]
            return _any_of(self._value(each, variables) for each in taken)
        if isinstance(node, PerRow):
            self._use(variables[ROW])
            row = self._only(variables[ROW])
            taken = [each for label, each in zip(node.labels, node.args) if not row or row.value == label]
            return _any_of(self._value(each, variables) for each in taken)
        if isinstance(node, Each):
            inner = {**variables, node.name: self._items(node.source, variables)}
            if node.condition:
                self._settled(node.condition, inner)
            return _made({_ITEM: self._value(node.item, inner)})
        if isinstance(node, Build):
            return _made({name: self._value(arg, variables) for name, arg in zip(node.labels, node.args)})
        if isinstance(node, Call):
            return self._call(node, variables)
        if isinstance(node, Apply):
            return self._apply(node, variables)
        operands = [self._value(arg, variables) for arg in node.args]
        if not isinstance(node, Compare) or len(operands) > 2:
            return self._opaque(*operands)
        return self._operate(node.labels[0], operands, is_counted=_just(None) in operands)

    def _cell(self, rows: Maybes, column: str) -> Maybes:
        self._use(rows)
        found: set[Maybe] = set()
        for each in rows:
            cell = self._ruleset.row(each.value).cells.get(column) if isinstance(each.value, RowValue) else None
            if cell and cell.value and each.part:
                self.singled_out.add(each.part)
            found |= _just(cell.value) if cell and self._is_certain(each) else _UNKNOWN
        return frozenset(found)

    def _apply(self, node: Apply, variables: Variables) -> Maybes:
        if node.name in ("and", "or"):
            decides, is_open = node.name == "or", False
            for arg in node.args:
                if not (truth := self._settled(arg, variables)):
                    is_open = True
                elif truth.value == decides:
                    return _just(decides)
            return _UNKNOWN if is_open else _just(not decides)
        operands = [self._value(arg, variables) for arg in node.args]
        if node.name not in ("entry", "get", "item"):
            if node.name == "count":
                self._count(self._within(operands[0], None))
            return self._operate(node.name, operands, is_counted=node.name == "count")
        (self.positions if node.name == "item" else self.read).update(each.part for each in operands[1] if each.part)
        if not (key := self._only(operands[1])):
            return _any_of([self._within(operands[0], None), *operands[2:], _UNKNOWN])
        found = self._within(operands[0], key.value if isinstance(key.value, RowValue) else str(key.value))
        if node.name != "item":
            self.singled_out.update(each.part for each in found if each.part)
        return _any_of([found, *operands[2:]]) if found >= _UNKNOWN else found

    def _operate(self, name: str, operands: Sequence[Maybes], is_counted: bool) -> Maybes:
        """It `is_counted` if it asks only whether its operands are there, or how many items they have."""
        (self._count if is_counted else self._use)(_any_of(operands))
        operation, values = OPERATIONS[name], [only.value for only in map(self._only, operands) if only]
        # A guard that could not be settled may keep `none` from it.
        if len(values) == len(operands) and (operation.takes_none is None or None not in values):
            with suppress(RuleError):
                return _just(operation.value(*values))
        return _UNKNOWN

    def _call(self, node: Call, variables: Variables) -> Maybes:
        callee = self._ruleset.functions[node.name]
        given = {name: self._value(arg, variables) for name, arg in zip(node.labels, node.args)}
        has_parts = any(each.made or (each.part and parts_in(each.value)) for each in _any_of(given.values()))
        if callee.in_circle or not (has_parts or callee.value):
            result = self._opaque(*given.values())
        else:
            defaults = {slot.id: _just(slot.default.value) for slot in callee.inputs if slot.default}
            result = self._result(callee, defaults | given)
        for name, place in places_updated_by(node).items():
            self._store(place, self._within(result, name), variables)
        return result

    def _result(self, function: Function, inputs: Variables) -> Maybes:
        if function.value:
            return self._value(function.value, inputs)
        defaults = {slot.id: _just(slot.default.value) for slot in function.outputs if slot.default}
        stopped: list[Variables | None] = []
        outer, self._reached_here = self._reached_here, self._reached.get(function.id)
        last = self._steps(function.steps, defaults | inputs, stopped)
        self._reached_here = outer
        ends = _joined([last, *stopped]) or {}
        outputs = {slot.id: ends.get(slot.id, _UNKNOWN) for slot in function.outputs}
        return outputs[function.outputs[0].id] if function.is_bare else _made(outputs)

    def _store(self, place: Place, value: Maybes, variables: Variables) -> None:
        if not place.path:
            variables[place.name] = value
        elif value != self._value(place.target, variables) or not all(each.part for each in value):
            self._use(value)
            self._change(place, variables)

    def _change(self, place: Place, variables: Variables) -> None:
        """From here on, its value is not known."""
        parts = {each.part for each in self._value(place.target, variables) if each.part}
        self._changed |= parts
        self._set[self._is_hidden] |= parts
        for owner, key in place.owners():
            owners = self._value(owner.target, variables)
            if isinstance(key, str):
                self._limit(owner.target.type.name, owners, key)
            elif self._within(owners, None) and self._value(place.target, variables) == _UNKNOWN:
                # A new entry.
                self._changed.update(inside(each.part, _ITEM) for each in owners if each.part)
        whole = variables.get(place.name, _UNKNOWN)
        if not all(each.part for each in whole):
            variables[place.name] = whole | _UNKNOWN

    def _limit(self, record: str, owners: Maybes, field: str) -> None:
        """A track is held to its limits, and follows one that the change of `field` may have moved."""
        for name, formula in formulas_of(self._ruleset.rules[record]).items():
            track, _, end = name.partition(".")
            if end and (track == field or field in fields_behind([formula], self._ruleset.functions)):
                tracks = {each.part for each in self._within(owners, track) if each.part}
                self._changed |= tracks
                if track == field or not tracks.isdisjoint(self._told):
                    self._use(self._result(formula, {ROW: owners}))

    def _steps(self, steps: Sequence[Step], before: Variables, stopped: list[Variables | None]) -> Variables | None:
        """The variables after them, or None if their end is not reached. Those at a `stop` are added to `stopped`."""
        variables, was_hidden = dict(before), self._is_hidden
        for step in steps:
            self._is_hidden = was_hidden or step.about.hidden
            after = self._step(step, variables, stopped)
            self._is_hidden = was_hidden
            if after is None:
                return None
            variables = after
        return variables

    def _step(self, step: Step, variables: Variables, stopped: list[Variables | None]) -> Variables | None:
        if isinstance(step, Assign | Adjust | Perform | Require | Flag) and self._was_skipped(expressions_in(step)):
            return None
        if isinstance(step, Stop):
            stopped.append(variables)
            return None
        if isinstance(step, Loop):
            self._loop(step, variables, stopped)
        elif isinstance(step, ApplyEffects):
            self._effects(step, variables)
        elif blocks_in(step):
            return self._branch(step, variables, stopped)
        else:
            self._plain_step(step, variables)
        return variables

    def _was_skipped(self, expressions: Sequence[Expr]) -> bool:
        if self._reached_here is None:
            return False
        spans = {span for whole in expressions for node in whole.walk() if (span := node.span)}
        return bool(spans) and spans.isdisjoint(self._reached_here)

    def _asked(self, step: Step) -> list[Expr]:
        """An example that was traced tells what was chosen, so a habit's reasons do not matter to it."""
        habits = [each.habit for each in step.options] if isinstance(step, Choose) else [getattr(step, "habit", None)]
        return [node for node in expressions_in(step) if self._reached_here is None or node not in habits]

    def _plain_step(self, step: Step, variables: Variables) -> None:
        if isinstance(step, Assign):
            self._store(Place(step.name, step.path, step.target), self._value(step.value, variables), variables)
        elif isinstance(step, Adjust):
            self._settled(step.value, variables)
            old = self._value(step.target, variables)
            if step.path:
                self.adjusted.update(each.part for each in old if each.part)
                self._use(frozenset(each for each in old if not each.part))
                self._change(Place(step.name, step.path, step.target), variables)
            else:
                variables[step.name] = self._opaque(old)
        elif isinstance(step, Select):
            for node in self._asked(step):
                self._settled(node, variables)
            variables[step.name] = _UNKNOWN
        else:
            for node in expressions_in(step):
                # What a call gives back to its places is no more read than it was.
                (self._value if isinstance(node, Call) and node.updated else self._settled)(node, variables)

    def _branch(self, step: Step, variables: Variables, stopped: list[Variables | None]) -> Variables | None:
        blocks = blocks_in(step)
        if isinstance(step, Cases):
            ends: list[Variables | None] = []
            for case in step.cases:
                if self._was_skipped([case.condition]):
                    return _joined(ends)
                truth = self._settled(case.condition, variables)
                if not truth or truth.value:
                    ends.append(self._steps(case.steps, variables, stopped))
                if truth and truth.value:
                    return _joined(ends)
            return _joined([*ends, self._steps(step.otherwise, variables, stopped)])
        settled = [self._settled(node, variables) for node in self._asked(step)]
        if isinstance(step, May) and step.condition and settled[0] and not settled[0].value:
            blocks = [step.otherwise]
        if isinstance(step, On) and settled[0]:
            blocks = [next((arm.steps for arm in step.arms if settled[0].value in arm.values), step.otherwise)]
        if isinstance(step, On):
            return _joined([self._steps(block, variables, stopped) for block in blocks])
        # More options than one may be taken.
        for block in blocks:
            variables = _joined([variables, self._steps(block, variables, stopped)]) or variables
        return variables

    def _loop(self, step: Loop, variables: Variables, stopped: list[Variables | None]) -> None:
        if not (items := self._items(step.items, variables)):
            return
        changing = assigned_in(step.steps) & variables.keys()
        known = None
        while known != (known := len(self._changed)):
            # Whatever a round sets may be anything by the next.
            for name in changing:
                variables[name] |= _UNKNOWN
            variables[step.name] = items
            if step.condition:
                self._settled(step.condition, variables)
            variables |= _joined([variables, self._steps(step.steps, variables, stopped)]) or {}
            if step.in_place and variables[step.name] != items and (place := place_of(step.items)):
                self._use(variables[step.name] - items)
                self._change(place, variables)

    def _effects(self, step: ApplyEffects, variables: Variables) -> None:
        rows = _any_of(
            self._items(node, variables) if node.type.kind == "list" else self._value(node, variables)
            for node in step.sources
        )
        with_effects = {effect.row for effect in step.effects}
        self._use(frozenset(each for each in rows if each.value in with_effects))
        self.singled_out.update(each.part for each in rows if each.part and each.value in with_effects)
        held = {each.value for each in rows} if all(map(self._is_certain, rows)) else with_effects
        for effect in step.effects:
            if effect.row in held:
                variables |= _joined([variables, self._steps(effect.steps, variables, [])]) or {}
