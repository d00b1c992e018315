"""Resolves each definition once, on demand, and detects cycles among them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar

from ..diagnostics import Fault, Note, Report, Span
from ..model.values import RowValue

T = TypeVar("T")
_DEEPEST = 12
_MOST_NAMED = 8
_FAILED = object()


class DefinitionKey(NamedTuple):
    """Names a definition: a rule, or a part of a table."""

    kind: Literal["function", "fields", "ranges", "cell", "limits"]
    rule: str
    row: RowValue | None = None
    column: str | None = None

    def __str__(self) -> str:
        """As an editor would refer to it."""
        return ".".join(str(part) for part in (self.rule, self.row, self.column) if part)


class _TooDeep(Exception):
    """Unwinds the stack, so that a long chain of definitions is resolved from its far end."""


class Resolver:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._done: dict[DefinitionKey, Any] = {}
        # The definitions that are being resolved, each of which needs the next.
        self._chain: dict[DefinitionKey, tuple[Span, Callable[[], Any]]] = {}
        self._depth = 0

    @property
    def at_work(self) -> DefinitionKey | None:
        """The definition whose own text is being read."""
        return next(reversed(self._chain), None)

    def resolve(self, key: DefinitionKey, span: Span, compute: Callable[[], T]) -> T:
        """A fault that `compute` raises is reported once. This call, and later ones, then raise a silent one."""
        if key not in self._done:
            if key in self._chain:
                self._report_cycle(key)
                raise Fault
            self._chain[key] = span, compute
            if self._depth >= _DEEPEST:
                raise _TooDeep
            if self._depth:
                self._compute_last()
            else:
                self._finish_chain()
        result: T = self._done[key]
        if result is _FAILED:
            raise Fault
        return result

    def _finish_chain(self) -> None:
        while self._chain:
            try:
                self._compute_last()
            except _TooDeep:
                continue  # the last in the chain is now resolved first, and those that need it start again

    def _compute_last(self) -> None:
        key = next(reversed(self._chain))
        self._depth += 1
        try:
            self._done[key] = self._chain[key][1]()
        except Fault as fault:
            self._report.add(fault.diagnostic)
            self._done[key] = _FAILED
        finally:
            self._depth -= 1
        del self._chain[key]

    def _report_cycle(self, key: DefinitionKey) -> None:
        chain = list(self._chain)
        cycle = chain[chain.index(key) :]
        message = f"`{key}` is defined by itself"
        hint = "in house rules, write `previous`; to repeat steps, use `for`; an effect cannot call its own rule"
        if len(cycle) > 1:
            shown = [f"`{member}`" for member in cycle[:_MOST_NAMED]]
            if len(cycle) > _MOST_NAMED:
                shown.append("...")
            message += ": " + " needs ".join([*shown, shown[0]])
            hint = "one of them must be worked out without the others"
        notes = [Note(f"`{member}` is defined here", self._chain[member][0]) for member in cycle[1:3]]
        self._report.error("cycle", message, self._chain[key][0], hint, *notes)
