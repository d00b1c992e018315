"""Whole lowered programs: plain calls, odds and explanations."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..model.expressions import Expr
from ..model.label import Label
from ..model.rules import Function, Rule, Ruleset
from ..model.types import Type
from ..model.values import Wording
from ..runtime.format.scalars import Style
from .expressions import Local, RoutineId, Tally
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
    """`locals` are the variables that the body sets, other than the parameters.

    One that `is_whole` has the inputs and the result of its function. A part of a function's odds that `is_plain` rolls
    nothing, and gives values and not their odds. One that `is_graph` is for best play, and notes where states lead.
    """

    id: RoutineId
    parameters: tuple[Local, ...]
    locals: tuple[Local, ...]
    result: Type
    body: Block
    tallies: tuple[Tally, ...] = ()
    is_whole: bool = True
    is_plain: bool = False
    is_graph: bool = False


class Variants(NamedTuple):
    """Narrow copies of some odds. `questions` has, for each rule, the path to each output or field and its routine."""

    routines: list[Routine]
    questions: dict[str, list[tuple[tuple[str, ...], RoutineId]]]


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


class Traced(NamedTuple):
    """A routine that logs its values, with its plan: the steps, which are plain data, and what they refer to."""

    # The words to name it by.
    name: tuple[str, ...]
    function: Function
    routine: Routine
    steps: Sequence[object]
    labels: Mapping[str, Label]
    phrases: Mapping[str, Wording]
    # By a step's number, the rule's expressions that are worked out by the time it is logged. No target writes these.
    worked_out: Mapping[int, Sequence[Expr]]


class Explanations(NamedTuple):
    """A constant has no working, nor has what is read off a sheet.

    `tables` has the functions of each table by their use: "lookup" or "roll".
    """

    functions: Mapping[str, Traced]
    tables: Mapping[str, Mapping[str, Traced]]
    # The phrases that the renderer itself asks for.
    layout: Mapping[str, Wording]

    @property
    def phrases(self) -> dict[str, Wording]:
        routines = [*self.functions.values(), *(use for uses in self.tables.values() for use in uses.values())]
        return dict(
            sorted({**self.layout, **{key: text for each in routines for key, text in each.phrases.items()}}.items())
        )
