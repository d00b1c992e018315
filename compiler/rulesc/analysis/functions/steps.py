"""Checks a procedure's steps, with definite assignment and the narrowing of optionals along every path."""

from __future__ import annotations

from ...diagnostics import Fault, Note, closest, did_you_mean, listing
from ...model.expressions import Expr, Variable
from ...model.places import places_updated_by
from ...model.steps import (
    APPLY_EFFECTS,
    PROBLEMS,
    About,
    ApplyEffects,
    Arm,
    Case,
    Cases,
    Choose,
    Flag,
    Loop,
    On,
    Require,
    RowEffect,
    Say,
    Select,
    Step,
    Stop,
    all_steps,
)
from ...model.types import BOOL, UNKNOWN
from ...model.values import Value
from ...source.layers.patches.steps import is_choice, line_of, written_steps
from ...source.yaml.tree import Entries, Node, Scalar
from ...syntax import nodes
from ...syntax.lines import adjustment_in, callee_of
from ...syntax.tokens import STEP_KEYS
from ..expressions.excerpt import Excerpt
from ..expressions.scope import Scope, guard_of, meeting_of
from ..expressions.type_checker import TypeChecker
from ..expressions.type_rules import TypeRules
from ..wordings import Wordings
from .arms import ArmReader
from .changes import ChangeChecker
from .choices import ChoiceChecker
from .effects import EffectIndex, WrittenEffect
from .passes import Pass, note_as_read
from .slips import check_commas, not_a_choice, not_a_step

DEEPEST_LOOPS = 10
_ABOUT = ("say", "id", "hidden")
_KINDS = ("cases", "when", "for", "require", "flag")


def targets_of(step: Entries) -> list[Scalar]:
    """The keys of a step that set a variable."""
    if is_choice(step):
        return [variable] if (variable := step.scalar("choose")) else []
    if any(key in step for key in (*_KINDS, "otherwise", "do")):
        return []
    return [key for key in step.keys.values() if key.text not in _ABOUT]


def variables_named_by(step: Entries) -> list[Scalar]:
    """Those that it sets whole."""
    if item := step.scalar("for"):
        return [item]
    return [
        key for key in targets_of(step) if not any(sign in key.text for sign in ".[=") and key.text[-1:] not in "+-"
    ]


