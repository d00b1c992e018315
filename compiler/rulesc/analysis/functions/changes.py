"""The steps that change a place: `name: value`, `+=` and `-=`, and calls of what `updates`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations

from ...diagnostics import Fault, Note, Span, closest
from ...model.expressions import Apply, Call, Expr, Variable, unguarded, variables_in
from ...model.places import Place, item_at, leading_call, place_of, places_updated_by, resolved, undecided_keys
from ...model.steps import Adjust, Assign, Loop, Perform, Say, Step, all_steps, places_changed_by
from ...model.types import INT, UNKNOWN, Type, fits, join, list_of
from ...source.yaml.tree import Entries, Node, Scalar
from ...syntax import nodes
from ...syntax.lines import Adjustment
from ...syntax.nodes import Syntax
from ..expressions.calls import misplaced_update
from ..expressions.excerpt import Excerpt
from ..expressions.scope import Scope, guard_of
from ..expressions.type_checker import TypeChecker
from ..expressions.type_rules import FAULTY, TypeRules, coerced
from .passes import Pass
from .slips import check_colon, not_a_choice, warn_of_sign

_WORDS = re.compile(r"[^\W\d]\w*(?: \w+)*[.!?]?")


class ChangeChecker:
    """Each method gives the scope after its step too."""

    def __init__(self, current: Pass) -> None:
        self._pass = current
        self._environment = current.environment
        self._faults = current.faults
        # Of the loops around this point: the variable that each item comes from, and the place that it stands for.
        self._roots: dict[str, str] = {}
        self._items: dict[str, Place] = {}

    def assignment(self, key: Scalar, written: Node, scope: Scope) -> tuple[Step, Scope]:
        check_colon(key, written)
        name = scope.variable(key.text)
        if name not in scope.set_at:
            return self._part_assignment(key, written, scope)
        declared = self._pass.learnt.declared.get(name)
        if name in scope.ready:
            warn_of_sign(key, written, self._environment.declarations, self._faults.report)
        if declared and declared.kind == "text" and self._is_only_words(written, scope):
            hint = "make the outcomes the rows of a table, or write them as the `results` of a rule"
            self._faults.report.error("wrong-use", f"a step cannot set `{key.text}` to words", written.span, hint)
            value: Expr = FAULTY
        elif declared:
            value, scope = self.acting(written, scope, declared, f"`{key.text}`")
        else:
            # A map says nothing of its own type.
            so_far = scope.types.get(name)
            value, scope = self.acting(written, scope, so_far if so_far and so_far.kind == "map" else None, None)
            if so_far and join(so_far, value.type) is None:
                value = self._environment.only_output(value)
        if value.type == UNKNOWN and not declared and (fault := not_a_choice(key)):
            self._faults.add(fault)
            scope.read.add(name)
        self._pass.widen(written, name, value.type, scope)
        target = Variable(scope.types.get(name, UNKNOWN), name)
        return Assign(name, (), target, value), self.after(Place(name, (), target), value.type, scope)

    def _is_only_words(self, written: Node, scope: Scope) -> bool:
        """Whether it has no sign, and nothing in it is the id of anything or a mistake for one."""
        if not isinstance(written, Scalar) or not _WORDS.fullmatch(written.text):
            return False
        known = [*scope.set_at, *scope.types, *scope.own_ids, *self._environment.declarations.kinds, "none", "previous"]
        is_broken = not self._environment.declarations.source.broken.isdisjoint(written.text.split())
        first = written.text.split()[0]
        return not is_broken and first not in known and not closest(written.text, known)

    def _part_assignment(self, key: Scalar, written: Node, scope: Scope) -> tuple[Step, Scope]:
        """A step such as `sheet.hp: 3` or `armour[spot]: 0`."""
        try:
            excerpt = Excerpt.of(key)
            tree = excerpt.parse(self._environment.declarations)
            if isinstance(tree, nodes.Name) or not isinstance(_root_of(tree), nodes.Name):
                hint = "write `total:`, `sheet.hp:` or `armour[spot]:`"
                raise Fault.at("bad-id", "a step sets a variable, or a part of one", key.span, hint)
            place = self._place(excerpt, tree, scope)
        except Fault as fault:
            self._faults.add(fault)
            self.acting(written, scope, UNKNOWN, None)
            return Say(), scope
        warn_of_sign(key, written, self._environment.declarations, self._faults.report)
        target = unguarded(place.target)
        value, scope = self.acting(written, scope, target.type, f"`{key.text}`")
        return Assign(place.name, place.path, target, value), self.after(place, value.type, scope)

    def _place(self, excerpt: Excerpt, tree: Syntax, scope: Scope) -> Place:
        root, span = _root_of(tree), excerpt.span(tree)
        if not isinstance(root, nodes.Name):
            hint = "write a variable or a part of one before the sign, as in `hero.health -= 1`"
            raise Fault.at("not-a-place", f"`{excerpt.quote(tree)}` is only a value, so it cannot change", span, hint)
        name = scope.variable(root.name)
        if name in self._environment.declarations.kinds and name not in scope.ready and name not in scope.set_at:
            raise Fault.at("wrong-use", f"`{name}` is a rule, and steps cannot change it", excerpt.span(root))
        was_read = name in scope.read
        target = TypeChecker(self._environment, excerpt, self._faults).check(tree, scope)
        if target.type == UNKNOWN:
            raise Fault
        place = place_of(target)
        if place is None:
            raise _not_stored(target, span)
        if not was_read:
            scope.read.discard(name)  # changing a variable is no use of it
        return place

    def after(self, place: Place, stored: Type, scope: Scope) -> Scope:
        """Once a value of the type `stored` is in the place."""
        after = scope.after_setting(place.name, place.field)
        # A loop's item and its list are one thing.
        whole = resolved(place, self._items)
        if whole.name != place.name:
            after = after.after_setting(whole.name, whole.field)
        for name, item in self._items.items():
            if name != place.name and resolved(item, self._items).name == whole.name:
                after = after.after_setting(name)
        for owner, _ in place.owners():
            if self._environment.is_record(owner.target.type):
                self._environment.definitions.limits(owner.target.type.name)  # the change works them out
        keys = [part for part in place.path if not isinstance(part, str)]
        if not any(part.effects or place.name in variables_in(part) for part in keys):
            # The path still leads to the same part, so nothing on the way to it is `none`.
            after.guards |= {guard_of(owner.target) for owner, _ in place.owners()}
            if not stored.optional:
                after.guards |= {guard_of(place.target)}
        return after

    def sharing_with(self, names: set[str]) -> set[str]:
        """These variables, and the loops' items and lists that may change with them."""
        roots = {self._roots.get(name, name) for name in names}
        return names | roots | {item for item, root in self._roots.items() if root in roots}

    def adjustment(self, line: Scalar, sign: Adjustment, scope: Scope) -> tuple[Step, Scope]:
        left, right = Excerpt.of(line).part(0, sign.start), Excerpt.of(line).part(sign.end)
        shown = "+=" if sign.adds else "-="
        if not left.text.strip() or not right.text.strip():
            hint = f"write it as in `hero.health {shown} 1`"
            raise Fault.at("syntax", f"`{shown}` needs a place before it, and a value after it", line.span, hint)
        declarations = self._environment.declarations
        place_tree, tree = left.parse(declarations), right.parse(declarations)
        place = self._place(left, place_tree, scope)
        kind = place.target.type
        if kind.optional or not (kind.is_numeric or kind.kind in ("dice", "list")):
            types = TypeRules(self._environment, left, self._faults)
            found = kind if kind.required.is_numeric or kind.kind in ("dice", "list") else kind.required
            raise types.mismatch(found, place_tree, f"`{shown}`", "a number, dice or a list")
        checker = TypeChecker(self._environment, right, self._faults)
        # One that is not declared grows wide enough for what is added to it.
        may_widen = not place.path and place.name not in self._pass.learnt.declared
        value, is_item = self._amount(checker, tree, kind, scope)
        result = join(kind, list_of(value.type) if is_item else value.type)
        takes_out = kind.kind == "list" and not sign.adds
        if result and (may_widen or takes_out or fits(result, kind)):
            if may_widen and not takes_out:
                self._pass.widen(line, place.name, result, scope)
        else:
            wanted = kind.inner if is_item else kind
            types = TypeRules(self._environment, right, self._faults)
            value = types.fitted(value, tree, wanted, f"`{left.quote(place_tree)} {shown}`")
        step = Adjust(place.name, place.path, place.target, "add" if sign.adds else "subtract", value, is_item)
        return step, self.after(place, kind, scope)

    def _amount(self, checker: TypeChecker, tree: Syntax, kind: Type, scope: Scope) -> tuple[Expr, bool]:
        """What follows the sign, and whether it is one item for a list."""
        if kind.kind != "list":
            value = self._environment.only_output(checker.check(tree, scope, kind))
            return coerced(value, kind), False
        value = checker.check(tree, scope, kind if isinstance(tree, nodes.List | nodes.Each) else kind.inner)
        if kind.leaf.name != value.type.leaf.name and kind.leaf.kind != "nothing":
            value = self._environment.only_output(value)
        value = coerced(value, kind.inner)
        is_list = value.type.kind == "list" and (kind.inner.kind != "list" or join(kind, value.type) is not None)
        if is_list and value.type.optional:
            value = checker.expect(tree, scope, value.type.required, "a list to add or to take out")
        return value, not is_list

    def performance(self, line: Scalar, scope: Scope) -> tuple[Step, Scope]:
        value, after = self.acting(line, scope, None, None)
        call = leading_call(value)
        if value is FAULTY or self._environment.call_graph.calls_faulty(value):
            return Perform(call) if call else Say(), after
        callee = self._environment.definitions.function(call.name) if call else None
        if call and callee and (callee.updates or not callee.outputs):
            return Perform(call), after
        name = line.text.partition("(")[0].strip()
        hint = f"keep its value, as in `outcome: {line.text}`"
        if callee and not callee.value and callee.inputs:
            hint += f", or give `{name}` the line `updates: [{callee.inputs[0].id}]`"
        raise Fault.at("wrong-use", f"`{name}` updates nothing, so by itself it would do nothing", line.span, hint)

    def acting(self, written: Node, scope: Scope, wanted: Type | None, what: str | None) -> tuple[Expr, Scope]:
        """An expression that may start with a call which updates."""
        allowed = scope.copy()
        allowed.may_update = True
        value = self._pass.expression(written, allowed, wanted, what)
        call = leading_call(value)
        for node in value.walk():
            if isinstance(node, Call) and node.updated and node is not call:
                self._faults.add(misplaced_update(node.name, node.span or written.span))
        places = places_updated_by(value)
        if call is None or not places:
            return value, scope
        self._check_apart(call, places, written)
        for name, place in places.items():
            given_back = self._environment.definitions.function(call.name).input(name).type
            holds = unguarded(place.target).type
            stored = given_back if holds.optional else given_back.required
            if not place.path:
                self._pass.widen(written, place.name, stored, scope)
            elif not fits(stored, holds):
                message = f"`{call.name}` may make `{name}` {stored.described()}, and this holds {holds.described()}"
                self._faults.add(Fault.at("type-mismatch", message, place.target.span or written.span))
            scope = self.after(place, stored, scope)
        return value, scope

    def _check_apart(self, call: Call, places: dict[str, Place], written: Node) -> None:
        """Where only the keys can tell, that is left to the call."""
        wholes = [(name, resolved(place, self._items)) for name, place in places.items()]
        for (first, one), (second, other) in combinations(wholes, 2):
            if one.name == other.name and undecided_keys(one.path, other.path) == []:
                how = "the same place" if len(one.path) == len(other.path) else "a place and a part of it"
                message = f"`{call.name}` updates both `{first}` and `{second}`, and is given {how}"
                hint = "one change would undo the other, so give it two places that are apart"
                note = Note(f"`{first}` is given here", one.target.span or written.span)
                self._faults.add(Fault.at("not-a-place", message, other.target.span or written.span, hint, note))

    @contextmanager
    def inside(self, node: Entries, name: str, items: Expr) -> Iterator[None]:
        """While the steps of a loop are checked."""
        outer = self._roots, self._items
        place = place_of(items)
        if place and place.name != name:
            self._roots = {**self._roots, name: self._roots.get(place.name, place.name)}
            if node in self._pass.learnt.loops_in_place and resolved(place, self._items).name != name:
                self._items = {**self._items, name: item_at(place, Variable(INT, f"#{name}"))}
        yield
        self._roots, self._items = outer

    def settled(self, loop: Loop, node: Entries, scope: Scope) -> Loop:
        """With `in_place` decided. In released rules, `item: value` changes only the loop's own variable."""
        changes = [step for step in all_steps(loop.steps) if any(p.name == loop.name for p in places_changed_by(step))]
        acts = [step for step in changes if not isinstance(step, Assign) or _updates(step.value, loop.name)]
        place = place_of(loop.items)
        if place is None or place.name == loop.name:
            if acts and loop.items.type.leaf != UNKNOWN:
                self._faults.add(_copied_item(loop, node, acts[0]))
            return loop
        root = self._roots.get(place.name, place.name)
        is_played = root in self._pass.learnt.updates or self._environment.holds_character(scope.types.get(root, INT))
        if is_played and not changes:
            changes = _changes_to_items(loop, place)
        if not acts and not (changes and is_played):
            return loop
        if node not in self._pass.learnt.loops_in_place:
            self._pass.learnt.loops_in_place.add(node)
            self._pass.needs_another = True
        self._check_stays_in_place(loop, place, changes[0].about.span or node.span, scope)
        return loop._replace(in_place=True)

    def _check_stays_in_place(self, loop: Loop, items: Place, change: Span, scope: Scope) -> None:
        """Each item must be where it was when the loop began, and of the type that it was."""
        written = items.target.span.text if items.target.span else items.name
        owner, key = next(items.owners(), (None, None))
        is_field = owner and self._environment.is_record(owner.target.type)
        fields = self._environment.definitions.fields(owner.target.type.name) if owner and is_field else ()
        if any(field.distinct for field in fields if field.id == key):
            message = f"`{written}` is `distinct`, so its items cannot be changed where they stand"
            self._faults.add(Fault.at("not-a-place", message, change, "take one out with `-=`, and add another"))
        if not fits(scope.types[loop.name], items.target.type.inner):
            message = f"`{written}` is {items.target.type.described()}, which cannot hold what `{loop.name}` is set to"
            self._faults.add(Fault.at("type-mismatch", message, change))
        for step in all_steps(loop.steps):
            if step.about.span and _replaces(step, items):
                message = f"`{written}` cannot be replaced while a `for` changes its items"
                note = Note("an item is changed here", change)
                self._faults.add(Fault.at("not-a-place", message, step.about.span, "do this after the `for`", note))


