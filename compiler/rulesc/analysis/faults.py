"""Keeps count of what is found wrong, so that analysis can go on after a fault without trusting what it touched."""

from __future__ import annotations

from ..diagnostics import Fault, Report


class FaultTracker:
    """To learn whether some work was faultless, compare `count` before and after it."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self._caught = 0

    @property
    def count(self) -> int:
        """Unlike the report's own count, it also grows when something is left out for a fault elsewhere."""
        return self.report.errors + self._caught

    def add(self, fault: Fault) -> None:
        self.report.add(fault.diagnostic)
        self._caught += 1

    def extend(self, other: FaultTracker) -> None:
        self.report.extend(other.report)
        self._caught += other._caught
