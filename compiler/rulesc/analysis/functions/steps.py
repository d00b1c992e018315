"""Checks a procedure's steps, with definite assignment and the narrowing of optionals along every path."""

from __future__ import annotations

import re

from ...diagnostics import Fault, Note, Span, closest, did_you_mean, listing
from ...model.expressions import Apply, Expr, Field, Known, Variable, unguarded, variables_in
from ...model.steps import (
    PROBLEMS,
    About,
    Assign,
    Case,
    Cases,
    Flag,
    Loop,
    Require,
    Say,
    Step,
    Stop,
    all_steps,
)
from ...model.types import BOOL, UNKNOWN, Type, fits, join
from ...source.yaml.tree import Entries, Node, Scalar
from ...syntax import nodes
from ...syntax.nodes import Syntax
from ...syntax.tokens import STEP_KEYS
from ..expressions.environment import Environment
from ..expressions.excerpt import Excerpt
from ..expressions.scope import Guard, Scope, guard_of
from ..expressions.type_checker import TypeChecker, check_expression
from ..expressions.type_rules import FAULTY
from ..faults import FaultTracker
from ..prose_queue import ProseQueue

DEEPEST_LOOPS = 10
_WORDS = re.compile(r"[^\W\d]\w*(?: \w+)*[.!?]?")
_ABOUT = ("say", "id", "hidden")
_KINDS = ("cases", "when", "for", "require", "flag")


def targets_of(step: Entries) -> list[Scalar]:
    """The keys of a step that set a variable."""
    if any(key in step for key in (*_KINDS, "otherwise")):
        return []
    return [key for key in step.keys.values() if key.text not in _ABOUT]


