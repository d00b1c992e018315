"""What the three modules of a ruleset agree on: names, costs, and how each function is called."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cached_property
from math import lcm

from ..model.expressions import Call
from ..model.rules import Function, Ruleset, Slot, Table
from ..model.steps import assigned_in
from ..operations.code import LARGEST_SCALE, UNSCALED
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
        self._called = {node.name for function in self.functions for node in function.nodes() if isinstance(node, Call)}
        self._cell_scales: dict[tuple[str, str], int] = {}
        # Asked for now, so that they are the same whichever module is written first.
        for function in self.functions:
            self.names.private("", function.id)
            if not function.is_bare:
                self.names.class_of(function.id)

    @cached_property
    def voices(self) -> list[Voice]:
        return [Voice(self.ruleset, language) for language in self.ruleset.languages]

    @property
    def styles(self) -> str:
        return RULES_MARK + self.names.own("_STYLES")

    def is_metered(self, function: Function) -> bool:
        return function.id in self.costs.metered

    def has_core(self, function: Function) -> bool:
        """Whether the rule itself is a second, private function behind the one that checks a caller's inputs."""
        if function.rolls or function.is_column or self.is_metered(function):
            return True
        if not assigned_in(function.steps).isdisjoint(slot.id for slot in function.inputs):
            return True
        if function.id not in self._called:
            return False
        is_hidden = bool(function.constant) or self.names.rules[function.id] in self.names.variables
        return is_hidden or function.type.leaf.kind == "number" or any(slot.type.item for slot in function.inputs)

    def callable(self, function: Function) -> str:
        """The name by which other rules call a function."""
        return RULES_MARK + (
            self.names.private("", function.id) if self.has_core(function) else self.names.rules[function.id]
        )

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

    def with_shared(self, before: Sequence[str], after: Sequence[str]) -> Writer:
        whole = Writer()
        whole.lines = [*before, *([""] * 2 + self.shared.lines if self.shared.lines else []), *after]
        return whole
