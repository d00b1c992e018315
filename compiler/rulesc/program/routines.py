"""Whole lowered programs: plain calls, odds and explanations."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ..model.rules import Function, Rule, Ruleset
from ..model.types import Type
from ..model.values import Wording
from ..runtime.binding import Binding
from ..runtime.showing import Style
from .expressions import Label, Local, RoutineId, Tally
from .statements import Block


class Signature(NamedTuple):
    """What every caller of a function must agree on."""

    function: Function
    # Whether it counts its work as it goes, and so takes a budget.
    is_metered: bool
    is_called: bool
    changes_inputs: bool
    # Whether its plain routine gives `Outputs` and not a record, which would cost ten times as much.
    gives_outputs: bool
    # The inputs that another rule may give a value outside their `min` and `max`, so that its routines must check.
    unproven: frozenset[str]
    # The `number` inputs that are only compared with whole numbers, which a float does exactly, as it is.
    only_compared: frozenset[str]


class Routine(NamedTuple):
    """`locals` are the variables that the body sets, other than the parameters."""

    id: RoutineId
    parameters: tuple[Local, ...]
    locals: tuple[Local, ...]
    result: Type
    body: Block
    tallies: tuple[Tally, ...] = ()


class Program(NamedTuple):
    """The plain calls. `rules` may be only some of the ruleset's: enough to run one of them."""

    ruleset: Ruleset
    rules: tuple[Rule, ...]
    # Each function after all those that it calls, unless they call it too.
    signatures: Mapping[str, Signature]
    routines: Mapping[str, Routine]
    # The scale at which the rules read each `number` column, by its table's id and its own.
    cell_scales: Mapping[tuple[str, str], int]
    # The tables that are used as lists of their rows.
    listed_tables: frozenset[str]
    styles: tuple[Style, ...]

    @property
    def functions(self) -> list[Function]:
        return [signature.function for signature in self.signatures.values()]


class Form(NamedTuple):
    """How an operation reads in an explanation. `runtime/phrases.py` describes the fields."""

    name: str
    wording: Wording
    binding: Binding
    opposite: Form | None = None


class Explanations(NamedTuple):
    routines: Mapping[str, Routine]
    # By the function's id, the label of each of its variables, with the inputs first.
    labels: Mapping[str, Mapping[str, Label]]
    # By the id of a table, record or procedure, the label of each of its columns, fields or outputs.
    part_labels: Mapping[str, Mapping[str, Label]]
    forms: Mapping[str, Form]
    # The few phrases that the runtime puts lines together with, by the fields of its `Layout`.
    layout: Mapping[str, Wording]
    dice_words: Mapping[str, Wording]