class StepChecker:
    """One pass over the steps. A variable's type and a loop's guards may only be learnt late, so passes repeat."""

    def __init__(
        self,
        environment: Environment,
        declared: dict[str, Type],
        lost_guards: dict[Entries, set[Guard]],
        prose: ProseQueue,
        faults: FaultTracker,
    ) -> None:
        self._environment = environment
        # The widest type that each variable may take, where one is declared.
        self._declared = declared
        # The guards that hold on entering each loop and not on coming round it again. Passes add to it.
        self._lost_guards = lost_guards
        self._prose = prose
        self._faults = faults
        self._ids: dict[str, Scalar] = {}
        self._loops = 0
        self.needs_another_pass = False
        # Each `stop`, with what holds there.
        self.stops: list[tuple[Scope, Node]] = []

    def block(self, written: list[Node], scope: Scope) -> tuple[tuple[Step, ...], Scope | None]:
        """The steps, and the scope after them; None if every path stops."""
        steps: list[Step] = []
        after: Scope | None = scope
        for node in written:
            if after is None:
                message = "this step is never reached, since the procedure stops before it"
                self._faults.add(Fault.at("unreachable-step", message, node.span))
                scope.read.update(scope.set_at)  # the steps that are left unchecked may read any variable
                break
            if isinstance(node, Entries):
                before = after
                step, after = self._step(node, before)
                steps.append(step._replace(about=self._about(step, node, before, after)))
            else:
                steps.append(Stop(About(span=node.span)))
                self.stops.append((after, node))
                after = None
        return tuple(steps), after

    def _step(self, node: Entries, scope: Scope) -> tuple[Step, Scope | None]:
        if "cases" in node:
            written = [case for case in node.items("cases") if isinstance(case, Entries)]
            step, after = self._cases(written, scope)
            return self._with_case_wording(step, written, scope), after
        if "when" in node:
            return self._cases([node], scope)
        if "for" in node:
            return self._loop(node, scope)
        if "require" in node:
            condition = self._condition(node, "require", scope)
            return Require(condition), scope.assuming(condition)
        if "flag" in node:
            return Flag(self._condition(node, "flag", scope)), scope.after_setting(PROBLEMS)
        targets = targets_of(node)
        if len(targets) > 1:
            stray = next((key for key in targets if closest(key.text, STEP_KEYS) and key.text not in scope.terms), None)
            hint = did_you_mean(stray.text, STEP_KEYS) if stray else "give this one a `-` of its own"
            message = f"a step sets one variable, and this has {listing(key.text for key in targets)}"
            self._faults.add(Fault.at("wrong-shape", message, (stray or targets[1]).span, hint))
            scope.read.update(scope.set_at)
            for key in targets:
                scope = scope.after_setting(key.text)
        elif targets:
            return self._assignment(targets[0], node.values[targets[0].text], scope)
        elif "say" not in node:
            self._faults.add(Fault.at("wrong-shape", "this step sets no variable and says nothing", node.span))
        return Say(), scope

    def _about(self, step: Step, node: Entries, before: Scope, after: Scope | None) -> About:
        say = None
        if written := node.get("say"):
            say = self._prose.add(written, _scope_of_say(step, before, after))
        step_id = node.scalar("id")
        if step_id:
            if step_id.text in self._ids:
                note = Note("it is first used here", self._ids[step_id.text].span)
                self._faults.report.error(
                    "duplicate-id", f"two steps have the id `{step_id.text}`", step_id.span, None, note
                )
            self._ids[step_id.text] = step_id
        return About(step_id.text if step_id else None, say, node.flag("hidden"), span=node.span)

    def _condition(self, node: Entries, key: str, scope: Scope) -> Expr:
        return self._expression(node.values[key], scope, BOOL, f"`{key}`")

    def _expression(self, node: Node, scope: Scope, wanted: Type | None, what: str | None) -> Expr:
        expression = check_expression(self._environment, self._faults, node, scope, wanted, what)
        if expression is FAULTY:
            # It may not even have parsed, so whatever it mentions counts as read.
            scope.read.update(name for name in scope.set_at if name in node.span.text)
        return expression

    def _cases(self, written: list[Entries], scope: Scope) -> tuple[Cases, Scope | None]:
        cases = []
        ends: list[Scope | None] = []
        for node in written:
            if "when" in node:
                condition = self._condition(node, "when", scope)
                steps, after = self.block(node.items("then"), scope.assuming(condition))
                cases.append(Case(condition, steps, node.span))
                ends.append(after)
                scope = scope.assuming(condition, False)
            elif node is not written[-1] or not cases:
                message = "`otherwise` must be the last case, after at least one `when`"
                self._faults.add(Fault.at("wrong-shape", message, node.keys["otherwise"].span))
        last = next((node for node in written if "otherwise" in node), written[-1])
        otherwise, after = self.block(last.items("otherwise"), scope)
        for end in ends:
            if end:
                after = end.meeting(after) if after else end
        return Cases(tuple(cases), otherwise), after

    def _with_case_wording(self, step: Cases, written: list[Entries], scope: Scope) -> Cases:
        labels_only = scope.copy()
        labels_only.ready = frozenset()
        says = [self._prose.add(node.get("say"), labels_only) for node in written if "when" in node]
        cases = tuple(case._replace(say=say) for case, say in zip(step.cases, says))
        if "when" in written[-1]:
            return step._replace(cases=cases)
        return step._replace(cases=cases, otherwise_say=self._prose.add(written[-1].get("say"), labels_only))

    def _loop(self, node: Entries, scope: Scope) -> tuple[Step, Scope | None]:
        name = node.text("for")
        try:
            excerpt = Excerpt.of(node.values["in"])
            items = TypeChecker(self._environment, excerpt, self._faults).items(
                excerpt.parse(self._environment.declarations), scope
            )
        except Fault as fault:
            self._faults.add(fault)
            items = FAULTY
        self._widen(node.values["for"], name, items.type.item or UNKNOWN, scope)
        self._loops += 1
        if self._loops == DEEPEST_LOOPS + 1:
            message = f"more than {DEEPEST_LOOPS} loops stand inside one another"
            self._faults.add(Fault.at("limit", message, node.keys["for"].span))
        lost = self._lost_guards.setdefault(node, set())
        head = scope.copy()
        head.guards = frozenset(guard for guard in scope.guards - lost if name not in guard.variables)
        inside = head.after_setting(name)
        inside.loop_items |= {name}
        if items.type.item and not items.type.item.optional:
            inside.guards |= {guard_of(Variable(items.type.item, name))}
        condition = self._condition(node, "while", inside) if "while" in node else None
        steps, after = self.block(node.items("do"), inside.assuming(condition) if condition else inside)
        self._loops -= 1
        if after and (gone := head.guards - after.guards):
            lost |= gone
            self.needs_another_pass = True
        return Loop(name, items, condition, steps), head

    def _assignment(self, key: Scalar, written: Node, scope: Scope) -> tuple[Step, Scope | None]:
        name = key.text
        if name not in scope.set_at:
            return self._part_assignment(key, written, scope)
        if name in self._declared and self._declared[name].kind == "text" and self._is_only_words(written, scope):
            hint = "make the outcomes the rows of a table, or write them as the `results` of a rule"
            self._faults.report.error("wrong-use", f"a step cannot set `{name}` to words", written.span, hint)
            value: Expr = FAULTY
        elif name in self._declared:
            value = self._expression(written, scope, self._declared[name], f"`{name}`")
        else:
            value = self._expression(written, scope, None, None)
        self._widen(written, name, value.type, scope)
        after = scope.after_setting(name)
        target = Variable(scope.types.get(name, UNKNOWN), name)
        if not value.type.optional:
            after.guards |= {guard_of(target)}
        return Assign(name, (), target, value), after

    def _is_only_words(self, written: Node, scope: Scope) -> bool:
        """Whether it has no sign, and nothing in it is the id of anything or a mistake for one."""
        if not isinstance(written, Scalar) or not _WORDS.fullmatch(written.text):
            return False
        known = [*scope.set_at, *scope.types, *self._environment.declarations.kinds, "none", "previous"]
        is_broken = not self._environment.declarations.source.broken.isdisjoint(written.text.split())
        first = written.text.split()[0]
        return not is_broken and first not in known and not closest(written.text, known)

    def _widen(self, written: Node, name: str, assigned: Type, scope: Scope) -> None:
        """Makes a variable's type wide enough for a value that it is set to."""
        if assigned.leaf == UNKNOWN:
            return
        before = scope.types.get(name)
        if before is None:
            scope.types[name] = assigned
            return
        both = join(before, assigned)
        if both is None or (name in self._declared and not fits(assigned, self._declared[name])):
            message = f"`{name}` is {before.described()} elsewhere, and here it would be {assigned.described()}"
            note = Note(f"`{name}` is first set here", scope.set_at.get(name, written.span))
            fault = Fault.at(
                "type-mismatch", message, written.span, "a variable has one type; use another variable", note
            )
            self._faults.add(fault)
        elif both != before:
            scope.types[name] = both
            self.needs_another_pass = True  # earlier steps were checked with the narrower type

    def _part_assignment(self, key: Scalar, written: Node, scope: Scope) -> tuple[Step, Scope | None]:
        """A step such as `sheet.hp: 3` or `armour[spot]: 0`."""
        excerpt = Excerpt.of(key)
        try:
            tree = excerpt.parse(self._environment.declarations)
            root = _root_of(tree)
            if root is tree or not isinstance(root, nodes.Name):
                hint = "write `total:`, `sheet.hp:` or `armour[spot]:`"
                raise Fault.at("bad-id", "a step sets a variable, or a part of one", key.span, hint)
            name = root.name
            if name in self._environment.declarations.kinds and name not in scope.ready:
                raise Fault.at("wrong-use", f"`{name}` is a rule, and steps cannot change it", excerpt.span(root))
            was_read = name in scope.read
            target = unguarded(TypeChecker(self._environment, excerpt, self._faults).check(tree, scope))
            if not was_read:
                scope.read.discard(name)  # setting a part of a variable is no use of it
            path = _path_of(target, excerpt.span(tree))
        except Fault as fault:
            self._faults.add(fault)
            self._expression(written, scope, None, None)
            return Say(), scope
        value = self._expression(written, scope, target.type, f"`{key.text}`")
        after = scope.after_setting(name)
        keys = [part for part in path if not isinstance(part, str)]
        if not any(part.effects or name in variables_in(part) for part in keys):
            # The path still leads to the same part, so nothing on the way to it is `none`.
            owner = target
            while owner.args:
                owner = owner.args[0]
                after.guards |= {guard_of(owner)}
            if not value.type.optional:
                after.guards |= {guard_of(target)}
        return Assign(name, path, target, value), after


