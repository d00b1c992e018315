"""The module of best play, which the compiler runs beside a package and never writes out.

A routine that chooses is given a `Graph` of `rulesc/best`, and has one edge added to that for each time round a sweep.
"""

from __future__ import annotations

from collections.abc import Sequence

from ....model.rules import Function
from ....program.expressions import OddsOfCall, Operation, RoutineId, Tally
from ....program.primitives import MERGED
from ....program.routines import Routine
from ....program.statements import Block, EachOutcome, EachState, ReturnOdds, Send, Site, Statement
from ...pretty import Code, Run, call
from ..code import String, lambda_of, subscript, tuple_of
from ..expressions import Expressions, Mode, routine_name
from ..layout import Layout, Path
from ..module import Module
from ..signatures import check_limits
from ..statements import Statements
from .odds import as_public, write_routine
from .probes import checking_inputs

BEST: Path = ("best",)


def best_text(layout: Layout, routines: Sequence[Routine], function: Function) -> tuple[str, list[Site]]:
    """With the sites, which the code names by their places in that list.

    Its `__start__` checks the function's inputs, and gives its routine, those inputs, and what makes a result public.
    """
    module = _BestModule(layout, routines)
    out, names = module.body, layout.names
    for routine in routines:
        signature = layout.program.signatures[routine.id.function]
        if not routine.is_graph:
            write_routine(module, signature, routine)
            continue
        expressions = _GraphExpressions(module, signature.function, Mode.ODDS)
        inputs = expressions.site.work, names.own("graph"), *map(names.local, routine.parameters)
        with out.block("def ", call(routine_name(module, routine.id, Mode.ODDS), *inputs)):
            check_limits(module, out, signature)
            _GraphStatements(expressions, module).body(routine)
    first = next(routine for routine in routines if routine.id.function == function.id)
    with checking_inputs(module, "__start__", function):
        public = lambda_of([found := names.own("found")], as_public(module, function, found))
        given = tuple_of(map(names.local, first.parameters))
        out.line("return ", tuple_of([routine_name(module, first.id, Mode.ODDS), given, public]))
    return module.text(), module.sites


class _BestModule(Module):
    def __init__(self, layout: Layout, routines: Sequence[Routine]) -> None:
        super().__init__(layout, BEST, ["Best play."])
        self.sites: list[Site] = []
        self.graphs: set[RoutineId] = {routine.id for routine in routines if routine.is_graph}
        self._own = {layout.names.routine(routine.id, *Mode.ODDS.value[1]) for routine in routines}

    def sibling(self, path: Path, name: str, alias: str | None = None) -> str:
        return name if name in self._own else super().sibling(path, name, alias)


class _GraphExpressions(Expressions):
    module: _BestModule

    def _operation(self, node: Operation) -> Code:
        if node.name != MERGED:
            return super()._operation(node)
        return call(f"{self.names.own('graph')}.merged", *map(self.code, node.operands), String(self.site.rule))

    def _odds_of_call(self, node: OddsOfCall) -> Code:
        if node.routine not in self.module.graphs:
            return super()._odds_of_call(node)
        routine, outputs = routine_name(self.module, node.routine, Mode.ODDS), str(node.outputs)
        return call(f"{self.names.own('graph')}.called", routine, outputs, *map(self.code, node.arguments.values))


class _GraphStatements(Statements):
    def __init__(self, expressions: Expressions, module: _BestModule) -> None:
        super().__init__(expressions, module.body)
        self._sites = module.sites
        self._graph, self._go = module.names.own("graph"), module.names.own("go")

    def body(self, routine: Routine, outcome: Code | None = None) -> None:
        out, tally = self._out, self._expressions.tally
        out.line(f"{self._go}, {tally(Tally(0))} = {self._graph}.edges.append, {self._graph}.exits")
        for each in routine.tallies:
            out.line(f"{tally(each)} = {self._graph}.gathering()")
        self._block(routine.body)

    def _statement(self, statement: Statement) -> None:
        if isinstance(statement, Send):
            nodes = f"{self._expressions.tally(statement.tally)}.nodes"
            self._out.line(call(self._go, subscript(nodes, self._code(statement.state))))
        elif isinstance(statement, ReturnOdds):
            self._out.line("return")
        else:
            super()._statement(statement)

    def _tried(self, body: Block) -> None:
        """A refusal is only where this state leads, since the player may be able to keep clear of it."""
        refusal = self._names.own("refusal")
        with self._out.block("try"):
            self._block(body)
        with self._out.block(f"except {self._module.imported('RuleError')} as {refusal}"):
            self._out.line(f"{self._go}({self._graph}.refused({refusal}))")

    def _sweep(self, statement: EachState | EachOutcome, method: str, *arguments: Code | str) -> Code:
        sweep, tally = statement.sweep, self._expressions.tally
        assert statement.tally
        given = tally(statement.tally), str(sweep.cost), tuple_of(map(tally, sweep.into))
        return Run(call(f"{self._graph}.at", String(sweep.place)), call(f".{method}", *given, *arguments))

    def _each_state(self, statement: EachState) -> None:
        with self._loop(self._pattern(statement.variables), self._sweep(statement, "walk")):
            self._tried(statement.body)

    def _each_outcome(self, statement: EachOutcome) -> None:
        assert statement.tally
        names, site = self._names, statement.site
        own = [names.local(variable) for variable in statement.tally.variables]
        given: list[Code | str] = [str(statement.reads_state), lambda_of(own, self._code(statement.source))]
        if site:
            held = [names.local(each.variable) for each in site.held]
            given += [str(len(self._sites)), tuple_of(held[len(own) :])]
            self._sites.append(site)
            if site.question:
                given += [self._code(site.question), lambda_of(held, self._code(site.habit)) if site.habit else "None"]
        drawn = self._sweep(statement, "roll" if not site else "choose" if site.question else "call", *given)
        state, results, variables = names.own("state"), names.own("results"), self._pattern(statement.variables)
        outcome = (
            self._target(statement.targets[0]) if len(statement.targets) == 1 else self._pattern(statement.targets)
        )
        with (
            self._loop(Run(state if statement.restored else variables, f", {results}"), drawn),
            self._loop(outcome, Code(results)),
        ):
            if statement.restored:
                self._out.line(variables, f" = {state}")
            self._tried(statement.body)
