"""The statements of a lowered program."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from ..model.rules import Function, Slot
from ..model.steps import ChoiceStep
from ..model.values import Wording
from .expressions import Expression, Local, Question, Tally

# Variables to be set from a state or from outputs. None stands for one that is not needed.
Pattern: TypeAlias = tuple[Local | None, ...]


class Bind(NamedTuple):
    variable: Local
    value: Expression


class Unpack(NamedTuple):
    """Sets a variable from each of some `Outputs`."""

    variables: Pattern
    outputs: Expression


class Do(NamedTuple):
    action: Expression


class Arm(NamedTuple):
    condition: Expression
    body: Block


class If(NamedTuple):
    arms: tuple[Arm, ...]
    otherwise: Block = ()


class For(NamedTuple):
    variable: Local | None
    items: Expression
    body: Block


class Break(NamedTuple):
    pass


class Return(NamedTuple):
    value: Expression


class Refuse(NamedTuple):
    message: Expression


class Send(NamedTuple):
    """Adds the weight of the state at hand to `state` in a tally."""

    tally: Tally
    state: Expression


class NextState(NamedTuple):
    """Has done with the state at hand."""


class ReturnOdds(NamedTuple):
    """Gives what has reached the tally of results."""


class Sweep(NamedTuple):
    """What going through states costs: `cost` units each. `place` names the step for a refusal.

    `into` holds the tallies that the body sends to, which must know what their new weights are out of.
    """

    place: str
    cost: int
    into: tuple[Tally, ...]


class EachState(NamedTuple):
    """Empties a tally, and runs `body` for each of its states."""

    tally: Tally
    variables: Pattern
    sweep: Sweep
    body: Block


class Held(NamedTuple):
    """A variable that a player could go by. `meaning` is its own variable in the rules, and then any fields."""

    variable: Local
    meaning: tuple[Slot, ...]
    is_live: bool
    is_round: bool


class Site(NamedTuple):
    """For best play: a choice, or else a call that can come to one, which goes by `name`.

    `held` has the variables of a state there, and then those that all the states share. The `habit` reads them.
    """

    held: tuple[Held, ...]
    owner: Function
    name: Wording | None = None
    step: ChoiceStep | None = None
    question: Question | None = None
    habit: Expression | None = None


class EachOutcome(NamedTuple):
    """Runs `body` for each state of a tally, and each thing that `source` can give in that state.

    Before a routine's first roll there is one state and no tally. The body changes the variables in `restored`, so
    they must start afresh for each outcome. `reads_state` has the places of the tally's variables that `source` needs.
    """

    tally: Tally | None
    variables: Pattern
    restored: tuple[Local, ...]
    source: Expression
    reads_state: tuple[int, ...]
    targets: tuple[Local, ...]
    sweep: Sweep
    body: Block
    site: Site | None = None


Statement: TypeAlias = (
    Bind | Unpack | Do | If | For | Break | Return | Refuse | Send | NextState | ReturnOdds | EachState | EachOutcome
)
Block: TypeAlias = tuple[Statement, ...]


def when(condition: Expression, *body: Statement) -> If:
    return If((Arm(condition, body),))