def _scope_of_say(step: Step, before: Scope, after: Scope | None) -> Scope:
    """A `say` shows values as they are when its step ends."""
    if isinstance(step, Require):
        return before.assuming(step.condition, False)
    if isinstance(step, Flag):
        return before.assuming(step.condition)
    if after is None or any(isinstance(inner, Stop) for inner in all_steps([step])):
        # It may end at a `stop` inside it, where all that is sure is what was set before it.
        scope = before.copy()
        scope.guards = frozenset()
        return scope
    return after


def _root_of(tree: Syntax) -> Syntax:
    while isinstance(tree, nodes.Field | nodes.Index):
        tree = tree.owner
    return tree


def _path_of(target: Expr, span: Span) -> tuple[str | Expr, ...]:
    """The fields and keys that lead from a variable to `target`."""
    if isinstance(target, Variable):
        return ()
    if isinstance(target, Known):
        return _path_of(target.args[0], span)
    if isinstance(target, Apply):
        owner, key = target.args
        return *_path_of(owner, span), key
    if isinstance(target, Field) and target.args[0].type.kind == "record":
        return *_path_of(target.args[0], span), target.name
    if target.type == UNKNOWN:
        raise Fault
    raise Fault.at("wrong-use", "a table's cells cannot be changed by a step", span, "keep the value in a variable")
