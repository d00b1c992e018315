"""Checks a procedure's steps, following what is set and guarded along every path."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from ..diagnostics import Fault, Note, Report, closest, did_you_mean, listing
from ..model.expressions import Apply, Expr, Field, Known, Variable, unguarded, variables_in
from ..model.prose import Prose
from ..model.steps import (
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
    blocks_in,
)
from ..model.types import BOOL, UNKNOWN, Type, fits, join
from ..source.tree import Entries, Node, Scalar, expression_of
from ..syntax.nodes import Syntax
from ..syntax.tokens import STEP_KEYS
from .checker import FAULTY, Checker, check_expression
from .context import Context
from .prose import fill_prose
from .scope import Guard, Scope, guard_of

DEEPEST_LOOPS = 10
_ABOUT = ("say", "id", "hidden")
_KINDS = ("cases", "when", "for", "require", "flag")
_BLOCKS = ("then", "otherwise", "do", "cases")


def written_steps(steps: list[Node]) -> Iterator[Entries]:
    """Every step and case that is written as keys, at any depth."""
    for step in steps:
        if isinstance(step, Entries):
            yield step
            for block in _BLOCKS:
                yield from written_steps(step.items(block))


def targets_of(step: Entries) -> list[Scalar]:
    """The keys of a step that set a variable."""
    if any(key in step for key in (*_KINDS, "otherwise")):
        return []
    return [key for key in step.keys.values() if key.text not in _ABOUT]


class StepChecker:
    """One pass over the steps. A variable's type and a loop's guards may only be learnt late, so passes repeat."""

    def __init__(self, context: Context, declared: dict[str, Type], lost: dict[Entries, set[Guard]]) -> None:
        self.context = context
        self.declared = declared
        # The guards that hold on entering each loop and not on coming round it again.
        self.lost = lost
        self.report = Report()
        self.pending: list[Callable[[], None]] = []
        self.learnt = False
        self.ends: list[tuple[Scope, Node]] = []
        self._ids: dict[str, Scalar] = {}
        self._loops = 0

    def block(self, nodes: list[Node], scope: Scope) -> tuple[tuple[Step, ...], Scope | None]:
        """The steps, and the scope after them; None if every path stops."""
        steps: list[Step] = []
        after: Scope | None = scope
        for node in nodes:
            if after is None:
                self.report.error(
                    "unreachable-step", "this step is never reached, since the procedure stops before it", node.span
                )
                self.context.excuse(Fault())
                scope.read.update(scope.set_at)
                break
            if isinstance(node, Entries):
                before = after
                step, after = self._step(node, before)
                steps.append(self._described(step, node, before, after))
            else:
                steps.append(Stop())
                self.ends.append((after, node))
                after = None
        return tuple(steps), after

    def _step(self, node: Entries, scope: Scope) -> tuple[Step, Scope | None]:
        if "cases" in node:
            return self._cases([case for case in node.items("cases") if isinstance(case, Entries)], scope)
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
            self.context.excuse(Fault.at("wrong-shape", message, (stray or targets[1]).span, hint), self.report)
            scope.read.update(scope.set_at)
            for key in targets:
                scope = scope.after_setting(key.text)
        elif targets:
            return self._assignment(targets[0], node.values[targets[0].text], scope)
        elif "say" not in node:
            self.context.excuse(
                Fault.at("wrong-shape", "this step sets no variable and says nothing", node.span), self.report
            )
        return Say(), scope

    def _described(self, step: Step, node: Entries, before: Scope, after: Scope | None) -> Step:
        say = None
        if written := node.get("say"):
            # A `say` shows values as they are when its step ends, which may be at a `stop` inside it.
            if isinstance(step, Require | Flag):
                shown = before.assuming(step.condition, isinstance(step, Flag))
            elif after is None or any(
                isinstance(inner, Stop) for block in blocks_in(step) for inner in all_steps(block)
            ):
                shown = before.copy()
                shown.guards = frozenset()
            else:
                shown = after
            say = Prose()
            self.pending.append(partial(fill_prose, self.context, say, written, shown))
        if step_id := node.scalar("id"):
            if step_id.text in self._ids:
                note = Note("it is first used here", self._ids[step_id.text].span)
                self.report.error("duplicate-id", f"two steps have the id `{step_id.text}`", step_id.span, None, note)
            self._ids[step_id.text] = step_id
        return step._replace(about=About(step_id.text if step_id else None, say, node.flag("hidden")))

    def _condition(self, node: Entries, key: str, scope: Scope) -> Expr:
        return self._expression(node.values[key], scope, BOOL, f"`{key}`")

    def _expression(self, node: Node, scope: Scope, wanted: Type | None, what: str | None) -> Expr:
        expression = check_expression(self.context, node, scope, wanted, what, self.report)
        if expression is FAULTY:
            # It may not even have parsed, so whatever it mentions counts as read.
            scope.read.update(name for name in scope.set_at if name in node.span.text)
        return expression

    def _cases(self, nodes: list[Entries], scope: Scope) -> tuple[Step, Scope | None]:
        cases = []
        ends: list[Scope | None] = []
        for node in nodes:
            if "when" in node:
                condition = self._condition(node, "when", scope)
                steps, after = self.block(node.items("then"), scope.assuming(condition))
                cases.append(Case(condition, steps))
                ends.append(after)
                scope = scope.assuming(condition, False)
            elif node is not nodes[-1] or not cases:
                message = "`otherwise` must be the last case, after at least one `when`"
                self.context.excuse(Fault.at("wrong-shape", message, node.keys["otherwise"].span), self.report)
        last = next((node for node in nodes if "otherwise" in node), nodes[-1])
        otherwise, after = self.block(last.items("otherwise"), scope)
        for end in ends:
            after = end.meeting(after) if end and after else end or after
        return Cases(tuple(cases), otherwise), after

    def _loop(self, node: Entries, scope: Scope) -> tuple[Step, Scope | None]:
        name = node.text("for")
        try:
            text = expression_of(node.values["in"])
            checker = Checker(self.context, self.report, text)
            items = checker.items(checker.parsed(text.text), scope)
        except Fault as fault:
            self.context.excuse(fault, self.report)
            items = FAULTY
        self._widen(node.values["for"], name, items.type.item or UNKNOWN, scope)
        self._loops += 1
        if self._loops == DEEPEST_LOOPS + 1:
            message = f"more than {DEEPEST_LOOPS} loops stand inside one another"
            self.context.excuse(Fault.at("limit", message, node.keys["for"].span), self.report)
        lost = self.lost.setdefault(node, set())
        head = scope.copy()
        head.guards = frozenset(guard for guard in scope.guards - lost if name not in guard.variables)
        inside = head.after_setting(name)
        if items.type.item and not items.type.item.optional:
            inside.guards |= {guard_of(Variable(items.type.item, name))}
        condition = self._condition(node, "while", inside) if "while" in node else None
        steps, after = self.block(node.items("do"), inside.assuming(condition) if condition else inside)
        self._loops -= 1
        if after and (gone := head.guards - after.guards):
            lost |= gone
            self.learnt = True
        return Loop(name, items, condition, steps), head

    def _assignment(self, key: Scalar, written: Node, scope: Scope) -> tuple[Step, Scope | None]:
        name = key.text
        if name not in scope.set_at:
            return self._part_assignment(key, written, scope)
        if name in self.declared:
            value = self._expression(written, scope, self.declared[name], f"`{name}`")
        else:
            value = self._expression(written, scope, None, None)
        self._widen(written, name, value.type, scope)
        after = scope.after_setting(name)
        target = Variable(scope.types.get(name, UNKNOWN), name)
        if not value.type.optional:
            after.guards |= {guard_of(target)}
        return Assign(name, (), target, value), after

    def _widen(self, written: Node, name: str, assigned: Type, scope: Scope) -> None:
        if assigned.leaf == UNKNOWN:
            return
        before = scope.types.get(name)
        both = join(before, assigned) if before else assigned
        if both is None or (name in self.declared and not fits(assigned, self.declared[name])):
            message = (
                f"`{name}` is {before and before.described()} elsewhere, and here it would be {assigned.described()}"
            )
            note = Note(f"`{name}` is first set here", scope.set_at.get(name, written.span))
            fault = Fault.at(
                "type-mismatch", message, written.span, "a variable has one type; use another variable", note
            )
            self.context.excuse(fault, self.report)
        elif both != before:
            scope.types[name] = both
            self.learnt |= before is not None

    def _part_assignment(self, key: Scalar, written: Node, scope: Scope) -> tuple[Step, Scope | None]:
        checker = Checker(self.context, self.report, key)
        try:
            tree = checker.parsed(key.text)
            root = _root_of(tree)
            if root is tree or root.kind != "name":
                raise Fault.at(
                    "bad-id",
                    "a step sets a variable, or a part of one",
                    key.span,
                    "write `total:`, `sheet.hp:` or `armour[spot]:`",
                )
            if root.value in self.context.kinds and root.value not in scope.ready:
                raise Fault.at("wrong-use", f"`{root.value}` is a rule, and steps cannot change it", checker.span(root))
            was_read = root.value in scope.read
            target = checker.check(tree, scope)
            if not was_read:
                scope.read.discard(root.value)
            target = unguarded(target)
            path = _path_of(target, checker, tree)
        except Fault as fault:
            self.context.excuse(fault, self.report)
            self._expression(written, scope, None, None)
            return Say(), scope
        value = self._expression(written, scope, target.type, f"`{key.text}`")
        after = scope.after_setting(root.value)
        # What held the part is still there, and a plain value guards the part itself.
        holders = [target] if not value.type.optional else []
        holder = target
        while holder.args:
            holders.append(holder := holder.args[0])
        keys = [part for part in path if isinstance(part, Expr)]
        if not any(part.rolls or root.value in variables_in(part) for part in keys):
            after.guards |= {guard_of(node) for node in holders}
        return Assign(root.value, path, target, value), after


def _root_of(tree: Syntax) -> Syntax:
    return _root_of(tree.parts[0]) if tree.kind in ("field", "index") else tree


def _path_of(target: Expr, checker: Checker, tree: Syntax) -> tuple[str | Expr, ...]:
    if isinstance(target, Variable):
        return ()
    if isinstance(target, Known):
        return _path_of(target.args[0], checker, tree)
    if isinstance(target, Apply):
        return *_path_of(target.args[0], checker, tree), target.args[1]
    if isinstance(target, Field) and target.args[0].type.kind == "record":
        return *_path_of(target.args[0], checker, tree), target.name
    if target.type == UNKNOWN:
        raise Fault
    raise Fault.at(
        "wrong-use", "a table's cells cannot be changed by a step", checker.span(tree), "keep the value in a variable"
    )
