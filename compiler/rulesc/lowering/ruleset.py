"""Lowers a whole ruleset. Each part is lowered only when it is asked for."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import TypeVar

from ..model.expressions import Expr, Rows
from ..model.rules import OUTCOME, Function, Ruleset, Slot
from ..model.steps import RESULT
from ..model.uses import beside_the_steps
from ..program.descriptions import Descriptions
from ..program.routines import Explanations, Program, Routine, Variants
from . import flat
from .conventions import Conventions
from .costs import Estimate
from .descriptions import descriptions
from .explain import explanations
from .odds.habits import by_habits
from .odds.paths import Paths
from .odds.routines import odds_routines
from .odds.variants import variants
from .shorthand import with_all_expanded
from .statements import Statements, plain_routine

T = TypeVar("T")


class Lowered:
    def __init__(self, ruleset: Ruleset, only: Collection[str] | None = None) -> None:
        """With `only`, just those rules are lowered. They must include all that they refer to."""
        ruleset = with_all_expanded(ruleset, only)
        self._rules = tuple(rule for rule in ruleset.rules.values() if only is None or rule.id in only)
        self._ruleset = ruleset

    @cached_property
    def _conventions(self) -> Conventions:
        return Conventions(self._ruleset, self._rules)

    @cached_property
    def program(self) -> Program:
        conventions = self._conventions
        functions = [signature.function for signature in conventions.signatures.values()]
        expressions = [
            found for function in functions for found in (*function.expressions(), *beside_the_steps(function))
        ]
        return Program(
            conventions.ruleset,
            self._rules,
            conventions.signatures,
            {function.id: plain_routine(conventions, function.id) for function in functions},
            conventions.cell_scales,
            frozenset(node.name for expression in expressions for node in expression.walk() if isinstance(node, Rows)),
            tuple(voice.style for voice in conventions.voices),
        )

    @cached_property
    def odds(self) -> Mapping[str, list[Routine]]:
        """The routines of each function that rolls."""
        conventions, paths = self._conventions, Paths(by_habits(self._ruleset))
        functions = (paths.ruleset.functions[name] for name in conventions.signatures)
        return {each.id: odds_routines(conventions, paths, each, {}) for each in functions if each.has_odds}

    @cached_property
    def best_play(self) -> list[Routine]:
        """For each function in which the player has a choice, more routines, numbered after those of its odds."""
        conventions, paths = self._conventions, Paths(by_habits(self._ruleset, but_the_players=True))
        functions = [each for name in conventions.signatures if (each := paths.ruleset.functions[name]).chooses]
        starts = {function.id: len(self.odds[function.id]) for function in functions}
        return [routine for function in functions for routine in odds_routines(conventions, paths, function, starts)]

    def variants_for(self, part: Lowered) -> Variants:
        """`part` is what `cut_down_to` gave."""
        return variants(self._conventions, by_habits(part._ruleset), part.odds)

    @cached_property
    def explanations(self) -> Explanations:
        return explanations(self._conventions, self._rules)

    @cached_property
    def descriptions(self) -> Descriptions:
        return descriptions(self._conventions.voices, self._rules)

    def cut_down_to(self, part: Ruleset) -> Lowered:
        """`part` is this ruleset less some rules and columns that the rest do not need. Nothing is lowered again."""
        program, told = self.program, self.explanations

        def kept(by_function: Mapping[str, T]) -> dict[str, T]:
            return {name: value for name, value in by_function.items() if name in part.functions}

        cut = Lowered(part)
        cut.program = program._replace(
            ruleset=part, rules=cut._rules, signatures=kept(program.signatures), routines=kept(program.routines)
        )
        cut.odds = kept(self.odds)
        cut.descriptions = descriptions(self._conventions.voices, cut._rules)
        tables = {name: uses for name, uses in told.tables.items() if name in part.rules}
        cut.explanations = Explanations(kept(told.functions), tables, told.layout)
        return cut

    def probe(self, function: Function, question: Expr) -> Routine:
        """A routine that takes the function's result, for what an example's `odds` or a grid's `show` asks of it."""
        header = function.header
        outcome = Slot(OUTCOME, header.name, header.span, function.type)
        answer = Slot(RESULT, header.name, header.span, question.type)
        body = flat.flattened(Function(header, (outcome,), (answer,), question.type, {OUTCOME: outcome}, question))
        is_metered = any(node.type.item for node in question.walk())
        statements = Statements(self._conventions, body, Estimate(self._conventions.costs, body, is_metered))
        return statements.routine(statements.formula(body.steps), has_locals=False)