def _replaces(step: Step, items: Place) -> bool:
    """Whether it sets the list, or something that holds it."""
    if not isinstance(step, Assign | Adjust) or step.name != items.name or len(step.path) > len(items.path):
        return False
    return undecided_keys(step.path, items.path) is not None


def _changes_to_items(loop: Loop, items: Place) -> list[Step]:
    """Those that go through the list, as `party[2].health -= 1` does. None count if the list is replaced."""
    steps = list(all_steps(loop.steps))
    if any(_replaces(step, items) for step in steps):
        return []
    return [
        step
        for step in steps
        for place in places_changed_by(step)
        if place.name == items.name
        and (isinstance(step, Loop) or len(place.path) > len(items.path))
        and undecided_keys(place.path, items.path) is not None
    ]


def _updates(value: Expr, name: str) -> bool:
    return any(place.name == name for place in places_updated_by(value).values())


def _copied_item(loop: Loop, node: Entries, change: Step) -> Fault:
    name = node.text("for")
    message = f"`{name}` is an item of a list that is kept nowhere, so a change to it would be lost"
    hint = "go through a variable or a field, and pick among its items with `when`"
    if isinstance(loop.items, Apply) and loop.items.name == "keys":
        message, hint = (
            f"`{name}` is a key of the map, which cannot change",
            f"change its value, as in `map[{name}] += 1`",
        )
    return Fault.at(
        "not-a-place", message, change.about.span or node.span, hint, Note("the list is here", node.values["in"].span)
    )


def _root_of(tree: Syntax) -> Syntax:
    while isinstance(tree, nodes.Field | nodes.Index):
        tree = tree.owner
    return tree


def _not_stored(target: Expr, span: Span) -> Fault:
    derived = next((node for node in target.walk() if isinstance(node, Call)), None)
    if derived and derived.rule != derived.name:
        message = f"`{derived.name.partition('.')[2]}` is worked out from the other fields, so a step cannot change it"
        return Fault.at("not-a-place", message, span, "change a field that it is worked out from")
    return Fault.at("wrong-use", "a table's cells cannot be changed by a step", span, "keep the value in a variable")
