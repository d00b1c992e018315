"""What the three modules of a ruleset agree on: names, costs, and how each function is called."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property
from math import lcm

from ..model.expressions import Call, Compare, Expr, Field, Variable
from ..model.rules import Function, Ruleset, Slot, Table, beside_the_steps
from ..model.steps import assigned_in
from ..model.types import INT, NUMBER
from ..operations.code import LARGEST_SCALE, UNSCALED, imported
from ..wording.voice import Voice
from .costs import Costs
from .naming import Names, column_name
from .values import Spelling
from .writer import RULES_MARK, Writer


class Program:
    def __init__(self, ruleset: Ruleset, only: Collection[str] | None = None) -> None:
        """With `only`, just those rules are written, and without docstrings: enough to run one of them."""
        self.ruleset = ruleset
        self.documented = only is None
        self.rules = [rule for rule in ruleset.rules.values() if only is None or rule.id in only]
        self.functions = [f for f in ruleset.functions.values() if only is None or f.id.partition(".")[0] in only]
        self.names = Names(ruleset)
        self.spelling = Spelling(ruleset, self.names)
        self.costs = Costs(ruleset, self.functions)
        self._called: set[str] = set()
        # The inputs, by function and id, that some other rule may give a value outside their `min` and `max`.
        self.unproven: set[tuple[str, str]] = set()
        for function in self.functions:
            self._note_calls(function)
        self._only_compared: dict[str, set[str]] = {}
        self._cell_scales: dict[tuple[str, str], int] = {}
        # Asked for now, so that they are the same whichever module is written first.
        for function in self.functions:
            self.names.private("", function.id)
            if not function.is_bare:
                self.names.class_of(function.id)

    def _note_calls(self, function: Function) -> None:
        expressions = (*function.expressions(), *beside_the_steps(function))
        calls = [node for expression in expressions for node in expression.walk() if isinstance(node, Call)]
        estimate = self.costs.estimate(function) if calls else None
        for call in calls:
            self._called.add(call.name)
            for name, arg in zip(call.labels, call.args):
                slot = self.ruleset.functions[call.name].input(name)
                low, high = estimate.limits(arg) if estimate else (None, None)
                may_be_under = slot.min is not None and (low is None or low < slot.min)
                if may_be_under or (slot.max is not None and (high is None or high > slot.max)):
                    self.unproven.add((call.name, name))

    @cached_property
    def voices(self) -> list[Voice]:
        return [Voice(self.ruleset, language) for language in self.ruleset.languages]

    @property
    def styles(self) -> str:
        return RULES_MARK + self.names.own("_STYLES")

    def is_metered(self, function: Function) -> bool:
        return function.id in self.costs.metered

    def is_called(self, function: Function) -> bool:
        return function.id in self._called

    def has_core(self, function: Function) -> bool:
        """Whether the rule itself is a second, private function behind the one that checks a caller's inputs."""
        changes_inputs = not assigned_in(function.steps).isdisjoint(slot.id for slot in function.inputs)
        return (
            function.rolls
            or function.is_column
            or self.is_metered(function)
            or self.is_called(function)
            or changes_inputs
        )

    def gives_tuple(self, function: Function) -> bool:
        """Other rules take a procedure's outputs as a plain tuple, which costs a tenth of a dataclass."""
        has_numbers = any(slot.type.leaf.kind == "number" for slot in function.outputs)
        return self.is_called(function) and not function.is_bare and bool(function.outputs) and not has_numbers

    def core(self, function: Function) -> str:
        return RULES_MARK + self.names.private("", function.id)

    def only_compared(self, function: Function) -> set[str]:
        """The number inputs that are only compared with whole numbers, which a float does exactly, as it is."""
        if function.id not in self._only_compared:
            uses = Counter(slot.id for slot in function.inputs if slot.type == NUMBER)
            if uses:
                uses.update(node.name for node in function.nodes() if isinstance(node, Variable) and node.name in uses)
                uses.update(slot.id for slot in function.outputs if slot.id in uses)
                uses.update(assigned_in(function.steps) & uses.keys())
                for node in function.nodes():
                    if (
                        isinstance(node, Compare)
                        and len(varying := [arg for arg in node.args if not self._is_whole(arg)]) == 1
                    ):
                        uses.subtract(arg.name for arg in varying if isinstance(arg, Variable) and arg.name in uses)
            self._only_compared[function.id] = {name for name, count in uses.items() if count == 1}
        return self._only_compared[function.id]

    def _is_whole(self, node: Expr) -> bool:
        if isinstance(node, Field) and node.type == NUMBER and (owner := node.args[0].type).kind == "row":
            column = self.ruleset.part(owner, node.name)
            return column is not None and self.exact_cell(self.ruleset.table(owner.name), column)[1] == 1
        return node.type == INT

    def ranges(self, table: str) -> str:
        return RULES_MARK + self.names.private("ranges_of_", table)

    def rows(self, table: str) -> str:
        return RULES_MARK + self.names.private("rows_of_", table)

    def exact_cell(self, table: Table, column: Slot) -> tuple[str, int]:
        """The attribute that holds a cell as the rules use it, and its scale."""
        if column.type.leaf.kind != "number":
            return column_name(column.id), 1
        key = table.id, column.id
        if key not in self._cell_scales:
            scale = 1 if column.type.item else UNSCALED
            if column.type.kind == "number" and not column.type.optional:
                scale = lcm(*{row.cells[column.id].value.denominator for row in table.rows})
            self._cell_scales[key] = scale if scale <= LARGEST_SCALE else UNSCALED
        return self.names.own(f"_exact_{column_name(column.id).rstrip('_')}", f"cell:{column.id}"), self._cell_scales[
            key
        ]


class Module:
    """One module being written. Values that its functions would otherwise rebuild at each call go at its top."""

    def __init__(self, program: Program, prefix: str = "") -> None:
        self.program = program
        self.shared = Writer()
        self._prefix = prefix
        self._hoisted: dict[str, str] = {}

    def hoist(self, kind: str, code: str, annotation: str = "") -> str:
        if code not in self._hoisted:
            name = self._hoisted[code] = self.program.names.own(f"_{self._prefix}{kind}_{len(self._hoisted) + 1}")
            self.shared.line(f"{name}{f': {annotation}' if annotation else ''} = {code}")
        return self._hoisted[code]

    def alias(self, code: str) -> str:
        """A global for a row or a cell, which Python finds several times quicker than an enum's attribute."""
        if code not in self._hoisted:
            name = self.program.names.own(
                f"_{code.lstrip(RULES_MARK + '_').replace('._', '.').replace('.', '_')}", f"alias:{code}"
            )
            self._hoisted[code] = name
            self.shared.line(f"{name}: {imported('Final')} = {code}")
        return self._hoisted[code]

    def with_shared(self, before: Sequence[str], after: Sequence[str]) -> Writer:
        whole = Writer()
        whole.lines = [*before, *([""] * 2 + self.shared.lines if self.shared.lines else []), *after]
        return whole
