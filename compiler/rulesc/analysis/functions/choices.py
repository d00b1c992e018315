"""The steps that choose: `may`, and `choose` among options or from a list."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TypeAlias

from ...diagnostics import Fault
from ...model.expressions import Apply, Expr, Variable
from ...model.places import Place
from ...model.steps import Choose, May, Option, Select, Step, assigned_in, takes_just_one
from ...model.types import BOOL, INT, NOTHING, UNKNOWN, Type
from ...source.yaml.tree import Entries, Node
from ..expressions.scope import Scope, meeting_of
from ..wordings import Wordings
from .changes import ChangeChecker
from .passes import Pass

# As a table's range is written.
_WITH_DASH = re.compile(r"([0-9]{0,9}) ?- ?([0-9]{1,9})")
BlockChecker: TypeAlias = Callable[[list[Node], Scope], tuple[tuple[Step, ...], Scope | None]]


class ChoiceChecker:
    def __init__(self, current: Pass, changes: ChangeChecker, wordings: Wordings, block: BlockChecker) -> None:
        self._pass = current
        self._changes = changes
        self._wordings = wordings
        self._block = block

    def step(self, node: Entries, scope: Scope) -> tuple[Step, Scope | None]:
        """With the scope after it, which is None if every answer stops."""
        step, after = (self._may if "may" in node else self._select if "from" in node else self._options)(node, scope)
        return step._replace(who=self._wordings.literal(node.get("who"))), after

    def _may(self, node: Entries, scope: Scope) -> tuple[May, Scope | None]:
        condition, offered = self._offered(node, scope)
        text = self._pass.prose.add(node.values["may"], offered)
        assert text is not None
        habit = self._habit(node, offered, BOOL)
        steps, after = self._block(node.items("then"), offered)
        otherwise, after_otherwise = self._block(node.items("otherwise"), scope)
        return May(text, condition, steps, otherwise, habit), meeting_of([after, after_otherwise])

    def _options(self, node: Entries, scope: Scope) -> tuple[Choose, Scope | None]:
        count, options, ends = self._count(node, scope), [], []
        # With a `count`, any of the earlier options may have been done by the time that one is.
        start, changed = scope, set[str]()
        for key, written in node.entries("choose").pairs():
            assert isinstance(written, Entries)
            if not key.text.isidentifier():
                hint = "use letters, digits and `_`, and put the wording under `name`"
                self._pass.faults.report.error("bad-id", f"`{key.text}` cannot be an option's key", key.span, hint)
            condition, offered = self._offered(written, scope)
            habit = self._habit(written, offered, BOOL)
            inside = start.copy()
            inside.guards |= {guard for guard in offered.guards if changed.isdisjoint(guard.variables)}
            steps, after = self._block(written.items("then"), inside)
            options.append(Option(key.text, self._wordings.name(written, key.text), condition, steps, habit, key.span))
            ends.append(after)
            if count and after:
                start = start.meeting(after)
                changed |= self._changes.sharing_with(assigned_in(steps))
        step = Choose(tuple(options), count)
        return step, meeting_of(ends if takes_just_one(step) else [start, *ends])

    def _select(self, node: Entries, scope: Scope) -> tuple[Select, Scope]:
        name = scope.variable(node.text("choose"))
        if name not in scope.set_at:
            hint = f"choose into a variable of its own, and then write `{name}: that_variable`"
            raise Fault.at(
                "bad-id", "`choose` sets a whole variable, and not a part of one", node.values["choose"].span, hint
            )
        items, count = self._pass.items(node.values["from"], scope, "`from`"), self._count(node, scope)
        kind = items.type if count else items.type.item or UNKNOWN
        if kind.leaf == NOTHING:
            self._pass.faults.report.error(
                "wrong-use", "this list is empty, so there is no choice", node.values["from"].span
            )
            kind = UNKNOWN
        habit = self._habit(node, scope, kind)
        self._pass.widen(node.values["from"], name, kind, scope)
        place = Place(name, (), Variable(scope.types.get(name, UNKNOWN), name))
        return Select(name, items, count, habit), self._changes.after(place, kind, scope)

    def _offered(self, node: Entries, scope: Scope) -> tuple[Expr | None, Scope]:
        if "when" not in node:
            return None, scope
        condition = self._pass.expression(node.values["when"], scope, BOOL, "`when`")
        return condition, scope.assuming(condition)

    def _habit(self, node: Entries, scope: Scope, wanted: Type) -> Expr | None:
        if "usually" not in node:
            return None
        habit = self._pass.expression(node.values["usually"], scope, wanted, "`usually`")
        if habit.effects:
            # It is worked out only when nobody answers, so its dice would shift all those after it.
            hint = "do that in a step before the choice, and name its variable here"
            self._pass.faults.report.error(
                "wrong-use", "a habit cannot roll or choose", node.values["usually"].span, hint
            )
        return habit

    def _count(self, node: Entries, scope: Scope) -> Expr | None:
        if "count" not in node:
            return None
        count = self._pass.expression(node.values["count"], scope, None, None)
        is_range = isinstance(count, Apply) and count.name == "range"
        if not is_range and count.type not in (INT, UNKNOWN):
            message = f"`count` needs a whole number or a range, and this is {count.type.described()}"
            self._pass.faults.report.error("type-mismatch", message, node.values["count"].span, "write `2`, or `0..3`")
        if (run := _WITH_DASH.fullmatch(node.text("count"))) and int(run[1] or 0) < int(run[2]):
            hint = f"a range has two dots, as in `{run[1] or 0}..{run[2]}`"
            self._pass.faults.report.error(
                "wrong-value", "this `count` is less than 0", node.values["count"].span, hint
            )
        return count