class StepChecker:
    """One pass over the steps."""

    def __init__(self, current: Pass, effects: EffectIndex, wordings: Wordings) -> None:
        self._pass = current
        self._environment = current.environment
        self._prose = current.prose
        self._faults = current.faults
        self._effects = effects
        self._changes = ChangeChecker(current)
        self._choices = ChoiceChecker(current, self._changes, wordings, self.block)
        self._ids: dict[str, Scalar] = {}
        self._loops = 0
        self._is_in_effect = False
        # Each `stop`, with what holds there.
        self.stops: list[tuple[Scope, Node]] = []

    def block(self, written: list[Node], scope: Scope) -> tuple[tuple[Step, ...], Scope | None]:
        """The steps, and the scope after them; None if every path stops."""
        steps: list[Step] = []
        after: Scope | None = scope
        try:
            check_commas(written)
        except Fault as fault:
            self._faults.add(fault)
            scope.read.update(scope.types, scope.set_at)
            return (), scope
        for node in written:
            if after is None:
                message = "this step is never reached, since the procedure stops before it"
                self._faults.add(Fault.at("unreachable-step", message, node.span))
                scope.read.update(scope.set_at)  # the steps that are left unchecked may read any variable
                break
            before = after
            try:
                step, after = self._step(node, before)
            except Fault as fault:
                self._faults.add(fault)
                note_as_read(node, scope)
                step = Say()
            about = self._about(step, node, before, after) if isinstance(node, Entries) else About(span=node.span)
            steps.append(step._replace(about=about))
        return tuple(steps), after

    def _step(self, node: Node, scope: Scope) -> tuple[Step, Scope | None]:
        if line := line_of(node):
            return self._line(node, line, scope)
        assert isinstance(node, Entries)
        if is_choice(node):
            return self._choices.step(node, scope)
        if "cases" in node and "on" in node:
            return self._on(node, scope)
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
        if len(targets) > 1 and (fault := next(filter(None, map(not_a_choice, targets)), None)):
            scope.read.update(scope.set_at)
            raise fault
        if len(targets) > 1:
            stray = next((key for key in targets if closest(key.text, STEP_KEYS) and key.text not in scope.terms), None)
            hint = did_you_mean(stray.text, STEP_KEYS) if stray else "give this one a `-` of its own"
            message = f"a step sets one variable, and this has {listing(key.text for key in targets)}"
            self._faults.add(Fault.at("wrong-shape", message, (stray or targets[1]).span, hint))
            scope.read.update(scope.set_at)
            for key in targets:
                scope = scope.after_setting(scope.variable(key.text))
        elif targets:
            return self._changes.assignment(targets[0], node.values[targets[0].text], scope)
        elif "say" not in node:
            self._faults.add(Fault.at("wrong-shape", "this step sets no variable and says nothing", node.span))
        return Say(), scope

    def _line(self, node: Node, line: Scalar, scope: Scope) -> tuple[Step, Scope | None]:
        if line.text == "stop":
            if self._is_in_effect:
                hint = "set a variable here, and let the procedure stop for it"
                raise Fault.at("wrong-use", "an effect cannot stop the procedure that runs it", line.span, hint)
            self.stops.append((scope, node))
            return Stop(), None
        if sign := adjustment_in(line.text):
            return self._changes.adjustment(line, sign, scope)
        if not callee_of(line.text):
            raise not_a_step(line)
        tree = Excerpt.of(line).parse(self._environment.declarations)
        if not isinstance(tree, nodes.Call):
            raise not_a_step(line)
        if self._effects.applies_effects(node):
            return self._apply_effects(node, Excerpt.of(line), tree, scope)
        return self._changes.performance(line, scope)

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
        return self._pass.expression(node.values[key], scope, BOOL, f"`{key}`")

    def _cases(self, written: list[Entries], scope: Scope) -> tuple[Cases, Scope | None]:
        cases = []
        ends: list[Scope | None] = []
        for node in written:
            if "when" in node:
                condition, scope = self._changes.acting(node.values["when"], scope, BOOL, "`when`")
                steps, after = self.block(node.items("then"), scope.assuming(condition))
                cases.append(Case(condition, steps, node.span))
                ends.append(after)
                scope = scope.assuming(condition, False)
            elif node is not written[-1] or not cases:
                message = "`otherwise` must be the last case, after at least one `when`"
                self._faults.add(Fault.at("wrong-shape", message, node.keys["otherwise"].span))
        last = next((node for node in written if "otherwise" in node), written[-1])
        otherwise, after = self.block(last.items("otherwise"), scope)
        return Cases(tuple(cases), otherwise), meeting_of([after, *ends])

    def _on(self, node: Entries, scope: Scope) -> tuple[On, Scope | None]:
        subject, scope = self._changes.acting(node.values["on"], scope, None, None)
        subject = self._environment.only_output(subject)
        reader = ArmReader(self._environment, node, subject, self._faults)
        arms, ends = [], []
        for key, values, written in reader.arms:
            steps, after = self.block(written, _where_it_is(subject, values, scope))
            arms.append(Arm(values, steps, key.span))
            ends.append(after)
        otherwise, after = self.block(reader.otherwise, _where_it_is(subject, reader.left_over, scope))
        is_complete = not reader.left_over and not otherwise
        return On(subject, tuple(arms), otherwise, is_complete), meeting_of(ends if is_complete else [after, *ends])

    def _with_case_wording(self, step: Cases, written: list[Entries], scope: Scope) -> Cases:
        labels_only = scope.copy()
        labels_only.ready = frozenset()
        says = [self._prose.add(node.get("say"), labels_only) for node in written if "when" in node]
        cases = tuple(case._replace(say=say) for case, say in zip(step.cases, says))
        if "when" in written[-1]:
            return step._replace(cases=cases)
        return step._replace(cases=cases, otherwise_say=self._prose.add(written[-1].get("say"), labels_only))

    def _loop(self, node: Entries, scope: Scope) -> tuple[Step, Scope | None]:
        name = scope.variable(node.text("for"))
        items = self._pass.items(node.values["in"], scope, "`for`")
        self._pass.widen(node.values["for"], name, items.type.item or UNKNOWN, scope)
        self._loops += 1
        if self._loops == DEEPEST_LOOPS + 1:
            message = f"more than {DEEPEST_LOOPS} loops stand inside one another"
            self._faults.add(Fault.at("limit", message, node.keys["for"].span))
        head = self._pass.without_lost_guards(node, scope)
        head.guards = frozenset(guard for guard in head.guards if name not in guard.variables)
        inside = head.after_setting(name)
        inside.loop_items |= {name}
        if items.type.item and not items.type.item.optional:
            inside.guards |= {guard_of(Variable(items.type.item, name))}
        condition = self._condition(node, "while", inside) if "while" in node else None
        with self._changes.inside(node, name, items):
            steps, after = self.block(node.items("do"), inside.assuming(condition) if condition else inside)
        self._loops -= 1
        self._pass.lose_guards(node, head, after)
        return self._changes.settled(Loop(name, items, condition, steps), node, scope), head

    def _apply_effects(self, node: Node, excerpt: Excerpt, tree: nodes.Call, scope: Scope) -> tuple[Step, Scope]:
        if self._is_in_effect:
            hint = "put it in a procedure of its own, and call that here"
            raise Fault.at("wrong-use", f"an effect cannot have an `{APPLY_EFFECTS}` of its own", node.span, hint)
        if not tree.arguments or any(argument.label for argument in tree.arguments):
            hint = f"give it rows or lists of rows, with no names, as in `{APPLY_EFFECTS}(hero.talents)`"
            raise Fault.at("wrong-inputs", f"`{APPLY_EFFECTS}` needs the rows whose effects to run", node.span, hint)
        sources = tuple(self._rows(excerpt, argument.value, scope) for argument in tree.arguments)
        tables = list(dict.fromkeys(source.type.leaf.name for source in sources))
        head = self._pass.without_lost_guards(node, scope)
        effects = [self._effect(each, head) for each in self._effects.at(self._pass.learnt.rule, node, tables)]
        step_id = node.scalar("id") if isinstance(node, Entries) else None
        label = self._environment.variables.slot(step_id, scope.terms).name if step_id else None
        return ApplyEffects(sources, tuple(effects), label=label), head

    def _rows(self, excerpt: Excerpt, tree: nodes.Syntax, scope: Scope) -> Expr:
        source = self._environment.only_output(TypeChecker(self._environment, excerpt, self._faults).check(tree, scope))
        kind = source.type
        if kind.leaf == UNKNOWN:
            raise Fault
        if kind.kind != "row" and (kind.kind != "list" or kind.inner.kind != "row" or kind.optional):
            types = TypeRules(self._environment, excerpt, self._faults)
            found = kind if kind.kind == "list" and kind.inner.kind == "row" else kind.required
            raise types.mismatch(found, tree, f"`{APPLY_EFFECTS}`", "a row or a list of rows")
        return source

    def _effect(self, effect: WrittenEffect, head: Scope) -> RowEffect:
        inside = head.copy()
        inside.own_ids, inside.applied_at = self._own_ids(effect, head), effect.step.span
        outer_ids, self._ids, self._is_in_effect = self._ids, {}, True
        steps, after = self.block(effect.steps, inside)
        self._ids, self._is_in_effect = outer_ids, False
        self._pass.lose_guards(effect.step, head, after)
        step_id = effect.step.text("id") if isinstance(effect.step, Entries) else None
        return RowEffect(effect.row, effect.rule, step_id or None, steps, effect.key.span)

    def _own_ids(self, effect: WrittenEffect, scope: Scope) -> dict[str, str]:
        """An effect's own variables are those that it sets, and that have no value at its step."""
        first: dict[str, Scalar] = {}
        for key in (key for step in written_steps(effect.steps) for key in variables_named_by(step)):
            first.setdefault(key.text, key)
        own_ids = {}
        for name, key in first.items():
            # What its writer meant holds, whatever variables a later layer gives the procedure.
            here = (name,) if name in scope.ready else ()
            if self._environment.declarations.bindings.as_written(key, 0, here) and here:
                scope.set_at.setdefault(name, key.span)
            else:
                own_ids[name] = self._own_variable(effect, key, scope)
        return own_ids

    def _own_variable(self, effect: WrittenEffect, key: Scalar, scope: Scope) -> str:
        learnt, variables = self._pass.learnt, self._environment.variables
        variables.check_id(key)
        if (effect.key, key) not in learnt.own_variables:
            name = f"{key.text}_of_{effect.row.id if effect.row.id.isidentifier() else effect.row.position + 1}"
            while name in scope.types or name in scope.set_at or name in self._environment.declarations.kinds:
                name += "_1"
            slot = learnt.own_variables[effect.key, key] = variables.slot(key, {})._replace(id=name, is_local=True)
            scope.set_at[name] = key.span
            is_item = any(step.scalar("for") is key for step in written_steps(effect.steps))
            if slot.type != UNKNOWN and not is_item:
                scope.types[name], learnt.declared[name] = slot.type, slot.type.or_none
        return learnt.own_variables[effect.key, key].id


def _where_it_is(subject: Expr, values: tuple[Value, ...], scope: Scope) -> Scope:
    """Once the subject of an `on` is known to be one of these."""
    if subject.type == BOOL and len(values) == 1:
        return scope.assuming(subject, values == (True,))
    if None in values or subject.effects or places_updated_by(subject):
        return scope
    known = scope.copy()
    known.guards |= {guard_of(subject)}
    return known


def _scope_of_say(step: Step, before: Scope, after: Scope | None) -> Scope:
    """A `say` shows values as they are when its step ends."""
    if isinstance(step, Choose | Select):
        return before  # it is the question, too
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
