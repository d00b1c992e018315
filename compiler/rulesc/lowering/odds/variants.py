"""For a page: the odds of each output by itself, for a rule whose whole result may have too many."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from math import prod

from ...model.expressions import Build, Call, Expr, Field, Variable, structure_of, variables_in
from ...model.rules import OUTCOME, Function, Ruleset
from ...model.steps import Assign, Loop, all_steps, expressions_in, variable_set_by
from ...program.expressions import RoutineId
from ...program.routines import Routine, Variants
from ..conventions import Conventions
from .narrow import narrowed_functions
from .paths import MANY, Paths
from .routines import odds_routines

# The odds of a rule with no more results than these are not too large for that reason.
_FEW_RESULTS = 200_000
# About how many values a number comes to have, however many dice go into it.
_MOST_NUMBERS = 1_000


def variants(conventions: Conventions, ruleset: Ruleset, odds: Mapping[str, Sequence[Routine]]) -> Variants:
    """The narrow copy of a function is one more part of it. Questions that narrow it alike share that."""
    paths, found = Paths(ruleset), Variants([], {})
    counts = {name: len(routines) for name, routines in odds.items()}
    numbers: dict[Hashable, int] = {}
    wide: set[str] = set()
    for asked in map(ruleset.functions.__getitem__, odds):
        leaves = _questions_of(ruleset, asked)
        if any(isinstance(node, Call) and node.name in wide for node in asked.nodes()) or _is_wide(paths, asked):
            wide.add(asked.id)
        if not leaves or asked.id not in wide:
            continue
        found.questions[asked.id] = []
        for path, leaf in leaves:
            functions = narrowed_functions(ruleset, asked.id, [leaf])
            narrow, starts = Paths(ruleset._replace(functions={**ruleset.functions, **functions})), dict[str, int]()
            for function in (each for each in reversed(functions.values()) if each.has_odds and not each.in_circle):
                callees = tuple(starts.get(node.name) for node in function.nodes() if isinstance(node, Call))
                shape = _shape_of(function)
                if not any(callees) and shape == _shape_of(ruleset.functions[function.id]):
                    continue
                if (function.id, shape, callees) not in numbers:
                    numbers[function.id, shape, callees] = counts[function.id]
                    routines = odds_routines(conventions, narrow, function, starts | {function.id: counts[function.id]})
                    counts[function.id] += len(routines)
                    found.routines.extend(routines)
                starts[function.id] = numbers[function.id, shape, callees]
            found.questions[asked.id].append((path, RoutineId(asked.id, starts.get(asked.id, 0))))
    return found


def _is_wide(paths: Paths, function: Function) -> bool:
    """Whether the outputs have so many dice to themselves that they are far more together than each is alone.

    This is a guess. A copy for each output of every rule would take longer to write than all the rest of a page.
    """
    if paths.of_function(function) <= _FEW_RESULTS:
        return False
    if function.value:
        return any(isinstance(node, Build) and node.effects for node in function.nodes())
    steps = list(all_steps(function.steps))
    in_loops = {id(inner) for step in steps if isinstance(step, Loop) for inner in all_steps(step.steps)}
    # The steps whose rolls go into each variable, and how many results each of those has.
    sources: dict[str, dict[int, int]] = defaultdict(dict)
    for step in (step for step in steps if isinstance(step, Assign)):
        for name in variables_in(step.value):
            sources[step.name] |= sources[name]
        if step.value.effects:
            sources[step.name][id(step)] = MANY if id(step) in in_loops else paths.of(step.value)
    users = Counter(source for slot in function.outputs for source in sources[slot.id])
    results = 1
    for slot in function.outputs:
        is_open = slot.type.kind in ("list", "text")
        own = prod(count for source, count in sources[slot.id].items() if is_open or users[source] == 1)
        if slot.type.kind not in ("bool", "row"):
            results *= min(own, _MOST_NUMBERS) if slot.type.is_numeric else own
    return results > _FEW_RESULTS


def _questions_of(ruleset: Ruleset, function: Function) -> list[tuple[tuple[str, ...], Expr]]:
    """A character that it changes is asked about only if it gives nothing else.

    A copy for each field of the sheet, in each rule, would take several times as long as the rest of a build.
    """
    if function.header.hidden or function.is_column:
        return []
    leaves = list(_leaves(ruleset, Variable(function.type, OUTCOME), ()))
    sheets = {slot.id for slot in function.outputs if slot.id in function.updates and ruleset.is_character(slot.type)}
    others = [(path, leaf) for path, leaf in leaves if not sheets.intersection(path[:1])]
    return (others or leaves) if len(leaves) > 1 else []


def _leaves(ruleset: Ruleset, value: Expr, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Expr]]:
    if value.type.kind != "record" or value.type.optional:
        yield path, value
        return
    for slot in ruleset.parts_of(value.type):
        if not slot.hidden:
            yield from _leaves(ruleset, Field(slot.type, slot.id, value), (*path, slot.id))


def _shape_of(function: Function) -> Hashable:
    """Equal for two copies of one function that have kept the same."""
    steps = all_steps(function.steps)
    own = [
        (step.about.span, variable_set_by(step), *map(structure_of, expressions_in(step)))
        for step in steps
        if expressions_in(step)
    ]
    return structure_of(function.value) if function.value else tuple(own)
