"""The record of a comparison."""

from __future__ import annotations

from fractions import Fraction
from typing import Any, NamedTuple

from ..model.expressions import Expr
from ..model.results import Outcome, Tabulated
from ..model.rules import Change, Example, Ruleset


class Detail(NamedTuple):
    """One way in which a rule or a ruleset differs. `action` is "added", "removed" or "changed".

    | `part` | `id` names | `old` and `new` hold |
    |---|---|---|
    | kind | | the rule |
    | value, steps | | the formula's expression, the procedure's steps |
    | input, output, column, field, variable, key, term | the slot | the slot |
    | across, cells, heading | the slot, the heading | a two-way table's second key, its `cell`, a column |
    | result | its range | one of the random results |
    | row, cell | the row | the row, the cell's datum or expression |
    | instruction, step | the step, if it has an id | its words |
    | require, example, grid | | the condition, the example, the grid |
    | order | the part that is reordered | the things in their order |
    | rule, manifest, removal | the removed rule | always the value of a `key` |
    | chapter, phrase | the chapter, the phrase | the chapter, the phrase's text |

    With a `key`, only that field of the part differs, and `old` and `new` are its values. `column` is that of a cell,
    or of a formula column's input. What is not `is_logic` cannot change a result.
    """

    part: str
    action: str = "changed"
    id: str = ""
    column: str = ""
    key: str = ""
    old: Any = None
    new: Any = None
    is_logic: bool = True


class RuleChange(NamedTuple):
    """`reaches` names the rules whose results depend on this one.

    In a handout, `through` names the rules with a hidden change that this one's page may show.
    """

    rule: str
    kind: str
    details: tuple[Detail, ...] = ()
    reaches: tuple[str, ...] = ()
    through: tuple[str, ...] = ()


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
    """`settings` is what differs outside the rules: in the manifest, the terms and the chapters."""

    old: Ruleset
    new: Ruleset
    changes: tuple[RuleChange, ...]
    settings: tuple[Detail, ...] = ()
    examples: tuple[MovedExample, ...] = ()
    odds: tuple[MovedOdds, ...] = ()
    grids: tuple[MovedGrid, ...] = ()

    @property
    def affected(self) -> list[str]:
        """The rules in both rulesets whose results may have moved."""
        if any(detail.part == "manifest" and detail.is_logic for detail in self.settings):
            return [name for name in self.new.rules if name in self.old.rules]
        found = {name for change in self.changes for name in (change.rule, *change.reaches)}
        return [name for name in self.new.rules if name in found and name in self.old.rules]


def is_layer_on(new: Ruleset, old: Ruleset) -> bool:
    return any(layer.id == old.id for layer in new.layers()[:-1])


def reasons(difference: Difference, rule: str) -> list[Change]:
    """What was done to a rule by each layer that the new ruleset has and the old lacks."""
    old, new = difference.old, difference.new
    known = {layer.id for layer in old.layers()} if is_layer_on(new, old) else set()
    earlier = [
        change for change in new.house_rules.get(rule, ()) if change.layer not in known and change.layer != new.id
    ]
    own = [new.changes[rule]] if rule in new.changes else []
    return earlier + own if known else own
