"""The call graph, and what a function inherits from its callees."""

from __future__ import annotations

from ..model.expressions import Call, Expr
from ..model.rules import Function


class CallGraph:
    """A function is added after all those that it calls, unless they call it too."""

    def __init__(self) -> None:
        # The functions that have a fault, or that call one that has.
        self.faulty: set[str] = set()
        # The procedures, and the formulas that call one, directly or not.
        self._procedural: set[str] = set()
        self._depths: dict[str, int] = {}

    def add(self, function: Function) -> None:
        callees = {node.name for node in function.nodes() if isinstance(node, Call)}
        self._depths[function.id] = max((self._depths.get(callee, 0) + 1 for callee in callees), default=0)
        if function.value is None or callees & self._procedural:
            self._procedural.add(function.id)
        if callees & self.faulty:
            self.faulty.add(function.id)

    def depth(self, function: Function) -> int:
        """The length of the longest chain of calls that it starts."""
        return self._depths[function.id]

    def needs_procedure(self, expression: Expr) -> bool:
        return _calls_any(expression, self._procedural)

    def calls_faulty(self, expression: Expr) -> bool:
        return _calls_any(expression, self.faulty)


def _calls_any(expression: Expr, functions: set[str]) -> bool:
    return bool(functions) and any(isinstance(node, Call) and node.name in functions for node in expression.walk())
