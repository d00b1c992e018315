"""The routines of one function's odds: the passes in their order, for the function and for each part of it."""

from __future__ import annotations

from collections.abc import Mapping

from ...model.expressions import (
    Call,
    Expr,
)
from ...model.rules import Function
from ...program.expressions import (
    operation,
)
from ...program.primitives import Primitive
from ...program.routines import Routine
from ...program.statements import (
    Do,
    ReturnOdds,
)
from .. import flat
from ..conventions import Conventions
from ..costs import Estimate
from ..statements import Statements
from .graphs import GraphHoister, Graphs
from .hand_order import with_hands_sorted
from .hands import with_hands_deferred
from .outline import with_rolls_outlined
from .parts import plain_part
from .paths import Paths
from .rounds import RoundHoister
from .sink import with_rolls_sunk
from .split_records import with_records_split
from .split_results import with_outputs_apart
from .stretches import with_stretches_apart
from .tallies import Part, Tallies


def odds_routines(
    conventions: Conventions, paths: Paths, function: Function, starts: Mapping[str, int]
) -> list[Routine]:
    """The function's own routine, and one for each part of it that is worked out by itself.

    `starts` has the number of the routine to use for some functions, where that is not their first.
    """
    ruleset, function_id = conventions.ruleset, function.id

    def gives_outputs(node: Expr) -> bool:
        return isinstance(node, Call) and not ruleset.functions[node.name].is_bare

    if function.in_circle:
        refusal = Do(operation(Primitive.REFUSE_CIRCLE)), ReturnOdds()
        return [Statements(conventions, flat.flattened(function)).routine(refusal, has_locals=False)]
    parts = [Part(flat.flattened(function), f"`{function_id}`")]
    routines: list[Routine] = []
    own, has_hands = conventions.estimates[function_id], False
    if starts:
        own = Estimate(conventions.costs, parts[0].body, own.is_metered)
    if split := with_records_split(paths.ruleset, parts[0].body):
        parts[0] = parts[0]._replace(body=split)
        own = Estimate(conventions.costs, split._replace(function=function), own.is_metered)
    # The list grows as parts are found.
    for number, part in enumerate(parts, starts.get(function_id, 0)):
        if part.closure:
            routines.append(plain_part(conventions, part.body, part.closure, number))
            continue
        writer: type[Tallies]
        if any(value.chooses for value in flat.every_expression(part.body.steps)):
            # A player sees each die as it falls, so no roll is put off.
            apart = with_rolls_outlined(with_stretches_apart(part.body, part.place))
            hoister: RoundHoister = GraphHoister(ruleset, apart, part.place)
            hoisted, writer = with_hands_sorted(paths.ruleset, hoister.hoisted()), Graphs
        else:
            outlined = with_rolls_outlined(with_rolls_sunk(part.body))
            deferred = with_hands_deferred(paths, outlined, part.place)
            has_hands |= deferred is not None
            hoister = RoundHoister(deferred or outlined, part.place)
            hoisted, writer = hoister.hoisted(), Tallies
        body = with_outputs_apart(ruleset, hoisted, gives_outputs)
        # Nothing is known of how long the lists are that a reading gives, so they are paid for as they come.
        estimate = Estimate(conventions.costs, body, True) if has_hands else own
        tallies = writer(conventions, body, estimate.with_draws(body.steps), hoister.certain, part.place, parts, starts)
        routines.append(tallies.whole_routine(number)._replace(is_whole=not routines))
    return routines
