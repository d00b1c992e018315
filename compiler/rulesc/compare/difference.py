"""The record of a comparison."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from ..model.expressions import Expr
from ..model.results import Outcome, Tabulated
from ..model.rules import Example, Ruleset


class Detail(NamedTuple):
    """One way in which a rule differs.

    `part` is "kind", "value", "steps", "row", "cell", "order", "key", "input", "output", "column", "field" or
    "wording"; `action` is "added", "removed" or "changed". `id` is that of the row, slot or wording.
    """

    part: str
    action: str = "changed"
    id: str = ""
    column: str = ""


class RuleChange(NamedTuple):
    """`reaches` names the rules whose results depend on this one."""

    rule: str
    kind: str
    details: tuple[Detail, ...] = ()
    reaches: tuple[str, ...] = ()


class MovedExample(NamedTuple):
    """One of the old ruleset's examples, and what each ruleset makes of it."""

    rule: str
    example: Example
    old: Outcome
    new: Outcome


class MovedOdds(NamedTuple):
    """The chance of `measure` if it is a condition, else its mean. `example` is the old rule's."""

    rule: str
    example: Example | None
    measure: Expr
    old: Fraction
    new: Fraction


class MovedGrid(NamedTuple):
    rule: str
    old: Tabulated
    new: Tabulated


class Difference(NamedTuple):
    old: Ruleset
    new: Ruleset
    changes: tuple[RuleChange, ...]
    examples: tuple[MovedExample, ...] = ()
    odds: tuple[MovedOdds, ...] = ()
    grids: tuple[MovedGrid, ...] = ()

    @property
    def affected(self) -> list[str]:
        """The rules in both rulesets whose results may have moved."""
        found = {name for change in self.changes for name in (change.rule, *change.reaches)}
        return [name for name in self.new.rules if name in found and name in self.old.rules]
