"""Works each definition out once, when it is first needed, and finds those that need themselves."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from ..diagnostics import Fault, Note, Report, Span

T = TypeVar("T")
_DEEPEST = 12
_MOST_NAMED = 8
_FAILED = object()


class _TooDeep(Exception):
    """Unwinds the stack, so that a long chain of definitions is worked out from its far end."""


class Resolver:
    def __init__(self, report: Report) -> None:
        self.report = report
        self._done: dict[str, Any] = {}
        self._chain: dict[str, tuple[Span, Callable[[], Any]]] = {}
        self._depth = 0

    def resolve(self, name: str, span: Span, compute: Callable[[], T]) -> T:
        """A fault that `compute` raises is reported once. This call, and later ones, then raise a silent one."""
        if name not in self._done:
            if name in self._chain:
                self._report_cycle(name)
                raise Fault
            self._chain[name] = span, compute
            if self._depth >= _DEEPEST:
                raise _TooDeep
            if self._depth:
                self._compute_last()
            else:
                self._finish_chain()
        result: T = self._done[name]
        if result is _FAILED:
            raise Fault
        return result

    def _finish_chain(self) -> None:
        while self._chain:
            try:
                self._compute_last()
            except _TooDeep:
                continue

    def _compute_last(self) -> None:
        name = next(reversed(self._chain))
        self._depth += 1
        try:
            self._done[name] = self._chain[name][1]()
        except Fault as fault:
            self.report.add(fault.diagnostic)
            self._done[name] = _FAILED
        finally:
            self._depth -= 1
        del self._chain[name]

    def _report_cycle(self, name: str) -> None:
        names = list(self._chain)
        circle = names[names.index(name) :]
        shown = [f"`{member}`" for member in circle[:_MOST_NAMED]] + ["..."] * (len(circle) > _MOST_NAMED)
        message = f"{shown[0]} is defined by itself" + (f": {' needs '.join([*shown, shown[0]])}" if circle[1:] else "")
        notes = [Note(f"`{member}` is defined here", self._chain[member][0]) for member in circle[1:3]]
        hint = (
            "one of them must be worked out without the others"
            if circle[1:]
            else "in house rules, write `previous`; to repeat steps, use `for`"
        )
        self.report.error("cycle", message, self._chain[name][0], hint, *notes)
